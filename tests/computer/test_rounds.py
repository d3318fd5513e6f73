from collections import Counter

import pytest

from bot.computer import habits, rounds
from bot.computer.levels import Level
from bot.computer.rounds import Outcome, Player, play_round
from bot.engine.events import Kind
from bot.engine.rules import VARIANTS, apply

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
def test_a_careless_player_calls_uno_less_and_is_caught_more(mode, happened):
    for seed in range(60):
        play_round(mode, [CARELESS, ALERT], str(seed))
    assert 0 < happened[Kind.CALLED, 0] < happened[Kind.CALLED, 1]
    assert happened[Kind.CAUGHT, 0] > 10 > happened[Kind.CAUGHT, 1]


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
