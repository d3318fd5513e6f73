"""The floor: a window's clicks again, at the same moments, for a discord.py bot that only acknowledges them."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tests.standin import FLOOR_BOT, Interaction

from .acks import acknowledgements
from .figures import difference, ratio
from .rig import Conditions, open_rig
from .strain import collector_off, watch_strain

WARM_UP = 20


class Click(NamedTuple):
    offset: float
    message: dict


async def measure(conditions: Conditions, tables: int, script: Sequence[Click], seconds: float) -> dict:
    async with open_rig(replace(conditions, database_url=None)) as rig:
        discord = rig.discord
        channels = [discord.create_channel(discord.create_guild()) for _ in range(tables)]
        player = discord.create_user("player")
        # An event carries the message that was clicked, so the floor has as much to parse as the bot had.
        messages = [discord.post_as_bot(channels[n % tables], click.message) for n, click in enumerate(script)]
        rig.enforce_limits()
        await rig.start(FLOOR_BOT)
        await rig.settle()
        with collector_off():
            await asyncio.gather(*(discord.click(player, message, custom_id="warm") for message in messages[:WARM_UP]))
            clicks: list[Interaction] = []
            began, cpu = time.monotonic(), rig.cpu_seconds()
            async with watch_strain() as harness:
                for click, message in zip(script, messages, strict=True):
                    await asyncio.sleep(began + click.offset - time.monotonic())
                    clicks.append(discord.click(player, message, custom_id="floor"))
                acks = await acknowledgements(clicks)
        return acks | {
            "clicks_a_second": ratio(len(clicks), seconds),
            "cpu_ms_a_click": ratio(difference(rig.cpu_seconds(), cpu), len(clicks), 1000),
            "harness": harness,
        }
