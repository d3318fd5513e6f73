"""A match, secrets included, and the few ways in which cards move."""

from collections.abc import Sequence
from enum import StrEnum, auto
from functools import lru_cache
from typing import Final, TypeVar

from msgspec import Struct

from bot.engine import chance
from bot.engine.cards import Card, Color
from bot.engine.events import Event, Kind

T = TypeVar("T")

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 6  # unless a game says otherwise
MAX_SEATS: Final = 24  # leavers keep their seat number, so a match that people drift through needs more than its size
HAND_SIZE: Final = 7
PENALTY: Final = 2
TEAMS: Final = 2
MIN_TEAM: Final = 2


class Scoring(StrEnum):
    POINTS = auto()
    TALLY = auto()
    SINGLE = auto()


Value = bool | int | str
House = tuple[tuple[str, Value], ...]


class Options(Struct, frozen=True):
    scoring: Scoring
    timer: int  # seconds a turn, 0 for off; only the table reads it
    target: int = 500
    slots: int = 0
    rounds: int = 0  # 0 for no limit
    house: House = ()  # those of the game's own options that are not at their default

    @property
    def format(self) -> int:
        """The version to store these under. Version 1 has no `rounds` or `house`, and its readers would ignore them."""
        return 2 if self.rounds or self.house else 1

    @property
    def teams(self) -> bool:
        return ("teams", True) in self.house

    @property
    def plays_on(self) -> bool:
        """Whether a round goes on after someone has gone out."""
        return ("finish", "all") in self.house

    @property
    def min_players(self) -> int:
        return TEAMS * MIN_TEAM if self.teams else MIN_PLAYERS

    def ends_with(self, round: int) -> bool:
        """Whether this round is the last, whatever is scored in it."""
        return self.scoring is Scoring.SINGLE or round == self.rounds

    def team_of(self, seat: int) -> int:
        """Seats with the same number win and lose together. Without teams, each has a number of its own."""
        return seat % TEAMS if self.teams else seat

    def are_partners(self, seat: int, other: int) -> bool:
        return seat != other and self.team_of(seat) == self.team_of(other)


class Presence(StrEnum):
    PLAYING = auto()  # dealt in, if perhaps out of this round by now
    WAITING = auto()
    LEFT = auto()


class Stage(StrEnum):
    TURN = auto()
    OWED = auto()  # the first of `debts` is being served
    DRAWN = auto()  # the card just drawn may be played
    RACE = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()
    COLOR = auto()  # the wild card on top has no colour yet


class Cause(StrEnum):
    DRAW_ONE = auto()
    WILD_BLAST = auto()
    PENALTY = auto()


class Debt(Struct, frozen=True, gc=False):
    """Draws that a player must make before play goes on. A blast cancels the rest; `draws` is None for "until then"."""

    player: int
    cause: Cause
    draws: int | None


class Charge(Struct, frozen=True, gc=False):
    """A drawing wild that may be challenged, as things stood when it was played."""

    player: int
    color: Color  # that was in force
    hand: tuple[Card, ...]  # what its player kept


