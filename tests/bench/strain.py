"""How hard the harness itself is working. The stand-in and the players share its one event loop."""

import asyncio
import gc
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from .figures import percentiles, ratio

PROBE = 0.02


@contextmanager
def collector_off() -> Iterator[None]:
    """A collection over thousands of stored messages would pass for the bot's latency."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@asynccontextmanager
async def watch_strain() -> AsyncIterator[dict]:
    """The dictionary is filled in on the way out."""
    figures, lags = {}, []

    async def probe() -> None:
        while True:
            due = time.monotonic() + PROBE
            await asyncio.sleep(PROBE)
            lags.append(max(0.0, time.monotonic() - due))

    probing, began, cpu = asyncio.create_task(probe()), time.monotonic(), time.process_time()
    try:
        yield figures
    finally:
        probing.cancel()
    figures["cpu_share"] = ratio(time.process_time() - cpu, time.monotonic() - began)
    figures["loop_lag_ms"] = percentiles(lags)
