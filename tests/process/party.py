"""Scripted people at one table. They go by the messages alone, and remember what each click was answered with."""

import asyncio
import re
import time
from contextlib import asynccontextmanager, suppress
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from bot.engine.rules import VARIANTS
from bot.interactions.taps import SECOND_TAP
from bot.screens.message import parse_button
from tests.payloads import cards_among, choices_among, is_board
from tests.process.hosting import PATIENCE
from tests.standin import Interaction
from tests.standin.interactions import UPDATE

NAMES = ("ann", "bob", "cyd", "dee", "eli", "fay")
SECOND_THOUGHT = 0.2  # before trying again what was refused
THUMB = SECOND_TAP + 0.01  # from one press to the next, for a bot that has not been patched


def prompt_of(hand):
    return parse_button(hand.button("Draw").custom_id)[1].prompt


def top_of(message):
    shown = re.search(r"Top card: .*?\*\*(.+?)\*\*", message.text)
    return shown and shown[1]


def boards_in(channel):
    return [message for message in channel.messages if is_board(message.data)]


class Sits(Enum):
    IN_DM = auto()
    IN_CHANNEL = auto()
    WITH_CLOSED_DMS = auto()


class Outcome(Enum):
    ACCEPTED = auto()
    REFUSED = auto()
    UNKNOWN = auto()  # unanswered, or answered only with a deferral


class Click(NamedTuple):
    label: str
    custom_id: str
    interaction: Interaction

    @property
    def answer(self):
        seen = self.interaction.first_seen
        return seen.text if seen else ""

    @property
    def outcome(self):
        if self.interaction.response_type == UPDATE and self.answer:
            return Outcome.REFUSED if "⚠️" in self.answer else Outcome.ACCEPTED
        # A refusal may also come as a private message with no buttons.
        refused = self.answer and self.interaction.response is not self.interaction.message
        return Outcome.REFUSED if refused and not self.interaction.first_seen.buttons else Outcome.UNKNOWN

    @property
    def opened_menu(self):
        seen = self.interaction.first_seen
        return bool(seen and seen.button("Back"))

    @property
    def was_questioned(self):
        seen = self.interaction.first_seen
        return bool(seen and seen.button("Concede"))


class Person:
    def __init__(self, party, user, sits):
        self.party, self.user, self.sits = party, user, sits
        self.user.dms_closed = sits is Sits.WITH_CLOSED_DMS
        self.panel = None  # whichever of their hands changed last
        self.question = None  # whether to concede, until they have answered it
        self.clicks = []
        self.news = asyncio.Event()
        self._heeded, self._has_agreed = None, False

    def click(self, message, label):
        click = Click(label, message.button(label).custom_id, self.party.discord.click(self.user, message, label))
        self.clicks.append(click)
        self.party.untouched &= message is not self.panel
        if message is self.question:
            self.question = None
        return click

    @property
    def has_plain_turn(self):
        draw = self.panel and "YOUR TURN" in self.panel.text and self.panel.button("Draw")
        return bool(draw and not draw.disabled)

    @property
    def has_one_card(self):
        return bool(self.panel and re.search(r"\*\*You\*\*\s1\b", self.panel.text))

    def next_move(self):
        """The label of a sensible move, if the panel asks for one."""
        on = [button.label for button in self.panel.buttons if not button.disabled] if self.panel else []
        options = choices_among(on) or cards_among(on) or [label for label in on if label in ("Draw", "Challenge")]
        return self.party.rng.choice(options) if options else None

    def decide(self):
        """The message and the label to click next, or None to wait."""
        party, board, panel = self.party, self.party.board, self.panel
        hosts = self is party.people[0]
        if board.button("Deal"):
            absent = [person for person in party.people if f"**{person.user.name}**" not in board.text]
            return (board, "Join") if self in absent else (board, "Deal") if hosts and not absent else None
        if board.button("Agree"):  # to an early end
            return None if hosts or self._has_agreed else (board, "Agree")
        if board.button("Ready"):  # a tournament's table
            return (board, "Ready") if f"⏳ **{self.user.name}**" in board.text else None
        if board.button("My hand") and self._wants_hand_here(board):
            return board, "My hand"
        if party.ends_early and board.button("End match"):
            return (self.question, "Concede") if self.question else (board, "End match") if hosts else None
        if panel is None or panel.deleted or panel.button("My hand"):
            return None
        if panel.button("Next round"):
            return (panel, "Next round") if hosts and not party.ends_early else None
        if "Restarting" in panel.text:
            return None
        if panel.button("Ready"):
            return panel, "Ready"
        if "SLAP! NOW" in panel.text:
            return panel, "SLAP!"
        if panel.button("UNO!") and ("**UNO!** before" in panel.text or "Going down to one" in panel.text):
            return panel, "UNO!"
        move = self.next_move()
        return move and (panel, move)

    def _wants_hand_here(self, board):
        if self.sits is Sits.IN_CHANNEL and not (self.panel and self.panel.viewer):
            return True
        asked = any(line.startswith("📭") and f"**{self.user.name}**" in line for line in board.text.splitlines())
        # The board may lag behind a panel that has just come.
        return asked and self._heeded is not board.data

    async def play(self, done):
        party = self.party
        while not done():
            self.news.clear()
            if party.board is None and self is party.people[0] and party.opens:
                await self._answered(party.start())
                await asyncio.sleep(0 if party.board else SECOND_THOUGHT)
            elif choice := party.board and self.decide():
                if wait := max(party.think, self._rest_left()):
                    await asyncio.sleep(wait)
                    choice = not done() and self.decide()
                if choice:
                    await self._follow_through(*choice)
            else:
                await self.news.wait()
        party.wake()

    def _rest_left(self):
        return max(0, self.clicks[-1].interaction.created + self.party.gap - time.monotonic()) if self.clicks else 0

    async def _follow_through(self, message, label):
        board, click = self.party.board.data, self.click(message, label)
        self.party.on_click(self, click)
        if not await self._answered(click.interaction):
            return
        self._has_agreed |= label == "Agree" and click.outcome is not Outcome.REFUSED
        if click.outcome is not Outcome.ACCEPTED:
            if label == "My hand" and click.outcome is not Outcome.REFUSED:
                self._heeded = board
            await asyncio.sleep(SECOND_THOUGHT)
        elif not click.opened_menu:
            self.party.progress += message is not self.party.board and label != "Ready"

    async def _answered(self, interaction):
        with suppress(TimeoutError):
            return await interaction


