"""Seeded matches in which everything happens: timeouts, UNO presses, slaps, leaving and joining."""

from random import Random

from bot.engine.actions import End, Join, Leave, NextRound, Play, Refusal, Slap, Timeout, Uno
from bot.engine.replays.record import record_of
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.state import Stage
from tests.engine.positions import legal_moves

LIMIT = 20_000


def next_action(match, rng):
    """An action that makes sense now, though the rules may still refuse a press or a join."""
    luck = rng.random()
    spare = (rng.choice(match.seated),) if rng.random() < 0.2 else ()
    if luck < 0.003 or (luck < 0.1 and not match.in_play):
        return Leave(rng.choice(match.seated))
    if luck < 0.01 or (luck < 0.2 and not match.in_play):
        return Join(rng.randrange(len(match.seats) + 1))
    if not match.in_play:
        return End() if luck < 0.25 else NextRound()
    if luck < 0.03:
        return Timeout(spare)
    if luck < (0.6 if match.exposed else 0.1):
        return Uno(rng.choice(match.playing), spare)
    if match.racers:
        return Slap(rng.choice(match.racers), spare)
    variant = VARIANTS[match.mode]
    jumps = [move for seat in match.still_in if seat != match.actor for move in variant.interruptions(match, seat)]
    moves = jumps if jumps and rng.random() < 0.7 else legal_moves(match)
    # Players who drew as often as they played would take thousands of actions over a round.
    plays = [move for move in moves if isinstance(move, Play)]
    return rng.choice(plays if plays and rng.random() < 0.9 else moves)


def random_match(mode, players, seed, **options):
    """Every accepted action of one match, as (before, action, after)."""
    rng = Random(seed)
    match = start(mode, VARIANTS[mode].choose(VARIANTS[mode].defaults, options), players, seed)
    steps = []
    while match.stage is not Stage.MATCH_OVER and len(steps) < LIMIT:
        action = next_action(match, rng)
        answer = apply(match, action)
        if not isinstance(answer, Refusal):
            steps.append((match, action, answer))
            match = answer
        elif not isinstance(action, Uno | Join):
            raise AssertionError(f"{action}: {answer.reason}")
    return steps


def random_record(mode, players, seed, **options):
    steps = random_match(mode, players, seed, **options)
    end = steps[-1][2]
    names = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay"][: len(end.seats)]
    return record_of(end, players, names, [action for _, action, _ in steps])
