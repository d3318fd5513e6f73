"""How well a computer plays."""

from enum import StrEnum, auto
from random import Random

from bot.engine.actions import Move, Play
from bot.engine.views import PlayerView


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


def choose(view: PlayerView, level: Level, rng: Random) -> Move:
    """One of `view.moves`."""
    return rng.choice([move for move in view.moves if isinstance(move, Play)] or view.moves)
