"""Many parties, each in a server of its own."""

import asyncio
from collections.abc import Iterator
from math import inf

from bot.interactions.taps import SECOND_TAP
from tests.standin import Message

from .party import Party, Tally
from .rig import PATIENCE, Rig

PLACES = ("channel", "dm")
LONG_MATCH = {"scoring": "points", "target": 5000}
SEATED_AT_ONCE = 32


class Crowd:
    def __init__(self, rig: Rig, place: str, tables: int, gap: float = SECOND_TAP) -> None:
        self._mode, seed = rig.conditions.mode, rig.conditions.seed
        self.parties = [
            Party(rig.discord, f"{seed}-{n}", in_channel=place == "channel", gap=gap) for n in range(tables)
        ]
        self._by_channel = {
            channel: party for party in self.parties for channel in (party.channel, *(p.dm for p in party.players))
        }
        rig.discord.subscribe(self._route)

    async def sit_down(self, *, touch_dms: bool = False, **options: object) -> None:
        async def usher(waiting: Iterator[Party]) -> None:
            for party in waiting:
                async with asyncio.timeout(PATIENCE):
                    await party.sit_down(self._mode, **options)
                    if touch_dms:
                        await party.touch_dms()

        queue = iter(self.parties)
        async with asyncio.TaskGroup() as ushers:
            for _ in range(SEATED_AT_ONCE):
                ushers.create_task(usher(queue))

    async def play(self, period: float, moves: float = inf) -> None:
        async with asyncio.TaskGroup() as tables:
            for party in self.parties:
                tables.create_task(party.play(period, moves))

    def new_tally(self) -> Tally:
        tally = Tally()
        for party in self.parties:
            party.tally = tally
        return tally

    def _route(self, message: Message) -> None:
        if party := self._by_channel.get(message.channel):
            party.see(message)
