from itertools import chain, combinations

import pytest

from bot.engine.rules import VARIANTS
from bot.tables.game import Seat
from bot.tournaments import pairing
from bot.tournaments.standings import champion, scores, standings
from bot.tournaments.state import Entrant, Seating, Tournament


def tournament(*seatings):
    entrants = tuple(Entrant(Seat(user, f"p{user}")) for user in range(1, 7))
    played = tuple(
        Seating("", stage, tuple(chain(*places)), 0, scores([*chain(*places)], places)) for stage, places in seatings
    )
    return Tournament(
        1, "", 1, 2, 3, "classic", VARIANTS["classic"].defaults, 2, 2, 0, entrants=entrants, seatings=played
    )


@pytest.mark.parametrize("size", range(2, 11))
def test_a_table_of_any_size_is_worth_the_same_on_average(size):
    points = [score.points for score in scores(range(size), [[each] for each in range(size)])]
    assert (points[0], points[-1], round(sum(points) / size)) == (100, 0, 50)


def test_a_tie_shares_its_points_and_a_no_show_gets_none():
    assert [score.points for score in scores(range(4), [[2], [0, 1]])] == [100, 50, 50, 0]


def test_ties_are_broken_by_wins_then_opponents_then_the_order_of_signing_up():
    played = tournament(
        (1, [[5], [0]]), (1, [[4], [1]]), (1, [[2, 3]]), (2, [[0], [4]]), (2, [[5], [1]]), (2, [[2, 3]])
    )
    assert [line.entrant for line in standings(played)] == [5, 0, 4, 2, 3, 1]


def test_the_final_decides_and_if_it_is_level_the_qualifying_games_do():
    assert champion(tournament((1, [[0], [1]]), (3, [[1], [0]]))) == 1
    assert champion(tournament((1, [[1], [0]]), (3, [[0, 1]]))) == 1
    assert champion(tournament()) is None


@pytest.mark.parametrize("seats", [2, 4, 6, 10])
def test_tables_are_evenly_filled(seats):
    for entrants in range(4, 65):
        tables = pairing.seat(range(entrants), seats, [], "seed")
        sizes = [len(table) for table in tables]
        assert (sorted(sum(tables, ())), max(sizes) <= seats, max(sizes) - min(sizes) <= 1) == (
            [*range(entrants)],
            True,
            True,
        )


@pytest.mark.parametrize("entrants", [16, 30, 64])
def test_nobody_meets_the_same_opponent_in_the_second_game(entrants):
    first = pairing.seat(range(entrants), 4, [], "one")
    second = pairing.seat(range(entrants), 4, first, "two")
    pairs = [frozenset(pair) for table in first + second for pair in combinations(table, 2)]
    assert len(set(pairs)) == len(pairs)
