"""What anyone can work out from their own view and the game's declaration: who plays next, and what a card would do."""

from functools import cache
from typing import Final

from bot.engine.actions import Move, Play
from bot.engine.cards import Card, Color
from bot.engine.mechanics import drawing
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView
from bot.engine.state import without
from bot.engine.variant import Variant

Hand = tuple[Card, ...]


class Position:
    def __init__(self, view: PlayerView) -> None:
        public = view.public
        self.view: Final = view
        self.game: Final = VARIANTS[public.mode]
        self.effect: Final = self.game.effect
        self.rules: Final = self.game.house(public.options)
        self.colors: Final = self.game.sides[public.side].colors
        self.in_order: Final = self.game.takes_turns
        size, still_in, options = len(public.seats), public.still_in, public.options
        ring = [(view.player + step * public.direction) % size for step in range(1, size)]
        self.others: Final = [seat for seat in ring if seat in still_in]  # next one first
        self.partners: Final = [
            seat for seat in self.others if view.partners and options.are_partners(seat, view.player)
        ]
        self.opponents: Final = [seat for seat in self.others if seat not in self.partners]
        self.fewest: Final = min([public.counts[seat] for seat in self.opponents], default=0)
        self.plays: Final = [move for move in view.moves if type(move) is Play and not self._burdens_partner(move)]
        self.other_moves: Final[list[Move]] = [move for move in view.moves if type(move) is not Play]

    def _burdens_partner(self, play: Play) -> bool:
        return play.target in self.partners and self.view.public.counts[play.target] < len(self.view.hand)

    def order_after(self, face: str | None) -> list[int]:
        """The others, next one first, once a card with this face has been played."""
        return self.others[::-1] if self.effect(face or "").reverses else self.others

    def victims(self, face: str) -> list[int]:
        """Who may be the first to face this card's draw, all equally likely; nobody if it has none."""
        effect = self.effect(face)
        if not effect.attacks:
            return []
        if not self.in_order:
            return self.others
        return [self.view.player] if effect.reverses and len(self.others) == 1 else self.order_after(face)[:1]

    def up_next(self, face: str | None) -> list[int]:
        """Who may get the next turn, all equally likely, after a card with this face (None: after no card)."""
        ring, effect = [*self.order_after(face), self.view.player], self.effect(face or "")
        if effect.again and not effect.attacks:
            return ring[-1:]
        if not self.in_order:
            return ring
        if effect.reverses and len(ring) == 2:
            return ring[:1] if effect.attacks else ring[1:]
        return ring[1:2] if effect.skips or effect.attacks else ring[:1]

    def hand_after(self, play: Play) -> Hand:
        if play.top or self.effect(play.card.face).always:
            return tuple([card for card in self.view.hand if card.color is not play.card.color])
        return without(self.view.hand, play.card)

    def keeps_turn(self, face: str) -> bool:
        """Whether the turn comes straight back, to the same cards."""
        return self.up_next(face) == [self.view.player] and not self.turns_over(face)

    def turns_over(self, face: str) -> bool:
        return self.effect(face).turns_over and self.game.two_faced

    @property
    def cost_of_drawing(self) -> float:
        """How many cards one draw puts in a hand, on average."""
        return self.game.cost_of_drawing(self.view.public)

    def damage(self, face: str) -> float:
        """How many cards this face makes somebody take, on average."""
        return self.game.damage(self.view.public, face)

    def is_too_many(self, cards: float) -> bool:
        """Whether a hand of this size is out of the round."""
        return self.game.mercy is not None and cards >= self.game.mercy.cards

    def knocks_out(self, face: str) -> bool:
        """Whether this card puts an opponent out, unless they answer it."""
        victims, counts = self.victims(face) if self.game.mercy else (), self.view.public.counts
        return any(seat in self.opponents and self.is_too_many(counts[seat] + self.damage(face)) for seat in victims)

    def backfires(self, play: Play) -> bool:
        """Whether its own player must take the draw."""
        face = play.card.face
        if self.victims(face) != [self.view.player]:
            return False
        rest = self.hand_after(play)
        return bool(rest) and not any(card.face in self.answers(face) for card in rest)

    def exposed_partners(self, face: str) -> list[int]:
        """The partners whom this card's draw may fall on, and who hold no answer to it."""
        hit = [seat for seat in self.partners if seat in self.victims(face)]
        return [seat for seat in hit if not any(card.face in self.answers(face) for card in self.view.partners[seat])]

    def answers(self, face: str) -> frozenset[str]:
        """The faces that pass on the draw of this one."""
        return _answers(self.game, face, self.game.stacking(self.view.public.options))

    def is_bluff(self, card: Card, hand: Hand, color: Color | None) -> bool:
        """Whether the rules object to playing `card` from `hand` while `color` is in force."""
        if card.color or color is None or self.rules.challenge == "off":
            return False
        return self.game.may_be_bluff(card) and any(held.color is color for held in hand)

    def swap(self, play: Play) -> tuple[int, int] | None:
        """Whose hand this play brings and who gets one's own, if hands change owners."""
        if play.target is not None:
            return play.target, play.target
        if self.rules.seven_zero and play.card.number == 0 and len(self.view.hand) > 1:
            return self.others[-1], self.others[0]
        return None

    def swap_gain(self, play: Play) -> int:
        """By how many cards the hands that change owners shorten one's own, or one's team's."""
        if not self.swap(play):
            return 0
        before, after = self.view.public.counts, self.counts_after(play)
        return sum([before[seat] - after[seat] for seat in (self.view.player, *self.partners)]) - 1

    def counts_after(self, play: Play) -> list[int]:
        """The size of each hand after a play that makes hands change owners."""
        counts, me = [*self.view.public.counts], self.view.player
        counts[me] -= 1
        ring = [me, *self.others] if play.target is None else [me, play.target]
        passed = {seat: counts[ring[index - 1]] for index, seat in enumerate(ring)}
        return [passed.get(seat, count) for seat, count in enumerate(counts)]

    @property
    def may_hold_back(self) -> bool:
        """Whether to consider drawing instead of playing. The limits keep computers from waiting forever."""
        public, held = self.view.public, len(self.view.hand)
        affordable = held <= 12 and not self.is_too_many(held + public.pending)
        return bool(self.other_moves) and public.draw_pile > 0 and affordable


@cache
def _answers(game: Variant, face: str, stacking: str) -> frozenset[str]:
    cards = drawing.answers(game.effects, face, stacking) if face in game.effects else ()
    return frozenset(card.face for card in cards)


def top_of(play: Play) -> Card:
    return play.top or play.card


def fits(hand: Hand, color: Color, face: str) -> bool:
    return any(card.color is color or card.color is None or card.face == face for card in hand)
