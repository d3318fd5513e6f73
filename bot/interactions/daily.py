"""The daily deal: its page, one's try, and Share."""

from typing import Final

from bot.interactions import private
from bot.interactions.calls import Declined, Reply
from bot.interactions.responder import Responder, server_language
from bot.screens.message import Message, no_table
from bot.screens.pages.daily import ServerDays, daily_page, shared
from bot.screens.reader import Reader
from bot.solo.daily import LEVEL, deal_of
from bot.tables.admission import TRIED_ALREADY
from bot.tables.game import Solo, day_of, veiled
from bot.tables.server_settings import settings_of
from bot.text import Text
from db.stores.dailies import Outcome, Try

PLACES: Final = 5


async def page(responder: Responder, reply: Reply, note: str = "") -> Message:
    guild, user, store = reply.call.guild, reply.call.person.user, responder.registry.db.dailies
    day, server = day_of(responder.registry.wall()), None
    deal, tried = await deal_of(responder.registry, day), await _own_try(responder, reply, day)
    if guild:
        boards = await store.board(guild, day, PLACES, user), await store.board(guild, day - 1, PLACES)
        server = ServerDays(*boards, await store.streak_of_server(guild, day))
    return daily_page(responder.reader(reply), day, deal, tried, await store.streak_of_player(user, day), server, note)


async def _own_try(responder: Responder, reply: Reply, day: int) -> Try | None:
    """It goes on the board of whichever server its owner asks from."""
    store, guild, person = responder.registry.db.dailies, reply.call.guild, reply.call.person
    tried = await store.try_of(day, person.user, veiled(person.user, day))
    if tried and guild:
        await store.show_in(guild, day, person.user, person.name)
    return tried


async def play(responder: Responder, reply: Reply, *, in_place: bool) -> None:
    registry, day = responder.registry, day_of(responder.registry.wall())
    if tried := await _own_try(responder, reply, day):
        if tried.outcome is Outcome.OPEN and (table := await registry.find(tried.table)):
            return await responder.show_hand(table, reply, in_place=in_place)
        note = "" if tried.outcome is Outcome.OPEN else TRIED_ALREADY.reason
        await reply.show(await page(responder, reply, note), in_place=in_place)
        return None
    deal, solo = await deal_of(registry, day), Solo(reply.call.message, day=day)
    await private.begin(responder, reply, deal.mode, LEVEL, solo, deal.seed, in_place=in_place)
    return None


async def share(responder: Responder, reply: Reply, day: int) -> None:
    call, db = reply.call, responder.registry.db
    tried = await _own_try(responder, reply, day) if day <= day_of(responder.registry.wall()) else None
    deal = tried and await db.dailies.deal(day)
    if not (tried and deal) or tried.outcome >= Outcome.GAVE_UP:
        raise Declined(Text("You have no result to share for that day."))
    language = server_language(call, await settings_of(db.servers, call.guild)) if call.guild else reply.language
    reader, streak = (
        Reader(language, table=no_table(call.guild)),
        await db.dailies.streak_of_player(call.person.user, day),
    )
    line = shared(reader, call.person.name, day, deal.mode, tried, streak)
    if call.guild and not await db.dailies.share(call.guild, day, call.person.user):
        raise Declined(Text("You have already shared that result in this server."))
    await reply.announce(line)
    if not call.guild:
        await reply.say(Text("Forward that to a friend, or press [Share] in a server."))
