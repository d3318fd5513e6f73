"""The parts of a message, and buttons that carry their whole meaning, so that they outlive a restart."""

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import Any, Final

from bot.engine.cards import Color, card
from bot.tables.requests import Request, Verb

Json = dict[str, Any]

ROW: Final = 5
_PREFIX: Final = "uno"
_TABLE_ID: Final = re.compile(r"[0-9]{1,20}-[0-9a-f]{10}")
_MARKUP: Final = re.compile(r"[\\*_~`|<>\[\]()#:/-]")


class Style(IntEnum):
    BLURPLE = 1
    GREY = 2
    GREEN = 3
    RED = 4


def plain(name: str) -> str:
    """A name as text: no markdown, link, mention or change of writing direction comes of it."""
    visible = "".join(filter(str.isprintable, name)).strip()[:32] or "Player"
    return _MARKUP.sub(r"\\\g<0>", visible).replace("@", "@\N{ZERO WIDTH SPACE}")


def relative(moment: float) -> str:
    """A time that each viewer's client counts down without any edit."""
    return f"<t:{round(moment)}:R>"


def message(content: str = "", embed: Json | None = None, rows: Sequence[Sequence[Json]] = ()) -> Json:
    return {
        "content": content,
        "embeds": [embed] if embed else [],
        "components": [{"type": 1, "components": list(row)} for row in rows if row],
        "allowed_mentions": {"parse": []},
    }


def field(name: str, value: str) -> Json:
    return {"name": name, "value": value}


def in_rows(buttons: Sequence[Json]) -> list[Sequence[Json]]:
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]


def button(
    table: str, request: Request, label: str, style: Style = Style.GREY, emoji: Json | None = None, *, on: bool = True
) -> Json:
    r = request
    choice = f"{r.card.id if r.card else ''}:{r.color or ''}:{r.top.id if r.top else ''}"
    custom_id = f"{_PREFIX}:{table}:{r.verb}:{r.prompt}:{r.number}:{choice}"
    result: Json = {"type": 2, "style": int(style), "label": label, "custom_id": custom_id}
    if emoji:
        result["emoji"] = emoji
    if not on:
        result["disabled"] = True
    return result


def parse_button(custom_id: str) -> tuple[str, Request] | None:
    """The table and the request behind one of our buttons."""
    try:
        prefix, table, verb, prompt, number, played, color, top = custom_id.split(":")
        choice = (card(played) if played else None, Color(color) if color else None, card(top) if top else None)
        request = Request(Verb(verb), int(prompt), int(number), *choice)
    except ValueError:
        return None
    return (table, request) if prefix == _PREFIX and _TABLE_ID.fullmatch(table) else None
