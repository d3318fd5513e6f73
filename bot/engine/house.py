"""The house rules that Classic, and any game built on it, may offer."""

from collections.abc import Mapping
from functools import cache
from typing import Final, NamedTuple

from bot.engine.options import OFF, ON, Option, Preset
from bot.engine.state import HAND_SIZE, House, Value
from bot.text import Text, term

STACKING: Final = Option(
    "stacking",
    term("option", "Stacking"),
    Text("Pass a draw on with another"),
    "off",
    ("off", "same", "any"),
    {"off": OFF, "same": term("stacking", "same"), "any": term("stacking", "any")},
    rules={
        "same": Text("Pass a draw on by playing a card of the same kind. Whoever cannot takes the total."),
        "any": Text("Pass a draw on with any card that makes someone draw a number. Whoever cannot takes the total."),
    },
)
CHALLENGING: Final = Option(
    "challenge",
    term("option", "Challenges"),
    Text("Bluffing with a drawing wild"),
    "on",
    ("on", "off", "strict"),
    {"on": ON, "off": OFF, "strict": term("challenge", "strict")},
    rules={
        "off": Text("A drawing wild may always be played, and cannot be challenged."),
        "strict": Text("You cannot play a drawing wild while you hold the colour in force."),
    },
)
JUMP_IN: Final = Option(
    "jump_in",
    term("option", "Jump-in"),
    Text("Play a twin out of turn"),
    False,
    rules={True: Text("Hold the exact twin of the top card? Play it out of turn, and play goes on from you.")},
)
SEVEN_ZERO: Final = Option(
    "seven_zero",
    term("option", "Seven-zero"),
    Text("7 swaps hands, 0 passes them on"),
    False,
    rules={True: Text("A 7 swaps your hand with a player that you choose. A 0 passes every hand on.")},
)
DRAW_UNTIL: Final = Option(
    "draw_until",
    term("option", "Draw until"),
    Text("Draw until a card fits"),
    False,
    rules={True: Text("A draw goes on until a card fits.")},
)
MUST_PLAY: Final = Option(
    "must_play",
    term("option", "Must play"),
    Text("No drawing while a card fits"),
    False,
    rules={True: Text("While a card fits you may not draw, and a drawn card that fits must be played.")},
)
HAND: Final = Option(
    "hand_size",
    term("option", "Hand size"),
    Text("Cards at the deal"),
    HAND_SIZE,
    range(3, 11),
    offered=(3, 5, 7, 10),
)
ALL: Final = (STACKING, CHALLENGING, JUMP_IN, SEVEN_ZERO, DRAW_UNTIL, MUST_PLAY, HAND)
PRESETS: Final[Mapping[Preset, Mapping[str, Value]]] = {
    Preset.HOUSE: {"stacking": "same", "challenge": "off", "draw_until": True},
    Preset.CHAOS: {"stacking": "any", "jump_in": True, "seven_zero": True, "draw_until": True, "timer": 30},
}


class HouseRules(NamedTuple):
    stacking: str
    challenge: str
    jump_in: bool
    seven_zero: bool
    draw_until: bool
    must_play: bool
    hand_size: int


@cache
def house_rules(house: House) -> HouseRules:
    chosen = dict(house)
    return HouseRules._make(chosen.get(option.name, option.default) for option in ALL)
