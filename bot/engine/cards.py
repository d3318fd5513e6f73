"""Every card of every variant. Each exists once, so cards compare by identity."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Final

from bot.text import Text, term


class Color(StrEnum):
    """Every game's colours. A game names its own in its `sides`."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"
    PINK = "pink"
    TEAL = "teal"
    ORANGE = "orange"
    PURPLE = "purple"

    @property
    def text(self) -> Text:
        return _COLOR_NAMES[self][0]


# A colour's name, and the name of a card of that colour.
_COLOR_NAMES: Final = {
    Color.RED: (term("colour", "Red"), term("card", "Red {face}")),
    Color.YELLOW: (term("colour", "Yellow"), term("card", "Yellow {face}")),
    Color.GREEN: (term("colour", "Green"), term("card", "Green {face}")),
    Color.BLUE: (term("colour", "Blue"), term("card", "Blue {face}")),
    Color.PINK: (term("colour", "Pink"), term("card", "Pink {face}")),
    Color.TEAL: (term("colour", "Teal"), term("card", "Teal {face}")),
    Color.ORANGE: (term("colour", "Orange"), term("card", "Orange {face}")),
    Color.PURPLE: (term("colour", "Purple"), term("card", "Purple {face}")),
}
COLORS: Final = (Color.RED, Color.YELLOW, Color.GREEN, Color.BLUE)  # the usual four
NUMBERS: Final = tuple("0123456789")

_FACE_NAMES: Final[dict[str, str]] = {number: number for number in NUMBERS}  # in the order of a sorted hand


def new_face(face: str, name: Text) -> str:
    """Declare a symbol that decks may use."""
    _FACE_NAMES.setdefault(face, name)
    return face


SKIP: Final = new_face("skip", term("card", "Skip"))
REVERSE: Final = new_face("reverse", term("card", "Reverse"))
DRAW_ONE: Final = new_face("draw-one", term("card", "Draw One"))
DRAW_TWO: Final = new_face("draw-two", term("card", "Draw Two"))
DISCARD_COLOR: Final = new_face("discard-color", term("card", "Discard Color"))
SLAP: Final = new_face("slap", term("card", "Slap"))
WILD: Final = new_face("wild", term("card", "Wild"))
WILD_BLAST: Final = new_face("wild-blast", term("card", "Wild Blast"))
WILD_DRAW_FOUR: Final = new_face("wild-draw-four", term("card", "Wild Draw Four"))


class Card:
    """Look one up with `card("red-7")`. A wild card has no colour; only a number card has a number.

    A card with two faces, `card("red-7/teal-1")`, is in every respect the face that is up, but for its `id` and `back`.
    Only a match holds such cards: views, actions and events name a `front`.
    """

    __slots__ = (
        "back",
        "color",
        "face",
        "face_text",
        "front",
        "id",
        "name",
        "number",
        "order",
        "points",
        "text",
        "turned",
    )

    def __init__(self, color: Color | None, face: str, order: int, back: "Card | None" = None) -> None:
        up = f"{color}-{face}" if color else face
        self.color: Final = color
        self.face: Final = face
        self.order: Final = order
        self.id: Final[str] = f"{up}/{back.id}" if back else up
        self.front: Final[Card] = CARDS[up] if back else self
        self.back: Final = back
        self.turned = self  # the same card, the other way up
        self.name: Final = up.replace("-", " ").title()
        self.face_text: Final = _FACE_NAMES.get(face, face)
        self.text: Final = _COLOR_NAMES[color][1].given(face=self.face_text) if color else self.face_text
        self.number: Final = int(face) if face in NUMBERS else None
        self.points: Final = self.number if self.number is not None else 20 if color else 50

    def __repr__(self) -> str:
        return self.id

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return card, (self.id,)


_ONE_FACED: Final[dict[str, Card]] = {}
_PAIRS: Final[dict[tuple[Card, Card], Card]] = {}
CARDS: Final[Mapping[str, Card]] = _ONE_FACED


def card(card_id: str) -> Card:
    try:
        if found := CARDS.get(card_id):
            return found
        up, down = card_id.split("/")
        return paired(CARDS[up], CARDS[down])
    except (KeyError, TypeError, AttributeError, ValueError):
        raise ValueError(f"there is no card {card_id!r:.40}") from None


@cache
def paired(front: Card, back: Card) -> Card:
    if (back, front) in _PAIRS:
        return _PAIRS[back, front].turned
    one = _PAIRS[front, back] = Card(front.color, front.face, front.order, back)
    if front is not back:
        one.turned = Card(back.color, back.face, back.order, front)
        one.turned.turned = one
    return one


def turned(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple([card.turned for card in cards])


def fronts(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple([card.front for card in cards])


def deck(each_color: Mapping[str, int], wilds: Mapping[str, int], colors: Sequence[Color] = COLORS) -> tuple[Card, ...]:
    """A deck from how many there are of each face."""
    cards = [_made(color, face) for color in colors for face, copies in each_color.items() for _ in range(copies)]
    return (*cards, *(_made(None, face) for face, copies in wilds.items() for _ in range(copies)))


def _made(color: Color | None, face: str) -> Card:
    card_id = f"{color}-{face}" if color else face
    if card_id not in CARDS:
        if face not in _FACE_NAMES:
            raise ValueError(f"there is no card {card_id!r:.40}")
        _ONE_FACED[card_id] = Card(color, face, 1000 * [*Color, None].index(color) + [*_FACE_NAMES].index(face))
        matching.cache_clear()
    return CARDS[card_id]


@cache
def matching(color: Color, top: Card) -> frozenset[Card]:
    """Every card that fits on `top` while `color` is in force."""
    return frozenset(c for c in CARDS.values() if c.color is color or c.face == top.face or c.color is None)


def in_order(cards: Iterable[Card]) -> list[Card]:
    # A `__lt__` on cards would make `==`, and so every search of a hand, several times slower.
    return sorted(cards, key=lambda card: card.order)


def points(cards: Iterable[Card]) -> int:
    return sum([c.points for c in cards])


# The usual cards exist whichever games are loaded.
deck(
    dict.fromkeys((*NUMBERS, SKIP, REVERSE, DRAW_ONE, DRAW_TWO, DISCARD_COLOR, SLAP), 1),
    dict.fromkeys((WILD, WILD_BLAST, WILD_DRAW_FOUR), 1),
)
