"""Hard: takes a sure win if there is one, and else the move whose features score highest."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from operator import add
from random import Random
from typing import Final

import msgspec

from bot.computer import normal, suspicion
from bot.computer.endgame import Endgame
from bot.computer.features import Appraiser, Features
from bot.computer.position import Position, top_of
from bot.engine.actions import Challenge, Move, NameColor, Play
from bot.engine.seen import PlayerView

# A feature has three weights: always, as one's own hand gets short, and as an opponent's does. See `pressures`.
Weights = Mapping[str, tuple[float, float, float]]

GENERAL: Final = "general"  # stands for the mode in the weights of every game that has none of its own
TEAMS: Final = "teams"  # the weights that are added to a game's when it is played in teams
WEIGHTS: Final = msgspec.json.decode(
    files("bot.computer").joinpath("weights.json").read_bytes(), type=dict[str, Weights]
)


def choose(view: PlayerView, rng: Random) -> Move:
    return ranked(view, rng)[0][0]


def ranked(view: PlayerView, rng: Random) -> list[tuple[Move, float]]:
    """The moves worth weighing and their scores, the best first."""
    position = Position(view)
    moves, described = candidates(position, rng)
    if len(moves) == 1:
        return [(moves[0], 0)]
    scores = score(position, described, weights_for(view.public.mode, len(position.others) + 1))
    if position.partners:
        scores = [*map(add, scores, score(position, described, WEIGHTS[TEAMS]))]
    # Between equals, shed the card that would count most at the end of the round.
    return sorted(zip(moves, scores, strict=True), key=lambda pair: (-round(pair[1], 9), -_points(position, pair[0])))


def wants_to_jump(view: PlayerView) -> bool:
    """As normal, but it does not hand the turn to somebody with one card, unless it is nearly out itself."""
    position, public = Position(view), view.public
    helped = [seat for seat in position.up_next(public.top.face) if seat != public.actor and public.counts[seat] == 1]
    helped = [seat for seat in helped if seat not in position.partners]
    if helped and len(view.hand) > normal.NEARLY_OUT and not position.swap(position.plays[0]):
        return False
    return normal.wants_to_jump(view)


def profile(mode: str, players: int) -> str:
    """The name of a set of weights. A duel is a game of its own, as a Skip comes straight back."""
    return f"{mode} {'duel' if players == 2 else 'crowd'}"


def weights_for(mode: str, players: int) -> Weights:
    return WEIGHTS.get(profile(mode, players)) or WEIGHTS[profile(GENERAL, players)]


def candidates(position: Position, rng: Random) -> tuple[list[Move], list[Features]]:
    """The moves worth weighing, with their features; or the one move to make, with none."""
    view, endgame = position.view, Endgame(position)
    instead = _instead_of_playing(position, rng)
    if not position.plays and (len(instead) == 1 or not view.hand):
        return instead[:1], []
    honest = [play for play in position.plays if not position.is_bluff(play.card, view.hand, view.public.color)]
    if wins := [play for play in honest if endgame.wins(top_of(play), position.hand_after(play), play.color)]:
        return [min(wins, key=lambda play: len(position.hand_after(play)))], []
    longer = [seat for seat in position.opponents if view.public.counts[seat] > position.fewest]
    moves: list[Move] = [play for play in position.plays if play.target not in longer]
    if position.may_hold_back or not moves:
        moves += instead
    appraiser = Appraiser(position, endgame)
    return moves, [appraiser.features(move) for move in moves]


def _instead_of_playing(position: Position, rng: Random) -> list[Move]:
    """Every colour if one is to be named; otherwise one move, or none if a card must be played."""
    others = position.other_moves
    if any(isinstance(move, Challenge) for move in others):
        challenges = suspicion.worth_challenging(position)
        others = [move for move in others if isinstance(move, Challenge) == challenges]
    if all(isinstance(move, NameColor) for move in others):
        return others
    return [rng.choice(others)]  # nothing tells one way of drawing from another


def pressures(position: Position) -> tuple[float, float, float]:
    """How much each of a feature's three weights counts now. Each is 1 at most."""
    return 1, min(1, 2 / len(position.view.hand)), 1 / position.fewest


def score(position: Position, described: Sequence[Features], weights: Weights) -> list[float]:
    _, own, theirs = pressures(position)
    now = {name: always + own * short + theirs * threat for name, (always, short, threat) in weights.items()}
    return [sum([now.get(name, 0) * value for name, value in features.items()]) for features in described]


def _points(position: Position, move: Move) -> int:
    return position.game.worth([move.card]) if isinstance(move, Play) else 0
