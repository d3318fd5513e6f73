"""A game that the computers have never met, with colours, faces and effects of its own."""

from functools import cached_property
from typing import ClassVar

import pytest

from bot.computer.levels import Level
from bot.computer.rounds import Player, play_round
from bot.engine import cards, rules
from bot.engine.cards import Color
from bot.engine.classic import Classic
from bot.engine.traits import Effect, Side
from bot.text import Text
from tests.computer.positions import choices
from tests.engine.positions import game, play

COLORS = (Color.RED, Color.TEAL, Color.PINK)


@pytest.fixture(autouse=True)
def storm(monkeypatch):
    # Cards are global, so other tests must not meet these.
    before = dict(cards.CARDS)
    monkeypatch.setattr(cards, "_FACE_NAMES", dict(cards._FACE_NAMES))
    hail, gust, calm, flood = (cards.new_face(face, Text(face)) for face in ("hail", "gust", "calm", "flood"))

    class Storm(Classic):
        mode = "storm"
        deck = cards.deck(dict.fromkeys((*"1234567", hail, gust, calm), 2), {cards.WILD: 3, flood: 3}, COLORS)
        effects: ClassVar = {
            hail: Effect(draws=3),
            gust: Effect(skips=True, reverses=True),
            calm: Effect(again=True),
            flood: Effect(draws_on=True),
        }

        @cached_property
        def sides(self):
            return (Side(self.deck, COLORS),)

    monkeypatch.setitem(rules._VARIANTS, "storm", Storm())
    yield rules.VARIANTS["storm"]
    for card_id in cards.CARDS.keys() - before.keys():
        del cards.CARDS[card_id]
    cards.matching.cache_clear()


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("chosen", [{}, {"stacking": "any", "jump_in": True, "seven_zero": True, "must_play": True}])
def test_every_level_plays_it_to_the_end(storm, players, chosen):
    for level in Level:
        table = [Player.of(level)] * players
        assert play_round("storm", table, level, storm.choose(storm.defaults, chosen)).winner is not None


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_its_attack_is_known_for_one(level):
    match = game("storm", "red-hail red-1 teal-2 teal-4", "pink-1", "pink-1 pink-2 pink-4", pile="pink-5")
    assert choices(match, level) == {play(0, "red-hail")}


def test_hard_beats_normal_at_it():
    pair = [Player.of(Level.HARD), Player.of(Level.NORMAL, Level.HARD)]
    wins = sum(play_round("storm", pair[:: -1 if n % 2 else 1], f"order:{n}").winner == n % 2 for n in range(300))
    assert wins > 0.53 * 300
