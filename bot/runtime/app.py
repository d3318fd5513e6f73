"""The bot: its wiring, start-up and shutdown."""

import asyncio
import importlib
import logging
import pkgutil
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import chain, repeat
from math import inf
from typing import Final

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.config import Settings
from bot.discord_api import internals, permissions
from bot.discord_api.api import DiscordApi
from bot.discord_api.emojis import Emojis
from bot.discord_api.limits import RateLimits, retry_after
from bot.discord_api.sync import Catalogues, sync_commands, translated
from bot.errors import Failure
from bot.interactions.calls import Call, Declined
from bot.interactions.router import Router
from bot.messages.announcer import DiscordAnnouncer
from bot.messages.messenger import Messenger
from bot.messages.scheduler import Scheduler
from bot.messages.table import attach
from bot.rankings import ledger
from bot.runtime.lease import LeaseKeeper
from bot.runtime.liveness import Probe
from bot.runtime.refusals import CAUSES, GatewayRefusals
from bot.runtime.relay import Relay
from bot.runtime.supervisor import Supervisor
from bot.screens.icons import Icons
from bot.tables.registry import TableRegistry
from bot.text import Text
from bot.text.languages import load_all
from bot.tournaments.director import Director
from db.connection import StoreError, Unusable
from db.database import Database

log = logging.getLogger(__name__)

COGS: Final = tuple(sorted(found.name for found in pkgutil.iter_modules(importlib.import_module("cogs").__path__)))
LAST_WORDS: Final = 2.1  # for tables to tell their players: enough to sit out a token's rate limit
PARTING: Final = 0.4  # for each of waking, leaving the gateway and giving up the lease
INTRODUCTION: Final = 1.0  # how long the tables wait for the list of card art
SYNC_AGAIN: Final = 60
PAUSES: Final = (0.5, 1, 2, 5, 10, 30)  # between tries to reach Discord or the database at the start


class _Tree(app_commands.CommandTree["UnoBot"]):
    async def interaction_check(self, interaction: discord.Interaction["UnoBot"]) -> bool:
        return not self.client.limits.cannot_answer

    async def on_error(self, interaction: discord.Interaction["UnoBot"], error: app_commands.AppCommandError) -> None:
        """For what goes wrong before a command's own code runs."""
        async with self.client.router.answering(Call.of(interaction)):
            await self.client.router.confirm_lease()
            if isinstance(error, app_commands.TransformerError):
                raise Declined(Text("I could not find the person or channel that you named."))
            if isinstance(error, (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)):
                raise Declined(Text("That command has just changed. Reload Discord and try again."))
            raise error


