"""Passes what arrives on another shard to the process that owns the table, through PostgreSQL."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from msgspec import Struct

from bot.interactions.calls import Call, Declined, guild_of_event
from bot.interactions.responder import DATABASE_DOWN
from bot.interactions.router import Router
from bot.runtime.lease import LeaseKeeper
from bot.screens.message import Json, parse_button
from bot.tables.preferences import Preferences
from bot.tables.refusals import RESTARTING
from bot.tables.registry import guild_of
from bot.tables.requests import Verb
from bot.text import Text
from db.connection import StoreError
from db.stores.leases import Shards

log = logging.getLogger(__name__)

# The owner drops a click before its sender gives up on it, so that only one of them answers.
TAKE_WITHIN: Final = 1.0
RECEIPT_WITHIN: Final = 1.75
FORGET_WITHIN: Final = 3.0
MEND_EVERY: Final = 1.0
PROMPT_READING: Final = 0.25  # a slower reading of the database's clock says too little
PARTLY_FORGOTTEN: Final = Text("Not everything is erased yet. Press [Erase] again in a minute.")


class _Click(Struct, tag="click"):
    call: Call
    sent: float  # by the database's clock


class _Command(Struct, tag="command"):
    event: Json
    sent: float


class _Receipt(Struct, tag="receipt"):
    call: int


class _Forget(Struct, tag="forget"):
    user: int


class _Forgotten(Struct, tag="forgotten"):
    user: int
    shards: tuple[int, ...]


class _Preferences(Struct, tag="preferences"):
    user: int
    preferences: Preferences


class _Heard(Struct, tag="heard"):
    asked: float  # by the database's clock


_Note = _Click | _Command | _Receipt | _Forget | _Forgotten | _Preferences | _Heard
_DECODER: Final = msgspec.json.Decoder(_Note)


class _Wait:
    """For word from the process of each of these shards."""

    def __init__(self, shards: Iterable[int]) -> None:
        self._missing = set(shards)
        self.over = asyncio.Event()

    def heard(self, shards: Iterable[int]) -> None:
        self._missing.difference_update(shards)
        if not self._missing:
            self.over.set()


class Relay:
    def __init__(self, router: Router, lease: LeaseKeeper, shards: Shards, run_command: Callable[[Json], None]) -> None:
        self._router, self._lease, self._shards, self._run_command = router, lease, shards, run_command
        self._registry, self._connection = router.registry, router.registry.db.connection
        self._alone = len(shards.ids) == shards.count
        self._receipts: dict[int, asyncio.Event] = {}
        self._forgetting: dict[_Wait, int] = {}  # and the user
        self._skew: float | None = None  # how far the database's clock is ahead
        self.on_dms_heard: Callable[[float], None] = lambda asked: None

    async def listen(self) -> None:
        """Start listening, or mend the connection if it has broken."""
        if self._alone:
            return
        with suppress(StoreError):  # the lease's renewal reports a database that is down
            await self._connection.listen(self._hear)
            before = self._registry.now()
            theirs, after = await self._registry.db.leases.clock(), self._registry.now()
            if self._skew is None or after - before < PROMPT_READING:
                self._skew = theirs - (before + after) / 2

    async def keep_listening(self) -> None:
        while not self._alone:
            await asyncio.sleep(MEND_EVERY)
            await self.listen()

    async def press(self, call: Call) -> None:
        if self._router.limits.cannot_answer:
            return
        if self._is_ours(call):
            await self._router.press(call)
        else:
            await self._pass_on(call, _Click(call, self._now()))

    def pass_on_command(self, event: Json) -> bool:
        """False if it is ours. One from a chat that the bot is not in may come on any shard."""
        if self._alone or self._shards.has(guild_of_event(event)):
            return False
        channel = {key: value for key, value in (event.get("channel") or {}).items() if key != "recipients"}
        small = event | {"channel": channel, "entitlements": []}  # PostgreSQL passes on 8,000 bytes at most
        call = Call.of_click(event | {"message": {"id": 0}, "data": {"custom_id": ""}})
        if not self._router.limits.cannot_answer:
            self._registry.spawn(self._pass_on(call, _Command(small, self._now())))
        return True

    async def _pass_on(self, call: Call, note: _Click | _Command) -> None:
        if not await self._lease.holds():
            return
        receipt = self._receipts[call.id] = asyncio.Event()
        taken = await self._ask(note, receipt, RECEIPT_WITHIN)
        self._receipts.pop(call.id, None)
        if not taken:
            async with self._router.answering(call):
                raise Declined(RESTARTING.reason if self._lease.database_up else DATABASE_DOWN)

    def tell_dms_heard(self, asked: float) -> None:
        """Every click that was made in a DM before this moment has been passed on."""
        self._registry.spawn(self._send(_Heard(asked + (self._skew or 0.0))))

    async def forget(self, user: int) -> None:
        """Have every process take this person off its tables. Raises `Declined` unless each says that it has."""
        if self._alone:
            return
        wait = _Wait(range(self._shards.count))
        self._forgetting[wait] = user
        done = await self._ask(_Forget(user), wait.over, FORGET_WITHIN)
        del self._forgetting[wait]
        if not done:
            raise Declined(PARTLY_FORGOTTEN)

    async def pass_on_preferences(self, user: int, preferences: Preferences) -> None:
        """Tell every table that this person sits at."""
        await self._registry.preferences_changed(user, preferences)
        if not self._alone:
            await self._send(_Preferences(user, preferences))

    def _now(self) -> float:
        return self._registry.now() + (self._skew or 0.0)

    def _is_ours(self, call: Call) -> bool:
        button = None if self._alone else parse_button(call.custom_id)
        if button is None:
            return True
        # A private game can be played on in any place, and what is begun from its last screen belongs to that place.
        return self._shards.has(call.guild if button[1].verb is Verb.MENU else guild_of(button[0]))

    async def _ask(self, note: _Note, answered: asyncio.Event, seconds: float) -> bool:
        # The sending is a task of its own, because a query to a database that hangs is slow even to cancel.
        self._registry.spawn(self._send(note))
        with suppress(TimeoutError):
            await asyncio.wait_for(answered.wait(), seconds)
        return answered.is_set()

    async def _send(self, note: _Note) -> None:
        with suppress(StoreError):  # whoever waits for it gives up
            await self._connection.announce(msgspec.json.encode(note).decode())

    def _hear(self, text: str) -> None:
        try:
            note = _DECODER.decode(text)
        except msgspec.DecodeError:
            return  # from a newer version, during a deploy
        match note:
            case _Receipt(call) if call in self._receipts:
                self._receipts[call].set()
            case _Click(call) if self._registry.serving and self._is_ours(call):
                self._registry.spawn(self._take(note))
            case _Command(event) if self._registry.serving and self._shards.has(guild_of_event(event)):
                self._registry.spawn(self._take(note))
            case _Heard(asked) if 0 not in self._shards.ids:
                self.on_dms_heard(asked - (self._skew or 0.0))
            case _Forget(user) if self._registry.serving:
                self._registry.spawn(self._erase(user))
            case _Preferences(user, preferences) if self._registry.serving:
                self._registry.insist(partial(self._registry.preferences_changed, user, preferences))
            case _Forgotten(user, shards):
                for wait, awaited in self._forgetting.items():
                    if awaited == user:
                        wait.heard(shards)

    async def _take(self, note: _Click | _Command) -> None:
        if self._router.limits.cannot_answer or not await self._lease.holds() or self._now() - note.sent >= TAKE_WITHIN:
            return
        if isinstance(note, _Click):
            await asyncio.gather(self._router.press(note.call), self._send(_Receipt(note.call.id)))
        else:
            self._run_command(note.event)
            await self._send(_Receipt(int(note.event["id"])))

    async def _erase(self, user: int) -> None:
        try:
            if not await self._registry.erase(user):
                await self._send(_Forgotten(user, self._shards.ids))
        except StoreError as error:
            log.warning("A request to be forgotten could not be carried out: %s", error)
