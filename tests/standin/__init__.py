"""A stand-in Discord on loopback, HTTP and WebSocket, for a real discord.py process to play through.

    async with StandIn(shard_count=2) as discord:       # runs in your event loop; kills its bots on the way out
        channel = discord.create_channel(discord.create_guild(shard=1))
        ann = discord.create_user("ann", manager=True)  # every user is in every guild, unless in guild.departed
        bot = await discord.run_bot([sys.executable, "-m", "bot"], {"DATABASE_URL": url}, cwd)
        board = (await discord.slash(ann, channel, "uno blast start", slots=6)).response
        await discord.click(ann, board, "Deal")
        hand = await discord.wait_until(lambda: ann.dm.messages)
        assert await bot.terminate() == 0

Acting: `slash`, `click` (by label or `custom_id=`), `choose` (in a select menu, by value or label), `react`, `unreact`,
    `say`, `post_as_bot`. All are plain calls. `slash` works in `user.dm` too, if the synced command is offered there.
    The first three return an Interaction: await it for the acknowledgement (TimeoutError if that is missed), then read
    `response_type`, `response` (its @original), `followups` and `ack_seconds`. Click a `message.snapshot()` for a stale
    click. Options are typed by their Python values, and not checked against the synced commands.
Reading: `channel.messages`, `user.dm.messages` and `user.ephemerals`, oldest first. A Message is live, and has `text`,
    `buttons`, `button(label)`, `selects`, `files`, `reactions`, `edits`, `deleted`, `channel`, `viewer` (if ephemeral)
    and the raw `data`. Its id, `timestamp` and `edited_timestamp` read one clock, to the millisecond.
    `discord.world` has the synced `commands` and the `emojis`; `discord.gateway.connected` lists the sessions.
Components V2: `text`, `buttons` and `selects` read the whole tree, and `parts` lists it. See components.py for limits.
Places: `create_thread(channel, private=)`, `add_bot_to_thread`, `delete_channel`, `channel.threads`. The bot may fetch
    and delete a channel, make, join, list and archive threads, and remove its own reaction. Deleting takes Manage
    Channels or Manage Threads, which it lacks by default. In a private thread that it is not in, and in a
    `create_guild(bot_member=False)`, interactions work, no events come, and its token gets 403/50001.
User installs: `discord.world.user_install = True` switches them on; until then a sync that asks for them gets a 400.
    They serve a `create_guild(installed=False)` and a `create_group_dm(*users, shard=)`, whose interactions come on the
    shard of DMs. With `guild.external_apps = False` every reply in such a guild is forced to be ephemeral.
People: `ban(user, guild)`, `time_out(user, guild, seconds)`, and `locale=` for a user or a guild.
    `create_user(name, avatar=png)` is only for a bot whose `discord.Asset.BASE` is `discord.cdn_url`: any other would
    ask the real Discord for it. `fail`, `hang_up` and `delay_answer` apply to "GET /avatars/".
Commands: translations are kept, and returned only `with_localizations`; so are contexts and install types, always.
    25 entries a level and 8,000 characters are enforced. `enable_activities()` adds the type 4 entry command.
Waiting: `wait_until(predicate, timeout)` tries again after each request, message or connection. That is too dear for a
    waiter per table; there, `subscribe(callback)` to every message that is created or edited.
    `subscribe_to_threads(callback)` hears of each new thread.
Limits: Discord's by default. `StandIn(limits=Limits(ack_seconds=0.1, edits=Rate(2, 1), overall=None))` changes some;
    `Limits.without_rates()` keeps only the deadlines and the gateway's 120 frames a minute (one more closes with 4008).
Quirks: `discord.quirks.flaky_emojis = True`, or `discord.quirks = EACH_QUIRK[name]`; see quirks.py.
Faults: `discord.faults.set_latency(low, high, seed=)`, `discord.faults.fail("PATCH /channels/", 503, times=2)`,
    `user.dms_closed = True`, `discord.gateway.drop(shard, resumable=)`, `discord.delete_message(message)`,
    `interaction.expire_token()`, `discord.gateway.stall(shard)` and `unstall()`. For a time,
    `discord.faults.limit_globally(seconds)` and `ban_address(seconds)`; for one request,
    `fail(pattern, 429, retry_after=45, scope="global")`, or `scope="cloudflare"` for no Via header.
    `hang_up(pattern)` cuts a request's connection, and `delay_answer(pattern, seconds)` holds back one answer.
Counters: `discord.counters`, with `gateway_frames` and `without_user_agent`; see counters.py.
Processes: `run_bot` returns once the bot's shards have identified (at once with `wait=False`; then `connected()`).
    Unless the bot changes it, discord.py waits 5 s between shards, and calls `on_ready` 2 s after the last.
    A BotProcess has `output`, `pid`, `returncode`, `send_signal`, `terminate`, `kill` and `wait`. It inherits little
    more of the environment than PATH and HOME. `run_bot(FLOOR_BOT)` starts the benchmark's floor.

Not modelled: permission checks on messages, locked threads, system messages but the notice of the bot's own public
thread, embed size limits, downloads of attachments, limits on identifying, and the numbers and addresses that Discord
fills into components.
"""

import sys
from pathlib import Path

from .interactions import Interaction
from .limits import Limits, Rate
from .messages import Button, Message, Select
from .process import BotProcess
from .quirks import EACH_QUIRK, Quirks
from .server import StandIn
from .world import Channel, Guild, Thread, User

FLOOR_BOT = (sys.executable, str(Path(__file__).with_name("floor_bot.py")))

__all__ = [
    "EACH_QUIRK",
    "FLOOR_BOT",
    "BotProcess",
    "Button",
    "Channel",
    "Guild",
    "Interaction",
    "Limits",
    "Message",
    "Quirks",
    "Rate",
    "Select",
    "StandIn",
    "Thread",
    "User",
]
