"""The front door: `/uno play`, and one greeting for a server that has just added the bot."""

import logging
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.discord_api.errors import Rejected
from bot.discord_api.sync import translated
from bot.interactions import menu
from bot.interactions.responder import Ousted
from bot.runtime.app import UnoBot
from bot.screens.message import no_table
from bot.screens.pages.menu import greeting
from bot.screens.pages.options import PACES
from bot.screens.reader import Reader
from bot.tables.server_settings import ServerSettings, change_settings
from bot.text import Text
from bot.text.languages import language_of
from cogs.base import GAMES, UnoCog, choices
from db.connection import StoreError

log = logging.getLogger(__name__)


class Menu(UnoCog):
    @app_commands.command(description=translated(Text("Play now, learn, or invite friends")))
    @app_commands.rename(guest="with")
    @app_commands.describe(
        game=translated(Text("Open a table for one round")),
        guest=translated(Text("Whom to invite")),
        pace=translated(Text("Slow gives a day for each turn")),
    )
    @app_commands.choices(game=GAMES, pace=choices(PACES))
    async def play(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        guest: discord.User | None = None,
        pace: str | None = None,
    ) -> None:
        work = partial(menu.command, self.router, mode=game, guest=guest.id if guest else 0, slow=pace == "slow")
        await self.answer(interaction, work, in_server=False)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channel, first = guild.system_channel, False

        def note(old: ServerSettings) -> ServerSettings:
            nonlocal first
            first = not old.greeted
            return replace(old, greeted=True)

        if not (channel and guild.me and channel.permissions_for(guild.me).send_messages):
            return
        try:
            await self.router.confirm_lease()
            settings = await change_settings(self.registry.db.servers, guild.id, note)
            if first:
                language = language_of(settings.language or guild.preferred_locale.value)
                await self.router.api.post(channel.id, greeting(Reader(language, table=no_table(guild.id))))
        except (StoreError, Rejected, Ousted) as error:
            log.info("A new server was not greeted: %s", error)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Menu(bot))
