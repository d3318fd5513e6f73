"""Finished tables: the index of players, packing, erasing and clean-up, none of which may hold up play."""

import asyncio
import shutil
import threading
from pathlib import Path

import pytest

from bot.tables.game import mark_of
from db.database import Database
from db.stores import packs
from db.stores.tables import Fenced, Status
from tests.db.test_stores import ALL, BIG, best, lease

ANN, BOB = BIG, 7
RELEASED = Path(__file__).parents[1] / "released" / "1.0.0"
PARTS = ("uno_tables", "uno_moves", "uno_packs", "uno_seats")


async def sizes(db):
    return [(await db.connection.run(f"SELECT count(*) FROM {table}"))[0][0] for table in PARTS]


async def played(db, fence, table, status, *players, state="state"):
    await db.tables.add(table, 1, 1, fence, "", players)
    await db.tables.save(table, fence, 1, state, 1, "move")
    await db.tables.mark(table, fence, status)


async def as_released(db, count, status="done", player=ANN, first=0):
    """Rows as 1.0.0 left them: whole, and in no index."""
    names, state = [f"old-{number:05}" for number in range(first, first + count)], mark_of(player) + "x" * 3000
    insert = (
        "INSERT INTO uno_tables (id, guild, channel, status, updated, moves, state) VALUES ($1, 1, 1, $2, 1, 1, $3)"
    )
    await db.connection.batch(
        (insert, [(name, status, state) for name in names]),
        ("INSERT INTO uno_moves VALUES ($1, 1, 'move')", [(name,) for name in names]),
    )


async def test_a_players_live_tables_are_found_newest_first(db):
    fence = await lease(db)
    for table, players in (("b", [ANN, BOB]), ("c", []), ("a", [ANN]), ("over", [ANN]), ("aside", [ANN])):
        await db.tables.add(table, 1, 1, fence, "", players)
    for table in ("c", "c", "b", "no such table"):
        await db.tables.seat(table, ANN)
    await db.tables.mark("over", fence, Status.DONE)
    await db.tables.mark("aside", fence, Status.UNREADABLE)
    assert await db.tables.live_of(ANN) == ["c", "a", "b"]
    assert await db.tables.live_of(BOB) == ["b"]
    statuses = [await db.tables.status(table) for table in ("a", "over", "aside", "no such table")]
    assert statuses == [Status.LIVE, Status.DONE, Status.UNREADABLE, None]
    with pytest.raises(Fenced):
        await db.tables.add("refused", 1, 1, fence + 1, "", [BOB])
    assert await sizes(db) == [5, 0, 1, 6]


async def test_a_live_table_of_the_release_is_indexed_when_it_is_claimed(db):
    await as_released(db, 1, "live")
    await db.tables.claim(ALL, await lease(db))
    assert await db.tables.live_of(ANN) == ["old-00000"]


@pytest.mark.parametrize(("numbers", "loose"), [((), 0), ((1, 2, 3), 0), ((1, 3, 4), 2), (range(1, 8), 2)])
async def test_a_packed_table_reads_as_it_did(db, numbers, loose, monkeypatch):
    monkeypatch.setattr(packs, "MOST_MOVES", 5)
    fence = await lease(db)
    await db.tables.add("t", 1, 1, fence, 'a 🃏 "\n')
    for number in numbers:
        await db.tables.save("t", fence, number, f'🃏 "{number}\n', number, f"move\n{number}")

    async def read():
        return await db.tables.state("t"), [await db.tables.log("t", moves) for moves in range(9)]

    before = await read()
    await db.tables.mark("t", fence, Status.DONE)
    assert (await read(), await sizes(db)) == (before, [1, loose, 1, 0])


