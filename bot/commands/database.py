"""Database errors as one line and an exit code."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.config import describe_database
from bot.errors import BadInput, Failure
from db.connection import Damaged, StoreError, Unusable


@contextmanager
def reported(url: str) -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        kind = BadInput if isinstance(error, Unusable) else Failure
        fix = ". `uno-bot restore FILE` moves it aside and loads a backup." if isinstance(error, Damaged) else ""
        raise kind(f"Cannot use {describe_database(url)} (DATABASE_URL): {error}{fix}") from None
