"""This process's lease on its shards. While two processes overlap in a deploy, only the lease's holder plays."""

import asyncio
import logging
import os
import socket
from contextlib import suppress
from typing import Final

from bot.tables.hall import Hall
from db.connection import StoreError
from db.leases import Lease, Shards

log = logging.getLogger(__name__)

TERM: Final = 6.0
RENEW_EVERY: Final = 1.0
FALTERING: Final = 2.5  # a process that has missed two renewals is not counted on to pass clicks along
POLL: Final = 0.25


class Tenure:
    def __init__(self, hall: Hall, shards: Shards) -> None:
        self._hall, self._shards = hall, shards
        self._leases = hall.db.leases
        self._confirmed: float | None = None  # None when nothing renews the lease
        self.fence: int | None = None
        self.database_up = True
        self.standing_by = False
        self.others: list[Lease] = []

    async def seize(self) -> None:
        """Take the lease from whoever has it. They are fenced off, and notice at their next save or renewal."""
        self.fence = await self._leases.acquire(_this_process(), self._shards, lambda _: True)
        await self.load_tables()

    async def wait_for_turn(self) -> None:
        """Return with the lease, once its holder has let go or died. The tables are not loaded yet."""
        while True:
            try:
                self.fence = await self._leases.acquire(_this_process(), self._shards, _lapsed)
                self.database_up = True
            except StoreError as error:
                self._note_outage(error)
            if self.fence:
                self._confirmed, self.standing_by = self._hall.now(), False
                return
            if not self.standing_by:
                log.info("Waiting for another process to hand over its tables")
                self.standing_by = True
            await asyncio.sleep(POLL)

    async def renew(self, *, online: bool) -> bool:
        """False if another process has taken over. While the database is down nobody can, so the tables are kept."""
        try:
            asked = self._hall.now()
            if not (self.fence and await self._leases.renew(self.fence, online=online)):
                # A restore ends every lease, and the tables must be read again.
                self._hall.drop_all()
                self.fence = await self._leases.acquire(_this_process(), self._shards, _lapsed)
                if not self.fence:
                    return False
            if self._hall.fence not in (0, self.fence):
                await self.load_tables()
            self._confirmed, self.database_up = asked, True
            if len(self._shards.ids) < self._shards.count:
                self.others = [lease for lease in await self._leases.all() if lease.fence != self.fence]
        except StoreError as error:
            self._note_outage(error)
        return True

    def _note_outage(self, error: StoreError) -> None:
        if self.database_up:
            log.warning("The database is not answering: %s", error)
        self.database_up = False

    async def holds(self) -> bool:
        """Whether this process may answer a click. One that was frozen past its term asks the database first."""
        if self._confirmed is None or self._hall.now() - self._confirmed < TERM or not self.database_up:
            return self.fence is not None
        try:
            leases = await asyncio.wait_for(self._leases.all(), 1)
        except (StoreError, TimeoutError):
            return True
        return any(lease.fence == self.fence for lease in leases)

    @property
    def hears_dms(self) -> bool:
        """Clicks in DMs arrive on shard 0, which may be another process's."""
        return 0 in self._shards.ids or any(
            0 in lease.shards.ids and lease.online and lease.age < FALTERING for lease in self.others
        )

    async def release(self) -> None:
        fence, self.fence = self.fence, None
        if fence:
            with suppress(StoreError, TimeoutError):
                await asyncio.wait_for(self._leases.release(fence), 0.5)

    async def load_tables(self) -> None:
        if self.fence:
            await self._hall.load(self._shards, self.fence)


def _machine() -> str:
    """Names the space in which process ids mean something: containers may share a host name and nothing else."""
    try:
        with open("/proc/sys/kernel/random/boot_id", encoding="ascii") as boot:
            return f"{boot.read().strip()} {os.readlink('/proc/self/ns/pid')}"
    except OSError:
        return socket.gethostname()


def _this_process() -> str:
    return f"{_machine()} {os.getpid()}"


def _lapsed(lease: Lease) -> bool:
    machine, _, pid = lease.holder.rpartition(" ")
    if lease.age < TERM and machine == _machine() and os.name == "posix":
        try:
            os.kill(int(pid), 0)  # signal 0 only asks whether the process exists
        except ProcessLookupError:
            return True
        except PermissionError:
            return False
    return lease.age >= TERM
