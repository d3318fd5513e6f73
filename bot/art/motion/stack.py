"""A wobbling pile of plus-cards."""

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import Point, Shape, arc, box, curve, place, polygon
from bot.art.motion.effects import times, wave
from bot.art.palette import FIRE, NIGHT, ORANGE, PAPER, SCHEMES, SPARK
from bot.art.symbols import PLUS

FRAME_MS = 80
_COLOURS = ("blue", "yellow", "green", "red")
_UNTIDY = ((0, -2), (5, 4), (-5, -4), (4, 3), (-3, -5))  # each layer's shift and turn
_TIPS = ((-60, 30), (-45, -4), (-16, 0), (18, 0), (46, -4), (60, 26))


def tall() -> list[Image.Image]:
    layers, top = _layers(), _top(SCHEMES["red"].face)
    return [_piled(Canvas(), layers, top, count=6, step=11, scale=0.64, time=time) for time in times(10)]


def burning() -> list[Image.Image]:
    layers, top = _layers(), _top(NIGHT)
    return [_piled(_fire(time), layers, top, count=11, step=7.2, scale=0.47, time=time) for time in times(10)]


def _piled(
    canvas: Canvas, layers: list[Image.Image], top: Image.Image, count: int, step: float, scale: float, time: float
) -> Image.Image:
    def lean(height: float) -> float:
        return height * (0.4 + 0.6 * height) * wave(time + 0.4 - 0.3 * height)

    for number in range(count):
        shift, turn = _UNTIDY[number % len(_UNTIDY)]
        sway = lean(number / count)
        canvas.stamp(layers[number % 4], 64 + shift + 11 * sway, 116 - step * number, scale + 0.06, turn + 8 * sway)
    canvas.stamp(top, 64 + 13 * lean(1), 56 * scale + 1, scale, 12 * lean(1))
    return canvas.image


def _layers() -> list[Image.Image]:
    layers = []
    for colour in _COLOURS:
        canvas = Canvas(128, 40)
        canvas.outlined(polygon((24, 10), (104, 10), (118, 29), (10, 29), rounding=4), PAPER, line=4)
        canvas.paint(polygon((26, 11), (102, 11), (113, 27), (15, 27), rounding=2), SCHEMES[colour].bright)
        layers.append(canvas.image)
    return layers


def _top(face: str) -> Image.Image:
    """With no number, which would be wrong for most stacks."""
    canvas = Canvas(128, 104)
    canvas.sticker(box(9, 9, 119, 95, 10), face, rim=6)
    canvas.paint(place(PLUS, 41, 52, 1.1) + place(PLUS, 87, 52, 1.1), PAPER, grow=1)
    return canvas.image


def _fire(time: float) -> Canvas:
    canvas = Canvas()
    canvas.outlined(place(_flames(time), 64, 4, 0.98), FIRE, line=2)
    canvas.paint(place(_flames(time + 0.2), 64, 16, 0.88), ORANGE)
    canvas.paint(place(_flames(time + 0.4), 64, 34, 0.76), SPARK)
    return canvas


def _flames(time: float) -> Shape:
    """Tongues of fire below the origin, on a round base."""
    points: list[Point] = arc(0, 84, 57, 39, 0, 180)
    for number, (x, y) in enumerate(_TIPS):
        phase = time + 0.38 * number
        tip = (x + 3 * wave(phase + 0.25), y + 7 + 7 * wave(phase))
        following = _TIPS[number + 1] if number + 1 < len(_TIPS) else None
        dip = ((x + following[0]) / 2, max(y, following[1]) + 26) if following else points[0]
        start = points[-1]
        points += curve(start, (tip[0] - 2, (start[1] + tip[1]) / 2 + 8), tip)[::2]
        points += curve(tip, (tip[0] + 2, (dip[1] + tip[1]) / 2 + 8), dip)[::2]
    return polygon(*points)
