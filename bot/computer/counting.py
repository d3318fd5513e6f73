"""Card counting: whatever is neither in the hand nor in the discards may be anywhere else."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Final

from bot.computer.position import Hand
from bot.engine.cards import Card, Color
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView
from bot.engine.variant import Variant

SINCE_DRAWING: Final = 0.2  # how likely a hand is to hold the colour that it drew on, or a wild, beside any other card


@cache
def _deck(game: Variant, side: int) -> Counter[Card]:
    return Counter(game.sides[side].deck)


class Unseen:
    def __init__(self, view: PlayerView, *, backs: bool = False) -> None:
        """With `backs`, of the side that is down, where what has been seen is the opponents' and the draw pile's."""
        public = view.public
        self._game, side = VARIANTS[public.mode], public.side ^ backs
        self._colors = self._game.sides[side].colors
        cards = dict(_deck(self._game, side))
        for card in filter(None, chain(*view.backs, [public.pile_back])) if backs else view.hand + public.discards:
            if cards.get(card):  # a scenario may hold more copies than the deck
                cards[card] -= 1
        self._suits: dict[Color | None, dict[str, int]] = {color: {} for color in (*self._colors, None)}
        for card, copies in cards.items():
            self._suits[card.color][card.face] = copies
        self._sizes = {color: sum(suit.values()) for color, suit in self._suits.items()}
        self._total = max(1, sum(self._sizes.values()))

    def share(self, color: Color | None) -> float:
        """The chance that one unseen card has this colour (None: is wild)."""
        return self._sizes[color] / self._total

    def fitting(self, color: Color, face: str) -> float:
        """The chance that one unseen card may be played on this colour and face."""
        by_face = sum([self._suits[other].get(face, 0) for other in self._colors if other is not color])
        return (self._sizes[color] + by_face + self._sizes[None]) / self._total

    def fitting_since(self, color: Color, face: str, drew_on: Color | None) -> float:
        """As `fitting`, for a card in the hand of somebody who drew on a colour."""
        if drew_on is None:
            return self.fitting(color, face)
        unlikely = self.share(None) + self.share(drew_on)
        fit = unlikely if color is drew_on else self.share(None) + self._suits[drew_on].get(face, 0) / self._total
        return (self.fitting(color, face) - (1 - SINCE_DRAWING) * fit) / (1 - (1 - SINCE_DRAWING) * unlikely)

    def answering(self, faces: Iterable[str] | None = None) -> float:
        """The chance that one unseen card has one of the `faces` that pass a draw on: by default, any that draws."""
        if faces is None:
            faces = [face for face, effect in self._game.effects.items() if effect.draws]
        return sum([suit.get(face, 0) for face in faces for suit in self._suits.values()]) / self._total

    def followed_by(self, hand: Hand) -> float:
        """The chance that a card of `hand` fits on one unseen card. If that is wild, an opponent names its colour."""
        colors, faces = {card.color for card in hand}, {card.face for card in hand}
        if None in colors:
            return 1
        followed = self._sizes[None] * colors.issuperset(self._colors)
        for color in self._colors:
            followed += self._sizes[color] if color in colors else sum([self._suits[color].get(f, 0) for f in faces])
        return followed / self._total

    def follow_reply(self, color: Color, face: str, hand: Hand) -> float:
        """The chance that a card of `hand` fits once somebody else has played on this colour and face."""
        if not hand:
            return 0
        colors, faces = {card.color for card in hand}, {card.face for card in hand}
        if None in colors:
            return 1
        replies = self._sizes[color] + self._sizes[None]
        followed = self._sizes[None] * len(colors) / len(self._colors)
        followed += self._sizes[color] if color in colors else sum([self._suits[color].get(own, 0) for own in faces])
        for other in self._colors:
            if other is not color:
                copies = self._suits[other].get(face, 0)
                replies += copies
                followed += copies * (other in colors or face in faces)
        return followed / max(1, replies)
