"""What the table is waiting for, and for how long."""

from math import ceil
from typing import Final

from bot.engine.events import Who
from bot.engine.rules import VARIANTS
from bot.screens.message import relative
from bot.screens.reader import Reader, everyone
from bot.screens.scenes import Scene
from bot.tables.game import Closure, Pause
from bot.text import Text, counted

BAR: Final = 4  # squares, which fit beside the top card
CLOSURES: Final = {
    Closure.STOPPED: Text("This game was stopped."),
    Closure.DESERTED: Text("Everyone has left, so this table is closed."),
    Closure.EXPIRED: Text("This table was closed because nobody was playing."),
    Closure.CHANNEL_GONE: Text("This table was closed because its channel is gone or locked."),
    Closure.TIME_UP: Text("Time is up for this table. The standings decide."),
}


def clock(reader: Reader, scene: Scene) -> str:
    """Only Flash's lights run for a computer too. A timestamp ticks by itself, but on the reader's own clock."""
    actor = scene.view.actor if scene.view else None
    if not (scene.deadline and scene.allowance) or scene.waits_for_hand:
        return ""
    realtime = VARIANTS[scene.mode].realtime
    if actor is not None and scene.seats[actor].automatic and not realtime:
        return ""
    icon = reader.icon("ring") if realtime else "⏱️"
    whole, left = max(1, round(scene.allowance)), scene.seconds_left
    if left is None:
        when = relative(scene.deadline)
        return f"{icon} {when}" if reader.icons else reader.say(Text("Time is up {when}.", when=when))
    lit = ceil(min(1, left / whole) * BAR)
    bar = ("🟩" if left > 2 else "🟥") * lit + "⬛" * (BAR - lit)
    return f"{icon} **{reader.say(Text('{seconds} s', seconds=left))}** {bar}"


def standstill(scene: Scene, reader: int | None = None) -> tuple[Text, list[Text]] | None:
    """A headline and some sentences for whatever keeps everyone from playing."""
    if scene.restarting:
        return Text("🔧 Restarting"), [
            Text("The bot is back in a few seconds. The game is saved, and the clock is stopped.")
        ]
    if scene.countdown_ends:
        soon = Text("Play goes on {when}.", when=relative(scene.countdown_ends))
        return Text("▶️ Get set…"), [soon, *_next_up(scene, reader)]
    if not scene.stopped:
        return None
    waiting = [Text("Waiting for {players} to press [Ready] on their hand.", players=everyone(scene.unready))]
    if reader in scene.unready:
        waiting = [Text("Press [Ready], and keep your eyes on this message.")]
    waiting = waiting if scene.unready else []
    if scene.pause is None:
        briefing = VARIANTS[scene.mode].briefing(scene.options) if scene.view and scene.view.round == 1 else []
        return Text("🚦 Ready check"), [*briefing, *waiting, *stand_in(scene), *_next_up(scene, reader)[:1]]
    resume = Text("Any player can press [Resume].")
    if scene.pause is Pause.RESTART:
        return Text("⏸️ Paused after a restart"), [
            Text("Nothing was lost."),
            *(waiting or [resume]),
            *_next_up(scene, reader),
        ]
    if scene.pause is Pause.IDLE:
        why = Text("Nobody seems to be playing.")
    elif scene.paused_by is None:
        why = Text("The host or a moderator paused the game.")
    else:
        why = Text("{player} paused the game.", player=Who(scene.paused_by))
    if scene.pause_ends:
        resume = Text(
            "It goes on by itself {when}, or when a player presses [Resume].", when=relative(scene.pause_ends)
        )
    closes = (
        [Text("Otherwise it closes {when}.", when=relative(scene.closes))]
        if scene.closes and not scene.pause_ends
        else []
    )
    return Text("⏸️ Paused"), [why, resume, *closes, *waiting, *_next_up(scene, reader)]


def stand_in(scene: Scene) -> list[Text]:
    return [Text("💤 A computer stands in {when}.", when=relative(scene.stand_in))] if scene.stand_in else []


def _next_up(scene: Scene, reader: int | None) -> list[Text]:
    actor = scene.view.actor if scene.view else None
    if actor is None:
        return []
    turn = Text("It will be your turn.") if actor == reader else Text("It will be {player}'s turn.", player=Who(actor))
    if scene.allowance is None or scene.seats[actor].automatic:
        return [turn]
    clock = counted("⏱️ {count} second on the clock.", "⏱️ {count} seconds on the clock.")
    return [turn, clock.given(count=round(scene.allowance))]
