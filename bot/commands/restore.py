"""`uno-bot restore FILE`."""

import asyncio
import os
import tempfile
import time
from pathlib import Path
from typing import BinaryIO

from bot.commands.backup import summary, warn_of_damage, write_backup
from bot.commands.database import reported
from bot.config import database_url, describe_database
from bot.dotenv_file import environment
from bot.errors import BadInput
from db import backup, damaged, schema
from db.connection import Damaged, Unusable
from db.database import SQLITE, Database, connect, sqlite_path
from db.rehearsal import check_integrity, rehearse


def run(path: Path) -> int:
    url = database_url(environment())
    try:
        if path.exists() and not path.is_file():
            raise backup.BadBackup("it is not a plain file")
        with path.open("rb") as file, reported(url):
            backup.verify(file)
            counts = _restore(url, file)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except backup.BadBackup as error:
        raise BadInput(f"Cannot restore {path}: {error}. Nothing was changed.") from None
    print(f"Restored {summary(counts)} from {path} into {describe_database(url)}.")
    warn_of_damage(counts)
    return 0


def _restore(url: str, file: BinaryIO) -> dict[str, int]:
    path, moment = sqlite_path(url), f"{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 1000:03}"
    if path and not os.path.exists(path):
        counts = _replace_file(path, file, moment)
        print(
            f"Warning: there was no database at {path.absolute()}, so this made one. If the bot uses another, "
            "delete this one, and restore again from the bot's folder or with its DATABASE_URL."
        )
        return counts
    try:
        asyncio.run(_keep(url, Path(f"before-restore-{moment}.jsonl").absolute()))
        return asyncio.run(_load(url, file))
    except Damaged as error:
        print(f"The database is damaged: {error}.")
    if not path:
        return asyncio.run(_replace_tables(url, file, moment))
    counts = _replace_file(path, file, moment)
    print("If the bot is running, restart it.")
    return counts


async def _keep(url: str, kept: Path) -> None:
    connection = await connect(url)
    try:
        await check_integrity(connection)
        await rehearse(connection)
        await schema.migrate(connection)
        if not await backup.is_empty(connection):
            await write_backup(connection, kept)
            print(f"What the database held is kept in {kept}.")
    finally:
        await connection.close()


async def _load(url: str, file: BinaryIO) -> dict[str, int]:
    async with await Database.open(url) as database:
        return await backup.load(database.connection, file)


def _replace_file(path: Path, file: BinaryIO, moment: str) -> dict[str, int]:
    """Nothing is moved until the new database is whole."""
    path = Path(os.path.realpath(path))
    aside = path.with_name(f"{path.stem}-damaged-{moment}.db")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".uno-backup-") as folder:
            draft = Path(folder, "restored.db")
            counts = asyncio.run(_load(f"{SQLITE}{draft}", file))
            damaged.move_files(path, aside)
            damaged.move_files(draft, path)
    except OSError as error:
        raise Unusable(f"cannot write to {path.parent}: {error.strerror}") from None
    if os.path.exists(aside):
        print(f"It is kept as {aside}.")
    return counts


async def _replace_tables(url: str, file: BinaryIO, moment: str) -> dict[str, int]:
    connection, aside = await connect(url), f"uno_damaged_{moment.replace('-', '_')}"
    try:
        await damaged.move_tables(connection, aside)
    finally:
        await connection.close()
    print(f"Its tables are kept in the schema {aside}.")
    return await _load(url, file)
