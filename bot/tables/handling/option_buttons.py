"""The buttons and menus that change a table's options. Each carries the value that it sets."""

from typing import Final, NamedTuple

from bot.engine.actions import Refusal
from bot.engine.options import FORMATS, Option, Preset
from bot.engine.rules import VARIANTS
from bot.engine.state import House, Options, Scoring, Value
from bot.tables.requests import Request, Verb

CHANGES: Final = (Verb.OPTION, Verb.GAME, Verb.PRESET, Verb.SWITCHES)
_PLACES: Final = 10_000
_MOST_OFFERED: Final = 24


def on_offer(option: Option, options: Options) -> list[Value]:
    """Its usual values, and any other that a command has set."""
    values = dict.fromkeys((*(option.offered or option.values)[:_MOST_OFFERED], option.of(options)))
    return sorted(values, key=lambda value: (not value and option.name == "timer", type(value) is int and value))


def switches(mode: str) -> dict[int, Option]:
    """The house rules that are on or off, by their bit."""
    offered = enumerate(VARIANTS[mode].options.values())
    return {1 << place: option for place, option in offered if type(option.default) is bool and option not in FORMATS}


def option_request(mode: str, option: Option, value: Value) -> Request:
    code = option.values.index(value) if isinstance(value, str | bool) else value
    return Request(Verb.OPTION, [*VARIANTS].index(mode), [*VARIANTS[mode].options].index(option.name) * _PLACES + code)


class Setup(NamedTuple):
    mode: str
    options: Options
    chosen: House  # what someone has set, here or in a game that was looked at before


def differences(mode: str, before: Options, after: Options) -> dict[str, Value]:
    offered = VARIANTS[mode].options
    return {name: option.of(after) for name, option in offered.items() if option.of(after) != option.of(before)}


def changed_by(request: Request, old: Setup) -> Setup | Refusal | None:
    """None if its button is out of date."""
    modes = [*VARIANTS]
    if request.verb is Verb.GAME:
        if not 0 <= request.number < len(modes):
            return None
        return old if modes[request.number] == old.mode else _for_game(modes[request.number], request.options, old)
    values = _values(request, old.mode) if request.prompt == modes.index(old.mode) else None
    if values is None:
        return None
    changed = VARIANTS[old.mode].choose(old.options, values)
    if isinstance(changed, Refusal):
        return changed
    return Setup(old.mode, changed, (*(dict(old.chosen) | differences(old.mode, old.options, changed)).items(),))


def _values(request: Request, mode: str) -> dict[str, Value] | None:
    variant = VARIANTS[mode]
    if request.verb is Verb.PRESET:
        return variant.preset(Preset(request.number)) if request.number in [*Preset] else None
    if request.verb is Verb.ONE_ROUND:
        return {"scoring": Scoring.SINGLE.value}
    if request.verb is Verb.SWITCHES:
        return {option.name: bool(request.number & bit) for bit, option in switches(mode).items()}
    place, code = divmod(request.number, _PLACES)
    if not 0 <= place < len(variant.options):
        return None
    option = [*variant.options.values()][place]
    return {option.name: option.values[code % len(option.values)] if isinstance(option.default, str | bool) else code}


def _for_game(mode: str, defaults: Options | None, old: Setup) -> Setup:
    variant, chosen = VARIANTS[mode], dict(old.chosen)
    if variant.realtime != VARIANTS[old.mode].realtime and chosen.get("timer"):
        del chosen["timer"]  # the seconds that suit a game against the clock suit no other
    shared = {name: own for name, own in chosen.items() if name in variant.options and variant.options[name].takes(own)}
    options = variant.choose(base := defaults or variant.defaults, shared)
    return Setup(mode, base if isinstance(options, Refusal) else options, (*chosen.items(),))
