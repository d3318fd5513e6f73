"""Hard's search. How much it wins is measured by `scripts/win_rates.py`."""

from collections import Counter
from itertools import chain, islice
from random import Random

import pytest
from msgspec.structs import replace

from bot.computer import outlook, playout, search
from bot.computer.deals import Dealer
from bot.computer.levels import Level, choose, ponder, ponders
from bot.engine.cards import Color
from bot.engine.rules import VARIANTS
from bot.engine.views import player_view
from tests.computer.positions import positions
from tests.engine.positions import IDLE, classic, flash

searched_games = pytest.mark.parametrize("mode", outlook.WEIGHTS)


def views(mode, players=4, rounds=6):
    return (player_view(match, match.actor) for match in positions(mode, players, rounds))


def searched(mode, count):
    return islice((view for view in views(mode, rounds=40) if ponders(view, Level.HARD)), count)


@pytest.fixture
def imagined(monkeypatch):
    """Every move that a search makes in its head."""
    moves, step = [], playout.step
    monkeypatch.setattr(playout, "step", lambda match, move: moves.append(move) or step(match, move))
    return moves


@searched_games
def test_a_sampled_deal_has_the_whole_deck_and_gives_the_view_that_it_came_from(mode):
    rng = Random(0)
    for view in views(mode, rounds=4):
        deal = Dealer(view).deal(rng)
        again = player_view(deal, view.player)
        assert replace(again, public=replace(again.public, commitment=view.public.commitment)) == view
        held = [*chain(*deal.hands), *deal.draw_pile, *deal.discards, *deal.aside]
        assert Counter(held) == Counter(VARIANTS[mode].deck)


def test_a_player_who_drew_on_a_colour_is_seldom_dealt_it():
    match = replace(classic("red-1 blue-2", IDLE, IDLE), drew_on=(None, Color.GREEN, None))
    dealer, rng = Dealer(player_view(match, 0)), Random(0)
    deals = [dealer.deal(rng) for _ in range(100)]
    lacking, other = (sum(card.color is Color.GREEN for deal in deals for card in deal.hands[seat]) for seat in (1, 2))
    assert 0 < lacking < other / 2


@searched_games
def test_the_outlook_favours_a_last_card_that_fits(mode):
    match = next(positions(mode, 4, rounds=1))
    chances = outlook.chances(replace(match, hands=(*match.hands[:3], (match.discards[-1],))))
    assert sum(chances.values()) == pytest.approx(1)
    assert chances[3] > max(chances[seat] for seat in range(3))


@searched_games
@pytest.mark.parametrize("players", [4, 6])
def test_under_any_house_rules_it_imagines_and_makes_legal_moves(monkeypatch, imagined, mode, players):
    monkeypatch.setattr(search, "STEPS", 1)
    monkeypatch.setattr(search, "_BATCH", 1)
    for view in islice(views(mode, players), 400):
        assert search.choose(view, Random(0), lambda: False) in view.moves
    assert len(imagined) > 500


@searched_games
def test_the_seed_decides_and_the_budget_holds(monkeypatch, imagined, mode):
    monkeypatch.setattr(search, "STEPS", 500)
    overruled = 0
    for view in searched(mode, 12):
        imagined.clear()
        move, steps = ponder(view, Level.HARD, Random(1)), [*imagined]
        assert len(steps) < 2_500  # it finishes the batch that it is in
        assert ponder(view, Level.HARD, Random(1)) == move and imagined == steps * 2
        overruled += move != choose(view, Level.HARD, Random(1))
    assert overruled


def test_it_gives_up_within_one_deal_for_the_quick_choice(imagined):
    view = player_view(classic("blue-3 green-3 wild yellow-1", IDLE, IDLE, IDLE), 0)
    answers = iter([False, False, True])
    assert ponder(view, Level.HARD, Random(0), answers.__next__) == choose(view, Level.HARD, Random(0))
    assert 0 < len(imagined) < 3 * 4 * search.DEPTH


def test_it_leaves_the_chance_of_the_other_players_as_the_quick_choice_does():
    view, first, second = player_view(classic("blue-3 green-3 yellow-1", IDLE, IDLE, IDLE), 0), Random(0), Random(0)
    ponder(view, Level.HARD, first)
    choose(view, Level.HARD, second)
    assert first.random() == second.random()


def test_it_searches_only_where_that_helps():
    def searches(match, level=Level.HARD):
        return ponders(player_view(match, 0), level)

    short, long = "blue-3 green-3 yellow-1", "blue-3 green-3 yellow-1 yellow-2 yellow-4"
    three = (long,) * 3
    assert searches(classic(short, *three)) and searches(classic(*three, "blue-1"))
    assert not searches(classic(short, *three), Level.NORMAL)
    assert not searches(classic(long, *three))
    assert not searches(classic(short, long, long))
    assert not searches(classic(short, *three, teams=True))
    assert not searches(classic(short, *three, finish="all"))
    assert not searches(flash(short, *three))
