"""Getting people to a lobby, within limits that keep anyone from using the bot to pester."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Final

from bot.discord_api.errors import Rejected
from bot.discord_api.permissions import invite_url, user_install_url
from bot.interactions.calls import Call, Declined, Reply
from bot.interactions.door import kept_out_until
from bot.interactions.responder import Responder
from bot.messages.membership import Standing, standing_of
from bot.screens import pings
from bot.screens.lobby import guest_picker
from bot.screens.message import Message
from bot.screens.pings import mention
from bot.tables.game import Game
from bot.tables.requests import Request, Verb
from bot.tables.table import Table
from bot.text import Listing, Text
from db.connection import StoreError
from db.stores.invitations import Invitation

log = logging.getLogger(__name__)

# In six hours and one server, not counting those that were taken up.
SENT_BY_ONE: Final = 20
SENT_TO_ONE: Final = 3
REGULARS_A_LOBBY: Final = 25  # each costs a call, to find out whether they can see the channel
PRIVATE_THREAD: Final = Text("I send no invitations in a private thread, since a ping would let them in.")
IN_A_CHAT: Final = Text("I cannot ping anyone in this chat. Everyone here can see a table, and press [Join].")
_STANDINGS: Final = {
    Standing.UNKNOWN: Text("Discord would not say whether {player} can see this channel. Try again in a moment."),
    Standing.BOT: Text("{player} is a bot. For an opponent, press [Add computer] or [Play now]."),
    Standing.GONE: Text("{player} cannot see this channel."),
    Standing.SILENCED: Text("{player} cannot join this table."),
}


async def why_not(responder: Responder, call: Call, guest: int, game: Game | None = None) -> Text | None:
    """Leaving aside the limits."""
    registry = responder.registry
    if guest == call.person.user:
        return Text("You cannot invite yourself.")
    if not call.place.has_bot:
        return IN_A_CHAT
    if call.in_private_thread:
        return PRIVATE_THREAD
    if game and game.seat_of(guest) is not None:
        return Text("{player} already has a seat.", player=mention(guest))
    standing = await standing_of(responder.api, call.guild, call.channel, guest, registry.wall())
    if standing is Standing.WELCOME and (
        (game and game.bars(guest)) or await kept_out_until(registry, call.guild, guest)
    ):
        standing = Standing.SILENCED
    return None if standing is Standing.WELCOME else _STANDINGS[standing].given(player=mention(guest))


def _past_a_limit(recent: Sequence[Invitation], new: Invitation) -> Text | None:
    player, ignored = mention(new.guest), [each for each in recent if not each.taken]
    if any((each.table, each.guest) == (new.table, new.guest) for each in recent):
        return Text("{player} has already been pinged to this table.", player=player)
    if any((each.inviter, each.guest) == (new.inviter, new.guest) for each in ignored):
        return Text(
            "{player} has not taken up your last invitation. The next can go six hours after it.", player=player
        )
    if sum(each.guest == new.guest for each in ignored) >= SENT_TO_ONE:
        return Text(
            "{player} has had {limit} invitations in six hours, which is the limit.", player=player, limit=SENT_TO_ONE
        )
    if sum(each.inviter == new.inviter for each in ignored) >= SENT_BY_ONE:
        return Text("You have sent {limit} invitations in six hours, which is the limit.", limit=SENT_BY_ONE)
    return None


async def _obstacles(
    responder: Responder, call: Call, guests: Sequence[int], game: Game | None
) -> dict[int, Text | None]:
    """With a `game`, those who have none go on record as invited to it."""
    store = responder.registry.db.invitations
    found = dict(zip(guests, await asyncio.gather(*(why_not(responder, call, e, game) for e in guests)), strict=True))
    for guest in guests:
        if not found[guest] and (await store.wishes(call.guild, guest)).declines:
            found[guest] = Text("{player} has asked not to be invited.", player=mention(guest))

    def decide(recent: Sequence[Invitation]) -> list[Invitation]:
        new: list[Invitation] = []
        for guest in guests:
            each = Invitation(game.id if game else "", guest, call.person.user)
            found[guest] = found[guest] or _past_a_limit([*recent, *new], each)
            new += [each] * (not found[guest])
        return new if game else []

    await store.invite(call.guild, responder.registry.wall(), decide)
    return found


async def check(responder: Responder, call: Call, guest: int) -> None:
    """Before there is a table to invite them to. Raises `Declined`."""
    if not call.guild:
        raise Declined(in_a_server(responder))
    if (obstacle := (await _obstacles(responder, call, [guest], None))[guest]) and obstacle is not IN_A_CHAT:
        raise Declined(obstacle)


def in_a_server(responder: Responder) -> Text:
    application = responder.api.application
    if responder.api.has_user_install:
        sentence = Text("To play with friends, add me to your apps, and type `/uno play` in any chat with them: {link}")
        return sentence.given(link=f"<{user_install_url(application)}>")
    sentence = Text("Friends play in a server: type `/uno play` in a channel there. To add me to one: {link}")
    return sentence.given(link=f"<{invite_url(application)}>")


async def invite(responder: Responder, call: Call, game: Game, guests: Sequence[int]) -> tuple[list[int], list[Text]]:
    """Returns who was pinged, and why the others were not."""
    found = await _obstacles(responder, call, guests, game)
    invited, why = [each for each in guests if not found[each]], [*dict.fromkeys(filter(None, found.values()))]
    try:
        if invited:
            await responder.api.post(game.channel, pings.invitation(game, call.person.name, invited))
    except Rejected as error:
        if 400 <= error.status < 500:  # or it may have been posted
            await responder.registry.db.invitations.take_back(game.guild, game.id, invited)
        return [], [*why, Text("I could not post the invitation (error {code}).", code=error.code or error.status)]
    return invited, why


async def on_invite(responder: Responder, table: Table, reply: Reply, guests: Sequence[int]) -> None:
    """With no `guests`, it offers a list to pick them from."""
    call = reply.call
    await responder.know(reply)
    await responder.ask(table, call, Request(Verb.KEEP_OPEN))
    if not guests:
        await offer(responder, table, reply)
    else:
        invited, why = await invite(responder, call, table.game, guests)
        done = [Text("✅ Invited: {players}", players=Listing(map(mention, invited)))] * bool(invited)
        say = reply.language.render
        said = Message("\n".join([*map(say, done), *(f"⚠️ {say(each)}" for each in why)]))
        await reply.show(said, in_place=call.chosen is not None)
    responder.note_lobby_click(table, reply)


async def offer(responder: Responder, table: Table, reply: Reply) -> None:
    if reply.call.in_private_thread or not table.game.place.has_bot:
        raise Declined(PRIVATE_THREAD if table.game.place.has_bot else IN_A_CHAT)
    await reply.whisper(guest_picker(responder.reader(reply, table=table.game.id), table.game.mode))


async def call_regulars(responder: Responder, call: Call, game: Game, *, but: int) -> None:
    """Ping those who pressed Tell me next time. The lobby stands whatever becomes of it."""
    store, now = responder.registry.db.invitations, responder.registry.wall()
    try:
        due = [each for each in await store.due_a_ping(game.guild, now, REGULARS_A_LOBBY) if each != but]
        obstacles = await asyncio.gather(*(why_not(responder, call, each, game) for each in due))
        welcome = [each for each, obstacle in zip(due, obstacles, strict=True) if not obstacle]
        if welcome and (pinged := await store.ping(game.guild, game.id, welcome, now)):
            await responder.api.post(game.channel, pings.call_to_regulars(game, call.person.name, pinged))
    except (StoreError, Rejected) as error:
        log.info("Nobody was told of table %s: %s", game.id, error)
