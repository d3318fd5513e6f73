"""Answers that more than one part of a table gives."""

from typing import Final

from bot.engine.actions import Refusal
from bot.text import Text

OVER: Final = Refusal(Text("This game is over."))
ALREADY_DEALT: Final = Refusal(Text("The cards have already been dealt."))
STALE: Final = Refusal(Text("That button was out of date: the game has moved on."))
SPECTATOR: Final = Refusal(Text("You are not playing at this table. Use `/uno join` to take a seat."))
BANNED: Final = Refusal(Text("You were removed from this table, and that holds for its rematches too."))
SET_BY_TOURNAMENT: Final = Refusal(Text("This is a tournament's table: its seats and options are fixed."))
ANSWERED: Final = Refusal("")  # nothing to change and nothing to explain
NOT_SAVED: Final = Refusal(
    Text("That could not be saved: the bot's database is down or full. Nothing has changed. Try again in a moment.")
)
RESTARTING: Final = Refusal(Text("The bot is restarting. Your game is safe: try again in a few seconds."))
