"""Who sits with whom."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import ceil
from random import Random
from typing import Final

TRIES: Final = 25  # swaps for each entrant


def tables_for(entrants: int, seats: int) -> int:
    return ceil(entrants / seats)


def seat(entrants: Sequence[int], seats: int, earlier: Iterable[Sequence[int]], seed: str) -> list[tuple[int, ...]]:
    """Tables whose sizes differ by one at most, with as few players as can be found who have met before."""
    rng, count = Random(seed), tables_for(len(entrants), seats)
    order = rng.sample(entrants, len(entrants))
    tables = [order[first::count] for first in range(count)]
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))

    def repeats(player: int, table: list[int], without: int) -> int:
        return sum(met[frozenset((player, other))] for other in table if other != without)

    for _ in range(TRIES * len(entrants) if met and count > 1 else 0):
        one, other = rng.sample(tables, 2)
        a, b = rng.choice(one), rng.choice(other)
        if repeats(a, other, b) + repeats(b, one, a) <= repeats(a, one, a) + repeats(b, other, b):
            one[one.index(a)], other[other.index(b)] = b, a
    return [tuple(table) for table in tables]
