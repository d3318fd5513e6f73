"""A whole sentence with named arguments, which is put into a language only when its reader is known.

`{name}` is an argument, and `[Deal]` names the button with that label. `make languages` finds the sentences by the
names `Text`, `counted`, `term` and `button_label`, so each takes literal strings.
"""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Final, Self

BUTTON: Final = "button"
NAMED_BUTTON: Final = re.compile(r"\[([^][{}]+)\]")


class Text(str):
    """As a `str` it is the English sentence, for logs and the command line. Join no texts: write a whole one.

    An argument is a text, a number, a `Listing`, a `Percent`, a string to show as it is, or anything with a `text`.
    """

    __slots__ = ("arguments", "context", "message", "plural")
    arguments: Mapping[str, object]
    context: str
    message: str
    plural: str

    def __new__(cls, message: str, /, **arguments: object) -> Self:
        return cls._of(message, "", "", arguments)

    @classmethod
    def _of(cls, message: str, plural: str, context: str, arguments: Mapping[str, object]) -> Self:
        english = _english(plural if plural and arguments.get("count") != 1 else message)
        if arguments:
            english = english.format_map({name: _in_english(value) for name, value in arguments.items()})
        text = str.__new__(cls, english)
        text.message, text.plural, text.context, text.arguments = message, plural, context, arguments
        return text

    def given(self, **arguments: object) -> Self:
        """The same sentence with these arguments. Any that it does not name are ignored."""
        return self._of(self.message, self.plural, self.context, arguments)

    def __reduce__(self) -> tuple[object, ...]:
        return self._of, (self.message, self.plural, self.context, self.arguments)


def counted(one: str, many: str, /, **arguments: object) -> Text:
    """A sentence whose form depends on its argument `count`."""
    return Text._of(one, many, "", arguments)


def term(context: str, message: str, /, **arguments: object) -> Text:
    """Words that are too short to translate without knowing what they are."""
    return Text._of(message, "", context, arguments)


def button_label(message: str, /, **arguments: object) -> Text:
    return Text._of(message, "", BUTTON, arguments)


class Listing:
    """Items joined as the reader's language does it: "a, b and c", or with `either`, "a, b or c"."""

    __slots__ = ("either", "items")

    def __init__(self, items: Iterable[object], *, either: bool = False) -> None:
        self.items, self.either = tuple(items), either


class Percent(float):
    """A share from 0 to 1."""


@cache
def _english(message: str) -> str:
    return NAMED_BUTTON.sub(r"**\1**", message)


def _in_english(value: object) -> object:
    if type(value) in (str, int, Text):
        return value
    if isinstance(value, Listing):
        *others, last = [str(_in_english(item)) for item in value.items] or [""]
        return f"{', '.join(others)} {'or' if value.either else 'and'} {last}" if others else last
    if isinstance(value, float):
        return f"{value:.0%}" if isinstance(value, Percent) else f"{value:.2f}"
    return getattr(value, "text", value)
