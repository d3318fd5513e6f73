"""`/uno selftest` names what is wrong and how to mend it, and leaves nothing behind."""

import asyncio
from math import inf

import pytest
from discord import Permissions

from bot.art import pictures
from tests.standin import EACH_QUIRK, Limits
from tests.standin.quirks import Quirks
from tests.standin.world import BOT_PERMISSIONS

FAILS_UNDER = {
    "bot_edits_refused": {"Editing a follow-up with the bot's token": "Games still work"},
    "slow_emoji_uploads": {"Card pictures": "still being uploaded"},
    "dm_opens_refused": {"A DM to you": "Try again in a minute"},
    "dm_sends_refused": {"A DM to you": "Try again in a minute"},
    "follow_ups_refused": dict.fromkeys(["A follow-up message", "A public message from that press"], "still work"),
    "follow_ups_stay_private": {"A public message from that press": "Games still work"},
    "flaky_emojis": {"Card pictures": "refused one on a button"},
}
REPORTED = {
    "nothing": [
        "bot token edits an interaction's message: yes",
        "ephemeral message's token posts in public: yes",
        "limit of an interaction token: 5, renewed in 2.0 s",
        "that limit is shared in a channel: no",
        "that limit is shared between channels: no",
        "shard of a DM click: 0",
        f"emoji uploads: {len(pictures())} in",
    ],
    "bot_edits_refused": ["bot token edits an interaction's message: no: 403/50005"],
    "tokens_share_channel_limit": ["shared in a channel: yes", "shared between channels: no"],
    "tokens_share_bot_limit": ["shared in a channel: yes", "shared between channels: yes"],
    "dm_opens_refused": ["status of 40003: 400", "shard of a DM click: not settled"],
    "follow_ups_stay_private": ["posts in public: no, it came out private", "FAILED: A public message"],
    "dms_on_last_shard": ["shard of a DM click: 1"],
}


@pytest.fixture
def limits():
    return Limits()


@pytest.fixture
def mod(discord):
    return discord.create_user("mod", manager=True)


async def start(discord, owner):
    await owner.start(SHARD_COUNT=str(discord.shard_count))
    await discord.wait_until(lambda: len(discord.world.emojis) == len(pictures()) or discord.quirks.slow_emoji_uploads)


async def selftest(discord, user, channel):
    """The names of the checks that passed, and the advice for each that failed."""
    user.stored_ephemerals.clear()
    answer = (await discord.slash(user, channel, "uno selftest")).response
    await discord.wait_until(lambda: answer.button("Press me"), 60)
    for message in (answer, *channel.messages, *user.dm.messages):
        await asyncio.sleep(3)
        if message.button("Press me"):
            await discord.click(user, message, "Press me")
        if message in channel.messages and message.parts:
            discord.react(user, message, "👋")
    await discord.wait_until(lambda: "The round trip" in answer.text, 60)
    await discord.wait_until(lambda: "For a bug report" in user.ephemerals[-1].text)
    report = user.ephemerals[-1]
    if discord.quirks.follow_ups_refused:
        assert user.ephemerals == [answer]
    else:
        assert (user.ephemerals, report.parts) == ([answer, report], []), "a phone copies only a plain message"
    assert (user.dm.messages, channel.messages) == ([], [])
    assert [thread for thread in channel.threads if thread.messages or not thread.archived] == []
    heading, *lines = answer.text.partition("-# For a bug report")[0].splitlines()
    names = [line[2:].partition(" · ")[0] for line in lines]
    passed = [name for name, line in zip(names, lines, strict=True) if line.startswith("✅")]
    failed = {names[number]: lines[number + 1] for number, line in enumerate(lines) if line.startswith("❌")}
    assert heading[6:].startswith(f"{len(failed)} check" if failed else "All is well")
    return passed, failed


def insist(failed, expected):
    assert failed.keys() == expected.keys()
    assert {name: advice for name, advice in failed.items() if expected[name] not in advice} == {}


@pytest.mark.parametrize("shard_count", [2])
async def test_all_is_well_and_each_quirk_is_found_and_reported(discord, owner, mod):
    channel = discord.create_channel(discord.create_guild())
    await start(discord, owner)
    for name in ["nothing", *sorted(EACH_QUIRK.keys() - {"slow_emoji_uploads"})]:
        discord.quirks = EACH_QUIRK.get(name, Quirks())
        discord.quirks.emoji_odds = 1
        passed, failed = await selftest(discord, mod, channel)
        insist(failed, FAILS_UNDER.get(name, {}))
        assert len(passed) == 18 or failed
        assert [fact for fact in REPORTED.get(name, []) if fact not in mod.ephemerals[-1].text] == [], name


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
    barred = ["Starting a game here", "Posting here", "Editing a follow-up with the bot's token"]
    insist(failed, dict.fromkeys(barred, "private thread"))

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
    asyncio.get_running_loop().call_later(3, (tmp_path / "uno.db").unlink)
    _, failed = await selftest(discord, mod, channel)
    advice = {"Adding a reaction": "busy", "The database": "uno-bot check", "The round trip to Discord": "nearer"}
    insist(failed, advice)


async def test_it_is_for_moderators(discord, owner):
    await owner.start()
    channel = discord.create_channel(discord.create_guild())
    refused = await discord.slash(discord.create_user("ann"), channel, "uno selftest")
    assert "Only a moderator" in refused.response.text
    assert not discord.counters.bot_requests["POST /channels/{channel}/messages"]
