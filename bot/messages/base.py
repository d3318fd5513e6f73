"""What the messages of one table have in common."""

import asyncio
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, inf
from typing import Final, NamedTuple

from bot.discord_api.api import Token, edits_in
from bot.discord_api.errors import Code, Rejected
from bot.engine.seen import PublicView
from bot.engine.state import Match
from bot.engine.views import public_view
from bot.errors import TryAgain
from bot.messages.messenger import Messenger
from bot.messages.places import LIVE_FOR, Place, Places, alive
from bot.messages.podium import ending_pictures
from bot.messages.scheduler import Cost, Outgoing, Urgency
from bot.screens.icons import Icons
from bot.screens.message import File, Message
from bot.screens.scenes import Scene
from bot.tables.agenda import closes_at, stand_in_due
from bot.tables.audience import ROOM, Ask
from bot.tables.clocks import reached
from bot.tables.game import Pause, PlaceKind
from bot.tables.table import Table
from bot.tables.waiting import pace

FEW_FOLLOW_UPS: Final = 4  # of the five that a user install gets for an interaction; its answer may take one
KEPT_FOR_A_PROMPT: Final = 2  # of a limit's calls: one, and the same again if it crossed another edit


class Key(NamedTuple):
    ask: Ask | None  # the prompt that the message delivers
    rest: tuple[object, ...]
    live: object = None  # what it shows only while it is kept live


BLANK: Final = Key(None, ())


class Display:
    """What one table's messages share: where they are, what they show, and what their channel has refused."""

    def __init__(self, table: Table, messenger: Messenger, places: Places) -> None:
        self.table, self.messenger, self.places = table, messenger, places
        self.version = 0  # goes up when a message may have to look different for what is kept here
        self.seconds_left: int | None = None  # of a short clock that is being counted down
        self.lobby_tokens: dict[int, Token] = {}  # by user: with one, their hand can be opened in the channel
        self.goes_public = True  # whether a private message's token can post for everyone
        self._pictures: tuple[object, asyncio.Task[tuple[File, ...]]] | None = None  # with what they are of
        self._follow_up_refused = False
        self._follow_ups_from = 0.0
        self._follow_ups: tuple[str, ...] = ()  # the token of each recent one, where they are few
        self._spent_tokens: set[str] = set()
        self._viewed: tuple[Match | None, PublicView | None] = (None, None)

    def changed(self) -> None:
        self.version += 1
        self.table.refresh()

    def save(self) -> None:
        """A message has moved."""
        self.version += 1
        self.table.save_soon()

    async def pictures(self) -> tuple[File, ...]:
        """Of the ending, drawn once for all of the table's messages. A process that is short of time does without."""
        game = self.table.game
        if not game.over or self.messenger.scheduler.swamped:
            return ()
        if self._pictures is None or self._pictures[0] != game.concessions:
            self._pictures = game.concessions, asyncio.create_task(ending_pictures(self.messenger.api, game))
        return await self._pictures[1]

    def scene(self, seconds_left: int | None = None, pictures: tuple[File, ...] = ()) -> Scene:
        table, places = self.table, self.places
        game, clocks, now, wall = table.game, table.clocks, table.registry.now(), table.registry.wall()
        if game.match is not self._viewed[0]:
            self._viewed = (game.match, public_view(game.match) if game.match else None)
        left, without_hand = clocks.left(now), table.notice.without_hand
        given_back, stand_in = self.wait
        allowance = given_back or clocks.allowance
        if game.slow and game.in_play:
            left, allowance = game.slow.ends - now, inf if game.stopped else pace.TURN
        return Scene(
            id=game.id,
            channel=game.channel,
            mode=game.mode,
            options=game.options,
            host=game.host,
            seats=game.seats,
            view=self._viewed[1],
            recent=game.recent,
            slap_times=game.slap_times,
            pause=game.pause,
            paused_by=game.paused_by,
            unready=game.unready,
            closed=game.closed,
            over=game.over,
            stopped=game.stopped,
            open=table.ask is not None,
            countdown_ends=wall + clocks.countdown_ends - now
            if clocks.counting_down(now) and not game.stopped
            else None,
            deadline=wall + left if table.ask and left < inf else None,
            without_hand=without_hand,
            expired=tuple(places.expired),
            closed_dms=tuple([seat for seat in without_hand if seat in places.closed_dms]),
            waits_for_hand=table.waits_for_hand,
            barred=ROOM in table.audience.unreachable and places.barred_until > 0,
            restarting=self.announces_restart,
            language=game.language,
            allowance=allowance if allowance < inf else None,
            seconds_left=seconds_left,
            ending=game.ending,
            gains=game.gains,
            concessions=game.concessions,
            may_agree=table.may_agree,
            finished=game if game.over else None,
            entry=table.entry,
            pause_ends=wall + game.pause_ends - now if game.pause is Pause.ASKED and game.pause_ends else None,
            stand_in=stand_in and wall + stand_in - now,
            tournament_part=game.tournament_part,
            pictures=pictures,
            solo=game.solo,
            slow=game.slow,
            closes=wall + closes_at(table) - now if game.pause and (game.slow or not game.place.has_bot) else None,
            in_chat=game.place is PlaceKind.CHAT,
        )

    @property
    def icons(self) -> Icons:
        game, icons = self.table.game, self.messenger.icons
        return icons.plain if game.place is PlaceKind.CHAT or (game.solo and self.places.plain) else icons

    @property
    def wait(self) -> tuple[float, float | None]:
        """While play is held up: the seconds with which it will go on, and when a computer will stand in."""
        table = self.table
        return table.clocks.given_back(table.game) if table.game.stopped else 0, stand_in_due(table)

    @property
    def announces_restart(self) -> bool:
        return self.table.restarting and self.table.game.in_play and self.table.game.options.timer > 0

    def countdown(self, place: Place | None, *, every: int = 1) -> int | None:
        """What the clock says on a message that is edited as time passes: only ever by an interaction's token."""
        left, table = self.seconds_left, self.table
        if left is None or not (place and place.token) or reached(place.token.born + LIVE_FOR, table.registry.now()):
            return None
        return left + (ceil(table.clocks.allowance) - left) % every

    @property
    def counts_on_follow_ups(self) -> bool:
        """Whether a hand may be sent as one, where a click's own answer would do."""
        return not self._follow_up_refused and self.table.registry.now() >= self._follow_ups_from

    def may_follow_up(self, token: Token, keep: int = 0) -> bool:
        """`keep` is how many of a token's few to leave for something that matters more."""
        if self._follow_ups.count(token.value) + keep >= FEW_FOLLOW_UPS:
            return False
        return self.table.registry.now() >= self._follow_ups_from and token.value not in self._spent_tokens

    async def follow_up(
        self, token: Token, message: Message, *, ephemeral: bool, replaces: int = 0, keep: int = 0
    ) -> Place | None:
        """None if another way must be tried. After any failure this token is not: its message may have been posted."""
        if not self.may_follow_up(token, keep):
            return None
        if not self.table.game.place.has_bot:
            self._follow_ups = (*self._follow_ups[-10 * FEW_FOLLOW_UPS :], token.value)
        try:
            sent = await self.messenger.api.follow_up(token.value, message, ephemeral=ephemeral)
        except Rejected as error:
            self.note_refusal(token.value, error)
            return None
        now = self.table.registry.now()
        return Place(self.table.game.channel, sent, now, Token(token.value, token.born, original=False), replaces)

    def note_refusal(self, token: str, error: Rejected) -> None:
        """Of a follow-up."""
        if error.wait:
            self._follow_ups_from = self.table.registry.now() + error.wait
        else:
            self._spent_tokens.add(token)
        if error.code == Code.TOO_MANY_FOLLOW_UPS and not self.table.game.place.has_bot:
            return  # every token has only a few there
        # Or each new token would be tried, and the board posted anew with the bot's when that failed.
        self.goes_public &= error.status != 403 and error.code != Code.TOO_MANY_FOLLOW_UPS
        self._follow_up_refused |= error.code == Code.TOO_MANY_FOLLOW_UPS


