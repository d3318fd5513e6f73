"""Every table of this process."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from random import Random
from typing import Final

import msgspec

from bot.engine import codec
from bot.engine.actions import Refusal
from bot.engine.state import Options
from bot.tables import results
from bot.tables.draft import Draft
from bot.tables.game import Game, Person, Places, Saved, Seat, mark_of
from bot.tables.outlet import Outlet
from bot.tables.table import NOT_SAVED, RESTARTING, Table
from db.connection import StoreError
from db.database import Database
from db.leases import Shards
from db.tables import Fenced, Status

log = logging.getLogger(__name__)

KEEP_FINISHED: Final = 7 * 24 * 3600
KEEP_UNREADABLE: Final = 90 * 24 * 3600
WAKE_A_SECOND: Final = 100
WAKE_TOGETHER: Final = 10
PRUNE_EVERY: Final = 6 * 3600
CHANNEL_TAKEN: Final = Refusal(
    "This channel already has a table. Use `/uno table` to bring it back into view, or `/uno stop` to end it."
)


def guild_of(table_id: str) -> int:
    return int(table_id.partition("-")[0])


class Hall:
    def __init__(self, db: Database, outlet: Outlet, wall: Callable[[], float], tables_a_server: int) -> None:
        self.db, self.outlet, self.wall = db, outlet, wall
        self.tables_a_server = tables_a_server
        self.rng = Random()
        self.new_seed: Callable[[], str] = partial(secrets.token_hex, 32)
        self.tables: dict[str, Table] = {}
        self.by_channel: dict[int, Table] = {}  # tables that are not over
        self.fence = 0
        self.online = True
        self.serving = False
        self.moves = self.store_errors = 0
        self._loop = asyncio.get_running_loop()
        self._epoch = wall() - self._loop.time()
        self._tasks: set[asyncio.Task[None]] = set()
        self._pruning: asyncio.TimerHandle | None = None

    def now(self) -> float:
        """Unix time that never jumps, even if the system's clock is set."""
        return self._epoch + self._loop.time()

    def spawn(self, work: Coroutine[None, None, None]) -> None:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def load(self, shards: Shards, fence: int) -> None:
        """Take over the saved tables of these shards, in place of any held before."""
        self.drop_all()
        saved = await self.db.tables.claim(shards, fence)
        self.fence = fence
        for table_id, state in saved:
            try:
                self._revive(state)
            except Exception as error:
                # Only the kind of error is logged: its text could quote a hand.
                log.warning("Table %s cannot be read (%s) and was set aside", table_id, type(error).__name__)
                await self.db.tables.mark(table_id, fence, Status.UNREADABLE)
        self.serving = True
        self.spawn(self._prune())
        if self.online:
            self.spawn(self._wake())
        log.info("Loaded %d tables", len(self.tables))

    def _revive(self, state: str) -> None:
        saved = codec.decode(state, Saved)
        draft = Draft(saved.game, self.now())
        draft.restart()
        table = Table(self, draft.game, saved.places)
        table.scene()  # fails now, if the state makes no sense
        self._admit(table)

    async def open_table(
        self, guild: int, channel: int, mode: str, options: Options, host: Person, seats: Sequence[Seat] = ()
    ) -> Table | Refusal:
        if refusal := self.why_no_table(guild, channel):
            return refusal
        now, table_id = self.now(), f"{guild}-{secrets.token_hex(5)}"
        seats = tuple(seats) or (Seat(host.user, host.name),)
        table = Table(self, Game(table_id, guild, channel, mode, options, host.user, seats, now, now), Places())
        self._admit(table)
        async with table.lock:
            try:
                await self.db.tables.add(table_id, guild, channel, self.fence, table.saved(table.game))
            except StoreError as error:
                log.warning("A new table could not be saved: %s", error)
                self._drop(table)
                return RESTARTING if isinstance(error, Fenced) else NOT_SAVED
        table.refresh()
        return table

    def why_no_table(self, guild: int, channel: int | None) -> Refusal | None:
        if not self.serving:
            return RESTARTING
        if channel in self.by_channel:
            return CHANNEL_TAKEN
        if sum(table.game.guild == guild for table in self.by_channel.values()) >= self.tables_a_server:
            return Refusal(f"This server is at its limit of {self.tables_a_server} tables. Finish or stop one first.")
        return None

    async def finished_game(self, table_id: str) -> Game | None:
        """Raises `StoreError`."""
        state = await self.db.tables.state(table_id)
        try:
            game = codec.decode(state, Saved).game if state else None
        except msgspec.DecodeError:
            return None
        return game if game and game.over else None

    def set_online(self, online: bool) -> None:
        if online != self.online:
            self.online = online
            for table in self.tables.values():
                table.stop_clock()
            if online:
                self.spawn(self._wake())

    async def _wake(self) -> None:
        """Redraw the tables and start their clocks, a few at a time so that clicks are answered meanwhile."""
        for number, table in enumerate(list(self.tables.values()), 1):
            if self.online:
                table.refresh()
            if number % WAKE_TOGETHER == 0:
                await asyncio.sleep(WAKE_TOGETHER / WAKE_A_SECOND)

    async def erase(self, user: int) -> Refusal | None:
        """Take a person off this process's tables, then out of the database. Raises `StoreError`."""
        for table in list(self.tables.values()):
            had_seat = table.game.seat_ever_of(user) is not None
            if had_seat and (refusal := await table.change(lambda draft: draft.erase(user))):
                return refusal
        await self.db.tables.erase_finished(mark_of(user))
        await self.db.stats.erase(user)
        return None

    async def count(self, table: Table) -> None:
        game, match = table.game, table.game.match
        if match and match.winners:
            players = [game.seats[seat].user for seat in results.counted_seats(game)]
            update = partial(results.totals_after, game, match)
            await self.db.stats.count_match(game.id, game.guild, game.mode, players, update)

    async def retire(self, table: Table) -> None:
        await self.db.tables.mark(table.game.id, self.fence, Status.DONE)
        self._drop(table)

    def lose(self, table: Table) -> None:
        log.warning("Table %s has passed to another process", table.game.id)
        self.serving = False  # until the lease is sorted out, a missing table is not a finished one
        self._drop(table)

    def vacate(self, table: Table) -> None:
        if self.by_channel.get(table.game.channel) is table:
            del self.by_channel[table.game.channel]

    async def halt(self, seconds: float) -> None:
        """Stop every table, and give their last messages so long to go out."""
        self.serving = False
        deadline = self._loop.time() + seconds
        for table in self.tables.values():
            self.spawn(table.halt())
        while self._tasks and (left := deadline - self._loop.time()) > 0:
            await asyncio.wait(self._tasks, timeout=left)
        self.drop_all()

    def drop_all(self) -> None:
        self.serving = False
        for table in list(self.tables.values()):
            self._drop(table)
        for task in self._tasks:
            task.cancel()
        if self._pruning:
            self._pruning.cancel()

    def _admit(self, table: Table) -> None:
        self.tables[table.game.id] = table
        if not table.game.over:
            self.by_channel.setdefault(table.game.channel, table)

    def _drop(self, table: Table) -> None:
        table.drop()
        self.vacate(table)
        if self.tables.get(table.game.id) is table:
            del self.tables[table.game.id]

    async def _prune(self) -> None:
        self._pruning = self._loop.call_later(PRUNE_EVERY, lambda: self.spawn(self._prune()))
        try:
            await self.db.tables.prune(Status.DONE, KEEP_FINISHED)
            await self.db.tables.prune(Status.UNREADABLE, KEEP_UNREADABLE)
        except StoreError as error:
            log.warning("Old tables could not be pruned: %s", error)
