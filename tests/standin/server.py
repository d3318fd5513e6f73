"""The stand-in itself: it wires the parts together, and is what a test drives."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Self

from aiohttp import web

from . import commands
from .cdn import Cdn
from .changes import Changes
from .channels import Channels
from .components import BUTTON, SELECT
from .counters import Counters
from .emojis import FlakyEmojis
from .faults import Faults
from .gateway import GUILDS, MODERATION, Gateway
from .interactions import Interaction, Interactions
from .limits import Limits, RateLimiter
from .messages import Message, Messages
from .process import BotProcess
from .quirks import Quirks
from .rest import PREFIX, Rest
from .routes import Routes
from .world import BOT_PERMISSIONS, Channel, GroupDm, Guild, Json, Thread, User, World, now_ms, timestamp

# Shaped like a real token, for a bot that checks its settings.
TOKEN = ".".join(("MTAwMDAwMDAwMDAwMDAwMDAw", "tests0", "stand-in" + "0" * 30))


class StandIn:
    def __init__(
        self,
        *,
        limits: Limits | None = None,
        quirks: Quirks | None = None,
        shard_count: int = 1,
        history: int = 100,
        token: str = TOKEN,
    ) -> None:
        """`history` is how many messages a channel keeps, and ephemerals a user; older ones count as deleted."""
        self.token = token
        self.shard_count = shard_count
        self.api_url = self.cdn_url = ""
        self.limits = limits or Limits()
        self._quirks = Quirks()
        self.quirks = quirks or Quirks()
        self.world = World()
        self.counters = Counters()
        self.faults = Faults()
        self._changes = changes = Changes()
        self.wait_until = changes.wait_until
        self.gateway = Gateway(self.world, token, self.limits, self.counters, changes)
        self._messages = Messages(self.gateway, changes, history)
        self._channels = Channels(self.world, self.gateway, changes)
        self._interactions = Interactions(
            self.world.bot, self.gateway, self._messages, self.limits, self.quirks, self.counters, changes
        )
        self._processes: list[BotProcess] = []

        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        Cdn(self.world, self.faults, self.counters, changes).mount(app)
        routes = Routes(
            self.world,
            self.gateway,
            self._messages,
            self._channels,
            self._interactions,
            self.quirks,
            self.counters,
            shard_count,
        )
        limiter, emojis = RateLimiter(self.limits), FlakyEmojis(self.world, self.quirks)
        Rest(routes, token, limiter, self.faults, self.counters, changes, self.quirks, emojis).mount(app)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=2048).start()
        port = self._runner.addresses[0][1]
        self.cdn_url = f"http://127.0.0.1:{port}"
        self.api_url = self.cdn_url + PREFIX
        self.gateway.url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self._processes:
            await process.kill()
        self.gateway.close()
        await self._runner.cleanup()

    async def listen_at(self, path: str) -> None:
        """On a Unix socket too."""
        await web.UnixSite(self._runner, path).start()

    @property
    def quirks(self) -> Quirks:
        return self._quirks

    @quirks.setter
    def quirks(self, quirks: Quirks) -> None:
        # Copied in, since the parts hold on to the one object, and tries are counted down in it.
        for field in fields(quirks):
            setattr(self._quirks, field.name, getattr(quirks, field.name))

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
        self,
        name: str = "guild",
        *,
        shard: int | None = None,
        bot_permissions: int = BOT_PERMISSIONS,
        bot_member: bool = True,
        installed: bool = True,
        locale: str = "en-US",
    ) -> Guild:
        """With no `shard`, guilds go to the shards in turn.

        Without `bot_member` it was installed with no `bot` scope. Without `installed` only its users have the app.
        """
        if shard is None:
            shard = len(self.world.guilds) % self.shard_count
        if not 0 <= shard < self.shard_count:
            raise ValueError(f"There is no shard {shard} of {self.shard_count}")
        guild = Guild(
            name,
            self.world.bot,
            bot_permissions,
            shard,
            self.shard_count,
            bot_member=bot_member,
            installed=installed,
            locale=locale,
        )
        self.world.guilds[guild.id] = guild
        if guild.bot_member:
            self.gateway.dispatch("GUILD_CREATE", guild.data, guild, GUILDS)
        return guild

    def create_channel(self, guild: Guild, name: str = "table") -> Channel:
        return self._channels.create(guild, name)

    def create_group_dm(self, *users: User, shard: int = 0) -> Channel:
        """Its id would be on that `shard` if it were a guild's."""
        channel = GroupDm(users, shard, self.shard_count)
        self.world.channels[channel.id] = channel
        return channel

    def create_thread(self, parent: Channel, name: str = "thread", *, private: bool = False) -> Thread:
        """Someone else's thread, which the bot is not in."""
        return self._channels.create_thread(parent, name, None, private=private)

    def add_bot_to_thread(self, thread: Thread) -> None:
        self._channels.join(thread)

    def delete_channel(self, channel: Channel) -> None:
        """Or a thread."""
        self._channels.delete(channel)

    def create_user(self, name: str, *, manager: bool = False, locale: str = "en-US", avatar: bytes = b"") -> User:
        """An `avatar` is a picture file. Give one only if the bot's `discord.Asset.BASE` is `cdn_url`."""
        user = User(name, manager=manager, locale=locale, avatar=avatar)
        self.world.users[user.id] = user
        self.world.channels[user.dm.id] = user.dm
        return user

    def ban(self, user: User, guild: Guild) -> None:
        guild.departed.add(user)
        if guild.bot_member:
            self.gateway.dispatch("GUILD_BAN_ADD", {"guild_id": str(guild.id), "user": user.data}, guild, MODERATION)

    def time_out(self, user: User, guild: Guild, seconds: float) -> None:
        """No event tells of it. Negative `seconds` make one that is over, which Discord goes on reporting."""
        guild.timed_out_until[user] = timestamp(now_ms() + round(seconds * 1000))

    def enable_activities(self) -> None:
        """Discord adds an entry command, which no bulk sync may leave out."""
        commands.upsert(self.world, commands.LAUNCH)

    def slash(self, user: User, channel: Channel, command: str, /, **options: commands.Option) -> Interaction:
        if channel.deleted or (channel.recipient or user) is not user:
            raise LookupError(f"{user.name} cannot see {channel}")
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
        if custom_id is None:
            button = message.button(label or "")
            if not button or button.disabled or message.deleted:
                raise LookupError(f"No {label!r} to click on {message}")
            custom_id = button.custom_id
        return self._use(user, message, {"component_type": BUTTON, "custom_id": custom_id}, crossed)

    def choose(
        self, user: User, message: Message, *choices: str, custom_id: str | None = None, crossed: bool = False
    ) -> Interaction:
        """Pick options, by value or label, in the first enabled select menu that has them all or in the one named."""
        for select in message.selects:
            known = {label: value for value, label in select.options.items()} | {v: v for v in select.options}
            usable = not (select.disabled or message.deleted) and custom_id in (None, select.custom_id)
            if usable and len(choices) in select.picks and known.keys() >= set(choices):
                values = [known[choice] for choice in choices]
                data = {"component_type": SELECT, "custom_id": select.custom_id, "values": values}
                return self._use(user, message, data, crossed)
        raise LookupError(f"No menu takes {choices} on {message}")

    def _use(self, user: User, message: Message, data: Json, crossed: bool) -> Interaction:
        if (message.viewer or message.channel.recipient or user) is not user:
            raise LookupError(f"{user.name} cannot see {message}")
        return self._interactions.start(user, message.channel, data, message if crossed else message.live or message)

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

    def subscribe_to_threads(self, callback: Callable[[Thread], object]) -> None:
        """Call a plain function with each new thread, before whoever asked for it has their answer."""
        self._channels.subscribers.append(callback)
