"""Save, then show."""

import asyncio
import json

import pytest

from bot.discord_api.api import Answer
from bot.tables.game import Person
from bot.tables.requests import Request, Verb
from db.stores.leases import Shards
from db.stores.tables import Status
from tests.tables.rig import CHANNEL, GUILD, user_of

HANDS = ("red-7 red-8 red-9", "blue-7 blue-8 blue-9")


async def test_a_move_is_not_shown_until_it_is_saved(rig):
    await rig.position("blast", *HANDS)
    rig.sqlite.delay = 1
    rig.send(0, rig.enabled(0)["Red 7"])
    await rig.wait(0.9)
    assert "played" not in rig.board + rig.panel(0) + rig.panel(1)
    await rig.wait(0.2)
    assert "played" in rig.board


async def test_a_slow_database_does_not_make_an_acknowledgement_late(rig):
    await rig.position("blast", *HANDS)
    rig.sqlite.delay, clicked = 10, rig.now()
    await rig.click(0, "Red 7")
    answered, kind = rig.net.answers[-1]
    assert (kind, answered - clicked < 2) == (Answer.ACKNOWLEDGE, True)
    assert "played" in rig.panel(0)


async def test_when_the_database_is_down_the_move_is_refused_and_no_clock_runs(rig):
    await rig.position("flash", *HANDS, options={"timer": 4})
    before, rig.sqlite.down = rig.match, True
    await rig.click(0, "Red 7")
    assert "database is down or full" in rig.panel(0)
    await rig.wait(61)
    assert rig.match is before
    rig.sqlite.down = False
    await rig.wait(9)  # the table tries again within 6 seconds, and then gives a full clock
    await rig.click(0, "Red 7")
    assert await rig.kinds() == ["Play"]


async def test_a_timeout_that_cannot_be_saved_does_not_happen(rig):
    await rig.position("flash", *HANDS, options={"timer": 4})
    rig.sqlite.down = True
    await rig.wait(100)
    assert rig.counts() == [3, 3]


async def test_a_refused_move_that_reached_the_database_after_all_is_written_over(rig):
    await rig.position("blast", *HANDS)
    rig.sqlite.loses_answers = True
    await rig.click(0, "Red 7")
    rig.sqlite.loses_answers = False
    await rig.wait(7)
    await rig.restart()
    assert (rig.counts(), await rig.kinds()) == ([3, 3], [])
    await rig.click(0, "Red 8")
    assert [action.card.id for action in await rig.log()] == ["red-8"]


async def test_a_process_that_was_taken_over_can_change_nothing(rig):
    await rig.position("blast", *HANDS)
    old_registry, old_table = rig.registry, rig.table
    await rig.boot()
    refusal = await old_table.request(Person(user_of(0), "p0"), Request(Verb.LEAVE))
    assert "restarting" in refusal.reason
    assert old_registry.tables == {}
    assert (
        "restarting"
        in (await old_registry.open_table(GUILD, 9, "blast", old_table.game.options, Person(1, "x"))).reason
    )
    old_registry.drop_all()
    await rig.restart()
    assert rig.table.game.seated == [0, 1]


@pytest.mark.parametrize(
    "damage",
    [
        "'{'",
        "replace(state, 'red-7', 'pink-7')",
        "replace(state, '\"blast\"', '\"x\"')",
        "json_remove(state, '$.game.seats[1]')",
        "json_remove(state, '$.game.match.hands[1]')",
        "json_set(state, '$.game.match.turn', 5)",
        "json_set(state, '$.game.match.discards', json('[]'))",
        "json_set(state, '$.game.unready', json('[7]'))",
        "json_set(state, '$.version', 99)",
        "state || CAST(x'ff' AS TEXT)",
    ],
)
async def test_an_unreadable_table_is_set_aside_and_does_not_stop_the_others(rig, damage, caplog):
    await rig.position("blast", *HANDS)
    broken = rig.table.game
    healthy = await rig.registry.open_table(GUILD, 9, "blast", broken.options, Person(1, "x"))
    rig.registry.drop_all()
    rig.sqlite.sqlite.execute(f"UPDATE uno_tables SET state = {damage} WHERE id = ?", [broken.id])
    await rig.boot()
    assert list(rig.registry.tables) == [healthy.game.id]
    assert await rig.db.tables.count(Status.UNREADABLE) == 1
    assert "set aside" in caplog.text
    assert "-7" not in caplog.text.replace(broken.id, "")
    assert rig.registry.why_no_table(GUILD, CHANNEL) is None
    await rig.click(0, "Red 7")
    assert "set aside" in rig.net.whispers[-1]


