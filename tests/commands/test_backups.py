import asyncio
import shutil
import stat
from pathlib import Path

import pytest

from db.database import Database

RELEASED = Path(__file__).parents[1] / "released" / "1.0.0"


@pytest.fixture
def backup(uno):
    """A backup of a database with something in every table, which is left as uno.db."""
    shutil.copy(RELEASED / "uno.db", "uno.db")
    assert uno("backup", "first.jsonl").code == 0
    return Path("first.jsonl")


def test_a_backup_moves_everything_to_either_database_and_back(uno, backup, database_url):
    assert uno("restore", str(backup), DATABASE_URL=database_url).code == 0
    assert uno("backup", "second.jsonl", DATABASE_URL=database_url).code == 0
    assert Path("second.jsonl").read_bytes() == backup.read_bytes()
    assert {line.partition(",")[0] for line in backup.read_text().splitlines()[1:-1]} == {
        f'["uno_{name}"' for name in ("tables", "moves", "stats", "servers")
    }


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


def test_a_file_past_the_limit_is_refused_unread(uno):
    with open("huge", "wb") as file:
        file.truncate(2**30 + 1)
    uno("restore", "huge").refused("limit of 1 GiB")


def test_paths_that_will_not_do_are_named(uno, backup):
    uno("restore", "missing").refused("Cannot read missing")
    uno("restore", ".").refused("not a plain file")
    uno("backup", "no/such/folder").refused("Cannot write")
    uno("backup", "uno.db").refused("is not a backup, so it is left alone")
    uno("backup", "x", DATABASE_URL="sqlite:///typo.db").refused("no database at typo.db")
    assert uno("backup", str(backup)).code == 0, "an older backup may be replaced"
