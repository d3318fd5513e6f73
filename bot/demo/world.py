"""The running demo: it does one thing at a time, as the simulator demands, and tells its watchers what changed."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Final, NoReturn

from bot.demo.simulation import Simulation, simulate
from bot.demo.view import view_of
from bot.demo.visitor import Visitor

TICK: Final = 0.05
LONGEST_STEP: Final = 1.0  # a process that was suspended does not cost the visitor their turns


class World:
    """Its clock stands still, unless it is advanced or set to follow the wall clock."""

    def __init__(self, simulation: Simulation, visitor: Visitor) -> None:
        self.simulation, self._visitor = simulation, visitor
        self.view = view_of(simulation.backend, visitor)
        self.revision = 0  # of the view
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()

    @property
    def now(self) -> int:
        """The bot's clock, rounded as its timestamps are."""
        return round(self.simulation.now().timestamp())

    @asynccontextmanager
    async def visit(self) -> AsyncIterator[Visitor]:
        async with self._lock:
            try:
                yield self._visitor
                await self._visitor.read_languages()
            finally:
                self.simulation.forget_the_past()
                self._publish()

    async def advance(self, seconds: float) -> None:
        async with self._lock:
            before = self.now
            await self.simulation.advance_time(seconds)
            await self.simulation.tick()
            if self.simulation.forget_the_past():
                self._publish()
            elif self.now != before:
                self._wake_watchers()

    async def follow_wall_clock(self) -> NoReturn:
        last = time.monotonic()
        while True:
            await asyncio.sleep(TICK)
            before, last = last, time.monotonic()
            await self.advance(min(last - before, LONGEST_STEP))

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set to begin with, and again whenever the view or the clock changes."""
        changed = asyncio.Event()
        changed.set()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)

    def _publish(self) -> None:
        self._visitor.follow()
        self.view = view_of(self.simulation.backend, self._visitor)
        self.revision += 1
        self._wake_watchers()

    def _wake_watchers(self) -> None:
        for changed in self._watchers:
            changed.set()


@asynccontextmanager
async def open_world(seed: str | None = None) -> AsyncIterator[World]:
    async with simulate(seed) as simulation:
        visitor = Visitor(simulation)
        await visitor.type("/uno play")
        await simulation.tick()
        yield World(simulation, visitor)
