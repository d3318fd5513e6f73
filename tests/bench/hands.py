"""What a scripted player makes of their hand panel."""

from dataclasses import dataclass, field

from bot.screens.message import Style, parse_button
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


def is_hand(message: Message) -> bool:
    return "<#" in message.data["content"] and bool(message.data["embeds"])


def shows_refusal(message: Message) -> bool:
    return "⚠️" in message.data["content"] + _description(message)


def top_card(message: Message) -> str:
    """Empty if the hand is not being kept live."""
    return _description(message).partition("Top card: ")[2].partition("\n")[0]


def _description(message: Message) -> str:
    return "".join(embed.get("description", "") for embed in message.data["embeds"])


def read(message: Message) -> Hand:
    hand, offered = Hand(message), {}
    for row in message.data["components"]:
        for button in row["components"]:
            if button.get("disabled"):
                continue
            custom_id, urgent = button["custom_id"], button["style"] == Style.RED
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
