"""A saved table or tournament with a wrong value is set aside, or else it can be played and ended."""

import logging
import sqlite3
from contextlib import closing
from random import Random

import pytest

from bot.computer.levels import Level
from bot.engine.rules import VARIANTS
from bot.screens.message import button_id, parse_button
from bot.solo.games import private_game
from bot.tables.game import Person, Solo
from bot.tables.requests import Request, Verb
from bot.tournaments.director import Director
from bot.tournaments.state import Tournament
from tests.damage import sample
from tests.damage.documents import damaged_copies
from tests.payloads import buttons_of
from tests.tables.rig import CHANNEL, GUILD, user_of

MODERATOR = Person(9, "mod", moderator=True)
NIGHT = f"{GUILD}-{'a' * 10}"
MOVES = (Verb.PICK, Verb.PLAY, Verb.DRAW, Verb.SLOT, Verb.PASS, Verb.COLOR, Verb.SWAP, Verb.READY, Verb.NEXT_ROUND)


async def press_about(rig, rng, times):
    for _ in range(times):
        for seat in range(3):
            hands = [message for message in rig.net.messages if rig.net.channel_of[message] == user_of(seat)]
            offered = buttons_of(rig.net.messages[max(hands)]) if hands else []
            moves = [b["custom_id"] for b in offered if not b.get("disabled") and is_move(b["custom_id"])]
            if moves:
                await rig.send(seat, rng.choice(moves))
        await rig.wait(1.5)


def is_move(custom_id):
    return (found := parse_button(custom_id)) and found[1].verb in MOVES


async def in_the_lobby(rig):
    await rig.lobby("blast", 3, computers=1)
    await rig.request(0, Verb.KICK, number=user_of(2))


def in_play(mode, **options):
    async def reach(rig):
        await rig.deal(mode, 3, 1, **options)
        await press_about(rig, Random(0), 12)

    return reach


async def in_a_race(rig):
    await rig.position("flash", "red-slap red-1 red-2", "blue-1 blue-2", "blue-3 blue-4", top="red-5", turn=0)
    await rig.click(0, "Red Slap")
    await rig.wait(0.3)
    await rig.click(1, "SLAP!")


async def between_rounds(rig):
    await rig.position("classic", "red-7", "blue-1 wild", "blue-3", options={"scoring": "points"}, turn=0)
    await rig.click(0, "Red 7")


async def waiting_for_agreement(rig):
    await in_play("blast")(rig)
    await rig.request(0, Verb.KICK, number=user_of(2))
    await rig.request(0, Verb.STOP)


async def slowly(rig):
    await rig.lobby("classic", 3)
    await rig.request(0, Verb.PACE, number=1)
    await rig.request(0, Verb.DEAL)
    await press_about(rig, Random(0), 4)


async def alone(rig):
    game = private_game(0, user_of(0), Person(user_of(0), "p0"), "blast", Level.EASY, Solo(lesson=True), "", rig.now())
    rig.table = await rig.registry.open_private(game)


async def in_a_tournament(rig):
    async def post():
        return await rig.net.post(CHANNEL, None)

    options = VARIANTS["classic"].options["scoring"].set(VARIANTS["classic"].defaults, "single")
    await rig.director.open(Tournament(1, NIGHT, GUILD, CHANNEL, user_of(0), "classic", options, 3, 2, rig.now()), post)
    for seat in range(5):
        await rig.director.request(NIGHT, Person(user_of(seat), f"p{seat}"), Request(Verb.SIGN_UP))
    await rig.director.request(NIGHT, MODERATOR, Request(Verb.BEGIN))
    await rig.wait(1)
    await next(iter(rig.registry.tables.values())).request(MODERATOR, Request(Verb.STOP))


async def play_and_end(rig):
    await press_about(rig, Random(1), 3)
    await rig.wait(130)
    for _ in range(4):  # a tournament opens more
        for table in list(rig.registry.tables.values()):
            await table.request(MODERATOR, Request(Verb.DEAL))
            await rig.wait(1)
            await table.request(MODERATOR, Request(Verb.STOP))
            for verb in (Verb.LOG, Verb.DETAILS):
                await rig.router.press(rig.call(0, CHANNEL, 1, button_id(table.game.id, Request(verb))))
        await rig.wait(1)
    await rig.director.request(NIGHT, MODERATOR, Request(Verb.STOP))
    await rig.wait(1000)
    if rig.registry.tables or ((night := rig.director.named(NIGHT)) and (night.open_threads or not night.announced)):
        logging.getLogger(__name__).error("it does not end")


@pytest.mark.parametrize(
    ("row", "reach"),
    [
        pytest.param("uno_tables", in_the_lobby, id="lobby"),
        *(pytest.param("uno_tables", in_play(mode), id=mode) for mode in VARIANTS),
        pytest.param("uno_tables", in_play("classic", stacking="any", seven_zero=True, rounds=3), id="house rules"),
        pytest.param("uno_tables", slowly, id="slow"),
        pytest.param("uno_tables", alone, id="lesson"),
        pytest.param("uno_tables", in_a_race, id="race"),
        pytest.param("uno_tables", between_rounds, id="between rounds"),
        pytest.param("uno_tables", waiting_for_agreement, id="over"),
        pytest.param("uno_tables", in_a_tournament, id="heat"),
        pytest.param("uno_tournaments", in_a_tournament, id="tournament"),
    ],
)
async def test_one_wrong_value_costs_one_line_of_the_log_at_most(rig, row, reach, caplog):
    rig.director = Director(rig.registry, rig.announcer)
    rig.listeners.append(lambda registry: setattr(rig, "director", Director(registry, rig.announcer)))
    await reach(rig)
    await rig.wait()
    rig.registry.drop_all()
    live, messages, faults, outcomes = rig.sqlite.sqlite, dict(rig.net.messages), [], set()
    key, state = live.execute(f"SELECT id, state FROM {row} WHERE state <> ''").fetchone()
    with closing(sqlite3.connect(":memory:")) as whole:
        live.backup(whole)
        for change, damaged in [("nothing", state), ("all", "x"), *sample(damaged_copies(state), 60)]:
            whole.backup(live)
            live.execute(f"UPDATE {row} SET state = ? WHERE id = ?", (damaged, key))
            rig.net.messages = dict(messages)
            caplog.clear()
            await rig.boot()
            await play_and_end(rig)
            rig.registry.drop_all()
            lines = [each for each in caplog.records if each.levelno >= logging.WARNING]
            outcomes.add((change, any("set aside" in each.getMessage() for each in lines)))
            if len({each.getMessage() for each in lines}) > 1 or len(lines) > 3 or "ERROR" in caplog.text:
                faults.append(f"{change}: {lines[0].getMessage()} {lines[0].exc_info and lines[0].exc_info[1]!r}"[:200])
    caplog.clear()
    assert not faults, "\n".join(faults)
    assert {("nothing", False), ("all", True)} <= outcomes
