"""A press on the panel of options."""

from typing import Final

from msgspec.structs import replace

from bot.engine.rules import VARIANTS
from bot.engine.state import Options
from bot.interactions import opening
from bot.interactions.calls import Call, Declined, Reply, clicked, decline
from bot.interactions.responder import ONLY_MODERATORS, Responder
from bot.messages.table import messages_of
from bot.screens.components import Style
from bot.screens.lobby import DEAL
from bot.screens.message import Message
from bot.screens.pages.options import options_panel
from bot.screens.pings import opened
from bot.screens.reader import Reader
from bot.tables.handling.option_buttons import CHANGES
from bot.tables.refusals import ALREADY_DEALT
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import change_settings, settings_of
from bot.tables.table import Table
from bot.text import Text
from bot.text.languages import language_of

VERBS: Final = (Verb.OPTIONS, Verb.SAVE_OPTIONS, Verb.PACE, *CHANGES)


async def on_panel(responder: Responder, table: Table, request: Request, reply: Reply) -> None:
    """Also for the lobby's button that opens it."""
    call, messages = reply.call, messages_of(table)
    if table.game.match:
        await responder.know(reply)
        return await close(reply, ALREADY_DEALT.reason)
    request, note = await prepare(responder, request, reply, table.game.mode, table.game.options)
    if request.verb is Verb.PACE and bool(request.number) != bool(table.game.slow):
        request = await _change_of_pace(responder, table, request, call)
    await responder.ask(table, call, request)
    if request.thread:
        messages.moved_to_thread()
        await reply.update(
            Message(reply.language.render(Text("The table is now in {channel}.", channel=f"<#{request.thread}>")))
        )
        await reply.announce(opened(table.game, call.person.name, language_of(table.game.language)))
        return None
    game, reader = table.game, Reader(reply.language, table=table.game.id)
    responder.note_lobby_click(table, reply)
    if game.match:
        await reply.acknowledge()
        return messages.keep_panel(clicked(reply))
    deal = reader.button(Request(Verb.DEAL), DEAL, Style.BLURPLE)
    panel = options_panel(
        reader,
        game.mode,
        game.options,
        len(game.seats),
        deal,
        may_save=call.person.moderator and game.place.has_bot,
        note=note,
        slow=bool(game.slow),
    )
    if call.ephemeral:
        await reply.update(panel)
    return messages.keep_panel(clicked(reply) if call.ephemeral else await reply.whisper(panel))


async def _change_of_pace(responder: Responder, table: Table, request: Request, call: Call) -> Request:
    """A table that turns slow moves to a thread, unless it is in one."""
    registry, game = responder.registry, table.game
    await responder.ask(table, call, Request(Verb.OPTIONS))
    if request.number:
        await opening.slowed(responder, call, game.mode, game.options)
    decline(registry.why_no_table(game.guild, None, slow=bool(request.number)))
    if not request.number or call.parent or call.channel != game.channel:
        return request
    await opening.check_channel(responder, call, await settings_of(registry.db.servers, game.guild), opens_thread=True)
    return replace(request, thread=await opening.open_thread(responder, call, game.mode, slow=True))


async def close(reply: Reply, reason: str) -> None:
    """A panel that has outlived its use says only why."""
    await (reply.update if reply.call.ephemeral else reply.whisper)(Message(reply.language.render(reason)))


async def prepare(
    responder: Responder, request: Request, reply: Reply, mode: str, options: Options
) -> tuple[Request, str]:
    """Does whatever the press needs of the server's settings. Returns the request to make, and a note."""
    call, servers = reply.call, responder.registry.db.servers
    await responder.know(reply)
    if request.verb is Verb.GAME and 0 <= request.number < len(VARIANTS):
        defaults = (await settings_of(servers, call.guild)).options([*VARIANTS][request.number])
        return replace(request, options=defaults), ""
    if request.verb is not Verb.SAVE_OPTIONS:
        return request, ""
    if not (call.person.moderator and call.place.has_bot):
        raise Declined(ONLY_MODERATORS)
    await change_settings(servers, call.guild, lambda old: old.with_defaults(mode, options))
    return Request(Verb.OPTIONS), Text("✅ Saved as this server's default for {game}.", game=VARIANTS[mode].title)
