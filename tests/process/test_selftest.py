"""`/uno selftest` names what is wrong and how to mend it, and leaves nothing behind."""

import asyncio
from math import inf

import pytest
from discord import Permissions

from bot.art import pictures
from tests.standin import EACH_QUIRK, Limits
from tests.standin.world import BOT_PERMISSIONS

FAILS_UNDER = {
    "bot_edits_refused": {"Editing that follow-up with the bot's token": "Games still work"},
    "slow_emoji_uploads": {"Card pictures": "still being uploaded"},
    "dm_opens_refused": {"A DM to you": "Try again in a minute"},
    "dm_sends_refused": {"A DM to you": "Try again in a minute"},
    "follow_ups_refused": {"A follow-up message": "Games still work"},
}


@pytest.fixture
def limits():
    return Limits()


@pytest.fixture
def mod(discord):
    return discord.create_user("mod", manager=True)


async def start(discord, owner):
    await owner.start()
    await discord.wait_until(lambda: len(discord.world.emojis) == len(pictures()) or discord.quirks.slow_emoji_uploads)


async def selftest(discord, user, channel):
    """The names of the checks that passed, and the advice for each that failed."""
    user.stored_ephemerals.clear()
    answer = (await discord.slash(user, channel, "uno selftest")).response
    await discord.wait_until(lambda: "The round trip" in answer.text, 60)
    assert (user.ephemerals, user.dm.messages, channel.messages) == ([answer], [], [])
    assert [thread for thread in channel.threads if thread.messages or not thread.archived] == []
    verdict, *lines = answer.text.splitlines()
    names = [line[2:].partition(" · ")[0] for line in lines]
    passed = [name for name, line in zip(names, lines, strict=True) if line.startswith("✅")]
    failed = {names[number]: lines[number + 1] for number, line in enumerate(lines) if line.startswith("❌")}
    assert verdict.startswith(f"{len(failed)} check" if failed else "All is well")
    return passed, failed


def insist(failed, expected):
    assert failed.keys() == expected.keys()
    assert {name: advice for name, advice in failed.items() if expected[name] not in advice} == {}


async def test_all_is_well_and_each_quirk_is_found(discord, owner, mod):
    channel = discord.create_channel(discord.create_guild())
    await start(discord, owner)
    passed, failed = await selftest(discord, mod, channel)
    assert (len(passed), failed) == (12, {})
    for name in EACH_QUIRK.keys() - {"slow_emoji_uploads"}:
        discord.quirks = EACH_QUIRK[name]
        discord.quirks.emoji_odds = 1
        insist((await selftest(discord, mod, channel))[1], FAILS_UNDER.get(name, {}))


async def test_it_says_how_far_slow_uploads_have_come(discord, owner, mod):
    discord.quirks = EACH_QUIRK["slow_emoji_uploads"]
    await start(discord, owner)
    _, failed = await selftest(discord, mod, discord.create_channel(discord.create_guild()))
    insist(failed, FAILS_UNDER["slow_emoji_uploads"])
    assert f"of {len(pictures())}" in mod.ephemerals[0].text


async def test_missing_access_is_named(discord, owner, mod):
    channel = discord.create_channel(discord.create_guild())
    no_threads = BOT_PERMISSIONS & ~Permissions(create_public_threads=True).value
    strict = discord.create_channel(discord.create_guild(bot_permissions=no_threads))
    uninvited = discord.create_channel(discord.create_guild(bot_member=False))
    await start(discord, owner)

    _, failed = await selftest(discord, mod, discord.create_thread(channel, private=True))
    insist(failed, dict.fromkeys(["Posting here", "Editing that follow-up with the bot's token"], "private thread"))

    _, failed = await selftest(discord, mod, uninvited)
    assert {"Posting here", "Opening a thread"} <= failed.keys()
    assert all("scope=bot" in advice for advice in failed.values())

    mod.dms_closed = True
    discord.faults.fail("/reactions/", 403, 50013)
    _, failed = await selftest(discord, mod, strict)
    advice = {"Adding a reaction": "Add Reactions", "A DM to you": "Privacy", "Opening a thread": "Public Threads"}
    insist(failed, advice)


async def test_a_thread_is_deleted_where_the_bot_may(discord, owner, mod):
    permissions = BOT_PERMISSIONS | Permissions(manage_threads=True).value
    channel = discord.create_channel(discord.create_guild(bot_permissions=permissions))
    await start(discord, owner)
    assert (await selftest(discord, mod, channel))[1] == {}
    assert channel.threads == []


async def test_a_slow_or_busy_discord_and_a_lost_database_are_named(discord, owner, mod, tmp_path):
    channel = discord.create_channel(discord.create_guild())
    await start(discord, owner)
    discord.faults.set_latency(1.2, 1.2)
    discord.faults.fail("/reactions/", 503, times=inf)
    (tmp_path / "uno.db").unlink()
    await asyncio.sleep(1)
    _, failed = await selftest(discord, mod, channel)
    advice = {"Adding a reaction": "busy", "The database": "uno-bot check", "The round trip to Discord": "nearer"}
    insist(failed, advice)


async def test_it_is_for_moderators(discord, owner):
    await owner.start()
    channel = discord.create_channel(discord.create_guild())
    refused = await discord.slash(discord.create_user("ann"), channel, "uno selftest")
    assert "Only a moderator" in refused.response.text
    assert not discord.counters.bot_requests["POST /channels/{channel}/messages"]
