"""Serves the page, its pictures and its WebSocket, to this machine's own browser and to no other site."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.demo.link import Link
from bot.demo.view import emoji_picture, find_attachment
from bot.demo.world import World
from bot.errors import BadInput

HOST: Final = "127.0.0.1"
LONGEST_DEED: Final = 16 * 1024
_PAGE: Final = Path(__file__).with_name("page")
_TYPES: Final = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PICTURES: Final = ("image/png", "image/gif")  # any other attachment is only ever a download
_HEADERS: Final = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def listen(port: int) -> socket.socket:
    """Port 0 is any free one. Raises `BadInput`."""
    if not 0 <= port <= 65535:
        raise BadInput(f"--port must be from 0 to 65535, not {port}.")
    try:
        return socket.create_server((HOST, port))
    except OSError as error:
        why = os.strerror(error.errno) if error.errno else error
        raise BadInput(f"Port {port} cannot be used ({why}). Name another, or leave --port out.") from None


@asynccontextmanager
async def serve(world: World, listener: socket.socket) -> AsyncIterator[str]:
    """Yields the page's address."""
    site = _Site(world)
    app = web.Application(middlewares=[_only_our_own_page])
    app.router.add_get("/socket", site.socket)
    app.router.add_get("/emojis/{name}", site.emoji)
    app.router.add_get("/attachments/{id}", site.attachment)
    app.router.add_get("/{name:[^/]*}", site.page)
    app.on_shutdown.append(site.hang_up)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        yield f"http://{HOST}:{listener.getsockname()[1]}/"
    finally:
        await runner.cleanup()


@web.middleware
async def _only_our_own_page(request: web.Request, handler: Handler) -> web.StreamResponse:
    # Any port will do, so that a forwarded one works.
    host = request.headers.get("Host", "")
    origin = request.headers.get("Origin")
    if host.partition(":")[0] not in (HOST, "localhost") or origin not in (None, f"http://{host}"):
        raise web.HTTPForbidden(text=f"The demo answers only its own page, at {HOST} or localhost.")
    return await handler(request)


class _Site:
    def __init__(self, world: World) -> None:
        self._world = world
        self._files = {path.name: (path.read_bytes(), _TYPES[path.suffix]) for path in _page_files()}
        self._sockets: set[web.WebSocketResponse] = set()

    async def page(self, request: web.Request) -> web.Response:
        data, kind = self._files.get(request.match_info["name"] or "index.html", (None, ""))
        return _found(data, kind)

    async def emoji(self, request: web.Request) -> web.Response:
        picture = emoji_picture(request.match_info["name"])
        if picture is None:
            raise web.HTTPNotFound
        # The name holds a digest of the picture, so it cannot go out of date.
        return _found(picture.data, "image/gif" if picture.animated else "image/png", cache="max-age=86400")

    async def attachment(self, request: web.Request) -> web.Response:
        backend = self._world.simulation.backend
        file = find_attachment(backend, request.match_info["id"])
        if file is None:
            raise web.HTTPNotFound
        kind = file["content_type"] if file["content_type"] in _PICTURES else "application/octet-stream"
        return _found(backend.cdn.get(file["url"]), kind)

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=0.5, compress=False, max_msg_size=LONGEST_DEED)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Link(self._world, socket).run()
        finally:
            self._sockets.remove(socket)
        return socket

    async def hang_up(self, _: web.Application) -> None:
        await asyncio.gather(*(socket.close(drain=False) for socket in self._sockets))


def _page_files() -> list[Path]:
    return [path for path in _PAGE.iterdir() if path.suffix in _TYPES]


def _found(data: bytes | None, kind: str, cache: str = "no-store") -> web.Response:
    if data is None:
        raise web.HTTPNotFound
    return web.Response(body=data, content_type=kind, headers=_HEADERS | {"Cache-Control": cache})
