import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.__main__ import main
from bot.commands.simulate import run
from bot.engine.rules import VARIANTS
from bot.errors import BadInput


@pytest.fixture
def simulate(capsys):
    def report(mode="blast", games=10, players=None, seed=0, levels=None, options=()):
        assert run(mode, games, players, seed, levels, as_json=True, options=options) == 0
        return json.loads(capsys.readouterr().out)

    return report


def games_of(report):
    return report["actions"], report["wins"]


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize("full", [False, True])
def test_the_report_counts_every_round(simulate, mode, full):
    players = VARIANTS[mode].max_players if full else 2
    report = simulate(mode, players=players)
    assert report.keys() == {"games", "finished", "actions", "seconds", "wins"}
    assert report["games"] == report["finished"] == sum(report["wins"]) == 10
    assert len(report["wins"]) == players
    assert report["actions"] > 70
    assert report["seconds"] > 0


def test_the_seed_decides_the_games(simulate):
    assert games_of(simulate(seed=1)) == games_of(simulate(seed=1)) != games_of(simulate(seed=-1))


def test_the_games_do_not_depend_on_the_process():
    code = "from bot.commands.simulate import run\n" + "".join(
        f"run({mode!r}, {games}, None, 5, {levels!r}, as_json=True)\n"
        for mode in VARIANTS
        for games, levels in ((8, "hard,normal"), (8, "normal,easy,easy"), (1, "hard,normal,easy"))
    )

    def games(hash_seed):
        env, root = {**os.environ, "PYTHONHASHSEED": hash_seed}, Path(__file__).parents[2]
        printed = subprocess.check_output([sys.executable, "-c", code], env=env, cwd=root, text=True)
        return [games_of(json.loads(line)) for line in printed.splitlines()]

    assert games("1") == games("2") != []


def test_the_default_is_two_easy_computers(simulate):
    assert games_of(simulate()) == games_of(simulate(players=2, levels="easy,easy"))


def test_levels_go_one_a_seat_and_give_the_number_of_players(simulate):
    wins = simulate(games=80, levels="easy, Normal,easy")["wins"]
    assert len(wins) == 3
    assert wins[1] > max(wins[0], wins[2])


def test_a_win_counts_for_each_seat_of_a_team(simulate):
    report = simulate("classic", options=["teams=on"])
    ours, theirs = report["wins"][:2]
    assert report["wins"] == [ours, theirs, ours, theirs]
    assert report["finished"] == ours + theirs == 10


def test_playing_on_takes_longer_and_has_the_same_winners(simulate):
    first, every = (simulate("flip", players=4, options=[f"finish={how}"]) for how in ("first", "all"))
    assert first["actions"] < every["actions"]
    assert first["wins"] == every["wins"]


def test_the_summary_names_each_seat_and_its_level(simulate, capsys):
    wins = simulate("flash", 4, levels="hard,easy")["wins"]
    assert run("flash", 4, None, 0, "hard,easy", as_json=False) == 0
    heading, *seats = capsys.readouterr().out.splitlines()
    assert heading.startswith("UNO Flash: 4 of 4 rounds finished")
    assert [line.split()[1:5] for line in seats] == [
        ["0", "hard", "won", str(wins[0])],
        ["1", "easy", "won", str(wins[1])],
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"mode": "snap"}, "--mode must be one of blast, flash, classic, flip, no-mercy, not 'snap'"),
        ({"mode": "classic", "players": 11}, "--players must be from 2 to 10, not 11, for UNO Classic"),
        ({"mode": "flip", "levels": ",".join(["easy"] * 11)}, "must name 2 to 10 levels, one a seat, not 11"),
        ({"games": 0}, "--games must be at least 1, not 0"),
        ({"games": -3}, "--games must be at least 1, not -3"),
        ({"players": 0}, "--players must be from 2 to 6, not 0"),
        ({"players": 1}, "--players must be from 2 to 6, not 1"),
        ({"players": 7}, "--players must be from 2 to 6, not 7"),
        ({"levels": "hard,expert"}, "no level 'expert': choose from easy, normal, hard"),
        ({"levels": "hard,,easy"}, "no level ''"),
        ({"levels": ""}, "no level ''"),
        ({"levels": "hard"}, "must name 2 to 6 levels, one a seat, not 1"),
        ({"levels": ",".join(["easy"] * 7)}, "must name 2 to 6 levels, one a seat, not 7"),
        ({"options": ["teams=on"], "players": 5}, "`teams` takes an even number of players, 4 or more, not 5"),
        ({"options": ["teams=on"], "levels": "hard,easy"}, "`teams` takes an even number of players, 4 or more, not 2"),
        ({"levels": "hard,easy", "players": 3}, "it names 2, but --players is 3"),
    ],
)
def test_bad_input_names_its_cause_and_prints_nothing(simulate, capsys, arguments, cause):
    with pytest.raises(BadInput, match=cause):
        simulate(**arguments)
    assert capsys.readouterr().out == ""


def test_each_option_changes_the_games(simulate, capsys):
    arguments = ["--mode=classic", "--games=10", "--json", "--option", "stacking=any", "--option", " Jump_In = ON"]
    assert main(["simulate", *arguments]) == 0
    both = games_of(json.loads(capsys.readouterr().out))
    assert both == games_of(simulate("classic", options=["jump_in=true", "stacking=any"]))
    assert both not in [games_of(simulate("classic", options=one)) for one in ([], ["jump_in=on"], ["stacking=any"])]


def test_options_that_ask_for_what_it_does_anyway_are_taken(simulate):
    assert games_of(simulate(options=["scoring=single", "rounds=off", "timer=0"])) == games_of(simulate())


@pytest.mark.parametrize(
    ("mode", "options", "cause"),
    [
        ("classic", "stacking", "must be NAME=VALUE, not 'stacking'"),
        ("classic", "stacking=", "must be NAME=VALUE"),
        ("classic", "=any", "must be NAME=VALUE"),
        ("classic", "stacking=maybe", "`stacking` must be off, same or any"),
        ("classic", "hand_size=11", "`hand_size` must be from 3 to 10"),
        ("classic", "stacking=any stacking=same", "gives 'stacking' two values"),
        ("flip", "seven_zero=on", "UNO Flip has no option `seven_zero`"),
        ("flash", "slots=4", "UNO Flash has no option `slots`"),
        ("blast", "scoring=points", "scoring would be ignored: simulate plays single rounds"),
        ("blast", "target=100", "target would be ignored"),
        ("blast", "scoring=single target=100", "target would be ignored"),
        ("flip", "rounds=3", "rounds would be ignored"),
        ("flash", "timer=4", "timer would be ignored: simulate has no clock"),
    ],
)
def test_a_bad_option_exits_with_one_line_that_names_the_cause(capsys, mode, options, cause):
    assert main(["simulate", "--mode", mode, *(f"--option={each}" for each in options.split())]) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err
