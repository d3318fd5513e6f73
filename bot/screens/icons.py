"""Our card art as application emojis, with plain Unicode for whatever has not been uploaded."""

from copy import deepcopy
from functools import cached_property
from typing import Final

from msgspec.structs import replace

from bot.engine.cards import Color
from bot.engine.rules import VARIANTS
from bot.screens.components import Emoji, walk
from bot.screens.message import Message

UNO_EMOJI: Final = "📣"
SLAP_EMOJI: Final = "👋"
TINTS: Final = {
    Color.RED: 0xE5393F,
    Color.YELLOW: 0xF7C325,
    Color.GREEN: 0x2FA84F,
    Color.BLUE: 0x2F6FE0,
    Color.PINK: 0xA8326F,
    Color.TEAL: 0x0B7F78,
    Color.ORANGE: 0xB04E08,
    Color.PURPLE: 0x5A249E,
}
NEUTRAL: Final = 0x80848E
_SHORTER: Final = ("reverse-draw", "rdraw")  # an emoji's name has 32 characters at most

# Each colour has a shape of its own, as in the art.
_UNICODE: Final = {
    "red": "❤️",
    "yellow": "⭐",
    "green": "🍀",
    "blue": "🔷",
    "pink": "🌸",
    "teal": "💧",
    "orange": "🔥",
    "purple": "🌙",
    "wild": "🌈",
    "card": "🃏",
    "challenge": "⚖️",
    "light-side": "☀️",
    "dark-side": "🌒",
    "blaster": "🔫",
    "slot-empty": "⬜",
    "slot-full": "🎴",
    "slot-fired": "💥",
    "slap": SLAP_EMOJI,
    "blast": "💥",
    "race": SLAP_EMOJI,
    "caught": "🚨",
    "knock": "💀",
    "trophy": "🏆",
    "stack": "📚",
    "flip": "🔃",
    "ring": "⏱️",
}


def reactions_of(mode: str) -> tuple[str, ...]:
    """What the board of that game wears."""
    return (UNO_EMOJI, SLAP_EMOJI) if VARIANTS[mode].races else (UNO_EMOJI,)


def stand_in(key: str) -> str:
    return _UNICODE.get(key) or _UNICODE.get(key.partition("-")[0], _UNICODE["card"])


def without_art(message: Message) -> Message:
    """The same message with plain Unicode on its buttons."""
    parts = deepcopy(message.parts)
    for each in walk(parts):
        if each["type"] == 2 and "id" in each.get("emoji", {}):
            each["emoji"] = {"name": stand_in(picture_of(each["emoji"]["name"]))}
    return replace(message, parts=parts)


def emoji_name(key: str, digest: str) -> str:
    return f"uno_{key.replace(*_SHORTER).replace('-', '_')}_{digest}"


def picture_of(name: str) -> str:
    """The key of the picture that an uploaded emoji shows."""
    return name.removeprefix("uno_").rpartition("_")[0].replace("_", "-").replace(*_SHORTER[::-1])


class Icons:
    def __init__(self) -> None:
        self.uploaded: dict[str, Emoji] = {}  # by picture

    @cached_property
    def plain(self) -> "Icons":
        """For where the application's emoji may not show. A large picture is only an address, so those stay."""
        return _Plain(self)

    def emoji(self, key: str) -> Emoji:
        """For a button. `key` is a card's id, a colour, or another picture's name."""
        return self.uploaded.get(key) or {"name": stand_in(key)}

    def text(self, key: str) -> str:
        if (emoji := self.uploaded.get(key)) is None:
            return stand_in(key)
        return f"<{'a' * emoji['animated']}:{emoji['name']}:{emoji['id']}>"

    def address(self, key: str) -> str | None:
        """Of the same emoji at full size, which costs no upload."""
        if (emoji := self.uploaded.get(key)) is None:
            return None
        return f"https://cdn.discordapp.com/emojis/{emoji['id']}.{'gif' if emoji['animated'] else 'png'}"


class _Plain(Icons):
    def __init__(self, art: Icons) -> None:
        super().__init__()
        self._art = art

    def address(self, key: str) -> str | None:
        return self._art.address(key)
