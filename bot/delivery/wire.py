"""Every call that the bot makes to Discord.

It sends ready-made JSON through discord.py's request layer, which retries and keeps to rate limits. The public classes
above that layer cannot use an interaction token that was saved before a restart or passed on by another process.
"""

import asyncio
import io
import json
import secrets
from collections.abc import Awaitable, Callable
from enum import IntEnum
from typing import Any, Final, NamedTuple, cast

import aiohttp
import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.delivery.budget import Budget
from bot.screens.message import Json
from bot.tables.game import Place, Token

EPHEMERAL: Final = 64
GIVE_UP: Final = 30  # a call that hangs would otherwise hold up its message for five minutes
# Each open call costs a connection and CPU. Past this many, edits wait, so that answers to clicks still leave in time.
OPEN_EDITS: Final = 256


class Code(IntEnum):
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_OLD_EDITS = 30046
    MISSING_ACCESS = 50001
    DMS_CLOSED = 50007
    MISSING_PERMISSIONS = 50013
    INVALID_FORM = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005


class Answer(IntEnum):
    MESSAGE = 4
    THINKING = 5
    ACKNOWLEDGE = 6
    UPDATE = 7


class Rejected(Exception):
    """A call failed. `status` is 0 if Discord could not be reached. The text never holds a token."""

    def __init__(self, status: int, code: int = 0) -> None:
        super().__init__(f"Discord answered {status} (code {code})" if status else "Discord could not be reached")
        self.status, self.code = status, code

    @property
    def lasting(self) -> bool:
        """Whether the same call would be refused again."""
        return self.status in (401, 403, 404) or self.code in (Code.THREAD_ARCHIVED, Code.THREAD_LOCKED)


class Attachment(NamedTuple):
    name: str
    data: bytes


