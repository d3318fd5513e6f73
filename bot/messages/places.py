"""Where a table's messages are. It is saved in the table's row, so the field names are a stored format."""

from enum import StrEnum, auto
from typing import Final

from msgspec import Raw, Struct, field

from bot.discord_api.api import Token
from bot.engine import codec
from bot.tables.recovery import are_ids, are_moments

TOKEN_LIFE: Final = 14.5 * 60
LIVE_FOR: Final = TOKEN_LIFE - 30  # which leaves time for a hand's last edit
OLD_MESSAGE: Final = 55 * 60  # edits to a message over an hour old have a limit of their own
BURIED: Final = 8  # under so many messages


def alive(token: Token | None, now: float, *, margin: float = 0) -> Token | None:
    return token if token and now - token.born < TOKEN_LIFE - margin else None


class Place(Struct, omit_defaults=True, gc=False):
    channel: int = 0
    message: int = 0
    posted: float = 0.0
    token: Token | None = None
    replaces: int = 0  # the message that was deleted in favour of this one


class Occasion(StrEnum):
    """For a new message to a player of a slow game."""

    TURN = auto()
    REMINDER = auto()
    AWAY = auto()
    OVER = auto()
    OUT = auto()  # of the round


class Places(Struct):
    board: Place = field(default_factory=Place)
    ephemerals: dict[int, Place] = {}  # by seat; a player who has one gets their updates there
    dms: dict[int, Place] = {}
    closed_dms: set[int] = set()
    expired: set[int] = set()  # seats whose ephemeral hand can no longer be edited, until they click another
    buried: set[int] = set()  # seats whose ephemeral hand is above the board
    chatter: int = 0  # messages below the board
    reacted: int = 0  # the message that has the bot's reactions
    ping: int = 0
    barred_until: float = 0.0  # the channel refuses the bot token, and is left alone until then
    told: dict[int, tuple[Occasion, int]] = {}  # by seat, with the turn; while that is still so
    plain: bool = False  # whether a private game's hand is where the application's emoji may not show


def read_places(kept: Raw) -> Places:
    """Raises an exception if they are damaged."""
    places = codec.decode(bytes(kept), Places)
    everywhere = (places.board, *places.ephemerals.values(), *places.dms.values())
    ids = [number for place in everywhere for number in (place.channel, place.message)]
    moments = [moment for place in everywhere for moment in (place.posted, place.token.born if place.token else 0)]
    if not (are_ids(places.ping, *ids) and are_moments(places.barred_until, *moments)):
        raise ValueError("a number is out of its range")
    return places
