"""What each player has been shown. A clock starts only once its prompt has reached whoever must answer it."""

from collections.abc import Container, Sequence
from typing import Final, NamedTuple

from bot.tables.game import Game

ROOM: Final = -1  # in place of a seat: all who watch the public side of the game
Ask = tuple[int, int]  # a prompt, and which winding of its clock


class Notice(NamedTuple):
    """The part of a table's state that clocks wait to have shown."""

    ask: Ask | None = None  # the prompt that may be answered now
    exposed: tuple[int, ...] = ()
    without_hand: tuple[int, ...] = ()  # players who must fetch their hands themselves


_NOTHING: Final = Notice()


class Audience:
    """A viewer is a seat or `ROOM`. Seats come into it only from the deal on, when their numbers stop changing."""

    def __init__(self) -> None:
        self.shown: dict[int, Notice] = {}
        self.unreachable: set[int] = set()
        self.in_room: Container[int] = ()  # the seats that see what the room does, beside their own hands
        self.awaited: Sequence[int] = ()  # a clock cannot start until these have been shown the newest notice

    def without_hand(self, game: Game) -> tuple[int, ...]:
        if not (self.unreachable and game.match) or game.slow:
            return ()
        return tuple(
            seat for seat in game.match.still_in if seat in self.unreachable and not game.seats[seat].automatic
        )

    def yet_to_ask(self, game: Game, seats: Sequence[int], ask: Ask) -> list[int]:
        """The viewers who have yet to be shown the prompt for these seats; with none, the room."""
        if not seats:
            return [] if self._seen_by(ROOM).ask == ask else [ROOM]
        return [self._viewer(game, seat) for seat in seats if not self._was_asked(game, seat, ask)]

    def yet_to_expose(self, game: Game, seat: int) -> list[int]:
        """A private game has no room, so its one person stands for that."""
        viewers = {ROOM, *(self._viewer(game, each) for each in (game.people if game.solo else (seat,)))}
        return [viewer for viewer in viewers if seat not in self._seen_by(viewer).exposed]

    def screens(self, game: Game, seat: int, on_board: bool) -> Sequence[int]:
        """As which viewers this racer may first see a race, given whether they slap on the board."""
        if self._viewer(game, seat) == ROOM:
            return (ROOM,)
        if ROOM in self.unreachable:
            return (seat,)
        return (seat, ROOM) if seat in self.in_room else (ROOM,) if on_board else (seat,)

    def _seen_by(self, viewer: int) -> Notice:
        return self.shown.get(viewer, _NOTHING)

    def _viewer(self, game: Game, seat: int) -> int:
        return ROOM if game.seats[seat].automatic or seat in self.unreachable else seat

    def _was_asked(self, game: Game, seat: int, ask: Ask) -> bool:
        seen = self._seen_by(viewer := self._viewer(game, seat))
        if viewer == seat or game.seats[seat].automatic:
            return seen.ask == ask
        # Nobody can fetch a hand and play it within seconds.
        too_slow = game.variant.realtime and not game.racing
        return seen.ask == ask and seat in seen.without_hand and not (too_slow or ROOM in self.unreachable)
