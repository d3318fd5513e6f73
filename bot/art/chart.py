"""A line chart of scores or ratings. It writes only digits, so it needs no translation."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from bot.art.axes import index_ticks, spread, value_ticks
from bot.art.canvas import Canvas
from bot.art.geometry import Point, Shape, box, disc, place, polygon
from bot.art.palette import INK, PAPER
from bot.art.picture import banner
from bot.art.suits import SUITS


class _Style(NamedTuple):
    mark: str
    colour: str
    shape: Shape  # about 100 across


_ROUND, _SQUARE, _HEART, _STAR = disc(0, 0, 44), box(-40, -40, 40, 40, 8), SUITS["red"], SUITS["yellow"]
_STYLES = (
    _Style("🔴", "#ff4d5e", _ROUND),
    _Style("🟦", "#4da3ff", _SQUARE),
    _Style("💚", "#62d465", _HEART),
    _Style("⭐", "#ffdb4d", place(_STAR, 0, 0, 1.1)),
    _Style("🟣", "#b48cff", _ROUND),
    _Style("🔶", "#ff9421", polygon((0, -52), (52, 0), (0, 52), (-52, 0))),
    _Style("⬜", "#f2f3f5", _SQUARE),
    _Style("💗", "#ff8fc7", _HEART),
    _Style("🟤", "#c4805a", _ROUND),
    _Style("💎", "#9cecff", polygon((-28, -38), (28, -38), (52, -10), (0, 48), (-52, -10))),
)
MARKS: Final[tuple[str, ...]] = tuple(style.mark for style in _STYLES)

_WIDTH, _HEIGHT = 720, 320
_TOP, _BOTTOM = 24, 274
_TAG_WIDTH, _TAG_HEIGHT = 64, 28
_FINE = 2  # lines are drawn this many times larger, then shrunk to smooth them
_GRID, _NUMBERS = "#3a3560", "#c5c0e6"


class _Plot(NamedTuple):
    left: float
    right: float
    points: int
    ticks: range

    def x(self, index: int) -> float:
        return self.left + (self.right - self.left) * index / max(1, self.points - 1)

    def y(self, value: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def chart(lines: Sequence[Sequence[int]], *, first: int = 0, goal: int | None = None) -> bytes:
    """A PNG of up to ten lines, each in the colour and shape of its entry in MARKS. `first` numbers the first point."""
    if not 1 <= len(lines) <= len(MARKS) or not all(lines):
        raise ValueError(f"a chart needs 1 to {len(MARKS)} lines, none of them empty")
    values = [value for line in lines for value in line] + ([] if goal is None else [goal])
    ticks = value_ticks(min(values), max(values))
    left = 30 + max(_number(tick).width for tick in ticks)
    right = _WIDTH - (_TAG_WIDTH + 26 if len(lines) > 1 else 44)
    plot = _Plot(left, right, max(map(len, lines)), ticks)
    paths = [[(plot.x(index), plot.y(value)) for index, value in enumerate(line)] for line in lines]
    tags = _tag_spots([path[-1] for path in paths]) if len(paths) > 1 else {}
    image = _strokes(plot, paths, tags, goal)
    _number_axes(image, plot, first)
    _mark_points(image, paths, plot.points)
    for line, spot in tags.items():
        _put(image, _tag(line), *spot)
    return banner(image)


def _strokes(plot: _Plot, paths: list[list[Point]], tags: dict[int, Point], goal: int | None) -> Image.Image:
    image = Image.new("RGB", (_WIDTH * _FINE, _HEIGHT * _FINE), INK)
    draw = ImageDraw.Draw(image)

    def fine(points: Sequence[Point]) -> list[Point]:
        return [(x * _FINE, y * _FINE) for x, y in points]

    def pen(points: Sequence[Point], colour: str, width: int) -> None:
        draw.line(fine(points), colour, width * _FINE)
        for corner in fine(points[1:-1]):
            draw.circle(corner, width * _FINE / 2 - 1, colour)

    if len(paths) == 1:
        draw.polygon(fine([*paths[0], (plot.right, _BOTTOM), (plot.left, _BOTTOM)]), "#402038")
    for tick in plot.ticks:
        pen([(plot.left, plot.y(tick)), (plot.right, plot.y(tick))], _GRID, 2)
    if goal is not None:
        for dash in range(round(plot.left), round(plot.right), 26):
            pen([(dash, plot.y(goal)), (min(dash + 15, plot.right), plot.y(goal))], PAPER, 4)
    for line, (x, y) in tags.items():
        pen([paths[line][-1], (x - _TAG_WIDTH / 2 + 4, y)], _STYLES[line].colour, 2)
    for line in reversed(range(len(paths))):
        pen(paths[line], _STYLES[line].colour, 6 if len(paths) <= 5 else 4)
    return image.reduce(_FINE)


def _number_axes(image: Image.Image, plot: _Plot, first: int) -> None:
    for tick in plot.ticks:
        _put(image, _number(tick), plot.left - 18 - _number(tick).width / 2, plot.y(tick))
    last = first + plot.points - 1
    room = 30 + max(_number(first).width, _number(last).width)
    for tick in index_ticks(first, last, most=max(2, int((plot.right - plot.left) // room))):
        _put(image, _number(tick), plot.x(tick - first), _BOTTOM + 27)


def _mark_points(image: Image.Image, paths: list[list[Point]], points: int) -> None:
    # On a crowded chart the lines take turns, so that their markers do not pile up.
    every = 1 + (points - 1) * max(len(paths), 3) // 50
    for line, path in reversed(list(enumerate(paths))):
        for x, y in path[line % every : -1 : every]:
            _put(image, _marker(line, 24), x, y)
    for line, path in reversed(list(enumerate(paths))):
        _put(image, _marker(line, 32 if len(paths) <= 5 else 24), *path[-1])


def _tag_spots(ends: list[Point]) -> dict[int, Point]:
    """The centre of each line's tag: right of its end, and moved up or down to clear its neighbours."""
    columns: list[list[int]] = []
    for line in sorted(range(len(ends)), key=lambda line: ends[line][0]):
        if columns and ends[line][0] - ends[columns[-1][-1]][0] < _TAG_WIDTH:
            columns[-1].append(line)
        else:
            columns.append([line])
    spots: dict[int, Point] = {}
    for column in columns:
        column.sort(key=lambda line: (ends[line][1], line))
        heights = spread([ends[line][1] for line in column], _TAG_HEIGHT + 1, _TAG_HEIGHT / 2, _BOTTOM + 1)
        spots |= {line: (ends[line][0] + 20 + _TAG_WIDTH / 2, y) for line, y in zip(column, heights, strict=True)}
    return spots


