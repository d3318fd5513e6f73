"""The whole bot, in the test's own event loop and on a clock that jumps whenever nothing is left to do.

Waiting is free, work takes no time, and a busy machine changes nothing. That holds only if nothing is under way behind
the loop's back. So threads' work is done in line, and requests go by Unix sockets, which deliver at once.
UNO_SEED deals other cards.
"""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from random import Random

import aiohttp
import aiosqlite
import discord
import pytest
from aiohttp import web

from bot.client import create_bot
from bot.config import Settings
from bot.interactions import taps
from bot.runtime.health import serve_health
from tests.process.hosting import PATIENCE, SEED, eventually
from tests.virtual_time import inline


class _InlineSqlite(aiosqlite.Connection):
    async def _execute(self, work, *arguments):
        await asyncio.sleep(0)
        return work(*arguments)

    async def close(self):
        self._conn.close()
        self._connection = None


async def _connect_inline(database, *, uri=False):
    connection = _InlineSqlite(None, 64)
    connection._connection = sqlite3.connect(database, isolation_level=None, uri=uri)
    return connection


def _make_time_jump(patch):
    loop, now, epoch = asyncio.get_running_loop(), 1000.0, 1_800_000_000
    select = loop._selector.select

    def jump(timeout):
        nonlocal now
        if not (events := select(0)):
            assert timeout is not None, "everything is waiting, and no timer is set"
            now += timeout + 1e-6  # as in life, a loop that waits for next to nothing comes to an end
        return events

    def freeze(seconds):
        nonlocal now
        now += seconds

    patch.setattr(loop._selector, "select", jump)
    patch.setattr(time, "monotonic", lambda: now)
    patch.setattr(time, "time", lambda: epoch + now)
    patch.setattr(time, "time_ns", lambda: round((epoch + now) * 1e9))
    patch.setattr(time, "thread_time", lambda: 0.0)
    patch.setattr(discord.utils, "utcnow", lambda: datetime.fromtimestamp(epoch + now, UTC))
    return freeze


class Owner:
    """Starts and stops bots on one SQLite file."""

    def __init__(self, standin, folder, sockets):
        self.database = f"sqlite:///{folder / 'uno.db'}"
        self.bot = None
        self._standin, self._health = standin, sockets / "health"
        self._running = AsyncExitStack()
        self._seeds = count()

    async def launch(self, **env):
        """Return the task that runs the bot, at once."""
        await self.stop()
        self.bot = bot = create_bot(Settings.from_env(self._standin.env | {"DATABASE_URL": self.database} | env))
        await bot.open()
        bot.registry.rng, bot.registry.new_seed = Random(SEED), lambda: f"{SEED} {next(self._seeds)}"
        health = await serve_health(bot, 0)
        await web.UnixSite(health, self._health).start()
        running = asyncio.create_task(bot.start())
        self._running.push_async_callback(health.cleanup)
        self._running.push_async_callback(asyncio.wait, [running])
        self._running.callback(running.cancel)
        self._running.push_async_callback(bot.close)
        return running

    async def start(self, **env):
        """Return once the bot is ready."""
        running = await self.launch(**env)
        await eventually(lambda: running.done() or self.bot.is_ready())
        assert not running.done(), running.exception()
        return self.bot

    async def stop(self):
        await self._running.aclose()

    async def health(self):
        async with (
            aiohttp.ClientSession(connector=aiohttp.UnixConnector(str(self._health))) as session,
            session.get("http://localhost/healthz") as response,
        ):
            report = await response.json()
        assert response.status == (200 if report["ok"] else 503)
        return report

    async def health_becomes(self, within=PATIENCE, **expected):
        async with asyncio.timeout(within):
            while not expected.items() <= (await self.health()).items():  # noqa: ASYNC110
                await asyncio.sleep(0.1)


@asynccontextmanager
async def fast_forward(standin, folder):
    """Every connection that the bot makes leads to this stand-in."""
    # A socket's path may be only about 100 characters long.
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory(dir="/tmp") as sockets:
        freeze = _make_time_jump(patch)
        patch.setattr(asyncio.get_running_loop(), "run_in_executor", inline)
        patch.setattr("db.sqlite._connect", _connect_inline)
        patch.setattr(aiohttp, "TCPConnector", lambda limit: aiohttp.UnixConnector(f"{sockets}/discord", limit=limit))
        for owner, name in (discord.http.Route, "BASE"), (discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY"):
            patch.setattr(owner, name, getattr(owner, name))  # to be put back
        patch.setattr(discord.Asset, "BASE", standin.cdn_url)
        patch.setattr(taps, "SECOND_TAP", 0)
        await standin.listen_at(f"{sockets}/discord")
        owner = Owner(standin, folder, Path(sockets))
        owner.freeze = freeze
        try:
            yield owner
        finally:
            await owner.stop()
