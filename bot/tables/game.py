"""What is saved about a table: who sits where, and the match."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from hashlib import blake2b
from itertools import count
from typing import Final, Literal

from msgspec import Raw, Struct, field

from bot.computer.levels import Level
from bot.engine.cards import Card
from bot.engine.events import Event
from bot.engine.rules import VARIANTS
from bot.engine.state import House, Match, Options, Presence, Stage
from bot.engine.variant import Variant
from bot.tables.preferences import Preferences

NOBODY: Final = 0
DAY: Final = 24 * 3600
COMPUTER_NAMES: Final = ("Bolt", "Chip", "Dot", "Gizmo", "Pixel", "Rivet", "Servo", "Volt", "Widget")
TABLE_ID: Final = re.compile(r"([0-9]{1,20})-[0-9a-f]{10}")  # it begins with its server's


class Person(Struct, frozen=True):
    user: int
    name: str
    moderator: bool = False
    locale: str = ""  # Discord's, if it is known
    in_dm: bool = False  # then `name` is not their name in the server
    preferences: Preferences | None = None  # if they have been looked up
    avatar: str | None = None  # Discord's hash of it, or "" for none; None if that is not known


class Removal(StrEnum):
    """How someone stood when they were put off the table."""

    AHEAD = auto()
    BEHIND = auto()
    AWAY = auto()


class Seat(Struct, frozen=True, omit_defaults=True):
    user: int  # NOBODY for a computer, or for someone who asked to be forgotten
    name: str
    level: Level | None = None
    dealt: bool = False
    away: bool = False
    timeouts: int = 0
    blasts: int = 0  # the game's own `feat`, whatever that is
    best_slap: int | None = None  # milliseconds
    locale: str = ""
    preferences: Preferences = field(default=Preferences(), name="wishes")
    cards_taken: int = 0
    catches: int = 0
    returns: int = 0
    covered: int = 0  # moves that a computer made for them
    unmoved: bool = False  # dealt in, and has made no move of their own
    carried: bool = False  # seated by a rematch, and has not clicked since
    removed: Removal | None = None
    avatar: str = ""
    unread: int = 0  # in a slow game, the events since their last move
    team: int = 0  # the one that they picked or were dealt into, from 1
    left: bool = False  # a team's match, in which the seat plays on

    @property
    def language(self) -> str:
        return self.preferences.language or self.locale

    @property
    def automatic(self) -> bool:
        """Whether a computer makes this seat's moves."""
        return self.away or self.left or self.level is not None


def computer_name(seats: Iterable[Seat]) -> str:
    """One that none of these seats has."""
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in COMPUTER_NAMES)
    taken = {seat.name for seat in seats}
    return next(name for name in names if name not in taken)


def mark_of(user: int) -> str:
    """Text that a saved table holds if, and only if, this user has a seat at it."""
    return f'{{"user":{user},'


def is_table_of(guild: int, table_id: str) -> bool:
    return bool((found := TABLE_ID.fullmatch(table_id)) and int(found[1]) == guild)


def veiled(user: int, place: int) -> int:
    """What a kick keeps of someone who may be erased: enough to know them again, in one channel or server only."""
    return -1 - int.from_bytes(blake2b(f"{place} {user}".encode(), digest_size=4).digest())


