"""The simulator with no threads and no chance of its own, and with any number of actions in flight."""

import asyncio
import pickle
import random
import secrets
from math import inf

import aiosqlite
from simcord import _settlement, actors, components
from simcord.interactions import command_leaves

from bot.demo.simulation import Simulation
from tests.payloads import walk


def make_repeatable(patch, seed):
    chance, seed_with = random.Random(f"bot {seed}"), random.Random.seed
    patch.setattr(random.Random, "seed", lambda self, a=None: seed_with(self, chance.random() if a is None else a))
    patch.setattr(random._inst, "random", chance.random, raising=False)  # behind `random.uniform`
    patch.setattr(secrets, "token_hex", lambda size: chance.randbytes(size).hex())
    patch.setattr(asyncio, "to_thread", _in_a_moment)
    patch.setattr(aiosqlite.Connection, "__await__", lambda self: _open(self).__await__())
    patch.setattr(aiosqlite.Connection, "_execute", _execute)
    patch.setattr(aiosqlite.Connection, "close", _close)
    patch.setattr(Simulation, "_settle_internal", _settle)
    patch.setattr(components, "deepcopy", lambda value: pickle.loads(pickle.dumps(value)))  # several times as fast


async def _in_a_moment(work, *arguments, **named):
    await asyncio.sleep(0)
    return work(*arguments, **named)


async def _open(connection):
    connection._connection, connection.queue = connection._connector(), asyncio.Lock()
    return connection


async def _execute(connection, work, *arguments, **named):
    """In order, as on aiosqlite's thread."""
    async with connection.queue:
        return await _in_a_moment(work, *arguments, **named)


async def _close(connection):
    if connection._connection:
        await _execute(connection, connection._connection.close)
        connection._connection = None


async def _settle(env, **_):
    """Run until only the clock can move anything. The simulator itself would wait for a task that waits for a lock."""
    loop = asyncio.get_running_loop()
    for _ in range(100_000):
        _settlement._active_callbacks(state := env._settlement_state())
        if (due := _settlement._next_virtual_timer(state)) is not None and due <= state.virtual_time:
            _settlement._run_due_virtual_callbacks(state, inf)
        elif not loop._ready:
            return
        await asyncio.sleep(0)
    raise AssertionError("the bot is busy for ever")


def now(env):
    return env.backend.clock.elapsed


def wall(env):
    return env.now().timestamp()


def kill_tasks(env):
    for task in list(env._work.tasks):
        task.cancel()


def controls_in(layout):
    """Buttons and selects."""
    return [each for each in walk(layout) if "custom_id" in each]


def only_reader(env, message):
    """The one person who can see this message, or None if it is public."""
    if message.is_ephemeral:
        return int(message.interaction_metadata["user"]["id"])
    channel = env.backend.get_channel(message.channel_id)
    return None if channel.guild_id else channel.recipient_ids[0]


def commands(env, player, channel):
    """The options of each command that Discord offers there, by its name."""
    roots = env.backend.visible_commands(user_id=player.id, channel_id=channel.id)
    return {" ".join(path): leaf.get("options") or [] for root in roots for path, leaf in command_leaves(root)}


def server_of(env, channel):
    """None for a DM."""
    return env.backend.get_channel(channel).guild_id


def set_archived(env, thread, archived):
    env.backend.edit_channel(thread, {}, thread_metadata={"archived": archived})


async def click(actor, message, control, values=None):
    """Whether or not the message still has that button or, with `values`, that select."""
    data = {"custom_id": control["custom_id"], "component_type": control["type"]}
    await actors._component_interaction(actor, message, data if values is None else data | {"values": values})
