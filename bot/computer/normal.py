"""Normal: the rules of thumb of someone who has played before."""

from random import Random
from typing import Final

from bot.computer.counting import Unseen
from bot.computer.position import Hand, Position, fits, top_of
from bot.engine.actions import Challenge, Move, NameColor, Play
from bot.engine.cards import Color
from bot.engine.seen import PlayerView

NEARLY_OUT: Final = 2
_CHEAP_DRAW: Final = 0.5  # cards taken, on average
_LONG_HAND: Final = 6  # cards: such a hand probably has every colour


def choose(view: PlayerView, rng: Random) -> Move:
    position = Position(view)
    if not position.plays:
        return _without_a_card(position, rng)
    best = max(position.plays, key=lambda play: (*_priorities(position, play), rng.random()))
    if position.may_hold_back and (
        _can_spare_wild(position, best) or _bad_swap(position, best) or position.backfires(best)
    ):
        return _without_a_card(position, rng)
    return best


def wants_to_jump(view: PlayerView) -> bool:
    """Unless the card would bring it a longer hand."""
    position = Position(view)
    return any(position.swap_gain(play) >= 0 for play in position.plays)


def _without_a_card(position: Position, rng: Random) -> Move:
    moves = position.other_moves
    if names := [move for move in moves if isinstance(move, NameColor)]:
        if position.view.public.attack:  # it must draw until that colour comes
            unseen = Unseen(position.view)
            return max(names, key=lambda name: (unseen.share(name.color), rng.random()))
        return max(names, key=lambda name: (_liking(position, position.view.hand, name.color), rng.random()))
    suspects = _suspects_a_bluff(position)
    return rng.choice([move for move in moves if isinstance(move, Challenge) == suspects] or moves)


def _suspects_a_bluff(position: Position) -> bool:
    public = position.view.public
    if public.accused is None or public.drew_on[public.accused] is public.accused_of:
        return False
    return is_suspect(public.counts[public.accused], len(position.view.hand))


def is_suspect(kept: int, victim_holds: int) -> bool:
    """A long hand is, and so is any but a short one that attacks somebody who is nearly out."""
    return kept >= _LONG_HAND or victim_holds <= NEARLY_OUT < kept


def _can_spare_wild(position: Position, play: Play) -> bool:
    """Whether a draw is cheap enough to keep the last wild card for the end."""
    hand = position.view.hand
    early = min(len(hand), position.fewest) > NEARLY_OUT
    last_wild = play.card.color is None and sum(card.color is None for card in hand) == 1
    return early and last_wild and position.cost_of_drawing <= _CHEAP_DRAW


def _bad_swap(position: Position, play: Play) -> bool:
    """Whether the play would leave it more cards than a draw would."""
    return -position.swap_gain(play) - 1 > position.cost_of_drawing


def _priorities(position: Position, play: Play) -> tuple[float, ...]:
    """What speaks for a play, the weightiest first."""
    rest = position.hand_after(play)
    face = top_of(play).face
    return (
        not rest,
        not position.backfires(play),
        position.swap_gain(play),
        _teamwork(position, play) if position.partners else 0,
        _attack(position, face),
        position.knocks_out(face),
        _best_answer(position, rest) if position.game.mercy else 0,
        play.card.color is not None,  # wild cards are saved
        -len(rest),
        _timing(position, face),
        _liking(position, rest, play.card.color or play.color),
        -position.damage(face) if play.card.color is None else position.game.worth([play.card]),
    )


def _liking(position: Position, hand: Hand, color: Color | None) -> float:
    """How many cards have this colour. In a team, a card counts for more the shorter the hand that it is in."""
    if not position.partners:
        return [card.color for card in hand].count(color)
    hands = [hand, *(position.view.partners[seat] for seat in position.partners)]
    return sum([1 / len(held) ** 2 for held in hands for card in held if card.color is color])


def _teamwork(position: Position, play: Play) -> int:
    """1 for giving the turn to a partner whose last card fits, and -1 for a draw that may set a partner back."""
    view, face = position.view, top_of(play).face
    if any(view.public.counts[seat] <= position.fewest for seat in position.exposed_partners(face)):
        return -1
    (seat, *rivals), color = position.up_next(face), play.card.color or play.color
    if rivals or not color or position.swap(play) or position.turns_over(face):
        return 0
    return len(view.partners[seat]) == 1 and fits(view.partners[seat], color, face)


def _best_answer(position: Position, hand: Hand) -> int:
    """The highest draw that it could pass on. A hand that is nearly out saves its wild cards instead."""
    return max([position.effect(card.face).draws for card in hand]) if len(hand) > NEARLY_OUT else 0


def _attack(position: Position, face: str) -> float:
    """How hard this face hits somebody who is nearly out; 0 if it cannot reach one."""
    counts = position.view.public.counts
    reached = position.victims(face) or (position.others[:1] if position.in_order else position.others)
    threats = [seat for seat in reached if counts[seat] <= NEARLY_OUT and seat in position.opponents]
    if not threats:
        return 0
    return position.damage(face) + (threats[0] not in position.up_next(face))


def _timing(position: Position, face: str) -> int:
    """A card whose damage varies waits until it does more than it says."""
    draws = position.effect(face).draws
    extra = position.damage(face) - position.view.public.pending - draws if draws else 0
    return (extra > 0) - (extra < 0)
