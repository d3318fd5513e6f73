"""`/uno flash start`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.engine.scenario import ChosenOptions
from cogs.base import SCORINGS, Target, UnoCog, scoring_of

TIMERS = [app_commands.Choice(name=f"{seconds} seconds" if seconds else "off", value=seconds) for seconds in (4, 6, 0)]


class Flash(UnoCog):
    group = app_commands.Group(name="flash", description="UNO Flash: random turns, a fast clock and slap races")

    @group.command(description="Open a table of UNO Flash in this channel")
    @app_commands.describe(
        timer="Seconds a turn (default: 6)",
        scoring="How the match is scored (default: single)",
        target="The score that ends a points or tally match (default: 500)",
    )
    @app_commands.choices(timer=TIMERS)
    @app_commands.choices(scoring=SCORINGS)
    async def start(
        self,
        interaction: discord.Interaction,
        timer: int | None = None,
        scoring: str | None = None,
        target: Target | None = None,
    ) -> None:
        chosen = ChosenOptions(scoring_of(scoring), target, timer=timer)
        await self.answer(interaction, lambda reply: self.desk.start(reply, "flash", chosen))


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Flash(bot))
