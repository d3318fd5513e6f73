"""What tables cost while they wait: opened and aged, then left alone with an unmodified bot.

Each figure is what they add to a bot with the same servers and no tables. It is always on SQLite, as `fast_forward` is.
"""

import asyncio
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from bot.screens.message import parse_button
from db.database import Database, sqlite_path
from tests.standin import Message, StandIn, User

from . import hands, machine
from .databases import empty_database
from .figures import difference, ratio
from .fillers import HOUR, Filler, backdate, read, virtual_clock
from .rig import BOT, PATIENCE, POLL, Conditions, Rig, open_rig

ROWS = "SELECT id, fence, stamp, due, updated FROM uno_tables"  # loading or saving a table changes one of them
TRIED = 20
ASLEEP_WITHIN = 240
PRESS_EVERY = 0.55  # or it would be a second tap


async def measure(conditions: Conditions, kind: type[Filler], tables: int, seconds: float, hour: float = HOUR) -> dict:
    """`seconds` are real, and `hour` is virtual."""
    async with open_rig(replace(conditions, database_url=None)) as rig, empty_database(None) as unused:
        rng, full = Random(conditions.seed), rig.database_url
        filler, age = kind(rig.discord, tables, rng), partial(backdate, left_for=kind.left_for, rng=rng)
        opened = await filler.open(rig)
        async with await Database.open(unused):  # or its start would include the migrations
            rig.database_url = unused
        bare = await _real_time(rig, seconds)  # before the copies have threads, which count as their cost
        await rig.stop()
        tried = await filler.leave(full, ceil(tables / TRIED))
        rig.enforce_limits()
        with tempfile.TemporaryDirectory(prefix="uno-bench-") as folder:
            untouched = shutil.copy(sqlite_path(full), folder)
            age(full)
            rig.database_url = full
            real = await _real_time(rig, seconds)
            moved = await asyncio.gather(*(_takes_a_move(rig, *hand) for hand in tried))
            again = await _asleep_again(rig, seconds)
            complaints = rig.complaints()
            await rig.stop()
            bare_hour = await _virtual_time(rig.discord, unused, age, hour)
            virtual = await _virtual_time(rig.discord, f"sqlite:///{untouched}", age, hour)
    return {
        "kind": kind.name,
        "tables": tables,
        "seconds": seconds,
        "hour": hour,
        "opened_mb": opened,
        "bare_mb": bare["mb"],
        "real": {key: difference(real[key], bare[key]) for key in real},
        "virtual": {key: virtual[key] - bare_hour[key] for key in virtual},
        "tried": len(tried),
        "moved": sum(moved),
        "again": again,
        "log": {"warnings_and_errors": len(complaints), "first": complaints[:3]},
    }


async def _real_time(rig: Rig, seconds: float) -> dict:
    """Start the bot, and leave it running."""
    rig.discord.counters.reset()
    rows, began = set(read(rig.database_url, ROWS)), time.monotonic()
    await rig.start(BOT)
    async with asyncio.timeout(PATIENCE):  # it loads its tables before it connects
        while not (metrics := await rig.metrics())["uno_gateway_up"]:  # noqa: ASYNC110
            await asyncio.sleep(POLL)
    serving = time.monotonic()
    await rig.settle(quiet=2, share=0.04)  # its servers and their threads arrive after that
    cpu = rig.cpu_seconds()
    await asyncio.sleep(seconds)
    return {
        "tables": metrics["uno_tables"] + metrics["uno_tables_asleep"],
        "awake": metrics["uno_tables"],
        "seconds_to_serve": serving - began,
        "cpu_seconds_to_start": cpu,
        "cpu_share": ratio(difference(rig.cpu_seconds(), cpu), seconds),
        "mb": machine.resident_mb(rig.bot.pid),
        "peak_mb": machine.resident_mb(rig.bot.pid, peak=True),
        "requests": _requests(rig.discord),
        "saves": len(rows - set(read(rig.database_url, ROWS))),
    }


async def _asleep_again(rig: Rig, seconds: float) -> dict:
    """Leave the tables that were woken until they have left memory. These figures are the whole bot's."""
    deadline = time.monotonic() + ASLEEP_WITHIN
    while (awake := (await rig.metrics())["uno_tables"]) and time.monotonic() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(1)
    cpu = rig.cpu_seconds()
    await asyncio.sleep(seconds)
    return {"awake": awake, "cpu_share": ratio(difference(rig.cpu_seconds(), cpu), seconds)}


async def _virtual_time(discord: StandIn, url: str, age: Callable[[str], None], seconds: float) -> dict:
    async with virtual_clock(discord, url) as owner:
        age(url)  # by this clock
        discord.counters.reset()
        rows, registry = set(read(url, ROWS)), (await owner.start()).registry
        sqlite = registry.db.connection._connection._conn
        at_start = sqlite.total_changes
        await asyncio.sleep(seconds)
        return {
            "tables": len(registry.tables) + len(registry.sleepers),
            "awake": len(registry.tables),
            "requests": _requests(discord),
            "saves": len(rows - set(read(url, ROWS))),
            "rows_at_start": at_start,
            "rows_later": sqlite.total_changes - at_start,
        }


def _requests(discord: StandIn) -> int:
    return discord.counters.bot_requests.total() + discord.counters.interaction_requests.total()


async def _takes_a_move(rig: Rig, user: User, message: Message) -> bool:
    """Whether the person's own move is saved. The hand may be from before the last moves, and only be redrawn."""
    table = parse_button(message.buttons[0].custom_id)[0]
    moves = partial(read, rig.database_url, "SELECT moves FROM uno_tables WHERE id = ?", table)
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while True:
                hand, other, before = hands.read(message), message.button("I'm back") or message.button("More"), moves()
                button = hand.ready or hand.slap or next(iter(hand.moves), other.custom_id)
                await rig.discord.click(user, message, custom_id=button)
                if button in hand.moves and moves() > before and not hands.shows_refusal(message):
                    return True
                await asyncio.sleep(PRESS_EVERY)
    return False
