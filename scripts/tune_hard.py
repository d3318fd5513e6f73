"""Tunes hard's weights by seeded self-play, and writes them to bot/computer/weights.json. Needs NumPy.

A learner picks moves at random in proportion to exp(score). After each batch of rounds, a critic estimates how much
each pick changed the chance of winning, and the weights take a natural policy gradient step towards the better picks.
It goes on from the weights that are there.
"""

import argparse
import json
from dataclasses import dataclass, field
from math import inf, log
from pathlib import Path
from random import Random

import numpy as np

from bot.computer import hard
from bot.computer.features import Features
from bot.computer.levels import Level
from bot.computer.position import Position
from bot.computer.rounds import Player, play_round
from bot.engine import house
from bot.engine.actions import Move
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView
from bot.engine.state import Options
from bot.engine.variant import Variant

TARGET = Path(hard.__file__).with_name("weights.json")
TABLES = {"duel": (2,), "crowd": (3, 3, 4, 4, 4, 4, 4, 5, 6, 8), hard.TEAMS: (4, 4, 4, 6)}
OPPONENTS = {Level.EASY: 1, Level.NORMAL: 6, None: 3}  # how often each is met; None is another learner
HOUSE_RULE = 0.2  # the chance that each is picked at random, rather than left at its default
MAX_FEATURES = 120
TRACE = 0.7  # how far a pick is judged by what came of it, rather than by the critic's next estimate
STEP = 20
DAMPING = 0.002  # holds back the weights that a batch says little about
DECAY = 0.01


@dataclass
class Pick:
    chosen: np.ndarray  # the features of the move made
    expected: np.ndarray  # those of the average move
    pressures: tuple[float, float, float]
    standing: list[float]


@dataclass
class Learner:
    """One seat in one round."""

    weights: hard.Weights
    columns: dict[str, int]
    picks: list[Pick] = field(default_factory=list)
    won: bool = False

    def choose(self, view: PlayerView, rng: Random) -> Move:
        position = Position(view)
        moves, described = hard.candidates(position, rng)
        if len(moves) == 1:
            return moves[0]
        scores = np.array(hard.score(position, described, self.weights))
        if position.partners:
            scores += hard.score(position, described, hard.weights_for(view.public.mode, len(view.public.seats)))
        odds = np.exp(scores - scores.max())
        index = rng.choices(range(len(moves)), odds.tolist())[0]
        rows = np.array([self.row(features) for features in described])
        self.picks.append(Pick(rows[index], odds @ rows / odds.sum(), hard.pressures(position), standing(position)))
        return moves[index]

    def row(self, features: Features) -> np.ndarray:
        row = np.zeros(MAX_FEATURES)
        row[[self.columns.setdefault(name, len(self.columns)) for name in features]] = list(features.values())
        return row


def standing(position: Position) -> list[float]:
    """What the critic knows beyond the features: the things that no choice of move changes."""
    public, hand, rules = position.view.public, position.view.hand, position.rules
    effects = [position.effect(card.face) for card in hand]
    counts = [public.counts[seat] for seat in position.opponents]
    limit = position.game.mercy.cards if position.game.mercy else inf
    team = min(public.counts[seat] for seat in (position.view.player, *position.partners))
    return [
        *(log(team), 1 / team, 1 / counts[-1], sum(1 / count**2 for count in counts), len(hand) == 2, len(hand) == 3),
        *(sum(map(log, counts)) / len(counts), position.game.takes_turns, bool(public.blaster)),
        *((len(hand) / limit) ** 2, sum((count / limit) ** 2 for count in counts), (counts[0] / limit) ** 2),
        *(1, log(len(hand)), len(hand) / 7, log(position.fewest), position.fewest / 7, 1 / counts[0]),
        *(log(len(counts)), sum(1 / count for count in counts), position.cost_of_drawing / 4, public.pending / 4),
        *(public.side, rules.seven_zero, rules.seven_zero * log(len(hand) / position.fewest)),
        sum(card.color is None for card in hand),
        sum(effect.attacks for effect in effects),
        sum(effect.skips or effect.reverses or effect.again for effect in effects),
        sum(effect.takes_suit for effect in effects),
    ]


def games_for(mode: str, table: str) -> list[Variant]:
    """The general weights learn from every game that has house rules, and those for teams from all that have teams."""
    if mode != hard.GENERAL:
        return [VARIANTS[mode]]
    return [game for game in VARIANTS.values() if ("teams" if table == hard.TEAMS else "stacking") in game.options]


def house_rules(variant: Variant, table: str, rng: Random) -> Options:
    options = variant.options["teams"].set(variant.defaults, True) if table == hard.TEAMS else variant.defaults
    for option in house.ALL:
        if option.name in variant.options and rng.random() < HOUSE_RULE:
            options = option.set(options, rng.choice(option.values))
    return options


