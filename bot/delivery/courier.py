"""Draws a table's messages on Discord, by a live interaction token where there is one and by the bot's if not."""

import logging
from collections.abc import Awaitable
from contextlib import suppress
from random import uniform
from typing import Final

from bot.delivery import budget
from bot.delivery.budget import Budget
from bot.delivery.wire import EPHEMERAL, Attachment, Code, Rejected, Wire
from bot.engine import codec
from bot.screens.board import board, ping
from bot.screens.icons import Icons
from bot.screens.looks import LOOKS
from bot.screens.message import Json
from bot.screens.panel import left_round, moved_away, panel
from bot.tables.draft import Draft
from bot.tables.game import Closure, Place, Places, Token
from bot.tables.outlet import Urgency
from bot.tables.painter import Fixture, Name, NotDrawn
from bot.tables.table import Table
from db.connection import StoreError

log = logging.getLogger(__name__)

TOKEN_LIFE: Final = 14.5 * 60
OLD_MESSAGE: Final = 55 * 60  # edits to a message over an hour old have a limit of their own
BURIED: Final = 8
BARRED_FOR: Final = 300  # refused calls count towards a ban, so they are not repeated every move
DM_CHANNELS_KEPT: Final = 20_000
_CHANNEL_GONE: Final = (Code.UNKNOWN_CHANNEL, Code.UNKNOWN_GUILD, Code.THREAD_LOCKED)


def alive(token: Token | None, now: float, *, margin: float = 0) -> Token | None:
    return token if token and now - token.born < TOKEN_LIFE - margin else None


def at_rest(table: Table) -> bool:
    """Whether no race, UNO window or timed Flash turn is on, so that messages can move without costing anyone."""
    game = table.game
    if not (game.match and game.in_play) or game.stopped:
        return True
    return not (game.racing or table.pace.held_until(game) or (game.variant.realtime and game.options.timer))


