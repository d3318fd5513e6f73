import pickle
import re

import pytest

from bot.art import pictures
from tests.process.fast_forward import fast_forward
from tests.process.hosting import Host
from tests.standin import Limits, StandIn


@pytest.fixture
def limits():
    return Limits.without_rates()


@pytest.fixture
def shard_count():
    return 1


@pytest.fixture
async def discord(limits, shard_count):
    async with StandIn(limits=limits, shard_count=shard_count) as standin:
        yield standin


@pytest.fixture
async def owner(discord, tmp_path):
    async with fast_forward(discord, tmp_path) as owner:
        yield owner


@pytest.fixture(scope="session")
def drawn(tmp_path_factory):
    """Or each start would draw them all again."""
    file = tmp_path_factory.mktemp("art") / "pictures.pickle"
    file.write_bytes(pickle.dumps(dict(pictures())))
    return file


@pytest.fixture
async def host(discord, tmp_path, drawn, request):
    """The bot catches and logs what goes wrong in a task, so an error in any process's log fails the test."""
    host = Host(discord, tmp_path)
    host.env["TEST_PICTURES"] = str(drawn)
    yield host
    request.node.add_report_section("teardown", "processes", host.transcript[-20_000:])
    assert not re.findall(r".*(?:Traceback| ERROR |Warning:).*", host.transcript)
