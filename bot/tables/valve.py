"""On a full core, lets prompts out only as fast as the clicks that they bring can be answered.

A click has three seconds, and one that is answered late is made again, which adds to the load. A prompt can wait, since
no clock runs until it is shown. So the queue is kept here, and games slow down evenly.
"""

import asyncio
from collections import deque
from math import exp, inf
from typing import Final

AIM: Final = 0.9  # the share of the core to fill
SWAMPED: Final = 0.96  # and the share above which clicks queue
SLOWEST: Final = 50.0  # prompts a second, however busy the core is
MEMORY: Final = 3.0  # seconds, over which a prompt's cost is averaged


class Valve:
    def __init__(self) -> None:
        self._prompts = self._cpu = 0.0  # of late
        self._left = inf  # how many more may pass in this pulse
        self._waiting: deque[asyncio.Future[None]] = deque()

    @property
    def holds_back(self) -> bool:
        """Whether there is a queue, and not just the few that any burst leaves."""
        return len(self._waiting) > SLOWEST

    async def wait(self) -> None:
        self._prompts += 1
        if self._left >= 1:
            self._left -= 1
        else:
            self._waiting.append(turn := asyncio.get_running_loop().create_future())
            await turn

    def measured(self, seconds: float, share: float) -> None:
        """Each prompt comes of a click, so the core's work for each is what one more would cost."""
        kept = exp(-seconds / MEMORY)
        self._prompts, self._cpu = self._prompts * kept, (self._cpu + seconds * share) * kept

    def open(self) -> None:
        self._release(inf)

    def regulate(self, seconds: float, share: float) -> None:
        """Sets what may pass in the next pulse, of so many seconds, from the core's share in the last."""
        affordable = AIM * self._prompts / self._cpu if self._cpu and share <= SWAMPED else 0
        self._release(seconds * max(SLOWEST, affordable))

    def _release(self, allowed: float) -> None:
        while self._waiting and allowed >= 1:
            if not (turn := self._waiting.popleft()).cancelled():
                turn.set_result(None)
                allowed -= 1
        self._left = allowed
