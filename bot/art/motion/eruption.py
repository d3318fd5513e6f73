"""The big blast: a fireball that never lets up, with cards flying at the viewer."""

from PIL import Image

from bot.art import blast
from bot.art.canvas import Canvas
from bot.art.geometry import Shape, place, polar, polygon
from bot.art.motion.effects import burst, times, wave
from bot.art.palette import FIRE, ORANGE, PAPER, SPARK
from bot.art.suits import SUITS

FRAME_MS = 60
_CARDS = 12


def frames() -> list[Image.Image]:
    cards = [blast.card(colour).reduce(2) for colour in SUITS]
    return [_frame(cards, time) for time in times(12)]


def _frame(cards: list[Image.Image], time: float) -> Image.Image:
    canvas = Canvas()
    canvas.outlined(_squared(burst(18, 66, 50, time)), FIRE, line=2)
    canvas.paint(_squared(burst(14, 58, 38, -time)), ORANGE)
    canvas.paint(_squared(burst(11, 48, 26, time)), SPARK)
    for age, number in sorted(((time + number * 5 / _CARDS) % 1, number) for number in range(_CARDS)):
        angle = 360 * number / _CARDS + 15
        x, y = polar((18 + 35 * age**0.8) * _reach(*polar(1, angle)), angle)
        scale = min(0.25 + 0.65 * age, 0.66, 5 * (1 - age))
        canvas.stamp(cards[number % 4], 64 + x, 64 + y, scale, angle + 90 + (-1) ** number * (120 * age - 50))
    core, throb = burst(9, 32, 18, time), 1 + 0.14 * wave(time + 0.25)
    canvas.paint(place(core, 64, 64, throb), FIRE, grow=2)
    canvas.paint(place(core, 64, 64, throb), SPARK)
    canvas.paint(place(core, 64, 64, 0.6 * throb), PAPER)
    return canvas.image


def _squared(shape: Shape) -> Shape:
    """Centres a round shape and pulls it into the corners, the only room left to outgrow the plain blast."""
    return polygon(*((64 + x * _reach(x, y), 64 + y * _reach(x, y)) for path in shape for x, y in path.points))


def _reach(x: float, y: float) -> float:
    return 1 + 0.3 * (2 * x * y / (x * x + y * y)) ** 2
