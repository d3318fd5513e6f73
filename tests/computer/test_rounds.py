from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.computer import habits, rounds
from bot.computer.levels import Level
from bot.computer.rounds import Outcome, Player, play_out, play_round
from bot.engine import house
from bot.engine.events import Kind
from bot.engine.rules import VARIANTS, apply, start

CLASSIC = VARIANTS["classic"]
CARELESS, ALERT = Player.of(Level.EASY, Level.EASY), Player.of(Level.EASY, Level.HARD)


@pytest.fixture
def happened(monkeypatch):
    """How often each kind of event befell each seat."""
    counts = Counter()

    def watched(match, action):
        result = apply(match, action)
        counts.update((event.kind, event.player) for event in result.events)
        return result

    monkeypatch.setattr(rounds, "apply", watched)
    return counts


@pytest.mark.parametrize("mode", VARIANTS)
def test_a_careless_player_is_caught_more(mode, happened):
    for seed in range(30):
        play_round(mode, [CARELESS, ALERT], str(seed))
    assert happened[Kind.CALLED, 0] > 0
    assert happened[Kind.CAUGHT, 0] > 3 * happened[Kind.CAUGHT, 1]


def test_a_missed_call_that_nobody_notices_costs_nothing(monkeypatch, happened):
    monkeypatch.setattr(habits, "forgets_uno", lambda level, rng: True)
    monkeypatch.setattr(habits, "catch_time", lambda level, rng: None)
    assert play_round("blast", [ALERT, ALERT], "0").winner is not None
    assert not {Kind.CALLED, Kind.CAUGHT} & {kind for kind, _ in happened}


def test_the_slowest_hand_loses_most_slap_races(happened):
    for seed in range(20):
        play_round("flash", [ALERT, CARELESS, ALERT], str(seed))
    assert happened[Kind.TOO_SLOW, 1] > happened[Kind.TOO_SLOW, 0] + happened[Kind.TOO_SLOW, 2] > 0


def test_a_round_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(rounds, "ACTION_LIMIT", 300)
    never_plays = Player(lambda view, rng: view.moves[-1], Level.EASY)
    assert play_round("flash", [never_plays] * 2, "0") == Outcome(None, 300)


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize("players", [2, 6])
def test_a_table_of_hard_computers_does_not_wait_forever(mode, players):
    for seed in range(5):
        assert play_round(mode, [Player.of(Level.HARD)] * players, str(seed)).winner is not None


@pytest.mark.parametrize("mode", ["classic", "flip"])
def test_a_round_ends_under_every_combination_of_house_rules(mode):
    variant, rng = VARIANTS[mode], Random(mode)
    rules = [option for option in variant.own_options if option is not house.HAND]
    for values in product(*(option.values for option in rules)):
        chosen = {option.name: value for option, value in zip(rules, values, strict=True)}
        options = variant.choose(variant.defaults, chosen | {"hand_size": rng.randint(3, 10)})
        players = [Player.of(level) for level in rng.choices([*Level], k=rng.randint(2, 10))]
        assert play_round(mode, players, str(values), options).winner is not None, options


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [{}, {"seven_zero": True, "draw_until": True, "challenge": "strict"}])
def test_a_round_ends_although_one_hand_holds_the_whole_draw_pile(level, rules):
    match = start("classic", CLASSIC.choose(CLASSIC.defaults, rules), 2, "hoard")
    match.hands, match.draw_pile = (match.hands[0] + match.draw_pile, match.hands[1]), ()
    assert play_out(match, [Player.of(level)] * 2, Random(0))[0].round_winner is not None


def test_the_quicker_player_jumps_in_more(happened):
    for seed in range(30):
        play_round(
            "classic", [CARELESS, ALERT, CARELESS], str(seed), CLASSIC.choose(CLASSIC.defaults, {"jump_in": True})
        )
    assert happened[Kind.JUMPED_IN, 1] > 2 * (happened[Kind.JUMPED_IN, 0] + happened[Kind.JUMPED_IN, 2]) > 0


@pytest.mark.parametrize(("where", "name", "answer"), [(habits, "jump_time", None), (rounds, "wants_to_jump", False)])
def test_nobody_jumps_in_who_does_not_notice_or_want_to(monkeypatch, happened, where, name, answer):
    monkeypatch.setattr(where, name, lambda *_: answer)
    for seed in range(5):
        play_round("classic", [ALERT] * 4, str(seed), CLASSIC.choose(CLASSIC.defaults, {"jump_in": True}))
    assert {kind for kind, _ in happened} & {Kind.JUMPED_IN, Kind.WON_ROUND} == {Kind.WON_ROUND}


def test_options_for_a_longer_match_still_give_one_round():
    scored = CLASSIC.choose(CLASSIC.defaults, {"rounds": 3})
    assert play_round("classic", [ALERT] * 2, "0", scored) == play_round("classic", [ALERT] * 2, "0")
