"""Every use of discord.py below its public classes. docs/performance.md says what each one buys."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, Final

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Ratelimit, Route
from discord.webhook.async_ import async_context

from bot.discord_api.errors import Rejected
from bot.discord_api.limits import RateLimits
from bot.discord_api.transport import HttpTransport, TokenCall, form_of
from bot.screens.message import File, Json

_CLICK: Final = 3
_RESTING: Final[set[asyncio.Task[None]]] = set()


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    if api_url:
        Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


# Its request layer. The classes above that take no ready-made JSON, and no token that was saved or passed on.


async def request(
    client: discord.Client, method: str, path: str, ids: Json, payload: Any, files: Sequence[File], params: Json | None
) -> Any:
    """With the bot's token. `ids` fill in the path. Raises `Rejected`."""
    body: Json = {"form": form_of(payload, files), "files": _files(files)} if files else {"json": payload}
    route = Route(method, path, **ids)
    return await _translated(client, client.http.request(route, params=params, **({} if payload is None else body)))


async def download(client: discord.Client, path: str) -> bytes:
    """From Discord's own file server. Raises `Rejected`."""
    return bytes(await _translated(client, client.http.get_from_cdn(discord.Asset.BASE + path)))


class LibraryTransport:
    """Sends an interaction's calls as discord.py itself would. So do they reach a simulator that stands in for it."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def send(self, call: TokenCall) -> Any:
        route = Route(call.method, f"{call.prefix}/{{webhook_token}}{call.rest}", webhook_token=call.token)
        body: Json = {"payload": call.payload}
        if call.payload and call.files:
            body = {"multipart": form_of(call.payload, call.files), "files": _files(call.files)}
        session = self._client.http._HTTPClient__session  # type: ignore[attr-defined]
        return await _translated(self._client, async_context.get().request(route, session, params=call.params, **body))

    async def close(self) -> None:
        """Its session is the client's."""


def http_transport(client: discord.Client, limits: RateLimits) -> HttpTransport:
    """To the same Discord as the client, and under the same name."""
    return HttpTransport(Route.BASE, client.http.user_agent, limits)


def _files(files: Sequence[File]) -> list[discord.File]:
    return [discord.File(io.BytesIO(data), name) for name, data in files]


async def _translated(client: discord.Client, call: Awaitable[Any]) -> Any:
    try:
        return await call
    except discord.HTTPException as error:
        raise Rejected(error.status, error.code, error.text) from None
    except (aiohttp.ClientError, OSError, asyncio.IncompleteReadError):
        raise Rejected(0) from None
    except RuntimeError:
        if not client.is_closed():
            raise
        raise Rejected(0) from None  # an answer that outlived the HTTP session


class _Bucket(Ratelimit):
    __slots__ = ()

    async def __aexit__(self, *outcome: Any) -> None:
        if self.remaining >= self.outgoing:  # some is left, so it will not sleep
            await super().__aexit__(*outcome)
        else:
            _RESTING.add(rest := asyncio.create_task(super().__aexit__(*outcome)))
            rest.add_done_callback(_RESTING.discard)


def return_at_once(client: discord.Client) -> None:
    """It sleeps after the call that empties a limit, so a thread that was opened would seem to have failed."""
    find = client.http.get_ratelimit

    def get_ratelimit(key: str) -> Ratelimit:
        bucket = find(key)
        bucket.__class__ = _Bucket
        return bucket

    client.http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]


async def close_session(client: discord.Client) -> None:
    """So that it may log in again: each try opens a session, and closing that closes its connector."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


def installs_of(interaction: discord.Interaction) -> list[int]:
    """Its public methods tell only whether the caller is the one who installed the app."""
    return [*interaction._integration_owners]


def member_from(server: discord.Guild, member: Json) -> discord.Member:
    return discord.Member(data=member, guild=server, state=server._state)  # type: ignore[arg-type]


# The gateway


def run_command(client: discord.Client, event: Json) -> None:
    """As if the gateway had delivered it to this process."""
    client._connection.parse_interaction_create(event)  # type: ignore[arg-type]


def read_clicks_raw(
    client: discord.AutoShardedClient, on_click: Callable[[Json, int | None], None], passed_on: Callable[[Json], bool]
) -> None:
    """Spares it from building objects that nothing here reads. `on_click` gets the event, and a DM click's shard.

    Any other interaction is read as usual, unless it is `passed_on`.
    """
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def shard_being_read() -> int | None:
        task, shards = asyncio.current_task(), client.shards if client.shard_count != 1 else {}
        return next((number for number, shard in shards.items() if getattr(shard._parent, "_task", 0) is task), None)

    def parse(data: Json) -> None:
        if data["type"] == _CLICK and data["data"]["custom_id"].startswith("uno:"):
            on_click(data, None if "guild_id" in data else shard_being_read())
        elif not passed_on(data):
            parse_interaction(data)

    parsers["INTERACTION_CREATE"] = parse
    parsers["MESSAGE_UPDATE"] = lambda _: None  # Discord echoes every edit of a board


class Socket:
    """A shard's connection as it is now."""

    def __init__(self, client: discord.AutoShardedClient, shard: int) -> None:
        info = client.get_shard(shard)
        self._socket: DiscordWebSocket | None = info._parent.ws if info else None

    @property
    def open(self) -> bool:
        return bool(self._socket and self._socket.open and self._socket._keep_alive)

    @property
    def events(self) -> int | None:
        return self._socket.sequence if self._socket else None

    async def send_heartbeat(self) -> asyncio.Event:
        """The result is set when Discord has answered."""
        answered = asyncio.Event()
        if self._socket and (keeper := self._socket._keep_alive):

            def ack() -> None:
                type(keeper).ack(keeper)
                answered.set()

            keeper.ack = ack  # type: ignore[method-assign]
            with suppress(discord.ConnectionClosed, OSError):
                await self._socket.send_heartbeat(keeper.beat())
        return answered

    def cut(self) -> None:
        """A proper close would wait 30 s for an answer. discord.py resumes a connection that was cut."""
        if self._socket:
            self._socket.socket._writer.transport.abort()
