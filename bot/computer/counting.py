"""Card counting: whatever is neither in the hand nor in the discards may be anywhere else."""

from collections import Counter
from functools import cache

from bot.computer.position import Hand
from bot.engine.cards import COLORS, Card, Color
from bot.engine.flash import DRAWS
from bot.engine.rules import VARIANTS
from bot.engine.views import PlayerView


@cache
def _deck(mode: str) -> Counter[Card]:
    return Counter(VARIANTS[mode].deck)


class Unseen:
    def __init__(self, view: PlayerView) -> None:
        self._cards = dict(_deck(view.public.mode))
        for card in view.hand + view.public.discards:
            if self._cards.get(card):  # a scenario may hold more copies than the deck
                self._cards[card] -= 1
        self._suits: dict[Color | None, dict[str, int]] = {color: {} for color in (*COLORS, None)}
        for card, copies in self._cards.items():
            self._suits[card.color][card.face] = copies
        self._sizes = {color: sum(suit.values()) for color, suit in self._suits.items()}
        self._total = max(1, sum(self._sizes.values()))

    def fitting(self, color: Color, face: str) -> float:
        """The chance that one unseen card may be played on this colour and face."""
        by_face = sum([self._suits[other].get(face, 0) for other in COLORS if other is not color])
        return (self._sizes[color] + by_face + self._sizes[None]) / self._total

    def answering(self) -> float:
        """The chance that one unseen card passes a pending draw on."""
        return sum([suit.get(face, 0) for suit in self._suits.values() for face in DRAWS]) / self._total

    def follow_reply(self, color: Color, face: str, hand: Hand) -> float:
        """The chance that a card of `hand` fits once somebody else has played on this colour and face."""
        if not hand:
            return 0
        colors, faces = {card.color for card in hand}, {card.face for card in hand}
        if None in colors:
            return 1
        replies = self._sizes[color] + self._sizes[None]
        followed = self._sizes[None] * len(colors) / len(COLORS)
        followed += self._sizes[color] if color in colors else sum([self._suits[color].get(own, 0) for own in faces])
        for other in COLORS:
            if other is not color:
                copies = self._suits[other].get(face, 0)
                replies += copies
                followed += copies * (other in colors or face in faces)
        return followed / max(1, replies)
