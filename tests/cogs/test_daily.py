"""The daily deal."""

import re

import pytest

from bot.computer.levels import Level, choose
from bot.engine.replays.replay import replay
from bot.engine.views import player_view
from bot.solo.daily import pick_deal
from bot.tables.computers.plans import fixed_chance
from bot.tables.game import DAY, Person, day_of
from bot.tables.requests import Request, Verb, request_for
from tests.cogs.club import open_club, refused

OTHERS = ("blue-1 blue-2", "blue-3 blue-4")


async def until_midnight(club, seconds_after=1):
    await club.wait(DAY - club.env.now().timestamp() % DAY + seconds_after)


async def finish(player, *, turns=0, holding=""):
    """Win in so many turns, or lose with these cards."""
    club, table = player.club, player.private_table
    for turn in range(turns, 0, -1):
        await club.arrange_at(table, "red-6" if turn == 1 else "red-6 red-8 red-9", *OTHERS)
        await player.click("Red 6")
    if holding:
        await club.arrange_at(table, holding, "red-7", OTHERS[1], turn=1)
        await club.wait(3)
    assert table.game.over


async def try_it(player, **result):
    await player.menu("Daily", "Play today's")
    await finish(player, **result)


def board(page):
    return re.findall(r"(?m)^(\d)\\\. \*\*(\w+)\*\* · (.*)", page.text)


def streaks(page):
    """The server's, and one's own."""
    return [*map(int, re.findall(r"streak: (\d+) day", page.text))]


async def test_a_week_of_dailies_across_restarts_midnight_and_a_missed_day(database_url):
    async with open_club(database_url) as club:
        ann, bob, cy, games = club.ann, club.bob, club.cy, []
        for day in range(1, 8):
            games.append(re.search(r"UNO ([\w ]+)", (await ann.menu("Daily")).text)[1])
            if day != 5:
                await try_it(ann, turns=2)
            if day in (1, 3, 6):
                await club.restart()
            if day in (1, 2, 4):
                await try_it(bob, turns=1)
                await try_it(cy, holding="red-5 blue-9")
            page = await ann.menu("Daily")
            assert streaks(page) == [(1, 2, 3, 4, 4, 1, 2)[day - 1]] * 2
            best = re.search(r"Best yesterday: \*\*(\w+)", page.text)
            assert (best and best[1]) == (None, "bob", "bob", "ann", "bob", None, "ann")[day - 1]
            if day == 4:
                assert streaks(await bob.menu("Daily")) == [4, 1]
                assert board(page) == [
                    ("1", "bob", "🏆 won in 1 turn"),
                    ("2", "ann", "🏆 won in 2 turns"),
                    ("3", "cy", "lost, with 14 pts left"),
                ]
            await until_midnight(club)
        assert {*games} == {"Blast", "Classic", "Flip", "No Mercy"} and games[:3] == games[4:]
        assert not await club.registry.db.connection.run("SELECT 1 FROM uno_stats")


async def test_the_same_moves_get_the_same_answers_whoever_makes_them_wherever_and_across_a_restart(club):
    await club.ann.menu("Daily", "Play today's")
    first = club.ann.private_table
    await club.ann.play_alone()
    await club.bob.menu("Daily", "Play today's", in_dm=True)
    await club.bob.play_alone(until=lambda game: game.moves > 9)
    await club.wait(3600)
    await club.restart()
    await club.bob.menu("Daily", "Play today's", in_dm=True)
    second = club.bob.private_table
    await club.bob.play_alone()
    assert (second.game.match, second.game.solo.turns) == (first.game.match, first.game.solo.turns)
    assert [name for _, name, _ in board(await club.ann.menu("Daily"))] == ["ann"]
    assert [(place, name) for place, name, _ in board(await club.bob.menu("Daily"))] == [("1", "ann"), ("1", "bob")]


