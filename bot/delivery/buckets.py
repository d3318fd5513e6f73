"""discord.py sleeps after the call that empties a rate limit. That would hold up the message's next prompt."""

import asyncio
from typing import Any, Final

from discord.http import HTTPClient, Ratelimit

_RESTING: Final[set[asyncio.Task[None]]] = set()


class _Bucket(Ratelimit):
    __slots__ = ()

    async def __aexit__(self, *outcome: Any) -> None:
        if self.remaining >= self.outgoing:  # some is left, so it will not sleep
            await super().__aexit__(*outcome)
        else:
            _RESTING.add(rest := asyncio.create_task(super().__aexit__(*outcome)))
            rest.add_done_callback(_RESTING.discard)


def return_at_once(http: HTTPClient) -> None:
    """The next call on an empty bucket still waits."""
    find = http.get_ratelimit

    def get_ratelimit(key: str) -> Ratelimit:
        bucket = find(key)
        bucket.__class__ = _Bucket
        return bucket

    http.get_ratelimit = get_ratelimit  # type: ignore[method-assign]
