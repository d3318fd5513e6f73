"""`python -m tests.bench`: measure the bot against its performance targets."""

import argparse
import asyncio
import json
import math
import sys
import time
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from bot.config import database_url
from bot.engine.rules import VARIANTS
from bot.errors import BadInput
from db.connection import StoreError
from db.database import sqlite_path
from tests.postgres import Postgres

from . import capacity, engine, floor, growth, idle, load, machine, report, targets, whole_match
from .crowd import PLACES
from .databases import InUse
from .figures import ratio
from .fillers import FILLERS
from .party import PERIOD
from .rig import Conditions

PARTS = (*PLACES, "capacity", "match", "growth", "idle", "engine")
TABLES = {"channel": (100, 400, 750, 1000), "dm": (100, 150, 1000)}


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to run (default: all)")
    parser.add_argument("--tables", nargs="+", type=int, metavar="N", help=f"table counts (default: {TABLES})")
    parser.add_argument("--seconds", type=float, default=16, help="the length of a window (default: %(default)s)")
    parser.add_argument("--mode", choices=list(VARIANTS), default="blast")
    parser.add_argument("--seed", type=int, default=0, help="for timing and choices; the bot shuffles in secret")
    database = parser.add_mutually_exclusive_group()
    database.add_argument("--database-url", metavar="URL", help="an empty database (default: a temporary SQLite file)")
    database.add_argument("--postgres", action="store_true", help="start a throwaway PostgreSQL")
    parser.add_argument("--profile", type=Path, metavar="FILE", help="cProfile each window; several get a file each")
    parser.add_argument("--collector", action="store_true", help="time garbage collections; use --seconds 360")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args()
    if min(options.tables or [1]) < 1:
        parser.error("--tables takes counts of at least 1")
    if not PERIOD <= options.seconds < math.inf:
        parser.error(f"--seconds must be at least {PERIOD:g}, the time from one move to the next")
    if options.profile and not options.profile.parent.is_dir():
        parser.error(f"--profile: there is no folder {options.profile.parent}")
    return options


def _scenarios(options: argparse.Namespace) -> list[load.Scenario]:
    chosen = [(place, n) for place in PLACES if place in options.only for n in options.tables or TABLES[place]]
    scenarios = []
    for place, tables in chosen:
        profile = options.profile and options.profile.absolute()
        if profile and len(chosen) > 1:
            profile = profile.with_stem(f"{profile.stem}-{place}-{tables}")
        scenarios.append(
            load.Scenario(place, tables, options.seconds, profile=profile, watch_collector=options.collector)
        )
    return scenarios


def _progress(text: str) -> None:
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


async def _measure(options: argparse.Namespace, conditions: Conditions) -> dict:
    results = {
        "mode": options.mode,
        "idle_mb": None,
        "load": [],
        "capacity": None,
        "whole_match": [],
        "growth": [],
        "idle": [],
        "engine": None,
    }
    scenarios, floors = _scenarios(options), {}
    if scenarios:
        results["idle_mb"] = await load.idle_memory(conditions)
    for scenario in scenarios:
        _progress(f"{scenario.place}, {scenario.tables:,} tables")
        run, script = await load.measure(conditions, scenario, results["idle_mb"])
        # The same number of tables clicks at the same rate in either place, so one floor serves both.
        if scenario.tables not in floors:
            _progress("  the floor")
            floors[scenario.tables] = await floor.measure(conditions, scenario.tables, script, scenario.seconds)
        run["floor"] = floors[scenario.tables]
        run["p99_to_floor"] = ratio(run["ack_ms"]["p99"], run["floor"]["ack_ms"]["p99"])
        results["load"].append(run)

    async def run_with(tables: int) -> dict:
        if done := [run for run in results["load"] if (run["place"], run["tables"]) == ("channel", tables)]:
            return done[0]
        _progress(f"capacity: {tables:,} tables")
        return (await load.measure(conditions, load.Scenario("channel", tables, options.seconds), results["idle_mb"]))[
            0
        ]

    if "capacity" in options.only:
        results["capacity"] = await capacity.measure(run_with)
    if "match" in options.only:
        _progress("whole matches")
        results["whole_match"] = await asyncio.gather(*(whole_match.measure(conditions, place) for place in PLACES))
    if "growth" in options.only:
        _progress("a long match")
        results["growth"] = await growth.measure(conditions)
    for kind, usual in FILLERS.items() if "idle" in options.only else ():
        for tables in options.tables or [usual]:
            _progress(f"{tables:,} {kind.name}, left alone")
            results["idle"].append(await idle.measure(conditions, kind, tables, options.seconds))
    return results


def _run(options: argparse.Namespace) -> dict:
    began, hardware = time.monotonic(), machine.describe()
    with ExitStack() as cleanup:
        url = options.database_url and database_url({"DATABASE_URL": options.database_url})
        if options.postgres:  # before the cores are split, or it would inherit the harness's
            url = cleanup.enter_context(Postgres(fsync=True)).new_database()
        elif url and (path := sqlite_path(url)):  # the bot runs in another folder
            url = f"sqlite:///{path.absolute()}"
        conditions = Conditions(options.mode, options.seed, url, machine.split_cores())
        results = asyncio.run(_measure(options, conditions))
    if "engine" in options.only:
        _progress("the engine")
        results["engine"] = engine.measure(options.seed)
    run = {
        "mode": options.mode,
        "seed": options.seed,
        "database": "PostgreSQL" if url and not sqlite_path(url) else "SQLite",
        "pinned": conditions.bot_core is not None,
        "profiled": options.profile is not None,
        "seconds": round(time.monotonic() - began),
    }
    return {"machine": hardware, "run": run, **results, "targets": targets.assess(results)}


def main() -> int:
    options = _options()
    try:
        with redirect_stdout(sys.stderr):  # RLCard may print when it is imported
            results = _run(options)
    except (BadInput, InUse, StoreError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 1
    print(json.dumps(results) if options.json else report.render(results))
    return 0


if __name__ == "__main__":
    sys.exit(main())
