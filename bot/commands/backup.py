"""`uno-bot backup FILE`."""

import asyncio
import errno
import io
import os
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, Final

from bot.commands.database import reported
from bot.config import database_url, describe_database
from bot.dotenv_file import environment
from bot.errors import BadInput, Failure
from db import backup, schema
from db.connection import Connection
from db.database import connect, sqlite_path

MAX_BYTES: Final = 2**63 - 1  # a backup is as large as it needs to be
_SYNC_EVERY: Final = 2**20
_NO_ROOM: Final = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def run(path: Path) -> int:
    url = database_url(environment())
    if (source := sqlite_path(url)) and not os.path.exists(source):
        raise BadInput(f"There is no database at {source} (DATABASE_URL) to back up.")
    with reported(url):
        counts = asyncio.run(_back_up(url, path))
    print(f"Backed up {summary(counts)} from {describe_database(url)} to {path}.")
    warn_of_damage(counts)
    return 0


async def _back_up(url: str, path: Path) -> dict[str, int]:
    """It does not migrate, so an older bot can go on using the database."""
    connection = await connect(url)
    try:
        if not await schema.version(connection):  # an empty backup must not take the place of a good one
            raise BadInput(f"No bot has used {describe_database(url)} (DATABASE_URL), so there is nothing to back up.")
        return await write_backup(connection, path)
    finally:
        await connection.close()


class _Trickle(io.BufferedWriter):
    """Syncs as it goes: one large sync would hold up the saves of a bot on the same disk."""

    _synced = 0

    def write(self, data: Any, /) -> int:
        written = super().write(data)
        if self.tell() - self._synced > _SYNC_EVERY:
            self.sync()
        return written

    def sync(self) -> None:
        self.flush()
        os.fsync(self.fileno())
        self._synced = self.tell()


async def write_backup(connection: Connection, path: Path) -> dict[str, int]:
    """The file appears whole or not at all, and only its owner can read it: it holds hands and seeds."""
    try:
        _refuse_to_overwrite(path)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".uno-backup-") as folder:
            draft = Path(folder, "backup")
            with _Trickle(io.FileIO(draft, "w", opener=partial(os.open, mode=0o600))) as file:
                counts = await backup.dump(connection, file)
                file.sync()
            os.replace(draft, path)
    except OSError as error:
        raise (Failure if error.errno in _NO_ROOM else BadInput)(f"Cannot write {path}: {error.strerror}.") from None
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
    return f"{counts['uno_tables']} table(s) and {counts['uno_stats']} player record(s)"


def warn_of_damage(counts: Mapping[str, int]) -> None:
    if damaged := counts[backup.DAMAGED]:
        print(f"Warning: {damaged} damaged row(s) had a value blanked, or were left out.")
