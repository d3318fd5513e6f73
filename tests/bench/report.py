"""The results as text."""

from collections.abc import Iterator, Sequence
from functools import reduce

from bot.engine.rules import VARIANTS

from .capacity import KEEPS_UP, STEP
from .party import PERIOD, PLAYERS

BUSY_HARNESS = 0.8
SLOW_PACE = 1.25 * PERIOD
LOAD = {
    "moves offered": "moves_offered",
    "moves made": "moves_made",
    "moves refused or lost": "moves_refused",
    "clicks a second": "clicks_a_second",
    "waiting hands that are live": "hands_live",
    "strain, from 0 to 3": "strain",
    "a new timed table": "new_table",
    "bot-token calls a move": "bot_calls_a_move",
    "interaction-token calls a move": "interaction_calls_a_move",
    "files uploaded in play": "uploads_in_play",
    "429s, global": "rate_limited.global",
    "429s, one route": "rate_limited.user",
    "429s, shared": "rate_limited.shared",
    "edits postponed (each try)": "postponed_edits",
    "acknowledgements late": "late_acks",
    "acknowledgements missed": "missed_acks",
    "click to acknowledgement p50, ms": "ack_ms.p50",
    "click to acknowledgement p99, ms": "ack_ms.p99",
    "  clicks timed": "ack_ms.samples",
    "  floor p50, ms": "floor.ack_ms.p50",
    "  floor p99, ms": "floor.ack_ms.p99",
    "  floor clicks a second": "floor.clicks_a_second",
    "  p99 over the floor's": "p99_to_floor",
    "click to next prompt p50, ms": "prompt_ms.p50",
    "click to next prompt p99, ms": "prompt_ms.p99",
    "bot CPU a move, ms": "cpu_ms_a_move",
    "bot CPU a click, ms": "cpu_ms_a_click",
    "  floor": "floor.cpu_ms_a_click",
    "bot CPU, share of a core": "cpu_share",
    "resident memory, MB": "memory.resident_mb",
    "  a table above the idle bot's, KB": "memory.kb_a_table",
    "warnings and errors since restart": "log.warnings_and_errors",
    "harness CPU, share of a core": "harness.cpu_share",
    "harness loop lag p99, ms": "harness.loop_lag_ms.p99",
    "set-up: bot-token calls a table": "set_up.bot_calls_a_table",
    "seconds from SIGTERM to exit": "seconds_to_stop",
    "restart: seconds to connect": "restart.seconds_to_connect",
    "restart: seconds to redraw all": "restart.seconds_to_drain",
    "restart: bot-token calls a table": "restart.bot_calls_a_table",
    "restart: 429s, global": "restart.rate_limited.global",
}
WHOLE_MATCH = {
    "matches": "matches",
    "moves": "moves",
    "seconds a move, at full length": "seconds_a_move",
    "bot-token calls a move": "bot_calls_a_move",
    "interaction-token calls a move": "interaction_calls_a_move",
    "files uploaded in play": "uploads_in_play",
}
GROWTH = {"CPU a move, ms": "cpu_ms_a_move", "saves a move": "saves_a_move", "bytes saved a move": "bytes_a_move"}
IDLE = {
    "the bot with no tables, MB": "bare_mb",
    "opened by clicks: memory, MB": "opened_mb",
    "after a restart: open tables": "real.tables",
    "  of those, in memory": "real.awake",
    "  memory, MB": "real.mb",
    "  peak memory, MB": "real.peak_mb",
    "  seconds until it serves": "real.seconds_to_serve",
    "  CPU to start, seconds": "real.cpu_seconds_to_start",
    "  CPU afterwards, share of a core": "real.cpu_share",
    "  requests to Discord": "real.requests",
    "  tables loaded or saved": "real.saves",
    "  tables then tried": "tried",
    "  of those, took a move": "moved",
    "  left alone again: still in memory": "again.awake",
    "  the whole bot's CPU then, share of a core": "again.cpu_share",
    "  warnings and errors, in all": "log.warnings_and_errors",
    "virtual time: tables still open": "virtual.tables",
    "  in memory at the end": "virtual.awake",
    "  requests, from the start on": "virtual.requests",
    "  tables loaded or saved, from the start on": "virtual.saves",
    "  rows written to start": "virtual.rows_at_start",
    "  rows written afterwards": "virtual.rows_later",
}
VERDICTS = {True: "met", False: "NOT MET", None: "not measured"}


def render(results: dict) -> str:
    sections = (_machine, _load, _capacity, _whole_match, _growth, _idle, _engine, _targets)
    return "\n\n".join(filter(None, ("\n".join(section(results)) for section in sections)))


def _machine(results: dict) -> Iterator[str]:
    machine, run = results["machine"], results["run"]
    yield f"{machine['cpu']}, {machine['cores']} cores, {_cell(machine['memory_gb'])} GB, {machine['system']}"
    yield f"Load at the start {machine['load_at_start']}; an fsync in the temporary folder {machine['fsync_ms']} ms"
    yield ", ".join(f"{name} {version}" for name, version in machine["versions"].items() if version)
    cores = "on separate cores" if run["pinned"] else "not pinned to cores"
    yield f"{run['mode'].title()} on {run['database']}, seed {run['seed']}, bot and harness {cores}, {run['seconds']} s"
    if run["profiled"]:
        yield "The bot ran under cProfile: its times are inflated."


