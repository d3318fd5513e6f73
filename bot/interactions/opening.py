"""Opening a table, by a command or as a rematch."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from bot.discord_api import permissions
from bot.discord_api.errors import Code, KeptPrivate, Rejected
from bot.engine.actions import Refusal
from bot.engine.replays.scenario import ChosenOptions
from bot.engine.rules import VARIANTS
from bot.engine.state import Options
from bot.interactions import invitations
from bot.interactions.calls import Call, Declined, Reply, decline
from bot.interactions.door import kept_out_until, let_in
from bot.interactions.responder import Responder
from bot.messages.board import close
from bot.messages.membership import standing_of
from bot.screens.message import relative, visible
from bot.screens.pages.menu import kept_private
from bot.screens.pings import opened
from bot.tables.admission import CHANNEL_TAKEN, CHAT_TAKEN
from bot.tables.game import Game, Seat
from bot.tables.handling.option_buttons import differences
from bot.tables.handling.seating import seat_for
from bot.tables.refusals import BANNED
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import ServerSettings, settings_of
from bot.tables.table import Table
from bot.tables.waiting import pace
from bot.text import Listing, Text
from bot.text.languages import language_of

STILL_HERE: Final = 600  # after a game, for how long a rematch seats its other players too
BUSY: Final = Text(
    "I am at my limit just now, so a timed game would not be fair. Try again in a minute, or start with the timer off."
)
SLOW_NEEDS_THE_BOT: Final = Text("A slow game needs a thread and DMs, so it works only in a server that has added me.")
SHUT_OUT: Final = Text("You can no longer take part in that table's channel.")


async def start(
    responder: Responder,
    reply: Reply,
    mode: str,
    chosen: ChosenOptions | Options,
    seats: Sequence[Seat] = (),
    *,
    sit: bool = True,
    rematch_of: Game | None = None,
    guest: int = 0,
    slow: bool = False,
) -> Table:
    """With `seats` it is a rematch, which stays where it was."""
    registry, host, call = responder.registry, await responder.know(reply), reply.call
    guild, channel = (rematch_of.guild, rematch_of.channel) if rematch_of else (call.guild, call.channel)
    place = rematch_of.place if rematch_of else call.place
    settings = await settings_of(registry.db.servers, guild)
    options = chosen if isinstance(chosen, Options) else settings.choose(mode, chosen)
    if slow and not isinstance(options, Refusal):
        options = await slowed(responder, call, mode, options, stays=bool(rematch_of))
    if isinstance(options, Refusal):
        raise Declined(options.reason)
    opens_thread = (slow or settings.threads) and call.takes_threads and place.has_bot and not rematch_of
    decline(VARIANTS[mode].check(options))
    refusal = registry.why_no_table(guild, None if opens_thread else channel, host.user, slow=slow)
    decline(CHAT_TAKEN if refusal is CHANNEL_TAKEN and not place.has_bot else refusal)
    await let_in(registry, guild, host.user)
    if place.has_bot and call.guild:
        await check_channel(responder, call, settings, opens_thread=opens_thread)
    elif place.has_bot and settings.channels and channel not in settings.channels:
        check_allowed(responder, guild, {await _parent_of(responder, channel)}, settings)
    if options.timer and responder.scheduler.swamped:
        raise Declined(BUSY)
    if guest:
        await invitations.check(responder, call, guest)
    language = settings.language or call.server_locale or (rematch_of.language if rematch_of else "")
    if opens_thread:
        channel = await open_thread(responder, call, mode, slow=slow)
    named = {} if isinstance(chosen, Options) else chosen.values()
    own = (*(named | differences(mode, settings.options(mode), options)).items(),)
    table = await registry.open_table(
        *(guild, channel, mode, options, host, seats),
        sit=sit,
        language=language,
        rematch_of=rematch_of,
        chosen=tuple(each for each in own if not (slow and each[0] in pace.NOT_OFFERED)),
        place=place,
        slow=slow,
    )
    if isinstance(table, Refusal):
        raise Declined(table.reason)
    await _announce(responder, reply, table)
    for why_not in (await invitations.invite(responder, call, table.game, [guest]))[1] if guest else ():
        await reply.say(why_not)
    if place.has_bot and not rematch_of:
        await invitations.call_regulars(responder, call, table.game, but=guest)
    return table


async def _announce(responder: Responder, reply: Reply, table: Table) -> None:
    game, call = table.game, reply.call
    if game.channel != call.channel:
        await reply.announce(
            opened(
                game,
                call.person.name,
                language_of(game.language) if call.guild else reply.language,
                may_join=not call.in_dm,
            )
        )
        return
    try:
        await responder.post_board(table, reply)
    except KeptPrivate:
        if not game.place.has_bot:
            await close(table)
            await reply.whisper(kept_private(responder.reader(reply), game.mode))
        raise


async def slowed(responder: Responder, call: Call, mode: str, options: Options, *, stays: bool = False) -> Options:
    """For a table that `stays` in its thread, or is to get one from this call's channel. Raises `Declined`."""
    if isinstance(changed := pace.slowed(mode, options), Refusal):
        raise Declined(changed.reason)
    if not (stays or call.place.has_bot):
        raise Declined(SLOW_NEEDS_THE_BOT)
    if not (stays or call.takes_threads or call.parent):
        raise Declined(Text("A slow game gets a thread of its own, so start it in a text channel."))
    decline(await responder.registry.why_no_slow_seat(call.person.user))
    return changed