async def test_a_packed_table_can_be_taken_up_again(db):
    fence = await lease(db)
    await played(db, fence, "t", Status.DONE)
    await db.tables.mark("t", fence, Status.LIVE)
    assert await db.tables.claim(ALL, fence) == [("t", "state")]
    await db.tables.save("t", fence, 1, "later", 2, "second")
    await db.tables.mark("t", fence, Status.DONE)
    assert (await db.tables.state("t"), await db.tables.log("t", 2)) == ("later", ["move", "second"])


@pytest.mark.parametrize("erased", [False, True])
async def test_packing_undoes_nothing_that_happens_meanwhile(db, erased, monkeypatch):
    fence, batch = await lease(db), db.connection.batch

    async def overtaken(*steps):
        monkeypatch.undo()
        await (db.tables.erase_player(ANN, mark_of(ANN)) if erased else db.tables.save("t", fence, 2, "new", 2, "new"))
        await batch(*steps)

    monkeypatch.setattr(db.connection, "batch", overtaken)
    await played(db, fence, "t", Status.DONE, state=mark_of(ANN))
    if erased:
        assert await sizes(db) == [0, 0, 0, 0]
    else:
        assert (await db.tables.state("t"), await db.tables.log("t", 2)) == ("new", ["move", "new"])


async def test_erasing_a_player_finds_every_table_that_is_not_played(db, monkeypatch):
    monkeypatch.setattr("db.stores.tables._PAGE", 2)
    fence = await lease(db)
    await as_released(db, 2)
    await db.tables.prune(Status.DONE, 1e10)
    await as_released(db, 5, first=2)
    await as_released(db, 1, "unreadable", first=7)
    await as_released(db, 1, player=BOB, first=8)
    await played(db, fence, "hers", Status.DONE, ANN, BOB)
    await played(db, fence, "aside", Status.UNREADABLE, ANN)
    await played(db, fence, "never indexed", Status.DONE, state=mark_of(ANN))
    await played(db, fence, "his", Status.DONE, BOB)
    await played(db, fence, "live", Status.LIVE, ANN, BOB)
    await db.tables.erase_player(ANN, mark_of(ANN))
    left = [table for (table,) in await db.connection.run("SELECT id FROM uno_tables ORDER BY id")]
    assert (left, await sizes(db)) == (["his", "live", "old-00008"], [3, 2, 1, 2])
    await db.tables.erase_player(BOB, mark_of(BOB))
    assert (await sizes(db), await db.tables.live_of(BOB)) == ([1, 1, 0, 0], [])


async def test_clean_up_takes_a_table_whole_in_small_steps(db, monkeypatch):
    await as_released(db, 150)
    await db.tables.prune(Status.DONE, 1e10)
    assert await sizes(db) == [150, 0, 150, 150]
    steps, batch = [], db.connection.batch
    monkeypatch.setattr(db.connection, "batch", lambda *each: steps.append(len(each[0][1])) or batch(*each))
    await db.tables.prune(Status.DONE, 60)
    assert (await sizes(db), sum(steps), max(steps) < 20) == ([0, 0, 0, 0], 150, True)


async def test_bulk_work_does_not_want_the_lock_that_transactions_take(postgres):
    async with await Database.open(postgres.new_database()) as db:
        await as_released(db, 3)
        await as_released(db, 3, player=BOB, first=3)
        async with db.connection.transaction():
            await db.tables.prune(Status.DONE, 1e10)
            await db.tables.erase_player(ANN, mark_of(ANN))
            await db.tables.prune(Status.DONE, 60)
        assert await sizes(db) == [0, 0, 0, 0]


async def test_tables_that_were_live_are_claimed_before_those_set_aside(db):
    fence = await lease(db)
    for table, status in (("a", Status.UNREADABLE), ("b", Status.LIVE), ("c", Status.LIVE), ("d", Status.UNREADABLE)):
        await played(db, fence, table, status)
        await db.connection.run("UPDATE uno_tables SET updated = $2 WHERE id = $1", table, ord(table))
    assert [table for table, _ in await db.tables.claim(ALL, await lease(db))] == ["c", "b", "d", "a"]


