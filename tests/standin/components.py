"""What a message's components may be, with Components V2 and without."""

from collections.abc import Iterator

from .errors import invalid_field, invalid_form
from .world import Json

V2 = 1 << 15
ROW, BUTTON, SELECT, SECTION, TEXT, THUMBNAIL, GALLERY, FILE, SEPARATOR, CONTAINER = 1, 2, 3, 9, 10, 11, 12, 13, 14, 17
MOST_COMPONENTS, MOST_TEXT = 40, 4000
_LAYOUT = {ROW, SECTION, TEXT, GALLERY, FILE, SEPARATOR}
# The types that each may hold, and how many.
_CHILDREN = {ROW: ({BUTTON, SELECT}, 5), SECTION: ({TEXT}, 3), CONTAINER: (_LAYOUT, MOST_COMPONENTS)}
_ATTACHED = "attachment://"


def flattened(components: list[Json]) -> list[Json]:
    """In reading order."""
    found = []
    for each in components:
        found.append(each)
        if "components" in each:
            found += flattened(each["components"])
        if "accessory" in each:
            found.append(each["accessory"])
    return found


def with_paths(parent: Json, prefix: str = "") -> Iterator[tuple[str, Json]]:
    """Each component under a message, with the name that an error gives it."""
    for number, each in enumerate(parent.get("components") or ()):
        yield f"{prefix}components.{number}", each
        yield from with_paths(each, f"{prefix}components.{number}.")
    if "accessory" in parent:
        yield f"{prefix}accessory", parent["accessory"]


def check(message: Json, parts: list[Json]) -> None:
    """`parts` are its components, flattened."""
    top = message["components"]
    if message["flags"] & V2:
        _check_v2(message, parts)
    elif len(top) > 5 or any(each["type"] != ROW for each in top):
        raise invalid_form("without Components V2 a message holds up to 5 rows, and nothing else")
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    if len(set(ids)) < len(ids) or any(len(each) > 100 for each in ids):
        raise invalid_form("a custom_id is repeated or over 100 characters")
    for part in parts:
        kind = part["type"]
        if kind in _CHILDREN:
            _check_children(part)
        elif kind == SELECT:
            _check_select(part)
        elif kind in (THUMBNAIL, GALLERY, FILE):
            _check_media(part, message["attachments"])


def _check_v2(message: Json, parts: list[Json]) -> None:
    for field in "content", "embeds":
        if message[field]:
            why = f"The '{field}' field cannot be used when using MessageFlags.IS_COMPONENTS_V2"
            raise invalid_field(field, "MESSAGE_CANNOT_USE_LEGACY_FIELDS_WITH_COMPONENTS_V2", why)
    if any(each["type"] not in _LAYOUT and each["type"] != CONTAINER for each in message["components"]):
        raise invalid_form("a button, a menu or a thumbnail cannot stand alone")
    if len(parts) > MOST_COMPONENTS:
        raise invalid_form(f"a message holds up to {MOST_COMPONENTS} components, nested ones included")
    lengths = [len(part["content"]) for part in parts if part["type"] == TEXT]
    if sum(lengths) > MOST_TEXT or 0 in lengths:
        raise invalid_form(f"a text is empty, or all together are over {MOST_TEXT} characters")


def _check_children(parent: Json) -> None:
    allowed, most = _CHILDREN[parent["type"]]
    kinds = [each["type"] for each in parent.get("components", ())]
    if not (1 <= len(kinds) <= most and allowed.issuperset(kinds)):
        raise invalid_form(f"type {parent['type']} holds 1 to {most} of the types {sorted(allowed)}")
    if SELECT in kinds and len(kinds) > 1:
        raise invalid_form("a select menu takes a whole row")
    if parent["type"] == SECTION and parent.get("accessory", {}).get("type") not in (BUTTON, THUMBNAIL):
        raise invalid_form("a section has a button or a thumbnail beside it")


def _check_select(select: Json) -> None:
    values = [option["value"] for option in select.get("options", ())]
    if not 1 <= len(values) <= 25 or len(set(values)) < len(values):
        raise invalid_form("a select menu holds 1 to 25 options, each with a value of its own")
    if not select.get("min_values", 1) <= select.get("max_values", 1) <= len(values):
        raise invalid_form("a select menu asks for more values than it can give")


def _check_media(part: Json, attachments: list[Json]) -> None:
    is_file = part["type"] == FILE
    urls = [part["file"]["url"]] if is_file else [each["media"]["url"] for each in part.get("items", [part])]
    if not 1 <= len(urls) <= 10:
        raise invalid_form("a gallery holds 1 to 10 pictures")
    for url in urls:
        if (is_file or url.startswith(_ATTACHED)) and all(url != _ATTACHED + each["filename"] for each in attachments):
            raise invalid_form(f"{url} names no file of this message")
