"""A dazed skull, with stars going round its head."""

from PIL import Image

from bot.art import blast
from bot.art.canvas import Canvas
from bot.art.geometry import arc, box, disc, place, polar, polygon, star, stroke
from bot.art.motion.effects import times, wave
from bot.art.palette import INK, LILAC, PAPER, SPARK, VIOLET

FRAME_MS = 80
_STARS = 3
_CROSS = stroke(7.5, (-8, -8), (8, 8)) + stroke(7.5, (-8, 8), (8, -8))
_CARDS = (("blue", 24, 72, -52), ("green", 104, 72, 52), ("red", 26, 100, -112), ("yellow", 102, 100, 112))


def frames() -> list[Image.Image]:
    skull, spark = _skull(), Canvas(48, 48)
    spark.outlined(place(star(5, 17, 8.5, rounding=1.5), 24, 25), SPARK, line=4)
    cards = {colour: blast.card(colour) for colour, *_ in _CARDS}
    return [_frame(skull, spark.image, cards, time) for time in times(14)]


def _frame(skull: Image.Image, spark: Image.Image, cards: dict[str, Image.Image], time: float) -> Image.Image:
    canvas = Canvas()
    for number, (colour, x, y, turn) in enumerate(_CARDS):
        canvas.stamp(cards[colour], x, y, 0.34, turn + 9 * wave(time + number / 4))
    # Each star ends the loop where the next began it.
    angles = [360 * (number + time) / _STARS + 35 for number in range(_STARS)]
    _orbit(canvas, spark, angles, 180)
    canvas.stamp(skull, 64 + 2 * wave(time), 70, turn=7 * wave(time) - 4)
    _orbit(canvas, spark, angles, 0)
    return canvas.image


def _orbit(canvas: Canvas, spark: Image.Image, angles: list[float], start: int) -> None:
    """The half of the orbit that begins at `start`: 0 is in front of the skull, and 180 behind it."""
    path = stroke(3, *arc(64, 28, 47, 14, start, start + 180))
    canvas.paint(path, VIOLET, grow=0.5)
    for angle in angles:
        if start <= angle % 360 < start + 180:
            x, y = polar(1, angle)
            canvas.stamp(spark, 64 + 47 * x, 28 + 14 * y, 0.72 + 0.12 * y, turn=0.6 * (angle - 35))


def _skull() -> Image.Image:
    canvas = Canvas()
    canvas.outlined(disc(64, 56, 40) + box(26, 56, 102, 94, 18) + box(42, 80, 86, 112, 9), LILAC, line=4)
    canvas.paint(disc(61, 54, 36.5) + box(26, 56, 96, 90, 17) + box(42, 80, 82, 109, 8), PAPER)
    canvas.paint(place(_CROSS, 46, 69) + place(_CROSS, 82, 69), INK)
    canvas.paint(polygon((64, 82), (68, 89), (60, 89), rounding=2), INK)
    canvas.paint(tuple(path for x in (53, 64, 75) for path in stroke(3.5, (x, 101), (x, 112))), INK)
    return canvas.image
