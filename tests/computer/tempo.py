"""Fits each game's `Tempo` to rounds between normal computers, and checks the guess at a match's rounds against them.

Run `python -m tests.computer.tempo [MODE...]` after a change to a game's rules.
"""

import sys
from math import log
from random import Random
from statistics import fmean, linear_regression
from typing import NamedTuple

from msgspec.structs import replace

from bot.computer.levels import Level, choose
from bot.computer.rounds import Player, play_out
from bot.engine.actions import NextRound
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.state import MIN_PLAYERS, Scoring, Stage

TARGETS = (100, 200, 300, 500, 1000)


class Round(NamedTuple):
    moves: int
    winner: int
    held: tuple[int, ...]  # what each hand was worth


def play_match(variant, options, players, seed):
    """Its rounds."""
    moves, rng, rounds = [], Random(seed), []

    def counted(view, rng):
        moves.append(choose(view, Level.NORMAL, rng))
        return moves[-1]

    match = start(variant.mode, options, players, seed)
    while True:
        moves.clear()
        match, _ = play_out(match, [Player(counted, Level.NORMAL)] * players, rng)
        out = match.knocked_out
        held = [variant.counts_against(hand, knocked_out=seat in out) for seat, hand in enumerate(match.hands)]
        held[match.round_winner] = 0  # the last one in may still hold cards
        rounds.append(Round(len(moves), match.round_winner, tuple(held)))
        if match.stage is Stage.MATCH_OVER:
            return rounds
        match = apply(match, NextRound())


def rounds_to_target(sample, scoring, target, rng):
    """The length of one match whose rounds are picked from a sample, which is far quicker than playing them."""
    scores, length = [0] * len(sample[0].held), 0
    while max(scores) < target:
        _, winner, held = rng.choice(sample)
        length += 1
        for seat, worth in enumerate(held):
            scores[seat if scoring is Scoring.TALLY else winner] += worth
    return length


def main():
    rng = Random(0)
    for variant in map(VARIANTS.get, sys.argv[1:] or VARIANTS):
        single = replace(variant.defaults, scoring=Scoring.SINGLE)
        samples = {
            players: [play_match(variant, single, players, f"tempo:{number}")[0] for number in range(1000)]
            for players in range(MIN_PLAYERS, variant.max_players + 1)
        }
        moves = [fmean(each.moves for each in sample) for sample in samples.values()]
        each_player, always = linear_regression(list(samples), moves)
        worth = fmean(sum(each.held) / (players - 1) for players, sample in samples.items() for each in sample)
        print(f"{variant.title}: moves_a_round=({always:.0f}, {each_player:.1f}), hand_worth={worth:.0f}")
        if "finish" in variant.options:
            options, longer = variant.choose(single, {"finish": "all"}), []
            for players, first in list(zip(samples, moves, strict=True))[1:]:
                every = fmean(play_match(variant, options, players, f"tempo:{n}")[0].moves for n in range(100))
                longer.append((every / first - 1) / log(players - 1))
            print(f"  PLAYING_ON={fmean(longer):.2f}, from {min(longer):.2f} to {max(longer):.2f}")
        for scoring in (Scoring.POINTS, Scoring.TALLY):
            ratios = []
            for players, sample in samples.items():
                for target in TARGETS:
                    played = fmean(rounds_to_target(sample, scoring, target, rng) for _ in range(500))
                    guess = variant.minutes(replace(single, scoring=scoring, target=target), players)
                    ratios.append(guess / variant.minutes(single, players) / played)
            print(f"  {scoring}: the declared tempo guesses {min(ratios):.2f} to {max(ratios):.2f} times the rounds")


if __name__ == "__main__":
    main()
