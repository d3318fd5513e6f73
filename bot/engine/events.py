"""What an action did, as everyone at the table sees it. An event never holds a hidden card."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Final

from msgspec import Struct

from bot.engine.cards import Card, Color


class Kind(StrEnum):
    CUT = auto()
    DEALS = auto()
    ROUND_BEGAN = auto()
    PLAYED = auto()
    NAMED = auto()
    DUMPED = auto()
    SKIPPED = auto()
    REVERSED = auto()
    SAFE = auto()
    BLASTED = auto()
    DREW = auto()
    NOTHING_TO_DRAW = auto()
    PASSED = auto()
    TIMED_OUT = auto()
    RESHUFFLED = auto()
    CALLED = auto()
    CAUGHT = auto()
    RACE_BEGAN = auto()
    SLAPPED = auto()
    TOO_SLOW = auto()
    JOINED = auto()
    LEFT = auto()
    WON_ROUND = auto()
    WON_MATCH = auto()


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    kind: Kind
    player: int | None = None
    card: Card | None = None
    count: int = 0
    color: Color | None = None
    other: int | None = None
    slot: int = 0


_WORDS: Final = {
    Kind.CUT: "{player} cut {card} for the deal.",
    Kind.DEALS: "{player} deals.",
    Kind.ROUND_BEGAN: "Round {count} opens on {card}.",
    Kind.PLAYED: "{player} played {card}.",
    Kind.NAMED: "{player} played {card} and named {color}.",
    Kind.DUMPED: "{player} discarded {count} {color} cards, with {card} on top.",
    Kind.SKIPPED: "{player} is skipped.",
    Kind.REVERSED: "Play changes direction.",
    Kind.SAFE: "{player} loaded slot {slot}. Click… safe.",
    Kind.BLASTED: "💥 {player} set off slot {slot} and took {cards}!",
    Kind.DREW: "{player} drew {cards}.",
    Kind.NOTHING_TO_DRAW: "There was nothing left for {player} to draw.",
    Kind.PASSED: "{player} kept the card.",
    Kind.TIMED_OUT: "⏰ {player} ran out of time.",
    Kind.RESHUFFLED: "The discards were shuffled into a new draw pile.",
    Kind.CALLED: "📣 {player} called UNO!",
    Kind.CAUGHT: "📣 {other} caught {player} without an UNO call!",
    Kind.RACE_BEGAN: "👋 A slap race is on!",
    Kind.SLAPPED: "{player} slapped.",
    Kind.TOO_SLOW: "🐢 {player} was too slow to slap and drew {cards}.",
    Kind.JOINED: "{player} joined, and is dealt in next round.",
    Kind.LEFT: "{player} left.",
    Kind.WON_ROUND: "{player} won the round.",
    Kind.WON_MATCH: "🏆 {player} won the match!",
}


def count_cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


def narrate(event: Event, name: Callable[[int], str], show: Callable[[Card], str] = lambda card: card.name) -> str:
    """One sentence, with seats written by `name` and cards by `show`."""
    return _WORDS[event.kind].format(
        player="" if event.player is None else name(event.player),
        other="" if event.other is None else name(event.other),
        card=show(event.card) if event.card else "",
        color=event.color.title() if event.color else "",
        count=event.count,
        cards=count_cards(event.count),
        slot=event.slot,
    )
