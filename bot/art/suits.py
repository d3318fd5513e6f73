"""The shape that stands for each colour, centred on the origin and about 100 across."""

from bot.art.geometry import Shape, curve, disc, place, polygon, star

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
