"""Imagined play, by normal's main rules of thumb. It works on a match and makes no views, for speed."""

from typing import Final

from bot.computer.normal import NEARLY_OUT, is_suspect
from bot.engine.actions import Move, NameColor, Play, Refusal
from bot.engine.rules import VARIANTS, apply
from bot.engine.state import Match, Stage
from bot.engine.variant import Variant

_TURN: Final = Stage.TURN


def step(match: Match, move: Move) -> Match:
    result = apply(match, move)
    if type(result) is Refusal:
        raise RuntimeError(f"an imagined {move} was refused: {result.reason}")
    return result  # type: ignore[return-value]  # `isinstance` is slow on structs


def is_calm(match: Match) -> bool:
    """Whether a turn begins on which nothing is owed."""
    return match.stage is _TURN and not (match.attack or match.pending)


def next_move(match: Match, thrifty: int) -> Move:
    """The `thrifty` seat draws to keep its last wild card, as hard does."""
    seat = match.actor
    assert seat is not None, "no game with races is searched"
    game = VARIANTS[match.mode]
    moves = game.moves(match, seat)
    first = moves[0]
    if type(first) is Play:
        only = first.card.color and (len(moves) == 1 or type(moves[1]) is not Play)
        return first if only else _best(game, match, moves, seat == thrifty)
    if type(first) is NameColor and not match.attack:
        colors = [card.color for card in match.hands[seat]]
        return NameColor(seat, max(game.sides[0].colors, key=colors.count))
    return moves[is_suspect(len(match.charge.hand), len(match.hands[seat]))] if match.charge else first


def _best(game: Variant, match: Match, moves: list[Move], thrifty: bool) -> Move:
    best, most, seat, hands = moves[0], -1e9, moves[0].player, match.hands
    colors = [card.color for card in hands[seat]]
    threat = len(hands[match.after(seat)]) <= NEARLY_OUT
    for move in moves:
        if type(move) is not Play:
            spare = thrifty and not (threat or match.pending)
            return move if spare and most < 0 and colors.count(None) == 1 and len(colors) > NEARLY_OUT else best
        card = move.card
        merit = colors.count(card.color) + card.points / 64 if card.color else colors.count(move.color) - 20
        if move.target is not None:
            merit += 100 * (len(colors) - 1 - len(hands[move.target]))
        elif card.number == 0 and game.house(match.options).seven_zero:
            giver = next(other for other in match.still_in if match.after(other) == seat)
            merit += 100 * (len(colors) - 1 - len(hands[giver]))
        elif effect := game.effects.get(card.face):
            harm = effect.draws + 4 * effect.draws_on
            if effect.takes_suit:
                merit += 3 * (colors.count(card.color) - 1) * effect.always
            else:
                merit += 40 + 12 * harm if threat else -harm / 64
        if merit > most:
            best, most = move, merit
    return best
