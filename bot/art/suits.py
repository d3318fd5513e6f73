"""The shape that stands for each colour, centred on the origin and about 100 across."""

from bot.art.geometry import Shape, arc, curve, disc, place, polygon, star

_HEART_SIDE = [*curve((0, -20), (10, -56), (54, -48), (48, -11)), *curve((48, -11), (44, 12), (18, 28), (0, 45))]

SUITS: dict[str, Shape] = {
    "red": polygon(*_HEART_SIDE, *((-x, y) for x, y in reversed(_HEART_SIDE)), rounding=2),
    "yellow": place(star(5, 51, 22, rounding=3), 0, 4),
    "green": (
        disc(0, -29, 21)
        + disc(-30, 11, 21)
        + disc(30, 11, 21)
        + disc(0, 2, 15)
        + polygon(*curve((3, 0), (2, 34), (14, 48)), *curve((-14, 48), (-2, 34), (-3, 0)), rounding=2)
    ),
    "blue": polygon((0, -50), (37, 0), (0, 50), (-37, 0), rounding=2),
}

_PETAL_SIDE = curve((0, -15), (14, -17), (27, -40), (7, -51))
_PETAL = polygon(*_PETAL_SIDE, (0, -46), *((-x, y) for x, y in reversed(_PETAL_SIDE)), rounding=2)
_DROP_SIDE = [*curve((0, -51), (10, -28), (34, -8), (34, 16)), *arc(0, 16, 34, 34, 0, 90)]

# The blossom's open eye and the flame's hollow keep them from blurring into the star and the drop.
DARK_SUITS: dict[str, Shape] = {
    "pink": tuple(path for n in range(5) for path in place(_PETAL, 0, 3, turn=72 * n)),
    "teal": polygon(*_DROP_SIDE, *((-x, y) for x, y in reversed(_DROP_SIDE)), rounding=2),
    "orange": polygon(
        *curve((-4, -51), (22, -40), (20, -20), (20, -10)),
        *curve((20, -10), (32, -14), (38, -30)),
        *curve((38, -30), (54, 10), (46, 42), (16, 49)),
        *curve((16, 49), (26, 30), (8, 22), (1, 4)),
        *curve((1, 4), (-6, 22), (-26, 30), (-16, 49)),
        *curve((-16, 49), (-48, 42), (-52, 10), (-36, -22)),
        *curve((-36, -22), (-32, -10), (-22, -4)),
        *curve((-22, -4), (-22, -24), (-2, -28), (-4, -51)),
        rounding=2,
    ),
    "purple": polygon(*arc(0, 0, 48, 48, 20, 260), *arc(22.3, -18.3, 41.9, 41.9, 224, 57), rounding=2),
}
