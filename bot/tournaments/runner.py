"""One tournament as it runs. Every step is saved before it is acted on, and is taken again if it fails or crashes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, suppress
from copy import copy
from functools import partial
from typing import Final, Protocol

from msgspec.structs import replace

from bot.engine import codec
from bot.engine.actions import Refusal
from bot.errors import TryAgain
from bot.tables.clocks import reached
from bot.tables.draft import Draft
from bot.tables.game import Closure, Cut
from bot.tables.preferences import preferences_of
from bot.tables.refusals import NOT_SAVED, RESTARTING
from bot.tables.registry import TableRegistry
from bot.tables.table import Table
from bot.text import Text
from bot.tournaments import entries, stages
from bot.tournaments.state import End, Seating, Tournament
from db.stores.tables import Status

log = logging.getLogger(__name__)

SIGN_UP_LASTS: Final = 24 * 3600
AFTER_RESTART: Final = 600  # the bot's own absence must not close a sign-up
CALL_AHEAD: Final = 300
TOO_LATE: Final = 600  # to begin by itself, since the entrants will have gone
THREAD_TRIES: Final = 20  # which the pauses between them spread over some eight minutes
REFUSED_FOR: Final = 300  # refused calls count towards a ban

Edit = Callable[[Tournament], Refusal | None]


class ChannelLost(Exception):
    """Trying again at once will not help."""


class Job(Protocol):
    """Work that is done whenever its key has changed: once at a time, and again if it fails."""

    @property
    def up_to_date(self) -> bool: ...

    def want(self, key: object) -> None: ...

    def spoil(self) -> None: ...

    def hold(self) -> AbstractContextManager[None]: ...

    def sending(self) -> AbstractContextManager[None]: ...

    def stop(self) -> None: ...


class Announcer(Protocol):
    """What a tournament needs from the chat service. Each raises `TryAgain` or `ChannelLost`."""

    def job(self, work: Callable[[], Awaitable[None]], done: Callable[[], None]) -> Job: ...

    async def show(self, tournament: Tournament, chatter: int) -> int:
        """Bring its one message up to date, and down if so many others have buried it. Returns that message's id."""

    async def open_thread(self, tournament: Tournament, seating: Seating, *, may_exist: bool) -> int: ...

    async def remove_notices(self, tournament: Tournament) -> None: ...

    async def archive(self, thread: int) -> None: ...

    async def call(self, tournament: Tournament) -> None: ...

    async def apologise(self, tournament: Tournament, reason: str) -> None: ...

    async def announce(self, tournament: Tournament) -> None: ...


