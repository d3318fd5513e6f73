"""Sends the slash commands to Discord, in every language, but only if they differ from the ones it has."""

import logging
from collections.abc import Sequence
from typing import Final

import discord
from discord import app_commands

from bot.discord_api.api import DiscordApi
from bot.discord_api.errors import Rejected
from bot.screens.message import Json
from bot.text.languages import ENGLISH, language_of

log = logging.getLogger(__name__)

_MEANING: Final = (
    *("type", "name", "description", "value", "required", "min_value", "max_value", "channel_types", "autocomplete"),
    *("min_length", "max_length", "nsfw", "default_member_permissions", "contexts", "integration_types"),
    *("name_localizations", "description_localizations"),
)
_ENTRY_POINT: Final = 4  # Discord adds this command for an Activity, and refuses a sync that leaves it out


def translated(text: str) -> app_commands.locale_str:
    """For a description or a choice. Names are not translated, so that instructions hold everywhere."""
    return app_commands.locale_str(str(text), text=text)


class Catalogues(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        text, language = string.extras.get("text"), language_of(locale.value)
        return language.render(text)[:100] if text and language is not ENGLISH else None


async def sync_commands(api: DiscordApi, ours: Sequence[Json]) -> bool:
    """False if Discord failed in a way that is worth another try."""
    anywhere = [command | {"contexts": [0, 1, 2], "integration_types": [0, 1]} for command in ours]
    for commands in [anywhere, ours] if api.has_user_install else [ours]:
        try:
            theirs = await api.commands()
            entry_points = [command for command in theirs if command.get("type") == _ENTRY_POINT]
            if _essence([command for command in theirs if command not in entry_points]) != _essence(commands):
                await api.set_commands([*commands, *entry_points])
                log.info("Slash commands synced")
            return True
        except Rejected as error:
            lost = "they may be missing for now" if commands is ours else "user installs may not have them"
            log.warning("Slash commands could not be synced, so %s: %s", lost, error)
            if not 400 <= error.status < 429:
                return False
    return True


def _essence(items: Sequence[Json]) -> list[object]:
    """Discord adds fields of its own, and leaves out those that are false or empty."""
    return [
        (
            {key: item[key] for key in _MEANING if item.get(key) is not False and item.get(key) not in (None, [], {})},
            _essence(item.get("options") or ()),
            _essence(item.get("choices") or ()),
        )
        for item in items
    ]
