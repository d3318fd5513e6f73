"""Round portraits: a player's avatar, or a stand-in that differs by seat."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageOps

from bot.art.canvas import SIZE, Canvas
from bot.art.geometry import Shape, arc, box, disc, place, polygon, star, stroke
from bot.art.palette import FIRE, INK, LILAC, NIGHT, PAPER, SPARK

_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_MOST_PIXELS = 2048 * 2048  # a small file can claim a huge picture
_GROUNDS = (
    *("#ff7a7a", "#62adff", "#4fdc9a", "#ffd94a", "#c29bff"),
    *("#ffa14d", "#5ce8e0", "#ff9fd6", "#b8e356", "#d9b48f"),
)
_EYES: tuple[Shape, ...] = (
    stroke(14, (45, 48), (45, 56)) + stroke(14, (83, 48), (83, 56)),
    stroke(7, *arc(44, 57, 10, 11, 180, 360)) + stroke(7, *arc(84, 57, 10, 11, 180, 360)),
    stroke(14, (45, 48), (45, 56)) + stroke(7, (92, 45), (77, 53), (92, 58)),
    box(27, 42, 60, 65, 10) + box(68, 42, 101, 65, 10) + stroke(6, (22, 44), (106, 44)),
    place(star(5, 14, 7, rounding=1), 43, 53) + place(star(5, 14, 7, rounding=1), 85, 53),
)
_ROBOT_EYES: tuple[Shape, ...] = (
    disc(48, 62, 9) + disc(80, 62, 9),
    stroke(6, (40, 67), (48, 57), (56, 67)) + stroke(6, (72, 67), (80, 57), (88, 67)),
    stroke(11, (44, 62), (84, 62)),
    box(40, 54, 56, 70, 2) + stroke(6, (73, 63), (87, 63)),
    place(star(4, 12, 5), 48, 62) + place(star(4, 12, 5), 80, 62),
)


def portrait(seat: int, computer: bool, avatar: bytes | None) -> Image.Image:
    """An opaque square, to be cut round. Stand-ins are shared, so it must not be changed."""
    look = seat % len(_GROUNDS)
    if computer:
        return _robot(look)
    return (_decoded(avatar) if avatar else None) or _smiley(look)


def _decoded(avatar: bytes) -> Image.Image | None:
    try:
        with Image.open(BytesIO(avatar), formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                return None
            square = ImageOps.fit(image.convert("RGBA"), (SIZE, SIZE), Image.Resampling.HAMMING)
    except Exception:  # Pillow's decoders raise many kinds of error for a damaged file
        return None
    return Image.alpha_composite(Image.new("RGBA", square.size, LILAC), square)


@cache
def _smiley(look: int) -> Image.Image:
    canvas = _ground(look)
    canvas.paint(_EYES[look % len(_EYES)], INK)
    if look % 2:
        canvas.paint(stroke(7, *arc(64, 72, 25, 22, 20, 160)), INK)
    else:
        canvas.paint(polygon(*arc(64, 77, 24, 24, 0, 180), rounding=3), INK)
        canvas.paint(stroke(10, (58, 95), (70, 95)), FIRE)
        canvas.paint(box(46, 78, 82, 84, 2), PAPER)
    return canvas.image


@cache
def _robot(look: int) -> Image.Image:
    canvas = _ground(look)
    for x in (50, 78) if look % 2 else (64,):
        canvas.paint(stroke(5, (x, 38), (x, 22)), INK)
        canvas.outlined(disc(x, 21, 6), SPARK if look % 2 else FIRE)
    canvas.outlined(box(15, 56, 113, 80, 5) + box(44, 100, 84, 130), "#8d96b8")
    canvas.outlined(box(25, 37, 103, 103, 16), "#e6ebf7", line=4)
    canvas.paint(box(32, 46, 96, 78, 13), NIGHT)
    canvas.paint(_ROBOT_EYES[look % len(_ROBOT_EYES)], "#6ff7ff")
    canvas.paint(stroke(5, *arc(64, 82, 16, 11, 25, 155)), INK)
    return canvas.image


def _ground(look: int) -> Canvas:
    canvas = Canvas()
    canvas.image.paste(_GROUNDS[look], (0, 0, SIZE, SIZE))
    return canvas
