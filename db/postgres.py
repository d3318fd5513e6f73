"""PostgreSQL, for hosts that wipe their disks and for more than one process."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, suppress
from typing import Any, Final, NamedTuple, Self, cast

import asyncpg

from db.connection import Connection, Row, Session, StoreError, Unusable

PATIENCE: Final = 5
POOL_SIZE: Final = 6  # two processes overlap in a deploy, and the smallest hosted plans allow 20 connections
WRITERS: Final = POOL_SIZE - 2  # so that a lease's renewal never queues behind saves
_CHANNEL: Final = "uno_bot"
_LOCK: Final = 0x554E4F
# A frozen process must not keep the lock from its successor.
_EXCLUSIVE: Final = (
    f"BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'; SELECT pg_advisory_xact_lock({_LOCK})"
)
_BULK_PATIENCE: Final = 600
_LASTING: Final = (
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.InvalidCatalogNameError,
    asyncpg.InsufficientPrivilegeError,
    asyncpg.ClientConfigurationError,
)


class _Write(NamedTuple):
    parameters: Row
    outcome: asyncio.Future[Sequence[Row]]


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except _LASTING as error:
        raise Unusable(str(error).splitlines()[0]) from None
    except TimeoutError:
        raise StoreError(f"PostgreSQL did not answer within {PATIENCE} seconds") from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        # Later lines may quote a row, and so a hand.
        raise StoreError((str(error) or type(error).__name__).splitlines()[0]) from None


class _Session:
    def __init__(self, connection: asyncpg.pool.PoolConnectionProxy[asyncpg.Record]) -> None:
        self._connection = connection

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        with _translated():
            return cast("Sequence[Row]", await self._connection.fetch(sql, *parameters, timeout=_BULK_PATIENCE))

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None:
        with _translated():
            await self._connection.executemany(sql, rows, timeout=_BULK_PATIENCE)


class Postgres(Connection):
    dialect = "postgres"
    now = "extract(epoch FROM clock_timestamp())::float8"
    table_names = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"

    def __init__(self, pool: asyncpg.Pool[asyncpg.Record], url: str) -> None:
        self._pool = pool
        self._url = url
        self._listener: asyncpg.Connection[asyncpg.Record] | None = None
        self._waiting: dict[str, list[_Write]] = {}  # by statement
        self._writers: set[asyncio.Task[None]] = set()

    @classmethod
    async def open(cls, url: str) -> Self:
        async def keep_as_it_is(_: Any) -> None:
            """Nothing is left set on a connection, so the pool's reset would be a wasted round trip."""

        with _translated():
            try:
                # With a minimum size, asyncpg logs a traceback for every attempt to reconnect during an outage.
                pool = await asyncpg.create_pool(
                    url, min_size=0, max_size=POOL_SIZE, timeout=PATIENCE, command_timeout=PATIENCE, reset=keep_as_it_is
                )
                await pool.release(await pool.acquire())
            except asyncpg.ClientConfigurationError:
                raise
            except ValueError:
                raise Unusable("the URL cannot be read; percent-encode any @ : / ? # in the password") from None
        return cls(pool, url)

    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return cast("Sequence[Row]", await connection.fetch(sql, *parameters))

    async def write(self, sql: str, *parameters: object) -> Sequence[Row]:
        # A round trip takes several turns of the event loop. With one write to each, a busy loop never catches up.
        write = _Write(parameters, asyncio.get_running_loop().create_future())
        self._waiting.setdefault(sql, []).append(write)
        self._writers = {writer for writer in self._writers if not writer.done()}
        if len(self._writers) < WRITERS:
            self._writers.add(asyncio.create_task(self._write_waiting()))
        return await write.outcome

    async def _write_waiting(self) -> None:
        while self._waiting:
            sql, writes = self._waiting.popitem()
            try:
                with _translated():
                    async with self._pool.acquire(timeout=PATIENCE) as connection:
                        rows = await connection.fetchmany(sql, [write.parameters for write in writes])
                by_key = {row[0]: [cast("Row", row)] for row in rows}
                for write in writes:
                    if not write.outcome.done():
                        write.outcome.set_result(by_key.get(write.parameters[0], []))
            except Exception as error:
                for write in writes:
                    if not write.outcome.done():
                        write.outcome.set_exception(error)

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        return self._between(_EXCLUSIVE)

    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        return self._between("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    @asynccontextmanager
    async def _between(self, begin: str) -> AsyncIterator[Session]:
        with _translated():
            connection = await self._pool.acquire(timeout=PATIENCE)
        try:
            with _translated():
                await connection.execute(begin)
            yield _Session(connection)
            with _translated():
                await connection.execute("COMMIT")
        except BaseException:
            with suppress(asyncpg.InterfaceError):
                connection.terminate()  # the server rolls back, whatever state the connection was in
            raise
        finally:
            with _translated():
                await self._pool.release(connection)

    async def listen(self, hear: Callable[[str], None]) -> None:
        if self._listener:
            try:
                with _translated():
                    await self._listener.execute("SELECT 1")  # one that only listens never learns that it was cut
                return
            except StoreError:
                self._listener.terminate()
                self._listener = None
        with _translated():
            listener = await asyncpg.connect(self._url, timeout=PATIENCE, command_timeout=PATIENCE)
            try:
                await listener.add_listener(_CHANNEL, lambda _link, _pid, _channel, message: hear(str(message)))
            except BaseException:
                listener.terminate()
                raise
        self._listener = listener

    async def announce(self, message: str) -> None:
        await self.run("SELECT pg_notify($1, $2)", _CHANNEL, message)

    async def close(self) -> None:
        if self._listener:
            self._listener.terminate()
        try:
            await asyncio.wait_for(self._pool.close(), 0.5)
        except TimeoutError:
            self._pool.terminate()
