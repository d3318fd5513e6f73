"""Moves a damaged database out of the way, with all that it holds."""

import os
from pathlib import Path

from db.backup import NOT_BACKED_UP, TABLES
from db.connection import Connection
from db.files import SUFFIXES


def move_files(path: Path, to: Path) -> None:
    """The log goes too: left behind, it would be played into whichever database next has this name."""
    for suffix in SUFFIXES:
        if os.path.exists(f"{path}{suffix}"):
            os.replace(f"{path}{suffix}", f"{to}{suffix}")


async def move_tables(connection: Connection, schema: str) -> None:
    """On PostgreSQL, into a new schema. Other programs' tables stay where they are."""
    async with connection.long_transaction() as session:
        await session.run(f"CREATE SCHEMA {schema}")
        for table in (*TABLES, *NOT_BACKED_UP):
            await session.run(f"ALTER TABLE IF EXISTS {table} SET SCHEMA {schema}")
        if (await session.run("SELECT to_regproc('uno_log_move') IS NOT NULL"))[0][0]:
            await session.run(f"ALTER FUNCTION uno_log_move SET SCHEMA {schema}")
