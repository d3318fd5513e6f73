"""What hard notices about a move, as named numbers. How much each one matters is in `weights.json`."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import log
from typing import Final

from bot.computer import normal, suspicion
from bot.computer.counting import Unseen
from bot.computer.endgame import Endgame
from bot.computer.position import Hand, Position, fits, top_of
from bot.engine.actions import Challenge, Move, NameColor, Pass, Play
from bot.engine.cards import Card, Color
from bot.engine.traits import Effect

Features = dict[str, float]

_CHEAP_DRAW: Final = 1 / 3  # cards taken, on average
_LATELY: Final = 10  # discards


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
        self._leader = min(position.opponents, key=self._public.counts.__getitem__)
        self._lately = [card.color for card in self._public.discards[-_LATELY:]]
        self._stackable = {face for face in position.game.effects if position.answers(face)}

    def features(self, move: Move) -> Features:
        """For a move that leaves at least one card in the hand."""
        position, public = self._position, self._public
        if isinstance(move, Play):
            rest, top = position.hand_after(move), top_of(move)
            color = top.color or move.color or public.color
            found, up_next = self._playing(move, rest, color), position.up_next(top.face)
            order = position.order_after(top.face)
            if position.turns_over(top.face):
                return self._turning_over(found, up_next, len(rest))
            if swap := position.swap(move):
                return self._swapping(found, up_next, move, rest, swap[1])
        elif isinstance(move, NameColor):
            rest, top, color = self._view.hand, public.top, move.color
            found, up_next, order = {}, position.up_next(None), position.others
            if public.attack:
                found["cards until the colour comes"] = 1 / max(0.05, self._unseen.share(color))
        else:
            rest, top, color = self._view.hand, public.top, public.color
            found, up_next, order = self._holding_back(move), position.up_next(None), position.others
        miss = 1 - self._unseen.fitting(color, top.face)
        follows = self._next_player(found, {seat: 1 - miss ** public.counts[seat] for seat in up_next}, public.counts)
        self._seating(found, order, up_next[0], public.counts)
        self._gaps(found, up_next, color)
        self._followers(found, up_next, color, top.face)
        if position.partners:
            self._partners(found, up_next, color, top.face)
        self._shape(found, rest, color)
        self._prospects(found, rest, color, top.face, up_next.count(self._view.player) / len(up_next), follows)
        return found

    def _holding_back(self, move: Move) -> Features:
        public = self._public
        if isinstance(move, Pass):
            return {"pass": 1}
        if public.pending:
            takes = 1 - suspicion.guilt(self._position) if isinstance(move, Challenge) else 1
            found = {"take the stack": takes, "size of the stack": takes * self._cost / 4}
            if mercy := self._position.game.mercy:
                found["take it near the limit"] = 4 * min(1, (len(self._view.hand) + self._cost) / mercy.cards) ** 2
            return found
        return {
            "draw": 1,
            "draw with many colours held": len({card.color for card in self._view.hand if card.color}) / 2,
            "draw that may fit": 2 * self._unseen.fitting(public.color, public.top.face),
            "cost of drawing": self._cost,
            "cheap draw": self._cheap,
            "draw on the same colour again": public.drew_on[self._view.player] is public.color,
        }

    def _playing(self, play: Play, rest: Hand, color: Color) -> Features:
        position, public, top = self._position, self._public, top_of(play)
        found: Features = {}
        if top.number is None:
            found |= {f"play {kind}": 1 for kind in _kinds(top, position.effect(top.face))}
        if position.effect(play.card.face).takes_suit:
            alone = len(rest) == len(self._view.hand) - 1
            gone = [top] if alone else [card for card in self._view.hand if card.color is color]
            found["play dump"] = 1
            found["extra cards shed"] = (len(gone) - 1) / 2
            found["action cards shed"] = sum([card.number is None for card in gone]) - 1
        if color is not public.color:
            found["change colour"] = 1
            found["change a named colour"] = public.top.color is None
        if victims := position.victims(top.face):
            self._attacking(found, play, rest, victims)
        if position.is_bluff(top, rest, public.color):
            found["bluff"] = 1
            found["bluff from a long hand"] = log(len(rest))
        if position.rules.jump_in and top.color and top in rest:
            found["twin to jump in with"] = 1
        return found

    def _attacking(self, found: Features, play: Play, rest: Hand, victims: list[int]) -> None:
        position, sizes, face = self._position, self._public.counts, top_of(play).face
        damage = position.damage(face)
        if victims == [self._view.player]:
            found["attack oneself, with no answer" if position.backfires(play) else "attack oneself"] = 1
            return
        counts = [sizes[seat] for seat in victims if seat not in position.partners]
        found["damage"] = damage / 4
        found["damage to a short hand"] = sum([log(1 + damage / count) for count in counts]) / len(victims)
        found["damage to the leader"] = log(1 + damage) * counts.count(position.fewest) / len(victims)
        if answers := position.answers(face):
            found["may be answered"] = 1 - (1 - self._unseen.answering(answers)) ** (sum(counts) / len(counts))
            found["may hit back"] = not any(card.face in answers for card in rest)
        if position.rules.challenge == "on" and position.game.may_be_bluff(play.card):
            color = self._public.color
            if self._public.drew_on[self._view.player] is not color and normal.is_suspect(len(rest), counts[0]):
                found[
                    "suspect, and a bluff" if position.is_bluff(play.card, rest, color) else "suspect, but honest"
                ] = 1
        if hit := position.exposed_partners(face):
            found["damage to a partner"] = sum([log(1 + damage / sizes[seat]) for seat in hit]) / len(victims)
        if mercy := position.game.mercy:
            found["knock out"] = position.knocks_out(face) * (1 - found.get("may be answered", 0))
            found["push towards the limit"] = min(1, (counts[0] + damage) / mercy.cards) ** 2

    def _turning_over(self, found: Features, up_next: list[int], size: int) -> Features:
        """One's own hand becomes unknown, and the opponents' become the backs that they show."""
        position, backs, unseen = self._position, self._view.backs, self._unseen_backs
        counts = self._public.counts
        self._next_player(found, {seat: unseen.followed_by(backs[seat]) for seat in up_next}, counts)
        self._seating(found, position.others, up_next[0], counts)
        _unknown_hand(found, size)
        leader = backs[self._leader]
        found["turn up a wild card for the leader"] = any(card.color is None for card in leader)
        wilds = [sum([card.color is None for card in backs[seat]]) / counts[seat] for seat in position.opponents]
        found["turn up wild cards for short hands"] = 2 * sum(wilds)
        found["turn up one colour for the leader"] = 2 / len({card.color for card in leader})
        found["turn over the leader, who drew"] = self._public.drew_on[self._leader] is self._public.color
        found["turn back to the first side"] = self._public.side
        if place := position.others.index(self._leader):
            attacks = [position.damage(card.face) for card in backs[position.others[place - 1]]]
            found["turn up attacks on the leader"] = log(1 + sum(attacks))
        # Only the player before can attack, and with two players that is also the one after.
        threat = sum([position.damage(card.face) for card in backs[position.opponents[-1]]])
        found["turn up attacks on oneself"] = log(1 + threat)
        return found

    @cached_property
    def _unseen_backs(self) -> Unseen:
        return Unseen(self._view, backs=True)

    def _swapping(self, found: Features, up_next: list[int], play: Play, rest: Hand, taker: int) -> Features:
        """One's own hand becomes unknown, and the `taker`'s known."""
        color, face = play.card.color or self._public.color, play.card.face
        position, counts = self._position, self._position.counts_after(play)
        size = counts[self._view.player]
        miss = 1 - self._unseen.fitting(color, face)
        chances = {seat: fits(rest, color, face) if seat == taker else 1 - miss ** counts[seat] for seat in up_next}
        self._next_player(found, chances, counts)
        self._seating(found, position.others, up_next[0], counts)
        _unknown_hand(found, size)
        found["swap"] = 1
        held = sum([counts[seat] for seat in (self._view.player, *position.partners)])
        found["swap for a shorter hand"] = log(1 + position.swap_gain(play) / held)
        found["swap for a last card"] = size == 1
        found["swap sets the leader back"] = log(min([counts[seat] for seat in position.opponents]) / position.fewest)
        found["pass every hand on"] = play.target is None
        found["give a 7 away"] = any(card.number == 7 for card in rest)
        found["give a wild card away"] = any(card.color is None for card in rest)
        return found

    def _next_player(self, found: Features, can_play: Mapping[int, float], counts: Sequence[int]) -> float:
        """Adds how those who may be next stand. Returns the chance that the next turn is an opponent's who can play."""
        follows = near_out = goes_out = 0.0
        for seat, chance in can_play.items():
            if seat in self._position.opponents:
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
        lacking = [seat for seat in up_next if seat in self._position.opponents and public.drew_on[seat] is color]
        lacks = len(lacking) / len(up_next)
        found["next drew on this colour"] = lacks
        found["next drew on it, near out"] = sum([1 / public.counts[seat] for seat in lacking]) / len(up_next)
        # Where a draw gets dearer until somebody pays, a dear one means that the last added nothing to a hand.
        found["next drew on it, and a draw is dear"] = lacks * (not self._cheap)
        found["next drew on it, still in force"] = lacks * (color is public.color)
        found["leader drew on this colour"] = public.drew_on[self._leader] is color
        short = [1 / public.counts[seat] for seat in self._position.opponents if public.drew_on[seat] is color]
        found["short hands drew on this colour"] = 2 * sum(short)
        # Hands run out of a colour that has been in force, more than a count of the unseen cards says.
        found["colour played lately"] = self._lately.count(color) / 3
        found["colour unseen"] = 10 * self._unseen.share(color)

    def _followers(self, found: Features, up_next: list[int], color: Color, face: str) -> None:
        """Adds who can play on this colour and face, to judge by what they drew on."""
        counts, drew_on = self._public.counts, self._public.drew_on
        follows = goes_out = short = 0.0
        for seat in self._position.opponents:
            chance = 1 - (1 - self._unseen.fitting_since(color, face, drew_on[seat])) ** counts[seat]
            short += chance / counts[seat] ** 2
            if seat in up_next:
                follows += chance / len(up_next)
                goes_out += chance / counts[seat] ** 2 / len(up_next)
        found["next is likely to follow"] = 2 * follows
        found["next is likely to follow, near out"] = 4 * goes_out
        found["short hands are likely to follow"] = 4 * short

    def _seating(self, found: Features, order: list[int], first: int, counts: Sequence[int]) -> None:
        """Adds who moves before one's own next turn, when the others sit in this `order` and `first` is next."""
        if not self._position.in_order or len(order) == 1:
            return
        opponents = self._position.opponents
        ahead = order[order.index(first) :] if first in order else []
        found["short hands move first"] = 2 * sum([1 / counts[seat] ** 2 for seat in ahead if seat in opponents])
        found["second is near out"] = sum([2 / counts[seat] for seat in ahead[1:2] if seat in opponents])
        found["long hand before oneself"] = log(counts[order[-1]])
        found["short hand after oneself"] = 2 / counts[order[0]]
        place = order.index(min(opponents, key=counts.__getitem__))
        found["long hand before the leader"] = log(counts[order[place - 1]]) if place else 0

    def _partners(self, found: Features, up_next: list[int], color: Color, face: str) -> None:
        """Adds how the colour suits the partner with the shortest hand, and any who is next."""
        hands = self._view.partners
        best = min([hands[seat] for seat in self._position.partners], key=len)
        colors = [card.color for card in best]
        found["partner has this colour"] = color in colors
        found["partner has it, near out"] = 2 * (color in colors) / len(best)
        found["partner's cards of this colour"] = 2 * colors.count(color) / len(best)
        able = [len(hands[seat]) for seat in up_next if fits(hands[seat], color, face)]
        found["partner is next and can play"] = len(able) / len(up_next)
        found["partner is next, near out"] = sum([2 / count for count in able]) / len(up_next)
        found["partner is next and goes out"] = able.count(1) / len(up_next)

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
            sevens = [card.number for card in rest].count(7)
            found["a 7 held"] = sevens > 0
            found["7s held"] = sevens
            found["a 7 held, with a long hand"] = sevens and log(len(rest) / position.fewest)
        effects = [position.effect(card.face) for card in rest]
        found["an attack held"] = any(effect.attacks for effect in effects)
        found["a way to stop the leader"] = position.others[0] == self._leader and any(
            effect.attacks or effect.skips or effect.reverses for effect in effects
        )
        found["symbols held"] = 2 * sum([card.number is None for card in colored]) / len(rest)
        if position.game.two_faced:
            found["a turn-over held"] = any(effect.turns_over for effect in effects)
            found["a wild card held, second side"] = self._public.side and None in colors
        if mercy := position.game.mercy:
            draws = [effect.draws for effect in effects if effect.draws]
            found["best answer held"] = max(draws, default=0) / 4
            found["answers held"] = log(1 + len(draws))
            found["best answer, near the limit"] = found["best answer held"] * 2 * len(rest) / mercy.cards

    def _prospects(self, found: Features, rest: Hand, color: Color, face: str, again: float, follows: float) -> None:
        """Adds how the hand will fit on its next turn, which with chance `again` is the very next."""

        def fits_later(hand: Hand) -> float:
            return follows * self._unseen.follow_reply(color, face, hand) + (1 - follows) * fits(hand, color, face)

        colored = tuple([card for card in rest if card.color])
        found["can play next turn"] = 2 * fits_later(rest)
        found["can play next turn without a wild"] = 2 * fits_later(colored)
        if self._public.blaster:
            found["may have to draw, and it is dear"] = (2 - found["can play next turn"]) * log(1 + self._cost)
        if openers := self._endgame.openers(rest):
            found["one turn from out"] = 1
            found["can go out next turn"] = 2 * fits_later(openers)
        if self._position.rules.seven_zero and len(rest) > self._position.fewest:
            found["can swap next turn"] = 2 * fits_later(tuple([card for card in rest if card.number == 7]))
        if again:
            found["again, with nothing that fits"] = again * (not fits(rest, color, face))
            found["again, with no coloured card that fits"] = again * (not fits(colored, color, face))
            actions = tuple([card for card in colored if card.number is None])
            found["again, with an action card that fits"] = again * fits(actions, color, face)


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
