"""What a table does by itself, and when. Each job runs in the table's queue, like a person's request."""

from collections.abc import Iterator
from functools import partial
from math import inf
from operator import itemgetter
from typing import Final

from msgspec.structs import replace

from bot.engine.actions import NextRound, Slap, Timeout, Uno
from bot.engine.state import Match, without
from bot.tables.clocks import GRACE, RACE_LIMIT, reached
from bot.tables.computers import Deed, Plan
from bot.tables.game import NOBODY, Closure, Nudge, Pause, PlaceKind, Slow, TournamentPart
from bot.tables.preferences import Ping
from bot.tables.table import Job, Table
from bot.tables.waiting import pace

IDLE: Final = 30 * 60
IDLE_IN_A_CHAT: Final = 13 * 60  # while the token of the last press can still say that it has paused
LINGERS: Final = 120  # in memory, after it was last needed
ABANDONED: Final = 24 * 3600
AFTER_RESTART: Final = 10 * 60  # the bot's own absence must not close or pause a table
WAIT_FOR_PLAYER: Final = 120
HOST_AWAY: Final = 120
LAST_CALL: Final = 5 * 60  # before a lobby closes
UNTIMED_PING: Final = 60
SLOW_GAME: Final = 30
TOO_FAST_TO_PING: Final = 10  # a ping would come and go under the hand, and move its buttons
READY_PING: Final = 10  # between rounds, when the players are probably still there
LOOK_FOR_PLAYER: Final = 60
LAST_REDRAW: Final = 300

Due = tuple[float, Job]


def next_job(table: Table, now: float) -> Due:
    """A slow or private game that has nothing to do for a while leaves memory."""
    due, job = min(agenda(table, now), key=itemgetter(0), default=(inf, _look_again))
    game = table.game
    if not (game.slow or game.solo) or game.over or not (now + LINGERS < due < inf and table.watcher.caught_up):
        return due, job
    if game.slow and not table.may_sleep:  # at once, so that a table which is waiting writes nothing
        return now, partial(Table.let_sleep, due=due)
    return table.needed + LINGERS, partial(_sleep, due)


def agenda(table: Table, now: float) -> Iterator[Due]:
    game, match = table.game, table.game.match
    if table.needs_saving:
        yield now, _save
    if game.over:
        if not table.counted:
            yield now, _count
        elif table.may_agree:
            yield table.agreement_ends, _look_again
        else:
            yield (now if table.watcher.caught_up else _last_redraw(table)), _retire
        return
    if game.tournament_part and table.registry.online:
        yield from _in_tournament(table, game.tournament_part, now)
    if game.unready and not (table.clocks.pinged or game.solo):
        yield table.clocks.began + READY_PING * bool(match and match.round > 1), _ping
    if match is None:
        yield from _in_lobby(table)
        return
    if game.pause is Pause.ASKED and game.pause_ends:
        yield game.pause_ends, _resume
    if game.slow:
        yield from _slowly(table, game.slow, match, now)
    elif game.pause or game.solo:
        yield max(game.last_input + ABANDONED, table.loaded + AFTER_RESTART), partial(_close, Closure.EXPIRED)
    elif game.place is PlaceKind.CHAT:
        yield game.last_input + IDLE_IN_A_CHAT, _doze
    else:
        yield max(game.last_input + max(IDLE, 2 * game.options.timer), table.loaded + AFTER_RESTART), _doze
    if table.registry.online:
        yield from _waits(table, match, now)
    if table.registry.online and game.in_play and not game.stopped:
        for plan in table.computers.plans(game, match, table.clocks):
            yield plan.due, partial(_computer_acts, plan, match)


def has_work(table: Table, now: float, until: float) -> bool:
    """Looking for a player goes on for as long as an untimed turn does, and needs neither database nor lease."""
    return any(reached(due, until) and job is not _look_for for due, job in agenda(table, now))


def stand_in_due(table: Table) -> float | None:
    """When a computer takes over for whoever has not pressed Ready, or has no hand to be asked on."""
    game, since = table.game, max(table.clocks.began, table.online_since)
    if game.match and game.unready and not game.pause:
        if game.tournament_part:
            return since + WAIT_FOR_PLAYER
        if any(seat not in game.unready and not game.seats[seat].away for seat in game.people):
            return max(game.last_input, since) + WAIT_FOR_PLAYER
    elif table.waits_for_hand and game.options.timer:
        return since + WAIT_FOR_PLAYER
    return None


def closes_at(table: Table) -> float:
    """Of a lobby, or a slow game that is paused."""
    game = table.game
    since, patience = game.last_input, IDLE if game.place.has_bot else ABANDONED
    if game.slow:
        since, patience = max(since, game.slow.paused), pace.PAUSED if game.match else pace.LOBBY
    return max(since + patience, table.loaded + AFTER_RESTART)


def _closing(table: Table) -> Due:
    game = table.game
    if game.tournament_part or game.nudge is Nudge.CLOSING or not game.place.has_bot:
        return closes_at(table), partial(_close, Closure.EXPIRED)
    return closes_at(table) - (pace.REMINDER if game.slow else LAST_CALL), partial(_nudge, Nudge.CLOSING)


