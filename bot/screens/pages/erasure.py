"""What `/uno forget-me` says."""

from collections.abc import Sequence
from typing import Final

from bot.screens.components import Style
from bot.screens.message import Message, page
from bot.screens.reader import Reader
from bot.tables.game import Game
from bot.tables.requests import Request, Verb
from bot.text import Listing, Text, button_label

ERASED: Final = Text("Done. You have left every table, and all that was stored about you is erased.")
_LISTED: Final = 10


def erasure_page(reader: Reader, matches: int, servers: int, games: Sequence[Game]) -> Message:
    """`games` are those at which the reader sits."""
    record = Text("Your stats, ratings and history (matches: {matches}, servers: {servers})")
    losses = [record.given(matches=matches, servers=servers)] * bool(matches)
    losses.append(Text("Your preferences, and your place in any tournament"))
    losses.append(Text("Your private games, daily results and streak, and what you chose about pings to lobbies"))
    if games := [game for game in games if not game.solo]:
        seats = Text("Your seat in {channels}. Leaving a match concedes it.")
        losses.append(seats.given(channels=Listing(f"<#{game.channel}>" for game in games[:_LISTED])))
    lines = [
        f"### {reader.say(Text('Erase your data in every server?'))}",
        *(f"- {reader.say(loss)}" for loss in losses),
        reader.say(Text("This cannot be undone. To keep everything, dismiss this message.")),
        f"-# {reader.say(Text('A kick stays in force, and so does the limit of one try at the daily deal.'))}",
    ]
    return page(*lines, buttons=[reader.button(Request(Verb.ERASE), button_label("Erase"), Style.RED)])
