"""A click or a slash command, and the answer that Discord must have within three seconds."""

import asyncio
from collections.abc import Collection, Mapping
from typing import Any, Final, Self

import discord
from msgspec import Struct

from bot.discord_api import internals
from bot.discord_api.api import EPHEMERAL, Answer, DiscordApi, Token
from bot.discord_api.clock import snowflake_seconds
from bot.discord_api.errors import Code, KeptPrivate, Rejected
from bot.engine.actions import Refusal
from bot.messages.places import Place
from bot.screens.message import Message
from bot.tables.game import Person, PlaceKind
from bot.text import Text
from bot.text.languages import language_of

PATIENCE: Final = 1.5
_MODERATOR: Final = discord.Permissions(administrator=True, manage_guild=True, manage_messages=True).value
_TEXT, _PRIVATE_THREAD, _THREADS = 0, 12, (10, 11, 12)
_MENUS: Final = (3, 5)  # of texts, and of people


def place_of(context: object, owners: Collection[object]) -> PlaceKind:
    """`owners` are the kinds of install that allow an interaction: "0" is a server's, and "1" a person's own."""
    if context == 1:
        return PlaceKind.PRIVATE
    return PlaceKind.CHANNEL if context == 0 and {*map(str, owners)} != {"1"} else PlaceKind.CHAT


def guild_of_event(event: Mapping[str, Any]) -> int:
    """As `Call.guild`."""
    in_chat = place_of(event.get("context"), event.get("authorizing_integration_owners") or ()) is PlaceKind.CHAT
    return int(event.get("guild_id") or (in_chat and (event.get("channel_id") or event["channel"]["id"])) or 0)


class Declined(Exception):
    """Ends the handling of a call, with this text as a private answer."""


def decline(refusal: Refusal | None) -> None:
    """If there is a refusal."""
    if refusal:
        raise Declined(refusal.reason)


class Call(Struct, frozen=True):
    """All that is needed of an interaction, in a form that can be passed to another process."""

    id: int
    token: str
    person: Person
    guild: int  # 0 in the bot's DM. Any other chat outside a server counts as one, under its channel's id.
    place: PlaceKind
    channel: int
    parent: int  # the channel that holds this thread, or 0
    takes_threads: bool
    permissions: int  # the bot's own, in this channel
    custom_id: str = ""
    message: int = 0
    ephemeral: bool = False
    server_locale: str = ""
    in_private_thread: bool = False
    shard: int | None = None  # that a click in a DM arrived on, where there are several
    chosen: tuple[str, ...] | None = None  # the values of a menu

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        channel, clicked, user = interaction.channel, interaction.message, interaction.user
        moderator = bool(interaction.permissions.value & _MODERATOR)
        data: Mapping[str, Any] = interaction.data or {}
        avatar = user.avatar.key if user.avatar else ""
        place = place_of(next(iter(interaction.context.to_array()), None), internals.installs_of(interaction))
        guild = interaction.guild_id or (place is PlaceKind.CHAT and interaction.channel_id) or 0
        return cls(
            id=interaction.id,
            token=interaction.token,
            person=Person(user.id, user.display_name, moderator, interaction.locale.value, not guild, avatar=avatar),
            guild=guild,
            place=place,
            channel=interaction.channel_id or 0,
            parent=channel.parent_id if isinstance(channel, discord.Thread) else 0,
            takes_threads=channel is not None and channel.type is discord.ChannelType.text,
            permissions=interaction.app_permissions.value,
            custom_id=data.get("custom_id", ""),
            chosen=_chosen(data),
            message=clicked.id if clicked else 0,
            ephemeral=clicked is not None and clicked.flags.ephemeral,
            server_locale=interaction.guild_locale.value if interaction.guild_locale else "",
            in_private_thread=channel is not None and channel.type is discord.ChannelType.private_thread,
        )

    @classmethod
    def of_click(cls, event: Mapping[str, Any], shard: int | None = None) -> Self:
        """Straight from the gateway's event, for a click."""
        member, channel, clicked = event.get("member") or {}, event.get("channel") or {}, event["message"]
        user, guild = member.get("user") or event["user"], guild_of_event(event)
        name = member.get("nick") or user.get("global_name") or user["username"]
        moderator = bool(int(member.get("permissions") or 0) & _MODERATOR)
        return cls(
            id=int(event["id"]),
            token=event["token"],
            person=Person(
                int(user["id"]), name, moderator, event.get("locale") or "", not guild, avatar=user.get("avatar") or ""
            ),
            guild=guild,
            place=place_of(event.get("context"), event.get("authorizing_integration_owners") or ()),
            channel=int(channel.get("id") or event["channel_id"]),
            parent=int(channel.get("parent_id") or 0) if channel.get("type") in _THREADS else 0,
            takes_threads=channel.get("type") == _TEXT,
            permissions=int(event.get("app_permissions") or 0),
            custom_id=event["data"]["custom_id"],
            message=int(clicked["id"]),
            ephemeral=bool((clicked.get("flags") or 0) & EPHEMERAL),
            server_locale=event.get("guild_locale") or "",
            in_private_thread=channel.get("type") == _PRIVATE_THREAD,
            shard=shard,
            chosen=_chosen(event["data"]),
        )

    @property
    def in_dm(self) -> bool:
        """With the bot. A group DM has no server either."""
        return self.place is PlaceKind.PRIVATE

    @property
    def private(self) -> bool:
        """Whether nobody but the caller can see the message that was clicked."""
        return self.ephemeral or self.in_dm


