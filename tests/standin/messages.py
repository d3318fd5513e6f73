"""Messages: what they show, where they are kept, and who hears of a change."""

from __future__ import annotations

import asyncio
import copy
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from .changes import Changes
from .components import BUTTON, SELECT, TEXT, V2, check, flattened
from .errors import ApiError, invalid_form
from .gateway import DM_MESSAGES, DM_REACTIONS, GUILD_MESSAGES, GUILD_REACTIONS, Gateway
from .world import Channel, Json, User, now_ms, snowflake, timestamp

EPHEMERAL, LOADING = 64, 128
THREAD_NOTICE = 18
NONCE_SECONDS = 120
BLANK: Json = {"content": "", "embeds": [], "components": [], "attachments": []}


class Button(NamedTuple):
    label: str
    custom_id: str
    disabled: bool
    style: int


class Select(NamedTuple):
    placeholder: str
    custom_id: str
    disabled: bool
    options: dict[str, str]  # labels by value
    picks: range  # how many may be chosen


class Message:
    """A live message. An edit replaces `data` and never changes it, which makes a snapshot cheap."""

    __slots__ = ("author", "channel", "data", "deleted", "edits", "id", "live", "parts", "reactions", "viewer")

    def __init__(self, channel: Channel, author: User, data: Json, parts: list[Json], viewer: User | None) -> None:
        self.id = int(data["id"])
        self.channel = channel
        self.author = author
        self.data = data
        self.parts = parts  # its components, nested ones too, in reading order
        self.viewer = viewer  # who alone sees it, if it is ephemeral
        self.edits = 0
        self.deleted = False
        self.reactions: dict[str, set[User]] = {}
        self.live: Message | None = None  # in a snapshot, the message it was taken of

    def __repr__(self) -> str:
        return f"<Message in {self.channel.name} {self.text!r} {[button.label for button in self.buttons]}>"

    def snapshot(self) -> Message:
        """The text and buttons as they are now, whatever is edited later."""
        snapshot = copy.copy(self)
        snapshot.live = self.live or self
        return snapshot

    @property
    def text(self) -> str:
        parts = [self.data["content"]]
        for embed in self.data["embeds"]:
            parts += embed.get("author", {}).get("name"), embed.get("title"), embed.get("description")
            for field in embed.get("fields", ()):
                parts += field["name"], field["value"]
            parts.append(embed.get("footer", {}).get("text"))
        parts += [part["content"] for part in self.parts if part["type"] == TEXT]
        return "\n".join(filter(None, parts))

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(item.get("label") or "", item["custom_id"], item.get("disabled", False), item["style"])
            for item in self.parts
            if item["type"] == BUTTON and "custom_id" in item
        ]

    @property
    def selects(self) -> list[Select]:
        return [
            Select(
                item.get("placeholder") or "",
                item["custom_id"],
                item.get("disabled", False),
                {option["value"]: option["label"] for option in item["options"]},
                range(item.get("min_values", 1), item.get("max_values", 1) + 1),
            )
            for item in self.parts
            if item["type"] == SELECT
        ]

    def button(self, label: str) -> Button | None:
        """The button with this label, or else the first whose label starts with these words."""
        buttons = self.buttons
        exact = next((button for button in buttons if button.label == label), None)
        return exact or next((button for button in buttons if button.label.startswith(f"{label} ")), None)

    @property
    def files(self) -> dict[str, int]:
        """The size of each attachment, by name."""
        return {attachment["filename"]: attachment["size"] for attachment in self.data["attachments"]}


