"""Beginning a private game."""

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.engine.actions import Refusal
from bot.interactions.calls import Declined, Reply
from bot.interactions.opening import BUSY
from bot.interactions.responder import Responder
from bot.screens.pages.menu import my_games
from bot.solo.games import private_game
from bot.tables.admission import TOO_MANY_PRIVATE
from bot.tables.game import Game, Solo


async def begin(
    responder: Responder, reply: Reply, mode: str, level: Level, solo: Solo, seed: str, *, in_place: bool
) -> None:
    """Deal it, and answer with its hand."""
    registry, call = responder.registry, reply.call
    game = private_game(call.guild, call.channel, call.person, mode, level, solo, seed, registry.now())
    if game.options.timer and responder.scheduler.swamped:
        raise Declined(BUSY)
    earlier = (each for each in registry.tables.values() if _stands_for(each.game, game))
    again = next(earlier, None)
    table = (again and await registry.find(again.game.id)) or await registry.open_private(game)
    if table is TOO_MANY_PRIVATE:
        games = await registry.games_of(game.host)
        await reply.show(my_games(responder.reader(reply), game.host, games, TOO_MANY_PRIVATE.reason))
    elif isinstance(table, Refusal):
        raise Declined(table.reason)
    else:
        await responder.show_hand(table, reply, in_place=in_place)


def _stands_for(old: Game, new: Game) -> bool:
    """A button that is pressed again, because its answer was slow, must not begin a second game."""
    if not (old.solo and new.solo) or old.over or (old.host, old.mode) != (new.host, new.mode):
        return False
    return replace(old.solo, turns=0) == new.solo and old.seats[-1].level == new.seats[-1].level
