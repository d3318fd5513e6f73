"""Turns texts into what one reader sees: their language, our pictures, and the players' names."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Final

from bot.engine.cards import Card, Color
from bot.engine.events import Event, Who, sentence
from bot.engine.rules import VARIANTS
from bot.screens.components import Button, Picture, Style
from bot.screens.icons import Icons
from bot.screens.message import Message, button, plain, visible
from bot.screens.scenes import Scene
from bot.tables.draft import FORGOTTEN
from bot.tables.game import Seat
from bot.tables.requests import Request
from bot.text import Listing, Text
from bot.text.languages import ENGLISH, Language, language_of

SOMEONE: Final = Text("Someone")
SHORT_NAME: Final = 10
TOLD_KEPT: Final = 16_384
_told: Final[dict[tuple[object, ...], str]] = {}


@lru_cache(maxsize=8192)
def bold(name: str) -> str:
    return f"**{plain(name)}**"


@lru_cache(maxsize=8192)
def card_name(language: Language, card: Card) -> str:
    return language.render(card.text)


def everyone(seats: Iterable[int]) -> Listing:
    return Listing(map(Who, seats))


class Reader:
    """With no `icons` it reads words alone."""

    def __init__(
        self, language: Language = ENGLISH, icons: Icons | None = None, seats: Sequence[Seat] = (), table: str = ""
    ) -> None:
        self.language, self.icons, self.seats, self.table = language, icons, seats, table
        self.pictures: Mapping[str, str] = {}
        self.longest_name, self.terse = 32, False
        self._inline = icons  # those within a text, where each takes some 50 of a message's characters

    @classmethod
    def at(cls, scene: Scene, icons: Icons | None = None, seat: int | None = None) -> "Reader":
        """The player in that seat, or else the channel."""
        own = None if seat is None else scene.seats[seat]
        language = language_of((own and own.language) or scene.language)
        reader = cls(language, None if own and own.preferences.in_words else icons, scene.seats, scene.id)
        reader.pictures = VARIANTS[scene.mode].sides[scene.view.side if scene.view else 0].pictures
        return reader

    def within_limits(self, draw: Callable[["Reader"], Message]) -> Message:
        """With Unicode for the pictures in its text, and shorter names and lists, if it is too long otherwise."""
        if not (message := draw(self)).excess:
            return message
        self._inline, self.longest_name, self.terse = self.icons and Icons(), SHORT_NAME, True
        return draw(self)

    def say(self, text: str) -> str:
        """With markdown and pictures."""
        return self.language.render(text, self._marked_up)

    def bare(self, text: str) -> str:
        """For a button or a picture's description, which show neither."""
        return self.language.render(text, self._unmarked)

    def tell(self, event: Event, me: int | None) -> str:
        """A public event. Every hand and the board tell it for several moves, so it is put into words once."""
        player, other, card, color = event.player, event.other, event.card, event.color
        key = (
            *(event, me if me in (player, other) else None, self.language),
            *(player is None or self.name(player), other is None or self.name(other)),
            *(card and self.icon(self.key(card)), color and self.icon(color)),
        )
        if (line := _told.get(key)) is None:
            if len(_told) >= TOLD_KEPT:
                _told.clear()
            line = _told[key] = self.say(sentence(event, me))
        return line

    def who(self, seat: int) -> str:
        return bold(self.name(seat))

    def name(self, seat: int) -> str:
        own = self.seats[seat]
        if own.name == FORGOTTEN and not own.user:
            return self.language.render(SOMEONE)
        return own.name if len(own.name) <= self.longest_name else f"{own.name[: self.longest_name - 1]}…"

    def key(self, card: Card) -> str:
        """Of its picture."""
        return self.pictures.get(card.id, card.id)

    def icon(self, key: str) -> str:
        return self._inline.text(key) if self._inline else ""

    def marked(self, key: str, text: str) -> str:
        return f"{self.icon(key)} {text}".lstrip()

    def strip(self, keys: Sequence[str]) -> str:
        """Our own pictures in a row, or nothing if any is missing."""
        icons = self._inline
        return "".join(map(icons.text, keys)) if icons and all(key in icons.uploaded for key in keys) else ""

    def picture(self, key: str, alt: str) -> Picture | None:
        address = self.icons and self.icons.address(key)
        return Picture(address, self.bare(alt)) if address else None

    def card(self, card: Card) -> str:
        return self.marked(self.key(card), card_name(self.language, card))

    def button(
        self, request: Request, label: str, style: Style = Style.GREY, icon: str = "", *, on: bool = True
    ) -> Button:
        emoji = self.icons.emoji(icon) if icon and self.icons else None
        return button(self.table, request, self.bare(label), style, emoji, on=on)

    def _marked_up(self, value: object) -> str | None:
        if type(value) is Who:
            return self.who(value.seat)
        if type(value) is Card:
            return self.card(value)
        return self.marked(value, self.language.render(value.text)) if type(value) is Color else None

    def _unmarked(self, value: object) -> str | None:
        return visible(self.name(value.seat)) if type(value) is Who else None
