"""What hard notices about a move, as named numbers. How much each one matters is in `weights.json`."""

from math import log

from bot.computer.counting import Unseen
from bot.computer.endgame import Endgame
from bot.computer.position import Hand, Position, hand_after, top_of
from bot.engine.actions import Move, Pass, Play
from bot.engine.cards import COLORS, DISCARD_COLOR, Color
from bot.engine.flash import DRAWS

Features = dict[str, float]


class Appraiser:
    """Describes the moves of one position. A feature that does not apply is left out."""

    def __init__(self, position: Position, endgame: Endgame) -> None:
        self._position = position
        self._view = position.view
        self._public = position.view.public
        self._endgame = endgame
        self._unseen = Unseen(position.view)

    def features(self, move: Move) -> Features:
        """For a move that leaves at least one card in the hand."""
        if isinstance(move, Play):
            rest, top = hand_after(self._view.hand, move), top_of(move)
            color = top.color or move.color or self._public.color
            found, up_next = self._playing(move, rest, color), self._position.up_next(top.face)
        else:
            rest, top, color = self._view.hand, self._public.top, self._public.color
            found, up_next = self._holding_back(move), self._position.up_next(None)
        follows = self._next_player(found, up_next, color, top.face)
        self._shape(found, rest, color)
        self._prospects(found, rest, color, top.face, up_next.count(self._view.player) / len(up_next), follows)
        return found

    def _holding_back(self, move: Move) -> Features:
        position = self._position
        if isinstance(move, Pass):
            return {"pass": 1}
        if self._public.pending:
            return {"take the stack": 1, "size of the stack": position.cost_of_drawing / 4}
        found: Features = {
            "draw": 1,
            "draw with many colours held": len({card.color for card in self._view.hand if card.color}) / 2,
            "draw that may fit": 2 * self._unseen.fitting(self._public.color, self._public.top.face),
        }
        if position.empty_slots:
            found["cost of drawing"] = position.cost_of_drawing
            found["draw into an empty blaster"] = not position.loaded
        return found

    def _playing(self, play: Play, rest: Hand, color: Color) -> Features:
        position, public, top = self._position, self._public, top_of(play)
        found: Features = {}
        if top.number is None and top.face != DISCARD_COLOR:
            found[f"play {top.face}"] = 1
        if play.card.face == DISCARD_COLOR:
            gone = [card for card in self._view.hand if card.color is color] if play.top else [top]
            found["play discard-color"] = 1
            found["extra cards shed"] = (len(gone) - 1) / 2
            found["action cards shed"] = sum([card.number is None for card in gone]) - 1
        if color is not public.color:
            found["change colour"] = 1
            found["change a named colour"] = public.top.color is None
        if damage := position.damage(top.face):
            counts = [public.counts[seat] for seat in position.targets]
            found["damage"] = damage / 4
            found["damage to a short hand"] = sum([log(1 + damage / count) for count in counts]) / len(counts)
            if top.face in DRAWS:
                found["may be answered"] = 1 - (1 - self._unseen.answering()) ** (sum(counts) / len(counts))
                found["may hit back"] = not any(card.face in DRAWS for card in rest)
        return found

    def _next_player(self, found: Features, up_next: list[int], color: Color, face: str) -> float:
        """Adds how the next opponent stands. Returns the chance that the next turn is an opponent's who can play."""
        public, miss = self._public, 1 - self._unseen.fitting(color, face)
        follows = near_out = goes_out = lacks = lacks_near_out = 0.0
        for seat in up_next:
            if seat != self._view.player:
                count = public.counts[seat]
                can_play = (1 - miss**count) / len(up_next)
                follows += can_play
                near_out += 1 / count / len(up_next)
                goes_out += can_play * (count == 1)
                if public.drew_on[seat] is color:
                    lacks += 1 / len(up_next)
                    lacks_near_out += 1 / count / len(up_next)
        found["next can follow"] = 2 * follows
        found["next is near out"] = near_out
        found["next may go out"] = 2 * goes_out
        found["next drew on this colour"] = lacks
        found["next drew on it, near out"] = lacks_near_out
        # A loaded blaster means that the last draw added nothing to a hand, so the gap is probably still there.
        found["next drew on it, no blast since"] = lacks * bool(self._position.loaded)
        found["next drew on it, still in force"] = lacks * (color is public.color)
        found["next must risk the blaster"] = (1 - follows) * self._position.loaded / max(1, self._position.empty_slots)
        leader = min(self._position.opponents, key=public.counts.__getitem__)
        found["leader drew on this colour"] = public.drew_on[leader] is color
        return follows

    def _shape(self, found: Features, rest: Hand, color: Color) -> None:
        colors = [card.color for card in rest]
        suits = [colors.count(own) for own in COLORS]
        colored = {card for card in rest if card.color}
        dumps = {card.color for card in colored if card.face == DISCARD_COLOR}
        found["colours held"] = len(COLORS) - suits.count(0)
        found["longest colour"] = log(1 + max(suits))
        found["cards of this colour"] = log(1 + colors.count(color))
        found["none of this colour"] = color not in colors
        found["faces held"] = log(1 + len({card.face for card in colored}))
        found["bridges between colours"] = log(1 + len(colored) - len({card.face for card in colored}))
        found["a wild card held"] = None in colors
        found["two wild cards held"] = colors.count(None) > 1
        found["a wild card and one colour"] = None in colors and suits.count(0) >= len(COLORS) - 1
        found["lone cards of a colour"] = suits.count(1)
        found["an answer held"] = any(card.face in DRAWS for card in rest)
        found["cards under a discard-color"] = sum([colors.count(own) - 1 for own in dumps]) / 2
        found["discard-color in this colour"] = color in dumps
        found["turns needed"] = 2 * log(max(1, self._endgame.turns_needed(rest)))

    def _prospects(self, found: Features, rest: Hand, color: Color, face: str, again: float, follows: float) -> None:
        """Adds how the hand will fit on its next turn, which with chance `again` is the very next."""

        def fits_now(hand: Hand) -> bool:
            return any(card.color in (color, None) or card.face == face for card in hand)

        def fits_later(hand: Hand) -> float:
            return follows * self._unseen.follow_reply(color, face, hand) + (1 - follows) * fits_now(hand)

        colored = tuple([card for card in rest if card.color])
        found["can play next turn"] = 2 * fits_later(rest)
        found["can play next turn without a wild"] = 2 * fits_later(colored)
        if openers := self._endgame.openers(rest):
            found["one turn from out"] = 1
            found["can go out next turn"] = 2 * fits_later(openers)
        if again:
            found["again, with nothing that fits"] = again * (not fits_now(rest))
            found["again, with no coloured card that fits"] = again * (not fits_now(colored))
            actions = tuple([card for card in colored if card.number is None])
            found["again, with an action card that fits"] = again * fits_now(actions)
