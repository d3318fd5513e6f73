"""Discord's limits on a message, including those that the simulator does not check."""

import re

import bot.engine.rules  # noqa: F401  # each game adds its cards
from bot.engine.cards import CARDS, Color

CARD_NAMES = {card.name for card in CARDS.values()}
COLOR_NAMES = {color.title() for color in Color}


def buttons_of(payload):
    return [button for row in payload.get("components") or [] for button in row["components"]]


def bare(label):
    """Without its count of copies, or the mark of a card just taken."""
    return label.removesuffix(" 🆕").partition(" ×")[0]


def cards_among(labels):
    return [label for label in labels if bare(label) in CARD_NAMES]


def choices_among(labels):
    """Those that finish a move."""
    return [label for label in labels if label.startswith(("Slot ", "Swap with ")) or label in COLOR_NAMES]


def text_of(payload):
    parts = [payload.get("content") or ""]
    for embed in payload.get("embeds") or []:
        parts += [embed.get("title", ""), embed.get("description", "")]
        parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", [])]
        parts.append(embed.get("footer", {}).get("text", ""))
    return "\n".join(filter(None, parts))


def _length(text):
    return len(text.encode("utf-16-le")) // 2


def check_limits(payload):
    assert text_of(payload).strip()
    assert _length(payload["content"]) <= 2000
    assert payload["allowed_mentions"]["parse"] == []
    assert _length(text_of({"embeds": payload["embeds"]})) <= 6000
    for embed in payload["embeds"]:
        assert _length(embed.get("title", "")) <= 256
        assert _length(embed.get("description", "")) <= 4096
        for field in embed.get("fields", []):
            assert 0 < _length(field["name"]) <= 256
            assert 0 < _length(field["value"]) <= 1024
    rows = payload.get("components", [])
    assert len(rows) <= 5
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    buttons = buttons_of(payload)
    assert len({button["custom_id"] for button in buttons}) == len(buttons)
    for button in buttons:
        assert len(button["custom_id"]) <= 100
        assert 0 < len(button["label"]) <= 80
        if "id" in button.get("emoji", {}):
            assert re.fullmatch(r"\w{2,32}", button["emoji"]["name"])
