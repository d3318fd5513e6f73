"""The messages of `/uno selftest`."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bot.screens.components import Style
from bot.screens.message import TEXT_LIMIT, Message, fitted, page
from bot.screens.reader import Reader, bold
from bot.tables.requests import Request
from bot.text import Text, button_label, counted
from bot.text.languages import Language

_PRESS: Final = button_label("Press me")
_REPORT_ROOM: Final = 1400


class Check(NamedTuple):
    name: str
    passed: bool
    detail: str
    fix: str


def errands(reader: Reader, left: Sequence[str], press: Request | None) -> Message:
    """What the moderator has yet to do."""
    lines = [
        f"### {reader.say(Text('Now it is your turn'))}",
        reader.say(Text("Press each [Press me] button, and tap any 👋. I wait 2 minutes for:")),
        *(f"⏳ {reader.say(each)}" for each in left),
    ]
    return page(*lines, buttons=[reader.button(press, _PRESS, Style.BLURPLE)] if press else [])


def errand(reader: Reader, name: str, press: Request) -> Message:
    text = reader.say(Text("Self-test: {player}, press the button, and tap any 👋 under it.", player=bold(name)))
    return page(text, buttons=[reader.button(press, _PRESS, Style.BLURPLE)])


def checklist(language: Language, checks: Sequence[Check], findings: Sequence[str]) -> tuple[Message, str]:
    """The list, and a report for a plain message, whose text is all that a phone is known to copy."""
    say, lines = language.render, []
    for check in checks:
        lines.append(
            " · ".join(filter(None, [f"{'✅' if check.passed else '❌'} {say(check.name)}", say(check.detail)]))
        )
        if not check.passed:
            lines.append(f"-# {say(check.fix)}")
    failed = [": ".join(filter(None, ("FAILED", check.name, check.detail))) for check in checks if not check.passed]
    count = len(failed)
    verdict = counted("{count} check failed", "{count} checks failed", count=count) if failed else Text("All is well")
    report = "\n".join([*findings, *failed])[:_REPORT_ROOM]
    text = f"-# {say(Text('For a bug report:'))}\n```\n{report}\n```"
    return page(f"### {'❌' if failed else '✅'} {say(verdict)}", fitted(lines, TEXT_LIMIT - _REPORT_ROOM - 200)), text
