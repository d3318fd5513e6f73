"""Fills a database with finished matches: a few that the bot has really played, copied under other ids."""

import time
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from db.database import Database
from db.stores import packs, seats
from db.stores.leases import Shards
from db.stores.tables import Status

from .crowd import Crowd
from .databases import empty_database
from .rig import HURRIED_BOT, Conditions, open_rig

SERVERS = 500
AT_ONCE = 200


class Sample(NamedTuple):
    state: str
    log: list[str]


async def play_samples(count: int) -> list[Sample]:
    """Default Flash matches of four."""
    async with open_rig(Conditions("flash")) as rig:
        crowd = Crowd(rig, "channel", count, gap=0)
        await rig.start((*HURRIED_BOT, "--no-second-taps"))
        await crowd.sit_down(timer=0)
        await crowd.play(0)
        await rig.stop()
        async with await Database.open(rig.database_url) as db:
            rows = await db.connection.run("SELECT id, moves FROM uno_tables")
            return [Sample(await db.tables.state(table), await db.tables.log(table, moves)) for table, moves in rows]


class History:
    def __init__(self, samples: Sequence[Sample], people: int) -> None:
        self._samples, self._rng = samples, Random(0)
        self._servers = [self._snowflake() for _ in range(SERVERS)]
        self.people = [self._snowflake() for _ in range(people)]

    async def add(self, db: Database, matches: int, *, packed: bool = True, regular: int = 0) -> list[str]:
        """Unpacked, they are as 1.0.0 left them. `regular` sits at every hundredth. Returns the ids."""
        made = []
        for first in range(0, matches, AT_ONCE):
            numbers = range(first, min(first + AT_ONCE, matches))
            copies = [self._copy(regular if number % 100 == 0 else 0) for number in numbers]
            await _insert(db, copies, packed=packed)
            made += [table for table, _ in copies]
        return made

    async def rank(self, db: Database, guild: int) -> None:
        """Everybody has played in this one server."""
        insert = "INSERT INTO uno_stats VALUES ($1, 'flash', $2, 'someone', 20, 5, 0, 2, 0, 400, 20, $3, 4)"
        for first in range(0, len(self.people), 10 * AT_ONCE):
            people = self.people[first : first + 10 * AT_ONCE]
            await db.connection.batch((insert, [(guild, person, self._rng.gauss(25, 5)) for person in people]))

    async def bytes_a_match(self, url: str | None, matches: int) -> float:
        """In an empty database, with each match saved and finished as the bot does it."""
        async with empty_database(url) as empty, await Database.open(empty) as db:
            fence, before = await db.leases.acquire("bench", Shards(), lambda _: True), await size(db)
            for table, (state, log) in (self._copy(0) for _ in range(matches)):
                await db.tables.add(table, 1, 1, fence, "", seats.named_in(state))
                for number, move in enumerate(log, 1):
                    await db.tables.save(table, fence, number, state, number, move)
                await db.tables.mark(table, fence, Status.DONE)
            await db.leases.release(fence)
            return round((await size(db) - before) / matches)

    def _copy(self, regular: int) -> tuple[str, Sample]:
        state, log = self._rng.choice(self._samples)
        were = seats.named_in(state)
        for was, now in zip(were, filter(None, [regular, *self._rng.sample(self.people, len(were))]), strict=False):
            state = state.replace(str(was), str(now))
        return f"{self._rng.choice(self._servers)}-{self._rng.randbytes(5).hex()}", Sample(state, log)

    def _snowflake(self) -> int:
        return self._rng.randrange(2**60, 2**61)


async def size(db: Database) -> int:
    """In bytes. PostgreSQL is first rid of its dead rows, whose space it would use again."""
    run = db.connection.run
    if db.connection.dialect == "sqlite":
        return (await run("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))[0][0]
    await run("VACUUM FULL uno_tables, uno_moves, uno_packs, uno_seats")
    return int((await run("SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"))[0][0])


async def _insert(db: Database, copies: list[tuple[str, Sample]], *, packed: bool) -> None:
    tables = (
        "INSERT INTO uno_tables (id, guild, channel, status, counted, updated, moves, state, packed)"
        " VALUES ($1, $2, $2, 'done', 1, $3, $4, $5, $6)",
        [
            (table, int(table.partition("-")[0]), time.time(), len(log), "" if packed else state, int(packed))
            for table, (state, log) in copies
        ],
    )
    if packed:
        bundles = [(table, packs.pack(*sample)) for table, sample in copies]
        entries = [(table, player) for table, (state, _) in copies for player in seats.named_in(state)]
        await db.connection.batch(tables, ("INSERT INTO uno_packs VALUES ($1, $2)", bundles), (seats.ADD, entries))
    else:
        moves = [(table, number, move) for table, (_, log) in copies for number, move in enumerate(log, 1)]
        await db.connection.batch(tables, ("INSERT INTO uno_moves VALUES ($1, $2, $3)", moves))