async def check_channel(
    responder: Responder, call: Call, settings: ServerSettings, *, opens_thread: bool, posts_here: bool = False
) -> None:
    """Raises `Declined`, with what is really wrong, unless games can be played where this call came from."""
    api = responder.api
    check_allowed(responder, call.guild, {call.channel, call.parent}, settings)
    missing = permissions.complaint(call.permissions, in_thread=bool(call.parent), opens_thread=opens_thread)
    if posts_here and not missing:
        missing = permissions.complaint(call.permissions, in_thread=False, opens_thread=False)
    if missing:
        raise Declined(missing if api.is_in(call.guild) else permissions.not_a_member(api.application))
    try:
        if call.in_private_thread:  # its permissions look fine whether or not the bot is in it
            await api.find_channel(call.channel)
    except Rejected as error:
        if error.code == Code.MISSING_ACCESS:
            raise Declined(permissions.NOT_IN_THREAD) from None


def check_allowed(responder: Responder, guild: int, channels: set[int], settings: ServerSettings) -> None:
    if channels.isdisjoint(settings.channels) and (
        allowed := [f"<#{each}>" for each in settings.channels if not responder.api.is_gone(guild, each)]
    ):
        raise Declined(Text("UNO is played in {channels} on this server.", channels=Listing(allowed)))


async def _parent_of(responder: Responder, channel: int) -> int:
    try:
        return int((await responder.api.find_channel(channel)).get("parent_id") or 0)
    except Rejected:
        return 0


async def open_thread(responder: Responder, call: Call, mode: str, *, slow: bool) -> int:
    name = f"{VARIANTS[mode].title} · {visible(call.person.name)} · {secrets.token_hex(2)}"
    try:
        return await responder.api.open_thread(call.channel, name, days=7 if slow else 1)
    except Rejected as error:
        if error.wait:
            when = relative(responder.registry.wall() + error.wait)
            raise Declined(
                Text("Discord lets me open another thread here {when}. Try again then.", when=when)
            ) from None
        raise Declined(
            Text("I could not open a thread for the game (error {code}).", code=error.code or error.status)
        ) from None


async def rematch(responder: Responder, reply: Reply, table_id: str, request: Request) -> None:
    registry, person = responder.registry, await responder.know(reply)
    game = await registry.finished_game(table_id)
    if game is None or game.tournament_part or game.solo or not 0 <= request.number < len(VARIANTS):
        raise Declined(
            Text("That game is no longer kept, so it has no rematch. `/uno help` shows how to start another.")
        )
    if game.bars(person.user):
        raise Declined(BANNED.reason)
    if (
        reply.call.in_dm
        and not (await standing_of(responder.api, game.guild, game.channel, person.user, registry.wall())).may_play
    ):
        raise Declined(SHUT_OUT)
    await registry.find_in(game.channel)
    if not _rematch_of(responder, game):
        seat = game.seat_ever_of(person.user)
        if seat is None and person.user != game.host:
            raise Declined(
                Text("Only a player of that game can call a rematch. `/uno help` shows how to start another.")
            )
        mode, own = [*VARIANTS][request.number], seat_for(person)
        if seat is not None:
            own = replace(own, name=own.name if reply.call.guild else game.seats[seat].name, team=game.seats[seat].team)
        seats = [*[own] * (seat is not None), *await _others(responder, game, person.user)]
        if len(seats) > (room := VARIANTS[mode].max_players):  # someone who had left wants their seat again
            seats = sorted(seats, key=lambda each: not each.user)[:room]
        try:
            chosen = game.options if mode == game.mode else ChosenOptions()
            slow = bool(game.slow) and not VARIANTS[mode].realtime
            new = await start(responder, reply, mode, chosen, seats, sit=seat is not None, rematch_of=game, slow=slow)
            if game.slow:  # the others are not watching
                as_if_there = replace(reply.call, guild=game.guild, channel=game.channel, place=game.place)
                await invitations.invite(
                    responder, as_if_there, new.game, [game.seats[each].user for each in game.people]
                )
            return
        except Declined:
            if not _rematch_of(responder, game):  # or someone else was a moment quicker
                raise
    if table := _rematch_of(responder, game):
        if table.game.seat_of(person.user) is None:
            await responder.ask(table, reply.call, Request(Verb.JOIN))
        else:
            await table.request(person, Request(Verb.JOIN))  # which is refused, and shows that they are here
        there = Text("You are in the rematch, in {channel}.", channel=f"<#{game.channel}>")
        await reply.say(there if game.place.has_bot else Text("You have a seat."))
        responder.note_lobby_click(table, reply)


def _rematch_of(responder: Responder, game: Game) -> Table | None:
    table = responder.registry.by_channel.get(game.channel)
    return table if table and table.game.rematch_of == game.id else None


async def _others(responder: Responder, game: Game, user: int) -> list[Seat]:
    """Its computers; and its people, if they were playing a moment ago and are still on the server."""
    fresh = responder.registry.now() - (game.ended or game.last_input) < STILL_HERE
    stayed = [game.seats[seat] for seat in game.seated if not (game.seats[seat].away or game.seats[seat].carried)]
    people = [seat for seat in stayed if fresh and seat.user not in (0, user, *game.banned)]
    people = [seat for seat in people if not await kept_out_until(responder.registry, game.guild, seat.user)]
    known = people if game.place.has_bot else []
    standings = await asyncio.gather(
        *(standing_of(responder.api, game.guild, game.channel, each.user, responder.registry.wall()) for each in known)
    )
    shut_out = [seat for seat, standing in zip(known, standings, strict=True) if not standing.may_play]
    return [
        Seat(
            seat.user,
            seat.name,
            seat.level,
            locale=seat.locale,
            preferences=seat.preferences,
            avatar=seat.avatar,
            carried=not seat.level,
            team=seat.team,
        )
        for seat in stayed
        if seat.level or (seat in people and seat not in shut_out)
    ]
