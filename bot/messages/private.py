"""A private game's one message. Only the token of a press ever edits it, so a game that is left alone costs nothing."""

from math import inf

from bot.engine.state import without
from bot.messages.board import BoardMessage
from bot.messages.hand import HandMessage
from bot.messages.places import Place, alive
from bot.messages.scheduler import Cost, Urgency


class NoBoard(BoardMessage):
    """There is no room, so it has seen everything at once."""

    def cost(self, urgency: Urgency) -> Cost:
        return Cost()

    async def draw(self) -> bool:
        return True


class PrivateHand(HandMessage):
    _doomed: tuple[int, ...] = ()  # messages that are being deleted

    @property
    def lapses(self) -> float:
        """It need not say that it has: the game waits for its owner, whose next press brings a new token."""
        return inf

    def cost(self, urgency: Urgency) -> Cost:
        place = self.place
        return super().cost(urgency)._replace(as_bot=False) if place and place.token else Cost()

    async def draw(self) -> bool:
        place, game, ephemeral = self.place, self.table.game, self.seat in self.places.ephemerals
        if not (place and (token := alive(place.token, self.table.registry.now()))):
            return False
        if not self.in_words:
            pictures = await self.display.pictures() if game.seats[self.seat].user else ()
            return await self.edit(self.place or place, self.render(pictures), as_bot=False)
        with self.moving():
            new = await self.display.follow_up(
                token, self.render(), ephemeral=ephemeral, replaces=place.message, keep=self._keeps
            )
        if new:
            self.moved(new, ephemeral=ephemeral)
        return bool(new) or await self.edit(place, self.render(), as_bot=False)

    def moved(self, place: Place, *, ephemeral: bool) -> None:
        return self.spoil() if place.message in self._doomed else super().moved(place, ephemeral=ephemeral)

    async def leave_behind(self, old: Place, *, was_ephemeral: bool) -> None:
        if not old.message:  # a deferred answer, which may be the very one that was pressed
            return
        self._doomed += (old.message,)
        try:
            await self.messenger.remove(old, as_bot=False)
        finally:
            self._doomed = without(self._doomed, old.message)
