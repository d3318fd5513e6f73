"""Deletes old tables, and kicks and limits that have ended, now and then."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Final

from bot.tables.game import day_of
from db.connection import StoreError
from db.database import Database
from db.stores.tables import Status

log = logging.getLogger(__name__)

KEEP_FINISHED: Final = 7 * 24 * 3600
KEEP_UNREADABLE: Final = 90 * 24 * 3600
PRUNE_EVERY: Final = 6 * 3600


class Housekeeping:
    def __init__(
        self,
        db: Database,
        spawn: Callable[[Coroutine[None, None, None]], object],
        wake: Callable[[], Awaitable[None]],
        wall: Callable[[], float],
    ) -> None:
        self._db, self._spawn, self._wake, self._wall = db, spawn, wake, wall
        self._next: asyncio.TimerHandle | None = None

    def start(self) -> None:
        self._next = asyncio.get_running_loop().call_later(PRUNE_EVERY, self.start)
        self._spawn(self._prune())

    def stop(self) -> None:
        if self._next:
            self._next.cancel()

    async def _prune(self) -> None:
        await self._wake()
        try:
            await self._db.barred.prune(self._wall())
            await self._db.invitations.prune(self._wall())
            await self._db.dailies.prune(day_of(self._wall()))
            await self._db.tables.prune(Status.DONE, KEEP_FINISHED)
            await self._db.tables.prune(Status.UNREADABLE, KEEP_UNREADABLE)
        except StoreError as error:
            log.warning("Old tables could not be pruned: %s", error)
