"""The WebSocket to one open page: the visitor's deeds come in, and the view and the clock go out."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from bot.demo.slash import Mistake
from bot.demo.visitor import Visitor
from bot.demo.world import World
from bot.engine.rules import VARIANTS
from bot.screens.message import Json
from bot.text.languages import LANGUAGES


class _Deed(msgspec.Struct, tag=str.lower, tag_field="do"):
    pass


class Type(_Deed):
    text: str


class Play(_Deed):
    mode: str


class Click(_Deed):
    message: int
    button: str


class Choose(_Deed):
    message: int
    select: str
    values: list[str]


class React(_Deed):
    message: int
    emoji: str


class Dismiss(_Deed):
    message: int


class Tournament(_Deed):
    pass


class Chat(_Deed):
    pass


class Speak(_Deed):
    language: str


class Visit(_Deed):
    channel: int


Deed = Type | Play | Click | Choose | React | Dismiss | Tournament | Chat | Speak | Visit
_deeds: msgspec.json.Decoder[Deed] = msgspec.json.Decoder(Deed, strict=False)  # ids arrive as text


class Link:
    def __init__(self, world: World, socket: web.WebSocketResponse) -> None:
        self._world, self._socket = world, socket
        self._revision_sent: int | None = None

    async def run(self) -> None:
        """Until the page goes. Every deed gets one `answer`: what was wrong with it, or nothing."""
        pushing = asyncio.create_task(self._push())
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.TEXT:
                    await self._send({"answer": await self._answer(frame.data)})
        finally:
            pushing.cancel()

    async def _push(self) -> None:
        with self._world.watch() as changed:
            while await changed.wait():
                changed.clear()
                await self._send({})

    async def _send(self, news: Json) -> None:
        world = self._world
        if self._revision_sent != world.revision:
            self._revision_sent = world.revision
            news |= {"view": world.view, "revision": world.revision}
        with suppress(ConnectionError):
            await self._socket.send_json(news | {"now": world.now})

    async def _answer(self, text: str) -> str:
        try:
            deed = _deeds.decode(text)
            async with self._world.visit() as visitor:
                await _carry_out(deed, visitor)
        except msgspec.DecodeError:
            return "The demo did not understand this page. Reload it."
        except Mistake as mistake:
            return str(mistake)
        return ""


async def _carry_out(deed: Deed, visitor: Visitor) -> None:
    match deed:
        case Type(text):
            await visitor.type(text)
        case Play(mode) if mode in VARIANTS:
            await visitor.play(mode)
        case Play():
            raise Mistake("There is no such game.")
        case Tournament():
            await visitor.play_tournament()
        case Chat():
            await visitor.enter_chat()
        case Speak(language) if language in LANGUAGES:
            await visitor.speak(language)
        case Speak():
            raise Mistake("There is no such language.")
        case Visit(channel):
            visitor.go_to(channel)
        case Click(message, button):
            await visitor.click(message, button)
        case Choose(message, select, values):
            await visitor.choose(message, select, values)
        case React(message, emoji):
            await visitor.toggle_reaction(message, emoji)
        case Dismiss(message):
            visitor.dismiss(message)
