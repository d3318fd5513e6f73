"""Every call of a default match, from the lobby to the result, with the pace and the life of tokens sped up alike."""

import asyncio
import time
from collections.abc import Awaitable
from dataclasses import replace

from bot.interactions.taps import SECOND_TAP
from tests.standin import Limits

from .crowd import Crowd
from .figures import ratio
from .party import PERIOD
from .rig import HURRIED_BOT, Conditions, Rig, open_rig

SPEED = 100
TABLES = 2
LONGEST = 600.0


async def measure(conditions: Conditions, place: str, tables: int = TABLES, speed: float = SPEED, **options) -> dict:
    # The database changes no count, and files of their own let both places run at once.
    async with open_rig(replace(conditions, database_url=None)) as rig:
        rig.discord.limits.token_seconds /= speed
        crowd = Crowd(rig, place, tables, gap=SECOND_TAP / speed)
        await rig.start((*HURRIED_BOT, "--speed", str(speed)))
        await rig.settle()
        first = await _one_match(rig, crowd, speed, options)
        again = await _one_match(rig, crowd, speed, options)
        await rig.stop()
        return {
            "place": place,
            "matches": tables,
            "speed": speed,
            **first,
            "uploads_in_play": first["uploads_in_play"] + again["uploads_in_play"],
            "bot_calls_a_move_again": again["bot_calls_a_move"],
        }


async def _one_match(rig: Rig, crowd: Crowd, speed: float, options: dict) -> dict:
    """For the same people each time, so the bot remembers their DMs and where they play."""
    counters, tally = rig.discord.counters, crowd.new_tally()
    counters.reset()

    async def timed(play: Awaitable[None]) -> float:
        began = time.monotonic()
        await play
        return time.monotonic() - began

    await crowd.sit_down(**options)
    rig.discord.limits.ack_seconds = Limits.ack_seconds
    async with asyncio.timeout(LONGEST):
        lengths = await asyncio.gather(*(timed(party.play(PERIOD / speed)) for party in crowd.parties))
    await rig.settle()
    return {
        "moves": tally.made,
        # Above the period, the machine fell behind, and tokens were renewed more often a move than they would be.
        "seconds_a_move": ratio(sum(lengths), tally.made, speed),
        "bot_calls_a_move": ratio(counters.bot_requests.total(), tally.made),
        "interaction_calls_a_move": ratio(counters.interaction_requests.total(), tally.made),
        "uploads_in_play": len(tally.uploads),
        "hands_reopened": tally.hands_reopened,
        "calls": dict(counters.bot_requests + counters.interaction_requests),
        "other_refusals": {f"{status}/{code}": number for (status, code), number in counters.errors.items()},
    }
