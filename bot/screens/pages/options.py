"""The panel that changes a table's or a tournament's options."""

from collections.abc import Container
from typing import Final

from bot.engine.options import Option, Preset
from bot.engine.rules import VARIANTS
from bot.engine.state import Options, Scoring
from bot.screens.components import Button, Entry, Row, Style, card, rows, words
from bot.screens.lobby import OPTIONS
from bot.screens.message import Message, screen, select
from bot.screens.pages.rules import SCORINGS
from bot.screens.reader import Reader
from bot.screens.terms import length, setting, terms
from bot.tables.handling.option_buttons import on_offer, option_request, switches
from bot.tables.requests import Request, Verb
from bot.tables.waiting.pace import NOT_OFFERED
from bot.text import Text, button_label, term

_PRESETS: Final = {
    Preset.OFFICIAL: button_label("Official"),
    Preset.HOUSE: button_label("House"),
    Preset.CHAOS: button_label("Chaos"),
}
PACE: Final = term("option", "Pace")
PACES: Final = {"live": term("pace", "live"), "slow": term("pace", "slow")}
_PACE_RULES: Final = (Text("Everyone plays now"), Text("A day for each turn, in a thread of its own"))
_MOST_MENUS: Final = 12  # as many as a message has room for


def options_panel(
    reader: Reader,
    mode: str,
    options: Options,
    players: int,
    start: Button,
    *,
    may_save: bool,
    note: str = "",
    slow: bool | None = None,
) -> Message:
    """`reader.table` is the table, or the tournament, whose options these are. `start` deals or begins it.

    `slow` is None where there is no pace to choose.
    """
    variant = VARIANTS[mode]
    unused: tuple[str, ...] = ("target", "rounds") if options.scoring is Scoring.SINGLE else ()
    unused += NOT_OFFERED if slow else ()
    no_menu = {*unused, *(each.name for each in switches(mode).values())}
    singles = [each for each in variant.options.values() if each.name not in no_menu]
    menus = [*(_menu(reader, mode, option, options) for option in singles), *_switches(reader, mode, options, unused)]
    menus[:0] = [] if slow is None else [_pace(reader, slow=slow)]
    save = [reader.button(Request(Verb.SAVE_OPTIONS), button_label("Save as server default"))] * (may_save and not slow)
    takes = length(mode, options, players, slow=bool(slow))
    summary = [terms(reader, mode, options, slow=bool(slow)), reader.say(takes)]
    return screen(
        card(
            words(f"### {reader.say(OPTIONS)}"),
            *rows(_presets(reader, mode, options, unused)),
            _games(reader, mode),
            *menus[:_MOST_MENUS],
            words(*(f"-# {line}" for line in summary), reader.say(note)),
            tint=variant.tint,
        ),
        *rows([start, *save]),
    )


def _presets(reader: Reader, mode: str, options: Options, unused: Container[str]) -> list[Button]:
    variant, buttons = VARIANTS[mode], []
    official = variant.preset(Preset.OFFICIAL)
    for preset, label in _PRESETS.items():
        values = variant.preset(preset)
        if preset is Preset.OFFICIAL or values != official:
            chosen = all(
                variant.options[name].of(options) == value for name, value in values.items() if name not in unused
            )
            request = Request(Verb.PRESET, [*VARIANTS].index(mode), int(preset))
            buttons.append(reader.button(request, label, Style.GREEN if chosen else Style.GREY))
            if chosen:
                buttons[-1]["emoji"] = {"name": "✔️"}
    return buttons


def _games(reader: Reader, mode: str) -> Row:
    entries = [
        _entry(reader, game.title, number, game.tagline, chosen=game.mode == mode) | {"emoji": {"name": game.icon}}
        for number, game in enumerate(VARIANTS.values())
    ]
    return select(reader.table, Request(Verb.GAME), reader.bare(Text("Which game")), entries)


def _pace(reader: Reader, *, slow: bool) -> Row:
    entries = [
        _entry(reader, setting(PACE, word), number, _PACE_RULES[number], chosen=number == slow)
        for number, word in enumerate(PACES.values())
    ]
    return select(reader.table, Request(Verb.PACE), reader.bare(PACE), entries)


def _menu(reader: Reader, mode: str, option: Option, options: Options) -> Row:
    now = option.of(options)
    entries = [
        _entry(
            reader,
            setting(option.title, option.show(value)),
            option_request(mode, option, value).number,
            SCORINGS[Scoring(str(value))] if option.name == "scoring" else option.rules.get(value, ""),
            chosen=value == now,
        )
        for value in on_offer(option, options)
    ]
    return select(reader.table, option_request(mode, option, now), reader.bare(option.title), entries)


def _switches(reader: Reader, mode: str, options: Options, unused: Container[str]) -> list[Row]:
    entries = [
        _entry(reader, option.title, bit, option.about, chosen=bool(option.of(options)))
        for bit, option in switches(mode).items()
        if option.name not in unused
    ]
    request = Request(Verb.SWITCHES, [*VARIANTS].index(mode))
    return (
        [select(reader.table, request, reader.bare(Text("House rules: none")), entries, several=True)]
        if entries
        else []
    )


def _entry(reader: Reader, label: str, value: int, about: str, *, chosen: bool) -> Entry:
    entry, about = Entry(label=reader.bare(label)[:100], value=str(value), default=chosen), reader.bare(about)
    return entry | {"description": about if len(about) <= 100 else f"{about[:99]}…"} if about else entry
