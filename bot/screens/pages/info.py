"""Answers to the commands that only tell something."""

from typing import Final

from bot.engine.rules import VARIANTS
from bot.screens.components import Style
from bot.screens.message import Message, page
from bot.screens.reader import Reader
from bot.screens.terms import setting, terms, title
from bot.screens.ways import MENU, To, Way
from bot.tables.preferences import Look, Ping, Preferences, Where
from bot.tables.server_settings import ServerSettings
from bot.text import Listing, Text, term
from bot.text.languages import LANGUAGES, Language

PINGS: Final = {
    Ping.AT_ONCE: term("ping", "at once"),
    Ping.LATE: term("ping", "late"),
    Ping.NEVER: term("ping", "never"),
}
PLACES: Final = {Where.DM: term("hand", "in DMs"), Where.CHANNEL: term("hand", "in the channel")}
LOOKS: Final = {Look.PICTURES: term("display", "pictures"), Look.TEXT: term("display", "text")}
AS_IN_DISCORD: Final = term("language", "as in Discord")
_CHANGE_THEM: Final = Text("Add options to the command to change them.")

_HELP: Final = {
    Text("Playing"): (
        Text(
            "Press [Join], or [Add computer] if you are alone, then [Deal]. Your hand arrives by DM; [My hand] opens "
            "it under the board instead. One click plays a card."
        ),
        Text(
            "Tap 📣 on the board to call UNO or catch someone, and 👋 to slap. Taking the reaction off counts too. "
            "Your hand has buttons for both."
        ),
    ),
    Text("At a table"): (
        Text("`/uno join` and `/uno leave`, also in the middle of a match"),
        Text("`/uno hand` shows your hand, and `/uno table` brings the board down"),
        "`/uno pause` · `/uno resume` · `/uno rules`",
        Text("`/uno stop` and `/uno kick`, for the host or a moderator. A player who cuts a match short concedes it."),
    ),
    Text("Game night"): (
        "`/uno tournament start` · `/uno tournament standings` · `/uno tournament stop`",
        "`/uno stats` · `/uno history` · `/uno leaderboard` · `/uno season`",
    ),
    Text("Settings"): (
        Text("`/uno preferences` for pings, your hand and your language. `/uno forget-me` erases your data."),
        Text("`/uno settings` and `/uno selftest`, for moderators"),
    ),
}
_IN_A_CHAT: Final = {
    Text("Playing"): (
        Text(
            "Your friends need to install nothing: they press [Join]. Each hand opens under the board, for its owner."
        ),
    ),
    Text("At a table"): _HELP[Text("At a table")],
    Text("Game night"): _HELP[Text("Game night")][1:],
    Text("Settings"): (_HELP[Text("Settings")][0], "`/uno selftest`"),
}


def help_page(reader: Reader, *, with_bot: bool = True) -> Message:
    say, starts = reader.say, Listing([each.command for each in VARIANTS.values() if each.has_command], either=True)
    return page(
        f"## {say(Text('How to play UNO here'))}",
        say(
            Text("Type `/uno play`, or press [Menu]: a game at once, lessons, the daily deal, or a table for friends.")
        ),
        say(Text("For a table with every option, use {commands}.", commands=starts)),
        *(
            line
            for name, lines in (_HELP if with_bot else _IN_A_CHAT).items()
            for line in (f"### {say(name)}", *map(say, lines))
        ),
        f"-# {say(Text('An unofficial fan project. UNO is a trademark of Mattel.'))}",
        buttons=[Way(To.MENU).button(reader, MENU, Style.GREEN)],
    )


def settings_page(settings: ServerSettings, *, changed: bool, language: Language) -> Message:
    say, reader = language.render, Reader(language)
    channels = " ".join(f"<#{channel}>" for channel in settings.channels) or say(Text("Any channel"))
    facts = {
        Text("{game} defaults", game=title(mode)): terms(reader, mode, settings.options(mode)) for mode in VARIANTS
    }
    facts[Text("Games may start in")] = channels
    facts[Text("Each game opens its own thread")] = say(Text("Yes") if settings.threads else Text("No"))
    facts[Text("Language")] = _language(settings.language, language)
    hints = [
        Text("Saved. Tables that are already open keep their options.") if changed else _CHANGE_THEM,
        Text("To set any game's defaults, open a table, press [Options], then [Save as server default]."),
    ]
    heading = Text("This server's UNO settings")
    lines = [f"**{say(name)}**\n{value}" for name, value in facts.items()]
    return page(f"## {say(heading)}", *lines, *(f"-# {say(hint)}" for hint in hints))


def preferences_page(preferences: Preferences, language: Language, *, changed: bool) -> Message:
    say = language.render
    lines = [
        setting(Text("Ping me on my turn"), PINGS[preferences.ping]),
        setting(Text("My hand"), PLACES[preferences.hand] if preferences.hand else Text("where I last played")),
        setting(Text("Language"), _language(preferences.language, language)),
        setting(Text("Display"), LOOKS[preferences.display]),
    ]
    notes = [
        Text("A late ping comes when half of your time has gone. Turns of a few seconds are never pinged."),
        Text("`display:text` is for screen readers: each turn is a new message, all in words."),
        Text("Saved. It holds in every server.") if changed else _CHANGE_THEM,
    ]
    return page(f"## {say(Text('Your preferences'))}", *map(say, lines), *(f"-# {say(note)}" for note in notes))


def _language(code: str, reader: Language) -> str:
    return LANGUAGES[code].name if code in LANGUAGES else reader.render(AS_IN_DISCORD)