class UnoBot(commands.AutoShardedBot):
    registry: TableRegistry
    router: Router
    lease: LeaseKeeper
    relay: Relay
    director: Director
    probe: Probe
    scheduler: Scheduler

    def __init__(self, settings: Settings) -> None:
        shards = settings.shards
        self.settings = settings
        self.limits = RateLimits(len(shards.ids) / shards.count, settings.requests_a_second)
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True, guild_reactions=True, moderation=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.count,
            shard_ids=list(shards.ids),
            http_trace=self.limits.trace(),
        )
        internals.read_clicks_raw(
            self,
            lambda event, shard: self.dispatch("click", Call.of_click(event, shard)),
            lambda event: self.relay.pass_on_command(event),
        )
        internals.return_at_once(self)
        self.opened = False
        self.shards_down: set[int] = set()
        self._api, self._icons = DiscordApi(self, self.limits, internals.LibraryTransport(self)), Icons()
        self._emojis = Emojis(self._api, self._icons, uploads=0 in shards.ids)
        self._waits_its_turn = False
        self.supervisor = Supervisor()
        self._link_lapses: asyncio.TimerHandle | None = None
        self._connecting: asyncio.Task[object] | None = None
        self._stopping: asyncio.Task[None] | None = None

    async def open(self) -> None:
        """Open the database and wire the parts together. Raises `StoreError`."""
        if self.opened:
            return
        settings = self.settings
        database = await Database.open(settings.database_url)
        self.registry = TableRegistry(database, lambda: discord.utils.utcnow().timestamp(), settings.tables_a_server)
        self.registry.enter = ledger.enter
        messenger = Messenger(self.registry, self._api, self.limits, self._icons)
        attach(messenger)
        self.router, self.scheduler = Router(messenger), messenger.scheduler
        self.registry.holder = self.lease = LeaseKeeper(self.registry, settings.shards)
        self.relay = Relay(self.router, self.lease, settings.shards, partial(internals.run_command, self))
        self.router.pass_on_preferences = self.relay.pass_on_preferences
        self.director = Director(self.registry, DiscordAnnouncer(self._api, self.scheduler))
        self.probe = Probe(self, self.registry, settings.shards, self.update_link)
        self.probe.on_dms_heard, self.relay.on_dms_heard = self.relay.tell_dms_heard, self.probe.dms_heard_elsewhere
        self.limits.on_ban = self.update_link
        self.opened = True

    async def setup_hook(self) -> None:
        await self.open()
        if not self.cogs:  # it may be logging in for a second time
            await self._add_commands()
        if not self._waits_its_turn:  # logged in without `start`, so nothing would renew a lease or wait for one
            await self._sync_commands()
            await self._emojis.start()
            await self.lease.seize()

    async def _add_commands(self) -> None:
        for name in COGS:
            if setup := getattr(importlib.import_module(f"cogs.{name}"), "setup", None):
                await setup(self)
        await asyncio.to_thread(load_all)
        await self.tree.set_translator(Catalogues())
        # Two cogs cannot share a group, so each declares its commands bare and they are gathered here.
        uno = app_commands.Group(
            name="uno",
            description=translated(Text("Play UNO")),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in self.tree.get_commands(type=discord.AppCommandType.chat_input):
            self.tree.remove_command(command.name)
            uno.add_command(command)
        self.tree.add_command(uno)

    async def _sync_commands(self) -> bool:
        ours = [await command.get_translated_payload(self.tree, Catalogues()) for command in self.tree.get_commands()]
        return await sync_commands(self._api, ours)

    async def start(self, token: str | None = None, *, reconnect: bool = True) -> None:
        """Run until closed. The gateway is joined only once any other process has let go of these shards."""
        self._waits_its_turn = True
        self._api.transport = internals.http_transport(self, self.limits)
        self.shards_down = set(self.settings.shards.ids)
        await _patiently("The database", self.open)
        refusals = GatewayRefusals(self.registry.db.connection, self.settings)
        await _patiently("The database", lambda: refusals.check(self.registry.wall()))
        await _patiently("Discord", partial(self._log_in, token or self.settings.token))
        self.registry.link = self.probe
        self.update_link()
        await self.lease.wait_for_turn()
        if 0 in self.settings.shards.ids:
            self.supervisor.start("The syncing of commands", self._keep_syncing, vital=False)
        self.supervisor.start("The renewal of the lease", self._keep_lease)
        await self.supervisor.watch(self._take_over())
        if not self._stopping:
            await self.supervisor.watch(self._stay_connected(refusals, reconnect=reconnect))

    async def _stay_connected(self, refusals: GatewayRefusals, *, reconnect: bool) -> None:
        self._connecting = asyncio.current_task()
        try:
            await self.connect(reconnect=reconnect)
        except (discord.ConnectionClosed, discord.PrivilegedIntentsRequired) as error:
            if (code := getattr(error, "code", 4014)) in CAUSES:
                raise await refusals.note(code, self.registry.wall()) from None
            raise Failure(f"Discord closed the gateway with code {code}.") from None

    async def _log_in(self, token: str) -> None:
        try:
            await self.login(token)
        except Exception:
            await internals.close_session(self)
            raise

    async def _take_over(self) -> None:
        start = self.supervisor.start
        await asyncio.wait([start("The listing of card art", self._emojis.start, vital=False)], timeout=INTRODUCTION)
        await _patiently("The database", self.lease.load_tables)
        start("The watch on the core", self.scheduler.keep_pulsing)
        for shard in self.settings.shards.ids:
            start(f"The probe of shard {shard}", partial(self.probe.watch, shard))
        await self.relay.listen()
        start("The relay", self.relay.keep_listening)

    async def _keep_syncing(self) -> None:
        while not await self._sync_commands():  # noqa: ASYNC110
            await asyncio.sleep(SYNC_AGAIN)

    async def _keep_lease(self) -> None:
        while await self.lease.renew(online=self.hears_discord and not self.limits.banned_for):
            self.update_link()
            await self.lease.pause()
        raise Failure("Another process has taken over this bot's tables, so this one stops.")

    @property
    def hears_discord(self) -> bool:
        return not (self.shards_down or self.probe.stalled)

    def update_link(self) -> None:
        """Clocks run only while clicks can reach this process, and be answered."""
        banned_for, hears_dms_for = self.limits.banned_for, self.lease.hears_dms_for
        self.registry.set_online(self.hears_discord and hears_dms_for > 0 and not banned_for)
        if self._link_lapses:
            self._link_lapses.cancel()
        if 0 < (seconds := banned_for or hears_dms_for) < inf:
            self._link_lapses = asyncio.get_running_loop().call_later(seconds, self.update_link)

    async def on_ready(self) -> None:
        log.info("Ready as %s in %d servers", self.user, len(self.guilds))
        if not self.guilds and self.application_id:
            log.info("Invite the bot to a server: %s", permissions.invite_url(self.application_id))

    async def on_message(self, message: discord.Message) -> None:
        """There are no text commands to look for."""

    async def close(self) -> None:
        if self._connecting is asyncio.current_task():  # discord.py is about to say why the gateway was closed
            return
        self._stopping = self._stopping or asyncio.create_task(self._stop())
        await asyncio.shield(self._stopping)

    async def _stop(self) -> None:
        """Every step has a time limit, since Discord or the database may hang."""
        if self.opened:  # its last words need the lease
            await _briefly(self.lease.wake())
        self.supervisor.stop()
        self._emojis.stop()
        if self.opened:
            await self.registry.halt(LAST_WORDS)
            # The gateway goes before the lease, so that no click is answered by two processes.
            if self.user:
                await _briefly(super().close())
            await _briefly(self.lease.release())
            await self.registry.db.close()
        await self._api.transport.close()
        await internals.close_session(self)


async def _briefly(work: Awaitable[None]) -> None:
    """It is not cancelled, since a query to a database that hangs is slow even to cancel."""
    await asyncio.wait([asyncio.ensure_future(work)], timeout=PARTING)


async def _patiently(what: str, attempt: Callable[[], Awaitable[None]]) -> None:
    """Ride out whatever waiting can mend, since a host gives up on a process that keeps exiting."""
    for pause in chain(PAUSES, repeat(PAUSES[-1])):
        try:
            return await attempt()
        except Unusable:
            raise
        except discord.HTTPException as error:
            if error.status < 500 and error.status != 429:
                raise
            cause, wait = f"it answered {error.status}", max(pause, retry_after(error.response.headers, 0))
        except (StoreError, aiohttp.ClientError, OSError) as error:
            cause, wait = str(error)[:200] or type(error).__name__, pause
        log.warning("%s cannot be used yet (%s). Trying again in %g s", what, cause, wait)
        await asyncio.sleep(wait)
    return None
