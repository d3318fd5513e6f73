"""A table before the deal."""

from typing import Final

from bot.computer.levels import Level
from bot.engine.rules import VARIANTS
from bot.engine.state import MIN_PLAYERS, TEAMS, Scoring
from bot.screens.buttons import LEAVE, READY, RULES
from bot.screens.components import Button, PeopleSelect, Row, Style, beside, card, divider, rows, with_button, words
from bot.screens.message import Message, button, button_id, page, relative, screen, visible
from bot.screens.reader import Reader
from bot.screens.scenes import Scene
from bot.screens.status import CLOSURES
from bot.screens.table_lines import team_name
from bot.screens.terms import length, setting, terms, title
from bot.screens.ways import MENU, TELL_ME, To, Way
from bot.tables.handling.teams import ICONS, NAMES, why_uneven
from bot.tables.requests import Request, Verb
from bot.text import Text, button_label, term

DEAL: Final = button_label("Deal")
JOIN: Final = button_label("Join")
OPTIONS: Final = button_label("Options")
LEVELS: Final = {
    Level.EASY: term("computer's level", "easy"),
    Level.NORMAL: term("computer's level", "normal"),
    Level.HARD: term("computer's level", "hard"),
}
BY_DM: Final = Text("Your hand comes by DM. If you would rather play here, press [My hand] after the deal.")


def lobby(reader: Reader, scene: Scene) -> Message:
    variant = VARIANTS[scene.mode]
    if scene.closed:
        again = [Text("Start another with `/uno play`.")] * (not scene.tournament_part)
        later = Way(To.MENU).button(reader, MENU) if scene.in_chat else Way(To.SIGN_UP).button(reader, TELL_ME)
        said = " ".join(map(reader.say, [CLOSURES[scene.closed], *again]))
        return page(f"## {title(scene.mode)}", said, buttons=[later] * bool(again))
    computers = [reader.who(number) for number, seat in enumerate(scene.seats) if seat.level]
    players = _teams(reader, scene) if scene.options.teams else _people(reader, scene)
    players += [f"🤖 {', '.join(computers)}"] * bool(computers and not scene.options.teams)
    if scene.host and all(seat.user != scene.host for seat in scene.seats):
        players.append(reader.say(Text("👑 {host} hosts without playing.", host=f"<@{scene.host}>")))
    heading = Text("Players ({seated} of {seats})", seated=len(scene.seats), seats=variant.max_players)
    levels = [Text("A computer's button changes its level.")] * bool(computers and not scene.tournament_part)
    takes = length(scene.mode, scene.options, len(scene.seats), slow=bool(scene.slow))
    is_long = scene.options.scoring is not Scoring.SINGLE and not scene.tournament_part
    small_print = [*levels, *[BY_DM] * (not (scene.slow or scene.in_chat)), *[takes] * (not is_long)]
    shorten = reader.button(Request(Verb.ONE_ROUND, [*VARIANTS].index(scene.mode)), button_label("One round"))
    return screen(
        card(
            beside(
                reader.picture(variant.cover, variant.title),
                f"## {title(scene.mode)}",
                f"-# {terms(reader, scene.mode, scene.options, slow=bool(scene.slow))}",
            ),
            None if scene.options.teams else words(reader.say(variant.pitch)),  # the teams need its room
            divider(),
            words(f"### {reader.say(Text('Players') if scene.tournament_part else heading)}", *players),
            *rows(_team_buttons(reader) if scene.options.teams else ()),
            *_computers(reader, scene),
            divider(),
            words(" ".join(map(reader.say, _next_steps(scene))), *(f"-# {reader.say(each)}" for each in small_print)),
            with_button(shorten, reader.say(takes)) if is_long else None,
            tint=variant.tint,
        ),
        *_rows(reader, scene),
    )


def _people(reader: Reader, scene: Scene) -> list[str]:
    lines = []
    for number, seat in enumerate(scene.seats):
        mark = "👑" if seat.user == scene.host else "👤"
        mark = ("⏳" if number in scene.unready else "✅") if scene.tournament_part else mark
        lines += [f"{mark} {reader.who(number)}"] * (not seat.level)
    return lines


