"""What a table does by itself, and when. Each job runs in the table's queue, like a person's request."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Final

from bot.computer import habits
from bot.computer.levels import choose
from bot.engine.actions import NextRound, Slap, Timeout, Uno
from bot.engine.state import Match
from bot.engine.views import player_view
from bot.tables.computers import STAND_IN, Deed, Plan
from bot.tables.game import Closure, Pause
from bot.tables.pace import GRACE
from bot.tables.painter import Fixture

if TYPE_CHECKING:
    from bot.tables.table import Table

Job = Callable[["Table"], Awaitable[None]]

IDLE: Final = 30 * 60
ABANDONED: Final = 24 * 3600
AFTER_RESTART: Final = 10 * 60  # the bot's own absence must not close or pause a table
WAIT_FOR_PLAYER: Final = 120
UNTIMED_PING: Final = 60
SLOW_GAME: Final = 30
STALL: Final = 0.5
LAST_REDRAW: Final = 300


def agenda(table: Table, now: float) -> Iterator[tuple[float, Job]]:
    game, match, pace = table.game, table.game.match, table.pace
    if table.needs_saving:
        yield now, _save
    if game.over:
        if not table.counted:
            yield now, _count
        else:
            yield (now if table.painter.idle else table.ended + LAST_REDRAW), _retire
        return
    if table.places.barred_until:
        yield table.places.barred_until, _try_channel_again
    idle = game.last_input + max(IDLE, 2 * game.options.timer)
    if match is None:
        yield max(game.last_input + IDLE, table.loaded + AFTER_RESTART), _expire
        return
    if game.pause:
        yield max(game.last_input + ABANDONED, table.loaded + AFTER_RESTART), _expire
    else:
        yield max(idle, table.loaded + AFTER_RESTART), _doze
    if table.hall.online:
        yield from _waits(table, match, now)
    if table.hall.online and game.in_play and not game.stopped:
        for plan in table.computers.plans(game, match, pace):
            yield plan.due, partial(_computer_acts, plan, match)


def _waits(table: Table, match: Match, now: float) -> Iterator[tuple[float, Job]]:
    game, pace, actor = table.game, table.pace, match.actor
    if game.stopped:
        someone_waits = any(seat not in game.unready and not game.seats[seat].away for seat in game.people)
        if game.unready and someone_waits and not game.pause:
            since = max(game.last_input, pace.began, table.online_since)
            yield since + WAIT_FOR_PLAYER, partial(_stand_in_for, game.unready)
    elif not table.ask:
        yield (pace.countdown_ends if pace.counting_down(now) else pace.held_until(game)), _look_again
    elif pace.started is None:
        if actor is not None and table.waits_for_panel and game.options.timer:
            yield max(pace.began, table.online_since) + WAIT_FOR_PLAYER, partial(_stand_in_for, (actor,))
    elif game.between_rounds:
        yield pace.started + pace.allowance, _next_round
    elif actor is None or not game.seats[actor].automatic:
        deadline = pace.started + pace.allowance + GRACE
        yield deadline, partial(_time_out, deadline)
        timer = game.options.timer
        if actor is not None and not pace.pinged and (timer == 0 or timer >= SLOW_GAME):
            yield pace.started + (timer / 2 or UNTIMED_PING), _ping


async def _look_again(table: Table) -> None:
    """Time alone has changed what should be shown, and the table looks after every job."""


async def _try_channel_again(table: Table) -> None:
    table.places.barred_until = 0.0
    table.painter.spoil(Fixture.BOARD)


async def _save(table: Table) -> None:
    await table.commit(table.draft())


async def _count(table: Table) -> None:
    await table.hall.count(table)
    table.counted = True


async def _retire(table: Table) -> None:
    await table.hall.retire(table)


async def _expire(table: Table) -> None:
    draft = table.draft()
    draft.game.closed = Closure.EXPIRED
    await table.commit(draft)


async def _doze(table: Table) -> None:
    draft = table.draft()
    draft.game.pause = Pause.IDLE
    await table.commit(draft)


async def _stand_in_for(seats: tuple[int, ...], table: Table) -> None:
    draft = table.draft()
    for seat in seats:
        draft.send_away(seat)
    await table.commit(draft)


async def _next_round(table: Table) -> None:
    draft = table.draft()
    draft.act(NextRound())
    await table.commit(draft)


async def _ping(table: Table) -> None:
    table.pace.pinged = table.ask


async def _time_out(deadline: float, table: Table) -> None:
    draft, pace = table.draft(), table.pace
    if draft.now - deadline > STALL and not pace.excused_lateness and pace.started is not None:
        # This process was stalled, so a click made in time may be waiting unread.
        pace.started += draft.now - deadline + STALL
        pace.excused_lateness = True
        return
    actor = table.game.match.actor if table.game.match else None
    draft.act(Timeout(table.unshown_racers()))
    await table.commit(draft)
    if actor is not None and draft.game.seats[actor].timeouts == 1:
        table.hall.spawn(table.hall.outlet.check_presence(table, actor))


async def _computer_acts(plan: Plan, match: Match, table: Table) -> None:
    draft, seat, rng = table.draft(), plan.seat, table.computers.rng
    level = draft.game.seats[seat].level or STAND_IN
    if plan.deed is Deed.SLAP:
        draft.slap(Slap(seat, table.unshown_racers()), draft.now - table.pace.began)
    elif plan.deed is Deed.UNO:
        draft.act(Uno(seat))
    else:
        draft.act(choose(player_view(match, seat), level, rng))
    await table.commit(draft)
    call = table.draft()
    if plan.deed is Deed.MOVE and call.calls_uno(seat) and not habits.forgets_uno(level, rng):
        await table.commit(call)
