"""A tournament's messages and threads on Discord."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.delivery import budget
from bot.delivery.wire import Code, Rejected, Wire
from bot.screens.tournament import announcement, thread_name, tournament_message
from bot.tables.game import Place
from bot.tables.painter import NotDrawn, Urgency
from bot.tournaments.director import ChannelLost
from bot.tournaments.state import Seating, Tournament


class DiscordHerald:
    def __init__(self, wire: Wire) -> None:
        self._wire = wire

    async def show(self, tournament: Tournament) -> int:
        payload = tournament_message(tournament)
        with _translated():
            try:
                if tournament.message:
                    await self._wire.edit(Place(tournament.channel, tournament.message), payload)
                    return tournament.message
            except Rejected as error:
                if error.code not in (Code.UNKNOWN_MESSAGE, Code.NOT_THE_AUTHOR, Code.TOO_MANY_OLD_EDITS):
                    raise
                with suppress(Rejected):
                    await self._wire.delete(tournament.channel, tournament.message)
            return await self._wire.post(tournament.channel, payload)

    async def open_thread(self, tournament: Tournament, seating: Seating, *, may_exist: bool) -> int:
        name = thread_name(tournament, seating)
        with _translated():
            for thread in await self._wire.active_threads(tournament.guild) if may_exist else ():
                if thread["name"] == name:
                    return int(thread["id"])
            usual = budget.only_once.set(True)
            try:
                return await self._wire.open_thread(tournament.channel, name)
            finally:
                budget.only_once.reset(usual)

    async def announce(self, tournament: Tournament) -> None:
        with _translated():
            await self._wire.post_once(tournament.channel, announcement(tournament), tournament.id[-10:])


@contextmanager
def _translated() -> Iterator[None]:
    budget.urgency.set(Urgency.NORMAL)
    try:
        yield
    except Rejected as error:
        raise ChannelLost if error.lasting else NotDrawn(str(error), error.wait) from None
