"""Which process may act for which shards. Every lease has a higher fencing token than any before it."""

from collections.abc import Callable
from dataclasses import dataclass

from db.connection import Connection, Session
from db.facts import read_fact, write_fact


@dataclass(frozen=True, slots=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    def has(self, guild: int) -> bool:
        return (guild >> 22) % self.count in self.ids

    def overlaps(self, other: "Shards") -> bool:
        return self.count != other.count or not set(self.ids).isdisjoint(other.ids)


@dataclass(frozen=True, slots=True)
class Lease:
    fence: int
    holder: str
    shards: Shards
    online: bool  # whether its holder hears Discord's gateway
    age: float  # seconds since it was renewed, by the database's clock


class Leases:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def acquire(self, holder: str, shards: Shards, lapsed: Callable[[Lease], bool]) -> int | None:
        """A new fencing token, or None while a lease on any of these shards has not `lapsed`."""
        async with self._connection.transaction() as session:
            rivals = [lease for lease in await self._all(session) if lease.shards.overlaps(shards)]
            if not all(map(lapsed, rivals)):
                return None
            for rival in rivals:
                await session.run("DELETE FROM uno_leases WHERE fence = $1", rival.fence)
            fence = int(await read_fact(session, "fence") or 0) + 1
            await write_fact(session, "fence", str(fence))
            await session.run(
                f"INSERT INTO uno_leases VALUES ($1, $2, $3, $4, 0, {self._connection.now})",
                fence,
                holder,
                shards.count,
                ",".join(map(str, shards.ids)),
            )
            return fence

    async def renew(self, fence: int, *, online: bool) -> bool:
        """False if the lease has passed to someone else."""
        sql = f"UPDATE uno_leases SET renewed = {self._connection.now}, online = $2 WHERE fence = $1 RETURNING fence"
        return bool(await self._connection.run(sql, fence, int(online)))

    async def release(self, fence: int) -> None:
        await self._connection.run("DELETE FROM uno_leases WHERE fence = $1", fence)

    async def clock(self) -> float:
        """The database's time, which every process shares."""
        return float((await self._connection.run(f"SELECT {self._connection.now}"))[0][0])

    async def all(self) -> list[Lease]:
        return await self._all(self._connection)

    async def _all(self, source: Connection | Session) -> list[Lease]:
        rows = await source.run(
            f"SELECT fence, holder, shard_count, shard_ids, online, {self._connection.now} - renewed FROM uno_leases"
        )
        return [
            Lease(fence, holder, Shards(count, tuple(map(int, ids.split(",")))), bool(online), age)
            for fence, holder, count, ids, online, age in rows
        ]
