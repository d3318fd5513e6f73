import asyncio
import gzip
import io
import os
import shutil
import sqlite3
import stat
import subprocess
import sys
import tracemalloc
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest

from db import schema
from db.backup import NOT_BACKED_UP, TABLES
from db.database import Database
from db.stores.tables import Status
from tests.commands.conftest import HOSTS, TOKEN, sql

RELEASED = Path(__file__).parents[1] / "released" / "1.0.0"


@pytest.fixture
def backup(uno):
    """A backup of a database with something in every table, which is left as uno.db."""

    async def pack():
        async with await Database.open("sqlite:///uno.db") as db:
            await db.tables.prune(Status.DONE, 1e10)

    shutil.copy(RELEASED / "uno.db", "uno.db")
    asyncio.run(pack())
    assert uno("backup", "first.jsonl").code == 0
    return Path("first.jsonl")


def test_a_backup_moves_everything_to_either_database_and_back(uno, backup, database_url):
    assert uno("restore", str(backup), DATABASE_URL=database_url).code == 0
    assert uno("backup", "second.jsonl", DATABASE_URL=database_url).code == 0
    assert Path("second.jsonl").read_bytes() == backup.read_bytes()
    assert {line.partition(",")[0] for line in backup.read_text().splitlines()[1:-1]} >= {
        f'["uno_{name}"' for name in ("tables", "moves", "packs", "seats", "stats", "servers")
    }


def test_no_table_or_column_is_left_out_of_backups_by_oversight(backup):
    with closing(sqlite3.connect("uno.db")) as db:
        stored = set(db.execute("SELECT t.tbl_name, c.name FROM sqlite_master t, pragma_table_info(t.tbl_name) c"))
    backed_up = {(table, column) for table, (columns, _) in TABLES.items() for column in columns.split(", ")}
    left_out = {(table, column) for table, column in stored - backed_up if table not in NOT_BACKED_UP}
    assert left_out == {
        ("uno_tables", "last_move"),
        ("uno_tables", "due"),
        *product(("uno_tables", "uno_tournaments"), ("fence", "stamp")),
    }


def test_backing_up_a_released_database_leaves_it_fit_for_that_release(uno):
    shutil.copy(RELEASED / "uno.db", "uno.db")
    assert uno("backup", "old.jsonl").code == 0
    assert Path("old.jsonl").read_bytes() == (RELEASED / "backup.jsonl").read_bytes()
    assert Path("uno.db").read_bytes() == (RELEASED / "uno.db").read_bytes()


def test_a_backup_is_read_in_pages_and_only_by_its_owner(uno, backup, monkeypatch):
    monkeypatch.setattr("db.backup._PAGE", 2)
    uno("backup", "paged.jsonl")
    assert Path("paged.jsonl").read_bytes() == backup.read_bytes()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600


def test_a_restore_keeps_what_it_replaces(uno, backup):
    async def change():
        async with await Database.open("sqlite:///uno.db") as db:
            await db.servers.change(7, lambda _: "made after the backup")

    asyncio.run(change())
    outcome = uno("restore", str(backup))
    (kept,) = Path().glob("before-restore-*")
    assert (str(kept) in outcome.out, "made after the backup" in kept.read_text()) == (True, True)
    uno("backup", "after.jsonl")
    assert Path("after.jsonl").read_bytes() == backup.read_bytes()


def test_a_backup_survives_windows_line_endings(uno, backup):
    backup.write_bytes(b"\xef\xbb\xbf" + backup.read_bytes().replace(b"\n", b"\r\n"))
    assert uno("restore", str(backup)).code == 0


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: b"SQLite format 3\0" + bytes(500), "not a file made by"),
        (gzip.compress, "compressed"),
        (lambda data: data.decode().encode("utf-16"), "UTF-16"),
        (lambda data: data + b"\n\nmore", "checksum"),
        (lambda data: data.replace(b"\n", b'\n{"x":' + b"[" * 5000 + b"\n", 1), "line 2 is damaged"),
        (lambda data: data[: data.rindex(b'{"sha256"')], "cut short"),
        (lambda data: data[: len(data) // 3], "is damaged"),
        (lambda data: data.replace(b"red-", b"blue-"), "checksum"),
        (lambda data: data.replace(b'"schema":', b'"schema":9', 1), "newer uno-bot"),
    ],
)
def test_a_bad_backup_changes_nothing(uno, backup, damage, cause):
    Path("bad").write_bytes(damage(backup.read_bytes()))
    uno("restore", "bad").refused(cause)
    uno("backup", "after.jsonl")
    assert Path("after.jsonl").read_bytes() == backup.read_bytes()


def test_a_huge_file_that_is_no_backup_is_refused_at_its_first_line(uno):
    with open("huge", "wb") as file:
        file.truncate(2**36)
    uno("restore", "huge").refused("not a file made by")


