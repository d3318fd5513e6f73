"""Guesses at the hidden cards: whole matches that would give a player the view that they have."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random
from typing import Final

from bot.computer.counting import SINCE_DRAWING
from bot.engine.cards import Card, Color, fronts, paired
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView
from bot.engine.state import Charge, Match

_HOARDING: Final = 1.5  # in a hand of n cards that has not drawn, a wild card is 1 + this / n times as likely


class Dealer:
    def __init__(self, view: PlayerView) -> None:
        public, game = view.public, VARIANTS[view.public.mode]
        self._view = view
        self._known = {seat: hand for seat, hand in enumerate(view.partners) if hand} | {view.player: view.hand}
        shown = [*chain(*self._known.values()), *public.discards]
        places = sum(public.counts) + len(public.discards) + public.draw_pile + sum(public.blaster)
        self._fronts = _unseen(game.sides[public.side].deck, shown, places - len(shown))
        self._backs: list[Card] = []
        if game.two_faced:
            backs = [*filter(None, chain(*view.backs, [public.pile_back]))]
            self._backs = _unseen(game.sides[1 - public.side].deck, backs, len(self._fronts) + len(shown) - len(backs))

    def deal(self, rng: Random) -> Match:
        view, public = self._view, self._view.public
        cards = _shuffled(self._fronts, rng)
        hands = [
            self._known[seat] if seat in self._known else _hand(cards, count, public.drew_on[seat], rng)
            for seat, count in enumerate(public.counts)
        ]
        blaster = tuple([cards.pop() if full else None for full in public.blaster])
        pile, spare = tuple(cards[: public.draw_pile]), tuple(cards[public.draw_pile :])
        discards, covered = public.discards, 0
        if view.backs:
            backs = _shuffled(self._backs, rng)
            hands = [_backed(hand, shown, backs) for hand, shown in zip(hands, view.backs, strict=True)]
            pile = _backed(pile, [public.pile_back] if public.pile_back else [], backs)
            discards, covered, spare = _backed(spare + discards, [], backs), len(spare), ()
        charge = None
        if public.accused is not None and public.accused_of:
            charge = Charge(public.accused, public.accused_of, fronts(hands[public.accused]))
        empty = [slot for slot, full in enumerate(public.blaster, 1) if not full]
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
            draw_pile=pile,
            discards=discards,
            color=public.color,
            called=public.called,
            exposed=public.exposed,
            blaster=blaster,
            trigger=rng.choice(empty) if empty else 0,
            debts=public.debts,
            pending=public.pending,
            drawn=view.drawn,
            attack=public.attack,
            charge=charge,
            side=public.side,
            covered=covered,
            gone_out=public.gone_out,
            knocked_out=public.knocked_out,
            aside=spare,
        )


def _unseen(deck: Sequence[Card], shown: Iterable[Card], least: int) -> list[Card]:
    cards = [*(Counter(deck) - Counter(shown)).elements()]
    while len(cards) < least:  # a scenario may hold more cards than the deck
        cards += deck
    return cards


def _shuffled(cards: list[Card], rng: Random) -> list[Card]:
    random = rng.random
    return sorted(cards, key=lambda _: random())  # three times as quick as `shuffle`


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


def _backed(cards: Sequence[Card], shown: Sequence[Card], backs: list[Card]) -> tuple[Card, ...]:
    """The first cards get the backs that are `shown`, and the rest get theirs out of `backs`."""
    return tuple(map(paired, cards, [*shown, *[backs.pop() for _ in range(len(cards) - len(shown))]]))