class TablePart(Outgoing):
    def __init__(self, display: Display) -> None:
        super().__init__(display.messenger.scheduler)
        self.display, self.table, self.messenger, self.places = (
            display,
            display.table,
            display.messenger,
            display.places,
        )

    def settled(self) -> None:
        game = self.table.game
        if game.over or game.slow or game.solo:  # it waits for its last messages, to retire or to sleep
            self.table.refresh()


class TableMessage(TablePart):
    """One that shows the game to a player or to the room, and tells the table when it has."""

    def __init__(self, display: Display, viewer: int) -> None:
        super().__init__(display)
        self.viewer, self.posting = viewer, False
        self._reached = True
        self._retry: asyncio.TimerHandle | None = None

    @abstractmethod
    async def draw(self) -> bool:
        """Returns whether its viewer could be reached."""

    async def send(self) -> None:
        self._reached = await self.draw()

    @contextmanager
    def sending(self) -> Iterator[None]:
        table, notice, self._reached = self.table, self.table.notice, True
        with super().sending():
            yield
        if self.shown is not None and self._reached:
            table.shown(self.viewer, notice, table.registry.now())
        elif self.shown is not None:
            table.unreachable(self.viewer, notice)

    def urgency(self) -> Urgency:
        game = self.table.game
        if self.viewer in self.table.audience.awaited:
            return Urgency.TIMED if game.options.timer else Urgency.NORMAL
        return Urgency.COSMETIC if game.in_play and not game.stopped and not self.has_news() else Urgency.NORMAL

    @abstractmethod
    def has_news(self) -> bool:
        """Whether its viewer needs the next edit, though no clock waits for it."""

    @property
    def shown_key(self) -> Key:
        return self.shown if isinstance(self.shown, Key) else BLANK

    def cost_of_edit(self, place: Place, urgency: Urgency, *, prompt: bool = False, asked: bool = False) -> Cost:
        """A message that has `asked` its viewer already keeps one call less for a prompt."""
        keep = KEPT_FOR_A_PROMPT - asked if urgency is Urgency.COSMETIC else 0
        if token := alive(place.token, self.table.registry.now()):
            return Cost(token.value, keep, prompt=prompt)
        return Cost(edits_in(place.channel), keep, as_bot=True, prompt=prompt)

    async def edit(self, place: Place, message: Message, *, as_bot: bool) -> bool:
        ask, had_token = self.table.ask, place.token is not None
        seen = await self.messenger.edit(place, message, as_bot=as_bot and self.table.game.place.has_bot)
        if seen is not None:
            self.table.glimpsed(self.viewer, ask, seen)
        if had_token and not place.token:
            self.display.changed()
        return seen is not None

    @contextmanager
    def moving(self, *, anyway: bool = False) -> Iterator[None]:
        """Wrap the posting of a new message, so that two edits that overlap never post one each."""
        if self.posting and not anyway:
            raise TryAgain("it is being posted already", wait=0.1)
        self.posting = True
        try:
            yield
        finally:
            self.posting = False

    def try_again_in(self, seconds: float) -> None:
        """For when its viewer cannot be reached just now."""
        if self._retry:
            self._retry.cancel()
        self._retry = asyncio.get_running_loop().call_later(seconds, self.spoil)

    def stop(self) -> None:
        super().stop()
        if self._retry:
            self._retry.cancel()
