"""The bot as a host starts, replaces and stops it. Run with -s to see the times."""

import asyncio
import json
import os
import re
import signal
import sys
import time
from contextlib import suppress

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.art import pictures
from bot.engine.cards import CARDS
from db.database import Database
from tests.process.audit import audit
from tests.process.hosting import PATIENCE, eventually, fetch, health_becomes, seconds_to_exit
from tests.process.installs import build_wheel, clean_venv, copy_source
from tests.process.link import Link
from tests.process.party import THUMB, Party, Sits
from tests.standin import Limits

PASSWORD = "hunter2-is-secret"
EXIT_WITHIN = 4 + 2  # the promise, and room for a busy machine


@pytest.fixture
def limits():
    return Limits()


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    return copy_source(tmp_path_factory.mktemp("source") / "app")


@pytest.fixture(scope="module")
def buildpack_venv(tmp_path_factory, source):
    return clean_venv(tmp_path_factory.mktemp("venv"), "-r", source / "requirements.txt")


async def metrics_of(bot):
    status, text = await fetch(bot, "/metrics")
    assert status == 200
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}


def check_logs(host, parties):
    cards = {name for card in CARDS.values() for name in (card.id, card.name)}
    tokens = {click.interaction.token for party in parties for click in party.clicks}
    assert [secret for secret in (host.discord.token, PASSWORD, *tokens, *cards) if secret in host.transcript] == []


async def test_the_procfile_worker_hands_a_game_to_its_successor(discord, host, postgres, source, buildpack_venv):
    host.cwd, programs = source, buildpack_venv / "bin"
    url = postgres.new_database().replace("postgres@", f"postgres:{PASSWORD}@")
    host.program = [sys.executable, "-m", "honcho", "start"]
    host.env = {"PATH": f"{programs}:{os.defpath}", "DATABASE_URL": url, "PORT": "0", "LOG_LEVEL": "DEBUG"}
    untimed = Party(discord, "classic", Sits.IN_CHANNEL, Sits.IN_CHANNEL, gap=THUMB, hand_size=3)
    timed = Party(discord, "blast", Sits.IN_DM, Sits.IN_DM, gap=THUMB, timer=600)

    first = await host.start()
    await asyncio.gather(untimed.play(3), timed.play(2))
    await discord.wait_until(lambda: len(discord.world.emojis) == len(pictures()), PATIENCE)
    assert await fetch(first, "/healthz") == (200, {"ok": True, "gateway": "up", "database": "up"})
    figures = await metrics_of(first)
    assert (figures["uno_tables"], figures["uno_gateway_up"], figures["uno_database_up"]) == (2, 1, 1)
    assert figures["uno_moves_total"] == await audit(url, untimed) + await audit(url, timed)
    assert figures["uno_discord_requests_total bot"] >= len(pictures())
    assert figures["uno_discord_requests_total interaction"] >= len(untimed.clicks)

    second = await host.launch()
    assert await health_becomes(second, gateway="standby") == 200
    await untimed.play(3)
    assert discord.counters.identifies == 1

    boards = []
    discord.subscribe(lambda message: "Restarting" in message.text and boards.append(message))
    # A host signals the worker itself. Through honcho it would come only once, and kill the shell in between.
    async with await Database.open(url) as database:
        (lease,) = await database.leases.all()
    worker, began = int(lease.holder.split()[-1]), time.monotonic()
    os.kill(worker, signal.SIGTERM)
    await eventually(lambda: "Stopping" in first.output)
    with suppress(ProcessLookupError):
        os.kill(worker, signal.SIGTERM)
    exit_seen = await eventually(lambda: re.search(r"worker.1 stopped \(rc=(.*)\)", first.output))
    stopped = time.monotonic() - began
    await second.connected(PATIENCE)
    await untimed.play(1)
    print(f"\nSIGTERM to exit {stopped:.2f} s, to the successor's first move {time.monotonic() - began:.2f} s")
    assert exit_seen[1] == "0"
    assert stopped < EXIT_WITHIN
    assert timed.board in boards
    assert untimed.board not in boards

    await asyncio.gather(untimed.finish(), timed.play(2))
    await audit(url, untimed)
    await audit(url, timed)
    await discord.wait_until(lambda: "Restarting" not in timed.board.text, PATIENCE)
    assert await health_becomes(second, gateway="up") == 200
    counters = discord.counters
    assert (counters.double_acks, counters.missed_acks, counters.rate_limited["global"]) == (0, 0, 0)
    assert (counters.command_syncs, counters.emoji_uploads) == (1, len(pictures()))
    check_logs(host, [untimed, timed])


async def test_an_installed_wheel_works_outside_the_checkout(discord, host, tmp_path, source, buildpack_venv):
    venv = clean_venv(tmp_path / "venv", build_wheel(source, tmp_path / "dist"), borrowing=buildpack_venv)
    host.program, host.env = [str(venv / "bin" / "uno-bot")], {}

    simulated = await host.run("simulate", "--games=2", "--levels=hard,easy", "--json")
    assert (simulated.code, json.loads(simulated.stdout)["finished"]) == (0, 2)
    await host.start("run")
    party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_DM, gap=THUMB)
    await party.play(2)
    await audit(f"sqlite:///{tmp_path / 'uno.db'}", party)
    await discord.wait_until(lambda: discord.world.emojis, PATIENCE)
    checked = await host.run("check")
    assert checked.code == 0
    assert "holds 1 open table" in checked.stdout


async def test_either_signal_stops_it_cleanly_however_often_it_comes(discord, host):
    del host.env["TEST_PICTURES"]  # so that one comes while they are being drawn
    party = Party(discord, "flash", Sits.IN_CHANNEL, Sits.IN_DM)
    for number in (signal.SIGINT, signal.SIGTERM):
        bot = await host.start(LOG_LEVEL="DEBUG")
        await party.play(2)
        seconds = await seconds_to_exit(bot, number)
        print(f"\n{number.name} to exit {seconds:.2f} s")
        assert seconds < EXIT_WITHIN
        ended = await host.ending(bot)
        assert "Stopping" in ended.stdout
        assert ended.stderr == ""
    await audit(host.database, party)
    assert discord.counters.command_syncs == 1
    check_logs(host, [party])


@pytest.mark.parametrize("hung", ["Discord", "the database"])
async def test_it_exits_in_time_though_something_hangs(discord, host, postgres, hung):
    url = postgres.new_database()
    async with Link(discord.api_url) as to_discord, Link(url) as to_database:
        addresses = {name: to_discord.through(value) for name, value in discord.env.items()}
        bot = await host.start(DATABASE_URL=to_database.through(url), **addresses)
        party = Party(discord, "blast", Sits.IN_DM, Sits.IN_DM, timer=600)
        person = await party.next_turn()
        if hung == "the database":
            to_database.stall()
            await person.click(person.panel, person.next_move()).interaction  # a move in hand
        else:
            to_discord.stall()
        seconds = await seconds_to_exit(bot, signal.SIGTERM)
    print(f"\nSIGTERM to exit {seconds:.2f} s, with {hung} hung")
    assert seconds < EXIT_WITHIN
