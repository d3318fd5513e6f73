"""The languages on offer: English, and one for each gettext catalogue in `locales/`."""

import gettext
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from importlib.resources import files
from typing import Final

from babel import Locale
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

from bot.text.sentence import BUTTON, NAMED_BUTTON, Listing, Percent, Text

Show = Callable[[object], str | None]  # how a screen writes an argument such as a card; None leaves it to the language
_FOLDER: Final = files("bot.text").joinpath("locales")


class Language:
    """The catalogue is read when it is first needed. A text that it lacks, or has wrong, is shown in English."""

    def __init__(self, code: str, read: Callable[[], Catalog] = Catalog) -> None:
        self.code, self._read = code, read
        self._templates: dict[tuple[str, str, int], str] = {}

    @cached_property
    def locale(self) -> Locale:
        return Locale.parse("en_GB" if self.code == "en" else self.code)  # the texts are in British English

    @property
    def name(self) -> str:
        """What its speakers call it."""
        locale = Locale.parse(self.code)
        name = Locale(locale.language, script=locale.script).display_name or self.code
        return name[0].upper() + name[1:]

    @cached_property
    def _catalogue(self) -> tuple[Mapping[tuple[str, str], tuple[str, ...]], Callable[[int], int]]:
        catalogue = self._read()
        forms = {
            (message.context or "", _forms(message.id)[0]): _forms(message.string or "")
            for message in catalogue
            if message.id and not message.fuzzy
        }
        return forms, gettext.c2py(catalogue.plural_expr)

    def load(self) -> None:
        self._label("")
        self._argument(Listing([0.5, 1]), None)

    def render(self, text: str, show: Show | None = None) -> str:
        """A plain string is returned as it is."""
        if type(text) is not Text:
            return text
        if not text.arguments:
            return self._template(text)
        arguments = {name: self._argument(value, show) for name, value in text.arguments.items()}
        try:
            return self._template(text).format_map(arguments)
        except (LookupError, ValueError, AttributeError, TypeError):
            return ENGLISH._template(text).format_map(arguments)

    def _template(self, text: Text) -> str:
        translations, plural_form = self._catalogue
        count = text.arguments.get("count") if text.plural else 1
        count = count if isinstance(count, int) else 0
        key = (text.context, text.message, count)
        if (template := self._templates.get(key)) is None:
            forms, form = translations.get(key[:2], ()), plural_form(count) if text.plural else 0
            template = (form < len(forms) and forms[form]) or (text.message if count == 1 else text.plural)
            template = NAMED_BUTTON.sub(lambda found: f"**{self._label(found[1])}**", template)
            if count < 1000:
                self._templates[key] = template
        return template

    def _label(self, english: str) -> str:
        return self._catalogue[0].get((BUTTON, english), ("",))[0] or english

    def _argument(self, value: object, show: Show | None) -> object:
        kind = type(value)
        if kind is int or kind is str:
            return value
        if isinstance(value, Text):
            return self.render(value, show)
        if isinstance(value, Listing):
            items = [str(self._argument(item, show)) for item in value.items]
            return format_list(items, "or" if value.either else "standard", self.locale)
        if isinstance(value, Percent):
            return format_percent(value, locale=self.locale)
        if isinstance(value, float):
            return format_decimal(value, "0.00", self.locale)
        return (show and show(value)) or self.render(getattr(value, "text", None) or str(value), show)


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def read_catalogue(code: str) -> Catalog:
    with _FOLDER.joinpath(f"{code}.po").open("rb") as file:
        return read_po(file, locale=code)


def _from_file(code: str) -> Language:
    return Language(code, lambda: read_catalogue(code))


ENGLISH: Final = Language("en")
_CODES: Final = sorted(file.name.removesuffix(".po") for file in _FOLDER.iterdir() if file.name.endswith(".po"))
LANGUAGES: Final[dict[str, Language]] = {"en": ENGLISH} | {code: _from_file(code) for code in _CODES}


def language_of(locale: str) -> Language:
    """For one of Discord's locales, or one of our codes: that very language, another form of it, or English."""
    return LANGUAGES.get(locale) or LANGUAGES[_nearest(locale)]


@cache
def _nearest(locale: str) -> str:
    code = locale.replace("-", "_")
    family = code.partition("_")[0]
    return code if code in LANGUAGES else next((own for own in LANGUAGES if own.partition("_")[0] == family), "en")


def load_all() -> None:
    """Read every catalogue now, so that no click waits for one."""
    for language in LANGUAGES.values():
        language.load()
