"""Spares discord.py from building objects that nothing here reads. docs/performance.md says what that buys."""

from typing import Any, Final

import discord

from bot.delivery.calls import Call

_CLICK: Final = 3


def lighten(client: discord.Client) -> None:
    """A click becomes the event `click`, with a `Call`, in place of `interaction`."""
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def parse(data: dict[str, Any]) -> None:
        if data["type"] == _CLICK and data["data"]["custom_id"].startswith("uno:"):
            client.dispatch("click", Call.of_click(data))
        else:
            parse_interaction(data)

    parsers["INTERACTION_CREATE"] = parse
    parsers["MESSAGE_UPDATE"] = lambda _: None  # Discord echoes every edit of a board
