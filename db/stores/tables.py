"""Saved tables, their logs, and who sat at them."""

from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from enum import StrEnum, auto
from functools import partial
from typing import Final

from db.connection import Connection, Session, StoreError, as_text
from db.ranges import ID, MOMENT, within
from db.stores import packs, seats
from db.stores.leases import NO_FENCE, Shards, claimable
from db.stores.pacing import Pacer

_PAGE: Final = 250
# Each is spelled as its index is, or the index would not be used.
_UNFINISHED: Final = "status <> 'done'"
_TO_PACK: Final = "status = 'done' AND packed = 0"
_ASLEEP: Final = f"status = 'live' AND {within(due=(1, MOMENT[1]), guild=ID, channel=ID)}"
_DISCARD: Final = "DELETE FROM uno_tables WHERE id = $1 AND fence = $2 AND stamp = 0 AND moves = 0 RETURNING 1"
_PARTS: Final = ("uno_moves", "uno_packs", "uno_seats")  # whatever is deleted with a table, by its `table_id`


Claim = Callable[[Session], Awaitable[None]]  # what is stored with a new table, or else neither is


class Status(StrEnum):
    LIVE = auto()  # loaded at start-up: being played, or its result is not yet counted and shown
    DONE = auto()
    UNREADABLE = auto()  # set aside, and tried again at each start-up


class Fenced(StoreError):
    """This process no longer owns the table."""


