"""What anyone can work out from their own view: who plays next, what a card would do, and the blaster's odds."""

from typing import Final

from bot.engine import cards
from bot.engine.actions import Play
from bot.engine.cards import Card
from bot.engine.flash import DRAWS, Flash
from bot.engine.state import Presence, without
from bot.engine.views import PlayerView

Hand = tuple[Card, ...]

# Variants with no turn order. Any other is taken to go round the table.
_PICKED_AT_RANDOM: Final = frozenset({Flash.mode})
_COSTS_A_TURN: Final = frozenset({cards.SKIP, cards.DRAW_ONE, cards.WILD_BLAST, *DRAWS})


class Position:
    def __init__(self, view: PlayerView) -> None:
        public = view.public
        self.view: Final = view
        self.in_order: Final = public.mode not in _PICKED_AT_RANDOM
        size = len(public.seats)
        ring = [(view.player + step * public.direction) % size for step in range(1, size)]
        self.opponents: Final = [seat for seat in ring if public.seats[seat] is Presence.PLAYING]  # next one first
        self.fewest: Final = min([public.counts[seat] for seat in self.opponents])
        self.targets: Final = self.opponents[:1] if self.in_order else self.opponents  # whom an attack may hit
        self.loaded: Final = sum(public.blaster)
        self.empty_slots: Final = len(public.blaster) - self.loaded

    def up_next(self, face: str | None) -> list[int]:
        """Who may get the next turn, all equally likely, after a card with this face (None: after no card)."""
        ring = [*self.opponents, self.view.player]
        if not self.in_order:
            return ring
        if face in _COSTS_A_TURN or (face == cards.REVERSE and len(ring) == 2):
            return ring[1:2]
        return ring[-2:-1] if face == cards.REVERSE else ring[:1]

    def keeps_turn(self, face: str) -> bool:
        return self.up_next(face) == [self.view.player]

    @property
    def cost_of_drawing(self) -> float:
        """How many cards one draw puts in a hand, on average."""
        if self.empty_slots:
            return (self.loaded + 1) / self.empty_slots
        return self.view.public.pending or 1

    def damage(self, face: str) -> float:
        """How many cards this face makes somebody take, on average."""
        if face == cards.DRAW_ONE:
            return self.cost_of_drawing
        if face == cards.WILD_BLAST:
            return self.loaded + (self.empty_slots + 1) / 2
        return self.view.public.pending + DRAWS[face] if face in DRAWS else 0

    @property
    def may_hold_back(self) -> bool:
        """Whether to consider drawing instead of playing. The limits keep computers from waiting forever."""
        return self.view.public.draw_pile > 0 and len(self.view.hand) <= 12


def top_of(play: Play) -> Card:
    return play.top or play.card


def hand_after(hand: Hand, play: Play) -> Hand:
    if play.top:
        return tuple([card for card in hand if card.color is not play.card.color])
    return without(hand, play.card)
