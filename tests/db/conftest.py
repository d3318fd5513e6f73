import pytest

from db.database import Database


@pytest.fixture
async def db(database_url):
    async with await Database.open(database_url) as database:
        yield database
