"""Every screen of every game at 390x720, drawn by the demo and by simcord's own renderer, on sheets to look at.

    python scripts/screenshots.py FOLDER [GAME | pages | menu | lessons | elsewhere ...]

A red line marks where a message is taller than the phone.
"""

import asyncio
import shutil
import sys
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw
from playwright.async_api import Browser, BrowserType, Locator
from simcord.backend.cdn import CDN_BASE

from bot.demo.view import emoji_picture
from tests.demo.tab import FLAGS, PHONE, Tab, open_browser, open_tab
from tests.demo.tours import TOURS

(WIDTH, HEIGHT), ACROSS = PHONE, 5
DISCORD_CDN = "https://cdn.discordapp.com"


class Camera:
    def __init__(self, tab: Tab, folder: Path) -> None:
        self.tab, self.folder = tab, folder
        self.shots: dict[str, list[tuple[str, Image.Image]]] = {"demo": [], "simcord": []}

    async def __call__(self, name: str, message: Locator) -> None:
        await self.tab.page.set_viewport_size({"width": WIDTH, "height": 3 * HEIGHT})
        await self.tab.page.mouse.move(0, 0)
        self.shots["demo"].append((name, Image.open(BytesIO(await message.screenshot()))))
        await self.tab.page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
        in_dm = await message.evaluate("node => !!node.closest('#dm')")
        await self._by_simcord(int(await message.get_attribute("data-key")), in_dm=in_dm)
        self.shots["simcord"].append((name, Image.open(BytesIO((self.folder / "shot.png").read_bytes()))))
        (self.folder / "shot.png").unlink()

    async def _by_simcord(self, message: int, *, in_dm: bool) -> None:
        env, assets = self.tab.world.simulation, {}
        for emoji in env.backend.application_emojis.values():
            picture = emoji_picture(emoji.name)
            name = f"{emoji.id}.{'gif' if picture.animated else 'png'}"
            emoji.animated = picture.animated  # the simulator does not look at an upload
            assets |= {f"{host}/emojis/{name}": (name, picture.data) for host in (DISCORD_CDN, CDN_BASE)}
        async with self.tab.world.visit() as visitor:
            place, viewer = (visitor.dm, visitor.member.user) if in_dm else (visitor.channel, visitor.member)
            size = {"width": WIDTH, "height": 2 * HEIGHT, "display": "fixed"}
            async with env.preview(place, viewers=[viewer], assets=assets, **size) as preview:
                await preview.screenshot(self.folder / "shot.png", target=message, allow_incomplete=True)

    def write(self, tour: str) -> None:
        for renderer, shots in self.shots.items():
            print(tour, renderer, ", ".join(f"{name} {shot.height}" for name, shot in shots))
            for start in range(0, len(shots), ACROSS):
                some = shots[start : start + ACROSS]
                sheet = Image.new("RGB", (len(some) * (WIDTH + 6), 20 + max(shot.height for _, shot in some)))
                pen = ImageDraw.Draw(sheet)
                for place, (name, shot) in enumerate(some):
                    left, cut = place * (WIDTH + 6), 20 + shot.height - HEIGHT
                    sheet.paste(shot, (left, 20))
                    pen.text((left + 4, 2), name, font_size=14)
                    if cut > 20:
                        pen.line((left, cut, left + WIDTH, cut), "red", 2)
                sheet.save(self.folder / f"{tour}-{renderer}-{start // ACROSS + 1}.png")


async def main(folder: Path, chosen: list[str]) -> None:
    launch = BrowserType.launch

    async def launch_ours(self: BrowserType, **options: object) -> Browser:
        return await launch(self, **options | {"executable_path": shutil.which("chromium"), "args": FLAGS})

    async with open_browser() as browser:
        with patch.object(BrowserType, "launch", launch_ours):
            for name in chosen or TOURS:
                async with open_tab(browser, "1", WIDTH, HEIGHT) as tab:
                    await TOURS[name](tab, camera := Camera(tab, folder))
                    camera.write(name)


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
