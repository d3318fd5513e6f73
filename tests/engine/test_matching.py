"""Playing and drawing, as both games do it."""

import pytest

from bot.engine.actions import Draw, End, NextRound, Pass, Slap, Slot, Timeout
from bot.engine.cards import Color, in_order
from bot.engine.events import Kind
from tests.engine.positions import (
    IDLE,
    after,
    blast,
    counts,
    draw,
    every_variant,
    flash,
    game,
    ids,
    play,
    refusal,
    with_the_usual_turn,
)


@every_variant
@pytest.mark.parametrize(("top", "fits"), [("red-3", "red-8"), ("red-3", "green-3"), ("red-skip", "green-skip")])
def test_a_card_fits_by_colour_number_or_symbol(mode, top, fits):
    match = after(game(mode, f"{fits} {IDLE}", IDLE, top=top), play(0, fits))
    assert ids(match.discards) == f"{top} {fits}"
    assert match.color == fits.split("-")[0]
    assert ids(match.hands[0]) == IDLE


@every_variant
def test_a_card_that_matches_nothing_is_refused(mode):
    assert "does not fit" in refusal(game(mode, IDLE, IDLE), play(0, "blue-1"))


@every_variant
def test_a_card_must_be_held(mode):
    assert "do not hold Red 7" in refusal(game(mode, IDLE, "red-7"), play(0, "red-7"))


@every_variant
def test_only_one_of_two_twins_is_played(mode):
    assert ids(after(game(mode, "red-8 blue-1 red-8", IDLE), play(0, "red-8")).hands[0]) == "blue-1 red-8"


@every_variant
def test_nobody_moves_out_of_turn(mode):
    match = game(mode, IDLE, "red-7 red-8")
    assert refusal(match, play(1, "red-7")) == refusal(match, draw(mode, 1)) == "It is not your turn."


@every_variant
@pytest.mark.parametrize("stranger", [-1, 2, 10**30])
def test_a_spectator_cannot_move(mode, stranger):
    assert "not playing" in refusal(game(mode, IDLE, IDLE), draw(mode, stranger))


@with_the_usual_turn
def test_a_wild_goes_on_anything_and_its_colour_binds_the_next_player(mode):
    match = after(game(mode, f"wild {IDLE}", "red-3 green-5 wild"), play(0, "wild", "green"))
    assert (match.color, match.actor) == (Color.GREEN, 1)
    assert "does not fit" in refusal(match, play(1, "red-3"))
    assert after(match, play(1, "green-5")).color is Color.GREEN
    assert after(match, play(1, "wild", "blue")).color is Color.BLUE


@with_the_usual_turn
def test_a_wild_needs_a_colour(mode):
    assert "Name a colour" in refusal(game(mode, "wild red-1", IDLE), play(0, "wild"))


@every_variant
def test_only_a_wild_changes_the_colour_by_naming_one(mode):
    match = game(mode, "red-8 red-1", IDLE)
    assert "Only a wild" in refusal(match, play(0, "red-8", "blue"))
    assert after(match, play(0, "red-8", "red")) == after(match, play(0, "red-8"))


@every_variant
def test_an_ordinary_card_takes_no_others_with_it(mode):
    assert "no other cards" in refusal(game(mode, "red-7 red-1", IDLE), play(0, "red-7", top="red-1"))


@with_the_usual_turn
def test_a_player_may_draw_though_a_card_fits(mode):
    match = after(game(mode, "red-7 red-8", IDLE, pile="green-1 green-2"), draw(mode, 0))
    assert (ids(match.draw_pile), match.actor) == ("green-2", 1)


@with_the_usual_turn
def test_an_empty_draw_pile_is_made_anew_from_all_discards_but_the_top(mode):
    match = game(mode, f"red-5 red-7 {IDLE}", f"red-6 {IDLE}", pile="")
    match = after(match, play(0, "red-5"), play(1, "red-6"), play(0, "red-7"), draw(mode, 1))
    assert ids(match.discards) == "red-7"
    assert len(match.draw_pile) == 2
    assert ids(in_order(filter(None, match.draw_pile + match.blaster + match.hands[1][3:]))) == "red-3 red-5 red-6"
    assert Kind.RESHUFFLED in [event.kind for event in match.events]


@with_the_usual_turn
def test_a_reshuffle_shuffles(mode):
    def new_pile(seed):
        match = game(mode, f"red-5 red-7 {IDLE}", f"red-6 {IDLE}", pile="", seed=seed)
        return after(match, play(0, "red-5"), play(1, "red-6"), play(0, "red-7"), draw(mode, 1)).draw_pile

    assert len({new_pile(seed) for seed in range(60)}) == 6


@with_the_usual_turn
def test_a_reshuffle_keeps_the_colour_named_with_the_top_wild(mode):
    match = after(game(mode, f"wild {IDLE}", IDLE, pile=""), play(0, "wild", "green"), draw(mode, 1))
    assert (ids(match.discards), match.color) == ("wild", Color.GREEN)


@every_variant
def test_with_nothing_to_draw_play_goes_on(mode):
    match = game(mode, IDLE, IDLE, pile="")
    for action in (draw(mode, 0), Timeout()):
        later = after(match, action)
        assert (counts(later), ids(later.blaster), later.actor) == ([3, 3], "", 1)


def test_a_move_of_the_other_game_is_refused():
    assert "picking a slot" in refusal(blast(IDLE, IDLE), Draw(0))
    assert "picking a slot" in refusal(blast(IDLE, IDLE), Pass(0))
    assert "not a move" in refusal(blast(IDLE, IDLE), Slap(1))
    assert "not a move" in refusal(flash(IDLE, IDLE), Slot(0, 1))


@every_variant
def test_a_round_is_played_out_before_the_next_or_the_end(mode):
    match = game(mode, IDLE, IDLE)
    assert refusal(match, NextRound()) == refusal(match, End()) == "The round is still being played."
