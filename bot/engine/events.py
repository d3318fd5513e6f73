"""What an action did. An event holds no hidden card, unless it is `only` for one player."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import Final

from msgspec import Struct

from bot.engine.cards import Card, Color
from bot.text import Listing, Text, counted
from bot.text.languages import ENGLISH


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
    JUMPED_IN = auto()
    SWAPPED = auto()
    ROTATED = auto()
    CHALLENGE_WON = auto()
    CHALLENGE_LOST = auto()
    GOES_AGAIN = auto()
    TURNED_OVER = auto()
    COLOR_NAMED = auto()
    WENT_OUT = auto()  # `count` is the place
    KNOCKED_OUT = auto()
    GAVE_UP_SEAT = auto()
    # For one player's eyes
    TOOK = auto()
    SHOWN = auto()
    # Told by the table, not by the rules
    KICKED = auto()
    HOSTS = auto()
    WENT_AWAY = auto()


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    kind: Kind
    player: int | None = None
    card: Card | None = None
    count: int = 0
    color: Color | None = None
    other: int | None = None
    slot: int = 0
    only: int | None = None
    cards: tuple[Card, ...] = ()


class Who(Struct, frozen=True, gc=False):
    """A seat, as an argument of a text. Whoever shows the text knows the name."""

    seat: int

    @property
    def text(self) -> str:
        return f"Player {self.seat}"


_WORDS: Final = {
    Kind.CUT: Text("{player} cut {card} for the deal."),
    Kind.DEALS: Text("{player} deals."),
    Kind.ROUND_BEGAN: Text("Round {count} opens on {card}."),
    Kind.PLAYED: Text("{player} played {card}."),
    Kind.NAMED: Text("{player} played {card} and named {color}."),
    Kind.DUMPED: counted(
        "{player} discarded {count} {color} card, with {card} on top.",
        "{player} discarded {count} {color} cards, with {card} on top.",
    ),
    Kind.SKIPPED: Text("{player} is skipped."),
    Kind.REVERSED: Text("Play changes direction."),
    Kind.SAFE: Text("{player} loaded slot {slot}. Click… safe."),
    Kind.BLASTED: counted(
        "💥 {player} set off slot {slot} and took {count} card!",
        "💥 {player} set off slot {slot} and took {count} cards!",
    ),
    Kind.DREW: counted("{player} drew {count} card.", "{player} drew {count} cards."),
    Kind.NOTHING_TO_DRAW: Text("There was nothing left for {player} to draw."),
    Kind.PASSED: Text("{player} kept the card."),
    Kind.TIMED_OUT: Text("⏰ {player} ran out of time."),
    Kind.RESHUFFLED: Text("The discards were shuffled into a new draw pile."),
    Kind.CALLED: Text("📣 {player} called UNO!"),
    Kind.CAUGHT: Text("📣 {other} caught {player} without an UNO call!"),
    Kind.RACE_BEGAN: Text("👋 A slap race is on!"),
    Kind.SLAPPED: Text("{player} slapped."),
    Kind.TOO_SLOW: counted(
        "🐢 {player} was too slow to slap and drew {count} card.",
        "🐢 {player} was too slow to slap and drew {count} cards.",
    ),
    Kind.JOINED: Text("{player} joined, and is dealt in next round."),
    Kind.LEFT: Text("{player} left."),
    Kind.WON_ROUND: Text("{player} won the round."),
    Kind.WON_MATCH: Text("🏆 {player} won the match!"),
    Kind.JUMPED_IN: Text("⚡ {player} jumped in!"),
    Kind.SWAPPED: Text("🔄 {player} swapped hands with {other}."),
    Kind.ROTATED: Text("🔄 Every hand moved on one seat."),
    Kind.CHALLENGE_WON: Text("⚖️ {player} challenged {other}, who was bluffing!"),
    Kind.CHALLENGE_LOST: Text("⚖️ {player} challenged {other}, who was honest."),
    Kind.GOES_AGAIN: Text("Everyone is skipped, so {player} goes again."),
    Kind.TURNED_OVER: Text("🔃 Every card turns over, and {card} is on top."),
    Kind.COLOR_NAMED: Text("The colour is now {color}."),
    Kind.WENT_OUT: Text("🏁 {player} is out of cards, and takes place {count}."),
    Kind.KNOCKED_OUT: Text("💀 {player} reached {count} cards, and is knocked out!"),
    Kind.GAVE_UP_SEAT: Text("🤖 {player} left, and a computer plays their hand."),
    Kind.TOOK: Text("🆕 You took {cards}."),
    Kind.SHOWN: Text("👁️ Only you see what {player} held: {cards}."),
    Kind.KICKED: Text("🚪 {player} was removed from the table."),
    Kind.HOSTS: Text("👑 {player} is the host now."),
    Kind.WENT_AWAY: Text("💤 A computer plays for {player} until they are back."),
}
_TO_PLAYER: Final = {
    Kind.DEALS: Text("You deal."),
    Kind.PLAYED: Text("You played {card}."),
    Kind.NAMED: Text("You played {card} and named {color}."),
    Kind.DUMPED: counted(
        "You discarded {count} {color} card, with {card} on top.",
        "You discarded {count} {color} cards, with {card} on top.",
    ),
    Kind.SKIPPED: Text("🚫 You were skipped."),
    Kind.SAFE: Text("You loaded slot {slot}. Click… safe."),
    Kind.BLASTED: counted(
        "💥 You set off slot {slot} and took {count} card!", "💥 You set off slot {slot} and took {count} cards!"
    ),
    Kind.DREW: counted("You drew {count} card.", "You drew {count} cards."),
    Kind.NOTHING_TO_DRAW: Text("There was nothing left for you to draw."),
    Kind.PASSED: Text("You kept the card."),
    Kind.TIMED_OUT: Text("⏰ You ran out of time."),
    Kind.CALLED: Text("📣 You called UNO!"),
    Kind.CAUGHT: Text("📣 {other} caught you without an UNO call!"),
    Kind.TOO_SLOW: counted(
        "🐢 You were too slow to slap and drew {count} card.", "🐢 You were too slow to slap and drew {count} cards."
    ),
    Kind.JUMPED_IN: Text("⚡ You jumped in!"),
    Kind.SWAPPED: Text("🔄 You swapped hands with {other}."),
    Kind.CHALLENGE_WON: Text("⚖️ You challenged {other}, who was bluffing!"),
    Kind.CHALLENGE_LOST: Text("⚖️ You challenged {other}, who was honest."),
    Kind.GOES_AGAIN: Text("Everyone is skipped, so you go again."),
    Kind.WENT_OUT: Text("🏁 You are out of cards, and take place {count}."),
    Kind.KNOCKED_OUT: Text("💀 You reached {count} cards, and are knocked out!"),
    Kind.HOSTS: Text("👑 You are the host now."),
}
_TO_OTHER: Final = {
    Kind.CAUGHT: Text("📣 You caught {player} without an UNO call!"),
    Kind.SWAPPED: Text("🔄 {player} swapped hands with you."),
    Kind.CHALLENGE_WON: Text("⚖️ {player} challenged you, and called your bluff!"),
    Kind.CHALLENGE_LOST: Text("⚖️ {player} challenged you, but you were honest."),
}


def count_cards(count: int) -> str:
    return counted("{count} card", "{count} cards", count=count)


def sentence(event: Event, reader: int | None = None) -> Text:
    """In the second person, if it happened to the `reader`."""
    own = {} if reader is None else _TO_PLAYER if reader == event.player else _TO_OTHER if reader == event.other else {}
    arguments = {
        "player": None if event.player is None else Who(event.player),
        "other": None if event.other is None else Who(event.other),
        "card": event.card,
        "color": event.color,
        "cards": Listing(event.cards),
    }
    known = {name: "" if value is None else value for name, value in arguments.items()}
    return (own.get(event.kind) or _WORDS[event.kind]).given(**known, count=event.count, slot=event.slot)


def narrate(event: Event, name: Callable[[int], str]) -> str:
    """One sentence in English, with seats written by `name`."""

    def written(value: object) -> str | None:
        return name(value.seat) if isinstance(value, Who) else value.name if isinstance(value, Card) else None

    return ENGLISH.render(sentence(event), written)
