"""What a table does by itself. Each job runs in the table's queue, like a person's request."""

from typing import Final

from msgspec.structs import replace

from bot.engine.actions import NextRound, Slap, Timeout, Uno
from bot.engine.state import Match, without
from bot.tables.clocks import reached
from bot.tables.computers.plans import Deed, Plan
from bot.tables.game import Closure, Nudge, Pause
from bot.tables.table import Table
from bot.tables.waiting import pace

LAST_REDRAW: Final = 300
LINGERS: Final = 120  # in memory, after it was last needed


async def probe(table: Table) -> None:
    def answered() -> None:
        table.clocks.probed = 0.0
        table.refresh()

    table.clocks.probed = table.registry.now() + 0.001
    table.registry.link.probe(table.game.guild, answered)


async def look_again(table: Table) -> None:
    """Time alone has changed what should be shown, and the table looks after every job."""


async def save(table: Table) -> None:
    await table.commit(table.draft())


async def count(table: Table) -> None:
    await table.registry.count(table)
    table.counted = True


def last_redraw(table: Table) -> float:
    return max(table.ended, table.agreement_ends if table.game.awaits_agreement else 0) + LAST_REDRAW


async def retire(table: Table) -> None:
    table.refresh()  # the time to agree may have run out just now
    if table.watcher.caught_up or reached(last_redraw(table), table.registry.now()):
        await table.registry.retire(table)


async def close(closure: Closure, table: Table) -> None:
    draft = table.draft()
    draft.game.closed = closure
    await table.commit(draft)


async def sleep(due: float, table: Table) -> None:
    if not table.may_sleep:
        await table.let_sleep(due)
    if table.watcher.caught_up and not table.needs_saving and reached(table.needed + LINGERS, table.registry.now()):
        table.registry.put_to_sleep(table, due)


async def force(table: Table) -> None:
    draft = table.draft()
    if action := pace.forced(draft.game):
        draft.act(action)
        await table.commit(draft)


async def remind(table: Table) -> None:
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


async def nudge(why: Nudge, table: Table) -> None:
    draft = table.draft()
    draft.game.nudge, draft.game.joined = why, False
    await table.commit(draft)


async def doze(table: Table) -> None:
    draft = table.draft()
    draft.game.pause = Pause.IDLE
    await table.commit(draft)


async def resume(table: Table) -> None:
    draft = table.draft()
    deserted = all(draft.game.seats[seat].away for seat in draft.game.people)
    draft.game.pause = Pause.IDLE if deserted and draft.game.people else None
    await table.commit(draft)


async def stand_in_for(seats: tuple[int, ...], table: Table) -> None:
    draft = table.draft()
    for seat in seats:
        draft.send_away(seat)
    await table.commit(draft)


async def deal_for_tournament(table: Table) -> None:
    draft, absent = table.draft(), table.game.unready
    if len(absent) == len(draft.game.seats) or len(draft.game.seats) < 2:
        draft.game.closed = Closure.EXPIRED
    else:
        draft.deal(table.registry.new_seed())
        draft.game.last_input = draft.now
        for seat in absent:
            draft.send_away(seat)
    await table.commit(draft)


async def next_round(table: Table) -> None:
    draft = table.draft()
    draft.act(NextRound())
    await table.commit(draft)


async def ping(table: Table) -> None:
    table.clocks.pinged = table.ask or (table.clocks.prompt, -1 - table.clocks.winding)


async def look_for(table: Table) -> None:
    table.clocks.looked_for = table.registry.now()
    if table.game.match and table.game.match.actor is not None:
        table.watcher.check_presence(table.game.match.actor)


async def judge(table: Table) -> None:
    """Hand the slaps to the rules, the quickest first."""
    for seat, seconds in table.clocks.race.times(table.game, table.screens).items():
        draft, times = table.draft(), table.clocks.race.times(table.game, table.screens)
        if draft.game.match and seat in draft.game.match.racers:
            for other, time in times.items():
                draft.time_slap(other, time, final=True)
            unshown = [other for other in table.unshown_racers() if other not in times]
            draft.slap(Slap(seat, without(tuple(unshown), seat)), seconds)
            await table.commit(draft)


async def time_out(table: Table) -> None:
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
        await doze(table)
        clocks.rewind(table.game)
        return
    prompt, actor = clocks.prompt, table.game.match.actor if table.game.match else None
    if actor is None:
        await judge(table)
    draft = table.draft()
    if draft.game.match and draft.game.match.prompt == prompt:
        draft.act(Timeout(table.unshown_racers()))
        await table.commit(draft)
        clocks.timed_out = table.game.moves
    if actor is not None and draft.game.seats[actor].timeouts == 1:
        table.watcher.check_presence(actor)


async def play_out(match: Match, table: Table) -> None:
    for action in table.computers.play_out(table.game, match):
        (draft := table.draft()).act(action)
        await table.commit(draft)


async def computer_acts(plan: Plan, match: Match, table: Table) -> None:
    draft, seat, computers = table.draft(), plan.seat, table.computers
    if plan.deed is Deed.SLAP:
        draft.time_slap(seat, plan.due - (table.clocks.started or draft.now))
    elif plan.deed is Deed.UNO:
        draft.act(Uno(seat))
    else:
        draft.act(await computers.move(draft.game, match, seat))
        if draft.game.seats[seat].away:
            draft.change_seat(seat, covered=draft.game.seats[seat].covered + 1)
    await table.commit(draft)
    call = table.draft()
    if plan.deed in (Deed.MOVE, Deed.JUMP) and call.calls_uno(seat) and not computers.forgets_uno(table.game, seat):
        await table.commit(call)
