"""`uno-bot invite`: the link that adds the bot to a server, and the one that adds it to a person's own apps."""

import sys

from bot.config import WHERE_TO_GET_A_TOKEN, Settings
from bot.discord_api.permissions import invite_url, user_install_url
from bot.dotenv_file import environment
from bot.errors import BadInput


def run() -> int:
    application = Settings.from_env({"DISCORD_TOKEN": environment().get("DISCORD_TOKEN", "")}).application_id
    if application is None:
        raise BadInput(
            f"DISCORD_TOKEN is not a bot token, which has three parts joined by dots. {WHERE_TO_GET_A_TOKEN}"
        )
    print("To add the bot to a server:", file=sys.stderr, flush=True)
    print(invite_url(application), flush=True)
    print("To play in any chat, once User Install is ticked under Installation in the portal:", file=sys.stderr)
    print(user_install_url(application))
    return 0
