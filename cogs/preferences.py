"""`/uno preferences`, for anyone."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.discord_api.sync import translated
from bot.interactions.calls import Reply
from bot.runtime.app import UnoBot
from bot.screens.pages import info
from bot.tables.preferences import Look, Ping, Preferences, Where, change_preferences, preferences_of
from bot.text import Text
from bot.text.languages import language_of
from cogs.base import AUTOMATIC, LANGUAGE_CHOICES, UnoCog, choices


class PreferencesCog(UnoCog):
    @app_commands.command(description=translated(Text("Your pings, hand and language")))
    @app_commands.describe(
        ping=translated(Text("Ping me on my turn")),
        hand=translated(Text("Where your hand goes")),
        language=translated(Text("Language")),
        display=translated(Text("Text suits a screen reader")),
    )
    @app_commands.choices(
        ping=choices({str(key): word for key, word in info.PINGS.items()}),
        hand=choices({str(key): word for key, word in info.PLACES.items()}),
        language=LANGUAGE_CHOICES,
        display=choices({str(key): word for key, word in info.LOOKS.items()}),
    )
    async def preferences(
        self,
        interaction: discord.Interaction,
        ping: str | None = None,
        hand: str | None = None,
        language: str | None = None,
        display: str | None = None,
    ) -> None:
        def edit(old: Preferences) -> Preferences:
            return replace(
                old,
                ping=Ping(ping) if ping else old.ping,
                hand=Where(hand) if hand else old.hand,
                language="" if language == AUTOMATIC else language or old.language,
                display=Look(display) if display else old.display,
            )

        async def work(reply: Reply) -> None:
            people, person, changed = (
                self.registry.db.people,
                reply.call.person,
                bool(ping or hand or language or display),
            )
            preferences = await (
                change_preferences(people, person.user, edit) if changed else preferences_of(people, person.user)
            )
            if changed:
                await self.router.pass_on_preferences(person.user, preferences)
            await reply.whisper(
                info.preferences_page(preferences, language_of(preferences.language or person.locale), changed=changed)
            )

        await self.answer(interaction, work, in_server=False)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(PreferencesCog(bot))
