"""A hand in a slow game. Each turn is a new DM that stays, or a ping in the table's thread."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Final

from bot.discord_api.errors import Code, Rejected
from bot.engine.state import Match
from bot.errors import TryAgain
from bot.messages.base import Key
from bot.messages.board import closes
from bot.messages.hand import HandMessage
from bot.messages.places import Occasion, Place, alive
from bot.messages.scheduler import Cost, Urgency
from bot.screens.hand import superseded
from bot.screens.message import File, Message
from bot.screens.pings import reminder, slow_ping
from bot.tables.preferences import Ping, Where
from bot.tables.waiting.pace import forced

REFUSED_FOR: Final = 3600  # a ping that the thread refuses is tried again after so long
_SOMETHING_OLDER: Final = (Occasion.TURN, -1)


class SlowHand(HandMessage):
    """What its owner was last told is saved, so that no restart tells them again."""

    @property
    def lapses(self) -> float:
        """It is never live, so it has nothing that can go stale."""
        return inf

    @property
    def _news(self) -> tuple[Occasion, int] | None:
        """What its owner must have been told by now, and of which turn."""
        game, slow, seat = self.table.game, self.table.game.slow, self.seat
        if not (slow and game.match):
            return None
        if game.over or game.seats[seat].away:
            return Occasion.OVER if game.over else Occasion.AWAY, 0
        if seat in game.match.out and game.match.actor != seat:
            return None if game.unattended else (Occasion.OUT, game.match.round)
        if game.match.actor != seat or forced(game):
            return None
        return Occasion.REMINDER if slow.reminded else Occasion.TURN, slow.turn

    def key(self, match: Match, board: Key, counting_down: bool, now: float) -> Key | None:
        key, game, news = super().key(match, board, counting_down, now), self.table.game, self._news
        self.live = game.over
        if key is None or not game.has_hand(self.seat):
            return key
        own = (news, self.panel, self._note_for(match))
        return (
            Key(key.ask, (*own, key.rest, game.slow and game.slow.ends, self.table.may_agree))
            if news
            else Key(None, own)
        )

    def cost(self, urgency: Urgency) -> Cost:
        return Cost(as_bot=bool(self._news or self.seat in self.places.told))

    def moved(self, place: Place, *, ephemeral: bool) -> None:
        """Whoever has just pressed a button needs no new message for what that brought, but for a screen reader."""
        news, old = self._news, self.places.dms.get(self.seat)
        if old and not ephemeral and old.message != place.message and self.seat in self.places.told:
            self.table.registry.spawn(self._stop_asking(old))
        if self.in_words and not ephemeral:
            self._note_told(_SOMETHING_OLDER)
        elif news or not ephemeral:
            self._note_told(news)
        super().moved(place, ephemeral=ephemeral)
        if (ephemeral or self.in_words) and self.seat in self.places.told:  # the DM must not go on asking
            self.spoil()

    async def leave_behind(self, old: Place, *, was_ephemeral: bool) -> None:
        """It stays."""

    async def _stop_asking(self, old: Place) -> None:
        await self._retouch(old, superseded(self.display.scene(), self.seat), ephemeral=False)

    async def draw(self) -> bool:
        game, places, seat = self.table.game, self.places, self.seat
        if not game.has_hand(seat):
            places.told.pop(seat, None)
            await self._withdraw()
            return True
        news, told = self._news, places.told.get(seat)
        pictures = () if self.in_words else await self.display.pictures()
        if news and news != told:
            if game.stopped and news[0] in (Occasion.TURN, Occasion.REMINDER):
                return True  # it is told when the game goes on
            if news[0] is Occasion.REMINDER and told == (Occasion.TURN, news[1]):
                await self._remind()
            else:
                await self._deliver(pictures)
        elif told and (dm := places.dms.get(seat)):
            await self._retouch(dm, self.render(pictures), ephemeral=False)
        self._note_told(news)
        if (place := places.ephemerals.get(seat)) and alive(place.token, self.table.registry.now()):
            with suppress(Rejected):
                await self.edit(place, self.render(pictures), as_bot=False)
        return True

    def _note_told(self, news: tuple[Occasion, int] | None) -> None:
        old = self.places.told.pop(self.seat, None)
        if news:
            self.places.told[self.seat] = news
        if news != old:
            self.display.save()

    async def _deliver(self, pictures: tuple[File, ...]) -> None:
        places, seat = self.places, self.seat
        old = places.dms.get(seat) if seat in places.told else None
        if sent := await self._send_dm(lambda: self.render(pictures)):
            places.dms[seat] = sent
        else:
            await self._send_here(slow_ping(self.table.game, seat, self._deadline))
            places.dms.pop(seat, None)
        if old:
            await self._stop_asking(old)

    async def _remind(self) -> None:
        game = self.table.game
        wanted = game.seats[self.seat].preferences.ping is not Ping.NEVER
        if wanted and not await self._send_dm(lambda: reminder(game, self.seat, self._deadline)):
            await self._send_here(slow_ping(game, self.seat, self._deadline))

    @property
    def _deadline(self) -> float:
        return self.display.scene().deadline or 0.0

    async def _send_dm(self, render: Callable[[], Message]) -> Place | None:
        """None if it has to be the thread."""
        table, seat, places = self.table, self.seat, self.places
        if seat in places.closed_dms or table.game.seats[seat].preferences.hand is Where.CHANNEL:
            return None
        try:
            with self.moving():
                user = table.game.seats[seat].user
                sent = await self.messenger.dms.post(user, render, lambda: table.game.seats[seat].user == user)
        except Rejected as error:
            if not (error.lasting or error.code in (Code.DMS_CLOSED, Code.NO_SHARED_SERVER)):
                raise
            places.closed_dms.add(seat)
            return None
        return Place(*sent, table.registry.now())

    async def _send_here(self, message: Message) -> None:
        try:
            await self.messenger.api.post(self.table.game.channel, message)
        except Rejected as error:
            if not error.lasting:
                raise
            if not (closes(self.table, error) or self.table.game.over):
                raise TryAgain(str(error), wait=REFUSED_FOR) from None
