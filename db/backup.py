"""The whole database as JSON lines, the same for SQLite and PostgreSQL, written and read a page at a time.

The first line is a header, each further line is `[table, value, ...]`, and the last holds the SHA-256 of the others.
Bytes are written as `{"base64": text}`.
"""

import codecs
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, BinaryIO, Final

import msgspec
from msgspec import Raw

from db import schema
from db.columns import Column, columns_of
from db.connection import Connection, Damaged, Row, Session

FORMAT: Final = "uno-bot backup"
MAX_LINE: Final = 2**24
DAMAGED: Final = "damaged"  # among the counts: the rows that had to be mended or left out, or are garbled
_PAGE: Final = 500
_PAGE_BYTES: Final = 2**22
# Columns, and how many of the first make the key. A new column goes last and needs a default: older backups lack it.
TABLES: Final[Mapping[str, tuple[str, int]]] = {
    "uno_tables": ("id, guild, channel, status, counted, updated, moves, state, packed", 1),
    "uno_moves": ("table_id, number, action", 2),
    "uno_packs": ("table_id, pack", 1),
    "uno_seats": ("table_id, player, number", 2),
    "uno_stats": (
        "guild, mode, player, name, games, wins, streak, best_streak, blasts, best_slap, rated_games, mu, sigma",
        3,
    ),
    "uno_servers": ("guild, settings", 1),
    "uno_people": ("player, wishes", 1),
    "uno_results": ("guild, number, table_id, mode, ended, why, counts, struck", 2),
    "uno_finishers": (
        "guild, number, seat, player, name, rank, won, lost, rated, conceded, score, feats, best_slap, gain, earlier,"
        " team",
        3,
    ),
    "uno_seasons": ("guild, season, began, first_match", 2),
    "uno_tournaments": ("id, guild, state", 1),
    "uno_kicks": ("guild, mark, until", 2),
    "uno_bans": ("guild, player", 2),
    "uno_days": ("day, mode, seed, par", 1),
    "uno_tries": ("player, day, table_id, outcome, score", 2),
    "uno_day_boards": ("guild, day, player, name, shared", 3),
    "uno_regulars": ("guild, player, signed_up, declines, pinged", 2),
    "uno_invitations": ("guild, table_id, guest, inviter, sent", 3),
}
# They belong to a database or to one bot, and not to its data.
NOT_BACKED_UP: Final = {
    "uno_facts": "name, value",
    "uno_leases": "fence, holder, shard_count, shard_ids, online, renewed",
    "uno_dms": "player, channel",
}
_NAMES: Final = {table: columns.split(", ") for table, (columns, _) in TABLES.items()}


class _Frame(msgspec.Struct):
    """The first line, or the last."""

    format: str = ""
    schema: int | None = None
    sha256: str | None = None


class _Bytes(msgspec.Struct):
    base64: bytes


# A line that holds anything but a row's few plain values is refused before more of it is built in memory.
_CELLS: Final = [
    (f"cell{number}", int | float | str | _Bytes | msgspec.UnsetType | None, msgspec.UNSET)
    for number in range(1 + max(map(len, _NAMES.values())))
]
_Row: Final = msgspec.defstruct("_Row", _CELLS, array_like=True, forbid_unknown_fields=True)
_CHANGED: Final = "it has been changed since it was made: the checksum does not match"


class BadBackup(Exception):
    """The file cannot be restored. The message says why."""


async def dump(connection: Connection, file: BinaryIO) -> dict[str, int]:
    """Write one moment of the database, in the schema that it has. Returns the number of rows by table."""
    digest, encode = hashlib.sha256(), msgspec.json.Encoder().encode
    counts = dict.fromkeys((*TABLES, DAMAGED), 0)

    def write(*lines: bytes) -> None:
        digest.update(b"".join(lines))
        file.write(b"\n".join((*lines, b"")))

    async with connection.snapshot() as session:
        version = await schema.version_in(connection, session)
        write(encode({"format": FORMAT, "schema": version}))
        for table, (_, key_size) in TABLES.items():
            found = await columns_of(connection, session, table)
            names = [name for name in _NAMES[table] if name in found or version == schema.VERSION]
            if schema.TABLES[table] > version:
                continue
            if not names:
                raise Damaged(f"it has lost the table {table}")
            sql = f"SELECT {', '.join(names)} FROM {table} ORDER BY {', '.join(names[:key_size])}"
            async for page in session.pages(sql, _PAGE):
                rows = _sound(page, [found[name] for name in names], key_size, counts)
                lines = [encode([table, *map(_written, row)]) for row in rows]
                if table == "uno_tables":
                    counts[DAMAGED] += sum(_is_garbled(dict(zip(names, row, strict=True))) for row in rows)
                kept = [line for line in lines if len(line) < MAX_LINE - 2]  # only damage makes one so long
                write(*kept)
                counts[table] += len(kept)
                counts[DAMAGED] += len(lines) - len(kept)
    write(encode({"sha256": digest.hexdigest()}))
    return counts


async def is_empty(connection: Connection) -> bool:
    return not any([await connection.run(f"SELECT 1 FROM {table} LIMIT 1") for table in TABLES])


def verify(file: BinaryIO) -> None:
    for _ in _pages(file):
        pass


