"""Users, guilds and channels, and how Discord spells them."""

from __future__ import annotations

import hashlib
import itertools
import time
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from discord import Permissions

if TYPE_CHECKING:
    from .messages import Message

Json = dict[str, Any]

EPOCH_MS = 1_420_070_400_000
MEMBER_PERMISSIONS = Permissions(view_channel=True, read_message_history=True, use_application_commands=True).value
BOT_PERMISSIONS = Permissions(
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
).value
# All that an application has where its bot is no member.
GUEST_PERMISSIONS = Permissions(embed_links=True, attach_files=True, mention_everyone=True, external_emojis=True).value
MANAGER_PERMISSIONS = Permissions(manage_guild=True, manage_channels=True, manage_messages=True).value

GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD = 3, 11, 12

_serial = itertools.count()


def now_ms() -> int:
    """Discord's clock, which ids and timestamps both read."""
    return time.time_ns() // 1_000_000


def snowflake(ms: int | None = None) -> int:
    return ((ms or now_ms()) - EPOCH_MS) << 22 | next(_serial) & 0x3FFFFF


def shard_of(guild_id: int, shard_count: int) -> int:
    return (guild_id >> 22) % shard_count


def snowflake_on(shard: int, shard_count: int) -> int:
    """The shard follows from an id's milliseconds, so it is dated back a few."""
    now = snowflake()
    return now - ((shard_of(now, shard_count) - shard) % shard_count << 22)


def timestamp(ms: int | None = None) -> str:
    seconds, rest = divmod(ms or now_ms(), 1000)
    return f"{_to_the_second(seconds)}.{rest:03}000+00:00"


@lru_cache(maxsize=1)
def _to_the_second(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds, UTC):%Y-%m-%dT%H:%M:%S}"


class User:
    def __init__(
        self, name: str, *, manager: bool = False, bot: bool = False, locale: str = "en-US", avatar: bytes = b""
    ) -> None:
        self.id = snowflake()
        self.name = name
        self.manager = manager
        self.locale = locale
        self.dms_closed = False
        self.avatar = avatar
        digest = hashlib.sha256(avatar).hexdigest()[:32] if avatar else None
        self.data = {"id": str(self.id), "username": name, "discriminator": "0", "avatar": digest, "bot": bot}
        self.dm = Channel(f"@{name}", recipient=self)
        self.stored_ephemerals: dict[int, Message] = {}

    def __repr__(self) -> str:
        return f"<User {self.name}>"

    @property
    def ephemerals(self) -> list[Message]:
        return _oldest_first(self.stored_ephemerals)


class Channel:
    """A guild's text channel, or the DM with `recipient`."""

    def __init__(self, name: str, *, guild: Guild | None = None, recipient: User | None = None) -> None:
        self.id = snowflake()
        self.name = name
        self.guild = guild
        self.recipient = recipient
        self.stored: dict[int, Message] = {}
        self.threads: list[Thread] = []
        self.hidden = bool(guild and not guild.bot_member)  # from the bot's token and events; interactions still come
        self.archived = False
        self.deleted = False
        # Events in a guild carry its id; those in a DM lack the key.
        self.address: Json = {"channel_id": str(self.id)}
        self.data: Json = {"id": str(self.id)}
        if guild:
            self.address["guild_id"] = str(guild.id)
            self.data |= {"type": 0, "guild_id": str(guild.id), "name": name, "position": len(guild.channels)}
            self.data["permission_overwrites"] = []
        elif recipient:
            self.data |= {"type": 1, "recipients": [recipient.data]}

    def __repr__(self) -> str:
        return f"<Channel {self.name}>"

    @property
    def messages(self) -> list[Message]:
        return _oldest_first(self.stored)


class GroupDm(Channel):
    def __init__(self, users: Sequence[User], shard: int, shard_count: int) -> None:
        super().__init__("group")
        self.id = snowflake_on(shard, shard_count)
        self.hidden = True
        self.address = {"channel_id": str(self.id)}
        self.data = {"id": str(self.id), "type": GROUP_DM, "name": None, "icon": None, "owner_id": str(users[0].id)}
        self.data["recipients"] = [user.data for user in users]


