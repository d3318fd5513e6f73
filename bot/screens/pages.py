"""Answers to the commands that only tell something."""

from collections.abc import Mapping, Sequence

from bot.engine.rules import VARIANTS
from bot.screens import parts
from bot.screens.icons import SLAP_EMOJI, UNO_EMOJI
from bot.screens.looks import LOOKS
from bot.screens.message import Json, field, message, plain
from bot.tables.preferences import Preferences
from bot.tables.results import rating
from db.stats import Totals


def help_page() -> Json:
    games = "\n".join(f"`/uno {mode} start` {look.icon} {look.pitch}" for mode, look in LOOKS.items())
    embed = {
        "title": "How to play UNO here",
        "description": games,
        "fields": [
            field(
                "Playing",
                "Press **Join**, or **Add computer** if you are alone, then **Deal**. Your hand arrives by DM; "
                "**My hand** opens it under the board instead. One click plays a card.\n"
                f"Tap {UNO_EMOJI} on the board to call UNO or catch someone, and {SLAP_EMOJI} to slap. "
                "Taking the reaction off counts too. Your hand has buttons for both.",
            ),
            field(
                "At a table",
                "`/uno join` and `/uno leave`, also in the middle of a match\n"
                "`/uno hand` shows your hand · `/uno table` brings the board down\n"
                "`/uno pause` and `/uno resume`\n"
                "`/uno stop` and `/uno kick`, for the host or a moderator",
            ),
            field(
                "More",
                "`/uno rules` · `/uno stats` · `/uno leaderboard`\n"
                "`/uno settings`, for moderators · `/uno forget-me` erases your data",
            ),
        ],
        "footer": {"text": "An unofficial fan project. UNO is a trademark of Mattel."},
    }
    return message(embed=embed)


def rules_page(modes: Sequence[str]) -> Json:
    basics = (
        "Be the first with no cards. Match the top card by colour, number or symbol; a wild card fits on anything, "
        "and you name the colour. You may always draw instead.\n"
        f"Down to one card? Call UNO with **UNO!** or {UNO_EMOJI} before someone else does. You may call just before "
        "you play.\n"
        "**Scoring.** Numbers count their face, action cards 20, wild cards 50. `points`: the round's winner scores "
        "the other hands, and the first to the target wins. `tally`: you score your own leftovers, and the lowest "
        "total wins. `single`: one round."
    )
    fields = [field(parts.title(mode), LOOKS[mode].rules) for mode in modes]
    return message(embed={"title": "The rules", "description": basics, "fields": fields})


def stats_page(name: str, by_mode: Mapping[str, Totals]) -> Json:
    if not by_mode:
        return message(f"**{plain(name)}** has not finished a match in this server yet. Try `/uno blast start`.")
    fields = []
    for mode, own in by_mode.items():
        lines = [
            f"Games: {own.games} · Wins: {own.wins} ({own.wins / own.games:.0%})",
            f"Win streak: {own.streak} · Best streak: {own.best_streak}",
            f"Rating: {rating(own) if own.rated_games else 'none yet; it takes a win or loss against a person'}",
        ]
        if VARIANTS[mode].slot_counts:
            lines.append(f"Blasts taken: {own.blasts}")
        if own.best_slap is not None:
            lines.append(f"Best slap: {own.best_slap / 1000:.2f} s")
        fields.append(field(parts.title(mode), "\n".join(lines)))
    return message(embed={"description": f"### **{plain(name)}** in this server", "fields": fields})


def leaderboard_page(by_mode: Mapping[str, Sequence[Totals]]) -> Json:
    sections = []
    for mode, best in by_mode.items():
        lines = [
            f"{place}. **{plain(own.name)}** · {rating(own) if own.rated_games else 'unrated'}"
            f" · won {own.wins} of {own.games}"
            for place, own in enumerate(best, 1)
        ]
        sections += [f"### {parts.title(mode)}", *(lines or [f"No finished matches yet. Try `/uno {mode} start`."])]
    footer = {"text": "Ratings start at 1000 and move only in matches between people."}
    return message(embed={"title": "Leaderboard", "description": "\n".join(sections), "footer": footer})


def settings_page(preferences: Preferences, *, changed: bool) -> Json:
    channels = " ".join(f"<#{channel}>" for channel in preferences.channels) or "Any channel"
    fields = [field(f"{parts.title(mode)} defaults", parts.terms(preferences.options(mode))) for mode in VARIANTS]
    fields.append(field("Games may start in", channels))
    fields.append(field("Each game opens its own thread", "Yes" if preferences.threads else "No"))
    hint = (
        "Saved. Tables that are already open keep their options."
        if changed
        else "Add options to the command to change them."
    )
    return message(embed={"title": "This server's UNO settings", "description": hint, "fields": fields})
