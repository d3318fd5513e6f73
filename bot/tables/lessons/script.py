"""Seat 0 is the learner's. Only the file's actions are made, so a table's count of moves says which step it is at."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Final

from msgspec import Struct
from msgspec.structs import asdict

from bot.engine import codec
from bot.engine.actions import Action, Move, Play, Slot, Uno
from bot.engine.replays.scenario import Scenario
from bot.tables.game import Game
from bot.tables.requests import Request, Verb, request_for
from bot.text import Text

THINKING_TIME, READING_TIME = 2.0, 5.0  # that the computer takes over a move, and over one with new advice
LESSONS: Final[Mapping[str, Scenario]] = {
    file.name.removesuffix(".json"): codec.decode(file.read_text("utf-8"), Scenario)
    for file in sorted(files("bot.tables.lessons").iterdir(), key=lambda file: file.name)
    if file.name.endswith(".json")
}
_MOVING: Final = (Verb.PICK, Verb.PLAY, Verb.DRAW, Verb.SLOT, Verb.PASS, Verb.CHALLENGE, Verb.SWAP, Verb.COLOR)


class Step(Struct, frozen=True):
    action: Action
    advice: Text
    timer: int  # if the clock comes on here
    seconds: float  # that the computer waits

    def allows(self, request: Request) -> bool:
        """Whether that press is its action, leads to it, or is no move at all."""
        action, verb = self.action, request.verb
        if verb is Verb.UNO:
            return isinstance(action, Uno)
        if verb not in _MOVING:
            return True
        if verb is Verb.PICK:
            return isinstance(action, Play) and action.card is request.card
        if verb is Verb.DRAW and isinstance(action, Slot):
            return True
        return isinstance(action, Move) and request == request_for(action, request.prompt)


def step_of(game: Game) -> Step | None:
    """None unless it is a lesson that is being played."""
    lesson = LESSONS.get(game.mode) if game.is_lesson and game.in_play else None
    if lesson is None or game.moves >= len(lesson.actions):
        return None
    advice = [each for each in lesson.advice if each.action <= game.moves][-1]
    said = Text(advice.say, **asdict(lesson.actions[advice.action]))
    fresh = advice.action == game.moves
    seconds = READING_TIME if fresh and not advice.timer else THINKING_TIME
    return Step(lesson.actions[game.moves], said, advice.timer * fresh, seconds)
