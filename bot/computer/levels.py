"""How well a computer plays."""

from enum import StrEnum, auto
from random import Random
from typing import Final

from bot.computer import easy, hard, normal
from bot.engine.actions import Move
from bot.engine.views import PlayerView


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


_STRATEGIES: Final = {Level.EASY: easy.choose, Level.NORMAL: normal.choose, Level.HARD: hard.choose}


def choose(view: PlayerView, level: Level, rng: Random) -> Move:
    """One of `view.moves`, which must not be empty."""
    return _STRATEGIES[level](view, rng)
