"""A table before the deal."""

from bot.engine.state import MAX_PLAYERS, MIN_PLAYERS
from bot.screens import parts
from bot.screens.looks import LOOKS
from bot.screens.message import Json, Style, button, field, message
from bot.tables.requests import Request, Verb
from bot.tables.scenes import Scene


def lobby(scene: Scene) -> Json:
    look = LOOKS[scene.mode]
    if scene.closed:
        again = f"Start another with `/uno {scene.mode} start`."
        return message(
            embed={"title": parts.title(scene.mode), "description": f"{parts.CLOSURES[scene.closed]} {again}"}
        )
    players, levels = [], []
    for number, seat in enumerate(scene.seats):
        if seat.level:
            players.append(f"🤖 {parts.who(scene, number)} · {seat.level} computer")
            label = f"{seat.name}: {seat.level}"
            levels.append(button(scene.id, Request(Verb.LEVEL, number=number), label, emoji={"name": "🤖"}))
        else:
            players.append(f"{'👑' if seat.user == scene.host else '▫️'} {parts.who(scene, number)}")
    next_step = "Press **Join** to take a seat. The host 👑 presses **Deal** when everyone is in."
    if len(scene.seats) < MIN_PLAYERS:
        next_step = "Press **Join** to take a seat. Nobody around? **Add computer**, then **Deal**."
    if levels:
        next_step += " Press a computer's button to change its level."
    row = [
        button(scene.id, Request(Verb.JOIN), "Join", Style.GREEN),
        button(scene.id, Request(Verb.LEAVE), "Leave"),
        button(scene.id, Request(Verb.ADD_COMPUTER, number=len(levels)), "Add computer"),
        button(scene.id, Request(Verb.DEAL), "Deal", Style.BLURPLE),
    ]
    remove = [button(scene.id, Request(Verb.REMOVE_COMPUTER, number=len(levels)), "Remove computer")]
    embed = {
        "title": parts.title(scene.mode),
        "color": look.tint,
        "description": f"{look.pitch}\n\n{next_step}",
        "fields": [field(f"Players ({len(scene.seats)} of {MAX_PLAYERS})", "\n".join(players))],
        "footer": {"text": parts.terms(scene.options)},
    }
    return message(embed=embed, rows=[row, levels, remove if levels else []])
