"""Stats, history, leaderboards and seasons."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from bot.engine.rules import VARIANTS
from bot.engine.state import TEAMS
from bot.rankings.periods import Period, Sheet, page_request
from bot.rankings.ratings import rating
from bot.rankings.result import Why
from bot.screens import charts
from bot.screens.components import Button, card, rows, words
from bot.screens.endings import UNRATED
from bot.screens.message import File, Message, first_fitted, length, page, relative, screen
from bot.screens.reader import SOMEONE, Reader, bold
from bot.screens.table_lines import mark_of
from bot.screens.terms import title
from bot.tables.requests import Request, Verb
from bot.text import Listing, Percent, Text, button_label, term
from bot.text.languages import Language
from db.stores.history import Page, Rival, Season, Standing
from db.stores.results import Finisher, Match
from db.stores.stats import Totals

PERIODS: Final = {
    Period.TONIGHT: term("period", "tonight"),
    Period.WEEK: term("period", "this week"),
    Period.SEASON: term("period", "this season"),
    Period.ALL: term("period", "all time"),
}
NAMED: Final = 3  # of a match's other players
ROOM: Final = 3600
_SHEETS: Final = {
    Sheet.STATS: button_label("Stats"),
    Sheet.HISTORY: button_label("History"),
    Sheet.LEADERBOARD: button_label("Leaderboard"),
    Sheet.SEASON: button_label("Season"),
}


class Ratings(NamedTuple):
    lines: Mapping[str, Sequence[int]]  # by game
    file: File  # their chart


def links(reader: Reader, here: Sheet, player: int = 0) -> list[Button]:
    """To the other pages, about that player or else about whoever presses."""
    others = [(sheet, label) for sheet, label in _SHEETS.items() if sheet is not here]
    return [reader.button(Request(Verb.SHOW, int(sheet), player), label) for sheet, label in others]


def stats_page(
    reader: Reader, player: int, name: str, by_mode: Mapping[str, Totals], ratings: Ratings | None, *, in_server: bool
) -> Message:
    """Outside a server, the totals are sums, and the rating is the best."""
    say, buttons = reader.say, links(reader, Sheet.STATS, player) * in_server
    if not by_mode:
        nothing = Text("{player} has not finished a match here yet. `/uno help` lists the games.", player=bold(name))
        return page(say(nothing), buttons=buttons)
    games = []
    for mode, own in by_mode.items():
        share = Percent(own.wins / max(1, own.games))
        lines = [
            Text("Games: {games} · Wins: {wins} ({share})", games=own.games, wins=own.wins, share=share),
            Text("Win streak: {streak} · Best streak: {best}", streak=own.streak, best=own.best_streak),
            Text("Rating: {rating}", rating=rating(own))
            if own.rated_games
            else Text("Rating: none yet; it takes a win or loss against a person"),
        ]
        if feat := VARIANTS[mode].feat:
            lines.append(feat.total.given(count=own.blasts))
        if own.best_slap is not None:
            lines.append(Text("Best slap: {seconds} s", seconds=own.best_slap / 1000))
        games += [f"### {title(mode)}", *map(say, lines)]
    heading = (
        Text("{player} in this server") if in_server else Text("{player} in all servers, with the best rating of any")
    )
    text = words(f"## {say(heading.given(player=bold(name)))}", *games)
    chart = charts.ratings_shown(reader, ratings.lines) if ratings else []
    return screen(card(text, *chart), *rows(buttons), files=[ratings.file] if ratings else ())


def leaderboard(reader: Reader, pages: Mapping[str, Page], period: Period, number: int, size: int) -> Message:
    """Page `number` of each game's ranking, with the place of whoever asked."""
    say, sections = reader.say, []
    for mode, ranked in pages.items():
        lines = [_standing(reader, each) for each in ranked.standings]
        if ranked.own and ranked.own not in ranked.standings:
            lines += ["…", _standing(reader, ranked.own)]
        if lines or len(pages) == 1:
            sections += [f"### {title(mode)}", *lines]
    if not any(page.players for page in pages.values()):
        sections.append(say(Text("No finished matches yet. `/uno help` lists the games.")))
    last = max((page.players - 1) // size for page in pages.values())
    notes = [Text("Ratings start at 1000 and move only in matches between people.")]
    if any(not each.sigma for page in pages.values() for each in page.standings):
        notes = [Text("Ranked by wins against people, then by rating gained.")]
    mode = next(iter(pages)) if len(pages) == 1 else ""
    turns = {number - 1: button_label("Previous"), number + 1: button_label("Next")}
    row = [reader.button(page_request(mode, period, to), label) for to, label in turns.items() if 0 <= to <= last]
    notes += [Text("Page {page} of {pages}", page=number + 1, pages=last + 1)] * (last > 0)
    heading = f"## {say(Text('Leaderboard'))} · {say(PERIODS[period])}"
    text = words(heading, first_fitted(sections, ROOM), f"-# {' '.join(map(say, notes))}")
    return screen(card(text, *rows(row)), *rows(links(reader, Sheet.LEADERBOARD)))


def _standing(reader: Reader, own: Standing) -> str:
    facts = [reader.say(Text("won {wins} of {games}", wins=own.wins, games=own.games))]
    if not own.rated_games:
        facts.insert(0, reader.say(Text("unrated")))
    elif own.sigma:
        facts.insert(0, str(rating(Totals(own.player, own.name, mu=own.mu, sigma=own.sigma))))
    else:
        facts.append(f"{own.gain:+}")
    return f"{mark_of(own.place - 1)} {bold(own.name)} · {' · '.join(facts)}"


def history_page(reader: Reader, player: int, name: str, matches: Sequence[Match], rivals: Sequence[Rival]) -> Message:
    say = reader.say
    lines = [f"## {say(Text('Recent matches of {player}', player=bold(name)))}"]
    for match in matches:
        if (own := next((each for each in match.finishers if each.player == player), None)) is None:
            continue  # their row is damaged
        game = title(match.mode) if match.mode in VARIANTS else match.mode
        facts = [f"`#{match.number}` {game}", relative(match.ended), *map(say, _outcome(match, own))]
        lines.append(" · ".join(facts))
        if partners := [each for each in match.finishers if each is not own and each.team == own.team]:
            players, rest = _named(reader, partners), [each for each in match.finishers if each.team != own.team]
            sentence = Text("with {players}, against {others}") if rest else Text("with {players}")
            lines.append(f"-# {say(sentence.given(players=players, others=_named(reader, rest)))}")
        if match.why in UNRATED and not match.struck:
            lines.append(f"-# {say(UNRATED[Why(match.why)])}")
    if not matches:
        lines.append(say(Text("No finished matches yet. `/uno help` lists the games.")))
    score = Text("Against {player}: ahead {ahead}, behind {behind}")
    meetings = [say(score.given(player=bold(each.name), ahead=each.ahead, behind=each.behind)) for each in rivals]
    meetings = [f"### {say(Text('Head to head'))}", *meetings] * bool(rivals)
    return page(
        first_fitted(lines, ROOM - length("".join(meetings))), *meetings, buttons=links(reader, Sheet.HISTORY, player)
    )


def _named(reader: Reader, finishers: Sequence[Finisher]) -> str | Listing:
    names, more = [bold(each.name or reader.say(SOMEONE)) for each in finishers[:NAMED]], len(finishers) - NAMED
    return f"{', '.join(names)} +{more}" if more > 0 else Listing(names)


def _outcome(match: Match, own: Finisher) -> list[str]:
    if match.struck:
        return [Text("struck out")]
    if not match.counts:
        return [Text("not finished")]
    sides = max(TEAMS, own.rank + 1) if own.team else len(match.finishers)
    place = Text("place {place} of {players}", place=own.rank + 1, players=sides)
    outcome = Text("🏳️ conceded") if own.conceded else Text("🏆 won") if own.won else place
    return [outcome, f"{own.gain:+}"] if own.rated else [outcome]


def season_page(reader: Reader, season: Season, best: Mapping[str, Page], *, closed: bool) -> Message:
    say = reader.say
    if closed:
        heading = Text("🏁 Season {number} is over", number=season.number)
        lines = [Text("Season {number} begins now. Ratings and all-time totals carry on.", number=season.number + 1)]
    else:
        heading = Text("Season {number}", number=season.number)
        began = Text("It began {when}.", when=relative(season.began))
        lines = [
            began if season.began else Text("It holds every match that has been played here."),
            Text("A moderator ends it with `close:True`, and strikes out a match with `void` and its number."),
        ]
    podiums = [_podium(reader, mode, ranked, ROOM // len(best)) for mode, ranked in best.items() if ranked.standings]
    lines += [Text("No finished matches yet. `/uno help` lists the games.")] * (not podiums)
    return page(f"## {say(heading)}", *map(say, lines), *podiums, buttons=links(reader, Sheet.SEASON))


def _podium(reader: Reader, mode: str, ranked: Page, room: int) -> str:
    return first_fitted([f"### {title(mode)}", *(_standing(reader, e) for e in ranked.standings if e.place <= 3)], room)


def struck_page(language: Language, match: Match) -> Message:
    people = [bold(each.name) for each in match.finishers if each.name]
    text = Text("Match #{number} of {players} is struck out. Ratings and totals are as if it had not been played.")
    return Message(language.render(text.given(number=match.number, players=Listing(people[:10] or [SOMEONE]))))
