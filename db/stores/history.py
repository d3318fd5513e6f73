"""Questions about past matches: a player's history, the best of a period, and seasons. None holds up a save."""

from dataclasses import dataclass
from typing import Final

from db.connection import Connection, as_text
from db.ranges import COUNT, MOMENT, within
from db.stores.results import SOUND, Match, next_number, read_matches
from db.stores.stats import RANKABLE

_COUNTED: Final = f"r.guild = f.guild AND r.number = f.number AND counts = 1 AND struck = 0 AND {SOUND}"
_SOUND_SEASON: Final = within(season=COUNT, began=MOMENT, first_match=COUNT)
_MINE: Final = "f.player = $2 AND f.player <> 0 AND f.guild = $1"


@dataclass(frozen=True, slots=True)
class Rival:
    player: int
    name: str
    ahead: int  # matches in which the player who asked finished above them
    behind: int


@dataclass(frozen=True, slots=True)
class Standing:
    place: int  # from 1; equals share one
    player: int
    name: str
    games: int
    wins: int
    rated_games: int
    mu: float = 0.0  # these two for all time,
    sigma: float = 0.0
    gain: int = 0  # and this for a period


@dataclass(frozen=True, slots=True)
class Page:
    standings: tuple[Standing, ...]
    own: Standing | None
    players: int


@dataclass(frozen=True, slots=True)
class Season:
    number: int = 1
    began: float = 0.0
    first_match: int = 1


class History:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def recent(self, guild: int, player: int, limit: int) -> list[Match]:
        """Newest first."""
        newest = f"r.number IN (SELECT number FROM uno_finishers f WHERE {_MINE} ORDER BY number DESC LIMIT $3)"
        return (await read_matches(self._connection.read, guild, newest, player, limit))[::-1]

    async def of_table(self, guild: int, table: str) -> Match | None:
        return next(iter(await read_matches(self._connection.read, guild, "table_id = $2", table)), None)

    async def rivals(self, guild: int, player: int, limit: int, first: int = 0) -> list[Rival]:
        """Those whom they have played against most often; the player `first` before any other."""
        rows = await self._connection.read(
            "SELECT o.player, (SELECT max(name) FROM uno_stats s WHERE s.guild = $1 AND s.player = o.player),"
            " sum(CASE WHEN f.rank < o.rank THEN 1 ELSE 0 END), sum(CASE WHEN f.rank > o.rank THEN 1 ELSE 0 END)"
            f" FROM uno_finishers f JOIN uno_results r ON {_COUNTED}"
            " JOIN uno_finishers o ON o.guild = f.guild AND o.number = f.number AND o.player NOT IN (0, f.player)"
            " AND (o.team = 0 OR o.team <> f.team)"
            f" WHERE {_MINE} GROUP BY o.player ORDER BY o.player = $4 DESC, count(*) DESC, o.player LIMIT $3",
            *(guild, player, limit, first),
        )
        return [Rival(other, as_text(name or ""), int(ahead), int(behind)) for other, name, ahead, behind in rows]

    async def all_time(self, guild: int, mode: str, start: int, size: int, player: int) -> Page:
        """Rated players by the low end of their rating, then the rest by wins."""
        table = "SELECT player, name, games, wins, rated_games, mu, sigma, 0 AS gain FROM uno_stats"
        order = "rated_games > 0 DESC, round(40 * (mu - 3 * sigma)) DESC, wins DESC, games"
        table += f" WHERE guild = $1 AND mode = $2 AND {RANKABLE}"
        return await self._page(table, order, guild, mode, start, size, player)

    async def since(self, guild: int, mode: str, first_match: int, start: int, size: int, player: int) -> Page:
        """By rated wins, then by rating gained, then by all wins."""
        table = (
            "SELECT f.player, (SELECT name FROM uno_stats s WHERE s.guild = $1 AND s.mode = $2 AND s.player = f.player)"
            " AS name, count(*) AS games, sum(won) AS wins, sum(rated) AS rated_games, 0.0 AS mu, 0.0 AS sigma,"
            f" sum(gain) AS gain, sum(won * rated) AS rated_wins FROM uno_finishers f JOIN uno_results r ON {_COUNTED}"
            " WHERE f.guild = $1 AND mode = $2 AND f.number >= $6 AND f.player <> 0 GROUP BY f.player"
        )
        order = "rated_wins DESC, gain DESC, wins DESC, games"
        return await self._page(table, order, guild, mode, start, size, player, first_match)

    async def _page(
        self, table: str, order: str, guild: int, mode: str, start: int, size: int, player: int, *more: int
    ) -> Page:
        rows = await self._connection.read(
            f"SELECT * FROM (SELECT rank() OVER (ORDER BY {order}) AS place, player, name, games, wins, rated_games,"
            f" mu, sigma, gain, count(*) OVER () AS players, row_number() OVER (ORDER BY {order}, player) AS line"
            f" FROM ({table}) AS totals WHERE player NOT IN (SELECT player FROM uno_bans WHERE guild = $1)) AS ranked"
            " WHERE (line > $3 AND line <= $4) OR player = $5 OR line = 1 ORDER BY line",
            *(guild, mode, start, start + size, player, *more),
        )
        found = [
            Standing(place, who, as_text(name or ""), int(games), int(wins), int(rated), float(mu), float(sd), int(up))
            for place, who, name, games, wins, rated, mu, sd, up, *_ in rows
        ]
        own = next((each for each in found if each.player == player), None)
        on_page = [each for each, row in zip(found, rows, strict=True) if start < row[-1] <= start + size]
        return Page(tuple(on_page), own, rows[0][-2] if rows else 0)

    async def first_match_after(self, guild: int, moment: float) -> int:
        """The number of the first match that has ended since; a number past the last if there is none."""
        sound = within(number=COUNT, ended=MOMENT)
        sql = f"SELECT number FROM uno_results WHERE guild = $1 AND ended >= $2 AND {sound} ORDER BY ended, 1 LIMIT 1"
        rows = await self._connection.read(sql, guild, moment)
        return int(rows[0][0]) if rows else 2**31 - 1

    async def season(self, guild: int) -> Season:
        sql = f"SELECT season, began, first_match FROM uno_seasons WHERE guild = $1 AND {_SOUND_SEASON}"
        for number, began, first_match in await self._connection.run(f"{sql} ORDER BY season DESC LIMIT 1", guild):
            return Season(int(number), began, int(first_match))
        return Season()

    async def begin_season(self, guild: int, number: int, now: float) -> bool:
        """False if somebody else has just begun it."""
        async with self._connection.transaction() as session:
            await session.run(f"DELETE FROM uno_seasons WHERE guild = $1 AND NOT ({_SOUND_SEASON})", guild)
            sql = "INSERT INTO uno_seasons VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING RETURNING 1"
            return bool(await session.run(sql, guild, number, now, await next_number(session, guild)))
