"""Guesses at the hidden cards: whole matches that would give a player the view that they have."""

from collections import Counter
from random import Random
from typing import Final

from bot.computer.counting import SINCE_DRAWING
from bot.engine.cards import Card, Color
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView
from bot.engine.state import Charge, Match

_HOARDING: Final = 1.5  # in a hand of n cards that has not drawn, a wild card is 1 + this / n times as likely


class Dealer:
    """For a game with one-faced cards and no blaster, and without teams or playing on."""

    def __init__(self, view: PlayerView) -> None:
        public, deck = view.public, VARIANTS[view.public.mode].deck
        self._view, self._unseen = view, [*(Counter(deck) - Counter(view.hand + public.discards)).elements()]
        while len(self._unseen) < sum(public.counts) - len(view.hand) + public.draw_pile:  # as a scenario may hold
            self._unseen += deck

    def deal(self, rng: Random) -> Match:
        view, public = self._view, self._view.public
        cards = sorted(self._unseen, key=lambda _: rng.random())  # three times as quick as `shuffle`
        hands = [
            view.hand if seat == view.player else _hand(cards, count, public.drew_on[seat], rng)
            for seat, count in enumerate(public.counts)
        ]
        charge = None
        if public.accused is not None and public.accused_of:
            charge = Charge(public.accused, public.accused_of, hands[public.accused])
        return Match(
            public.mode,
            public.options,
            str(rng.getrandbits(64)),
            public.seats,
            tuple(hands),
            public.scores,
            public.drew_on,
            round=public.round,
            stage=public.stage,
            prompt=public.prompt,
            turn=public.turn,
            direction=public.direction,
            draw_pile=tuple(cards[: public.draw_pile]),
            discards=public.discards,
            color=public.color,
            called=public.called,
            exposed=public.exposed,
            pending=public.pending,
            drawn=view.drawn,
            attack=public.attack,
            charge=charge,
            knocked_out=public.knocked_out,
            aside=tuple(cards[public.draw_pile :]),
        )


def _hand(cards: list[Card], count: int, lacking: Color | None, rng: Random) -> tuple[Card, ...]:
    """Takes it out of `cards`. People keep their wild cards, and draw when they have none and lack the colour."""
    hand: list[Card] = []
    other = 1 if lacking else count / (count + _HOARDING)
    chances: dict[Color | None, float] = {None: SINCE_DRAWING, lacking: SINCE_DRAWING} if lacking else {None: 1}
    while len(hand) < count:
        index = int(rng.random() * len(cards))
        if rng.random() < chances.get(cards[index].color, other):
            hand.append(cards.pop(index))
    return tuple(hand)
