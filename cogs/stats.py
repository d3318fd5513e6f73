"""Players' records, and the right to have them erased."""

import asyncio
import logging
from dataclasses import replace
from functools import partial
from typing import Final

import discord
from discord import app_commands

from bot.art.chart import chart
from bot.discord_api.sync import translated
from bot.engine.rules import VARIANTS
from bot.interactions import extras
from bot.interactions.calls import Declined, Reply
from bot.interactions.responder import ONLY_MODERATORS, server_language
from bot.rankings import ledger, periods
from bot.rankings.periods import Period, Sheet
from bot.rankings.ratings import rating
from bot.runtime.app import UnoBot
from bot.runtime.relay import PARTLY_FORGOTTEN
from bot.screens import charts
from bot.screens.message import File, Message, no_table
from bot.screens.pages import rankings
from bot.screens.pages.erasure import ERASED
from bot.screens.reader import SOMEONE, Reader
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import settings_of
from bot.text import Text
from bot.text.languages import Language
from cogs.base import GAMES, UnoCog, choices
from db.connection import StoreError
from db.stores.history import Page, Season
from db.stores.results import RECOUNTED, TooOld
from db.stores.stats import Totals

log = logging.getLogger(__name__)

LEADERBOARD_PLACES: Final = 10
PLACES_OF_EACH_GAME: Final = 5
RECENT_MATCHES: Final = 8
CHARTED_MATCHES: Final = 60
RIVALS: Final = 5
PODIUM: Final = 20  # lines, since any number may share a medal
_WHOSE: Final = translated(Text("Whose, if not yours"))


