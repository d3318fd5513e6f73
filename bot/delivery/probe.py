"""Asks the gateway for a sign of life. Its events come in order, so an answer shows that all before it have come."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Final

import discord
from discord.gateway import DiscordWebSocket

from bot.tables.hall import Hall
from db.leases import Shards

log = logging.getLogger(__name__)

SPACING: Final = 0.7  # 86 a minute, of the 120 frames that Discord allows
ROUTINE: Final = 10.0
STALLED: Final = 2.5
GIVEN_UP: Final = 5.0  # more, after which the connection is replaced
CLICKS_FIRST: Final = 0.02  # for clicks that came just ahead of the answer to reach their tables


class Probe:
    proves = True

    def __init__(
        self, client: discord.AutoShardedClient, hall: Hall, shards: Shards, changed: Callable[[], None]
    ) -> None:
        self._client, self._hall, self._shards, self._changed = client, hall, shards, changed
        self.stalled: set[int] = set()
        self._heard = dict.fromkeys(shards.ids, -inf)  # when the last question that was answered had been put
        self._wanted = {shard: asyncio.Event() for shard in shards.ids}
        self._waiting: dict[int, list[Callable[[], None]]] = {shard: [] for shard in shards.ids}

    def heard_since(self, guild: int, moment: float) -> bool:
        return not self._unheard(guild, moment)

    def probe(self, guild: int, then: Callable[[], None]) -> None:
        shards = self._unheard(guild, inf)
        for shard in shards:
            self._wanted[shard].set()
        self._waiting[min(shards, key=self._heard.__getitem__)].append(then)

    def _unheard(self, guild: int, moment: float) -> list[int]:
        shards = {0, (guild >> 22) % self._shards.count}
        return [shard for shard in shards if self._heard.get(shard, inf) < moment]

    async def watch(self, shard: int) -> None:
        # Other processes time players out on the word of this one that clicks in DMs are getting through.
        routine = 0 if shard == 0 and len(self._shards.ids) < self._shards.count else ROUTINE
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wanted[shard].wait(), 0 if shard in self.stalled else routine)
            self._wanted[shard].clear()
            asked = self._hall.now()
            if await self._ask(shard):
                await asyncio.sleep(CLICKS_FIRST)
                self._heard[shard] = asked + 0.001
                self._set_stalled(shard, stalled=False)
            waiting, self._waiting[shard] = self._waiting[shard], []
            for then in waiting:
                then()
            await asyncio.sleep(asked + SPACING - self._hall.now())

    async def _ask(self, shard: int) -> bool:
        info = self._client.get_shard(shard)
        socket: DiscordWebSocket | None = info._parent.ws if info else None
        keeper = socket._keep_alive if socket and socket.open else None
        if not (socket and keeper):
            return False
        answered = asyncio.Event()

        def ack() -> None:
            type(keeper).ack(keeper)
            answered.set()

        keeper.ack = ack  # type: ignore[method-assign]
        with suppress(discord.ConnectionClosed, OSError):
            await socket.send_heartbeat(keeper.beat())
            for patience in (STALLED, GIVEN_UP):
                with suppress(TimeoutError):
                    return await asyncio.wait_for(answered.wait(), patience)
                if not socket.open:
                    return False
                self._set_stalled(shard, stalled=True)
            log.warning("Shard %d has stopped answering, so it connects again", shard)
            await asyncio.wait([asyncio.ensure_future(socket.close(4000))], timeout=SPACING)
        return False

    def _set_stalled(self, shard: int, *, stalled: bool) -> None:
        if stalled != (shard in self.stalled):
            self.stalled ^= {shard}
            self._changed()
