"""When and where the hard computer searches. What it finds is tested in `tests/computer`."""

import threading
from typing import NamedTuple

import pytest

from bot.computer import outlook, search
from bot.computer.levels import Level, ponder
from bot.engine.actions import Draw
from bot.tables.computers import plans, pondering

HANDS = ("blue-1 blue-2 blue-4", "red-1 red-2 red-4 green-5 green-6")


class Search(NamedTuple):
    thread: threading.Thread
    give_up: object


@pytest.fixture
def searches(monkeypatch):
    """Each finds a draw, which the quick choice would never make from `HANDS`."""
    made = []

    def ponder(view, level, rng, give_up):
        made.append(Search(threading.current_thread(), give_up))
        return Draw(view.player)

    monkeypatch.setattr(plans, "ponders", lambda view, level: view.hand[0].id == "red-1" and len(view.hand) == 5)
    monkeypatch.setattr(pondering, "ponder", ponder)
    monkeypatch.setattr(pondering, "LONGEST", 3600)  # it goes by the real clock
    return made


async def against_hard(club):
    await club.lobby("classic", 1)
    for label in ("Add computer", "Bolt: normal", "Deal"):
        await club.ann.press(label)
    return club.table


async def has_drawn(club, table):
    await club.wait(2.3)
    return len(table.game.match.hands[1]) == 6


def keep_busy(club):
    club.env.bot.scheduler.load.pressure = 0.9


async def test_it_searches_once_in_a_thread_while_it_seems_to_think(club, searches):
    table = await against_hard(club)
    await club.arrange(*HANDS, turn=1)
    (made,) = searches
    assert (table.game.match.actor, made.thread is threading.current_thread(), made.give_up()) == (1, False, False)
    await club.ann.click("More")
    assert await has_drawn(club, table) and len(searches) == 1


async def test_on_a_busy_core_it_makes_the_quick_choice_and_a_search_gives_up(club, searches):
    table = await against_hard(club)
    await club.arrange(*HANDS, turn=1)
    await club.wait(pondering.SPACING + 0.05)
    keep_busy(club)
    assert searches[0].give_up()
    await club.arrange(*HANDS, turn=1)
    assert not await has_drawn(club, table) and len(searches) == 1


async def test_a_search_that_outlasts_the_thinking_time_gives_up(club, searches, monkeypatch):
    monkeypatch.setattr(pondering, "LONGEST", 0)
    await against_hard(club)
    await club.arrange(*HANDS, turn=1)
    assert searches[0].give_up()


async def test_tables_do_not_queue_for_it(club, searches):
    first = await against_hard(club)
    club.channel = club.guild.create_text_channel("other")
    second = await against_hard(club)
    for table in (first, second):
        await club.arrange_at(table, *HANDS, turn=1)
    assert await has_drawn(club, first) and len(second.game.match.hands[1]) == 4


async def test_in_the_daily_deal_the_load_has_no_say(club, searches):
    await club.ann.menu("Daily", "Play today's")
    table = club.ann.private_table
    await club.as_bot(table.change(lambda draft: draft.change_seat(1, level=Level.HARD)))
    await club.arrange_at(table, *HANDS, HANDS[0], turn=1)
    await club.wait(2.3)
    assert (len(table.game.match.hands[1]), searches) == (4, [])


@pytest.mark.parametrize("mode", outlook.WEIGHTS)
async def test_the_real_search_moves_at_a_real_table(club, monkeypatch, mode):
    found = []

    def noting(*arguments):
        found.append(ponder(*arguments))
        return found[-1]

    monkeypatch.setattr(pondering, "ponder", noting)
    monkeypatch.setattr(search, "STEPS", 1)
    await club.lobby(mode, 1)
    for label in (*["Add computer"] * 3, "Bolt: normal", "Deal"):
        await club.ann.press(label)
    await club.arrange(HANDS[1], "blue-3 green-3", HANDS[0], HANDS[0], turn=1)
    await club.wait(2.3)
    (move,) = found
    assert len(club.table.game.match.hands[1]) == (3 if move == Draw(1) else 1)
