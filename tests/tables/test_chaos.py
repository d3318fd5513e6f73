"""Seeded chaos: anyone presses anything while Discord and the database fail, and then the game must be playable."""

import asyncio
import os
import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.discord_api.api import Answer
from bot.discord_api.errors import Rejected
from bot.engine import codec
from bot.engine.replays.replay import replay
from bot.engine.rules import VARIANTS
from bot.engine.state import Scoring
from bot.interactions.calls import Call
from bot.interactions.taps import SECOND_TAP
from bot.messages.table import messages_of
from bot.tables.game import Person, PlaceKind
from bot.tables.requests import Request, Verb
from db.connection import StoreError
from tests.payloads import CARD_NAMES, COLOR_NAMES, bare, buttons_of, is_hand, text_of
from tests.tables.rig import CHANNEL, GUILD, Network, user_of

SEEDS = range(*map(int, os.environ.get("CHAOS_SEEDS", "0:16").split(":")))
PEOPLE = range(7)
TOKEN_LIFE = 15 * 60
FORWARD = CARD_NAMES | COLOR_NAMES


class StrictNetwork(Network):
    """Also refuses what Discord would: dead tokens, deleted messages, closed DMs, and a second or wrong answer."""

    def __init__(self, now):
        super().__init__(now)
        self.tokens, self.owners, self.files = {}, {}, []  # token: when it dies and whose it is; ephemeral: its owner
        self.closed_dms, self.deleted, self.answered, self.refusals = set(), set(), set(), Counter()
        self.on_delete = lambda message: None

    def _refuse(self, what, status, code):
        self.refusals[what] += 1
        raise Rejected(status, code)

    def _check_token(self, token):
        if self.now() >= self.tokens[token][0]:
            self._refuse(token, 401, 50027)

    async def _carry(self, channel, message, content, ephemeral=False, *, edit=False):
        if content and message in self.deleted:
            self._refuse(message, 404, 10008)
        self.files += content.files if content else ()
        try:
            return await super()._carry(channel, message, content, ephemeral, edit=edit)
        finally:
            if message in self.deleted:
                self.messages.pop(message, None)

    async def answer(self, interaction, token, kind, message=None, *, ephemeral=False):
        assert token not in self.answered, "a second answer"
        assert self.clicked[token][1] or kind in (Answer.MESSAGE, Answer.THINKING), "a command has no message to update"
        if kind is Answer.UPDATE and self.clicked[token][1] in self.deleted:
            self._refuse(self.clicked[token][1], 404, 10008)  # which leaves the click unanswered
        self.answered.add(token)
        if kind is Answer.THINKING:
            self.clicked[token] = (self.clicked[token][0], thinking := self.new_id())
            self.owners[thinking] = self.tokens[token][1]
        return await super().answer(interaction, token, kind, message, ephemeral=ephemeral)

    async def follow_up(self, token, message, *, ephemeral=False):
        self._check_token(token)
        sent = self.new_id()
        if ephemeral:
            self.owners[sent] = self.tokens[token][1]
        return await self._carry(self.clicked[token][0], sent, message, ephemeral)

    async def edit_by_token(self, token, message_id, message, *, once=False):
        self._check_token(token.value)
        return await super().edit_by_token(token, message_id, message)

    async def post(self, channel, message, nonce=""):
        if channel in self.closed_dms:
            self._refuse(channel, 403, 50007)
        return await super().post(channel, message)

    async def edit(self, channel, message_id, message, *, once=False):
        assert message_id not in self.owners, "the bot's token cannot edit an ephemeral message"
        return await super().edit(channel, message_id, message)

    async def delete(self, channel, message):
        self.deleted.add(message)
        self.messages.pop(message, None)
        self.on_delete(message)

    async def delete_by_token(self, token, message):
        self._check_token(token.value)
        channel, original = self.clicked[token.value]
        await self.delete(channel, original if token.original else message)

    def seen_by(self, user):
        """Newest first."""
        return [
            message
            for message in sorted(self.messages, reverse=True)
            if self.channel_of[message] in (CHANNEL, user) and self.owners.get(message, user) == user
        ]


