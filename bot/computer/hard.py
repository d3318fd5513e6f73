"""Hard: takes a sure win if there is one, and else the move whose features score highest."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random
from typing import Final

import msgspec

from bot.computer import normal
from bot.computer.endgame import Endgame
from bot.computer.features import Appraiser, Features
from bot.computer.position import Position, hand_after, top_of
from bot.engine.actions import Move, Play
from bot.engine.views import PlayerView

# A feature has three weights: always, as one's own hand gets short, and as an opponent's does. See `pressures`.
Weights = Mapping[str, tuple[float, float, float]]

WEIGHTS: Final = msgspec.json.decode(
    files("bot.computer").joinpath("weights.json").read_bytes(), type=dict[str, Weights]
)


def choose(view: PlayerView, rng: Random) -> Move:
    position = Position(view)
    weights = WEIGHTS.get(profile(view.public.mode, len(position.opponents) + 1))
    if weights is None:
        return normal.choose(view, rng)
    moves, described = candidates(position, rng)
    if len(moves) == 1:
        return moves[0]
    scores = score(position, described, weights)
    # Between equals, shed the card that would count most at the end of the round.
    return max(zip(moves, scores, strict=True), key=lambda pair: (round(pair[1], 9), _points(pair[0])))[0]


def profile(mode: str, players: int) -> str:
    """The name of a set of weights. A duel is a game of its own, as a Skip comes straight back."""
    return f"{mode} {'duel' if players == 2 else 'crowd'}"


def candidates(position: Position, rng: Random) -> tuple[list[Move], list[Features]]:
    """The moves worth weighing, with their features; or the one move to make, with none."""
    view = position.view
    plays = [move for move in view.moves if isinstance(move, Play)]
    other = rng.choice([move for move in view.moves if not isinstance(move, Play)])  # every slot is as good as any
    if not plays:
        return [other], []
    endgame = Endgame(position)
    if wins := [play for play in plays if endgame.wins(top_of(play), hand_after(view.hand, play), play.color)]:
        return [min(wins, key=lambda play: len(hand_after(view.hand, play)))], []
    moves: list[Move] = [*plays, other] if position.may_hold_back else [*plays]
    appraiser = Appraiser(position, endgame)
    return moves, [appraiser.features(move) for move in moves]


def pressures(position: Position) -> tuple[float, float, float]:
    """How much each of a feature's three weights counts now. Each is 1 at most."""
    return 1, min(1, 2 / len(position.view.hand)), 1 / position.fewest


def score(position: Position, described: Sequence[Features], weights: Weights) -> list[float]:
    _, own, theirs = pressures(position)
    now = {name: always + own * short + theirs * threat for name, (always, short, threat) in weights.items()}
    return [sum([now.get(name, 0) * value for name, value in features.items()]) for features in described]


def _points(move: Move) -> int:
    return move.card.points if isinstance(move, Play) else 0
