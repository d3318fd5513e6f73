"""The page of the daily deal. Nothing on it tells of the cards."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Final, NamedTuple

from babel.dates import format_date

from bot.engine.rules import VARIANTS
from bot.screens import private, ways
from bot.screens.components import Style, beside, card, divider, rows, words
from bot.screens.message import Message, relative, screen
from bot.screens.pages.menu import back
from bot.screens.reader import Reader, bold
from bot.screens.table_lines import mark_of
from bot.screens.terms import title
from bot.screens.ways import To, Way
from bot.tables.admission import TRIED_ALREADY
from bot.tables.game import DAY
from bot.tables.requests import Request, Verb
from bot.text import Listing, Text, button_label, counted
from db.stores.dailies import Deal, Entry, Outcome, Try

PLAY_TODAYS: Final = button_label("Play today's")
_PUBLIC: Final = Text("Your result is listed in each server where you open this page.")


class ServerDays(NamedTuple):
    today: Sequence[Entry]
    yesterday: Sequence[Entry]
    streak: int


def daily_page(
    reader: Reader, day: int, deal: Deal, tried: Try | None, streak: int, server: ServerDays | None, note: str = ""
) -> Message:
    say, variant = reader.say, VARIANTS[deal.mode]
    about = [
        Text("The same cards for everybody, one try each, and no clock. Win in the fewest turns."),
        counted("It can be done in {count} turn.", "It can be done in {count} turns.", count=deal.par),
    ]
    own = [
        Text("🔥 Your streak: {days}", days=_days(streak))
        if streak
        else Text("🔥 Finish it, won or lost, to begin a streak.")
    ]
    if tried is None:
        play = [Way(To.TODAYS).button(reader, PLAY_TODAYS, Style.GREEN)]
    elif tried.outcome is Outcome.OPEN:
        own.insert(0, Text("⏳ Your game is waiting for you."))
        play = [Reader(reader.language, table=tried.table).button(Request(Verb.CONTINUE), PLAY_TODAYS, Style.GREEN)]
    elif tried.outcome is Outcome.ERASED:
        play, note = [], TRIED_ALREADY.reason
    else:
        own.insert(0, Text("📅 Your try: {result}", result=private.result(tried)))
        play = [Way(To.SHARE, number=day).button(reader, ways.SHARE, Style.GREEN)] * (tried.outcome < Outcome.GAVE_UP)
    next_deal = Text("The next deal comes {when}.", when=relative((day + 1) * DAY))
    return screen(
        card(
            beside(
                reader.picture(variant.cover, variant.title),
                f"## {say(Text('Daily deal'))}",
                f"**{title(deal.mode)}**",
                f"-# {_date(reader, day)}",
            ),
            words(" ".join(map(say, about))),
            divider(),
            words(*_board(reader, server)) if server else None,
            words(*map(say, own), f"-# {say(next_deal)} {say(_PUBLIC)}", f"⚠️ {say(note)}" * bool(note)),
            tint=variant.tint,
        ),
        *rows([*play, back(reader)]),
    )


def _board(reader: Reader, server: ServerDays) -> list[str]:
    say = reader.say
    lines = [
        f"{'🏳️' if each.result.outcome is Outcome.GAVE_UP else mark_of(each.place - 1, medal=False)} "
        f"{bold(each.name)} · {say(private.result(each.result))}"
        for each in server.today
    ]
    lines = [f"### {say(Text('Today in this server'))}", *(lines or [say(Text("Nobody has finished yet."))])]
    if best := [each for each in server.yesterday if each.place == 1 and each.result.outcome < Outcome.GAVE_UP]:
        yesterday = Text("👑 Best yesterday: {players} · {result}")
        lines.append(
            say(yesterday.given(players=Listing(bold(e.name) for e in best), result=private.result(best[0].result)))
        )
    return [*lines, say(Text("🔥 This server's streak: {days}", days=_days(server.streak)))]


def shared(reader: Reader, name: str, day: int, mode: str, tried: Try, streak: int) -> Message:
    heading = f"-# {reader.say(Text('Daily deal'))} · {title(mode)} · {_date(reader, day)}"
    facts = [bold(name), reader.say(private.result(tried)), *[f"🔥 {reader.say(_days(streak))}"] * (streak > 1)]
    play = Way(To.DAILY).button(reader, ways.DAILY, Style.BLURPLE)
    return Message(f"{heading}\n{' · '.join(facts)}", rows([play]))


def _days(days: int) -> Text:
    return counted("{count} day", "{count} days", count=days)


def _date(reader: Reader, day: int) -> str:
    """Not a timestamp, which would be another date west of Greenwich."""
    return format_date(datetime.fromtimestamp(day * DAY, UTC), "medium", reader.language.locale)
