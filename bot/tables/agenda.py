"""When each of a table's jobs is due."""

from collections.abc import Iterator
from functools import partial
from math import inf
from operator import itemgetter
from typing import Final

from bot.engine.state import Match
from bot.tables import jobs
from bot.tables.clocks import GRACE, RACE_LIMIT, reached
from bot.tables.game import NOBODY, Closure, Nudge, Pause, PlaceKind, Slow, TournamentPart
from bot.tables.preferences import Ping
from bot.tables.table import Job, Table
from bot.tables.waiting import pace

IDLE: Final = 30 * 60
IDLE_IN_A_CHAT: Final = 13 * 60  # while the token of the last press can still say that it has paused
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
LAST_LOOK: Final = 4  # at the last person's knock-out, before the computers finish the round

Due = tuple[float, Job]


def next_job(table: Table, now: float) -> Due:
    """A slow or private game that has nothing to do for a while leaves memory."""
    due, job = min(agenda(table, now), key=itemgetter(0), default=(inf, jobs.look_again))
    game = table.game
    if not (game.slow or game.solo) or game.over or not (now + jobs.LINGERS < due < inf and table.watcher.caught_up):
        return due, job
    if game.slow and not table.may_sleep:  # at once, so that a table which is waiting writes nothing
        return now, partial(Table.let_sleep, due=due)
    return table.needed + jobs.LINGERS, partial(jobs.sleep, due)


def agenda(table: Table, now: float) -> Iterator[Due]:
    game, match = table.game, table.game.match
    if table.needs_saving:
        yield now, jobs.save
    if game.over:
        if not table.counted:
            yield now, jobs.count
        elif table.may_agree:
            yield table.agreement_ends, jobs.look_again
        else:
            yield (now if table.watcher.caught_up else jobs.last_redraw(table)), jobs.retire
        return
    if game.tournament_part and table.registry.online:
        yield from _in_tournament(table, game.tournament_part, now)
    if game.unready and not (table.clocks.pinged or game.solo):
        yield table.clocks.began + READY_PING * bool(match and match.round > 1), jobs.ping
    if match is None:
        yield from _in_lobby(table)
        return
    if game.pause is Pause.ASKED and game.pause_ends:
        yield game.pause_ends, jobs.resume
    if game.slow:
        yield from _slowly(table, game.slow, match, now)
    elif game.pause or game.solo:
        yield max(game.last_input + ABANDONED, table.loaded + AFTER_RESTART), partial(jobs.close, Closure.EXPIRED)
    elif game.place is PlaceKind.CHAT:
        yield game.last_input + IDLE_IN_A_CHAT, jobs.doze
    else:
        yield max(game.last_input + max(IDLE, 2 * game.options.timer), table.loaded + AFTER_RESTART), jobs.doze
    if table.registry.online:
        yield from _waits(table, match, now)
    if game.unattended and not game.stopped:
        yield table.clocks.began + LAST_LOOK * bool(match.knocked_out), partial(jobs.play_out, match)
    elif table.registry.online and game.in_play and not game.stopped:
        for plan in table.computers.plans(game, match, table.clocks):
            yield plan.due, partial(jobs.computer_acts, plan, match)


def has_work(table: Table, now: float, until: float) -> bool:
    """Looking for a player goes on for as long as an untimed turn does, and needs neither database nor lease."""
    return any(reached(due, until) and job is not jobs.look_for for due, job in agenda(table, now))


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
    """Of a lobby; or of a paused game that is slow, or without the bot."""
    game = table.game
    since, patience = game.last_input, IDLE if game.place.has_bot else ABANDONED
    if game.slow:
        since, patience = max(since, game.slow.paused), pace.PAUSED if game.match else pace.LOBBY
    return max(since + patience, table.loaded + AFTER_RESTART)


def _closing(table: Table) -> Due:
    game = table.game
    if game.tournament_part or game.nudge is Nudge.CLOSING or not game.place.has_bot:
        return closes_at(table), partial(jobs.close, Closure.EXPIRED)
    warning = LAST_CALL if not game.slow else pace.TURN if game.match else pace.REMINDER
    return closes_at(table) - warning, partial(jobs.nudge, Nudge.CLOSING)


