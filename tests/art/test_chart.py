"""The chart of scores or ratings."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations, groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops

from bot.art.axes import index_ticks, value_ticks
from bot.art.chart import _TAG_HEIGHT, _TAG_WIDTH, MARKS, _tag_spots, chart

ODD = {
    "zeros": [[0, 0]],
    "ten equal lines": [[1000] * 61] * 10,
    "negative": [[-5, -120, -30], [-7, -7]],
    "uneven": [[n * line for n in range(2 + 6 * line)] for line in range(10)],
    "vast": [[-(10**9), 10**9]],
    "jagged": [[(n * n * 37 + line * 101) % 500 for n in range(61)] for line in range(10)],
}


def where(data: bytes, colour: str) -> Image.Image:
    image = Image.open(BytesIO(data)).convert("RGB")
    distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return distance.point([255] * 6 + [0] * 250)


def test_there_are_ten_different_marks() -> None:
    assert len(set(MARKS)) == len(MARKS) == 10


@pytest.mark.parametrize("name", ODD)
def test_odd_data_gives_a_small_opaque_png(name: str) -> None:
    data = chart(ODD[name], first=9990, goal=500)
    image = Image.open(BytesIO(data))
    assert (image.format, image.size, image.has_transparency_data) == ("PNG", (720, 320), False)
    assert len(data) < 60_000


def test_lines_have_their_marks_colour_and_their_own_height_and_length() -> None:
    data = chart([[90] * 9, [10] * 3])
    red, blue = (where(data, colour).getbbox() for colour in ("#ff4d5e", "#4da3ff"))
    assert MARKS[:2] == ("🔴", "🟦")
    assert red and blue
    assert red[3] < 100 < 200 < blue[1]
    assert blue[2] < 360 < red[2]


def test_a_goal_beyond_every_score_is_a_dashed_line() -> None:
    assert where(chart([[0, 20]]), "#ffffff").getbbox() is None
    dashes = where(chart([[0, 20]], goal=500), "#ffffff")
    across, _ = dashes.getprojection()
    assert sum(lit for lit, _ in groupby(across)) > 15


def test_first_renumbers_only_the_x_axis() -> None:
    one, other = (where(chart([[0, 5, 9]], first=first), "#c5c0e6") for first in (0, 1))
    changed = ImageChops.difference(one, other).getbbox()
    assert changed and changed[1] > 280


@given(st.integers(-5000, 5000), st.integers(0, 5000))
def test_three_to_five_round_numbers_span_the_values(low: int, span: int) -> None:
    ticks = value_ticks(low, low + span)
    assert 3 <= len(ticks) <= 5
    assert ticks[0] <= low <= low + span <= ticks[-1]
    assert str(ticks.step).rstrip("0") in {"1", "2", "25", "5"}
    assert ticks[0] % ticks.step == 0
    assert low < 0 or ticks[0] >= 0


@given(st.integers(0, 10_000), st.integers(1, 60), st.integers(4, 12))
def test_the_x_axis_has_numbers_but_not_too_many(first: int, span: int, most: int) -> None:
    ticks = index_ticks(first, first + span, most)
    assert 1 <= len(ticks) <= most
    assert first <= ticks[0] <= ticks[-1] <= first + span


@given(st.lists(st.tuples(st.integers(80, 630), st.integers(24, 274)), min_size=2, max_size=10))
def test_tags_never_overlap_or_leave_the_picture(ends: list[tuple[float, float]]) -> None:
    spots = _tag_spots(ends).values()
    assert len(spots) == len(ends)
    assert all(x + _TAG_WIDTH / 2 <= 720 and _TAG_HEIGHT / 2 <= y <= 280 for x, y in spots)
    for (ax, ay), (bx, by) in combinations(spots, 2):
        assert abs(ax - bx) >= _TAG_WIDTH or abs(ay - by) >= _TAG_HEIGHT


def test_threads_get_the_same_pictures() -> None:
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(chart, ODD.values())) == [chart(lines) for lines in ODD.values()]


@pytest.mark.parametrize("lines", [[], [[]], [[0, 1]] * 11])
def test_no_lines_or_too_many_are_refused(lines: list[list[int]]) -> None:
    with pytest.raises(ValueError, match="1 to 10"):
        chart(lines)
