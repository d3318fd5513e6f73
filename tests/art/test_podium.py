"""The podium at the end of a match."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.art.podium import Figure, podium

CYAN, LIME, MAGENTA = "#00ffff", "#00ff00", "#ff00ff"


def encoded(image: Image.Image, kind: str = "PNG") -> bytes:
    file = BytesIO()
    image.save(file, kind)
    return file.getvalue()


def plain(colour: str, kind: str = "PNG", size: tuple[int, int] = (64, 64)) -> bytes:
    return encoded(Image.new("RGB", size, colour), kind)


def noise(seed: int) -> bytes:
    return encoded(Image.frombytes("RGB", (32, 32), Random(seed).randbytes(3072)).resize((256, 256)))


def drawn(*avatars: tuple[int, bytes | None]) -> bytes:
    return podium([Figure(place, seat, False, avatar) for seat, (place, avatar) in enumerate(avatars)])


def centre(data: bytes, colour: str, area: int = 6000) -> tuple[float, float]:
    image = Image.open(BytesIO(data)).convert("RGB")
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    mask = distance.point([255] * 5 + [0] * 251)
    assert mask.histogram()[255] > area
    left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
    return (left + right) / 2, (top + bottom) / 2


@pytest.mark.parametrize("count", [1, 2, 3])
def test_it_is_a_small_opaque_png(count: int) -> None:
    data = drawn(*((n + 1, noise(n)) for n in range(count)))
    image = Image.open(BytesIO(data))
    assert (image.format, image.size, image.has_transparency_data) == ("PNG", (720, 300), False)
    assert len(data) < 60_000


def test_each_avatar_stands_on_its_own_step() -> None:
    data = drawn((1, plain(CYAN)), (2, plain(LIME)), (3, plain(MAGENTA)))
    first, second, third = (centre(data, colour) for colour in (CYAN, LIME, MAGENTA))
    assert second[0] < first[0] == 360 < third[0]
    assert first[1] < second[1] < third[1]


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_a_winning_team_stands_level_and_centred_with_nobody_hidden(count: int) -> None:
    colours = (CYAN, LIME, MAGENTA, "#ff0000", "#80ff00")[:count]
    data = drawn(*((1, plain(colour)) for colour in colours))
    xs, ys = zip(*(centre(data, colour, area=5000) for colour in colours), strict=True)
    assert sum(xs) / count == pytest.approx(360, abs=2)
    assert max(ys) - min(ys) <= 2
    assert all(right - left >= 110 for left, right in pairwise(sorted(xs)))


@pytest.mark.parametrize("count", [4, 5])
def test_a_teams_picture_is_as_small_as_any(count: int) -> None:
    data = drawn(*((1, noise(n)) for n in range(count)))
    assert Image.open(BytesIO(data)).size == (720, 300)
    assert len(data) < 60_000


def test_more_than_three_must_all_have_won() -> None:
    with pytest.raises(ValueError, match="5 winners"):
        drawn((1, None), (1, None), (2, None), (2, None))


def test_two_equals_stand_level_on_either_side_of_the_middle() -> None:
    data = drawn((1, plain(CYAN)), (1, plain(LIME)))
    one, other = centre(data, CYAN), centre(data, LIME)
    assert (one[0] + other[0], one[1]) == pytest.approx((720, other[1]), abs=2)


@pytest.mark.parametrize("kind", ["JPEG", "GIF", "WEBP"])
def test_an_avatar_may_have_another_format_or_shape(kind: str) -> None:
    assert centre(drawn((1, plain(CYAN, kind, (300, 40)))), CYAN)[0] == 360


@pytest.mark.parametrize(
    "avatar",
    [b"", b"<html>Not found</html>", noise(0)[:2000], plain(CYAN, "TIFF"), encoded(Image.new("1", (3000, 3000)))],
    ids=["empty", "text", "cut short", "odd format", "huge"],
)
def test_an_unreadable_avatar_gets_the_stand_in(avatar: bytes) -> None:
    assert drawn((1, avatar), (2, plain(CYAN))) == drawn((1, None), (2, plain(CYAN)))


def test_stand_ins_and_robots_differ_by_seat() -> None:
    assert len({podium([Figure(1, seat, computer, None)]) for seat in range(10) for computer in (False, True)}) == 20


def test_threads_get_the_same_pictures() -> None:
    matches = [[Figure(1, n, False, noise(n)), Figure(2, n + 1, True, None)] for n in range(6)]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(podium, matches)) == [podium(match) for match in matches]


@pytest.mark.parametrize("count", [0, 6])
def test_too_few_or_too_many_figures_are_refused(count: int) -> None:
    with pytest.raises(ValueError, match="1 to 3"):
        podium([Figure(1, 0, False, None)] * count)
