"""Bring every catalogue up to date with the sentences in the source, and say what each still lacks.

    python scripts/catalogues.py [CODE ...]

A code that has no catalogue yet, such as `nl`, gets an empty one.
"""

import ast
import json
import sys
from pathlib import Path
from typing import Final

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

ROOT: Final = Path(__file__).parent.parent
FOLDER: Final = ROOT / "bot" / "text" / "locales"
_KEPT_HEADERS: Final = (b'"Language:', b'"Plural-Forms:', b'"Content-Type:')


def sentences() -> Catalog:
    """Babel's own reader misses a sentence that stands inside an f-string."""
    found = Catalog()
    for path in sorted([*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/*.py")]):
        calls = [node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call)]
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            place = [(path.relative_to(ROOT).as_posix(), 0)]
            match getattr(call.func, "id", ""), [getattr(each, "value", None) for each in call.args]:
                case "Text", [str(message)]:
                    found.add(message, locations=place)
                case "counted", [str(one), str(many)]:
                    found.add((one, many), locations=place)
                case "term", [str(context), str(message)]:
                    found.add(message, locations=place, context=context)
                case "button_label", [str(message)]:
                    found.add(message, locations=place, context="button")
    for path in sorted(ROOT.glob("bot/tables/lessons/*.json")):
        for advice in json.loads(path.read_bytes())["advice"]:
            found.add(advice["say"], locations=[(path.relative_to(ROOT).as_posix(), 0)])
    return found


def update(code: str, english: Catalog) -> int:
    """Returns how many sentences are left to translate."""
    path = FOLDER / f"{code}.po"
    catalogue = Catalog(
        code, header_comment=f"# {Locale.parse(code).english_name}. See docs/languages.md.", fuzzy=False
    )
    if path.exists():
        with path.open("rb") as file:
            catalogue = read_po(file, locale=code)
    catalogue.update(english, no_fuzzy_matching=True)
    for message in catalogue:
        message.flags &= {"fuzzy"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)
    # The other headers hold dates and addresses that mean nothing here.
    head, _, body = path.read_bytes().partition(b"\n\n")
    lines = [line for line in head.split(b"\n") if not line.startswith(b'"') or _is_kept(line)]
    path.write_bytes(b"\n".join(lines) + b"\n\n" + body.rstrip() + b"\n")
    return sum(not (each.string and all(each.string)) or each.fuzzy for each in catalogue if each.id)


def _is_kept(header: bytes) -> bool:
    name = header.partition(b": ")[0]
    return header.startswith(_KEPT_HEADERS) or not name[1:].replace(b"-", b"").isalpha()  # or goes on from one


def main(new: list[str]) -> None:
    try:
        codes = {code.replace("-", "_") for code in new}
        for code in codes:
            Locale.parse(code)
    except (ValueError, UnknownLocaleError) as error:
        sys.exit(f"That is no language code: {error}")
    english = sentences()
    for code in sorted(codes | {path.stem for path in FOLDER.glob("*.po")}):
        print(f"{code}: {update(code, english)} of {len(english)} left to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
