"""Hands a click or a command to its table, and answers with the message that changed."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final

from discord.utils import snowflake_time

from bot.delivery import permissions
from bot.delivery.budget import Budget
from bot.delivery.calls import Call, Reply
from bot.delivery.courier import TOKEN_LIFE, Courier, alive
from bot.delivery.throttle import TOO_FAST, Throttle
from bot.delivery.wire import Rejected, Wire
from bot.engine.actions import Refusal
from bot.engine.rules import VARIANTS
from bot.engine.scenario import ChosenOptions
from bot.engine.state import MAX_PLAYERS, Options
from bot.screens import parts
from bot.screens.board import board
from bot.screens.icons import Icons
from bot.screens.message import message, parse_button, plain
from bot.screens.panel import panel
from bot.tables.game import Place, Seat
from bot.tables.hall import Hall
from bot.tables.preferences import preferences_of
from bot.tables.requests import Request, Verb
from bot.tables.table import BOARD, RESTARTING, Table
from db.connection import StoreError

log = logging.getLogger(__name__)

NOT_IN_DM: Final = "That command works in a server's channel, not in a DM."
NO_TABLE: Final = "There is no table in this channel. Start one with `/uno blast start` or `/uno flash start`."
GAME_OVER: Final = "That game is over. Start another with `/uno blast start` or `/uno flash start`."
DATABASE_DOWN: Final = "The bot's database is down or full, so nothing was done. Try again in a moment."
BROKEN: Final = "Something went wrong on my side, and it has been logged. Please try again."
BUSY: Final = (
    "I am at Discord's limit of requests just now, so a timed game would not be fair. "
    "Try again in a minute, or start with the timer off."
)


class Declined(Exception):
    """Ends the handling of a call, with this text as a private answer."""


class Desk:
    def __init__(self, hall: Hall, wire: Wire, courier: Courier, icons: Icons, budget: Budget) -> None:
        self.hall, self.courier = hall, courier
        self.throttle = Throttle()
        self._wire, self._icons, self._budget = wire, icons, budget

    @asynccontextmanager
    async def answering(self, call: Call) -> AsyncIterator[Reply]:
        """The one error handler for commands and buttons: whatever happens inside, the caller gets an answer."""
        reply, apology = Reply(self._wire, call, self.hall.now()), None
        try:
            yield reply
        except Declined as refusal:
            apology = str(refusal)
        except StoreError as error:
            log.warning("The database failed: %s", error)
            apology = DATABASE_DOWN
        except Rejected as error:
            log.info("An answer did not get through: %s", error)
        except Exception:
            log.exception("An interaction failed")
            apology = BROKEN
        finally:
            reply.abandon()
        if apology:
            with suppress(Rejected):
                await reply.say(apology)

    # Commands

    def admit(self, call: Call, *, in_server: bool = True) -> None:
        if in_server and not call.guild:
            raise Declined(NOT_IN_DM)
        if not self.throttle.allows(call.person.user, self.hall.by_channel.get(call.channel), self.hall.now()):
            raise Declined(TOO_FAST)

    def table_here(self, call: Call) -> Table:
        if table := self.hall.by_channel.get(call.channel):
            return table
        raise Declined(NO_TABLE if self.hall.serving else RESTARTING.reason)

    async def ask(self, table: Table, call: Call, request: Request) -> None:
        if refusal := await table.request(call.person, request):
            raise Declined(refusal.reason)

    async def start(self, reply: Reply, mode: str, chosen: ChosenOptions | Options, seats: Sequence[Seat] = ()) -> None:
        """Open a table. With `seats` it is a rematch, which stays where it was."""
        call = reply.call
        preferences = await preferences_of(self.hall.db.servers, call.guild)
        options = chosen if isinstance(chosen, Options) else preferences.options(mode, chosen)
        opens_thread = preferences.threads and call.takes_threads and not seats
        if preferences.channels and not {call.channel, call.parent} & set(preferences.channels):
            raise Declined(f"UNO is played in {', '.join(f'<#{c}>' for c in preferences.channels)} on this server.")
        if refusal := VARIANTS[mode].check(options) or self.hall.why_no_table(
            call.guild, None if opens_thread else call.channel
        ):
            raise Declined(refusal.reason)
        if missing := permissions.complaint(call.permissions, in_thread=bool(call.parent), opens_thread=opens_thread):
            raise Declined(missing)
        if options.timer and self._budget.strained:
            raise Declined(BUSY)
        channel = await self._open_thread(call, mode) if opens_thread else call.channel
        table = await self.hall.open_table(call.guild, channel, mode, options, call.person, seats)
        if isinstance(table, Refusal):
            raise Declined(table.reason)
        if opens_thread:
            await reply.announce(message(f"**{plain(call.person.name)}** opened {parts.title(mode)} in <#{channel}>."))
        else:
            await self.post_board(table, reply)

    async def _open_thread(self, call: Call, mode: str) -> int:
        try:
            return await self._wire.open_thread(call.channel, VARIANTS[mode].title)
        except Rejected as error:
            raise Declined(f"I could not open a thread for the game: {error}.") from None

    async def post_board(self, table: Table, reply: Reply) -> None:
        with table.painter.hold(BOARD), table.painter.sending(BOARD):
            self.courier.board_moved(table, await reply.announce(board(table.scene(), self._icons)))
            table.without_message.discard(BOARD)

    async def show_hand(self, table: Table, reply: Reply) -> None:
        call, seat = reply.call, table.game.seat_of(reply.call.person.user)
        if seat is None:
            await self.ask(table, call, Request(Verb.HAND))  # it says why not
            return
        with table.painter.hold(seat):
            await self.ask(table, call, Request(Verb.HAND))
            place = table.places.board
            on_board = call.message and call.message == place.message
            if on_board and not alive(place.token, self.hall.now(), margin=TOKEN_LIFE / 2):
                await reply.acknowledge()  # so that one token edits both the board and the panel
                place.token = reply.token()
            with table.painter.sending(seat):
                self.courier.panel_moved(
                    table, seat, await reply.whisper(panel(table.panel(seat), self._icons)), ephemeral=True
                )

    # Buttons

    async def press(self, call: Call) -> None:
        async with self.answering(call) as reply:
            table_id, request = parse_button(call.custom_id) or ("", None)
            table = self.hall.tables.get(table_id)
            if not self.throttle.allows(call.person.user, table, self.hall.now()):
                raise Declined(TOO_FAST)
            if request and request.verb is Verb.REMATCH:
                await self._rematch(table_id, request, reply)
            elif request is None or table is None:
                raise Declined(GAME_OVER if self.hall.serving else RESTARTING.reason)
            elif call.private:
                await self._press_on_panel(table, request, reply)
            elif request.verb is Verb.HAND:
                await self.show_hand(table, reply)
            else:
                await self._press_on_board(table, request, reply)

    async def _press_on_panel(self, table: Table, request: Request, reply: Reply) -> None:
        call, seat = reply.call, table.game.seat_ever_of(reply.call.person.user)
        if seat is None or table.game.match is None:
            raise Declined("You are not playing at that table.")
        with table.painter.hold(seat):
            refusal = await table.request(call.person, request)
            with table.painter.sending(seat):
                await reply.update(panel(table.panel(seat), self._icons, refusal.reason if refusal else ""))
            place = Place(call.channel, call.message, _posted(call.message), reply.token())
            self.courier.panel_moved(table, seat, place, ephemeral=call.ephemeral)

    async def _press_on_board(self, table: Table, request: Request, reply: Reply) -> None:
        call = reply.call
        with table.painter.hold(BOARD):
            await self.ask(table, call, request)
            place = table.places.board
            if place.message != call.message:  # a crash left this copy of the board behind
                await reply.acknowledge()
                self.hall.spawn(
                    self.courier.remove(Place(call.channel, call.message, token=reply.token()), self.hall.now())
                )
                return
            if table.game.over:
                await reply.acknowledge()  # the last board carries a file, which the courier fetches
            else:
                with table.painter.sending(BOARD):
                    await reply.update(board(table.scene(), self._icons))
                table.without_message.discard(BOARD)
            place.token = reply.token()

    async def _rematch(self, table_id: str, request: Request, reply: Reply) -> None:
        game, user = await self.hall.finished_game(table_id), reply.call.person.user
        if game is None or not 0 <= request.number < len(VARIANTS):
            raise Declined("That game is too old for a rematch. Use `/uno blast start` or `/uno flash start`.")
        if game.seat_ever_of(user) is None:
            raise Declined(
                "Only a player of that game can call a rematch. Use `/uno blast start` or `/uno flash start`."
            )
        stayed = [game.seats[seat] for seat in game.seated if not game.seats[seat].away]
        others = [Seat(s.user, s.name, s.level) for s in stayed if s.user != user and (s.user or s.level)]
        seats = [Seat(user, reply.call.person.name), *others][:MAX_PLAYERS]
        mode = list(VARIANTS)[request.number]
        await self.start(reply, mode, game.options if mode == game.mode else ChosenOptions(), seats)


def _posted(message_id: int) -> float:
    return snowflake_time(message_id).timestamp()
