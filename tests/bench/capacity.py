"""The most tables that one core carries, and what becomes of twice as many."""

from collections.abc import Awaitable, Callable

STEP = 250
FIRST = 1000
KEEPS_UP = 0.99  # of the moves offered; the rest allows for one that straddles the window's edge
SLOWEST_PROMPT_MS = 1000


def carries(run: dict) -> bool:
    keeps_up = run["moves_made"] >= KEEPS_UP * run["moves_offered"]
    return keeps_up and not run["late_acks"] + run["missed_acks"] and run["prompt_ms"]["p99"] <= SLOWEST_PROMPT_MS


async def measure(run_with: Callable[[int], Awaitable[dict]]) -> dict:
    runs = {FIRST: await run_with(FIRST)}
    rising, tables = carries(runs[FIRST]), FIRST
    while carries(runs[tables]) == rising and (tables := tables + (STEP if rising else -STEP)):
        runs[tables] = await run_with(tables)
    most = max((tables for tables, run in runs.items() if carries(run)), default=0)
    overload = most and (runs.get(2 * most) or await run_with(2 * most))
    return {"tables": most, "runs": [runs[tables] for tables in sorted(runs)], "overload": overload or None}
