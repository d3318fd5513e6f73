"""Waiting for a condition without polling."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Changes:
    def __init__(self) -> None:
        self._event = asyncio.Event()
        self._waiters = 0

    def notify(self) -> None:
        if self._waiters:
            self._event.set()
            self._event.clear()

    async def wait_until(self, predicate: Callable[[], T | None], timeout: float = 10) -> T:  # noqa: ASYNC109
        """Return the predicate's first true value, or raise TimeoutError."""
        self._waiters += 1
        try:
            async with asyncio.timeout(timeout):
                while not (value := predicate()):
                    await self._event.wait()
        finally:
            self._waiters -= 1
        return value
