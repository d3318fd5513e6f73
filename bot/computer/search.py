"""Hard's search: tries its best few moves on many deals of the cards that it cannot see, and plays each some way on."""

from collections.abc import Callable
from copy import copy
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean
from typing import Final

from bot.computer import hard, outlook, playout
from bot.computer.deals import Dealer
from bot.computer.normal import NEARLY_OUT
from bot.engine.actions import Move
from bot.engine.seen import PlayerView
from bot.engine.state import Match

STEPS: Final = 14_000  # imagined actions for one move, at most
DEPTH: Final = 16  # actions, after which the outlook judges a deal
_BATCH: Final = 24  # deals, after which moves that lag are dropped
_CONTENDERS: Final = 4
_HOPELESS: Final = 8  # in points of hard's score, behind the best move
_POINT: Final = 0.006  # what such a point adds to the chance of winning, beyond what the deals show
_SURE: Final = 1.6  # standard errors


def helps(view: PlayerView) -> bool:
    """In the games where it wins more: near the end of a round that was dealt to four or more, with no partners."""
    public = view.public
    if public.mode not in outlook.WEIGHTS or public.options.teams or public.options.plays_on or len(view.moves) < 2:
        return False
    counts = [public.counts[seat] for seat in public.still_in]
    crowded = len(counts) > 2 and len(counts) + len(public.out) > 3
    return crowded and (min(counts) <= NEARLY_OUT or len(view.hand) <= 2 * NEARLY_OUT)


def choose(view: PlayerView, rng: Random, give_up: Callable[[], bool]) -> Move:
    """If it gives up, hard's own choice. It takes from `rng` what that does, so the two can play the same rounds."""
    ranked = hard.ranked(view, rng)
    quick, best = ranked[0]
    leanings = {move: _POINT * (score - best) for move, score in ranked[:_CONTENDERS] if best - score < _HOPELESS}
    chances: dict[Move, list[float]] = {move: [] for move in leanings}
    dealer, rng, left = Dealer(view), copy(rng), STEPS
    while len(chances) > 1 and left > 0:
        for _ in range(_BATCH):
            if give_up():
                return quick
            deal = dealer.deal(rng)
            for move, found in chances.items():
                chance, steps = _play_on(deal, move)
                found.append(chance + leanings[move])
                left -= steps
        leader = max(chances, key=lambda move: fmean(chances[move]))
        rivals = {move: found for move, found in chances.items() if _may_catch_up(found, chances[leader])}
        chances = {leader: chances[leader]} | rivals
    return next(iter(chances))


def _play_on(deal: Match, move: Move) -> tuple[float, int]:
    """The mover's chance of winning, and the actions that it took to tell."""
    match, seat, steps = playout.step(deal, move), move.player, 1
    while match.round_winner is None:
        if steps >= DEPTH and playout.is_calm(match):
            return outlook.chances(match).get(seat, 0), steps
        match, steps = playout.step(match, playout.next_move(match, seat)), steps + 1
    return match.round_winner == seat, steps


def _may_catch_up(found: list[float], leader: list[float]) -> bool:
    lags = [*map(sub, leader, found)]
    lag = fmean(lags)
    return lag < _SURE * sqrt(sum([(each - lag) ** 2 for each in lags])) / len(lags)