async def test_sqlites_work_to_start_and_to_erase_does_not_grow_with_finished_tables(rig):
    async def steps():
        counted = []
        rig.sqlite.sqlite.set_progress_handler(lambda: counted.append(1), 1)
        await rig.db.tables.claim(ALL, await lease(rig.db))
        await rig.db.tables.erase_player(BOB, mark_of(BOB))
        await rig.db.tables.prune(Status.UNREADABLE, 60)
        rig.sqlite.sqlite.set_progress_handler(None, 1)
        return len(counted)

    empty = await steps()
    await as_released(rig.db, 300)
    await rig.db.tables.prune(Status.DONE, 1e10)
    assert 0 < await steps() < empty + 100


async def test_postgres_starts_without_reading_finished_tables(postgres, monkeypatch):
    async with await Database.open(postgres.new_database()) as db:
        await as_released(db, 2000)
        await db.connection.run("ANALYZE")
        plans, run = [], db.connection.run

        async def explained(sql, *parameters):
            plans.extend(line for (line,) in await run(f"EXPLAIN {sql}", *parameters))
            return await run(sql, *parameters)

        monkeypatch.setattr(db.connection, "run", explained)
        await db.tables.claim(ALL, 1)
    scans = [line for line in plans if " Scan " in line and " on uno_tables" in line]
    assert scans
    assert [line for line in scans if "uno_tables_unfinished" not in line] == []


@pytest.mark.parametrize("released", [False, True])
async def test_the_sqlite_file_shrinks(tmp_path, released):
    path = tmp_path / "uno.db"
    if released:
        shutil.copy(RELEASED / "uno.db", path)
    async with await Database.open(f"sqlite:///{path}") as db:
        if released:
            await db.connection.allow_shrinking()
        await as_released(db, 400)
        full = path.stat().st_size
        await db.tables.prune(Status.DONE, 1e9)
        assert path.stat().st_size < full / 6


async def test_a_large_released_file_is_rebuilt_only_once_most_of_it_is_free(tmp_path, monkeypatch):
    monkeypatch.setattr("db.sqlite._QUICK_TO_REBUILD", 10)
    path = Path(shutil.copy(RELEASED / "uno.db", tmp_path))
    async with await Database.open(f"sqlite:///{path}") as db:
        await as_released(db, 200)
        await db.connection.allow_shrinking()
        await db.tables.prune(Status.DONE, 1e9)
        full = (await asyncio.to_thread(path.stat)).st_size
        await db.connection.allow_shrinking()
        assert (await asyncio.to_thread(path.stat)).st_size < full / 4


async def test_a_slow_read_of_sqlite_holds_up_no_save(tmp_path):
    async with await Database.open(f"sqlite:///{tmp_path / 'uno.db'}") as db:
        fence, saved = await lease(db), threading.Event()
        await db.connection.read("SELECT 1")
        await db.connection._reader._connection.set_progress_handler(lambda: not saved.wait(30), 1)
        reading = asyncio.create_task(best(db, 10))
        await played(db, fence, "t", Status.LIVE)
        async with db.connection.snapshot():
            await db.tables.save("t", fence, 2, "beside a backup", 1, None)
        assert not reading.done()
        saved.set()
        assert await reading == []


async def test_slow_reads_and_transactions_leave_postgres_connections_for_saves(postgres):
    async with await Database.open(postgres.new_database()) as db:
        fence = await lease(db)
        await played(db, fence, "t", Status.LIVE)
        async with db.connection.transaction() as session:
            await session.run("LOCK uno_stats")
            waiting = [best(db, 10) for _ in range(8)] + [db.servers.change(n, str) for n in range(8)]
            held_up = asyncio.gather(*waiting)
            await db.tables.save("t", fence, 2, "saved", 1, None)
            assert (await db.leases.renew(fence, online=True), held_up.done()) == (True, False)
        assert await held_up == [[]] * 8 + ["None"] * 8
