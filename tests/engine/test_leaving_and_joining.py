import pytest

from bot.engine.actions import Draw, Join, Leave, NextRound, Slap, Slot, Timeout, Uno
from bot.engine.events import Kind
from bot.engine.rules import VARIANTS
from bot.engine.state import MAX_SEATS, Stage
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
    legal_moves,
    play,
    refusal,
    told,
)


@every_variant
def test_a_leavers_hand_goes_under_the_draw_pile_and_the_turn_is_undisturbed(mode):
    match = game(mode, IDLE, "red-1 red-2", IDLE, pile="green-1")
    later = after(match, Leave(1))
    assert (ids(later.draw_pile), counts(later)) == ("green-1 red-1 red-2", [3, 0, 3])
    assert (later.actor, later.prompt) == (0, match.prompt)
    assert after(later, Timeout()).actor == 2


@every_variant
def test_the_turn_of_a_leaver_moves_on_once(mode):
    match = game(mode, IDLE, IDLE, IDLE)
    later = after(match, Leave(0))
    assert (later.actor, later.prompt) == (1, match.prompt + 1)


@every_variant
def test_a_leaver_can_do_nothing_more(mode):
    match = after(game(mode, IDLE, IDLE, IDLE), Leave(0))
    assert all("not playing" in refusal(match, action) for action in (Leave(0), Uno(0), draw(mode, 0)))


@every_variant
@pytest.mark.parametrize("scoring", ["points", "tally", "single"])
def test_the_last_player_left_wins_and_nothing_is_scored(mode, scoring):
    match = after(game(mode, IDLE, IDLE, scoring=scoring, scores=[200, 100]), Leave(0))
    assert (match.round_winner, match.winners, match.scores) == (1, (1,), (200, 100))


@every_variant
def test_the_last_player_left_between_rounds_wins(mode):
    assert after(game(mode, "red-1", IDLE, scoring="points"), play(0, "red-1"), Leave(0)).winners == (1,)


@every_variant
def test_a_leaver_is_not_dealt_in_again(mode):
    match = after(game(mode, "red-1", IDLE, IDLE, scoring="points"), play(0, "red-1"), Leave(1), NextRound())
    assert (counts(match), match.actor in (0, 2)) == ([7, 0, 7], True)


@every_variant
def test_a_leaver_cannot_be_caught(mode):
    match = after(game(mode, "red-1 red-2", IDLE, IDLE), play(0, "red-1"), Leave(0))
    assert "Nothing" in refusal(match, Uno(2))


@pytest.mark.parametrize("attack", [play(0, "red-draw-one"), play(0, "wild-blast", "red")])
def test_in_blast_the_draws_that_a_leaver_owed_lapse(attack):
    match = after(blast("red-draw-one wild-blast red-1", IDLE, "red-5 blue-1"), attack, Leave(1))
    assert play(2, "red-5") in legal_moves(match)


def test_in_blast_the_cards_that_a_leaver_loaded_stay_in_the_blaster():
    match = after(blast(f"wild-blast {IDLE}", IDLE, IDLE), play(0, "wild-blast", "red"), Slot(1, 1), Leave(1))
    assert ids(match.blaster) == "green-1"


def test_in_blast_a_leavers_penalty_lapses_and_other_debts_stand():
    match = after(blast("red-draw-one red-1", IDLE, IDLE), play(0, "red-draw-one"), Uno(2), Leave(0))
    assert legal_moves(match) == [Slot(1, slot) for slot in (1, 2, 3, 4)]
    assert after(match, Slot(1, 1)).actor == 2


def test_in_blast_the_player_after_a_debt_may_leave_meanwhile():
    match = after(blast(f"red-draw-one {IDLE}", IDLE, IDLE, IDLE), play(0, "red-draw-one"), Leave(2))
    assert after(match, Slot(1, 1)).actor == 3


def test_in_blast_a_leavers_turn_passes_in_the_direction_of_play():
    assert after(blast(f"red-reverse {IDLE}", IDLE, IDLE, IDLE), play(0, "red-reverse"), Leave(3)).actor == 2


def test_in_blast_reverse_acts_as_skip_once_only_two_are_left():
    assert after(blast(f"red-reverse {IDLE}", IDLE, IDLE), Leave(1), play(0, "red-reverse")).actor == 0


def test_in_blast_the_round_ends_when_the_victim_of_a_last_card_leaves():
    match = after(blast("red-draw-one", "wild", IDLE), play(0, "red-draw-one"), Leave(1))
    assert (match.round_winner, match.scores) == (0, (7, 0, 0))


def test_in_blast_a_player_who_has_gone_out_wins_the_round_even_after_leaving():
    assert after(blast("red-draw-one", IDLE, IDLE), play(0, "red-draw-one"), Leave(0), Slot(1, 1)).round_winner == 0


