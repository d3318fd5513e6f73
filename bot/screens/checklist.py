"""The answer to `/uno selftest`."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.screens.message import Json, message
from bot.text import Text, counted
from bot.text.languages import Language


class Check(NamedTuple):
    name: str
    passed: bool
    detail: str
    fix: str


def checklist(language: Language, checks: Sequence[Check]) -> Json:
    say, lines = language.render, []
    for check in checks:
        lines.append(
            " · ".join(filter(None, [f"{'✅' if check.passed else '❌'} {say(check.name)}", say(check.detail)]))
        )
        if not check.passed:
            lines.append(f"-# {say(check.fix)}")
    failed = sum(not check.passed for check in checks)
    verdict = counted("{count} check failed", "{count} checks failed", count=failed) if failed else Text("All is well")
    return message(embed={"title": say(verdict), "description": "\n".join(lines)[:4096]})
