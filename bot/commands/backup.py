"""`uno-bot backup FILE`."""

import asyncio
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from bot.commands.database import reported
from bot.config import database_url
from bot.dotenv_file import environment
from bot.errors import BadInput, Failure
from db import backup
from db.connection import Connection
from db.database import Database, sqlite_path

MAX_BYTES: Final = 2**30


def run(path: Path) -> int:
    url = database_url(environment())
    if (source := sqlite_path(url)) and not source.exists():
        raise BadInput(f"There is no database at {source} (DATABASE_URL) to back up.")
    with reported(url):
        print(f"Backed up {summary(asyncio.run(_back_up(url, path)))} to {path}.")
    return 0


async def _back_up(url: str, path: Path) -> dict[str, int]:
    async with await Database.open(url) as database:
        return await write_backup(database.connection, path)


async def write_backup(connection: Connection, path: Path) -> dict[str, int]:
    """The file appears whole or not at all, and only its owner can read it: it holds hands and seeds."""
    try:
        _refuse_to_overwrite(path)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".uno-backup-") as folder:
            draft = Path(folder, "backup")
            with open(os.open(draft, os.O_CREAT | os.O_WRONLY, 0o600), "wb") as file:  # noqa: ASYNC230
                counts = await backup.dump(connection, file)
                if file.tell() > MAX_BYTES:
                    raise Failure("The backup would be over the limit of 1 GiB. Use your database's own dump tool.")
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, path)
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    return counts


def _refuse_to_overwrite(path: Path) -> None:
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(100)
        if not start or backup.FORMAT.encode() in start:
            return
    raise BadInput(f"{path} exists and is not a backup, so it is left alone. Name another file.")


def summary(counts: Mapping[str, int]) -> str:
    return f"{counts['uno_tables']} table(s), {counts['uno_moves']} move(s) and {counts['uno_stats']} player record(s)"
