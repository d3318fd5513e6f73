"""What each column can hold. SQLite lets damage leave any value anywhere, and PostgreSQL would refuse it."""

from collections.abc import Callable
from math import isfinite
from typing import Any, NamedTuple

from db.connection import Connection, Session, as_text


class Column(NamedTuple):
    fits: Callable[[Any], bool]
    mend: Callable[[Any], object]


async def columns_of(connection: Connection, session: Session, table: str) -> dict[str, Column]:
    """Empty if there is no such table."""
    rows = await session.run(connection.columns, table)
    return {name: _column(kind.lower(), bool(required)) for name, kind, required in rows}


def _column(kind: str, required: bool) -> Column:
    if "int" in kind:
        bound = 2**63 if "bigint" in kind else 2**31
        column = Column(lambda value: type(value) is int and -bound <= value < bound, lambda _: 0)
    elif kind in ("double precision", "real"):
        column = Column(lambda value: type(value) in (int, float) and isfinite(value), lambda _: 0.0)
    elif kind in ("blob", "bytea"):
        column = Column(lambda value: type(value) is bytes, lambda _: b"")
    elif kind == "text":
        column = Column(
            lambda value: type(value) is str and "\0" not in value, lambda value: as_text(value).replace("\0", "\ufffd")
        )
    else:
        raise NotImplementedError(f"a backup cannot carry a column of type {kind}")
    return column if required else Column(lambda value: value is None or column.fits(value), lambda _: None)
