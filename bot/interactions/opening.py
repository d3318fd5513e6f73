"""Opening a table, by a command or as a rematch."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from bot.discord_api import permissions
from bot.discord_api.errors import Code, Rejected
from bot.engine.actions import Refusal
from bot.engine.replays.scenario import ChosenOptions
from bot.engine.rules import ALREADY_SEATED, VARIANTS
from bot.engine.state import Options
from bot.interactions import invitations
from bot.interactions.calls import Call, Declined, Reply
from bot.interactions.door import kept_out_until, let_in
from bot.interactions.responder import Responder, server_language
from bot.messages.membership import Standing, standing_of
from bot.screens.message import Message, relative, visible
from bot.screens.reader import bold
from bot.screens.terms import title
from bot.tables.game import Game, Seat
from bot.tables.handling.option_buttons import differences
from bot.tables.handling.seating import seat_for
from bot.tables.refusals import BANNED
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import ServerSettings, settings_of
from bot.tables.table import Table
from bot.text import Listing, Text

STILL_HERE: Final = 600  # after a game, for how long a rematch seats its other players too
BUSY: Final = Text(
    "I am at my limit just now, so a timed game would not be fair. Try again in a minute, or start with the timer off."
)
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
) -> Table:
    """With `seats` it is a rematch, which stays where it was."""
    registry, host, call = responder.registry, await responder.know(reply), reply.call
    guild, channel = (rematch_of.guild, rematch_of.channel) if rematch_of else (call.guild, call.channel)
    settings = await settings_of(registry.db.servers, guild)
    options = chosen if isinstance(chosen, Options) else settings.choose(mode, chosen)
    if isinstance(options, Refusal):
        raise Declined(options.reason)
    opens_thread = settings.threads and call.takes_threads and not seats
    if refusal := VARIANTS[mode].check(options) or registry.why_no_table(
        guild, None if opens_thread else channel, host.user
    ):
        raise Declined(refusal.reason)
    await let_in(registry, guild, host.user)
    if call.guild:
        await check_channel(responder, call, settings, opens_thread=opens_thread)
    elif settings.channels and channel not in settings.channels:
        check_allowed(responder, guild, {await _parent_of(responder, channel)}, settings)
    if options.timer and responder.scheduler.swamped:
        raise Declined(BUSY)
    if guest:
        await invitations.check(responder, call, guest)
    language = settings.language or call.server_locale or (rematch_of.language if rematch_of else "")
    if opens_thread:
        channel = await _open_thread(responder, call, mode)
    named = {} if isinstance(chosen, Options) else chosen.values()
    own = (*(named | differences(mode, settings.options(mode), options)).items(),)
    table = await registry.open_table(
        guild, channel, mode, options, host, seats, sit=sit, language=language, rematch_of=rematch_of, chosen=own
    )
    if isinstance(table, Refusal):
        raise Declined(table.reason)
    if channel == call.channel:
        await responder.post_board(table, reply)
    else:
        opened = Text("{player} opened {game} in {channel}.")
        opened = opened.given(player=bold(host.name), game=title(mode), channel=f"<#{channel}>")
        await reply.announce(
            Message((server_language(call, settings) if call.guild else reply.language).render(opened))
        )
    for why_not in (await invitations.invite(responder, call, table.game, [guest]))[1] if guest else ():
        await reply.say(why_not)
    if not rematch_of:
        await invitations.call_regulars(responder, call, table.game, but=guest)
    return table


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


async def _open_thread(responder: Responder, call: Call, mode: str) -> int:
    name = f"{VARIANTS[mode].title} · {visible(call.person.name)} · {secrets.token_hex(2)}"
    try:
        return await responder.api.open_thread(call.channel, name)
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
        not reply.call.guild
        and await standing_of(responder.api, game.guild, game.channel, person.user, registry.wall())
        is not Standing.WELCOME
    ):
        raise Declined(SHUT_OUT)
    if not _rematch_of(responder, game):
        seat = game.seat_ever_of(person.user)
        if seat is None and person.user != game.host:
            raise Declined(
                Text("Only a player of that game can call a rematch. `/uno help` shows how to start another.")
            )
        mode, own = [*VARIANTS][request.number], seat_for(person)
        own = own if reply.call.guild or seat is None else replace(own, name=game.seats[seat].name)
        seats = [*[own] * (seat is not None), *await _others(responder, game, person.user)][
            : VARIANTS[mode].max_players
        ]
        try:
            chosen = game.options if mode == game.mode else ChosenOptions()
            await start(responder, reply, mode, chosen, seats, sit=seat is not None, rematch_of=game)
            return
        except Declined:
            if not _rematch_of(responder, game):  # or someone else was a moment quicker
                raise
    if table := _rematch_of(responder, game):
        await let_in(registry, game.guild, person.user)
        refusal = await table.request(person, Request(Verb.JOIN))
        if refusal and refusal is not ALREADY_SEATED:
            raise Declined(refusal.reason)
        await reply.say(Text("You are in the rematch, in {channel}.", channel=f"<#{game.channel}>"))
        if reply.call.guild:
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
    standings = await asyncio.gather(
        *(standing_of(responder.api, game.guild, game.channel, each.user, responder.registry.wall()) for each in people)
    )
    welcome = [seat for seat, standing in zip(people, standings, strict=True) if standing is Standing.WELCOME]
    return [
        Seat(
            seat.user,
            seat.name,
            seat.level,
            locale=seat.locale,
            preferences=seat.preferences,
            avatar=seat.avatar,
            carried=not seat.level,
        )
        for seat in stayed
        if seat.level or seat in welcome
    ]
