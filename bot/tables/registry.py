"""Every table of this process."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from functools import partial
from random import Random
from typing import Final, Protocol

from msgspec import Raw

from bot.engine.actions import Refusal
from bot.engine.state import House, Options
from bot.tables import admission
from bot.tables.admission import CHANNEL_TAKEN
from bot.tables.agenda import Due, has_work, next_job
from bot.tables.computers.pondering import Ponderer
from bot.tables.draft import Draft
from bot.tables.game import NOBODY, Game, Person, PlaceKind, Seat, Slow, day_of, mark_of, veiled
from bot.tables.handling.seating import seat_for
from bot.tables.housekeeping import Housekeeping
from bot.tables.link import LeaseHolder, Link
from bot.tables.preferences import Preferences
from bot.tables.recovery import read_saved
from bot.tables.refusals import NOT_SAVED, RESTARTING
from bot.tables.table import RETRY_JOB, Table, Watcher
from bot.tables.waiting.sleepers import Sleepers
from bot.text import Text
from db.connection import StoreError
from db.database import Database
from db.stores.dailies import TriedAlready
from db.stores.leases import Shards
from db.stores.results import Match as Counted
from db.stores.tables import Claim, Fenced, Status

log = logging.getLogger(__name__)

WAKE_TOGETHER: Final = 10


class ChannelInUse(Exception):
    pass


class TableListener(Protocol):
    """Something that opens tables and hears how they end. It lives and stops with the registry."""

    async def load(self, shards: Shards) -> None: ...

    async def table_ended(self, game: Game) -> None:
        """At least once for each table. Raises `StoreError`, to be told again."""

    def table_gone(self, game: Game) -> None:
        """Its last messages have been shown."""

    async def erase(self, user: int) -> None: ...

    def drop_all(self) -> None: ...


def new_table_id(guild: int) -> str:
    return f"{guild}-{secrets.token_hex(5)}"


def guild_of(table_id: str) -> int:
    return int(table_id.partition("-")[0])


class TableRegistry:
    def __init__(self, db: Database, wall: Callable[[], float], tables_a_server: int) -> None:
        self.db, self.wall = db, wall
        self.tables_a_server = tables_a_server
        self.rng, self.ponderer = Random(), Ponderer()
        self.new_seed: Callable[[], str] = partial(secrets.token_hex, 32)
        self.tables: dict[str, Table] = {}
        self.by_channel: dict[int, Table] = {}  # tables that are neither over nor private
        self.sleepers = Sleepers(self._wake_sleeper, self.spawn)  # which are in neither of those
        self.set_aside: set[str] = set()
        self.listeners: list[TableListener] = []
        self.enter: Callable[[Database, Game, float], Awaitable[Counted | None]] | None = None  # in the history
        # It is given what the last watcher kept, and raises an exception if that cannot be used.
        self.watch: Callable[[Table, Raw], Watcher] = lambda table, kept: Watcher()
        self.link = Link()
        self.holder = LeaseHolder()
        self.way_back: Callable[[], float] = lambda: 0.0  # how long clicks have lately taken to arrive, at worst
        self.fence, self.shards = 0, Shards()
        self.online = True
        self.serving = False
        self.moves = self.store_errors = 0
        self.last_store_error = 0.0
        self._loop = asyncio.get_running_loop()
        self._epoch = wall() - self._loop.time()
        self._loaded = self._online_since = self.now()
        self._erasing: list[int] = []
        self._tasks: set[asyncio.Task[None]] = set()
        self._housekeeping = Housekeeping(db, self.spawn, lambda: self.holder.wake(), wall)

    def now(self) -> float:
        """Unix time that never jumps, even if the system's clock is set."""
        return self._epoch + self._loop.time()

    def spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def load(self, shards: Shards, fence: int) -> None:
        """Take over the saved tables of these shards, in place of any held before."""
        self.drop_all()
        saved = await self.db.tables.claim(shards, fence)
        asleep = await self.db.tables.sleepers(shards, fence)
        self.fence, self.shards = fence, shards
        self._loaded = self._online_since = self.now()
        for table_id, guild, channel, due in asleep:
            self.sleepers.add(table_id, guild, channel, due - self.now())
        for table_id, state in saved:
            await self._revive(table_id, state, restarted=True)
        for listener in self.listeners:
            await listener.load(shards)
        self.serving = True
        self._housekeeping.start()
        if self.online:
            self.spawn(self._wake())
        log.info("Loaded %d tables", len(self.tables) + len(self.sleepers))

    async def _revive(self, table_id: str, state: str, *, restarted: bool) -> Table | None:
        try:
            saved = read_saved(state, table_id)
            if not (saved.game.over or saved.game.solo) and self._is_taken(saved.game.channel):
                raise ChannelInUse  # tables that were set aside come last, and wait for a start that finds it free
            draft = Draft(saved.game, self.now())
            if restarted:
                draft.restart()
            return self._admit(draft.game, saved.places)
        except Exception as error:
            # Only the kind of error is logged: its text could quote a hand.
            log.warning("Table %s cannot be played (%s) and was set aside", table_id, type(error).__name__)
            self.set_aside.add(table_id)
            await self.db.tables.mark(table_id, self.fence, Status.UNREADABLE)
            return None

    async def _wake_sleeper(self, table_id: str) -> None:
        await self.holder.wake()
        fence = self.fence
        try:
            state = await self.db.tables.wake(table_id, fence)
        except Fenced:
            self.serving, state = False, None
        if table_id in self.sleepers and fence == self.fence:
            self.sleepers.remove(table_id)
            if state is not None and (table := await self._revive(table_id, state, restarted=False)):
                table.loaded, table.online_since, table.may_sleep = self._loaded, self._online_since, True
                table.watcher.woke()

    async def find(self, table_id: str) -> Table | None:
        """Wakes it if it is asleep, and keeps it awake for a while. Raises `StoreError`."""
        await self.sleepers.wake([table_id])
        if table := self.tables.get(table_id):
            table.needed = self.now()
        return table

    async def find_in(self, channel: int) -> Table | None:
        table = self.by_channel.get(channel)
        return await self.find(table.game.id if table else self.sleepers.by_channel.get(channel, ""))

    async def find_all_in(self, guild: int) -> list[Table]:
        """But for private games."""
        await self.sleepers.wake(self.sleepers.holding_channels_in(guild))
        return self._kept_awake(self.tables_in(guild))

    async def find_all_of(self, user: int) -> list[Table]:
        await self.sleepers.wake(await self.db.tables.live_of(user) if self.sleepers else ())
        return self._kept_awake([table for table in self.tables.values() if table.game.mentions(user)])

    def _kept_awake(self, tables: list[Table]) -> list[Table]:
        for table in tables:
            table.needed = self.now()
        return tables

    async def open_table(
        self,
        guild: int,
        channel: int,
        mode: str,
        options: Options,
        host: Person,
        seats: Sequence[Seat] = (),
        *,
        sit: bool = True,
        language: str = "",
        rematch_of: Game | None = None,
        chosen: House = (),
        place: PlaceKind = PlaceKind.CHANNEL,
        slow: bool = False,
    ) -> Table | Refusal:
        if refusal := self.why_no_table(guild, channel, host.user, slow=slow):
            return refusal
        now, seats = self.now(), tuple(seats) or (seat_for(host),) * sit
        game = Game(new_table_id(guild), guild, channel, mode, options, host.user, seats, now, now)
        game.opener, game.language, game.chosen = host.user, language, chosen
        game.place, game.slow = place, Slow() if slow else None
        if rematch_of:
            game.rematch_of, game.banned = rematch_of.id, rematch_of.banned
        return await self.open_game(game)

    async def open_private(self, game: Game) -> Table | Refusal:
        """Raises `StoreError`."""
        if not self.serving:
            return RESTARTING
        owner, day = game.host, game.day
        if owner in self._erasing:
            return Refusal(Text("Your data is being erased. Try again in a moment."))
        if sum(each.solo is not None for each in await self.games_of(owner)) >= admission.PRIVATE_GAMES:
            return admission.TOO_MANY_PRIVATE
        claim = partial(self.db.dailies.claim, day=day, player=owner, mark=veiled(owner, day), table=game.id)
        return await self.open_game(game, claim if day else None)

    async def open_game(self, game: Game, claim: Claim | None = None) -> Table | Refusal:
        """Whatever the server's limit."""
        if self._is_taken(game.channel) and not game.solo:
            return CHANNEL_TAKEN
        table = self._admit(game, Watcher().kept())
        people = {user for user in (game.host, *game.banned, *(seat.user for seat in game.seats)) if user > NOBODY}
        async with table.lock:
            try:
                state = table.saved(game)
                await self.db.tables.add(game.id, game.guild, game.channel, self.fence, state, [*people], claim)
            except TriedAlready:
                self._drop(table)
                return admission.TRIED_ALREADY
            except StoreError as error:
                log.warning("A new table could not be saved: %s", error)
                self.last_store_error = self.now()
                self._drop(table)
                if not game.tournament_part:  # only the answer may have been lost; a tournament opens its table again
                    self.insist(partial(self.db.tables.discard, game.id, self.fence))
                return RESTARTING if isinstance(error, Fenced) else NOT_SAVED
        log.info("Table %s opened: %s in channel %d", game.id, game.mode, game.channel)
        table.refresh()
        return table

    def insist(self, write: Callable[[], Awaitable[None]]) -> None:
        """Make a write that nobody waits for, as often as it takes."""

        async def attempt() -> None:
            await self.holder.wake()
            try:
                await write()
            except StoreError:
                self._loop.call_later(RETRY_JOB, self.insist, write)

        if self.serving:
            self.spawn(attempt())

    def why_no_table(
        self, guild: int, channel: int | None, opener: int = NOBODY, *, slow: bool = False
    ) -> Refusal | None:
        if not self.serving:
            return RESTARTING
        if channel is not None and self._is_taken(channel):
            return CHANNEL_TAKEN
        if not slow:
            return admission.why_no_room(self.live_games_in(guild), self.tables_a_server, opener)
        count = (
            len(self.tables_in(guild)) - len(self.live_games_in(guild)) + len(self.sleepers.holding_channels_in(guild))
        )
        return admission.SERVER_TOO_SLOW if count >= admission.SLOW_A_SERVER else None

    async def why_no_slow_seat(self, user: int) -> Refusal | None:
        """Raises `StoreError`."""
        count = sum(game.slow is not None for game in await self.games_of(user))
        return admission.TOO_MANY_SLOW if count >= admission.SLOW_GAMES else None

    def _is_taken(self, channel: int) -> bool:
        return channel in self.by_channel or channel in self.sleepers.by_channel

    def live_games_in(self, guild: int) -> list[Game]:
        """Those that count towards its limit."""
        return [table.game for table in self.tables_in(guild) if not table.game.slow]

    def tables_in(self, guild: int) -> list[Table]:
        """Those that are awake."""
        return [table for table in self.by_channel.values() if table.game.guild == guild]

    async def games_of(self, user: int) -> list[Game]:
        """The open tables, of any process, at which this person sits; the liveliest first. Raises `StoreError`."""
        stored = await self.db.tables.live_of(user) if self.sleepers or len(self.shards.ids) < self.shards.count else ()
        away = [each for each in stored if each in self.sleepers or not self.shards.has(guild_of(each))]
        found = {each: await self.saved_game(each) for each in away}
        games = (found | {table_id: table.game for table_id, table in self.tables.items()}).values()
        own = [game for game in games if game and not game.over and game.seat_of(user) is not None]
        return sorted(own, key=lambda game: -game.last_input)

    async def finished_game(self, table_id: str) -> Game | None:
        """Raises `StoreError`."""
        game = await self.saved_game(table_id)
        return game if game and game.over else None

    async def saved_game(self, table_id: str) -> Game | None:
        """Of any table that is still stored and can be read. Raises `StoreError`."""
        if table := self.tables.get(table_id):
            return table.game
        state = await self.db.tables.state(table_id)
        try:
            return read_saved(state or "", table_id).game
        except Exception:
            return None

    def set_online(self, online: bool) -> None:
        if online != self.online:
            self.online, self._online_since = online, self.now()
            for table in self.tables.values():
                table.stop_clock()
            if online:
                self.spawn(self._wake())

    async def _wake(self) -> None:
        """Publish the tables and start their clocks, a few at a time so that clicks are answered meanwhile."""
        for number, table in enumerate(list(self.tables.values()), 1):
            if self.online:
                table.refresh()
            if number % WAKE_TOGETHER == 0:
                await asyncio.sleep(0)

    async def preferences_changed(self, user: int, preferences: Preferences) -> None:
        """Raises `StoreError`."""
        for table in await self.find_all_of(user):
            if not table.game.over:
                await table.change(lambda draft: draft.set_preferences(user, preferences))

    async def erase(self, user: int) -> Refusal | None:
        """Take a person off this process's tables, then out of the database. Raises `StoreError`."""
        if not self.serving:
            return RESTARTING
        self._erasing.append(user)
        try:
            return await self._erase(user)
        finally:
            self._erasing.remove(user)

    async def _erase(self, user: int) -> Refusal | None:
        for listener in self.listeners:  # first, since they seat people
            await listener.erase(user)
        for table in await self.find_all_of(user):
            if refusal := await table.change(lambda draft: draft.erase(user)):
                return refusal
        elsewhere = [each for each in await self.db.tables.live_of(user) if not self.shards.has(guild_of(each))]
        await self.db.tables.erase_player(user, mark_of(user), elsewhere)
        db, today = self.db, day_of(self.wall())
        for store in (db.results, db.stats, db.people, db.barred, db.dms, db.invitations):
            await store.erase(user)
        await db.dailies.erase(user, today, veiled(user, today))
        await self.db.connection.scrub()
        return None

    # For its tables

    def next_job(self, table: Table, now: float) -> Due:
        return next_job(table, now)

    def has_work(self, table: Table, within: float = 0) -> bool:
        return has_work(table, now := self.now(), now + within)

    async def count(self, table: Table) -> None:
        if self.enter:
            table.entry = await self.enter(self.db, table.game, table.game.ended or self.now())
        for listener in self.listeners:
            await listener.table_ended(table.game)

    async def retire(self, table: Table) -> None:
        await self.db.tables.mark(table.game.id, self.fence, Status.DONE)
        self._drop(table)
        for listener in self.listeners:
            listener.table_gone(table.game)

    def lose(self, table: Table) -> None:
        log.warning("Table %s has passed to another process", table.game.id)
        self.serving = False  # until the lease is sorted out, a missing table is not a finished one
        self._drop(table)

    def put_to_sleep(self, table: Table, due: float) -> None:
        game = table.game
        self._drop(table)
        self.sleepers.add(game.id, game.guild, 0 if game.solo else game.channel, due - self.now())

    def occupy(self, table: Table) -> None:
        if not (table.game.over or table.game.solo):
            self.by_channel.setdefault(table.game.channel, table)

    def vacate(self, table: Table) -> None:
        if self.by_channel.get(table.game.channel) is table:
            del self.by_channel[table.game.channel]

    async def halt(self, seconds: float) -> None:
        """Stop every table, and give their watchers so long to say so."""
        self.serving = False
        deadline = self._loop.time() + seconds
        for table in self.tables.values():
            self.spawn(table.halt())
        while self._loop.time() < deadline and (self._tasks or not self._caught_up):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        self.drop_all()

    @property
    def _caught_up(self) -> bool:
        return all(table.watcher.caught_up for table in self.tables.values())

    def drop_all(self) -> None:
        self.serving = False
        for table in list(self.tables.values()):
            self._drop(table)
        for task in self._tasks:
            task.cancel()
        for listener in self.listeners:
            listener.drop_all()
        self.set_aside.clear()
        self.sleepers.clear()
        self._housekeeping.stop()

    def _admit(self, game: Game, kept: Raw) -> Table:
        table = Table(self, game)
        table.watcher = self.watch(table, kept)
        self.tables[game.id] = table
        self.occupy(table)
        return table

    def _drop(self, table: Table) -> None:
        table.drop()
        self.vacate(table)
        if self.tables.get(table.game.id) is table:
            del self.tables[table.game.id]
