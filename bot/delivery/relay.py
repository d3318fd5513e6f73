"""Passes what arrives on shard 0 to the process that owns the table, through PostgreSQL."""

import asyncio
import logging
from contextlib import suppress
from typing import Final

import msgspec
from msgspec import Struct

from bot.delivery.calls import Call
from bot.delivery.desk import Declined, Desk
from bot.screens.message import parse_button
from bot.tables.hall import guild_of
from bot.tables.table import RESTARTING
from bot.tables.tenure import Tenure
from db.connection import StoreError
from db.leases import Shards

log = logging.getLogger(__name__)

RECEIPT_WITHIN: Final = 1.5


class _Click(Struct, tag="click"):
    call: Call


class _Receipt(Struct, tag="receipt"):
    call: int


class _Forget(Struct, tag="forget"):
    user: int


_DECODER: Final = msgspec.json.Decoder(_Click | _Receipt | _Forget)


class Relay:
    def __init__(self, desk: Desk, tenure: Tenure, shards: Shards) -> None:
        self._desk, self._tenure, self._shards = desk, tenure, shards
        self._connection = desk.hall.db.connection
        self._alone = len(shards.ids) == shards.count
        self._awaited: dict[int, asyncio.Event] = {}

    async def listen(self) -> None:
        """Start listening, or mend the connection if it has broken."""
        if not self._alone:
            with suppress(StoreError):  # the lease's renewal reports a database that is down
                await self._connection.listen(self._hear)

    async def press(self, call: Call) -> None:
        if self._is_ours(call):
            await self._desk.press(call)
            return
        receipt = self._awaited[call.id] = asyncio.Event()
        try:
            async with asyncio.timeout(RECEIPT_WITHIN):
                await self._send(_Click(call))
                await receipt.wait()
        except (StoreError, TimeoutError):
            async with self._desk.answering(call):
                raise Declined(RESTARTING.reason) from None
        finally:
            self._awaited.pop(call.id, None)

    async def forget(self, user: int) -> None:
        """Have the other processes take this person off their tables. Raises `StoreError`."""
        if not self._alone:
            await self._send(_Forget(user))

    def _is_ours(self, call: Call) -> bool:
        button = None if self._alone else parse_button(call.custom_id)
        return button is None or self._shards.has(guild_of(button[0]))

    async def _send(self, note: _Click | _Receipt | _Forget) -> None:
        await self._connection.announce(msgspec.json.encode(note).decode())

    def _hear(self, text: str) -> None:
        hall = self._desk.hall
        try:
            note = _DECODER.decode(text)
        except msgspec.DecodeError:
            return  # from a newer version, during a deploy
        match note:
            case _Receipt(call) if call in self._awaited:
                self._awaited[call].set()
            case _Click(call) if hall.serving and self._is_ours(call):
                hall.spawn(self._take(call))
            case _Forget(user):
                hall.spawn(self._erase(user))

    async def _take(self, call: Call) -> None:
        if await self._tenure.holds():
            await asyncio.gather(self._desk.press(call), self._confirm(call))

    async def _confirm(self, call: Call) -> None:
        with suppress(StoreError):
            await self._send(_Receipt(call.id))

    async def _erase(self, user: int) -> None:
        try:
            self._desk.courier.forget(user)
            await self._desk.hall.erase(user)
        except StoreError as error:
            log.warning("A request to be forgotten could not be carried out: %s", error)
