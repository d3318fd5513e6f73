"""Who has lately been pinged to a lobby, who wants to be, and who does not."""

from collections.abc import Callable, Collection, Sequence
from typing import Final, NamedTuple

from db.connection import Connection, Session, as_text
from db.ranges import ID, MOMENT, within

REMEMBERED: Final = 6 * 3600  # seconds, over which every limit on pings is counted
_DUE: Final = f"guild = $1 AND signed_up = 1 AND pinged NOT BETWEEN $2 AND {MOMENT[1]}"


class Invitation(NamedTuple):
    table: str
    guest: int
    inviter: int  # 0 if the guest had signed up for it, or the inviter has been erased
    taken: bool = False  # whether the guest sat down


class Wishes(NamedTuple):
    signed_up: bool = False  # for this server's next lobbies
    declines: bool = False  # other people's invitations


class Invitations:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def sign_up(self, guild: int, player: int, *, wanted: bool) -> None:
        await self._set("signed_up", guild, player, wanted)

    async def decline_all(self, guild: int, player: int, *, wanted: bool) -> None:
        await self._set("declines", guild, player, wanted)

    async def _set(self, column: str, guild: int, player: int, value: bool) -> None:
        async with self._connection.transaction() as session:
            await session.run("INSERT INTO uno_regulars VALUES ($1, $2, 0, 0, 0) ON CONFLICT DO NOTHING", guild, player)
            sql = f"UPDATE uno_regulars SET {column} = $3 WHERE guild = $1 AND player = $2"
            await session.run(sql, guild, player, int(value))

    async def wishes(self, guild: int, player: int) -> Wishes:
        sql = "SELECT signed_up = 1, declines = 1 FROM uno_regulars WHERE guild = $1 AND player = $2"
        return next((Wishes(*map(bool, row)) for row in await self._connection.run(sql, guild, player)), Wishes())

    async def invite(
        self, guild: int, now: float, decide: Callable[[Sequence[Invitation]], Collection[Invitation]]
    ) -> None:
        """`decide` is given the server's recent ones, and returns the new ones."""
        sql = (
            "SELECT table_id, guest, inviter,"
            " EXISTS (SELECT 1 FROM uno_seats s WHERE s.table_id = i.table_id AND player = guest)"
            f" FROM uno_invitations i WHERE guild = $1 AND sent BETWEEN $2 AND {MOMENT[1]}"
        )
        async with self._connection.transaction() as session:
            rows = await session.run(sql, guild, now - REMEMBERED)
            recent = [Invitation(as_text(table), guest, inviter, bool(taken)) for table, guest, inviter, taken in rows]
            await _add(session, guild, decide(recent), now)

    async def take_back(self, guild: int, table: str, guests: Collection[int]) -> None:
        sql = "DELETE FROM uno_invitations WHERE guild = $1 AND table_id = $2 AND guest = $3"
        await self._connection.batch((sql, [(guild, table, guest) for guest in guests]))

    async def due_a_ping(self, guild: int, now: float, most: int) -> list[int]:
        """Of those who have signed up. If there are more, chance decides."""
        sql = f"SELECT player FROM uno_regulars WHERE {_DUE} AND {within(player=ID)} ORDER BY random() LIMIT $3"
        return [int(player) for (player,) in await self._connection.run(sql, guild, now - REMEMBERED, most)]

    async def ping(self, guild: int, table: str, players: Collection[int], now: float) -> list[int]:
        """Returns those who were still due one."""
        sql = f"UPDATE uno_regulars SET pinged = $3 WHERE {_DUE} AND player = $4 RETURNING 1"
        async with self._connection.transaction() as session:
            due = [player for player in players if await session.run(sql, guild, now - REMEMBERED, now, player)]
            await _add(session, guild, [Invitation(table, player, 0) for player in due], now)
        return due

    async def erase(self, player: int) -> None:
        """Whom they invited stays on record, so that erasing lifts no guest's limit."""
        async with self._connection.transaction() as session:
            await session.run("DELETE FROM uno_regulars WHERE player = $1", player)
            await session.run("DELETE FROM uno_invitations WHERE guest = $1", player)
            await session.run("UPDATE uno_invitations SET inviter = 0 WHERE inviter = $1", player)

    async def prune(self, now: float) -> None:
        await self._connection.run(
            f"DELETE FROM uno_invitations WHERE sent NOT BETWEEN $1 AND {MOMENT[1]}", now - REMEMBERED
        )
        await self._connection.run(
            "DELETE FROM uno_regulars WHERE signed_up = 0 AND declines = 0 AND pinged < $1", now - REMEMBERED
        )


async def _add(session: Session, guild: int, invitations: Collection[Invitation], now: float) -> None:
    sql = (
        "INSERT INTO uno_invitations VALUES ($1, $2, $3, $4, $5)"
        " ON CONFLICT (guild, table_id, guest) DO UPDATE SET inviter = $4, sent = $5"
    )
    for each in invitations:
        await session.run(sql, guild, each.table, each.guest, each.inviter, now)
