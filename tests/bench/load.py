"""N tables in their steady state: dealt by a bot with no budget, aged, then played through an unmodified one."""

import asyncio
import re
import signal
import time
from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.engine.rules import VARIANTS

from . import machine
from .acks import acknowledgements
from .ageing import age_tables
from .capacity import KEEPS_UP
from .crowd import LONG_MATCH, Crowd
from .figures import difference, percentiles, ratio
from .floor import Click
from .party import PERIOD
from .rig import BOT, LAUNCHER, POLL, UNBUDGETED_BOT, Conditions, Rig, open_rig
from .strain import collector_off, watch_strain

SET_UP_TIMER = 3600  # or the first tables would be pinged and timed out while the last are dealt
LONGEST_DRAIN = 28.0  # Blast's clocks are running, and it pings a player after 30 s
LONGEST_STOP = 10.0
# As parts of the period: every table has moved before the window opens, and its last moves end after it closes.
WARM_UP, RUN_OUT = 1.5, 0.4
READY_CHECK = 0.03  # seconds more for each table that restarts paused, since everyone presses Ready at once


@dataclass(frozen=True)
class Scenario:
    place: str
    tables: int
    seconds: float
    period: float = PERIOD
    profile: Path | None = None
    watch_collector: bool = False


async def idle_memory(conditions: Conditions) -> float | None:
    async with open_rig(conditions) as rig:
        await rig.start(BOT)
        await rig.settle()
        resident = machine.resident_mb(rig.bot.pid)
        await rig.stop()
        return resident


async def measure(conditions: Conditions, scenario: Scenario, idle_mb: float | None) -> tuple[dict, list[Click]]:
    """The figures, and the window's clicks for the floor to repeat."""
    async with open_rig(conditions) as rig:
        crowd = Crowd(rig, scenario.place, scenario.tables)
        result = {"place": scenario.place, "tables": scenario.tables, "seconds": scenario.seconds}
        result["set_up"] = await _set_up(rig, crowd, scenario)
        await age_tables(rig.database_url, conditions.seed, boards_renew=scenario.place == "channel")
        rig.enforce_limits()
        result["restart"] = await _restart(rig, scenario)
        paused = scenario.tables if VARIANTS[conditions.mode].realtime else 0
        with collector_off():
            async with asyncio.TaskGroup() as tasks:
                playing = tasks.create_task(crowd.play(scenario.period))
                await asyncio.sleep(WARM_UP * scenario.period + READY_CHECK * paused)
                figures, script = await _window(rig, crowd, scenario)
                if (figures["hands_live"] or 0) >= KEEPS_UP:
                    figures["seconds_to_live"] = await _seconds_to_live(rig, crowd)
                playing.cancel()
        resident = machine.resident_mb(rig.bot.pid)
        figures["memory"] = {
            "resident_mb": resident,
            "peak_mb": machine.resident_mb(rig.bot.pid, peak=True),
            "kb_a_table": ratio(difference(resident, idle_mb), scenario.tables, 1024),
        }
        complaints = rig.complaints()
        figures["log"] = {"warnings_and_errors": len(complaints), "first": complaints[:3]}
        figures["seconds_to_stop"] = await _time_stop(rig)
        return result | figures, script


async def _set_up(rig: Rig, crowd: Crowd, scenario: Scenario) -> dict:
    await rig.start(UNBUDGETED_BOT)
    await rig.settle()
    counters, began = rig.discord.counters, time.monotonic()
    counters.reset()
    # A game against the clock starts none until its players are ready.
    timer = {} if VARIANTS[rig.conditions.mode].realtime else {"timer": SET_UP_TIMER}
    await crowd.sit_down(touch_dms=scenario.place == "dm", **LONG_MATCH, **timer)
    await rig.settle()
    await rig.stop()
    return {
        "seconds": round(time.monotonic() - began, 1),
        "bot_calls_a_table": ratio(counters.bot_requests.total(), scenario.tables),
    }


async def _restart(rig: Rig, scenario: Scenario) -> dict:
    counters, began = rig.discord.counters, time.monotonic()
    counters.reset()
    flags = ["--profile", str(scenario.profile)] * bool(scenario.profile) + [
        "--watch-collector"
    ] * scenario.watch_collector
    await rig.start((*LAUNCHER, *flags) if flags else BOT)
    connected = time.monotonic()
    # A postponed edit is tried again within 1.5 s, so only a longer silence shows that none is left.
    drained = await rig.settle(quiet=1.6, patience=LONGEST_DRAIN)
    return {
        "seconds_to_connect": round(connected - began, 1),
        "seconds_to_drain": drained and round(drained - began, 1),
        "bot_calls_a_table": ratio(_in_channels(counters.bot_requests), scenario.tables),
        "interaction_calls_a_table": ratio(counters.interaction_requests.total(), scenario.tables),
        "rate_limited": _by_scope(counters.rate_limited),
        "calls": dict(counters.bot_requests + counters.interaction_requests),
    }


