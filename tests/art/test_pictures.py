"""The files that the bot uploads: keys, formats, sizes and digests."""

import hashlib
import os
import re
import subprocess
import sys
from io import BytesIO
from itertools import pairwise
from pathlib import Path

from PIL import Image

from bot.art import pictures
from bot.art.picture import animation, still
from bot.screens.icons import emoji_name, picture_of
from tests.art.looks import COLOURS, DARK_COLOURS, differing_pixels, frames

RANKS = (*"0123456789", "skip", "reverse", "draw-one", "draw-two", "discard-color", "slap")
CARDS = {f"{colour}-{rank}" for colour in COLOURS for rank in RANKS} | {"wild", "wild-blast", "wild-draw-four"}
DARK_RANKS = (*"123456789", "draw-five", "skip-everyone", "reverse", "flip")
FLIP_CARDS = {
    *(f"{colour}-flip" for colour in COLOURS),
    *(f"{colour}-{rank}" for colour in DARK_COLOURS for rank in DARK_RANKS),
    *("wild-draw-two", "wild-dark", "wild-draw-color"),
}
NO_MERCY_RANKS = ("draw-four", "discard-all", "skip-everyone")
NO_MERCY_WILDS = ("wild-reverse-draw-four", "wild-draw-six", "wild-draw-ten", "wild-color-roulette")
NO_MERCY_CARDS = {*(f"{colour}-{rank}" for colour in COLOURS for rank in NO_MERCY_RANKS), *NO_MERCY_WILDS}
NO_MERCY = {*NO_MERCY_CARDS, "knock-out"}
SLOTS = ("slot-empty", "slot-full", "slot-fired")
HEATED = ("blaster-hot", "blaster-critical")
MOMENTS = {"blast", "blast-huge", *HEATED, "ring", "race", "caught", "stack", "stack-huge", "trophy"}
TURNS = {"flip-dark", "flip-light"}
ANIMATED = MOMENTS | TURNS | {"knock-out"}
RELEASED = {*CARDS, *COLOURS, *SLOTS, *MOMENTS, "blaster", "slap"}


def test_there_is_a_picture_for_every_card_and_mark() -> None:
    assert set(pictures()) == {*RELEASED, *FLIP_CARDS, *DARK_COLOURS, *TURNS, *NO_MERCY}


def test_the_released_pictures_are_uploaded_first_and_then_the_dark_colours() -> None:
    keys = list(pictures())
    assert set(keys[: len(RELEASED)]) == RELEASED
    assert tuple(keys[len(RELEASED) :][:4]) == DARK_COLOURS


def test_no_mercys_pictures_are_uploaded_last() -> None:
    assert set(list(pictures())[-len(NO_MERCY) :]) == NO_MERCY


def test_pictures_are_drawn_once() -> None:
    assert pictures() is pictures()


def test_every_file_is_a_valid_emoji() -> None:
    for key, picture in pictures().items():
        image = Image.open(BytesIO(picture.data))
        assert (image.format, picture.animated) == (("GIF", True) if key in ANIMATED else ("PNG", False)), key
        assert image.size == (128, 128), key
        assert len(picture.data) <= 256 * 1024, key
        assert all(frame.getchannel("A").getpixel((0, 0)) == 0 for frame in frames(key)), key


def test_every_emoji_name_fits_in_32_characters() -> None:
    assert [key for key, picture in pictures().items() if len(emoji_name(key, picture.digest)) > 32] == []
    assert [key for key in pictures() if picture_of(emoji_name(key, "0a1b2c")) != key] == []


def test_pictures_use_nearly_the_full_square() -> None:
    for key in pictures():
        left, top, right, bottom = frames(key)[0].getbbox() or (0, 0, 0, 0)
        assert (min if key in CARDS | FLIP_CARDS | NO_MERCY_CARDS else max)(right - left, bottom - top) >= 116, key


def test_digests_are_six_hex_digits_and_unique() -> None:
    digests = [picture.digest for picture in pictures().values()]
    assert all(re.fullmatch("[0-9a-f]{6}", digest) for digest in digests)
    assert len(set(digests)) == len(digests)


def test_a_fresh_process_gets_the_same_digests() -> None:
    code = "from bot.art import pictures; print(*(picture.digest for picture in pictures().values()))"
    output = subprocess.check_output(
        [sys.executable, "-c", code], cwd=Path(__file__).parents[2], env={**os.environ, "PYTHONHASHSEED": "random"}
    )
    assert output.decode().split() == [picture.digest for picture in pictures().values()]


def test_the_digest_is_of_the_pixels_not_the_file() -> None:
    assert pictures()["red-7"].digest == hashlib.sha256(frames("red-7")[0].tobytes()).hexdigest()[:6]


def test_one_changed_pixel_changes_the_digest() -> None:
    first, before, after = frames("wild")[0], frames("red-7")[0], frames("red-7")[0]
    after.putpixel((64, 64), (1, 2, 3, 255))
    assert still(before).digest != still(after).digest
    assert animation([first, before], 60).digest != animation([first, after], 60).digest


def test_barrel_sections_join_without_a_seam() -> None:
    joint = frames("blaster")[0].crop((127, 0, 128, 128))
    assert joint.getchannel("A").histogram()[255] >= 48
    for key in SLOTS:
        for x in (0, 127):
            assert frames(key)[0].crop((x, 0, x + 1, 128)).tobytes() == joint.tobytes(), (key, x)


def test_the_blast_loops_and_moves_in_every_frame() -> None:
    info = Image.open(BytesIO(pictures()["blast"].data)).info
    blast = frames("blast")
    assert info["loop"] == 0
    assert len(blast) >= 8
    assert 500 <= info["duration"] * len(blast) <= 2000
    assert all(differing_pixels(one, other) >= 300 for one, other in pairwise(blast))


def test_the_blast_leaves_no_trail() -> None:
    areas = [frame.getchannel("A").histogram()[255] for frame in frames("blast")]
    assert min(areas) < areas[0] / 2
