"""Plays seeded games in the demo and writes the docs' pictures to docs/images."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from PIL import Image
from playwright.async_api import Browser, Locator

from bot.art.picture import Picture as Art
from bot.demo.view import emoji_picture
from tests.demo.tab import PHONE, open_browser, open_tab
from tests.demo.tours import TOURS
from tests.payloads import cards_among

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
WIDTH, HEIGHT = 1200, 850
MOMENTS = (("blast", "a blast"), ("flash", "after a race"), ("blast", "the ending"))


class Picture(NamedTuple):
    file: str
    button: str
    is_the_moment: Callable[[str], bool]  # given the page's text, while the hand has a choice of cards
    seconds_a_step: float


PICTURES = (
    Picture("blast.png", "💥 Play UNO Blast", lambda text: "BLAST!" in text, 1),
    Picture("flash.png", "⚡ Play UNO Flash", lambda text: "RACE OVER!" in text and "🥇 Guest" in text, 0.3),
)


def first_frame(name: str) -> Art | None:
    """A screenshot would catch an animation at any of its frames."""
    if not ((art := emoji_picture(name)) and art.animated):
        return art
    Image.open(BytesIO(art.data)).convert("RGBA").save(file := BytesIO(), "PNG")
    return replace(art, data=file.getvalue(), animated=False)


async def screenshot(browser: Browser, picture: Picture) -> Image.Image:
    """The first such moment in the first seeded game that has one, so that a change to the game cannot spoil it."""
    for seed in count():
        async with open_tab(browser, str(seed), WIDTH, HEIGHT) as tab:
            await tab.click(picture.button)
            while " wins" not in (text := await tab.page.locator("main").inner_text()):
                _, enabled = await tab.read_hand()
                pictured = await tab.board.locator(".art").count() and await tab.hand.locator(".thumbnail").count()
                if pictured and len(cards_among(enabled)) >= 2 and picture.is_the_moment(text):
                    await tab.page.mouse.move(0, 0)
                    await tab.page.locator(":focus").evaluate_all("nodes => nodes.forEach(node => node.blur())")
                    return Image.open(BytesIO(await tab.page.screenshot()))
                if "SLAP! NOW!" in text:
                    await tab.click("SLAP!", tab.hand)
                else:
                    await tab.step(picture.seconds_a_step)
    raise AssertionError("the seeds never run out")


async def on_a_phone(browser: Browser, tour: str, wanted: str) -> Image.Image:
    shots = []
    async with open_tab(browser, "1", *PHONE) as tab:

        async def see(name: str, message: Locator) -> None:
            if name == wanted and message is tab.hand:
                await tab.page.mouse.move(0, 0)
                shots.append(Image.open(BytesIO(await message.screenshot())))

        await TOURS[tour](tab, see)
    return shots[0]


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = PHONE[0], max(shot.height for shot in shots)
    sheet = Image.new("RGB", (width * len(shots), height), shots[0].convert("RGB").getpixel((0, shots[0].height - 1)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * width, 0))
    return sheet


async def main() -> None:
    with patch("bot.demo.server.emoji_picture", first_frame):
        async with open_browser() as browser:
            made = {picture.file: await screenshot(browser, picture) for picture in PICTURES}
            made["moments.png"] = side_by_side([await on_a_phone(browser, *moment) for moment in MOMENTS])
    for file, image in made.items():
        image.convert("RGB").save(FOLDER / file, optimize=True)
        print(f"Wrote {file}")


if __name__ == "__main__":
    asyncio.run(main())
