"""A press of one of a table's buttons, answered with the message that changed."""

from typing import Final

from bot.engine.rules import not_dealt_in
from bot.engine.state import Scoring
from bot.interactions.calls import Declined, Reply, clicked
from bot.interactions.opening import SHUT_OUT
from bot.interactions.responder import Responder
from bot.messages.membership import may_take_part
from bot.messages.table import messages_of
from bot.screens.board import before_ending
from bot.screens.hand import leaving_costs
from bot.screens.message import Message
from bot.screens.scenes import Panel
from bot.tables.game import Cut, Game, PlaceKind
from bot.tables.preferences import Where
from bot.tables.refusals import ALREADY_DEALT
from bot.tables.requests import Request, Verb
from bot.tables.table import Table
from bot.text import Text

ENDING, STOPPING = 1, 2  # what a CONCEDE is for, if not to leave
CONCEDED: Final = Text("That concedes the match, unless every other player presses [Agree].")


async def on_hand(responder: Responder, table: Table, request: Request, reply: Reply) -> None:
    call = reply.call
    if (hand := messages_of(table).hand_of(call.person.user)) is None:
        raise Declined(Text("You are not playing at that table."))
    steers = call.in_dm and request.verb in (Verb.PAUSE, Verb.RESUME)  # a DM says nothing about the member
    if steers and table.game.place.has_bot and not await may_take_part(responder.api, table, hand.seat):
        raise Declined(SHUT_OUT)
    messages_of(table).places.plain = call.place is PlaceKind.CHAT
    request, panel = _meant(table, reply, request, is_open=hand.panel is not None)
    with hand.hold():
        with responder.scheduler.saving():
            hand.pressed(await table.request(call.person, request), panel)
        if hand.in_words:  # its answer is a new message
            await reply.acknowledge()
            hand.moved(clicked(reply), ephemeral=call.ephemeral)
            hand.spoil()
        else:
            lacks_pictures = table.game.over and not table.result_pending
            with hand.sending():
                await reply.update(hand.render())
                hand.moved(clicked(reply), ephemeral=call.ephemeral)
            if lacks_pictures:
                hand.spoil()
    responder.remember_where(table, hand.seat, Where.DM if call.in_dm else Where.CHANNEL)


def _meant(table: Table, reply: Reply, request: Request, *, is_open: bool) -> tuple[Request, Panel | None]:
    """What to ask of the table, and what the hand shows afterwards."""
    if request.verb is Verb.MORE:
        return Request(Verb.HAND), Panel.MORE if request.number and not is_open else None
    if request.verb is Verb.LEAVE and table.would_concede(reply.call.person, request):
        return Request(Verb.HAND), Panel.LEAVING
    return Request(Verb.LEAVE) if request.verb is Verb.CONCEDE else request, None


async def end_match(responder: Responder, table: Table, request: Request, reply: Reply) -> None:
    """Stop the game, which asks first where it would concede; or the answer to that question, or End match's."""
    person, stops = await responder.know(reply), request.verb is Verb.STOP or request.number == STOPPING
    if request.verb is Verb.STOP and table.would_concede(person, request):
        await reply.update(
            before_ending(responder.reader(reply, table=table.game.id), Request(Verb.CONCEDE, 0, STOPPING))
        )
        return
    await responder.ask(table, reply.call, Request(Verb.STOP if stops else Verb.END_MATCH, request.prompt))
    said = [
        Text("The game is stopped.") if stops else Text("🏁 The match is over."),
        *[CONCEDED] * bool(table.game.awaits_agreement),
    ]
    await reply.update(Message(" ".join(map(reply.language.render, said))))


async def on_board(responder: Responder, table: Table, request: Request, reply: Reply) -> None:
    call, board = reply.call, messages_of(table).board
    if request.verb in (Verb.LEAVE, Verb.END_MATCH) and table.would_concede(call.person, request):
        await responder.know(reply)
        if request.verb is Verb.LEAVE:  # the lobby's, which crossed the deal
            raise Declined(ALREADY_DEALT.reason)
        await reply.whisper(
            before_ending(responder.reader(reply, table=table.game.id), Request(Verb.CONCEDE, request.prompt, ENDING))
        )
        return
    with board.hold():
        await responder.ask(table, call, request)
        known = board.places.board.message
        if call.message < known:  # a crash left this copy of the board behind
            await reply.acknowledge()
            responder.registry.spawn(responder.messenger.remove(clicked(reply), as_bot=table.game.place.has_bot))
        elif call.message > known:  # it has just been posted, and Discord has yet to say so
            await reply.acknowledge()
            if not board.posting:
                board.moved(clicked(reply))
        else:
            if table.game.over:
                await reply.acknowledge()  # the last board carries pictures, which must be drawn first
            else:
                with board.sending():
                    await reply.update(board.render())
            if board.places.board.message == call.message:
                board.clicked(reply.token())
        responder.note_lobby_click(table, reply)


async def on_ping(responder: Responder, table: Table, verb: Verb, reply: Reply) -> None:
    await responder.know(reply)
    if verb is Verb.KEEP_OPEN:
        await responder.ask(table, reply.call, Request(verb))
        await reply.acknowledge()
    elif table.game.match and table.game.options.scoring is Scoring.SINGLE:
        raise Declined(ALREADY_DEALT.reason)
    else:
        await responder.ask(table, reply.call, Request(Verb.JOIN))
        await reply.say(seated(table.game))
        responder.note_lobby_click(table, reply)


def seated(game: Game) -> str:
    return not_dealt_in(game.match).reason if game.match and not game.options.teams else Text("You have a seat.")


async def leave(responder: Responder, table: Table, reply: Reply) -> None:
    """As a command, which has no hand to say what it cost."""
    before = len(table.game.concessions)
    await responder.ask(table, reply.call, Request(Verb.LEAVE))
    costs = any(each.cut is Cut.LEFT for each in table.game.concessions[before:])
    said = [Text("You have left the table."), *[leaving_costs(in_tournament=bool(table.game.tournament_part))] * costs]
    await reply.say(" ".join(map(reply.language.render, said)))
