"""The bot: its wiring, start-up and shutdown."""

import asyncio
import importlib
import logging
from typing import Final

import discord
import yarl
from discord import app_commands
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import Settings
from bot.delivery import permissions
from bot.delivery.budget import Budget
from bot.delivery.calls import Call
from bot.delivery.courier import Courier
from bot.delivery.desk import Declined, Desk
from bot.delivery.emojis import Emojis
from bot.delivery.relay import Relay
from bot.delivery.sync import sync_commands
from bot.delivery.wire import Wire
from bot.errors import Failure
from bot.screens.icons import Icons
from bot.tables.hall import Hall
from bot.tables.tenure import RENEW_EVERY, Tenure
from db.database import Database

log = logging.getLogger(__name__)

COGS: Final = ("blast", "flash", "lobby", "stats", "settings", "play", "watch")
LAST_WORDS: Final = 1.5  # seconds that tables get to finish and tell their players


class _Tree(app_commands.CommandTree["UnoBot"]):
    async def interaction_check(self, interaction: discord.Interaction["UnoBot"]) -> bool:
        return await self.client.tenure.holds()

    async def on_error(self, interaction: discord.Interaction["UnoBot"], error: app_commands.AppCommandError) -> None:
        """For what goes wrong before a command's own code runs."""
        async with self.client.desk.answering(Call.of(interaction)):
            if isinstance(error, app_commands.TransformerError):
                raise Declined("I could not find the person or channel that you named.")
            if isinstance(error, (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)):
                raise Declined("That command has just changed. Reload Discord and try again.")
            raise error


class UnoBot(commands.AutoShardedBot):
    hall: Hall
    desk: Desk
    tenure: Tenure
    relay: Relay

    def __init__(self, settings: Settings) -> None:
        shards = settings.shards
        self.settings = settings
        self.budget = Budget(len(shards.ids) / shards.count)
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
            http_trace=self.budget.trace(),
        )
        self.opened = False
        self.shards_down: set[int] = set()
        self._wire, self._icons = Wire(self), Icons()
        self._emojis = Emojis(self._wire, self._icons, uploads=0 in shards.ids)
        self._waits_its_turn = False
        self._stopping: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Open the database and wire the parts together. Raises `StoreError`."""
        if self.opened:
            return
        settings, courier = self.settings, Courier(self._wire, self._icons, self.budget)
        database = await Database.open(settings.database_url)
        self.hall = Hall(database, courier, lambda: discord.utils.utcnow().timestamp(), settings.tables_a_server)
        self.desk = Desk(self.hall, self._wire, courier, self._icons, self.budget)
        self.tenure = Tenure(self.hall, settings.shards)
        self.relay = Relay(self.desk, self.tenure, settings.shards)
        self.opened = True

    async def setup_hook(self) -> None:
        await self.open()
        for name in COGS:
            await importlib.import_module(f"cogs.{name}").setup(self)
        # Two cogs cannot share a group, so each declares its commands bare and they are gathered here.
        uno = app_commands.Group(name="uno", description="Play UNO Blast and UNO Flash")
        for command in self.tree.get_commands(type=discord.AppCommandType.chat_input):
            self.tree.remove_command(command.name)
            uno.add_command(command)
        self.tree.add_command(uno)
        if not self._waits_its_turn:  # logged in without `start`, so nothing would renew a lease or wait for one
            await self._introduce_itself()
            await self.tenure.seize()

    async def _introduce_itself(self) -> None:
        await sync_commands(self._wire, [command.to_dict(self.tree) for command in self.tree.get_commands()])
        await self._emojis.start()

    async def start(self, token: str | None = None, *, reconnect: bool = True) -> None:
        """Run until closed. The gateway is joined only once any other process has let go of these shards."""
        self._waits_its_turn = True
        self.shards_down = set(self.settings.shards.ids)
        await self.login(token or self.settings.token)
        self.update_link()
        await self.tenure.wait_for_turn()
        work = [asyncio.create_task(self._keep_lease()), asyncio.create_task(self._serve(reconnect))]
        try:
            done, _ = await asyncio.wait(work, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in work:
                task.cancel()

    async def _serve(self, reconnect: bool) -> None:
        await self._introduce_itself()
        await self.tenure.load_tables()
        await self.relay.listen()
        await self.connect(reconnect=reconnect)

    async def _keep_lease(self) -> None:
        while True:
            await asyncio.sleep(RENEW_EVERY)
            if self._stopping:
                continue
            if not await self.tenure.renew(online=not self.shards_down):
                raise Failure("Another process has taken over this bot's tables, so this one stops.")
            await self.relay.listen()
            self.update_link()

    def update_link(self) -> None:
        """Clocks run only while clicks can reach this process."""
        self.hall.set_online(not self.shards_down and self.tenure.hears_dms)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        if not self.guilds and self.application_id:
            log.info("Invite the bot to a server: %s", permissions.invite_url(self.application_id))

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def close(self) -> None:
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    async def _stop(self) -> None:
        self._emojis.stop()
        if self.opened:
            await self.hall.halt(LAST_WORDS)
        try:
            # The gateway goes before the lease, so that no click is answered by two processes.
            if self.opened:
                await asyncio.wait([asyncio.ensure_future(super().close())], timeout=0.7)
        finally:
            if self.opened:
                await self.tenure.release()
                await self.hall.db.close()
            else:
                await self.http.close()


def create_bot(settings: Settings) -> UnoBot:
    """An unstarted bot."""
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice to warn about
    return UnoBot(settings)
