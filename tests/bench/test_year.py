"""The benchmark of a large database still runs. Nothing here depends on how fast the machine is."""

import json

from . import year


def test_a_tiny_year_is_measured_and_reported(capsys):
    year.main(["--matches", "10", "--databases", "sqlite", "--seconds", "0.1", "--samples", "1", "--json"])
    results = json.loads(capsys.readouterr().out)
    (run,) = results["databases"]["sqlite"]["runs"]
    assert list(run["jobs"]) == ["leaderboard", "forget-me", "backup", "clean-up", "packing"]
    assert all(job["ack_ms"]["samples"] and job["quiet_ack_ms"]["samples"] for job in run["jobs"].values())
    assert 0 < results["databases"]["sqlite"]["bytes_a_match"] < 19_000
    assert "packing at 10: slowest click" in year.render(results)


def test_each_verdict_follows_its_figure():
    def run(matches, slowest, start_up):
        job = {"max_to_quiet": slowest / 2, "ack_ms": {"max": slowest}}
        return {"matches": matches, "jobs": {"backup": job}, "start_up_seconds": start_up}

    rows = year.assess([run(10, 4, 1), run(100, 12, 11)])
    assert [(row["measured"], row["met"]) for row in rows] == [(2, True), (6, False), (3, True), (11, False)]
