"""The rules in a minute."""

from functools import partial
from typing import Final

from bot.engine.rules import VARIANTS
from bot.engine.state import Options, Scoring
from bot.engine.variant import Variant
from bot.screens.components import card, words
from bot.screens.message import Message, page, screen
from bot.screens.reader import Reader
from bot.screens.terms import setting, terms, title
from bot.text import Listing, Text

_BASICS: Final = (
    Text("Be the first with no cards. Match the top card by colour, number or symbol, or play a wild card."),
    Text("Down to one card? Call UNO with [UNO!] or 📣 before someone else does. You may call just before you play."),
)
_SLOW: Final = Text(
    "This game is slow. You have a day for each turn, and UNO is called for you. After two missed turns a computer "
    "plays your hand until you are back."
)
SCORINGS: Final = {
    Scoring.POINTS: Text("The winner of a round scores the cards in the other hands."),
    Scoring.TALLY: Text("After each round, the cards that you still hold count against you."),
    Scoring.SINGLE: Text("Whoever goes out wins, and the others are placed by the points that they hold."),
}
_TEAM_SCORINGS: Final = {
    Scoring.POINTS: Text("The team that wins a round scores the cards in the other team's hands."),
    Scoring.TALLY: Text("After each round, the cards that your team still holds count against it."),
}


def all_games(reader: Reader) -> Message:
    games = [
        f"### {title(mode)}\n{reader.say(game.pitch)}\n`/uno rules game:{mode}`" for mode, game in VARIANTS.items()
    ]
    return page(f"## {reader.say(Text('The rules'))}", *map(reader.say, _BASICS), *games)


def rules_page(reader: Reader, mode: str, options: Options | None, *, slow: bool = False) -> Message:
    """As they are with a table's `options`; or else by default, with the options that there are."""
    return reader.within_limits(partial(_rules, variant=VARIANTS[mode], table=options, slow=slow))


def _rules(reader: Reader, variant: Variant, table: Options | None, *, slow: bool) -> Message:
    say, options = reader.say, table or variant.defaults
    lines = [
        f"## {title(variant.mode)}",
        *[say(variant.pitch)] * variant.two_faced,
        say(_BASICS[0]),
        say(_SLOW if slow else _BASICS[1]),
    ]
    lines += [f"\n**{say(name)}**\n{say(rule)}" for name, rule in variant.rules_at(options).items()]
    lines.append(f"### {say(Text('The cards'))}")
    for face, example in variant.faces.items():
        if rule := variant.explain(face, options):
            lines.append(f"{reader.strip([example.id])} **{say(example.face_text)}** · {say(rule)}".lstrip())
    lines += [
        f"### {say(Text('At this table') if table else Text('By default'))}",
        terms(reader, variant.mode, options, slow=slow),
    ]
    lines += [
        say(_TEAM_SCORINGS.get(options.scoring, "") if options.teams else SCORINGS[options.scoring])
        * (not options.plays_on),
        f"-# {say(Text('Numbers count their face value.'))} {_worth(reader, variant)}",
    ]
    if (own := (*variant.own_options, *variant.formats)) and not table:
        lines.append(f"### {say(Text('Its own options'))}")
        lines += [f"`{each.name}` · {say(each.about)}" for each in own]
    return screen(card(words(*lines), tint=variant.tint))


def _worth(reader: Reader, variant: Variant) -> str:
    by_points: dict[int, list[str]] = {}
    for example in variant.faces.values():
        if example.number is None:
            by_points.setdefault(variant.worth([example]), []).append(example.face_text)
    groups = [setting(Listing(names), worth) for worth, names in sorted(by_points.items())]
    return " · ".join(map(reader.say, groups))
