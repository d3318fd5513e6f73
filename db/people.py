"""Each person's own settings."""

from collections.abc import Callable
from typing import Final

from db.connection import Connection

_SELECT: Final = "SELECT wishes FROM uno_people WHERE player = $1"


class People:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def wishes(self, player: int) -> str | None:
        rows = await self._connection.run(_SELECT, player)
        return str(rows[0][0]) if rows else None

    async def change(self, player: int, update: Callable[[str | None], str]) -> str:
        wishes = update(await self.wishes(player))
        sql = "INSERT INTO uno_people VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET wishes = $2"
        await self._connection.run(sql, player, wishes)
        return wishes

    async def erase(self, player: int) -> None:
        await self._connection.run("DELETE FROM uno_people WHERE player = $1", player)
