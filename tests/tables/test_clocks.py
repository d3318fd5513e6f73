import re

import pytest

from bot.tables.requests import Verb
from tests.tables.rig import CHANNEL, user_of

HANDS = ("red-7 red-8 red-9 wild", "blue-7 blue-8 blue-9")
FOUR = {"timer": 4}


def counted_down(text):
    """The seconds on a clock that is kept by edits."""
    found = re.search(r"\*\*(\d+) s\*\*", text)
    return found and int(found[1])


async def test_a_turn_times_out_after_its_limit_and_a_small_grace(rig):
    await rig.position("flash", *HANDS, options=FOUR)
    await rig.wait(4.7)
    assert await rig.kinds() == []
    await rig.wait(0.1)
    assert await rig.kinds() == ["Timeout"]


async def test_a_click_that_arrives_a_little_late_still_counts(rig):
    await rig.position("flash", *HANDS, options=FOUR)
    await rig.wait(4.6)
    await rig.click(0, "Red 7")
    assert await rig.kinds() == ["Play"]


async def test_the_clock_starts_only_once_the_prompt_is_delivered(rig):
    await rig.position("flash", *HANDS, options=FOUR, picks=[1])
    rig.net.lag = lambda channel: 10 if channel == user_of(1) else 0
    await rig.click(0, "Red 7")
    await rig.wait(14.5)
    assert await rig.kinds() == ["Play"]
    await rig.wait(0.5)
    assert await rig.kinds() == ["Play", "Timeout"]


async def test_a_slow_board_does_not_hold_up_a_turn(rig):
    await rig.position("flash", *HANDS, options=FOUR, picks=[1])
    rig.net.lag = lambda channel: 60 if channel == CHANNEL else 0
    await rig.click(0, "Red 7")
    await rig.click(1, "Blue 7")
    assert await rig.kinds() == ["Play", "Play"]


async def test_while_discord_fails_the_game_waits(rig):
    await rig.position("flash", *HANDS, options=FOUR, picks=[1])
    rig.net.fails = lambda channel: True
    await rig.click(0, "Red 7")
    await rig.wait(300)
    assert await rig.kinds() == ["Play"]
    rig.net.fails = lambda channel: False
    while "YOUR TURN" not in rig.panel(1):
        await rig.wait(0.1)
    await rig.wait(4.5)
    await rig.click(1, "Blue 7")
    assert await rig.kinds() == ["Play", "Play"]


async def test_a_click_that_gets_through_ends_the_wait_after_failed_redraws(rig):
    await rig.position("blast", *HANDS)
    rig.net.fails = lambda channel: channel == user_of(1)
    rig.hand(1).spoil()
    await rig.wait(21)
    rig.net.fails = lambda channel: False
    await rig.click(1, "UNO!")
    await rig.click(0, "Red 7")
    assert "YOUR TURN" in rig.panel(1)


async def test_no_clock_runs_while_the_gateway_is_down_and_the_turn_starts_afresh(rig):
    await rig.position("flash", *HANDS, options=FOUR)
    await rig.wait(4)
    rig.registry.set_online(False)
    await rig.wait(600)
    rig.registry.set_online(True)
    await rig.wait(4.5)
    assert await rig.kinds() == []
    await rig.wait(0.5)
    assert await rig.kinds() == ["Timeout"]


@pytest.mark.parametrize(("arrives", "outcome"), [(4.7, "Play"), (4.749, "Play"), (4.751, "Timeout"), (4.9, "Timeout")])
async def test_a_click_and_a_timeout_that_cross_give_one_outcome(rig, arrives, outcome):
    await rig.position("flash", *HANDS, options=FOUR, picks=[0])
    button = rig.enabled(0)["Red 7"]
    rig.sqlite.delay = 0.3  # whichever came first is still being saved when the other arrives
    await rig.wait(arrives)
    await rig.send(0, button)
    await rig.wait(1)
    assert await rig.kinds() == [outcome]
    assert ("out of date" in rig.panel(0)) == (outcome == "Timeout")


async def test_naming_a_colour_gets_one_fresh_clock_a_turn(rig):
    await rig.position("flash", *HANDS, options=FOUR)
    await rig.wait(3)
    await rig.click(0, "Wild")
    await rig.wait(3)
    await rig.click(0, "Back")
    await rig.click(0, "Wild")
    assert await rig.kinds() == []
    await rig.wait(2)
    assert await rig.kinds() == ["Timeout"]
    assert "Blue" not in rig.enabled(0)


async def test_a_drawn_card_that_fits_gets_a_fresh_clock(rig):
    await rig.position("flash", *HANDS, options=FOUR, draw_pile=["red-1"])
    await rig.wait(4)
    await rig.click(0, "Draw")
    await rig.wait(4)
    assert set(rig.enabled(0)) == {"Red 1", "Pass", "UNO!", "SLAP!", "Pause", "More"}


async def test_with_the_timer_off_nobody_times_out(rig):
    await rig.position("flash", *HANDS, options={"timer": 0})
    await rig.wait(1500)
    assert await rig.kinds() == []


async def test_resuming_counts_down_and_gives_back_the_time_that_was_left(rig):
    await rig.position("flash", *HANDS)
    await rig.wait(2)
    await rig.click(1, "Pause")
    await rig.wait(100)
    assert "Red 7" not in rig.enabled(0)
    assert "Red 3" in rig.panel(1), "a pause hides nothing"
    await rig.click(0, "Resume")
    assert "Get set" in rig.panel(0)
    assert await rig.request(0, Verb.DRAW, prompt=rig.match.prompt) == "Wait for the countdown."
    await rig.wait(3 + 4.7)
    assert await rig.kinds() == []
    await rig.wait(0.1)
    assert await rig.kinds() == ["Timeout"]


