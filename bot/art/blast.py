"""The animation of cards bursting out of an explosion."""

import math

from PIL import Image

from bot.art.canvas import SIZE, Canvas
from bot.art.geometry import box, place, polar, star
from bot.art.palette import ORANGE, PAPER, SCHEMES, SPARK
from bot.art.suits import SUITS

FRAME_MS = 60
_FRAMES = 14
_CENTRE = SIZE / 2
_FLASH = star(10, 58, 35)
# With autoplay off Discord shows only the first frame, so the loop starts with the cards in full flight.
_POSTER = 7


def frames() -> list[Image.Image]:
    cards = [card(colour) for colour in SUITS]
    return [_frame(cards, (number + _POSTER) % _FRAMES / _FRAMES) for number in range(_FRAMES)]


def _frame(cards: list[Image.Image], time: float) -> Image.Image:
    canvas = Canvas()
    size = 0.5 + 0.5 * math.sin(math.pi * time**0.6)
    outer, middle, core = (place(_FLASH, _CENTRE, _CENTRE, size * part, turn=36 * time) for part in (1, 0.7, 0.38))
    canvas.outlined(outer, ORANGE)
    canvas.paint(middle, SPARK)
    canvas.paint(core, PAPER)
    # The cards leave fast, hang, then shrink away before the edge can cut them off.
    distance = 56 * (1 - (1 - time) ** 2.2)
    scale = min(0.12 + time, 0.38, 1.3 * (1 - time) + 0.04)
    for number, image in enumerate(cards):
        x, y = polar(distance, 90 * number - 143 + 12 * time)
        spin = (-1) ** number * (30 - 110 * time)
        canvas.image.alpha_composite(_thrown(image, _CENTRE + x, _CENTRE + y, scale, spin))
    return canvas.image


def card(colour: str) -> Image.Image:
    canvas = Canvas()
    canvas.outlined(box(22, 7, 106, 121, 12), PAPER, line=7)
    canvas.paint(box(29, 14, 99, 114, 7), SCHEMES[colour].face)
    canvas.paint(place(SUITS[colour], _CENTRE, _CENTRE, 0.58), SCHEMES[colour].symbol)
    return canvas.image


def _thrown(image: Image.Image, x: float, y: float, scale: float, spin: float) -> Image.Image:
    side = round(SIZE * scale)
    turned = image.resize((side, side), Image.Resampling.BOX).rotate(spin, Image.Resampling.BICUBIC, expand=True)
    layer = Image.new("RGBA", image.size)
    layer.paste(turned, (round(x - turned.width / 2), round(y - turned.height / 2)))
    return layer
