"""Each day's deal, everyone's one try at it, and the servers that show that try."""

from collections.abc import Callable
from enum import IntEnum
from typing import Final, NamedTuple

from db.connection import Connection, Session, StoreError, as_text
from db.facts import read_fact, write_fact
from db.ranges import COUNT, ID, within


class Outcome(IntEnum):
    """In the order of a board. The values are stored."""

    WON = 0
    LOST = 1
    KNOCKED_OUT = 2
    GAVE_UP = 3
    OPEN = 4
    ERASED = 5


class Deal(NamedTuple):
    mode: str
    seed: str
    par: int  # the turns in which the hard computer wins it


class Try(NamedTuple):
    outcome: Outcome
    score: int  # the turns of a win, or the points left by a loss
    table: str = ""


class Entry(NamedTuple):
    place: int  # from 1; equals share one
    player: int
    name: str
    result: Try


class TriedAlready(StoreError):
    pass


_SECRET: Final = "daily secret"
_SOUND: Final = within("t", outcome=(Outcome.WON, Outcome.ERASED), score=COUNT)
# A try whose table was never stored, or was taken back, does not count.
_VOID: Final = f"outcome = {Outcome.OPEN} AND NOT EXISTS (SELECT 1 FROM uno_tables WHERE id = table_id)"
_PLAYED_OUT: Final = f"t.outcome IN ({Outcome.WON}, {Outcome.LOST}, {Outcome.KNOCKED_OUT})"
_ON_BOARD: Final = "uno_day_boards b JOIN uno_tries t ON t.player = b.player AND t.day = b.day WHERE b.guild = $1"


class Dailies:
    """A `mark` stands for a player who has been erased, and who has had their try all the same."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def secret(self, new: Callable[[], str]) -> str:
        async with self._connection.transaction() as session:
            if not (secret := await read_fact(session, _SECRET)):
                await write_fact(session, _SECRET, secret := new())
            return secret

    async def deal(self, day: int) -> Deal | None:
        sql = f"SELECT mode, seed, par FROM uno_days WHERE day = $1 AND {within(par=COUNT)}"
        rows = await self._connection.run(sql, day)
        return next((Deal(as_text(mode), as_text(seed), int(par)) for mode, seed, par in rows), None)

    async def keep_deal(self, day: int, deal: Deal) -> None:
        """The first stands, so that an upgrade of the computers cannot change a day that has begun."""
        await self._connection.run("INSERT INTO uno_days VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", day, *deal)

    async def claim(self, session: Session, *, day: int, player: int, mark: int, table: str) -> None:
        """In the transaction that stores the table. Raises `TriedAlready`."""
        await session.run(f"DELETE FROM uno_tries WHERE player = $1 AND day = $2 AND {_VOID}", player, day)
        if await session.run("SELECT 1 FROM uno_tries WHERE player IN ($1, $2) AND day = $3", player, mark, day):
            raise TriedAlready("that player has had the day's try")
        await session.run("INSERT INTO uno_tries VALUES ($1, $2, $3, $4, 0)", player, day, table, int(Outcome.OPEN))

    async def finish(self, day: int, player: int, result: Try) -> None:
        sql = "UPDATE uno_tries SET outcome = $4, score = $5 WHERE player = $1 AND day = $2 AND table_id = $3"
        await self._connection.run(sql, player, day, result.table, int(result.outcome), result.score)

    async def try_of(self, day: int, player: int, mark: int) -> Try | None:
        sql = (
            "SELECT outcome, score, table_id FROM uno_tries t"
            f" WHERE player IN ($1, $2) AND day = $3 AND {_SOUND} AND NOT ({_VOID})"
        )
        rows = await self._connection.run(sql, player, mark, day)
        return next((Try(Outcome(int(outcome)), int(score), as_text(table)) for outcome, score, table in rows), None)

    async def show_in(self, guild: int, day: int, player: int, name: str) -> None:
        """If they have a try."""
        sql = (
            "INSERT INTO uno_day_boards SELECT $1, day, player, $4, 0 FROM uno_tries WHERE day = $2 AND player = $3"
            " ON CONFLICT (guild, day, player) DO UPDATE SET name = $4"
        )
        async with self._connection.transaction() as session:  # so that it is not written after an erasure
            await session.run(sql, guild, day, player, name)

    async def share(self, guild: int, day: int, player: int) -> bool:
        """False if they have done so before."""
        sql = "UPDATE uno_day_boards SET shared = 1 WHERE guild = $1 AND day = $2 AND player = $3 AND shared <> 1"
        return bool(await self._connection.run(f"{sql} RETURNING 1", guild, day, player))

    async def board(self, guild: int, day: int, size: int, reader: int = 0) -> list[Entry]:
        """The first so many who have finished, and the reader."""
        sql = (
            "SELECT place, player, name, outcome, score FROM (SELECT b.player, name, outcome, score,"
            " rank() OVER (ORDER BY outcome, score) AS place,"
            " row_number() OVER (ORDER BY outcome, score, b.player) AS line"
            f" FROM {_ON_BOARD} AND b.day = $2 AND outcome < {Outcome.OPEN} AND {_SOUND} AND {within('b', player=ID)}"
            " AND b.player NOT IN (SELECT player FROM uno_bans WHERE guild = $1)) AS ranked"
            " WHERE line <= $3 OR player = $4 ORDER BY line"
        )
        return [
            Entry(place, player, as_text(name), Try(Outcome(int(outcome)), int(score)))
            for place, player, name, outcome, score in await self._connection.run(sql, guild, day, size, reader)
        ]

    async def streak_of_player(self, player: int, day: int) -> int:
        return await self._streak("uno_tries t WHERE t.player = $1 AND t.day", player, day)

    async def streak_of_server(self, guild: int, day: int) -> int:
        return await self._streak(f"{_ON_BOARD} AND b.day", guild, day)

    async def _streak(self, days: str, whose: int, day: int) -> int:
        """The days in a row with a try that was played out. The given day adds to it, but cannot break it yet."""
        played = f"EXISTS (SELECT 1 FROM {days} = run.day AND {_PLAYED_OUT})"
        sql = (
            "WITH RECURSIVE run (day) AS (SELECT CAST($2 AS INTEGER)"
            f" UNION ALL SELECT day - 1 FROM run WHERE day = $2 OR {played}) SELECT count(*) FROM run WHERE {played}"
        )
        return int((await self._connection.run(sql, whose, day))[0][0])

    async def erase(self, player: int, day: int, mark: int) -> None:
        async with self._connection.transaction() as session:
            await session.run(
                f"INSERT INTO uno_tries SELECT $3, day, '', {Outcome.ERASED}, 0 FROM uno_tries"
                " WHERE player = $1 AND day = $2 ON CONFLICT DO NOTHING",
                *(player, day, mark),
            )
            for table in ("uno_tries", "uno_day_boards"):
                await session.run(f"DELETE FROM {table} WHERE player = $1", player)

    async def prune(self, day: int) -> None:
        """The marks of the days before this one."""
        await self._connection.run("DELETE FROM uno_tries WHERE player < 0 AND day < $1", day)
