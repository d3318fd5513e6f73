"""What a table has in its channel: the board, its reactions, and a ping."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Final

from msgspec.structs import replace

from bot.discord_api.api import Token
from bot.discord_api.errors import Code, Rejected
from bot.engine.actions import Refusal
from bot.engine.state import Stage
from bot.messages.base import Display, Key, TableMessage, TablePart
from bot.messages.places import BURIED, OLD_MESSAGE, TOKEN_LIFE, Place, alive
from bot.messages.scheduler import Cost, Urgency
from bot.screens.board import board
from bot.screens.icons import reactions_of
from bot.screens.message import File, Message
from bot.screens.pings import lobby_ping, ping, ready_ping
from bot.tables.agenda import closes_at
from bot.tables.audience import ROOM
from bot.tables.game import Closure
from bot.tables.table import Table
from bot.text.languages import language_of

log = logging.getLogger(__name__)

REFUSALS_SHOWN: Final = 3
BARRED_FOR: Final = 300  # refused calls count towards a ban, so they are not repeated every move
_CHANNEL_GONE: Final = (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD, Code.THREAD_LOCKED)


class BoardMessage(TableMessage):
    def __init__(self, display: Display, hands: Sequence[TableMessage]) -> None:
        super().__init__(display, ROOM)
        self._hands = hands
        self._refused: tuple[int, tuple[tuple[int, str], ...]] = (0, ())  # with the prompt

    def key(self, counting_down: bool) -> Key:
        table, game = self.table, self.table.game
        status = (
            game.pause,
            game.paused_by,
            game.unready,
            self.display.wait,
            game.closed,
            counting_down,
            game.concessions,
            game.slap_times,
        )
        seats = [(seat.name, seat.level, seat.away, seat.left, seat.team) for seat in game.seats]
        state: tuple[object, ...] = (
            game.moves,
            game.match and game.match.prompt,
            game.host,
            seats,
            game.mode,
            game.options,
            game.language,
        )
        state += (game.channel, game.slow and (game.slow.ends,))
        notices = (table.notice, self.display.announces_restart, table.entry, table.may_agree)
        return Key(table.ask, (state, status, notices))

    def render(self, pictures: tuple[File, ...] = ()) -> Message:
        scene = self.display.scene(self.countdown(), pictures)
        return board(replace(scene, refused=self.refused), self.display.icons)

    @property
    def refused(self) -> tuple[tuple[int, str], ...]:
        """Whose reactions have done nothing since the last move, and why."""
        match = self.table.game.match
        return self._refused[1] if match and self._refused[0] == match.prompt else ()

    def explain(self, seat: int, refusal: Refusal | None) -> None:
        """Say why a reaction did nothing, or stop saying it."""
        old = self.refused
        notes = {**dict(old), seat: refusal.reason if refusal else ""}
        if match := self.table.game.match:
            self._refused = match.prompt, tuple(note for note in notes.items() if note[1])[-REFUSALS_SHOWN:]
        if self.refused != old:
            self.display.changed()

    def countdown(self) -> int | None:
        return self.display.countdown(self.places.board, every=2)

    def has_news(self) -> bool:
        return bool(self.refused) or (self.table.game.racing and ROOM not in self.table.clocks.race.seen)

    def cost(self, urgency: Urgency) -> Cost:
        return self.cost_of_edit(self.places.board, urgency)

    # What happens to it

    def moved(self, place: Place) -> None:
        """Take a new message as the board, remove the old one, and have the channel's hands come down under it."""
        table, places = self.table, self.places
        old, places.board, places.chatter = places.board, place, 0
        if not table.game.over:
            places.buried = set(places.ephemerals)
        for hand in self._hands:
            if hand.viewer in places.buried:
                hand.spoil()
        self.display.save()
        if old.message and old.message != place.message:
            table.registry.spawn(self.messenger.remove(old, as_bot=table.game.place.has_bot))
        if places.buried and not table.at_rest:
            table.ask_again()

    def clicked(self, token: Token) -> None:
        self.places.board.token = token
        if ROOM in self.table.audience.unreachable:
            self.spoil()
        self.requeue()

    def deleted(self) -> None:
        self.places.board = Place()
        self.spoil()

    def chat_went_on(self) -> bool:
        """Returns whether this message is the one that buries the board."""
        self.places.chatter += 1
        return self.places.chatter == BURIED

    # Sending it

    async def draw(self) -> bool:
        table, places, now = self.table, self.places, self.table.registry.now()
        if table.game.closed is Closure.CHANNEL_GONE:
            return False
        if places.barred_until <= now:
            places.barred_until = 0.0
        try:
            shown = await self._show(await self.display.pictures())
        except Rejected as error:
            if not error.lasting:
                raise
            if not closes(table, error) and error.code != Code.THREAD_ARCHIVED:
                log.warning("The board of table %s cannot be shown: %s", table.game.id, error)
                places.barred_until = now + BARRED_FOR
            shown = False
        if places.barred_until:
            self.try_again_in(places.barred_until - now + 0.01)
        return shown

    async def _show(self, pictures: tuple[File, ...]) -> bool:
        game, places, now = self.table.game, self.places, self.table.registry.now()
        place, message = places.board, self.render(pictures)
        as_bot = game.place.has_bot and (game.over or not places.barred_until)  # a result is worth one more try
        try:
            if place.message and not self._should_move(now) and await self.edit(place, message, as_bot=as_bot):
                return True
        except Rejected as error:
            # A new message reopens an archived thread, which is welcome only if people are playing.
            if error.code != Code.THREAD_ARCHIVED or ((game.stopped or game.closed) and not game.slow):
                raise
        if places.board is not place and places.board.message:  # it has been posted meanwhile
            return await self._show(pictures)
        with self.moving():
            token = self._newest_token(now, margin=TOKEN_LIFE / 2 if game.place.has_bot else 0)
            new = token and await self.display.follow_up(token, message, ephemeral=False)
            if not new and as_bot:
                new = Place(game.channel, await self.messenger.api.post(game.channel, message), now)
            if new:
                self.moved(new)
        return bool(new or (place.message and await self.edit(place, message, as_bot=False)))  # it cannot move

    def _should_move(self, now: float) -> bool:
        table, game, place = self.table, self.table.game, self.places.board
        if place.channel != game.channel or (game.slow and now - place.posted > OLD_MESSAGE):
            return True
        if self.places.chatter >= BURIED:
            return table.at_rest or self._between_turns()
        # A board posted through a player's newer token is edited for free until that one ends too.
        # A ready check is the last chance before a round of timed turns.
        # Without the bot's token, a board that moves only once its own has ended could not be deleted.
        margin = TOKEN_LIFE / 2 if game.unready else 0 if game.place.has_bot else TOKEN_LIFE / 4
        renewable = not alive(place.token, now, margin=margin) and self._newest_token(now) is not None
        too_old = now - place.posted > OLD_MESSAGE and (game.place.has_bot or self._newest_token(now) is not None)
        return (renewable or too_old) and table.at_rest and game.in_play and not game.pause

    def _between_turns(self) -> bool:
        """Whether a turn has come up that the board has not shown yet."""
        game, ask = self.table.game, self.table.ask
        fresh = ask is not None and self.shown_key.ask != ask and not game.menu
        return fresh and game.match is not None and game.match.stage is Stage.TURN and not game.match.exposed

    def _newest_token(self, now: float, margin: float = TOKEN_LIFE / 2) -> Token | None:
        display = self.display
        tokens = [alive(place.token, now, margin=margin) for place in self.places.ephemerals.values()]
        usable = [token for token in tokens if token and display.goes_public and display.may_follow_up(token)]
        return max(usable, key=lambda token: token.born, default=None)


