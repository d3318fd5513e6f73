"""How quick and how attentive a computer is, so that it feels like a person. Times are in seconds."""

from random import Random
from typing import Final

from bot.computer.levels import Level

WINDOW_WAIT: Final = 2.0  # a person gets this long to call UNO before a computer moves or catches

_SLAP: Final = {Level.EASY: (1.6, 3.4), Level.NORMAL: (1.2, 2.6), Level.HARD: (0.9, 1.9)}
_FORGETS: Final = {Level.EASY: 0.4, Level.NORMAL: 0.2, Level.HARD: 0.05}
_NOTICES: Final = {Level.EASY: 0.3, Level.NORMAL: 0.65, Level.HARD: 0.95}
_JUMP: Final = {Level.EASY: (1.6, 2.8), Level.NORMAL: (1.4, 2.3), Level.HARD: (1.2, 1.8)}
_SEES_A_TWIN: Final = {Level.EASY: 0.4, Level.NORMAL: 0.7, Level.HARD: 0.95}


def thinking_time(rng: Random) -> float:
    return rng.uniform(1.1, 2.2)


def slap_time(level: Level, rng: Random) -> float:
    return rng.uniform(*_SLAP[level])


def jump_time(level: Level, rng: Random) -> float | None:
    """How long after the prompt is shown it jumps in; None if the chance goes unnoticed."""
    return rng.uniform(*_JUMP[level]) if rng.random() < _SEES_A_TWIN[level] else None


def forgets_uno(level: Level, rng: Random) -> bool:
    return rng.random() < _FORGETS[level]


def catch_time(level: Level, rng: Random) -> float | None:
    """How long it takes to catch a missed UNO call; None if it goes unnoticed."""
    return WINDOW_WAIT + rng.uniform(0, 0.4) if rng.random() < _NOTICES[level] else None
