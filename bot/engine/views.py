"""The one gate for secrets: screens and computer players get these and never a match."""

from msgspec.structs import replace

from bot.engine import chance
from bot.engine.cards import Card, fronts, in_order
from bot.engine.events import Event
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView, PublicView
from bot.engine.state import Match


def public_view(match: Match) -> PublicView:
    charge, two_faced = match.charge, VARIANTS[match.mode].two_faced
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
        discards=fronts(match.discards[match.covered :]) if two_faced else match.discards,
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
        attack=match.attack,
        accused=charge.player if charge else None,
        accused_of=charge.color if charge else None,
        side=match.side,
        pile_back=match.draw_pile[0].back if match.draw_pile else None,
        gone_out=match.gone_out,
        knocked_out=match.knocked_out,
    )


def player_view(match: Match, player: int, public: PublicView | None = None) -> PlayerView:
    """Pass this match's `public` view if it is at hand."""
    variant, acting = VARIANTS[match.mode], match.actor == player
    return PlayerView(
        public=public or public_view(match),
        player=player,
        hand=variant.hand(match, player),
        moves=tuple(variant.moves(match, player) if acting else variant.interruptions(match, player)),
        drawn=match.drawn if acting else None,
        may_call_ahead=variant.may_call_ahead(match, player),
        backs=_backs(match, player) if variant.two_faced else (),
        partners=_partners(match, player) if match.options.teams else (),
    )


def _backs(match: Match, viewer: int) -> tuple[tuple[Card, ...], ...]:
    team = match.team(viewer)
    hands = [() if seat in team else hand for seat, hand in enumerate(match.hands)]
    return tuple([tuple(in_order([card.back for card in hand if card.back])) for hand in hands])


def _partners(match: Match, viewer: int) -> tuple[tuple[Card, ...], ...]:
    hands = [hand if match.options.are_partners(seat, viewer) else () for seat, hand in enumerate(match.hands)]
    return tuple([tuple(in_order(fronts(hand))) for hand in hands])


def whispers(match: Match) -> list[Event]:
    """What the last action showed to single players."""
    return [replace(event, cards=fronts(event.cards)) for event in match.whispers]


def counted_hands(match: Match) -> tuple[tuple[Card, ...], ...]:
    """The hands, which everyone sees once the round is over."""
    return () if match.in_play else tuple(tuple(in_order(fronts(hand))) for hand in match.hands)
