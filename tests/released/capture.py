"""Play a little of everything, and keep the databases, a backup, and what a later version should find in them."""

import asyncio
import hashlib
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bot.commands.backup import write_backup
from db import backup
from db.database import Database
from tests.cogs import test_slow
from tests.cogs.club import open_club
from tests.cogs.test_tournaments import begin, tournament
from tests.payloads import choices_among
from tests.postgres import Postgres
from tests.released.commands import slash_options


async def play(club):
    """Leaves tables open, and returns for each a player, the button they would press next, and the hands."""
    expected = {}

    def keep(player, message, label, table=None):
        table = table or club.table
        hands = [[card.id for card in hand] for hand in table.game.match.hands] if table.game.match else None
        button = next(b["custom_id"] for b in message.buttons if b["label"] == label)
        expected[table.game.id] = {"user": player.id, "button": button, "hands": hands}
        club.channel = club.guild.create_text_channel(f"table-{len(expected)}")

    async def play_until(players, done):
        while not done():
            for player in players:
                if not done() and not await player.take_turn(club.rng) and player is players[-1]:
                    await club.wait(0.5)

    await club.add_moderator().command("settings", blast_slots=5)
    await club.bob.command("preferences", ping="never")
    await club.play_out(await club.deal("flash"))
    await club.add_moderator().command("season", close=True)
    await club.lobby()
    await club.ann.press("Add computer")
    keep(club.ann, club.board, "Deal")
    players = await club.deal("blast", 3, scoring="tally", timer=0)
    await players[1].press("My hand")
    await play_until(players, lambda: club.match.debts and any(club.match.blaster) and not club.match.exposed)
    debtor = players[club.match.actor]
    keep(debtor, debtor.panel, choices_among(debtor.panel.enabled)[-1])
    players = await club.deal("blast", timer=0)
    await play_until(players, lambda: not club.match.in_play)
    await club.ann.command("pause")  # or the next round would be dealt by itself
    keep(club.ann, club.board, "Next round")
    players = await club.deal("classic", 7, timer=0, rounds=3, stacking="any", jump_in=True, seven_zero=True)
    await play_until(players, lambda: club.match.charge and not club.match.exposed)
    keep(players[club.match.actor], players[club.match.actor].panel, "Challenge")
    players = await club.deal("flip", 3, timer=0, scoring="points")
    await play_until(players, lambda: club.match.side and not club.match.exposed)
    keep(club.ann, club.ann.panel, "Pause")
    await club.play_out(await club.deal("classic", 4, teams=True))
    players = await club.deal("blast", 4, teams=True, timer=0)
    await players.pop().command("leave")
    await play_until(players, lambda: not club.table.game.seats[club.match.actor].automatic)
    keep(club.ann, club.ann.panel, "Pause")
    players = await club.deal("classic", 5, finish="all", timer=0)
    await play_until(players, lambda: club.match.gone_out)
    keep(club.ann, club.ann.panel, "Pause")
    players = await club.deal("no-mercy", 6, timer=0, hand_size=10, scoring="tally")
    await play_until(players, lambda: club.match.knocked_out and club.match.pending and not club.match.exposed)
    keep(players[club.match.actor], players[club.match.actor].panel, "Draw")
    await club.cy.menu("Daily", "Play today's")
    day = club.cy.private_table.game.day
    await club.cy.play_alone()
    hand = await club.bob.menu("Flash", "Play now")
    keep(club.bob, hand, "Pause", club.bob.private_table)
    await test_slow.lobby(club)
    await club.ann.press("Tell me next time")
    await club.ann.press("Deal")
    keep(club.ann, club.board, "Pause")
    club.leave_the_bot_out(group_dm=False)
    await club.deal("classic", timer=0)
    keep(club.ann, club.board, "Pause")
    players = await club.deal("flash", 3, timer=0, scoring="points")  # last, or its race would run out
    await play_until(players, lambda: club.match.racers)
    keep(club.ann, club.ann.panel, "Pause")
    await begin(club, 4)
    night, (club.channel,) = tournament(club).id, club.channel.threads
    keep(club.ann, club.board, "Ready")
    people = {"player": club.ann.id, "never_pinged": club.bob.id, "tried": [day, club.cy.id]}
    return {"guild": club.guild.id, **people, "tournament": night, "tables": expected}


def write_promised(folder, tree):
    """One entry a line, so that a command is easy to find."""
    stories = sorted((Path(__file__).parents[1] / "engine" / "playthroughs").iterdir())
    promised = {
        "commands": slash_options(tree),
        "playthroughs": {path.name: hashlib.sha256(path.read_text("utf-8").encode()).hexdigest() for path in stories},
    }
    sections = (
        f'"{section}": {{\n' + ",\n".join(f'"{key}": {json.dumps(value)}' for key, value in entries.items()) + "\n}"
        for section, entries in promised.items()
    )
    (folder / "promised.json").write_text("{" + ",\n".join(sections) + "}\n")


async def capture(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        async with open_club(f"sqlite:///{scratch}/uno.db") as club:
            write_promised(folder, club.env.bot.tree)
            expected = await play(club)
            await write_backup(club.registry.db.connection, folder / "backup.jsonl")
        with closing(sqlite3.connect(f"{scratch}/uno.db")) as db:
            db.executescript(f"DELETE FROM uno_leases; VACUUM INTO '{folder / 'uno.db'}'")
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")
    with Postgres() as server:
        url = server.new_database()
        async with await Database.open(url) as db:
            with (folder / "backup.jsonl").open("rb") as file:
                await backup.load(db.connection, file)
        (folder / "postgres.sql").write_text(dump(server, url))


def dump(server, url):
    command = [server._binaries / "pg_dump", "--rows-per-insert=500", "--no-owner", url]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    return "".join(f"{line}\n" for line in lines if line and not line.startswith(("--", "\\", "SET ", "SELECT ")))


if __name__ == "__main__":
    asyncio.run(capture(Path(__file__).parent / sys.argv[1]))