def test_memory_does_not_grow_with_the_database(uno, backup, database_url, monkeypatch):
    monkeypatch.setattr("db.backup._PAGE", 20)
    uno("restore", str(backup), DATABASE_URL=database_url)
    counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)"
    sql(database_url, f"{counting} INSERT INTO uno_moves SELECT 'long', i, '{'x' * 10_000}' FROM n")
    tracemalloc.start()
    try:
        codes = [uno(command, "large", DATABASE_URL=database_url).code for command in ("backup", "restore")]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (codes, peak < Path("large").stat().st_size / 4) == ([0, 0], True)


def test_restore_names_its_target_and_says_when_it_had_to_make_it(uno, backup):
    into = f"into the SQLite database {Path.cwd()}"
    outcome = uno("restore", str(backup))
    assert (f"{into}/uno.db" in outcome.out, "Warning" in outcome.out) == (True, False)
    os.mkdir("elsewhere")
    os.chdir("elsewhere")
    outcome = uno("restore", f"../{backup}")
    assert f"{into}/elsewhere/uno.db" in outcome.out
    assert "Warning: there was no database" in outcome.out
    assert os.listdir() == ["uno.db"]


def test_a_database_that_no_bot_has_used_does_not_replace_a_good_backup(uno, backup, postgres):
    before = backup.read_bytes()
    uno("backup", str(backup), DATABASE_URL=postgres.new_database()).refused("nothing to back up")
    assert backup.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database " * 100,
        lambda data: data[: len(data) // 2],
        lambda data: data[:8192] + b"\xff" * 16384 + data[8192 + 16384 :],
        lambda data: data.replace(b"uno_stats", b"uno_stuts"),
        lambda data: data.replace(b"best_slap", b"best_slop"),
    ],
    ids=["overwritten", "cut short", "pages", "table", "column"],
)
def test_restore_moves_a_damaged_file_aside(uno, backup, damage):
    broken = damage(Path("uno.db").read_bytes())
    Path("uno.db").write_bytes(broken)
    uno("check", DISCORD_TOKEN=TOKEN).refused("`uno-bot restore FILE` moves it aside")
    outcome = uno("restore", str(backup))
    (aside,) = Path().glob("uno-damaged-*.db")
    assert (outcome.code, aside.name in outcome.out, aside.read_bytes()) == (0, True, broken)
    uno("backup", "after.jsonl")
    assert Path("after.jsonl").read_bytes() == backup.read_bytes()


@pytest.mark.parametrize(
    "damage",
    ["DROP TABLE uno_moves", "DROP TABLE uno_facts", *(f"UPDATE uno_facts SET value = '{v}'" for v in "x04")],
    ids=range(5),
)
def test_restore_moves_damaged_postgres_tables_aside(uno, backup, postgres, damage):
    url = postgres.new_database()
    uno("restore", str(backup), DATABASE_URL=url)
    sql(url, damage, "UPDATE uno_servers SET settings = 'newer'")
    outcome = uno("restore", str(backup), DATABASE_URL=url)
    aside = outcome.out.partition("in the schema ")[2].partition(".")[0]
    assert sql(url, f"SELECT settings FROM {aside}.uno_servers") == [("newer",)]
    uno("backup", "after.jsonl", DATABASE_URL=url)
    assert Path("after.jsonl").read_bytes() == backup.read_bytes()
    assert uno("check", DISCORD_TOKEN=TOKEN, DATABASE_URL=url).code == 0


def test_restore_leaves_a_newer_database_alone(uno, backup):
    sql("sqlite:///uno.db", f"UPDATE uno_facts SET value = {schema.VERSION + 1} WHERE name = 'schema'")
    uno("restore", str(backup)).refused("newer uno-bot")
    assert sorted(os.listdir()) == ["first.jsonl", "uno.db"]


def test_damaged_values_are_backed_up_in_a_form_that_either_database_takes(uno, backup, database_url):
    shutil.move("uno.db", "damaged.db")
    sql(
        "sqlite:///damaged.db",
        "UPDATE uno_stats SET name = CAST(x'61ff00' AS TEXT), wins = 'many', games = 1e12, mu = 9e999",
        "UPDATE uno_servers SET settings = x'7bfe'",
        "INSERT INTO uno_moves VALUES ('t', 'first', '{}')",
    )
    uno("backup", "mended", DATABASE_URL="sqlite:///damaged.db").refused("4 damaged row(s)", code=1)
    assert uno("restore", "mended", DATABASE_URL=database_url).code == 0
    assert sql(database_url, "SELECT name, wins, games, mu, rated_games FROM uno_stats") == [("a��", 0, 0, 0, 1)] * 2
    assert sql(database_url, "SELECT settings FROM uno_servers") == [("{�",)]
    states = "SELECT id, state FROM uno_tables ORDER BY id"
    assert sql(database_url, states) == sql("sqlite:///damaged.db", states)


