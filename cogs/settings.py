"""`/uno settings`, for moderators."""

from typing import Final

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.client import UnoBot
from bot.delivery.calls import Reply
from bot.delivery.desk import Declined
from bot.engine.scenario import ChosenOptions
from bot.screens import pages
from bot.tables.preferences import Preferences, change_preferences, preferences_of
from cogs.base import SCORINGS, Seconds, Slots, Target, UnoCog, scoring_of
from cogs.flash import TIMERS

MAX_CHANNELS: Final = 40
Channel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel


class Settings(UnoCog):
    @app_commands.command(description="See or change this server's defaults, channels and threads (moderators)")
    @app_commands.describe(
        blast_scoring="Default scoring for UNO Blast",
        blast_target="Default target for UNO Blast",
        blast_slots="Default number of slots in the blaster",
        blast_timer="Default seconds a turn in UNO Blast, 0 for off",
        flash_scoring="Default scoring for UNO Flash",
        flash_target="Default target for UNO Flash",
        flash_timer="Default seconds a turn in UNO Flash",
        allow_channel="Add a channel to those where games may start (with none listed, any will do)",
        remove_channel="Take a channel off that list",
        threads="Whether each game opens its own thread",
        reset="Go back to the bot's own defaults first",
    )
    @app_commands.choices(blast_scoring=SCORINGS, flash_scoring=SCORINGS)
    @app_commands.choices(flash_timer=TIMERS)
    async def settings(
        self,
        interaction: discord.Interaction,
        blast_scoring: str | None = None,
        blast_target: Target | None = None,
        blast_slots: Slots | None = None,
        blast_timer: Seconds | None = None,
        flash_scoring: str | None = None,
        flash_target: Target | None = None,
        flash_timer: int | None = None,
        allow_channel: Channel | None = None,
        remove_channel: Channel | None = None,
        threads: bool | None = None,
        reset: bool = False,
    ) -> None:
        chosen = {
            "blast": ChosenOptions(scoring_of(blast_scoring), blast_target, blast_slots, blast_timer),
            "flash": ChosenOptions(scoring_of(flash_scoring), flash_target, timer=flash_timer),
        }

        def edit(old: Preferences) -> Preferences:
            old = Preferences() if reset else old
            channels = dict.fromkeys([*old.channels, *([allow_channel.id] if allow_channel else [])])
            channels.pop(remove_channel.id if remove_channel else 0, None)
            if len(channels) > MAX_CHANNELS:
                raise Declined(f"The list holds {MAX_CHANNELS} channels at most. Remove one first.")
            defaults = {m: replace(old.defaults.get(m, ChosenOptions()), **new.named()) for m, new in chosen.items()}
            return Preferences(defaults, tuple(channels), old.threads if threads is None else threads)

        async def work(reply: Reply) -> None:
            if not reply.call.person.moderator:
                raise Declined("Only a moderator can use this. It takes Manage Server or Manage Messages.")
            servers, guild = self.hall.db.servers, reply.call.guild
            changed = any(True for _ in interaction.namespace)
            preferences = await (
                change_preferences(servers, guild, edit) if changed else preferences_of(servers, guild)
            )
            await reply.whisper(pages.settings_page(preferences, changed=changed))

        await self.answer(interaction, work)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Settings(bot))
