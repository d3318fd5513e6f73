"""Four scripted players at one table, who go only by what their messages show."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from math import inf
from random import Random

from bot.interactions.taps import SECOND_TAP
from bot.tables.requests import Verb
from tests.standin import Interaction, Message, StandIn, User
from tests.standin.interactions import DEFERRED_UPDATE, REPLY

from . import hands
from .hands import Hand

PLAYERS = 4
PERIOD = 4.0
# As parts of the period, so that a faster game keeps its shape.
JITTER = 1 / 8
REACTION = (1 / 20, 1 / 8)
CALLS_AHEAD = 0.7  # the other UNO calls come just after the card, which redraws every hand
SLOW_ANSWER = 10.0
RETRY = 0.2  # slow enough for the bot's limit on clicks, at any pace
ROUNDING = 0.002  # Discord's clock counts whole milliseconds
HANDS_FOLLOW = 1.0  # how long a player who sees the board move waits for their hand to move too


@dataclass
class Tally:
    """A move counts in the tally that was open when it fell due."""

    offered: int = 0
    made: int = 0
    refused: int = 0
    hands_reopened: int = 0
    waiting_hands: int = 0
    live_hands: int = 0  # of those, as a move began: the ones that showed the same top card as the mover's
    uploads: set[str] = field(default_factory=set)  # the ids of files that came before the match's end
    clicks: list[Interaction] = field(default_factory=list)
    prompt_seconds: list[float] = field(default_factory=list)


class Party:
    def __init__(self, discord: StandIn, seed: str, *, in_channel: bool, gap: float = SECOND_TAP) -> None:
        """The bot ignores a press that comes within `gap` seconds of the same player's last, so they wait that long."""
        self.channel = discord.create_channel(discord.create_guild())
        self.players = [discord.create_user(f"player {number + 1}") for number in range(PLAYERS)]
        self.board: Message | None = None
        self.tally = Tally()
        self.over = False
        self._discord, self._rng, self._in_channel = discord, Random(seed), in_channel
        self._gap = gap and gap + ROUNDING
        self._pressed = dict.fromkeys(self.players, -inf)
        self._hands: dict[User, Hand] = {}
        self._changed = asyncio.Event()
        self._tasks: asyncio.TaskGroup | None = None
        self._period = 0.0
        self._due: Tally | None = None
        self._answered = -1
        self._hands_follow_by = 0.0
        self._last_mover: User | None = None
        self._reacting: set[User] = set()
        self._handed_on: tuple[Interaction, int, Tally] | None = None  # a move's last click, awaiting the next prompt

    async def sit_down(self, mode: str, **options: object) -> None:
        host, *guests = self.players
        self._hands, self._answered, self.over = {}, -1, False
        self.board = (await self._discord.slash(host, self.channel, f"uno {mode} start", **options)).response
        for guest in guests:
            await self._click_board(guest, "Join")
        await self._click_board(host, "Deal")
        await self._until(lambda: len(self._hands) == PLAYERS)
        if self._in_channel:
            for player in (*guests, host):
                if not self._hands[player].message.viewer:
                    await self._open_hand(player)

    async def touch_dms(self) -> None:
        """Leave the bot a token for each hand, as a lap of play would. It saves each one at the next click."""
        host, *guests = self.players
        for player in (*guests, host, guests[0]):
            await self.press_idly(player)

    async def press_idly(self, player: User) -> None:
        """A press on their hand that changes nothing."""
        await self._rest(player)
        await self._click(player, self._hands[player].message, custom_id=self.board.button("My hand").custom_id)

    async def play(self, period: float, moves: float = inf) -> None:
        """Move every `period` seconds, or flat out if that is 0, until so many moves or the end of the match."""
        self._period = period
        async with asyncio.TaskGroup() as tasks:
            beats = tasks.create_task(self._beat()) if period else None
            try:
                await self._until(lambda: self._due or not period)
                self._tasks = tasks
                for player in self.players:
                    self._consider_reacting(player)
                await self._take_turns(moves)
            finally:
                self._tasks = None
                if beats:
                    beats.cancel()

    def give_up_waiting(self) -> None:
        """A prompt that has not come counts with the time waited so far."""
        if self._handed_on:
            click, _, tally = self._handed_on
            tally.prompt_seconds.append(time.monotonic() - click.created)
            self._handed_on = None

    def see(self, message: Message) -> None:
        player = message.viewer or message.channel.recipient
        if message.data["attachments"] and not message.button("Rematch"):
            self.tally.uploads.update(each["id"] for each in message.data["attachments"])
        if player is None:
            if hands.is_board(message) and not message.deleted:
                if self.board and message.id > self.board.id:
                    self._hands_follow_by = asyncio.get_running_loop().time() + HANDS_FOLLOW
                self.board = message
                self.over = message.button("Rematch") is not None
        elif hands.is_hand(message) and not message.deleted:
            hand = self._hands[player] = hands.read(message)
            self._time_prompt(player, hand)
            self._consider_reacting(player)
        self._changed.set()

    def _time_prompt(self, player: User, hand: Hand) -> None:
        if self._handed_on is None:
            return
        click, prompt, _ = self._handed_on
        if hand.prompt > prompt:
            if player is not click.user and hand.verb is not Verb.NEXT_ROUND:
                self.give_up_waiting()
            self._handed_on = None
        elif hand.slap or hand.ready or (hand.uno and not hand.moves):
            self._handed_on = None  # this prompt waits for people, not for the bot

    async def _beat(self) -> None:
        """Moves fall due whether or not the bot keeps up. One waits for a late prompt, and any others lapse."""
        first = time.monotonic() + self._rng.uniform(0, self._period)
        for number in count():
            moment = first + (number + self._rng.uniform(-JITTER, JITTER)) * self._period
            await asyncio.sleep(moment - time.monotonic())
            self.tally.offered += 1
            self._due = self._due or self.tally
            self._changed.set()

    async def _take_turns(self, moves: float) -> None:
        while moves > 0:
            await self._until(lambda: self.over or self._due or not self._period)
            while not (self.over or (actor := self._actor())):
                await self._until(lambda: self.over or self._actor())
                await self._hesitate()
            if self.over:
                return
            tally, self._due = self._due or self.tally, None
            if await self._move(actor, tally):
                tally.made += 1
                moves -= 1

    def _actor(self) -> User | None:
        player, hand = max(self._hands.items(), key=lambda item: item[1].prompt)
        return player if hand.prompt > self._answered else None

    async def _move(self, player: User, tally: Tally) -> bool:
        hand = self._hands[player]
        if top := hands.top_card(hand.message):
            others = [hands.top_card(other.message) for other in self._hands.values() if other is not hand]
            tally.waiting_hands, tally.live_hands = (
                tally.waiting_hands + len(others),
                tally.live_hands + others.count(top),
            )
        if self._in_channel and not hand.message.viewer:
            tally.hands_reopened += 1
            with suppress(TimeoutError, LookupError):
                await self._open_hand(player)
        if hand.uno and hand.verb is Verb.PICK and self._rng.random() < CALLS_AHEAD:
            await self._press(player, hand.uno)
            await self._hesitate()
        prompt = hand.prompt
        await self._rest(player)
        while (hand := self._hands[player]).prompt == prompt:
            answered = await self._press(player, self._rng.choice(hand.moves), hands_on=(prompt, tally))
            after = self._hands[player]
            if answered and not (after.half_made and after.prompt == prompt):
                self._answered = prompt
                return True
            self._handed_on = None
            if not answered:
                tally.refused += 1
                break
            await self._hesitate(player)
        return False

    def _consider_reacting(self, player: User) -> None:
        if self._tasks and player not in self._reacting and self._reaction(player):
            self._reacting.add(player)
            self._tasks.create_task(self._react(player))

    def _reaction(self, player: User) -> str:
        hand = self._hands[player]
        mover = self._last_mover is player
        return hand.ready or hand.slap or (hand.uno if mover and not hand.moves else "")

    async def _react(self, player: User) -> None:
        try:
            await self._hesitate(player)
            while button := self._reaction(player):
                calling = button == self._hands[player].uno
                if not await self._press(player, button):
                    if calling:
                        break  # the table waits for a slap or a Ready, so only those are tried again
                    await asyncio.sleep(RETRY)
                await self._hesitate(player)
        finally:
            self._reacting.discard(player)

    async def _press(self, player: User, button: str, hands_on: tuple[int, Tally] | None = None) -> bool:
        """Whether the bot took the click. By then the hand shows its answer."""
        if self._hands[player].message.id < self.board.id and self._in_channel:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(self._hands_follow_by):
                    await self._until(lambda: self._hands[player].message.id > self.board.id)
        await self._rest(player)
        message = self._hands[player].message
        edits, click = message.edits, self._click(player, message, custom_id=button)
        self.tally.clicks.append(click)
        if hands_on:
            self._handed_on, self._last_mover = (click, *hands_on), player
        try:
            await click
            if click.response_type == DEFERRED_UPDATE:
                async with asyncio.timeout(SLOW_ANSWER):
                    await self._until(lambda: message.edits > edits)
        except TimeoutError:
            return False
        return click.response_type != REPLY and not hands.shows_refusal(message)

    async def _open_hand(self, player: User) -> None:
        await self._click_board(player, "My hand")
        async with asyncio.timeout(SLOW_ANSWER):
            await self._until(lambda: self._hands[player].message.viewer)

    async def _click_board(self, player: User, label: str) -> None:
        await self._rest(player)
        await self._click(player, self.board, label)

    def _click(
        self, player: User, message: Message, label: str | None = None, custom_id: str | None = None
    ) -> Interaction:
        click = self._discord.click(player, message, label, custom_id=custom_id)
        self._pressed[player] = click.created
        return click

    async def _rest(self, player: User) -> None:
        while (left := self._pressed[player] + self._gap - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)

    async def _hesitate(self, player: User | None = None) -> None:
        """And then until that player can press again, so that they choose from what their hand shows by then."""
        await asyncio.sleep(self._rng.uniform(*REACTION) * self._period)
        if player:
            await self._rest(player)

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()
