"""The permissions that the bot needs, and no more."""

from typing import Final

import discord

from bot.text import Listing, Text, term

_NAMES: Final = {
    "view_channel": term("permission", "View Channel"),
    "send_messages": term("permission", "Send Messages"),
    "send_messages_in_threads": term("permission", "Send Messages in Threads"),
    "embed_links": term("permission", "Embed Links"),
    "attach_files": term("permission", "Attach Files"),
    "read_message_history": term("permission", "Read Message History"),
    "add_reactions": term("permission", "Add Reactions"),
    "create_public_threads": term("permission", "Create Public Threads"),
}
# Reading a voice channel's chat takes Connect, and so reacting there may.
ALL: Final = discord.Permissions(connect=True, **dict.fromkeys(_NAMES, True))


def invite_url(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=ALL, scopes=("bot", "applications.commands"))


def user_install_url(application: int) -> str:
    return discord.utils.oauth_url(application, scopes=("applications.commands",)) + "&integration_type=1"


def complaint(granted: int, *, in_thread: bool, opens_thread: bool) -> str | None:
    """What is missing for a table here and how to grant it, if anything is."""
    have = discord.Permissions(granted)
    unneeded = {"send_messages" if in_thread or opens_thread else "send_messages_in_threads"}
    if not opens_thread:
        unneeded.add("create_public_threads")
    missing = [name for flag, name in _NAMES.items() if flag not in unneeded and not getattr(have, flag)]
    if have.administrator or not missing:
        return None
    return Text(
        "I can't run a table here without **{permissions}**. A moderator can allow that for my role under Edit "
        "Channel → Permissions.",
        permissions=Listing(missing),
    )


def advice(*flags: str) -> Text:
    names = Listing(_NAMES[flag] for flag in flags)
    return Text("Allow me **{permissions}** under Edit Channel → Permissions.", permissions=names)


def not_a_member(application: int) -> Text:
    return Text(
        "Only my commands were added to this server, not the bot itself, so I can't post here. Someone with Manage "
        "Server can add me with this link: {link}",
        link=f"<{invite_url(application)}>",
    )


NOT_IN_THREAD: Final = Text("This is a private thread that I am not in. Mention me here to add me, then try again.")
