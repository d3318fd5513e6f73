"""Each catalogue, beside the English that it translates."""

import re
from io import BytesIO

import pytest
from babel.messages.pofile import read_po

from bot.engine.rules import VARIANTS
from bot.text import Listing, Percent, Text, counted
from bot.text.languages import LANGUAGES, Language, language_of, read_catalogue
from scripts.catalogues import sentences

CODES = ["de", "es", "fr", "it", "ja", "pl", "pt_BR", "ru", "tr", "zh_CN", "zh_TW"]
SOURCE = {(each.context, each.id) for each in sentences() if each.id}
KEPT = {
    "argument": r"\{[^}]*\}",
    "button": r"\[[^]]*\]",
    "command": r"`[^`]*`",
    "bold": r"\*\*",
    "emoji": r"[\u2190-\u2bff\U0001f000-\U0001faff]",
}


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def test_the_languages_on_offer():
    assert {"en", *CODES} <= {*LANGUAGES}
    assert len({language.name for language in LANGUAGES.values()}) == len(LANGUAGES)


@pytest.mark.parametrize("code", [*LANGUAGES][1:])
def test_a_catalogue_is_complete_and_keeps_what_must_not_be_translated(code):
    catalogue = read_catalogue(code)
    assert {(each.context, each.id) for each in catalogue if each.id} == SOURCE, "run `make languages`"
    assert [each.id for each in catalogue if each.id and (each.fuzzy or not all(forms(each.string)))] == []
    wrong = [
        (kind, form)
        for each in catalogue
        for form in (forms(each.string) if each.id else ())
        for kind, pattern in KEPT.items()
        if set(re.findall(pattern, form)) != set(re.findall(pattern, forms(each.id)[-1])) or form.count("**") % 2
    ]
    assert wrong == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_two_cards_or_buttons_have_one_name_and_all_are_short(code):
    say = LANGUAGES[code].render
    for variant in VARIANTS.values():
        cards = {card for side in variant.sides for card in side.deck}
        assert len({say(card.text) for card in cards}) == len(cards)
        assert [say(card.text) for card in cards if len(say(card.text)) > 24] == []
    labels = [LANGUAGES[code]._label(label) for context, label in SOURCE if context == "button"]
    assert len(set(labels)) == len(labels)
    assert max(map(len, labels)) <= 32


def test_a_button_that_a_sentence_names_exists():
    named = {label for _, text in SOURCE for form in forms(text) for label in re.findall(r"\[([^]]*)\]", form)}
    assert named - {label for context, label in SOURCE if context == "button"} == set()


@pytest.mark.parametrize(
    ("locale", "code"),
    [
        ("en-GB", "en"),
        ("es-419", "es"),
        ("es-ES", "es"),
        ("pt-BR", "pt_BR"),
        ("zh-TW", "zh_TW"),
        ("ko", "en"),
        ("", "en"),
    ],
)
def test_a_locale_falls_back_to_its_nearest_language(locale, code):
    assert language_of(locale).code == code


def test_plurals_lists_and_decimals_follow_the_language():
    cards = counted("{count} card", "{count} cards")
    russian = [LANGUAGES["ru"].render(cards.given(count=count)) for count in (1, 2, 5, 21)]
    assert russian == ["1 карта", "2 карты", "5 карт", "21 карта"]
    sample = Text("{a} {b} {c}", a=Listing("xyz"), b=0.5, c=Percent(0.25))
    assert LANGUAGES["de"].render(sample) == "x, y und z 0,50 25\N{NO-BREAK SPACE}%"


@pytest.mark.parametrize("translation", ["", "{nobody}", "{player.x}", "{", "{0}", "{player:d}"])
def test_a_text_that_is_missing_or_wrong_is_shown_in_english(translation):
    file = f'msgid "{{player}} left."\nmsgstr "{translation}"\n'.encode()
    broken = Language("de", lambda: read_po(BytesIO(file), locale="de"))
    assert broken.render(Text("{player} left.", player="{ann}")) == "{ann} left."
