"""Two processes over one PostgreSQL. The tables are shard 1's, and what is done without the bot arrives on shard 0."""

import asyncio

import pytest

from tests.process.audit import audit
from tests.process.hosting import PATIENCE, eventually, fetch
from tests.process.party import Party, Sits

# So long that a list of ten people is more than PostgreSQL passes on.
PROFILE = {"collectibles": "x" * 800}


@pytest.fixture
def shard_count():
    return 2


@pytest.fixture
async def shards(discord, host, postgres):
    discord.world.user_install = True
    host.database = postgres.new_database()
    host.env |= {"SHARD_COUNT": "2", "TEST_LINGERS": "1"}
    shards = await asyncio.gather(host.start(SHARD_IDS="0"), host.start(SHARD_IDS="1"))
    await discord.wait_until(lambda: discord.world.commands, PATIENCE)
    return shards


async def answer_to(discord, act, *arguments, **options):
    """On a busy machine a command or a click may first be told to try again."""
    async with asyncio.timeout(PATIENCE):
        while True:
            answer = (await act(*arguments, **options)).response
            if "try again" not in (await discord.wait_until(lambda answer=answer: answer.text, PATIENCE)).lower():
                return answer


async def count(shard, metric):
    _, metrics = await fetch(shard, "/metrics")
    return next(float(line.split()[1]) for line in metrics.splitlines() if line.startswith(f"{metric} "))


async def test_chats_without_the_bot_are_served_by_the_process_that_holds_their_id(discord, host, shards):
    people = [discord.create_user(f"guest{number}") for number in range(10)]
    for user in people:
        user.data |= PROFILE
    server = discord.create_guild(shard=1, installed=False)
    for chat in discord.create_group_dm(*people, shard=1), discord.create_channel(server):
        party = Party(discord, "classic", Sits.IN_CHANNEL, Sits.IN_CHANNEL, channel=chat)
        await party.play(4)
        second = await answer_to(
            discord, discord.slash, people[0], chat, "uno play", game="flip", **{"with": people[1]}
        )
        assert "This chat already has a table" in second.text
        await audit(host.database, party)

    assert [await count(shard, "uno_tables") for shard in shards] == [0, 2]
    assert (discord.counters.missed_acks, discord.counters.double_acks) == (0, 0)
    assert not [route for route in discord.counters.bot_requests if "/channels" in route or "/guilds" in route]


async def test_a_private_game_of_the_other_process_goes_on_in_a_dm_even_from_its_sleep(discord, host, shards):
    channel, ann = discord.create_channel(discord.create_guild(shard=1)), discord.create_user("ann")

    async def through_the_menu(place, *labels):
        page = await answer_to(discord, discord.slash, ann, place, "uno play")
        for label in labels:
            await discord.wait_until(lambda label=label: page.button(label), PATIENCE)
            await answer_to(discord, discord.click, ann, page, label)
        return page

    await through_the_menu(channel, "Learn", "Blast")  # a lesson, since its deal is known
    first = await through_the_menu(ann.dm, "My games", "Continue")
    await discord.wait_until(lambda: first.button("Red 7"), PATIENCE)

    await eventually(lambda: count(shards[1], "uno_tables_asleep"))
    second = await through_the_menu(ann.dm, "My games", "Continue", "Red 7")
    await discord.wait_until(lambda: not second.button("Red 7"), PATIENCE)
    assert [bool(await count(shard, "uno_moves_total")) for shard in shards] == [False, True]
    assert (discord.counters.missed_acks, discord.counters.double_acks) == (0, 0)
