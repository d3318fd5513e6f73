"""The way in for a click or a command: it is checked, and handed to whoever answers it."""

from collections.abc import Awaitable, Callable
from typing import Final

from msgspec.structs import replace

from bot.engine.rules import VARIANTS
from bot.interactions import extras, invitations, lookups, menu, opening, options, presses
from bot.interactions.calls import Call, Declined, Reply
from bot.interactions.responder import Responder
from bot.interactions.taps import Taps
from bot.interactions.throttle import TOO_FAST
from bot.messages.messenger import Messenger
from bot.screens.message import parse_button
from bot.screens.pages.menu import gone
from bot.tables.game import Closure, PlaceKind
from bot.tables.refusals import RESTARTING
from bot.tables.requests import Request, Verb
from bot.tables.table import Table
from bot.text import Listing, Text

NOT_IN_DM: Final = Text("That command works in a server's channel, not in a DM.")
SET_ASIDE: Final = Text(
    "This game is saved, but I can't open it just now, so it is set aside. I try again whenever I restart."
)
_NO_TABLE: Final = Text("There is no table in this channel. Start one with {commands}. Your own are under [My games].")
_GAME_OVER: Final = Text("That game is over. Start another with {commands}.")
_ALWAYS_COUNT: Final = (Verb.UNO, Verb.SLAP)
_SEATING: Final = (Verb.JOIN, Verb.LEAVE)

# Answers a press that names no table, and returns False if it is not its own.
Handler = Callable[[Reply, str, Request], Awaitable[bool]]


def _how_to_start(sentence: Text) -> Text:
    return sentence.given(
        commands=Listing(
            ["`/uno play`", *(each.command for each in VARIANTS.values() if each.has_command)], either=True
        )
    )


class Router(Responder):
    def __init__(self, messenger: Messenger) -> None:
        super().__init__(messenger)
        self.handlers: list[Handler] = []
        self._taps = Taps()

    def admit(self, call: Call, *, in_server: bool = True, with_bot: bool = False, seating: bool = False) -> None:
        """A chat with other people will do for what is `in_server`, unless that has to be one `with_bot`."""
        if in_server and call.in_dm:
            raise Declined(NOT_IN_DM)
        if with_bot and not call.place.has_bot:
            raise Declined(Text("That command works only in a server that has added me. `/uno play` works here."))
        table = self.registry.by_channel.get(call.channel)
        if not self.throttle.allows(call.person.user, table, self.registry.now(), seating=seating):
            raise Declined(TOO_FAST)

    def table_here(self, call: Call) -> Table:
        if table := self.registry.by_channel.get(call.channel):
            return table
        raise Declined(_how_to_start(_NO_TABLE) if self.registry.serving else RESTARTING.reason)

    async def press(self, call: Call) -> None:
        """Also for a command in a DM that stands for a button, which has no `message`."""
        made = self.messenger.clock.made(call.id)
        async with self.answering(call) as reply:
            await self.confirm_lease()
            table_id, request = parse_button(call.custom_id) or ("", None)
            table, seating = self.registry.tables.get(table_id), request is not None and request.verb in _SEATING
            if not self.throttle.allows(call.person.user, table, self.registry.now(), seating=seating):
                raise Declined(TOO_FAST)
            if request is None:
                raise Declined(_how_to_start(_GAME_OVER))
            if call.chosen is not None:
                request = replace(request, number=sum(map(int, call.chosen)))
            elif call.message and request.verb not in _ALWAYS_COUNT and self._taps.is_second(call, table_id):
                return await reply.acknowledge()
            tap = self._taps.note(call, table_id)
            try:
                await self._route(
                    table_id, replace(request, made=made) if request.verb is Verb.SLAP else request, reply
                )
            finally:
                tap.answered = reply.answered

    async def _route(self, table_id: str, request: Request, reply: Reply) -> None:
        if request.verb is Verb.REMATCH:
            await opening.rematch(self, reply, table_id, request)
        elif request.verb is Verb.MENU:
            await menu.press(self, reply, table_id, request)
        elif request.verb is Verb.EXTRAS:
            await extras.press(self, table_id, request, reply)
        elif request.verb in lookups.VERBS:
            await lookups.look_up(self, table_id, request.verb, reply)
        elif table := await self.registry.find(table_id):
            await self._press(table, request, reply)
        elif not any([await handler(reply, table_id, request) for handler in self.handlers]):
            await self._gone(table_id, request, reply)

    async def _gone(self, table_id: str, request: Request, reply: Reply) -> None:
        """Where the bot is no member, a table may have closed with no token left to say so."""
        if not self.registry.serving or table_id in self.registry.set_aside:
            raise Declined(SET_ASIDE if self.registry.serving else RESTARTING.reason)
        if reply.call.place is not PlaceKind.CHAT:
            raise Declined(_how_to_start(_GAME_OVER))
        await self.know(reply)
        game = await self.registry.saved_game(table_id)
        closed = game.closed if game else Closure.EXPIRED
        unseen = closed is Closure.EXPIRED and request.verb is not Verb.AGREE
        await reply.show(gone(self.reader(reply, table=table_id), closed), in_place=unseen)

    async def _press(self, table: Table, request: Request, reply: Reply) -> None:
        call = reply.call
        if request.verb in options.VERBS or (request.verb is Verb.DEAL and call.ephemeral):
            await options.on_panel(self, table, request, reply)
        elif request.verb is Verb.INVITE:
            await invitations.on_invite(self, table, reply, [*map(int, call.chosen or ())])
        elif request.verb in (Verb.ACCEPT, Verb.KEEP_OPEN):
            await presses.on_ping(self, table, request.verb, reply)
        elif request.verb is Verb.CONTINUE:
            await menu.go_on(self, table, reply)
        elif request.verb is Verb.BOARD:
            await extras.bring_down(self, table, reply)
        elif request.verb is Verb.STOP or (request.verb is Verb.CONCEDE and request.number):
            await presses.end_match(self, table, request, reply)
        elif call.private and call.message:
            await presses.on_hand(self, table, request, reply)
        elif request.verb is Verb.HAND:
            await self.show_hand(table, reply)
        elif not call.message:
            await self.know(reply)
            await presses.leave(self, table, reply)
        elif call.channel != table.game.channel:
            raise Declined(NOT_IN_DM)
        else:
            if request.verb is Verb.JOIN:
                await self.know(reply)
            await presses.on_board(self, table, replace(request, on_board=True), reply)