async def test_the_time_left_is_topped_up_to_two_seconds_once_a_turn(rig):
    await rig.position("flash", *HANDS, options=FOUR)
    await rig.wait(3.9)
    for _ in range(2):
        await rig.click(0, "Pause")
        await rig.click(0, "Resume")
        await rig.wait(3 + 1.3)
        assert await rig.kinds() == []
    await rig.wait(0.2)
    assert await rig.kinds() == ["Timeout"]


@pytest.mark.parametrize(("used", "named"), [(0, [6]), (2, [4]), (5, [2]), (5.9, [2]), (5.9, [2, 1])])
async def test_a_pause_names_the_seconds_that_it_then_gives_back(rig, used, named):
    """With the top-up to two seconds, which a second pause in one turn does not get."""
    await rig.position("flash", *HANDS, options={"timer": 6})
    await rig.wait(used)
    for pauses, seconds in enumerate(named):
        await rig.wait(pauses * (3 + 1))
        for verb in (Verb.PAUSE, Verb.RESUME):
            await rig.request(1, verb)
            await rig.wait()
            for text in (rig.board, rig.panel(0), rig.panel(1)):
                assert re.findall(r"(\d+) seconds? on the clock", text) == [str(seconds)]
            await rig.wait(30 * (verb is Verb.PAUSE))
    await rig.wait(3 + named[-1] + 0.7)
    assert await rig.kinds() == []
    await rig.wait(0.1)
    assert await rig.kinds() == ["Timeout"]


async def test_a_short_blast_turn_is_counted_down_on_the_hand_of_whoever_must_act(rig):
    await rig.position("blast", *HANDS, options={"timer": 8})
    rig.registry.spawn(rig.keep_ticking())
    await rig.click(1, "UNO!")  # a hand is counted down through the token of a click
    await rig.click(0, "Red 7")
    await rig.wait(0.5)
    edits = rig.net.edits[rig.panel_id(0)]
    for left in range(8, 0, -1):
        assert (counted_down(rig.panel(1)), "<t:" in rig.panel(1)) == (left, False)
        assert (counted_down(rig.panel(0)), rig.net.edits[rig.panel_id(0)]) == (None, edits)
        await rig.wait(1)
    assert await rig.kinds() == ["Play"]
    await rig.wait(0.3)
    assert await rig.kinds() == ["Play", "Timeout"]


async def test_a_race_is_counted_down_on_the_hand_of_each_racer(rig):
    await rig.position("flash", "red-slap red-1 red-2", HANDS[1], "green-7 green-8")
    rig.registry.spawn(rig.keep_ticking())
    for seat in (1, 2):
        await rig.click(seat, "UNO!")
    await rig.click(0, "Red Slap")
    await rig.wait(0.5)
    for left in range(5, 0, -1):
        assert [counted_down(rig.panel(seat)) for seat in range(3)] == [None, left, left]
        assert "<t:" not in rig.panel(1) + rig.panel(2)
        await rig.wait(1)
    assert rig.match.racers == (1, 2)
    await rig.wait(0.3)
    assert rig.match.racers == ()


async def test_a_waiting_flash_hand_has_a_clock(rig):
    await rig.position("flash", *HANDS, options=FOUR, picks=[1])
    rig.registry.spawn(rig.keep_ticking())
    await rig.wait(2)
    await rig.click(0, "Red 7")
    assert "**p1**'s turn" in rig.panel(0)
    assert f"<t:{round(rig.now() + 4)}:R>" in rig.panel(0)


async def test_nobody_moves_or_catches_in_a_pause(rig):
    await rig.position("flash", "red-7 red-8", "blue-7 blue-8", picks=[1])
    await rig.click(0, "Red 7")
    await rig.wait(2)
    await rig.click(1, "Pause")
    assert await rig.request(1, Verb.UNO) == "The game is paused."
    assert await rig.request(1, Verb.DRAW, prompt=rig.match.prompt) == "The game is paused."


async def test_no_turn_starts_until_everyone_is_ready(rig):
    await rig.lobby("flash", 3)
    await rig.request(0, Verb.DEAL)
    await rig.wait()
    await rig.click(0, "Ready")
    await rig.click(1, "Ready")
    await rig.wait(60)
    assert "Waiting for **p2**" in rig.board
    assert not any("Draw" in rig.enabled(seat) for seat in range(3))
    await rig.click(2, "Ready")
    assert "YOUR TURN" in rig.panel(rig.match.turn)


async def test_a_computer_stands_in_for_someone_who_is_never_ready(rig):
    await rig.lobby("flash", 2)
    await rig.request(0, Verb.DEAL)
    await rig.wait(600)
    assert rig.table.game.unready == (0, 1), "with nobody ready, nobody is kept waiting"
    await rig.click(0, "Ready")
    await rig.wait(121)
    assert "You are away" in rig.panel(1)
    assert not rig.table.game.stopped


async def test_after_a_restart_blast_gives_a_full_clock(rig):
    await rig.position("blast", *HANDS)
    await rig.wait(55)
    await rig.restart()
    await rig.wait(60)
    assert await rig.kinds() == []
    await rig.wait(1)
    assert await rig.kinds() == ["Timeout"]


async def test_the_next_round_starts_by_itself_after_twenty_seconds(rig):
    await rig.position("blast", "red-7", "blue-7")
    await rig.click(0, "Red 7")
    await rig.wait(19.9)
    assert rig.match.round == 1
    await rig.wait(0.2)
    assert (rig.match.round, rig.counts()) == (2, [7, 7])
