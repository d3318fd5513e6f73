"""The parts of a game's declaration, beside its options."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.engine.cards import COLORS, Card, Color
from bot.engine.events import Kind
from bot.text import Text


@dataclass(frozen=True)
class Effect:
    """What a face does. Classic's rules carry it out, and computers of every game read it."""

    draws: int = 0  # for the next player, who loses the turn
    draws_on: bool = False  # the next player draws until something stops it, and loses the turn
    skips: bool = False
    reverses: bool = False
    again: bool = False  # its player has another turn
    turns_over: bool = False
    takes_suit: bool = False  # the other cards of its colour may go with it
    always: bool = False  # and they always do, under it
    victim_names: bool = False  # its colour is named by whoever must draw, and not by its player

    @cached_property
    def attacks(self) -> bool:
        return self.draws > 0 or self.draws_on


@dataclass(frozen=True, slots=True)
class Side:
    """One side of a deck. Most decks have only the one."""

    deck: tuple[Card, ...]
    colors: tuple[Color, ...] = COLORS
    name: str = ""  # as in scenario files
    dark: bool = False
    pictures: Mapping[str, str] = field(default_factory=dict)  # for cards that look different on this side


@dataclass(frozen=True, slots=True)
class Feat:
    """An event that the stats count for its player."""

    kind: Kind
    total: Text  # takes `count`


@dataclass(frozen=True, slots=True)
class Mercy:
    """Whoever comes to hold so many `cards` is out of the round, and counts so many `points`."""

    cards: int
    points: int


@dataclass(frozen=True, slots=True)
class Tempo:
    """Averages from which a match's length is guessed."""

    seconds_a_move: float
    moves_a_round: tuple[float, float]  # always, and for each player
    hand_worth: float  # of a loser's hand


Rule = tuple[str, Text]  # a heading, and what it means