def _by_scope(limited: Counter[str]) -> dict[str, int]:
    return {scope: limited[scope] for scope in ("global", "user", "shared")}


def _in_channels(requests: Counter[str]) -> int:
    return sum(number for route, number in requests.items() if "/channels" in route)


async def _time_stop(rig: Rig) -> float | None:
    """None for a bot too swamped to stop, which is a finding and no reason to lose the rest."""
    began = time.monotonic()
    try:
        await rig.bot.terminate(LONGEST_STOP)
    except TimeoutError:
        return None
    return round(time.monotonic() - began, 1)


async def _try_a_new_table(rig: Rig) -> str:
    discord = rig.discord
    channel, user = discord.create_channel(discord.create_guild()), discord.create_user("newcomer")
    try:
        answer = await discord.slash(user, channel, "uno flash start")
    except TimeoutError:
        return "no answer"
    return "opens" if answer.response and answer.response.button("Join") else "told to wait"


def _longest_collection(rig: Rig, since: float) -> float:
    found = re.findall(r"(?m)^collected (\S+) (\S+)$", rig.bot.output)
    return round(1000 * max((float(seconds) for began, seconds in found if float(began) >= since), default=0), 1)


async def _answered_or_not(press: Awaitable[None]) -> None:
    with suppress(TimeoutError):
        await press


async def _seconds_to_live(rig: Rig, crowd: Crowd) -> float | None:
    """After a rush, in which every player presses as soon as they can. None if the bot was not pressed by it."""
    presses = (party.press_idly(player) for party in crowd.parties for player in party.players)
    rush, pressed = asyncio.gather(*map(_answered_or_not, presses)), False
    while not rush.done():
        pressed |= (await rig.metrics())["uno_strain"] >= 2
        await asyncio.sleep(POLL)
    await rush
    ended = time.monotonic()
    while (await rig.metrics())["uno_strain"] >= 2 and time.monotonic() < ended + LONGEST_DRAIN:
        pressed = True
        await asyncio.sleep(POLL)
    return round(time.monotonic() - ended, 1) if pressed else None


async def _window(rig: Rig, crowd: Crowd, scenario: Scenario) -> tuple[dict, list[Click]]:
    counters, before = rig.discord.counters, await rig.metrics()
    if scenario.profile:
        rig.bot.send_signal(signal.SIGUSR1)
    counters.reset()
    tally, began, cpu = crowd.new_tally(), time.monotonic(), rig.cpu_seconds()
    async with watch_strain() as harness:
        await asyncio.sleep(scenario.seconds)
    crowd.new_tally()
    cpu, seconds = difference(rig.cpu_seconds(), cpu), time.monotonic() - began
    bot_calls, interaction_calls = counters.bot_requests.copy(), counters.interaction_requests.copy()
    limited, errors = counters.rate_limited.copy(), counters.errors.copy()
    if scenario.profile:
        rig.bot.send_signal(signal.SIGUSR2)

    # Play goes on meanwhile, so that the last clicks meet the same load as the first.
    reading, newcomer = asyncio.create_task(rig.metrics()), asyncio.create_task(_try_a_new_table(rig))
    await asyncio.sleep(RUN_OUT * scenario.period)
    clicks = tally.clicks.copy()
    acks = await acknowledgements(clicks)
    for party in crowd.parties:
        party.give_up_waiting()
    made, prompts = tally.made, percentiles(tally.prompt_seconds)
    after = await reading
    figures = {
        "moves_offered": tally.offered,
        "moves_made": made,
        "moves_refused": tally.refused,
        "actions_saved": round(after["uno_moves_total"] - before["uno_moves_total"]),
        "hands_reopened": tally.hands_reopened,
        "hands_live": ratio(tally.live_hands, tally.waiting_hands),
        "strain": after["uno_strain"],
        "new_table": await newcomer,
        "clicks_a_second": ratio(len(clicks), scenario.seconds),
        "bot_calls_a_move": ratio(bot_calls.total(), made),
        "interaction_calls_a_move": ratio(interaction_calls.total(), made),
        "uploads_in_play": len(tally.uploads),
        "calls": dict(bot_calls + interaction_calls),
        "rate_limited": _by_scope(limited),
        "other_refusals": {f"{status}/{code}": number for (status, code), number in errors.items()},
        "postponed_edits": round(after["uno_postponed_edits_total"] - before["uno_postponed_edits_total"]),
        **acks,
        "prompt_ms": prompts,
        "cpu_ms_a_move": ratio(cpu, made, 1000),
        "cpu_ms_a_click": ratio(cpu, len(clicks), 1000),
        "cpu_share": ratio(cpu, seconds),
        "harness": harness,
        "seconds_to_live": None,
        "longest_collection_ms": _longest_collection(rig, began) if scenario.watch_collector else None,
    }
    return figures, [Click(click.created - began, click.message.data) for click in clicks]
