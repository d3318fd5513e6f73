"""What a table needs from the chat service."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING, Protocol

from bot.tables.painter import Name

if TYPE_CHECKING:
    from bot.tables.table import Table


class Urgency(IntEnum):
    TIMED = 0  # a clock is waiting for this message
    NORMAL = 1
    COSMETIC = 2  # play goes on without it


class Outlet(Protocol):
    async def draw(self, table: Table, name: Name) -> bool:
        """Make that message show the table as it is now.

        Returns once the service has accepted it, or False if there is nowhere to show it. Raises `NotDrawn`.
        """

    async def check_presence(self, table: Table, seat: int) -> None:
        """Take the player off the table if they have left the server."""
