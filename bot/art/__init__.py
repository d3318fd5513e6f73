"""The card art, drawn by code, for the bot to upload as application emojis."""

from bot.art.catalogue import pictures
from bot.art.picture import Picture

__all__ = ["Picture", "pictures"]
