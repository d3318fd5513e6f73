"""`/uno settings` and `/uno selftest`, for moderators."""

from contextlib import suppress
from typing import Final

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from bot.discord_api.errors import Rejected
from bot.discord_api.sync import translated
from bot.engine.actions import Refusal
from bot.engine.replays.scenario import ChosenOptions
from bot.engine.rules import VARIANTS
from bot.engine.state import without
from bot.interactions.calls import Declined, Reply
from bot.interactions.findings import Findings
from bot.interactions.responder import ONLY_MODERATORS
from bot.interactions.selftest import Errand, SelfTest
from bot.runtime.app import UnoBot
from bot.screens.message import Message
from bot.screens.pages import info
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import ServerSettings, change_settings, settings_of
from bot.text import Text
from cogs.base import AUTOMATIC, LANGUAGE_CHOICES, SCORINGS, Seconds, Slots, Target, UnoCog, scoring_of
from cogs.flash import TIMERS
from db.connection import StoreError

MAX_CHANNELS: Final = 40
Channel = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel


def _default(mode: str, option: str) -> app_commands.locale_str:
    variant = VARIANTS[mode]
    return translated(Text("{game}: {option}", game=variant.title, option=variant.options[option].title))


class Settings(UnoCog):
    def __init__(self, bot: UnoBot) -> None:
        super().__init__(bot)
        self._tests: dict[str, SelfTest] = {}
        self.router.handlers.append(self._press_in_test)

    @app_commands.command(description=translated(Text("This server's defaults (moderators)")))
    @app_commands.describe(
        **{f"blast_{name}": _default("blast", name) for name in ("scoring", "target", "slots", "timer")},
        **{f"flash_{name}": _default("flash", name) for name in ("scoring", "target", "timer")},
        allow_channel=translated(Text("Add a channel where games may start")),
        remove_channel=translated(Text("Take a channel off that list")),
        threads=translated(Text("Each game opens its own thread")),
        reset=translated(Text("Go back to the bot's defaults first")),
        language=translated(Text("Language")),
    )
    @app_commands.choices(blast_scoring=SCORINGS, flash_scoring=SCORINGS, language=LANGUAGE_CHOICES)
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
        language: str | None = None,
    ) -> None:
        chosen = {
            "blast": ChosenOptions(scoring_of(blast_scoring), blast_target, blast_slots, blast_timer),
            "flash": ChosenOptions(scoring_of(flash_scoring), flash_target, timer=flash_timer),
        }

        def edit(old: ServerSettings) -> ServerSettings:
            old = ServerSettings(greeted=old.greeted) if reset else old
            kept = [each for each in old.channels if not self.router.api.is_gone(interaction.guild_id or 0, each)]
            channels = dict.fromkeys([*kept, *([allow_channel.id] if allow_channel else [])])
            channels.pop(remove_channel.id if remove_channel else 0, None)
            if len(channels) > MAX_CHANNELS:
                raise Declined(Text("The list holds {limit} channels at most. Remove one first.", limit=MAX_CHANNELS))
            for mode, new in chosen.items():
                if isinstance(options := old.choose(mode, new), Refusal):
                    raise Declined(options.reason)
                old = old.with_defaults(mode, options) if new.named() else old
            code = "" if language == AUTOMATIC else language or old.language
            return replace(
                old, channels=tuple(channels), threads=old.threads if threads is None else threads, language=code
            )

        async def work(reply: Reply) -> None:
            if not reply.call.person.moderator:
                raise Declined(ONLY_MODERATORS)
            servers, guild = self.registry.db.servers, reply.call.guild
            changed = any(True for _ in interaction.namespace)
            settings = await (change_settings(servers, guild, edit) if changed else settings_of(servers, guild))
            await reply.whisper(info.settings_page(settings, changed=changed, language=reply.language))
            if language or reset:
                await self._speak(guild, settings.language or reply.call.server_locale)

        await self.answer(interaction, work, with_bot=True)

    async def _speak(self, guild: int, language: str) -> None:
        for table in await self.registry.find_all_in(guild):
            await table.change(lambda draft: setattr(draft.game, "language", language))
        for tournament in self.bot.director.in_guild(guild):
            await self.bot.director.insist(tournament.id, lambda copy: setattr(copy, "language", language))

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        servers, guild = self.registry.db.servers, channel.guild.id
        with suppress(StoreError):  # a channel that is gone is passed over in any case
            if channel.id in (await settings_of(servers, guild)).channels:
                await change_settings(
                    servers, guild, lambda old: replace(old, channels=without(old.channels, channel.id))
                )

    @app_commands.command(description=translated(Text("Check that games can work here (moderators)")))
    async def selftest(self, interaction: discord.Interaction) -> None:
        async def work(reply: Reply) -> None:
            if reply.call.place.has_bot and not reply.call.person.moderator:
                raise Declined(ONLY_MODERATORS)
            in_voice = isinstance(interaction.channel, discord.VoiceChannel)
            findings = Findings(self.router, reply.call, shards=self.bot.settings.shards.count, in_voice=in_voice)
            test = SelfTest(self.router, reply, findings, ended=lambda name: self._tests.pop(name, None))
            self._tests[test.id] = test
            await test.begin()

        await self.answer(interaction, work)

    async def _press_in_test(self, reply: Reply, name: str, request: Request) -> bool:
        if request.verb is not Verb.TEST:
            return False
        test, user = self._tests.get(name), (await self.router.know(reply)).user
        if test is None or request.number not in [*Errand]:
            await reply.update(Message(reply.language.render(Text("That test is over."))))
        elif test.user != user:
            raise Declined(Text("That button is for the moderator who began the test."))
        else:
            await test.did(Errand(request.number), reply)
        return True

    @commands.Cog.listener()
    async def on_raw_reaction_add(self, event: discord.RawReactionActionEvent) -> None:
        for test in list(self._tests.values()):
            if (test.posted.message, test.user) == (event.message_id, event.user_id):
                with suppress(Rejected):
                    await test.did(Errand.REACT)


async def setup(bot: UnoBot) -> None:
    await bot.add_cog(Settings(bot))
