"""Watches a table, and says what each of its messages should show. It changes nothing in the game."""

import asyncio
import weakref
from functools import partial
from math import ceil, inf
from typing import Final

import msgspec

from bot.engine.state import Match
from bot.messages.base import BLANK, Display, Key
from bot.messages.board import BoardMessage, PingMessage, Reactions
from bot.messages.hand import HandMessage
from bot.messages.membership import may_take_part
from bot.messages.messenger import Messenger
from bot.messages.places import Place, read_places
from bot.messages.private import NoBoard, PrivateHand
from bot.messages.scheduler import Outgoing
from bot.messages.slow import SlowHand
from bot.tables.clocks import reached
from bot.tables.table import Table, Watcher

SHORT_CLOCK: Final = 10
TICK: Final = 1.5  # edits for each second of a short clock: the hand's, and the board's at every other
BUSY: Final = 0.4  # of the core: past this, no computer searches
LAST_ANSWER: Final = 300  # by when any click that was still being answered at the end has been


class TableMessages(Watcher):
    def __init__(self, messenger: Messenger, table: Table, kept: msgspec.Raw) -> None:
        self.places = read_places(kept)
        self.display = Display(table, messenger, self.places)
        self._hands: list[HandMessage] = []
        self.board = (NoBoard if table.game.solo else BoardMessage)(self.display, self._hands)
        self.reactions = Reactions(self.display)
        self.table, self._scheduler, self._ping = table, messenger.scheduler, PingMessage(self.display)
        self._keyed: tuple[object, object] = (None, None)
        self._board_key = BLANK
        self._seconds_left: int | None = None
        self._lapse: asyncio.TimerHandle | None = None
        self._lapses = inf  # when a hand's token next stops keeping it live
        self._panels: dict[int, Place] = {}  # of options, by message
        table.audience.in_room = () if table.game.solo else self.places.ephemerals

    def hand_of(self, user: int) -> HandMessage | None:
        """The only way to a hand is by its owner. There is none before the deal, while seats are still renumbered."""
        seat = self.table.game.seat_ever_of(user)
        return None if seat is None or self.table.game.match is None else self._hand(seat)

    def _hand(self, seat: int) -> HandMessage:
        while len(self._hands) <= seat:
            game = self.table.game
            kind = PrivateHand if game.solo else SlowHand if game.slow else HandMessage
            self._hands.append(kind(self.display, len(self._hands)))
        return self._hands[seat]

    @property
    def _all(self) -> list[Outgoing]:
        return [*self._hands, self.board, self.reactions, self._ping]

    def keep_panel(self, place: Place) -> None:
        """One of options, which goes when the lobby does."""
        self._panels[place.message] = place
        self._close_panels()

    def moved_to_thread(self) -> None:
        """No token from the old channel may post its messages."""
        self.display.lobby_tokens.clear()

    def _close_panels(self) -> None:
        while self._panels and (self.table.game.match or self.table.game.over):
            self.table.registry.spawn(self.display.messenger.remove(self._panels.popitem()[1], as_bot=False))

    # As the table's watcher

    def changed(self) -> None:
        table, display, scheduler, now = self.table, self.display, self._scheduler, self.table.registry.now()
        self._seconds_left = self._count_down(now)
        display.seconds_left = self._seconds_left if scheduler.hands_live else None
        (scheduler.each_pulse.discard if self._seconds_left is None else scheduler.each_pulse.add)(self._tick)
        counting_down = table.clocks.counting_down(now)
        state = (
            table.notice,
            table.restarting,
            table.entry,
            table.may_agree,
            table.result_pending,
            table.clocks.pinged,
            display.wait,
        )
        means = (scheduler.hands_live, scheduler.limits.has_spare(), display.version, display.seconds_left)
        if table.game is self._keyed[0] and (state, means, counting_down) == self._keyed[1]:
            for message in self._all:
                message.consider()  # a clock may have begun to wait for it
            return
        self._keyed = table.game, (state, means, counting_down)
        board = self.board.key(counting_down)
        if not table.result_pending:  # the last messages carry pictures, which are sent once
            if table.game.match:
                self._key_hands(table.game.match, board, counting_down, now)
            self.board.want(board._replace(live=(self.board.countdown(), self.board.refused)))
        self._board_key = board
        self._close_panels()
        if table.game.place.has_bot:
            self.reactions.want(self.reactions.key())
            self._ping.want(self._ping.key())

    def woke(self) -> None:
        self.table.refresh()
        for message in self._all:
            message.shown = message.wanted
            message.consider()
        self.table.refresh()

    def kept(self) -> msgspec.Raw:
        return msgspec.Raw(msgspec.json.encode(self.places))

    @property
    def caught_up(self) -> bool:
        return all(message.idle for message in self._all)

    def check_presence(self, seat: int) -> None:
        async def check() -> None:
            await may_take_part(self.display.messenger.api, self.table, seat)

        if self.table.game.place.has_bot:
            self.table.registry.spawn(check())

    def close(self) -> None:
        for message in self._all:
            message.stop()
        self._scheduler.each_pulse.discard(self._tick)
        self._look_again_at(inf)
        asyncio.get_running_loop().call_later(LAST_ANSWER, self._come_apart)

    def _come_apart(self) -> None:
        """It is a cycle with its table, which only a full garbage collection would free."""
        table = weakref.proxy(self.table)
        for part in (self, self.display, *self._all):
            vars(part)["table"] = table

    # Keeping up with it

    def _key_hands(self, match: Match, board: Key, counting_down: bool, now: float) -> None:
        lapses = inf
        # The player whom everyone waits for goes first.
        for seat in sorted(range(len(match.seats)), key=lambda seat: seat != match.actor):
            hand = self._hand(seat)
            key = hand.key(match, board, counting_down, now)
            if key and key == hand.wanted and not hand.live and board != self._board_key:
                self._scheduler.load.asked += 1
            hand.want(key)
            if key and not reached(hand.lapses, now) and not self.table.game.over:
                lapses = min(lapses, hand.lapses)
        if lapses < self._lapses or lapses == inf:  # each click puts it off, and to look too soon costs next to nothing
            self._look_again_at(lapses)

    def _look_again_at(self, moment: float) -> None:
        def look() -> None:
            self._lapses = inf
            self.display.changed()

        if self._lapse:
            self._lapse.cancel()
        self._lapses, self._lapse = moment, None
        if moment < inf:
            self._lapse = asyncio.get_running_loop().call_later(moment - self.table.registry.now(), look)

    def _count_down(self, now: float) -> int | None:
        """A short clock is counted down by edits. A timestamp would go by the reader's own clock, then say "ago"."""
        table, game = self.table, self.table.game
        if not (self._scheduler.pulsing and table.ask and table.clocks.allowance < SHORT_CLOCK and game.match):
            return None
        if not game.in_play or (game.match.actor is not None and game.seats[game.match.actor].automatic):
            return None
        return max(1, ceil(table.clocks.left(now) - 0.05))

    def _tick(self) -> None:
        if self._count_down(self.table.registry.now()) != self._seconds_left:
            self._scheduler.load.asked += 0 if self._scheduler.hands_live else TICK
            self.changed()


def attach(messenger: Messenger) -> None:
    """Give messages to every table that is opened or loaded from now on."""
    registry = messenger.scheduler.registry
    registry.watch, registry.way_back = partial(TableMessages, messenger), lambda: messenger.clock.way_back
    registry.ponderer.busy = lambda: messenger.scheduler.load.pressure > BUSY


def messages_of(table: Table) -> TableMessages:
    assert isinstance(table.watcher, TableMessages), "`attach` comes before the first table"
    return table.watcher