class Messages:
    def __init__(self, gateway: Gateway, changes: Changes, history: int) -> None:
        self.subscribers: list[Callable[[Message], object]] = []
        self._gateway = gateway
        self._changes = changes
        self._history = history
        self._nonces: OrderedDict[str, tuple[float, Message]] = OrderedDict()

    def send_once(self, channel: Channel, author: User, body: Json) -> Message:
        """Create a message, unless its nonce was used lately: in any channel, as on Discord."""
        now, nonce = time.monotonic(), str(body["nonce"])
        while self._nonces and next(iter(self._nonces.values()))[0] <= now:
            self._nonces.popitem(last=False)
        if nonce not in self._nonces:
            self._nonces[nonce] = now + NONCE_SECONDS, self.create(channel, author, body)
        return self._nonces[nonce][1]

    def create(self, channel: Channel, author: User, body: Json, *, viewer: User | None = None, **extra) -> Message:
        if channel.deleted:
            raise ApiError(404, 10003)
        now = now_ms()
        data = {
            "id": str(snowflake(now)),
            "channel_id": str(channel.id),
            "type": 0,
            "author": author.data,
            "timestamp": timestamp(now),
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
            "flags": (body.get("flags") or 0) & ~EPHEMERAL | (EPHEMERAL if viewer else 0),
            **BLANK,
            **_shown(body, []),
            **extra,
        }
        message = Message(channel, author, data, _checked(data), viewer)
        self._publish("MESSAGE_CREATE", message)
        return message

    def edit(self, message: Message, body: Json) -> Message:
        if message.deleted:
            raise ApiError(404, 10008)
        old = message.data
        data = {**old, **_shown(body, old["attachments"]), "edited_timestamp": timestamp()}
        flags = old["flags"] if body.get("flags") is None else body["flags"]
        if old["flags"] & V2 & ~flags:
            raise invalid_form("the Components V2 flag cannot be removed")
        data["flags"] = old["flags"] & ~LOADING | flags & V2
        message.data, message.parts = data, _checked(data)
        message.edits += 1
        self._publish("MESSAGE_UPDATE", message)
        return message

    def delete(self, message: Message) -> None:
        message.deleted = True
        _shelf(message).pop(message.id, None)
        self._echo("MESSAGE_DELETE", message, {"id": str(message.id)})
        self._changes.notify()

    def set_reaction(self, message: Message, user: User, emoji: str, *, present: bool) -> None:
        users = message.reactions.setdefault(emoji, set())
        if present == (user in users):
            return
        users ^= {user}
        guild = message.channel.guild
        name, _, emoji_id = emoji.partition(":")
        event = {"user_id": str(user.id), "message_id": str(message.id), "type": 0, **message.channel.address}
        event["emoji"] = {"id": emoji_id or None, "name": name}
        if present:
            event["message_author_id"] = str(message.author.id)
            if guild:
                event["member"] = guild.member(user)
        kind = "MESSAGE_REACTION_ADD" if present else "MESSAGE_REACTION_REMOVE"
        if not message.channel.hidden:
            self._gateway.dispatch(kind, event, guild, GUILD_REACTIONS if guild else DM_REACTIONS)
        self._changes.notify()

    def _publish(self, event: str, message: Message) -> None:
        # The longest untouched message is forgotten first, so a board in use outlasts any chat.
        shelf = _shelf(message)
        shelf.pop(message.id, None)
        shelf[message.id] = message
        if len(shelf) > self._history:
            shelf.pop(next(iter(shelf))).deleted = True
        # Without a privileged intent a bot cannot read what others write.
        self._echo(event, message, message.data if message.author.data["bot"] else message.data | BLANK)
        for subscriber in self.subscribers:
            # Deferred, so that the bot has its answer first and a subscriber's bug is no 500.
            asyncio.get_running_loop().call_soon(subscriber, message)
        self._changes.notify()

    def _echo(self, event: str, message: Message, data: Json) -> None:
        if message.viewer or message.channel.hidden:
            return
        guild = message.channel.guild
        data = data | message.channel.address
        if guild and "author" in data:
            data["member"] = guild.member(message.author)
        self._gateway.dispatch(event, data, guild, GUILD_MESSAGES if guild else DM_MESSAGES)


def _shelf(message: Message) -> dict[int, Message]:
    return message.viewer.stored_ephemerals if message.viewer else message.channel.stored


def _shown(body: Json, attachments: list[Json]) -> Json:
    """The visible fields that a request sets. A missing field stays as it is, and null clears one."""
    fields = {key: body[key] or BLANK[key] for key in ("content", "embeds", "components") if key in body}
    if "attachments" in body:
        kept = {str(attachment["id"]) for attachment in body["attachments"] or ()}
        attachments = [attachment for attachment in attachments if attachment["id"] in kept]
    fields["attachments"] = attachments + body.get("uploads", [])
    return fields


def _checked(data: Json) -> list[Json]:
    """The components of a message that Discord would take."""
    parts = flattened(data["components"])
    check(data, parts)
    # With Components V2 a file shows only where a component names it.
    files = data["attachments"] and not data["flags"] & V2
    if not (parts or data["content"] or data["embeds"] or files or data["flags"] & LOADING):
        raise ApiError(400, 50006)
    if len(data["content"]) > 2000:
        raise invalid_form("content is over 2000 characters")
    return parts
