"""The permissions that the bot needs, and no more."""

from typing import Final

import discord

_NAMES: Final = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
    "add_reactions": "Add Reactions",
    "create_public_threads": "Create Public Threads",
}
ALL: Final = discord.Permissions(**dict.fromkeys(_NAMES, True))


def invite_url(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=ALL, scopes=("bot", "applications.commands"))


def complaint(granted: int, *, in_thread: bool, opens_thread: bool) -> str | None:
    """What is missing for a table here and how to grant it, if anything is."""
    have = discord.Permissions(granted)
    unneeded = {"send_messages" if in_thread or opens_thread else "send_messages_in_threads"}
    if not opens_thread:
        unneeded.add("create_public_threads")
    missing = [f"**{name}**" for flag, name in _NAMES.items() if flag not in unneeded and not getattr(have, flag)]
    if have.administrator or not missing:
        return None
    return (
        f"I can't run a table here without {', '.join(missing)}. "
        "A moderator can allow that for my role under Edit Channel → Permissions."
    )