def _slowly(table: Table, slow: Slow, match: Match, now: float) -> Iterator[Due]:
    game = table.game
    if game.pause:
        yield _closing(table)
    elif pace.forced(game):
        yield now, _force
    elif table.registry.online and match.actor is not None and not game.seats[match.actor].automatic:
        if slow.reminded and slow.ends >= table.online_since:
            yield _if_heard(table, max(slow.ends, table.online_since + AFTER_RESTART), _time_out)
        else:
            yield min(now, slow.ends) if slow.reminded else slow.ends - pace.REMINDER, _remind


def _in_lobby(table: Table) -> Iterator[Due]:
    game = table.game
    yield _closing(table)
    if (
        game.place.has_bot
        and game.joined
        and not game.nudge
        and any(seat.user not in (NOBODY, game.host) for seat in game.seats)
    ):
        yield game.host_seen + HOST_AWAY, partial(_nudge, Nudge.JOINED)


def _waits(table: Table, match: Match, now: float) -> Iterator[Due]:
    game, clocks, actor = table.game, table.clocks, match.actor
    if (due := stand_in_due(table)) is not None and (absent := game.unready or (() if actor is None else (actor,))):
        yield _if_heard(table, due, partial(_stand_in_for, absent))
    if game.stopped:
        return
    if pace.forced(game):
        return
    if not table.ask:
        yield (clocks.countdown_ends if clocks.counting_down(now) else clocks.held_until(game)), _look_again
        return
    if match.racers:
        way_back = max(GRACE, table.registry.way_back())
        decided = clocks.race.decided_at(game, table.screens, way_back, clocks.began + RACE_LIMIT)
        yield _if_heard(table, decided, _judge) if len(game.slap_times) < len(match.racers) else (decided, _judge)
    if clocks.started is not None and game.between_rounds:
        yield clocks.started + clocks.allowance, _next_round
    elif clocks.started is not None and (actor is None or not game.seats[actor].automatic):
        yield _if_heard(table, clocks.started + clocks.allowance + GRACE, _time_out)
        if actor is not None and not (clocks.pinged or game.solo or game.slow):
            yield clocks.started + _ping_after(table, actor), _ping
    if actor is not None and not (
        0 < game.options.timer <= LOOK_FOR_PLAYER or game.seats[actor].automatic or game.solo or game.slow
    ):
        yield max(clocks.began, clocks.looked_for) + LOOK_FOR_PLAYER, _look_for


def _ping_after(table: Table, seat: int) -> float:
    timer, wish = table.game.options.timer, table.game.seats[seat].preferences.ping
    if wish is Ping.AT_ONCE and not (0 < timer < TOO_FAST_TO_PING or table.clocks.goes_on):
        return 0
    return inf if wish is Ping.NEVER or 0 < timer < SLOW_GAME else timer / 2 or UNTIMED_PING


def _in_tournament(table: Table, tournament_part: TournamentPart, now: float) -> Iterator[Due]:
    """Other tables are waiting for this one."""
    game, back = table.game, table.online_since + WAIT_FOR_PLAYER
    if game.match is None:
        yield (max(tournament_part.deals_at, back) if game.unready else now), _deal_for_tournament
        return
    yield max(tournament_part.ends_at, back), partial(_close, Closure.TIME_UP)
    if game.pause and not (game.pause is Pause.ASKED and game.pause_ends):
        deserted = all(game.seats[seat].away for seat in game.people)
        job = partial(_close, Closure.TIME_UP) if deserted else _resume
        yield max(game.last_input + WAIT_FOR_PLAYER if deserted or game.pause is Pause.IDLE else 0, back), job


def _if_heard(table: Table, due: float, job: Job) -> Due:
    """Nobody loses by their silence until the link is known to have been alive after their time ran out."""
    if table.registry.link.heard_since(table.game.guild, due):
        return due, job
    return (inf, job) if table.clocks.probed >= due else (due, _probe)


async def _probe(table: Table) -> None:
    def answered() -> None:
        table.clocks.probed = 0.0
        table.refresh()

    table.clocks.probed = table.registry.now() + 0.001
    table.registry.link.probe(table.game.guild, answered)


async def _look_again(table: Table) -> None:
    """Time alone has changed what should be shown, and the table looks after every job."""


async def _save(table: Table) -> None:
    await table.commit(table.draft())


async def _count(table: Table) -> None:
    await table.registry.count(table)
    table.counted = True


def _last_redraw(table: Table) -> float:
    return max(table.ended, table.agreement_ends if table.game.awaits_agreement else 0) + LAST_REDRAW


async def _retire(table: Table) -> None:
    table.refresh()  # the time to agree may have run out just now
    if table.watcher.caught_up or reached(_last_redraw(table), table.registry.now()):
        await table.registry.retire(table)


async def _close(closure: Closure, table: Table) -> None:
    draft = table.draft()
    draft.game.closed = closure
    await table.commit(draft)


