"""The buttons that change a table's options. Each carries the value that it sets, so a doubled click sets it once."""

from typing import Final

from bot.engine.actions import Refusal
from bot.engine.options import Option
from bot.engine.rules import VARIANTS
from bot.engine.state import Options, Value
from bot.tables.requests import Request, Verb

_PLACES: Final = 10_000


def next_value(option: Option, options: Options) -> Value:
    steps, now = list(option.offered or option.values), option.of(options)
    if now in steps:
        return steps[(steps.index(now) + 1) % len(steps)]
    return next((step for step in steps if isinstance(step, int) and isinstance(now, int) and step > now), steps[0])


def option_request(mode: str, option: Option, value: Value) -> Request:
    code = option.values.index(value) if isinstance(value, str | bool) else value
    return Request(Verb.OPTION, [*VARIANTS].index(mode), [*VARIANTS[mode].options].index(option.name) * _PLACES + code)


def changed_by(request: Request, mode: str, options: Options) -> tuple[str, Options] | Refusal | None:
    """The game and the options after an OPTION or a GAME request; None if its button is out of date."""
    modes = [*VARIANTS]
    if request.verb is Verb.GAME:
        if not 0 <= request.number < len(modes):
            return None
        wanted = modes[request.number]
        return wanted, options if wanted == mode else request.options or VARIANTS[wanted].defaults
    offered = [*VARIANTS[mode].options.values()]
    place, code = divmod(request.number, _PLACES)
    if request.prompt != modes.index(mode) or not 0 <= place < len(offered):
        return None
    option = offered[place]
    value = option.values[code % len(option.values)] if isinstance(option.default, str | bool) else code
    changed = VARIANTS[mode].choose(options, {option.name: value})
    return changed if isinstance(changed, Refusal) else (mode, changed)
