"""Single named values: the schema's version and the last fencing token."""

from db.connection import Session


async def read_fact(session: Session, name: str) -> str | None:
    rows = await session.run("SELECT value FROM uno_facts WHERE name = $1", name)
    return str(rows[0][0]) if rows else None


async def write_fact(session: Session, name: str, value: str) -> None:
    await session.run(
        "INSERT INTO uno_facts (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", name, value
    )
