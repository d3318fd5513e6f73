"""What a person can ask of a table."""

from enum import StrEnum, auto

from msgspec import Struct

from bot.engine.cards import Card, Color


class Verb(StrEnum):
    """The values are written into buttons that outlive a release, so they never change."""

    JOIN = auto()
    LEAVE = auto()
    ADD_COMPUTER = auto()  # `number`: how many computers the lobby showed
    REMOVE_COMPUTER = auto()
    LEVEL = auto()  # `number`: the computer's seat
    DEAL = auto()
    HAND = auto()
    PICK = auto()  # a card: played at once, unless there is more to choose
    PLAY = auto()
    DRAW = auto()
    SLOT = auto()
    PASS = auto()
    BACK = auto()
    UNO = auto()
    SLAP = auto()
    PAUSE = auto()
    RESUME = auto()
    READY = auto()
    NEXT_ROUND = auto()
    END_MATCH = auto()
    REMATCH = auto()  # `number`: the variant's place in the registry
    STOP = auto()
    KICK = auto()  # `number`: the user


class Request(Struct, frozen=True):
    verb: Verb
    prompt: int = 0  # the prompt that the button was drawn for
    number: int = 0
    card: Card | None = None
    color: Color | None = None
    top: Card | None = None
