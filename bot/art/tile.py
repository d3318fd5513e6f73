"""The rounded square under every card face, and the part of it that takes the second tone."""

from bot.art.geometry import arc, box, polygon

TILE = box(7, 7, 121, 121, 15)
LOWER_TILE = polygon((7, 92), (121, 50), *arc(106, 106, 15, 15, 0, 90), *arc(22, 106, 15, 15, 90, 180))
