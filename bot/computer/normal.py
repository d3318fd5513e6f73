"""Normal: the rules of thumb of someone who has played before."""

from collections import Counter
from random import Random
from typing import Final

from bot.computer.position import Position, hand_after, top_of
from bot.engine import cards
from bot.engine.actions import Move, Play
from bot.engine.views import PlayerView

NEARLY_OUT: Final = 2
_CHEAP_DRAW: Final = 0.5  # cards taken, on average
_GOOD_ODDS: Final = 2  # empty slots: from here on, a card into the blaster fires it at least every other time


def choose(view: PlayerView, rng: Random) -> Move:
    plays = [move for move in view.moves if isinstance(move, Play)]
    if not plays:
        return rng.choice(view.moves)
    position = Position(view)
    best = max(plays, key=lambda play: (*_priorities(position, play), rng.random()))
    if best.card.color is None and _can_spare_wild(position):
        return rng.choice([move for move in view.moves if not isinstance(move, Play)])
    return best


def _can_spare_wild(position: Position) -> bool:
    """Whether a draw is cheap enough to keep the last wild card for the end. Only a blaster's odds make it so."""
    hand = position.view.hand
    early = min(len(hand), position.fewest) > NEARLY_OUT
    last_wild = sum(card.color is None for card in hand) == 1
    return early and last_wild and position.cost_of_drawing <= _CHEAP_DRAW and position.may_hold_back


def _priorities(position: Position, play: Play) -> tuple[float, ...]:
    """What speaks for a play, the weightiest first."""
    rest = hand_after(position.view.hand, play)
    face = top_of(play).face
    suits = Counter(card.color for card in rest)
    return (
        not rest,
        _attack(position, face),
        play.card.color is not None,  # wild cards are saved
        -len(rest),
        _timing(position, face),
        suits[play.card.color or play.color],  # stay in, or change to, the longest colour
        -position.damage(face) if play.card.color is None else play.card.points,
    )


def _attack(position: Position, face: str) -> float:
    """How hard this face hits somebody who is nearly out; 0 if it cannot reach one."""
    counts = position.view.public.counts
    threats = [seat for seat in position.targets if counts[seat] <= NEARLY_OUT]
    if not threats:
        return 0
    return position.damage(face) + (threats[0] not in position.up_next(face))


def _timing(position: Position, face: str) -> int:
    """A Draw One waits until the blaster is likely to fire."""
    if face != cards.DRAW_ONE:
        return 0
    return 1 if position.empty_slots <= _GOOD_ODDS else -1
