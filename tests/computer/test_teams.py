"""Teams, and rounds that go on after somebody has gone out."""

from itertools import islice
from random import Random

import pytest

from bot.computer import habits
from bot.computer.levels import Level
from bot.computer.rounds import Player, actions_of, play_out
from bot.engine.actions import NameColor, Uno
from bot.engine.cards import Color
from bot.engine.rules import VARIANTS, start
from tests.computer.positions import choices, played
from tests.engine.positions import IDLE, after, classic, flash, flip, play

every_level = pytest.mark.parametrize("level", Level)
thinking_levels = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
LONG = "yellow-1 yellow-2 yellow-4 green-1 green-2 green-4 blue-8 blue-9"


@every_level
def test_a_bad_hand_goes_to_an_opponent_and_not_to_a_partner(level):
    match = classic(f"red-7 {LONG}", IDLE, "blue-9", LONG, seven_zero=True, must_play=True, teams=True)
    assert choices(match, level) == {play(0, "red-7", target=1)}


@every_level
def test_a_draw_that_may_fall_on_a_partner_is_held_back(level):
    def at_a_table(**options):
        return played(flash(f"red-draw-two red-1 {IDLE}", LONG, "blue-9", LONG, **options), level)

    assert at_a_table(teams=True) == {"red-1"} != at_a_table()


@thinking_levels
@pytest.mark.parametrize("color", [Color.GREEN, Color.YELLOW])
def test_it_names_the_colour_of_a_partner_who_is_nearly_out(level, color):
    hand = "wild blue-1 blue-2 green-1 yellow-1"
    match = classic(hand, LONG, f"{color}-9", LONG, must_play=True, teams=True)
    assert choices(match, level) == {play(0, "wild", color)}


@thinking_levels
def test_it_skips_to_a_partner_whose_last_card_fits(level):
    match = classic(f"red-skip blue-3 {IDLE}", LONG, "red-9", LONG, teams=True)
    assert choices(match, level) == {play(0, "red-skip")}


@every_level
def test_a_colour_is_named_with_an_empty_hand(level):
    match = after(flip("red-flip", IDLE, IDLE, top="red-3/wild", finish="all"), play(0, "red-flip"))
    assert {type(move) for move in choices(match, level)} == {NameColor}


@pytest.mark.parametrize("mode", [mode for mode, game in VARIANTS.items() if game.formats])
@pytest.mark.parametrize("chosen", [{"teams": True}, {"finish": "all"}])
def test_only_opponents_who_are_still_in_catch_or_jump_in(monkeypatch, mode, chosen):
    monkeypatch.setattr(habits, "forgets_uno", lambda level, rng: rng.random() < 0.5)
    game, players, catches = VARIANTS[mode], [Player.of(level) for level in (*Level, *Level)], 0
    options = game.choose(game.defaults, chosen | ({"jump_in": True} if "jump_in" in game.options else {}))
    for seed in range(3):
        match = start(mode, options, len(players), str(seed))
        for action in actions_of(match, players, Random(seed)):
            catches += isinstance(action, Uno)
            match = after(match, action)
        assert match.round_winner is not None
    assert catches


def test_the_actions_of_a_round_are_worked_out_one_at_a_time():
    asked = []

    def strategy(view, rng):
        asked.append(view.player)
        return view.moves[0]

    match, players = start("classic", VARIANTS["classic"].defaults, 2, "0"), [Player(strategy, Level.HARD)] * 2
    assert [action.player for action in islice(actions_of(match, players, Random(0)), 3)] == asked
    assert after(match, *actions_of(match, players, Random(0))) == play_out(match, players, Random(0))[0]
