"""A press on the panel of options."""

from typing import Final

from msgspec.structs import replace

from bot.engine.rules import VARIANTS
from bot.engine.state import Options
from bot.interactions.calls import Declined, Reply, clicked
from bot.interactions.responder import ONLY_MODERATORS, Responder
from bot.messages.table import messages_of
from bot.screens.components import Style
from bot.screens.lobby import DEAL
from bot.screens.message import Message
from bot.screens.pages.options import options_panel
from bot.screens.reader import Reader
from bot.tables.handling.option_buttons import CHANGES
from bot.tables.refusals import ALREADY_DEALT
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import change_settings, settings_of
from bot.tables.table import Table
from bot.text import Text

VERBS: Final = (Verb.OPTIONS, Verb.SAVE_OPTIONS, *CHANGES)


async def on_panel(responder: Responder, table: Table, request: Request, reply: Reply) -> None:
    """Also for the lobby's button that opens it."""
    call, messages = reply.call, messages_of(table)
    if table.game.match:
        await responder.know(reply)
        return await close(reply, ALREADY_DEALT.reason)
    request, note = await prepare(responder, request, reply, table.game.mode, table.game.options)
    await responder.ask(table, call, request)
    game, reader = table.game, Reader(reply.language, table=table.game.id)
    responder.note_lobby_click(table, reply)
    if game.match:
        await reply.acknowledge()
        return messages.keep_panel(clicked(reply))
    deal = reader.button(Request(Verb.DEAL), DEAL, Style.BLURPLE)
    panel = options_panel(
        reader, game.mode, game.options, len(game.seats), deal, may_save=call.person.moderator, note=note
    )
    if call.ephemeral:
        await reply.update(panel)
    return messages.keep_panel(clicked(reply) if call.ephemeral else await reply.whisper(panel))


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
    if not call.person.moderator:
        raise Declined(ONLY_MODERATORS)
    await change_settings(servers, call.guild, lambda old: old.with_defaults(mode, options))
    return Request(Verb.OPTIONS), Text("✅ Saved as this server's default for {game}.", game=VARIANTS[mode].title)
