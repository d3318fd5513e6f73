"""A hand slamming down on a card."""

from PIL import Image

from bot.art import marks
from bot.art.canvas import Canvas
from bot.art.geometry import Shape, box, place, polar, polygon
from bot.art.motion.effects import burst
from bot.art.palette import ORANGE, PAPER, SCHEMES
from bot.art.suits import SUITS

FRAME_MS = 60
# For each frame, how high the hand is and how far the impact has spread.
_BEATS = ((0, 1), (0.06, 1.05), (0, 0.97), (0, 0.85), (0, 0), (0.3, 0), (0.65, 0), (0.9, 0), (1, 0), (0.5, 0), (0, 0.9))
_LINES: Shape = tuple(
    path
    for angle in (-172, -143, -116, -62, -35, -6)
    for path in polygon(polar(46, angle), polar(66, angle - 4), polar(66, angle + 4), rounding=1)
)


def frames() -> list[Image.Image]:
    hand = marks.slap()
    card = Canvas()
    card.sticker(box(12, 26, 116, 102, 8), SCHEMES["red"].face, rim=6)
    for x, y in ((30, 82), (98, 82)):
        card.paint(place(SUITS["red"], x, y, 0.22), PAPER)
    return [_frame(hand, card.image, height, impact) for height, impact in _BEATS]


def _frame(hand: Image.Image, card: Image.Image, height: float, impact: float) -> Image.Image:
    canvas = Canvas()
    if impact:
        canvas.outlined(place(_LINES, 64, 64, 0.92 * impact), ORANGE, line=2)
    canvas.stamp(card, 64, 88 + 2 * impact, 0.96, -6 - 2 * impact, squash=(1, 0.7))
    if impact:
        canvas.outlined(place(burst(10, 48, 32, 0), 64, 60, impact), PAPER, line=2)
    squash = (1 + 0.06 * impact, 1 - 0.06 * impact)
    canvas.stamp(hand, 64 + 12 * height, 62 - 18 * height, 0.68 + 0.04 * height, 26 * height - 8, squash)
    return canvas.image
