"""A stand-in Discord, an empty database, and one bot process after another between them."""

import asyncio
import os
import socket
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.standin import BotProcess, Limits, StandIn

from . import machine
from .databases import empty_database

ROOT = Path(__file__).parents[2]
BOT = (sys.executable, "-m", "bot")
LAUNCHER = (sys.executable, "-m", "tests.bench.launcher")
UNBUDGETED_BOT = (*LAUNCHER, "--lift-budget")
HURRIED_BOT = (*UNBUDGETED_BOT, "--no-false-starts")
PATIENCE = 60.0
POLL = 0.1


@dataclass(frozen=True)
class Conditions:
    mode: str = "blast"
    seed: int = 0
    database_url: str | None = None
    bot_core: int | None = None


class Rig:
    bot: BotProcess

    def __init__(self, discord: StandIn, conditions: Conditions, database_url: str, folder: str) -> None:
        self.discord, self.conditions, self.database_url = discord, conditions, database_url
        self._folder = folder
        self._port = 0

    def enforce_limits(self) -> None:
        vars(self.discord.limits).update(vars(Limits()))

    async def start(self, argv: Sequence[str]) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self._port = probe.getsockname()[1]
        env = {"DATABASE_URL": self.database_url, "PORT": str(self._port), "PYTHONPATH": str(ROOT)}
        # In an empty folder, where it finds nobody's .env.
        self.bot = await self.discord.run_bot(argv, env, self._folder, wait=False)
        if self.conditions.bot_core is not None:
            os.sched_setaffinity(self.bot.pid, {self.conditions.bot_core})
        await self.bot.connected(PATIENCE)

    async def stop(self) -> None:
        if code := await self.bot.terminate(PATIENCE):
            raise RuntimeError(f"The bot ended with code {code}:\n{self.bot.output[-3000:]}")

    async def settle(self, quiet: float = 0.3, patience: float = PATIENCE, share: float = 0.1) -> float | None:
        """Wait until the bot has neither called nor computed for `quiet` seconds. Returns when it last did, or None.

        Up to that `share` of a core does not count.
        """
        began = busy = time.monotonic()
        calls, cpu = self._calls(), self.cpu_seconds()
        while (now := time.monotonic()) - busy < quiet:
            if now - began > patience:
                return None
            await asyncio.sleep(POLL)
            earlier_calls, earlier_cpu, calls, cpu = calls, cpu, self._calls(), self.cpu_seconds()
            if calls != earlier_calls or (cpu or 0) - (earlier_cpu or 0) > POLL * share:
                busy = time.monotonic()
        return busy

    def cpu_seconds(self) -> float | None:
        return machine.cpu_seconds(self.bot.pid)

    async def metrics(self) -> dict[str, float]:
        async with aiohttp.request("GET", f"http://127.0.0.1:{self._port}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        return {sample.name: sample.value for family in families for sample in family.samples}

    def complaints(self) -> list[str]:
        return [line for line in self.bot.output.splitlines() if " WARNING " in line or " ERROR " in line]

    def _calls(self) -> int:
        counters = self.discord.counters
        return counters.bot_requests.total() + counters.interaction_requests.total()


@asynccontextmanager
async def open_rig(conditions: Conditions) -> AsyncIterator[Rig]:
    """With no rate limits and a lenient deadline, until `enforce_limits`."""
    with tempfile.TemporaryDirectory(prefix="uno-bench-") as folder:
        async with (
            empty_database(conditions.database_url) as url,
            StandIn(limits=Limits.without_rates(ack_seconds=PATIENCE)) as discord,
        ):
            yield Rig(discord, conditions, url, folder)
