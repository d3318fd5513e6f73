"""The art at the 20 px of a button, and without colour vision."""

from itertools import combinations, pairwise
from statistics import median

import pytest
from PIL import Image, ImageOps

from bot.art import pictures
from tests.art.looks import BUTTONS, COLOURS, THEMES, contrast, differing_pixels, luminance, luminances, on_button

BACKGROUNDS = THEMES | BUTTONS
SUIT_CORNER = (2, 2, 10, 10)
FACE = (2, 2, 18, 18)


@pytest.mark.parametrize("theme", THEMES)
def test_all_pictures_differ_in_greyscale(theme: str) -> None:
    small = {key: on_button(key, THEMES[theme]) for key in pictures()}
    assert [(a, b) for a, b in combinations(small, 2) if differing_pixels(small[a], small[b]) < 20] == []


@pytest.mark.parametrize("colour", COLOURS)
def test_six_and_nine_are_far_apart(colour: str) -> None:
    six, nine = (on_button(f"{colour}-{number}", THEMES["dark"]) for number in (6, 9))
    assert differing_pixels(six, nine) >= 35


@pytest.mark.parametrize("name", BACKGROUNDS)
def test_every_picture_stands_out_from_the_background(name: str) -> None:
    ground = luminance(BACKGROUNDS[name])
    strong = {
        key: sum(contrast(pixel, ground) >= 3 for pixel in luminances(on_button(key, BACKGROUNDS[name])))
        for key in pictures()
    }
    assert {key: count for key, count in strong.items() if count < 20} == {}


def test_symbols_stand_out_from_the_card_face() -> None:
    for key in pictures():
        if key.startswith(tuple(f"{colour}-" for colour in COLOURS)):
            pixels = luminances(on_button(key, THEMES["dark"]).crop(FACE))
            face = median(pixels)
            assert sum(contrast(pixel, face) >= 3 for pixel in pixels) >= 40, key


def test_the_colours_differ_in_lightness() -> None:
    faces = sorted(median(luminances(on_button(f"{colour}-1", THEMES["dark"]).crop(FACE))) for colour in COLOURS)
    assert min(contrast(darker, lighter) for darker, lighter in pairwise(faces)) >= 1.4


def test_a_cards_suit_can_be_told_by_shape_alone() -> None:
    def silhouette(colour: str) -> Image.Image:
        corner = ImageOps.autocontrast(on_button(f"{colour}-1", THEMES["dark"]).crop(SUIT_CORNER).convert("L"))
        return corner if corner.getpixel((4, 4)) > 127 else ImageOps.invert(corner)

    for one, other in combinations(COLOURS, 2):
        assert differing_pixels(silhouette(one), silhouette(other)) >= 10, (one, other)
