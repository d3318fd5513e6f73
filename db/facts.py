"""Single named values, such as the schema's version, the last fencing token and the secret of the daily deal."""

import re

from db.connection import Connection, Session, as_text


async def read_fact(session: Session | Connection, name: str) -> str | None:
    rows = await session.run("SELECT value FROM uno_facts WHERE name = $1", name)
    return as_text(rows[0][0]) if rows else None


async def read_number(session: Session, name: str) -> int | None:
    """None if it is missing or damaged."""
    text = await read_fact(session, name) or ""
    return int(text) if re.fullmatch("[0-9]{1,18}", text) else None


async def write_fact(session: Session | Connection, name: str, value: str) -> None:
    await session.run(
        "INSERT INTO uno_facts (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", name, value
    )
