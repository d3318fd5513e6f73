"""Discord's deadlines and rate limits."""

import math
import time
from collections import OrderedDict, defaultdict
from dataclasses import dataclass
from typing import Self

from .errors import TooManyRequests


@dataclass(frozen=True)
class Rate:
    requests: int
    seconds: float


@dataclass
class Limits:
    """A rate of None is no limit."""

    ack_seconds: float = 3.0
    token_seconds: float = 900.0
    overall: Rate | None = Rate(50, 1)  # the global limit on the bot token
    sends: Rate | None = Rate(5, 5)  # per channel
    edits: Rate | None = Rate(5, 5)  # per channel
    webhook: Rate | None = Rate(5, 2)  # per interaction token
    gateway_sends: Rate | None = Rate(120, 60)  # per connection, in any such span; `without_rates` keeps it

    @classmethod
    def without_rates(cls, **changes: float | Rate) -> Self:
        return cls(**{"overall": None, "sends": None, "edits": None, "webhook": None, **changes})


# Without headers discord.py sends a route's requests one at a time, so an unlimited route reports a vast bucket.
VAST = {"X-RateLimit-Limit": "1000000", "X-RateLimit-Remaining": "999999", "X-RateLimit-Reset-After": "1.000"}


@dataclass(slots=True)
class _Window:
    ends: float
    used: int = 0


class RateLimiter:
    """Fixed windows, each opened by its first request."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._windows: defaultdict[str, OrderedDict[str, _Window]] = defaultdict(OrderedDict)

    def spend_global(self) -> None:
        if rate := self._limits.overall:
            remaining, wait = self._spend("overall", "", rate)
            if remaining < 0:
                raise TooManyRequests("global", wait)

    def spend(self, bucket: str, key: str, rate: Rate | None = None) -> dict[str, str]:
        """Count a request and return its headers. With no `rate`, a bucket that `Limits` does not name is unlimited."""
        if not (rate := rate or getattr(self._limits, bucket, None)):
            return {**VAST, "X-RateLimit-Reset": str(int(time.time()) + 1), "X-RateLimit-Bucket": bucket}
        remaining, wait = self._spend(bucket, key, rate)
        headers = {
            "X-RateLimit-Limit": str(rate.requests),
            "X-RateLimit-Remaining": str(max(remaining, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
            "X-RateLimit-Bucket": bucket,
        }
        if remaining < 0:
            error = TooManyRequests("user", wait)
            error.headers |= headers
            raise error
        return headers

    def _spend(self, bucket: str, key: str, rate: Rate) -> tuple[int, float]:
        now = time.monotonic()
        windows = self._windows[bucket]
        # A bucket's windows are equally long, so they end in the order they opened.
        while windows and next(iter(windows.values())).ends <= now:
            windows.popitem(last=False)
        window = windows.get(key) or windows.setdefault(key, _Window(now + rate.seconds))
        window.used += 1
        # Rounded up, or a client that waits exactly this long would come back too early.
        return rate.requests - window.used, math.ceil((window.ends - now) * 1000) / 1000
