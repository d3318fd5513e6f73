"""One live table: requests and timers go through one lock, are saved, and only then shown."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from math import inf
from operator import itemgetter
from typing import TYPE_CHECKING, Final

from bot.engine import codec
from bot.engine.actions import Action, Refusal
from bot.engine.record import Record, record_of
from bot.engine.state import Match, Stage
from bot.engine.views import PublicView, player_view, public_view
from bot.tables import scenes
from bot.tables.agenda import agenda
from bot.tables.computers import Computers
from bot.tables.conduct import OVER, Conduct
from bot.tables.draft import Draft
from bot.tables.game import Game, Person, Places, Saved
from bot.tables.outlet import Urgency
from bot.tables.pace import Pace, reached
from bot.tables.painter import Fixture, Name, Painter
from bot.tables.requests import Request
from bot.tables.scenes import Ask, Key, Layout, Panel, Scene
from db.connection import StoreError
from db.tables import Fenced

if TYPE_CHECKING:
    from bot.tables.hall import Hall

log = logging.getLogger(__name__)

BOARD: Final = Fixture.BOARD
RETRY_JOB: Final = 6.0
NOT_SAVED: Final = Refusal(
    "That could not be saved, because the bot's database is down or full. Nothing has changed. Try again in a moment."
)
RESTARTING: Final = Refusal("The bot is restarting. Your game is safe: try again in a few seconds.")


class Table:
    def __init__(self, hall: Hall, game: Game, places: Places) -> None:
        self.hall, self.game, self.places = hall, game, places
        self.pace = Pace()
        self.computers = Computers(hall.rng)
        self.painter = Painter(self._draw, self.refresh, hall.spawn)
        self.lock = asyncio.Lock()
        self.ask: Ask | None = None  # the prompt that may be answered now
        self.without_message: set[Name] = set()  # messages that have nowhere to be shown
        self.loaded = self.ended = self.online_since = hall.now()
        self.needs_saving = self.counted = self.restarting = self.dropped = False
        self._fence = hall.fence
        self._stamp = 0
        self._layouts: dict[int, tuple[int, Layout]] = {}  # by seat: the round, and where its buttons are
        self._viewed: tuple[Match | None, PublicView | None] = (None, None)
        self._keyed: object = None
        self._awaited: list[Name] = []
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_due = inf
        self._ringing = self._stalled = False
        self._jobs_wait_until = 0.0

    # Changing it

    async def request(self, person: Person, request: Request) -> Refusal | None:
        async with self.lock:
            if self.dropped or self.restarting:
                return OVER if self.game.over else RESTARTING
            draft = self.draft()
            conduct = Conduct(draft, person, self.pace, self.unshown_racers(), self.hall.new_seed)
            refusal = conduct.handle(request)
            if refusal and not conduct.woke:
                return refusal
            return await self._try_commit(draft) or refusal

    async def change(self, edit: Callable[[Draft], None]) -> Refusal | None:
        """Make a change that needs nobody's permission."""
        async with self.lock:
            if self.dropped:
                return None if self.game.over else RESTARTING
            draft = self.draft()
            edit(draft)
            return await self._try_commit(draft)

    def draft(self) -> Draft:
        return Draft(self.game, self.hall.now())

    async def commit(self, draft: Draft) -> None:
        """Save a draft, then make it the game. For the holder of the lock. Raises `StoreError`."""
        game, move = draft.game, codec.encode(draft.logged) if draft.logged else None
        self._stamp += 1
        self.needs_saving = False
        try:
            await self.hall.db.tables.save(game.id, self._fence, self._stamp, self.saved(game), game.moves, move)
        except StoreError as error:
            self.needs_saving = True  # if only the answer was lost, the draft is stored and must be written over
            if isinstance(error, Fenced):
                self.hall.lose(self)
            raise
        if game.over and not self.game.over:
            self.ended = draft.now
            self.hall.vacate(self)
        if self._stalled:
            self._stalled, self._jobs_wait_until = False, 0.0
            self.pace.rewind(self.game)
        self.game = game
        self.hall.moves += move is not None

    def saved(self, game: Game) -> str:
        return codec.encode(Saved(1, game, self.places))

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
        self.hall.store_errors += 1
        self._jobs_wait_until = self.hall.now() + RETRY_JOB
        self._stalled, self.pace.started = True, None  # nobody loses time to the database

    def note_places(self) -> None:
        """Messages have moved: save where they are now."""
        self.needs_saving = True
        self.refresh()

    def stop_clock(self) -> None:
        """The hall has gone on or off line. Clicks may have been lost, so the next refresh gives a full clock."""
        self.pace.started, self.online_since = None, self.hall.now()
        self.pace.exposed_at.clear()
        if self.hall.online and self.game.options.timer:
            self.pace.rewind(self.game)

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
        self.dropped = True
        self.painter.stop()
        self._set_alarm(inf)

    # Showing it

    def scene(self) -> Scene:
        game, pace, now = self.game, self.pace, self.hall.now()
        wall, left = self.hall.wall(), pace.left(now)
        return Scene(
            id=game.id,
            channel=game.channel,
            mode=game.mode,
            options=game.options,
            host=game.host,
            seats=game.seats,
            view=self._public_view(),
            recent=game.recent,
            slap_times=game.slap_times,
            pause=game.pause,
            paused_by=game.paused_by,
            unready=game.unready,
            closed=game.closed,
            over=game.over,
            stopped=game.stopped,
            open=self.ask is not None,
            countdown_ends=wall + pace.countdown_ends - now if pace.counting_down(now) and not game.stopped else None,
            deadline=wall + left if self.ask and left < inf else None,
            without_panel=self._without_panel(),
            expired=tuple(self.places.expired),
            waits_for_panel=self.waits_for_panel,
            barred=BOARD in self.without_message and self.places.barred_until > 0,
            restarting=self._announces_restart(),
        )

    def panel(self, seat: int) -> Panel:
        match = self.game.match
        assert match, "only a dealt match has panels"
        layout = self._layouts[seat][1] if seat in self._layouts else scenes.sorted_layout(match.hands[seat])
        scene, menu = self.scene(), self.game.menu if match.actor == seat else ""
        return Panel(scene, player_view(match, seat, scene.view), menu, layout)

    def _public_view(self) -> PublicView | None:
        match = self.game.match
        if match is not self._viewed[0]:
            self._viewed = (match, public_view(match) if match else None)
        return self._viewed[1]

    async def record(self) -> Record | None:
        """The seed and the moves, which stay secret until the match is over. Raises `StoreError`."""
        game = self.game
        if not (game.over and game.match):
            return None
        moves = ",".join(await self.hall.db.tables.log(game.id, game.moves))
        actions = codec.decode(f"[{moves}]", list[Action])
        return record_of(game.match, game.first_players, [seat.name for seat in game.seats], actions)

    def urgency(self, name: Name) -> Urgency:
        if name in self._awaited:
            return Urgency.TIMED if self.game.options.timer else Urgency.NORMAL
        return Urgency.COSMETIC if self.game.in_play and not self.game.stopped else Urgency.NORMAL

    @property
    def between_turns(self) -> bool:
        """Whether a turn has come up that the board has not shown yet."""
        match = self.game.match
        fresh = self.ask is not None and self._shown(BOARD).ask != self.ask and not self.game.menu
        return fresh and match is not None and match.stage is Stage.TURN and not match.exposed

    @property
    def waits_for_panel(self) -> bool:
        """Nobody can fetch a hand and play it within seconds, so in a game against the clock the board is no prompt."""
        actor = self.game.match.actor if self.game.match and self.ask and self.game.variant.realtime else None
        return actor in self._without_panel() and self.pace.started is None

    @property
    def pinging(self) -> bool:
        return self.ask is not None and self.pace.pinged == self.ask

    def unshown_racers(self) -> tuple[int, ...]:
        racers = self.game.match.racers if self.game.match and self.pace.started is None else ()
        return tuple(seat for seat in racers if not (self.game.seats[seat].automatic or self._was_asked(seat)))

    def refresh(self) -> None:
        """Bring messages, clocks and the alarm in line with the game. Cheap, and safe to call at any time."""
        if self.dropped:
            return
        game, pace, now = self.game, self.pace, self.hall.now()
        pace.follow(game, now)
        self.ask = (pace.prompt, pace.winding) if pace.is_open(game, now) else None
        if self.ask is None:
            pace.started = None
        self._want_messages(now)
        if game.match and self.hall.online and not self._stalled:
            self._start_clocks(game.match, now)
        due = inf if self.restarting or self._ringing else min(agenda(self, now), key=itemgetter(0))[0]
        self._set_alarm(max(due, self._jobs_wait_until))

    def _want_messages(self, now: float) -> None:
        game, match, ask, want = self.game, self.game.match, self.ask, self.painter.want
        counting_down = self.pace.counting_down(now)
        notices = (self._without_panel(), self._announces_restart())
        board = self.places.board.message
        keyed = (game, ask, counting_down, notices, board, self.pace.pinged)
        if keyed == self._keyed:
            return
        self._keyed = keyed
        if match:
            # The player whom everyone waits for goes first.
            for seat in sorted(range(len(game.seats)), key=lambda seat: seat != match.actor):
                want(seat, scenes.panel_key(game, match, seat, ask, counting_down))
            if game.variant.realtime:
                self._keep_buttons_steady(match)
        want(BOARD, scenes.board_key(game, ask, counting_down, notices))
        want(Fixture.REACTIONS, board if board and game.in_play else None)
        want(Fixture.PING, ask if self.pinging else "none")

    def _keep_buttons_steady(self, match: Match) -> None:
        for seat in match.playing:
            round_, layout = self._layouts.get(seat, (0, ()))
            same_round = round_ == match.round
            under_finger = same_round and match.actor == seat
            layout = scenes.steady_layout(layout if same_round else (), match.hands[seat], under_finger=under_finger)
            self._layouts[seat] = (match.round, layout)

    def _start_clocks(self, match: Match, now: float) -> None:
        pace, awaited = self.pace, []
        if match.exposed and not self.game.stopped and not pace.counting_down(now):
            for seat in match.exposed:
                if seat not in pace.exposed_at:
                    unshown = [
                        name for name in {BOARD, self._message_of(seat)} if seat not in self._shown(name).exposed
                    ]
                    awaited += unshown
                    if not unshown:
                        pace.exposed_at[seat] = now
        if self.ask and pace.started is None:
            actor = match.actor
            audience = match.racers if actor is None else (actor,)
            unshown = [self._message_of(seat) for seat in audience if not self._was_asked(seat)]
            if not audience and self._shown(BOARD).ask != self.ask:
                unshown = [BOARD]
            awaited += unshown
            if not unshown:
                pace.started = now
        self._awaited = awaited

    def _message_of(self, seat: int) -> Name:
        """The message that tells of this seat's prompts."""
        return BOARD if self.game.seats[seat].automatic or seat in self.without_message else seat

    def _was_asked(self, seat: int) -> bool:
        name = self._message_of(seat)
        if name is BOARD and not self.game.seats[seat].automatic:
            unseen = BOARD in self.without_message or not self.painter.up_to_date(BOARD)
            if unseen or self.waits_for_panel:
                return False
        return self._shown(name).ask == self.ask

    def _shown(self, name: Name) -> Key:
        key = self.painter.shown(name)
        return key if isinstance(key, Key) else _BLANK

    def _without_panel(self) -> tuple[int, ...]:
        if not (self.without_message and self.game.match):
            return ()
        seats = self.game.seats
        return tuple(seat for seat in self.game.match.playing if seat in self.without_message and not seats[seat].away)

    def _announces_restart(self) -> bool:
        return self.restarting and self.game.in_play and self.game.options.timer > 0

    async def _draw(self, name: Name) -> None:
        if await self.hall.outlet.draw(self, name):
            self.without_message.discard(name)
        else:
            self.without_message.add(name)

    # Its one timer

    def _set_alarm(self, due: float) -> None:
        if due == self._alarm_due:
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm_due, self._alarm = due, None
        if reached(due, self.hall.now()):
            self._ring()
        elif due < inf:
            self._alarm = asyncio.get_running_loop().call_later(due - self.hall.now(), self._ring)

    def _ring(self) -> None:
        self._alarm_due, self._alarm, self._ringing = inf, None, True
        self.hall.spawn(self._run_job())

    async def _run_job(self) -> None:
        async with self.lock:
            try:
                # A click may have been ahead in the queue, so what is due is decided only now.
                due, job = min(agenda(self, self.hall.now()), key=itemgetter(0))
                if reached(due, self.hall.now()) and not (self.dropped or self.restarting):
                    await job(self)
            except StoreError as error:
                self._after_store_error(error)
            except Exception:
                log.exception("Table %s failed in a timed job", self.game.id)
                self._jobs_wait_until = self.hall.now() + 10 * RETRY_JOB
            self._ringing = False  # not after a cancellation, which would only start the job again
            self.refresh()


_BLANK: Final = Key(None, (), ())
