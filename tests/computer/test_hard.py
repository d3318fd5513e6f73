from itertools import chain, takewhile
from random import Random

import pytest

from bot.computer import hard
from bot.computer.counting import Unseen
from bot.computer.levels import Level, choose
from bot.computer.position import Position
from bot.engine.cards import Color, card
from bot.engine.rules import VARIANTS, apply
from bot.engine.views import player_view
from tests.computer.positions import cards, choices, play, positions, table


@pytest.mark.parametrize(
    "hand",
    [
        "red-1 red-skip",
        "red-skip red-reverse blue-reverse blue-draw-one green-draw-one green-4",
        "wild-blast green-skip green-4",
        "red-discard-color red-1 red-2 red-skip blue-skip blue-3",
        "red-skip wild-blast blue-discard-color blue-1 blue-2 blue-3",
        "red-discard-color red-1 red-1 red-2 red-2 red-3 red-3 red-4 red-4 red-5",
    ],
)
def test_in_a_duel_it_goes_out_in_one_run_when_it_can(hand):
    match, rng = table(hand, "red-7"), Random(0)
    while match.in_play:
        assert match.actor == 0 or match.debts
        match = apply(match, choose(player_view(match, match.actor), Level.HARD, rng))
    assert match.round_winner == 0


def test_it_stops_a_player_who_holds_one_card():
    moves = choices(table("wild-blast red-1 blue-2 blue-3 green-4", "red-7", others=(1, 7)), Level.HARD)
    assert {move.card for move in moves} == {card("wild-blast")}


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize("lacking", [Color.BLUE, Color.GREEN])
def test_it_picks_the_colour_that_the_opponent_drew_on(mode, lacking):
    match = table("blue-6 blue-1 green-6 green-1", "red-6", mode=mode, others=(1,), drew_on=(None, lacking))
    assert choices(match, Level.HARD) == {play(f"{lacking}-6")}


def test_it_does_not_draw_into_a_blaster_that_must_fire():
    moves = choices(table("red-1 blue-2 blue-3", "red-7", loaded=3), Level.HARD)
    assert moves == {play("red-1")}


def test_cards_in_the_hand_and_the_discards_are_counted_out():
    match = table("red-1 wild", "red-7", discards=cards("red-2 blue-7 green-3 red-7"))
    reds, other_sevens, wilds = 25 - 3, 6 - 1, 10 - 1
    assert Unseen(player_view(match, 0)).fitting(Color.RED, "7") == (reds + other_sevens + wilds) / (110 - 6)


@pytest.mark.parametrize("profile", hard.WEIGHTS)
def test_every_weight_belongs_to_a_feature(profile):
    named, unseen = profile.split()[0], {*hard.WEIGHTS[profile]}
    modes = {hard.GENERAL: ("classic", "flip"), hard.TEAMS: ("blast", "flash", "classic", "flip")}.get(named, [named])
    games = [positions(mode, 2 if "duel" in profile else 4, rounds=60, formats=named == hard.TEAMS) for mode in modes]
    for match in takewhile(lambda _: unseen, chain.from_iterable(zip(*games, strict=False))):
        unseen.difference_update(*hard.candidates(Position(player_view(match, match.actor)), Random(0))[1])
    assert not unseen
