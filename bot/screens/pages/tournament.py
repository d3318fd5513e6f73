"""A tournament's one message: the sign-up, and then the standings."""

from collections.abc import Iterator
from typing import Final

from bot.engine.rules import VARIANTS
from bot.screens.components import Row, Style, card, divider, rows, words
from bot.screens.lobby import OPTIONS
from bot.screens.message import TEXT_LIMIT, Message, date, first_fitted, length, plain, relative, screen, visible
from bot.screens.reader import Reader
from bot.screens.table_lines import points
from bot.screens.terms import terms, title
from bot.tables.requests import Request, Verb
from bot.text import Text, button_label, counted
from bot.text.languages import language_of
from bot.tournaments.stages import time_allowed
from bot.tournaments.standings import TOP, ranking
from bot.tournaments.state import MAX_ENTRANTS, End, Seating, Tournament

BEGIN: Final = button_label("Begin")
LINKS_ROOM: Final = 1000

_ENDS: Final = {
    End.STOPPED: Text("🛑 This tournament was stopped."),
    End.EXPIRED: Text("🛑 This tournament was never begun, so it is closed."),
    End.NO_THREADS: Text("🛑 This tournament was stopped, because I could not open its threads."),
    End.WON: Text("🛑 This tournament has no champion, because nobody played."),
}


def _reader(tournament: Tournament) -> Reader:
    return Reader(language_of(tournament.language), None, [each.seat for each in tournament.entrants], tournament.id)


def tournament_message(tournament: Tournament, *, with_buttons: bool = True) -> Message:
    reader = _reader(tournament)
    where = f"-# 🏟️ {reader.say(Text('Tournament'))} · {title(tournament.mode)}"
    head = [f"## {reader.say(_headline(reader, tournament))}"]
    if tournament.starts_at and not (tournament.stage or tournament.missed or tournament.end):
        moment = tournament.starts_at
        head.append(
            reader.say(Text("⏰ It begins by itself {when}: {date}.", when=relative(moment), date=date(moment)))
        )
    links = [*_links(reader, tournament)]
    rules = [
        f"-# {reader.say(line)}" for line in (terms(reader, tournament.mode, tournament.options), *_rules(tournament))
    ]
    room = TEXT_LIMIT - 1 - length("\n".join([where, *head, *links, *rules]))
    body = words(*head, _roster(reader, tournament, room))
    return screen(
        words(where),
        card(body, words(*links), divider(), words(*rules), tint=VARIANTS[tournament.mode].tint),
        *(_rows(reader, tournament) if with_buttons else ()),
    )


def _headline(reader: Reader, tournament: Tournament) -> Text:
    if tournament.champion is not None:
        return Text("🏆 {player} is the champion!", player=reader.who(tournament.champion))
    if tournament.end:
        return _ENDS[tournament.end]
    if not tournament.stage:
        return Text("Sign up! {entrants} of {limit} so far", entrants=len(tournament.entrants), limit=MAX_ENTRANTS)
    return _stage(tournament, tournament.stage)


def _stage(tournament: Tournament, stage: int) -> Text:
    return (
        Text("The final")
        if stage > tournament.games
        else Text("Game {game} of {games}", game=stage, games=tournament.games)
    )


def _rules(tournament: Tournament) -> Iterator[Text]:
    if tournament.champion is not None:
        yield Text("The final's places come first. Points and medals are those of the games before it.")
        return
    yield counted(
        "Everyone plays {count} game at a table of up to {seats}, in its own thread. The best {seats} play the final.",
        "Everyone plays {count} games at tables of up to {seats}, in their own threads. The best {seats} play the "
        "final.",
    ).given(count=tournament.games, seats=tournament.seats)
    yield Text(
        "First place gets {top} points and last 0, with the rest evenly between. A no-show or a leaver gets 0. "
        "Tie-breaks: more wins, then stronger opponents, then who signed up first.",
        top=TOP,
    )
    limit = counted(
        "After {count} minute, a table ends on its standings. Latecomers enter at the next game.",
        "After {count} minutes, a table ends on its standings. Latecomers enter at the next game.",
    )
    yield limit.given(count=round(time_allowed(tournament) / 60))


