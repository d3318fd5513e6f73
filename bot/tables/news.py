"""Which events are still worth showing."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from bot.engine.events import Event, Kind

RECENT: Final = 5
STORY: Final = 50
_UNTOLD: Final = (Kind.CUT, Kind.SLAPPED, Kind.WON_ROUND, Kind.WON_MATCH)  # other parts of a screen say these
_PERSONAL: Final = frozenset(
    (
        *(Kind.SKIPPED, Kind.BLASTED, Kind.TIMED_OUT, Kind.CAUGHT, Kind.TOO_SLOW),
        *(Kind.SWAPPED, Kind.ROTATED, Kind.CHALLENGE_WON, Kind.CHALLENGE_LOST),
    )
)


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


def story(kept: tuple[Event, ...], events: Sequence[Event]) -> tuple[tuple[Event, ...], int]:
    """For players who come back after hours; and how many events are new."""
    new = [event for event in events if event.kind not in _UNTOLD or event.kind is Kind.WON_ROUND]
    return (*kept, *new)[-STORY:], len(new)


def private(kept: tuple[Event, ...], events: Sequence[Event], people: Sequence[int]) -> tuple[Event, ...]:
    """What has happened to each person. Cards are named only for as long as they are in the hand that they went to."""
    drawers = [event.player for event in events if event.kind is Kind.DREW]
    for event in events:
        if event.kind in (Kind.TURNED_OVER, Kind.ROTATED):
            kept = tuple(each for each in kept if not (each.cards or each.card))
        elif event.kind is Kind.SWAPPED:
            kept = tuple(each for each in kept if not (each.cards and each.only in (event.player, event.other)))
        if event.only is not None:
            concerned: Sequence[int | None] = (event.only,)
        elif event.kind in _PERSONAL:
            concerned = people if event.kind is Kind.ROTATED else (event.player, event.other)
        elif event.kind in (Kind.PLAYED, Kind.NAMED):
            concerned = [seat for seat in drawers if seat != event.player]
        else:
            continue
        for seat in concerned:
            kept = _with(kept, replace(event, only=seat)) if seat in people else kept
    return kept


def _with(kept: tuple[Event, ...], event: Event) -> tuple[Event, ...]:
    """What happens again is told once, with all the cards that were taken."""
    for earlier in kept:
        if _gist(earlier) == _gist(event):
            cards = earlier.cards + event.cards if event.kind is Kind.TOOK else event.cards
            return (*(each for each in kept if each is not earlier), replace(event, cards=cards))
    return (*kept, event)


def _gist(event: Event) -> tuple[object, ...]:
    return event.only, event.kind, event.player, event.other
