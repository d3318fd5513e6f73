"""Flash's ring of lights, with one lit light going round."""

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import Point, disc, place, polar, polygon, star
from bot.art.palette import INK, LILAC, NIGHT, PAPER, SCHEMES, SPARK

_LIGHTS = 8
_LAP_MS = 2000
FRAME_MS = _LAP_MS // _LIGHTS
_COLOURS = ("yellow", "red", "green", "blue")
_UNLIT = ("#c9a521", "#dc3545", "#22a86e", "#3572ea")
_BOLT = polygon((7, -22), (-13, 4), (-2, 4), (-7, 22), (13, -5), (2, -5), rounding=1)


def frames() -> list[Image.Image]:
    toy = Canvas()
    toy.paint(disc(64, 64, 61), INK)
    toy.paint(disc(64, 64, 58), LILAC)
    toy.paint(disc(64, 64, 54), NIGHT)
    toy.paint(place(_BOLT, 64, 64, 0.85), LILAC)
    for light in range(_LIGHTS):
        toy.outlined(disc(*_centre(light), 12.5), _UNLIT[light % 4], line=2)
    return [_lit(toy.image, light) for light in range(_LIGHTS)]


def _lit(toy: Image.Image, light: int) -> Image.Image:
    canvas = Canvas()
    canvas.image.paste(toy)
    x, y = _centre(light)
    canvas.outlined(place(star(10, 24, 18, rounding=1), x, y), SPARK, line=2)
    canvas.paint(disc(x, y, 18), SCHEMES[_COLOURS[light % 4]].bright)
    canvas.paint(disc(x, y, 13), PAPER)
    return canvas.image


def _centre(light: int) -> Point:
    x, y = polar(38, 360 * light / _LIGHTS - 90)
    return 64 + x, 64 + y
