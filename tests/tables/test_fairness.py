"""Whole Flash matches over a bad network."""

import asyncio
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine.actions import Timeout
from bot.engine.state import Scoring
from bot.tables.requests import Verb
from bot.tables.table import Table
from tests.payloads import buttons_of, text_of
from tests.tables.rig import CHANNEL, LimitedNetwork, user_of

NEVER_PRESSED = ("UNO!", "SLAP!", "Pause", "Back", "More", "Next round", "Details", "Match log", "Rematch")


class Crowd:
    """People who answer what their panel asks, `delay()` after first seeing it. The `silent` never move."""

    def __init__(self, rig, delay, silent=()):
        self.rig, self.delay, self.silent, self.rng = rig, delay, silent, Random(1)
        self.answered = {}
        rig.net.landed = self.see

    def see(self, message):
        rig, payload = self.rig, self.rig.net.messages[message]
        if rig.net.channel_of[message] == CHANNEL:
            return
        seat = rig.net.channel_of[message] - user_of(0)
        buttons = {b["label"]: b["custom_id"] for b in buttons_of(payload) if not b.get("disabled")}
        wanted = [custom_id for label, custom_id in buttons.items() if label not in NEVER_PRESSED]
        if "SLAP! NOW" in text_of(payload):
            wanted = [buttons["SLAP!"]]
        elif seat in self.silent and not {"Ready", "I'm back"} & set(buttons):
            wanted = []
        wanted = [custom_id for custom_id in wanted if ":draw:" not in custom_id] or wanted
        question = (
            (buttons_of(payload) or [{}])[-1].get("custom_id"),
            next((b["custom_id"] for b in buttons_of(payload) if ":draw:" in b["custom_id"]), ""),
            frozenset(wanted),
        )
        if wanted and self.answered.get(seat) != question:
            asyncio.get_running_loop().call_later(self.delay(), self.press, seat, self.rng.choice(wanted))
        if wanted:
            self.answered[seat] = question

    def press(self, seat, custom_id):
        if ":slap:" not in custom_id and (wait := self.rig.too_soon_by(seat)):
            asyncio.get_running_loop().call_later(wait, self.press, seat, custom_id)
        else:
            self.rig.send(seat, custom_id)


@pytest.fixture
def turns(monkeypatch):
    """How each turn of a person who was there ended: a count by seat and whether it was a timeout."""
    ended, commit = Counter(), Table.commit

    async def watching(table, draft):
        before = table.game
        await commit(table, draft)
        actor = before.match.actor if before.match else None
        answered = draft.logged and draft.game.match.prompt != before.match.prompt
        if answered and (actor is None or not before.seats[actor].away):
            ended[actor, isinstance(draft.logged, Timeout)] += 1

    monkeypatch.setattr(Table, "commit", watching)
    return ended


async def test_under_lag_a_prompt_player_is_never_timed_out_and_a_silent_one_always_is(rig, turns):
    rng = Random(7)
    await rig.use(LimitedNetwork(rig.now, rig.limits))
    rig.registry.spawn(rig.keep_ticking())
    await rig.lobby("flash", 4, timer=4, scoring=Scoring.POINTS, target=5000)
    # One call in twenty fails, or is rate-limited: discord.py sleeps a 429 out, so that shows as a long delay.
    rig.net.lag = lambda channel: rng.uniform(0.05, 1.5) + (rng.uniform(1, 5) if rng.random() < 0.025 else 0)
    rig.net.fails = lambda channel: rng.random() < 0.025 and "maybe"
    Crowd(rig, lambda: rng.choice([3, rng.uniform(0.2, 3)]) + rng.uniform(0.05, 1.5), silent=[3])
    await rig.request(0, Verb.DEAL)
    while sum(turns[seat, False] for seat in range(3)) < 1000:
        await rig.wait(60)
        if rig.table.game.over:
            await rig.lobby("flash", 4, timer=4, scoring=Scoring.POINTS, target=5000)
            await rig.request(0, Verb.DEAL)
        assert rig.now() < rig.table.loaded + 20_000, "the game is stuck"
    assert [turns[seat, True] for seat in range(3)] == [0, 0, 0]
    assert turns[None, True] == 0, "and no race ran out"
    assert turns[3, False] == 0
    assert turns[3, True] > 150
    assert rig.net.held_up < turns.total() / 100, "a prompt waited for its token's limit"


async def test_six_players_moving_every_second_never_leave_a_message_behind(rig, turns):
    await rig.lobby("flash", 6, timer=4, scoring=Scoring.POINTS, target=5000)
    rig.net.lag = lambda channel: 2.5 if channel == CHANNEL else 0.3
    Crowd(rig, lambda: 0.8)
    await rig.request(0, Verb.DEAL)
    most_tasks = 0
    while turns.total() < 600:
        await rig.wait(0.25)
        most_tasks = max(most_tasks, len(asyncio.all_tasks()))
    assert most_tasks <= 22, "two redraws and a click for each message, and no queue behind them"
    board_id = rig.messages.places.board.message
    assert rig.net.most_in_flight[board_id] <= 2, "only one that somebody waits for goes beside another"
    assert rig.net.edits[board_id] < turns.total(), "the board skipped states to keep up"
    rig.net.landed = lambda message: None
    await rig.wait(2)
    await rig.request(0, Verb.PAUSE)
    await rig.wait(12)
    assert rig.net.messages[board_id] == rig.messages.board.render().payload(edit=True)
    for seat in range(6):
        assert buttons_of(rig.net.messages[rig.panel_id(seat)]) == buttons_of(rig.hand(seat).render().payload())


async def test_a_click_that_crosses_its_panels_move_down_leaves_the_new_panel_live(rig):
    await rig.position("blast", "red-7 red-8 red-9", "blue-7 blue-8 blue-9")
    async with rig.router.answering(rig.call(0, CHANNEL)) as reply:
        await rig.router.show_hand(rig.table, reply)
    old = rig.messages.places.ephemerals[0].message
    click = replace(rig.call(0, CHANNEL, old, buttons_of(rig.net.messages[old])[0]["custom_id"]), ephemeral=True)
    async with rig.router.answering(rig.call(1, CHANNEL)) as reply:
        await rig.router.post_board(rig.table, reply)
    await rig.wait()
    new = rig.messages.places.ephemerals[0].message
    await rig.router.press(click)
    await rig.wait()
    assert new != old
    assert "**p1**'s turn" in text_of(rig.net.messages[new])


async def test_an_old_edit_that_lands_after_a_clicks_answer_is_drawn_over(rig):
    await rig.position("flash", "red-7 red-8 red-9", "blue-7 blue-8 blue-9", picks=[1])
    lags = iter([5])
    rig.net.lag = lambda channel: next(lags, 0) if channel == user_of(0) else 0
    rig.hand(0).spoil()
    await rig.wait()
    await rig.click(0, "Red 7")
    await rig.wait(4.5)
    assert "YOUR TURN" in rig.panel(0), "the slow edit has overwritten the answer"
    await rig.wait(0.6)
    assert "Red 7" not in rig.enabled(0)
