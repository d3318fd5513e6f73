"""What may be known of a match. `views.py` makes these; they hold no card's back but those that the rules show."""

from msgspec import Struct

from bot.engine.actions import Move
from bot.engine.cards import Card, Color
from bot.engine.state import Debt, Options, Presence, Stage, dealt_in


class PublicView(Struct, frozen=True):
    """What a spectator who has watched every move knows. Fields mean what they do in `Match`."""

    mode: str
    options: Options
    round: int
    stage: Stage
    prompt: int
    seats: tuple[Presence, ...]
    counts: tuple[int, ...]
    scores: tuple[int, ...]
    drew_on: tuple[Color | None, ...]
    actor: int | None
    turn: int
    direction: int
    discards: tuple[Card, ...]  # those that have been seen this way up
    color: Color
    draw_pile: int
    called: tuple[int, ...]
    exposed: tuple[int, ...]
    blaster: tuple[bool, ...]  # which slots hold a card
    debts: tuple[Debt, ...]
    pending: int
    racers: tuple[int, ...]
    slapped: tuple[int, ...]
    round_winner: int | None
    gains: tuple[int, ...]
    winners: tuple[int, ...]
    commitment: str
    attack: Card | None = None
    accused: int | None = None  # whose wild may be challenged
    accused_of: Color | None = None  # the colour that they must not have held
    side: int = 0
    pile_back: Card | None = None  # the other face of the draw pile's top card
    gone_out: tuple[int, ...] = ()
    knocked_out: tuple[int, ...] = ()

    @property
    def out(self) -> tuple[int, ...]:
        return self.gone_out + self.knocked_out

    @property
    def still_in(self) -> tuple[int, ...]:
        return dealt_in(self.seats, self.gone_out + self.knocked_out)

    def catchable_by(self, player: int) -> list[int]:
        team_of = self.options.team_of
        return [seat for seat in self.exposed if team_of(seat) != team_of(player) and player not in self.out]

    @property
    def top(self) -> Card:
        return self.discards[-1]


class PlayerView(Struct, frozen=True):
    public: PublicView
    player: int
    hand: tuple[Card, ...]
    moves: tuple[Move, ...]  # empty unless this player must act, or may out of turn
    drawn: Card | None
    may_call_ahead: bool
    backs: tuple[tuple[Card, ...], ...] = ()  # by seat, sorted, where cards have two faces; of opponents alone
    partners: tuple[tuple[Card, ...], ...] = ()  # in teams: their hands by seat, sorted, and nobody else's
