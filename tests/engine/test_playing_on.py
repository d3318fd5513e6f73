"""`finish:all`."""

import json

import pytest

from bot.engine.actions import Challenge, Draw, Leave, NameColor, Slap, Slot, Uno
from bot.engine.cards import Color
from bot.engine.events import Kind
from bot.engine.replays.replay import replay
from bot.engine.rules import VARIANTS
from bot.engine.state import Scoring, Stage
from bot.rankings.result import places_by_the_rules
from tests.engine.positions import IDLE, after, counts, game, ids, legal_moves, play, refusal, told

in_every_game = pytest.mark.parametrize("mode", ["blast", "flash", "classic", "flip"])
in_turn = pytest.mark.parametrize("mode", ["blast", "classic", "flip"])


def for_places(mode, *hands, **fields):
    return game(mode, *hands, finish="all", **fields)


@in_every_game
def test_it_is_one_round(mode):
    variant = VARIANTS[mode]
    options = variant.choose(variant.defaults, {"finish": "all"})
    assert (options.plays_on, options.scoring) == (True, Scoring.SINGLE)
    for length in ({"scoring": "points"}, {"scoring": "tally"}, {"target": 100}, {"rounds": 2}):
        assert "needs `scoring:single`" in variant.choose(variant.defaults, {"finish": "all"} | length).reason
        assert not variant.choose(options, length).plays_on, "a later choice of a scored match replaces it"


@in_every_game
def test_whoever_goes_out_takes_the_next_place_and_the_rest_play_on_until_one_is_left(mode):
    match = for_places(mode, "red-8 red-9 blue-1", "red-1", "red-4 red-5", "red-2", picks=[1, 2, 3, 0, 1, 2])
    match = after(match, play(0, "red-8"), play(1, "red-1"))
    assert (match.gone_out, match.round_winner, match.winners, match.actor) == ((1,), None, (), 2)
    match = after(match, play(2, "red-4"), play(3, "red-2"), play(0, "red-9"))
    assert match.actor == 2
    match = after(match, play(2, "red-5"))
    assert (match.gone_out, match.round_winner, match.winners) == ((1, 3, 2), 1, (1,))
    assert places_by_the_rules(match) == ((1,), (3,), (2,), (0,))


@in_every_game
def test_whoever_is_out_catches_nobody(mode):
    match = after(for_places(mode, "red-1", "red-2 red-4", IDLE), play(0, "red-1"), play(1, "red-2"))
    assert "out of this round" in refusal(match, Uno(0))


@in_every_game
def test_whoever_is_out_keeps_their_place_though_they_leave(mode):
    match = after(for_places(mode, "red-1", "red-2", IDLE), play(0, "red-1"))
    left = after(match, Leave(0))
    assert (left.actor, left.prompt) == (1, match.prompt)
    assert places_by_the_rules(after(left, play(1, "red-2"))) == ((0,), (1,), (2,))
    assert after(left, Leave(1)).winners == (0,)


@in_turn
def test_a_last_skip_or_reverse_acts_as_any_other_does(mode):
    assert after(for_places(mode, "red-skip", IDLE, IDLE), play(0, "red-skip")).actor == 2
    match = after(for_places(mode, "red-reverse", IDLE, IDLE), play(0, "red-reverse"))
    assert (match.actor, match.direction, told(match, Kind.SKIPPED)) == (2, -1, [])


@in_turn
def test_between_the_last_two_a_reverse_skips(mode):
    match = after(for_places(mode, "red-1", f"red-reverse {IDLE}", IDLE), play(0, "red-1"), play(1, "red-reverse"))
    assert (match.actor, told(match, Kind.SKIPPED)) == (1, [2])


def test_a_last_wild_blast_is_served_and_play_goes_on():
    match = after(for_places("blast", "wild-blast", IDLE, IDLE), play(0, "wild-blast", "blue"), Slot(1, 1), Slot(1, 4))
    assert (counts(match), match.actor, match.in_play) == ([0, 5, 3], 2, True)


