import asyncio
import re
from collections import Counter
from random import Random

import pytest

from bot.engine.cards import card
from bot.tables.requests import Verb
from tests.tables.rig import CHANNEL, user_of

RACE = ("red-slap red-1 red-2", "blue-7 blue-8", "green-7 green-8", "yellow-7 yellow-8")
DOWN_TO_ONE = ("red-7 red-8", "blue-7 blue-8 blue-9")


def slappers(rig):
    return [seat for seat, _ in rig.table.game.slap_times]


async def test_the_slowest_racer_draws_two_and_every_time_is_shown(rig):
    await rig.position("flash", *RACE)
    await rig.click(0, "Red Slap")
    await rig.wait(0.4)
    await rig.request(2, Verb.SLAP, on_board=True)
    await rig.wait(0.35)
    await rig.click(1, "SLAP!")
    await rig.wait(0.25)
    await rig.click(3, "SLAP!")
    assert (rig.counts(), await rig.kinds()) == ([2, 2, 2, 4], ["Play", "Slap", "Slap"])
    for text in (rig.board, *map(rig.panel, range(4))):
        assert re.findall(r"(p\d)\*\* (\d\.\d+) s", text) == [("p2", "0.40"), ("p1", "0.75"), ("p3", "1.00")]
    assert ("**p3** was too slow" in rig.board, "You were too slow" in rig.panel(3)) == (True, True)


async def test_the_race_ends_once_the_last_racer_can_no_longer_beat_the_slowest_time(rig):
    await rig.position("flash", *RACE[:3])
    rig.net.lag, rig.net.rng.random = lambda channel: 2 if channel == user_of(2) else 0, lambda: 1
    await rig.click(0, "Red Slap")
    await rig.wait(1)
    await rig.click(1, "SLAP!")
    await rig.wait(1 + 1 + 0.7)
    assert rig.match.racers == (1, 2)
    await rig.wait(0.1)
    assert rig.counts() == [2, 2, 4]


@pytest.mark.parametrize("skew", [0, -40, 40])
@pytest.mark.parametrize("clicks_lag", [False, True])
async def test_under_lag_the_quicker_racer_does_not_lose(rig, skew, clicks_lag):
    """Over 1,000 races for each kind of lag, a third of them with Discord's clock as it should be."""
    rng, rig.net.skew, loop = Random(skew), skew, asyncio.get_running_loop()
    await rig.deal("flash", 3, timer=0)
    rig.net.lag = lambda channel: rng.uniform(0.05, 1.5)
    reactions, drew = {}, Counter()

    def see(message):
        seat = rig.net.channel_of[message] - user_of(0)
        if seat in reactions and "SLAP! NOW" in rig.panel(seat):
            way = rng.uniform(0.05, 1.5) * clicks_lag
            loop.call_later(reactions.pop(seat), rig.send, seat, rig.enabled(seat)["SLAP!"], way)

    rig.net.landed = see
    for _ in range(334):
        await rig.arrange(*RACE[:3], picks=[0])
        await rig.wait(rng.uniform(0, 3))  # so that the race often crosses an earlier edit
        quick, slow = rng.sample([1, 2], 2)
        reactions |= {quick: 0.5, slow: 0.8}
        await rig.request(0, Verb.PICK, prompt=rig.match.prompt, card=card("red-slap"))
        await rig.wait(9)
        drew[rig.counts()[quick] > 2, rig.counts()[slow] > 2] += 1
    assert drew[True, False] <= 3, drew
    assert drew[False, False] == drew[True, True] == 0


async def test_a_reaction_is_timed_from_when_the_board_showed_the_race(rig):
    await rig.position("flash", *RACE[:3])
    rig.net.lag, rig.net.rng.random = lambda channel: 1 if channel == CHANNEL else 0, lambda: 1
    await rig.click(0, "Red Slap")
    await rig.wait(0.8)
    await rig.click(1, "SLAP!")
    await rig.wait(0.7)
    await rig.request(2, Verb.SLAP, on_board=True)
    await rig.wait()
    assert (rig.counts(), dict(rig.table.game.slap_times)) == ([2, 4, 2], {2: 500, 1: 800})


async def test_a_leaver_who_was_the_only_one_to_slap_leaves_the_race_open(rig):
    await rig.position("flash", *RACE[:3])
    await rig.click(0, "Red Slap")
    await rig.click(1, "SLAP!")
    await rig.request(1, Verb.LEAVE)
    await rig.wait(3)
    await rig.click(2, "SLAP!")
    assert (rig.match.racers, rig.counts()) == ((), [2, 0, 2])


async def test_a_race_is_sent_to_everyone_together(rig):
    await rig.position("flash", *RACE)
    rig.net.lag = lambda channel: 1
    rig.send(0, rig.enabled(0)["Red Slap"])
    await rig.wait(1.01)
    assert all("SLAP! NOW" in rig.panel(seat) for seat in (1, 2, 3))


@pytest.mark.parametrize(("timer", "limit"), [(4, 5), (6, 5), (0, 15)])
async def test_the_limit_runs_from_when_all_racers_have_been_shown_the_race(rig, timer, limit):
    await rig.position("flash", *RACE, options={"timer": timer})
    rig.net.lag = lambda channel: 3 if channel == user_of(3) else 0
    await rig.click(0, "Red Slap")
    await rig.click(1, "SLAP!")
    await rig.wait(3 + limit + 0.7)
    assert rig.match.racers
    await rig.wait(0.1)
    assert rig.counts() == [2, 2, 4, 4]


