import json
import shutil
import time
from pathlib import Path

import asyncpg
import pytest
from msgspec.structs import replace

from bot.engine import codec
from bot.engine.replays.replay import replay
from bot.messages.places import read_places
from bot.screens.message import parse_button
from bot.tables.game import Person
from bot.tables.preferences import Ping, preferences_of
from bot.tables.recovery import read_saved
from bot.tables.registry import TableRegistry
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import settings_of
from bot.tables.table import read_record
from bot.tournaments.state import Tournament
from db import backup
from db.database import Database
from db.stores.leases import Shards

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


async def opened(release, form, request, tmp_path):
    url = f"sqlite:///{tmp_path / 'uno.db'}"
    if form == "sqlite":
        shutil.copy(release / "uno.db", tmp_path)
    elif form == "postgres":
        url = request.getfixturevalue("postgres").new_database()
        connection = await asyncpg.connect(url)
        await connection.execute((release / "postgres.sql").read_text())
        await connection.close()
    db = await Database.open(url)
    if form == "backup":
        with (release / "backup.jsonl").open("rb") as file:
            await backup.load(db.connection, file)
    return db


def is_within(old, new):
    """Whether nothing of `old` is lost, but for empty values, which may be left out."""
    if isinstance(old, dict):
        return all(is_within(value, new[key]) if key in new else not value for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def test_there_is_a_release_to_open():
    assert RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
@pytest.mark.parametrize("form", ["sqlite", "postgres", "backup"])
async def test_what_a_release_stored_opens_whole_and_its_buttons_work(release, form, request, tmp_path):
    expected = json.loads((release / "expected.json").read_text())
    async with await opened(release, form, request, tmp_path) as db:
        registry = TableRegistry(db, time.time, 25)
        await registry.load(Shards(), await db.leases.acquire("test", Shards(), lambda _: True))
        assert all([await registry.find(table_id) for table_id in expected["tables"]])
        assert set(registry.tables) == set(expected["tables"])
        for table_id in expected["tables"]:
            stored = json.loads(state := await db.tables.state(table_id))
            saved = read_saved(state, table_id)
            assert is_within(stored, json.loads(codec.encode(replace(saved, places=read_places(saved.places)))))
        assert (await db.stats.of(expected["guild"], "flash", expected["player"])).games == 1
        for table_id, was in expected["tables"].items():
            table, person = registry.tables[table_id], Person(was["user"], "someone", moderator=True)
            match = table.game.match
            assert (match and [[card.id for card in hand] for hand in match.hands]) == was["hands"]
            if match and table.game.unready:
                assert await table.request(person, Request(Verb.READY)) is None
            assert parse_button(was["button"])[0] == table_id
            assert await table.request(person, parse_button(was["button"])[1]) is None
            await table.request(person, Request(Verb.STOP))
            if not table.game.tournament_part:
                replayed = replay(codec.encode(await table.record()))
                assert (replayed.discrepancy, replayed.match.hands) == (None, table.game.match.hands)
        assert (await settings_of(db.servers, expected["guild"])).options("blast").slots == 5
        registry.drop_all()


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
@pytest.mark.parametrize("form", ["sqlite", "postgres", "backup"])
async def test_its_results_seasons_preferences_and_tournaments_open_too(release, form, request, tmp_path):
    expected = json.loads((release / "expected.json").read_text())
    guild = expected["guild"]
    async with await opened(release, form, request, tmp_path) as db:
        *_, match = await db.history.recent(guild, expected["player"], 8)
        assert (match.mode, [each.rated for each in match.finishers]) == ("flash", [True, True])
        assert (await db.history.season(guild)).number == 2
        assert (await preferences_of(db.people, expected["never_pinged"])).ping is Ping.NEVER
        registry = TableRegistry(db, time.time, 25)
        assert (
            replay(codec.encode(await read_record(db, await registry.finished_game(match.table)))).discrepancy is None
        )
        fence = await db.leases.acquire("test", Shards(), lambda _: True)
        ((name, state),) = await db.tournaments.claim(Shards(), fence)
        night = codec.decode(state, Tournament)
        assert (name, len(night.entrants)) == (expected["tournament"], 4)
        assert night.seatings[0].table in expected["tables"]


@pytest.mark.parametrize("release", RELEASES[2:], ids=lambda path: path.name)
@pytest.mark.parametrize("form", ["sqlite", "postgres", "backup"])
async def test_its_teams_dailies_and_sign_ups_open_too(release, form, request, tmp_path):
    expected = json.loads((release / "expected.json").read_text())
    guild, (day, player) = expected["guild"], expected["tried"]
    async with await opened(release, form, request, tmp_path) as db:
        match, _ = await db.history.recent(guild, expected["player"], 8)
        assert sorted((each.team, each.rated) for each in match.finishers) == [(1, True)] * 2 + [(2, True)] * 2
        assert [entry.player for entry in await db.dailies.board(guild, day, 10)] == [player]
        assert await db.dailies.deal(day)
        assert (await db.invitations.wishes(guild, expected["player"])).signed_up
