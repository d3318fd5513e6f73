"""A stand-in Discord on loopback, HTTP and WebSocket, for a real discord.py process to play through.

    async with StandIn(shard_count=2) as discord:       # runs in your event loop; kills its bots on the way out
        channel = discord.create_channel(discord.create_guild(shard=1))
        ann = discord.create_user("ann", manager=True)  # every user is in every guild, unless in guild.departed
        bot = await discord.run_bot([sys.executable, "-m", "bot"], {"DATABASE_URL": url}, cwd)
        board = (await discord.slash(ann, channel, "uno blast start", slots=6)).response
        await discord.click(ann, board, "Deal")
        hand = await discord.wait_until(lambda: ann.dm.messages)
        assert await bot.terminate() == 0

Acting: `slash`, `click` (by label or `custom_id=`), `react`, `unreact`, `say`, `post_as_bot`. All are plain calls.
    The first two return an Interaction: await it for the acknowledgement (TimeoutError if that is missed), then read
    `response_type`, `response` (its @original), `followups` and `ack_seconds`. Click a `message.snapshot()` for a stale
    click. Options are typed by their Python values, and not checked against the synced commands.
Reading: `channel.messages`, `user.dm.messages` and `user.ephemerals`, oldest first. A Message is live, and has `text`,
    `buttons`, `button(label)`, `files`, `reactions`, `edits`, `deleted`, `channel`, `viewer` (if ephemeral) and the raw
    `data`. `discord.world` has the synced `commands` and the `emojis`; `discord.gateway.connected` lists the sessions.
Waiting: `wait_until(predicate, timeout)` tries again after each request, message or connection. That is too dear for a
    waiter per table; there, `subscribe(callback)` to every message that is created or edited.
Limits: Discord's by default. `StandIn(limits=Limits(ack_seconds=0.1, edits=Rate(2, 1), overall=None))` changes some;
    `Limits.without_rates()` keeps only the deadlines.
Faults: `discord.faults.set_latency(low, high, seed=)`, `discord.faults.fail("PATCH /channels/", 503, times=2)`,
    `user.dms_closed = True`, `discord.gateway.drop(shard, resumable=)`, `discord.delete_message(message)`,
    `interaction.expire_token()`.
Counters: `discord.counters`; see counters.py.
Processes: `run_bot` returns once the bot's shards have identified (at once with `wait=False`; then `connected()`).
    Unless the bot changes it, discord.py waits 5 s between shards, and calls `on_ready` 2 s after the last.
    A BotProcess has `output`, `pid`, `returncode`, `send_signal`, `terminate`, `kill` and `wait`. It inherits little
    more of the environment than PATH and HOME. `run_bot(FLOOR_BOT)` starts the benchmark's floor.

Not modelled: threads, permission checks on requests, embed size limits, file downloads, limits on the gateway.
"""

import sys
from pathlib import Path

from .interactions import Interaction
from .limits import Limits, Rate
from .messages import Button, Message
from .process import BotProcess
from .server import StandIn
from .world import Channel, Guild, User

FLOOR_BOT = (sys.executable, str(Path(__file__).with_name("floor_bot.py")))

__all__ = [
    "FLOOR_BOT",
    "BotProcess",
    "Button",
    "Channel",
    "Guild",
    "Interaction",
    "Limits",
    "Message",
    "Rate",
    "StandIn",
    "User",
]
