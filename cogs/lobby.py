"""The commands for the table in this channel, whichever game it plays."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.discord_api.sync import translated
from bot.interactions import extras, menu, presses
from bot.interactions.calls import Call, Declined, Reply
from bot.interactions.kicks import Kicks
from bot.interactions.responder import DATABASE_DOWN
from bot.runtime.app import UnoBot
from bot.screens.message import button_id
from bot.screens.pages import info
from bot.screens.pages.rules import all_games, rules_page
from bot.screens.reader import bold
from bot.tables.game import Game, PlaceKind
from bot.tables.requests import Request, Verb
from bot.text import Listing, Text
from cogs.base import GAMES, UnoCog
from db.connection import StoreError

LOOK_UP_WITHIN: Final = 1.0


class Lobby(UnoCog):
    async def _ask(self, interaction: discord.Interaction, request: Request, done: Callable[[Game], str]) -> None:
        async def work(reply: Reply) -> None:
            table = self.router.table_here(reply.call)
            before = table.game.concessions
            await self.router.ask(table, reply.call, request)
            conceded = len(table.game.concessions) > len(before) and bool(table.game.awaits_agreement)
            await reply.say(" ".join(map(reply.language.render, [done(table.game), *[presses.CONCEDED] * conceded])))
            self.router.note_lobby_click(table, reply)

        await self.answer(interaction, work, seating=request.verb is Verb.JOIN)

    async def _from_dm(self, interaction: discord.Interaction, verb: Verb) -> None:
        """Press that button for them at the table where they sit, which may be another process's.

        A private game is never left in this way, since they may have forgotten that it is open.
        """
        call, games = Call.of(interaction), None
        with suppress(StoreError, TimeoutError):
            async with asyncio.timeout(LOOK_UP_WITHIN):
                games = await self.registry.games_of(call.person.user)
        if games:
            games = [game for game in games if not game.solo] or games * (verb is Verb.HAND)
            games.sort(key=lambda game: not (game.match and game.match.actor == game.seat_of(call.person.user)))
        if games and (len(games) == 1 or verb is Verb.HAND):
            await self.bot.relay.press(replace(call, custom_id=button_id(games[0].id, Request(verb))))
            return
        async with self.router.answering(call):
            await self.router.confirm_lease()
            raise Declined(DATABASE_DOWN if games is None else _which_table(games))

    @app_commands.command(description=translated(Text("Take a seat at this table")))
    async def join(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Request(Verb.JOIN), presses.seated)

    @app_commands.command(description=translated(Text("Give up your seat")))
    async def leave(self, interaction: discord.Interaction) -> None:
        async def work(reply: Reply) -> None:
            await presses.leave(self.router, self.router.table_here(reply.call), reply)

        if not interaction.context.dm_channel:
            await self.answer(interaction, work, seating=True)
        else:
            await self._from_dm(interaction, Verb.LEAVE)

    @app_commands.command(description=translated(Text("Show your hand, for your eyes only")))
    async def hand(self, interaction: discord.Interaction) -> None:
        async def work(reply: Reply) -> None:
            call, here = reply.call, self.registry.by_channel.get(reply.call.channel)
            if not here or here.game.seat_of(call.person.user) is None:
                for game in await self.registry.games_of(call.person.user):
                    if game.solo and game.channel == call.channel and (table := await self.registry.find(game.id)):
                        return await menu.go_on(self.router, table, reply)
            return await self.router.show_hand(self.router.table_here(call), reply)

        if not interaction.context.dm_channel:
            await self.answer(interaction, work)
        else:
            await self._from_dm(interaction, Verb.HAND)

    @app_commands.command(description=translated(Text("Bring the board down")))
    async def table(self, interaction: discord.Interaction) -> None:
        await self.answer(
            interaction, lambda reply: extras.bring_down(self.router, self.router.table_here(reply.call), reply)
        )

    @app_commands.command(description=translated(Text("Stop every clock")))
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Request(Verb.PAUSE), lambda _: Text("Paused. Use `/uno resume` to go on."))

    @app_commands.command(description=translated(Text("Go on with a paused game")))
    async def resume(self, interaction: discord.Interaction) -> None:
        later, now = Text("The game goes on once everyone has pressed [Ready]."), Text("The game goes on.")
        await self._ask(interaction, Request(Verb.RESUME), lambda game: later if game.unready else now)

    @app_commands.command(description=translated(Text("End this game (host or moderator)")))
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._ask(interaction, Request(Verb.STOP), lambda _: Text("The game is stopped."))

    @app_commands.command(description=translated(Text("Remove a player (host or moderator)")))
    @app_commands.describe(
        player=translated(Text("Who has to go")), days=translated(Text("Days off every table; 0 lifts it (moderators)"))
    )
    async def kick(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        days: app_commands.Range[int, 0, 365] | None = None,
    ) -> None:
        async def work(reply: Reply) -> None:
            said = await Kicks(self.router, self.bot.director).kick(
                reply.call, player.id, bold(player.display_name), days
            )
            await reply.say(" ".join(map(reply.language.render, said)))

        await self.answer(interaction, work)

    @app_commands.command(description=translated(Text("The rules in a minute")))
    @app_commands.describe(game=translated(Text("Which game")))
    @app_commands.choices(game=GAMES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async def work(reply: Reply) -> None:
            table, reader = self.registry.by_channel.get(reply.call.channel), self.router.reader(reply)
            if table and game in (None, table.game.mode):
                await reply.whisper(rules_page(reader, table.game.mode, table.game.options, slow=bool(table.game.slow)))
            else:
                await reply.whisper(rules_page(reader, game, None) if game else all_games(reader))

        await self.answer(interaction, work, in_server=False)

    @app_commands.command(description=translated(Text("How to start and play")))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.answer(
            interaction,
            lambda reply: reply.whisper(
                info.help_page(self.router.reader(reply), with_bot=reply.call.place is not PlaceKind.CHAT)
            ),
            in_server=False,
        )


def _which_table(games: Sequence[Game]) -> Text:
    if not games:
        return Text(
            "You are not playing at any table with other people. `/uno play` has [My games], and starts a new one."
        )
    channels = Listing(f"<#{game.channel}>" for game in games[:20])
    return Text(
        "You are playing in {channels}. On the hand that you mean, press [More] and [Leave].", channels=channels
    )


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Lobby(bot))
