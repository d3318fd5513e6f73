"""Whether a click that was made in time could have reached this process."""

from collections.abc import Callable
from typing import Protocol


class Link(Protocol):
    proves: bool  # whether `heard_since` also shows that this process has read it

    def heard_since(self, guild: int, moment: float) -> bool:
        """Whether all that Discord sent before this moment, for that server and for DMs, is known to have arrived."""

    def probe(self, guild: int, then: Callable[[], None]) -> None:
        """Find out, and call `then` when there is news."""


class Trusted:
    """For where there is no connection to probe."""

    proves = False

    def heard_since(self, guild: int, moment: float) -> bool:
        return True

    def probe(self, guild: int, then: Callable[[], None]) -> None:
        then()
