"""The faces that No Mercy adds. Its wild draws stand on a row of suits, and the bigger they are the more they burn."""

from PIL import Image, ImageChops

from bot.art.canvas import Canvas
from bot.art.cards import paint_suits, tile
from bot.art.geometry import Point, Shape, arc, box, curve, disc, place, polar, polygon, stroke
from bot.art.palette import EMBER, FIRE, INK, NIGHT, ORANGE, PAPER, SCHEMES, SPARK
from bot.art.suits import SUITS
from bot.art.symbols import DIGITS, PLUS, SKIP, U_TURN
from bot.art.tile import TILE

_ARROW = stroke(14, (0, -18), (0, 0)) + polygon((-19, -2), (19, -2), (0, 18), rounding=3)
_PERSON = disc(0, -13, 8.5) + polygon(*arc(0, 9, 12, 10, 180, 360), rounding=2)
_FOOT = polygon((7, 94), (121, 94), *arc(106, 106, 15, 15, 0, 90), *arc(22, 106, 15, 15, 90, 180))
_EYE = polygon(*curve((8, 8), (18, 14), (33, 11), (34, -4)), rounding=1)
_HALF_HEAD = polygon(
    *curve((-1, 25), (14, 25), (24, 27)),
    *curve((24, 27), (38, 22), (42, 10)),
    *curve((42, 10), (54, 28), (47, 44)),
    *curve((47, 44), (57, 56), (57, 96)),
    (-1, 96),
)


def draw_four(colour: str) -> Image.Image:
    """The 4 is cut out of a card, so that it is like neither a plain 4 nor a Draw Two."""
    scheme, canvas = SCHEMES[colour], _suited(colour)
    canvas.paint(place(PLUS, 36, 88, 0.95) + place(box(-25, -36, 25, 36, 8), 88, 78, turn=4), scheme.symbol)
    canvas.paint(place(DIGITS[4], 89, 78, 0.66, turn=4), scheme.face, grow=1)
    return canvas.image


def discard_all(colour: str) -> Image.Image:
    scheme, canvas = SCHEMES[colour], _suited(colour)
    for x, y, turn in ((43, 96, -24), (66, 91, 0), (89, 96, 24)):
        card = place(box(-12, -18, 12, 18, 4), x, y, turn=turn)
        canvas.paint(card, scheme.shade, grow=4.5)
        canvas.paint(card, scheme.symbol)
    canvas.paint(place(_ARROW, 89, 43, 0.95), scheme.symbol)
    return canvas.image


def skip_everyone(colour: str) -> Image.Image:
    canvas = _suited(colour)
    people = tuple(path for x in (31, 64, 97) for path in place(_PERSON, x, 103, 0.92))
    canvas.paint(place(SKIP, 89, 45, 0.79) + people, SCHEMES[colour].symbol)
    return canvas.image


def wild_reverse_draw_four() -> Image.Image:
    canvas = tile(NIGHT, NIGHT)
    canvas.paint(place(U_TURN, 38, 33, 0.52), SPARK, grow=1)
    canvas.paint(place(PLUS, 42, 75, 0.82) + place(DIGITS[4], 93, 52, 0.82), PAPER, grow=0.5)
    return _footed(canvas)


def wild_draw_six() -> Image.Image:
    canvas = tile(NIGHT, NIGHT)
    _burn(canvas, ((12, 50), (36, 66), (60, 58), (90, 66), (116, 44)), 16)
    # Without the underline of a plain 6, since there is no Draw Nine.
    six = stroke(15, *arc(0, 13, 17, 17, 0, 360)) + stroke(15, (-14.5, 4), (7, -31))
    canvas.outlined(place(PLUS, 36, 44) + place(six, 84, 52), PAPER, line=4)
    return _footed(canvas)


def wild_draw_ten() -> Image.Image:
    """A horned beast, whose dark head keeps the fire from blurring the number."""
    canvas = tile(EMBER, EMBER)
    _burn(canvas, ((10, -8), (37, -14), (64, -16), (91, -14), (118, -8)), 11)
    canvas.paint(place(_HALF_HEAD + _mirrored(_HALF_HEAD), 64, 0), INK)
    canvas.paint(place(_EYE + _mirrored(_EYE), 64, 33), SPARK)
    ten = place(DIGITS[1], 61, 73, 0.44) + stroke(7, *arc(94, 73, 13, 16.5, 0, 360))
    canvas.paint(place(PLUS, 30, 74, 0.68) + ten, PAPER, grow=2)
    return _footed(canvas)


def wild_color_roulette() -> Image.Image:
    canvas = tile(NIGHT, INK)
    canvas.paint(disc(64, 66, 52), PAPER)
    canvas.paint(disc(64, 66, 46), INK)
    for (colour, suit), angle in zip(SUITS.items(), (180, 270, 90, 0), strict=True):
        sector = polygon((0, 0), *arc(0, 0, 42, 42, -45, 45))
        x, y = polar(1, angle + 25)
        canvas.paint(place(sector, 64 + 2.5 * x, 66 + 2.5 * y, turn=angle + 25), SCHEMES[colour].face)
        canvas.paint(place(suit, 64 + 28 * x, 66 + 28 * y, 0.23), SCHEMES[colour].symbol)
    canvas.outlined(disc(64, 66, 7), PAPER)
    canvas.outlined(place(polygon((-11, -61), (11, -61), (0, -38), rounding=2), 64, 66, turn=-44), PAPER)
    return canvas.image


def _suited(colour: str) -> Canvas:
    scheme = SCHEMES[colour]
    canvas = tile(scheme.face, scheme.shade)
    canvas.paint(place(SUITS[colour], 36, 37, 0.47), scheme.symbol)
    return canvas


def _footed(canvas: Canvas) -> Image.Image:
    canvas.paint(_FOOT, INK)
    paint_suits(canvas, [(25, 107), (51, 107), (78, 107), (103, 107)], 0.22)
    return canvas.image


def _burn(canvas: Canvas, tips: tuple[Point, ...], step: float) -> None:
    fire, face = Canvas(), Canvas()
    for number, colour in enumerate((EMBER, FIRE, ORANGE)):
        fire.paint(tuple(path for x, y in tips for path in _tongue(x, y + step * number)), colour)
    face.paint(TILE, PAPER)
    canvas.image.alpha_composite(ImageChops.multiply(fire.image, face.image))


def _tongue(x: float, y: float) -> Shape:
    left, right = curve((-18, 40), (-20, 20), (2, 16), (0, 0)), curve((0, 0), (14, 10), (18, 24), (18, 40))
    return place(polygon(*left, *right, (18, 110), (-18, 110)), x, y)


def _mirrored(shape: Shape) -> Shape:
    return tuple(path._replace(points=tuple((-x, y) for x, y in path.points)) for path in shape)
