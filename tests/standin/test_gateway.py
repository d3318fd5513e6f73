"""Stalls and the send limit, frame by frame."""

import asyncio

import pytest
from aiohttp import WSMsgType

from . import Rate
from .gateway import HEARTBEAT, HEARTBEAT_ACK, IDENTIFY, RESUME

BEAT = {"op": HEARTBEAT, "d": None}


@pytest.fixture
async def dial(server, http):
    sockets = []

    async def dial(op=IDENTIFY, **data):
        socket = await http.ws_connect(server.gateway.url, autoping=False)
        sockets.append(socket)
        await socket.receive_json()
        await socket.send_json({"op": op, "d": {"token": server.token, "intents": 0, **data}})
        return socket, await socket.receive_json(timeout=5)

    yield dial
    server.gateway.unstall()
    for socket in sockets:
        await socket.close()


async def silent(socket):
    try:
        await socket.receive(timeout=0.05)
    except TimeoutError:
        return not socket.closed
    return False


async def test_a_stall_holds_events_and_acks_and_keeps_their_order(server, dial, board, ann):
    (stalled, _), (other, _) = await dial(shard=[1, 2]), await dial(shard=[0, 2])
    server.gateway.stall(1)
    await stalled.ping()
    for socket in stalled, other:
        await socket.send_json(BEAT)
    server.click(ann, board, "Draw")
    assert (await other.receive_json(timeout=5))["op"] == HEARTBEAT_ACK
    await server.wait_until(lambda: server.counters.gateway_frames == 4)
    assert await silent(stalled) and len(server.gateway.connected) == 2

    server.gateway.unstall()
    event, pong, ack = [await stalled.receive(timeout=5) for _ in range(3)]
    assert (event.json()["t"], pong.type, ack.json()["op"]) == ("INTERACTION_CREATE", WSMsgType.PONG, HEARTBEAT_ACK)


async def test_a_new_connection_resumes_what_a_stall_held_back(server, dial, board, ann):
    old, ready = await dial()
    server.gateway.stall()
    click = server.click(ann, board, "Draw")
    closing = asyncio.create_task(old.close(code=4000))
    await asyncio.wait([closing], timeout=0.05)
    assert not closing.done(), "even the closing handshake hangs"
    new, event = await dial(RESUME, session_id=ready["d"]["session_id"], seq=ready["s"])
    assert (event["d"]["id"], (await new.receive_json(timeout=5))["t"]) == (str(click.id), "RESUMED")
    await asyncio.wait_for(closing, 5)


async def test_the_121st_frame_in_a_minute_closes_the_connection(server, dial):
    socket, ready = await dial()
    for _ in range(119):
        await socket.send_json(BEAT)
        assert (await socket.receive_json(timeout=5))["op"] == HEARTBEAT_ACK
    await socket.send_json(BEAT)
    closed = await socket.receive(timeout=5)
    assert (closed.type, closed.data) == (WSMsgType.CLOSE, 4008)
    assert (server.counters.gateway_frames, server.counters.gateway_floods) == (121, 1)
    _, event = await dial(RESUME, session_id=ready["d"]["session_id"], seq=ready["s"])
    assert event["t"] == "RESUMED"


async def test_old_frames_leave_the_send_limit(server, dial):
    server.limits.gateway_sends = Rate(1, 1e-6)
    socket, _ = await dial()
    await socket.send_json(BEAT)
    assert (await socket.receive_json(timeout=5))["op"] == HEARTBEAT_ACK


async def test_discord_py_resumes_after_a_flood(server, client, board, ann):
    await server.wait_until(lambda: server.counters.gateway_frames == 4)  # each shard's heartbeat and identify
    server.limits.gateway_sends = Rate(2, 60)
    await client.change_presence(shard_id=1)
    await server.wait_until(lambda: server.counters.resumes)
    assert (await client.receive(server.click(ann, board, "Draw"))).message.id == board.id
    assert (server.counters.gateway_floods, server.counters.identifies) == (1, 2)
