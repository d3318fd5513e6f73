"""What a person has chosen with `/uno preferences`. It holds in every server."""

from collections.abc import Callable
from enum import StrEnum, auto

import msgspec
from msgspec import Struct

from bot.engine import codec
from db.stores.people import People


class Ping(StrEnum):
    AT_ONCE = "at-once"
    LATE = auto()
    NEVER = auto()


class Where(StrEnum):
    DM = auto()
    CHANNEL = auto()


class Look(StrEnum):
    PICTURES = auto()
    TEXT = auto()  # for a screen reader


class Preferences(Struct, frozen=True, omit_defaults=True):
    ping: Ping = Ping.LATE
    hand: Where | None = None
    last_hand: Where = Where.DM  # where they last played, which counts unless they have chosen
    language: str = ""
    display: Look = Look.PICTURES

    @property
    def in_words(self) -> bool:
        return self.display is Look.TEXT

    @property
    def where(self) -> Where:
        return self.hand or self.last_hand


async def preferences_of(people: People, user: int) -> Preferences:
    return _decoded(await people.preferences(user))


async def change_preferences(
    people: People, user: int, edit: Callable[[Preferences], Preferences | None]
) -> Preferences:
    """Nothing is stored if `edit` returns None."""

    def update(saved: str | None) -> str | None:
        return None if (preferences := edit(_decoded(saved))) is None else codec.encode(preferences)

    return _decoded(await people.change(user, update))


def _decoded(saved: str | None) -> Preferences:
    try:
        return codec.decode(saved or "{}", Preferences)
    except msgspec.DecodeError:
        return Preferences()
