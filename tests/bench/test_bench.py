"""The benchmark still runs and counts truly. Nothing here depends on how fast the machine is."""

import json
from unittest.mock import AsyncMock

import pytest

from db.database import Database
from tests.standin import StandIn

from . import capacity, fillers, floor, idle, load, machine, report, targets
from .databases import InUse, empty_database
from .figures import percentiles, ratio
from .fillers import FILLERS
from .party import Party
from .rig import LAUNCHER, Conditions, Rig

NOTHING = {
    "mode": "blast",
    "idle_mb": None,
    "load": [],
    "capacity": None,
    "whole_match": [],
    "growth": [],
    "idle": [],
    "engine": None,
}


@pytest.mark.parametrize(("mode", "place"), [("blast", "channel"), ("flash", "dm")])
async def test_two_tables_play_and_are_reported(mode, place):
    conditions, scenario = Conditions(mode), load.Scenario(place, tables=2, seconds=2, period=1)
    run, script = await load.measure(conditions, scenario, idle_mb=None)
    run["floor"] = await floor.measure(conditions, 2, [click._replace(offset=0) for click in script], 2)
    run["p99_to_floor"] = ratio(run["ack_ms"]["p99"], run["floor"]["ack_ms"]["p99"])

    assert 0 < run["moves_made"] <= run["moves_offered"]
    assert run["actions_saved"] > 0
    assert run["ack_ms"]["samples"] == run["floor"]["ack_ms"]["samples"] == len(script) > 0
    assert run["interaction_calls_a_move"] > 0
    assert (run["restart"]["bot_calls_a_table"] > 0) == (place == "dm")  # whether the board's token is dead
    assert run["set_up"]["bot_calls_a_table"] >= 8  # a DM opened and a hand posted for each player
    assert run["moves_refused"] == run["rate_limited"]["global"] == run["uploads_in_play"] == 0
    assert not run["other_refusals"]
    assert (run["hands_live"] > 0, run["new_table"]) == (True, "opens")

    about = {"mode": mode, "seed": 0, "database": "SQLite", "pinned": False, "profiled": False, "seconds": 0}
    results = NOTHING | {"machine": machine.describe(), "run": about, "load": [run]}
    results["capacity"] = {"tables": 2, "runs": [run], "overload": run}
    results["targets"] = targets.assess(results)
    assert f"{place} 2" in report.render(json.loads(json.dumps(results, allow_nan=False)))


@pytest.mark.parametrize("kind", FILLERS)
async def test_tables_that_are_left_alone_cost_nothing_and_are_reported(kind, monkeypatch):
    quick = (*LAUNCHER, "--no-art", "--no-second-taps")
    for name, value in {"BOT": quick, "TRIED": 1, "ASLEEP_WITHIN": 0, "PRESS_EVERY": 0.15}.items():
        monkeypatch.setattr(idle, name, value)
    monkeypatch.setattr(fillers, "UNBUDGETED_BOT", quick)
    monkeypatch.setattr(fillers.SlowTables, "ORIGINALS", 1)
    monkeypatch.setattr(fillers.SlowTables, "FURTHEST", 4)
    monkeypatch.setattr("bot.discord_api.emojis.pictures", dict)
    monkeypatch.setattr(Rig, "settle", AsyncMock())
    run = await idle.measure(Conditions(), kind, tables=2, seconds=0, hour=35)

    for watched in (run["real"], run["virtual"]):
        assert (watched["tables"], watched["awake"], watched["requests"], watched["saves"]) == (2, 0, 0, 0)
    assert run["moved"] == run["tried"] > 0

    monkeypatch.setitem(FILLERS, kind, 2)
    about = {"mode": "blast", "seed": 0, "database": "SQLite", "pinned": False, "profiled": False, "seconds": 0}
    results = NOTHING | {"machine": machine.describe(), "run": about, "idle": [run]}
    results["targets"] = targets.assess(results)
    untimed = [row for row in results["targets"] if kind.name in row["target"] and "seconds" not in row["target"]]
    assert {row["met"] for row in untimed if "share of a core" not in row["target"]} == {True}
    assert f"2 {kind.name}" in report.render(json.loads(json.dumps(results, allow_nan=False)))


@pytest.mark.parametrize(("calls", "uploads", "met"), [(0.1, 0, True), (0.11, 1, False)])
def test_a_verdict_follows_its_figure_and_the_unmeasured_have_none(calls, uploads, met):
    match = {"place": "channel", "bot_calls_a_move": calls, "uploads_in_play": uploads}
    rows = targets.assess(NOTHING | {"whole_match": [match]})
    assert [(row["measured"], row["met"]) for row in rows if row["met"] is not None] == [(calls, met), (uploads, met)]


@pytest.mark.parametrize(("label", "counted"), [("Draw", 1), ("Rematch", 0)])
async def test_an_upload_counts_once_and_an_endings_does_not(label, counted):
    discord = StandIn()
    party = Party(discord, "", in_channel=True)
    row = {"type": 1, "components": [{"type": 2, "style": 1, "label": label, "custom_id": "a"}]}
    message = discord.post_as_bot(party.channel, {"components": [row], "uploads": [{"id": "1", "filename": "a.png"}]})
    party.see(message)
    party.see(message)
    assert len(party.tally.uploads) == counted


@pytest.mark.parametrize(("limit", "most"), [(1600, 1500), (1000, 1000), (600, 500), (100, 0)])
async def test_the_capacity_is_the_last_step_that_is_carried(limit, most):
    async def run_with(tables):
        counts = {"moves_offered": tables, "moves_made": min(tables, limit), "late_acks": 0, "missed_acks": 0}
        return counts | {"tables": tables, "prompt_ms": {"p99": 10}}

    found = await capacity.measure(run_with)
    assert (found["tables"], (found["overload"] or {"tables": 0})["tables"]) == (most, 2 * most)


def test_percentiles_are_by_nearest_rank():
    assert percentiles(n / 1000 for n in range(200, 0, -1)) == {"p50": 100, "p99": 198, "max": 200, "samples": 200}
    assert percentiles([])["p99"] is None


async def test_a_database_with_games_in_it_is_left_alone(tmp_path):
    url = f"sqlite:///{tmp_path / 'uno.db'}"
    async with await Database.open(url) as database:
        await database.connection.run("INSERT INTO uno_moves VALUES ('table', 1, '{}')")
        with pytest.raises(InUse):
            async with empty_database(url):
                pass
        assert await database.tables.log("table", 1) == ["{}"]