async def test_a_table_that_was_set_aside_waits_for_its_channel_to_be_free(rig):
    await rig.position("blast", *HANDS)
    aside = rig.table.game.id
    rig.registry.drop_all()
    rig.sqlite.sqlite.execute("UPDATE uno_tables SET state = json_set(state, '$.version', 99)")
    await rig.boot()
    await rig.deal("flash", 2)
    played = rig.table.game.id
    rig.sqlite.sqlite.execute("UPDATE uno_tables SET state = json_set(state, '$.version', 1)")
    await rig.restart()
    assert (list(rig.registry.tables), rig.registry.set_aside) == ([played], {aside})
    await rig.request(0, Verb.STOP)
    await rig.wait(1)
    await rig.restart()
    assert (rig.table.game.id, rig.counts()) == (aside, [3, 3])


@pytest.mark.parametrize("damage", ["UPDATE uno_moves SET action = '{'", "DELETE FROM uno_moves"])
async def test_a_damaged_move_does_not_hide_the_final_board(rig, damage):
    await rig.position("flash", "red-7 red-8", "blue-7", picks=[0])
    await rig.click(0, "Red 7")
    await rig.db.connection.run(damage)
    await rig.click(0, "Red 8")
    await rig.wait(1)
    assert ("**p0** wins!" in rig.board, rig.registry.tables) == (True, {})


@pytest.mark.parametrize("settings", ["{", '{"channels": 1}', '{"defaults": {"blast": {"slots": 99}}}'])
async def test_damaged_server_settings_do_not_block_a_start(rig, settings):
    await rig.db.connection.run("INSERT INTO uno_servers VALUES ($1, $2)", GUILD, settings)
    await rig.lobby("blast", 2)
    assert "4 slots" in rig.board


@pytest.mark.parametrize(("options", "version"), [({}, 1), ({"rounds": 3}, 2)])
async def test_a_table_that_an_older_version_would_play_by_other_rules_has_a_newer_format(rig, options, version):
    await rig.deal("blast", 2, **options)
    assert json.loads(await rig.db.tables.state(rig.table.game.id))["version"] == version


@pytest.mark.parametrize("statements", range(1, 12))
async def test_a_match_counts_exactly_once_wherever_the_bot_dies(rig, statements):
    await rig.position("flash", "red-7", "blue-7")
    rig.sqlite.delay = 0.01
    click = rig.send(0, rig.enabled(0)["Red 7"])
    await rig.wait(statements * 0.01 + 0.005)
    click.cancel()
    rig.registry.drop_all()
    await rig.wait(1)
    for _ in range(2):
        await rig.boot()
        await rig.wait(5)
    winner, loser = [await rig.db.stats.of(GUILD, "flash", user_of(seat)) for seat in (0, 1)]
    assert (winner.games, winner.wins, loser.games, loser.wins) == (1, 1, 1, 0)
    assert "wins!" in rig.board
    assert await rig.db.tables.claim(Shards(), 99) == []


@pytest.mark.parametrize(("mode", "timer", "told"), [("flash", 4, True), ("blast", 60, True), ("blast", 0, False)])
async def test_stopping_finishes_the_move_in_hand_and_tells_timed_tables(rig, mode, timer, told):
    await rig.position(mode, *HANDS, options={"timer": timer})
    rig.sqlite.delay = 0.5
    rig.send(0, rig.enabled(0)["Red 7"])
    await rig.wait(0.1)
    await rig.registry.halt(1.5)
    assert await rig.kinds() == ["Play"]
    assert ("Restarting" in rig.board) == told
    assert "restarting" in await rig.request(1, Verb.LEAVE)


async def test_stopping_does_not_wait_for_a_discord_that_hangs(rig):
    await rig.position("flash", *HANDS)
    rig.net.lag, began = lambda channel: 300, rig.now()
    await rig.registry.halt(1.5)
    assert rig.now() - began < 1.6


async def test_a_job_that_is_cancelled_does_not_start_itself_again(rig):
    await rig.position("flash", *HANDS, options={"timer": 4})
    rig.sqlite.delay = 1
    await rig.wait(5)
    jobs = [task for task in asyncio.all_tasks() if task.get_coro().__name__ == "_run_job"]
    assert [job.cancel() for job in jobs] == [True]
    await rig.wait(5)
    assert rig.table.game.moves == 0


async def test_old_finished_tables_and_their_logs_are_pruned(rig):
    await rig.position("flash", "red-7", "blue-7")
    await rig.click(0, "Red 7")
    await rig.wait(7 * 3600)
    assert await rig.kinds() == ["Play"]
    await rig.db.connection.run("UPDATE uno_tables SET updated = updated - 8 * 86400")
    await rig.wait(7 * 3600)
    assert (await rig.kinds(), await rig.db.tables.state(rig.table.game.id)) == ([], None)
