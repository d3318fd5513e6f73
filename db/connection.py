"""What the stores need from a database. SQL is written once, with `$1` parameters, for both kinds."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, ClassVar, Protocol

Row = Sequence[Any]


class StoreError(Exception):
    """The database did not do what was asked. The message names the cause and holds no password."""


class Unusable(StoreError):
    """Trying again will not help: a setting is wrong, or this is not a database that this version can open."""


class Session(Protocol):
    async def run(self, sql: str, *parameters: object) -> Sequence[Row]: ...

    async def run_many(self, sql: str, rows: Sequence[Row]) -> None: ...


class Connection(ABC):
    dialect: ClassVar[str]
    now: ClassVar[str]  # SQL for the database's own clock, in seconds
    table_names: ClassVar[str]  # SQL that lists the tables

    @abstractmethod
    async def run(self, sql: str, *parameters: object) -> Sequence[Row]:
        """One statement, durable when it returns."""

    @abstractmethod
    async def write(self, sql: str, *parameters: object) -> Sequence[Row]:
        """As `run`, for a frequent write to one row, which may share its commit, or its failure, with others.

        `$1` must be the row's key, and the statement must return that key if it changed the row.
        """

    @abstractmethod
    def transaction(self) -> AbstractAsyncContextManager[Session]:
        """All or nothing, and one at a time across every process."""

    @abstractmethod
    def snapshot(self) -> AbstractAsyncContextManager[Session]:
        """Reads that all see the same moment."""

    async def prepare(self) -> None:  # noqa: B027
        """Apply settings that write to the database, once it is known to be ours."""

    async def listen(self, hear: Callable[[str], None]) -> None:  # noqa: B027
        """Hear what any process announces. Call it again now and then: it mends a broken connection."""

    async def announce(self, message: str) -> None:
        raise StoreError("only PostgreSQL can pass messages between processes")

    @abstractmethod
    async def close(self) -> None: ...
