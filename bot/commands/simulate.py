"""`uno-bot simulate`: seeded single rounds between computers, each with its level's own habits."""

import json
import time

from bot.computer.levels import Level
from bot.computer.rounds import Player, play_round
from bot.engine.rules import VARIANTS
from bot.engine.state import MAX_PLAYERS, MIN_PLAYERS
from bot.errors import BadInput


def run(mode: str, games: int, players: int | None, seed: int, levels: str | None, *, as_json: bool) -> int:
    """`levels` is one a seat, separated by commas. With neither it nor `players`, two easy computers play."""
    if mode not in VARIANTS:
        raise BadInput(f"--mode must be {' or '.join(VARIANTS)}, not {mode!r:.40}")
    if games < 1:
        raise BadInput(f"--games must be at least 1, not {games}")
    seats = _seats(players, levels)
    computers = [Player.of(level) for level in seats]
    wins, actions = [0] * len(seats), 0
    began = time.perf_counter()
    for game in range(games):
        outcome = play_round(mode, computers, f"simulate:{seed}:{game}")
        actions += outcome.actions
        if outcome.winner is not None:
            wins[outcome.winner] += 1
    seconds = round(time.perf_counter() - began, 6)

    if as_json:
        print(json.dumps({"games": games, "finished": sum(wins), "actions": actions, "seconds": seconds, "wins": wins}))
        return 0
    print(f"{VARIANTS[mode].title}: {sum(wins):,} of {games:,} rounds finished, {actions:,} actions in {seconds:.2f} s")
    for seat, (level, won) in enumerate(zip(seats, wins, strict=True)):
        print(f"  seat {seat}  {level:<6}  won {won:>7,}  {won / games:6.1%}")
    return 0


def _seats(players: int | None, levels: str | None) -> list[Level]:
    if players is not None and not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise BadInput(f"--players must be from {MIN_PLAYERS} to {MAX_PLAYERS}, not {players}")
    if levels is None:
        return [Level.EASY] * (players or MIN_PLAYERS)
    seats = [_level(name) for name in levels.split(",")]
    if players is not None and len(seats) != players:
        raise BadInput(f"--levels needs one level a seat: it names {len(seats)}, but --players is {players}")
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise BadInput(f"--levels must name {MIN_PLAYERS} to {MAX_PLAYERS} levels, one a seat, not {len(seats)}")
    return seats


def _level(name: str) -> Level:
    try:
        return Level(name.strip().lower())
    except ValueError:
        raise BadInput(f"--levels has no level {name!r:.40}: choose from {', '.join(Level)}") from None
