from random import Random

import pytest

from bot.computer import habits
from bot.computer.levels import Level, wants_to_jump
from bot.engine.actions import Challenge, Draw, Pass
from bot.engine.cards import card
from bot.engine.views import player_view
from tests.computer.positions import choices, played
from tests.engine.positions import IDLE, after, classic, play

every_level = pytest.mark.parametrize("level", Level)
thinking_levels = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
LONG = "yellow-1 yellow-2 yellow-4 green-1 green-2 green-4 blue-8 blue-9"


def attacked(kept, hand=IDLE, **options):
    """Seat 1 has played a Wild Draw Four on red, and seat 0 must answer."""
    return after(classic(hand, f"wild-draw-four {kept}", turn=1, **options), play(1, "wild-draw-four", "green"))


@every_level
def test_a_card_is_played_when_drawing_is_not_allowed(level):
    assert played(classic("wild blue-1 green-2 yellow-4", LONG, must_play=True), level) == {"wild"}


@every_level
def test_a_drawn_card_is_played_when_passing_is_not_allowed(level):
    assert played(after(classic(IDLE, LONG, pile="wild", must_play=True), Draw(0)), level) == {"wild"}


def test_hard_keeps_a_drawn_wild_card_for_the_end():
    match = after(classic("blue-1 green-2 yellow-4", LONG, pile="wild green-1"), Draw(0))
    assert choices(match, Level.HARD) == {Pass(0)}


def test_easy_challenges_on_a_whim():
    assert choices(attacked("blue-9"), Level.EASY) == {Challenge(0), Draw(0)}


@thinking_levels
def test_a_long_hand_is_challenged_and_a_short_one_believed(level):
    assert choices(attacked(LONG), level) == {Challenge(0)}
    assert choices(attacked("blue-8 blue-9"), level) == {Draw(0)}


@thinking_levels
def test_a_player_who_drew_on_the_colour_is_believed(level):
    match = attacked(LONG)
    match.drew_on = (None, match.charge.color)
    assert choices(match, level) == {Draw(0)}


@thinking_levels
def test_an_attack_on_somebody_who_is_nearly_out_is_more_suspect(level):
    assert choices(attacked(IDLE), level) == {Draw(0)}
    assert choices(attacked(IDLE, hand="blue-9"), level) == {Challenge(0)}


def test_hard_suspects_a_wild_card_that_passed_a_draw_on():
    match = classic(f"red-draw-two {IDLE}", "wild-draw-four blue-8 blue-9", stacking="any")
    match = after(match, play(0, "red-draw-two"), play(1, "wild-draw-four", "green"))
    assert choices(match, Level.HARD) == {Challenge(0)}


@thinking_levels
def test_a_bluff_is_kept_for_stopping_a_win(level):
    assert played(classic("wild-draw-four red-1 blue-2", "yellow-1"), level) == {"wild-draw-four"}
    assert played(classic("wild-draw-four red-1 blue-2", LONG), level) == {"red-1"}


def test_hard_does_not_count_on_a_run_that_a_challenge_would_break():
    assert played(classic("wild-draw-four red-1", LONG, challenge="off"), Level.HARD) == {"wild-draw-four"}
    assert played(classic("wild-draw-four red-1", LONG), Level.HARD) == {"red-1"}
    assert played(classic("wild-draw-four red-skip blue-1", LONG), Level.HARD) == {"red-skip"}


@every_level
def test_a_draw_is_passed_on(level):
    match = classic(f"green-draw-two {IDLE}", f"red-draw-two {IDLE}", turn=1, stacking="same")
    assert choices(after(match, play(1, "red-draw-two")), level) == {play(0, "green-draw-two")}


@every_level
def test_a_seven_takes_the_shortest_hand(level):
    match = classic(f"red-7 {LONG}", IDLE, "blue-9", LONG, seven_zero=True)
    assert choices(match, level) == {play(0, "red-7", target=2)}


@thinking_levels
@pytest.mark.parametrize("swap", ["red-7", "red-0"])
def test_a_swap_is_played_only_for_a_shorter_hand(level, swap):
    assert played(classic(f"{swap} red-9 {LONG}", LONG, "blue-8 blue-9", seven_zero=True), level) == {swap}
    assert played(classic(f"{swap} red-1 blue-1", LONG, LONG, seven_zero=True), level) == {"red-1"}
    assert choices(classic(f"{swap} blue-1", LONG, LONG, seven_zero=True), level) == {Draw(0)}


@thinking_levels
def test_a_zero_brings_the_hand_of_the_player_before(level):
    assert played(classic(f"red-0 red-9 {IDLE}", IDLE, f"{LONG} {LONG}", seven_zero=True), level) == {"red-9"}


@every_level
def test_the_twin_of_the_top_card_jumps_in(level):
    match = classic(f"red-3 red-4 {IDLE}", IDLE, IDLE, turn=1, jump_in=True)
    assert [wants_to_jump(player_view(match, seat), level) for seat in range(3)] == [True, False, False]
    assert choices(match, level) == {play(0, "red-3")}


@every_level
def test_only_easy_jumps_into_a_longer_hand(level):
    def seven(other):
        return classic(f"red-7 {IDLE}", LONG, other, top="red-7", turn=1, jump_in=True, seven_zero=True)

    assert wants_to_jump(player_view(seven(LONG), 0), level) == (level is Level.EASY)
    assert wants_to_jump(player_view(seven("blue-9"), 0), level)
    assert choices(seven("blue-9"), level) == {play(0, "red-7", target=2)}


@every_level
def test_only_hard_will_not_jump_to_give_the_turn_to_a_last_card(level):
    match = classic(f"red-3 {IDLE}", "blue-9", IDLE, turn=2, jump_in=True)
    assert wants_to_jump(player_view(match, 0), level) == (level is not Level.HARD)
    match.hands = ((card("red-3"),), *match.hands[1:])
    assert wants_to_jump(player_view(match, 0), level)


def test_a_better_level_notices_more_twins_and_none_jumps_before_a_person_could():
    rng = Random(0)
    times = [[time for _ in range(500) if (time := habits.jump_time(level, rng))] for level in Level]
    assert 0 < len(times[0]) < len(times[1]) < len(times[2]) < 500
    assert min(map(min, times)) >= 1.2
