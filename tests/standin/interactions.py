"""An interaction's life: the event, the one acknowledgement, and what its token may touch."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections import OrderedDict
from collections.abc import Generator
from typing import Any, Self

from .changes import Changes
from .commands import USER_INSTALL, context_of, install_in
from .counters import Counters
from .errors import ApiError, invalid_form
from .gateway import Gateway
from .limits import Limits
from .messages import EPHEMERAL, LOADING, Message, Messages
from .quirks import Quirks
from .world import Channel, Json, User, snowflake

COMMAND, COMPONENT = 2, 3
REPLY, DEFERRED_REPLY, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
DM_PERMISSIONS = str(1 << 14 | 1 << 15)  # Embed Links and Attach Files


class Interaction:
    """Await it for its acknowledgement; that raises TimeoutError if the bot misses the deadline."""

    def __init__(self, user: User, channel: Channel, message: Message | None, token_seconds: float) -> None:
        self.id = snowflake()
        self.token = secrets.token_hex(16)
        self.user = user
        self.channel = channel
        self.message = message  # the one that was clicked
        self.created = time.monotonic()
        self.token_expires = self.created + token_seconds
        self.response_type: int | None = None
        self.response: Message | None = None  # what the token knows as @original
        self.first_seen: Message | None = None  # if it is awaited: `response` as the acknowledgement left it
        self.followups: tuple[Message, ...] = ()
        self.ack_seconds: float | None = None
        self.missed = False
        self.deadline: asyncio.TimerHandle | None = None
        self._settled: asyncio.Event | None = None

    def __await__(self) -> Generator[Any, None, Self]:
        if self.deadline:
            # Made on demand: a benchmark holds 15 minutes of interactions and awaits few.
            self._settled = self._settled or asyncio.Event()
            yield from self._settled.wait().__await__()
        if self.missed:
            raise TimeoutError(f"The bot did not acknowledge {self.user.name} in {self.channel.name} in time")
        return self

    def expire_token(self) -> None:
        self.token_expires = 0

    def settle(self) -> None:
        if self.deadline:
            self.deadline.cancel()
        if self._settled:
            self.first_seen = self.response and self.response.snapshot()
            self._settled.set()
        self.deadline = self._settled = None

    def own_message(self, name: str) -> Message:
        if name == "@original" and self.response:
            name = self.response.data["id"]
        for message in (self.response, *self.followups):
            if message and not message.deleted and message.data["id"] == name:
                return message
        raise ApiError(404, 10008)


class Interactions:
    def __init__(
        self,
        bot: User,
        gateway: Gateway,
        messages: Messages,
        limits: Limits,
        quirks: Quirks,
        counters: Counters,
        changes: Changes,
    ) -> None:
        self._bot = bot
        self._gateway = gateway
        self._messages = messages
        self._limits = limits
        self._quirks = quirks
        self._counters = counters
        self._changes = changes
        self._by_token: OrderedDict[str, Interaction] = OrderedDict()

    def start(self, user: User, channel: Channel, data: Json, clicked: Message | None = None) -> Interaction:
        message = clicked and (clicked.live or clicked)
        interaction = Interaction(user, channel, message, self._limits.token_seconds)
        while self._by_token and next(iter(self._by_token.values())).token_expires <= interaction.created:
            self._by_token.popitem(last=False)
        self._by_token[interaction.token] = interaction
        interaction.deadline = asyncio.get_running_loop().call_later(self._limits.ack_seconds, self._miss, interaction)

        guild = channel.guild
        event = {
            "id": str(interaction.id),
            "application_id": str(self._bot.id),
            "type": COMPONENT if clicked else COMMAND,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel": channel.data,
            "locale": user.locale,
            "attachment_size_limit": 10 << 20,
            "app_permissions": guild.permissions(self._bot) if guild else DM_PERMISSIONS,
            "context": context_of(channel),
            **channel.address,
        }
        if guild:
            event["member"] = guild.member(user) | {"permissions": guild.permissions(user)}
            event["guild"] = {"id": str(guild.id), "locale": guild.locale, "features": []}
            event["guild_locale"] = guild.locale
        else:
            event["user"] = user.data
        if install_in(channel) == USER_INSTALL:
            event["authorizing_integration_owners"] = {"1": user.data["id"]}
            guild = None  # Discord does not say which shard gets these, so they go the way of a DM's
        else:
            event["authorizing_integration_owners"] = {"0": event.get("guild_id", "0")}
        if clicked:
            event["message"] = clicked.data
        self._gateway.dispatch("INTERACTION_CREATE", event, guild, dm_shard=-1 if self._quirks.dms_on_last_shard else 0)
        return interaction

    def acknowledge(self, interaction_id: str, token: str, kind: int, body: Json) -> Interaction:
        interaction = self._by_token.get(token)
        if not interaction or str(interaction.id) != interaction_id:
            raise ApiError(404, 10062)
        if interaction.response_type:
            self._counters.double_acks += 1
            raise ApiError(400, 40060)
        if interaction.missed:
            if interaction.ack_seconds is None:
                self._counters.late_acks += 1
                self._time(interaction)
            raise ApiError(404, 10062)

        if kind == REPLY:
            interaction.response = self._post(interaction, body)
        elif kind == DEFERRED_REPLY:
            interaction.response = self._post(interaction, {"flags": (body.get("flags") or 0) | LOADING})
        elif kind == DEFERRED_UPDATE and interaction.message:
            interaction.response = interaction.message
        elif kind == UPDATE and interaction.message:
            interaction.response = self._messages.edit(interaction.message, body)
        else:
            raise invalid_form(f"type {kind} does not answer this interaction")
        interaction.response_type = kind
        self._time(interaction)
        interaction.settle()
        return interaction

    def by_token(self, token: str) -> Interaction:
        interaction = self._by_token.get(token)
        if not interaction or interaction.token_expires <= time.monotonic():
            raise ApiError(401, 50027)
        if not interaction.response_type:
            raise ApiError(404, 10015)
        return interaction

    def channel_of(self, token: str) -> Channel | None:
        interaction = self._by_token.get(token)
        return interaction and interaction.channel

    def follow_up(self, interaction: Interaction, body: Json) -> Message:
        if self._quirks.follow_ups_refused:
            raise ApiError(400, 40094)
        if self._quirks.follow_ups_stay_private and interaction.message and interaction.message.viewer:
            self._counters.kept_private += not (body.get("flags") or 0) & EPHEMERAL
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        response = interaction.response
        if response and not response.deleted and response.data["flags"] & LOADING:
            # The first follow-up fills in "thinking…", and is as public as that was.
            message = self._messages.edit(response, body)
        else:
            message = self._post(interaction, body)
        interaction.followups += (message,)
        return message

    def _post(self, interaction: Interaction, body: Json) -> Message:
        origin, guild = COMPONENT if interaction.message else COMMAND, interaction.channel.guild
        forced = guild and not (guild.installed or guild.external_apps)
        return self._messages.create(
            interaction.channel,
            self._bot,
            body,
            viewer=interaction.user if forced or (body.get("flags") or 0) & EPHEMERAL else None,
            type=19 if interaction.message else 20,
            webhook_id=str(self._bot.id),
            application_id=str(self._bot.id),
            interaction_metadata={"id": str(interaction.id), "type": origin, "user": interaction.user.data},
        )

    def _time(self, interaction: Interaction) -> None:
        interaction.ack_seconds = time.monotonic() - interaction.created
        if interaction.message:
            self._counters.ack_seconds.append(interaction.ack_seconds)

    def _miss(self, interaction: Interaction) -> None:
        interaction.missed = True
        self._counters.missed_acks += 1
        interaction.settle()
        self._changes.notify()
