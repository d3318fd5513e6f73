import asyncio

import aiohttp
import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from . import Limits, StandIn
from .client import BOARD, INTENTS, Client


@pytest.fixture
async def server(monkeypatch):
    async with StandIn(limits=Limits.without_rates(), shard_count=2, history=10) as server:
        monkeypatch.setattr(discord.http.Route, "BASE", server.api_url)
        monkeypatch.setattr(discord.Asset, "BASE", server.cdn_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway.url))
        yield server


@pytest.fixture
def channel(server):
    return server.create_channel(server.create_guild(shard=1))


@pytest.fixture
def ann(server):
    return server.create_user("ann")


@pytest.fixture
def board(server, channel):
    return server.post_as_bot(channel, BOARD)


@pytest.fixture
async def connect(server, channel, board):
    running = {}

    async def connect(intents=INTENTS, **options):
        client = Client(intents=intents, max_messages=None, guild_ready_timeout=0.02, **options)
        await client.login(server.token)
        running[client] = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 5)
        return client

    yield connect
    for client, task in running.items():
        await client.close()
        await task


@pytest.fixture
async def client(connect):
    return await connect()


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(f"{server.api_url}/", headers={"Authorization": f"Bot {server.token}"}) as http:
        yield http
