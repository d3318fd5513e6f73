"""The project's performance targets, and where a run stands against each."""

import operator
from collections.abc import Iterator

from bot.engine.rules import VARIANTS

from .capacity import KEEPS_UP
from .figures import ratio
from .fillers import FILLERS

BOT_CALLS = {"channel": 0.1, "dm": 1.2}
TABLES = {"channel": 1000, "dm": 150}
MEMORY_MB = 256
IDLE_CPU = 0.05
IDLE = {
    "opened_mb": "memory added when opened by clicks, MB",
    "peak_mb": "memory added after a restart, at its peak, MB",
    "seconds_to_serve": "seconds added to the start",
    "cpu_seconds_to_start": "seconds of CPU added to the start",
}
TO_FLOOR = {("channel", 1000): 5, ("dm", 150): 3}
CPU_TO_FLOOR = 3
LIVE_AT = 100
LIVE_UP_TO = {"blast": 750, "flash": 400}
LIVE_AGAIN, COLLECTION_MS = 3, 100
FLAT = 1.25  # the most that a cost may grow and still count as flat, given the noise in CPU time
THOUSANDTH = 1000
_HOLDS = {"<=": operator.le, "<": operator.lt, ">=": operator.ge}


def assess(results: dict) -> list[dict]:
    """`met` is None for a target that this run did not measure."""
    return [
        {
            "target": name,
            "limit": f"{sign} {limit}",
            "measured": value,
            "met": None if value is None else _HOLDS[sign](value, limit),
        }
        for name, value, sign, limit in _targets(results)
    ]


def _targets(results: dict) -> Iterator[tuple[str, float | None, str, float]]:
    runs = {(run["place"], run["tables"]): run for run in results["load"]}
    matches = {match["place"]: match for match in results["whole_match"]}
    for place, limit in BOT_CALLS.items():
        # Past the token's limit, dropped edits would pass for thrift.
        within = [run for run in results["load"] if run["place"] == place and run["tables"] <= TABLES[place]]
        worst = max((run["bot_calls_a_move"] for run in within if run["moves_made"]), default=None)
        yield f"{place}: bot-token calls a move, worst steady state", worst, "<=", limit
        whole = matches.get(place, {}).get("bot_calls_a_move")
        yield f"{place}: bot-token calls a move, whole match", whole, "<=", limit
        again = matches.get(place, {}).get("bot_calls_a_move_again")
        yield f"{place}: bot-token calls a move, the same people's next match", again, "<=", limit
    uploads = [run["uploads_in_play"] for run in (*results["load"], *results["whole_match"])]
    yield "files uploaded while a match is in play", sum(uploads) if uploads else None, "<=", 0
    for place, tables in TABLES.items():
        run, name = runs.get((place, tables)), f"{place}, {tables:,} tables"
        yield f"{name}: moves made of offered", run and ratio(run["moves_made"], run["moves_offered"]), ">=", KEEPS_UP
        yield f"{name}: peak memory, MB", run and run["memory"]["peak_mb"], "<", MEMORY_MB
        yield f"{name}: global 429s", run and run["rate_limited"]["global"], "<=", 0
        yield f"{name}: late or missed acknowledgements", run and run["late_acks"] + run["missed_acks"], "<=", 0
        run, name = runs.get((place, LIVE_AT)), f"{place}, {LIVE_AT} tables"
        yield f"{name}: waiting hands that are live", run and run["hands_live"], ">=", KEEPS_UP
        yield f"{name}: 429s", run and sum(run["rate_limited"].values()), "<=", 0
    most = LIVE_UP_TO.get(results["mode"], LIVE_AT)
    within = {run["tables"]: run["hands_live"] for run in results["load"] if run["place"] == "channel"}
    least = min(live for tables, live in within.items() if tables <= most) if most in within else None
    yield f"channel, up to {most} tables: waiting hands that are live", least, ">=", KEEPS_UP
    for name, key, limit in (
        ("seconds until hands are live again after a rush", "seconds_to_live", LIVE_AGAIN),
        ("longest garbage collection, ms", "longest_collection_ms", COLLECTION_MS),
    ):
        yield name, max((run[key] for run in results["load"] if run[key] is not None), default=None), "<=", limit
    for (place, tables), limit in TO_FLOOR.items():
        run = runs.get((place, tables))
        yield (
            f"{place}, {tables:,} tables: p99 acknowledgement over the floor's",
            run and run["p99_to_floor"],
            "<=",
            limit,
        )
    run = runs.get(("channel", TABLES["channel"]))
    cpu = run and ratio(run["cpu_ms_a_click"], run["floor"]["cpu_ms_a_click"])
    yield "channel, 1,000 tables: CPU a click over the floor's", cpu, "<=", CPU_TO_FLOOR
    run = results["capacity"] and results["capacity"]["overload"]
    yield "twice the capacity: new tables told to wait", run and int(run["new_table"] == "told to wait"), ">=", 1
    yield "twice the capacity: late or missed acknowledgements", run and run["late_acks"] + run["missed_acks"], "<=", 0
    few, many = (runs.get(("channel", tables), {}).get("cpu_ms_a_move") for tables in (100, 1000))
    yield "channel: CPU a move, 1,000 tables over 100", ratio(many, few), "<=", FLAT
    first = next(iter(results["growth"]), {})
    late = next((stretch for stretch in results["growth"] if stretch["last_move"] >= THOUSANDTH), {})
    for name, key in (("CPU", "cpu_ms_a_move"), ("bytes saved", "bytes_a_move")):
        yield f"{name} a move, thousandth move over first", ratio(late.get(key), first.get(key)), "<=", FLAT
    yield from _idle(results)
    for mode in VARIANTS:
        speed = results["engine"] and results["engine"]["to_rlcard"][mode]
        yield f"{mode} engine: actions a second over RLCard's", speed, ">=", 1


def _idle(results: dict) -> Iterator[tuple[str, float | None, str, float]]:
    runs = {(run["kind"], run["tables"]): run for run in results["idle"]}
    for kind, tables in FILLERS.items():
        run, name = runs.get((kind.name, tables)), f"{tables:,} idle {kind.name}"
        real, virtual = (run["real"], run["virtual"]) if run else ({}, {})
        for key, limit in kind.limits.items():
            yield f"{name}: {IDLE[key]}", run and (run | real)[key], "<", limit
        for key in ("requests", "saves"):
            yield f"{name}: {key}", run and max(real[key], virtual[key]), "<=", 0
        yield f"{name}: open after an hour", virtual.get("tables"), ">=", tables
        yield f"{name}: took a move, of those tried", run and ratio(run["moved"], run["tried"]), ">=", 1
        yield f"{name}: share of a core once those are asleep again", run and run["again"]["cpu_share"], "<", IDLE_CPU
