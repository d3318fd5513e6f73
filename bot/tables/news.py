"""Which events are still worth showing."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from bot.engine.events import Event, Kind

RECENT: Final = 5
_UNTOLD: Final = (Kind.CUT, Kind.SLAPPED, Kind.WON_ROUND, Kind.WON_MATCH)  # other parts of a screen say these


def public(recent: tuple[Event, ...], events: Sequence[Event]) -> tuple[Event, ...]:
    kept = list(recent)
    for event in events:
        if event.kind is Kind.TURNED_OVER:  # a face that was named may now be the back of a card that someone holds
            kept = [earlier for earlier in events[: events.index(event)] if earlier.kind not in _UNTOLD]
        elif event.kind is Kind.RACE_BEGAN and event in kept:
            kept.remove(event)
        elif event.slot and kept and kept[-1].kind is Kind.SAFE and kept[-1].player == event.player:
            kept.pop()  # a long run of them would push out the card that caused it
        if event.kind not in _UNTOLD:
            kept.append(event)
    return tuple(kept[-RECENT:])


def private(kept: tuple[Event, ...], events: Sequence[Event], whispers: Sequence[Event]) -> tuple[Event, ...]:
    """Each player's newest whisper of each kind, for as long as it speaks of the hand that they hold."""
    for event in events:
        if event.kind in (Kind.TURNED_OVER, Kind.ROTATED):
            kept = ()
        elif event.kind is Kind.SWAPPED:
            kept = tuple(each for each in kept if each.only not in (event.player, event.other))
    fresh: dict[tuple[int | None, Kind], Event] = {}
    for whisper in whispers:
        earlier = fresh.get(key := (whisper.only, whisper.kind))
        fresh[key] = replace(whisper, cards=earlier.cards + whisper.cards) if earlier else whisper
    return (*(each for each in kept if (each.only, each.kind) not in fresh), *fresh.values())
