"""A bad day at Discord, at the database or on the bot's own machine."""

import asyncio
import signal
from math import inf

from db.database import Database
from tests.postgres import Postgres
from tests.process.audit import audit, stored
from tests.process.hosting import PATIENCE, eventually, health_becomes
from tests.process.link import Link
from tests.process.party import Party, Sits
from tests.standin.interactions import DEFERRED_UPDATE

TAKEN_OVER = "uno-bot: Another process has taken over this bot's tables, so this one stops.\n"


async def test_play_does_not_wait_for_commands_and_art(discord, host):
    outage = discord.faults.fail("/applications/[0-9]", 500, times=100)
    await host.start()
    await Party(discord, "blast", Sits.IN_DM, Sits.IN_DM).play(1)
    assert 0 < 100 - outage.times < 10, "it waited out five tries of each request"


async def test_a_move_is_refused_while_postgres_is_down(discord, host):
    with Postgres() as server:
        host.database = server.new_database()
        bot = await host.start()
        party = Party(discord, "flash", Sits.IN_CHANNEL, Sits.IN_DM)
        await party.play(3)
        person = await party.next_turn()
        before, buttons = await stored(host.database, party), person.panel.buttons

        await asyncio.to_thread(server.stop)
        click = person.click(person.panel, person.next_move())
        await click.interaction
        await discord.wait_until(lambda: "database is down" in click.answer + person.panel.text, PATIENCE)
        assert person.panel.buttons == buttons
        latecomers = Party(discord, "blast", Sits.IN_DM)
        opening = await latecomers.start()
        await discord.wait_until(lambda: "database is down" in opening.response.text, PATIENCE)
        assert await health_becomes(bot, database="down") == 503

        await asyncio.to_thread(server.start)
        assert await health_becomes(bot, database="up") == 200
        assert await stored(host.database, party) == before
        await party.finish()
        await audit(host.database, party)
        await bot.kill()


async def test_a_slow_database_gets_a_deferred_answer(discord, host, postgres):
    url = postgres.new_database()
    async with Link(url) as link:
        await host.start(DATABASE_URL=link.through(url))
        party = Party(discord, "flash", Sits.IN_DM, Sits.IN_DM)
        person = await party.next_turn()
        moves, buttons = await audit(url, party), person.panel.buttons
        link.stall()
        interaction = await person.click(person.panel, "Draw").interaction
        assert interaction.response_type == DEFERRED_UPDATE
        assert person.panel.buttons == buttons, "nothing is shown before it is saved"
        link.mend()
        await discord.wait_until(lambda: person.panel.buttons != buttons, PATIENCE)
        assert await audit(url, party) == moves + 1


async def test_a_process_frozen_past_its_lease_does_nothing_more(discord, host, postgres):
    host.database = postgres.new_database()  # frozen in mid-write, it would keep an SQLite file locked
    discord.faults.fail("/emojis", 403, times=inf)  # so that it has no uploads under way
    async with Link(discord.api_url) as link:
        old = await host.start(DISCORD_API_URL=link.through(discord.api_url))
        party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_DM)
        await party.play(3)
        new = await host.launch()
        await health_becomes(new, gateway="standby")
        old.send_signal(signal.SIGSTOP)
        await discord.wait_until(lambda: discord.counters.identifies == 2, PATIENCE)

        # All this waits in the frozen process's socket: clicks, a command, and reasons to post a new board.
        await party.play(3)
        await discord.slash(party.people[0].user, party.channel, "uno help")
        board = party.board
        discord.delete_message(board)
        await discord.wait_until(lambda: party.board is not board, PATIENCE)
        link.sent.clear()
        old.send_signal(signal.SIGCONT)
        ended = await host.ending(old)
    assert (ended.code, ended.stderr) == (1, TAKEN_OVER)
    assert link.sent == b""
    await party.finish()
    await audit(host.database, party)


async def test_a_process_cut_off_from_the_database_lets_its_successor_answer(discord, host, postgres):
    host.database = postgres.new_database()
    async with Link(host.database) as link:
        old = await host.start(DATABASE_URL=link.through(host.database))
        party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_DM)
        await party.play(3)
        link.cut()
        await host.start()
        await party.play(10)
        link.mend()
        ended = await host.ending(old)
    assert (ended.code, ended.stderr) == (1, TAKEN_OVER)
    # Only if the successor is slow may the old process get its apology in first.
    assert not [c for c in party.clicks if "database is down" in c.answer and c.interaction.ack_seconds < 0.5]
    await audit(host.database, party)


async def test_a_game_moves_between_databases_under_running_bots(discord, host, postgres):
    sqlite, party = host.database, Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_DM)
    bot = await host.start()
    await party.play(3)
    for target in (postgres.new_database(), sqlite):
        assert (await host.run("backup", "uno.jsonl")).code == 0
        await bot.kill()
        host.database = target
        bot = await host.start()
        assert (await host.run("restore", "uno.jsonl")).code == 0
        await eventually(lambda bot=bot: bot.output.count("Loaded") > 1)
        await party.play(3)
        await audit(target, party)
    await party.finish()
    await audit(sqlite, party)


async def test_a_table_fenced_off_by_a_restore_is_not_called_over(discord, host):
    await host.start()
    party = Party(discord, "flash", Sits.IN_DM, Sits.IN_DM)
    person = await party.next_turn()
    async with await Database.open(host.database) as database:
        await database.connection.run("UPDATE uno_tables SET fence = 0")  # as a restore leaves it
    for label in ("Draw", "UNO!"):  # the first finds the fence, and the second no table
        await person.click(person.panel, label).interaction
    await party.play(3)
    assert not [click for click in party.clicks if "game is over" in click.answer]
    await audit(host.database, party)
