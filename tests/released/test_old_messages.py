"""The tables that 1.1.0 saved go on, with their boards and hands still on Discord as content, an embed and buttons."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from shutil import copy

import pytest
from simcord.backend import Backend

from bot.engine.cards import CARDS
from bot.messages.places import read_places
from bot.tables.recovery import read_saved
from tests.cogs.club import Player, Seen, open_club
from tests.payloads import V2, is_board

RELEASE = Path(__file__).parent / "1.1.0"
EXPECTED = json.loads((RELEASE / "expected.json").read_text())
EPHEMERAL, COMPONENT = 1 << 6, 3
CAPTURE_TOOK = 20  # seconds from the start of the simulator's clock, which is where the capture began too
ON_THE_BOARD = ("deal", "next_round")

every_table = pytest.mark.parametrize(
    "table", [table for table, was in EXPECTED["tables"].items() if ":ready:" not in was["button"]]
)  # but the tournament's


class OldServer:
    """The server in which the release was captured, rebuilt on the simulator with the same ids."""

    def __init__(self, club, folder, patch):
        self.club, self.backend, self._next_id = club, club.env.backend, []
        self.database = copy(RELEASE / "uno.db", folder / "old.db")
        with closing(sqlite3.connect(self.database)) as db:
            rows = db.execute("SELECT id, state FROM uno_tables WHERE status = 'live'").fetchall()
        self.saved = {table: read_saved(state, table) for table, state in rows}
        self.players = {}
        allocate = self.backend.snowflake
        patch.setattr(self.backend, "snowflake", lambda: self._next_id.pop() if self._next_id else allocate())
        self.guild = self._with_id(EXPECTED["guild"], club.env.create_guild, "old")

    def _with_id(self, number, make, *arguments, **named):
        self._next_id.append(number)
        return make(*arguments, **named)

    def rebuild(self, table):
        """The club moves to its channel. Returns its messages, by seat and "board"."""
        game, places = self.saved[table].game, read_places(self.saved[table].places)
        self.club.channel = self._with_id(game.channel, self.guild.create_text_channel, "table")
        for seat in game.seats:
            if seat.user:
                user = self._with_id(seat.user, self.club.env.create_user, seat.name)
                self.players[seat.user] = Player(self.club, self.guild.add_member(user))
        button = EXPECTED["tables"][table]["button"]
        if game.mode == "flash":  # which comes back paused, and waits for everyone
            button = button.replace(":pause:", ":ready:")
        messages = {"board": self._message(places.board, game.host, button)}
        for seat, place in places.dms.items():
            self._with_id(place.channel, self.backend.get_dm_channel, game.seats[seat].user)
            messages[seat] = self._message(place, game.seats[seat].user, button)
        for seat, place in places.ephemerals.items():
            messages[seat] = self._message(place, game.seats[seat].user, button, ephemeral=True)
        self.club.people = [*self.players.values()]
        return messages

    def _message(self, place, user, button, *, ephemeral=False):
        backend, row = self.backend, [{"type": 2, "style": 2, "label": "Old", "custom_id": button}]
        message = self._with_id(
            place.message,
            backend.create_message,
            place.channel,
            backend.bot_user.id,
            "As it was",
            embeds=[{"title": "UNO", "description": "As it was"}],
            components=[{"type": 1, "components": row}],
            flags=EPHEMERAL * ephemeral,
            interaction_metadata={"id": "1", "type": COMPONENT, "user": {"id": str(user)}} if ephemeral else None,
            broadcast=False,
        )
        if token := place.token:
            guild, number = backend.get_channel(place.channel).guild_id, int(token.value.rpartition("_")[2])
            click = self._with_id(number, backend.new_interaction, COMPONENT, place.channel, user, guild)
            click.responded, click.message_id, click.source_message_id = True, message.id, message.id
        return Seen(self.club.env, message)

    async def upgrade(self, table, downtime):
        """The new version starts on the old database, which then holds only that table."""
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute("DELETE FROM uno_tables WHERE id != ?", [table])
            db.execute("DELETE FROM uno_tournaments")
        await self.club.wait(CAPTURE_TOOK + downtime)
        self.club.settings = replace(self.club.settings, database_url=f"sqlite:///{self.database}")
        await self.club.restart()
        await self.club.wait(1)


@pytest.fixture
async def old(tmp_path, monkeypatch):
    allocate = Backend._allocate_at
    monkeypatch.setattr(Backend, "_allocate_at", lambda *arguments: allocate(*arguments) + (1 << 21))  # no old id
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        yield OldServer(club, tmp_path, monkeypatch)


def progress(game):
    return game.moves, game.match and game.match.round, game.pause, game.unready


def is_converted(message):
    stored = message._message
    return bool(stored.flags & V2 and not stored.content and not stored.embeds)


@every_table
@pytest.mark.parametrize("downtime", [0, 20 * 60, 2 * 3600], ids=["tokens-alive", "tokens-dead", "hours-later"])
async def test_the_board_and_the_hands_are_converted_or_posted_anew(old, table, downtime):
    club, messages = old.club, old.rebuild(table)
    assert not any(map(is_converted, messages.values()))
    await old.upgrade(table, downtime)

    boards = [each for each in club.messages(club.channel) if each.buttons]
    assert [(is_board(each.payload), is_converted(each)) for each in boards] == [(True, True)]
    for seat, cards in enumerate(EXPECTED["tables"][table]["hands"] or ()):
        player = club.player_at(seat)
        hand = player.panel
        assert is_converted(hand)
        assert downtime or hand.id == messages[seat].id
        assert not club.match.in_play or hand.cards == sorted(CARDS[card.partition("/")[0]].name for card in cards)


@every_table
@pytest.mark.parametrize("downtime", [0, 20 * 60], ids=["tokens-alive", "tokens-dead"])
async def test_a_button_works_on_a_message_that_is_still_old(old, table, downtime):
    club, messages, was = old.club, old.rebuild(table), EXPECTED["tables"][table]
    club.env.inject_error("PATCH", "*", status=503, times=None)
    await old.upgrade(table, downtime)
    player, before = old.players[was["user"]], club.table.game
    message = messages["board" if was["button"].split(":")[2] in ON_THE_BOARD else before.seat_of(player.id)]
    assert (is_converted(message), message.labels) == (False, ["Old"])

    await player.click("Old", message)
    after = club.table.game
    assert (is_converted(message), "⚠️" in message.text) == (True, False)
    assert progress(after) != progress(before)

    club.env.backend.faults.clear()
    await club.wait(60)
    assert is_converted(club.board)
    assert all(is_converted(club.player_at(seat).panel) for seat in after.people)
