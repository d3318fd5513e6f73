from statistics import fmean

import pytest

from bot.engine.rules import VARIANTS
from tests.computer.tempo import play_match

BETWEEN_ROUNDS = 15  # seconds


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize(("scoring", "full"), [("points", False), ("points", True), ("tally", True)])
def test_the_guess_at_the_length_of_a_match_is_near_what_computers_play(mode, scoring, full):
    variant = VARIANTS[mode]
    options, players = variant.choose(variant.defaults, {"scoring": scoring}), variant.max_players if full else 2
    matches = [play_match(variant, options, players, f"check:{number}") for number in range(6)]
    seconds = [sum(each.moves * variant.tempo.seconds_a_move + BETWEEN_ROUNDS for each in match) for match in matches]
    assert variant.minutes(options, players) == pytest.approx(fmean(seconds) / 60, rel=0.35)


@pytest.mark.parametrize("mode", [mode for mode, game in VARIANTS.items() if "finish" in game.options])
def test_the_guess_allows_for_playing_on(mode):
    variant = VARIANTS[mode]
    options = variant.choose(variant.defaults, {"scoring": "single", "finish": "all"})
    moves = fmean(play_match(variant, options, 5, f"check:{number}")[0].moves for number in range(20))
    assert variant.minutes(options, 5) == pytest.approx(moves * variant.tempo.seconds_a_move / 60, rel=0.25)


def test_a_default_blast_for_four_takes_about_an_hour():
    blast = VARIANTS["blast"]
    assert 50 < blast.minutes(blast.defaults, 4) < 70


def test_a_limit_on_rounds_caps_the_guess():
    game = VARIANTS["classic"]
    one, three = game.minutes(game.defaults, 4), game.minutes(game.choose(game.defaults, {"rounds": 3}), 4)
    assert three == pytest.approx(3 * one)
