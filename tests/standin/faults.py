"""Slowness and failures that a test asks for."""

import random
import re
import time
from dataclasses import dataclass
from math import inf

from .errors import ApiError, TooManyRequests

SCOPES = ("shared", "user", "global", "cloudflare")
NO_ANSWER = 0  # in place of a status
BY_BOT_TOKEN = r"^\w+ /(?!interactions/|webhooks/)"


@dataclass(eq=False)
class Failure:
    pattern: re.Pattern[str]
    status: int
    code: int
    times: float  # how many are left; set it to 0 to end an outage
    applied: bool
    retry_after: float
    scope: str
    ends: float = inf

    def error(self) -> ApiError:
        if self.status == 429:
            wait = self.retry_after if self.ends == inf else max(self.ends - time.monotonic(), 0.001)
            return TooManyRequests(self.scope, wait, self.code)
        return ApiError(self.status, self.code)


class Faults:
    def __init__(self) -> None:
        self.failures: list[Failure] = []
        self._delays: list[tuple[re.Pattern[str], float]] = []
        self.set_latency(0, 0)

    def set_latency(self, low: float, high: float, *, seed: int = 0) -> None:
        """Give each HTTP request a round trip of `low` to `high` seconds, half of it each way."""
        self._latency = (low, high) if high else None
        self._random = random.Random(seed)

    def fail(
        self,
        pattern: str,
        status: int,
        code: int = 0,
        *,
        times: float = 1,
        applied: bool = False,
        retry_after: float = 0.05,
        scope: str = "shared",
    ) -> Failure:
        """Fail the next `times` requests whose "METHOD /path" holds the regular expression `pattern`.

        With `applied` the request takes effect all the same, as when only the answer is lost. A 429 has `retry_after`
        and `scope`; one from "cloudflare" has no Via header and no JSON.
        """
        if scope not in SCOPES:
            raise ValueError(f"A 429's scope is one of {SCOPES}, not {scope!r}")
        failure = Failure(re.compile(pattern), status, code, times, applied, retry_after, scope)
        self.failures = [*(other for other in self.failures if other.times > 0), failure]
        return failure

    def hang_up(self, pattern: str, *, times: float = 1, applied: bool = False) -> Failure:
        """As `fail`, but the connection is cut in place of an answer."""
        return self.fail(pattern, NO_ANSWER, times=times, applied=applied)

    def delay_answer(self, pattern: str, seconds: float) -> None:
        """The next such request takes effect at once, and is answered late."""
        self._delays.append((re.compile(pattern), seconds))

    def limit_globally(self, seconds: float) -> Failure:
        """For so long, answer each bot-token request with a global 429 that names the time left."""
        return self._block(BY_BOT_TOKEN, "global", seconds)

    def ban_address(self, seconds: float) -> Failure:
        """For so long, Cloudflare turns away every HTTP request."""
        return self._block("", "cloudflare", seconds)

    def next_latency(self) -> float:
        return self._random.uniform(*self._latency) if self._latency else 0

    def next_delay(self, request_line: str) -> float:
        for delay in self._delays:
            if delay[0].search(request_line):
                self._delays.remove(delay)
                return delay[1]
        return 0

    def next_failure(self, request_line: str) -> Failure | None:
        for failure in self.failures:
            if failure.times > 0 and failure.pattern.search(request_line) and time.monotonic() < failure.ends:
                failure.times -= 1
                return failure
        return None

    def _block(self, pattern: str, scope: str, seconds: float) -> Failure:
        failure = self.fail(pattern, 429, times=inf, scope=scope)
        failure.ends = time.monotonic() + seconds
        return failure
