from typing import NamedTuple

import pytest

from bot.__main__ import main

SETTINGS = ("DISCORD_TOKEN", "DATABASE_URL", "PORT", "SHARD_COUNT", "SHARD_IDS", "LOG_LEVEL", "DYNO")


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    def refused(self, cause, code=2):
        assert (self.code, self.err.count("\n")) == (code, 1), self
        assert cause in self.err


@pytest.fixture
def uno(tmp_path, monkeypatch, capsys):
    """Run the command line in an empty directory, with only these settings."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **env):
        for name in SETTINGS:
            monkeypatch.delenv(name, raising=False)
        for name, value in env.items():
            monkeypatch.setenv(name, value)
        return Outcome(main(arguments), *capsys.readouterr())

    return run
