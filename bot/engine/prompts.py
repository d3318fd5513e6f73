"""What a game asks of a player and says about its table, in a form that any screen can show."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct

from bot.engine.actions import Move
from bot.engine.cards import Card
from bot.text import Text, button_label

DRAW: Final = button_label("Draw")
PASS: Final = button_label("Pass")
CHALLENGE: Final = button_label("Challenge")
NAME_A_COLOR: Final = Text("🎨 Name a colour")


class Choice(Struct, frozen=True):
    move: Move
    label: str
    icon: str = ""  # a picture's name


class Menu(Struct, frozen=True):
    """The second half of a move that takes two clicks."""

    key: str  # saved with a table while the menu is open
    headline: Text
    task: Text
    choices: tuple[Choice, ...]
    picture: str = ""  # if it is about something other than the top card


class Prompt(Struct, frozen=True):
    task: Text
    plays: Mapping[Card, Move | Menu] = {}
    draw: Move | Menu | None = None
    takes: int = 1  # how many cards `draw` takes; 0 if that is not known
    choices: tuple[Choice, ...] = ()  # whatever else may be done, in one click
    headline: Text | None = None  # if it is not a plain turn
    picture: str = ""

    def menu(self, key: str) -> Menu | None:
        menus = [each for each in (*self.plays.values(), self.draw) if isinstance(each, Menu)] if key else ()
        return next((menu for menu in menus if menu.key == key), None)


class Line(Struct, frozen=True):
    """A line about something on the table besides the top card."""

    text: Text
    icons: tuple[str, ...] = ()
    large: bool = False  # its pictures get a line of their own


class Moment(Struct, frozen=True):
    """Something that has just happened, and deserves a headline."""

    headline: Text
    picture: str
    lasts: int = 2  # for so many more moves it takes the message over; with 0 it is only a heading, until the next
