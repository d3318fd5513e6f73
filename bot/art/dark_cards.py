"""The dark side's faces. Their suit is at the bottom left, which tells the sides apart without colour vision."""

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import Shape, arc, place, stroke
from bot.art.palette import DARK_SCHEMES, INK, PAPER, PITCH
from bot.art.suits import DARK_SUITS
from bot.art.symbols import DIGITS, FLIP, PLUS, QUESTION, SKIP_EVERYONE, U_TURN
from bot.art.tile import LOWER_TILE, TILE

RANKS: dict[str, Shape] = {
    **{str(number): place(DIGITS[number], 89, 62) for number in range(1, 10)},
    # Higher and smaller than a plain 5, so that the plus is not the only difference.
    "draw-five": place(PLUS, 43, 36, 1.1) + place(DIGITS[5], 93, 51, 0.8),
    "skip-everyone": place(SKIP_EVERYONE, 88, 64),
    "reverse": place(U_TURN, 86, 52, 0.92),
    "flip": place(FLIP, 86, 56, turn=-8),
}

# A quarter of the rim, around the origin; the quarters of a wild card's rim take the four colours.
_RIM_CORNER = stroke(5, (-59.5, -2), *arc(-42, -42, 17.5, 17.5, 180, 270), (-2, -59.5))
_RIM_TURNS = (0, 90, 270, 180)


def coloured(colour: str, rank: str) -> Image.Image:
    scheme = DARK_SCHEMES[colour]
    canvas = _tile(scheme.face, scheme.shade, rim=scheme.bright)
    canvas.paint(place(DARK_SUITS[colour], 35, 92, 0.48), scheme.symbol)
    canvas.paint(RANKS[rank], scheme.symbol)
    return canvas.image


def wild() -> Image.Image:
    return _wild_tile([(38, 38), (90, 38), (38, 90), (92, 90)], 0.46).image


def wild_draw_color() -> Image.Image:
    canvas = _wild_tile([(26, 74), (54, 74), (26, 102), (55, 102)], 0.25)
    canvas.paint(place(PLUS, 36, 36) + place(QUESTION, 89, 63), PAPER)
    return canvas.image


def _wild_tile(centres: list[tuple[int, int]], scale: float) -> Canvas:
    canvas = _tile(INK, PITCH, rim=INK)
    for (colour, suit), (x, y), turn in zip(DARK_SUITS.items(), centres, _RIM_TURNS, strict=True):
        canvas.paint(place(suit, x, y, scale) + place(_RIM_CORNER, 64, 64, turn=turn), DARK_SCHEMES[colour].bright)
    return canvas


def _tile(face: str, shade: str, rim: str) -> Canvas:
    canvas = Canvas()
    canvas.paint(TILE, INK, grow=7)
    canvas.paint(TILE, rim, grow=5)
    canvas.paint(TILE, face)
    canvas.paint(LOWER_TILE, shade)
    return canvas
