"""Our card art as application emojis, with plain Unicode for whatever has not been uploaded."""

from typing import Final

from bot.engine.cards import Card, Color
from bot.screens.message import Json

UNO_EMOJI: Final = "📣"
SLAP_EMOJI: Final = "👋"
TINTS: Final = {Color.RED: 0xE5393F, Color.YELLOW: 0xF7C325, Color.GREEN: 0x2FA84F, Color.BLUE: 0x2F6FE0}
NEUTRAL: Final = 0x80848E

# Each colour has a shape of its own, as in the art.
_UNICODE: Final = {
    "red": "❤️",
    "yellow": "⭐",
    "green": "🍀",
    "blue": "🔷",
    "wild": "🌈",
    "blaster": "🔫",
    "slot-empty": "⬜",
    "slot-full": "🎴",
    "slot-fired": "💥",
    "slap": SLAP_EMOJI,
}


class Icons:
    def __init__(self) -> None:
        self.uploaded: dict[str, Json] = {}  # by picture: the emoji's id, name and whether it is animated

    def emoji(self, key: str) -> Json:
        """For a button. `key` is a card's id, a colour, or another picture's name."""
        return self.uploaded.get(key) or {"name": _UNICODE.get(key) or _UNICODE[key.partition("-")[0]]}

    def text(self, key: str) -> str:
        emoji = self.emoji(key)
        return f"<:{emoji['name']}:{emoji['id']}>" if "id" in emoji else str(emoji["name"])

    def card(self, card: Card) -> str:
        return f"{self.text(card.id)} {card.name}"

    def picture(self, key: str) -> Json | None:
        """The same emoji at full size, for an embed. It costs no upload."""
        emoji = self.uploaded.get(key)
        if emoji is None:
            return None
        return {"url": f"https://cdn.discordapp.com/emojis/{emoji['id']}.{'gif' if emoji.get('animated') else 'png'}"}