def _load(results: dict) -> Iterator[str]:
    if not (runs := results["load"]):
        return
    yield f"STEADY STATE: {PLAYERS} players a table, a move every {PERIOD:g} s for {runs[0]['seconds']:g} s, limits on"
    yield "Tables are mid-match. In the channel, boards renew their tokens at the natural rate; in DM play the board's"
    yield "token is dead. Dealing, and the hourly re-post of a DM hand, are counted only under WHOLE MATCH."
    if VARIANTS[results["run"]["mode"]].realtime:
        yield "In this mode a board with a dead token waits for the round's end, which a short window undercounts."
    yield from _columns([f"{run['place']} {run['tables']:,}" for run in runs], runs, LOAD)
    yield f"The idle bot holds {_cell(results['idle_mb'])} MB."
    for run in runs:
        name = f"{run['place']} {run['tables']:,}"
        if run["restart"]["seconds_to_drain"] is None:
            yield f"{name}: the restart's redraws had not drained when play began."
        if run["seconds_to_stop"] is None:
            yield f"{name}: the bot did not stop when asked, and was killed."
        if run["postponed_edits"]:
            yield f"{name}: boards lagged or skipped moves for want of budget, which lowers the calls a move."
        if run["harness"]["cpu_share"] > BUSY_HARNESS:
            yield f"{name}: the harness was near its own limit, and the latencies include its delays."
        yield from (f"{name} logged: {line:.160}" for line in run["log"]["first"][:1])


def _capacity(results: dict) -> Iterator[str]:
    if found := results["capacity"]:
        runs = {run["tables"]: run for run in filter(None, [*found["runs"], found["overload"]])}
        yield f"CAPACITY: one core carries {found['tables']:,} tables in the channel, to the nearest {STEP} below"
        yield f"That is {KEEPS_UP:.0%} of moves made, no late answer, and p99 to the next prompt within a second."
        rows = {name: path for name, path in LOAD.items() if not ("floor" in path or "restart" in path)}
        yield from _columns([f"{tables:,}" for tables in runs], [*runs.values()], rows)


def _whole_match(results: dict) -> Iterator[str]:
    if matches := results["whole_match"]:
        yield "WHOLE MATCH: default options, lobby to result, deal and renewals included, limits off"
        yield f"Moves come, and tokens, messages and taps age, {matches[0]['speed']:g} times as fast as in life."
        yield from _columns([match["place"] for match in matches], matches, WHOLE_MATCH)
        for match in matches:
            if match["seconds_a_move"] > SLOW_PACE:
                yield f"{match['place']}: play fell behind that pace, so tokens died too often and the count is high."


def _growth(results: dict) -> Iterator[str]:
    if stretches := results["growth"]:
        yield "A LONG MATCH: in the channel, flat out, limits off"
        titles = [f"moves {stretch['first_move']} to {stretch['last_move']}" for stretch in stretches]
        yield from _columns(titles, stretches, GROWTH)


def _idle(results: dict) -> Iterator[str]:
    if runs := results["idle"]:
        first = runs[0]
        yield "LEFT ALONE: on SQLite, what waiting tables add to a bot with the same servers and no tables"
        yield f"A process is watched for {first['seconds']:g} s, and a bot on a virtual clock for {first['hour']:,g} s."
        yield from _columns([f"{run['tables']:,} {run['kind']}" for run in runs], runs, IDLE)
        yield from (f"{run['kind']} logged: {line:.160}" for run in runs for line in run["log"]["first"][:1])


def _engine(results: dict) -> Iterator[str]:
    if engine := results["engine"]:
        yield f"ENGINE: random play, 2 players, actions a second of CPU time over {engine['repeats']} repeats"
        rows = [[name, rate, *engine["range"][name]] for name, rate in engine["actions_a_second"].items()]
        yield from _table([["", "median", "lowest", "highest"], *rows])


def _targets(results: dict) -> Iterator[str]:
    rows = [[row["target"], row["limit"], row["measured"], VERDICTS[row["met"]]] for row in results["targets"]]
    yield from _table([["TARGETS", "limit", "measured", ""], *rows])


def _columns(titles: Sequence[str], records: Sequence[dict], paths: dict[str, str]) -> Iterator[str]:
    rows = [[name, *(reduce(dict.get, path.split("."), record) for record in records)] for name, path in paths.items()]
    return _table([["", *titles], *rows])


def _table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    cells = [[_cell(value) for value in row] for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    for name, *values in cells:
        yield "  ".join([name.ljust(first), *map(str.rjust, values, widths)]).rstrip()


def _cell(value: object) -> str:
    if isinstance(value, int | float):
        return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
    return "-" if value is None else str(value)
