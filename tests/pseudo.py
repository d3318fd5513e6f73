"""A language that is English in full-width letters, so that any ordinary letter has escaped the catalogue."""

import re
from string import ascii_letters

from babel.messages.catalog import Catalog

from bot.text.languages import Language
from scripts.catalogues import sentences

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
NARROW = {wide: narrow for narrow, wide in WIDE.items()}


def _widened(text):
    parts = re.split(r"(\{[^}]*\}|\[[^]]*\]|`[^`]*`)", text)
    return "".join(part if number % 2 else part.translate(WIDE) for number, part in enumerate(parts))


def pseudo_language():
    catalogue = Catalog("en")
    for each in sentences():
        if each.id:
            wide = tuple(map(_widened, each.id)) if each.pluralizable else _widened(each.id)
            catalogue.add(each.id, wide, context=each.context)
    return Language("zh_CN", lambda: catalogue)  # whose lists have no "and" in them
