"""What the charts show, and their words. `bot/art` draws them."""

from collections.abc import Mapping, Sequence
from typing import Final

from bot.art.chart import MARKS
from bot.engine.rules import VARIANTS
from bot.engine.state import Scoring
from bot.rankings.ratings import rating
from bot.rankings.result import result_of
from bot.screens.components import Part, Picture, attached, large, words
from bot.screens.message import visible
from bot.screens.reader import Reader
from bot.screens.table_lines import team_name
from bot.screens.terms import setting
from bot.tables.game import Game
from bot.text import Text
from db.stores.results import Match as Counted

PODIUM, SCORES, RATINGS = "podium.png", "scores.png", "ratings.png"
_NBSP: Final = "\N{NO-BREAK SPACE}"


def scores(game: Game) -> dict[int, list[int]]:
    """By seat, the best first: the total before the rounds that are kept, and after each. Empty if one round is all."""
    match, outcome = game.match, result_of(game)
    if not (match and outcome and len(game.gains) > 1) or game.options.scoring is Scoring.SINGLE:
        return {}
    lines = {}
    sides: dict[int, int] = {}  # partners have one line
    for each in outcome.finishers:
        if each.seat in match.playing:
            sides.setdefault(game.options.team_of(each.seat), each.seat)
    for seat in [*sides.values()][: len(MARKS)]:
        totals = [match.scores[seat]]
        for gains in reversed(game.gains):  # someone who left and came back began again from 0
            totals.append(max(0, totals[-1] - (gains[seat] if seat < len(gains) else 0)))
        lines[seat] = totals[::-1]
    return lines


def ratings(matches: Sequence[Counted], player: int) -> dict[str, list[int]]:
    """By game: the rating before the first of these rated matches, and after each. `matches` has the newest first."""
    lines: dict[str, list[int]] = {}
    for match in reversed(matches):
        for own, before in zip(match.finishers, match.before, strict=True):
            if own.player == player and own.rated and match.mode in VARIANTS and not match.struck:
                lines.setdefault(match.mode, [rating(before)]).append(rating(before) + own.gain)
    return dict([*lines.items()][: len(MARKS)])


def scores_shown(reader: Reader, game: Game) -> list[Part | None]:
    lines = scores(game)
    named = [(visible(reader.name(seat)), reader.who(seat), line) for seat, line in lines.items()]
    if game.options.teams:
        names = {seat: team_name(reader, game.options, seat) for seat in lines}
        named = [(names[seat], names[seat], line) for seat, line in lines.items()]
    return _shown(reader, SCORES, Text("Round by round"), named)


def ratings_shown(reader: Reader, lines: Mapping[str, Sequence[int]]) -> list[Part | None]:
    named = [(VARIANTS[mode].title, VARIANTS[mode].title, line) for mode, line in lines.items()]
    return _shown(reader, RATINGS, Text("Rating, match by match"), named)


def _shown(
    reader: Reader, file: str, title: Text, named: Sequence[tuple[str, str, Sequence[int]]]
) -> list[Part | None]:
    """Each line has a bare name, a name in markdown, and its values."""
    alt = "; ".join(f"{bare} {', '.join(map(str, line))}" for bare, _, line in named)
    numbers = [f"{_NBSP}{number}" * (len(named) > 1) for number in range(1, len(named) + 1)]
    legend = " · ".join(
        f"{mark}{number}{_NBSP}{name}" for mark, number, (_, name, _) in zip(MARKS, numbers, named, strict=False)
    )
    picture = Picture(attached(file), reader.bare(setting(title, alt)))
    return [large(picture), words(f"-# {reader.say(setting(title, legend))}")]
