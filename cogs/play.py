"""Buttons and reactions. Both enter the same queue at a table."""

from typing import Final

import discord
from discord.ext import commands

from bot.interactions.calls import Call
from bot.messages.table import messages_of
from bot.runtime.app import UnoBot
from bot.screens.icons import SLAP_EMOJI, UNO_EMOJI, reactions_of
from bot.tables.game import Person
from bot.tables.requests import Request, Verb
from bot.tables.table import Table
from cogs.base import UnoCog

PRESSES: Final = {UNO_EMOJI: Request(Verb.UNO), SLAP_EMOJI: Request(Verb.SLAP, on_board=True)}
Cleared = discord.RawReactionClearEvent | discord.RawReactionClearEmojiEvent


class Play(UnoCog):
    @commands.Cog.listener()
    async def on_click(self, call: Call) -> None:
        # discord.py's views drop a click whose button has gone from the message, and a stale click needs an answer.
        await self.bot.relay.press(call)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.on_click(Call.of(interaction))

    @commands.Cog.listener("on_raw_reaction_add")
    @commands.Cog.listener("on_raw_reaction_remove")
    async def on_reaction(self, event: discord.RawReactionActionEvent) -> None:
        table, added = self._table_of(event), event.event_type == "REACTION_ADD"
        emoji = event.emoji.name[:1]  # without any skin tone
        if table is None or emoji not in reactions_of(table.game.mode):
            return
        if self.bot.user and event.user_id == self.bot.user.id and not added:
            messages_of(table).reactions.cleared()
        seat, throttle, now = table.game.seat_of(event.user_id), self.router.throttle, self.registry.now()
        if seat is None or throttle.is_repeat(event.user_id, table, event.emoji.name, added, now):
            return
        if throttle.allows(event.user_id, table, now):
            name = event.member.display_name if event.member else table.game.seats[seat].name
            refusal = await table.request(Person(event.user_id, name), PRESSES[emoji])
            if hand := messages_of(table).hand_of(event.user_id):
                hand.explain(refusal)
                messages_of(table).board.explain(hand.seat, refusal)

    @commands.Cog.listener("on_raw_reaction_clear")
    @commands.Cog.listener("on_raw_reaction_clear_emoji")
    async def on_reactions_cleared(self, event: Cleared) -> None:
        if table := self._table_of(event):
            messages_of(table).reactions.cleared()

    def _table_of(self, event: discord.RawReactionActionEvent | Cleared) -> Table | None:
        table = self.registry.by_channel.get(event.channel_id)
        return table if table and messages_of(table).places.board.message == event.message_id else None


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Play(bot))
