"""What `/uno kick` does: at one table, in a whole tournament, or for some days in the whole server."""

from functools import partial

from msgspec.structs import replace

from bot.interactions.calls import Call, Declined, decline
from bot.interactions.presses import CONCEDED
from bot.interactions.responder import ONLY_MODERATORS
from bot.interactions.router import Router
from bot.screens.message import date
from bot.tables.game import DAY, Person, veiled
from bot.tables.requests import Request, Verb
from bot.tables.table import Table
from bot.text import Text
from bot.tournaments import entries
from bot.tournaments.director import Director


class Kicks:
    def __init__(self, router: Router, director: Director) -> None:
        self._router, self._registry, self._director = router, router.registry, director

    async def kick(self, call: Call, user: int, name: str, days: int | None) -> list[Text]:
        """Returns what to tell the caller. Raises `Declined`."""
        if days is None:
            return await self._kick_here(call, user, name)
        if not call.person.moderator:
            raise Declined(ONLY_MODERATORS)
        until = self._registry.wall() + days * DAY
        await self._registry.db.barred.keep_out(call.guild, veiled(user, call.guild), until)
        if not days:
            await self._let_back(call.guild, user)
            return [Text("{player} may play in this server again.", player=name)]
        for tournament in self._director.in_guild(call.guild):
            await self._director.insist(tournament.id, partial(entries.remove, user=user))
        costs = [await self._remove(table, call.person, user) for table in await self._registry.find_all_in(call.guild)]
        done = Text("{player} is kept from this server's tables until {when}. `days:0` lifts that.")
        return [done.given(player=name, when=date(until)), *[CONCEDED] * any(costs)]

    async def _kick_here(self, call: Call, user: int, name: str) -> list[Text]:
        table, director = self._registry.by_channel.get(call.channel), self._director
        if table and table.game.tournament_part:
            tournament = director.named(table.game.tournament_part.tournament)
        else:
            sits_here = table and table.game.seat_of(user) is not None
            tournament = None if sits_here else director.in_channel(call.channel, call.parent)
        if tournament is None or (table and tournament.entrant_of(user) is None):
            conceded = await self._put_off(self._router.table_here(call), call.person, user)
            return [Text("{player} is off the table.", player=name), *[CONCEDED] * conceded]
        decline(await director.request(tournament.id, call.person, Request(Verb.KICK, number=user)))
        tables = [self._registry.tables.get(seating.table) for seating in tournament.unfinished]
        costs = [await self._remove(each, replace(call.person, moderator=True), user) for each in tables if each]
        return [Text("{player} is out of the tournament.", player=name), *[CONCEDED] * any(costs)]

    async def _remove(self, table: Table, by: Person, user: int) -> bool:
        """If they have any part in that table."""
        if table.game.seat_of(user) is not None and not table.game.over and not table.game.bars(by.user):
            return await self._put_off(table, by, user)
        if table.game.mentions(user):
            decline(await table.change(lambda draft: draft.remove(user)))
        return False

    @staticmethod
    async def _put_off(table: Table, by: Person, user: int) -> bool:
        """Returns whether that concedes the match."""
        before = len(table.game.concessions)
        decline(await table.request(by, Request(Verb.KICK, number=user)))
        return len(table.game.concessions) > before and bool(table.game.awaits_agreement)

    async def _let_back(self, guild: int, user: int) -> None:
        for tournament in self._director.in_guild(guild):
            await self._director.insist(tournament.id, partial(entries.let_back, user=user))
        for table in await self._registry.find_all_in(guild):
            if table.game.bars(user):
                decline(await table.change(lambda draft: draft.let_back(user)))
