"""Plays seeded games in the demo and writes a moment of each variant to docs/images."""

import asyncio
import re
from collections.abc import Callable
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.async_api import Browser

from tests.demo.tab import open_browser, open_tab
from tests.payloads import cards_among

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
WIDTH, HEIGHT = 1200, 690


class Picture(NamedTuple):
    file: str
    button: str
    is_the_moment: Callable[[str, list[str]], bool]  # given the page's text and the hand's live buttons
    seconds_a_step: float


def playable(enabled: list[str]) -> int:
    return len(cards_among(enabled))


def after_a_blast(text: str, enabled: list[str]) -> bool:
    """A choice of cards, a loaded blaster, and a blast among the last moves."""
    return bool(re.search(r"[1-3] cards? inside", text)) and "set off slot" in text and playable(enabled) >= 3


def after_a_race(text: str, enabled: list[str]) -> bool:
    """A choice of cards, few gaps where others were, and the racers' times among the last moves."""
    return "YOUR TURN" in text and "Slaps:" in text and playable(enabled) >= 2 and len(re.findall("–{3,}", text)) <= 2


PICTURES = (
    Picture("blast.png", "💥 Play UNO Blast", after_a_blast, 2),
    Picture("flash.png", "⚡ Play UNO Flash", after_a_race, 0.7),
)


async def screenshot(browser: Browser, picture: Picture) -> bytes:
    """The first such moment in the first seeded game that has one, so that a change to the game cannot spoil it."""
    for seed in count():
        async with open_tab(browser, str(seed), WIDTH, HEIGHT) as tab:
            await tab.click(picture.button)
            while " wins" not in (text := await tab.page.locator("main").inner_text()):
                _, enabled = await tab.read_hand()
                if picture.is_the_moment(text, enabled):
                    await tab.page.mouse.move(0, 0)
                    await tab.page.locator(":focus").evaluate_all("nodes => nodes.forEach(node => node.blur())")
                    return await tab.page.screenshot()
                if "SLAP! NOW!" in text:
                    await tab.wait(0.4)  # as long as a person takes
                    if "SLAP! NOW!" in (await tab.read_hand())[0]:
                        await tab.click("SLAP!", tab.hand)
                else:
                    await tab.step(picture.seconds_a_step)
    raise AssertionError("the seeds never run out")


async def main() -> None:
    async with open_browser() as browser:
        for picture in PICTURES:
            Image.open(BytesIO(await screenshot(browser, picture))).convert("RGB").save(
                FOLDER / picture.file, optimize=True
            )
            print(f"Wrote {picture.file}")


if __name__ == "__main__":
    asyncio.run(main())
