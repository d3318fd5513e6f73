"""Shapes as plain data, in pixels of the finished picture, with y down and angles in degrees clockwise."""

import math
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]


class Path(NamedTuple):
    points: tuple[Point, ...]
    width: float  # of the round pen that follows the points
    filled: bool


Shape = tuple[Path, ...]  # so that `+` is the union of two shapes


def stroke(width: float, *points: Point) -> Shape:
    return (Path(points, width, filled=False),)


def polygon(*points: Point, rounding: float = 0) -> Shape:
    """A filled outline; rounding its corners also grows it by that radius."""
    return (Path((*points, points[0]), 2 * rounding, filled=True),)


def disc(x: float, y: float, radius: float) -> Shape:
    return stroke(2 * radius, (x, y))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    return polygon((left, top), (right, top), (right, bottom), (left, bottom), rounding=radius)


def polar(radius: float, angle: float) -> Point:
    return radius * math.cos(math.radians(angle)), radius * math.sin(math.radians(angle))


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> list[Point]:
    steps = math.ceil(abs(end - start) / 10)
    directions = (polar(1, start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + rx * dx, y + ry * dy) for dx, dy in directions]


def curve(*controls: Point) -> list[Point]:
    """Points along a Bézier curve."""

    def at(t: float) -> Point:
        points = list(controls)
        while len(points) > 1:
            points = [(ax + (bx - ax) * t, ay + (by - ay) * t) for (ax, ay), (bx, by) in pairwise(points)]
        return points[0]

    return [at(step / 14) for step in range(15)]


def star(spikes: int, outer: float, inner: float, rounding: float = 0) -> Shape:
    """A star around the origin with one spike straight up."""
    corners = (polar(inner if n % 2 else outer, 180 * n / spikes - 90) for n in range(2 * spikes))
    return polygon(*corners, rounding=rounding)


def place(shape: Shape, x: float, y: float, scale: float = 1, turn: float = 0) -> Shape:
    """Scales and turns a shape about the origin, then moves the origin to (x, y)."""
    cos, sin = polar(scale, turn)
    return tuple(
        Path(tuple((x + px * cos - py * sin, y + px * sin + py * cos) for px, py in points), width * scale, filled)
        for points, width, filled in shape
    )