def play_batch(
    mode: str, table: str, weights: hard.Weights, columns: dict[str, int], seed: str, hands: int
) -> list[Learner]:
    """Rounds against a mix of opponents, so that the weights do not lean on the faults of one."""
    rng, learners = Random(seed), []
    games = games_for(mode, table)
    while len(learners) < hands:
        variant = rng.choice(games)
        players, seated = [], {}
        for seat in range(rng.choice([seats for seats in TABLES[table] if seats <= variant.max_players])):
            if seat and (level := rng.choices([*OPPONENTS], [*OPPONENTS.values()])[0]):
                players.append(Player.of(level, Level.HARD))
            else:
                seated[seat] = Learner(weights, columns)
                players.append(Player(seated[seat].choose, Level.HARD))
        options = house_rules(variant, table, rng)
        winner = play_round(variant.mode, players, f"{seed}:{len(learners)}", options).winner
        for seat, learner in seated.items():
            learner.won = winner is not None and options.team_of(seat) == options.team_of(winner)
            learners.append(learner)
    return learners


def under_pressure(rows: np.ndarray, pressures: np.ndarray) -> np.ndarray:
    return (rows[:, :, None] * pressures[:, None, :]).reshape(len(rows), -1)


def win_chances(inputs: np.ndarray, won: np.ndarray) -> np.ndarray:
    """The critic: logistic regression, by Newton's method."""
    fit, ridge = np.zeros(inputs.shape[1]), 20
    for _ in range(4):
        chance = 1 / (1 + np.exp(-inputs @ fit))
        curvature = (inputs.T * (chance * (1 - chance))) @ inputs + ridge * np.eye(len(fit))
        fit += np.linalg.solve(curvature, inputs.T @ (won - chance) - ridge * fit)
    return 1 / (1 + np.exp(-inputs @ fit))


def improvement(learners: list[Learner], used: int) -> np.ndarray:
    """By how much each weight's feature raises the chance of winning."""
    picks = [pick for learner in learners for pick in learner.picks]
    pressures = np.array([pick.pressures for pick in picks])
    chosen, expected = np.array([p.chosen[:used] for p in picks]), np.array([p.expected[:used] for p in picks])
    inputs = under_pressure(np.hstack([expected, np.array([pick.standing for pick in picks])]), pressures)
    chances = win_chances(inputs, np.array([learner.won for learner in learners for _ in learner.picks], float))
    gains, index = np.zeros(len(picks)), len(picks)
    for learner in reversed(learners):
        outlook = float(learner.won)
        for _ in learner.picks:
            index -= 1
            gains[index] = outlook - chances[index]
            outlook = TRACE * outlook + (1 - TRACE) * chances[index]
    surprise = under_pressure(chosen - expected, pressures)
    spread = surprise.T @ surprise / len(picks) + DAMPING * np.eye(surprise.shape[1])
    return np.linalg.solve(spread, surprise.T @ gains / len(picks)).reshape(used, -1)


def tune(mode: str, table: str, batches: int, hands: int, seed: int) -> hard.Weights:
    start = hard.WEIGHTS[hard.TEAMS] if table == hard.TEAMS else hard.weights_for(mode, TABLES[table][0])
    columns: dict[str, int] = {}  # of the features that have been met, so that those of other games are dropped
    current = np.zeros((MAX_FEATURES, 3))
    history = []
    for batch in range(batches):
        weights = {name: tuple(current[column].tolist()) for name, column in columns.items()}
        learners = play_batch(mode, table, start | weights, columns, f"tune:{mode}:{table}:{seed}:{batch}", hands)
        for name in columns.keys() - weights.keys():
            current[columns[name]] = start.get(name, 0)
        current = (1 - DECAY) * current
        current[: len(columns)] += STEP * improvement(learners, len(columns))
        history.append(current)
        print(f"\r{mode} {table}: batch {batch + 1} of {batches}", end="", flush=True)
    print()
    settled = np.mean(history[batches * 2 // 3 :], axis=0).round(2) + 0.0  # averaging takes out the batches' noise
    return {name: tuple(settled[column].tolist()) for name, column in sorted(columns.items()) if settled[column].any()}


def save(profiles: dict[str, hard.Weights]) -> None:
    """One feature a line, so that a change reads well in a diff."""
    blocks = []
    for profile, weights in sorted(profiles.items()):
        lines = ",\n".join(f"    {json.dumps(name)}: {json.dumps(row)}" for name, row in weights.items())
        blocks.append(f"  {json.dumps(profile)}: {{\n{lines}\n  }}")
    TARGET.write_text("{\n" + ",\n".join(blocks) + "\n}\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", choices=[*VARIANTS, hard.GENERAL], default=hard.GENERAL)
    parser.add_argument("--table", choices=TABLES, required=True)
    parser.add_argument("--batches", type=int, default=42)
    parser.add_argument("--hands", type=int, default=1600, help="how many hands the learner plays in a batch")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    if args.table == hard.TEAMS and args.mode != hard.GENERAL:
        parser.error("the weights for teams are shared by every game, so they take no --mode")
    name = hard.TEAMS if args.table == hard.TEAMS else hard.profile(args.mode, TABLES[args.table][0])
    save(hard.WEIGHTS | {name: tune(args.mode, args.table, args.batches, args.hands, args.seed)})


if __name__ == "__main__":
    main()
