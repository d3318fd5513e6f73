"""Measures how often each computer level beats the ones below it, and how long a move takes. Prints Markdown."""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean, pstdev

from bot.computer.endgame import LONGEST_RUN
from bot.computer.levels import Level, choose, ponder, ponders
from bot.computer.rounds import Player, play_round
from bot.engine.actions import Move, Refusal
from bot.engine.cards import Card, paired
from bot.engine.rules import VARIANTS, start
from bot.engine.seen import PlayerView
from bot.engine.state import Options, Value
from bot.engine.variant import Variant
from bot.engine.views import player_view

PAIRS = ((Level.NORMAL, Level.EASY), (Level.HARD, Level.NORMAL), (Level.HARD, Level.EASY))
SHARED_HABITS = Level.HARD  # the fewest penalties, so the least noise beside the card play
CROWDS = (3, 4, 6, 10)
HOUSE_RULES: dict[str, Value] = {
    "challenge": "off",
    "stacking": "any",
    "jump_in": True,
    "seven_zero": True,
    "draw_until": True,
    "must_play": True,
}
Z = 1.96


class Stopwatch:
    """Times moves in CPU seconds, so that other work on the machine does not count."""

    def __init__(self) -> None:
        self.times: dict[Level, list[float]] = defaultdict(list)

    def choose(self, view: PlayerView, level: Level, rng: Random) -> Move:
        began = time.thread_time()
        move = choose(view, level, rng)
        self.times[level].append(time.thread_time() - began)
        return move

    def player(self, level: Level, habits: Level | None) -> Player:
        return Player(lambda view, rng: self.choose(view, level, rng), habits or level, level)

    def row(self, label: str, level: Level) -> str:
        times = self.times[level]
        return f"| {label} | {len(times):,} | {1000 * sum(times) / len(times):.3f} ms | {1000 * max(times):.1f} ms |"


def wilson(wins: int, rounds: int) -> tuple[float, float]:
    centre = (wins + Z**2 / 2) / (rounds + Z**2)
    reach = Z * sqrt(wins * (rounds - wins) / rounds + Z**2 / 4) / (rounds + Z**2)
    return centre - reach, centre + reach


def wins(
    mode: str, one: Player, others: Player, seats: int, rounds: int, seed: int, options: Options | None = None
) -> list[bool]:
    """Whether `one` won each round. In teams it has every seat of its side."""
    won, team_of = [], (options or VARIANTS[mode].defaults).team_of
    for number in range(rounds):
        side = team_of(number % seats)
        players = [one if team_of(seat) == side else others for seat in range(seats)]
        # Tuning seeds start with "tune:". Each round has its own deal, as the interval needs independent trials.
        winner = play_round(mode, players, f"measure:{seed}:{number}", options).winner
        won.append(winner is not None and team_of(winner) == side)
    return won


def share(won: Sequence[bool]) -> str:
    low, high = wilson(sum(won), len(won))
    return f"{fmean(won):.1%} ({100 * low:.1f}–{100 * high:.1f})"


def with_rules(variant: Variant, rules: dict[str, Value]) -> Options:
    """Its defaults, with those of the house rules that it offers."""
    options = variant.choose(variant.defaults, {name: rules[name] for name in rules if name in variant.options})
    if isinstance(options, Refusal):
        raise ValueError(options.reason)
    return options


def awkward_views(mode: str, count: int) -> Iterator[PlayerView]:
    """Huge hands at a full table, which have the most moves, and action cards, which make the longest search."""
    variant, rng = VARIANTS[mode], Random(0)
    symbols = [card for card in variant.deck if card.number is None]
    options = with_rules(variant, {"seven_zero": True, "stacking": "any"})
    for number in range(count):
        hand: list[Card] = rng.sample(variant.deck, 60) if number % 2 else rng.sample(symbols, LONGEST_RUN + 1)
        if variant.two_faced:
            hand = [paired(card, rng.choice(variant.sides[1].deck)) for card in hand]
        match = start(mode, options, variant.max_players if number % 2 else 2, f"awkward:{number}")
        match.hands, match.turn = (tuple(hand), *match.hands[1:]), 0
        yield player_view(match, 0)


