"""What is saved about a table: who sits where, the match, and where its messages are."""

from enum import StrEnum, auto
from typing import Final, Literal

from msgspec import Struct, field

from bot.computer.levels import Level
from bot.engine.events import Event
from bot.engine.rules import VARIANTS
from bot.engine.state import Match, Options, Stage
from bot.engine.variant import Variant

NOBODY: Final = 0
SLOT_MENU: Final = "slots"


class Person(Struct, frozen=True):
    user: int
    name: str
    moderator: bool = False


class Seat(Struct, frozen=True, omit_defaults=True):
    user: int  # NOBODY for a computer, or for someone who asked to be forgotten
    name: str
    level: Level | None = None
    dealt: bool = False
    away: bool = False
    timeouts: int = 0
    blasts: int = 0
    best_slap: int | None = None  # milliseconds

    @property
    def automatic(self) -> bool:
        """Whether a computer makes this seat's moves."""
        return self.away or self.level is not None


def mark_of(user: int) -> str:
    """Text that a saved table holds if, and only if, this user has a seat at it."""
    return f'{{"user":{user},'


class Pause(StrEnum):
    ASKED = auto()
    IDLE = auto()
    RESTART = auto()


class Closure(StrEnum):
    STOPPED = auto()
    DESERTED = auto()
    EXPIRED = auto()
    CHANNEL_GONE = auto()


class Game(Struct, omit_defaults=True):
    """Like a match, it holds only immutable values, and only a draft copy is ever assigned to."""

    id: str
    guild: int
    channel: int
    mode: str
    options: Options
    host: int
    seats: tuple[Seat, ...]
    last_input: float
    host_seen: float
    match: Match | None = None
    first_players: int = 0
    moves: int = 0  # the length of the log
    recent: tuple[Event, ...] = ()
    slap_times: tuple[tuple[int, int], ...] = ()  # seat and milliseconds, in the latest race
    menu: str = ""  # the actor's open choice: SLOT_MENU, or a card's id
    pause: Pause | None = None
    paused_by: int | None = None
    unready: tuple[int, ...] = ()
    closed: Closure | None = None

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.mode]

    @property
    def over(self) -> bool:
        return self.closed is not None or (self.match is not None and bool(self.match.winners))

    @property
    def in_play(self) -> bool:
        return self.match is not None and self.closed is None and self.match.in_play

    @property
    def racing(self) -> bool:
        return self.match is not None and bool(self.match.racers)

    @property
    def between_rounds(self) -> bool:
        return self.match is not None and self.match.stage is Stage.ROUND_OVER and self.closed is None

    @property
    def stopped(self) -> bool:
        """Whether every clock stands still. A pause that a player asks for waits for a race to end."""
        if self.pause is None or (self.pause is Pause.ASKED and self.racing):
            return bool(self.unready)
        return True

    @property
    def seated(self) -> list[int]:
        return self.match.seated if self.match else list(range(len(self.seats)))

    @property
    def people(self) -> list[int]:
        """The seats that people hold now."""
        return [seat for seat in self.seated if self.seats[seat].user]

    def seat_ever_of(self, user: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user == user), None)

    def seat_of(self, user: int) -> int | None:
        seat = self.seat_ever_of(user)
        return seat if seat in self.seated else None


class Token(Struct, frozen=True):
    """An interaction token: for a while it edits a message without touching the bot token's request budget."""

    value: str
    born: float
    original: bool  # whether the message is the interaction's own, and not a follow-up


class Place(Struct, omit_defaults=True):
    channel: int = 0
    message: int = 0
    posted: float = 0.0
    token: Token | None = None
    replaces: int = 0  # the message that was deleted in favour of this one


class Places(Struct):
    """Where the messages are. The outlet changes this freely, and it is saved with the game."""

    board: Place = field(default_factory=Place)
    ephemerals: dict[int, Place] = {}  # by seat; a player who has one gets their updates there
    dms: dict[int, Place] = {}
    closed_dms: set[int] = set()
    expired: set[int] = set()  # seats whose ephemeral panel can no longer be edited, until they click another
    buried: set[int] = set()  # seats whose ephemeral panel is above the board
    chatter: int = 0  # messages below the board
    reacted: int = 0  # the message that has the bot's reactions
    ping: int = 0
    barred_until: float = 0.0  # the channel refuses the bot token, and is left alone until then

    def forget(self, seat: int) -> None:
        self.ephemerals.pop(seat, None)
        self.dms.pop(seat, None)
        self.closed_dms.discard(seat)
        self.expired.discard(seat)


class Saved(Struct):
    version: Literal[1]
    game: Game
    places: Places
