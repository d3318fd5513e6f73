"""Digits and action symbols, centred on the origin. Strokes are heavy so that they survive at 20 px."""

from bot.art.geometry import Shape, arc, box, curve, disc, place, polygon, stroke

_PEN = 15

# A straight tail keeps the 6 and the 9 open; curled ones blur into an 8.
_SIX = stroke(_PEN, *arc(0, 18, 19, 20, 0, 360)) + stroke(_PEN, (-16.5, 8), (8, -38))
_UNDERLINE = stroke(8, (-20, 44), (20, 44))

DIGITS: tuple[Shape, ...] = (
    stroke(_PEN, *arc(0, -17, 18, 21, 180, 360), *arc(0, 17, 18, 21, 0, 180), (-18, -17)),
    stroke(_PEN, (-14, -24), (5, -38), (5, 38)),
    stroke(_PEN, *arc(0, -20, 18, 18, 185, 395), (-18, 38), (19, 38)),
    stroke(_PEN, (-17, -38), (17, -38), *arc(-3, 16, 22, 22, -93, 135)),  # flat-topped, to be unlike the 8
    stroke(_PEN, (-4, -38), (-22, 16), (18, 16)) + stroke(_PEN, (10, -8), (10, 38)),
    stroke(_PEN, (16, -38), (-13, -38), (-16, -3), *arc(-2, 15, 21, 23, -115, 142)),
    place(_SIX, 0, -8, 0.88) + _UNDERLINE,
    stroke(_PEN, (-18, -38), (19, -38), (-7, 38)),
    stroke(_PEN - 1, *arc(0, -22, 15, 16, 0, 360)) + stroke(_PEN - 1, *arc(0, 17, 20, 21, 0, 360)),
    place(_SIX, 0, -8, 0.88, turn=180) + _UNDERLINE,
)

PLUS = stroke(12, (-14, 0), (14, 0)) + stroke(12, (0, -14), (0, 14))

SKIP = stroke(12, *arc(0, 0, 28, 28, 0, 360)) + stroke(12, (-19, 19), (19, -19))

U_TURN = stroke(14, (21, 32), *arc(3, -17, 18, 18, 0, -180), (-15, 14)) + polygon(
    (-33, 14), (3, 14), (-15, 38), rounding=3
)

# An arrow that drives down onto a stack of cards.
DISCARD = (
    stroke(15, (0, -38), (0, -16))
    + polygon((-20, -16), (20, -16), (0, 6), rounding=3)
    + box(-36, 15, 26, 26, 4)
    + box(-36, 34, 26, 45, 4)
)

HAND = (
    polygon((-19, 2), (27, 2), *curve((28, 10), (28, 42), (4, 42)), *curve((4, 42), (-12, 42), (-21, 26)), rounding=5)
    + stroke(14, (-17, 4), (-24, -34))
    + stroke(14, (-2, 2), (-2, -42))
    + stroke(14, (12, 2), (20, -36))
    + stroke(13, (26, 10), (39, -17))
    + stroke(15, (-18, 28), (-40, 5))
)

QUESTION = stroke(_PEN, *arc(0, -21, 18, 17, 185, 410), (0, 3), (0, 10)) + disc(0, 36, 9.5)

# A card that is half light and half dark.
FLIP = stroke(8, (21, 33), (-21, 33), (-21, -33), (21, -33), (21, 33)) + polygon((21, -33), (21, 33), (-21, 33))

# A skip that goes on and on.
SKIP_EVERYONE = place(SKIP, -4, -18, 0.95) + disc(-19, 36, 7) + disc(0, 36, 7) + disc(19, 36, 7)
