"""What tables cost while they wait: opened by real clicks, aged, then loaded by an unmodified bot and left alone.

Each figure is what they add to a bot with the same servers and no tables. It is always on SQLite, as `fast_forward` is.
"""

import asyncio
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path
from random import Random

from bot.discord_api.api import Token
from bot.engine import codec
from bot.messages.places import read_places
from bot.screens.message import parse_button
from bot.tables.game import Saved
from db.database import Database, sqlite_path
from tests.process.fast_forward import fast_forward
from tests.standin import Message, StandIn, User

from . import hands, machine
from .databases import empty_database
from .figures import difference, ratio
from .fillers import Filler
from .rig import BOT, PATIENCE, POLL, UNBUDGETED_BOT, Conditions, Rig, open_rig

HOUR = 3600
LEFT_FOR = (HOUR / 2, 22 * HOUR)  # every token is dead, and no table reaches a day's end
SAVES = "SELECT coalesce(sum(stamp), 0) FROM uno_tables"  # loading a table sets its stamp to 0
TRIED = 20
PRESS_EVERY = 0.55  # or it would be a second tap


async def measure(conditions: Conditions, kind: type[Filler], tables: int, seconds: float, hour: float = HOUR) -> dict:
    """`seconds` are real, and `hour` is virtual."""
    async with open_rig(replace(conditions, database_url=None)) as rig, empty_database(None) as unused:
        filler, rng, full = kind(rig.discord, tables), Random(conditions.seed), rig.database_url
        opened = await _open(rig, filler)
        await _leave(full, filler, rng)
        rig.enforce_limits()
        rig.database_url = unused
        bare = await _real_time(rig, seconds)
        await rig.stop()
        with tempfile.TemporaryDirectory(prefix="uno-bench-") as folder:
            untouched = shutil.copy(sqlite_path(full), folder)
            await _backdate(full, rng)
            rig.database_url = full
            real = await _real_time(rig, seconds)
            tried = filler.hands[:: ceil(tables / TRIED)]
            moved = await asyncio.gather(*(_takes_a_move(rig, *hand) for hand in tried))
            complaints = rig.complaints()
            await rig.stop()
            bare_hour = await _virtual_time(rig.discord, unused, rng, hour)
            virtual = await _virtual_time(rig.discord, f"sqlite:///{untouched}", rng, hour)
    return {
        "kind": kind.name,
        "tables": tables,
        "seconds": seconds,
        "hour": hour,
        "opened": {"mb": opened, "kb_a_table": ratio(opened, tables, 1024)},
        "bare_mb": bare["mb"],
        "real": {key: difference(real[key], bare[key]) for key in real},
        "virtual": {key: virtual[key] - bare_hour[key] for key in virtual},
        "tried": len(tried),
        "moved": sum(moved),
        "log": {"warnings_and_errors": len(complaints), "first": complaints[:3]},
    }


async def _open(rig: Rig, filler: Filler) -> float | None:
    """The megabytes that it takes."""
    await rig.start((*UNBUDGETED_BOT, "--no-second-taps"))
    await rig.settle()
    before = machine.resident_mb(rig.bot.pid)
    await filler.open()
    await rig.settle()
    after = machine.resident_mb(rig.bot.pid)
    await rig.stop()
    return difference(after, before)


async def _leave(url: str, filler: Filler, rng: Random) -> None:
    async with await Database.open(url) as database, database.connection.transaction() as session:
        for table, state in await session.run("SELECT id, state FROM uno_tables"):
            saved = codec.decode(state, Saved)
            saved.game, log = filler.leave(saved.game, rng)
            sql = "UPDATE uno_tables SET state = $2, moves = $3 WHERE id = $1"
            await session.run(sql, table, codec.encode(saved), saved.game.moves)
            moves = [(table, number, codec.encode(action)) for number, action in log]
            await session.run_many("INSERT INTO uno_moves (table_id, number, action) VALUES ($1, $2, $3)", moves)


async def _backdate(url: str, rng: Random) -> None:
    async with await Database.open(url) as database, database.connection.transaction() as session:
        for table, state in await session.run("SELECT id, state FROM uno_tables"):
            saved, then = codec.decode(state, Saved), time.time() - rng.uniform(*LEFT_FOR)
            places = read_places(saved.places)
            for place in (places.board, *places.ephemerals.values(), *places.dms.values()):
                if place.message:
                    place.posted, place.token = (
                        then,
                        place.token and Token(place.token.value, then, place.token.original),
                    )
            saved.places, saved.game.last_input, saved.game.host_seen = places, then, then
            await session.run("UPDATE uno_tables SET state = $2 WHERE id = $1", table, codec.encode(saved))


async def _real_time(rig: Rig, seconds: float) -> dict:
    """Start the bot, and leave it running."""
    rig.discord.counters.reset()
    began = time.monotonic()
    await rig.start(BOT)
    async with asyncio.timeout(PATIENCE):  # it loads its tables before it connects
        while not (metrics := await rig.metrics())["uno_gateway_up"]:  # noqa: ASYNC110
            await asyncio.sleep(POLL)
    serving = time.monotonic()
    await rig.settle(quiet=2, share=0.04)  # it goes through its tables' messages at a gentle pace
    cpu = rig.cpu_seconds()
    await asyncio.sleep(seconds)
    return {
        "tables": metrics["uno_tables"],
        "seconds_to_serve": serving - began,
        "cpu_seconds_to_start": cpu,
        "cpu_share": ratio(difference(rig.cpu_seconds(), cpu), seconds),
        "mb": machine.resident_mb(rig.bot.pid),
        "peak_mb": machine.resident_mb(rig.bot.pid, peak=True),
        "requests": _requests(rig.discord),
        "saves": _read(rig.database_url, SAVES),
    }


async def _virtual_time(discord: StandIn, url: str, rng: Random, seconds: float) -> dict:
    with tempfile.TemporaryDirectory(prefix="uno-bench-") as folder:
        async with fast_forward(discord, Path(folder)) as owner:
            await _backdate(url, rng)  # by this clock
            discord.counters.reset()
            owner.database = url
            bot = await owner.start()
            sqlite = bot.registry.db.connection._connection._conn
            at_start = sqlite.total_changes
            await asyncio.sleep(seconds)
            return {
                "tables": len(bot.registry.tables),
                "requests": _requests(discord),
                "saves": _read(url, SAVES),
                "rows_at_start": at_start,
                "rows_later": sqlite.total_changes - at_start,
            }


def _requests(discord: StandIn) -> int:
    return discord.counters.bot_requests.total() + discord.counters.interaction_requests.total()


def _read(url: str, sql: str, *parameters: object) -> int:
    with closing(sqlite3.connect(f"{sqlite_path(url).as_uri()}?mode=ro", uri=True)) as database:
        return database.execute(sql, parameters).fetchone()[0]


async def _takes_a_move(rig: Rig, user: User, message: Message) -> bool:
    """Whether the person's own move is saved. The hand is from before the ageing, so a press may only redraw it."""
    table = parse_button(message.buttons[0].custom_id)[0]
    moves = partial(_read, rig.database_url, "SELECT moves FROM uno_tables WHERE id = ?", table)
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
