"""Discord's Components V2, in the form in which they are sent. Whatever is empty is left out."""

from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Final, Literal, NamedTuple, NotRequired, TypedDict

ROW: Final = 5


class Style(IntEnum):
    BLURPLE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Emoji(TypedDict, total=False):
    name: str
    id: str  # of one of our pictures; without it, `name` is Unicode
    animated: bool


class Picture(NamedTuple):
    url: str
    alt: str


class Button(TypedDict):
    type: Literal[2]
    style: int
    label: str
    custom_id: str
    emoji: NotRequired[Emoji]
    disabled: NotRequired[bool]


class Entry(TypedDict):
    label: str
    value: str
    default: bool
    description: NotRequired[str]
    emoji: NotRequired[Emoji]


class Select(TypedDict):
    type: Literal[3]
    custom_id: str
    options: list[Entry]
    placeholder: str
    min_values: int
    max_values: int


class PeopleSelect(TypedDict):
    """Discord fills it with the server's members."""

    type: Literal[5]
    custom_id: str
    placeholder: str
    min_values: int
    max_values: int


Control = Button | Select | PeopleSelect


class Row(TypedDict):
    type: Literal[1]
    components: list[Control]


class Words(TypedDict):
    type: Literal[10]
    content: str


class Media(TypedDict):
    media: dict[str, str]
    description: str


class Thumbnail(Media):
    type: Literal[11]


class Section(TypedDict):
    type: Literal[9]
    components: list[Words]
    accessory: Thumbnail | Button


class Gallery(TypedDict):
    type: Literal[12]
    items: list[Media]


class Download(TypedDict):
    type: Literal[13]
    file: dict[str, str]


class Divider(TypedDict):
    type: Literal[14]


class Container(TypedDict):
    type: Literal[17]
    accent_color: int | None
    components: "list[Part]"


Part = Row | Words | Section | Gallery | Download | Divider | Container
Component = Part | Control | Thumbnail


def divider() -> Divider:
    return {"type": 14}


def words(*lines: str) -> Words | None:
    content = "\n".join(filter(None, lines))
    return {"type": 10, "content": content} if content else None


def beside(picture: Picture | None, *lines: str) -> Section | Words | None:
    text = words(*lines)
    if not (picture and text):
        return text
    thumbnail: Thumbnail = {"type": 11, "media": {"url": picture.url}, "description": picture.alt[:1024]}
    return {"type": 9, "components": [text], "accessory": thumbnail}


def with_button(button: Button, *lines: str) -> Section | None:
    text = words(*lines)
    return {"type": 9, "components": [text], "accessory": button} if text else None


def large(picture: Picture | None) -> Gallery | None:
    if picture is None:
        return None
    return {"type": 12, "items": [{"media": {"url": picture.url}, "description": picture.alt[:1024]}]}


def attached(name: str) -> str:
    """The address of one of the message's own files."""
    return f"attachment://{name}"


def download(name: str) -> Download:
    return {"type": 13, "file": {"url": attached(name)}}


def rows(items: Sequence[Control], size: int = ROW) -> list[Row]:
    return [{"type": 1, "components": [*items[start : start + size]]} for start in range(0, len(items), size)]


def card(*parts: Part | None, tint: int | None = None) -> Container:
    return {"type": 17, "accent_color": tint, "components": [part for part in parts if part]}


def joined(parts: Iterable[Part | None]) -> list[Part | None]:
    """The same words in fewer components."""
    kept: list[Part | None] = []
    for part in parts:
        if part and part["type"] == 10 and kept and (last := kept[-1]) and last["type"] == 10:
            kept[-1] = words(last["content"], part["content"])
        elif part and part["type"] != 14:
            kept.append(part)
    return kept


def walk(parts: Iterable[Component]) -> Iterator[Component]:
    for part in parts:
        yield part
        if part["type"] == 1 or part["type"] == 17:
            yield from walk(part["components"])
        elif part["type"] == 9:
            yield from part["components"]
            yield part["accessory"]