def copy_checked(source: BinaryIO, file: BinaryIO) -> None:
    """It stops at the first wrong line, so an endless stream does not fill the disk."""

    def copied() -> Iterator[bytes]:
        for line in _lines(source):
            file.write(line)
            yield line

    for _ in _rows(copied()):
        pass


async def load(connection: Connection, file: BinaryIO) -> dict[str, int]:
    """Replace everything, or on any error nothing. Running bots lose their leases, and so load their tables again."""
    counts = dict.fromkeys((*TABLES, DAMAGED), 0)
    async with connection.long_transaction() as session:
        for table in (*TABLES, "uno_leases", "uno_dms"):
            await session.run(f"DELETE FROM {table}")
        columns = {table: await _columns(connection, session, table) for table in TABLES}
        for table, page in _pages(file):
            names = _NAMES[table][: len(page[0])]
            rows = _sound(page, columns[table][: len(names)], TABLES[table][1], counts)
            values = ", ".join(f"${number + 1}" for number in range(len(names)))
            # Two keys that were damaged may have been mended into one.
            await session.run_many(
                f"INSERT INTO {table} ({', '.join(names)}) VALUES ({values}) ON CONFLICT DO NOTHING", rows
            )
            counts[table] += len(rows)
    return counts


async def _columns(connection: Connection, session: Session, table: str) -> list[Column]:
    found = await columns_of(connection, session, table)
    if missing := [name for name in _NAMES[table] if name not in found]:
        raise Damaged(f"{table} has lost its column {missing[0]}")
    return [found[name] for name in _NAMES[table]]


def _sound(page: Sequence[Row], columns: Sequence[Column], key_size: int, counts: dict[str, int]) -> Sequence[Row]:
    """The rows, with a blank for each damaged value, and without those whose key is damaged."""
    if all(all(map(column.fits, values)) for column, values in zip(columns, zip(*page, strict=True), strict=True)):
        return page
    rows = []
    for row in page:
        cells = list(zip(columns, row, strict=True))
        counts[DAMAGED] += not all(column.fits(value) for column, value in cells)
        if all(column.fits(value) for column, value in cells[:key_size]):
            rows.append([value if column.fits(value) else column.mend(value) for column, value in cells])
    return rows


def _is_garbled(table: Mapping[str, Any]) -> bool:
    """An open game that an older backup may still hold whole."""
    try:
        return table["status"] == "live" and table["state"] != "" and not msgspec.json.decode(table["state"], type=Raw)
    except (ValueError, RecursionError):
        return True


def _written(value: object) -> object:
    return _Bytes(value) if type(value) is bytes else value


def _pages(file: BinaryIO) -> Iterator[tuple[str, list[Row]]]:
    """Rows that are of one table and of one length."""
    page: list[Row] = []
    name, size = "", 0
    file.seek(0)
    for table, row, length in _rows(_lines(file)):
        if page and (table != name or len(row) != len(page[0]) or len(page) == _PAGE or size > _PAGE_BYTES):
            yield name, page
            page, size = [], 0
        page.append(row)
        name, size = table, size + length
    if page:
        yield name, page


def _lines(file: BinaryIO) -> Iterator[bytes]:
    return iter(partial(file.readline, MAX_LINE), b"")


def _rows(lines: Iterable[bytes]) -> Iterator[tuple[str, Row, int]]:
    digest, older, ended, number = hashlib.sha256(), False, False, 0
    for number, raw in enumerate(lines, 1):
        line = raw.removeprefix(b"\xef\xbb\xbf").rstrip(b"\r\n")
        match _decoded(line):
            case _ if ended:
                if line.strip():
                    raise BadBackup(_CHANGED)
            case (str(table), *row) if number > 1 and table in TABLES and _complete(table, len(row), older):
                yield table, row, len(line)
            case _Frame(format=found, schema=int(version)) if number == 1 and found == FORMAT:
                if version > schema.VERSION:
                    raise BadBackup("it was written by a newer uno-bot, so upgrade first")
                older = version < schema.VERSION
            case _ if number == 1 and line.startswith((b"\x1f\x8b", b"PK")):
                raise BadBackup("it is compressed, so unpack it first")
            case _ if number == 1 and line.startswith(codecs.BOM_UTF16_LE):
                raise BadBackup("it was saved as UTF-16, as PowerShell's > does, so make it again in another shell")
            case _ if number == 1:
                raise BadBackup("it is not a file made by `uno-bot backup`")
            case _Frame(sha256=str(checksum)):
                if not (ended := checksum == digest.hexdigest()):
                    raise BadBackup(_CHANGED)
            case _:
                raise BadBackup(f"line {number} is damaged")
        digest.update(line)
    if not ended:
        raise BadBackup("it is cut short" if number else "it is empty")


def _decoded(line: bytes) -> _Frame | list[object] | None:
    try:
        if line.startswith(b"{"):
            return msgspec.json.decode(line, type=_Frame)
        cells = msgspec.structs.astuple(msgspec.json.decode(line, type=_Row))
    except (ValueError, RecursionError):
        return None
    return [cell.base64 if isinstance(cell, _Bytes) else cell for cell in cells if cell is not msgspec.UNSET]


def _complete(table: str, length: int, older: bool) -> bool:
    return length == len(_NAMES[table]) or (older and TABLES[table][1] <= length < len(_NAMES[table]))
