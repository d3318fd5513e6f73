"""The WebSocket side: sessions, shards, intents and resuming."""

from __future__ import annotations

import asyncio
import contextlib
import secrets
import zlib
from collections import deque

import orjson
from aiohttp import WSMsgType, web

from .changes import Changes
from .counters import Counters
from .world import Guild, Json, World, shard_of

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS, GUILD_MESSAGES, GUILD_REACTIONS, DM_MESSAGES, DM_REACTIONS = 1, 1 << 9, 1 << 10, 1 << 12, 1 << 13
BACKLOG = 10_000
RESUME_SECONDS = 60


class Session:
    """One IDENTIFY. It outlives its connection for a while and keeps collecting events, so that it can be resumed."""

    def __init__(self, shard: int, shard_count: int, intents: int, backlog: int) -> None:
        self.id = secrets.token_hex(16)
        self.shard = shard
        self.shard_count = shard_count
        self.intents = intents
        self.sequence = 0
        self.backlog: deque[tuple[bytes, bytes]] = deque(maxlen=backlog)
        self.grown = asyncio.Event()
        self.connection: Connection | None = None
        self.expiry: asyncio.TimerHandle | None = None

    def serves(self, guild: Guild | None) -> bool:
        return self.shard == (shard_of(guild.id, self.shard_count) if guild else 0)

    def push(self, name: str, body: bytes) -> None:
        self.sequence += 1
        self.backlog.append((name.encode(), body))
        self.grown.set()

    def can_replay_after(self, sequence: int) -> bool:
        return 0 <= self.sequence - sequence <= len(self.backlog)


class Connection:
    def __init__(self, request: web.Request) -> None:
        self.socket = web.WebSocketResponse(compress=False)
        self.session: Session | None = None
        self._transport = request.transport
        self._writer: asyncio.Task[None] | None = None
        # Compressed as on Discord, so that a benchmark pays for inflating. discord.py also takes plain text.
        self._zlib = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None

    async def send(self, op: int, data: object = None) -> None:
        await self._write(orjson.dumps({"op": op, "d": data, "s": None, "t": None}))

    def follow(self, session: Session, sent: int) -> None:
        self.session, session.connection = session, self
        self._writer = asyncio.create_task(self._stream(session, sent))

    def unfollow(self) -> None:
        if self.session and self._writer:
            self._writer.cancel()
            self.session.connection = None
            self.session = None

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()

    async def _stream(self, session: Session, sent: int) -> None:
        with contextlib.suppress(ConnectionError):
            while session.can_replay_after(sent):
                if sent == session.sequence:
                    session.grown.clear()
                    await session.grown.wait()
                    continue
                name, body = session.backlog[sent - session.sequence]
                sent += 1
                await self._write(b'{"op":%d,"t":"%b","s":%d,"d":%b}' % (DISPATCH, name, sent, body))
        self.cut()

    async def _write(self, frame: bytes) -> None:
        if self._zlib:
            await self.socket.send_bytes(self._zlib.compress(frame) + self._zlib.flush(zlib.Z_SYNC_FLUSH))
        else:
            await self.socket.send_frame(frame, WSMsgType.TEXT)


class Gateway:
    def __init__(self, world: World, token: str, counters: Counters, changes: Changes) -> None:
        self.url = ""
        self._world = world
        self._token = token
        self._counters = counters
        self._changes = changes
        self._sessions: dict[str, Session] = {}
        self._connections: set[Connection] = set()

    @property
    def connected(self) -> list[Session]:
        return [session for session in self._sessions.values() if session.connection]

    def dispatch(self, name: str, data: Json, guild: Guild | None, intent: int = 0) -> None:
        body = b""
        for session in self._sessions.values():
            if session.intents & intent == intent and session.serves(guild):
                # Copied, since orjson's result holds on to several times its length and the backlog keeps it.
                body = body or memoryview(orjson.dumps(data)).tobytes()
                session.push(name, body)

    def drop(self, shard: int | None = None, *, resumable: bool = True) -> None:
        """Cut the connections of one shard, or of all, as a network failure would."""
        for session in self.connected:
            if shard in (None, session.shard):
                self._disconnect(session.connection, resumable=resumable)

    def close(self) -> None:
        for connection in self._connections:
            self._disconnect(connection, resumable=False)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        connection = Connection(request)
        socket = connection.socket
        self._connections.add(connection)
        goodbye = False
        try:
            with contextlib.suppress(ConnectionError):
                await socket.prepare(request)
                await connection.send(HELLO, {"heartbeat_interval": 41_250})
                while (frame := await socket.receive()).type is WSMsgType.TEXT:
                    await self._receive(connection, orjson.loads(frame.data))
                    self._changes.notify()
                goodbye = frame.type is WSMsgType.CLOSE and frame.data in (1000, 1001)
        finally:
            self._connections.discard(connection)
            self._detach(connection, resumable=not goodbye)
        return socket

    async def _receive(self, connection: Connection, frame: Json) -> None:
        op, data = frame["op"], frame.get("d")
        if op == HEARTBEAT:
            await connection.send(HEARTBEAT_ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._token:
            await connection.socket.close(code=4004, message=b"Authentication failed.")
        elif op == IDENTIFY:
            await self._identify(connection, data)
        elif op == RESUME:
            await self._resume(connection, data)

    async def _identify(self, connection: Connection, data: Json) -> None:
        shard, shard_count = data.get("shard", (0, 1))
        if not 0 <= shard < shard_count:
            await connection.socket.close(code=4010, message=b"Invalid shard.")
            return
        session = Session(shard, shard_count, data["intents"], BACKLOG + len(self._world.guilds))
        guilds = [guild for guild in self._world.guilds.values() if session.serves(guild)]
        ready = {
            "v": 10,
            "user": self._world.bot.data,
            "application": {"id": str(self._world.bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, shard_count],
        }
        session.push("READY", orjson.dumps(ready))
        if session.intents & GUILDS:
            for guild in guilds:
                session.push("GUILD_CREATE", orjson.dumps(guild.data | {"unavailable": False}))
        self._sessions[session.id] = session
        self._counters.identifies += 1
        connection.follow(session, 0)

    async def _resume(self, connection: Connection, data: Json) -> None:
        session, seen = self._sessions.get(data["session_id"]), data["seq"] or 0
        if not session or not session.can_replay_after(seen):
            await connection.send(INVALID_SESSION, False)
            return
        if session.connection:
            self._disconnect(session.connection, resumable=True)
        if session.expiry:
            session.expiry.cancel()
        session.push("RESUMED", b"{}")
        self._counters.resumes += 1
        connection.follow(session, seen)

    def _disconnect(self, connection: Connection, *, resumable: bool) -> None:
        self._detach(connection, resumable=resumable)
        connection.cut()

    def _detach(self, connection: Connection, *, resumable: bool) -> None:
        if not (session := connection.session):
            return
        connection.unfollow()
        if resumable:
            session.expiry = asyncio.get_running_loop().call_later(RESUME_SECONDS, self._sessions.pop, session.id)
        else:
            del self._sessions[session.id]
        self._changes.notify()
