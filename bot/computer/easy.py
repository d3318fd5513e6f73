"""Easy: any card that fits, but for the plainest blunders."""

from random import Random

from bot.computer.position import Position
from bot.engine.actions import Move, Play
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView


def choose(view: PlayerView, rng: Random) -> Move:
    plays = [move for move in view.moves if isinstance(move, Play)]
    if not plays:
        return rng.choice(view.moves)
    if view.partners or VARIANTS[view.public.mode].mercy:
        plays = _careful(Position(view))
    # The card comes first, or a wild card's four colours would make it four times as likely.
    card = rng.choice(list(dict.fromkeys([play.card for play in plays])))
    ways = [play for play in plays if play.card is card]
    if ways[0].target is not None:  # even a beginner asks for the shortest hand
        sizes = [view.public.counts[way.target or 0] for way in ways]
        ways = [way for way, size in zip(ways, sizes, strict=True) if size == min(sizes)]
    return rng.choice(ways)


def _careful(position: Position) -> list[Play]:
    """It spares a partner, knocks out whom it can, and holds on to its last answer where a stack can knock it out."""
    answers = [card for card in position.view.hand if position.game.mercy and position.answers(card.face)]

    def merit(play: Play) -> tuple[bool, ...]:
        face = play.card.face
        spares = not any(seat in position.partners for seat in position.victims(face))
        return spares, not position.backfires(play), position.knocks_out(face), answers != [play.card]

    plays = [play for play in position.plays if play.target not in position.partners]
    best = max(map(merit, plays))
    return [play for play in plays if merit(play) == best]


def wants_to_jump(view: PlayerView) -> bool:
    return True
