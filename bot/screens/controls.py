"""Released, and no longer used here: buttons that the board and the hand once shared."""

from bot.screens.message import Json, Style, button
from bot.tables.requests import Request, Verb
from bot.tables.scenes import Scene


def pause_or_resume(scene: Scene) -> Json:
    if scene.pause:
        return button(scene.id, Request(Verb.RESUME), "Resume", Style.GREEN)
    return button(scene.id, Request(Verb.PAUSE), "Pause")


def between_rounds(scene: Scene, prompt: int, *, may_end: bool) -> list[Json]:
    row = [button(scene.id, Request(Verb.NEXT_ROUND, prompt), "Next round", Style.GREEN)]
    if may_end:
        row.append(button(scene.id, Request(Verb.END_MATCH, prompt), "End match"))
    return [*row, pause_or_resume(scene)] if scene.pause else row