def test_paths_that_will_not_do_are_named(uno, backup):
    uno("restore", "missing").refused("Cannot read missing")
    uno("restore", ".").refused("not a plain file")
    uno("backup", "no/such/folder").refused("Cannot write")
    uno("backup", "uno.db").refused("is not a backup, so it is left alone")
    uno("backup", "uno.db-wal").refused("a name that SQLite uses")
    uno("backup", "x", DATABASE_URL="sqlite:///typo.db").refused("no database at typo.db")
    assert uno("backup", str(backup)).code == 0, "an older backup may be replaced"


@pytest.mark.parametrize("filling", [b"0,", b"{},", b"[],", b'"ab",'])
@pytest.mark.parametrize("start", [b'["uno_moves",', b'["uno_moves",[', b'{"sha256":['])
def test_a_huge_line_is_refused_in_a_few_times_its_size(uno, backup, start, filling):
    size = 2**21
    Path("bad").write_bytes(backup.read_bytes().partition(b"\n")[0] + b"\n" + start + filling * (size // len(filling)))
    tracemalloc.start()
    try:
        uno("restore", "bad").refused("line 2 is damaged")
        assert tracemalloc.get_traced_memory()[1] < 3 * size
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("damage", ["uno_stats SET wins = 'many'", "uno_tables SET state = '{' WHERE state <> ''"])
def test_a_backup_with_damage_goes_beside_a_whole_one(uno, backup, damage):
    whole = backup.read_bytes()
    sql("sqlite:///uno.db", f"UPDATE {damage}")
    for _ in range(2):
        uno("backup", str(backup)).refused("It is in first-damaged.jsonl, and first.jsonl is left as it was", code=1)
    assert (backup.read_bytes(), len([*Path().glob("*.jsonl")])) == (whole, 2)
    uno("backup", "-").refused("not whole", code=1)
    assert uno("restore", str(backup)).code == uno("backup", str(backup)).code == 0


def test_an_older_database_that_has_lost_a_table_is_not_backed_up(uno):
    shutil.copy(RELEASED / "uno.db", "uno.db")
    sql("sqlite:///uno.db", "DROP TABLE uno_stats")
    uno("backup", "-").refused("lost the table uno_stats")


@pytest.mark.parametrize(
    ("command", "code"),
    [("restore - <&-", 2), ("backup - >&-", 2), ("backup - >/dev/full", 1), ("restore first.jsonl >/dev/full", 1)],
)
def test_a_closed_or_full_stream_is_one_line(backup, command, code):
    env = os.environ | {"PYTHONPATH": str(RELEASED.parents[2])}
    done = subprocess.run(["sh", "-c", f"{sys.executable} -m bot {command}"], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), "Cannot read" in done.stderr) == (code, 1, False)


def test_a_backup_goes_through_a_pipe_and_a_redirected_one_is_private(uno, backup, database_url):
    script = (
        'umask 022; $UNO backup - | DATABASE_URL="$TO" $UNO restore - && DATABASE_URL="$TO" $UNO backup - >out 2>&1'
    )
    env = os.environ | {"UNO": f"{sys.executable} -m bot", "TO": database_url, "PYTHONPATH": str(RELEASED.parents[2])}
    done = subprocess.run(["sh", "-c", script], env=env, capture_output=True, text=True, check=True)
    assert ("from stdin" in done.stdout, done.stderr) == (True, "")
    assert (Path("out").read_bytes(), stat.S_IMODE(os.stat("out").st_mode)) == (backup.read_bytes(), 0o600)


def test_a_stream_that_is_no_backup_is_not_read_to_its_end(uno, monkeypatch):
    stream = io.BytesIO(b"y\n" * 10**6)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(stream))
    uno("restore", "-").refused("Cannot restore stdin: it is not a file made by")
    assert (stream.tell(), os.listdir()) == (2, [])


@pytest.mark.parametrize("host", HOSTS)
def test_no_backup_is_written_to_a_disk_that_is_wiped_and_the_data_can_still_be_got_out(uno, backup, host):
    uno("backup", "doomed.jsonl", **{host: "1"}).refused("On your own machine, run")
    assert not Path("doomed.jsonl").exists()
    assert uno("backup", "-", **{host: "1"}) == (0, backup.read_text(), "")


def test_where_the_disk_is_wiped_a_restore_keeps_what_it_replaces_in_the_database(uno, backup, postgres):
    url = f"{postgres.new_database()}?sslmode=disable"
    uno("restore", str(backup), DATABASE_URL=url)
    sql(url, "UPDATE uno_servers SET settings = 'newer'")
    before = uno("backup", "-", DATABASE_URL=url).out
    kept = uno("restore", str(backup), DATABASE_URL=url, DYNO="run.1").out.partition("schema ")[2].partition(".")[0]
    assert uno("backup", "-", DATABASE_URL=f"{url}&schema={kept}").out == before != backup.read_text()
    assert [*Path().glob("before-*")] == []
