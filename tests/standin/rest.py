"""The way of every HTTP request: latency, token, rate limits, injected failures, then its route."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Any

import orjson
from aiohttp import web

from .changes import Changes
from .counters import Counters
from .errors import ApiError, TooManyRequests
from .faults import Faults
from .limits import RateLimiter
from .routes import ROUTES, Call, Route, Routes
from .world import snowflake

PREFIX = "/api/v10"


@dataclass
class Rest:
    routes: Routes
    token: str
    limiter: RateLimiter
    faults: Faults
    counters: Counters
    changes: Changes

    def mount(self, app: web.Application) -> None:
        for route in ROUTES:
            method, path = route.name.split()
            app.router.add_route(method, PREFIX + path, partial(self._serve, route))
        app.router.add_route("*", "/{rest:.*}", self._serve_unknown)

    async def _serve(self, route: Route, request: web.Request) -> web.Response:
        # discord.py takes a 429 without Via for a Cloudflare ban.
        headers = {"Via": "1.1 google"}
        one_way = self.faults.next_latency() / 2
        try:
            body = await _read(request)
            if one_way:
                await asyncio.sleep(one_way)
            response = _respond(route.status, self._answer(route, request, body, headers), headers)
        except ApiError as error:
            if isinstance(error, TooManyRequests):
                self.counters.rate_limited[error.scope] += 1
            else:
                self.counters.errors[error.status, error.code] += 1
            response = _respond(error.status, error.body, headers | error.headers)
        self.changes.notify()
        if one_way:
            await asyncio.sleep(one_way)
        return response

    def _answer(self, route: Route, request: web.Request, body: Any, headers: dict[str, str]) -> object:
        path = request.match_info
        if "token" in path:
            self.counters.interaction_requests[route.name] += 1
        else:
            self.counters.bot_requests[route.name] += 1
            if request.headers.get("Authorization") != f"Bot {self.token}":
                raise ApiError(401, 0, "401: Unauthorized")
            self.limiter.spend_global()
        if route.bucket:
            headers |= self.limiter.spend(route.bucket, path.get("token") or path.get("channel", ""))
        failure = self.faults.next_failure(f"{request.method} {request.path.removeprefix(PREFIX)}")
        if failure and not failure.applied:
            raise failure.error()
        answer = route.handler(self.routes, Call(path, request.query, body))
        if failure:
            raise failure.error()
        return answer

    async def _serve_unknown(self, request: web.Request) -> web.Response:
        self.counters.errors[404, 0] += 1
        return _respond(404, {"message": f"The stand-in has no route {request.method} {request.path}", "code": 0}, {})


def _respond(status: int, answer: object, headers: dict[str, str]) -> web.Response:
    if answer is None:
        return web.Response(status=204, headers=headers)
    # discord.py parses only this exact type, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(status=status, body=orjson.dumps(answer), headers=headers)


async def _read(request: web.Request) -> Any:
    """The JSON body. Files become attachments under its key "uploads"; their bytes are not kept."""
    try:
        if not request.headers.get("Content-Type", "").startswith("multipart/"):
            return orjson.loads(await request.read() or b"{}")
        body, uploads = {}, []
        async for part in await request.multipart():
            content = await part.read()
            if part.name == "payload_json":
                body = orjson.loads(content)
            else:
                file_id = str(snowflake())
                url = f"{request.url.origin()}/attachments/{file_id}/{part.filename}"
                uploads.append(
                    {"id": file_id, "filename": part.filename, "size": len(content), "url": url, "proxy_url": url}
                )
        return body | {"uploads": uploads}
    except (ValueError, ConnectionError) as error:  # the latter when the bot is killed in mid-request
        raise ApiError(400, 50109) from error
