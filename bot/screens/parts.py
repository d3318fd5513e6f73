"""Released, and no longer used here: parts of the board, in English."""

from collections.abc import Iterable, Sequence

from bot.engine.events import Event, Kind, count_cards
from bot.engine.state import Cause, Options
from bot.engine.views import PublicView
from bot.screens import endings, status
from bot.screens import table_lines as _lines
from bot.screens import terms as _terms
from bot.screens.endings import FIELD_LIMIT as FIELD_LIMIT
from bot.screens.icons import TINTS, Icons
from bot.screens.message import Json, field, relative
from bot.screens.reader import Reader
from bot.screens.status import CLOSURES as CLOSURES
from bot.screens.terms import title as title
from bot.tables.scenes import Scene


def _reader(scene: Scene, icons: Icons | None = None) -> Reader:
    return Reader(icons=icons, seats=scene.seats, table=scene.id)


def who(scene: Scene, seat: int) -> str:
    return _reader(scene).who(seat)


def names(scene: Scene, seats: Iterable[int]) -> str:
    *others, last = [who(scene, seat) for seat in seats]
    return f"{', '.join(others)} and {last}" if others else last


def terms(options: Options) -> str:
    return _terms.terms(Reader(), "blast" if options.slots else "classic", options)


def time_left(scene: Scene) -> str:
    return f" ⏱️ Time is up {relative(scene.deadline)}." if scene.deadline else ""


def standstill(scene: Scene) -> tuple[str, str] | None:
    held, reader = status.standstill(scene), _reader(scene)
    return held and (reader.say(held[0]), " ".join(map(reader.say, held[1])))


def owed(view: PublicView) -> str:
    """What the player who must act is in for, if it is more than a turn. It follows "must"."""
    if view.pending:
        return f"draw {view.pending}, or pass it on with a Draw Two or a Wild Draw Four"
    if not view.debts:
        return ""
    debt = view.debts[0]
    if debt.cause is Cause.WILD_BLAST:
        return "load the blaster until it fires"
    cause = "the missed UNO call" if debt.cause is Cause.PENALTY else "the Draw One"
    return f"load {count_cards(debt.draws or 0)} into the blaster for {cause}"


def odds(view: PublicView) -> str:
    empty = view.blaster.count(False)
    return "the next card fires it for sure" if empty == 1 else f"1 in {empty} chance of a blast"


def table_lines(view: PublicView, icons: Icons) -> list[str]:
    reader = Reader(icons=icons)
    return [_lines.top_card(reader, view), *_lines.furniture(reader, view)]


def table_embed(scene: Scene, view: PublicView, icons: Icons, lines: Sequence[str]) -> Json:
    thumbnail = icons.picture(view.top.id)
    return {
        "color": TINTS[view.color],
        "description": "\n".join([*lines, *table_lines(view, icons)]),
        "fields": [field("Players", players(scene, view)), *last_moves(scene, icons)],
    } | ({"thumbnail": thumbnail} if thumbnail else {})


def fresh_blast(scene: Scene) -> Event | None:
    return scene.recent[-1] if scene.recent and scene.recent[-1].kind is Kind.BLASTED else None


def show_blast(scene: Scene, icons: Icons, embed: Json) -> None:
    if fresh_blast(scene) and (moment := _lines.moment(scene)):
        embed["description"] = f"## {_lines.moment_line(_reader(scene, icons), moment)}\n{embed['description']}"
        if animation := icons.picture(moment.picture):
            embed["image"] = animation


def players(scene: Scene, view: PublicView) -> str:
    return _lines.players(_reader(scene), scene, view)


def last_moves(scene: Scene, icons: Icons) -> list[Json]:
    lines = _lines.news(_reader(scene, icons), scene)
    return [field("Last moves", _lines.fitted(lines, FIELD_LIMIT))] if lines else []


def result(scene: Scene, view: PublicView, icons: Icons) -> tuple[str, Json]:
    return endings.result(_reader(scene, icons), scene, view)
