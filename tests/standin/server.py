"""The stand-in itself: it wires the parts together, and is what a test drives."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

from aiohttp import web

from . import commands
from .changes import Changes
from .counters import Counters
from .faults import Faults
from .gateway import GUILDS, Gateway
from .interactions import Interaction, Interactions
from .limits import Limits, RateLimiter
from .messages import Message, Messages
from .process import BotProcess
from .rest import PREFIX, Rest
from .routes import Routes
from .world import BOT_PERMISSIONS, Channel, Guild, Json, User, World

# Shaped like a real token, for a bot that checks its settings.
TOKEN = ".".join(("MTAwMDAwMDAwMDAwMDAwMDAw", "tests0", "stand-in" + "0" * 30))


class StandIn:
    def __init__(
        self, *, limits: Limits | None = None, shard_count: int = 1, history: int = 100, token: str = TOKEN
    ) -> None:
        """`history` is how many messages a channel keeps, and ephemerals a user; older ones count as deleted."""
        self.token = token
        self.shard_count = shard_count
        self.api_url = ""
        self.limits = limits or Limits()
        self.world = World()
        self.counters = Counters()
        self.faults = Faults()
        self._changes = changes = Changes()
        self.wait_until = changes.wait_until
        self.gateway = Gateway(self.world, token, self.counters, changes)
        self._messages = Messages(self.gateway, changes, history)
        self._interactions = Interactions(
            self.world.bot, self.gateway, self._messages, self.limits, self.counters, changes
        )
        self._processes: list[BotProcess] = []

        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        routes = Routes(self.world, self.gateway, self._messages, self._interactions, self.counters, shard_count)
        Rest(routes, token, RateLimiter(self.limits), self.faults, self.counters, changes).mount(app)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        port = self._runner.addresses[0][1]
        self.api_url = f"http://127.0.0.1:{port}{PREFIX}"
        self.gateway.url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self._processes:
            await process.kill()
        self.gateway.close()
        await self._runner.cleanup()

    @property
    def env(self) -> dict[str, str]:
        """The settings that point a bot here."""
        if not self.api_url:
            # An empty address would send a bot to the real Discord.
            raise RuntimeError("Enter the stand-in with `async with` first")
        return {"DISCORD_TOKEN": self.token, "DISCORD_API_URL": self.api_url, "DISCORD_GATEWAY_URL": self.gateway.url}

    async def run_bot(
        self,
        argv: Sequence[str],
        env: Mapping[str, str] | None = None,
        cwd: Path | str | None = None,
        *,
        wait: bool = True,
    ) -> BotProcess:
        settings = {**self.env, **(env or {})}
        process = BotProcess(self.gateway, self._changes)
        await process.start(argv, settings, cwd)
        self._processes.append(process)
        if wait:
            await process.connected()
        return process

    def create_guild(
        self, name: str = "guild", *, shard: int | None = None, bot_permissions: int = BOT_PERMISSIONS
    ) -> Guild:
        """With no `shard`, guilds go to the shards in turn."""
        if shard is None:
            shard = len(self.world.guilds) % self.shard_count
        if not 0 <= shard < self.shard_count:
            raise ValueError(f"There is no shard {shard} of {self.shard_count}")
        guild = Guild(name, self.world.bot, bot_permissions, shard, self.shard_count)
        self.world.guilds[guild.id] = guild
        self.gateway.dispatch("GUILD_CREATE", guild.data, guild, GUILDS)
        return guild

    def create_channel(self, guild: Guild, name: str = "table") -> Channel:
        channel = Channel(name, guild=guild)
        guild.channels.append(channel)
        self.world.channels[channel.id] = channel
        self.gateway.dispatch("CHANNEL_CREATE", channel.data, guild, GUILDS)
        return channel

    def create_user(self, name: str, *, manager: bool = False) -> User:
        user = User(name, manager=manager)
        self.world.users[user.id] = user
        self.world.channels[user.dm.id] = user.dm
        return user

    def slash(self, user: User, channel: Channel, command: str, /, **options: commands.Option) -> Interaction:
        return self._interactions.start(user, channel, commands.invocation(self.world, channel, command, options))

    def click(
        self,
        user: User,
        message: Message,
        label: str | None = None,
        *,
        custom_id: str | None = None,
        crossed: bool = False,
    ) -> Interaction:
        """Press an enabled button by its label, or send any `custom_id` unchecked.

        A click on a snapshot carries the message as it is now, which may have lost that button. With `crossed` it
        carries the snapshot, as when click and edit pass each other on the way.
        """
        if (message.viewer or message.channel.recipient or user) is not user:
            raise LookupError(f"{user.name} cannot see {message}")
        if custom_id is None:
            button = message.button(label or "")
            if not button or button.disabled or message.deleted:
                raise LookupError(f"No {label!r} to click on {message}")
            custom_id = button.custom_id
        carried = message if crossed else message.live or message
        return self._interactions.start(user, message.channel, {"component_type": 2, "custom_id": custom_id}, carried)

    def react(self, user: User, message: Message, emoji: str) -> None:
        self._messages.set_reaction(message, user, emoji, present=True)

    def unreact(self, user: User, message: Message, emoji: str) -> None:
        self._messages.set_reaction(message, user, emoji, present=False)

    def say(self, user: User, channel: Channel, text: str) -> Message:
        return self._messages.create(channel, user, {"content": text})

    def post_as_bot(self, channel: Channel, body: Json) -> Message:
        """Put up a message from Discord's JSON with no request, to give the floor bot something to be clicked on."""
        return self._messages.create(channel, self.world.bot, body)

    def delete_message(self, message: Message) -> None:
        self._messages.delete(message.live or message)

    def subscribe(self, callback: Callable[[Message], object]) -> Callable[[], None]:
        """Call a plain function with each message that is created or edited. Returns the way to stop."""
        self._messages.subscribers.append(callback)
        return lambda: self._messages.subscribers.remove(callback)
