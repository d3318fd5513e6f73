"""Slowness and failures that a test asks for."""

import random
import re
from dataclasses import dataclass

from .errors import ApiError, TooManyRequests


@dataclass(eq=False)
class Failure:
    pattern: re.Pattern[str]
    status: int
    code: int
    times: float  # how many are left; set it to 0 to end an outage
    applied: bool
    retry_after: float

    def error(self) -> ApiError:
        if self.status == 429:
            return TooManyRequests("shared", self.retry_after, self.code)
        return ApiError(self.status, self.code)


class Faults:
    def __init__(self) -> None:
        self._failures: list[Failure] = []
        self.set_latency(0, 0)

    def set_latency(self, low: float, high: float, *, seed: int = 0) -> None:
        """Give each HTTP request a round trip of `low` to `high` seconds, half of it each way."""
        self._latency = low, high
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
    ) -> Failure:
        """Fail the next `times` requests whose "METHOD /path" holds the regular expression `pattern`.

        With `applied` the request takes effect all the same, as when only the answer is lost.
        """
        failure = Failure(re.compile(pattern), status, code, times, applied, retry_after)
        self._failures = [*(other for other in self._failures if other.times > 0), failure]
        return failure

    def next_latency(self) -> float:
        return self._random.uniform(*self._latency)

    def next_failure(self, request_line: str) -> Failure | None:
        for failure in self._failures:
            if failure.times > 0 and failure.pattern.search(request_line):
                failure.times -= 1
                return failure
        return None
