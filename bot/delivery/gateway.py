"""Spares discord.py from building objects that nothing here reads. Boards and panels are large, and come back often."""

from typing import Any

import discord


def lighten(client: discord.Client) -> None:
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def parse_without_the_messages_looks(data: dict[str, Any]) -> None:
        if "message" in data:
            data = data | {"message": data["message"] | {"components": [], "embeds": []}}
        parse_interaction(data)

    parsers["INTERACTION_CREATE"] = parse_without_the_messages_looks
    parsers["MESSAGE_UPDATE"] = lambda _: None  # Discord echoes every edit of a board
