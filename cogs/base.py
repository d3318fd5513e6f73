"""What the cogs share."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Final, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.discord_api.sync import translated
from bot.engine.options import SCORING
from bot.engine.rules import VARIANTS
from bot.engine.state import Scoring
from bot.interactions.calls import Call, Reply
from bot.runtime.app import UnoBot
from bot.screens.pages.info import AS_IN_DISCORD
from bot.text.languages import LANGUAGES

T = TypeVar("T", str, int)

AUTOMATIC: Final = "auto"


def choices(words: Mapping[T, str]) -> list[app_commands.Choice[T]]:
    """Discord is given plain values, whatever enum they came from."""
    return [
        app_commands.Choice(name=translated(word), value=getattr(value, "value", value))
        for value, word in words.items()
    ]


GAMES: Final[list[app_commands.Choice[str]]] = []  # discord.py reads it as each cog is added
SCORINGS: Final = choices({str(value): word for value, word in SCORING.words.items()})
LANGUAGE_CHOICES: Final = choices({AUTOMATIC: AS_IN_DISCORD} | {code: own.name for code, own in LANGUAGES.items()})
Target = app_commands.Range[int, 1, 5000]
Slots = app_commands.Range[int, 3, 8]
Seconds = app_commands.Range[int, 0, 3600]


def list_games() -> None:
    GAMES[:] = [app_commands.Choice(name=variant.title, value=mode) for mode, variant in VARIANTS.items()]


list_games()


def scoring_of(choice: str | None) -> Scoring | None:
    return Scoring(choice) if choice else None


class UnoCog(commands.Cog):
    def __init__(self, bot: UnoBot) -> None:
        self.bot, self.router, self.registry = bot, bot.router, bot.registry

    async def answer(
        self,
        interaction: discord.Interaction,
        work: Callable[[Reply], Awaitable[object]],
        *,
        in_server: bool = True,
        with_bot: bool = False,
        seating: bool = False,
    ) -> None:
        """Run a command's work behind the checks and the error handler that every command gets."""
        async with self.router.answering(Call.of(interaction)) as reply:
            await self.router.confirm_lease()
            await self.registry.find_in(reply.call.channel)
            self.router.admit(reply.call, in_server=in_server, with_bot=with_bot, seating=seating)
            await self.router.know(reply)
            await work(reply)
