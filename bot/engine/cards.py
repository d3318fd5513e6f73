"""Every card of every variant. Each exists once, so cards compare by identity."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from typing import Final


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


COLORS: Final = tuple(Color)
NUMBERS: Final = tuple("0123456789")
SKIP: Final = "skip"
REVERSE: Final = "reverse"
DRAW_ONE: Final = "draw-one"
DRAW_TWO: Final = "draw-two"
DISCARD_COLOR: Final = "discard-color"
SLAP: Final = "slap"
WILD: Final = "wild"
WILD_BLAST: Final = "wild-blast"
WILD_DRAW_FOUR: Final = "wild-draw-four"


class Card:
    """Look one up with `card("red-7")`. A wild card has no colour; only a number card has a number."""

    __slots__ = ("color", "face", "id", "name", "number", "order", "points")

    def __init__(self, color: Color | None, face: str, order: int) -> None:
        self.color: Final = color
        self.face: Final = face
        self.order: Final = order
        self.id: Final = f"{color}-{face}" if color else face
        self.name: Final = self.id.replace("-", " ").title()
        self.number: Final = int(face) if face in NUMBERS else None
        self.points: Final = self.number if self.number is not None else 20 if color else 50

    def __repr__(self) -> str:
        return self.id

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return card, (self.id,)


_KINDS: Final[list[tuple[Color | None, str]]] = [
    *((c, face) for c in COLORS for face in (*NUMBERS, SKIP, REVERSE, DRAW_ONE, DRAW_TWO, DISCARD_COLOR, SLAP)),
    *((None, face) for face in (WILD, WILD_BLAST, WILD_DRAW_FOUR)),
]
CARDS: Final[Mapping[str, Card]] = {c.id: c for c in (Card(*kind, order) for order, kind in enumerate(_KINDS))}


def card(card_id: str) -> Card:
    try:
        return CARDS[card_id]
    except (KeyError, TypeError):
        raise ValueError(f"there is no card {card_id!r:.40}") from None


def deck(each_color: Mapping[str, int], wilds: Mapping[str, int]) -> tuple[Card, ...]:
    """A deck from how many there are of each face."""
    ids = [f"{color}-{face}" for color in COLORS for face, copies in each_color.items() for _ in range(copies)]
    ids += [face for face, copies in wilds.items() for _ in range(copies)]
    return tuple(map(card, ids))


@cache
def matching(color: Color, top: Card) -> frozenset[Card]:
    """Every card that fits on `top` while `color` is in force."""
    return frozenset(c for c in CARDS.values() if c.color is color or c.face == top.face or c.color is None)


def in_order(cards: Iterable[Card]) -> list[Card]:
    # A `__lt__` on cards would make `==`, and so every search of a hand, several times slower.
    return sorted(cards, key=lambda card: card.order)


def points(cards: Iterable[Card]) -> int:
    return sum([c.points for c in cards])
