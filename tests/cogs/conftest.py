import pytest

from tests.cogs.club import open_club


@pytest.fixture
async def club(tmp_path):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        yield club
