"""One live table: requests and timers go through one lock, are saved, and only then published."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from math import inf
from random import Random
from typing import Final, Protocol

import msgspec

from bot.engine import codec
from bot.engine.actions import Action, Refusal
from bot.engine.replays.record import Record, record_of
from bot.engine.state import Match
from bot.tables.audience import Ask, Audience, Notice
from bot.tables.clocks import Clocks, reached
from bot.tables.computers.plans import Computers
from bot.tables.computers.pondering import Ponderer
from bot.tables.draft import Draft
from bot.tables.game import Game, Person, Saved
from bot.tables.handling.handler import RequestHandler
from bot.tables.link import LeaseHolder, Link
from bot.tables.preferences import Ping
from bot.tables.refusals import NOT_SAVED, OVER, RESTARTING
from bot.tables.requests import Request
from bot.tables.waiting import pace
from db.connection import StoreError
from db.database import Database
from db.stores.results import Match as Counted
from db.stores.tables import Fenced

log = logging.getLogger(__name__)

RETRY_JOB: Final = 6.0
AGREE_WITHIN: Final = 600

Job = Callable[["Table"], Awaitable[None]]


class Watcher:
    """Shows a table to people, and tells it what it has `shown` and who is `unreachable`. This one shows nobody."""

    def changed(self) -> None:
        """Anything about the table may be different."""

    def kept(self) -> msgspec.Raw:
        """JSON that is saved with the game, for the watcher that it gets after a restart."""
        return msgspec.Raw(b"{}")

    @property
    def caught_up(self) -> bool:
        return True

    def check_presence(self, seat: int) -> None:
        """This player has gone quiet, and may have left for good."""

    def woke(self) -> None:
        """The table has been asleep, so its messages show what they should."""

    def close(self) -> None:
        """The table is no longer this process's."""


class TableOwner(Protocol):
    """What a table needs of its registry."""

    db: Database
    fence: int
    online: bool
    link: Link
    holder: LeaseHolder
    wall: Callable[[], float]
    way_back: Callable[[], float]
    rng: Random
    ponderer: Ponderer
    new_seed: Callable[[], str]
    moves: int
    store_errors: int
    last_store_error: float

    def next_job(self, table: "Table", now: float) -> tuple[float, Job]: ...

    def has_work(self, table: "Table") -> bool: ...

    def now(self) -> float: ...

    def spawn(self, work: Coroutine[None, None, None]) -> object: ...

    async def count(self, table: "Table") -> None: ...

    async def retire(self, table: "Table") -> None: ...

    def lose(self, table: "Table") -> None: ...

    def vacate(self, table: "Table") -> None: ...

    def occupy(self, table: "Table") -> None: ...

    def put_to_sleep(self, table: "Table", due: float) -> None: ...


