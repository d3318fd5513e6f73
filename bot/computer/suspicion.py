"""Whether hard challenges a drawing wild: the odds that it was a bluff, against what is at stake."""

from typing import Final

from bot.computer.counting import Unseen
from bot.computer.normal import NEARLY_OUT
from bot.computer.position import Position
from bot.engine.state import PENALTY

# How readily somebody who holds the colour plays the wild all the same.
_IDLY: Final = 0.025
_TO_STOP_A_WIN: Final = 0.6
_TO_ANSWER: Final = 0.8

_SINCE_DRAWING: Final = 0.3  # how much of a hand may have the colour that its player last drew on


def guilt(position: Position) -> float:
    """The chance that the wild that may be challenged was a bluff; 0 if there is none."""
    view, public = position.view, position.view.public
    if public.accused is None or public.attack is None:
        return 0
    cards = public.counts[public.accused] * (
        _SINCE_DRAWING if public.drew_on[public.accused] is public.accused_of else 1
    )
    clean: float = (1 - Unseen(view).share(public.accused_of)) ** cards
    if public.pending > position.effect(public.attack.face).draws:
        readiness = _TO_ANSWER
    else:
        readiness = _TO_STOP_A_WIN if len(view.hand) <= NEARLY_OUT else _IDLY
    bluffed = (1 - clean) * readiness
    return bluffed / (bluffed + clean)


def worth_challenging(position: Position) -> bool:
    public, stake, chance = position.view.public, position.cost_of_drawing, guilt(position)
    own, theirs = len(position.view.hand), public.counts[public.accused or 0]
    # A bluff that is called spares the draw and the turn, and sets one of the opponents back.
    gain = _setback(own, stake + 1) + _setback(theirs, stake) / len(position.opponents)
    return chance * gain > (1 - chance) * _setback(own + stake + 1, PENALTY)


def _setback(held: float, more: float) -> float:
    """Roughly what more cards do to the chance of winning: the shorter the hand, the more."""
    return 1 / (held + 3) - 1 / (held + more + 3)
