"""Randomness from a secret seed and a counter. Cards seen say nothing of cards to come, and a seed replays exactly.

Published match records depend on these exact formulas.
"""

import struct
from collections.abc import Callable, Sequence
from hashlib import blake2s, sha256, shake_256
from typing import Final, TypeVar

T = TypeVar("T")

MAX_SEED: Final = 200  # characters in a file's seed, which is hashed again for every roll

_FIRST_64_BITS: Final[Callable[[bytes], tuple[int]]] = struct.Struct(">Q").unpack_from


def below(seed: str, roll: int, limit: int) -> int:
    """A number from 0 to `limit - 1`."""
    return _FIRST_64_BITS(blake2s(f"{roll}:{seed}".encode()).digest())[0] % limit


def shuffled(seed: str, roll: int, items: Sequence[T]) -> tuple[T, ...]:
    """`items` sorted by a random 64-bit key each."""
    stream = shake_256(f"{roll}:{seed}".encode()).digest(8 * len(items))
    keys = struct.unpack(f">{len(items)}Q", stream)
    return tuple([items[index] for index in sorted(range(len(items)), key=keys.__getitem__)])


def commitment(seed: str) -> str:
    """The hash that is shown at the deal and proves afterwards that the seed was not changed."""
    return sha256(seed.encode()).hexdigest()
