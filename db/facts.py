"""Single named values: the schema's version, the last fencing token, the commands last sent to Discord."""

from db.connection import Connection, Session


async def read_fact(source: Connection | Session, name: str) -> str | None:
    rows = await source.run("SELECT value FROM uno_facts WHERE name = $1", name)
    return str(rows[0][0]) if rows else None


async def write_fact(source: Connection | Session, name: str, value: str) -> None:
    await source.run(
        "INSERT INTO uno_facts (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2", name, value
    )