class TournamentRunner:
    def __init__(
        self,
        tournament: Tournament,
        registry: TableRegistry,
        announcer: Announcer,
        gone: Callable[[str], object],
        *,
        revived: bool,
    ) -> None:
        self.tournament, self.lock = tournament, asyncio.Lock()
        self.standings, self._progress, self._tidying = (
            announcer.job(work, self._look_again) for work in (self._show, self._go_on, self._tidy)
        )
        self.owed: list[Edit] = []  # changes that could not be saved, and that nobody will ask for again
        self.chatter = 0
        self._registry, self._announcer, self._gone = registry, announcer, gone
        self._revision = self._refusals = self._stamp = 0
        self._in_doubt = revived  # whether a thread may have been opened and not saved
        self._has_notices = revived and bool(tournament.unfinished)
        self._since, self._dropped = registry.now(), False
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def room(self) -> int:
        """How many tables the server has for it."""
        games = self._registry.live_games_in(self.tournament.guild)
        others = [
            game
            for game in games
            if not (game.tournament_part and game.tournament_part.tournament == self.tournament.id)
        ]
        return self._registry.tables_a_server - len(others)

    async def commit(self, edit: Edit) -> Refusal | None:
        """Raises `StoreError`."""
        await self._registry.holder.wake()
        async with self.lock:
            if self._dropped:
                return entries.OVER
            draft = copy(self.tournament)
            if refusal := edit(draft):
                return refusal
            stages.move_on(draft)
            self._stamp += 1
            await self._registry.db.tournaments.save(draft.id, self._registry.fence, self._stamp, codec.encode(draft))
            if draft.end and not self.tournament.end:
                log.info("Tournament %s ended: %s", draft.id, draft.end)
            self.tournament = draft
            self.changed()
            return None

    async def note_message(self, message: int) -> None:
        if message != self.tournament.message:
            await self.commit(lambda copy: setattr(copy, "message", message))
            self.chatter = 0

    def changed(self) -> None:
        unseen = {"message": 0, "announced": False, "called": False, "archived": (), "replaced": False}
        self._revision += 1
        self.standings.want(replace(self.tournament, **unseen))
        self._look_again()

    def drop(self) -> None:
        self._dropped = True
        for job in (self.standings, self._progress, self._tidying):
            job.stop()
        if self._alarm:
            self._alarm.cancel()
        self._gone(self.tournament.id)

    def _look_again(self) -> None:
        """At the end, each kind of work waits for the one before it."""
        ended = bool(self.tournament.end)
        self._progress.want((self._revision, ended and self.standings.up_to_date))
        self._tidying.want((self._revision, ended and self._has_said_all))

    @property
    def _has_said_all(self) -> bool:
        return self.standings.up_to_date and self._progress.up_to_date

    async def _show(self) -> None:
        chatter = 0 if self.tournament.announced else self.chatter
        try:
            await self.note_message(await self._announcer.show(self.tournament, chatter))
        except ChannelLost:
            if not self.tournament.end:
                raise TryAgain("the channel refuses the bot", wait=REFUSED_FOR) from None

    async def _go_on(self) -> None:
        while self.owed:
            await self.commit(self.owed[0])
            del self.owed[0]
        if not (self.tournament.stage or self.tournament.end):
            await self._keep_time()
        for seating in self.tournament.unfinished:
            if table := self._registry.tables.get(seating.table):
                await self._keep_in_line(table)
            elif not self.tournament.end:
                await self._open_table(seating)
        tournament = self.tournament
        if tournament.end is End.WON and not tournament.announced and self.standings.up_to_date:
            with suppress(ChannelLost):
                await self._announcer.announce(tournament)
            await self.commit(lambda copy: setattr(copy, "announced", True))

    # The sign-up

    async def _keep_time(self) -> None:
        tournament, now = self.tournament, self._registry.now()
        starts = tournament.starts_at
        if not starts or tournament.missed:
            due = max(max(tournament.opened, starts) + SIGN_UP_LASTS, self._since + AFTER_RESTART)
            step = self._expire
        elif tournament.called or reached(starts, now):
            due, step = starts, self._begin
        else:
            due, step = starts - min(CALL_AHEAD, (starts - tournament.opened) / 2), self._call
        if self._alarm:
            self._alarm.cancel()
        if reached(due, now):
            await step()
        else:
            self._alarm = asyncio.get_running_loop().call_later(due - now, self.changed)

    async def _expire(self) -> None:
        await self.commit(lambda copy: None if copy.stage else entries.end(copy, End.EXPIRED))

    async def _call(self) -> None:
        with suppress(ChannelLost):
            await self._announcer.call(self.tournament)
        await self.commit(lambda copy: setattr(copy, "called", True))

    async def _begin(self) -> None:
        refusal: Refusal | None = Refusal(Text("I was offline then."))
        if self._registry.now() < self.tournament.starts_at + TOO_LATE:
            refusal = await self.commit(lambda copy: None if copy.stage or copy.end else entries.begin(copy, self.room))
        if refusal:
            with suppress(ChannelLost):
                await self._announcer.apologise(self.tournament, refusal.reason)
            await self.commit(lambda copy: setattr(copy, "missed", True))

    # Its tables

    async def _open_table(self, seating: Seating) -> None:
        registry = self._registry
        if not seating.thread:
            try:
                seating = replace(seating, thread=await self._thread_for(seating))
            except ChannelLost:
                await self.commit(lambda copy: entries.end(copy, End.NO_THREADS))
                return
            await self.commit(lambda copy: stages.put(copy, seating))
        elif status := await registry.db.tables.status(seating.table):  # it has been opened before
            game = await registry.finished_game(seating.table)
            if game or status is not Status.LIVE:
                await self.commit(lambda copy: stages.score(copy, seating.table, game))
                return
            if not registry.serving:  # or else it is stored and not played: the answer to its INSERT was lost
                raise TryAgain("the tables are being loaded")
        users = [user for each in seating.entrants if (user := self.tournament.entrants[each].seat.user)]
        preferences = {user: await preferences_of(registry.db.people, user) for user in users}
        opened = await registry.open_game(stages.game_for(self.tournament, seating, registry.now(), preferences))
        if opened is NOT_SAVED or opened is RESTARTING:
            raise TryAgain("a table could not be saved")
        if isinstance(opened, Refusal):  # somebody has started a game of their own in the thread
            await self.commit(lambda copy: stages.put(copy, replace(seating, thread=0)))

    async def _thread_for(self, seating: Seating) -> int:
        in_doubt, self._in_doubt, self._has_notices = self._in_doubt, True, True
        try:
            thread = await self._announcer.open_thread(self.tournament, seating, may_exist=in_doubt)
        except TryAgain:
            self._refusals += 1
            if self._refusals >= THREAD_TRIES:
                raise ChannelLost from None
            raise
        self._refusals, self._in_doubt = 0, False
        return thread

    async def _keep_in_line(self, table: Table) -> None:
        """A table ends with its tournament, and loses whoever is removed from that."""
        tournament, game = self.tournament, table.game

        def close(draft: Draft) -> None:
            seat = draft.game.seat_of(tournament.stopped_by) if tournament.stopped_by else None
            if seat is not None and draft.game.seats[seat].dealt and not draft.game.over:
                draft.concede(seat, Cut.STOPPED)
            draft.close(Closure.STOPPED)

        removed = [user for seat in game.people if tournament.bars(user := game.seats[seat].user)]
        edits = [close] if tournament.end else [partial(Draft.remove, user=user) for user in removed]
        for edit in () if game.over else edits:
            if await table.change(edit):
                raise TryAgain("a table could not be saved")

    async def _tidy(self) -> None:
        registry, tournament = self._registry, self.tournament
        if self._has_notices and (tournament.end or all(seating.thread for seating in tournament.seatings)):
            with suppress(ChannelLost):
                await self._announcer.remove_notices(tournament)
            self._has_notices = self.tournament.stage != tournament.stage
        for seating in tournament.open_threads:
            ended = seating.scores is not None or (tournament.end and self._has_said_all)
            if ended and seating.table not in registry.tables:
                with suppress(ChannelLost):
                    if seating.thread not in registry.by_channel:  # or people have begun a game of their own there
                        await self._announcer.archive(seating.thread)
                await self.commit(partial(_note_archived, seating.thread))
        async with self.lock:
            if not (self._dropped or self.tournament.is_kept or self.tournament.open_threads) and self._has_said_all:
                await registry.db.tournaments.delete(tournament.id, registry.fence)
                self.drop()


def _note_archived(thread: int, tournament: Tournament) -> None:
    tournament.archived += (thread,)