@pytest.mark.parametrize("days_later", range(4))
async def test_the_hard_computers_moves_win_it_at_a_real_table_in_the_turns_that_the_page_names(club, days_later):
    await club.wait(days_later * DAY)
    page = await club.ann.menu("Daily")
    par = re.search(r"done in (\d+ turns?)", page.text)[1]
    await club.ann.click("Play today's", page)
    table, ann = club.ann.private_table, Person(club.ann.id, "ann")
    while not table.game.over:
        match = table.game.match
        if 0 in match.exposed:
            await club.as_bot(table.request(ann, Request(Verb.UNO)))
        elif match.actor == 0 and table.ask:
            move = choose(player_view(match, 0), Level.HARD, fixed_chance(match, 0))
            await club.as_bot(table.request(ann, request_for(move, match.prompt)))
        else:
            await club.wait(3)
    assert f"Your try: 🏆 won in {par}" in page.text


async def test_a_knock_out_is_placed_behind_any_other_loss_and_keeps_the_streak(club):
    while "No Mercy" not in (await club.ann.menu("Daily")).text:
        await until_midnight(club)
    await try_it(club.bob, holding="wild-draw-ten " * 9)
    await club.ann.menu("Daily", "Play today's")
    await club.arrange_at(club.ann.private_table, "blue-1 " * 24, *OTHERS)
    await club.ann.click("Draw")
    await club.wait(5)
    page = await club.ann.menu("Daily")
    assert board(page) == [("1", "bob", "lost, with 450 pts left"), ("2", "ann", "💀 knocked out")]
    assert streaks(page) == [1, 1]


def test_the_deal_follows_from_the_secret_and_the_day():
    seeds = [pick_deal(secret, day).seed for secret, day in (("a", 1), ("a", 1), ("b", 1), ("a", 5))]
    assert seeds[0] == seeds[1] and len({*seeds}) == 3


async def test_there_is_one_try_even_for_two_presses_that_cross(club):
    pages = [await club.ann.menu("Daily", in_dm=in_dm) for in_dm in (False, True, False)]
    async with club.delayed_events():
        for page in pages[:2]:
            await club.ann.click("Play today's", page)
    assert len(club.registry.tables) == 1
    await finish(club.ann, holding="red-5")
    await club.ann.click("Play today's", pages[2])
    assert "You have had your one try at today's deal" in pages[2].text
    assert (pages[2].labels, club.registry.tables) == (["Share", "Back"], {})


async def test_leaving_asks_first_and_is_placed_last(club):
    hand = await club.ann.menu("Daily", "Play today's")
    await club.ann.click("More")
    await club.ann.click("Leave")
    for _ in range(4):
        await club.wait(3)
    assert "It is your one try" in hand.text
    await club.ann.click("Concede")
    await try_it(club.bob, holding="wild wild")
    page = await club.ann.menu("Daily")
    assert ("pts left\n🏳️ **ann** · gave up" in page.text, streaks(page), page.labels) == (True, [1], ["Back"])


async def test_a_try_that_outlasts_its_day_can_be_finished_and_is_not_ranked(club):
    await until_midnight(club, -60)
    hand = await club.ann.menu("Daily", "Play today's")
    await club.wait(120)
    await finish(club.ann, turns=1)
    assert "not on the board" in hand.text and "Share" not in hand.labels
    page = await club.ann.menu("Daily")
    assert ("Best yesterday" in page.text, "Play today's" in page.labels) == (False, True)


async def test_neither_seed_nor_record_is_shown_until_the_day_is_over(club):
    hand = await club.ann.menu("Daily", "Play today's")
    game = club.ann.private_table.game
    await club.ann.play_alone()
    details = await club.ann.click("Details", hand)
    assert (details.attachments, details.labels) == ([], [])
    assert game.match.seed not in str([each.json for each in club.env.http_requests])
    await until_midnight(club)
    details = await club.ann.click("Details", hand)
    record = replay(club.env.backend.cdn.get(details.attachments[0].url).decode())
    assert (record.discrepancy, record.match.seed, day_of(game.last_input)) == (None, game.match.seed, game.day)


async def test_share_posts_one_line_once_that_names_no_card_and_leads_to_the_daily(club):
    await try_it(club.ann, turns=2)
    await club.ann.click("Share")
    (line,) = club.messages(club.channel)
    assert re.fullmatch(r"-# Daily deal · \S+ UNO \w+ · 1 Jan 2026\n\*\*ann\*\* · 🏆 won in 2 turns", line.text)
    await refused(club, club.ann.click("Share"), "already shared")
    page = await club.bob.click("Daily", line)
    assert page.ephemeral and "Play today's" in page.labels