def print_levels(games: dict[str, Variant], rounds: int, crowd_rounds: int, seed: int) -> None:
    watch = Stopwatch()
    print("| Game | Two players | Card play alone | With own habits (as in `simulate`) |\n|---|---|---|---|")
    for mode, variant in games.items():
        for better, worse in PAIRS:
            rates = [
                share(wins(mode, watch.player(better, habits), watch.player(worse, habits), 2, rounds, seed))
                for habits in (SHARED_HABITS, None)
            ]
            print(f"| {variant.title} | {better} against {worse} | {' | '.join(rates)} |", flush=True)

    heads = " | ".join(f"{seats} players (even: {1 / seats:.1%})" for seats in CROWDS)
    print(f"\n| Game | Card play alone | {heads} | Two against two |\n|---|---|---|{'---|' * len(CROWDS)}")
    for mode, variant in games.items():
        for better, worse in PAIRS[:2]:
            pair = watch.player(better, SHARED_HABITS), watch.player(worse, SHARED_HABITS)
            rates = [
                share(wins(mode, *pair, seats, crowd_rounds, seed)) if seats <= variant.max_players else "–"
                for seats in CROWDS
            ]
            teams = with_rules(variant, {"teams": True})
            rates.append(share(wins(mode, *pair, 4, crowd_rounds, seed, teams)) if teams.teams else "–")
            print(f"| {variant.title} | {better} against {worse} | {' | '.join(rates)} |", flush=True)

    print("\n| Game | House rule | Normal against easy | Hard against easy |\n|---|---|---|---|")
    easy = watch.player(Level.EASY, SHARED_HABITS)
    for mode, variant in games.items():
        for name in filter(variant.options.__contains__, HOUSE_RULES):
            options = with_rules(variant, {name: HOUSE_RULES[name]})
            rates = [
                share(wins(mode, watch.player(level, SHARED_HABITS), easy, 2, crowd_rounds, seed, options))
                for level in (Level.NORMAL, Level.HARD)
            ]
            setting = f"{name}={variant.options[name].show(HOUSE_RULES[name])}"
            print(f"| {variant.title} | `{setting}` | {' | '.join(rates)} |", flush=True)

    print("\n| Level | Moves | Mean | Worst |\n|---|---|---|---|")
    for level in Level:
        print(watch.row(level, level))
    awkward = Stopwatch()
    for mode in games:
        for view in awkward_views(mode, 1000):
            awkward.choose(view, Level.HARD, Random(0))
    print(awkward.row(f"hard, holding 60 cards or {LONGEST_RUN + 1} action cards", Level.HARD), end="\n\n")


def print_search(games: dict[str, Variant], seats: int, rounds: int, seed: int) -> None:
    """One hard against normal ones. Both figures are of the same deals, which narrows the interval of the gain."""
    times: list[float] = []

    def searching(view: PlayerView, rng: Random) -> Move:
        began = time.thread_time()
        move = ponder(view, Level.HARD, rng)
        if ponders(view, Level.HARD):
            times.append(time.thread_time() - began)
        return move

    print("| Game | Players | Without the search | With it | Gain | Search time a round | Longest search |")
    print("|---|---|---|---|---|---|---|")
    hards, normal = (Player.of(Level.HARD), Player(searching, Level.HARD)), Player.of(Level.NORMAL, SHARED_HABITS)
    for mode, variant in games.items():
        times.clear()
        quick, searched = (wins(mode, hard, normal, min(seats, variant.max_players), rounds, seed) for hard in hards)
        gains, cells = [*map(sub, searched, quick)], "– | – | – | –"
        if times:
            gain = f"{100 * fmean(gains):+.1f} ± {100 * Z * pstdev(gains) / sqrt(rounds):.1f}"
            cells = f"{share(searched)} | {gain} | {sum(times) / rounds:.2f} s | {max(times):.2f} s"
        print(f"| {variant.title} | {min(seats, variant.max_players)} | {share(quick)} | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=VARIANTS, action="append", help="repeatable; default: every game")
    parser.add_argument("--only", choices=("levels", "search"), help="default: both")
    parser.add_argument("--rounds", type=int, default=5_000, help="for each two-player figure")
    parser.add_argument("--crowd-rounds", type=int, default=1_200, help="for each with more players, or a house rule")
    parser.add_argument("--search-rounds", type=int, default=3_000)
    parser.add_argument("--search-players", type=int, choices=CROWDS, default=4)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if min(args.rounds, args.crowd_rounds, args.search_rounds) < 1:
        parser.error("a figure needs at least one round")
    games = {mode: VARIANTS[mode] for mode in args.mode or VARIANTS}
    if args.only != "search":
        print_levels(games, args.rounds, args.crowd_rounds, args.seed)
    if args.only != "levels":
        print_search(games, args.search_players, args.search_rounds, args.seed)


if __name__ == "__main__":
    main()