class Courier:
    def __init__(self, wire: Wire, icons: Icons, budget: Budget) -> None:
        self._wire, self._icons, self._budget = wire, icons, budget
        self._dm_channels: dict[int, int] = {}

    async def draw(self, table: Table, name: Name) -> bool:
        budget.urgency.set(table.urgency(name))
        try:
            if isinstance(name, int):
                return await self._panel(table, name)
            return await self._in_channel(table, name)
        except (Rejected, StoreError) as error:
            raise NotDrawn(str(error)) from None

    async def check_presence(self, table: Table, seat: int) -> None:
        user = table.game.seats[seat].user
        try:
            await self._wire.find_member(table.game.guild, user)
        except Rejected as error:
            if error.code == Code.UNKNOWN_MEMBER:
                await table.change(lambda draft: draft.leave(seat) if seat in draft.game.seated else None)

    def forget(self, user: int) -> None:
        self._dm_channels.pop(user, None)

    # The channel

    async def _in_channel(self, table: Table, name: Fixture) -> bool:
        draw = {Fixture.BOARD: self._board, Fixture.REACTIONS: self._reactions, Fixture.PING: self._ping}[name]
        try:
            return await draw(table)
        except Rejected as error:
            if not error.lasting:
                raise
            if error.code in _CHANNEL_GONE:
                table.hall.spawn(close(table))
            elif name is Fixture.BOARD and error.code != Code.THREAD_ARCHIVED:
                log.warning("The board of table %s cannot be shown: %s", table.game.id, error)
                table.places.barred_until = table.hall.now() + BARRED_FOR
            return False

    async def _board(self, table: Table) -> bool:
        if table.game.closed is Closure.CHANNEL_GONE:
            return False
        record = await table.record()
        if record:
            file = Attachment(f"uno-{table.game.mode}-{record.commitment[:8]}.json", codec.encode(record).encode())
            try:
                return await self._show_board(table, board(table.scene(), self._icons, with_record=True), file)
            except Rejected as error:
                if error.code != Code.MISSING_PERMISSIONS and error.status != 413:
                    raise
        return await self._show_board(table, board(table.scene(), self._icons), None)

    async def _show_board(self, table: Table, payload: Json, file: Attachment | None) -> bool:
        place, now = table.places.board, table.hall.now()
        stays = bool(place.message) and not self._board_should_move(table, now)
        if stays and await self._edit_by_token(place, payload, now, file):
            return True
        barred = now < table.places.barred_until and not table.game.over  # a result is worth one more try
        if stays and not barred and await self._edit(table, place, payload, file):
            return True
        if (token := self._newest_token(table, now)) and (sent := await self._follow_up(token, payload, file)):
            self.board_moved(table, Place(table.game.channel, sent, now, Token(token.value, token.born, False)))
        elif barred:
            return False
        else:
            self._afford()
            sent = await self._wire.post(table.game.channel, payload, file)
            self.board_moved(table, Place(table.game.channel, sent, now))
        return True

    def _board_should_move(self, table: Table, now: float) -> bool:
        places = table.places
        if places.chatter >= BURIED:
            return at_rest(table) or table.between_turns
        # A board posted through a player's newer token is edited for free until that one ends too.
        # A ready check is the last chance before a round of timed turns.
        margin = TOKEN_LIFE / 2 if table.game.unready else 0
        renewable = not alive(places.board.token, now, margin=margin) and self._newest_token(table, now) is not None
        old = now - places.board.posted > OLD_MESSAGE
        return (renewable or old) and at_rest(table) and table.game.in_play and not table.game.pause

    def _newest_token(self, table: Table, now: float) -> Token | None:
        tokens = [alive(place.token, now, margin=TOKEN_LIFE / 2) for place in table.places.ephemerals.values()]
        return max(filter(None, tokens), key=lambda token: token.born, default=None)

    def board_moved(self, table: Table, place: Place) -> None:
        """Take a new message as the board, remove the old one, and bring the channel's panels down under it."""
        places = table.places
        old, places.board, places.chatter = places.board, place, 0
        if old.message:
            table.hall.spawn(self.remove(old, table.hall.now()))
        if not table.game.over:
            places.buried = set(places.ephemerals)
            for seat in places.buried:
                table.painter.spoil(seat)
            if places.buried and not at_rest(table):
                table.pace.rewind(table.game)
        table.note_places()

    async def remove(self, place: Place, now: float, *, ephemeral: bool = False) -> None:
        with suppress(Rejected):
            if token := alive(place.token, now):
                await self._wire.delete_by_token(token, place.message)
            elif not ephemeral:
                await self._wire.delete(place.channel, place.message)

    async def _reactions(self, table: Table) -> bool:
        place = table.places.board
        if place.message and table.places.reacted != place.message:
            budget.urgency.set(Urgency.NORMAL)
            for emoji in LOOKS[table.game.mode].reactions:
                await self._wire.react(place, emoji)
            table.places.reacted = place.message
        return True

    async def _ping(self, table: Table) -> bool:
        game, places = table.game, table.places
        actor = game.match.actor if game.match and table.pinging else None
        if places.ping:
            await _unless_lasting(self._wire.delete(game.channel, places.ping))
            places.ping = 0
            table.note_places()
        if actor is not None and table.hall.now() >= places.barred_until:
            payload = ping(game.seats[actor].user, has_panel=actor not in table.without_message)
            places.ping = await self._wire.post(game.channel, payload)
            table.note_places()
        return True

    # A hand

    async def _panel(self, table: Table, seat: int) -> bool:
        game, places, now = table.game, table.places, table.hall.now()
        if not (game.match and game.seats[seat].user and seat in game.match.playing):
            await self._withdraw(table, seat)
            return True
        if place := places.ephemerals.get(seat):
            if await self._ephemeral(table, seat, place, now):
                return True
            if places.ephemerals.get(seat) is place:
                del places.ephemerals[seat]
                places.expired.add(seat)
                table.note_places()
        if seat in places.closed_dms or (game.over and seat not in places.dms):
            return False
        try:
            await self._dm(table, seat, now)
        except Rejected as error:
            if not (error.lasting or error.code in (Code.DMS_CLOSED, Code.NO_SHARED_SERVER)):
                raise
            places.closed_dms.add(seat)
            table.note_places()
            if error.code == Code.NO_SHARED_SERVER:
                table.hall.spawn(self.check_presence(table, seat))
            return False
        return seat not in places.expired  # someone who is watching the channel does not see their DM change

    async def _withdraw(self, table: Table, seat: int) -> None:
        """Blank a leaver's panels, once and for all."""
        places = table.places
        ephemeral, dm = places.ephemerals.get(seat), places.dms.get(seat)
        if ephemeral or dm:
            places.forget(seat)
            table.note_places()
            budget.urgency.set(Urgency.NORMAL)
            await self._retouch(table, ephemeral, left_round(table.scene()), ephemeral=True)
            await self._retouch(table, dm, left_round(table.scene()), ephemeral=False)

    async def _retouch(self, table: Table, place: Place | None, payload: Json, *, ephemeral: bool) -> None:
        """One try at editing a panel that is no longer kept up to date."""
        with suppress(Rejected, NotDrawn):
            if place and not await self._edit_by_token(place, payload, table.hall.now()) and not ephemeral:
                await self._edit(table, place, payload)

    async def _ephemeral(self, table: Table, seat: int, place: Place, now: float) -> bool:
        payload, token = panel(table.panel(seat), self._icons), alive(place.token, now)
        if token and seat in table.places.buried:
            sent = await self._follow_up(token, payload | {"flags": EPHEMERAL})
            table.places.buried.discard(seat)
            if sent:
                follow_up = Token(token.value, token.born, original=False)
                table.places.ephemerals[seat] = Place(place.channel, sent, now, follow_up, replaces=place.message)
                table.hall.spawn(self.remove(place, now, ephemeral=True))
                table.note_places()
                return True
        return await self._edit_by_token(place, payload, now)

    async def _dm(self, table: Table, seat: int, now: float) -> None:
        old = table.places.dms.get(seat)
        if old and not (now - old.posted > OLD_MESSAGE and at_rest(table) and not table.game.pause):
            payload = panel(table.panel(seat), self._icons)
            if await self._edit_by_token(old, payload, now) or await self._edit(table, old, payload):
                return
        budget.urgency.set(min(budget.urgency.get(), Urgency.NORMAL))
        channel = old.channel if old else await self._dm_channel(table.game.seats[seat].user)
        table.places.dms[seat] = Place(
            channel, await self._wire.post(channel, panel(table.panel(seat), self._icons)), now
        )
        if old:
            table.hall.spawn(self.remove(old, now))
        table.note_places()

    def panel_moved(self, table: Table, seat: int, place: Place, *, ephemeral: bool) -> None:
        """A player's updates go to the panel that they last opened or clicked."""
        places = table.places
        was_ephemeral, old = seat in places.ephemerals, _live_panel(places, seat)
        if old and place.message and place.message == old.replaces:  # the click crossed the panel's move down
            table.painter.spoil(seat)
            return
        table.without_message.discard(seat)
        places.expired.discard(seat)
        if ephemeral:
            places.ephemerals[seat] = place
            if place.message > places.board.message:
                places.buried.discard(seat)
        else:
            places.dms[seat] = place
            places.ephemerals.pop(seat, None)
            places.closed_dms.discard(seat)
        if old is None or old.message != place.message:
            table.note_places()
            if old:
                notice = moved_away(table.game.channel if ephemeral else None)
                table.hall.spawn(self._leave_behind(table, seat, old, notice, ephemeral=was_ephemeral))

    async def _leave_behind(self, table: Table, seat: int, old: Place, notice: Json, *, ephemeral: bool) -> None:
        """A panel that gets no more updates must not go on saying whose turn it is."""
        budget.urgency.set(Urgency.COSMETIC)
        await self._retouch(table, old, notice, ephemeral=ephemeral)
        if (live := _live_panel(table.places, seat)) and live.message == old.message:  # they went back meanwhile
            table.painter.spoil(seat)

    async def _dm_channel(self, user: int) -> int:
        channel = self._dm_channels.pop(user, None) or await self._wire.open_dm(user)
        self._dm_channels[user] = channel
        if len(self._dm_channels) > DM_CHANNELS_KEPT:
            del self._dm_channels[next(iter(self._dm_channels))]
        return channel

    # Each of these returns nothing, or False, where another way should be tried

    async def _edit_by_token(self, place: Place, payload: Json, now: float, file: Attachment | None = None) -> bool:
        token = alive(place.token, now)
        if token and await _unless_lasting(self._wire.edit_by_token(token, place.message, payload, file)):
            return True
        if place.token is token:
            place.token = None
        return False

    async def _edit(self, table: Table, place: Place, payload: Json, file: Attachment | None = None) -> bool:
        self._afford()
        try:
            await self._wire.edit(place, payload, file)
        except Rejected as error:
            # A new message reopens an archived thread, which is welcome only if people are playing.
            reopen = error.code == Code.THREAD_ARCHIVED and not (table.game.stopped or table.game.closed)
            if reopen or error.code in (Code.UNKNOWN_MESSAGE, Code.TOO_MANY_OLD_EDITS):
                return False
            raise
        return True

    async def _follow_up(self, token: Token, payload: Json, file: Attachment | None = None) -> int | None:
        try:
            return await self._wire.follow_up(token.value, payload, file)
        except Rejected as error:
            if not error.lasting:
                raise
            return None

    def _afford(self) -> None:
        if budget.urgency.get() is Urgency.COSMETIC and not self._budget.spares_cosmetic():
            raise NotDrawn("the request budget is short", wait=uniform(0.5, 1.5))


def _live_panel(places: Places, seat: int) -> Place | None:
    return places.ephemerals.get(seat) or places.dms.get(seat)


async def close(table: Table) -> None:
    """Close a table whose channel can no longer be used."""

    def edit(draft: Draft) -> None:
        if not draft.game.over:
            draft.game.closed = Closure.CHANNEL_GONE

    await table.change(edit)


async def _unless_lasting(call: Awaitable[None]) -> bool:
    try:
        await call
    except Rejected as error:
        if not error.lasting:
            raise
        return False
    return True
