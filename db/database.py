"""A database by its URL, with its stores."""

from pathlib import Path
from typing import Final, Self

from db import schema
from db.connection import Connection
from db.postgres import Postgres
from db.sqlite import Sqlite
from db.stores.barred import Barred
from db.stores.dailies import Dailies
from db.stores.dms import Dms
from db.stores.history import History
from db.stores.invitations import Invitations
from db.stores.leases import Leases
from db.stores.people import People
from db.stores.results import Results
from db.stores.servers import Servers
from db.stores.stats import Stats
from db.stores.tables import Tables
from db.stores.tournaments import Tournaments

SQLITE: Final = "sqlite:///"


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix(SQLITE)).expanduser() if url.startswith(SQLITE) else None


async def connect(url: str) -> Connection:
    """Connect, and change nothing."""
    path = sqlite_path(url)
    return await Sqlite.open(path) if path else await Postgres.open(url)


class Database:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self.tables = Tables(connection)
        self.stats = Stats(connection)
        self.servers = Servers(connection)
        self.people = People(connection)
        self.results = Results(connection)
        self.history = History(connection)
        self.tournaments = Tournaments(connection)
        self.dms = Dms(connection)
        self.barred = Barred(connection)
        self.dailies = Dailies(connection)
        self.invitations = Invitations(connection)
        self.leases = Leases(connection)

    @classmethod
    async def open(cls, url: str) -> Self:
        """Connect, and bring the schema up to date."""
        connection = await connect(url)
        try:
            await schema.migrate(connection)
        except BaseException:
            await connection.close()
            raise
        return cls(connection)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self.connection.close()
