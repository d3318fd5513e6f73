"""The blaster and the sections of its barrel, which join edge to edge in a row."""

from PIL import Image

from bot.art.canvas import SIZE, Canvas
from bot.art.geometry import arc, box, disc, place, polygon, star, stroke
from bot.art.palette import INK, LILAC, NIGHT, ORANGE, PAPER, PLUM, SPARK, VIOLET

_CARD = box(34, 13, 94, 97, 5)


def body() -> Image.Image:
    canvas = muzzle()
    paint_gun(canvas, ORANGE, vents=INK)
    return canvas.image


def muzzle() -> Canvas:
    return _barrel(start=70)


def paint_gun(canvas: Canvas, shell: str, vents: str) -> None:
    canvas.outlined(stroke(6, *arc(58, 82, 24, 23, 0, 120)), LILAC)
    canvas.outlined(polygon((31, 70), (51, 70), (38, 117), (14, 117), rounding=7), VIOLET, line=4)
    canvas.outlined(box(66, 5, 86, 24, 5), SPARK, line=4)
    canvas.outlined(box(4, 16, 100, 80, 24) + box(60, 16, 100, 80), shell, line=4)
    canvas.outlined(box(96, 13, 110, 83, 6), SPARK, line=4)
    canvas.outlined(disc(38, 48, 19), NIGHT)
    canvas.paint(place(star(4, 16, 6, rounding=1), 38, 48), SPARK)
    for y in (36, 48, 60):
        canvas.paint(stroke(5, (71, y), (82, y)), vents)


def slot_empty() -> Image.Image:
    canvas = _barrel()
    canvas.paint(box(30, 35, 98, 64, 12), LILAC, grow=3)
    canvas.paint(box(30, 35, 98, 64, 12), INK)
    return canvas.image


def slot_full() -> Image.Image:
    canvas = _barrel()
    canvas.paint(_CARD, INK, grow=12)
    canvas.paint(_CARD, PAPER, grow=8)
    canvas.paint(_CARD, NIGHT)
    canvas.paint(place(star(4, 25, 10, rounding=1), 64, 55), SPARK)
    return canvas.image


def slot_fired() -> Image.Image:
    canvas = _barrel()
    canvas.outlined(place(star(9, 52, 33, rounding=1), 64, 56), ORANGE)
    canvas.paint(place(star(9, 37, 23), 64, 56), SPARK)
    canvas.paint(place(star(9, 21, 13), 64, 56), PAPER)
    return canvas.image


def _barrel(start: int = -8) -> Canvas:
    end = SIZE + 8  # past the edge, so that no outline or soft pixel marks the joint
    canvas = Canvas()
    canvas.outlined(box(start, 22, end, 76), VIOLET, line=4)
    canvas.paint(box(start, 22, end, 29), LILAC)
    canvas.paint(box(start, 69, end, 76), PLUM)
    return canvas
