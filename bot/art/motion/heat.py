"""The blaster close to firing. Its barrel stays still, so that it joins the next section in every frame."""

from PIL import Image

from bot.art import blaster
from bot.art.canvas import Canvas
from bot.art.geometry import box, curve, disc, place, polar, stroke
from bot.art.motion.effects import burst, sparkle, times, wave
from bot.art.palette import FIRE, INK, ORANGE, PAPER, SPARK

FRAME_MS = 60
_SCALE = 0.86  # leaves room for the glow
_OUTLINE = box(17, 21, 106, 77, 22) + stroke(30, (45, 72), (33, 106))
_TREMBLE = ((0, 0), (1, -1), (-1, 0), (0, 1))
_SHAKE = ((0, 0, -5), (-3, 3, 4), (2, -2, -2), (-2, -1, 6), (1, 3, -6), (-3, -2, 2))


def hot() -> list[Image.Image]:
    gun = Canvas()
    blaster.paint_gun(gun, ORANGE, vents=PAPER)
    gun.paint(stroke(5, *curve((14, 36), (19, 23), (36, 23)), (86, 23)), SPARK)
    gun.paint(stroke(7, *curve((16, 63), (22, 75), (38, 75)), (88, 75)), FIRE)
    frames = []
    for number, time in enumerate(times(12)):
        canvas = Canvas()
        glow = 10 + 3 * wave(time + 0.25)
        canvas.paint(_OUTLINE, ORANGE, grow=glow + 3)
        canvas.paint(_OUTLINE, SPARK, grow=glow - 1)
        for x in (74, 92, 110):
            canvas.paint(stroke(5, *((x + 3 * wave(y / 24 + time), y) for y in range(100, 124, 3))), ORANGE)
        canvas.image.alpha_composite(blaster.muzzle().image)
        dx, dy = _TREMBLE[number % len(_TREMBLE)]
        canvas.stamp(gun.image, 66 + dx, 63 + dy, _SCALE)
        frames.append(canvas.image)
    return frames


def critical() -> list[Image.Image]:
    gun = Canvas()
    blaster.paint_gun(gun, FIRE, vents=SPARK)
    gun.outlined(disc(38, 48, 22), PAPER)
    gun.paint(stroke(10, (38, 35), (38, 47)) + disc(38, 61, 5.5), INK)
    frames = []
    for number, time in enumerate(times(12)):
        canvas = Canvas()
        blaze = burst(13, 72, 54, time)
        canvas.paint(place(blaze, 58, 63), FIRE)
        canvas.paint(place(blaze, 58, 63, 0.87), SPARK)
        canvas.image.alpha_composite(blaster.muzzle().image)
        dx, dy, turn = _SHAKE[number % len(_SHAKE)]
        canvas.stamp(gun.image, 66 + dx, 62 + dy, 0.82, turn)
        for index, angle in enumerate((48, 80, -128, 34)):
            age = (time + 0.6 + 0.37 * index) % 1
            x, y = polar(44 + 26 * age, angle)
            canvas.stamp(sparkle(PAPER), 58 + x, 62 + y, 0.5 * wave(age / 2), 90 * age)
        frames.append(canvas.image)
    return frames
