"""Hands that change owners. Nobody owes an UNO call for a hand that they were given."""

from collections.abc import Mapping

from bot.engine.events import Event, Kind
from bot.engine.state import Match


def swap(match: Match, player: int, other: int) -> None:
    _hand_over(match, {player: other, other: player})
    match.tell(Event(Kind.SWAPPED, player, other=other))


def rotate(match: Match) -> None:
    """Pass every hand on in the direction of play."""
    _hand_over(match, {match.after(seat): seat for seat in match.still_in})
    match.tell(Event(Kind.ROTATED))


def _hand_over(match: Match, giver_of: Mapping[int, int]) -> None:
    givers = [giver_of.get(seat, seat) for seat in range(len(match.hands))]
    match.hands = tuple([match.hands[giver] for giver in givers])
    match.drew_on = tuple([match.drew_on[giver] for giver in givers])
    for seat in giver_of:
        match.forget_call(seat)
