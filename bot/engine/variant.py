"""What the games share: dealing, matching, playing a card and calling UNO. A variant says only how it differs."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from functools import cache, reduce
from typing import ClassVar, Final

from bot.engine.actions import Move, Play, Refusal, Slap, Timeout, Uno
from bot.engine.cards import COLORS, Card
from bot.engine.events import Event, Kind
from bot.engine.state import HAND_SIZE, Match, Options, Stage, replaced, without

TARGETS: Final = range(1, 5001)
NO_SUCH_MOVE: Final = Refusal("That is not a move in this game.")

# Looking a member up on its enum is slow enough to show in a profile.
_PLAYED, _NAMED = Kind.PLAYED, Kind.NAMED


class Variant(ABC):
    """Methods that take a match change it: they are for `rules.apply`, which hands them a copy."""

    mode: ClassVar[str]
    title: ClassVar[str]
    deck: ClassVar[tuple[Card, ...]]
    defaults: ClassVar[Options]
    timers: ClassVar[Sequence[int]]  # the turn limits on offer, beside off
    slot_counts: ClassVar[Sequence[int]] = ()
    realtime: ClassVar[bool] = False  # played against the clock, so everyone must be watching
    catch_before_next_move: ClassVar[bool] = False
    take_others: ClassVar[Container[str]] = ()  # faces that may take more cards out of the hand with them

    @abstractmethod
    def begin(self, match: Match) -> None:
        """Decide who starts a round that has just been dealt."""

    def prepare(self, match: Match) -> None:  # noqa: B027
        """Set up whatever the game has besides cards."""

    @abstractmethod
    def other_moves(self, match: Match, player: int) -> list[Move]:
        """What the actor may do besides playing a card."""

    @abstractmethod
    def other_move(self, match: Match, move: Move) -> Refusal | None: ...

    @abstractmethod
    def take_effect(self, match: Match, player: int, top: Card) -> None:
        """Do what the card now on top does, and move play on."""

    @abstractmethod
    def time_out(self, match: Match, timeout: Timeout) -> None: ...

    @abstractmethod
    def penalize(self, match: Match, player: int) -> None:
        """Punish a missed UNO call."""

    @abstractmethod
    def go_on_without(self, match: Match, leaver: int, spare: Sequence[int] = ()) -> None: ...

    def slap(self, match: Match, slap: Slap) -> Refusal | None:
        return NO_SUCH_MOVE

    def check(self, options: Options) -> Refusal | None:
        if options.target not in TARGETS:
            return Refusal(f"The target must be from {TARGETS[0]} to {TARGETS[-1]} points.")
        if options.timer and options.timer not in self.timers:
            return Refusal(f"{self.title}'s timer must be {_offer(self.timers)} seconds, or 0 for off.")
        if self.slot_counts and options.slots not in self.slot_counts:
            return Refusal(f"The blaster must have {_offer(self.slot_counts)} slots.")
        return None

    def deal(self, match: Match) -> None:
        pile = match.shuffled(self.deck)
        match.hands = ((),) * len(match.seats)
        for seat in match.playing:
            match.hands, pile = replaced(match.hands, seat, pile[:HAND_SIZE]), pile[HAND_SIZE:]
        while pile[0].number is None:
            depth = match.pick(range(1, len(pile)))
            pile = (*pile[1 : depth + 1], pile[0], *pile[depth + 1 :])
        match.discards, match.draw_pile = pile[:1], pile[1:]
        match.color = pile[0].color or match.color
        match.round += 1
        match.direction, match.round_winner, match.gains = 1, None, ()
        match.drew_on = (None,) * len(match.seats)
        self.prepare(match)
        self.begin(match)
        match.tell(Event(Kind.ROUND_BEGAN, card=pile[0], count=match.round))
        match.ask(Stage.TURN)

    @abstractmethod
    def allowed(self, match: Match) -> Container[Card]:
        """Every card that the actor could play now, held or not."""

    def playable(self, match: Match, cards: Sequence[Card]) -> list[Card]:
        """Those of the actor's `cards` that may be played now."""
        allowed = self.allowed(match)
        return [card for card in cards if card in allowed]

    def why_not(self, match: Match, card: Card) -> str:
        top = match.discards[-1]
        wanted = f"{match.color.title()}, a matching {top.face.replace('-', ' ').title()}," if top.color else None
        return f"{card.name} does not fit. Play {wanted or match.color.title()} or a wild card."

    def ways_to_play(self, match: Match, player: int, card: Card) -> Sequence[Move]:
        return plays(player, card)

    def moves(self, match: Match, player: int) -> list[Move]:
        """Everything that the actor may do."""
        allowed = self.allowed(match)
        if not allowed:
            return self.other_moves(match, player)
        moves: list[Move] = []
        takers, twins = self.take_others, set()
        for card in match.hands[player]:
            if card in allowed and card not in twins:
                twins.add(card)
                moves += self.ways_to_play(match, player, card) if card.face in takers else plays(player, card)
        moves += self.other_moves(match, player)
        return moves

    def discarded(self, match: Match, play: Play) -> tuple[Card, ...] | Refusal:
        """The cards that leave the hand in a play that names a `top`, top last."""
        return Refusal(f"{play.card.name} takes no other cards with it.")

    def play(self, match: Match, play: Play) -> Refusal | None:
        player, card = play.player, play.card
        hand = match.hands[player]
        if card not in hand:
            return Refusal(f"You do not hold {card.name}.")
        if card not in self.allowed(match):
            return Refusal(self.why_not(match, card))
        color = card.color or play.color
        if color is None:
            return Refusal(f"Name a colour for {card.name}.")
        if play.color is not None and play.color is not color:
            return Refusal(f"Only a wild card names a colour, and {card.name} is not one.")
        if play.top:
            cards = self.discarded(match, play)
            if isinstance(cards, Refusal):
                return cards
            hand = reduce(without, cards, hand)
        else:
            cards, hand = (card,), without(hand, card)
        match.hands = replaced(match.hands, player, hand)
        match.discards += cards
        match.color = color
        if len(cards) > 1:
            match.tell(Event(Kind.DUMPED, player, cards[-1], len(cards), color))
        elif card.color:
            match.tell(Event(_PLAYED, player, card))
        else:
            match.tell(Event(_NAMED, player, card, color=color))
        if len(hand) == 1 and player not in match.called:
            match.exposed += (player,)
        self.take_effect(match, player, cards[-1])
        return None

    def could_leave_one(self, match: Match, player: int) -> bool:
        return len(match.hands[player]) == 2

    def may_call_ahead(self, match: Match, player: int) -> bool:
        on_turn = match.actor == player and not match.debts
        return on_turn and player not in match.called and self.could_leave_one(match, player)

    def uno(self, match: Match, press: Uno) -> Refusal | None:
        player = press.player
        caught = [] if player in match.exposed else [seat for seat in match.exposed if seat not in press.spare]
        for seat in caught:
            match.exposed = without(match.exposed, seat)
            match.tell(Event(Kind.CAUGHT, seat, other=player))
            self.penalize(match, seat)
        if caught:
            return None
        if player in match.exposed or self.may_call_ahead(match, player):
            match.exposed = without(match.exposed, player)
            match.called += (player,)
            match.tell(Event(Kind.CALLED, player))
            return None
        if match.exposed:
            return Refusal("Too soon: they get one second to call it themselves. Try again!")
        return Refusal("You have already called UNO." if player in match.called else "Nothing to call or catch.")


@cache
def plays(player: int, card: Card) -> tuple[Play, ...]:
    """The ways to play `card` by itself."""
    return (Play(player, card),) if card.color else tuple(Play(player, card, color) for color in COLORS)


def _offer(values: Sequence[int]) -> str:
    return f"from {values[0]} to {values[-1]}" if len(values) > 2 else " or ".join(map(str, values))