class Wire:
    def __init__(self, client: discord.Client, budget: Budget) -> None:
        self._client, self._budget = client, budget
        self._token_session: aiohttp.ClientSession | None = None
        self._open_edits = asyncio.Semaphore(OPEN_EDITS)
        self.on_unknown_emoji: Callable[[], None] = lambda: None

    # With an interaction's token

    async def answer(self, interaction: int, token: str, kind: Answer, data: Json | None = None) -> int:
        """Returns the id of the message that a MESSAGE answer made."""
        path = "/interactions/{webhook_id}/{webhook_token}/callback"
        route = Route("POST", path, webhook_id=interaction, webhook_token=token)
        payload: Json = {"type": int(kind), "data": data} if data else {"type": int(kind)}
        if kind is not Answer.MESSAGE:
            await self._by_token(route, payload)
            return 0
        response = await self._by_token(route, payload, params={"with_response": "1"})
        return int(response["interaction"].get("response_message_id") or 0) if response else 0

    async def follow_up(self, token: str, payload: Json, file: Attachment | None = None) -> int:
        async with self._open_edits:
            message = await self._by_token(self._webhook("POST", token, ""), payload, file, params={"wait": "1"})
        return int(message["id"])

    async def edit_by_token(self, token: Token, message: int, payload: Json, file: Attachment | None = None) -> None:
        async with self._open_edits:
            await self._by_token(self._own_message("PATCH", token, message), payload, file)

    async def delete_by_token(self, token: Token, message: int) -> None:
        async with self._open_edits:
            await self._by_token(self._own_message("DELETE", token, message))

    # With the bot's token

    async def post(self, channel: int, payload: Json, file: Attachment | None = None) -> int:
        # With a nonce, a retry after a lost answer does not post twice.
        payload = payload | {"nonce": secrets.token_hex(12), "enforce_nonce": True}
        message = await self._as_bot(
            Route("POST", "/channels/{channel_id}/messages", channel_id=channel), payload, file
        )
        return int(message["id"])

    async def edit(self, place: Place, payload: Json, file: Attachment | None = None) -> None:
        path = "/channels/{channel_id}/messages/{message_id}"
        await self._as_bot(Route("PATCH", path, channel_id=place.channel, message_id=place.message), payload, file)

    async def delete(self, channel: int, message: int) -> None:
        await self._checked(self._client.http.delete_message(channel, message))

    async def react(self, place: Place, emoji: str) -> None:
        await self._checked(self._client.http.add_reaction(place.channel, place.message, emoji))

    async def open_dm(self, user: int) -> int:
        return int((await self._checked(self._client.http.start_private_message(user)))["id"])

    async def open_thread(self, channel: int, name: str) -> int:
        opening = self._client.http.start_thread_without_message(
            channel, name=name, auto_archive_duration=1440, type=11
        )
        return int((await self._checked(opening))["id"])

    async def find_member(self, guild: int, user: int) -> None:
        await self._checked(self._client.http.get_member(guild, user))

    async def commands(self) -> list[Json]:
        return list(await self._checked(self._client.http.get_global_commands(self._application)))

    async def set_commands(self) -> None:
        await self._checked(self._client.tree.sync())  # type: ignore[attr-defined]

    async def emojis(self) -> list[Json]:
        return list((await self._checked(self._client.http.get_application_emojis(self._application)))["items"])

    async def add_emoji(self, name: str, data_uri: str) -> Json:
        return dict(await self._checked(self._client.http.create_application_emoji(self._application, name, data_uri)))

    async def delete_emoji(self, emoji: int) -> None:
        await self._checked(self._client.http.delete_application_emoji(self._application, emoji))

    @property
    def _application(self) -> int:
        return self._client.application_id or 0

    def _webhook(self, method: str, token: str, rest: str) -> Route:
        path = "/webhooks/{webhook_id}/{webhook_token}" + rest
        return Route(method, path, webhook_id=self._application, webhook_token=token)

    def _own_message(self, method: str, token: Token, message: int) -> Route:
        return self._webhook(method, token.value, f"/messages/{'@original' if token.original else message}")

    def _by_token(
        self, route: Route, payload: Json | None = None, file: Attachment | None = None, params: Json | None = None
    ) -> Awaitable[Any]:
        body: Json = {"payload": payload}
        if payload and file:
            body["payload"], (body["multipart"], body["files"]) = None, _form(payload, file)
        return self._translated(async_context.get().request(route, self._session(), params=params, **body))

    def _session(self) -> aiohttp.ClientSession:
        """Most calls use an interaction's token. They need no budget, so they skip the cost of its hooks."""
        connector = self._client.http.connector
        if self._token_session is None and connector:
            self._token_session = aiohttp.ClientSession(
                connector=connector,
                connector_owner=False,
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=GIVE_UP),
                raise_for_status=self._budget.count_token_request,
            )
        return cast("aiohttp.ClientSession", self._token_session)  # none under a simulator, which takes no session

    async def close(self) -> None:
        if self._token_session:
            await self._token_session.close()

    def _as_bot(self, route: Route, payload: Json, file: Attachment | None) -> Awaitable[Any]:
        if file is None:
            return self._checked(self._client.http.request(route, json=payload))
        form, files = _form(payload, file)
        return self._checked(self._client.http.request(route, form=form, files=files))

    async def _checked(self, call: Awaitable[Any]) -> Any:
        try:
            async with asyncio.timeout(GIVE_UP):
                return await self._translated(call)
        except TimeoutError:
            raise Rejected(0) from None

    async def _translated(self, call: Awaitable[Any]) -> Any:
        try:
            return await call
        except discord.HTTPException as error:
            if error.code == Code.INVALID_FORM and "emoji" in error.text.lower():
                self.on_unknown_emoji()
            raise Rejected(error.status, error.code) from None
        except discord.RateLimited:
            raise Rejected(429) from None
        except (aiohttp.ClientError, OSError, asyncio.IncompleteReadError):
            raise Rejected(0) from None
        except RuntimeError:
            if not self._client.is_closed():
                raise
            raise Rejected(0) from None  # an answer that outlived the HTTP session


def _form(payload: Json, attachment: Attachment) -> tuple[list[Json], list[discord.File]]:
    file = discord.File(io.BytesIO(attachment.data), attachment.name)
    payload = payload | {"attachments": [{"id": 0, "filename": attachment.name}]}
    part = {"name": "files[0]", "value": file.fp, "filename": file.filename, "content_type": "application/json"}
    return [{"name": "payload_json", "value": json.dumps(payload)}, part], [file]
