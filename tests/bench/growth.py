"""The cost of a match's first moves and of those around its thousandth: in the channel, flat out, no rate limits."""

import asyncio
import statistics
from typing import NamedTuple

from db.connection import Connection
from db.database import connect

from .crowd import LONG_MATCH, Crowd
from .figures import difference, ratio
from .rig import HURRIED_BOT, PATIENCE, Conditions, Rig, open_rig

TABLES = 3
BURST, BURSTS = 10, 10
LATE = 950


class Burst(NamedTuple):
    moves: int
    cpu_seconds: float | None
    saves: int
    bytes_a_save: float


async def measure(conditions: Conditions) -> list[dict]:
    async with open_rig(conditions) as rig:
        young, old = Crowd(rig, "channel", TABLES), Crowd(rig, "channel", TABLES)
        await rig.start(HURRIED_BOT)
        await rig.settle()
        await old.sit_down(**LONG_MATCH)
        for _ in range(LATE // BURST):
            await _play(old)
        await young.sit_down(**LONG_MATCH)
        await rig.settle()
        connection = await connect(rig.database_url)
        try:
            # The two take turns, so that a change in the machine's speed hits both alike.
            pairs = [[await _burst(rig, crowd, connection) for crowd in (young, old)] for _ in range(BURSTS)]
        finally:
            await connection.close()
        await rig.stop()
    early, late = zip(*pairs, strict=True)
    return [_summed(0, early), _summed(LATE, late)]


async def _play(crowd: Crowd) -> None:
    async with asyncio.timeout(PATIENCE):
        await crowd.play(0, BURST)


async def _burst(rig: Rig, crowd: Crowd, connection: Connection) -> Burst:
    tally, cpu, (saves_before, _) = crowd.new_tally(), rig.cpu_seconds(), await _saved(crowd, connection)
    await _play(crowd)
    saves, size = await _saved(crowd, connection)
    return Burst(tally.made, difference(rig.cpu_seconds(), cpu), saves - saves_before, size)


def _summed(after: int, bursts: tuple[Burst, ...]) -> dict:
    moves, cpu, saves, sizes = zip(*bursts, strict=True)
    return {
        "first_move": after + 1,
        "last_move": after + BURST * BURSTS,
        "moves": sum(moves),
        "cpu_ms_a_move": None if None in cpu else ratio(sum(cpu), sum(moves), 1000),
        "saves_a_move": ratio(sum(saves), sum(moves)),
        "bytes_a_save": round(statistics.mean(sizes)),
        "bytes_a_move": round(sum(saves) * statistics.mean(sizes) / sum(moves)),
    }


async def _saved(crowd: Crowd, connection: Connection) -> tuple[int, float]:
    """How many saves there have been, and the mean size of the latest. A table's stamp counts its saves."""
    channels = {party.channel.id for party in crowd.parties}
    rows = await connection.run("SELECT channel, stamp, state, last_move FROM uno_tables")
    ours = [
        (stamp, len(f"{state}{move or ''}".encode())) for channel, stamp, state, move in rows if channel in channels
    ]
    return sum(stamp for stamp, _ in ours), statistics.mean(size for _, size in ours)
