"""Discord's rate limits, from a token's five edits to a ban of the whole address."""

import asyncio
import re
import time
from itertools import pairwise

import pytest

from tests.process.audit import audit
from tests.process.party import Outcome, Party, Sits, prompt_of
from tests.standin import Limits, Rate

LAG = 0.06


@pytest.fixture
def limits():
    return Limits()


async def test_play_goes_on_after_a_long_global_limit(discord, owner):
    await owner.start()
    here = Party(discord, "classic", Sits.IN_CHANNEL, Sits.IN_CHANNEL, think=1, timer=30)
    by_dm = Party(discord, "blast", Sits.IN_DM, Sits.IN_DM, think=0.2, timer=30)
    await asyncio.gather(here.play(2), by_dm.start())
    await asyncio.sleep(2)

    limit = discord.faults.limit_globally(75)
    async with by_dm.playing(), here.playing():
        await owner.health_becomes(5, ok=False, gateway="limited")
        progress = here.progress
        await asyncio.sleep(limit.ends - time.monotonic() - 3)
        assert not (await owner.health())["ok"]
        assert here.progress > progress + 10, "hands in the channel need no bot token"
        assert (by_dm.progress, by_dm.people[0].panel) == (0, None)
        await discord.wait_until(lambda: by_dm.progress > 3, 3 + 2)
    assert (await owner.health())["ok"]
    assert discord.counters.rate_limited["global"] <= 4, "it must not keep trying"
    for party in here, by_dm:
        await audit(owner.database, party)


@pytest.mark.parametrize("first_refused", ["an answer to a click", "a call with the bot's token"])
async def test_nobody_loses_by_a_ban_of_the_address(discord, owner, first_refused):
    await owner.start()
    party = Party(discord, "classic", Sits.IN_CHANNEL, Sits.IN_CHANNEL, timer=30)
    await party.play(3)
    person = await party.next_turn()
    await asyncio.sleep(5)

    ban = discord.faults.ban_address(300)
    if first_refused == "an answer to a click":
        discord.slash(person.user, party.channel, "uno help")
    else:
        discord.unreact(discord.world.bot, party.board, "📣")  # which it puts back
    await owner.health_becomes(1, ok=False, gateway="limited")
    moves = await audit(owner.database, party)
    person.click(person.panel, "Draw")
    discord.slash(person.user, discord.create_channel(party.channel.guild), "uno blast start")
    await asyncio.sleep(ban.ends - time.monotonic() - 3)
    assert not (await owner.health())["ok"]
    assert await audit(owner.database, party) == moves, "a click that Discord says has failed must not count"
    assert len(owner.bot.registry.tables) == 1

    await owner.health_becomes(3 + 2, ok=True)
    await party.finish()
    await audit(owner.database, party)
    assert discord.counters.rate_limited == {"cloudflare": 1}, "every call makes a ban longer"


@pytest.mark.parametrize(("limits", "allowed"), [(Limits(overall=Rate(n, 1)), n) for n in (10, 100)])
async def test_the_tokens_limit_is_a_setting(discord, owner, allowed):
    discord.faults.set_latency(0.001, 0.01)
    await owner.launch(DISCORD_REQUESTS_A_SECOND=str(allowed))
    await discord.wait_until(lambda: discord.counters.emoji_uploads)
    began = time.monotonic()
    await discord.wait_until(lambda: discord.counters.emoji_uploads == 100, 60)
    assert 100 / allowed - 1.5 < time.monotonic() - began < 100 / allowed * 1.2
    assert not discord.counters.rate_limited


@pytest.mark.parametrize("sits", [Sits.IN_CHANNEL, Sits.IN_DM])
async def test_a_flash_hand_counts_down_each_second_within_its_tokens_limit(discord, owner, sits):
    discord.faults.set_latency(LAG / 2, LAG)
    await owner.start()
    party = Party(discord, "flash", sits, sits, sits, think=5.4, timer=6)
    ticks = {}

    def watch(message):
        if "YOUR TURN" in message.text and (left := re.search(r" \*\*(\d) s\*\*", message.text)):
            ticks.setdefault(prompt_of(message), {}).setdefault(int(left[1]), time.monotonic())

    discord.subscribe(watch)
    await party.play_until(lambda: len(ticks) > 30, 600)
    turns = [turn for turn in list(ticks.values())[:-1] if max(turn) <= 6]  # a round's first is longer
    assert len(turns) > 25
    for turn in turns:
        assert list(turn) == [6, 5, 4, 3, 2, 1]
        assert all(0.7 < later - earlier < 1.3 for earlier, later in pairwise(turn.values()))
    assert not discord.counters.rate_limited


@pytest.mark.parametrize("sits", [Sits.IN_CHANNEL, Sits.IN_DM])
async def test_a_prompt_never_waits_for_the_limit_that_cosmetic_edits_used(discord, owner, sits):
    discord.faults.set_latency(LAG / 2, LAG)
    await owner.start()
    await asyncio.sleep(30)  # until the card art no longer takes the budget
    party = Party(discord, "classic", *[sits] * 6, think=0.1, timer=30, hand_size=10, challenge="off")
    await party.play(40)
    moves = [click.interaction for click in party.clicks if click.outcome is Outcome.ACCEPTED]
    made = {prompt_of(move.first_seen): move.created for move in moves[::-1] if move.first_seen.button("Draw")}
    waits = [shown - made[prompt] for prompt, shown in party.asked.items() if prompt in made]
    assert len(waits) > 20
    assert max(waits) < 2 * LAG
    assert sum(person.panel.edits for person in party.people) > 3 * party.progress, "waiting hands were live"
    assert not discord.counters.rate_limited
