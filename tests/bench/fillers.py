"""Kinds of table that wait for a person, for `idle` to measure. Only the bot ever decides when a row is `due`."""

import asyncio
import json
import re
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import ClassVar, Protocol

from msgspec.structs import replace

from bot.discord_api.api import Token
from bot.engine import codec
from bot.engine.rules import VARIANTS
from bot.messages.places import read_places
from bot.solo.games import OWNER
from bot.tables.admission import PRIVATE_GAMES
from bot.tables.draft import Draft
from bot.tables.game import Game, Saved
from bot.tables.jobs import LINGERS
from bot.tables.registry import new_table_id
from db.database import sqlite_path
from tests.process.fast_forward import Owner, fast_forward
from tests.standin import Channel, Message, StandIn, User
from tests.standin.world import snowflake

from . import hands, machine
from .crowd import SEATED_AT_ONCE
from .engine import random_action
from .figures import difference
from .rig import PATIENCE, UNBUDGETED_BOT, Rig

HOUR = 3600
Hands = list[tuple[User, Message]]  # each of the person whom a table waits for


class Filler(Protocol):
    name: ClassVar[str]
    left_for: ClassVar[tuple[float, float]]  # every token is dead, and nothing falls due within another hour
    limits: ClassVar[dict[str, float]]  # by figure

    def __init__(self, discord: StandIn, tables: int, rng: Random) -> None:
        """Make its servers, which the bot with no tables has too."""

    async def open(self, rig: Rig) -> float | None:
        """By real clicks. Returns the megabytes that it takes, if all are opened so."""

    async def leave(self, url: str, every: int) -> Hands:
        """Store them all as their people left them. Returns a hand for one in so many."""


def read(url: str, sql: str, *parameters: object) -> list[tuple]:
    with closing(sqlite3.connect(f"{sqlite_path(url).as_uri()}?mode=ro", uri=True)) as database:
        return database.execute(sql, parameters).fetchall()


def backdate(url: str, left_for: tuple[float, float], rng: Random) -> None:
    """Move all the moments of a row by the same amount, `due` among them."""
    with closing(sqlite3.connect(sqlite_path(url))) as database, database:
        for table, state, due in database.execute("SELECT id, state, due FROM uno_tables").fetchall():
            saved, then = codec.decode(state, Saved), time.time() - rng.uniform(*left_for)
            game, places, shift = saved.game, read_places(saved.places), then - saved.game.last_input
            for place in (places.board, *places.ephemerals.values(), *places.dms.values()):
                place.posted = place.posted and place.posted + shift
                place.token = place.token and Token(place.token.value, place.token.born + shift, place.token.original)
            saved.places, game.last_input, game.host_seen = places, then, game.host_seen + shift
            game.slow = game.slow and replace(game.slow, ends=game.slow.ends + shift)
            sql = "UPDATE uno_tables SET state = ?, due = ?, updated = ? WHERE id = ?"
            database.execute(sql, (codec.encode(saved), due and due + shift, then, table))


@asynccontextmanager
async def virtual_clock(discord: StandIn, url: str) -> AsyncIterator[Owner]:
    with TemporaryDirectory(prefix="uno-bench-") as folder:
        async with fast_forward(discord, Path(folder)) as owner:
            owner.database = url
            yield owner


