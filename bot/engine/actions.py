"""What can be done to a match, and the answer when the rules say no. The field names are those of scenario files."""

from typing import final

from msgspec import Struct

from bot.engine.cards import Card, Color


class _Action(
    Struct, frozen=True, tag_field="do", tag=str.lower, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    pass


@final
class Play(_Action, frozen=True):
    player: int
    card: Card
    color: Color | None = None
    top: Card | None = None
    target: int | None = None  # whose hand to swap with


class Slot(_Action, frozen=True):
    player: int
    slot: int


class Draw(_Action, frozen=True):
    player: int


class Pass(_Action, frozen=True):
    player: int


class Challenge(_Action, frozen=True):
    player: int


class NameColor(_Action, frozen=True, tag="color"):
    """For a wild card that came to the top without being played."""

    player: int
    color: Color


class Uno(_Action, frozen=True):
    """A call or a catch. Players in `spare` cannot be caught by it."""

    player: int
    spare: tuple[int, ...] = ()


class Slap(_Action, frozen=True):
    """If this slap ends the race, a loser in `spare` was never shown it, and draws nothing."""

    player: int
    spare: tuple[int, ...] = ()


@final
class Timeout(_Action, frozen=True):
    """The clock ran out. Racers in `spare` were never shown the race. `player` is only a note for the reader."""

    spare: tuple[int, ...] = ()
    player: int | None = None


class Leave(_Action, frozen=True):
    """If leaving ends a race, a loser in `spare` was never shown it, and draws nothing."""

    player: int
    spare: tuple[int, ...] = ()


class Join(_Action, frozen=True):
    """Take the next new seat, or return to one's own."""

    player: int


class NextRound(_Action, frozen=True, tag="next-round"):
    pass


class End(_Action, frozen=True):
    """End the match between rounds, on the scores as they stand."""


Move = Play | Slot | Draw | Pass | Challenge | NameColor
Action = Move | Uno | Slap | Timeout | Leave | Join | NextRound | End


class Refusal(Struct, frozen=True):
    """Why nothing happened, in words for the player."""

    reason: str  # a `Text`, unless there is nothing to explain
