"""Free-standing marks: the suits and the slapping hand."""

from PIL import Image

from bot.art.canvas import Canvas
from bot.art.geometry import arc, place, stroke
from bot.art.palette import DARK_SCHEMES, ORANGE, PAPER, SCHEMES, SPARK
from bot.art.suits import DARK_SUITS, SUITS
from bot.art.symbols import HAND


def suit(colour: str) -> Image.Image:
    canvas = Canvas()
    scheme = SCHEMES[colour]
    # A dark mark needs a wide light rim on a button of its own colour; a pale one needs a dark line on white.
    if scheme.symbol == PAPER:
        canvas.sticker(place(SUITS[colour], 64, 64), scheme.face, rim=9)
    else:
        canvas.outlined(place(SUITS[colour], 64, 64, 1.1), scheme.face, line=7)
    return canvas.image


def dark_suit(colour: str) -> Image.Image:
    canvas = Canvas()
    canvas.outlined(place(DARK_SUITS[colour], 64, 64, 1.06), DARK_SCHEMES[colour].bright, line=7)
    return canvas.image


def slap() -> Image.Image:
    canvas = Canvas()
    canvas.outlined(place(HAND, 65, 65, 1.22), SPARK, line=4)
    canvas.paint(stroke(5, *arc(52, 102, 24, 22, -85, -5)), ORANGE)
    return canvas.image
