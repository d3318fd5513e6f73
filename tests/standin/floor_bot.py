"""The benchmark's floor: a bare discord.py bot that only acknowledges each click."""

import os

import discord
import yarl
from discord.gateway import DiscordWebSocket


class FloorBot(discord.AutoShardedClient):
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await interaction.response.defer()


def main() -> None:
    # Both addresses are required, so that this never reaches the real Discord.
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    FloorBot(
        intents=discord.Intents(guilds=True, guild_reactions=True, guild_messages=True),
        max_messages=None,
        shard_count=int(os.environ.get("SHARD_COUNT") or 0) or None,
        shard_ids=[int(word) for word in os.environ.get("SHARD_IDS", "").replace(",", " ").split()] or None,
    ).run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
