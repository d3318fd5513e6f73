"""`/uno blast start`."""

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.engine.scenario import ChosenOptions
from cogs.base import SCORINGS, Seconds, Slots, Target, UnoCog, scoring_of


class Blast(UnoCog):
    group = app_commands.Group(name="blast", description="UNO Blast: drawn cards go into a blaster that may fire")

    @group.command(description="Open a table of UNO Blast in this channel")
    @app_commands.describe(
        scoring="How the match is scored (default: points)",
        target="The score that ends the match (default: 500)",
        slots="Slots in the blaster (default: 4)",
        timer="Seconds a turn, 0 for off (default: 60)",
    )
    @app_commands.choices(scoring=SCORINGS)
    async def start(
        self,
        interaction: discord.Interaction,
        scoring: str | None = None,
        target: Target | None = None,
        slots: Slots | None = None,
        timer: Seconds | None = None,
    ) -> None:
        chosen = ChosenOptions(scoring_of(scoring), target, slots, timer)
        await self.answer(interaction, lambda reply: self.desk.start(reply, "blast", chosen))


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Blast(bot))