def _chosen(data: Mapping[str, Any]) -> tuple[str, ...] | None:
    return tuple(data.get("values") or ()) if data.get("component_type") in _MENUS else None


class Reply:
    """If no answer is ready in time, it defers by itself, and the answer then takes the slower way."""

    def __init__(self, api: DiscordApi, call: Call, now: float) -> None:
        self.call = call
        self.language = language_of(call.person.locale)  # for what only the caller sees
        self._api, self._now = api, now
        self._first: Answer | None = None
        self._deferring: asyncio.Task[None] | None = None
        self._too_late: Rejected | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    @property
    def answered(self) -> bool:
        return self._first is not None

    def token(self, *, original: bool = True) -> Token:
        return Token(self.call.token, self._now, original)

    def abandon(self) -> None:
        self._timer.cancel()

    async def acknowledge(self) -> None:
        """Answer a click and change nothing. Its token can then edit the message that was clicked."""
        await self._try_first(Answer.ACKNOWLEDGE)

    async def update(self, message: Message) -> None:
        """Replace the message that was clicked."""
        if message.files:  # an upload may not be done in time
            await self.acknowledge()
        if await self._try_first(Answer.UPDATE, message) is None:
            await self._api.edit_by_token(self.token(), 0, message)

    async def say(self, text: str) -> None:
        await self.whisper(Message(self.language.render(text)))

    async def whisper(self, message: Message) -> Place:
        """Send a message that only the caller sees."""
        if message.files:  # an upload may not be done in time
            await self.think()
        sent = await self._try_first(Answer.MESSAGE, message, ephemeral=True)
        if sent is not None:
            return self._place(sent, original=True)
        if self._first is Answer.THINKING:
            self._first = Answer.MESSAGE
            await self._api.edit_by_token(self.token(), 0, message)
            return self._place(0, original=True)
        return self._place(await self._api.follow_up(self.call.token, message, ephemeral=True), original=False)

    async def show(self, message: Message, *, in_place: bool = False) -> Place:
        """Something of the caller's own, which is plain in their DMs. `in_place` of the message that was clicked."""
        if not in_place:
            return await (self.announce if self.call.in_dm else self.whisper)(message)
        await self.update(message)
        return clicked(self)

    async def think(self) -> None:
        """Answer with a private "thinking", which the next whisper replaces."""
        await self._try_first(Answer.THINKING, ephemeral=True)

    async def announce(self, message: Message) -> Place:
        """Send a message that the whole channel sees."""
        sent = await self._try_first(Answer.MESSAGE, message)
        if sent is not None:
            return self._place(sent, original=True)
        if self._first is Answer.THINKING:  # it was deferred privately, and that cannot be made public
            await self.say(Text("Done."))
        return self._place(await self._api.follow_up(self.call.token, message), original=False)

    async def _try_first(self, kind: Answer, message: Message | None = None, *, ephemeral: bool = False) -> int | None:
        """Give the first answer, or return None if there has been one."""
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        if self._too_late:
            raise self._too_late
        if self._first:
            return None
        self._first = kind
        try:
            return await self._api.answer(self.call.id, self.call.token, kind, message, ephemeral=ephemeral)
        except KeptPrivate:
            self._first = Answer.THINKING  # so that the next whisper replaces it
            raise
        except Rejected as error:
            if error.code in (Code.UNKNOWN_INTERACTION, Code.ALREADY_ANSWERED) or not (
                message and 400 <= error.status < 429
            ):
                raise
        # What the click did stands, so it must not look as if it had failed.
        self._first = None
        self._defer()
        return await self._try_first(kind, message, ephemeral=ephemeral)

    def _defer(self) -> None:
        async def send(kind: Answer) -> None:
            try:
                await self._api.answer(self.call.id, self.call.token, kind, ephemeral=kind is Answer.THINKING)
            except Rejected as error:  # any other failure may have been carried out, and the token may work
                self._too_late = error if error.code == Code.UNKNOWN_INTERACTION else None

        self._first = Answer.ACKNOWLEDGE if self.call.message else Answer.THINKING
        self._deferring = asyncio.create_task(send(self._first))

    def _place(self, message: int, *, original: bool) -> Place:
        return Place(self.call.channel, message, self._now, self.token(original=original))


def clicked(reply: Reply) -> Place:
    """The message that was, with the token that can edit it."""
    return Place(reply.call.channel, reply.call.message, snowflake_seconds(reply.call.message), reply.token())
