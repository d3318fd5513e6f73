"""An empty database for each measurement."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from db.backup import TABLES
from db.database import Database

FILLED = tuple(table for table in TABLES if table != "uno_servers")


class InUse(Exception):
    pass


@asynccontextmanager
async def empty_database(url: str | None) -> AsyncIterator[str]:
    """A temporary SQLite file, or else `url`, which must hold no games and is emptied again afterwards."""
    if url is None:
        with tempfile.TemporaryDirectory(prefix="uno-bench-") as folder:
            yield f"sqlite:///{Path(folder, 'uno.db')}"
        return
    async with await Database.open(url) as database:
        for table in FILLED:
            if await database.connection.run(f"SELECT 1 FROM {table} LIMIT 1"):
                raise InUse("That database holds games or statistics. The benchmark needs an empty one.")
    try:
        yield url
    finally:
        async with await Database.open(url) as database:
            for table in FILLED:
                await database.connection.run(f"DELETE FROM {table}")
