from bot.engine.actions import Draw, Pass, Slap, Slot, Timeout, Uno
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
    told,
    with_the_usual_turn,
)

NOTHING = "Nothing to call or catch."


def exposed(mode, **fields):
    """Player 0 is down to one card and has not called. Player 1 is to move."""
    return after(game(mode, "red-1 red-2", f"red-5 {IDLE}", IDLE, **fields), play(0, "red-1"))


@every_variant
def test_a_call_protects_from_a_later_catch(mode):
    match = after(exposed(mode), Uno(0))
    assert told(match, Kind.CALLED) == [0]
    assert refusal(match, Uno(2)) == NOTHING


@every_variant
def test_any_other_player_may_catch(mode):
    assert [told(after(exposed(mode), Uno(catcher)), Kind.CAUGHT) for catcher in (1, 2)] == [[0], [0]]


@every_variant
def test_a_catch_closes_the_window(mode):
    match = after(exposed(mode), Uno(2))
    assert refusal(match, Uno(2)) == refusal(match, Uno(0)) == NOTHING


@every_variant
def test_a_press_with_nothing_to_call_does_nothing(mode):
    match = game(mode, IDLE, "red-1 red-2")
    assert refusal(match, Uno(0)) == refusal(match, Uno(1)) == NOTHING


@every_variant
def test_a_spared_player_is_not_caught_and_stays_exposed(mode):
    match = exposed(mode)
    assert "Too soon" in refusal(match, Uno(2, spare=(0,)))
    assert told(after(match, Uno(0, spare=(0,))), Kind.CALLED) == [0]


@every_variant
def test_a_player_may_call_ahead_with_two_cards_on_their_own_turn(mode):
    match = after(game(mode, "red-1 red-2", IDLE), Uno(0))
    assert "already called" in refusal(match, Uno(0))
    assert refusal(after(match, play(0, "red-1")), Uno(1)) == NOTHING


@with_the_usual_turn
def test_a_call_ahead_lapses_if_the_turn_ends_with_more_than_one_card(mode):
    match = game(mode, "red-1 red-2", f"red-5 {IDLE}", pile="")
    for ending in (draw(mode, 0), Timeout()):
        later = after(match, Uno(0), ending, play(1, "red-5"), play(0, "red-1"))
        assert told(after(later, Uno(1)), Kind.CAUGHT) == [0]


@every_variant
def test_a_press_catches_before_it_calls_ahead(mode):
    match = after(game(mode, "red-1 red-2", "red-5 red-6"), play(0, "red-1"), Uno(1))
    assert (told(match, Kind.CAUGHT), match.called) == ([0], ())


@every_variant
def test_a_press_is_no_new_prompt_for_the_player_to_move(mode):
    match = exposed(mode)
    assert after(match, Uno(0)).prompt == match.prompt


def test_in_blast_a_discard_color_that_would_leave_one_card_allows_a_call_ahead():
    match = after(blast("red-discard-color red-1 red-2 blue-1", IDLE), Uno(0))
    assert refusal(after(match, play(0, "red-discard-color", top="red-1")), Uno(1)) == NOTHING
    assert after(match, play(0, "red-1")).called == ()


def test_in_blast_no_other_discard_color_allows_a_call_ahead():
    leaves_two, does_not_fit = "red-discard-color red-1 blue-1 blue-2", "green-discard-color green-1 blue-1"
    assert refusal(blast(leaves_two, IDLE), Uno(0)) == refusal(blast(does_not_fit, IDLE), Uno(0)) == NOTHING


def test_in_blast_discarding_down_to_one_card_needs_a_call():
    match = after(blast("red-discard-color red-1 blue-1", IDLE), play(0, "red-discard-color", top="red-1"), Uno(1))
    assert told(match, Kind.CAUGHT) == [0]


def test_in_blast_a_draw_that_is_owed_is_no_turn_to_call_ahead_on():
    match = after(blast(f"red-draw-one {IDLE}", "red-1 red-2"), play(0, "red-draw-one"))
    assert refusal(match, Uno(1)) == NOTHING


