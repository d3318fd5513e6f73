"""A second tap is told by its time and not by its place, since nobody knows where a phone wraps a row of buttons."""

from typing import Final

from msgspec import Struct

from bot.discord_api.clock import snowflake_seconds
from bot.interactions.calls import Call

SECOND_TAP = 0.5  # seconds, by Discord's clock
_KEPT: Final = 5.0  # by when a click can no longer be answered


class Tap(Struct, gc=False):
    interaction: int
    table: str
    message: int
    answered: bool = True  # until it is known not to be


class Taps:
    def __init__(self) -> None:
        self._last: dict[tuple[int, int], Tap] = {}  # by person and channel, oldest first

    def is_second(self, call: Call, table: str) -> bool:
        """Whether it came too soon after this person's last press, on a message which that changed, moved or made.

        A new message moves all those above it, so even a press that only opens a page shields the whole table.
        """
        last = self._last.get((call.person.user, call.channel))
        if last is None or abs(snowflake_seconds(call.id) - snowflake_seconds(last.interaction)) >= SECOND_TAP:
            return False
        return (
            last.answered and (last.table == table or last.message == call.message)
        ) or call.message > last.interaction

    def note(self, call: Call, table: str) -> Tap:
        too_old, key = snowflake_seconds(call.id) - _KEPT, (call.person.user, call.channel)
        while self._last and snowflake_seconds(self._last[oldest := next(iter(self._last))].interaction) < too_old:
            del self._last[oldest]
        self._last.pop(key, None)
        tap = self._last[key] = Tap(call.id, table, call.message)
        return tap
