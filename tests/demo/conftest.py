from contextlib import asynccontextmanager

import pytest

from bot.demo.world import open_world
from tests.demo.tab import PHONE, open_browser, open_tab


@pytest.fixture
async def world():
    """With its menu dismissed."""
    async with open_world("1") as world:
        async with world.visit() as visitor:
            visitor.dismiss(int(world.view["channel"][0]["id"]))
        yield world
        assert not world.simulation.errors


@asynccontextmanager
async def watched_tab(*size):
    async with open_browser() as browser, open_tab(browser, "1", *size) as tab:
        yield tab
        assert not tab.errors
        assert not tab.world.simulation.errors
        assert [url for url in tab.requests if not url.startswith(tab.address)] == []


@pytest.fixture
async def tab():
    async with watched_tab() as tab:
        yield tab


@pytest.fixture
async def phone():
    async with watched_tab(*PHONE) as tab:
        yield tab
