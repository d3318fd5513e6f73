"""The cost of a move from a match's first moves on: a few tables in the channel, flat out, with no rate limits."""

import asyncio
import statistics

from db.connection import Connection
from db.database import connect

from .crowd import LONG_MATCH, Crowd
from .figures import difference, ratio
from .rig import HURRIED_BOT, PATIENCE, Conditions, Rig, open_rig

TABLES = 3
SAMPLES = 5  # of the saved size, in each stretch


async def measure(conditions: Conditions, stretch: int = 100, stretches: int = 11) -> list[dict]:
    async with open_rig(conditions) as rig:
        rehearsal, crowd = Crowd(rig, "channel", TABLES), Crowd(rig, "channel", TABLES)
        await rig.start(HURRIED_BOT)
        await rig.settle()
        # A cold process would make the first moves look dear, and so hide any growth.
        await rehearsal.sit_down(**LONG_MATCH)
        async with asyncio.timeout(PATIENCE):
            await rehearsal.play(0, stretch)
        for party in rehearsal.parties:
            await rig.discord.slash(party.players[0], party.channel, "uno stop")
        await crowd.sit_down(**LONG_MATCH)
        await rig.settle()
        connection = await connect(rig.database_url)
        try:
            results = [
                {"first_move": number * stretch + 1, "last_move": (number + 1) * stretch}
                | await _stretch(rig, crowd, connection, stretch)
                for number in range(stretches)
            ]
        finally:
            await connection.close()
        await rig.stop()
        return results


async def _stretch(rig: Rig, crowd: Crowd, connection: Connection, moves: int) -> dict:
    tally, cpu, (saves_before, _) = crowd.new_tally(), rig.cpu_seconds(), await _saved(crowd, connection)
    sizes = []
    for _ in range(SAMPLES):
        async with asyncio.timeout(PATIENCE):
            await crowd.play(0, moves // SAMPLES)
        saves, size = await _saved(crowd, connection)
        sizes.append(size)
    return {
        "moves": tally.made,
        "cpu_ms_a_move": ratio(difference(rig.cpu_seconds(), cpu), tally.made, 1000),
        "saves_a_move": ratio(saves - saves_before, tally.made),
        "bytes_a_save": round(statistics.mean(sizes)),
        "bytes_a_move": round((saves - saves_before) * statistics.mean(sizes) / tally.made),
    }


async def _saved(crowd: Crowd, connection: Connection) -> tuple[int, float]:
    """How many saves there have been, and the mean size of the latest. A table's stamp counts its saves."""
    channels = {party.channel.id for party in crowd.parties}
    rows = await connection.run("SELECT channel, stamp, state, last_move FROM uno_tables")
    ours = [
        (stamp, len(f"{state}{move or ''}".encode())) for channel, stamp, state, move in rows if channel in channels
    ]
    return sum(stamp for stamp, _ in ours), statistics.mean(size for _, size in ours)
