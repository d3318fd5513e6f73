"""Rules, Details and Match log, which work for as long as their table is stored."""

import asyncio
from typing import Final

from bot.interactions.calls import Declined, Reply
from bot.interactions.responder import Responder
from bot.screens.pages.details import SEALED, details
from bot.screens.pages.match_log import match_log
from bot.screens.pages.rules import rules_page
from bot.tables.game import day_of
from bot.tables.requests import Verb
from bot.tables.table import read_record
from bot.text import Text

VERBS: Final = (Verb.RULES, Verb.DETAILS, Verb.LOG)
_GONE: Final = Text("That match is no longer kept.")


async def look_up(responder: Responder, table_id: str, verb: Verb, reply: Reply) -> None:
    db, game = responder.registry.db, await responder.registry.saved_game(table_id)
    await responder.know(reply)
    if game is None:
        raise Declined(_GONE)
    reader = responder.reader(reply, game.seats, game.id)
    if verb is Verb.RULES or game.match is None or game.is_lesson:
        await reply.whisper(rules_page(reader, game.mode, game.options, slow=bool(game.slow)))
        return
    sealed = game.day >= day_of(responder.registry.wall())
    record = await read_record(db, game) if (game.over or verb is Verb.LOG) and not sealed else None
    entry = await db.history.of_table(game.guild, game.id) if game.over else None
    struck = bool(entry and entry.struck)
    if verb is Verb.DETAILS:
        await reply.whisper(details(reader, game, game.match, record, struck=struck))
    elif record:
        await reply.whisper(await asyncio.to_thread(match_log, game, record, reply.language, struck=struck))
    else:
        raise Declined(SEALED if sealed else _GONE)
