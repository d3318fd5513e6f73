"""A game's name and options, in a line."""

from bot.engine.rules import VARIANTS
from bot.engine.state import Options, Scoring
from bot.screens.reader import Reader
from bot.text import Text, counted


def title(mode: str) -> str:
    return f"{VARIANTS[mode].icon} {VARIANTS[mode].title}"


def terms(reader: Reader, mode: str, options: Options, *, slow: bool = False) -> str:
    phrases = [_goal(options)]
    if options.rounds:
        phrases.append(counted("{count} round at most", "{count} rounds at most", count=options.rounds))
    house = []
    for option in (*VARIANTS[mode].formats, *VARIANTS[mode].own_options):
        value = option.of(options)
        if option.summary:
            phrases.append(option.summary.given(count=value))
        elif value != option.default:
            house.append(option.title if value is True else setting(option.title, option.show(value)))
    clock = Text("{seconds} s a turn", seconds=options.timer) if options.timer else Text("no timer")
    clock = Text("slow: a day for each turn") if slow else clock
    return " · ".join(map(reader.bare, (*phrases, clock, *house)))


def setting(name: object, value: object) -> Text:
    return Text("{name}: {value}", name=name, value=value)


def _goal(options: Options) -> Text:
    if options.scoring is Scoring.POINTS:
        return counted("First to {count} point", "First to {count} points", count=options.target)
    if options.scoring is Scoring.TALLY:
        return Text("Lowest total wins when someone reaches {target}", target=options.target)
    return Text("One round")


def length(mode: str, options: Options, players: int, *, slow: bool = False) -> Text:
    if slow:
        return Text("🐢 Each turn comes by DM, and UNO is called for you. One round takes days or weeks.")
    players = max(players, options.min_players)
    minutes = VARIANTS[mode].minutes(options, players)
    if minutes >= 105:
        hours = counted(
            "⌛ About {count} hour with {players} players.", "⌛ About {count} hours with {players} players."
        )
        return hours.given(count=round(minutes / 60), players=players)
    step = 10 if minutes > 30 else 5 if minutes > 8 else 1
    short = counted(
        "⌛ About {count} minute with {players} players.", "⌛ About {count} minutes with {players} players."
    )
    return short.given(count=max(1, round(minutes / step) * step), players=players)
