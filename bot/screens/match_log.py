"""Everything that the table has seen of a match's finished rounds."""

from collections.abc import Iterator
from typing import Final

from bot.engine import rules, views
from bot.engine.actions import Refusal
from bot.engine.events import Event, Who, sentence
from bot.engine.record import Record
from bot.engine.state import Match
from bot.screens import cardlists
from bot.screens.message import Json, message
from bot.screens.reader import Reader
from bot.screens.table_lines import fitted
from bot.screens.terms import title
from bot.tables.game import Game
from bot.text import Text
from bot.text.languages import ENGLISH, Language

ROOM: Final = 3500

_Entry = Event | Match  # a match stands for the hands that were counted


def match_log(game: Game, record: Record, language: Language) -> tuple[Json, str | None]:
    """A message with the end of the log; and, if that is not all of it, the whole as plain English for a file."""
    entries = [*_entries(record, finished=game.over)]
    lines = [
        line for entry in entries[-200:] for line in _lines(Reader(language, None, game.seats), entry, marked=True)
    ]
    text, reader = fitted(lines, ROOM), Reader(language)
    whole = len(entries) <= 200 and text.count("\n") + 1 == len(lines)
    notes = [Text("The whole log is in the file.")] * (not whole)
    notes.append(Text("Seed hash {hash}", hash=record.commitment))
    embed = {
        "title": f"{title(game.mode)} · {reader.say(Text('Match log'))}",
        "description": text or reader.say(Text("No round has been finished yet.")),
        "footer": {"text": "\n".join(map(reader.say, notes))},
    }
    english = Reader(ENGLISH, None, game.seats)
    file = (
        None
        if whole or not lines
        else "\n".join(line for each in entries for line in _lines(english, each, marked=False))
    )
    return message(embed=embed), file and f"{file}\n"


def _entries(record: Record, *, finished: bool) -> Iterator[_Entry]:
    """The round being played is left out: it could name the back of a card that somebody holds."""
    match = rules.start(record.mode, record.options, record.players, record.seed)
    this_round: list[_Entry] = [*match.events]
    for action in record.actions:
        after = rules.apply(match, action)
        if isinstance(after, Refusal):
            break
        this_round += after.events
        if not after.in_play:
            yield from [*this_round, after] if match.in_play else this_round
            this_round = []
        match = after
    yield from this_round if finished else ()


def _lines(reader: Reader, entry: _Entry, *, marked: bool) -> list[str]:
    say = reader.say if marked else reader.bare
    if isinstance(entry, Event):
        return [say(sentence(entry))]
    variant, counted = rules.VARIANTS[entry.mode], Text("{player} held {cards}, worth {points}.")
    return [
        say(counted.given(player=Who(seat), cards=cardlists.listed(reader, hand, 30), points=variant.worth(hand)))
        for seat, hand in enumerate(views.counted_hands(entry))
        if hand
    ]
