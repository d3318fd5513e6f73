"""Numbered migrations: `NNN_name.sql` for both databases, or `NNN_name.<dialect>.sql` for one.

Statements in a file are separated by a semicolon and a blank line. A released file never changes.
"""

from importlib import resources
from typing import Final

from db.connection import Connection, Session, Unusable
from db.facts import read_fact, write_fact

_FILES: Final = sorted(resources.files("db").joinpath("migrations").iterdir(), key=lambda file: file.name)
VERSION: Final = int(_FILES[-1].name[:3])


async def version(connection: Connection) -> int:
    """The schema's version, 0 if there is none yet. Refuses a newer one, having written nothing."""
    async with connection.snapshot() as session:
        return await _version(connection, session)


async def migrate(connection: Connection) -> None:
    current = await version(connection)
    await connection.prepare()
    if current == VERSION:
        return
    async with connection.transaction() as session:
        current = await _version(connection, session)  # another process may have just done it
        for file in _FILES:
            name, *dialect, _ = file.name.split(".")
            if int(name[:3]) > current and dialect in ([], [connection.dialect]):
                for statement in file.read_text("utf-8").split(";\n\n"):
                    await session.run(statement)
        await write_fact(session, "schema", str(VERSION))


async def _version(connection: Connection, session: Session) -> int:
    if "uno_facts" not in {name for (name,) in await session.run(connection.table_names)}:
        return 0
    found = int(await read_fact(session, "schema") or 0)
    if found > VERSION:
        raise Unusable(f"it was written by a newer uno-bot (schema {found}; this one knows {VERSION}), so upgrade")
    return found
