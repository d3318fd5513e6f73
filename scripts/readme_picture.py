"""Plays a seeded game in the demo and writes a moment of it to docs/images/game.png."""

import asyncio
import re
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image

from tests.demo.tab import CARD_NAMES, Tab, open_browser, open_tab

TARGET = Path(__file__).resolve().parent.parent / "docs" / "images" / "game.png"
WIDTH, HEIGHT = 1200, 690


async def worth_a_picture(tab: Tab) -> bool:
    """A choice of cards, a loaded blaster, and a blast among the last moves."""
    text, enabled = await tab.read_hand()
    playable = [label for label in enabled if label.partition(" ×")[0] in CARD_NAMES]
    loaded = re.search(r"[1-3] cards? inside", text)
    return bool(loaded) and "set off slot" in text and len(playable) >= 3


async def screenshot() -> bytes:
    """The first such moment in the first seeded game that has one, so that a change to the game cannot spoil it."""
    async with open_browser() as browser:
        for seed in count():
            async with open_tab(browser, str(seed), WIDTH, HEIGHT) as tab:
                await tab.click("💥 Play UNO Blast")
                while "wins round" not in (await tab.read_hand())[0]:
                    if await worth_a_picture(tab):
                        await tab.wait(5)
                        await tab.page.mouse.move(0, 0)
                        await tab.page.locator(":focus").evaluate_all("nodes => nodes.forEach(node => node.blur())")
                        return await tab.page.screenshot()
                    await tab.step()
    raise AssertionError("the seeds never run out")


if __name__ == "__main__":
    Image.open(BytesIO(asyncio.run(screenshot()))).convert("RGB").save(TARGET, optimize=True)
    print(f"Wrote {TARGET.name}: {TARGET.stat().st_size // 1024} KB")
