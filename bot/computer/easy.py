"""Easy: any card that fits."""

from random import Random

from bot.engine.actions import Move, Play
from bot.engine.views import PlayerView


def choose(view: PlayerView, rng: Random) -> Move:
    plays = [move for move in view.moves if isinstance(move, Play)]
    if not plays:
        return rng.choice(view.moves)
    # The card comes first, or a wild card's four colours would make it four times as likely.
    card = rng.choice(list(dict.fromkeys([play.card for play in plays])))
    return rng.choice([play for play in plays if play.card is card])
