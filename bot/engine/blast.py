"""UNO Blast: every drawn card goes into a blaster that may fire."""

from collections.abc import Container, Sequence
from functools import cache

from bot.engine import cards
from bot.engine.actions import Move, Play, Refusal, Slot, Timeout
from bot.engine.cards import Card
from bot.engine.events import Event, Kind
from bot.engine.scoring import end_round
from bot.engine.state import PENALTY, Cause, Debt, Match, Options, Scoring, Stage, replaced, without
from bot.engine.variant import Variant, plays

# Looking a member up on its enum is slow enough to show in a profile.
_TURN, _OWED, _SAFE, _BLASTED = Stage.TURN, Stage.OWED, Kind.SAFE, Kind.BLASTED


class Blast(Variant):
    mode = "blast"
    title = "UNO Blast"
    deck = cards.deck(
        {**dict.fromkeys((*cards.NUMBERS[1:], cards.DRAW_ONE, cards.REVERSE, cards.SKIP), 2), cards.DISCARD_COLOR: 1},
        {cards.WILD: 4, cards.WILD_BLAST: 6},
    )
    defaults = Options(Scoring.POINTS, timer=60, slots=4)
    timers = range(1, 3601)
    slot_counts = range(3, 9)
    catch_before_next_move = True
    take_others = frozenset({cards.DISCARD_COLOR})

    def prepare(self, match: Match) -> None:
        match.blaster = (None,) * match.options.slots
        match.trigger = match.pick_scripted(range(1, match.options.slots + 1))

    def begin(self, match: Match) -> None:
        match.dealer = self._cut_for_deal(match) if match.round == 1 else match.after(match.dealer)
        match.tell(Event(Kind.DEALS, match.dealer))
        match.turn = match.after(match.dealer)

    def _cut_for_deal(self, match: Match) -> int:
        contenders = match.playing
        while len(contenders) > 1:
            pile = [*self.deck]
            cuts = {seat: pile.pop(match.pick(range(len(pile)))) for seat in contenders}
            for seat, card in cuts.items():
                match.tell(Event(Kind.CUT, seat, card))
            highest = max(card.number or 0 for card in cuts.values())
            contenders = [seat for seat, card in cuts.items() if (card.number or 0) == highest]
        return contenders[0]

    def allowed(self, match: Match) -> Container[Card]:
        return () if match.debts else cards.matching(match.color, match.discards[-1])

    def why_not(self, match: Match, card: Card) -> str:
        return "You must draw into the blaster: pick a slot." if match.debts else super().why_not(match, card)

    def ways_to_play(self, match: Match, player: int, card: Card) -> Sequence[Move]:
        ways = plays(player, card)
        if card.face in self.take_others and len(suit := _suit(match, player, card)) > 1:
            ways += tuple([Play(player, card, None, top) for top in dict.fromkeys(suit)])
        return ways

    def discarded(self, match: Match, play: Play) -> tuple[Card, ...] | Refusal:
        if play.top is None or play.card.face != cards.DISCARD_COLOR:
            return super().discarded(match, play)
        suit = _suit(match, play.player, play.card)
        if play.top not in suit:
            return Refusal(f"The card on top must be one of the {play.card.color} cards in your hand.")
        return (*without(suit, play.top), play.top)

    def could_leave_one(self, match: Match, player: int) -> bool:
        hand = match.hands[player]
        dumps = (card for card in self.playable(match, hand) if card.face == cards.DISCARD_COLOR)
        return len(hand) == 2 or any(len(hand) - len(_suit(match, player, card)) == 1 for card in dumps)

    def take_effect(self, match: Match, player: int, top: Card) -> None:
        if not match.hands[player]:
            match.went_out = player
        if top.number is not None:
            match.turn = match.after(player)
            _go_on(match)
            return
        face = top.face
        if face == cards.REVERSE:
            match.direction = -match.direction
            if len(match.playing) == 2:
                face = cards.SKIP
            elif match.went_out is None:
                match.tell(Event(Kind.REVERSED))
        following = match.after(player)
        if face == cards.DRAW_ONE:
            match.debts = (Debt(following, Cause.DRAW_ONE, 1),)
        elif face == cards.WILD_BLAST:
            match.debts = (Debt(following, Cause.WILD_BLAST, None),)
        elif face == cards.SKIP and match.went_out is None:
            match.tell(Event(Kind.SKIPPED, following))
        match.turn = match.after(following) if match.debts or face == cards.SKIP else following
        _go_on(match)

    def other_moves(self, match: Match, player: int) -> list[Move]:
        moves: list[Move] = []
        blaster = match.blaster
        for index, move in _slots(player, len(blaster)):
            if blaster[index] is None:
                moves.append(move)
        return moves

    def other_move(self, match: Match, move: Move) -> Refusal | None:
        if type(move) is not Slot:
            return Refusal("In UNO Blast you draw by picking a slot of the blaster.")
        if not 1 <= move.slot <= len(match.blaster):
            return Refusal(f"The blaster has slots 1 to {len(match.blaster)}.")
        if match.blaster[move.slot - 1]:
            return Refusal(f"Slot {move.slot} already holds a card. Pick an empty one.")
        if not match.debts:
            match.drew_on = replaced(match.drew_on, move.player, match.color)
        self._load(match, move.player, move.slot)
        _go_on(match)
        return None

    def time_out(self, match: Match, timeout: Timeout) -> None:
        player = match.debts[0].player if match.debts else match.turn
        match.tell(Event(Kind.TIMED_OUT, player))
        self._load(match, player, match.pick(_empty_slots(match)))
        while match.debts and match.debts[0].player == player:
            self._load(match, player, match.pick(_empty_slots(match)))
        _go_on(match)

    def _load(self, match: Match, player: int, slot: int) -> None:
        """Draw one card into the blaster, towards the first debt or else as the whole turn."""
        debt = match.debts[0] if match.debts else None
        card = match.draw()
        match.blaster = replaced(match.blaster, slot - 1, card)
        if card is None:
            match.tell(Event(Kind.NOTHING_TO_DRAW, player))
        fires = slot == match.trigger if card else debt is not None and debt.draws is None
        if fires:
            load = tuple(filter(None, match.blaster))
            match.give(player, load)
            match.tell(Event(_BLASTED, player, count=len(load), slot=slot))
            self.prepare(match)
        elif card:
            match.tell(Event(_SAFE, player, slot=slot))
        if debt is None:
            match.turn = match.after(player)
        elif fires or card is None or debt.draws == 1:
            match.debts = match.debts[1:]
        elif debt.draws:
            match.debts = replaced(match.debts, 0, Debt(player, debt.cause, debt.draws - 1))

    def penalize(self, match: Match, player: int) -> None:
        match.debts = (Debt(player, Cause.PENALTY, PENALTY), *match.debts)
        _go_on(match)

    def go_on_without(self, match: Match, leaver: int, spare: Sequence[int] = ()) -> None:
        was_acting = match.actor == leaver
        match.debts = tuple(debt for debt in match.debts if debt.player != leaver)
        if match.turn == leaver:
            match.turn = match.after(leaver)
        if was_acting:
            _go_on(match)


def _go_on(match: Match) -> None:
    if match.debts:
        match.ask(_OWED)
    elif match.went_out is None:
        match.ask(_TURN)
    else:
        end_round(match, match.went_out)


@cache
def _slots(player: int, count: int) -> tuple[tuple[int, Slot], ...]:
    """Each place in the blaster, with the move that loads it."""
    return tuple((index, Slot(player, index + 1)) for index in range(count))


def _empty_slots(match: Match) -> list[int]:
    return [slot for slot, card in enumerate(match.blaster, 1) if card is None]


def _suit(match: Match, player: int, card: Card) -> tuple[Card, ...]:
    return tuple([held for held in match.hands[player] if held.color is card.color])
