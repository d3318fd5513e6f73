"""The table's one public message."""

from bot.engine.rules import VARIANTS
from bot.engine.state import MAX_PLAYERS, Presence, Scoring, Stage
from bot.engine.views import PublicView
from bot.screens import controls, parts
from bot.screens.icons import SLAP_EMOJI, UNO_EMOJI, Icons
from bot.screens.lobby import lobby
from bot.screens.looks import LOOKS
from bot.screens.message import Json, Style, button, message
from bot.tables.requests import Request, Verb
from bot.tables.scenes import Scene


def board(scene: Scene, icons: Icons, *, with_record: bool = False) -> Json:
    view = scene.view
    if view is None:
        return lobby(scene)
    if scene.over or view.stage is Stage.ROUND_OVER:
        headline, embed = parts.result(scene, view, icons)
        row = _again(scene) if scene.over else controls.between_rounds(scene, view.prompt, may_end=True)
    else:
        headline, lines = _status(scene, view)
        embed = parts.table_embed(scene, view, icons, lines)
        parts.show_blast(scene, icons, embed)
        row = [button(scene.id, Request(Verb.HAND), "My hand", Style.BLURPLE), controls.pause_or_resume(scene)]
    seated = sum(presence is not Presence.LEFT for presence in view.seats)
    if not scene.over and seated < MAX_PLAYERS and view.options.scoring is not Scoring.SINGLE:
        row.append(button(scene.id, Request(Verb.JOIN), "Join"))
    if with_record:
        embed["description"] += (
            "\n\n-# Was it fair? The file holds the seed and every move: `uno-bot replay` checks it."
        )
    embed["title"] = parts.title(scene.mode) + (
        "" if view.options.scoring is Scoring.SINGLE else f" · Round {view.round}"
    )
    embed["footer"] = {"text": f"{parts.terms(view.options)}\nSeed hash {view.commitment}"}
    return message(f"## {headline}", embed, [row])


def _status(scene: Scene, view: PublicView) -> tuple[str, list[str]]:
    lines = []
    if held := parts.standstill(scene):
        headline, lines = held[0], [held[1]]
    elif view.racers:
        headline = f"{SLAP_EMOJI} SLAP!"
        waiting = parts.names(scene, view.racers)
        lines.append(
            f"Tap {SLAP_EMOJI} below, or **SLAP!** on your hand. Waiting for {waiting}.{parts.time_left(scene)}"
        )
    elif view.actor is not None and scene.waits_for_panel:
        headline = f"⏸️ Waiting for {parts.who(scene, view.actor)} to press My hand"
    elif view.actor is not None and scene.open:
        headline = f"▶️ {parts.who(scene, view.actor)}'s turn"
        task = f"{parts.who(scene, view.actor)} must {owed}." if (owed := parts.owed(view)) else ""
        clock = "" if scene.seats[view.actor].automatic else parts.time_left(scene)
        lines += filter(None, [f"{task}{clock}".strip()])
    else:
        headline = f"{UNO_EMOJI} One card left!"
    if view.exposed:
        lines.append(f"{UNO_EMOJI} No UNO call yet from {parts.names(scene, view.exposed)}. Tap {UNO_EMOJI} first!")
    if scene.pause and not scene.stopped:
        lines.append("⏸️ The game pauses after this race.")
    if scene.without_panel:
        for why, expired in (("I can't DM you", False), ("your hand here has expired", True)):
            if seats := [seat for seat in scene.without_panel if (seat in scene.expired) == expired]:
                lines.append(f"📭 {parts.names(scene, seats)}: {why}, so press **My hand** to play here.")
    elif len(view.discards) == 1 and view.round == 1:
        lines.append("Your hand is in your DMs. To play right here instead, press **My hand**.")
    return headline, lines


def _again(scene: Scene) -> list[Json]:
    row: list[Json] = []
    for number, (mode, variant) in enumerate(VARIANTS.items()):
        request = Request(Verb.REMATCH, number=number)
        if mode == scene.mode:
            row.insert(0, button(scene.id, request, "Rematch", Style.GREEN))
        else:
            row.append(button(scene.id, request, f"Play {variant.title}", emoji={"name": LOOKS[mode].icon}))
    return row


def ping(user: int, *, has_panel: bool) -> Json:
    """The only message that notifies anybody."""
    hint = "" if has_panel else " Press **My hand** on the board."
    return message(f"<@{user}>, it's your turn in UNO.{hint}") | {
        "allowed_mentions": {"parse": [], "users": [str(user)]}
    }
