"""The life of channels and threads, and who hears of it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from .changes import Changes
from .gateway import GUILDS, Gateway
from .world import Channel, Guild, Thread, User, World


@dataclass
class Channels:
    world: World
    gateway: Gateway
    changes: Changes
    subscribers: list[Callable[[Thread], object]] = field(default_factory=list)

    def create(self, guild: Guild, name: str) -> Channel:
        channel = Channel(name, guild=guild)
        guild.channels.append(channel)
        self.world.channels[channel.id] = channel
        self._announce("CHANNEL_CREATE", channel)
        return channel

    def create_thread(self, parent: Channel, name: str, owner: User | None, *, private: bool) -> Thread:
        if not parent.guild or isinstance(parent, Thread):
            raise ValueError(f"{parent} takes no threads")
        thread = Thread(name, parent, owner, private=private)
        if owner is self.world.bot:
            thread.admit(owner)
        parent.threads.append(thread)
        self.world.channels[thread.id] = thread
        self._announce("THREAD_CREATE", thread, newly_created=True)
        for subscriber in self.subscribers:
            subscriber(thread)
        return thread

    def join(self, thread: Thread) -> None:
        if thread.joined:
            return
        thread.admit(self.world.bot)
        self._announce("THREAD_CREATE", thread)
        update = {key: thread.data[key] for key in ("id", "guild_id", "member_count")}
        update["added_members"] = [thread.data["member"]]
        self.gateway.dispatch("THREAD_MEMBERS_UPDATE", update, thread.guild, GUILDS)

    def set_archived(self, thread: Thread, archived: bool) -> None:
        if thread.archived != archived:
            thread.archived = thread.data["thread_metadata"]["archived"] = archived
            self._announce("THREAD_UPDATE", thread)

    def delete(self, channel: Channel) -> None:
        """Its threads and messages go with it, with no events of their own."""
        if isinstance(channel, Thread):
            channel.parent.threads.remove(channel)
            self._announce("THREAD_DELETE", channel)
        else:
            channel.guild.channels.remove(channel)
            self._announce("CHANNEL_DELETE", channel)
        for gone in channel, *channel.threads:
            gone.deleted = True
            del self.world.channels[gone.id]
        for shelf in (
            *(gone.stored for gone in (channel, *channel.threads)),
            *(user.stored_ephemerals for user in self.world.users.values()),
        ):
            for message in [message for message in shelf.values() if message.channel.deleted]:
                shelf.pop(message.id).deleted = True

    def _announce(self, event: str, channel: Channel, **extra: object) -> None:
        if not channel.hidden:
            self.gateway.dispatch(event, channel.data | extra, channel.guild, GUILDS)
        self.changes.notify()
