"""How the bot and its commands come to be in a server."""

import asyncio
import json

import pytest
from babel.messages.catalog import Catalog

from bot.text.languages import LANGUAGES, Language
from tests.process.hosting import eventually
from tests.process.party import Party, Sits


def german(play_uno):
    catalogue = Catalog("de")
    catalogue.add("Play UNO", play_uno)
    return Language("de", lambda: catalogue)


async def syncs_at_a_start(discord, owner):
    before = discord.counters.bot_requests["PUT /applications/{app}/commands"]
    await owner.start()
    return discord.counters.bot_requests["PUT /applications/{app}/commands"] - before


async def test_commands_are_synced_when_they_differ_and_only_then(discord, owner, monkeypatch):
    discord.enable_activities()
    launch = discord.world.commands["launch"]
    monkeypatch.setitem(LANGUAGES, "de", german("Spiel UNO"))
    assert [await syncs_at_a_start(discord, owner) for _ in range(2)] == [1, 0]
    uno = discord.world.commands["uno"]
    assert (uno["contexts"], uno["integration_types"]) == ([0, 1], [0])
    assert uno["description_localizations"]["de"] == "Spiel UNO"
    assert not uno["name_localizations"]

    monkeypatch.setitem(LANGUAGES, "de", german("UNO spielen"))
    assert await syncs_at_a_start(discord, owner) == 1
    assert discord.world.commands["uno"]["description_localizations"]["de"] == "UNO spielen"

    for field, other in ("contexts", [0, 1, 2]), ("integration_types", [0, 1]):
        discord.world.commands["uno"][field] = other
        assert await syncs_at_a_start(discord, owner) == 1
        assert discord.world.commands["uno"][field] == uno[field]

    game = next(each for each in discord.world.commands["uno"]["options"] if each["name"] == "rules")["options"][0]
    game["choices"][0]["name_localizations"] = {"ja": "ウノ"}
    assert [await syncs_at_a_start(discord, owner) for _ in range(2)] == [1, 0]
    assert "ウノ" not in json.dumps(discord.world.commands, ensure_ascii=False)
    assert discord.world.commands.keys() == {"uno", "launch"}
    assert discord.world.commands["launch"] | {"version": launch["version"]} == launch


def reach(discord):
    uno = discord.world.commands["uno"]
    return uno["contexts"], uno["integration_types"]


async def test_user_installs_are_offered_the_commands_while_they_are_switched_on(discord, owner):
    for switch, expected in (False, ([0, 1], [0])), (True, ([0, 1, 2], [0, 1])), (False, ([0, 1], [0])):
        discord.world.user_install = switch
        assert [await syncs_at_a_start(discord, owner) for _ in range(2)] == [1, 0]
        assert reach(discord) == expected


async def test_the_plain_commands_are_synced_if_those_for_user_installs_are_refused(discord, owner):
    discord.world.user_install = True
    await owner.launch()
    await discord.wait_until(lambda: discord.counters.bot_requests["GET /oauth2/applications/@me"])
    discord.world.user_install = False
    await discord.wait_until(lambda: discord.world.commands)
    assert (reach(discord), discord.counters.errors) == (([0, 1], [0]), {(400, 50035): 1})


async def test_a_lobby_that_was_forced_to_be_private_gives_way_to_the_reason(discord, owner):
    channel, ann = discord.create_channel(discord.create_guild(installed=False)), discord.create_user("ann")
    discord.world.user_install, channel.guild.external_apps = True, False
    registry = (await owner.start()).registry
    answer = (await discord.slash(ann, channel, "uno blast start")).response
    await discord.wait_until(lambda: "Only you can see my answers here" in answer.text)
    await eventually(lambda: not registry.tables)
    assert (ann.ephemerals, channel.messages, registry.by_channel) == ([answer], [], {})
    assert [button.label for button in answer.buttons] == ["Play now"]
    assert not discord.counters.errors


async def test_a_sync_that_fails_for_now_is_tried_again(discord, owner):
    discord.faults.fail("^PUT /applications/", 503)
    await owner.start()
    assert not discord.world.commands
    await discord.wait_until(lambda: discord.world.commands, 120)


@pytest.mark.parametrize("command", ["uno flash start", "uno tournament start"])
async def test_an_install_without_the_bot_is_named_at_the_start(discord, owner, command):
    channel, ann = discord.create_channel(discord.create_guild(bot_member=False)), discord.create_user("ann")
    await owner.start()
    options = {"game": "flash"} if "tournament" in command else {}
    refusal = (await discord.slash(ann, channel, command, **options)).response
    assert refusal.viewer is ann
    assert "not the bot itself" in refusal.text
    assert f"client_id={discord.world.bot.id}&scope=bot+applications.commands" in refusal.text
    assert (channel.messages, owner.bot.registry.tables) == ([], {})


async def test_a_private_thread_that_the_bot_is_not_in_is_named_at_the_start(discord, owner):
    thread = discord.create_thread(discord.create_channel(discord.create_guild()), private=True)
    await owner.start()
    party = Party(discord, "blast", Sits.IN_CHANNEL, Sits.IN_DM, channel=thread)
    assert "private thread that I am not in" in (await party.start()).response.text
    assert (thread.messages, owner.bot.registry.tables) == ([], {})

    discord.add_bot_to_thread(thread)
    await party.play(2)
    await asyncio.sleep(1)
    assert party.board.reactions


@pytest.mark.parametrize("shard_count", [2])
async def test_a_resumed_chat_times_out_though_its_own_shard_hears_nothing(discord, owner):
    discord.world.user_install = True
    await owner.start(SHARD_COUNT="2")
    chat = discord.create_group_dm(discord.create_user("host"), shard=1)
    party = Party(discord, "classic", *[Sits.IN_CHANNEL] * 3, channel=chat, timer=20)
    await party.next_turn()
    (table,) = owner.bot.registry.tables.values()
    await discord.wait_until(lambda: party.board.button("Resume"), 600)
    moves = table.game.moves
    await discord.click(party.people[0].user, party.board, "Resume")
    await eventually(lambda: table.game.moves > moves)
