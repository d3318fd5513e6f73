"""The commands for the table in this channel, whichever game it plays."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.client import UnoBot
from bot.delivery.calls import Reply
from bot.delivery.courier import at_rest
from bot.delivery.desk import Declined
from bot.engine.rules import VARIANTS
from bot.screens import pages
from bot.screens.message import plain
from bot.tables.game import Game
from bot.tables.requests import Request, Verb
from cogs.base import GAMES, UnoCog


class Lobby(UnoCog):
    async def _ask(self, interaction: discord.Interaction, request: Request, done: str | Callable[[Game], str]) -> None:
        async def work(reply: Reply) -> None:
            table = self.desk.table_here(reply.call)
            await self.desk.ask(table, reply.call, request)
            await reply.say(done if isinstance(done, str) else done(table.game))

        await self.answer(interaction, work)

    @app_commands.command(description="Take a seat at this channel's table")
    async def join(self, interaction: discord.Interaction) -> None:
        later = "You have a seat, and are dealt in if there is another round."
        await self._ask(interaction, Request(Verb.JOIN), lambda game: later if game.match else "You have a seat.")

    @app_commands.command(description="Give up your seat")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Request(Verb.LEAVE), "You have left the table.")

    @app_commands.command(description="Show your hand here, for your eyes only")
    async def hand(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, lambda reply: self.desk.show_hand(self.desk.table_here(reply.call), reply))

    @app_commands.command(description="Bring the board to the bottom of the channel")
    async def table(self, interaction: discord.Interaction) -> None:
        async def work(reply: Reply) -> None:
            table = self.desk.table_here(reply.call)
            if not at_rest(table):
                link = (
                    f"https://discord.com/channels/{table.game.guild}/{table.game.channel}/{table.places.board.message}"
                )
                raise Declined(f"The board stays put while people race the clock. Here it is: {link}")
            await self.desk.post_board(table, reply)

        await self.answer(interaction, work)

    @app_commands.command(description="Stop every clock at this table")
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Request(Verb.PAUSE), "Paused. Use `/uno resume` to go on.")

    @app_commands.command(description="Go on with a paused game")
    async def resume(self, interaction: discord.Interaction) -> None:
        later = "The game goes on once everyone has pressed **Ready**."
        await self._ask(interaction, Request(Verb.RESUME), lambda game: later if game.unready else "The game goes on.")

    @app_commands.command(description="End this channel's game with no winner (host or moderator)")
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Request(Verb.STOP), "The game is stopped.")

    @app_commands.command(description="Take a player off the table (host or moderator)")
    @app_commands.describe(player="Who has to go")
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        done = f"**{plain(player.display_name)}** is off the table."
        await self._ask(interaction, Request(Verb.KICK, number=player.id), done)

    @app_commands.command(description="The rules in a minute")
    @app_commands.describe(game="Which game (default: this channel's, or both)")
    @app_commands.choices(game=GAMES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        table = self.hall.by_channel.get(interaction.channel_id or 0)
        modes = [game] if game else [table.game.mode] if table else list(VARIANTS)
        await self.answer(interaction, lambda reply: reply.whisper(pages.rules_page(modes)), in_server=False)

    @app_commands.command(description="How to start and play, and every command")
    async def help(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, lambda reply: reply.whisper(pages.help_page()), in_server=False)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Lobby(bot))
