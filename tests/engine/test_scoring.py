import pytest

from bot.engine.actions import End, Join, Leave, NextRound, Timeout, Uno
from bot.engine.state import Stage
from tests.engine.positions import IDLE, after, counts, every_variant, game, play, refusal

pytestmark = every_variant


def round_won(mode, scoring, **fields):
    """Player 0 has gone out, leaving the others with 79 and 7."""
    wild, fields = {"flip": "wild-draw-two", "no-mercy": "wild-draw-six"}.get(mode, "wild"), {"target": 500} | fields
    return after(game(mode, "red-1", f"blue-9 blue-skip {wild}", IDLE, scoring=scoring, **fields), play(0, "red-1"))


def test_the_first_empty_hand_wins_the_round_and_play_stops(mode):
    match = round_won(mode, "points")
    assert (match.round_winner, match.actor, match.winners) == (0, None, ())
    assert {refusal(match, action) for action in (play(1, "wild", "red"), Timeout(), Uno(1))} == {"The round is over."}


def test_in_points_the_winner_scores_the_other_hands(mode):
    assert round_won(mode, "points", scores=[10, 20, 30]).scores == (96, 20, 30)


@pytest.mark.parametrize(("score", "winners"), [(413, ()), (414, (0,))])
def test_in_points_the_first_to_reach_the_target_wins(mode, score, winners):
    assert round_won(mode, "points", scores=[score, 499, 0]).winners == winners


def test_the_target_is_an_option(mode):
    assert game(mode, IDLE, IDLE).options.target == (1000 if mode == "no-mercy" else 500)
    assert round_won(mode, "points", target=86).winners == (0,)


def test_in_tally_each_player_adds_their_own_hand(mode):
    assert round_won(mode, "tally", scores=[10, 20, 30]).scores == (10, 99, 37)


@pytest.mark.parametrize(("score", "winners"), [(420, ()), (421, (2,))])
def test_in_tally_the_lowest_total_wins_once_someone_reaches_the_target(mode, score, winners):
    assert round_won(mode, "tally", scores=[100, score, 0]).winners == winners


def test_in_tally_a_tie_for_lowest_is_a_shared_win(mode):
    assert round_won(mode, "tally", scores=[7, 499, 0]).winners == (0, 2)


def test_single_is_one_round_with_no_score(mode):
    match = round_won(mode, "single")
    assert (match.winners, match.scores) == ((0,), (0, 0, 0))


def test_nothing_follows_the_end_of_the_match(mode):
    match = round_won(mode, "single")
    assert {refusal(match, action) for action in (NextRound(), End(), Join(3), Leave(1))} == {"The match is over."}


def test_the_next_round_has_new_hands_and_the_old_scores(mode):
    match = after(round_won(mode, "points"), NextRound())
    assert (counts(match), match.scores, match.round_winner, match.stage) == ([7, 7, 7], (86, 0, 0), None, Stage.TURN)


@pytest.mark.parametrize(
    ("scoring", "scores", "winners"),
    [("points", [0, 100, 0], (1,)), ("points", [0, 86, 0], (0, 1)), ("tally", [100, 100, 0], (2,))],
)
def test_ending_the_match_between_rounds_gives_the_win_to_the_best_score(mode, scoring, scores, winners):
    assert after(round_won(mode, scoring, scores=scores), End()).winners == winners


def test_neither_a_leaver_nor_someone_yet_to_play_wins_on_score(mode):
    assert after(round_won(mode, "tally", scores=[1, 1, 1]), Leave(0), Join(3), End()).winners == (2,)
