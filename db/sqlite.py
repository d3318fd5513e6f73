"""The embedded database."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import aiosqlite

from db.connection import Connection, Row, Session, StoreError, Unusable

BUSY_SECONDS = 2
_ERRORS = (sqlite3.Error, ValueError, OverflowError)
_LASTING = ("SQLITE_NOTADB", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_CORRUPT")


@dataclass(slots=True)
class _Write:
    sql: str
    parameters: Row
    outcome: Sequence[Row] | Exception = ()


class _Session:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        try:
            return list(await self._connection.execute_fetchall(sql.replace("$", "?"), parameters))
        except _ERRORS as error:
            raise _translated(error) from error

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        try:
            await self._connection.executemany(sql.replace("$", "?"), rows)
        except _ERRORS as error:
            raise _translated(error) from error


class Sqlite(Connection):
    dialect = "sqlite"
    now = "((julianday('now') - 2440587.5) * 86400)"
    table_names = "SELECT name FROM sqlite_master WHERE type = 'table'"

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._session = _Session(connection)
        self._in_transaction = asyncio.Lock()
        self._writes: deque[_Write] = deque()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            opening = aiosqlite.connect(path, isolation_level=None, timeout=BUSY_SECONDS)
            opening._thread.daemon = True  # a bot that nobody closes must not keep its process alive
            return cls(await opening)
        except (OSError, sqlite3.Error, ValueError) as error:
            raise Unusable(f"cannot open {path}: {getattr(error, 'strerror', None) or error}") from error

    async def prepare(self) -> None:
        try:
            await self.run("PRAGMA journal_mode = WAL")
        except StoreError:
            # The switch does not wait for another process that is making it too, but a transaction does.
            async with self.transaction():
                pass
            await self.run("PRAGMA journal_mode = WAL")
        # Saves wait while the log is copied back, so that is done in small steps.
        for pragma in ("synchronous = FULL", "secure_delete = FAST", "wal_autocheckpoint = 100"):
            await self.run(f"PRAGMA {pragma}")

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        await self._wait_out_transaction()
        return await self._session.run(sql, *parameters)

    async def write(self, sql: str, *parameters: object) -> Sequence[Row]:
        await self._wait_out_transaction()
        # A disk that takes 10 ms to sync allows 100 commits a second, so writes that wait for one share the next.
        write, link = _Write(sql.replace("$", "?"), parameters), self._connection
        self._writes.append(write)
        try:
            await link._execute(_commit_waiting, link._conn, self._writes)  # type: ignore[no-untyped-call]
        except _ERRORS as error:
            raise _translated(error) from error
        if isinstance(write.outcome, Exception):
            raise _translated(write.outcome) from write.outcome
        return write.outcome

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        return self._between("BEGIN IMMEDIATE")

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        return self._between("BEGIN")

    async def _wait_out_transaction(self) -> None:
        """Statements reach aiosqlite's thread in order, so one that is sent with no further wait stays outside any."""
        if self._in_transaction.locked():
            async with self._in_transaction:
                pass  # not held, so that the writes which a transaction has held up go together

    @asynccontextmanager
    async def _between(self, begin: str) -> AsyncIterator[Session]:
        async with self._in_transaction:
            try:
                await self._session.run(begin)
                yield self._session
                await self._session.run("COMMIT")
            except BaseException:
                with suppress(StoreError):  # SQLite has rolled back by itself after some errors
                    await self._session.run("ROLLBACK")
                raise

    async def close(self) -> None:
        await self._connection.close()


def _commit_waiting(connection: sqlite3.Connection, waiting: deque[_Write]) -> None:
    """All or nothing. It runs on aiosqlite's thread, once for each write, and finds none if another run took it."""
    writes = [waiting.popleft() for _ in range(len(waiting))]
    try:
        if len(writes) > 1:
            connection.execute("BEGIN IMMEDIATE")
        with connection:  # commits, or rolls back
            for write in writes:
                write.outcome = connection.execute(write.sql, write.parameters).fetchall()
    except Exception as error:
        for write in writes:
            write.outcome = error


def _translated(error: Exception) -> StoreError:
    lasting = getattr(error, "sqlite_errorname", "").startswith(_LASTING)
    return (Unusable if lasting else StoreError)(str(error))
