"""The picture of a match's best players on their steps."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.art import blast
from bot.art.canvas import SIZE, Canvas
from bot.art.faces import portrait
from bot.art.geometry import Shape, box, disc, place, polar, polygon, star, stroke
from bot.art.palette import AMBER, FIRE, GOLD, INK, PAPER, SCHEMES
from bot.art.picture import banner
from bot.art.symbols import DIGITS

_WIDTH, _HEIGHT = 720, 300
_STEP_WIDTH, _TEAM_STEP_WIDTH = 176, 564
_COLUMNS = {1: (0,), 2: (-0.5, 0.5), 3: (0, -1, 1)}  # in steps from the middle, for each number of figures
_TEAM = 5  # the most figures that can share the top step
_CARDS = (("red", 44, 62, -24), ("green", 40, 196, 14), ("yellow", 676, 70, 20), ("blue", 680, 204, -16))


class Figure(NamedTuple):
    place: int  # from 1; equals share one
    seat: int
    computer: bool
    avatar: bytes | None  # an image file


class _Medal(NamedTuple):
    height: int  # of the step
    scale: float  # of the portrait
    face: str
    light: str
    shade: str


_MEDALS = (
    _Medal(110, 1, GOLD, "#fff0a0", AMBER),
    _Medal(88, 0.88, "#c9d3e8", "#f4f7ff", "#94a1c2"),
    _Medal(68, 0.88, "#e8935a", "#ffc79c", "#bb6633"),
)


def podium(figures: Sequence[Figure]) -> bytes:
    """A PNG of one to three figures, given with the best first, or of up to five who all have place 1."""
    team = len(figures) > len(_COLUMNS) and all(figure.place == 1 for figure in figures)
    if not 1 <= len(figures) <= (_TEAM if team else len(_COLUMNS)):
        raise ValueError(f"a podium holds 1 to 3 figures or up to {_TEAM} winners, not {len(figures)}")
    canvas = Canvas(_WIDTH, _HEIGHT)
    canvas.image.paste(_backdrop())
    (_on_one_step if team else _on_own_steps)(canvas, figures)
    return banner(canvas.image, photos=any(figure.avatar for figure in figures))


def _on_own_steps(canvas: Canvas, figures: Sequence[Figure]) -> None:
    for figure, column in reversed(list(zip(figures, _COLUMNS[len(figures)], strict=True))):
        x = _WIDTH / 2 + column * (_STEP_WIDTH - 4)
        medal = _medal(figure.place)
        y = _HEIGHT - medal.height - 68 * medal.scale + 2
        canvas.stamp(_step(figure.place), x, _HEIGHT - medal.height / 2)
        _stand(canvas, figure, x, y, medal.scale)


def _on_one_step(canvas: Canvas, team: Sequence[Figure]) -> None:
    height, pitch = _medal(1).height, _TEAM_STEP_WIDTH / len(team)
    scale = pitch / (SIZE + 20)
    canvas.stamp(_step(1, _TEAM_STEP_WIDTH), _WIDTH / 2, _HEIGHT - height / 2)
    for number, figure in enumerate(team):
        x = _WIDTH / 2 + pitch * (number - (len(team) - 1) / 2)
        _stand(canvas, figure, x, _HEIGHT - height - 68 * scale + 2, scale)


def _stand(canvas: Canvas, figure: Figure, x: float, y: float, scale: float) -> None:
    face = _frame(_medal(figure.place).face).copy()
    face.paste(portrait(figure.seat, figure.computer, figure.avatar), (8, 8), _window())
    canvas.stamp(face, x, y, scale)
    if figure.place == 1:
        canvas.stamp(_crown(), x + 12 * scale, y - 76 * scale, scale)


def _medal(rank: int) -> _Medal:
    return _MEDALS[min(rank, len(_MEDALS)) - 1]


@lru_cache(maxsize=8)
def _step(rank: int, width: int = _STEP_WIDTH) -> Image.Image:
    medal = _medal(rank)
    canvas = Canvas(width, medal.height)
    right, bottom = width - 4, medal.height + 20
    canvas.outlined(box(4, 4, right, bottom, 10), medal.face, line=4)
    canvas.paint(box(right - 16, 12, right, bottom), medal.shade)
    canvas.paint(box(4, 4, right, 17, 6), medal.light)
    scale = medal.height / 150 - 0.04
    digits = str(rank)
    for number, digit in enumerate(digits):
        x = width / 2 + 60 * scale * (number - (len(digits) - 1) / 2)
        canvas.paint(place(DIGITS[int(digit)], x, medal.height / 2 + 8, scale), INK, grow=1)
    return canvas.image


@cache
def _frame(colour: str) -> Image.Image:
    canvas = Canvas(SIZE + 16, SIZE + 16)
    canvas.outlined(disc(72, 72, 68), colour, line=4)
    canvas.paint(disc(72, 72, 62), INK)
    return canvas.image


@cache
def _window() -> Image.Image:
    canvas = Canvas()
    canvas.paint(disc(64, 64, 60), PAPER)
    return canvas.image.getchannel("A")


@cache
def _crown() -> Image.Image:
    def worn(shape: Shape) -> Shape:
        return place(shape, 60, 44, turn=9)

    canvas = Canvas(120, 84)
    points = polygon((-33, 22), (-41, -16), (-18, 0), (0, -25), (18, 0), (41, -16), (33, 22), rounding=2)
    canvas.outlined(worn(points + disc(-41, -17, 6) + disc(0, -26, 6) + disc(41, -17, 6)), GOLD, line=4)
    canvas.paint(worn(box(-34, 16, 34, 24, 3)), AMBER)
    canvas.outlined(worn(polygon((0, -6), (6, 3), (0, 12), (-6, 3))), FIRE, line=2)
    return canvas.image


@cache
def _backdrop() -> Image.Image:
    canvas = Canvas(_WIDTH, _HEIGHT)
    rays = tuple(path for n in range(0, 360, 20) for path in polygon((0, 0), polar(500, n + 5), polar(500, n + 15)))
    canvas.image.paste("#3d1f94", (0, 0, _WIDTH, _HEIGHT))
    for radius, colour in ((290, "#4f28b4"), (200, "#6535d2"), (120, "#8250ec")):
        canvas.paint(disc(_WIDTH / 2, 130, radius), colour)
    lit = Canvas(_WIDTH, _HEIGHT)
    lit.paint(place(rays, _WIDTH / 2, 130), "#ff9fe0")
    canvas.image = Image.blend(canvas.image, Image.alpha_composite(canvas.image, lit.image), 0.2)
    pieces = (box(-7, -3.5, 7, 3.5), disc(0, 0, 4.5), star(4, 11, 4), stroke(4, (-11, 3), (-4, -3), (3, 3), (10, -3)))
    colours = (*(scheme.bright for scheme in SCHEMES.values()), PAPER)
    for first, colour in enumerate(colours):
        confetti: Shape = ()
        for n in range(first + 1, 90, len(colours)):
            # Steps of irrational length scatter the pieces without clumps.
            confetti += place(pieces[n // 5 % 4], n * 0.75488 % 1 * _WIDTH, n * 0.56984 % 1 * _HEIGHT, turn=n * n * 37)
        canvas.paint(confetti, colour)
    for colour, x, y, turn in _CARDS:
        canvas.stamp(blast.card(colour), x, y, 0.55, turn)
    return canvas.image
