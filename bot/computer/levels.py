"""How well a computer plays."""

from collections.abc import Callable
from enum import StrEnum, auto
from random import Random
from typing import Final

from bot.computer import easy, hard, normal, search
from bot.engine.actions import Move
from bot.engine.seen import PlayerView


class Level(StrEnum):
    EASY = auto()
    NORMAL = auto()
    HARD = auto()


_STRATEGIES: Final = {Level.EASY: easy.choose, Level.NORMAL: normal.choose, Level.HARD: hard.choose}
_JUMPS: Final = {Level.EASY: easy.wants_to_jump, Level.NORMAL: normal.wants_to_jump, Level.HARD: hard.wants_to_jump}


def choose(view: PlayerView, level: Level, rng: Random) -> Move:
    """One of `view.moves`, which must not be empty. Out of turn, that is the way to jump in."""
    return _STRATEGIES[level](view, rng)


def ponders(view: PlayerView, level: Level) -> bool:
    """Whether `ponder` would search here."""
    return level is Level.HARD and search.helps(view)


def ponder(view: PlayerView, level: Level, rng: Random, give_up: Callable[[], bool] = lambda: False) -> Move:
    """As `choose`, but with a search where that helps. The view and `rng` alone decide it, unless it gives up."""
    return search.choose(view, rng, give_up) if ponders(view, level) else choose(view, level, rng)


def wants_to_jump(view: PlayerView, level: Level) -> bool:
    """Whether it would play out of turn, if it noticed the chance. False for a player who has no such move."""
    return bool(view.moves) and view.public.actor != view.player and _JUMPS[level](view)
