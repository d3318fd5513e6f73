"""The state of play, as the board and the hands both show it."""

from typing import Final

from bot.engine.events import count_cards
from bot.engine.rules import VARIANTS
from bot.engine.seen import PublicView
from bot.engine.state import Presence, Scoring, Stage
from bot.screens.components import Picture
from bot.screens.icons import UNO_EMOJI
from bot.screens.reader import Reader, card_name
from bot.screens.scenes import Scene
from bot.screens.terms import setting
from bot.text import Text, counted, term

MEDALS: Final = ("🥇", "🥈", "🥉")
YOU: Final = term("in a list of players", "You")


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


def players(reader: Reader, scene: Scene, view: PublicView) -> list[str]:
    lines = []
    for number, (seat, presence) in enumerate(zip(scene.seats, view.seats, strict=True)):
        if presence is Presence.LEFT:
            continue
        facts = [count_cards(view.counts[number]) if presence is Presence.PLAYING else Text("joins next round")]
        if any(view.scores) and view.options.scoring is not Scoring.SINGLE and presence is Presence.PLAYING:
            facts.append(points(view.scores[number]))
        facts += [f"{UNO_EMOJI} UNO!"] * (number in view.called) + [term("player", "away")] * seat.away
        badges = " 🤖" * seat.automatic + " 👑" * bool(seat.user and seat.user == scene.host)
        mark = "▶️ " * (number == view.actor)
        lines.append(f"{mark}{reader.who(number)}{badges} · {' · '.join(map(reader.say, facts))}")
    return lines


def players_in_brief(reader: Reader, view: PublicView, me: int, *, roomy: bool) -> list[str]:
    """Everyone's card count in the order of play, and any scores if there is room."""
    order = [seat for seat, presence in enumerate(view.seats) if presence is Presence.PLAYING][:: view.direction]
    names = {seat: f"**{reader.say(YOU)}**" if seat == me else reader.who(seat) for seat in order}
    if reader.icons is None:
        lines = [", ".join([reader.say(setting(names[seat], count_cards(view.counts[seat]))) for seat in order])]
    else:
        marks = {seat: ("▶️" * (seat == view.actor), UNO_EMOJI * (seat in view.called)) for seat in order}
        counts = [f"{names[seat]}\N{NO-BREAK SPACE}{view.counts[seat]}".join(marks[seat]) for seat in order]
        lines = [(" › " if VARIANTS[view.mode].takes_turns else " · ").join(counts)]
    if any(view.scores) and (roomy or reader.icons is None):
        scores = " · ".join([f"{names[seat][2:-2]}\N{NO-BREAK SPACE}{view.scores[seat]}" for seat in order])
        lines.append(f"-# {reader.say(Text('Points: {scores}', scores=scores))}")
    return lines
