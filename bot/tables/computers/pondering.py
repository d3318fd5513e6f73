"""The hard computer's search, in a worker thread and only with time that no table needs."""

import asyncio
import time
from collections.abc import Callable
from math import inf
from random import Random
from typing import Final

from bot.computer.levels import Level, ponder
from bot.engine.actions import Move
from bot.engine.seen import PlayerView

SPACING: Final = 1.0  # seconds between the starts of two searches, so that they never overlap or fill the core
LONGEST: Final = 1.0  # seconds: less than any computer's thinking time


class Ponderer:
    """One for the process."""

    def __init__(self) -> None:
        self.busy: Callable[[], bool] = lambda: False
        self._began = -inf

    def begin(self, view: PlayerView, level: Level, rng: Random) -> asyncio.Future[Move] | None:
        """None if there is no time for it."""
        now, deadline = asyncio.get_running_loop().time(), time.perf_counter() + LONGEST
        if now < self._began + SPACING or self.busy():
            return None

        def give_up() -> bool:
            time.sleep(0)  # or the event loop would wait up to 5 ms for the interpreter, at each of its system calls
            return time.perf_counter() > deadline or self.busy()

        self._began = now
        return asyncio.ensure_future(asyncio.to_thread(ponder, view, level, rng, give_up))
