"""Discord's limits on a message, including those that the simulator does not check."""

import re
import unicodedata

import bot.engine.rules  # noqa: F401  # each game adds its cards
from bot.engine.cards import CARDS, Color

CARD_NAMES = {card.name for card in CARDS.values()}
COLOR_NAMES = {color.title() for color in Color}


V2 = 1 << 15
ROW, BUTTON, SELECT, PEOPLE, SECTION, TEXT, THUMBNAIL, GALLERY, FILE = 1, 2, 3, 5, 9, 10, 11, 12, 13


def walk(components):
    for each in components or ():
        yield each
        yield from walk(each.get("components"))
        if "accessory" in each:
            yield each["accessory"]


def of_type(payload, kind):
    return [each for each in walk(payload.get("components")) if each["type"] == kind]


def buttons_of(payload):
    return of_type(payload, BUTTON)


def pictures_of(payload):
    """Thumbnails and the items of galleries."""
    return of_type(payload, THUMBNAIL) + [item for gallery in of_type(payload, GALLERY) for item in gallery["items"]]


def is_hand(payload):
    """It begins by naming its table's channel, or its kind of private game."""
    heading = unicodedata.normalize("NFKC", text_of(payload).partition("\n")[0])  # from the pseudo-language too
    return bool(re.match(r"-# .*(<#|· (Private game|Lesson|Daily deal|Your hand))", heading))


def is_board(payload):
    """Of a table, or its lobby. For public messages: a private page may have the same heading."""
    return bool(re.match(r"(-#|##) \S+ UNO ", text_of(payload))) and not is_hand(payload)


def bare(label):
    """Without its count of copies, or the mark of a card just taken."""
    return label.removesuffix(" 🆕").partition(" ×")[0]


def cards_among(labels):
    return [label for label in labels if bare(label) in CARD_NAMES]


def choices_among(labels):
    """Those that finish a move."""
    return [label for label in labels if label.startswith(("Slot ", "Swap with ")) or label in COLOR_NAMES]


def text_of(payload):
    return "\n".join(filter(None, [payload.get("content"), *(each["content"] for each in of_type(payload, TEXT))]))


def _length(text):
    return len(text.encode("utf-16-le")) // 2


def check_limits(payload):
    assert text_of(payload).strip()
    assert payload["allowed_mentions"]["parse"] == []
    assert not payload.get("embeds")
    if not payload.get("flags", 0) & V2:
        assert _length(payload["content"]) <= 2000
        assert not payload.get("attachments")
        assert {each["type"] for each in walk(payload.get("components"))} <= {ROW, BUTTON}
        return
    assert not payload.get("content")
    assert len([*walk(payload["components"])]) <= 40
    assert all(each["content"].strip() for each in of_type(payload, TEXT))
    assert sum(_length(each["content"]) for each in of_type(payload, TEXT)) <= 4000
    for row in of_type(payload, ROW):
        kinds = [each["type"] for each in row["components"]]
        assert kinds in ([SELECT], [PEOPLE]) or (set(kinds) == {BUTTON} and len(kinds) <= 5)
    ids = [each["custom_id"] for each in buttons_of(payload) + of_type(payload, SELECT)]
    assert len(set(ids)) == len(ids)
    assert all(len(each) <= 100 for each in ids)
    for button in buttons_of(payload):
        assert 0 < len(button["label"]) <= 80
        if "id" in button.get("emoji", {}):
            assert re.fullmatch(r"\w{2,32}", button["emoji"]["name"])
    for menu in of_type(payload, SELECT):
        assert menu["min_values"] <= sum(each["default"] for each in menu["options"]) <= menu["max_values"]
        assert 0 < len({each["value"] for each in menu["options"]}) == len(menu["options"]) <= 25
        assert all(0 < len(e["label"]) <= 100 and len(e.get("description", "")) <= 100 for e in menu["options"])
    assert all(0 < len(picture["description"]) <= 1024 for picture in pictures_of(payload))
    shown = [each["media"]["url"] for each in pictures_of(payload)] + [e["file"]["url"] for e in of_type(payload, FILE)]
    uploads = {f"attachment://{each['filename']}" for each in payload.get("attachments", ())}
    assert {url for url in shown if url.startswith("attachment:")} == uploads
