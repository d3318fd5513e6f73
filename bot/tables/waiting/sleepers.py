"""The open tables that are not in memory. Each comes back when something is due, or when somebody needs it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from typing import Final

from msgspec import Struct

from db.connection import StoreError

log = logging.getLogger(__name__)

RETRY: Final = 6.0


class _Sleeper(Struct):
    guild: int
    channel: int  # that it holds, or 0
    alarm: asyncio.TimerHandle
    waking: asyncio.Lock | None = None


class Sleepers:
    def __init__(
        self, load: Callable[[str], Awaitable[None]], spawn: Callable[[Coroutine[None, None, None]], object]
    ) -> None:
        self._load, self._spawn = load, spawn
        self._tables: dict[str, _Sleeper] = {}
        self.by_channel: dict[int, str] = {}
        self._in_turn = asyncio.Lock()  # after a long outage, thousands may be due at once

    def __len__(self) -> int:
        return len(self._tables)

    def __contains__(self, table: str) -> bool:
        return table in self._tables

    def add(self, table: str, guild: int, channel: int, seconds: float) -> None:
        self._tables[table] = _Sleeper(guild, channel, self._alarm(table, seconds))
        if channel:
            self.by_channel[channel] = table

    def holding_channels_in(self, guild: int) -> list[str]:
        return [table for table in self.by_channel.values() if self._tables[table].guild == guild]

    async def wake(self, tables: Iterable[str]) -> None:
        """Those of them that are asleep. Raises `StoreError`."""
        for table in [*tables]:
            if sleeper := self._tables.get(table):
                sleeper.waking = sleeper.waking or asyncio.Lock()
                async with sleeper.waking:
                    if self._tables.get(table) is sleeper:
                        await self._load(table)

    def remove(self, table: str) -> None:
        if sleeper := self._tables.pop(table, None):
            sleeper.alarm.cancel()
            if self.by_channel.get(sleeper.channel) == table:
                del self.by_channel[sleeper.channel]

    def clear(self) -> None:
        for table in [*self._tables]:
            self.remove(table)

    def _alarm(self, table: str, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(max(0, seconds), self._ring, table)

    def _ring(self, table: str) -> None:
        self._spawn(self._wake_in_turn(table))

    async def _wake_in_turn(self, table: str) -> None:
        try:
            async with self._in_turn:
                await self.wake([table])
        except StoreError as error:
            log.warning("Table %s could not be loaded: %s", table, error)
            if sleeper := self._tables.get(table):
                sleeper.alarm = self._alarm(table, RETRY)