def _roster(reader: Reader, tournament: Tournament, room: int) -> str:
    """With shorter names, if that is the only way to list everyone."""
    for longest in (32, 16, 8, 4):
        names = [plain(visible(reader.name(number))[:longest]) for number in range(len(tournament.entrants))]
        lines = [f"**{name}**" for name in names] if not tournament.stage else []
        for place, line in ranking(tournament) if tournament.stage else ():
            name = (
                f"~~{names[line.entrant]}~~"
                if tournament.entrants[line.entrant].withdrawn
                else f"**{names[line.entrant]}**"
            )
            medals = "🏅" * line.wins + "🏆" * (line.entrant == tournament.champion)
            lines.append(f"{place}\\. {name} · {reader.say(points(line.points))} {medals}".rstrip())
        text = ("\n" if tournament.stage else ", ").join(lines)
        if length(text) <= room:
            return text
    return first_fitted(lines, room - 2) + "\n…"


def _links(reader: Reader, tournament: Tournament) -> Iterator[str]:
    """The newest stage first, and as many earlier ones as fit."""
    room = LINKS_ROOM
    for stage in range(tournament.stage, 0, -1):
        links = [
            _link(each, current=stage == tournament.stage)
            for each in tournament.seatings
            if each.stage == stage and each.thread
        ]
        if stage > tournament.games:
            links += [", ".join(map(reader.who, each.entrants)) for each in tournament.seatings if each.stage == stage]
        room -= len(value := " ".join(links)) + 40
        if value and room > 0:
            yield f"**{reader.say(_stage(tournament, stage))}** {value}"


def _link(seating: Seating, *, current: bool) -> str:
    return f"{('▶️' if seating.scores is None else '✅') * current}<#{seating.thread}>"


def _rows(reader: Reader, tournament: Tournament) -> list[Row]:
    if tournament.end or tournament.in_final:
        return []
    row = [
        reader.button(Request(Verb.SIGN_UP), button_label("Sign up"), Style.GREEN),
        reader.button(Request(Verb.WITHDRAW), button_label("Withdraw")),
    ]
    if not tournament.stage:
        computers = sum(each.seat.level is not None for each in tournament.entrants)
        row += [
            reader.button(Request(Verb.ADD_COMPUTER, number=computers), button_label("Add computer")),
            reader.button(Request(Verb.OPTIONS), OPTIONS),
            reader.button(Request(Verb.BEGIN), BEGIN, Style.BLURPLE),
        ]
        remove = reader.button(Request(Verb.REMOVE_COMPUTER, number=computers), button_label("Remove computer"))
        return [*rows([remove] * bool(computers)), *rows(row)]
    return rows(row)


def thread_name(tournament: Tournament, seating: Seating) -> str:
    """The code tells one night's threads from another's."""
    reader, number = (
        _reader(tournament),
        [each for each in tournament.seatings if each.stage == seating.stage].index(seating),
    )
    name = _stage(tournament, seating.stage)
    if seating.stage <= tournament.games:
        name = Text("Game {game}, table {table}", game=seating.stage, table=number + 1)
    return f"UNO · {reader.bare(name)} · {seating.table[-4:]}"


def call_to_entrants(tournament: Tournament) -> Message:
    users = [each.seat.user for each in tournament.entrants if each.seat.user]
    text = _reader(tournament).say(Text("🏟️ The tournament begins {when}.", when=relative(tournament.starts_at)))
    return Message(" ".join([text, *(f"<@{user}>" for user in users)]), mentions=users)


def missed_start(tournament: Tournament, reason: str) -> Message:
    say, users = _reader(tournament).say, [tournament.organiser] * bool(tournament.organiser)
    text = Text("🏟️ The tournament could not begin on time. {reason} The sign-up stays open until [Begin] is pressed.")
    return Message(" ".join([say(text.given(reason=reason)), *(f"<@{user}>" for user in users)]), mentions=users)


def announcement(tournament: Tournament) -> Message:
    reader = _reader(tournament)
    user = 0 if tournament.champion is None else tournament.entrants[tournament.champion].seat.user
    text = f"# {reader.say(_headline(reader, tournament))}\n-# {title(tournament.mode)}"
    return Message(f"{text} · <@{user}>", mentions=[user]) if user else Message(text)