class Table:
    def __init__(self, registry: TableOwner, game: Game) -> None:
        self.registry, self.game = registry, game
        self.clocks = Clocks()
        self.computers = Computers(registry.rng, registry.ponderer)
        self.lock = asyncio.Lock()
        self.watcher, self.audience, self.notice = Watcher(), Audience(), Notice()
        self.entry: Counted | None = None  # its result, as the server's history has it
        self.loaded = self.ended = self.online_since = self.needed = registry.now()
        self.may_sleep = False  # its row says so, until the next save
        self.needs_saving = self.counted = self.restarting = self.dropped = False
        self._fence = registry.fence
        self._stamp = 0
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_due = inf
        self._ringing = self._stalled = False
        self._jobs_wait_until = 0.0

    # Changing it

    async def request(self, person: Person, request: Request) -> Refusal | None:
        await self.registry.holder.wake()
        async with self.lock:
            while not (self.dropped or self.restarting):
                draft = self.draft()
                handler = RequestHandler(draft, person, self.clocks, self.unshown_racers(), self.registry.new_seed)
                refusal = handler.handle(request)
                if refusal and not handler.woke:
                    return refusal
                refusal = await self._try_commit(draft) or refusal
                while not self._stalled and not self.dropped and (action := pace.forced(self.game)):
                    (draft := self.draft()).act(action)
                    await self._try_commit(draft)
                if refusal or not handler.unfinished:
                    return refusal
            return OVER if self.game.over else RESTARTING

    def would_concede(self, person: Person, request: Request) -> bool:
        draft = self.draft()
        RequestHandler(draft, person, self.clocks, (), self.registry.new_seed).handle(request)
        return len(draft.game.concessions) > len(self.game.concessions) or bool(draft.game.day and draft.game.closed)

    async def change(self, edit: Callable[[Draft], None]) -> Refusal | None:
        """Make a change that needs nobody's permission."""
        await self.registry.holder.wake()
        async with self.lock:
            if self.dropped:
                return None if self.game.over else RESTARTING
            draft = self.draft()
            edit(draft)
            return await self._try_commit(draft)

    def draft(self) -> Draft:
        return Draft(self.game, self.registry.now())

    async def commit(self, draft: Draft) -> None:
        """Save a draft, then make it the game. For the holder of the lock. Raises `StoreError`."""
        old, game, move = self.game, draft.game, codec.encode(draft.logged) if draft.logged else None
        if game.over and not old.over:
            game.ended = self.registry.wall() if game.day else draft.now  # a day goes by the calendar
        pace.keep_time(old, game, draft.now)
        self._stamp += 1
        self.needs_saving = self.may_sleep = False
        try:
            if len(game.seats) > len(old.seats) and game.seats[-1].user:
                await self.registry.db.tables.seat(game.id, game.seats[-1].user)
            await self.registry.db.tables.save(game.id, self._fence, self._stamp, self.saved(game), game.moves, move)
        except StoreError as error:
            self.needs_saving = True  # if only the answer was lost, the draft is stored and must be written over
            if isinstance(error, Fenced):
                self.registry.lose(self)
            raise
        if game.match and not old.match:
            log.info("Table %s was dealt: %s, %d players", game.id, game.mode, len(game.seats))
        if game.over and not old.over:
            log.info("Table %s ended: %s, %d moves", game.id, game.closed or "won", game.moves)
            self.ended = draft.now
            self.registry.vacate(self)
        if len(game.concessions) != len(old.concessions):
            self.counted = False
        if self._stalled:
            self._stalled, self._jobs_wait_until = False, 0.0
            self.clocks.rewind(old)
        if game.channel != old.channel:
            self.registry.vacate(self)
        self.game, self.needed = game, draft.now
        if game.channel != old.channel:
            self.registry.occupy(self)
        self.registry.moves += move is not None

    async def let_sleep(self, due: float) -> None:
        """Note that a restart need not load it until then. For the holder of the lock. Raises `StoreError`."""
        self._stamp += 1
        channel = 0 if self.game.solo else self.game.channel
        try:
            await self.registry.db.tables.let_sleep(self.game.id, self._fence, self._stamp, channel, due)
        except Fenced:
            self.registry.lose(self)
            raise
        self.may_sleep = True

    def saved(self, game: Game) -> str:
        return codec.encode(Saved(game.format, game, self.watcher.kept()))

    async def _try_commit(self, draft: Draft) -> Refusal | None:
        try:
            await self.commit(draft)
        except Fenced:
            return RESTARTING
        except StoreError as error:
            self._after_store_error(error)
            return NOT_SAVED
        finally:
            self.refresh()
        return None

    def _after_store_error(self, error: StoreError) -> None:
        log.warning("Table %s could not be saved: %s", self.game.id, error)
        self.registry.store_errors += 1
        self.registry.last_store_error = self.registry.now()
        self._jobs_wait_until = self.registry.now() + RETRY_JOB
        self._stalled, self.clocks.started = True, None  # nobody loses time to the database

    def save_soon(self) -> None:
        """For the watcher, when what it keeps has changed."""
        self.needs_saving = True
        self.refresh()

    def shown(self, viewer: int, notice: Notice, at: float) -> None:
        """This player, or the room, has been able to see the table as it was at that notice since then."""
        audience = self.audience
        matters = viewer in audience.awaited or viewer in audience.unreachable
        audience.shown[viewer] = notice
        audience.unreachable.discard(viewer)
        self.glimpsed(viewer, notice.ask, at)
        if matters:
            self.refresh()

    def glimpsed(self, viewer: int, ask: Ask | None, at: float) -> None:
        """A prompt could be seen at that moment, if perhaps only briefly. That is enough to time a slap from."""
        seen = self.clocks.race.seen
        if ask and ask == self.ask and self.game.racing and at < seen.get(viewer, inf):
            seen[viewer] = at
            self.refresh()

    def unreachable(self, viewer: int, notice: Notice) -> None:
        """There was no way to show that notice, so whatever does not need this viewer goes on without them."""
        self.audience.shown[viewer] = notice
        self.audience.unreachable.add(viewer)
        self.refresh()

    def ask_again(self) -> None:
        """The buttons have moved under the players' fingers, so the prompt gets a new clock."""

        async def rewind(ask: Ask | None) -> None:
            async with self.lock:
                if ask == self.ask:
                    self.clocks.rewind(self.game)
                    self.refresh()

        self.registry.spawn(rewind(self.ask))

    def stop_clock(self) -> None:
        """The process has gone on or off line. Clicks may have been lost, so the next refresh gives a full clock."""
        self.clocks.started, self.online_since = None, self.registry.now()
        self.clocks.exposed_at.clear()
        if self.registry.online and self.game.options.timer:
            self.clocks.rewind(self.game)

    async def halt(self) -> None:
        """Finish the move in hand, take no more, and tell the players if a clock was running."""
        async with self.lock:
            self.restarting = True
            draft = self.draft()
            draft.restart()
            if self.needs_saving and not self.dropped:
                await self._try_commit(draft)
            self.game = draft.game
            self.refresh()

    def drop(self) -> None:
        if not self.dropped:
            self.watcher.close()
        self.dropped = True
        self._set_alarm(inf)

    # Reading it

    @property
    def ask(self) -> Ask | None:
        return self.notice.ask

    @property
    def waits_for_hand(self) -> bool:
        """Whether a game against the clock is held up by a player who has to fetch their hand."""
        game = self.game
        actor = game.match.actor if game.match and self.ask and game.variant.realtime else None
        return actor in self.notice.without_hand and self.clocks.started is None

    @property
    def may_agree(self) -> tuple[int, ...]:
        game = self.game
        return (
            game.awaits_agreement if game.concessions and not reached(self.agreement_ends, self.registry.now()) else ()
        )

    @property
    def agreement_ends(self) -> float:
        return self.game.ended + (pace.TURN if self.game.slow else AGREE_WITHIN) if self.game.over else inf

    @property
    def pinged(self) -> tuple[int, ...]:
        """The seats that are being called."""
        game, clocks = self.game, self.clocks
        if clocks.pinged is None or game.over:
            return ()
        if game.unready and game.match is None:  # whoever misses the call to a tournament's table is a no-show
            return game.unready
        if game.unready:
            return tuple(seat for seat in game.unready if game.seats[seat].preferences.ping is not Ping.NEVER)
        actor = game.match.actor if game.match and clocks.pinged == self.ask else None
        return () if actor is None else (actor,)

    def screens(self, seat: int, on_board: bool) -> Sequence[int]:
        return self.audience.screens(self.game, seat, on_board)

    @property
    def at_rest(self) -> bool:
        """Whether no race, UNO window or timed Flash turn is on, so that a distraction costs nobody anything."""
        game = self.game
        if not (game.match and game.in_play) or game.stopped:
            return True
        return not (game.racing or self.clocks.held_until(game) or (game.variant.realtime and game.options.timer))

    @property
    def result_pending(self) -> bool:
        """Whether the result is about to be counted, which may change a rating."""
        return self.game.over and not (self.counted or self._stalled or self.restarting or self.game.match is None)

    async def record(self) -> Record | None:
        """The seed and the moves, which stay secret until the match is over. Raises `StoreError`."""
        return await read_record(self.registry.db, self.game) if self.game.over else None

    def unshown_racers(self) -> tuple[int, ...]:
        racers, race = self.game.match.racers if self.game.match else (), self.clocks.race
        people = [seat for seat in racers if not self.game.seats[seat].automatic]
        return tuple(seat for seat in people if race.never_shown(seat, self.screens))

    # Its clocks

    def refresh(self) -> None:
        """Bring the clocks, the watcher and the alarm in line with the game. It is safe to call at any time."""
        if self.dropped:
            return
        game, clocks, audience, now = self.game, self.clocks, self.audience, self.registry.now()
        clocks.follow(game, now, self.registry.link.events(game.guild))
        ask = (clocks.prompt, clocks.winding) if clocks.is_open(game, now) else None
        if ask is None:
            clocks.started = None
        self.notice = Notice(ask, game.match.exposed if game.match else (), audience.without_hand(game))
        if game.match and self.registry.online and not self._stalled:
            audience.awaited = self._start_clocks(game.match, now)
        self.watcher.changed()
        due = inf if self.restarting or self._ringing else self.registry.next_job(self, now)[0]
        self._set_alarm(max(due, self._jobs_wait_until))

    def _start_clocks(self, match: Match, now: float) -> list[int]:
        """Returns the viewers for whom the others wait."""
        game, clocks, audience, awaited = self.game, self.clocks, self.audience, []
        if match.exposed and not game.stopped and not clocks.counting_down(now):
            for seat in match.exposed:
                if seat not in clocks.exposed_at:
                    awaited += (unshown := audience.yet_to_expose(game, seat))
                    if not unshown:
                        clocks.exposed_at[seat] = now
        if self.ask and clocks.started is None:
            asked = match.racers if match.actor is None else (match.actor,)
            awaited += (unshown := audience.yet_to_ask(game, asked, self.ask))
            if not unshown:
                clocks.started = now
        return awaited

    def _set_alarm(self, due: float) -> None:
        due = inf if self.dropped else due
        if due == self._alarm_due:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm_due, self._alarm = due, None
        if reached(due, self.registry.now()):
            self._ring()
        elif due < inf:
            self._alarm = asyncio.get_running_loop().call_later(due - self.registry.now(), self._ring)

    def _ring(self) -> None:
        self._alarm_due, self._alarm, self._ringing = inf, None, True
        self.registry.spawn(self._run_job())

    async def _run_job(self) -> None:
        if self.registry.holder.resting and self.registry.has_work(self):
            await self.registry.holder.wake()
        async with self.lock:
            try:
                # A click may have been ahead in the queue, so what is due is decided only now.
                due, job = self.registry.next_job(self, self.registry.now())
                if reached(due, self.registry.now()) and not (self.dropped or self.restarting):
                    await job(self)
            except StoreError as error:
                self._after_store_error(error)
            except Exception:
                log.exception("Table %s failed in a timed job", self.game.id)
                self._jobs_wait_until = self.registry.now() + 10 * RETRY_JOB
            self._ringing = False  # not after a cancellation, which would only start the job again
            if self.registry.holder.resting:  # a hand that could now be kept live is no reason to wake
                self._set_alarm(self.registry.next_job(self, self.registry.now())[0])
            else:
                self.refresh()


async def read_record(db: Database, game: Game) -> Record | None:
    """None before the deal, or if the log is damaged. Raises `StoreError`."""
    if game.match is None:
        return None
    try:
        actions = [codec.decode(move, Action) for move in await db.tables.log(game.id, game.moves)]  # type: ignore[arg-type,var-annotated]
    except msgspec.DecodeError:
        actions = []
    if len(actions) != game.moves:
        log.warning("The log of table %s is damaged, so it has no record", game.id)
        return None
    return record_of(game.match, game.first_players, [seat.name for seat in game.seats], actions)