def _put(image: Image.Image, piece: Image.Image, x: float, y: float) -> None:
    image.paste(piece, (round(x - piece.width / 2), round(y - piece.height / 2)), piece)


@cache
def _marker(line: int, size: int) -> Image.Image:
    canvas = Canvas(size, size)
    canvas.outlined(place(_STYLES[line].shape, size / 2, size / 2, (size - 4) / 105), _STYLES[line].colour, line=2)
    return canvas.image


@cache
def _tag(line: int) -> Image.Image:
    style = _STYLES[line]
    canvas = Canvas(_TAG_WIDTH, _TAG_HEIGHT)
    canvas.paint(box(0, 0, _TAG_WIDTH, _TAG_HEIGHT, 10), style.colour)
    canvas.paint(place(style.shape, 15, _TAG_HEIGHT / 2, 0.17), INK)
    canvas.stamp(_number(line + 1, INK), 43, _TAG_HEIGHT / 2)
    return canvas.image


@lru_cache(maxsize=256)
def _number(value: int, colour: str = _NUMBERS) -> Image.Image:
    font = ImageFont.load_default(28 * _FINE)  # one for each call, because threads cannot share a font
    left, top, right, bottom = map(round, font.getbbox(str(value), stroke_width=1))
    image = Image.new("RGBA", (right - left, bottom - top), (*ImageColor.getrgb(colour), 0))
    ImageDraw.Draw(image).text((-left, -top), str(value), colour, font, stroke_width=1)
    return image.reduce(_FINE)
