import discord

from tests.cogs.club import refused


def failures(answer):
    return [line for line in answer.text.splitlines() if line.startswith("❌")]


async def test_it_tries_everything_and_cleans_up(club):
    await refused(club, club.ann.command("selftest"), "Only a moderator")
    moderator = club.add_moderator()
    answer = await moderator.command("selftest")
    assert (answer.ephemeral, failures(answer), answer.text.count("✅")) == (True, [], 12)
    assert (club.messages(club.channel), moderator.dms, club.channel.threads) == ([], [], [])


async def test_each_failure_comes_with_its_fix(club):
    denied = discord.PermissionOverwrite(add_reactions=False, create_public_threads=False)
    channel = club.guild.create_text_channel("strict", overwrites={club.guild.me: denied})
    moderator = club.add_moderator()
    moderator.close_dms()
    answer = await moderator.command("selftest", channel)
    assert [line.partition(" · ")[0] for line in failures(answer)] == [
        "❌ Adding a reaction",
        "❌ A DM to you",
        "❌ Opening a thread",
    ]
    for words in ("3 checks failed", "Add Reactions", "Privacy Settings", "Create Public Threads"):
        assert words in answer.text
