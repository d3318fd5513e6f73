import pytest

from bot.demo.world import open_world
from tests.demo.tab import open_browser, open_tab


@pytest.fixture
async def world():
    async with open_world("1") as world:
        yield world
        assert not world.simulation.errors


@pytest.fixture
async def tab():
    async with open_browser() as browser, open_tab(browser, "1") as tab:
        yield tab
        assert not tab.errors
        assert not tab.world.simulation.errors
        assert [url for url in tab.requests if not url.startswith(tab.address)] == []
