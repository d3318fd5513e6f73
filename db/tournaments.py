"""Tournaments that are under way. One that has finished is deleted."""

from db.connection import Connection
from db.leases import Shards
from db.tables import Fenced


class Tournaments:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def save(self, tournament: str, guild: int, fence: int, state: str) -> None:
        saved = await self._connection.run(
            "INSERT INTO uno_tournaments SELECT $1, $2, fence, $4 FROM uno_leases WHERE fence = $3"
            " ON CONFLICT (id) DO UPDATE SET state = $4 WHERE uno_tournaments.fence = $3 RETURNING id",
            *(tournament, guild, fence, state),
        )
        if not saved:
            raise Fenced("the tournament has passed to another process")

    async def claim(self, shards: Shards, fence: int) -> list[tuple[str, str]]:
        rows = await self._connection.run(
            "UPDATE uno_tournaments SET fence = $1 WHERE fence <= $1"
            f" AND (guild >> 22) % {shards.count} IN ({', '.join(map(str, shards.ids))}) RETURNING id, state",
            fence,
        )
        return [(tournament, state) for tournament, state in rows]

    async def delete(self, tournament: str, fence: int) -> None:
        await self._connection.run("DELETE FROM uno_tournaments WHERE id = $1 AND fence = $2", tournament, fence)
