"""A siren light, for whoever is caught without calling UNO."""

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import arc, box, disc, place, polar, polygon, stroke
from bot.art.motion.effects import times, wave
from bot.art.palette import EMBER, FIRE, LILAC, ORANGE, PAPER, PLUM, SPARK, VIOLET

FRAME_MS = 70
_DOME = polygon(*arc(64, 64, 31, 31, 180, 360), (99, 104), (29, 104))
_RAY = polygon(polar(43, -3), polar(57, -6.5), polar(57, 6.5), polar(43, 3), rounding=2)
_ANGLES = (-190, -157, -123, -90, -57, -23, 10)


def frames() -> list[Image.Image]:
    ray = Canvas()
    ray.outlined(place(_RAY, 64, 64), SPARK, line=2.5)
    return [_frame(ray.image.crop((98, 48, 128, 80)), time) for time in times(10)]


def _frame(ray: Image.Image, time: float) -> Image.Image:
    canvas = Canvas()
    for number, angle in enumerate(_ANGLES):
        swell = wave(time + 0.25 - (number - 3) / 9)
        x, y = polar(49 + swell, angle)
        canvas.stamp(ray, 64 + x, 64 + y, 0.92 + 0.24 * swell, angle)
    lamp = Canvas()
    lamp.outlined(_DOME, FIRE, line=4)
    lamp.paint(box(30, 96, 98, 104), EMBER)
    # The beam swings across the dome, and narrows as it turns away.
    swing = wave(time)
    lamp.paint(stroke(40 - 16 * abs(swing), (64 + 17 * swing, 60), (64 + 19 * swing, 79)), ORANGE)
    lamp.paint(stroke(13, (64, 50), (64, 70)) + disc(64, 88, 7), PAPER)
    lamp.outlined(box(18, 103, 110, 122, 7), VIOLET, line=4)
    lamp.paint(stroke(4, (27, 108), (101, 108)), LILAC)
    lamp.paint(stroke(4, (27, 119), (101, 119)), PLUM)
    canvas.stamp(lamp.image, 64, 63, turn=4 * swing)
    return canvas.image
