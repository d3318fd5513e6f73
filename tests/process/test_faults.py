"""A bad day at Discord, at the database or on the bot's own machine."""

import asyncio
import signal
import socket
from math import inf

import pytest

from bot.config import WHERE_TO_GET_A_TOKEN
from bot.tables.pace import GRACE
from db.database import Database
from tests.postgres import Postgres
from tests.process.audit import audit, stored
from tests.process.hosting import PATIENCE, eventually, health_becomes
from tests.process.link import Link
from tests.process.party import Outcome, Party, Sits
from tests.standin.interactions import DEFERRED_UPDATE

TIMER = 3
TAKEN_OVER = "uno-bot: Another process has taken over this bot's tables, so this one stops.\n"


@pytest.fixture
def closed_port():
    """Bound, so that nothing else can take it, but not listening."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def one_line(ended, code):
    assert (ended.code, len(ended.stderr.splitlines())) == (code, 1)
    return ended.stderr


async def test_a_rejected_token_is_told_where_to_get_one(host):
    ended = await host.run(DISCORD_TOKEN="not.the.token")
    assert WHERE_TO_GET_A_TOKEN in one_line(ended, 2)
    assert "not.the.token" not in host.transcript


async def test_discord_unreachable_at_the_start(host, closed_port):
    address = f"127.0.0.1:{closed_port}"
    ended = await host.run(DISCORD_API_URL=f"http://{address}/api/v10", DISCORD_GATEWAY_URL=f"ws://{address}")
    assert "Discord could not be reached" in one_line(ended, 1)


async def test_a_port_in_use_is_named(discord, host):
    port = discord.api_url.split(":")[2].partition("/")[0]
    assert f"PORT {port} cannot be used" in one_line(await host.run(PORT=port), 2)


async def test_play_does_not_wait_for_commands_and_art(discord, host):
    outage = discord.faults.fail("/applications/[0-9]", 500, times=100)
    await host.start()
    await Party(discord, "blast", Sits.IN_DM, Sits.IN_DM).play(1)
    assert 0 < 100 - outage.times < 10, "it waited out five tries of each request"


async def test_failing_requests_cost_nobody_a_turn(discord, host):
    await host.start()
    party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_CHANNEL, Sits.IN_DM, timer=TIMER)
    await party.play(3)

    limited = discord.faults.fail("^(PATCH|POST) /(channels|webhooks|interactions)", 429, times=4)
    await party.play_until(lambda: not limited.times)

    for click in party.clicks:
        click.interaction.expire_token()
    await party.play(8)
    assert 0 < discord.counters.errors[401, 50027] <= 2 * len(party.people), "a dead token is not tried every turn"

    outage = discord.faults.fail("^PATCH", 500, times=inf)
    async with party.playing():
        await discord.wait_until(lambda: discord.counters.errors[500, 0], PATIENCE)
        await asyncio.sleep(TIMER + GRACE + 0.1)  # a clock that did not wait would now have run out
        outage.times = 0
    await party.finish()
    await audit(host.database, party)


async def test_gateway_drops_cost_nobody_a_turn(discord, host):
    bot = await host.start()
    party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_DM, timer=TIMER)
    person = await party.next_turn()
    discord.gateway.drop(resumable=True)
    click = person.click(person.panel, person.next_move())
    await click.interaction
    assert (click.outcome, discord.counters.resumes) == (Outcome.ACCEPTED, 1)

    await party.next_turn()
    discord.gateway.drop(resumable=False)  # discord.py waits 5 s before it identifies again, which outlasts the clock
    assert await health_becomes(bot, gateway="down") == 503
    await discord.wait_until(lambda: discord.counters.identifies == 2, PATIENCE)
    await party.finish()
    await audit(host.database, party)
    assert await health_becomes(bot, gateway="up") == 200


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
