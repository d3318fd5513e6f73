"""`uno-bot restore FILE`."""

import asyncio
import time
from pathlib import Path
from typing import BinaryIO

from bot.commands.backup import MAX_BYTES, summary, write_backup
from bot.commands.database import reported
from bot.config import database_url
from bot.dotenv_file import environment
from bot.errors import BadInput
from db import backup
from db.database import Database


def run(path: Path) -> int:
    url = database_url(environment())
    try:
        if path.stat().st_size > MAX_BYTES:
            raise backup.BadBackup("it is over the limit of 1 GiB")
        if not path.is_file():
            raise backup.BadBackup("it is not a plain file")
        with path.open("rb") as file, reported(url):
            backup.verify(file)
            asyncio.run(_restore(url, file, path))
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    except backup.BadBackup as error:
        raise BadInput(f"Cannot restore {path}: {error}. Nothing was changed.") from None
    return 0


async def _restore(url: str, file: BinaryIO, path: Path) -> None:
    async with await Database.open(url) as database:
        if not await backup.is_empty(database.connection):
            kept = Path(f"before-restore-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 1000:03}.jsonl")
            await write_backup(database.connection, kept)
            print(f"What the database held is kept in {kept}.")
        print(f"Restored {summary(await backup.load(database.connection, file))} from {path}.")
