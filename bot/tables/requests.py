"""What a person can ask of a table."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import Final

from msgspec import Struct

from bot.engine import actions
from bot.engine.actions import Move
from bot.engine.cards import Card, Color
from bot.engine.state import Options


class Verb(StrEnum):
    """The values are written into buttons that outlive a release, so they never change."""

    JOIN = auto()  # `number`: a team, if any
    LEAVE = auto()
    ADD_COMPUTER = auto()  # `number`: how many computers the lobby showed
    REMOVE_COMPUTER = auto()
    LEVEL = auto()  # `number`: the computer's seat
    DEAL = auto()
    HAND = auto()
    PICK = auto()  # a card: played at once, unless there is more to choose
    PLAY = auto()
    DRAW = auto()
    SLOT = auto()
    PASS = auto()
    BACK = auto()
    UNO = auto()
    SLAP = auto()
    PAUSE = auto()
    RESUME = auto()
    READY = auto()
    NEXT_ROUND = auto()
    END_MATCH = auto()
    REMATCH = auto()  # `number`: the variant's place in the registry
    STOP = auto()
    KICK = auto()  # `number`: the user
    CHALLENGE = auto()
    SWAP = auto()  # `number`: the other seat
    COLOR = auto()
    AGREE = auto()
    LOG = auto()
    OPTIONS = auto()
    OPTION = auto()  # `prompt`: the variant's place, and `number`: see `option_request`
    GAME = auto()  # `number`: the variant's place
    SAVE_OPTIONS = auto()
    PRESET = auto()  # `prompt`: the variant's place, and `number`: a `Preset`
    SWITCHES = auto()  # `prompt`: the variant's place, and `number`: a bit for each option that is on, by its place
    MORE = auto()  # `number`: 1 opens a hand's other buttons, and 0 closes them
    RULES = auto()
    DETAILS = auto()
    CONCEDE = auto()  # `number`: 0 for LEAVE, 1 for END_MATCH and 2 for STOP
    ONE_ROUND = auto()
    KEEP_OPEN = auto()
    INVITE = auto()
    ACCEPT = auto()  # a JOIN that is not on the board
    CONTINUE = auto()  # a private game, from the menu
    PACE = auto()  # `number`: 1 for slow
    BOARD = auto()  # bring it down
    EXTRAS = auto()  # what commands do elsewhere; `number`: an `Extra`
    # Not for a table
    MENU = auto()  # see `screens/ways.py`
    PAGE = auto()
    SHOW = auto()  # `prompt`: a `Sheet`, and `number`: whose, or 0 for the presser's
    SIGN_UP = auto()
    WITHDRAW = auto()
    BEGIN = auto()
    ERASE = auto()
    TEST = auto()  # `number`: which of a self-test's buttons


class Request(Struct, frozen=True):
    verb: Verb
    prompt: int = 0  # the prompt that the button was drawn for
    number: int = 0
    card: Card | None = None
    color: Color | None = None
    top: Card | None = None
    # These are not part of a button.
    made: float = 0.0  # when the person pressed, if that is known better than by its arrival
    on_board: bool = False
    options: Options | None = None  # for GAME: the server's defaults
    thread: int = 0  # for PACE: where the table moves to


_PLAIN: Final[Mapping[Verb, type[actions.Draw | actions.Pass | actions.Challenge]]] = {
    Verb.DRAW: actions.Draw,
    Verb.PASS: actions.Pass,
    Verb.CHALLENGE: actions.Challenge,
}


def request_for(move: Move, prompt: int) -> Request:
    """What the button that makes this move asks."""
    match move:
        case actions.Play(target=int(target)):
            return Request(Verb.SWAP, prompt, target, move.card)
        case actions.Play():
            return Request(Verb.PLAY, prompt, card=move.card, color=move.color, top=move.top)
        case actions.Slot():
            return Request(Verb.SLOT, prompt, move.slot)
        case actions.NameColor():
            return Request(Verb.COLOR, prompt, color=move.color)
    return Request(next(verb for verb, kind in _PLAIN.items() if type(move) is kind), prompt)


def move_of(request: Request, seat: int) -> Move | None:
    verb, card = request.verb, request.card
    if card and verb in (Verb.PICK, Verb.PLAY, Verb.SWAP):
        return actions.Play(seat, card, request.color, request.top, request.number if verb is Verb.SWAP else None)
    if verb is Verb.SLOT:
        return actions.Slot(seat, request.number)
    if verb is Verb.COLOR and request.color:
        return actions.NameColor(seat, request.color)
    return _PLAIN[verb](seat) if verb in _PLAIN else None
