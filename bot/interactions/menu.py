"""`/uno play`, and every press in its menu."""

from typing import Final

from bot.engine.replays.scenario import ChosenOptions
from bot.engine.state import Scoring
from bot.interactions import daily, invitations, opening, private
from bot.interactions.calls import Call, Declined, Reply
from bot.interactions.door import let_in
from bot.interactions.responder import Responder
from bot.screens.message import Message, no_table
from bot.screens.pages import menu
from bot.screens.pages.rules import rules_page
from bot.screens.ways import To, Way
from bot.tables.game import Solo
from bot.tables.lessons.script import LESSONS
from bot.tables.requests import Request
from bot.tables.server_settings import settings_of
from bot.tables.table import Table

_WISHES: Final = (To.SIGN_UP, To.SIGN_OFF, To.DECLINE_ALL, To.ALLOW_ALL)


async def command(responder: Responder, reply: Reply, mode: str | None, guest: int, *, slow: bool) -> None:
    call, reader, way = reply.call, responder.reader(reply), Way(To.GAME, number=guest, slow=slow)
    way = way._replace(mode=mode or way.mode)
    await _may_play_here(responder, call)
    if slow and not call.place.has_bot:
        raise Declined(opening.SLOW_NEEDS_THE_BOT)
    if mode and call.guild:
        await _open_lobby(responder, reply, way)
        return
    if guest:
        await invitations.check(responder, call, guest)
    await reply.show(menu.game_page(reader, way, in_server=False) if mode else menu.menu(reader, way))


async def press(responder: Responder, reply: Reply, table_id: str, request: Request) -> None:
    """A page of the menu is replaced by the next. A hand or a public message stays, and gets a new one under it."""
    await responder.know(reply)
    call, registry, way = reply.call, responder.registry, Way.of(request) or Way(To.MENU)
    in_place = table_id == no_table(call.guild) and call.ephemeral != call.in_dm
    if way.to in _WISHES:
        return await _wish(responder, reply, way.to)
    await _may_play_here(responder, call)
    if way.to is To.PLAY_NOW or (way.to is To.LESSON and way.mode in LESSONS):
        solo = Solo(call.message, lesson=way.to is To.LESSON)
        await private.begin(responder, reply, way.mode, way.level, solo, registry.new_seed(), in_place=in_place)
    elif way.to is To.TODAYS:
        await daily.play(responder, reply, in_place=in_place)
    elif way.to is To.SHARE:
        await daily.share(responder, reply, way.number)
    elif way.to is To.RULES:
        await reply.whisper(rules_page(responder.reader(reply), way.mode, None))
    elif way.to is not To.FRIENDS:
        await reply.show(await _page(responder, reply, way), in_place=in_place)
    elif not call.guild:
        raise Declined(invitations.in_a_server(responder))
    else:
        await _open_lobby(responder, reply, way, offers=True)
    return None


async def go_on(responder: Responder, table: Table, reply: Reply) -> None:
    """With a private game, wherever its owner is now; or with a slow one, from its reminder."""
    await responder.know(reply)
    await _may_play_here(responder, reply.call)
    in_place = table.game.solo and reply.call.private and reply.call.message
    await responder.show_hand(table, reply, in_place=bool(in_place))


async def _may_play_here(responder: Responder, call: Call) -> None:
    if call.guild:
        settings = await settings_of(responder.registry.db.servers, call.guild)
        opening.check_allowed(responder, call.guild, {call.channel, call.parent}, settings)
        await let_in(responder.registry, call.guild, call.person.user)


async def _open_lobby(responder: Responder, reply: Reply, way: Way, *, offers: bool = False) -> None:
    """Whoever sits in a lobby of that game already means to invite people to it. It `offers` a list to pick from."""
    call, guest, table = reply.call, way.number, await responder.registry.find_in(reply.call.channel)
    sits = table and (table.game.mode, table.game.match) == (way.mode, None) and table.game.mentions(call.person.user)
    if table and sits and (guest or offers) and (table.game.slow or not way.slow):
        await invitations.on_invite(responder, table, reply, [guest] * bool(guest))
        return
    table = await opening.start(responder, reply, way.mode, ChosenOptions(Scoring.SINGLE), guest=guest, slow=way.slow)
    if offers and not (guest or call.in_private_thread) and table.game.place.has_bot:
        await invitations.offer(responder, table, reply)


async def _page(responder: Responder, reply: Reply, way: Way) -> Message:
    reader, user = responder.reader(reply), reply.call.person.user
    match way.to:
        case To.GAME:
            return menu.game_page(reader, way, in_server=bool(reply.call.guild))
        case To.LEARN:
            return menu.learn_page(reader)
        case To.MY_GAMES:
            return menu.my_games(reader, user, await responder.registry.games_of(user))
        case To.DAILY:
            return await daily.page(responder, reply)
    return menu.menu(reader, way)


async def _wish(responder: Responder, reply: Reply, to: To) -> None:
    call, store = reply.call, responder.registry.db.invitations
    change = store.sign_up if to in (To.SIGN_UP, To.SIGN_OFF) else store.decline_all
    await change(call.guild, call.person.user, wanted=to in (To.SIGN_UP, To.DECLINE_ALL))
    shown = menu.ping_choices(responder.reader(reply), await store.wishes(call.guild, call.person.user))
    await reply.show(shown, in_place=call.ephemeral)
