"""A table's outlet: it draws each message on Discord."""

from bot.delivery import budget
from bot.delivery.board_courier import OLD_MESSAGE as OLD_MESSAGE
from bot.delivery.board_courier import BoardCourier
from bot.delivery.board_courier import close as close
from bot.delivery.budget import Budget
from bot.delivery.discord_clock import DiscordClock
from bot.delivery.hand_courier import DM_CHANNELS_KEPT as DM_CHANNELS_KEPT
from bot.delivery.hand_courier import HandCourier
from bot.delivery.membership import Standing, standing_of
from bot.delivery.routes import Routes
from bot.delivery.wire import Rejected, Wire
from bot.screens.icons import Icons
from bot.tables.draft import Draft
from bot.tables.game import Place
from bot.tables.messages import BARRED_FOR as BARRED_FOR
from bot.tables.messages import BURIED as BURIED
from bot.tables.messages import TOKEN_LIFE as TOKEN_LIFE
from bot.tables.messages import alive as alive
from bot.tables.painter import Name, NotDrawn
from bot.tables.table import Table
from db.connection import StoreError


def at_rest(table: Table) -> bool:
    return table.at_rest


class Courier:
    def __init__(self, wire: Wire, icons: Icons, budget: Budget) -> None:
        self._wire = wire
        self.clock = DiscordClock()
        self.routes = Routes(wire, budget, self.clock)
        self._board, self._hands = BoardCourier(self.routes, icons), HandCourier(self.routes, icons)

    async def draw(self, table: Table, name: Name) -> bool:
        budget.urgency.set(table.presenter.urgency(name))
        try:
            return await (self._hands.draw(table, name) if isinstance(name, int) else self._board.draw(table, name))
        except Rejected as error:
            raise NotDrawn(str(error), error.wait) from None
        except StoreError as error:
            raise NotDrawn(str(error)) from None

    async def check_presence(self, table: Table, seat: int) -> None:
        await self.may_steer(table, seat)

    async def may_steer(self, table: Table, seat: int) -> bool:
        """Someone who is gone loses their seat, and a computer stands in for someone who is timed out."""
        standing = await standing_of(self._wire, table.game, table.game.seats[seat].user, table.hall.wall())

        def edit(draft: Draft) -> None:
            if seat in draft.game.people and not draft.game.over:
                if standing is Standing.GONE:
                    draft.leave(seat)
                elif not draft.game.seats[seat].away:
                    draft.send_away(seat)

        if standing is not Standing.WELCOME:
            await table.change(edit)
        return standing is Standing.WELCOME

    def forget(self, user: int) -> None:
        self._hands.forget(user)

    def board_moved(self, table: Table, place: Place) -> None:
        self._board.moved(table, place)

    def panel_moved(self, table: Table, seat: int, place: Place, *, ephemeral: bool) -> None:
        """A player's updates go to the panel that they last opened or clicked."""
        self._hands.moved(table, seat, place, ephemeral=ephemeral)

    async def remove(self, place: Place, now: float, *, ephemeral: bool = False) -> None:
        await self.routes.remove(place, now, ephemeral=ephemeral)