class Thread(Channel):
    def __init__(self, name: str, parent: Channel, owner: User | None, *, private: bool) -> None:
        super().__init__(name, guild=parent.guild)
        self.parent = parent
        self.owner = owner
        self.joined = False  # by the bot
        self.hidden |= private and not parent.guild.allows_bot("manage_threads")
        metadata = {"archived": False, "locked": False, "auto_archive_duration": 1440, "archive_timestamp": timestamp()}
        self.data = {
            "id": str(self.id),
            "type": PRIVATE_THREAD if private else PUBLIC_THREAD,
            "guild_id": str(parent.guild.id),
            "parent_id": str(parent.id),
            "owner_id": str(owner.id if owner else snowflake()),
            "name": name,
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": metadata,
        }

    def admit(self, bot: User) -> None:
        if not self.guild.bot_member:
            raise ValueError(f"The bot is no member of {self.guild.name}")
        self.joined, self.hidden = True, False
        self.data["member"] = {"id": str(self.id), "user_id": str(bot.id), "join_timestamp": timestamp(), "flags": 0}


class Guild:
    """Every user is a member, unless in `departed`."""

    def __init__(
        self,
        name: str,
        bot: User,
        bot_permissions: int,
        shard: int,
        shard_count: int,
        *,
        bot_member: bool = True,
        installed: bool = True,
        locale: str = "en-US",
    ) -> None:
        self.id = snowflake_on(shard, shard_count)
        self.name = name
        self.locale = locale
        self.installed = installed
        self.bot_member = bot_member and installed
        self.external_apps = True  # whether its members have Use External Apps
        self.channels: list[Channel] = []
        self.timed_out_until: dict[User, str] = {}
        self.departed: set[User] = set()
        self._bot = bot
        self._bot_permissions = bot_permissions
        self._bot_role = str(snowflake())
        self._manager_role = str(snowflake())
        self._owner = str(snowflake())
        self._created = timestamp()

    def permissions(self, user: User) -> str:
        if user is self._bot:
            return str(MEMBER_PERMISSIONS | self._bot_permissions if self.bot_member else GUEST_PERMISSIONS)
        return str(MEMBER_PERMISSIONS | (MANAGER_PERMISSIONS if user.manager else 0))

    def allows_bot(self, permission: str) -> bool:
        granted = Permissions(int(self.permissions(self._bot)))
        return granted.administrator or getattr(granted, permission)

    def member(self, user: User) -> Json:
        roles = [self._bot_role] if user is self._bot else [self._manager_role] if user.manager else []
        return {
            "user": user.data,
            "roles": roles,
            "joined_at": self._created,
            "flags": 0,
            "deaf": False,
            "mute": False,
            "communication_disabled_until": self.timed_out_until.get(user),
        }

    @property
    def data(self) -> Json:
        roles = [
            (str(self.id), "@everyone", MEMBER_PERMISSIONS),
            (self._bot_role, "Bot", self._bot_permissions),
            (self._manager_role, "Manager", MANAGER_PERMISSIONS),
        ]
        threads = [thread for channel in self.channels for thread in channel.threads]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": self._owner,
            "preferred_locale": self.locale,
            "member_count": 2,
            "members": [self.member(self._bot)],
            "channels": [channel.data for channel in self.channels],
            "threads": [thread.data for thread in threads if not (thread.hidden or thread.archived)],
            "roles": [
                {"id": role_id, "name": name, "permissions": str(permissions), "position": position}
                for position, (role_id, name, permissions) in enumerate(roles)
            ],
        }


class World:
    def __init__(self) -> None:
        # As on Discord, the application shares the id of its bot user.
        self.bot = User("UNO", bot=True)
        self.users: dict[int, User] = {self.bot.id: self.bot}
        self.guilds: dict[int, Guild] = {}
        self.channels: dict[int, Channel] = {}
        self.user_install = False  # the switch in the developer portal
        self.commands: dict[str, Json] = {}
        self.emojis: dict[str, Json] = {}


def _oldest_first(messages: dict[int, Message]) -> list[Message]:
    return [messages[key] for key in sorted(messages)]
