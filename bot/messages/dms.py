"""New messages in people's DMs. Opening many quickly can get a bot quarantined, so the whole process keeps one pace."""

import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from bot.discord_api.api import DiscordApi
from bot.discord_api.errors import Code, Rejected
from bot.screens.message import Message
from bot.tables.registry import TableRegistry
from db.connection import StoreError

log = logging.getLogger(__name__)

OPENINGS, IN_SECONDS = 20, 60  # Discord names no limit, and bots have been blocked after 25
FIRST_PAUSE, LONGEST_PAUSE = 60, 3600
_NOT_OURS: Final = (Code.UNKNOWN_CHANNEL, Code.MISSING_ACCESS)


class DirectMessages:
    def __init__(self, api: DiscordApi, registry: TableRegistry) -> None:
        self._api, self._registry, self._store = api, registry, registry.db.dms
        self._opened: deque[float] = deque(maxlen=OPENINGS)
        self._pause = self._paused_until = 0.0

    @property
    def paused(self) -> bool:
        return self._registry.now() < self._paused_until

    async def post(
        self, user: int, render: Callable[[], Message], still_known: Callable[[], bool], stored: int = 0
    ) -> tuple[int, int]:
        """Returns the channel and the message. Raises `Rejected`: with DMS_TOO_FAST and a `wait` if it is too soon.

        The channel is stored only if the person is `still_known` by then, since they may have been erased meanwhile.
        """
        self._wait_until(self._paused_until)
        with suppress(StoreError):
            stored = stored or await self._store.channel(user)
        while True:
            try:
                channel = stored or await self._open(user, still_known)
                return channel, await self._api.post(channel, render())
            except Rejected as error:
                if error.code == Code.DMS_TOO_FAST and error.wait is None:
                    error.wait = self._back_off()
                if not (stored and error.code in _NOT_OURS):  # the database may have served another bot before
                    raise
                stored = 0

    async def _open(self, user: int, still_known: Callable[[], bool]) -> int:
        if len(self._opened) == self._opened.maxlen:
            self._wait_until(self._opened[0] + IN_SECONDS)
        self._opened.append(self._registry.now())
        channel = await self._api.open_dm(user)
        with suppress(StoreError):
            await self._store.keep(user, channel, still_known)
        return channel

    def _wait_until(self, moment: float) -> None:
        if (wait := moment - self._registry.now()) > 0.001:
            raise Rejected(429, Code.DMS_TOO_FAST, wait=wait)

    def _back_off(self) -> float:
        now = self._registry.now()
        if now >= self._paused_until:
            again = now < self._paused_until + LONGEST_PAUSE
            self._pause = min(2 * self._pause, LONGEST_PAUSE) if again else FIRST_PAUSE
            self._paused_until = now + self._pause
            log.warning("Discord says that DMs are opened too fast (40003), so none is begun for %d s", self._pause)
        return self._paused_until - now