async def _sleep(due: float, table: Table) -> None:
    if not table.may_sleep:
        await table.let_sleep(due)
    if table.watcher.caught_up and not table.needs_saving and reached(table.needed + LINGERS, table.registry.now()):
        table.registry.put_to_sleep(table, due)


async def _force(table: Table) -> None:
    draft = table.draft()
    if action := pace.forced(draft.game):
        draft.act(action)
        await table.commit(draft)


async def _remind(table: Table) -> None:
    """Nobody knows for how long the bot was down, only whether that was so when something was due."""
    draft, slow = table.draft(), table.game.slow
    assert slow, "only a slow game has reminders"
    if slow.ends < table.online_since:
        draft.game.slow = replace(slow, turn=slow.turn + 1, ends=draft.now + pace.TURN, reminded=False)
    elif slow.ends - pace.REMINDER < table.online_since:
        draft.game.slow = replace(slow, ends=draft.now + pace.REMINDER, reminded=True)
    else:
        draft.game.slow = replace(slow, reminded=True)
    await table.commit(draft)


async def _nudge(why: Nudge, table: Table) -> None:
    draft = table.draft()
    draft.game.nudge, draft.game.joined = why, False
    await table.commit(draft)


async def _doze(table: Table) -> None:
    draft = table.draft()
    draft.game.pause = Pause.IDLE
    await table.commit(draft)


async def _resume(table: Table) -> None:
    draft = table.draft()
    deserted = all(draft.game.seats[seat].away for seat in draft.game.people)
    draft.game.pause = Pause.IDLE if deserted and draft.game.people else None
    await table.commit(draft)


async def _stand_in_for(seats: tuple[int, ...], table: Table) -> None:
    draft = table.draft()
    for seat in seats:
        draft.send_away(seat)
    await table.commit(draft)


async def _deal_for_tournament(table: Table) -> None:
    draft, absent = table.draft(), table.game.unready
    if len(absent) == len(draft.game.seats) or len(draft.game.seats) < 2:
        draft.game.closed = Closure.EXPIRED
    else:
        draft.deal(table.registry.new_seed())
        draft.game.last_input = draft.now
        for seat in absent:
            draft.send_away(seat)
    await table.commit(draft)


async def _next_round(table: Table) -> None:
    draft = table.draft()
    draft.act(NextRound())
    await table.commit(draft)


async def _ping(table: Table) -> None:
    table.clocks.pinged = table.ask or (table.clocks.prompt, -1 - table.clocks.winding)


async def _look_for(table: Table) -> None:
    table.clocks.looked_for = table.registry.now()
    if table.game.match and table.game.match.actor is not None:
        table.watcher.check_presence(table.game.match.actor)


async def _judge(table: Table) -> None:
    """Hand the slaps to the rules, the quickest first."""
    for seat, seconds in table.clocks.race.times(table.game, table.screens).items():
        draft, times = table.draft(), table.clocks.race.times(table.game, table.screens)
        if draft.game.match and seat in draft.game.match.racers:
            for other, time in times.items():
                draft.time_slap(other, time, final=True)
            unshown = [other for other in table.unshown_racers() if other not in times]
            draft.slap(Slap(seat, without(tuple(unshown), seat)), seconds)
            await table.commit(draft)


async def _time_out(table: Table) -> None:
    clocks, events = table.clocks, table.registry.link.events(table.game.guild)
    if table.game.is_lesson:  # its learner tries again
        draft = table.draft()
        draft.change_seat(draft.game.people[0], timeouts=1)
        draft.check_readiness()
        await table.commit(draft)
        clocks.rewind(table.game)
        return
    # Discord answers heartbeats during an outage too, and then no click comes through.
    cut_off = clocks.timed_out == table.game.moves and events is not None and events == clocks.events
    if (cut_off and not table.game.slow) or (table.game.solo and any(seat.timeouts for seat in table.game.seats)):
        await _doze(table)
        clocks.rewind(table.game)
        return
    prompt, actor = clocks.prompt, table.game.match.actor if table.game.match else None
    if actor is None:
        await _judge(table)
    draft = table.draft()
    if draft.game.match and draft.game.match.prompt == prompt:
        draft.act(Timeout(table.unshown_racers()))
        await table.commit(draft)
        clocks.timed_out = table.game.moves
    if actor is not None and draft.game.seats[actor].timeouts == 1:
        table.watcher.check_presence(actor)


async def _computer_acts(plan: Plan, match: Match, table: Table) -> None:
    draft, seat, computers = table.draft(), plan.seat, table.computers
    if plan.deed is Deed.SLAP:
        draft.time_slap(seat, plan.due - (table.clocks.started or draft.now))
    elif plan.deed is Deed.UNO:
        draft.act(Uno(seat))
    else:
        draft.act(computers.move(draft.game, match, seat))
        if draft.game.seats[seat].away:
            draft.change_seat(seat, covered=draft.game.seats[seat].covered + 1)
    await table.commit(draft)
    call = table.draft()
    if plan.deed in (Deed.MOVE, Deed.JUMP) and call.calls_uno(seat) and not computers.forgets_uno(table.game, seat):
        await table.commit(call)
