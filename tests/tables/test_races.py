import pytest

from bot.tables.requests import Verb
from tests.tables.rig import CHANNEL, user_of

RACE = ("red-slap red-1 red-2", "blue-7 blue-8", "green-7 green-8", "yellow-7 yellow-8")
DOWN_TO_ONE = ("red-7 red-8", "blue-7 blue-8 blue-9")


async def test_the_last_racer_draws_two_and_every_time_is_shown(rig):
    await rig.position("flash", *RACE)
    await rig.click(0, "Red Slap")
    await rig.wait(0.4)
    await rig.request(2, Verb.SLAP)
    await rig.wait(0.35)
    await rig.click(1, "SLAP!")
    assert rig.counts() == [2, 2, 2, 4]
    for text in (rig.board, *map(rig.panel, range(4))):
        assert "**p2** 0.40 s · **p1** 0.75 s" in text
        assert "**p3** was too slow" in text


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
    assert rig.match.racers == (2, 3)
    await rig.wait(0.1)
    assert rig.counts() == [2, 2, 4, 4]


async def test_a_racer_who_was_never_shown_the_race_draws_nothing(rig):
    await rig.position("flash", *RACE[:3])
    rig.net.fails = lambda channel: channel == user_of(2)
    await rig.click(0, "Red Slap")
    await rig.click(1, "SLAP!")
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
    assert rig.match.slapped == (2,), "that early slap was more than a second ahead"
    await rig.wait(0.1)
    await rig.click(1, "SLAP!")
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
    rig.hall.rng.seed(seed)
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
