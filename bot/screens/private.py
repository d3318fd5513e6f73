"""Where a private game's hand differs from any other."""

from collections.abc import Sequence

from bot.computer.levels import Level
from bot.screens import ways
from bot.screens.buttons import DETAILS
from bot.screens.components import Button, Style
from bot.screens.lobby import LEVELS
from bot.screens.message import parse_button, relative
from bot.screens.reader import Reader
from bot.screens.scenes import HandScene, Scene
from bot.screens.table_lines import KNOCKED_OUT, points
from bot.screens.ways import To, Way
from bot.solo.daily import result_of_try
from bot.tables.game import DAY, Solo
from bot.tables.requests import Request, Verb
from bot.text import Text, button_label, counted
from db.stores.dailies import Outcome, Try


def kind(solo: Solo, level: Level | None, *, over: bool) -> Text:
    if solo.day:
        return (
            Text("Daily deal") if over else Text("Daily deal, which ends {when}", when=relative((solo.day + 1) * DAY))
        )
    return Text("Lesson") if solo.lesson else Text("Private game ({level})", level=LEVELS[level or Level.NORMAL])


def result(tried: Try) -> Text:
    if tried.outcome is Outcome.WON:
        return counted("🏆 won in {count} turn", "🏆 won in {count} turns", count=tried.score)
    if tried.outcome is Outcome.LOST:
        return Text("lost, with {points} left", points=points(tried.score))
    return KNOCKED_OUT if tried.outcome is Outcome.KNOCKED_OUT else Text("gave up")


def afterword(scene: Scene, solo: Solo) -> list[Text]:
    if solo.lesson and not scene.closed:
        return [Text("💡 That is all there is to it. Press [Play now] for a real round.")]
    if not (solo.day and scene.finished):
        return []
    if tried := result_of_try(scene.finished):
        return [Text("📅 Your try: {result}", result=result(tried))]
    return [Text("📅 The day ended before this game did, so it is not on the board.")]


def what_next(reader: Reader, scene: Scene, solo: Solo) -> list[Button]:
    menu, mode = Way(To.MENU).button(reader, ways.MENU), scene.mode
    details = [reader.button(Request(Verb.DETAILS), DETAILS)] * (not scene.closed)
    if solo.lesson:
        return [Way(To.PLAY_NOW, mode, Level.EASY).button(reader, ways.PLAY_NOW, Style.GREEN), menu]
    if solo.day:
        ranked = not scene.closed and scene.finished and result_of_try(scene.finished)
        share = [Way(To.SHARE, number=solo.day).button(reader, ways.SHARE, Style.GREEN)] * bool(ranked)
        return [*share, Way(To.DAILY).button(reader, ways.DAILY, Style.BLURPLE), *details, menu]
    level = scene.seats[-1].level or Level.NORMAL
    harder = [Way(To.PLAY_NOW, mode, each) for each in [*Level][[*Level].index(level) + 1 :][:1]]
    return [
        Way(To.PLAY_NOW, mode, level).button(reader, button_label("Another round"), Style.GREEN),
        *(way.button(reader, button_label("Harder")) for way in harder),
        Way(To.FRIENDS, mode).button(reader, ways.INVITE_FRIENDS),
        *details,
        menu,
    ]


def guided(hand: HandScene, buttons: Sequence[Button]) -> list[Button]:
    """In a lesson, the moves that it does not ask for are greyed out."""
    if hand.step is None:
        return [*buttons]
    shown = []
    for button in buttons:
        _, request = parse_button(button["custom_id"]) or ("", Request(Verb.HAND))
        if hand.step.allows(request):
            shown.append(button)
        else:
            grey: Button = button | {"style": int(Style.GREY)}
            shown.append(grey if request.verb is Verb.UNO else grey | {"disabled": True})
    return shown
