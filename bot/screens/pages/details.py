"""The proof behind a table's screens. Everything here is public, and the record is so once the match is over."""

from functools import partial
from typing import Final

from bot.engine import chance, codec
from bot.engine.replays.record import Record
from bot.engine.state import Match, Scoring
from bot.rankings.result import result_of, with_verdict
from bot.screens import cardlists, moments
from bot.screens.buttons import DETAILS, LOG
from bot.screens.components import card, divider, download, rows, words
from bot.screens.endings import UNRATED
from bot.screens.message import File, Message, screen
from bot.screens.reader import Reader
from bot.screens.table_lines import KNOCKED_OUT
from bot.screens.terms import terms, title
from bot.tables.game import Ending, Game
from bot.tables.requests import Request, Verb
from bot.text import Text

SEALED: Final = Text("Everyone plays this deal, so its seed, record and log stay secret until its day is over.")


def details(reader: Reader, game: Game, match: Match, record: Record | None, *, struck: bool) -> Message:
    return reader.within_limits(partial(_details, game=game, match=match, record=record, struck=struck))


def _details(reader: Reader, game: Game, match: Match, record: Record | None, *, struck: bool) -> Message:
    say, commitment = reader.say, chance.commitment(match.seed)
    lines = [
        f"## {title(game.mode)} · {say(DETAILS)}",
        f"-# {terms(reader, game.mode, game.options, slow=bool(game.slow))}",
    ]
    if outcome := result_of(game):
        rated = UNRATED.get(outcome.why) or Text("📈 This match was rated.")
        rated = Text("Not rated: it was a private game.") if game.solo else rated
        lines.append(say(Text("A moderator has struck this match out.") if struck else rated))
    if game.slap_times and not game.racing:
        lines.append(moments.slap_times(reader, game.slap_times))
    if game.ending:
        lines += _counted(reader, game, game.ending)
    if len(game.gains) > 1 and game.options.scoring is not Scoring.SINGLE:
        lines += [f"### {say(Text('Round by round'))}", *_rounds(reader, game, match)]
    proof = Text("The deal is fixed by a secret seed. When the match is over, its record here reveals that seed.")
    proof, files = SEALED if game.day else proof, []
    if record and game.over:
        proof = Text("The file is this match's record, with the seed that proves that the cards were not rigged.")
        files.append(File(f"uno-{game.mode}-{commitment[:8]}.json", codec.encode(with_verdict(record, game)).encode()))
    seed = words(say(Text("Seed hash {hash}", hash=f"`{commitment}`")), f"-# {say(proof)}")
    return screen(
        card(words(*lines), divider(), seed, *(download(file.name) for file in files), tint=game.variant.tint),
        *rows([reader.button(Request(Verb.LOG), LOG)] * bool(record or not game.solo)),
        files=files,
    )


def _counted(reader: Reader, game: Game, ending: Ending) -> list[str]:
    reader.pictures, crowd = game.variant.sides[ending.side].pictures, sum(map(len, ending.hands))
    spared = game.match.team(ending.winner) if game.match and game.options.scoring is Scoring.POINTS else ()
    hands = [
        f"{reader.who(seat)} {cardlists.listed(reader, hand, crowd)} = {game.variant.worth(hand)}"
        for seat, hand in enumerate(ending.hands)
        if hand and seat != ending.winner and seat not in spared
    ]
    worth = game.variant.counts_against((), knocked_out=True)
    hands += [f"{reader.who(seat)} {reader.say(KNOCKED_OUT)} = {worth}" for seat in ending.knocked_out]
    heading = Text("The hands that were counted in round {round}", round=ending.round)
    return [f"### {reader.say(heading)}", *hands] * bool(hands)


def _rounds(reader: Reader, game: Game, match: Match) -> list[str]:
    earlier = "… " * (len(game.gains) < match.round - (not match.gains))
    return [
        f"{reader.who(seat)} {earlier}{' · '.join(str(g[seat]) if seat < len(g) else '–' for g in game.gains)}"
        for seat in match.playing
    ]
