import logging
import os

import pytest

from tests.postgres import Postgres
from tests.tables.rig import Rig, draw_nothing
from tests.virtual_time import virtual_time


def pytest_xdist_auto_num_workers():
    """One more than the cores, since the tests of real processes mostly wait."""
    return os.cpu_count() + 1


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'uno.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(autouse=True)
def no_errors_logged(request, caplog):
    """The bot catches and logs what goes wrong in a task, so a logged error is a failed test."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), [e.getMessage() for e in errors]


@pytest.fixture
async def rig(monkeypatch):
    draw_nothing(monkeypatch)
    with virtual_time():
        rig = await Rig().start()
        yield rig
        rig.registry.drop_all()
        rig.sqlite.sqlite.close()
