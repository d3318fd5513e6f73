"""Enters results in the server's history, and strikes them out."""

from typing import Final

from bot.tables.outcome import Result
from bot.tables.results import rating, settle
from db.database import Database
from db.results import Match, Rating

_RATING: Final = Rating(settle, rating)


async def enter(db: Database, result: Result, ended: float) -> Match | None:
    """Once for each table, however often it is called; a result that has changed replaces the old one."""
    match = Match(0, result.table, result.mode, ended, result.why.value, result.counts, False, result.finishers)
    return await db.results.record(result.guild, match, _RATING)


async def strike(db: Database, guild: int, number: int) -> Match | None:
    """Raises `TooOld`."""
    return await db.results.strike(guild, number, _RATING)
