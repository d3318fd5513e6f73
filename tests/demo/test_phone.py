"""At 390 by 720, in a real browser."""

import re

import pytest

from bot.engine.rules import VARIANTS
from bot.screens.buttons import MY_HAND, READY
from bot.text.languages import LANGUAGES
from tests.demo.tab import PHONE
from tests.demo.tours import ACTIONS, NUMBERS, TOURS, deal, two_dozen, until

WHOLE = ".components"
TOO_TALL = ("eighty", "two dozen that fit")
BELOW_BACKS = ".container, .components > .row"
ASKED_AND_FOOTER = ".heading:not(.large, .small), .components > .row button"
# How many parts there are, and those whose top or bottom is out of sight.
HIDDEN = """(message, selector) => {
    message.closest(".scroller").scrollIntoView({block: "nearest"});
    const parts = [...message.querySelectorAll(selector)];
    const shows = (part, x, y) => part.contains(document.elementFromPoint(x, y));
    return [parts.length, parts.filter(part => {
        const {left, width, top, bottom} = part.getBoundingClientRect();
        return !(shows(part, left + width / 2, top + 2) && shows(part, left + width / 2, bottom - 2));
    }).map(part => part.innerText)];
}"""
PICTURES = (
    "images => Promise.all(images.map(image => image.decode().then(() => image.matches('.emoji') || !!image.alt)))"
)


@pytest.mark.parametrize("tour", TOURS)
async def test_every_screen_is_drawn_and_a_hand_is_in_view(phone, tour):
    seen = []

    async def see(name, message):
        seen.append(name)
        assert not re.search(r"\*\*|<[:#t@]|<a:|##|^-# |:[a-z_0-9]{4,}:", await message.inner_text(), re.M), name
        assert all(await message.locator(".components img").evaluate_all(PICTURES)), name
        assert await phone.page.locator("html").evaluate("page => page.scrollWidth") == PHONE[0], name
        if message is phone.hand and phone.table and name != "rules":
            parts, hidden = await message.evaluate(HIDDEN, ASKED_AND_FOOTER if name in TOO_TALL else WHOLE)
            assert (parts > 0, hidden) == (True, []), name

    await TOURS[tour](phone, see)
    assert len(seen) > 10


@pytest.mark.parametrize(
    ("mode", "players", "parts"),
    [
        ("blast", 6, WHOLE),
        ("flash", 6, WHOLE),
        ("classic", 10, WHOLE),
        ("flip", 4, WHOLE),
        ("flip", 10, BELOW_BACKS),
        ("no-mercy", 6, WHOLE),
    ],
)
async def test_twelve_cards_or_in_no_mercy_24_are_whole_in_view_in_every_language(phone, mode, players, parts):
    await deal(phone, mode, players)
    if phone.table.game.unready:
        await phone.click(READY, phone.hand)
    for hand in (phone.hand, phone.whisper):
        for code in reversed(LANGUAGES):
            await phone.wait(1)  # or it would be a flood of commands
            await phone.page.get_by_label("Language").select_option(code)
            await phone.answered()
            hand_of = two_dozen() if VARIANTS[mode].mercy else f"{ACTIONS[mode]} {NUMBERS}"
            await phone.arrange(hand_of, *[f"{NUMBERS} red-2"] * (players - 1))
            found, hidden = await hand.evaluate(HIDDEN, parts)
            assert (found > 0, hidden) == (True, []), code
        await phone.click(MY_HAND, phone.board)


async def test_a_hand_is_whole_in_view_after_losing_a_race_of_six(phone):
    await deal(phone, "flash", 6, "scoring:points")
    await phone.click(READY, phone.hand)
    hands = [f"{NUMBERS} wild wild-draw-four green-skip blue-draw-two", "red-slap blue-1 blue-2", *[NUMBERS] * 4]
    await phone.arrange(*hands, turn=1, picks=[2], scores=[100] * 6)
    await until(phone, lambda: phone.table.game.racing)
    await until(phone, lambda: not phone.table.game.racing)
    assert "You were too slow" in await phone.hand.inner_text()
    assert await phone.hand.evaluate(HIDDEN, WHOLE) == [1, []]
