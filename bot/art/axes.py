"""Where a chart's numbers go."""

from collections.abc import Iterator, Sequence
from itertools import count


def value_ticks(low: int, high: int) -> range:
    """Three to five round numbers that span the values."""
    step = next(step for step in _round_steps() if -(-high // step) - low // step <= 4)
    bottom, top = low // step, -(-high // step)
    if bottom == top != 0:
        bottom -= 1
    return range(bottom * step, max(top, bottom + 2) * step + 1, step)


def index_ticks(first: int, last: int, most: int) -> range:
    step = next(step for step in _round_steps() if (last - first) // step < most)
    return range(-(-first // step) * step, last + 1, step)


def spread(wanted: Sequence[float], gap: float, low: float, high: float) -> list[float]:
    """Moves ascending positions as little as it takes to keep them a gap apart and within bounds."""
    runs: list[list[float]] = []

    def start(run: list[float]) -> float:
        length = gap * (len(run) - 1)
        return max(low, min(sum(run) / len(run) - length / 2, high - length))

    for position in wanted:
        runs.append([position])
        while len(runs) > 1 and start(runs[-2]) + gap * len(runs[-2]) > start(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    return [start(run) + gap * number for run in runs for number in range(len(run))]


def _round_steps() -> Iterator[int]:
    yield from (1, 2, 5)
    for power in count():
        yield from (step * 10**power for step in (10, 20, 25, 50))