class Match(Struct, omit_defaults=True, gc=False):
    """Every field holds an immutable value. Only `rules.apply` assigns to them, and only on its own shallow copy."""

    mode: str
    options: Options
    seed: str
    seats: tuple[Presence, ...]
    hands: tuple[tuple[Card, ...], ...]
    scores: tuple[int, ...]
    drew_on: tuple[Color | None, ...]  # the colour in force when each player last drew by choice
    rolls: int = 0
    script: tuple[int, ...] = ()  # a scenario's triggers or picks
    round: int = 0
    stage: Stage = Stage.TURN
    prompt: int = 0  # goes up whenever somebody is newly asked to act
    turn: int = 0
    dealer: int = 0
    direction: int = 1
    draw_pile: tuple[Card, ...] = ()  # top first
    discards: tuple[Card, ...] = ()  # top last
    color: Color = Color.RED
    called: tuple[int, ...] = ()
    exposed: tuple[int, ...] = ()
    blaster: tuple[Card | None, ...] = ()
    trigger: int = 0
    debts: tuple[Debt, ...] = ()
    pending: int = 0
    drawn: Card | None = None
    racers: tuple[int, ...] = ()  # who has yet to slap
    slapped: tuple[int, ...] = ()
    went_out: int | None = None
    round_winner: int | None = None
    gains: tuple[int, ...] = ()  # what the last round added to each score
    winners: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()  # what the last action did
    whispers: tuple[Event, ...] = ()  # and what it showed to one player alone
    attack: Card | None = None  # the newest card of a draw that has yet to be taken
    charge: Charge | None = None
    side: int = 0  # which of the variant's `sides` is up
    covered: int = 0  # how many discards, from the bottom, were turned over unseen
    gone_out: tuple[int, ...] = ()  # in order, where the round goes on without them
    knocked_out: tuple[int, ...] = ()  # in order
    aside: tuple[Card, ...] = ()  # their hands, until the next reshuffle

    @property
    def actor(self) -> int | None:
        """Who must move; nobody in a race or after the round."""
        if self.debts:
            return self.debts[0].player
        return self.turn if self.stage in _ONE_ACTS else None

    @property
    def in_play(self) -> bool:
        return self.stage not in _OVER

    @property
    def playing(self) -> list[int]:
        return [*dealt_in(self.seats)]

    @property
    def out(self) -> tuple[int, ...]:
        """Who is out of this round, whether or not they have left since."""
        return self.gone_out + self.knocked_out

    @property
    def still_in(self) -> tuple[int, ...]:
        return dealt_in(self.seats, self.gone_out + self.knocked_out)

    @property
    def placed(self) -> tuple[int, ...]:
        """Whose place in the match nothing can change any more."""
        return self.out if self.options.scoring is Scoring.SINGLE else ()

    @property
    def mid_play(self) -> bool:
        """Whether whoever played the top card has yet to name its colour, so that no other turn has begun."""
        return self.stage is Stage.COLOR and not self.attack

    @property
    def seated(self) -> list[int]:
        return [seat for seat, presence in enumerate(self.seats) if presence is not Presence.LEFT]

    def team(self, seat: int) -> tuple[int, ...]:
        """The seat itself, and any partners."""
        team_of = self.options.team_of
        return tuple([other for other in range(len(self.seats)) if team_of(other) == team_of(seat)])

    def after(self, seat: int) -> int:
        """The next player in the direction of play."""
        while True:
            seat = (seat + self.direction) % len(self.seats)
            if self.seats[seat] is _PLAYING and seat not in self.gone_out and seat not in self.knocked_out:
                return seat

    def is_duel(self, player: int) -> bool:
        """Whether this player, who may just have gone out, has only one other to play to."""
        return len(without(self.still_in, player)) == 1

    def ask(self, stage: Stage) -> None:
        self.stage = stage
        self.prompt += 1

    def tell(self, event: Event) -> None:
        self.events += (event,)

    def pick(self, choices: Sequence[int]) -> int:
        self.rolls += 1
        return choices[chance.below(self.seed, self.rolls, len(choices))]

    def pick_scripted(self, choices: Sequence[int]) -> int:
        """As `pick`, but a scenario's script goes first. Entries that cannot be picked now are passed over."""
        while self.script:
            wanted, self.script = self.script[0], self.script[1:]
            if wanted in choices:
                return wanted
        return self.pick(choices)

    def shuffled(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        self.rolls += 1
        return chance.shuffled(self.seed, self.rolls, cards)

    def draw(self) -> Card | None:
        """Take the top of the draw pile, if there is a card to be had."""
        if not self.draw_pile:
            if len(self.discards) < 2 and not self.aside:
                return None
            self.draw_pile, self.discards = self.shuffled(self.discards[:-1] + self.aside), self.discards[-1:]
            self.covered, self.aside = 0, ()
            self.tell(Event(Kind.RESHUFFLED))
        top, self.draw_pile = self.draw_pile[0], self.draw_pile[1:]
        return top

    def give(self, player: int, cards: tuple[Card, ...]) -> None:
        """Add to a hand, which ends whatever that player called or failed to call."""
        if cards:
            self.hands = replaced(self.hands, player, self.hands[player] + cards)
            self.whispers += (Event(_TOOK, player, only=player, cards=cards),)
            if self.called or self.exposed:
                self.forget_call(player)

    def forget_call(self, player: int) -> None:
        self.called = without(self.called, player)
        self.exposed = without(self.exposed, player)


# Looking a member up on its enum is slow enough to show in a profile.
_PLAYING: Final = Presence.PLAYING
_TOOK: Final = Kind.TOOK
_ONE_ACTS: Final = frozenset((Stage.TURN, Stage.DRAWN, Stage.COLOR))
_OVER: Final = frozenset((Stage.ROUND_OVER, Stage.MATCH_OVER))


@lru_cache
def dealt_in(seats: tuple[Presence, ...], but: tuple[int, ...] = ()) -> tuple[int, ...]:
    return tuple(seat for seat, presence in enumerate(seats) if presence is _PLAYING and seat not in but)


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """`items` with `item` at `index`, which may be one past the end."""
    changed = [*items]
    try:
        changed[index] = item
    except IndexError:
        changed.append(item)
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less the first `item`, if there is one."""
    if item not in items:
        return items
    rest = [*items]
    rest.remove(item)
    return tuple(rest)