class Tables:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._pacer = Pacer(0.002 if connection.dialect == "sqlite" else 0.03)  # on PostgreSQL no save waits for it

    async def add(
        self,
        table: str,
        guild: int,
        channel: int,
        fence: int,
        state: str,
        players: Sequence[int] = (),
        also: Claim | None = None,
    ) -> None:
        """It may be repeated, since an attempt that seemed to fail may only have lost its answer."""
        async with self._connection.transaction() as session:
            await session.run(_DISCARD, table, fence)
            if not await session.run("SELECT 1 FROM uno_leases WHERE fence = $1", fence):
                raise Fenced("the lease has passed to another process")
            if also:
                await also(session)
            await session.run(
                "INSERT INTO uno_tables (id, guild, channel, status, fence, state, updated)"
                f" VALUES ($1, $2, $3, $4, $5, $6, {self._connection.now})",
                *(table, guild, channel, Status.LIVE.value, fence, state),
            )
            if players:
                await session.run_many(seats.ADD, [(table, player) for player in players])

    async def discard(self, table: str, fence: int) -> None:
        """Undo an `add` that may have been carried out."""
        async with self._connection.transaction() as session:
            if await session.run(_DISCARD, table, fence):
                await session.run("DELETE FROM uno_seats WHERE table_id = $1", table)

    async def seat(self, table: str, player: int) -> None:
        await self._connection.run(seats.ADD, table, player)

    async def live_of(self, player: int) -> list[str]:
        """The live tables that the player is indexed at, the one that they joined last first."""
        sql = (
            "SELECT table_id FROM uno_seats JOIN uno_tables ON id = table_id"
            f" WHERE player = $1 AND {_UNFINISHED} AND status = $2 ORDER BY number DESC, table_id"
        )
        return [table for (table,) in await self._connection.run(sql, player, Status.LIVE.value)]

    async def save(self, table: str, fence: int, stamp: int, state: str, moves: int, move: str | None) -> None:
        """Replace the state and log `move` as number `moves`.

        `stamp` rises with every attempt, so that a write that was given up on cannot land on top of a later one.
        """
        saved = await self._connection.write(
            "UPDATE uno_tables SET stamp = $3, state = $4, moves = $5, last_move = $6, due = 0,"
            f" updated = {self._connection.now} WHERE id = $1 AND fence = $2 AND stamp < $3 RETURNING id",
            *(table, fence, stamp, state, moves, move),
        )
        if not saved:
            raise Fenced("the table has passed to another process")

    async def let_sleep(self, table: str, fence: int, stamp: int, channel: int, due: float) -> None:
        """As it was last saved, it need not be loaded until then. `channel` is the one that it holds, or 0."""
        sql = "UPDATE uno_tables SET stamp = $3, channel = $4, due = $5 WHERE id = $1 AND fence = $2 AND stamp < $3"
        if not await self._connection.write(f"{sql} RETURNING id", table, fence, stamp, channel, due):
            raise Fenced("the table has passed to another process")

    async def sleepers(self, shards: Shards, fence: int) -> list[tuple[str, int, int, float]]:
        """Id, server, channel and when it is due, of each that `claim` leaves alone."""
        where = f"{_UNFINISHED} AND {_ASLEEP} AND {claimable(shards)}"
        rows = await self._connection.run(f"SELECT id, guild, channel, due FROM uno_tables WHERE {where}", fence)
        return [(table, int(guild), int(channel), due) for table, guild, channel, due in rows if isinstance(table, str)]

    async def wake(self, table: str, fence: int) -> str | None:
        """Claim a sleeper. Returns its state, or None if it has been deleted. Raises `Fenced`."""
        sql = f"UPDATE uno_tables SET fence = $2, stamp = 0 WHERE id = $1 AND (fence <= $2 OR fence >= {NO_FENCE})"
        if rows := await self._connection.run(f"{sql} RETURNING state", table, fence):
            return as_text(rows[0][0])
        if await self.status(table):
            raise Fenced("the table has passed to another process")
        return None

    async def claim(self, shards: Shards, fence: int) -> list[tuple[str, str]]:
        """Take the unfinished tables of these shards from any earlier owner, but for sleepers. Returns ids and states.

        Those that were live come before those that were set aside, and within each the last to be saved comes first.
        """
        claimed = []
        for comparison in ("<>", "="):
            rows = await self._connection.run(
                f"UPDATE uno_tables SET fence = $1, stamp = 0, due = 0, status = $2 WHERE {_UNFINISHED}"
                f" AND NOT ({_ASLEEP}) AND status {comparison} $3 AND {claimable(shards)} RETURNING id, state, updated",
                *(fence, Status.LIVE.value, Status.UNREADABLE.value),
            )
            for table, state, _ in sorted(rows, key=lambda row: -row[2] if isinstance(row[2], int | float) else 0):
                if isinstance(table, str) and packs.UNREADABLE not in table:  # or nothing could save it, or mark it
                    claimed.append((table, as_text(state) or await self.state(table) or ""))
        await self._index_unindexed(dict(claimed))
        return claimed

    async def _index_unindexed(self, states: dict[str, str]) -> None:
        indexed = "EXISTS (SELECT 1 FROM uno_seats WHERE table_id = id)"
        rows = await self._connection.run(f"SELECT id, {indexed} FROM uno_tables WHERE {_UNFINISHED}")
        missing = [table for table, known in rows if not known and table in states]
        if entries := [(table, player) for table in missing for player in seats.named_in(states[table])]:
            await self._connection.batch((seats.ADD, entries))

    async def mark(self, table: str, fence: int, status: Status) -> None:
        sql = "UPDATE uno_tables SET status = $3, packed = 0 WHERE id = $1 AND fence = $2 RETURNING 1"
        if await self._connection.run(sql, table, fence, status.value) and status is Status.DONE:
            with suppress(StoreError):  # the next clean-up packs it
                await self._pack([table])

    async def status(self, table: str) -> Status | None:
        rows = await self._connection.run("SELECT status FROM uno_tables WHERE id = $1", table)
        return next((known for known in Status if known == rows[0][0]), Status.UNREADABLE) if rows else None

    async def state(self, table: str) -> str | None:
        sql = "SELECT state, pack FROM uno_tables LEFT JOIN uno_packs ON table_id = id WHERE id = $1"
        rows = await self._connection.run(sql, table)
        return as_text(rows[0][0]) or packs.unpack(rows[0][1])[0] if rows else None

    async def log(self, table: str, moves: int) -> list[str]:
        return [action for number, action in sorted((await self._log(table)).items()) if number <= moves]

    async def _log(self, table: str) -> dict[int, str]:
        # In this order, a table that is packed meanwhile is still read whole.
        loose = await self._connection.run("SELECT number, action FROM uno_moves WHERE table_id = $1", table)
        packed = await self._connection.run("SELECT pack FROM uno_packs WHERE table_id = $1", table)
        log = dict(enumerate(packs.unpack(packed[0][0])[1] if packed else (), 1))
        return log | {number: as_text(action) for number, action in loose if isinstance(number, int)}

    async def count(self, status: Status) -> int:
        sql = f"SELECT count(*) FROM uno_tables WHERE {_scope(status)} AND status = $1"
        return int((await self._connection.read(sql, status.value))[0][0])

    async def prune(self, status: Status, seconds: float) -> None:
        """Delete the tables of that status that have not changed for so long, pack the rest, and free the space."""
        old = f"status = $2 AND updated NOT BETWEEN {self._connection.now} - $3 AND 1e18"
        async for tables in self._find(_scope(status), old, status.value, seconds):
            await self._pacer.each(tables, partial(self._delete, f"status = '{status.value}'"))
        if status is Status.DONE:
            async for tables in self._find(_TO_PACK, "TRUE"):
                await self._pacer.each(tables, self._pack)
        await self._pacer.repeat(self._connection.shrink)

    async def erase_player(self, player: int, mark: str, but: Collection[str] = ()) -> None:
        """Delete the tables that they sat at and that are no longer played, and take them out of the index.

        A table that is not packed may not be indexed either, and is known by `mark` in its state. The tables in
        `but` stay indexed, for another process to find.
        """
        for scope in (f"{_UNFINISHED} AND status <> 'live'", _TO_PACK):
            async for tables in self._find(scope, "CAST(state AS TEXT) LIKE $2", f"%{mark}%"):
                await self._pacer.each(tables, self._erase)
        rows = await self._connection.read("SELECT table_id FROM uno_seats WHERE player = $1 ORDER BY table_id", player)
        await self._pacer.each([table for (table,) in rows], self._erase)
        others = "".join(f" AND table_id <> ${number}" for number, _ in enumerate(but, 2))
        await self._connection.run(f"DELETE FROM uno_seats WHERE player = $1{others}", player, *but)

    async def _erase(self, tables: Sequence[str]) -> None:
        await self._delete("status <> 'live'", tables)

    async def _find(self, scope: str, test: str, *parameters: object) -> AsyncIterator[list[str]]:
        """The ids in `scope` that pass `test`. No query looks at more than a page, however few of them do."""
        after = ""
        while True:
            sql = f"SELECT id, {test} FROM uno_tables WHERE {scope} AND id > $1 ORDER BY id LIMIT {_PAGE}"
            rows = await self._connection.read(sql, after, *parameters)
            yield [table for table, passes in rows if passes]
            if len(rows) < _PAGE or rows[-1][0] == after:
                return
            after = rows[-1][0]
            await self._pacer.rest()

    async def _delete(self, condition: str, tables: Sequence[str]) -> None:
        """Those of them that still meet the condition."""
        keys, gone = [(table,) for table in tables], "NOT EXISTS (SELECT 1 FROM uno_tables WHERE id = $1)"
        await self._connection.batch(
            (f"DELETE FROM uno_tables WHERE id = $1 AND {condition}", keys),
            *((f"DELETE FROM {part} WHERE table_id = $1 AND {gone}", keys) for part in _PARTS),
        )

    async def _pack(self, tables: Sequence[str]) -> None:
        """Swap each finished table's state and moves for one compressed value, unless it changes meanwhile."""
        rows, bundles, lengths, entries = [], [], [], []
        for table in tables:
            for (stamp,) in await self._connection.run("SELECT stamp FROM uno_tables WHERE id = $1", table):
                state, log = await self.state(table) or "", packs.unbroken(await self._log(table))
                rows.append((table, stamp))
                bundles.append((table, packs.pack(state, log)))
                lengths.append((table, len(log)))
                entries += [(table, player) for player in seats.named_in(state)]
        emptied = "EXISTS (SELECT 1 FROM uno_tables WHERE id = $1 AND packed = 1 AND state = '')"
        empty = "UPDATE uno_tables SET state = '', last_move = NULL, packed = 1"
        replace = "ON CONFLICT (table_id) DO UPDATE SET pack = $2"
        await self._connection.batch(
            (f"{empty} WHERE id = $1 AND stamp = $2 AND {_TO_PACK}", rows),
            (f"INSERT INTO uno_packs SELECT $1, $2 WHERE {emptied} {replace}", bundles),
            (f"DELETE FROM uno_moves WHERE table_id = $1 AND number BETWEEN 1 AND $2 AND {emptied}", lengths),
            (seats.ADD, entries),
        )


def _scope(status: Status) -> str:
    return "TRUE" if status is Status.DONE else _UNFINISHED
