"""`uno-bot demo`: every game against computers, in a browser, with no token and no settings."""

import asyncio
import signal
from contextlib import suppress
from importlib.util import find_spec

from bot.demo.browser import open_page
from bot.errors import BadInput


def run(port: int, browser: bool) -> int:
    if find_spec("simcord") is None:
        raise BadInput("The demo needs simcord. Run `make demo`, or `pip install '.[demo]'` in the bot's folder.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # until the event loop takes both signals over
    with suppress(KeyboardInterrupt):
        asyncio.run(_until_signalled(port, browser))
    return 0


async def _until_signalled(port: int, browser: bool) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task, which cleans up too
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    # These import simcord, which may be missing.
    from bot.demo.server import listen, serve
    from bot.demo.world import open_world

    with listen(port) as listener:
        async with open_world() as world, serve(world, listener) as address, asyncio.TaskGroup() as tasks:
            if stop.is_set():
                return
            clock = tasks.create_task(world.follow_wall_clock())
            print(f"Play at {address} (Ctrl-C stops the demo)", flush=True)
            if browser:
                open_page(address)
            await stop.wait()
            clock.cancel()
