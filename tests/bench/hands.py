"""What a scripted player makes of their hand panel."""

from dataclasses import dataclass, field

from bot.screens.components import Style
from bot.screens.message import parse_button
from bot.tables.requests import Verb
from tests.standin import Message

# A player takes the first of these that is on offer: a card before a draw.
PREFERENCE = (Verb.PLAY, Verb.SLOT, Verb.PICK, Verb.PASS, Verb.DRAW, Verb.NEXT_ROUND)


@dataclass(slots=True)
class Hand:
    """Buttons are given by their custom ids, and only if they can be pressed to some purpose."""

    message: Message
    prompt: int = -1
    verb: Verb | None = None
    moves: list[str] = field(default_factory=list)
    half_made: bool = False  # the moves finish one that an earlier click began
    uno: str = ""
    slap: str = ""
    ready: str = ""


def _heading(message: Message) -> str:
    """Without a look at the rest, since the harness reads every edit."""
    return next((part["content"] for part in message.parts if "content" in part), "").partition("\n")[0]


def is_hand(message: Message) -> bool:
    heading = _heading(message)
    return heading.startswith("-# ") and "<#" in heading


def is_board(message: Message) -> bool:
    """Or a lobby. For public messages."""
    return " UNO " in _heading(message)


def shows_refusal(message: Message) -> bool:
    return "⚠️" in message.text


def top_card(message: Message) -> str:
    """Empty if the hand is not being kept live. The card's own picture is there or not as the hand has room."""
    return message.text.partition("Top card: ")[2].partition("\n")[0].partition("**")[2]


def read(message: Message) -> Hand:
    hand, offered = Hand(message), {}
    for button in message.buttons:
        if button.disabled:
            continue
        custom_id, urgent = button.custom_id, button.style == Style.RED
        request = parse_button(custom_id)[1]
        if request.verb in PREFERENCE:
            hand.prompt = request.prompt
            offered.setdefault(request.verb, []).append(custom_id)
        elif request.verb is Verb.BACK:
            hand.half_made = True
        elif request.verb is Verb.READY:
            hand.ready = custom_id
        elif request.verb is Verb.UNO and urgent:
            hand.uno = custom_id
        elif request.verb is Verb.SLAP and urgent:
            hand.slap = custom_id
    if offered:
        hand.verb = next(verb for verb in PREFERENCE if verb in offered)
        hand.moves = offered[hand.verb]
    return hand
