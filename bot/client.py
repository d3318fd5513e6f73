"""The bot: its wiring, start-up and shutdown."""

import asyncio
import importlib
import logging
from collections.abc import Coroutine
from math import inf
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
from bot.delivery.gateway import lighten
from bot.delivery.relay import Relay
from bot.delivery.sync import sync_commands
from bot.delivery.wire import Wire
from bot.errors import Failure
from bot.screens.icons import Icons
from bot.tables.hall import Hall
from bot.tables.tenure import Tenure, WhileHeld
from db.database import Database

log = logging.getLogger(__name__)

COGS: Final = ("blast", "flash", "lobby", "stats", "settings", "play", "watch")
LAST_WORDS: Final = 2.1  # for tables to tell their players: enough to sit out a token's rate limit
PARTING: Final = 0.4  # for leaving the gateway, and again for giving up the lease
INTRODUCTION: Final = 1.0  # how long the tables wait for the list of card art
SYNC_AGAIN: Final = 60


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
        lighten(self)
        self.opened = False
        self.shards_down: set[int] = set()
        self._wire, self._icons = Wire(self, self.budget), Icons()
        self._emojis = Emojis(self._wire, self._icons, uploads=0 in shards.ids)
        self._waits_its_turn = False
        self._chores: list[asyncio.Task[None]] = []
        self._link_lapses: asyncio.TimerHandle | None = None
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
        if not self.cogs:  # it may be logging in for a second time
            await self._add_commands()
        if not self._waits_its_turn:  # logged in without `start`, so nothing would renew a lease or wait for one
            await self._sync_commands()
            await self._emojis.start()
            await self.tenure.seize()

    async def _add_commands(self) -> None:
        for name in COGS:
            await importlib.import_module(f"cogs.{name}").setup(self)
        # Two cogs cannot share a group, so each declares its commands bare and they are gathered here.
        uno = app_commands.Group(name="uno", description="Play UNO Blast and UNO Flash")
        for command in self.tree.get_commands(type=discord.AppCommandType.chat_input):
            self.tree.remove_command(command.name)
            uno.add_command(command)
        self.tree.add_command(uno)

    async def _sync_commands(self) -> bool:
        return await sync_commands(self._wire, [command.to_dict(self.tree) for command in self.tree.get_commands()])

    async def start(self, token: str | None = None, *, reconnect: bool = True) -> None:
        """Run until closed. The gateway is joined only once any other process has let go of these shards."""
        self._waits_its_turn = True
        self.shards_down = set(self.settings.shards.ids)
        await self.login(token or self.settings.token)
        self.hall.outlet = WhileHeld(self.hall.outlet, self.tenure)
        self.update_link()
        await self.tenure.wait_for_turn()
        if 0 in self.settings.shards.ids:
            self._chore(self._keep_syncing())
        keeping = self._chore(self._keep_lease())
        await self._unless_ousted(self._chore(self._take_over()), keeping)
        if not self._stopping:
            await self._unless_ousted(asyncio.create_task(self.connect(reconnect=reconnect)), keeping)

    def _chore(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        """A task that is cancelled when the bot begins to close."""
        self._chores.append(asyncio.create_task(work))
        return self._chores[-1]

    @staticmethod
    async def _unless_ousted(work: asyncio.Task[None], keeping: asyncio.Task[None]) -> None:
        """Wait for `work`, and raise what it or the lease's keeper raises."""
        try:
            await asyncio.wait([work, keeping], return_when=asyncio.FIRST_COMPLETED)
            if keeping.done() and not keeping.cancelled():
                keeping.result()
            await asyncio.wait([work])
            if not work.cancelled():
                work.result()
        finally:
            work.cancel()

    async def _take_over(self) -> None:
        await asyncio.wait([self._chore(self._emojis.start())], timeout=INTRODUCTION)
        await self.tenure.load_tables()
        await self.relay.listen()
        self._chore(self.relay.keep_listening())

    async def _keep_syncing(self) -> None:
        while not await self._sync_commands():  # noqa: ASYNC110
            await asyncio.sleep(SYNC_AGAIN)

    async def _keep_lease(self) -> None:
        while await self.tenure.renew(online=not self.shards_down):
            self.update_link()
            await asyncio.sleep(self.tenure.renew_in)
        raise Failure("Another process has taken over this bot's tables, so this one stops.")

    def update_link(self) -> None:
        """Clocks run only while clicks can reach this process."""
        seconds = self.tenure.hears_dms_for
        self.hall.set_online(not self.shards_down and seconds > 0)
        if self._link_lapses:
            self._link_lapses.cancel()
        if 0 < seconds < inf:
            self._link_lapses = asyncio.get_running_loop().call_later(seconds, self.update_link)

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
        """Every step has a time limit, since Discord or the database may hang."""
        for chore in self._chores:
            chore.cancel()
        self._emojis.stop()
        if self.opened:
            await self.hall.halt(LAST_WORDS)
            # The gateway goes before the lease, so that no click is answered by two processes.
            if self.user:
                await asyncio.wait([self._chore(super().close())], timeout=PARTING)
            await asyncio.wait([self._chore(self.tenure.release())], timeout=PARTING)
            await self.hall.db.close()
        await self._wire.close()
        await self.http.close()


def create_bot(settings: Settings) -> UnoBot:
    """An unstarted bot."""
    if settings.api_url:
        Route.BASE = settings.api_url.rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice to warn about
    return UnoBot(settings)
