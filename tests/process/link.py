"""A cable between a bot and a test's own server, which the test can stall or cut."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit


class Link:
    def __init__(self, url):
        self.sent = bytearray()  # everything that the bot has sent
        self._port = urlsplit(url).port
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._cut = False
        self._ends = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        self._flowing.set()

    def through(self, url):
        return url.replace(f":{self._port}/", f":{self._server.sockets[0].getsockname()[1]}/")

    def stall(self):
        """Connections stay open, and nothing gets through."""
        self._flowing.clear()

    def cut(self):
        self._cut = True
        for end in self._ends:
            end.transport.abort()

    def mend(self):
        self._cut = False
        self._flowing.set()

    async def _serve(self, from_bot, to_bot):
        ends = {to_bot}
        with suppress(OSError, asyncio.CancelledError):
            if not self._cut:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
                ends.add(to_server)
                self._ends |= ends
                await asyncio.gather(self._pump(from_bot, to_server, self.sent), self._pump(from_server, to_bot))
        self._ends -= ends
        for end in ends:
            end.close()

    async def _pump(self, source, sink, record=None):
        while data := await source.read(1 << 16):
            if record is not None:
                record += data
            await self._flowing.wait()
            if not sink.is_closing():
                sink.write(data)
        await self._flowing.wait()
        sink.close()