class _Extra(TablePart):
    """Something beside the board that only the bot's token can make."""

    def cost(self, urgency: Urgency) -> Cost:
        return Cost(as_bot=True)

    @contextmanager
    def unless_refused(self) -> Iterator[None]:
        try:
            yield
        except Rejected as error:
            if not error.lasting:
                raise
            closes(self.table, error)


class Reactions(_Extra):
    def key(self) -> int | None:
        message = self.places.board.message
        return message if message and self.table.game.in_play and not self.table.game.slow else None

    def cleared(self) -> None:
        self.places.reacted = 0
        self.spoil()

    def cost(self, urgency: Urgency) -> Cost:
        return Cost(as_bot=self.places.reacted != self.places.board.message)

    async def send(self) -> None:
        place = self.places.board
        if place.message and self.places.reacted != place.message:
            with self.unless_refused():
                for emoji in reactions_of(self.table.game.mode):
                    await self.messenger.api.react(place.channel, place.message, emoji)
                self.places.reacted = place.message


class PingMessage(_Extra):
    def __init__(self, display: Display) -> None:
        super().__init__(display)
        if self.places.ping:  # a restart must not ping a lobby again
            self.shown = self.table.game.nudge

    def key(self) -> object:
        game = self.table.game
        if game.nudge and not game.over:
            return game.nudge
        if self.table.pinged:
            return self.table.clocks.pinged
        return "none" if self.places.ping or self.wanted else None

    def urgency(self) -> Urgency:
        return Urgency.NORMAL if self.table.game.over else Urgency.COSMETIC

    async def send(self) -> None:
        table, places = self.table, self.places
        if places.ping:
            with self.unless_refused():
                await self.messenger.api.delete(table.game.channel, places.ping)
            places.ping = 0
            table.save_soon()
        if (message := self._render()) and table.registry.now() >= places.barred_until:
            with self.unless_refused():
                places.ping = await self.messenger.api.post(table.game.channel, message)
                table.save_soon()

    def _render(self) -> Message | None:
        table, game, seats = self.table, self.table.game, self.table.pinged
        if game.nudge and not game.over:
            return lobby_ping(game, table.registry.wall() + closes_at(table) - table.registry.now())
        if not seats:
            return None
        users, language = [game.seats[seat].user for seat in seats], language_of(game.language)
        if game.unready:
            return ready_ping(users, language, dealt=game.match is not None)
        return ping(users[0], has_hand=seats[0] not in table.audience.unreachable, language=language)


def closes(table: Table, error: Rejected) -> bool:
    if error.code in _CHANNEL_GONE:
        table.registry.spawn(close(table))
    return error.code in _CHANNEL_GONE


async def close(table: Table) -> None:
    """Close a table whose channel can no longer be used."""
    await table.change(lambda draft: draft.close(Closure.CHANNEL_GONE))