def _slowly(table: Table, slow: Slow, match: Match, now: float) -> Iterator[Due]:
    game = table.game
    if game.pause:
        yield _closing(table)
    elif pace.forced(game):
        yield now, jobs.force
    elif table.registry.online and match.actor is not None and not game.seats[match.actor].automatic:
        if slow.reminded and slow.ends >= table.online_since:
            yield _if_heard(table, max(slow.ends, table.online_since + AFTER_RESTART), jobs.time_out)
        else:
            yield min(now, slow.ends) if slow.reminded else slow.ends - pace.REMINDER, jobs.remind


def _in_lobby(table: Table) -> Iterator[Due]:
    game = table.game
    yield _closing(table)
    if (
        game.place.has_bot
        and game.joined
        and not game.nudge
        and any(seat.user not in (NOBODY, game.host) for seat in game.seats)
    ):
        yield game.host_seen + HOST_AWAY, partial(jobs.nudge, Nudge.JOINED)


def _waits(table: Table, match: Match, now: float) -> Iterator[Due]:
    game, clocks, actor = table.game, table.clocks, match.actor
    if (due := stand_in_due(table)) is not None and (absent := game.unready or (() if actor is None else (actor,))):
        yield _if_heard(table, due, partial(jobs.stand_in_for, absent))
    if game.stopped:
        return
    if pace.forced(game):
        return
    if not table.ask:
        yield (clocks.countdown_ends if clocks.counting_down(now) else clocks.held_until(game)), jobs.look_again
        return
    if match.racers:
        way_back = max(GRACE, table.registry.way_back())
        decided = clocks.race.decided_at(game, table.screens, way_back, clocks.began + RACE_LIMIT)
        yield (
            _if_heard(table, decided, jobs.judge) if len(game.slap_times) < len(match.racers) else (decided, jobs.judge)
        )
    if clocks.started is not None and game.between_rounds:
        yield clocks.started + clocks.allowance, jobs.next_round
    elif clocks.started is not None and (actor is None or not game.seats[actor].automatic):
        yield _if_heard(table, clocks.started + clocks.allowance + GRACE, jobs.time_out)
        if actor is not None and not (clocks.pinged or game.solo or game.slow):
            yield clocks.started + _ping_after(table, actor), jobs.ping
    if actor is not None and not (
        0 < game.options.timer <= LOOK_FOR_PLAYER or game.seats[actor].automatic or game.solo or game.slow
    ):
        yield max(clocks.began, clocks.looked_for) + LOOK_FOR_PLAYER, jobs.look_for


def _ping_after(table: Table, seat: int) -> float:
    timer, wish = table.game.options.timer, table.game.seats[seat].preferences.ping
    if wish is Ping.AT_ONCE and not (0 < timer < TOO_FAST_TO_PING or table.clocks.goes_on):
        return 0
    return inf if wish is Ping.NEVER or 0 < timer < SLOW_GAME else timer / 2 or UNTIMED_PING


def _in_tournament(table: Table, tournament_part: TournamentPart, now: float) -> Iterator[Due]:
    """Other tables are waiting for this one."""
    game, back = table.game, table.online_since + WAIT_FOR_PLAYER
    if game.match is None:
        yield (max(tournament_part.deals_at, back) if game.unready else now), jobs.deal_for_tournament
        return
    yield max(tournament_part.ends_at, back), partial(jobs.close, Closure.TIME_UP)
    if game.pause and not (game.pause is Pause.ASKED and game.pause_ends):
        deserted = all(game.seats[seat].away for seat in game.people)
        job = partial(jobs.close, Closure.TIME_UP) if deserted else jobs.resume
        yield max(game.last_input + WAIT_FOR_PLAYER if deserted or game.pause is Pause.IDLE else 0, back), job


def _if_heard(table: Table, due: float, job: Job) -> Due:
    """Nobody loses by their silence until the link is known to have been alive after their time ran out."""
    if table.registry.link.heard_since(table.game.guild, due):
        return due, job
    return (inf, job) if table.clocks.probed >= due else (due, jobs.probe)
