"""Many cards in little room."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import Final

from bot.engine.cards import Card, in_order
from bot.engine.events import Who
from bot.engine.rules import VARIANTS
from bot.engine.seen import PlayerView
from bot.engine.state import Presence
from bot.screens.reader import Reader, card_name
from bot.screens.terms import setting
from bot.text import Text
from bot.text.languages import Language

WITH_PICTURES: Final = 8  # in a list of more cards, each is only named
BY_NAME: Final = 30  # and beyond this, each colour is named once
MOST_BACKS: Final = 52  # pictures of more would use up the characters that the rest of the hand needs
ONE_LINE, LONGEST_STRIP = 7, 26  # pictures on a phone


def times(copies: int) -> str:
    return f" ×{copies}" if copies > 1 else ""


def listed(reader: Reader, cards: Sequence[Card], crowd: int = 0) -> str:
    """`crowd` is how many cards the whole screen lists."""
    copies, crowd = Counter(cards), max(crowd, len(cards))
    if crowd > BY_NAME or reader.terse:
        return " · ".join(by_color(reader, cards))
    show = reader.card if crowd <= WITH_PICTURES else lambda card: card_name(reader.language, card)
    return ", ".join([show(card) + times(copies[card]) for card in in_order(copies)])


def by_color(reader: Reader, cards: Sequence[Card], *, marked: bool = False) -> list[str]:
    suits = _suits(reader.language, tuple(cards))
    return [reader.marked(picture, line) if marked else line for picture, line in suits]


@lru_cache(maxsize=4096)
def _suits(language: Language, cards: tuple[Card, ...]) -> list[tuple[str, str]]:
    """A waiting hand is drawn again at every move, with the same cards."""
    copies, suits, say = Counter(cards), [], language.render
    for color, suit in groupby(in_order(copies), key=lambda card: card.color):
        faces = ", ".join([say(card.face_text) + times(copies[card]) for card in suit])
        suits.append((color.value, f"{say(color.text)} {faces}") if color else ("wild", faces))
    return suits


def strip(reader: Reader, heading: Text, cards: Sequence[Card]) -> list[str]:
    """Sorted pictures, with their names in small print; or else a line for each colour."""
    if not cards:
        return []
    if reader.icons is None:
        return [reader.say(setting(heading, listed(reader, cards)))]
    pictures = reader.strip([*map(reader.key, in_order(cards))]) if len(cards) <= LONGEST_STRIP else ""
    if not pictures:
        return [f"-# {reader.say(heading)}", *by_color(reader, cards, marked=True)]
    names = setting(heading, " · ".join(by_color(reader, cards)))
    return [f"{'#' if len(cards) <= ONE_LINE else '##'} {pictures}", f"-# {reader.say(names)}"]


def partners(reader: Reader, view: PlayerView) -> list[str]:
    """Their cards, which only the team sees."""
    lines, few = [], sum(map(len, view.partners)) <= LONGEST_STRIP
    for seat, cards in enumerate(view.partners):
        if not cards:
            continue
        if reader.icons is None:
            whose = Text("Your partner {player}", player=Who(seat))
            lines.append(reader.say(setting(whose, listed(reader, cards))))
        elif few and (pictures := reader.strip([*map(reader.key, cards)])):
            lines += [f"🤝 {reader.who(seat)} {pictures}", f"-# {' · '.join(by_color(reader, cards))}"]
        else:
            lines.append(f"-# 🤝 {reader.who(seat)} {' · '.join(by_color(reader, cards))}")
    return lines


def backs(reader: Reader, view: PlayerView) -> list[str]:
    """A line for each opponent."""
    public = view.public
    others = [seat for seat, cards in enumerate(view.backs) if cards and public.seats[seat] is Presence.PLAYING]
    if not others:
        return []
    pictures, lines = VARIANTS[public.mode].sides[1 - public.side].pictures, []
    few = sum([len(view.backs[seat]) for seat in others]) <= MOST_BACKS
    for seat in others:
        cards, who = view.backs[seat], reader.who(seat)
        if few and (drawn := reader.strip([pictures.get(card.id, card.id) for card in cards])):
            lines.append(f"{who} {drawn}")
        elif reader.icons:
            lines.append(f"-# {who} {' · '.join(by_color(reader, cards))}")
        else:
            lines.append(f"{who} {listed(reader, cards)}")
    return [f"-# {reader.say(Text('The backs of their cards'))}", *lines]
