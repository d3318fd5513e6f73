"""The art at the 20 px of a button, and without colour vision."""

from itertools import combinations, pairwise
from statistics import median

import pytest
from PIL import Image, ImageOps

from bot.art import pictures
from tests.art.looks import (
    BUTTONS,
    COLOURS,
    DARK_COLOURS,
    THEMES,
    contrast,
    differing_pixels,
    frames,
    luminance,
    luminances,
    on_button,
)
from tests.art.test_pictures import NO_MERCY_RANKS, NO_MERCY_WILDS

BACKGROUNDS = THEMES | BUTTONS
SUIT_CORNER = (2, 2, 10, 10)
DARK_SUIT_CORNER = (2, 10, 10, 18)
FACE = (2, 2, 18, 18)
ALL_COLOURS = COLOURS + DARK_COLOURS


def cards_of(colours: tuple[str, ...]) -> list[str]:
    return [key for key in pictures() if key.startswith(tuple(f"{colour}-" for colour in colours))]


def face_luminance(key: str) -> float:
    return median(luminances(on_button(key, THEMES["dark"]).crop(FACE)))


@pytest.mark.parametrize("theme", THEMES)
def test_all_pictures_differ_in_greyscale(theme: str) -> None:
    small = {key: on_button(key, THEMES[theme]) for key in pictures()}
    assert [(a, b) for a, b in combinations(small, 2) if differing_pixels(small[a], small[b]) < 20] == []


@pytest.mark.parametrize("colour", ALL_COLOURS)
def test_six_and_nine_are_far_apart(colour: str) -> None:
    six, nine = (on_button(f"{colour}-{number}", THEMES["dark"]) for number in (6, 9))
    assert differing_pixels(six, nine) >= 35


@pytest.mark.parametrize("rank", NO_MERCY_RANKS)
@pytest.mark.parametrize("colour", COLOURS)
def test_a_no_mercy_card_is_far_from_the_rest_of_its_colour(colour: str, rank: str) -> None:
    small = {key: on_button(key, THEMES["dark"]) for key in cards_of((colour,))}
    card = small.pop(f"{colour}-{rank}")
    assert [key for key, other in small.items() if differing_pixels(card, other) < 50] == []


@pytest.mark.parametrize("key", NO_MERCY_WILDS)
def test_a_no_mercy_wild_is_far_from_the_other_wilds(key: str) -> None:
    small = {wild: on_button(wild, THEMES["dark"]) for wild in pictures() if wild.startswith("wild")}
    card = small.pop(key)
    assert [wild for wild, other in small.items() if differing_pixels(card, other) < 80] == []


@pytest.mark.parametrize("name", BACKGROUNDS)
def test_every_picture_stands_out_from_the_background(name: str) -> None:
    ground = luminance(BACKGROUNDS[name])
    strong = {
        key: sum(contrast(pixel, ground) >= 3 for pixel in luminances(on_button(key, BACKGROUNDS[name])))
        for key in pictures()
    }
    assert {key: count for key, count in strong.items() if count < 20} == {}


def test_symbols_stand_out_from_the_card_face() -> None:
    for key in [*cards_of(ALL_COLOURS), "wild-draw-two", "wild-dark", "wild-draw-color", *NO_MERCY_WILDS]:
        pixels = luminances(on_button(key, THEMES["dark"]).crop(FACE))
        face = median(pixels)
        assert sum(contrast(pixel, face) >= 3 for pixel in pixels) >= 40, key


def test_the_colours_differ_in_lightness() -> None:
    faces = sorted(face_luminance(f"{colour}-1") for colour in COLOURS)
    assert min(contrast(darker, lighter) for darker, lighter in pairwise(faces)) >= 1.4


def test_every_dark_face_is_darker_than_any_light_colour() -> None:
    dark = [*cards_of(DARK_COLOURS), "wild-dark", "wild-draw-color"]
    assert max(map(face_luminance, dark)) < min(map(face_luminance, cards_of(COLOURS)))


@pytest.mark.parametrize("rank", [*"123456789", "reverse", "flip"])
def test_the_two_sides_of_a_rank_are_far_apart_in_greyscale(rank: str) -> None:
    small = {colour: on_button(f"{colour}-{rank}", THEMES["dark"]) for colour in ALL_COLOURS}
    assert min(differing_pixels(small[light], small[dark]) for light in COLOURS for dark in DARK_COLOURS) >= 60


def test_a_colours_mark_can_be_told_by_outline_alone() -> None:
    small = {colour: frames(colour)[0].getchannel("A").resize((20, 20), Image.Resampling.BOX) for colour in ALL_COLOURS}
    assert [(a, b) for a, b in combinations(small, 2) if differing_pixels(small[a], small[b]) < 40] == []


def test_a_cards_suit_can_be_told_by_shape_alone() -> None:
    def silhouette(colour: str) -> Image.Image:
        card = on_button(f"{colour}-1", THEMES["dark"]).convert("L")
        if colour in DARK_COLOURS:
            return ImageOps.autocontrast(card.crop(DARK_SUIT_CORNER))
        corner = ImageOps.autocontrast(card.crop(SUIT_CORNER))
        return corner if corner.tobytes()[4 * corner.width + 4] > 127 else ImageOps.invert(corner)

    for one, other in combinations(ALL_COLOURS, 2):
        assert differing_pixels(silhouette(one), silhouette(other)) >= 10, (one, other)
