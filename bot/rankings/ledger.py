"""Enters results in the server's history, and strikes them out."""

from typing import Final

from bot.rankings.ratings import rating, settle
from bot.rankings.result import result_of
from bot.solo.daily import result_of_try
from bot.solo.games import OWNER
from bot.tables.game import Game
from db.database import Database
from db.stores.results import Match, Rating

_RATING: Final = Rating(settle, rating)


async def enter(db: Database, game: Game, ended: float) -> Match | None:
    """Once for each table, however often it is called; a result that an agreement has changed replaces the old one."""
    if tried := result_of_try(game):
        owner = game.seats[OWNER]
        await db.dailies.finish(game.day, owner.user, tried)
        if game.guild:
            await db.dailies.show_in(game.guild, game.day, owner.user, owner.name)
    if game.solo or not (result := result_of(game)):
        return None
    match = Match(0, game.id, game.mode, ended, result.why.value, result.counts, False, result.finishers)
    return await db.results.record(game.guild, match, _RATING)


async def strike(db: Database, guild: int, number: int) -> Match | None:
    """Raises `TooOld`."""
    return await db.results.strike(guild, number, _RATING)
