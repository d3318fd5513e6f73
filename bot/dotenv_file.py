"""Reads `.env` as people really save it."""

import codecs
import io
import os
import re
from pathlib import Path
from typing import Final

from dotenv.parser import parse_stream

from bot.errors import BadInput

MAX_BYTES: Final = 64 * 1024
_MARKS: Final = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def environment(path: Path = Path(".env")) -> dict[str, str]:
    """The process's environment, with `.env` filling in whatever is not set there."""
    return read_dotenv(path) | {name: value for name, value in os.environ.items() if value}


def read_dotenv(path: Path) -> dict[str, str]:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (FileNotFoundError, IsADirectoryError):  # some people name their virtual environment .env
        if (notepads := path.with_name(f"{path.name}.txt")).is_file():
            raise BadInput(f"Found {notepads} but no {path}. Rename it: the editor added the .txt.") from None
        return {}
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadInput(f"{path} is over the limit of {MAX_BYTES // 1024} KiB.")
    settings = {}
    for binding in parse_stream(io.StringIO(_text(path, data), newline=None)):
        if binding.error or (binding.key and (binding.value is None or not re.fullmatch(r"[\w.-]+", binding.key))):
            # The line itself is not shown, since it may hold the token.
            original = binding.original.string
            line = binding.original.line + original[: len(original) - len(original.lstrip())].count("\n")
            raise BadInput(f"Line {line} of {path} is not NAME=value. Look for a missing = or an unclosed quote.")
        if binding.key and binding.value is not None:
            settings[binding.key] = binding.value
    return settings


def _text(path: Path, data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    # A comment in some older encoding is no reason to refuse the settings, which are ASCII.
    text = data.decode(encoding or "utf-8", errors="replace")
    if "\0" in text:
        raise BadInput(f"{path} mixes encodings, as PowerShell's >> can leave it. Save it again as UTF-8.")
    return re.sub("[\ufeff\u200b\x1a]", "", text)
