"""Every call that the bot makes to Discord. Each raises `Rejected`."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from copy import copy
from datetime import datetime
from enum import IntEnum
from typing import Any, Final, Self, TypeVar

import discord
from msgspec import Struct

from bot.discord_api import internals
from bot.discord_api.errors import Code, KeptPrivate, Rejected
from bot.discord_api.limits import RateLimits, bucket_of
from bot.discord_api.transport import GIVE_UP, LONGEST_WAIT, TokenCall, Transport, Tries
from bot.screens.icons import without_art
from bot.screens.message import File, Json, Message, without_files

T = TypeVar("T")

EPHEMERAL: Final = 64
UPLOAD_PATIENCE: Final = 3600  # uploads have a limit of their own, which may be very slow
AVATAR_PATIENCE: Final = 1.0
_AVATAR: Final = re.compile(r"\w{1,40}", re.ASCII)
_THREAD_NOTICE: Final = 18  # a type of message
_PUBLIC_THREAD: Final = 11
_CHANNEL: Final = "/channels/{channel_id}"
_MESSAGE: Final = _CHANNEL + "/messages/{message_id}"
_COMMANDS: Final = "/applications/{application_id}/commands"
_EMOJIS: Final = "/applications/{application_id}/emojis"


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    ACKNOWLEDGE = 6
    UPDATE = 7


class Token(Struct, frozen=True, gc=False):
    """An interaction's: for a while it edits a message without touching the bot token's limit."""

    value: str
    born: float
    original: bool  # whether the message is the interaction's own, and not a follow-up


def edits_in(channel: int) -> str:
    """The bucket of the bot token's edits there."""
    return f"PATCH /channels/{channel}/messages"