class Party:
    def __init__(self, discord, mode, *sits, shard=None, seed=0, think=0, gap=0, channel=None, users=(), **options):
        """Unless `options` say otherwise there is no clock, and the match goes on until `finish` ends it.

        They `think` for so many seconds before each click, and each leaves a `gap` between two of their own.
        Given their `users`, they wait for a table to be opened.
        """
        self.discord, self.mode, self.rng, self.think, self.opens = discord, mode, Random(seed), think, not users
        self.options = {"timer": 0, "scoring": "points", "target": 5000} | options
        self.gap, self.ends_early = gap, False
        self.channel = channel or discord.create_channel(discord.create_guild(shard=shard))
        users = users or [discord.create_user(name) for name in NAMES[: len(sits)]]
        self.people = [Person(self, user, where) for user, where in zip(users, sits, strict=True)]
        self.board = None
        self.openings = []  # each use of the command
        self.untouched = True  # nobody has pressed anything on a hand
        self.first_tops = set()  # the top cards that the board showed until then
        self.tops = set()  # each prompt and top card that a hand has shown together
        self.asked = {}  # by prompt: when a hand first said that it was its owner's turn
        self.progress = 0  # accepted clicks that moved the game on
        self.on_click = lambda person, click: None
        self._by_user = {person.user: person for person in self.people}
        self.unsubscribe = discord.subscribe(self._see)

    def __repr__(self):
        panels = "".join(f"\n{person.user.name} sees {person.panel}" for person in self.people)
        return f"{self.mode} board {self.board}{panels}"

    @property
    def over(self):
        labels = {button.label for button in self.board.buttons} if self.board else set()
        return "Match log" in labels and not labels & {"Next round", "Agree"}

    @property
    def clicks(self):
        return [click for person in self.people for click in person.clicks]

    @property
    def turn_lengths(self):
        return [self.asked[prompt + 1] - began for prompt, began in self.asked.items() if prompt + 1 in self.asked]

    def start(self):
        """A game with no command of its own is played with its defaults."""
        own = VARIANTS[self.mode].has_command
        command, options = (f"uno {self.mode} start", self.options) if own else ("uno play", {"game": self.mode})
        self.openings.append(self.discord.slash(self.people[0].user, self.channel, command, **options))
        return self.openings[-1]

    async def details(self):
        """The private page behind the board's button."""
        page = (await self.discord.click(self.people[-1].user, self.board, "Details")).response
        await self.discord.wait_until(lambda: page.text, PATIENCE)
        return page

    async def play_until(self, condition, patience=PATIENCE):
        """Return once the condition holds and no click is in the air."""
        try:
            async with asyncio.timeout(patience), asyncio.TaskGroup() as group:
                met = []

                def done():
                    if not met and (self.over or condition()):
                        met.append(True)
                    return met

                for person in self.people:
                    group.create_task(person.play(done))
        except TimeoutError:
            raise AssertionError(f"The game is stuck at the {self}") from None

    async def play(self, moves):
        goal = self.progress + moves
        await self.play_until(lambda: self.progress >= goal)

    async def finish(self):
        """Play the round out, and end the match there."""
        self.ends_early = True
        # A round has no limit to its length, so patience is measured from move to move.
        while not self.over:
            await self.play(10)

    async def next_turn(self):
        """Play on to a plain turn, and return the person who has it."""

        def asked():
            return next((person for person in self.people if person.has_plain_turn), None)

        while not asked():
            await self.play_until(asked)
        return asked()

    @asynccontextmanager
    async def playing(self):
        """The people go on clicking while the block runs."""
        leaving = asyncio.Event()
        task = asyncio.create_task(self.play_until(leaving.is_set, patience=None))
        try:
            yield
        finally:
            leaving.set()
            self.wake()
            await task

    def wake(self):
        for person in self.people:
            person.news.set()

    def _see(self, message):
        if person := self._by_user.get(message.viewer or message.channel.recipient):
            marks = [f"<#{self.channel.id}>", *["· Your hand"] * (message.channel is self.channel)]  # without the bot
            if any(line.startswith("-# ") and mark in line for line in message.text.splitlines() for mark in marks):
                person.panel = message
                person.news.set()
                if top := top_of(message):
                    self.tops.add((prompt_of(message), top))
                if person.has_plain_turn:
                    self.asked.setdefault(prompt_of(message), time.monotonic())
            elif message.channel is self.channel and message.button("Concede"):
                person.question = message
                person.news.set()
        elif message.channel is self.channel and is_board(message.data) and not message.deleted:
            self.board = message
            if self.untouched and (top := top_of(message)):
                self.first_tops.add(top)
            self.wake()
