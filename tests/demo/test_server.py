"""Whom the demo's server answers, and with what."""

import aiohttp
import pytest

from bot.demo.server import listen, serve


@pytest.fixture
async def client(world):
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
        async with serve(world, listener) as address, aiohttp.ClientSession(address) as client:
            yield client


async def status(client, path, **headers):
    async with client.get(path, headers=headers) as response:
        return response.status


async def test_another_host_or_origin_is_refused(client):
    assert await status(client, "/", Host="localhost:9000", Origin="http://localhost:9000") == 200
    for host in ("site.invalid", "127.0.0.1.site.invalid:80", "localhost.site.invalid"):
        assert await status(client, "/", Host=host, Origin=f"http://{host}") == 403
    for origin in ("http://site.invalid", "http://127.0.0.1:1", "null"):
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            await client.ws_connect("/socket", origin=origin)
        assert refusal.value.status == 403


async def test_only_the_pages_own_files_are_served(client):
    assert await status(client, "/app.js") == 200
    for path in ("/server.py", "/..%2Fserver.py", "/emojis/uno_none_000000", "/attachments/1"):
        assert await status(client, path) == 404


async def test_a_malformed_deed_is_answered_and_the_link_goes_on(client):
    async with client.ws_connect("/socket") as socket:

        async def answer(text):
            await socket.send_str(text)
            while "answer" not in (news := await socket.receive_json()):
                pass
            return news["answer"]

        for text in ("", "[]", '{"do": "dance"}', '{"do": "click", "message": "x", "button": ""}'):
            assert "did not understand" in await answer(text)
        assert await answer('{"do": "play", "mode": "chess"}') == "There is no such game."
        assert await answer('{"do": "play", "mode": "blast"}') == ""
