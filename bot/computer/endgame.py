"""Going out in one turn, by a run of cards that each keep the turn."""

from collections.abc import Iterator
from typing import Final

from bot.computer.position import Hand, Position
from bot.engine.cards import Card, Color
from bot.engine.state import without

LONGEST_RUN: Final = 7  # the search visits each subset of a hand at most once, so this bounds its time


class Endgame:
    def __init__(self, position: Position) -> None:
        faces = {card.face for card in position.view.hand}
        self._keeps_turn = {face for face in faces if position.keeps_turn(face)}
        self._takes_suit = {face for face in faces if position.effect(face).takes_suit}
        self._must_take = {face for face in faces if position.effect(face).always}
        self._is_bluff = position.is_bluff
        self._known: dict[Hand, Hand] = {}

    def wins(self, top: Card, rest: Hand, named: Color | None = None) -> bool:
        """Whether putting down `top` and holding `rest` goes out, with no bluff, before anyone else has a turn.

        A wild `top` with no colour `named` gets the best one.
        """
        if not rest:
            return True
        if top.face not in self._keeps_turn:
            return False
        color = top.color or named
        return any(
            (color is None or card.color in (None, color) or card.face == top.face)
            and not self._is_bluff(card, rest, color)
            for card in self.openers(rest)
        )

    def openers(self, hand: Hand) -> Hand:
        """The cards that, if they fit, start a turn that empties `hand`."""
        if hand not in self._known:
            candidates = dict.fromkeys(hand) if self._promising(hand) else ()
            self._known[hand] = tuple(
                [card for card in candidates if any(self.wins(*way) for way in self._ways(hand, card))]
            )
        return self._known[hand]

    def dumps(self, hand: Hand) -> set[Color | None]:
        """The colours that one card of the hand can take with it."""
        return {card.color for card in hand if card.face in self._takes_suit} if self._takes_suit else set()

    def turns_needed(self, hand: Hand) -> int:
        """How many turn-ending plays are in a hand, if every card comes to fit."""
        dumps = self.dumps(hand)
        return len(dumps) + sum([card.color not in dumps and card.face not in self._keeps_turn for card in hand])

    def _promising(self, hand: Hand) -> bool:
        return len(hand) <= LONGEST_RUN and self.turns_needed(hand) - len(self.dumps(hand)) <= 1

    def _ways(self, hand: Hand, card: Card) -> Iterator[tuple[Card, Hand]]:
        """Each top card, with the rest of the hand, that playing `card` can lead to."""
        if card.face not in self._must_take:
            yield card, without(hand, card)
        if card.face in self._takes_suit:
            rest = tuple([held for held in hand if held.color is not card.color])
            tops = [card] if card.face in self._must_take else hand
            yield from ((top, rest) for top in tops if top.color is card.color)
