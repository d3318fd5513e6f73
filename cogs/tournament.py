"""`/uno tournament`, and the buttons of its message."""

from collections.abc import Collection
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.discord_api.sync import translated
from bot.engine.options import TEAMS
from bot.engine.state import MIN_PLAYERS, Options, Scoring
from bot.interactions import opening, options
from bot.interactions.calls import Declined, Reply, decline
from bot.interactions.door import let_in
from bot.runtime.app import UnoBot
from bot.screens.components import Style
from bot.screens.pages.options import options_panel
from bot.screens.pages.tournament import BEGIN, tournament_message
from bot.screens.reader import Reader
from bot.tables.registry import new_table_id
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import settings_of
from bot.text import Text
from bot.tournaments import entries, state
from bot.tournaments.director import ANOTHER
from cogs.base import GAMES, UnoCog

_OWN_VERBS = (Verb.SIGN_UP, Verb.WITHDRAW, Verb.BEGIN)


class Tournament(UnoCog):
    group = app_commands.Group(name="tournament", description=translated(Text("A tournament for 4 to 64 people")))

    def __init__(self, bot: UnoBot) -> None:
        super().__init__(bot)
        self.director = bot.director
        self.router.handlers.append(self._press)

    @group.command(description=translated(Text("Post a sign-up in this channel")))
    @app_commands.describe(
        game=translated(Text("Which game")),
        seats=translated(Text("Players at a table (default: 4)")),
        games=translated(Text("Games before the final (default: 2)")),
        starts_in=translated(Text("Begin by itself after so many minutes")),
    )
    @app_commands.choices(game=GAMES)
    async def start(
        self,
        interaction: discord.Interaction,
        game: str,
        seats: app_commands.Range[int, MIN_PLAYERS, 10] = state.USUAL_SEATS,
        games: app_commands.Range[int, state.GAMES[0], state.GAMES[-1]] = state.USUAL_GAMES,
        starts_in: app_commands.Range[int, 1, state.LONGEST_NOTICE] | None = None,
    ) -> None:
        async def work(reply: Reply) -> None:
            call = reply.call
            if not call.takes_threads:
                raise Declined(Text("A tournament gives each table a thread, so start it in a text channel."))
            settings = await settings_of(self.registry.db.servers, call.guild)
            await let_in(self.registry, call.guild, call.person.user)
            await opening.check_channel(self.router, call, settings, opens_thread=True, posts_here=True)
            decline(ANOTHER if self.director.in_channel(call.channel) else entries.why_not_seats(game, seats))
            room = self.registry.tables_a_server - len(self.registry.live_games_in(call.guild))
            decline(entries.why_no_room(state.MIN_ENTRANTS, seats, room))
            tournament = state.Tournament(
                *(1, new_table_id(call.guild), call.guild, call.channel, call.person.user),
                *(game, _for_a_tournament(settings.options(game)), seats, games, self.registry.now()),
                language=settings.language or call.server_locale,
                starts_at=self.registry.now() + 60 * starts_in if starts_in else 0.0,
            )

            async def post() -> int:
                return (await reply.announce(tournament_message(tournament))).message

            decline(await self.director.open(tournament, post))

        await self.answer(interaction, work, with_bot=True)

    @group.command(description=translated(Text("Show the standings")))
    async def standings(self, interaction: discord.Interaction) -> None:
        async def work(reply: Reply) -> None:
            latest = self.director.latest_in(reply.call.channel, reply.call.parent) or self._here(reply)
            own = replace(latest, language=reply.language.code)
            await reply.whisper(tournament_message(own, with_buttons=False))

        await self.answer(interaction, work, with_bot=True)

    @group.command(description=translated(Text("End it (organiser or moderator)")))
    async def stop(self, interaction: discord.Interaction) -> None:
        async def work(reply: Reply) -> None:
            decline(await self.director.request(self._here(reply).id, reply.call.person, Request(Verb.STOP)))
            await reply.say(Text("The tournament is stopped."))

        await self.answer(interaction, work, with_bot=True)

    def _here(self, reply: Reply) -> state.Tournament:
        if tournament := self.director.in_channel(reply.call.channel, reply.call.parent):
            return tournament
        raise Declined(Text("There is no tournament in this channel. Start one with `/uno tournament start`."))

    async def _press(self, reply: Reply, tournament_id: str, request: Request) -> bool:
        tournament, verb = self.director.named(tournament_id), request.verb
        if tournament is None and verb not in _OWN_VERBS:
            return False
        person, note = await self.router.know(reply), ""
        if tournament and tournament.stage and verb in options.VERBS:
            await options.close(reply, entries.BEGUN.reason)
            return True
        if tournament and verb in options.VERBS:
            request, note = await options.prepare(self.router, request, reply, tournament.mode, tournament.options)
            request = replace(request, options=request.options and _for_a_tournament(request.options))
        elif tournament and verb is Verb.SIGN_UP:
            await let_in(self.registry, tournament.guild, person.user)
        elif tournament and verb is Verb.BEGIN:
            settings = await settings_of(self.registry.db.servers, tournament.guild)
            await opening.check_channel(self.router, reply.call, settings, opens_thread=True, posts_here=True)
        decline(await self.director.request(tournament_id, person, request))
        tournament = self.director.named(tournament_id)
        if tournament and verb in options.VERBS:
            reader = Reader(reply.language, table=tournament_id)
            begin = reader.button(Request(Verb.BEGIN), BEGIN, Style.BLURPLE)
            panel = options_panel(
                reader, tournament.mode, tournament.options, tournament.seats, begin, may_save=False, note=note
            )
            await (reply.update if reply.call.ephemeral else reply.whisper)(panel)
        elif verb is Verb.BEGIN and reply.call.ephemeral:
            await options.close(reply, entries.BEGUN.reason)
        elif tournament and tournament.stage and verb is Verb.SIGN_UP:
            await reply.say(Text("You are in, from the next game. I will ping you into its thread."))
        elif tournament and tournament.stage and verb is Verb.WITHDRAW:
            await reply.say(
                Text("You get no more games. To get out of one that you are in, use `/uno leave` in its thread.")
            )
        else:
            await reply.acknowledge()
        return True

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.type is not discord.MessageType.thread_created:
            self.director.chat_went_on(message.channel.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    def _deleted(self, channel: int, messages: Collection[int]) -> None:
        if (tournament := self.director.in_channel(channel)) and tournament.message in messages:
            self.director.message_deleted(tournament.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.director.abandon(lambda tournament: tournament.channel == channel.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.director.abandon(lambda tournament: tournament.guild == guild.id)

    @commands.Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.User | discord.Member) -> None:
        for tournament in self.director.in_guild(guild.id):
            await self.director.insist(tournament.id, partial(entries.remove, user=user.id))


def _for_a_tournament(chosen: Options) -> Options:
    return replace(TEAMS.set(chosen, False), scoring=Scoring.SINGLE, rounds=0)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Tournament(bot))
