"""Fits the weights of `bot/computer/outlook.py` to imagined rounds, and writes them. Needs NumPy.

Run `python -m tests.computer.outlook MODE...` after a change to a game's rules. Hard searches in the games that
have weights, which must be ones that `Dealer` can deal.
"""

import json
import sys
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from bot.computer import outlook, playout
from bot.engine.rules import VARIANTS, start

ROUNDS, SEATS = 8000, 4
KEPT = 0.2  # of the turns, since those of one round tell much the same


def sample(mode):
    """The terms of each seat at some turns, which seats were still in, and who won."""
    rng, terms, rows, winners = Random(0), cache(outlook.terms), [], []
    for number in range(ROUNDS):
        match = start(mode, VARIANTS[mode].defaults, SEATS, f"outlook:{number}")
        while match.in_play:
            if playout.is_calm(match) and rng.random() < KEPT:
                rows.append(outlook.standings(match))
            match = playout.step(match, playout.next_move(match, thrifty=0))
        winners += [match.round_winner] * (len(rows) - len(winners))
    inputs = [[terms(row.get(seat) or next(iter(row.values()))) for seat in range(SEATS)] for row in rows]
    return np.array(inputs), np.array([[seat in row for seat in range(SEATS)] for row in rows]), winners


def fit(inputs, still_in, winners):
    """A conditional logit, by Newton's method."""
    weights = np.zeros(inputs.shape[2])
    for _ in range(7):
        odds = np.exp(inputs @ weights) * still_in
        chances = odds / odds.sum(axis=1, keepdims=True)
        centred = inputs - np.einsum("rs,rst->rt", chances, inputs)[:, None]
        flat = centred.reshape(-1, len(weights))
        curvature = (flat.T * chances.ravel()) @ flat + 5 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, centred[range(len(winners)), winners].sum(axis=0) - 5 * weights)
    return (weights.round(3) + 0.0).tolist()


if __name__ == "__main__":
    fitted = outlook.WEIGHTS | {mode: fit(*sample(mode)) for mode in sys.argv[1:]}
    lines = ",\n".join(f"  {json.dumps(mode)}: {json.dumps(row)}" for mode, row in sorted(fitted.items()))
    Path(outlook.__file__).with_suffix(".json").write_text(f"{{\n{lines}\n}}\n")
