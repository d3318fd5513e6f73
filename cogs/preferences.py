"""`/uno preferences`, for anyone."""

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.client import UnoBot
from bot.delivery.calls import Reply
from bot.delivery.sync import translated
from bot.screens import pages
from bot.tables.wishes import Ping, Where, Wishes, change_wishes, wishes_of
from bot.text import Text
from bot.text.languages import language_of
from cogs.base import AUTOMATIC, LANGUAGE_CHOICES, UnoCog, choices


class Preferences(UnoCog):
    @app_commands.command(description=translated(Text("Your pings, hand and language")))
    @app_commands.describe(
        ping=translated(Text("Ping me on my turn")),
        hand=translated(Text("Where your hand goes")),
        language=translated(Text("Language")),
    )
    @app_commands.choices(
        ping=choices({str(key): word for key, word in pages.PINGS.items()}),
        hand=choices({str(key): word for key, word in pages.PLACES.items()}),
        language=LANGUAGE_CHOICES,
    )
    async def preferences(
        self,
        interaction: discord.Interaction,
        ping: str | None = None,
        hand: str | None = None,
        language: str | None = None,
    ) -> None:
        def edit(old: Wishes) -> Wishes:
            return replace(
                old,
                ping=Ping(ping) if ping else old.ping,
                hand=Where(hand) if hand else old.hand,
                language="" if language == AUTOMATIC else language or old.language,
            )

        async def work(reply: Reply) -> None:
            people, person, changed = self.hall.db.people, reply.call.person, bool(ping or hand or language)
            wishes = await (change_wishes(people, person.user, edit) if changed else wishes_of(people, person.user))
            if changed:
                await self.bot.relay.pass_on_wishes(person.user, wishes)
            await reply.whisper(
                pages.preferences_page(wishes, language_of(wishes.language or person.locale), changed=changed)
            )

        await self.answer(interaction, work, in_server=False)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Preferences(bot))