class DiscordApi:
    """An edit returns when Discord made it, by Discord's own clock, if it says. With `once` it waits for no limit."""

    def __init__(self, client: discord.Client, limits: RateLimits, transport: Transport) -> None:
        self._client, self._limits, self.transport = client, limits, transport
        self.on_unknown_emoji: Callable[[], None] = lambda: None
        self.statuses: dict[int, int] = {}  # that each of Discord's error codes last came with
        self.upload_seconds: list[float] = []
        self._falls_back = True

    def without_fallback(self) -> Self:
        """The same, but that a refused emoji or file is an error."""
        strict = copy(self)
        strict._falls_back = False
        return strict

    @property
    def application(self) -> int:
        return self._client.application_id or 0

    @property
    def has_user_install(self) -> bool:
        """Whether the application's owner has switched that on."""
        return bool(self._client.application and self._client.application.user_integration_config is not None)

    # With an interaction's token

    async def answer(
        self, interaction: int, token: str, kind: Answer, message: Message | None = None, *, ephemeral: bool = False
    ) -> int:
        """Returns the id of the message that a MESSAGE answer made."""
        params = {"with_response": "1"} if kind is Answer.MESSAGE else None

        def send(shown: Message | None) -> Awaitable[Any]:
            data = _flagged(shown.payload(edit=kind is Answer.UPDATE) if shown else {}, ephemeral=ephemeral)
            payload: Json = {"type": int(kind), "data": data} if data else {"type": int(kind)}
            prefix = f"/interactions/{interaction}"
            return self.transport.send(
                TokenCall("POST", prefix, token, "/callback", Tries.FIRST_ANSWER, payload, (), params)
            )

        response = await (self._with_art_or_without(send, message) if message else send(None))
        if not params:
            return 0
        if not response:  # Discord took it, and its word of that was lost
            sent = await self.transport.send(self._webhook("GET", token, "/messages/@original"))
            response = {"interaction": {"response_message_id": sent["id"]}, "resource": {"message": sent}}
        flags = ((response.get("resource") or {}).get("message") or {}).get("flags") or 0
        if not ephemeral and (flags & EPHEMERAL or response["interaction"].get("response_message_ephemeral")):
            raise KeptPrivate
        return int(response["interaction"].get("response_message_id") or 0)

    async def follow_up(self, token: str, message: Message, *, ephemeral: bool = False) -> int:
        def send(shown: Message) -> Awaitable[Any]:
            payload = _flagged(shown.payload(), ephemeral=ephemeral)
            call = self._webhook("POST", token, "", Tries.UNTIL_IN_DOUBT, payload, shown.files)
            return self.transport.send(call._replace(params={"wait": "1"}))

        sent = await self._with_art_or_without(send, message)
        if (sent.get("flags") or 0) & EPHEMERAL and not ephemeral:
            with suppress(Rejected):
                await self.delete_by_token(Token(token, 0, original=False), sent["id"])
            raise KeptPrivate
        return int(sent["id"])

    async def edit_by_token(
        self, token: Token, message_id: int, message: Message, *, once: bool = False
    ) -> float | None:
        def send(shown: Message) -> Awaitable[Any]:
            rest, tries = _own_message(token, message_id), Tries.ONE if once else Tries.UNTIL_DONE
            return self.transport.send(
                self._webhook("PATCH", token.value, rest, tries, shown.payload(edit=True), shown.files)
            )

        return _edited(await self._with_art_or_without(send, message))

    async def delete_by_token(self, token: Token, message_id: int) -> None:
        await self.transport.send(self._webhook("DELETE", token.value, _own_message(token, message_id)))

    def _webhook(
        self,
        method: str,
        token: str,
        rest: str,
        tries: Tries = Tries.UNTIL_DONE,
        payload: Json | None = None,
        files: Sequence[File] = (),
    ) -> TokenCall:
        return TokenCall(method, f"/webhooks/{self.application}", token, rest, tries, payload, files)

    # With the bot's token

    async def post(self, channel: int, message: Message, nonce: str = "") -> int:
        """Discord takes a nonce once in some minutes, so a retry after a lost answer does not post twice."""
        once = {"nonce": nonce or secrets.token_hex(12), "enforce_nonce": True}

        def send(shown: Message) -> Awaitable[Any]:
            return self._call("POST", _CHANNEL + "/messages", shown.payload() | once, shown.files, channel_id=channel)

        return int((await self._with_art_or_without(send, message))["id"])

    async def edit(self, channel: int, message_id: int, message: Message, *, once: bool = False) -> float | None:
        def send(shown: Message) -> Awaitable[Any]:
            patience = 0 if once else LONGEST_WAIT
            return self._call(
                "PATCH",
                _MESSAGE,
                shown.payload(edit=True),
                shown.files,
                patience,
                channel_id=channel,
                message_id=message_id,
            )

        return _edited(await self._with_art_or_without(send, message))

    async def delete(self, channel: int, message_id: int) -> None:
        await self._call("DELETE", _MESSAGE, channel_id=channel, message_id=message_id)

    async def react(self, channel: int, message_id: int, emoji: str) -> None:
        await self._call(
            "PUT", _MESSAGE + "/reactions/{emoji}/@me", channel_id=channel, message_id=message_id, emoji=emoji
        )

    async def open_dm(self, user: int) -> int:
        return int((await self._call("POST", "/users/@me/channels", {"recipient_id": user}))["id"])

    async def open_thread(self, channel: int, name: str, *, days: int = 1) -> int:
        """Discord archives it after so many `days` of silence: 1, 3 or 7."""
        thread = {"name": name, "auto_archive_duration": 1440 * days, "type": _PUBLIC_THREAD}
        return int((await self._call("POST", _CHANNEL + "/threads", thread, (), 2, channel_id=channel))["id"])

    async def active_threads(self, guild: int) -> list[Json]:
        return list((await self._call("GET", "/guilds/{guild_id}/threads/active", guild_id=guild))["threads"])

    async def remove_thread(self, thread: int) -> None:
        """Deleting even its own takes a permission that the bot does not ask for, so it may only be archived."""
        try:
            await self._call("DELETE", _CHANNEL, channel_id=thread)
        except Rejected:
            await self.archive_thread(thread)

    async def archive_thread(self, thread: int) -> None:
        await self._call("PATCH", _CHANNEL, {"archived": True}, channel_id=thread)

    async def remove_thread_notices(self, channel: int, names: Collection[str]) -> None:
        """Those by which Discord has lately told the channel that the bot opened these threads."""
        own = (_THREAD_NOTICE, self._client.user.id if self._client.user else 0)
        for each in await self._call("GET", _CHANNEL + "/messages", params={"limit": 100}, channel_id=channel):
            if (each["type"], int(each["author"]["id"])) == own and each["content"] in names:
                await self.delete(channel, int(each["id"]))

    async def find_channel(self, channel: int) -> Json:
        return dict(await self._call("GET", _CHANNEL, channel_id=channel))

    async def find_member(self, guild: int, user: int) -> Json:
        return dict(await self._call("GET", "/guilds/{guild_id}/members/{user_id}", guild_id=guild, user_id=user))

    async def commands(self) -> list[Json]:
        params = {"with_localizations": "true"}
        return list(await self._call("GET", _COMMANDS, params=params, application_id=self.application))

    async def set_commands(self, commands: Sequence[Json]) -> None:
        await self._call("PUT", _COMMANDS, [*commands], application_id=self.application)

    async def emojis(self) -> list[Json]:
        return list((await self._call("GET", _EMOJIS, application_id=self.application))["items"])

    async def add_emoji(self, name: str, data_uri: str) -> Json:
        began, emoji = (clock := asyncio.get_running_loop().time)(), {"name": name, "image": data_uri}
        emoji = await self._call("POST", _EMOJIS, emoji, (), UPLOAD_PATIENCE, application_id=self.application)
        self.upload_seconds.append(clock() - began)
        return dict(emoji)

    async def delete_emoji(self, emoji: int) -> None:
        path = _EMOJIS + "/{emoji_id}"
        await self._call("DELETE", path, None, (), UPLOAD_PATIENCE, application_id=self.application, emoji_id=emoji)

    async def _call(
        self,
        method: str,
        path: str,
        payload: object = None,
        files: Sequence[File] = (),
        patience: float = LONGEST_WAIT,
        *,
        params: Json | None = None,
        **ids: object,
    ) -> Any:
        """A rate limit is sat out if that takes no more than `patience`. If not, the error says how long it lasts."""
        limits, bucket, tries = self._limits, bucket_of(method, path.format_map(ids)), 0
        while True:
            await limits.sit_out(bucket, patience, as_bot=True)
            try:
                async with asyncio.timeout(GIVE_UP):
                    return await internals.request(self._client, method, path, ids, payload, files, params)
            except TimeoutError:
                raise Rejected(0) from None
            except Rejected as error:
                self.statuses[error.code] = error.status
                if error.status == 429:
                    error.wait = max(limits.wait(bucket), limits.shut_out_for) or None
                if not error.wait or error.wait > patience or (tries := tries + 1) == 5:
                    raise

    async def _with_art_or_without(self, send: Callable[[Message], Awaitable[T]], message: Message) -> T:
        """Discord sometimes refuses a good emoji on a button, and a channel may refuse files."""
        try:
            return await send(message)
        except Rejected as error:
            about_files = message.files and (error.code == Code.MISSING_PERMISSIONS or error.status == 413)
            if not (self._falls_back and (error.about_emoji or about_files)):
                raise
        if about_files:
            return await self._with_art_or_without(send, without_files(message))
        self.on_unknown_emoji()
        return await send(without_art(message))

    async def avatar(self, user: int, digest: str) -> bytes | None:
        """A small picture file; or None if they have no avatar, or it does not come at once."""
        if not _AVATAR.fullmatch(digest):
            return None
        with suppress(Rejected, TimeoutError):
            async with asyncio.timeout(AVATAR_PATIENCE):
                return await internals.download(self._client, f"/avatars/{user}/{digest}.png?size=128")
        return None

    # What the gateway has told

    def is_in(self, guild: int) -> bool:
        return self._client.get_guild(guild) is not None or not self._client.is_ready()

    def is_gone(self, guild: int, channel: int) -> bool:
        server = self._client.get_guild(guild)
        return server is not None and not server.unavailable and server.get_channel(channel) is None

    def can_see(self, guild: int, channel: int, member: Json) -> bool:
        """True unless the server's roles, as last heard, hide the channel from this member."""
        server = self._client.get_guild(guild)
        place = server.get_channel_or_thread(channel) if server else None
        place = place.parent if isinstance(place, discord.Thread) else place
        return not (server and place) or place.permissions_for(internals.member_from(server, member)).view_channel


def _flagged(payload: Json, *, ephemeral: bool) -> Json:
    return payload | {"flags": payload.get("flags", 0) | EPHEMERAL} if ephemeral else payload


def _own_message(token: Token, message_id: int) -> str:
    return f"/messages/{'@original' if token.original else message_id}"


def _edited(message: Json | None) -> float | None:
    moment = message.get("edited_timestamp") if message else None
    return datetime.fromisoformat(moment).timestamp() if moment else None
