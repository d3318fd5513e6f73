"""A bare discord.py client, for the stand-in's own tests."""

import asyncio
import io

import discord
import pytest

INTENTS = discord.Intents(guilds=True, guild_reactions=True, guild_messages=True)
BOARD = {
    "content": "board",
    "components": [{"type": 1, "components": [{"type": 2, "style": 1, "label": "Draw", "custom_id": "Draw"}]}],
}


class Client(discord.AutoShardedClient):
    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the 5 s between identifies."""

    def next(self, event):
        return asyncio.create_task(self.wait_for(event, timeout=5))

    async def receive(self, sent):
        return await self.wait_for("interaction", check=lambda got: got.id == sent.id, timeout=5)


def buttons(*labels):
    view = discord.ui.View()
    for label in labels:
        view.add_item(discord.ui.Button(label=label, custom_id=label))
    view.stop()
    return view


def picture(name, size):
    return discord.File(io.BytesIO(bytes(size)), name)


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.status, caught.value.code
