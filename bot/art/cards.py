"""Card faces: a tile that fills the square, with the suit at the top left and the rank to its right."""

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import Shape, place, star
from bot.art.palette import INK, NIGHT, ORANGE, PAPER, SCHEMES, SPARK
from bot.art.suits import SUITS
from bot.art.symbols import DIGITS, DISCARD, FLIP, HAND, PLUS, SKIP, U_TURN
from bot.art.tile import LOWER_TILE, TILE

RANKS: dict[str, Shape] = {
    **{str(number): place(digit, 88, 66) for number, digit in enumerate(DIGITS)},
    "skip": place(SKIP, 81, 81),
    "reverse": place(U_TURN, 85, 74),
    # Lower and smaller than a plain 1 or 2, so that the plus is not the only difference.
    "draw-one": place(PLUS, 52, 88, 1.1) + place(DIGITS[1], 94, 78, 0.8),
    "draw-two": place(PLUS, 43, 88, 1.1) + place(DIGITS[2], 92, 78, 0.8),
    "discard-color": place(DISCARD, 87, 66),
    "slap": place(HAND, 80, 81, 0.76, turn=14),
}
_ALL_RANKS = RANKS | {"flip": place(FLIP, 86, 73, turn=8)}


def coloured(colour: str, rank: str) -> Image.Image:
    scheme = SCHEMES[colour]
    canvas = tile(scheme.face, scheme.shade)
    canvas.paint(place(SUITS[colour], 36, 37, 0.47) + _ALL_RANKS[rank], scheme.symbol)
    return canvas.image


def wild() -> Image.Image:
    canvas = tile(NIGHT, INK)
    paint_suits(canvas, [(37, 38), (91, 37), (37, 90), (91, 90)], 0.47)
    return canvas.image


def wild_blast() -> Image.Image:
    canvas = tile(NIGHT, INK)
    paint_suits(canvas, [(25, 26), (103, 25), (25, 102), (103, 102)], 0.26)
    canvas.paint(place(star(4, 53, 24, rounding=1) + place(star(4, 39, 24), 0, 0, turn=45), 64, 64), ORANGE)
    canvas.paint(place(star(8, 33, 18), 64, 64), SPARK)
    canvas.paint(place(star(8, 19, 11), 64, 64), PAPER)
    return canvas.image


def wild_draw_two() -> Image.Image:
    return _wild_draw(2)


def wild_draw_four() -> Image.Image:
    return _wild_draw(4)


def _wild_draw(count: int) -> Image.Image:
    canvas = tile(NIGHT, INK)
    paint_suits(canvas, [(25, 27), (52, 26), (25, 53), (50, 53)], 0.25)
    canvas.paint(place(PLUS, 34, 92) + place(DIGITS[count], 89, 65), PAPER)
    return canvas.image


def tile(face: str, shade: str) -> Canvas:
    canvas = Canvas()
    canvas.sticker(TILE, face)
    canvas.paint(LOWER_TILE, shade)
    return canvas


def paint_suits(canvas: Canvas, centres: list[tuple[int, int]], scale: float) -> None:
    for (colour, suit), (x, y) in zip(SUITS.items(), centres, strict=True):
        canvas.paint(place(suit, x, y, scale), SCHEMES[colour].bright)
