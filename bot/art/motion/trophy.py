"""A sparkling cup."""

from PIL import Image, ImageChops

from bot.art.canvas import Canvas
from bot.art.geometry import box, curve, place, polygon, star, stroke
from bot.art.motion.effects import sparkle, times, wave
from bot.art.palette import AMBER, GOLD, LILAC, PAPER, SPARK, VIOLET

FRAME_MS = 90
_SIDE = curve((97, 16), (99, 56), (86, 76), (64, 78))
_BOWL = polygon(*_SIDE, *((128 - x, y) for x, y in reversed(_SIDE)))
_HANDLE = curve((96, 27), (124, 18), (122, 56), (86, 62))
_GLEAM = polygon((0, 0), (14, 0), (-16, 80), (-30, 80)) + polygon((20, 0), (25, 0), (-5, 80), (-10, 80))
_SPARKLES = ((18, 84, 0.2), (109, 18, 0.3), (108, 86, 0.05), (22, 16, 0.7))  # x, y, phase


def frames() -> list[Image.Image]:
    cup = Canvas()
    cup.outlined(stroke(8, *_HANDLE) + stroke(8, *((128 - x, y) for x, y in _HANDLE)), GOLD, line=4)
    cup.outlined(polygon((58, 72), (70, 72), (71, 90), (82, 102), (46, 102), (57, 90)), AMBER, line=4)
    cup.outlined(box(34, 102, 94, 122, 5), VIOLET, line=4)
    cup.paint(box(50, 108, 78, 116, 3), LILAC)
    cup.outlined(_BOWL, GOLD, line=4)
    cup.paint(polygon(*_SIDE, *curve((64, 78), (82, 68), (88, 48), (86, 16))), AMBER)
    cup.outlined(box(26, 6, 102, 17, 5), SPARK, line=4)
    cup.outlined(place(star(5, 17, 8, rounding=1), 63, 46), PAPER, line=2.5)
    bowl = Canvas()
    bowl.paint(_BOWL, PAPER)
    bowl.image.paste(0, (0, 0, 128, 21))
    return [_frame(cup.image, bowl.image, time) for time in times(12)]


def _frame(cup: Image.Image, bowl: Image.Image, time: float) -> Image.Image:
    canvas, gleam = Canvas(), Canvas()
    canvas.image.paste(cup)
    gleam.paint(place(_GLEAM, 160 * ((time + 0.2) % 1), 0), PAPER)
    shine = ImageChops.multiply(gleam.image, bowl)
    canvas.image.alpha_composite(ImageChops.multiply(shine, Image.new("RGBA", cup.size, "#ffffffa0")))
    for x, y, phase in _SPARKLES:
        if (size := wave(time + phase) + 0.4) > 0.2:
            canvas.stamp(sparkle(PAPER), x, y, 0.44 * size)
    return canvas.image
