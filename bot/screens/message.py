"""A message as a value, and buttons that carry their whole meaning, so that they outlive a restart."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Final, NamedTuple

from msgspec import Struct

from bot.engine.cards import CARDS, Color
from bot.screens.components import Button, Emoji, Entry, Part, Row, Style, card, rows, walk, words
from bot.tables.game import TABLE_ID
from bot.tables.requests import Request, Verb

Json = dict[str, Any]

COMPONENTS_V2: Final = 1 << 15
TEXT_LIMIT: Final = 4000
_PREFIX: Final = "uno"
_MARKUP: Final = re.compile(r"[\\*_~`|<>\[\]()#:/-]")
_JOINER: Final = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")  # the last spell flags such as Scotland's
_BLANKS: Final = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"  # letters and symbols that draw nothing


class File(NamedTuple):
    name: str
    data: bytes


class Message(Struct, frozen=True, dict=True):
    """A screen has `parts`. A ping or a short answer is plain `content`, which a notification can preview.

    Beside `content`, the only parts can be rows of buttons.
    """

    content: str = ""
    parts: Sequence[Part] = ()
    mentions: Sequence[int] = ()  # the only people whom it notifies
    files: Sequence[File] = ()

    def payload(self, *, edit: bool = False) -> Json:
        """As Discord takes it, but for the files' bytes. Raises ValueError if it is past one of Discord's limits.

        An edit replaces everything, and always with components: a message that has had those can have nothing else.
        """
        if excess := self.excess:
            raise ValueError(f"a message is past Discord's limit for {excess}")
        payload: Json = {
            "allowed_mentions": {"parse": [], "users": [*map(str, self.mentions)]} if self.mentions else {"parse": []}
        }
        if self.files or edit:
            payload["attachments"] = [{"id": n, "filename": file.name} for n, file in enumerate(self.files)]
        if edit:
            payload |= {"content": None, "embeds": []}
        elif self.content:
            return payload | {"content": self.content} | ({"components": [*self.parts]} if self.parts else {})
        return payload | {"flags": COMPONENTS_V2, "components": [*screen(words(self.content), *self.parts).parts]}

    @cached_property
    def excess(self) -> str:
        """The first limit that it is past, if any."""
        components = [*walk(self.parts)]
        ids = [each["custom_id"] for each in components if each["type"] == 2 or each["type"] == 3]
        sizes = (
            ("content", length(self.content), 2000),
            ("text", length("".join([each["content"] for each in components if each["type"] == 10])), TEXT_LIMIT),
            ("components", len(components), 40),
            ("button id", max(map(len, ids), default=0), 100),
            ("repeated button ids", len(ids) - len(set(ids)), 0),
            ("files", len(self.files), 10),
        )
        return next((f"{part}: {size}, of {limit}" for part, size, limit in sizes if size > limit), "")


def without_files(message: Message) -> Message:
    """The same, but for its files and whatever shows one."""

    def kept(parts: Sequence[Part]) -> list[Part]:
        others = [part for part in parts if part["type"] not in (12, 13)]
        return [part | {"components": kept(part["components"])} if part["type"] == 17 else part for part in others]

    return Message(message.content, kept(message.parts), message.mentions)


def screen(*parts: Part | None, files: Sequence[File] = ()) -> Message:
    return Message(parts=[part for part in parts if part], files=files)


def page(*lines: str, buttons: Sequence[Button] = ()) -> Message:
    return screen(card(words(*lines)), *rows(buttons))


def length(text: str) -> int:
    """By the stricter of the two ways to count."""
    return len(text.encode("utf-16-le")) // 2


def fitted(lines: Sequence[str], room: int) -> str:
    """As many of the last lines as fit."""
    while len(lines) > 1 and length("\n".join(lines)) > room:
        lines = lines[1:]
    return "\n".join(lines)[:room]


def first_fitted(lines: Sequence[str], room: int) -> str:
    """As many of the first lines as fit."""
    return "\n".join(reversed(fitted(lines[::-1], room).split("\n")))


def visible(name: str) -> str:
    """What can be seen of a name, with the joiners that hold its letters and emoji together."""
    spaced = (" " if unicodedata.category(each) == "Zs" else each for each in name if each not in _BLANKS)
    kept = "".join(each for each in spaced if each.isprintable() or _JOINER.match(each))[:32].strip(" \u200c\u200d")
    return kept if any(unicodedata.category(each)[0] in "LNPS" for each in kept) else "Player"


def plain(name: str) -> str:
    """A name as text: no markdown, link, mention or change of writing direction comes of it."""
    return _MARKUP.sub(r"\\\g<0>", visible(name)).replace("@", "@\N{ZERO WIDTH SPACE}")


def relative(moment: float) -> str:
    """A time that each viewer's client counts down without any edit."""
    return f"<t:{round(moment)}:R>"


def date(moment: float) -> str:
    """With the time of day, in each viewer's own zone."""
    return f"<t:{round(moment)}:f>"


def button(
    table: str, request: Request, label: str, style: Style = Style.GREY, emoji: Emoji | None = None, *, on: bool = True
) -> Button:
    result: Button = {"type": 2, "style": int(style), "label": label[:80], "custom_id": button_id(table, request)}
    if emoji:
        result["emoji"] = emoji
    if not on:
        result["disabled"] = True
    return result


def select(table: str, request: Request, title: str, entries: list[Entry], *, several: bool = False) -> Row:
    """The sum of the chosen entries' values becomes the request's `number`."""
    least, most = (0, len(entries)) if several else (1, 1)
    custom_id = button_id(table, request)
    return rows(
        [
            {
                "type": 3,
                "custom_id": custom_id,
                "options": entries,
                "placeholder": title[:150],
                "min_values": least,
                "max_values": most,
            }
        ]
    )[0]


def no_table(guild: int) -> str:
    """In place of a table's id, for a button that only has to reach the process of this server."""
    return f"{guild}-{'0' * 10}"


def button_id(table: str, request: Request) -> str:
    r = request
    choice = f"{r.card.id if r.card else ''}:{r.color or ''}:{r.top.id if r.top else ''}"
    return f"{_PREFIX}:{table}:{r.verb}:{r.prompt}:{r.number}:{choice}"


def parse_button(custom_id: str) -> tuple[str, Request] | None:
    """The table and the request behind one of our buttons."""
    try:
        prefix, table, verb, prompt, number, played, color, top = custom_id.split(":")
        choice = (CARDS[played] if played else None, Color(color) if color else None, CARDS[top] if top else None)
        request = Request(Verb(verb), int(prompt), int(number), *choice)
    except (ValueError, KeyError):
        return None
    return (table, request) if prefix == _PREFIX and TABLE_ID.fullmatch(table) else None