def day_of(moment: float) -> int:
    """In UTC, from 1970."""
    return int(moment // DAY)


class PlaceKind(StrEnum):
    """The kind of place that a table is in, or that a click came from."""

    CHANNEL = auto()  # of a server that has the bot
    CHAT = auto()  # one that the bot is not in, and that other people can read
    PRIVATE = auto()  # nobody else can see it

    @property
    def has_bot(self) -> bool:
        """Whether the bot can post, react and send DMs of its own accord, and not only in answer to a click."""
        return self is PlaceKind.CHANNEL


class Pause(StrEnum):
    ASKED = auto()
    IDLE = auto()
    RESTART = auto()


class Closure(StrEnum):
    STOPPED = auto()
    DESERTED = auto()
    EXPIRED = auto()
    CHANNEL_GONE = auto()
    TIME_UP = auto()


class Cut(StrEnum):
    LEFT = auto()
    STOPPED = auto()
    ENDED = auto()
    KICKED = auto()


class Concession(Struct, frozen=True, omit_defaults=True):
    """Whoever cuts a match short concedes it, unless the others agree."""

    seat: int
    cut: Cut
    awaits: tuple[int, ...] = ()  # who has yet to agree; with nobody here from the start, nobody can
    kicked: int | None = None

    def binds(self, seats: Sequence[Seat]) -> bool:
        """A stop or a kick by someone who has not played yet is like one by a moderator."""
        return self.cut in (Cut.LEFT, Cut.ENDED) or not seats[self.seat].unmoved


class Ending(Struct, frozen=True):
    """How a round ended."""

    round: int
    winner: int
    hands: tuple[tuple[Card, ...], ...]
    side: int = 0
    knocked_out: tuple[int, ...] = ()


class TournamentPart(Struct, frozen=True):
    """A table's part in a tournament."""

    tournament: str
    deals_at: float
    ends_at: float


class Solo(Struct, frozen=True, omit_defaults=True):
    """What a private game is. It has one person, in seat 0, and no board."""

    origin: int = 0  # the message whose button began it
    lesson: bool = False
    day: int = 0  # whose deal it is, if any
    turns: int = 0  # that its person has taken


class Slow(Struct, frozen=True, omit_defaults=True):
    """What a slow game has beside the rest."""

    turn: int = 0  # goes up with each new deadline
    ends: float = 0.0
    reminded: bool = False
    paused: float = 0.0  # since when
    story: tuple[Event, ...] = ()  # the latest public events, of which each seat has its `unread`


class Nudge(StrEnum):
    """Why a table that is not being played is pinging its people."""

    JOINED = auto()
    CLOSING = auto()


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
    menu: str = ""  # the key of the actor's open menu
    pause: Pause | None = None
    paused_by: int | None = None
    unready: tuple[int, ...] = ()
    closed: Closure | None = None
    side_menu: tuple[int, str] | None = None  # that of someone who is playing out of turn, with their seat
    private: tuple[Event, ...] = ()  # what has happened to single players since their last move
    ending: Ending | None = None  # of the latest round
    gains: tuple[tuple[int, ...], ...] = ()  # of the latest rounds, oldest first
    language: str = ""  # the server's
    opener: int = NOBODY
    absent_host: int = NOBODY  # they get the role back when they return
    banned: tuple[int, ...] = ()  # who was kicked from this table or one that it is a rematch of; some are `veiled`
    concessions: tuple[Concession, ...] = ()  # oldest first
    ended_early: bool = False
    agreed: bool = False  # the others have agreed to its stop or early end
    ended: float = 0.0
    tournament_part: TournamentPart | None = field(default=None, name="heat")
    rematch_of: str = ""
    chosen: House = ()  # the options that someone has set, which outlast a change of game
    pauses: tuple[int | None, ...] = ()  # the seat of each free pause that was taken; None for a host without one
    paused_after: int | None = None  # how many moves had been made at the last pause
    pause_ends: float = 0.0  # if the pause that was asked for ends by itself
    place: PlaceKind = PlaceKind.CHANNEL
    solo: Solo | None = None
    joined: bool = False  # someone has sat down in the lobby, and its host has neither clicked nor been told
    nudge: Nudge | None = None
    slow: Slow | None = None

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
        seats = self.match.seated if self.match else range(len(self.seats))
        return [seat for seat in seats if not self.seats[seat].left]

    def has_hand(self, seat: int) -> bool:
        """Whether a person was dealt in at this seat and is still there, if only to watch."""
        own = self.seats[seat]
        return bool(own.user and self.match and self.match.seats[seat] is Presence.PLAYING and not own.left)

    def has_stake(self, seat: int) -> bool:
        """Whether their place is still being played for."""
        return self.has_hand(seat) and self.match is not None and seat not in self.match.placed

    @property
    def unattended(self) -> bool:
        """Whether the round goes on between computers alone, since every person is out."""
        match = self.match
        if not (match and match.out and self.in_play):
            return False
        return all(self.seats[seat].level for seat in (*match.still_in, *[match.turn] * match.mid_play))

    @property
    def people(self) -> list[int]:
        """The seats that people hold now."""
        return [seat for seat in self.seated if self.seats[seat].user]

    @property
    def day(self) -> int:
        """0 unless it is a daily deal."""
        return self.solo.day if self.solo else 0

    @property
    def is_lesson(self) -> bool:
        return self.solo is not None and self.solo.lesson

    @property
    def binding_concessions(self) -> list[Concession]:
        return [each for each in self.concessions if each.binds(self.seats)]

    @property
    def awaits_agreement(self) -> tuple[int, ...]:
        """The seats whose agreement would take a concession back."""
        return tuple(dict.fromkeys(seat for each in self.binding_concessions for seat in each.awaits))

    @property
    def format(self) -> Literal[1, 2, 3]:
        """A version that would play this table by other rules must set it aside."""
        if self.slow or self.place is not PlaceKind.CHANNEL:
            return 3
        return 1 if self.options.format == 1 and self.tournament_part is None else 2

    def menu_of(self, seat: int) -> str:
        if self.side_menu and self.side_menu[0] == seat:
            return self.side_menu[1]
        return self.menu if self.match and self.match.actor == seat else ""

    def bars(self, user: int) -> bool:
        return bool(self.banned) and (user in self.banned or veiled(user, self.channel) in self.banned)

    def mentions(self, user: int) -> bool:
        return user in (self.host, self.opener, self.absent_host, *self.banned, *(seat.user for seat in self.seats))

    def seat_ever_of(self, user: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user == user), None)

    def seat_of(self, user: int) -> int | None:
        seat = self.seat_ever_of(user)
        return seat if seat in self.seated else None


class Saved(Struct):
    version: Literal[1, 2, 3]
    game: Game
    places: Raw  # its watcher's, and never read here
