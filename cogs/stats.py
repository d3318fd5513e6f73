"""Players' records, and the right to have them erased."""

from typing import Final

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.delivery.calls import Reply
from bot.delivery.desk import Declined
from bot.engine.rules import VARIANTS
from bot.screens import pages
from cogs.base import GAMES, UnoCog

LEADERBOARD_PLACES: Final = 10


class Stats(UnoCog):
    @app_commands.command(description="Games, wins, streaks and rating in this server")
    @app_commands.describe(player="Whose record (default: yours)")
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person = player or interaction.user

        async def work(reply: Reply) -> None:
            found = {mode: await self.hall.db.stats.of(reply.call.guild, mode, person.id) for mode in VARIANTS}
            await reply.whisper(pages.stats_page(person.display_name, {m: own for m, own in found.items() if own}))

        await self.answer(interaction, work)

    @app_commands.command(description="This server's best players")
    @app_commands.describe(game="Which game (default: both)")
    @app_commands.choices(game=GAMES)
    async def leaderboard(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def work(reply: Reply) -> None:
            modes = [game] if game else list(VARIANTS)
            best = {mode: await self.hall.db.stats.best(reply.call.guild, mode, LEADERBOARD_PLACES) for mode in modes}
            await reply.announce(pages.leaderboard_page(best))

        await self.answer(interaction, work)

    @app_commands.command(
        name="forget-me", description="Leave every table and erase your stats in every server, for good"
    )
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async def work(reply: Reply) -> None:
            user = reply.call.person.user
            self.desk.courier.forget(user)
            if refusal := await self.hall.erase(user):
                raise Declined(refusal.reason)
            await self.bot.relay.forget(user)
            await reply.say(
                "Done. You have left every table, and your stats and saved games are erased in every server."
            )

        await self.answer(interaction, work, in_server=False)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Stats(bot))
