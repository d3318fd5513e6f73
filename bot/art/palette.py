"""The colours."""

from typing import NamedTuple

INK = "#17142b"
PITCH = "#08060f"
PAPER = "#ffffff"
NIGHT = "#282248"
VIOLET = "#8b5cf6"
LILAC = "#c9b5ff"
PLUM = "#5a35b8"
ORANGE = "#ff8a1f"
SPARK = "#ffe45c"
FIRE = "#f5312b"
EMBER = "#a3122a"
GOLD = "#ffc82e"
AMBER = "#e8930c"


class Scheme(NamedTuple):
    face: str
    shade: str  # the face's second tone
    symbol: str
    bright: str  # stands in for the face colour on a dark ground


# From light to dark, so that lightness alone tells the colours apart.
SCHEMES = {
    "yellow": Scheme("#ffdf3d", "#ffcb1f", INK, "#ffdf3d"),
    "green": Scheme("#3fd08a", "#2bc07c", INK, "#3fd08a"),
    "red": Scheme("#e32b36", "#cb1c2e", PAPER, "#ff4d55"),
    "blue": Scheme("#1746c4", "#1035a3", PAPER, "#4d94ff"),
}

# The dark side of UNO Flip, on whose nearly black faces the colour glows.
DARK_SCHEMES = {
    "pink": Scheme("#33102a", "#220a1d", "#ffa3d7", "#ffa3d7"),
    "teal": Scheme("#062a2e", "#041c20", "#5cf7e4", "#5cf7e4"),
    "orange": Scheme("#331806", "#221004", "#ff8419", "#ff8419"),
    "purple": Scheme("#1e0f40", "#140a2c", "#bf8aff", "#bf8aff"),
}
