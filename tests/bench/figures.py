"""Arithmetic on samples. None stands for a figure that could not be had."""

import math
from collections.abc import Iterable


def ratio(top: float | None, bottom: float | None, scale: float = 1) -> float | None:
    return None if top is None or not bottom else round(top / bottom * scale, 4)


def difference(after: float | None, before: float | None) -> float | None:
    return None if after is None or before is None else after - before


def percentiles(seconds: Iterable[float]) -> dict:
    """In milliseconds, by nearest rank: under 100 samples, p99 is the slowest."""
    ordered = sorted(seconds)

    def at(share: float) -> float | None:
        return round(ordered[math.ceil(share * len(ordered)) - 1] * 1000, 2) if ordered else None

    return {"p50": at(0.5), "p99": at(0.99), "max": at(1), "samples": len(ordered)}
