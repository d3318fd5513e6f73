"""Everything that the table has seen of a match's finished rounds."""

from collections.abc import Iterator
from typing import Final

from bot.engine import rules, views
from bot.engine.actions import Refusal
from bot.engine.events import Event, Kind, Who, sentence
from bot.engine.replays.record import Record
from bot.engine.state import Match, Scoring
from bot.rankings.result import Result, result_of
from bot.screens import cardlists
from bot.screens.components import card, download, words
from bot.screens.endings import UNRATED
from bot.screens.message import File, Message, fitted, screen, visible
from bot.screens.reader import Reader
from bot.screens.terms import title
from bot.tables.game import Game
from bot.text import Text
from bot.text.languages import Language

ROOM: Final = 3500

_Entry = Event | Match | Result  # a match stands for the count at the end of a round


def match_log(game: Game, record: Record, language: Language, *, struck: bool = False) -> Message:
    """The end of the log; and, if that is not all of it, the whole in a file."""
    entries: list[_Entry] = [*_entries(record, finished=game.over), *filter(None, [result_of(game)])]
    reader = Reader(language, None, game.seats)
    lines = [line for entry in entries[-200:] for line in _lines(reader, entry, marked=True)]
    text = fitted(lines, ROOM)
    whole = len(entries) <= 200 and len(text.splitlines()) == len(lines)
    heading = (
        f"## {title(game.mode)} · {reader.say(Text('Match log'))}" + f" · {reader.say(Text('struck out'))}" * struck
    )
    shown = words(heading, text or reader.say(Text("No round has been finished yet.")))
    if whole:
        return screen(card(shown))
    everything = "".join(f"{line}\n" for each in entries for line in _lines(reader, each, marked=False))
    file = File(f"uno-{game.mode}-{record.commitment[:8]}.txt", everything.encode())
    note = words(f"-# {reader.say(Text('The whole log is in the file.'))}")
    return screen(card(shown, note, download(file.name)), files=[file])


def _entries(record: Record, *, finished: bool) -> Iterator[_Entry]:
    """The round being played is left out: it could name the back of a card that somebody holds."""
    match = rules.start(record.mode, record.options, record.players, record.seed)
    this_round: list[_Entry] = [*match.events]
    for action in record.actions:
        after = rules.apply(match, action)
        if isinstance(after, Refusal):
            break
        this_round += [event for event in after.events if event.kind is not Kind.WON_MATCH]  # the result says
        if not after.in_play:
            yield from [*this_round, after] if match.in_play else this_round
            this_round = []
        match = after
    yield from this_round if finished else ()


def _lines(reader: Reader, entry: _Entry, *, marked: bool) -> list[str]:
    say = reader.say if marked else reader.bare
    if isinstance(entry, Event):
        return [say(sentence(entry))]
    if isinstance(entry, Result):
        return [*map(say, _verdict(entry))]
    variant, counted = rules.VARIANTS[entry.mode], Text("{player} held {cards}, worth {points}.")
    lines = [
        counted.given(player=Who(seat), cards=cardlists.listed(reader, hand, 30), points=variant.worth(hand))
        for seat, hand in enumerate(views.counted_hands(entry))
        if hand
    ]
    if entry.options.scoring is not Scoring.SINGLE:
        name = reader.who if marked else lambda seat: visible(reader.name(seat))
        totals = (f"{name(seat)} {entry.scores[seat]} (+{entry.gains[seat]})" for seat in entry.playing)
        lines.append(Text("Totals after round {round}: {totals}", round=entry.round, totals=", ".join(totals)))
    return [*map(say, lines)]


def _verdict(result: Result) -> Iterator[Text]:
    yield from (sentence(Event(Kind.WON_MATCH, seat)) for seat in result.winners)
    for each in result.finishers if result.counts else ():
        place = Text("Place {place}: {player}, who conceded") if each.conceded else Text("Place {place}: {player}")
        yield place.given(place=each.rank + 1, player=Who(each.seat))
    yield from filter(None, [UNRATED.get(result.why)])