class PrivateGames:
    """Every game in turn. People have from one to ten each, a third of them in DMs, and there are five to a server."""

    name = "private games"
    left_for = (HOUR / 2, 22 * HOUR)
    limits: ClassVar = {"opened_mb": 100, "peak_mb": 100}
    FURTHEST = 30  # actions into the round
    PACE = 0.35  # seconds between one person's games, for the bot's limit on clicks

    def __init__(self, discord: StandIn, tables: int, rng: Random) -> None:
        self._hands: Hands = []
        self._discord, self._rng, self._people, self._modes = discord, rng, [], cycle(VARIANTS)
        while tables:
            number = len(self._people)
            if number % 5 == 0:
                channel = discord.create_channel(discord.create_guild())
            user, games = discord.create_user(f"player {number}"), min(tables, 1 + number % PRIVATE_GAMES)
            self._people.append((user, user.dm if number % 3 == 1 else channel, games))
            tables -= games

    async def open(self, rig: Rig) -> float | None:
        async def usher() -> None:
            for user, channel, games in waiting:
                for number in range(games):
                    await asyncio.sleep(number and self.PACE)
                    await self._play_now(user, channel, next(self._modes))

        await rig.start((*UNBUDGETED_BOT, "--no-second-taps"))
        await rig.settle()
        waiting, before = iter(self._people), machine.resident_mb(rig.bot.pid)
        await asyncio.gather(*(usher() for _ in range(SEATED_AT_ONCE)))
        await rig.settle()
        after = machine.resident_mb(rig.bot.pid)
        await rig.stop()
        return difference(after, before)

    async def _play_now(self, user: User, channel: Channel, mode: str) -> None:
        menu = (await self._discord.slash(user, channel, "uno play")).response
        for label in (mode.title(), "Play now"):
            if not menu.button(label):  # on a busy machine, the answer is deferred
                await self._discord.wait_until(partial(menu.button, label), PATIENCE)
            await self._discord.click(user, menu, label)
        self._hands.append((user, menu))

    async def leave(self, url: str, every: int) -> Hands:
        """A save clears `due`, so a bot then loads them all, and runs until it has put them to sleep."""
        with closing(sqlite3.connect(sqlite_path(url))) as database, database:
            for table, state in database.execute("SELECT id, state FROM uno_tables").fetchall():
                saved = codec.decode(state, Saved)
                saved.game, log = self._play_on(saved.game)
                sql = "UPDATE uno_tables SET state = ?, moves = ?, due = 0 WHERE id = ?"
                database.execute(sql, (codec.encode(saved), saved.game.moves, table))
                moves = [(table, number, codec.encode(action)) for number, action in log]
                database.executemany("INSERT INTO uno_moves (table_id, number, action) VALUES (?, ?, ?)", moves)
        async with virtual_clock(self._discord, url) as owner:
            backdate(url, self.left_for, self._rng)
            await owner.start()
            await asyncio.sleep(LINGERS + 10)
        return sorted(self._hands, key=lambda hand: hand[0].id)[::every]

    def _play_on(self, game: Game) -> tuple[Game, list[tuple[int, object]]]:
        """Flash does not wait in mid-round: it stops once its person has been sent away."""
        draft, log, goal = Draft(game, game.last_input), [], self._rng.randrange(self.FURTHEST)
        if game.variant.realtime:
            draft.game.unready = ()
        while draft.game.moves < goal or draft.game.match.actor != OWNER or draft.game.match.exposed:
            action = random_action(draft.game.match, self._rng)
            if refusal := draft.act(action):
                raise RuntimeError(f"{action} was refused: {refusal.reason}")
            if draft.game.over:
                return self._play_on(game)
            log.append((draft.game.moves, action))
        if game.variant.realtime:
            draft.send_away(OWNER)
        return draft.game, log


