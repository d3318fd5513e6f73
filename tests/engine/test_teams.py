import pytest

from bot.engine.actions import Draw, End, Join, Leave, NextRound, Slap, Uno
from bot.engine.events import Kind
from bot.engine.rules import VARIANTS
from bot.engine.views import player_view
from bot.rankings.result import places_by_the_rules
from tests.engine.positions import IDLE, after, classic, counts, flash, flip, game, ids, play, refusal, told

in_every_game = pytest.mark.parametrize("mode", ["blast", "flash", "classic", "flip"])


def round_won(mode, scoring, **fields):
    """Player 2 has gone out. Their partner holds 9, and the others 7 and 28."""
    hands = ("blue-9", IDLE, "red-1", "blue-8 blue-skip")
    return after(game(mode, *hands, teams=True, scoring=scoring, turn=2, **fields), play(2, "red-1"))


@in_every_game
@pytest.mark.parametrize("players", [2, 3, 5])
def test_teams_take_an_even_number_of_players_4_or_more(mode, players):
    with pytest.raises(ValueError, match=f"even number of players, 4 or more, not {players}"):
        game(mode, *[IDLE] * players, teams=True)


@in_every_game
def test_teams_do_not_play_on_for_places(mode):
    variant = VARIANTS[mode]
    assert "do not go together" in variant.choose(variant.defaults, {"teams": True, "finish": "all"}).reason


@in_every_game
def test_the_round_ends_when_anyone_goes_out_and_alternate_seats_share_their_place(mode):
    match = round_won(mode, "single")
    assert (match.round_winner, match.winners, places_by_the_rules(match)) == (2, (0, 2), ((0, 2), (1, 3)))
    six = game(mode, IDLE, "red-1", *[IDLE] * 4, teams=True, scoring="single", turn=1)
    assert after(six, play(1, "red-1")).winners == (1, 3, 5)


@in_every_game
def test_under_points_the_team_scores_the_opposing_hands_alone(mode):
    assert round_won(mode, "points", scores=[10, 20, 10, 20]).scores == (45, 20, 45, 20)
    assert round_won(mode, "points", target=35).winners == (0, 2)
    assert round_won(mode, "points", target=36).winners == ()


@in_every_game
def test_under_tally_each_team_adds_up_its_own(mode):
    assert round_won(mode, "tally").scores == (9, 35, 9, 35)
    assert round_won(mode, "tally", scores=[491, 0, 491, 0]).winners == (1, 3)
    assert after(round_won(mode, "tally"), End()).winners == (0, 2)


def test_a_scenario_gives_partners_one_score():
    with pytest.raises(ValueError, match="partners must have the same total"):
        round_won("blast", "points", scores=[1, 2, 3, 2])


@in_every_game
def test_partners_see_each_others_hands_and_nobody_elses(mode):
    hands = ("red-1", "red-2", "red-5 red-4", "red-6", "red-8", "red-9")
    match = game(mode, *hands, teams=True)
    assert [*map(ids, player_view(match, 0).partners)] == ["", "", "red-4 red-5", "", "red-8", ""]
    assert [*map(ids, player_view(match, 3).partners)] == ["", "red-2", "", "", "", "red-9"]
    assert player_view(game(mode, *hands), 0).partners == ()


def test_in_flip_only_opponents_show_their_backs():
    match = flip("red-1/teal-1", "red-2/teal-2", "red-4/teal-4", "red-5/teal-5", teams=True)
    assert [*map(ids, player_view(match, 0).backs)] == ["", "teal-2", "", "teal-5"]


@in_every_game
def test_nobody_catches_a_partner(mode):
    match = after(game(mode, "red-1 red-2", IDLE, IDLE, IDLE, teams=True), play(0, "red-1"))
    assert "cannot catch them" in refusal(match, Uno(2))
    assert told(after(match, Uno(3)), Kind.CAUGHT) == [0]


def test_a_press_with_only_a_partner_to_catch_calls_ahead():
    match = after(classic("red-skip red-2", IDLE, "red-4 red-5", IDLE, teams=True), play(0, "red-skip"), Uno(2))
    assert (match.called, match.exposed) == ((2,), (0,))


def test_a_card_hits_whoever_it_falls_on_a_partner_too():
    match = flash(f"red-draw-two red-slap {IDLE}", IDLE, IDLE, IDLE, teams=True, picks=[2, 0])
    assert counts(after(match, play(0, "red-draw-two"), Draw(2))) == [4, 3, 5, 3]
    assert counts(after(match, play(0, "red-slap"), Slap(1), Slap(3))) == [4, 3, 5, 3]


def test_a_last_draw_card_in_flash_goes_to_an_opponent():
    match = flash("red-draw-two", IDLE, IDLE, IDLE, teams=True, picks=[2, 3])
    assert counts(after(match, play(0, "red-draw-two"))) == [0, 3, 3, 5]


@in_every_game
def test_a_leavers_seat_plays_on_with_its_cards_and_no_seat_is_added(mode):
    match = after(game(mode, f"red-1 {IDLE}", IDLE, IDLE, IDLE, teams=True), Leave(0))
    assert (told(match, Kind.GAVE_UP_SEAT), counts(match), match.actor) == ([0], [4, 3, 3, 3], 0)
    assert "teams of this match are set" in refusal(match, Join(4))
    assert counts(after(round_won(mode, "points"), Leave(1), NextRound())) == [7] * 4