class Stats(UnoCog):
    def __init__(self, bot: UnoBot) -> None:
        super().__init__(bot)
        self.router.handlers += [self._turn_page, self._erase]

    @app_commands.command(description=translated(Text("Games, wins, streaks and rating")))
    @app_commands.describe(player=_WHOSE)
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person = player or interaction.user

        async def work(reply: Reply) -> None:
            if not reply.call.guild and person.id != reply.call.person.user:
                raise Declined(Text("In a DM you can see only your own record."))
            await reply.whisper(await self._stats(reply, person.id, person.display_name))

        await self.answer(interaction, work, in_server=False)

    async def _stats(self, reply: Reply, player: int, name: str) -> Message:
        guild, db, reader, ratings = reply.call.guild, self.registry.db, self.router.reader(reply), None
        found = {
            mode: await db.stats.of(guild, mode, player) if guild else _summed(await db.stats.everywhere(mode, player))
            for mode in VARIANTS
        }
        matches = await db.history.recent(guild, player, CHARTED_MATCHES) if guild and reader.icons else []
        if lines := charts.ratings(matches, player):
            ratings = rankings.Ratings(lines, File(charts.RATINGS, await asyncio.to_thread(chart, [*lines.values()])))
        by_mode = {mode: own for mode, own in found.items() if own}
        return rankings.stats_page(reader, player, name, by_mode, ratings, in_server=bool(guild))

    @app_commands.command(description=translated(Text("Recent matches and head-to-head")))
    @app_commands.describe(player=_WHOSE)
    async def history(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person = player or interaction.user

        async def work(reply: Reply) -> None:
            await reply.whisper(await self._history(reply, person.id, person.display_name))

        await self.answer(interaction, work)

    async def _history(self, reply: Reply, player: int, name: str) -> Message:
        guild, history = reply.call.guild, self.registry.db.history
        matches = await history.recent(guild, player, RECENT_MATCHES)
        rivals = await history.rivals(guild, player, RIVALS, reply.call.person.user)
        return rankings.history_page(self.router.reader(reply), player, name, matches, rivals)

    @app_commands.command(description=translated(Text("This server's best players")))
    @app_commands.describe(game=translated(Text("Which game")), period=translated(Text("Which period")))
    @app_commands.choices(game=GAMES, period=choices({str(key): word for key, word in rankings.PERIODS.items()}))
    async def leaderboard(
        self, interaction: discord.Interaction, game: str | None = None, period: str = Period.ALL.value
    ) -> None:
        async def work(reply: Reply) -> None:
            await reply.announce(
                await self._leaderboard(reply, await self._public(reply), game or "", Period(period), 0)
            )

        await self.answer(interaction, work)

    async def _turn_page(self, reply: Reply, _: str, request: Request) -> bool:
        """Each reader turns a copy of their own, which shows their own place."""
        page = periods.page_of(request) if request.verb is Verb.PAGE else None
        if not (page or (request.verb is Verb.SHOW and request.prompt in [*Sheet])):
            return False
        await self.router.know(reply)
        shown = await (self._leaderboard(reply, reply.language, *page) if page else self._sheet(reply, request))
        await (reply.update if reply.call.ephemeral else reply.whisper)(shown)
        return True

    async def _sheet(self, reply: Reply, request: Request) -> Message:
        person, guild = reply.call.person, reply.call.guild
        if request.prompt == Sheet.LEADERBOARD:
            return await self._leaderboard(reply, reply.language, "", Period.ALL, 0)
        if request.prompt == Sheet.SEASON:
            return rankings.season_page(self.router.reader(reply), *await self._season(guild), closed=False)
        player, name = request.number or person.user, person.name
        if player != person.user:
            known = [await self.registry.db.stats.of(guild, mode, player) for mode in VARIANTS]
            name = next((own.name for own in known if own), reply.language.render(SOMEONE))
        return await (self._stats if request.prompt == Sheet.STATS else self._history)(reply, player, name)

    async def _season(self, guild: int) -> tuple[Season, dict[str, Page]]:
        history = self.registry.db.history
        season = await history.season(guild)
        return season, {mode: await periods.ranking(history, guild, mode, season, 0, PODIUM, 0) for mode in VARIANTS}

    async def _leaderboard(self, reply: Reply, language: Language, game: str, period: Period, page: int) -> Message:
        guild, history = reply.call.guild, self.registry.db.history
        since: Season | float | None = (
            self.registry.now() - periods.SECONDS[period] if period in periods.SECONDS else None
        )
        if period is Period.SEASON:
            since = await history.season(guild)
        size = LEADERBOARD_PLACES if game else PLACES_OF_EACH_GAME
        pages = {
            mode: await periods.ranking(history, guild, mode, since, page * size, size, reply.call.person.user)
            for mode in ([game] if game else VARIANTS)
        }
        return rankings.leaderboard(Reader(language, table=no_table(guild)), pages, period, page, size)

    @app_commands.command(description=translated(Text("This season and its leaders")))
    @app_commands.describe(
        close=translated(Text("End it and begin the next (moderators)")),
        void=translated(Text("The number of a match to strike out (moderators)")),
    )
    async def season(
        self,
        interaction: discord.Interaction,
        close: bool = False,
        void: app_commands.Range[int, 1, 10**9] | None = None,
    ) -> None:
        async def work(reply: Reply) -> None:
            guild, history = reply.call.guild, self.registry.db.history
            if (close or void) and not reply.call.person.moderator:
                raise Declined(ONLY_MODERATORS)
            if void:
                await self._void(reply, void)
                if not close:
                    return
            season, best = await self._season(guild)
            if close and not any(page.players for page in best.values()):
                empty = Text("Season {number} has no finished match yet, so there is nothing to close.")
                raise Declined(empty.given(number=season.number))
            if close and not await history.begin_season(guild, season.number + 1, self.registry.now()):
                raise Declined(Text("Somebody has just closed that season."))
            if close:
                everyone = Reader(await self._public(reply), table=no_table(guild))
                await reply.announce(rankings.season_page(everyone, season, best, closed=True))
            else:
                await reply.whisper(rankings.season_page(self.router.reader(reply), season, best, closed=False))

        await self.answer(interaction, work)

    async def _void(self, reply: Reply, number: int) -> None:
        try:
            match = await ledger.strike(self.registry.db, reply.call.guild, number)
        except TooOld:
            raise Declined(
                Text("Only one of this server's last {limit} matches can be struck out.", limit=RECOUNTED)
            ) from None
        if match is None:
            raise Declined(Text("This server has no match #{number}. `/uno history` shows the numbers.", number=number))
        await self.bot.director.void(match.table)
        if match.struck:
            raise Declined(Text("Match #{number} has already been struck out.", number=number))
        await reply.announce(rankings.struck_page(await self._public(reply), match))

    async def _public(self, reply: Reply) -> Language:
        return server_language(reply.call, await settings_of(self.registry.db.servers, reply.call.guild))

    @app_commands.command(name="forget-me", description=translated(Text("Erase your data in every server, for good")))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await self.answer(interaction, partial(extras.ask_before_erasing, self.router), in_server=False)

    async def _erase(self, reply: Reply, _: str, request: Request) -> bool:
        if request.verb is not Verb.ERASE:
            return False
        user = (await self.router.know(reply)).user
        try:
            refusal = await self.registry.erase(user)
        except StoreError as error:
            log.warning("A request to be forgotten could not be carried out: %s", error)
            raise Declined(PARTLY_FORGOTTEN) from None
        if refusal:
            raise Declined(PARTLY_FORGOTTEN)
        await self.bot.relay.forget(user)
        await reply.update(Message(reply.language.render(ERASED)))
        return True


def _summed(servers: list[Totals]) -> Totals | None:
    if not servers:
        return None
    return replace(
        max(servers, key=lambda own: (own.rated_games > 0, rating(own))),
        games=sum(own.games for own in servers),
        wins=sum(own.wins for own in servers),
        blasts=sum(own.blasts for own in servers),
        streak=max(own.streak for own in servers),
        best_streak=max(own.best_streak for own in servers),
        best_slap=min([own.best_slap for own in servers if own.best_slap is not None], default=None),
    )


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Stats(bot))
