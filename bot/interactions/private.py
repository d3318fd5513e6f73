"""Beginning a private game."""

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.engine.actions import Refusal
from bot.interactions.calls import Declined, Reply
from bot.interactions.opening import BUSY
from bot.interactions.responder import Responder
from bot.messages.table import messages_of
from bot.screens.pages.menu import my_games
from bot.solo.games import private_game
from bot.tables.admission import TOO_MANY_PRIVATE
from bot.tables.game import Game, Solo
from bot.tables.table import Table


async def begin(
    responder: Responder, reply: Reply, mode: str, level: Level, solo: Solo, seed: str, *, in_place: bool
) -> None:
    """Deal it, and answer with its hand. Presses that cross a slow answer begin no second game on one message."""
    call = reply.call
    game = private_game(call.guild, call.channel, call.person, mode, level, solo, seed, responder.registry.now())
    if game.options.timer and responder.scheduler.swamped:
        raise Declined(BUSY)
    if call.message in responder.dealing_on:
        await reply.acknowledge()
        return
    responder.dealing_on.add(call.message)
    try:
        await _deal(responder, reply, game, in_place=in_place)
    finally:
        responder.dealing_on.discard(call.message)


async def _deal(responder: Responder, reply: Reply, game: Game, *, in_place: bool) -> None:
    registry = responder.registry
    again = next((each.game.id for each in registry.tables.values() if _stands_for(each, game)), "")
    table = await registry.find(again) or await registry.open_private(game)
    if table is TOO_MANY_PRIVATE:
        games = await registry.games_of(game.host)
        await reply.show(my_games(responder.reader(reply), game.host, games, TOO_MANY_PRIVATE.reason))
    elif isinstance(table, Refusal):
        raise Declined(table.reason)
    else:
        await responder.show_hand(table, reply, in_place=in_place)


def _stands_for(table: Table, new: Game) -> bool:
    """Whether it was begun by the same button, or has taken over that button's message."""
    old = table.game
    if not (old.solo and new.solo and old.solo.origin == new.solo.origin) or old.over or old.host != new.host:
        return False
    hand = messages_of(table).hand_of(new.host)
    if hand and hand.place and hand.place.message == new.solo.origin:
        return True
    return (old.mode, replace(old.solo, turns=0), old.seats[-1].level) == (new.mode, new.solo, new.seats[-1].level)
