"""A sentence as a value, and its translations."""

from bot.text.sentence import Listing, Percent, Text, button_label, counted, term

__all__ = ["Listing", "Percent", "Text", "button_label", "counted", "term"]
