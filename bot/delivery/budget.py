"""Keeps this process within its share of the bot token's 50 requests a second, most urgent first."""

import asyncio
import heapq
from collections import Counter, deque
from contextvars import ContextVar
from itertools import count
from typing import Final

import aiohttp

from bot.tables.outlet import Urgency

# Discord counts requests as they arrive, so the window leaves room for uneven delays on the way.
REQUESTS: Final = 48
WINDOW: Final = 1.1
RESERVE: Final = 0.1  # the part of the budget that cosmetic edits leave alone
STRAIN_MEMORY: Final = 10.0

urgency: ContextVar[Urgency] = ContextVar("urgency", default=Urgency.NORMAL)


class Budget:
    def __init__(self, share: float = 1.0) -> None:
        self.size = max(1, int(REQUESTS * share))
        self._window = WINDOW * max(1.0, self.size / (REQUESTS * share))
        self.requests: Counter[str] = Counter()  # by kind of token
        self.rate_limited = self.postponed = 0
        self._spent: deque[float] = deque()
        self._postponed_at: deque[float] = deque(maxlen=5 * self.size)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    def trace(self) -> aiohttp.TraceConfig:
        """Hooks into the HTTP session, so that discord.py's own calls and retries are paid for too."""

        async def before(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
            if "Authorization" in request.headers:
                await self.spend(urgency.get())
                self.requests["bot"] += 1
            elif request.method != "GET":
                self.requests["interaction"] += 1

        async def after(_session: object, _context: object, request: aiohttp.TraceRequestEndParams) -> None:
            self.rate_limited += request.response.status == 429

        config = aiohttp.TraceConfig()
        config.on_request_start.append(before)
        config.on_request_end.append(after)
        return config

    async def spend(self, urgency: Urgency) -> None:
        loop = asyncio.get_running_loop()
        if not self._waiting and self._room() > 0:
            self._spent.append(loop.time())
            return
        turn: asyncio.Future[None] = loop.create_future()
        if not self._waiting:
            loop.call_at(self._spent[0] + self._window, self._release)
        heapq.heappush(self._waiting, (urgency, next(self._arrivals), turn))
        await turn

    def spares_cosmetic(self) -> bool:
        """Whether there is room for an edit that nobody is waiting for. If not, it counts as postponed."""
        if not self._waiting and self._room() > int(self.size * RESERVE):
            return True
        self.postponed += 1
        self._postponed_at.append(asyncio.get_running_loop().time())
        return False

    @property
    def strained(self) -> bool:
        """Whether the budget is short for more than a moment, so that another clock could not be kept fair."""
        times = self._postponed_at
        starved = len(times) == times.maxlen and asyncio.get_running_loop().time() - times[0] < STRAIN_MEMORY
        return starved or len(self._waiting) > 2 * self.size

    def _room(self) -> int:
        expired = asyncio.get_running_loop().time() - self._window + 1e-6
        while self._spent and self._spent[0] <= expired:
            self._spent.popleft()
        return self.size - len(self._spent)

    def _release(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting and self._room() > 0:
            turn = heapq.heappop(self._waiting)[2]
            if not turn.cancelled():
                self._spent.append(loop.time())
                turn.set_result(None)
        if self._waiting:
            loop.call_at(self._spent[0] + self._window, self._release)
