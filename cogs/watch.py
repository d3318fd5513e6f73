"""What happens around a table: chat, deletions, bans, archived threads, and the gateway coming and going."""

from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Final

import discord
from discord.ext import commands

from bot.messages.board import close
from bot.messages.table import messages_of
from bot.runtime.app import UnoBot
from bot.tables.draft import Draft
from bot.tables.game import Pause
from bot.tables.table import Table
from cogs.base import UnoCog

LIVELY: Final = 300  # a table that nobody has touched for longer does not chase the chat


class Watch(UnoCog):
    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table = self.registry.by_channel.get(message.channel.id)
        if table is None or message.author == self.bot.user:
            return
        board = messages_of(table).board
        if board.chat_went_on() and table.at_rest and self.registry.now() - table.game.last_input < LIVELY:
            board.spoil()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    def _deleted(self, channel: int, messages: Collection[int]) -> None:
        table = self.registry.by_channel.get(channel)
        if table and messages_of(table).places.board.message in messages:
            messages_of(table).board.deleted()

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._at(channel.id, close)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._at(event.thread_id, close)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        state = event.data["thread_metadata"]

        async def follow(table: Table) -> None:
            game, archived = table.game, state["archived"]
            if state.get("locked") or (archived and not (game.match or game.slow)):
                await close(table)
            elif archived and not game.slow:
                await table.change(_pause)
            elif not (archived and game.pause):  # for an archived one a new board is posted, which reopens it
                messages_of(table).board.spoil()

        self._at(event.thread_id, follow)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        async def close_all() -> None:
            for table in await self.registry.find_all_in(guild.id):
                await close(table)

        self.registry.insist(close_all)

    @commands.Cog.listener()
    async def on_member_ban(self, guild: discord.Guild, user: discord.User | discord.Member) -> None:
        self.registry.insist(partial(self.registry.db.barred.ban, guild.id, user.id))

        async def remove() -> None:
            for table in await self.registry.find_all_of(user.id):
                if table.game.guild == guild.id and not table.game.solo:
                    await table.change(lambda draft: draft.remove(user.id))

        self.registry.insist(remove)

    @commands.Cog.listener()
    async def on_member_unban(self, guild: discord.Guild, user: discord.User) -> None:
        self.registry.insist(partial(self.registry.db.barred.unban, guild.id, user.id))

    def _at(self, channel: int, work: Callable[[Table], Awaitable[None]]) -> None:
        """Its table may have to be woken, which takes the database."""

        async def attempt() -> None:
            if table := await self.registry.find_in(channel):
                await work(table)

        if channel in self.registry.by_channel or channel in self.registry.sleepers.by_channel:
            self.registry.insist(attempt)

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        self._link(down={shard})

    @commands.Cog.listener("on_shard_connect")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard: int) -> None:
        self._link(up={shard})

    # With one shard, the events that name none say the same.

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        self._link(down=self._only_shard())

    @commands.Cog.listener("on_connect")
    @commands.Cog.listener("on_resumed")
    async def on_back(self) -> None:
        self._link(up=self._only_shard())

    def _only_shard(self) -> Collection[int]:
        ids = self.bot.settings.shards.ids
        return ids if len(ids) == 1 else ()

    def _link(self, up: Collection[int] = (), down: Collection[int] = ()) -> None:
        self.bot.shards_down = self.bot.shards_down.difference(up).union(down)
        self.bot.update_link()


def _pause(draft: Draft) -> None:
    draft.game.pause = draft.game.pause or Pause.IDLE


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Watch(bot))
