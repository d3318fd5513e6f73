"""What the process has to spare for messages that nobody waits for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bot.tables.valve import Valve


@dataclass
class Spare:
    cpu: bool = True  # if not, hands are redrawn only when their owners are needed
    gap: float = 0.0  # the least time between two cosmetic edits of one message
    requests: Callable[[], bool] = lambda: True  # with the bot's token
    ticks: bool = False  # whether anything calls `Hall.tick`
    expect: Callable[[int], None] = lambda tables: None  # so many are about to go on playing, all at once
    valve: Valve = field(default_factory=Valve)
