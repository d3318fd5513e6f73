"""Paints shapes with smooth edges."""

from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.art.geometry import Point, Shape
from bot.art.palette import INK, PAPER

SIZE = 128
_SUPERSAMPLE = 4


class Canvas:
    """A transparent sheet on which later paint covers earlier paint."""

    def __init__(self, width: int = SIZE, height: int = SIZE) -> None:
        self.image = Image.new("RGBA", (width, height))

    def paint(self, shape: Shape, colour: str, grow: float = 0) -> None:
        layer = Image.new("RGBA", self.image.size, colour)
        layer.putalpha(_coverage(shape, grow, self.image.size))
        self.image.alpha_composite(layer)

    def outlined(self, shape: Shape, colour: str, line: float = 3) -> None:
        self.paint(shape, INK, line)
        self.paint(shape, colour)

    def sticker(self, shape: Shape, colour: str, rim: float = 4) -> None:
        """Adds a light rim inside a dark line: on any background, one of the two stands out."""
        self.paint(shape, INK, rim + 3)
        self.paint(shape, PAPER, rim)
        self.paint(shape, colour)

    def stamp(
        self, image: Image.Image, x: float, y: float, scale: float = 1, turn: float = 0, squash: Point = (1, 1)
    ) -> None:
        """Centres a finished drawing on (x, y), which is far cheaper than painting its shapes again."""
        width, height = (max(1, round(side * scale * part)) for side, part in zip(image.size, squash, strict=True))
        image = image.resize((width, height), Image.Resampling.HAMMING)
        if turn:
            image = image.rotate(-turn, Image.Resampling.BILINEAR, expand=True)
        self.image.alpha_composite(image, (round(x - image.width / 2), round(y - image.height / 2)))


# Cards share most of their shapes, so each is supersampled once and then only tinted.
@lru_cache(maxsize=64)
def _coverage(shape: Shape, grow: float, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("L", (size[0] * _SUPERSAMPLE, size[1] * _SUPERSAMPLE))
    draw = ImageDraw.Draw(mask)
    for path in shape:
        points = [(x * _SUPERSAMPLE, y * _SUPERSAMPLE) for x, y in path.points]
        radius = (path.width / 2 + grow) * _SUPERSAMPLE
        if path.filled:
            draw.polygon(points, fill=255)
        if radius > 0:
            for segment in pairwise(points):
                draw.line(segment, fill=255, width=round(2 * radius))
            for point in points:
                draw.circle(point, radius - 0.5, fill=255)
    return mask.reduce(_SUPERSAMPLE)
