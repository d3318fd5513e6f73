"""Keeps this process within its share of the bot token's 50 requests a second, most urgent first."""

import asyncio
import heapq
from collections import Counter, deque
from collections.abc import Callable
from contextvars import ContextVar
from itertools import count
from types import SimpleNamespace
from typing import Final

import aiohttp

from bot.tables.outlet import Urgency

# Discord counts a request at some moment between its start and its answer. So a request keeps its place until a second
# after the answer, and no second of Discord's can see more than this many, however uneven the delays.
REQUESTS: Final = 49
HUNG: Final = 5.0  # a request that is still unanswered by then gives its place up
RESERVE: Final = 0.1  # the part of the budget that cosmetic edits leave alone
STRAIN_MEMORY: Final = 10.0

urgency: ContextVar[Urgency] = ContextVar("urgency", default=Urgency.NORMAL)


class Budget:
    def __init__(self, share: float = 1.0) -> None:
        self.size = self._free = max(1, int(REQUESTS * share))
        self._rest = max(1.0, self.size / (REQUESTS * share))
        self.requests: Counter[str] = Counter()  # by kind of token
        self.rate_limited = self.postponed = 0
        self._postponed_at: deque[float] = deque(maxlen=5 * self.size)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    def trace(self) -> aiohttp.TraceConfig:
        """Hooks into the HTTP session, so that discord.py's own calls and retries are paid for too."""

        async def before(_: object, context: SimpleNamespace, request: aiohttp.TraceRequestStartParams) -> None:
            if "Authorization" in request.headers:
                context.answered = await self.spend(urgency.get())
                self.requests["bot"] += 1

        async def after(_: object, context: SimpleNamespace, outcome: object) -> None:
            self.rate_limited += isinstance(outcome, aiohttp.TraceRequestEndParams) and outcome.response.status == 429
            if answered := getattr(context, "answered", None):
                answered()

        config = aiohttp.TraceConfig()
        config.on_request_start.append(before)
        config.on_request_end.append(after)
        config.on_request_exception.append(after)
        return config

    async def count_token_request(self, response: aiohttp.ClientResponse) -> None:
        self.requests["interaction"] += 1
        self.rate_limited += response.status == 429

    async def spend(self, urgency: Urgency) -> Callable[[], None]:
        """Wait for a place. Call the result when the request has been answered."""
        loop = asyncio.get_running_loop()
        if self._free:
            self._free -= 1
        else:
            turn: asyncio.Future[None] = loop.create_future()
            heapq.heappush(self._waiting, (urgency, next(self._arrivals), turn))
            try:
                await turn
            except asyncio.CancelledError:
                if not turn.cancelled():
                    self._pass_on()
                raise
        place = [loop.call_later(HUNG, lambda: answered())]

        def answered() -> None:
            if place:
                place.pop().cancel()
                loop.call_later(self._rest, self._pass_on)

        return answered

    def spares_cosmetic(self) -> bool:
        """Whether there is room for an edit that nobody is waiting for. If not, it counts as postponed."""
        if self._free > int(self.size * RESERVE):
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

    def _pass_on(self) -> None:
        while self._waiting:
            turn = heapq.heappop(self._waiting)[2]
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1
