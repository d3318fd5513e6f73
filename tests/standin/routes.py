"""What each HTTP route does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from aiohttp import web

from . import commands
from .channels import Channels
from .counters import Counters
from .errors import ApiError, invalid_form
from .gateway import Gateway
from .interactions import DEFERRED_UPDATE, Interactions
from .messages import LOADING, THREAD_NOTICE, Message, Messages
from .quirks import Quirks
from .world import PRIVATE_THREAD, PUBLIC_THREAD, Channel, Json, Thread, World, snowflake

T = TypeVar("T")


class Call(NamedTuple):
    path: Mapping[str, str]
    request: web.Request
    body: Any

    def flag(self, name: str) -> bool:
        return self.request.query.get(name) in ("1", "true", "True")


class Route(NamedTuple):
    name: str
    handler: Callable[["Routes", Call], object]
    bucket: str | None  # None for a route with no rate limit headers
    status: int


ROUTES: list[Route] = []


def route(name: str, bucket: str | None = "other", status: int = 200) -> Callable[[T], T]:
    def add(handler: Any) -> Any:
        ROUTES.append(Route(name, handler, bucket, status))
        return handler

    return add


@dataclass
class Routes:
    """A handler returns its JSON answer, or None for 204."""

    world: World
    gateway: Gateway
    messages: Messages
    channels: Channels
    interactions: Interactions
    quirks: Quirks
    counters: Counters
    shard_count: int

    @route("GET /users/@me")
    def get_self(self, call: Call) -> Json:
        return self.world.bot.data

    @route("GET /oauth2/applications/@me")
    def get_application(self, call: Call) -> Json:
        bot = self.world.bot
        about = {"id": str(bot.id), "name": bot.name, "description": "", "icon": None, "owner": bot.data}
        about["integration_types_config"] = {str(install): {} for install in commands.installs(self.world)}
        return about | {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0}

    @route("GET /gateway/bot")
    def get_gateway(self, call: Call) -> Json:
        starts = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.gateway.url, "shards": self.shard_count, "session_start_limit": starts}

    @route("GET /applications/{app}/commands")
    def get_commands(self, call: Call) -> list[Json]:
        stored = list(self.world.commands.values())
        return stored if call.flag("with_localizations") else list(map(commands.without_translations, stored))

    @route("PUT /applications/{app}/commands")
    def put_commands(self, call: Call) -> list[Json]:
        commands.register(self.world, call.body)
        self.counters.command_syncs += 1
        return list(self.world.commands.values())

    @route("POST /applications/{app}/commands")
    def post_command(self, call: Call) -> Json:
        command = commands.upsert(self.world, call.body)
        self.counters.command_syncs += 1
        return command

    @route("DELETE /applications/{app}/commands/{command}")
    def delete_command(self, call: Call) -> None:
        names = {int(command["id"]): name for name, command in self.world.commands.items()}
        del self.world.commands[_find(names, call.path["command"], 10063)]

    @route("GET /applications/{app}/emojis")
    def get_emojis(self, call: Call) -> Json:
        return {"items": list(self.world.emojis.values())}

    @route("POST /applications/{app}/emojis", "emoji uploads", 201)
    def post_emoji(self, call: Call) -> Json:
        name = call.body["name"]
        if any(emoji["name"] == name for emoji in self.world.emojis.values()):
            raise invalid_form(f"an emoji named {name} exists")
        emoji = {"id": str(snowflake()), "name": name, "animated": call.body["image"].startswith("data:image/gif")}
        self.world.emojis[emoji["id"]] = emoji
        self.counters.emoji_uploads += 1
        return emoji

    @route("DELETE /applications/{app}/emojis/{emoji}")
    def delete_emoji(self, call: Call) -> None:
        if not self.world.emojis.pop(call.path["emoji"], None):
            raise ApiError(404, 10014)

    @route("GET /guilds/{guild}/members/{user}")
    def get_member(self, call: Call) -> Json:
        guild = _find(self.world.guilds, call.path["guild"], 10004)
        if not guild.bot_member:
            raise ApiError(404, 10004)
        user = _find(self.world.users, call.path["user"], 10013)
        if user in guild.departed:
            raise ApiError(404, 10007)
        return guild.member(user)

    @route("GET /guilds/{guild}/threads/active")
    def get_active_threads(self, call: Call) -> Json:
        guild = _find(self.world.guilds, call.path["guild"], 10004)
        if not guild.bot_member:
            raise ApiError(403, 50001)
        threads = guild.data["threads"][::-1]
        return {"threads": threads, "members": [thread["member"] for thread in threads if "member" in thread]}

    @route("POST /users/@me/channels")
    def open_dm(self, call: Call) -> Json:
        if self.quirks.dm_opens_refused > 0:
            self.quirks.dm_opens_refused -= 1
            raise ApiError(self.quirks.dm_refusal_status, 40003)
        # This works even when DMs are closed; only sending fails.
        return _find(self.world.users, str(call.body["recipient_id"]), 10013).dm.data

    @route("GET /channels/{channel}")
    def get_channel(self, call: Call) -> Json:
        return self._channel(call).data

    @route("PATCH /channels/{channel}")
    def archive_thread(self, call: Call) -> Json:
        thread = self._thread(call)
        if set(call.body) != {"archived"}:
            raise invalid_form("the stand-in changes only `archived`")
        if call.body["archived"] and thread.owner is not self.world.bot:
            _require(thread, "manage_threads")
        self.channels.set_archived(thread, call.body["archived"])
        return thread.data

    @route("DELETE /channels/{channel}")
    def delete_channel(self, call: Call) -> Json:
        channel = self._channel(call)
        if channel.guild:  # a DM is only closed
            # Even a thread of its own making takes the permission.
            _require(channel, "manage_threads" if isinstance(channel, Thread) else "manage_channels")
            self.channels.delete(channel)
        return channel.data

    @route("POST /channels/{channel}/threads", status=201)
    def create_thread(self, call: Call) -> Json:
        channel, name, kind = self._channel(call), call.body.get("name") or "", call.body.get("type") or PRIVATE_THREAD
        if not channel.guild or isinstance(channel, Thread):
            raise ApiError(400, 50024)
        if not 1 <= len(name) <= 100 or kind not in (PUBLIC_THREAD, PRIVATE_THREAD):
            raise invalid_form("a thread has a name of 1 to 100 characters, and type 11 or 12")
        _require(channel, "create_public_threads" if kind == PUBLIC_THREAD else "create_private_threads")
        thread = self.channels.create_thread(channel, name, self.world.bot, private=kind == PRIVATE_THREAD)
        if kind == PUBLIC_THREAD:
            self.messages.create(channel, self.world.bot, {"content": name}, type=THREAD_NOTICE)
        return thread.data

    @route("PUT /channels/{channel}/thread-members/@me")
    def join_thread(self, call: Call) -> None:
        thread = self._thread(call)
        if thread.archived:
            raise ApiError(400, 50083)
        self.channels.join(thread)

    @route("POST /channels/{channel}/messages", "sends")
    def send(self, call: Call) -> Json:
        channel, nonce = self._channel(call), call.body.get("nonce")
        if channel.recipient and self.quirks.dm_sends_refused > 0:
            self.quirks.dm_sends_refused -= 1
            raise ApiError(self.quirks.dm_refusal_status, 40003)
        if channel.recipient and channel.recipient.dms_closed:
            raise ApiError(403, 50007)
        if len(str(nonce)) > 25:
            raise invalid_form("nonce is over 25 characters")
        if isinstance(channel, Thread):
            self.channels.set_archived(channel, False)
            self.channels.join(channel)
        create = self.messages.send_once if nonce and call.body.get("enforce_nonce") else self.messages.create
        message = create(channel, self.world.bot, call.body)
        return message.data | {"nonce": nonce} if nonce else message.data

    @route("GET /channels/{channel}/messages")
    def get_messages(self, call: Call) -> list[Json]:
        newest_first = self._channel(call).messages[::-1]
        return [message.data for message in newest_first[: int(call.request.query.get("limit", 50))]]

    @route("GET /channels/{channel}/messages/{message}")
    def get_message(self, call: Call) -> Json:
        return self._message(call).data

    @route("PATCH /channels/{channel}/messages/{message}", "edits")
    def edit(self, call: Call) -> Json:
        message = self._open_message(call)
        if message.author is not self.world.bot or (self.quirks.bot_edits_refused and "webhook_id" in message.data):
            raise ApiError(403, 50005)
        return self.messages.edit(message, call.body).data

    @route("DELETE /channels/{channel}/messages/{message}", "deletes")
    def delete(self, call: Call) -> None:
        self.messages.delete(self._message(call))

    @route("PUT /channels/{channel}/messages/{message}/reactions/{emoji}/@me", "reactions")
    def react(self, call: Call) -> None:
        self.messages.set_reaction(self._open_message(call), self.world.bot, call.path["emoji"], present=True)

    @route("DELETE /channels/{channel}/messages/{message}/reactions/{emoji}/@me", "reactions")
    def unreact(self, call: Call) -> None:
        self.messages.set_reaction(self._open_message(call), self.world.bot, call.path["emoji"], present=False)

    @route("POST /interactions/{id}/{token}/callback", None)
    def callback(self, call: Call) -> Json | None:
        kind, body = call.body["type"], call.body.get("data") or {}
        body["uploads"] = call.body.get("uploads", [])
        interaction = self.interactions.acknowledge(call.path["id"], call.path["token"], kind, body)
        if not call.flag("with_response"):
            return None
        about = {"id": str(interaction.id), "type": 3 if interaction.message else 2}
        resource: Json = {"type": kind}
        if kind != DEFERRED_UPDATE:
            message = interaction.own_message("@original")
            resource["message"] = message.data
            about["response_message_id"] = str(message.id)
            about["response_message_loading"] = bool(message.data["flags"] & LOADING)
            about["response_message_ephemeral"] = bool(message.viewer)
        return {"interaction": about, "resource": resource}

    @route("POST /webhooks/{app}/{token}", "webhook")
    def follow_up(self, call: Call) -> Json:
        return self.interactions.follow_up(self.interactions.by_token(call.path["token"]), call.body).data

    @route("GET /webhooks/{app}/{token}/messages/{message}", "webhook")
    def get_by_token(self, call: Call) -> Json:
        return self._token_message(call).data

    @route("PATCH /webhooks/{app}/{token}/messages/{message}", "webhook")
    def edit_by_token(self, call: Call) -> Json:
        return self.messages.edit(self._token_message(call), call.body).data

    @route("DELETE /webhooks/{app}/{token}/messages/{message}", "webhook")
    def delete_by_token(self, call: Call) -> None:
        self.messages.delete(self._token_message(call))

    def _channel(self, call: Call) -> Channel:
        channel = _find(self.world.channels, call.path["channel"], 10003)
        if channel.hidden:
            raise ApiError(403, 50001)
        return channel

    def _thread(self, call: Call) -> Thread:
        if not isinstance(channel := self._channel(call), Thread):
            raise ApiError(400, 50024)
        return channel

    def _open_message(self, call: Call) -> Message:
        message = self._message(call)
        if message.channel.archived:
            raise ApiError(400, 50083)
        return message

    def _message(self, call: Call) -> Message:
        # Ephemeral messages are kept with their viewer, so the bot token never finds one.
        return _find(self._channel(call).stored, call.path["message"], 10008)

    def _token_message(self, call: Call) -> Message:
        return self.interactions.by_token(call.path["token"]).own_message(call.path["message"])


def _require(channel: Channel, permission: str) -> None:
    if not channel.guild.allows_bot(permission):
        raise ApiError(403, 50013)


def _find(table: dict[int, T], key: str, unknown_code: int) -> T:
    if not key.isdecimal():
        raise invalid_form(f"{key} is not a snowflake")
    if (found := table.get(int(key))) is None:
        raise ApiError(404, unknown_code)
    return found
