import pytest

from bot.computer.levels import Level
from bot.engine.actions import Draw, NameColor
from bot.engine.cards import Color
from tests.computer.positions import cards, choices, played
from tests.engine.positions import IDLE, after, no_mercy, play

every_level = pytest.mark.parametrize("level", Level)
thinking_levels = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])


def numbers(count):
    """So many cards, of which none fits on a red 3 or swaps hands."""
    return " ".join(([f"{color}-{n}" for n in "1245689" for color in ("yellow", "green", "blue")] * 2)[:count])


def facing(attack, hand, *others):
    match = no_mercy(hand, *others, f"{attack} {numbers(7)}", turn=len(others) + 1)
    return after(match, play(len(others) + 1, attack, "red" if attack.startswith("wild") else None))


@every_level
def test_the_last_answer_to_a_stack_is_kept(level):
    assert played(no_mercy(f"red-draw-four red-1 {numbers(14)}", numbers(9), numbers(9)), level) == {"red-1"}


@every_level
def test_a_stack_that_would_knock_it_out_is_passed_on(level):
    assert played(facing("wild-draw-ten", f"wild-draw-ten {numbers(14)}", numbers(7)), level) == {"wild-draw-ten"}


@thinking_levels
def test_a_stack_gets_the_lowest_answer(level):
    match = facing("red-draw-two", f"wild-draw-ten blue-draw-two {numbers(12)}", numbers(7))
    assert played(match, level) == {"blue-draw-two"}


@every_level
def test_a_player_near_the_limit_is_pushed_over(level):
    def against(count):
        return played(no_mercy(f"wild-draw-ten red-1 {numbers(8)}", numbers(count), numbers(9)), level)

    assert (against(15), against(14)) == ({"wild-draw-ten"}, {"red-1"})


def test_hard_does_not_spend_its_last_answer_on_a_long_hand_that_will_pass_it_on():
    assert played(no_mercy(f"red-draw-four red-1 {numbers(8)}", numbers(21), numbers(9)), Level.HARD) == {"red-1"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_a_reversing_draw_is_aimed_at_the_player_before(level):
    hand = f"wild-reverse-draw-four red-1 {numbers(8)}"
    assert played(no_mercy(hand, numbers(9), numbers(22)), level) == {"wild-reverse-draw-four"}
    assert played(no_mercy(hand, numbers(22), numbers(9)), level) == {"red-1"}


@thinking_levels
def test_between_two_a_stack_is_not_turned_on_oneself(level):
    assert choices(facing("red-draw-two", f"wild-reverse-draw-four {IDLE}"), level) == {Draw(0)}


@thinking_levels
def test_near_the_limit_it_sheds_what_it_can(level):
    hand = f"red-discard-all red-1 red-2 red-4 red-5 red-6 {numbers(17)}"
    assert played(no_mercy(hand, numbers(9), numbers(9)), level) == {"red-discard-all"}
    assert played(no_mercy(f"red-7 red-1 {numbers(21)}", numbers(4), numbers(9)), level) == {"red-7"}


@thinking_levels
def test_for_a_roulette_it_names_the_colour_that_will_come_soonest(level):
    match = no_mercy(f"red-1 {numbers(3)}", f"wild-color-roulette {IDLE}", turn=1, top="blue-3")
    match.discards = cards(numbers(42)) + match.discards
    assert choices(after(match, play(1, "wild-color-roulette")), level) == {NameColor(0, Color.RED)}


def test_hard_goes_out_through_a_discard_all():
    match = no_mercy("blue-skip-everyone red-skip-everyone blue-discard-all blue-1 blue-2", IDLE, IDLE)
    assert played(match, Level.HARD) == {"red-skip-everyone"}
    match = no_mercy("red-1 red-skip-everyone red-discard-all red-2", IDLE, IDLE)
    assert played(match, Level.HARD) == {"red-discard-all"}


@every_level
def test_a_player_who_is_knocked_out_is_not_taken_for_one_who_is_nearly_out(level):
    hand = f"red-draw-two red-1 {numbers(8)}"
    match = no_mercy(hand, IDLE, numbers(9), numbers(9))
    match.hands, match.knocked_out = (match.hands[0], (), *match.hands[2:]), (1,)
    assert choices(match, level) == choices(no_mercy(hand, numbers(9), numbers(9)), level)
