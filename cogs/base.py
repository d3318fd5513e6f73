"""What the cogs share."""

from collections.abc import Awaitable, Callable
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import UnoBot
from bot.delivery.calls import Call, Reply
from bot.engine.rules import VARIANTS
from bot.engine.state import Scoring

GAMES: Final = [app_commands.Choice(name=variant.title, value=mode) for mode, variant in VARIANTS.items()]
SCORINGS: Final = [
    app_commands.Choice(name="points: the winner scores the other hands", value="points"),
    app_commands.Choice(name="tally: you score your leftovers, and the lowest wins", value="tally"),
    app_commands.Choice(name="single: one round", value="single"),
]
Target = app_commands.Range[int, 1, 5000]
Slots = app_commands.Range[int, 3, 8]
Seconds = app_commands.Range[int, 0, 3600]


def scoring_of(choice: str | None) -> Scoring | None:
    return Scoring(choice) if choice else None


class UnoCog(commands.Cog):
    def __init__(self, bot: UnoBot) -> None:
        self.bot, self.desk, self.hall = bot, bot.desk, bot.hall

    async def answer(
        self, interaction: discord.Interaction, work: Callable[[Reply], Awaitable[object]], *, in_server: bool = True
    ) -> None:
        """Run a command's work behind the checks and the error handler that every command gets."""
        async with self.desk.answering(Call.of(interaction)) as reply:
            self.desk.admit(reply.call, in_server=in_server)
            await work(reply)
