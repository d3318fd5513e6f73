"""Discord's file server, as far as avatars go."""

import asyncio
from dataclasses import dataclass

from aiohttp import web

from .changes import Changes
from .counters import Counters
from .faults import NO_ANSWER, Faults
from .world import World


@dataclass
class Cdn:
    world: World
    faults: Faults
    counters: Counters
    changes: Changes

    def mount(self, app: web.Application) -> None:
        app.router.add_get(r"/avatars/{user:\d+}/{digest}.png", self._avatar)

    async def _avatar(self, request: web.Request) -> web.Response:
        self.counters.avatar_requests += 1
        self.changes.notify()
        line = f"GET {request.path}"
        await asyncio.sleep(self.faults.next_delay(line))
        if failure := self.faults.next_failure(line):
            if failure.status == NO_ANSWER and request.transport:
                request.transport.abort()
            return web.Response(status=failure.status or 500)
        user = self.world.users.get(int(request.match_info["user"]))
        if not user or user.data["avatar"] != request.match_info["digest"]:
            return web.Response(status=404)
        return web.Response(body=user.avatar, content_type="image/png")