class SlowTables:
    """Every game that can be slow, ten to a server, each with two to four people of its own. Most are copies."""

    name = "slow tables"
    left_for = (HOUR / 2, 16 * HOUR)
    limits: ClassVar = {"peak_mb": 50, "seconds_to_serve": 2, "cpu_seconds_to_start": 2}
    MODES = tuple(mode for mode, variant in VARIANTS.items() if not variant.realtime)
    ORIGINALS, A_SERVER = 36, 10
    FURTHEST = 30  # presses into the round
    ID = re.compile(r"\d{17,19}(-[0-9a-f]{10})?")  # Discord's, or a table's

    def __init__(self, discord: StandIn, tables: int, rng: Random) -> None:
        self._discord, self._rng, self._originals = discord, rng, []
        servers = [discord.create_channel(discord.create_guild()) for _ in range(0, tables, self.A_SERVER)]
        self._homes = [servers[number // self.A_SERVER] for number in range(tables)]

    async def open(self, rig: Rig) -> None:
        async with virtual_clock(self._discord, rig.database_url) as owner:
            registry = (await owner.start()).registry
            for number, home in enumerate(self._homes[: self.ORIGINALS]):
                people = [self._discord.create_user(f"player {seat}") for seat in range(2 + number // 3 % 3)]
                await self._deal(home, people, self.MODES[number % len(self.MODES)])
                table = registry.by_channel[home.threads[-1].id].game.id
                for _ in range(self._rng.randrange(self.FURTHEST)):
                    saved = self._saved(rig.database_url, table)
                    if min(map(len, saved.game.match.hands)) < 2:
                        break
                    user, hand = self._hand(saved)
                    await self._press(user, hand, custom_id=self._rng.choice(hands.read(hand).moves))
                self._originals.append(table)

    async def _deal(self, home: Channel, people: list[User], mode: str) -> None:
        lobby = (await self._discord.slash(people[0], home, "uno play", game=mode, pace="slow")).response
        await asyncio.sleep(1)
        for user in people[1:]:
            await self._press(user, lobby, label="Join")
        board = next(message for message in home.threads[-1].messages if message.button("Deal"))
        await self._press(people[0], board, label="Deal")

    async def _press(self, user: User, message: Message, **button: str) -> None:
        await self._discord.click(user, message, **button)
        await asyncio.sleep(4)  # which keeps within the bot's pace of opening DMs

    @staticmethod
    def _saved(url: str, table: str) -> Saved:
        return codec.decode(read(url, "SELECT state FROM uno_tables WHERE id = ?", table)[0][0], Saved)

    def _hand(self, saved: Saved) -> tuple[User, Message]:
        seat = saved.game.match.actor
        user = self._discord.world.users[saved.game.seats[seat].user]
        return user, user.dm.stored[read_places(saved.places).dms[seat].message]

    async def leave(self, url: str, every: int) -> Hands:
        tables, saved = [*self._originals], {table: self._saved(url, table) for table in self._originals}
        originals = cycle([(saved[table], self._rows(url, table)) for table in tables])
        with closing(sqlite3.connect(sqlite_path(url))) as database, database:
            for home, (original, rows) in zip(self._homes[len(tables) :], originals, strict=False):
                ids = self._twin(original, home, with_messages=(len(tables) + 1) % every == 0)
                tables.append(ids[original.game.id])
                for name, copies in self._swapped(rows, ids).items():
                    for row in copies:
                        database.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)
        return [self._hand(self._saved(url, table)) for table in tables[every - 1 :: every]]

    @staticmethod
    def _rows(url: str, table: str) -> dict[str, list[tuple]]:
        seated = "player IN (SELECT player FROM uno_seats WHERE table_id = ?)"
        parts = {"uno_tables": "id = ?", "uno_moves": "table_id = ?", "uno_seats": "table_id = ?", "uno_dms": seated}
        return {name: read(url, f"SELECT * FROM {name} WHERE {where}", table) for name, where in parts.items()}

    def _twin(self, original: Saved, home: Channel, *, with_messages: bool) -> dict[str, str]:
        """Give a copy its own thread, people and messages. Returns the new ids by the old."""
        discord, game, places = self._discord, original.game, read_places(original.places)
        thread = discord.create_thread(home, discord.world.channels[game.channel].name)
        discord.add_bot_to_thread(thread)
        ids = {game.id: new_table_id(home.guild.id), game.guild: home.guild.id, game.channel: thread.id}
        for seat in game.seats:
            user = discord.create_user(seat.name)
            ids |= {seat.user: user.id, discord.world.users[seat.user].dm.id: user.dm.id}
        ids = {str(old): str(new) for old, new in ids.items()}
        for place in (places.board, *places.ephemerals.values(), *places.dms.values()):
            ids[str(place.message)] = str(snowflake())
            if with_messages and (message := discord.world.channels[place.channel].stored.get(place.message)):
                channel = discord.world.channels[int(ids[str(place.channel)])]
                body = self._swapped(message.data, ids)
                body = {"flags": body["flags"], "components": body["components"], "uploads": body["attachments"]}
                ids[str(place.message)] = str(discord.post_as_bot(channel, body).id)
        return ids

    def _swapped(self, data: dict, ids: dict[str, str]) -> dict:
        return json.loads(self.ID.sub(lambda found: ids.get(found[0], found[0]), json.dumps(data)))


FILLERS: dict[type[Filler], int] = {PrivateGames: 5000, SlowTables: 10_000}
