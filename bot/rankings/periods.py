"""The spans of time that a leaderboard covers."""

from enum import IntEnum, StrEnum, auto
from typing import Final

from bot.engine.rules import VARIANTS
from bot.tables.requests import Request, Verb
from db.stores.history import History, Page, Season


class Period(StrEnum):
    TONIGHT = auto()
    WEEK = auto()
    SEASON = auto()
    ALL = auto()


class Sheet(IntEnum):
    """The pages that link to each other. The values are written into buttons."""

    STATS = 0
    HISTORY = 1
    LEADERBOARD = 2
    SEASON = 3


# Discord does not say where a server is, so these roll with the clock instead of starting at somebody's midnight.
SECONDS: Final = {Period.TONIGHT: 12 * 3600, Period.WEEK: 7 * 24 * 3600}


def page_request(mode: str, period: Period, page: int) -> Request:
    """With no `mode`, for every game."""
    return Request(Verb.PAGE, page, 10 * ["", *VARIANTS].index(mode) + [*Period].index(period))


def page_of(request: Request) -> tuple[str, Period, int] | None:
    game, period = divmod(request.number, 10)
    if not (0 <= game <= len(VARIANTS) and period < len(Period) and 0 <= request.prompt < 10**6):
        return None
    return ["", *VARIANTS][game], [*Period][period], request.prompt


async def ranking(
    history: History, guild: int, mode: str, since: Season | float | None, start: int, size: int, player: int
) -> Page:
    """Of a season, of the time since a moment, or of all time. The first season holds all earlier totals."""
    if since is None or since == Season():
        return await history.all_time(guild, mode, start, size, player)
    first = since.first_match if isinstance(since, Season) else await history.first_match_after(guild, since)
    return await history.since(guild, mode, first, start, size, player)
