"""Runs the bot and its commands as real processes, always pointed at the stand-in."""

import asyncio
import os
import re
import sys
import time
from inspect import isawaitable
from itertools import count
from pathlib import Path
from typing import NamedTuple

import aiohttp

REPO = Path(__file__).parents[2]
SEED = os.environ.get("UNO_SEED", "0")
PATIENCE = 60  # for anything that is merely expected to happen, however busy the machine is


async def eventually(condition):
    """Poll for what the stand-in cannot see coming. Returns the condition's first true value."""
    async with asyncio.timeout(PATIENCE):
        while True:
            value = condition()
            if value := await value if isawaitable(value) else value:
                return value
            await asyncio.sleep(0.02)


async def port_of(bot):
    """Where a bot that was started with PORT=0 listens."""
    return int((await eventually(lambda: re.search(r"/metrics on port (\d+)", bot.output)))[1])


async def fetch(bot, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{await port_of(bot)}{path}") as response:
        return response.status, await (response.json() if path == "/healthz" else response.text())


async def health_becomes(bot, **expected):
    """Wait for `/healthz` to say this, and return its HTTP status."""

    async def reported():
        status, body = await fetch(bot, "/healthz")
        return expected.items() <= body.items() and status

    return await eventually(reported)


async def seconds_to_exit(bot, number):
    """Send the signal over and over, as an impatient host may, and insist on a clean exit."""
    began = time.monotonic()
    await eventually(lambda: bot.send_signal(number) or bot.returncode is not None)
    assert bot.returncode == 0
    return time.monotonic() - began


class Ended(NamedTuple):
    code: int
    stdout: str
    stderr: str


class Host:
    def __init__(self, discord, folder):
        self.discord, self.folder, self.cwd = discord, folder, folder
        self.program = None  # in place of the launcher, or of `python -m bot` for a command
        self.env = {"PYTHONPATH": str(REPO), "DATABASE_URL": f"sqlite:///{folder / 'uno.db'}", "PORT": "0"}
        self.stderr_of = {}  # every process so far, and its file
        self._numbers = count()

    @property
    def database(self):
        return self.env["DATABASE_URL"]

    @database.setter
    def database(self, url):
        self.env["DATABASE_URL"] = url

    async def launch(self, *arguments, **env):
        """Return at once. The process's `output` is its stdout alone."""
        stderr = self.folder / f"stderr-{next(self._numbers)}.txt"
        stderr.touch()
        program = self.program or [sys.executable, "-m", "bot" if arguments else "tests.process.launcher"]
        argv = ["sh", "-c", 'exec "$@" 2>"$0"', str(stderr), *program, *arguments]
        process = await self.discord.run_bot(argv, self.env | env, self.cwd, wait=False)
        self.stderr_of[process] = stderr
        return process

    async def start(self, *arguments, **env):
        """Return once the bot has joined the gateway."""
        bot = await self.launch(*arguments, **env)
        await bot.connected(PATIENCE)
        return bot

    async def run(self, *arguments, **env):
        return await self.ending(await self.launch(*arguments, **env))

    async def ending(self, process):
        return Ended(await process.wait(PATIENCE), process.output, self.stderr_of[process].read_text())

    @property
    def transcript(self):
        return "".join(
            f"Process {bot.pid}, exit code {bot.returncode}:\n{bot.output}{stderr.read_text()}"
            for bot, stderr in self.stderr_of.items()
        )