def test_in_blast_the_next_players_first_move_closes_the_window():
    for move in (play(1, "red-5"), Slot(1, 1), Timeout()):
        assert refusal(after(exposed("blast"), move), Uno(2)) == NOTHING


def test_in_blast_a_forced_slot_pick_closes_the_window():
    match = after(blast("wild-blast red-2", IDLE, IDLE), play(0, "wild-blast", "red"), Slot(1, 1))
    assert refusal(match, Uno(2)) == NOTHING


def test_in_blast_the_caught_player_loads_two_slots_and_play_goes_on_where_it_stood():
    match = after(exposed("blast"), Uno(2), Slot(0, 1))
    assert "not your turn" in refusal(match, play(1, "red-5"))
    match = after(match, Slot(0, 3))
    assert (counts(match), ids(match.blaster), match.actor) == ([1, 4, 3], "green-1 green-2", 1)
    assert refusal(match, Uno(2)) == NOTHING


def test_in_blast_a_first_penalty_card_that_fires_is_the_only_one():
    match = after(exposed("blast"), Uno(2), Slot(0, 4))
    assert (counts(match), match.actor) == ([2, 4, 3], 1)


def test_in_blast_a_penalty_comes_before_a_draw_that_is_owed():
    match = after(blast("red-draw-one red-2", IDLE, IDLE), play(0, "red-draw-one"), Uno(1), Slot(0, 1), Slot(0, 2))
    assert match.actor == 1
    assert after(match, Slot(1, 3)).actor == 2


def test_in_blast_a_penalty_does_not_cost_the_caught_player_their_turn():
    match = after(blast("red-skip red-2", IDLE), play(0, "red-skip"), Uno(1), Slot(0, 1), Slot(0, 2))
    assert after(match, play(0, "red-2")).round_winner == 0


def test_in_blast_a_timeout_serves_the_whole_penalty_and_nobody_elses_debt():
    for seed in range(10):
        match = after(blast("wild-blast red-2", IDLE, seed=seed), play(0, "wild-blast", "red"), Uno(1), Timeout())
        assert ([debt.player for debt in match.debts], len(match.hands[1])) == ([1], 3)


def test_in_flash_the_caught_player_draws_two_and_the_turn_is_undisturbed():
    match = exposed("flash")
    caught = after(match, Uno(2))
    assert (counts(caught), caught.actor, caught.prompt) == ([3, 4, 3], 1, match.prompt)


def test_in_flash_the_window_stays_open_through_other_turns():
    assert counts(after(exposed("flash"), play(1, "red-5"), Draw(2), Uno(1))) == [3, 3, 4]


def test_in_flash_the_window_closes_when_the_hand_grows():
    assert refusal(after(exposed("flash", picks=[0, 1]), Draw(0)), Uno(1)) == NOTHING


def test_in_flash_a_press_first_protects_its_player_and_otherwise_catches_everyone():
    match = after(flash("red-1 red-2", "red-5 red-6", IDLE), play(0, "red-1"), play(1, "red-5"))
    assert counts(after(match, Uno(2))) == [3, 3, 3]
    assert counts(after(match, Uno(2, spare=(1,)))) == [3, 1, 3]
    assert counts(after(match, Uno(0))) == [1, 1, 3]
    assert counts(after(match, Uno(0), Uno(0))) == [1, 3, 3]


def test_in_flash_a_catch_during_a_race_leaves_the_race_on():
    match = after(flash("red-slap red-2", IDLE, IDLE), play(0, "red-slap"), Uno(1), Slap(1))
    assert counts(match) == [3, 3, 5]


def test_in_flash_drawing_and_playing_back_to_one_card_needs_a_new_call():
    match = after(exposed("flash", picks=[0, 1], pile="red-9 green-1 green-2"), Uno(0), Draw(0))
    assert counts(after(match, play(0, "red-9"), Uno(1))) == [3, 4, 3]
    assert refusal(after(match, Uno(0), play(0, "red-9")), Uno(1)) == NOTHING
    assert after(match, Uno(0), Pass(0)).called == ()