async def test_a_racer_who_was_never_shown_the_race_draws_nothing(rig):
    await rig.position("flash", *RACE[:3])
    rig.net.fails = lambda channel: channel == user_of(2)
    await rig.click(0, "Red Slap")
    await rig.click(1, "SLAP!")
    await rig.wait(5)
    assert (rig.match.racers, rig.counts()) == ((), [2, 2, 2])


async def test_a_slap_in_the_second_before_the_card_is_a_false_start(rig):
    await rig.position("flash", *RACE)
    await rig.click(2, "SLAP!")
    await rig.wait(0.2)
    await rig.click(1, "SLAP!")
    await rig.wait(0.9)
    await rig.click(0, "Red Slap")
    await rig.wait(0.9)
    await rig.click(1, "SLAP!")
    assert "False start" in rig.panel(1)
    await rig.click(2, "SLAP!")
    assert slappers(rig) == [2], "that early slap was more than a second ahead"
    await rig.wait(0.1)
    await rig.click(1, "SLAP!")
    await rig.wait(1)
    assert rig.counts() == [2, 2, 2, 4]


async def test_a_pause_waits_for_the_race_to_end(rig):
    await rig.position("flash", *RACE[:3])
    await rig.click(0, "Red Slap")
    await rig.click(2, "Pause")
    assert "pauses after this race" in rig.board
    await rig.click(1, "SLAP!")
    await rig.wait(60)
    assert rig.counts() == [2, 2, 4]
    assert "Paused" in rig.board


async def test_a_race_broken_by_a_restart_is_run_again_after_the_ready_check(rig):
    await rig.position("flash", *RACE)
    await rig.click(0, "Red Slap")
    await rig.click(1, "SLAP!")
    await rig.wait(4)
    await rig.restart()
    await rig.wait(60)
    assert "Paused after a restart" in rig.board
    await rig.all_ready()
    assert "SLAP! NOW" in rig.panel(2)
    await rig.wait(5)
    await rig.click(3, "SLAP!")
    await rig.wait(1)
    assert rig.counts() == [2, 2, 4, 2]


@pytest.mark.parametrize("mode", ["blast", "flash"])
async def test_a_catch_does_not_count_in_the_first_second_after_the_board_shows_one_card(rig, mode):
    await rig.position(mode, *DOWN_TO_ONE)
    rig.net.lag = lambda channel: 1 if channel == CHANNEL else 0
    await rig.click(0, "Red 7")
    await rig.wait(1.9)
    assert "Too soon" in await rig.request(1, Verb.UNO)
    await rig.wait(0.1)
    assert await rig.request(1, Verb.UNO) is None
    assert rig.match.exposed == ()


async def test_a_player_can_call_at_once(rig):
    await rig.position("blast", *DOWN_TO_ONE)
    await rig.click(0, "Red 7")
    await rig.click(0, "UNO!")
    assert rig.match.called == (0,)
    assert "Blue 7" in rig.enabled(1), "the next prompt is no longer held back"


async def test_blast_holds_the_next_prompt_back_while_the_window_is_open(rig):
    await rig.position("blast", *DOWN_TO_ONE)
    await rig.click(0, "Red 7")
    await rig.wait(2.4)
    assert "Blue 7" not in rig.enabled(1)
    assert "can still be caught" in await rig.request(1, Verb.DRAW, prompt=rig.match.prompt)
    await rig.wait(0.2)
    assert "Blue 7" in rig.enabled(1)
    await rig.wait(60)
    assert await rig.kinds() == ["Play"], "the clock did not run in the meantime"


async def test_a_click_is_not_stale_because_someone_called_uno(rig):
    await rig.position("flash", *DOWN_TO_ONE, picks=[1])
    await rig.click(0, "Red 7")
    button = rig.enabled(1)["Blue 7"]
    await rig.click(0, "UNO!")
    await rig.send(1, button)
    assert await rig.kinds() == ["Play", "Uno", "Play"]


@pytest.mark.parametrize("mode", ["blast", "flash"])
@pytest.mark.parametrize("seed", range(6))
async def test_computers_wait_two_seconds_while_a_window_is_open(rig, mode, seed):
    rig.registry.rng.seed(seed)
    await rig.position(mode, *DOWN_TO_ONE, computers=1, picks=[1])
    await rig.click(0, "Red 7")
    await rig.wait(1.99)
    assert await rig.kinds() == ["Play"]
    await rig.wait(3)
    assert len(await rig.kinds()) > 1


async def test_computers_slap_like_people_and_only_after_people_have_seen_the_race(rig):
    await rig.position("flash", *RACE[:2], computers=1)
    rig.net.lag = lambda channel: 4 if channel == CHANNEL else 0
    await rig.click(0, "Red Slap")
    await rig.wait(4.8)
    assert rig.match.racers == (1,)
    await rig.wait(2)
    assert await rig.kinds() == ["Play", "Slap"]


async def test_computers_usually_call_uno_and_sometimes_forget(rig):
    await rig.deal("blast", 1, computers=1)
    forgot = 0
    for _ in range(60):
        await rig.arrange("blue-1 blue-2 blue-3", "red-7 red-8", turn=1)
        await rig.wait(2.3)
        assert rig.counts() == [3, 1]
        forgot += rig.match.exposed == (1,)
    assert 0 < forgot < 30
