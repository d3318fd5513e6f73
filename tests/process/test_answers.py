"""Clicks whose answers, or whose messages, have a hard way."""

import asyncio
from math import inf

import pytest

from bot.tables.clocks import GRACE
from tests.process.audit import audit
from tests.process.party import Party, Sits, boards_in, prompt_of

TIMER = 3
CALLBACK = "^POST /interactions/"
REFUSALS = {
    "its content": lambda faults: faults.fail(CALLBACK, 400, 50035),
    "a permission": lambda faults: faults.fail(CALLBACK, 403, 50013),
    "a rate limit": lambda faults: faults.fail(CALLBACK, 429, times=2),
    "an outage": lambda faults: faults.fail(CALLBACK, 503, times=3),
    "a lost answer": lambda faults: faults.fail(CALLBACK, 502, applied=True),
    "a cut connection": lambda faults: faults.hang_up(CALLBACK),
}


@pytest.mark.parametrize("refusal", REFUSALS)
async def test_a_click_that_counted_is_answered_though_the_first_answer_is_refused(discord, owner, refusal):
    await owner.start()
    party = Party(discord, "classic", Sits.IN_CHANNEL, Sits.IN_DM, think=3)
    party.on_click = lambda person, click: REFUSALS[refusal](discord.faults)
    REFUSALS[refusal](discord.faults)
    await party.play_until(lambda: len(party.asked) > 5, 100)
    await asyncio.sleep(5)
    assert discord.counters.missed_acks == 0
    assert await audit(owner.database, party) >= 5
    assert boards_in(party.channel) == [party.board]
    assert {prompt_of(person.panel) for person in party.people if person.next_move()} == {max(party.asked)}


@pytest.mark.parametrize("posted_by", ["/interactions/", "/channels/"])
async def test_a_click_on_a_board_whose_post_has_not_returned(discord, owner, posted_by):
    await owner.start()
    party = Party(discord, "blast", Sits.IN_DM, Sits.IN_DM)
    if posted_by == "/channels/":
        await party.start()
        await asyncio.sleep(1)
    old = party.board
    discord.faults.delay_answer(f"^POST {posted_by}", 2)
    discord.delete_message(old) if old else party.start()
    await discord.wait_until(lambda: party.channel.messages)
    (board,) = party.channel.messages
    await party.people[1].click(board, "Join").interaction

    await asyncio.sleep(5)
    assert party.channel.messages == [board]
    assert "**bob**" in board.text
    await party.play(3)
    assert boards_in(party.channel) == [board]


async def test_a_click_on_a_dm_hand_whose_post_has_not_returned(discord, owner):
    await owner.start()
    party = Party(discord, "classic", Sits.IN_DM, Sits.IN_DM, think=0.1)
    for person in party.people:
        discord.faults.delay_answer(f"^POST /channels/{person.user.dm.id}/", 4)
    await party.play(4)
    await asyncio.sleep(10)
    assert [person.user.dm.messages for person in party.people] == [[person.panel] for person in party.people]
    assert {prompt_of(person.panel) for person in party.people} == {max(party.asked)}
    await party.play(4)
    await audit(owner.database, party)


async def test_failing_requests_cost_nobody_a_turn(discord, owner):
    await owner.start()
    party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_CHANNEL, Sits.IN_DM, timer=TIMER)
    await party.play(3)

    limited = discord.faults.fail("^(PATCH|POST) /(channels|webhooks|interactions)", 429, times=4)
    await party.play_until(lambda: not limited.times)

    for click in party.clicks:
        click.interaction.expire_token()
    await party.play(20)
    assert 0 < discord.counters.errors[401, 50027] <= 3 * len(party.people), "a dead token is not tried every turn"

    outage = discord.faults.fail("^PATCH", 500, times=inf)
    async with party.playing():
        await discord.wait_until(lambda: discord.counters.errors[500, 0])
        await asyncio.sleep(TIMER + GRACE + 0.1)  # a clock that did not wait would now have run out
        outage.times = 0
    await party.finish()
    await audit(owner.database, party)


async def test_health_is_false_while_no_answer_gets_through(discord, owner):
    await owner.start()
    party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_DM, think=1)
    await party.play(2)
    outage = discord.faults.fail("", 503, times=inf)
    async with party.playing():
        await owner.health_becomes(5, ok=False, gateway="failing")
        await asyncio.sleep(60)
        assert not (await owner.health())["ok"]
        outage.times = 0
        await owner.health_becomes(30, ok=True)
    await party.play(3)
    await audit(owner.database, party)


async def test_a_game_outlives_every_token(discord, owner):
    await owner.start()
    party = Party(discord, "classic", *Sits)
    await party.play(4)
    await asyncio.sleep(discord.limits.token_seconds + 1)
    assert all("Not up to date" in person.user.ephemerals[-1].text for person in party.people[1:])
    await party.finish()
    await audit(owner.database, party)
    assert not discord.counters.errors[401, 50027]
    assert boards_in(party.channel) == [party.board]