def test_in_flash_a_pending_total_lapses_only_with_the_player_who_owed_it():
    match = after(flash(f"red-draw-two {IDLE}", IDLE, IDLE), play(0, "red-draw-two"))
    assert [after(match, Leave(leaver)).pending for leaver in range(3)] == [2, 0, 2]


def test_in_flash_a_leavers_drawn_card_does_not_bind_the_next_player():
    match = after(flash(IDLE, "red-1 blue-1", IDLE, pile="red-9"), Draw(0), Leave(0))
    assert legal_moves(match) == [play(1, "red-1"), Draw(1)]


def race(players):
    return after(flash(f"red-slap {IDLE}", *[IDLE] * (players - 1)), play(0, "red-slap"))


def test_in_flash_a_race_goes_on_without_the_player_of_the_slap():
    match = after(race(3), Leave(0), Slap(2))
    assert (counts(match), match.actor) == ([0, 5, 3], 1)


def test_in_flash_a_racer_left_last_by_a_leaver_loses_to_those_who_slapped():
    match = after(race(4), Slap(1), Leave(2))
    assert (counts(match), match.actor) == ([3, 3, 0, 5], 1)


def test_in_flash_a_racer_left_alone_before_any_slap_races_the_clock():
    match = after(race(3), Leave(2))
    assert (counts(after(match, Slap(1))), counts(after(match, Timeout()))) == ([3, 3, 0], [3, 5, 0])


def test_in_flash_a_race_ends_with_the_match():
    match = after(race(2), Leave(0))
    assert (match.winners, match.racers, counts(match)) == ((1,), (), [0, 3])


@every_variant
def test_a_late_joiner_sits_out_the_round(mode):
    match = after(game(mode, IDLE, IDLE), Join(2))
    told = "You have a seat, and are dealt in if there is another round."
    if match.options.scoring == "single":
        told = "No round follows this one, so you wait for a rematch."
    assert refusal(match, Uno(2)) == refusal(match, draw(mode, 2)) == told
    assert after(match, Timeout(), Timeout()).actor == 0


def test_in_flash_a_late_joiner_does_not_race():
    assert after(flash(f"red-slap {IDLE}", IDLE), Join(2), play(0, "red-slap")).racers == (1,)


@every_variant
@pytest.mark.parametrize(("scoring", "scores"), [("points", (47, 90, 0)), ("tally", (40, 97, 97))])
def test_a_late_joiner_is_dealt_in_with_nothing_or_the_highest_tally(mode, scoring, scores):
    match = after(game(mode, "red-1", IDLE, scoring=scoring, scores=[40, 90]), Join(2), play(0, "red-1"), NextRound())
    assert (counts(match), match.scores) == ([7, 7, 7], scores)


@every_variant
@pytest.mark.parametrize(("scoring", "own", "score"), [("points", 400, 0), ("tally", 400, 400), ("tally", 5, 97)])
def test_leaving_and_coming_back_never_improves_a_score(mode, scoring, own, score):
    match = game(mode, "red-1", IDLE, IDLE, scoring=scoring, scores=[40, 90, own])
    assert after(match, Leave(2), Join(2), play(0, "red-1"), NextRound()).scores[2] == score


@every_variant
def test_the_last_player_of_a_round_plays_on_against_a_late_joiner(mode):
    match = after(game(mode, IDLE, IDLE, scoring="tally"), Join(2), Leave(0))
    assert (match.stage, match.round_winner, match.scores) == (Stage.ROUND_OVER, 1, (0, 0, 0))
    assert counts(after(match, NextRound())) == [0, 7, 7]


@every_variant
def test_a_late_joiner_may_leave_again(mode):
    match = after(game(mode, IDLE, IDLE), Join(2), Leave(2))
    assert (told(match, Kind.LEFT), match.seated, match.actor) == ([2], [0, 1], 0)


@every_variant
def test_a_table_is_full_counting_those_who_wait(mode):
    seats = VARIANTS[mode].max_players
    match = after(game(mode, *[IDLE] * (seats - 1)), Join(seats - 1))
    assert f"full: {seats} players" in refusal(match, Join(seats))
    assert after(match, Leave(1), Join(seats)).seated == [0, *range(2, seats + 1)]


@every_variant
def test_a_joiner_takes_the_next_new_seat(mode):
    match = game(mode, IDLE, IDLE)
    assert "already" in refusal(match, Join(1))
    assert refusal(match, Join(3)) == refusal(match, Join(-1)) == "The next new seat is 2."


@every_variant
def test_a_match_runs_out_of_new_seats_but_not_of_old_ones(mode):
    match = game(mode, IDLE, IDLE)
    for seat in range(2, MAX_SEATS):
        match = after(match, Join(seat), Leave(seat))
    assert "Join the next one" in refusal(match, Join(MAX_SEATS))
    assert after(match, Join(5)).seated == [0, 1, 5]
