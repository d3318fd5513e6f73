"""Randomness from a secret seed and a counter. Cards seen say nothing of cards to come, and a seed replays exactly.

Published match records depend on these exact formulas.
"""

import hashlib
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def _stream(seed: str, roll: int, size: int) -> bytes:
    return hashlib.shake_256(f"{roll}:{seed}".encode()).digest(size)


def below(seed: str, roll: int, limit: int) -> int:
    """A number from 0 to `limit - 1`."""
    return int.from_bytes(_stream(seed, roll, 16)) % limit


def shuffled(seed: str, roll: int, items: Sequence[T]) -> tuple[T, ...]:
    keys = struct.unpack(f">{len(items)}Q", _stream(seed, roll, 8 * len(items)))
    return tuple([items[i] for i in sorted(range(len(items)), key=keys.__getitem__)])


def commitment(seed: str) -> str:
    """The hash that is shown at the deal and proves afterwards that the seed was not changed."""
    return hashlib.sha256(seed.encode()).hexdigest()
