"""Where the bot is no member, only whoever installed it has commands. These buttons stand in for them."""

from enum import IntEnum
from typing import Final

from bot.rankings.periods import Sheet
from bot.screens import buttons, ways
from bot.screens.components import card, rows, words
from bot.screens.message import Message, no_table, screen
from bot.screens.pages.rankings import links
from bot.screens.reader import Reader
from bot.screens.ways import To, Way
from bot.tables.registry import guild_of
from bot.tables.requests import Request, Verb
from bot.text import Text, button_label


class Extra(IntEnum):
    """The values are written into buttons."""

    PAGE = 0
    WORDS = 1
    PICTURES = 2
    FORGET = 3


STOP: Final = button_label("Stop the game")


def extras_page(reader: Reader, *, is_open: bool) -> Message:
    """`reader.table` is the table, which `is_open` unless it is over."""
    at_table = {Verb.RULES: buttons.RULES, Verb.BOARD: buttons.MOVE_DOWN, Verb.LEAVE: buttons.LEAVE, Verb.STOP: STOP}
    display = reader.button(Request(Verb.EXTRAS, number=Extra.WORDS), button_label("Text only"))
    if reader.icons is None:
        display = reader.button(Request(Verb.EXTRAS, number=Extra.PICTURES), button_label("With pictures"))
    forget = reader.button(Request(Verb.EXTRAS, number=Extra.FORGET), button_label("Forget me"))
    return screen(
        card(words(reader.say(Text("You need to install nothing to play here. [Text only] suits a screen reader.")))),
        *rows([reader.button(Request(verb), label) for verb, label in at_table.items()] * is_open),
        *rows(links(Reader(reader.language, table=no_table(guild_of(reader.table))), Sheet.SEASON)),
        *rows([Way(To.MENU).button(reader, ways.MENU), display, forget]),
    )