def _teams(reader: Reader, scene: Scene) -> list[str]:
    picked: list[list[str]] = [[] for _ in range(TEAMS + 1)]
    for number, seat in enumerate(scene.seats):
        picked[seat.team].append(reader.who(number) + (" 🤖" if seat.level else " 👑" * (seat.user == scene.host)))
    lines = [
        setting(team_name(reader, scene.options, team), ", ".join(picked[team + 1]) or "–") for team in range(TEAMS)
    ]
    lines += [Text("🎲 Shuffled in: {players}", players=", ".join(picked[0]))] * bool(picked[0])
    return [*map(reader.say, lines)]


def _team_buttons(reader: Reader) -> list[Button]:
    teams = zip((*ICONS, "🎲"), (*NAMES, button_label("Either team")), strict=True)
    return [
        button(reader.table, Request(Verb.JOIN, number=number), reader.bare(name), emoji={"name": icon})
        for number, (icon, name) in enumerate(teams, 1)
    ]


def _next_steps(scene: Scene) -> list[Text]:
    if scene.tournament_part:
        sentence = Text(
            "Press [Ready]. The cards are dealt once everyone has, or {when} with computers for the missing."
        )
        return [sentence.given(when=relative(scene.tournament_part.deals_at))]
    if len(scene.seats) < MIN_PLAYERS and scene.in_chat:
        return [Text("Friends sit down with [Join], and need to install nothing.")]
    if len(scene.seats) < MIN_PLAYERS:
        return [Text("Friends sit down with [Join]. Nobody around? Press [Invite] or [Add computer].")]
    if scene.options.teams and (reason := why_uneven(len(scene.seats))):
        return [reason]
    steps = [Text("The host 👑 presses [Deal] when everyone is in.")]
    steps += [Text("Computers fill up the smaller team.")] * scene.options.teams
    computers = any(seat.level for seat in scene.seats)
    if computers and len(scene.seats) >= VARIANTS[scene.mode].max_players:
        steps.append(Text("Anyone who presses [Join] takes a computer's seat."))
    return steps


def _computers(reader: Reader, scene: Scene) -> list[Row]:
    levels = [
        button(
            scene.id,
            Request(Verb.LEVEL, number=number),
            reader.bare(setting(visible(seat.name), LEVELS[seat.level])),
            emoji={"name": "🤖"},
        )
        for number, seat in enumerate(scene.seats)
        if seat.level and not scene.tournament_part
    ]
    remove = reader.button(Request(Verb.REMOVE_COMPUTER, number=len(levels)), button_label("Remove computer"))
    return rows([*levels, remove] if levels else [])


def _rows(reader: Reader, scene: Scene) -> list[Row]:
    rules = reader.button(Request(Verb.RULES), RULES)
    if scene.tournament_part:
        return rows([reader.button(Request(Verb.READY), READY, Style.GREEN), rules])
    computers = sum(seat.level is not None for seat in scene.seats)
    seating = [
        reader.button(Request(Verb.JOIN), JOIN, Style.GREEN),
        reader.button(Request(Verb.ADD_COMPUTER, number=computers), button_label("Add computer")),
        reader.button(Request(Verb.DEAL), DEAL, Style.BLURPLE),
    ]
    others = [reader.button(Request(Verb.OPTIONS), OPTIONS), rules, reader.button(Request(Verb.LEAVE), LEAVE)]
    friends = [reader.button(Request(Verb.INVITE), button_label("Invite")), Way(To.SIGN_UP).button(reader, TELL_ME)]
    return [*rows(seating), *rows(friends * (not scene.in_chat)), *rows(others)]


def guest_picker(reader: Reader, mode: str) -> Message:
    people: PeopleSelect = {
        "type": 5,
        "custom_id": button_id(reader.table, Request(Verb.INVITE)),
        "placeholder": reader.bare(Text("Whom to invite")),
        "min_values": 1,
        "max_values": VARIANTS[mode].max_players - 1,
    }
    return screen(card(words(reader.say(Text("Pick your friends, and I ping each of them once."))), *rows([people])))
