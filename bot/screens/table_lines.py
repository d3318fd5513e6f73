"""The state of play, as the board and the hands both show it."""

from typing import Final

from bot.engine.events import count_cards
from bot.engine.rules import VARIANTS
from bot.engine.seen import PublicView
from bot.engine.state import TEAMS, Options, Presence, Scoring, Stage
from bot.screens.components import Picture
from bot.screens.icons import UNO_EMOJI
from bot.screens.reader import Reader, card_name
from bot.screens.scenes import Scene
from bot.screens.terms import setting
from bot.tables.handling.teams import ICONS, NAMES
from bot.text import Text, counted, term

MEDALS: Final = ("🥇", "🥈", "🥉")
YOU: Final = term("in a list of players", "You")
KNOCKED_OUT: Final = Text("💀 knocked out")
GAUGE: Final = 5  # bars
DANGER: Final = 0.72  # of the limit on a hand
_NBSP: Final = "\N{NO-BREAK SPACE}"


def top_picture(reader: Reader, view: PublicView) -> Picture | None:
    return reader.picture(reader.key(view.top), view.top.text)


def top_card(reader: Reader, view: PublicView, *, pictured: bool) -> str:
    """`pictured` if it stands beside its `top_picture`."""
    top, card = view.top, f"**{card_name(reader.language, view.top)}**"
    card = card if pictured else reader.marked(reader.key(top), card)
    if top.color is None and view.stage is not Stage.COLOR:
        card += f" → {reader.marked(view.color, f'**{reader.say(view.color.text)}**')}"
    return reader.say(Text("Top card: {card}", card=card))


def furniture(reader: Reader, view: PublicView) -> list[str]:
    lines = []
    for line in VARIANTS[view.mode].furniture(view):
        icons, text = "".join(map(reader.icon, line.icons)), reader.say(line.text)
        if line.large and icons:
            lines += [f"{'#' if len(line.icons) <= 6 else '##'} {icons}", text]
        else:
            lines.append(f"{icons} {text}".lstrip())
    return lines


def mark_of(rank: int, *, medal: bool = True) -> str:
    """For a place, counted from 0."""
    return MEDALS[rank] if medal and rank < len(MEDALS) else f"{rank + 1}\\."


def points(score: int) -> Text:
    return counted("{count} pt", "{count} pts", count=score)


def team_icon(options: Options, seat: int) -> str:
    return ICONS[options.team_of(seat)] if options.teams else ""


def team_name(reader: Reader, options: Options, seat: int) -> str:
    return f"{team_icon(options, seat)} {reader.say(NAMES[options.team_of(seat)])}"


def _holding(view: PublicView, seat: int) -> str:
    """In words."""
    if seat in view.gone_out:
        return Text("🏁 place {place}", place=view.gone_out.index(seat) + 1)
    if seat in view.knocked_out:
        return KNOCKED_OUT
    if view.seats[seat] is Presence.WAITING:
        return Text("waits for a rematch") if view.options.ends_with(view.round) else Text("joins next round")
    if mercy := VARIANTS[view.mode].mercy:
        return Text("{held} of {limit} cards", held=view.counts[seat], limit=mercy.cards)
    return count_cards(view.counts[seat])


def _in_danger(view: PublicView, seat: int) -> bool:
    mercy = VARIANTS[view.mode].mercy
    return mercy is not None and view.counts[seat] >= DANGER * mercy.cards


def players(reader: Reader, scene: Scene, view: PublicView) -> list[str]:
    lines, mercy = [], VARIANTS[view.mode].mercy
    for number, (seat, presence) in enumerate(zip(scene.seats, view.seats, strict=True)):
        if presence is Presence.LEFT and number not in view.out:
            continue
        facts = [_holding(view, number)]
        if mercy and view.counts[number]:
            lit = max(1, round(GAUGE * view.counts[number] / mercy.cards))
            gauge = "▰" * lit + "▱" * (GAUGE - lit)
            facts = [f"{gauge} {view.counts[number]}/{mercy.cards}" + " 🔥" * _in_danger(view, number)]
        if any(view.scores) and view.options.scoring is not Scoring.SINGLE and presence is Presence.PLAYING:
            facts.append(points(view.scores[number]))
        facts += [f"{UNO_EMOJI} UNO!"] * (number in view.called) + [term("player", "away")] * seat.away
        badges = " 🤖" * seat.automatic + " 👑" * bool(seat.user and seat.user == scene.host)
        name = " ".join(
            filter(None, ["▶️" * (number == view.actor), team_icon(view.options, number), reader.who(number)])
        )
        lines.append(f"{name}{badges} · {' · '.join(map(reader.say, facts))}")
    return lines


def players_in_brief(reader: Reader, view: PublicView, me: int, *, roomy: bool) -> list[str]:
    """Everyone's card count in the order of play, and any scores if there is room."""
    order = [seat for seat, presence in enumerate(view.seats) if presence is Presence.PLAYING][:: view.direction]
    names = {seat: f"**{reader.say(YOU)}**" if seat == me else reader.who(seat) for seat in order}
    if reader.icons is None:
        teams = {seat: f" ({reader.say(NAMES[seat % TEAMS])})" * view.options.teams for seat in order}
        lines = [", ".join([reader.say(setting(names[seat] + teams[seat], _holding(view, seat))) for seat in order])]
    else:
        counts = [_count(view, seat, names[seat]) for seat in order]
        lines = [(" › " if VARIANTS[view.mode].takes_turns else " · ").join(counts)]
    if any(view.scores) and (roomy or reader.icons is None):
        sides = {seat: names[seat][2:-2] for seat in order}
        if view.options.teams:
            sides = {seat: team_name(reader, view.options, seat) for seat in (me, (me + 1) % TEAMS)}
        scores = " · ".join([f"{name}{_NBSP}{view.scores[seat]}" for seat, name in sides.items()])
        lines.append(f"-# {reader.say(Text('Points: {scores}', scores=scores))}")
    return lines


def _count(view: PublicView, seat: int, name: str) -> str:
    count = str(view.counts[seat])
    if seat in view.out:
        count = mark_of(view.gone_out.index(seat)) if seat in view.gone_out else "💀"
    elif mercy := VARIANTS[view.mode].mercy:
        count += f"/{mercy.cards}" + "🔥" * _in_danger(view, seat)
    before = "▶️" * (seat == view.actor) + team_icon(view.options, seat)
    return f"{before}{name}{_NBSP}{count}{UNO_EMOJI * (seat in view.called)}"
