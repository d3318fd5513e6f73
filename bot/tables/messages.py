"""Where a table's messages are, and whether each can be reached. Delivery reports here what it has done and found."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Final

from bot.tables.game import Place, Places, Token
from bot.tables.painter import Fixture, Name, NotDrawn, Painter

BOARD: Final = Fixture.BOARD
TOKEN_LIFE: Final = 14.5 * 60
LIVE_FOR: Final = TOKEN_LIFE - 30  # which leaves time for a hand's last edit
BURIED: Final = 8
BARRED_FOR: Final = 300  # refused calls count towards a ban, so they are not repeated every move
DM_AGAIN: Final = 30


def alive(token: Token | None, now: float, *, margin: float = 0) -> Token | None:
    return token if token and now - token.born < TOKEN_LIFE - margin else None


class Messages:
    def __init__(self, places: Places, painter: Painter, changed: Callable[[], None]) -> None:
        self.places = places  # for others to read
        self.unreachable: set[Name] = set()
        self.version = 0  # goes up when a hand may have to look different for what is kept here
        self._painter, self._changed = painter, changed
        self._lobby_tokens: dict[int, Token] = {}  # by user
        self._moving: set[Name] = set()
        self._dms_again: dict[int, float] = {}

    def hand(self, seat: int) -> Place | None:
        """The one that gets the updates."""
        return self.places.ephemerals.get(seat) or self.places.dms.get(seat)

    def is_moving(self, name: Name) -> bool:
        return name in self._moving

    @contextmanager
    def moving(self, name: Name, *, anyway: bool = False) -> Iterator[None]:
        """Wrap the posting of a new message, so that two redraws never post one each."""
        if name in self._moving and not anyway:
            raise NotDrawn("it is being posted already", wait=0.1)
        self._moving.add(name)
        try:
            yield
        finally:
            self._moving.discard(name)

    def _save(self) -> None:
        self.version += 1
        self._changed()

    # The board

    def board_moved(self, place: Place, *, hands_follow: bool) -> Place:
        """Returns where it was."""
        places = self.places
        old, places.board, places.chatter = places.board, place, 0
        self.unreachable.discard(BOARD)
        if hands_follow:
            places.buried = set(places.ephemerals)
            for seat in places.buried:
                self._painter.spoil(seat)
        self._save()
        return old

    def board_clicked(self, token: Token) -> None:
        self.places.board.token = token
        self.unreachable.discard(BOARD)

    def board_deleted(self) -> None:
        self.places.board = Place()
        self._painter.spoil(BOARD)

    def redraw_board(self) -> None:
        self._painter.spoil(BOARD)

    def chat_went_on(self) -> bool:
        """Returns whether this message is the one that buries the board."""
        self.places.chatter += 1
        return self.places.chatter == BURIED

    def channel_refused(self, now: float) -> None:
        self.places.barred_until = now + BARRED_FOR

    def reactions_added(self, message: int) -> None:
        self.places.reacted = message

    def reactions_cleared(self) -> None:
        self.places.reacted = 0
        self._painter.spoil(Fixture.REACTIONS)

    def ping_is(self, message: int) -> None:
        self.places.ping = message
        self._save()

    # A hand

    def hand_moved(self, seat: int, place: Place, *, ephemeral: bool) -> tuple[Place, bool] | None:
        """Updates go to the hand last opened or clicked. Returns any that it replaces, and if that is ephemeral."""
        places = self.places
        was_ephemeral, old = seat in places.ephemerals, self.hand(seat)
        if old and place.message and place.message == old.replaces:  # the click crossed the hand's move down
            self._painter.spoil(seat)
            return None
        self.unreachable.discard(seat)
        places.expired.discard(seat)
        if ephemeral:
            places.ephemerals[seat] = place
            if place.message > places.board.message:
                places.buried.discard(seat)
        else:
            places.dms[seat] = place
            places.ephemerals.pop(seat, None)
            places.closed_dms.discard(seat)
        if old and old.message == place.message:
            self.version += not (old.token and place.token and place.token.born - old.token.born < LIVE_FOR)
            return None
        self._save()
        return (old, was_ephemeral) if old else None

    def hand_followed(self, seat: int, place: Place | None) -> None:
        """A buried hand has been posted again under the board, or could not be."""
        self.places.buried.discard(seat)
        if place:
            self.places.ephemerals[seat] = place
            self._save()

    def hand_expired(self, seat: int, place: Place) -> None:
        if self.places.ephemerals.get(seat) is place:
            del self.places.ephemerals[seat]
            self.places.expired.add(seat)
            self._save()

    def hand_written_over(self, seat: int, old: Place) -> None:
        """A hand that was left behind has been blanked, and its owner may have gone back to it meanwhile."""
        if (live := self.hand(seat)) and live.message == old.message:
            self._painter.spoil(seat)

    def hand_withdrawn(self, seat: int) -> None:
        self.places.forget(seat)
        self._save()

    def dm_posted(self, seat: int, place: Place) -> None:
        known = self.places.dms.get(seat)
        if not (known and known.message == place.message):  # it may have been clicked before its id came back
            self.places.dms[seat] = place
            self._save()

    def dm_refused(self, seat: int, *, again_after: float | None = None) -> None:
        self.places.closed_dms.add(seat)
        if again_after:
            self._dms_again[seat] = again_after + DM_AGAIN
        self._save()

    def token_died(self, place: Place, token: Token | None) -> None:
        if place.token is token:
            place.token = None
            self.version += token is not None

    def seen_in_lobby(self, user: int, token: Token) -> None:
        """With this, their hand can be opened in the channel for them."""
        self._lobby_tokens[user] = token

    def take_lobby_token(self, user: int) -> Token | None:
        return self._lobby_tokens.pop(user, None)

    # What is tried again

    @property
    def next_try(self) -> float:
        return min([self.places.barred_until or inf, *self._dms_again.values()])

    def try_again(self, now: float) -> None:
        if 0 < self.places.barred_until <= now:
            self.places.barred_until = 0.0
            self._painter.spoil(BOARD)
        for seat in [seat for seat, moment in self._dms_again.items() if moment <= now]:
            del self._dms_again[seat]
            self.places.closed_dms.discard(seat)
            self._painter.spoil(seat)
