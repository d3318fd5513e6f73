"""A card that turns over: a sun on its light side, a moon on its dark side."""

from functools import cache

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import arc, box, disc, place, polar, polygon, star, stroke
from bot.art.palette import DARK_SCHEMES, INK, ORANGE, PAPER, SCHEMES, SPARK
from bot.art.suits import DARK_SUITS

FRAME_MS = 60
_REST = 20
_ANGLES = (30, 65, 110, 150, 180, 180, 180, 210, 250, 295, 330)
_CARD = box(28, 12, 100, 116, 9)
_FAR_ARROW = stroke(8, *arc(64, 84, 56, 20, 180, 360))
_NEAR_ARROW = stroke(8, *arc(64, 84, 56, 20, 180, 95)) + polygon((58, 92), (78, 104), (58, 116), rounding=2)
_NEAR_TAIL = stroke(8, *arc(64, 84, 56, 20, 0, 52))


def to_dark() -> list[Image.Image]:
    return _frames(_dark(), _light(), DARK_SCHEMES["teal"].bright)


def to_light() -> list[Image.Image]:
    return _frames(_light(), _dark(), ORANGE)


def _frames(front: Image.Image, back: Image.Image, arrow: str) -> list[Image.Image]:
    def frame(angle: float) -> Image.Image:
        facing, edge = polar(1, angle)
        canvas = Canvas()
        canvas.outlined(_FAR_ARROW + _NEAR_TAIL, arrow)
        canvas.stamp(front if facing > 0 else back, 64, 64, 0.98, 8 * facing + 5 * edge, squash=(abs(facing), 1))
        canvas.outlined(_NEAR_ARROW, arrow)
        return canvas.image

    return [frame(0)] * _REST + [frame(angle) for angle in _ANGLES]


@cache
def _light() -> Image.Image:
    canvas = Canvas()
    canvas.sticker(_CARD, SCHEMES["blue"].bright, rim=5)
    canvas.outlined(place(star(10, 32, 22, rounding=1), 64, 54), SPARK, line=2)
    canvas.paint(disc(64, 54, 19), ORANGE)
    canvas.paint(disc(64, 54, 15.5), SPARK)
    return canvas.image


@cache
def _dark() -> Image.Image:
    canvas = Canvas()
    canvas.paint(_CARD, INK, grow=8)
    canvas.paint(_CARD, DARK_SCHEMES["purple"].bright, grow=5)
    canvas.paint(_CARD, DARK_SCHEMES["purple"].face)
    canvas.paint(place(DARK_SUITS["purple"], 63, 58, 0.56), DARK_SCHEMES["pink"].bright)
    canvas.paint(place(star(4, 11, 4), 79, 42) + place(star(4, 6, 2), 42, 24) + disc(88, 23, 2), PAPER)
    return canvas.image
