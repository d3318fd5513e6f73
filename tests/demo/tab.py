"""A seeded demo in a real browser, with a clock that moves only when it is told to."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

from bot.demo.server import listen, serve
from bot.demo.world import open_world
from tests import positions
from tests.payloads import cards_among, choices_among

PHONE = (390, 720)
PATIENCE_MS = 30_000  # it is only ever used up by a failure
expect.set_options(timeout=PATIENCE_MS)

# The last flag leaves the browser unable to look up any name at all.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
READ_MESSAGE = """node => ({
    text: node.innerText,
    enabled: [...node.querySelectorAll("button:enabled .label")].map(label => label.textContent),
})"""


class Tab:
    def __init__(self, world, page, address):
        self.world, self.page, self.address = world, page, address
        self.board = page.locator("#channel article:not(.ephemeral):has(.container)").last
        self.hand = page.locator("#dm article").last
        self.whisper = page.locator("#channel article.ephemeral").last
        self.latest = page.locator("#channel article").last
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url.replace("ws:", "http:")))

    async def caught_up(self):
        """Wait until the page shows the newest view."""
        await self.page.wait_for_selector(f'body[data-revision="{self.world.revision}"]', state="attached")

    async def answered(self):
        await self.page.wait_for_selector('body[aria-busy="false"]', state="attached")

    async def wait(self, seconds):
        revision = self.world.revision
        await self.world.advance(seconds)
        if self.world.revision != revision:
            await self.caught_up()

    async def click(self, name, inside=None):
        """Deliberately, and so not as a second tap."""
        await self.wait(0.6)
        await (inside or self.page).get_by_role("button", name=name, exact=True).click()
        await self.answered()

    async def type(self, text):
        await self.page.get_by_label("Command").fill(text)
        await self.page.keyboard.press("Enter")
        await self.answered()

    @property
    def table(self):
        """The one at which the visitor sits."""
        tables = self.world.simulation.bot.registry.tables.values()
        return next((table for table in tables if table.game.people and not table.game.over), None)

    async def arrange(self, *hands, **scenario):
        """The first hand is the visitor's, and so is the turn."""
        seat = self.table.game.people[0]
        hands = [*hands[1 : seat + 1], hands[0], *hands[seat + 1 :]]
        async with self.world.visit():
            with self.world.simulation._bot_scope():
                await positions.arrange(self.table, hands, **{"turn": seat} | scenario)
            await self.world.simulation.settle()
        await self.caught_up()

    async def read_hand(self):
        """Its text, and the labels of its live buttons."""
        seen = await self.hand.evaluate(READ_MESSAGE)
        return seen["text"], seen["enabled"]

    async def step(self, seconds=2):
        """Make one sensible click on the hand, or let time pass if it asks for none."""
        text, enabled = await self.read_hand()
        choices = choices_among(enabled) or [label for label in enabled if label == "Ready"]
        cards = cards_among(enabled)
        options = choices or cards or [label for label in enabled if label in ("Draw", "Pass")]
        if options:
            await self.click("UNO!" if "Going down to one card" in text else options[0], self.hand)
        else:
            await self.wait(seconds)

    async def play_until(self, words, seconds_a_step=2):
        """Until the hand says these words."""
        for _ in range(1000):
            if words in (await self.read_hand())[0]:
                return
            await self.step(seconds_a_step)
        raise AssertionError(f"{words!r} never came:\n{await self.hand.inner_text()}")


@asynccontextmanager
async def open_browser():
    async with async_playwright() as playwright:
        # With no Chromium on the PATH, Playwright uses its own.
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = await playwright.chromium.launch(executable_path=path, args=FLAGS)
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def open_tab(browser, seed, width=1280, height=800):
    with listen(0) as listener:
        async with (
            open_world(seed) as world,
            serve(world, listener) as address,
            await browser.new_context(viewport={"width": width, "height": height}, reduced_motion="reduce") as context,
        ):
            context.set_default_timeout(PATIENCE_MS)
            tab = Tab(world, await context.new_page(), address)
            await tab.page.goto(address)
            await tab.caught_up()
            yield tab
