"""The animations: their timing, and what must hold in every frame."""

from io import BytesIO
from itertools import pairwise
from statistics import mean

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from bot.art import pictures
from tests.art.looks import THEMES, differing_pixels, frames, luminances
from tests.art.test_pictures import ANIMATED, HEATED


def durations(key: str) -> list[int]:
    return [frame.info["duration"] for frame in ImageSequence.Iterator(Image.open(BytesIO(pictures()[key].data)))]


def inline(key: str, theme: str = "dark") -> list[Image.Image]:
    ground = Image.new("RGBA", (128, 128), THEMES[theme])
    return [Image.alpha_composite(ground, frame).resize((22, 22), Image.Resampling.BOX) for frame in frames(key)]


@pytest.mark.parametrize("key", sorted(ANIMATED))
def test_an_animation_loops_and_visibly_moves(key: str) -> None:
    first, *rest = inline(key)
    assert Image.open(BytesIO(pictures()[key].data)).info["loop"] == 0
    assert max(differing_pixels(first, frame) for frame in rest) >= 10


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("key", sorted(ANIMATED))
def test_nothing_flashes_three_times_a_second(key: str, theme: str) -> None:
    levels = [mean(luminances(frame)) for frame in inline(key, theme)]
    rises = [after > before for before, after in pairwise([*levels, levels[0]]) if abs(after - before) >= 0.05]
    flashes = sum(rise and not rises[number - 1] for number, rise in enumerate(rises))
    assert flashes / (sum(durations(key)) / 1000) < 3


def test_the_rings_light_goes_round_once_in_two_seconds() -> None:
    assert durations("ring") == [250] * 8
    clockwise = [(11, 4), (15, 6), (17, 11), (15, 15), (11, 17), (6, 15), (4, 11), (6, 6)]
    for number, frame in enumerate(inline("ring")):
        pixels = luminances(frame)
        assert [(x, y) for x, y in clockwise if pixels[22 * y + x] > 0.8] == [clockwise[number]]


@pytest.mark.parametrize("key", HEATED)
def test_a_heated_blaster_joins_the_barrel_in_every_frame(key: str) -> None:
    joint = (127, 19, 128, 79)  # without the soft edges, which a GIF cannot have
    slot = frames("slot-empty")[0].crop(joint)
    for frame in frames(key):
        assert max(ImageStat.Stat(ImageChops.difference(frame.crop(joint), slot)).rms) < 8


def test_the_huge_blast_is_always_bigger_than_the_blast() -> None:
    def areas(key: str) -> list[int]:
        return [frame.getchannel("A").histogram()[255] for frame in frames(key)]

    assert min(areas("blast-huge")) > 1.15 * max(areas("blast"))


def test_a_turning_card_rests_on_its_own_side() -> None:
    dark, light = (mean(luminances(inline(key)[0])) for key in ("flip-dark", "flip-light"))
    assert dark < light / 1.5
    for key in ("flip-dark", "flip-light"):
        assert durations(key)[0] > sum(durations(key)) / 2
