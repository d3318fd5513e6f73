"""Saved tables and their logs."""

from enum import StrEnum, auto

from db.connection import Connection, StoreError
from db.leases import Shards


class Status(StrEnum):
    LIVE = auto()  # loaded at start-up: being played, or its result is not yet counted and shown
    DONE = auto()
    UNREADABLE = auto()  # set aside, and tried again at each start-up


class Fenced(StoreError):
    """This process no longer owns the table."""


class Tables:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def add(self, table: str, guild: int, channel: int, fence: int, state: str) -> None:
        async with self._connection.transaction() as session:
            if not await session.run("SELECT 1 FROM uno_leases WHERE fence = $1", fence):
                raise Fenced("the lease has passed to another process")
            await session.run(
                "INSERT INTO uno_tables (id, guild, channel, status, fence, state, updated)"
                f" VALUES ($1, $2, $3, $4, $5, $6, {self._connection.now})",
                *(table, guild, channel, Status.LIVE.value, fence, state),
            )

    async def save(self, table: str, fence: int, stamp: int, state: str, moves: int, move: str | None) -> None:
        """Replace the state and log `move` as number `moves`.

        `stamp` rises with every attempt, so that a write that was given up on cannot land on top of a later one.
        """
        saved = await self._connection.write(
            "UPDATE uno_tables SET stamp = $3, state = $4, moves = $5, last_move = $6,"
            f" updated = {self._connection.now} WHERE id = $1 AND fence = $2 AND stamp < $3 RETURNING id",
            *(table, fence, stamp, state, moves, move),
        )
        if not saved:
            raise Fenced("the table has passed to another process")

    async def claim(self, shards: Shards, fence: int) -> list[tuple[str, str]]:
        """Take the unfinished tables of these shards from any earlier owner. Returns their ids and states."""
        rows = await self._connection.run(
            "UPDATE uno_tables SET fence = $1, stamp = 0, status = $2 WHERE status <> $3 AND fence <= $1"
            f" AND (guild >> 22) % {shards.count} IN ({', '.join(map(str, shards.ids))}) RETURNING id, state",
            *(fence, Status.LIVE.value, Status.DONE.value),
        )
        return [(table, state) for table, state in rows]

    async def mark(self, table: str, fence: int, status: Status) -> None:
        sql = "UPDATE uno_tables SET status = $3 WHERE id = $1 AND fence = $2"
        await self._connection.run(sql, table, fence, status.value)

    async def state(self, table: str) -> str | None:
        rows = await self._connection.run("SELECT state FROM uno_tables WHERE id = $1", table)
        return str(rows[0][0]) if rows else None

    async def log(self, table: str, moves: int) -> list[str]:
        sql = "SELECT action FROM uno_moves WHERE table_id = $1 AND number <= $2 ORDER BY number"
        return [action for (action,) in await self._connection.run(sql, table, moves)]

    async def count(self, status: Status) -> int:
        return int(
            (await self._connection.run("SELECT count(*) FROM uno_tables WHERE status = $1", status.value))[0][0]
        )

    async def prune(self, status: Status, seconds: float) -> None:
        """Delete the tables of that status that have not changed for so long."""
        await self._delete(f"status = $1 AND updated < {self._connection.now} - $2", status.value, seconds)

    async def erase_finished(self, mark: str) -> None:
        """Delete the tables that are no longer played and whose state holds this text."""
        await self._delete("status <> $1 AND state LIKE $2", Status.LIVE.value, f"%{mark}%")

    async def _delete(self, condition: str, *parameters: object) -> None:
        async with self._connection.transaction() as session:
            gone = await session.run(f"DELETE FROM uno_tables WHERE {condition} RETURNING id", *parameters)
            await session.run_many("DELETE FROM uno_moves WHERE table_id = $1", [tuple(row) for row in gone])
