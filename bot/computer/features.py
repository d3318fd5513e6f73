"""What hard notices about a move, as named numbers. How much each one matters is in `weights.json`."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import log
from typing import Final

from bot.computer import suspicion
from bot.computer.counting import Unseen
from bot.computer.endgame import Endgame
from bot.computer.position import Hand, Position, hand_after, top_of
from bot.engine.actions import Challenge, Move, NameColor, Pass, Play
from bot.engine.cards import Card, Color
from bot.engine.state import replaced
from bot.engine.traits import Effect

Features = dict[str, float]

_CHEAP_DRAW: Final = 1 / 3  # cards taken, on average


class Appraiser:
    """Describes the moves of one position. A feature that does not apply is left out."""

    def __init__(self, position: Position, endgame: Endgame) -> None:
        self._position = position
        self._view = position.view
        self._public = position.view.public
        self._endgame = endgame
        self._unseen = Unseen(position.view)
        self._cost = position.cost_of_drawing
        self._cheap = self._cost <= _CHEAP_DRAW
        self._stackable = {face for face in position.game.effects if position.answers(face)}

    def features(self, move: Move) -> Features:
        """For a move that leaves at least one card in the hand."""
        position, public = self._position, self._public
        if isinstance(move, Play):
            rest, top = hand_after(self._view.hand, move), top_of(move)
            color = top.color or move.color or public.color
            found, up_next = self._playing(move, rest, color), position.up_next(top.face)
            if position.turns_over(top.face):
                return self._turning_over(found, up_next, len(rest))
            if swap := position.swap(move):
                return self._swapping(found, up_next, move, rest, *swap)
        elif isinstance(move, NameColor):
            rest, top, color = self._view.hand, public.top, move.color
            found, up_next = {}, position.up_next(None)
        else:
            rest, top, color = self._view.hand, public.top, public.color
            found, up_next = self._holding_back(move), position.up_next(None)
        miss = 1 - self._unseen.fitting(color, top.face)
        follows = self._next_player(found, {seat: 1 - miss ** public.counts[seat] for seat in up_next}, public.counts)
        self._gaps(found, up_next, color)
        self._shape(found, rest, color)
        self._prospects(found, rest, color, top.face, up_next.count(self._view.player) / len(up_next), follows)
        return found

    def _holding_back(self, move: Move) -> Features:
        public = self._public
        if isinstance(move, Pass):
            return {"pass": 1}
        if public.pending:
            takes = 1 - suspicion.guilt(self._position) if isinstance(move, Challenge) else 1
            return {"take the stack": takes, "size of the stack": takes * self._cost / 4}
        return {
            "draw": 1,
            "draw with many colours held": len({card.color for card in self._view.hand if card.color}) / 2,
            "draw that may fit": 2 * self._unseen.fitting(public.color, public.top.face),
            "cost of drawing": self._cost,
            "cheap draw": self._cheap,
        }

    def _playing(self, play: Play, rest: Hand, color: Color) -> Features:
        position, public, top = self._position, self._public, top_of(play)
        found: Features = {}
        if top.number is None:
            found |= {f"play {kind}": 1 for kind in _kinds(top, position.effect(top.face))}
        if position.effect(play.card.face).takes_suit:
            gone = [card for card in self._view.hand if card.color is color] if play.top else [top]
            found["play dump"] = 1
            found["extra cards shed"] = (len(gone) - 1) / 2
            found["action cards shed"] = sum([card.number is None for card in gone]) - 1
        if color is not public.color:
            found["change colour"] = 1
            found["change a named colour"] = public.top.color is None
        if damage := position.damage(top.face):
            counts = [public.counts[seat] for seat in position.targets]
            found["damage"] = damage / 4
            found["damage to a short hand"] = sum([log(1 + damage / count) for count in counts]) / len(counts)
            if answers := position.answers(top.face):
                found["may be answered"] = 1 - (1 - self._unseen.answering(answers)) ** (sum(counts) / len(counts))
                found["may hit back"] = not any(card.face in answers for card in rest)
        if position.is_bluff(top, rest, public.color):
            found["bluff"] = 1
            found["bluff from a long hand"] = log(len(rest))
        if position.rules.jump_in and top.color and top in rest:
            found["twin to jump in with"] = 1
        return found

    def _turning_over(self, found: Features, up_next: list[int], size: int) -> Features:
        """One's own hand becomes unknown, and the opponents' become the backs that they show."""
        position, backs, unseen = self._position, self._view.backs, self._unseen_backs
        self._next_player(found, {seat: unseen.followed_by(backs[seat]) for seat in up_next}, self._public.counts)
        _unknown_hand(found, size)
        leader = backs[min(position.opponents, key=self._public.counts.__getitem__)]
        found["turn up a wild card for the leader"] = any(card.color is None for card in leader)
        # Only the player before can attack, and with two players that is also the one after.
        threat = sum([position.damage(card.face) for card in backs[position.opponents[-1]]])
        found["turn up attacks on oneself"] = log(1 + threat)
        return found

    @cached_property
    def _unseen_backs(self) -> Unseen:
        return Unseen(self._view, backs=True)

    def _swapping(
        self, found: Features, up_next: list[int], play: Play, rest: Hand, giver: int, taker: int
    ) -> Features:
        """One's own hand becomes unknown, and the `taker`'s known."""
        color, face = play.card.color or self._public.color, play.card.face
        counts, size = replaced(self._public.counts, taker, len(rest)), self._public.counts[giver]
        miss = 1 - self._unseen.fitting(color, face)
        chances = {seat: _fits(rest, color, face) if seat == taker else 1 - miss ** counts[seat] for seat in up_next}
        self._next_player(found, chances, counts)
        _unknown_hand(found, size)
        found["swap"] = 1
        found["swap for a shorter hand"] = log(len(rest) / size)
        found["give a wild card away"] = any(card.color is None for card in rest)
        return found

    def _next_player(self, found: Features, can_play: Mapping[int, float], counts: Sequence[int]) -> float:
        """Adds how those who may be next stand. Returns the chance that the next turn is an opponent's who can play."""
        follows = near_out = goes_out = 0.0
        for seat, chance in can_play.items():
            if seat != self._view.player:
                follows += chance / len(can_play)
                near_out += 1 / counts[seat] / len(can_play)
                goes_out += chance / len(can_play) * (counts[seat] == 1)
        found["next can follow"] = 2 * follows
        found["next is near out"] = near_out
        found["next may go out"] = 2 * goes_out
        found["next must pay for a draw"] = (1 - follows) * self._cost
        return follows

    def _gaps(self, found: Features, up_next: list[int], color: Color) -> None:
        """Adds who has shown that they lack the colour."""
        public = self._public
        lacking = [seat for seat in up_next if seat != self._view.player and public.drew_on[seat] is color]
        lacks = len(lacking) / len(up_next)
        found["next drew on this colour"] = lacks
        found["next drew on it, near out"] = sum([1 / public.counts[seat] for seat in lacking]) / len(up_next)
        # Where a draw gets dearer until somebody pays, a dear one means that the last added nothing to a hand.
        found["next drew on it, and a draw is dear"] = lacks * (not self._cheap)
        found["next drew on it, still in force"] = lacks * (color is public.color)
        leader = min(self._position.opponents, key=public.counts.__getitem__)
        found["leader drew on this colour"] = public.drew_on[leader] is color

    def _shape(self, found: Features, rest: Hand, color: Color) -> None:
        position = self._position
        colors = [card.color for card in rest]
        suits = [colors.count(own) for own in position.colors]
        colored = {card for card in rest if card.color}
        faces, dumps = {card.face for card in colored}, self._endgame.dumps(rest)
        found["colours held"] = len(suits) - suits.count(0)
        found["longest colour"] = log(1 + max(suits))
        found["cards of this colour"] = log(1 + colors.count(color))
        found["none of this colour"] = color not in colors
        found["faces held"] = log(1 + len(faces))
        found["bridges between colours"] = log(1 + len(colored) - len(faces))
        found["a wild card held"] = None in colors
        found["two wild cards held"] = colors.count(None) > 1
        found["a wild card and one colour"] = None in colors and suits.count(0) >= len(suits) - 1
        found["lone cards of a colour"] = suits.count(1)
        found["turns needed"] = 2 * log(max(1, self._endgame.turns_needed(rest)))
        if self._stackable:
            found["an answer held"] = any(card.face in self._stackable for card in rest)
        if dumps:
            found["cards under a dump"] = sum([colors.count(own) - 1 for own in dumps]) / 2
            found["dump in this colour"] = color in dumps
        if position.rules.seven_zero:
            found["a swap held"] = any(card.number in (0, 7) for card in colored)

    def _prospects(self, found: Features, rest: Hand, color: Color, face: str, again: float, follows: float) -> None:
        """Adds how the hand will fit on its next turn, which with chance `again` is the very next."""

        def fits_later(hand: Hand) -> float:
            return follows * self._unseen.follow_reply(color, face, hand) + (1 - follows) * _fits(hand, color, face)

        colored = tuple([card for card in rest if card.color])
        found["can play next turn"] = 2 * fits_later(rest)
        found["can play next turn without a wild"] = 2 * fits_later(colored)
        if openers := self._endgame.openers(rest):
            found["one turn from out"] = 1
            found["can go out next turn"] = 2 * fits_later(openers)
        if again:
            found["again, with nothing that fits"] = again * (not _fits(rest, color, face))
            found["again, with no coloured card that fits"] = again * (not _fits(colored, color, face))
            actions = tuple([card for card in colored if card.number is None])
            found["again, with an action card that fits"] = again * _fits(actions, color, face)


def _kinds(card: Card, effect: Effect) -> list[str]:
    """What a card with a symbol does, so that weights carry over to a face that they have never met."""
    if effect.attacks:
        return ["attack" if card.color else "wild attack"]
    does = {
        "wild": card.color is None,
        "skip": effect.skips,
        "reverse": effect.reverses,
        "again": effect.again,
        "turn-over": effect.turns_over,
        "dump": effect.takes_suit,
    }
    return [kind for kind, so in does.items() if so] or ["another symbol"]


def _unknown_hand(found: Features, size: int) -> None:
    """Stands in for the shape and the prospects of a hand of which only the size is known."""
    found["unknown hand"] = 1
    found["unknown hand, long"] = log(size)
    found["unknown hand, short"] = 2 / size


def _fits(hand: Hand, color: Color, face: str) -> bool:
    return any(card.color in (color, None) or card.face == face for card in hand)
