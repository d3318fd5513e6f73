"""The whole database as JSON lines, the same for SQLite and PostgreSQL.

The first line is a header, each further line is `[table, value, ...]`, and the last holds the SHA-256 of the others.
"""

import hashlib
import json
from collections.abc import Iterator, Mapping
from itertools import groupby, islice
from typing import Any, BinaryIO, Final

from db import schema
from db.connection import Connection

FORMAT: Final = "uno-bot backup"
MAX_LINE: Final = 2**20
_PAGE: Final = 5000
# Columns, and how many of the first make the key. Leases and fencing tokens belong to a database, not to its data.
_TABLES: Final[Mapping[str, tuple[str, int]]] = {
    "uno_tables": ("id, guild, channel, status, counted, updated, moves, state", 1),
    "uno_moves": ("table_id, number, action", 2),
    "uno_stats": (
        "guild, mode, player, name, games, wins, streak, best_streak, blasts, best_slap, rated_games, mu, sigma",
        3,
    ),
    "uno_servers": ("guild, settings", 1),
}


class BadBackup(Exception):
    """The file cannot be restored. The message says why."""


async def dump(connection: Connection, file: BinaryIO) -> dict[str, int]:
    """Write one moment of the database. Returns the number of rows by table."""
    digest = hashlib.sha256()
    counts = dict.fromkeys(_TABLES, 0)

    def write(value: object) -> None:
        line = json.dumps(value, separators=(",", ":")).encode()
        digest.update(line)
        file.write(line + b"\n")

    write({"format": FORMAT, "schema": schema.VERSION})
    async with connection.snapshot() as session:
        for table, (columns, key_size) in _TABLES.items():
            key = ", ".join(columns.split(", ")[:key_size])
            after: tuple[Any, ...] = ()
            while True:
                where = f"WHERE ({key}) > ({_parameters(key_size)})" if after else ""
                rows = await session.run(f"SELECT {columns} FROM {table} {where} ORDER BY {key} LIMIT {_PAGE}", *after)
                if not rows:
                    break
                for row in rows:
                    write([table, *row])
                counts[table] += len(rows)
                after = tuple(rows[-1])[:key_size]
    write({"sha256": digest.hexdigest()})
    return counts


async def is_empty(connection: Connection) -> bool:
    return not any([await connection.run(f"SELECT 1 FROM {table} LIMIT 1") for table in _TABLES])


def verify(file: BinaryIO) -> None:
    for _ in _rows(file):
        pass


async def load(connection: Connection, file: BinaryIO) -> dict[str, int]:
    """Replace everything, or on any error nothing. Running bots lose their leases, and so load their tables again."""
    counts = dict.fromkeys(_TABLES, 0)
    async with connection.transaction() as session:
        for table in (*_TABLES, "uno_leases"):
            await session.run(f"DELETE FROM {table}")
        for table, rows in groupby(_rows(file), key=lambda row: row[0]):
            columns = _TABLES[table][0]
            insert = f"INSERT INTO {table} ({columns}) VALUES ({_parameters(columns.count(',') + 1)})"
            while page := [row[1:] for row in islice(rows, _PAGE)]:
                await session.run_many(insert, page)
                counts[table] += len(page)
    return counts


def _rows(file: BinaryIO) -> Iterator[list[Any]]:
    file.seek(0)
    digest = hashlib.sha256()
    for number, raw in enumerate(iter(lambda: file.readline(MAX_LINE), b""), 1):
        line = raw.removeprefix(b"\xef\xbb\xbf").rstrip(b"\r\n")
        try:
            value = json.loads(line)
        except (ValueError, RecursionError):
            value = None
        match value:
            case {"format": found, "schema": int(version)} if number == 1 and found == FORMAT:
                if version > schema.VERSION:
                    raise BadBackup("it was written by a newer uno-bot, so upgrade first")
            case _ if number == 1:
                raise BadBackup("it is not a file made by `uno-bot backup`")
            case {"sha256": checksum}:
                if checksum != digest.hexdigest() or file.read(MAX_LINE).strip():
                    raise BadBackup("it has been changed since it was made: the checksum does not match")
                return
            case [str(table), *values] if table in _TABLES and len(values) == _TABLES[table][0].count(",") + 1:
                yield value
            case _:
                raise BadBackup(f"line {number} is damaged")
        digest.update(line)
    raise BadBackup("it is cut short" if file.tell() else "it is empty")


def _parameters(count: int) -> str:
    return ", ".join(f"${number + 1}" for number in range(count))
