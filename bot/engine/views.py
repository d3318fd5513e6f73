"""The one gate for secrets: screens and computer players get these and never a match."""

from msgspec import Struct

from bot.engine import chance
from bot.engine.actions import Move
from bot.engine.cards import Card, Color
from bot.engine.rules import VARIANTS, legal_moves
from bot.engine.state import Debt, Match, Options, Presence, Stage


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
    discards: tuple[Card, ...]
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

    @property
    def top(self) -> Card:
        return self.discards[-1]


class PlayerView(Struct, frozen=True):
    public: PublicView
    player: int
    hand: tuple[Card, ...]
    moves: tuple[Move, ...]  # empty unless this player must act
    drawn: Card | None
    may_call_ahead: bool


def public_view(match: Match) -> PublicView:
    return PublicView(
        mode=match.mode,
        options=match.options,
        round=match.round,
        stage=match.stage,
        prompt=match.prompt,
        seats=match.seats,
        counts=tuple(map(len, match.hands)),
        scores=match.scores,
        drew_on=match.drew_on,
        actor=match.actor,
        turn=match.turn,
        direction=match.direction,
        discards=match.discards,
        color=match.color,
        draw_pile=len(match.draw_pile),
        called=match.called,
        exposed=match.exposed,
        blaster=tuple([card is not None for card in match.blaster]),
        debts=match.debts,
        pending=match.pending,
        racers=match.racers,
        slapped=match.slapped,
        round_winner=match.round_winner,
        gains=match.gains,
        winners=match.winners,
        commitment=chance.commitment(match.seed),
    )


def player_view(match: Match, player: int, public: PublicView | None = None) -> PlayerView:
    """Pass this match's `public` view if it is at hand."""
    acting = match.actor == player
    return PlayerView(
        public=public or public_view(match),
        player=player,
        hand=match.hands[player],
        moves=tuple(legal_moves(match)) if acting else (),
        drawn=match.drawn if acting else None,
        may_call_ahead=VARIANTS[match.mode].may_call_ahead(match, player),
    )
