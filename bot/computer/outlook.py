"""Each player's chance of winning, guessed from open hands. `python -m tests.computer.outlook` fits the weights."""

from functools import lru_cache
from importlib.resources import files
from math import exp, log
from operator import mul
from typing import Final

import msgspec

from bot.engine.cards import matching
from bot.engine.state import Match

# Cards, colours, wild cards, cards with a symbol, turns to wait, and whether a card fits now.
Standing = tuple[int, int, int, int, int, bool]

WEIGHTS: Final = msgspec.json.decode(
    files("bot.computer").joinpath("outlook.json").read_bytes(), type=dict[str, list[float]]
)


def chances(match: Match) -> dict[int, float]:
    """By seat, at the start of a turn on which nothing is owed."""
    strengths = {seat: _strength(match.mode, standing) for seat, standing in standings(match).items()}
    total = sum(strengths.values())
    return {seat: strength / total for seat, strength in strengths.items()}


def standings(match: Match) -> dict[int, Standing]:
    fitting, found = matching(match.color, match.discards[-1].front), {}
    for seat in match.still_in:
        hand = match.hands[seat]
        colors = [card.color for card in hand]
        wilds, symbols = colors.count(None), [card.number for card in hand].count(None)
        wait = (seat - match.turn) * match.direction % len(match.hands)
        fits = len(hand) > 4 or not fitting.isdisjoint([card.front for card in hand])
        found[seat] = len(hand), len(set(colors)) - (wilds > 0), wilds, symbols - wilds, wait, fits
    return found


def terms(standing: Standing) -> list[float]:
    cards, colors, wilds, symbols, wait, fits = standing
    now, soon = wait == 0, wait == 1
    traits = (1, colors, wilds > 0, wilds, symbols, min(wait, 3), now, fits, fits * now, fits * soon)
    by_size = [trait / cards**power for trait in traits for power in (0, 1, 3)]
    return [log(cards), cards / 10, (cards / 20) ** 2, *by_size]


@lru_cache(8192)
def _strength(mode: str, standing: Standing) -> float:
    return exp(sum(map(mul, WEIGHTS[mode], terms(standing))))