class Chaos:
    def __init__(self, rig, seed):
        self.rig, self.rng, self.tasks, self.old_buttons = rig, Random(seed), set(), []
        self.net = StrictNetwork(rig.now)
        self.net.on_delete, self.net.landed = self.notice_deletion, self.check_secrets

    @property
    def game(self):
        return self.rig.table.game

    async def open_table(self):
        rig, rng = self.rig, self.rng
        await rig.use(self.net)
        mode, people = rng.choice([*VARIANTS]), rng.randint(1, 6)
        timer = rng.choice([0, 4, 6] if mode == "flash" else [0, 10, 60])
        house = {option.name: rng.choice(option.values) for option in VARIANTS[mode].own_options}
        rig.call = self.call
        computers = rng.randint(people == 1, min(2, 6 - people))
        await rig.lobby(mode, people, computers, timer=timer, scoring=rng.choice(list(Scoring)), target=30, **house)

    # What people do

    def call(self, person, channel, message=0, custom_id=""):
        user, token, net = user_of(person), f"token-{self.net.new_id()}", self.net
        net.clicked[token], net.tokens[token] = (channel, message), (net.now() + TOKEN_LIFE, user)
        guild, ephemeral = GUILD if channel == CHANNEL else 0, message in net.owners
        place = PlaceKind.CHANNEL if guild else PlaceKind.PRIVATE
        caller = Person(user, f"p{person}")
        return Call(net.new_id(), token, caller, guild, place, channel, 0, True, 8, custom_id, message, ephemeral)

    def launch(self, work):
        task = asyncio.create_task(work)
        self.tasks.add(task)
        return task

    async def press(self, person, message, custom_id):
        call = self.call(person, self.net.channel_of[message], message, custom_id)
        await self.rig.router.press(call)
        assert call.token in self.net.answered

    async def command(self, person, verb, number=0):
        router, call = self.rig.router, self.call(person, CHANNEL)
        async with router.answering(call) as reply:
            table = router.table_here(call)
            if verb is Verb.HAND:
                await router.show_hand(table, reply)
            elif verb is None:
                await router.post_board(table, reply)
            else:
                await router.ask(table, call, Request(verb, number=number))
                await reply.say("Done.")

    async def forget(self, person):
        with suppress(StoreError):
            await self.rig.registry.erase(user_of(person))

    def buttons(self, message):
        found = buttons_of(self.net.messages[message])
        return {bare(b["label"]): b["custom_id"] for b in found if not b.get("disabled")}

    def forward_click(self, person, message):
        """The button that a player who wants to get on would press, if there is one."""
        on, text = self.buttons(message), text_of(self.net.messages[message])
        labels = (
            [label for label in on if label in ("Ready", "I'm back", "Resume", "Next round")]
            or [label for label in on if label in FORWARD or label.startswith(("Slot ", "Swap with"))]
            or [label for label in on if label == "Draw" or (label == "SLAP!" and "SLAP! NOW" in text)]
        )
        return labels and self.press(person, message, on[self.rng.choice(labels)])

    def panel_of(self, seat):
        places = self.rig.messages.places
        place = places.ephemerals.get(seat) or places.dms.get(seat)
        return place.message if place and place.message in self.net.messages else None

    def person_at(self, seat):
        return self.game.seats[seat].user - user_of(0)

    # The storm

    async def storm(self, steps):
        """It ends once the faults are over and every retry has had its time."""
        self.fault(self.rng.choice(PEOPLE), kind=self.rng.randrange(4))
        for _ in range(steps):
            if not self.game.over:
                await self.step()
        self.calm()
        await self.rig.wait(40)
        assert all(task.cancelled() or (task.done() and not task.result()) for task in self.tasks)

    async def step(self):
        rng, rig, person = self.rng, self.rig, self.rng.choice(PEOPLE)
        deeds = {self.play: 45, self.any_button: 20, self.old_button: 8, self.any_command: 7, self.react: 6}
        deeds |= {self.fault: 7, self.calm: 4}
        if work := rng.choices(list(deeds), list(deeds.values()))[0](person):
            self.launch(work)
        if rng.random() < 0.01 and not self.game.over:
            await self.restart()
        await rig.wait(rng.choices([1e-4, 0.1, 1, 3, 8, 70, 1000], [20, 25, 30, 15, 7, 2, 0.5])[0])

    def play(self, person):
        if self.game.match is None:
            return self.command(person, Verb.DEAL)
        for seat in self.rng.sample(self.game.people, len(self.game.people)):
            if (message := self.panel_of(seat)) and (click := self.forward_click(self.person_at(seat), message)):
                return click
        return None

    def any_button(self, person):
        seen = [message for message in self.net.seen_by(user_of(person)) if self.buttons(message)]
        if seen:
            message = self.rng.choice(seen[: self.rng.choice([2, 50])])
            label, custom_id = self.rng.choice(list(self.buttons(message).items()))
            if label not in ("Concede", "Leave", "End match") or self.rng.random() < 0.2:
                self.old_buttons.append((person, message, custom_id))
                return self.press(person, message, custom_id)
        return None

    def old_button(self, _):
        return self.old_buttons and self.press(*self.rng.choice(self.old_buttons[-20:]))

    def any_command(self, person):
        verbs = {Verb.HAND: 10, Verb.JOIN: 5, Verb.LEAVE: 1, Verb.KICK: 2, Verb.PAUSE: 2, Verb.RESUME: 4, None: 3}
        if self.rng.random() < 0.03:
            return self.forget(person)
        verb = self.rng.choices(list(verbs), list(verbs.values()))[0]
        return self.command(person, verb, user_of(self.rng.choice(PEOPLE)))

    async def react(self, person):
        await self.rig.request(person, self.rng.choice([Verb.UNO, Verb.SLAP]))

    def fault(self, person, kind=None):
        rng, net, rig = self.rng, self.net, self.rig
        match rng.randrange(10) if kind is None else kind:
            case 0 | 1:
                net.lag = lambda _: rng.uniform(0.05, 2.5)
            case 2:
                net.fails = lambda _: rng.random() < 0.25 and "maybe"
            case 3:
                rig.sqlite.delay = rng.choice([0.05, 2])
            case 4:
                setattr(rig.sqlite, rng.choice(["down", "loses_answers"]), True)
            case 5:
                net.closed_dms.add(user_of(person))
            case 6 if net.messages:
                return net.delete(CHANNEL, rng.choice(sorted(net.messages)[-8:]))
            case 7 if rig.messages.places.board.message:
                return net.delete(CHANNEL, rig.messages.places.board.message)
            case 8:
                rig.messages.places.chatter += 8
            case 9:
                rig.registry.set_online(False)
        return None

    def calm(self, _=None):
        self.net.lag, self.net.fails = lambda _: 0, lambda _: False
        self.rig.sqlite.delay, self.rig.sqlite.down, self.rig.sqlite.loses_answers = 0, False, False
        self.rig.registry.set_online(True)

    def notice_deletion(self, message):
        """As `cogs.watch` does."""
        table = self.rig.registry.by_channel.get(CHANNEL)
        if table and messages_of(table).places.board.message == message:
            messages_of(table).board.deleted()

    async def restart(self):
        rig = self.rig
        for task in self.tasks:
            task.cancel()
        rig.registry.drop_all()
        self.calm()
        await rig.wait(5)
        if rig.sqlite.sqlite.in_transaction:
            rig.sqlite.sqlite.rollback()
        await rig.boot()
        rig.table = rig.registry.tables[self.game.id]

    # What must hold

    def check_secrets(self, message):
        payload, table = self.net.messages[message], getattr(self.rig, "table", None)
        if self.net.channel_of[message] == CHANNEL and message not in self.net.owners:
            assert not any(":pick:" in button["custom_id"] for button in buttons_of(payload))
            assert not (is_hand(payload) or re.search(r"Also in your hand|Your \d+ card", text_of(payload)))
        assert not self.records() or table.game.over

    def records(self):
        return [file for file in self.net.files if file.name.endswith(".json")]

    async def check_messages(self):
        """Times aside, the board and every hand are the newest state."""
        table, shown = self.rig.table, self.net.messages
        pictures = await messages_of(table).display.pictures()
        newest = messages_of(table).board.render(pictures).payload()
        assert _timeless(shown[messages_of(table).places.board.message]) == _timeless(newest)
        for seat in self.game.people if self.game.match else ():
            live = seat in self.game.match.playing and seat not in table.audience.unreachable
            if live and (message := self.panel_of(seat)):
                assert _timeless(shown[message]) == _timeless(self.rig.hand(seat).render(pictures).payload()), seat

    async def play_to_the_end(self):
        for _ in range(5000):
            if self.game.over:
                return
            await self.check_messages()
            text = text_of(self.net.messages[self.rig.messages.places.board.message])
            for seat in self.game.people:
                asked = any(f"p{self.person_at(seat)}" in line for line in text.splitlines() if "📭" in line)
                playing = self.game.match and seat in self.game.match.playing
                if playing and (asked or not self.panel_of(seat)):
                    await self.command(self.person_at(seat), Verb.HAND)
            if self.game.match is None:
                await self.command(0, Verb.JOIN)
                await self.command(1, Verb.JOIN)
                await self.command(self.game.host - user_of(0), Verb.DEAL)
            elif click := self.play(0):
                await click
                await self.rig.wait(SECOND_TAP)
            elif self.game.pause:
                await self.command(self.person_at(self.game.people[0]), Verb.RESUME)
            else:
                await self.rig.wait(1)
            await self.rig.wait(0.11)
        raise AssertionError(f"the match did not end:\n{self.rig.board}")


def _timeless(payload):
    return [line.partition("<t:")[0] for line in text_of(payload).splitlines()], buttons_of(payload)


@pytest.mark.parametrize("seed", SEEDS)
async def test_after_any_storm_the_messages_are_right_and_the_game_can_be_finished(rig, seed):
    chaos = Chaos(rig, seed)
    await chaos.open_table()
    for _ in range(15):
        await chaos.storm(steps=15)
        await chaos.check_messages()
    await chaos.play_to_the_end()
    await rig.wait(650)  # in which the others may agree to a kick

    await chaos.check_messages()
    assert chaos.game.id not in rig.registry.tables
    assert max(chaos.net.refusals.values(), default=0) <= 8, chaos.net.refusals
    if chaos.game.match:
        board = rig.messages.places.board.message
        await chaos.press(0, board, chaos.buttons(board)["Details"])
        played = replay(chaos.records()[-1].data.decode())
        assert played.discrepancy is None
        assert codec.encode(played.match) == codec.encode(chaos.game.match)
