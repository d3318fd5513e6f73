"""Opens the page in the user's browser, unless that one would take over the terminal."""

import threading
import webbrowser
from pathlib import PurePath
from typing import Final

_IN_THE_TERMINAL: Final = {"www-browser", "sensible-browser", "links", "links2", "elinks", "lynx", "w3m", "browsh"}


def open_page(address: str) -> None:
    try:
        browser = webbrowser.get()
    except webbrowser.Error:
        return
    if PurePath(getattr(browser, "name", "")).name not in _IN_THE_TERMINAL:
        # For a browser named in $BROWSER, `open` returns only when it exits.
        threading.Thread(target=browser.open, args=(address,), daemon=True).start()