def test_the_card_that_ends_it_is_still_served():
    match = after(for_places("blast", "red-1", "wild-blast", IDLE), play(0, "red-1"), play(1, "wild-blast", "blue"))
    assert (after(match, Slot(2, 4)).winners, after(match, Leave(2)).winners) == ((0,), (0,))
    for mode in ("flash", "classic"):
        match = after(for_places(mode, "red-1", "red-draw-two", IDLE), play(0, "red-1"), play(1, "red-draw-two"))
        assert (counts(match), match.winners) == ([0, 0, 5], (0,))


@pytest.mark.parametrize(("mode", "rules"), [("flash", {}), ("classic", {"stacking": "same"})])
def test_a_last_draw_card_can_be_answered(mode, rules):
    match = for_places(mode, "red-draw-two", f"blue-draw-two {IDLE}", IDLE, **rules)
    assert counts(after(match, play(0, "red-draw-two"), play(1, "blue-draw-two"), Draw(2))) == [0, 3, 7]


def test_a_last_drawing_wild_cannot_be_challenged():
    last = play(0, "wild-draw-four", "blue")
    match = after(for_places("classic", "wild-draw-four", IDLE, IDLE), last)
    assert (counts(match), match.actor) == ([0, 7, 3], 2)
    match = after(for_places("classic", "wild-draw-four", IDLE, IDLE, stacking="any"), last)
    assert (legal_moves(match), refusal(match, Challenge(1))) == ([Draw(1)], "There is nothing to challenge.")


@pytest.mark.parametrize("last", ["red-7", "red-0"])
def test_a_last_7_or_0_moves_no_hand_and_a_later_one_passes_over_whoever_is_out(last):
    match = after(for_places("classic", last, "red-0 red-7 green-1", IDLE, seven_zero=True), play(0, last))
    assert [*map(ids, match.hands)] == ["", "red-0 red-7 green-1", IDLE]
    assert "in this round" in refusal(match, play(1, "red-7", target=0))
    assert [*map(ids, after(match, play(1, "red-0")).hands)] == ["", IDLE, "red-7 green-1"]


def test_a_last_slap_starts_no_race_and_whoever_is_out_is_in_no_later_one():
    match = after(for_places("flash", "red-slap", f"red-slap {IDLE}", IDLE, IDLE), play(0, "red-slap"))
    assert (match.stage, match.actor) == (Stage.TURN, 1)
    match = after(match, play(1, "red-slap"))
    assert (match.racers, "out of this round" in refusal(match, Slap(0))) == ((2, 3), True)


def test_flash_never_picks_someone_who_is_out():
    matches = [for_places("flash", "red-skip", IDLE, IDLE, picks=[], seed=seed) for seed in range(30)]
    ends = [after(match, play(0, "red-skip")) for match in matches]
    assert {end.actor for end in ends} == {told(end, Kind.SKIPPED)[0] for end in ends} == {1, 2}


def test_after_a_last_skip_everyone_the_next_player_moves():
    match = for_places("flip", "red-1/pink-skip-everyone", IDLE, IDLE, side="dark")
    assert after(match, play(0, "pink-skip-everyone")).actor == 1


def test_a_last_flip_that_shows_a_wild_has_its_colour_named_by_its_player():
    match = after(for_places("flip", "red-flip", IDLE, IDLE, top="red-3/wild"), play(0, "red-flip"))
    named, left = after(match, NameColor(0, Color.TEAL)), after(match, Leave(0))
    assert (match.actor, named.color, named.actor, left.actor) == (0, Color.TEAL, 1, 1)


def test_a_scenario_says_who_has_gone_out():
    scenario = {"mode": "blast", "options": {"finish": "all"}, "hands": [["red-1"], ["red-2"], ["red-4"]]}
    moves = [{"do": "play", "player": seat, "card": f"red-{seat + 1}"} for seat in range(2)]
    ends = [replay(json.dumps(scenario | {"top": "red-3", "actions": moves[:n]})).outcome() for n in (1, 2)]
    assert [(end["gone_out"], end["round_winner"], end["winners"]) for end in ends] == [
        ([0], None, []),
        ([0, 1], 0, [0]),
    ]
