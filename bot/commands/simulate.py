"""`uno-bot simulate`: seeded single rounds between computers, each with its level's own habits."""

import json
import time
from collections.abc import Sequence

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.computer.rounds import Player, play_round
from bot.engine.actions import Refusal
from bot.engine.rules import VARIANTS
from bot.engine.state import MIN_PLAYERS, Options, Scoring
from bot.engine.variant import Variant
from bot.errors import BadInput


def run(
    mode: str,
    games: int,
    players: int | None,
    seed: int,
    levels: str | None,
    *,
    as_json: bool,
    options: Sequence[str] = (),
) -> int:
    """`levels` is one a seat, separated by commas. With neither it nor `players`, the fewest easy computers play.

    Each of `options` is NAME=VALUE.
    """
    if mode not in VARIANTS:
        raise BadInput(f"--mode must be one of {', '.join(VARIANTS)}, not {mode!r:.40}")
    if games < 1:
        raise BadInput(f"--games must be at least 1, not {games}")
    chosen = _options(VARIANTS[mode], options)
    seats = _seats(VARIANTS[mode], players, levels, chosen.min_players)
    if reason := VARIANTS[mode].why_not_for(chosen, len(seats)):
        raise BadInput(f"--option: {reason}")
    computers = [Player.of(level, searching=True) for level in seats]
    wins, finished, actions = [0] * len(seats), 0, 0
    began = time.perf_counter()
    for game in range(games):
        outcome = play_round(mode, computers, f"simulate:{seed}:{game}", chosen)
        actions += outcome.actions
        if outcome.winner is not None:
            finished += 1
            for seat in range(len(seats)):
                wins[seat] += chosen.team_of(seat) == chosen.team_of(outcome.winner)
    seconds = round(time.perf_counter() - began, 6)

    if as_json:
        print(json.dumps({"games": games, "finished": finished, "actions": actions, "seconds": seconds, "wins": wins}))
        return 0
    print(f"{VARIANTS[mode].title}: {finished:,} of {games:,} rounds finished, {actions:,} actions in {seconds:.2f} s")
    for seat, (level, won) in enumerate(zip(seats, wins, strict=True)):
        print(f"  seat {seat}  {level:<6}  won {won:>7,}  {won / games:6.1%}")
    return 0


def _options(variant: Variant, settings: Sequence[str]) -> Options:
    named: dict[str, str] = {}
    for setting in settings:
        name, _, value = (part.strip().lower() for part in setting.partition("="))
        if not (name and value):
            raise BadInput(f"--option must be NAME=VALUE, not {setting!r:.40}")
        if named.setdefault(name, value) != value:
            raise BadInput(f"--option gives {name!r:.40} two values")
    options = variant.choose(replace(variant.defaults, scoring=Scoring.SINGLE, timer=0), named)
    if isinstance(options, Refusal):
        raise BadInput(f"--option: {options.reason}")
    if options.scoring is not Scoring.SINGLE or "target" in named:
        name = "target" if "target" in named else "rounds" if options.rounds else "scoring"
        raise BadInput(f"--option {name} would be ignored: simulate plays single rounds, and --games says how many")
    if options.timer:
        raise BadInput("--option timer would be ignored: simulate has no clock")
    return options


def _seats(variant: Variant, players: int | None, levels: str | None, usual: int) -> list[Level]:
    most = variant.max_players
    if players is not None and not MIN_PLAYERS <= players <= most:
        raise BadInput(f"--players must be from {MIN_PLAYERS} to {most}, not {players}, for {variant.title}")
    if levels is None:
        return [Level.EASY] * (players or usual)
    seats = [_level(name) for name in levels.split(",")]
    if players is not None and len(seats) != players:
        raise BadInput(f"--levels needs one level a seat: it names {len(seats)}, but --players is {players}")
    if not MIN_PLAYERS <= len(seats) <= most:
        raise BadInput(
            f"--levels must name {MIN_PLAYERS} to {most} levels, one a seat, not {len(seats)}, for {variant.title}"
        )
    return seats


def _level(name: str) -> Level:
    try:
        return Level(name.strip().lower())
    except ValueError:
        raise BadInput(f"--levels has no level {name!r:.40}: choose from {', '.join(Level)}") from None
