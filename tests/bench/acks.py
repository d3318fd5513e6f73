"""How long clicks waited for their acknowledgements."""

from collections.abc import Sequence
from contextlib import suppress

from tests.standin import Interaction, Limits

from .figures import percentiles


async def acknowledgements(clicks: Sequence[Interaction]) -> dict:
    """A click that was never answered counts with the whole deadline, so that it cannot improve a percentile."""
    for click in clicks:
        with suppress(TimeoutError):
            await click
    missed = [click for click in clicks if click.missed]
    late = sum(click.ack_seconds is not None for click in missed)
    return {
        "ack_ms": percentiles(click.ack_seconds or Limits.ack_seconds for click in clicks),
        "late_acks": late,
        "missed_acks": len(missed) - late,
    }
