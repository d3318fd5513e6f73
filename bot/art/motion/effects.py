"""What several animations share. Time runs from 0 to 1 over a loop."""

import math
from functools import cache

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import Shape, place, polar, polygon, star


def times(frames: int) -> list[float]:
    return [number / frames for number in range(frames)]


def wave(time: float) -> float:
    return math.sin(math.tau * time)


def burst(spikes: int, outer: float, inner: float, time: float) -> Shape:
    """A star around the origin whose spikes throb out of step."""
    corners = (
        polar(inner if n % 2 else outer * (0.88 + 0.12 * wave(time + 0.19 * n)), 180 * n / spikes - 90)
        for n in range(2 * spikes)
    )
    return polygon(*corners)


@cache
def sparkle(colour: str) -> Image.Image:
    canvas = Canvas(64, 64)
    canvas.outlined(place(star(4, 26, 9, rounding=1), 32, 32), colour, line=4)
    return canvas.image
