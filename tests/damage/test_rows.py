"""With a wrong value in any column of any kind of row, every page still opens and the next match still counts."""

import logging
import re
import sqlite3
from contextlib import closing

import pytest

from db import backup, schema
from tests.cogs.club import open_club
from tests.cogs.test_daily import try_it
from tests.cogs.test_tournaments import sign_up
from tests.damage import sample
from tests.damage.documents import DEEP, damaged_copies

WRONG = ["'many'", "x'00ff'", "CAST(x'7bff00' AS TEXT)", "-1", "0", "1.5", "9e999", str(2**63 - 1), f"'{DEEP}'"]
SET_ASIDE = "set aside|defaults are used|has no record"
DOCUMENTS = {"uno_servers": "settings", "uno_people": "wishes", "uno_finishers": "earlier", "uno_moves": "action"}


async def fill(club):
    await club.mod.command("settings", blast_slots=5, language="en")
    await club.ann.command("preferences", ping="never", hand="dm", language="en")
    await club.win(0)
    await club.mod.command("season", close=True)
    await club.wait(1)
    await club.win(1)
    await club.wait(1)
    await club.mod.command("kick", player=club.cy.actor, days=3)
    await club.registry.db.connection.run("INSERT INTO uno_bans VALUES ($1, $2)", club.guild.id, 2**62)
    await try_it(club.bob, turns=1)
    await sign_up(club, 2)
    await club.lobby("classic", scoring="single")
    await club.gus.press("Tell me next time")
    await club.ann.invite(club.gus)
    await club.ann.press("Deal")
    await club.move(1)


def changes(db, table):
    """To its last row."""
    columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
    key = ", ".join(columns[: backup.TABLES.get(table, (0, 1))[1]])
    where = (
        "status = 'live'"
        if table == "uno_tables"
        else f"({key}) = (SELECT {key} FROM {table} ORDER BY 1 DESC, {key.replace(',', ' DESC,')} DESC)"
    )
    for column in columns:
        for value in WRONG:
            yield f"{column} = {value[:30]}", f"UPDATE OR IGNORE {table} SET {column} = {value} WHERE {where}", ()
    if column := DOCUMENTS.get(table):
        for change, text in damaged_copies(db.execute(f"SELECT {column} FROM {table} WHERE {where}").fetchone()[0]):
            yield f"{column}: {change}", f"UPDATE {table} SET {column} = ? WHERE {where}", (text,)


async def use_everything(club):
    """Returns what each command said."""
    ann, bob, said = club.ann, club.bob, []
    if club.channel.id in club.registry.by_channel:
        await club.mod.command("stop")
    await bob.command("blast start", club.guild.create_text_channel("by its settings"))
    await club.mod.command("settings", threads=False)
    club.channel = club.guild.create_text_channel("next")
    await club.wait(1)
    await club.win(0)
    for name, options in [
        *(("leaderboard", {"period": period}) for period in ("all", "season", "week")),
        *(("season", options) for options in ({}, {"void": 1}, {"close": True})),
        *((name, {}) for name in ("stats", "history", "settings", "preferences", "flip start")),
    ]:
        await club.wait(0.2)
        said += [(await person.command(name, **options)).text for person in (bob, club.mod)]
    said += [(await bob.menu("Daily")).text, (await bob.invite(club.gus)).text]
    said += [(await club.cy.command("join")).text, (await ann.erase()).text]
    return said


@pytest.mark.parametrize("table", schema.TABLES)
async def test_one_wrong_value_breaks_nothing_else(tmp_path, table, caplog):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        club.mod, home, faults = club.add_moderator(), club.channel, []
        await fill(club)
        club.registry.drop_all()
        with closing(sqlite3.connect(":memory:")) as whole, closing(sqlite3.connect(tmp_path / "uno.db")) as live:
            live.backup(whole)
            for change, sql, parameters in sample(changes(whole, table), 2):
                club.registry.drop_all()
                whole.backup(live)
                with live:
                    live.execute(sql, parameters)
                club.channel = home
                caplog.clear()
                await club.restart()
                said = await use_everything(club)
                for line in caplog.records:
                    if line.levelno >= logging.WARNING and not re.search(SET_ASIDE, line.msg):
                        faults.append(f"{change}: {line.getMessage()} {line.exc_info and line.exc_info[1]!r}")
                if "**ann**" not in said[0]:
                    faults.append(f"{change}: the winner is not on the leaderboard")
                club.env.forget_the_past()
    caplog.clear()
    assert not faults, "\n".join(faults)


async def test_a_leaderboard_leaves_out_a_row_with_text_for_a_number(club):
    await club.win(0, 3)
    await club.registry.db.connection.run(f"UPDATE uno_stats SET wins = 'many' WHERE player = {club.ann.id}")
    text = (await club.bob.command("leaderboard")).text
    assert ("🥇 **bob**" in text, "🥈 **cy**" in text, "ann" in text) == (True, True, False)
