"""What the games share: dealing, matching, playing a card and calling UNO. A variant says only how it differs."""

from abc import ABC, abstractmethod
from collections.abc import Container, Sequence
from functools import cache, cached_property, reduce
from typing import ClassVar, Final

from bot.engine.actions import Move, Play, Refusal, Slap, Timeout, Uno
from bot.engine.asking import Asking
from bot.engine.cards import COLORS, Card, Color, fronts, paired
from bot.engine.events import Event, Kind
from bot.engine.mechanics import scoring
from bot.engine.state import HAND_SIZE, Match, Options, Stage, replaced, without
from bot.text import Text

NO_SUCH_MOVE: Final = Refusal(Text("That is not a move in this game."))
NOT_YOUR_TURN: Final = Refusal(Text("It is not your turn."))

# Looking a member up on its enum is slow enough to show in a profile.
_PLAYED, _NAMED = Kind.PLAYED, Kind.NAMED


class Variant(Asking, ABC):
    """Methods that take a match change it: they are for `rules.apply`, which hands them a copy."""

    catch_before_next_move: ClassVar[bool] = False

    @cached_property
    def take_others(self) -> Container[str]:
        """The faces that may take more cards out of the hand with them."""
        return frozenset(face for face, effect in self.effects.items() if effect.takes_suit)

    @abstractmethod
    def begin(self, match: Match) -> None:
        """Decide who starts a round that has just been dealt."""

    def prepare(self, match: Match) -> None:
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

    def interruptions(self, match: Match, player: int) -> Sequence[Move]:
        """What this player may do out of turn."""
        return ()

    def interrupt(self, match: Match, play: Play) -> Refusal | None:
        """Give the turn to someone who plays out of it, or say why not."""
        return NOT_YOUR_TURN

    def hand(self, match: Match, player: int) -> tuple[Card, ...]:
        """As its holder sees it."""
        return fronts(match.hands[player]) if self.two_faced else match.hands[player]

    def hand_size(self, options: Options) -> int:
        return HAND_SIZE

    def deal(self, match: Match) -> None:
        size, playing = self.hand_size(match.options), match.playing
        pile = self._shuffled_deck(match)
        while all(card.number is None for card in pile[size * len(playing) :]):
            pile = self._shuffled_deck(match)
        match.hands = ((),) * len(match.seats)
        for seat in playing:
            match.hands, pile = replaced(match.hands, seat, pile[:size]), pile[size:]
        while pile[0].number is None:
            depth = match.pick(range(1, len(pile)))
            pile = (*pile[1 : depth + 1], pile[0], *pile[depth + 1 :])
        match.discards, match.draw_pile = pile[:1], pile[1:]
        match.color = pile[0].color or match.color
        match.round += 1
        match.direction, match.round_winner, match.gains = 1, None, ()
        match.side = match.covered = 0
        match.gone_out = match.knocked_out = match.aside = ()
        match.drew_on = (None,) * len(match.seats)
        self.prepare(match)
        self.begin(match)
        match.tell(Event(Kind.ROUND_BEGAN, card=pile[0].front, count=match.round))
        match.ask(Stage.TURN)

    def goes_on(self, match: Match, player: int) -> bool:
        """Whether the round outlasts the card that this player has just put down."""
        return bool(match.hands[player] or (match.gone_out and len(match.still_in) > 1))

    def end_round(self, match: Match, last: int) -> None:
        """`last` has gone out, or is the only one left. Whoever went out before them wins."""
        hands = enumerate(match.hands)
        held = tuple([self.counts_against(hand, knocked_out=seat in match.knocked_out) for seat, hand in hands])
        scoring.end_round(match, (*match.gone_out, last)[0], held)

    def _shuffled_deck(self, match: Match) -> tuple[Card, ...]:
        pile = match.shuffled(self.deck)
        return tuple(map(paired, pile, match.shuffled(self.sides[1].deck))) if self.two_faced else pile

    @abstractmethod
    def allowed(self, match: Match) -> Container[Card]:
        """Every card that the actor could play now, held or not."""

    def playable(self, match: Match, cards: Sequence[Card]) -> list[Card]:
        """Those of the actor's `cards` that may be played now."""
        allowed = self.allowed(match)
        return [card for card in cards if card.front in allowed]

    def why_not(self, match: Match, card: Card) -> str:
        top = match.discards[-1]
        if not top.color:
            return Text("{card} does not fit. Play {color} or a wild card.", card=card, color=match.color)
        sentence = Text("{card} does not fit. Play {color}, a matching {face}, or a wild card.")
        return sentence.given(card=card, color=match.color, face=top.face_text)

    def ways_to_play(self, match: Match, player: int, card: Card) -> Sequence[Move]:
        if card.color or self.effect(card.face).victim_names:
            return (Play(player, card),)
        return plays(player, card, self.sides[match.side].colors)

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

    def foregone(self, match: Match) -> Move | None:
        """The move that serves what the actor owes, if there is nothing left to decide."""
        owes = match.actor is not None and (match.pending or match.attack or match.debts)
        moves = self.moves(match, match.actor or 0) if owes else ()
        return moves[0] if len(moves) == 1 else None

    def discarded(self, match: Match, play: Play) -> tuple[Card, ...] | Refusal:
        """The cards that leave the hand, top last, in a play that names a `top` or may take others."""
        card, top, effect = play.card, play.top, self.effect(play.card.face)
        if not effect.takes_suit:
            return Refusal(Text("{card} takes no other cards with it.", card=card))
        if not (top or effect.always):
            return (card,)
        if top and effect.always:
            return Refusal(Text("{card} always lies on top of the cards that it takes.", card=card))
        cards, top = suit(match, play.player, card), top or card
        if top not in cards:
            return Refusal(Text("The card on top must be one of your cards of the same colour."))
        return (*without(cards, top), top)

    def play(self, match: Match, play: Play) -> Refusal | None:
        player, card = play.player, play.card
        hand = match.hands[player]
        for held in hand:
            if held.front is card:
                break
        else:
            return Refusal(Text("You do not hold {card}.", card=card))
        if card not in self.allowed(match):
            return Refusal(self.why_not(match, card))
        color = card.color or play.color
        if card.color is None and self.effect(card.face).victim_names:
            if color:
                return Refusal(Text("The next player names the colour of {card}, so play it with none.", card=card))
            color = match.color
        elif color is None:
            return Refusal(Text("Name a colour for {card}.", card=card))
        if play.color is not None:
            if play.color is not color:
                return Refusal(Text("Only a wild card names a colour, and {card} is not one.", card=card))
            if color not in self.sides[match.side].colors:
                return no_such_color(color)
        if play.target is not None and not self.swaps(match.options, card):
            return Refusal(Text("{card} swaps no hands here, so it takes no target.", card=card))
        if play.top or card.face in self.take_others:
            cards = self.discarded(match, play)
            if isinstance(cards, Refusal):
                return cards
            hand = reduce(without, cards, hand)
        else:
            rest = [*hand]
            rest.remove(held)
            cards, hand = (held,), tuple(rest)
        match.hands = replaced(match.hands, player, hand)
        match.color, covered = color, match.color
        match.discards += cards
        if len(cards) > 1:
            match.tell(Event(Kind.DUMPED, player, cards[-1], len(cards), color))
        elif card.color or not play.color:
            match.tell(Event(_PLAYED, player, card))
        else:
            match.tell(Event(_NAMED, player, card, color=color))
        if len(hand) == 1 and player not in match.called:
            match.exposed += (player,)
        elif not hand and match.options.plays_on:
            match.gone_out += (player,)
            match.forget_call(player)
            match.tell(Event(Kind.WENT_OUT, player, count=len(match.gone_out)))
        self.take_effect(match, player, cards[-1])
        unusual = match.attack or match.options.house or self.fixed_rules
        return self.follow_up(match, play, covered) if unusual else None

    def follow_up(self, match: Match, play: Play, covered: Color) -> Refusal | None:
        """After a play on the colour `covered`, if it left a draw to answer or the table has house rules."""
        return None

    def swaps(self, options: Options, card: Card) -> bool:
        """Whether playing this card names a player to swap hands with."""
        return False

    def stacking(self, options: Options) -> str:
        """Which cards pass a draw on: a value of the house rule."""
        return self.house(options).stacking

    def may_be_bluff(self, card: Card) -> bool:
        """Whether this card is honest only if its player holds none of the colour in force."""
        return False

    def could_leave_one(self, match: Match, player: int) -> bool:
        hand = match.hands[player]
        if len(hand) == 2 or not self.take_others:
            return len(hand) == 2
        dumps = (card for card in self.playable(match, hand) if card.face in self.take_others)
        return any(len(hand) - len(suit(match, player, card)) == 1 for card in dumps)

    def may_call_ahead(self, match: Match, player: int) -> bool:
        on_turn = match.actor == player and not match.debts
        return on_turn and player not in match.called and self.could_leave_one(match, player)

    def lapse_calls(self, match: Match, mover: int | None) -> None:
        """After a move: a call that was made ahead is void unless one card is left."""
        if mover in match.called and len(match.hands[mover]) != 1:
            match.called = without(match.called, mover)

    def uno(self, match: Match, press: Uno) -> Refusal | None:
        player = press.player
        opponents = [seat for seat in match.exposed if not match.options.are_partners(seat, player)]
        caught = [] if player in match.exposed else [seat for seat in opponents if seat not in press.spare]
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
        if opponents:
            return Refusal(Text("Too soon: they get one second to call it themselves. Try again!"))
        if match.exposed:
            return Refusal(Text("Your partner must call it themselves, and you cannot catch them."))
        return Refusal(
            Text("You have already called UNO.") if player in match.called else Text("Nothing to call or catch.")
        )


@cache
def plays(player: int, card: Card, colors: tuple[Color, ...] = COLORS) -> tuple[Play, ...]:
    """The ways to play `card` by itself."""
    return (Play(player, card),) if card.color else tuple(Play(player, card, color) for color in colors)


def suit(match: Match, player: int, card: Card) -> tuple[Card, ...]:
    return tuple([held for held in match.hands[player] if held.color is card.color])


def no_such_color(color: Color) -> Refusal:
    return Refusal(Text("{color} is not a colour of the cards in play.", color=color))
