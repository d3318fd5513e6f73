"""Published records must replay for ever, so a change of rule or of chance shows here as a diff.

A new game adds a record and its story: `uno-bot replay MODE.json` without the indented secrets and the places. Once
released, neither changes.
"""

from pathlib import Path

import pytest

from bot.commands.replay import run
from bot.engine.rules import VARIANTS

FOLDER = Path(__file__).parent / "playthroughs"


@pytest.mark.parametrize("name", [*VARIANTS, "flash-teams", "blast-places"])
def test_a_published_record_verifies_and_tells_the_same_story(name, capsys):
    assert run(FOLDER / f"{name}.json", as_json=False) == 0
    told = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(("  ", "Place "))]
    assert told == (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
