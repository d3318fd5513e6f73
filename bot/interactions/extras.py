"""What commands do, by buttons, for a chat in which most people have no commands."""

from msgspec.structs import replace

from bot.interactions.calls import Declined, Reply
from bot.interactions.responder import Responder
from bot.messages.table import messages_of
from bot.screens.pages.erasure import erasure_page
from bot.screens.pages.extras import Extra, extras_page
from bot.tables.preferences import Look, change_preferences
from bot.tables.requests import Request
from bot.tables.table import Table
from bot.text import Text


async def press(responder: Responder, table_id: str, request: Request, reply: Reply) -> None:
    registry, person = responder.registry, await responder.know(reply)
    if request.number == Extra.FORGET:
        await ask_before_erasing(responder, reply)
        return
    if request.number in (Extra.WORDS, Extra.PICTURES):
        look = Look.TEXT if request.number == Extra.WORDS else Look.PICTURES
        preferences = await change_preferences(registry.db.people, person.user, lambda old: replace(old, display=look))
        reply.call = replace(reply.call, person=replace(person, preferences=preferences))
        await responder.pass_on_preferences(person.user, preferences)
    table = await registry.find(table_id)
    shown = extras_page(responder.reader(reply, table=table_id), is_open=bool(table and not table.game.over))
    await reply.show(shown, in_place=bool(request.number))


async def ask_before_erasing(responder: Responder, reply: Reply) -> None:
    registry, user = responder.registry, reply.call.person.user
    matches, servers = await registry.db.stats.extent(user)
    await reply.whisper(erasure_page(responder.reader(reply), matches, servers, await registry.games_of(user)))


async def bring_down(responder: Responder, table: Table, reply: Reply) -> None:
    """The board, with the hands under it."""
    if not table.at_rest:
        game, board = table.game, messages_of(table).places.board
        link = f"https://discord.com/channels/{'@me' if game.guild == game.channel else game.guild}/{game.channel}"
        sentence = Text("The board stays put while people race the clock. Here it is: {link}")
        raise Declined(sentence.given(link=f"{link}/{board.message}"))
    await responder.post_board(table, reply)
