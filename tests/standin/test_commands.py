"""What Discord keeps of slash commands, what it refuses, and where it offers them."""

import discord
import pytest
from discord import app_commands

from .client import refusal

PATH = "applications/1/commands"


def entry(name, kind=1, **more):
    return {"type": kind, "name": name, "description": "d", **more}


def german(text):
    return {"name_localizations": {"de": text}}


async def test_translations_come_back_only_when_asked_for(server, http):
    def uno(names):
        option = entry("game", 3, choices=[{"name": "Blast", "value": "b", **names("Knall")}], **names("spiel"))
        return entry("uno", options=[option], contexts=[0, 1], integration_types=[0], **names("eins"))

    (put,) = await (await http.put(PATH, json=[uno(german)])).json()
    assert put.items() >= uno(german).items()
    assert await (await http.get(PATH, params={"with_localizations": "true"})).json() == [put]
    for query in {}, {"with_localizations": "false"}:
        (got,) = await (await http.get(PATH, params=query)).json()
        assert got.items() >= uno(lambda _: {}).items()
        assert "localizations" not in str(got)


@pytest.mark.parametrize(
    ("build", "path"),
    [
        (lambda many: [entry(name) for name in many], "0.options"),
        (lambda many: [entry("blast", 2, options=[entry(name) for name in many])], "0.options.0.options"),
        (lambda many: [entry("n", 3, choices=[{"name": name, "value": name} for name in many])], "0.options.0.choices"),
    ],
)
async def test_a_level_holds_25_entries(server, client, build, path):
    names = [f"n{number}" for number in range(26)]
    await client.http.bulk_upsert_global_commands(1, [entry("uno", options=build(names[:25]))])
    with pytest.raises(discord.HTTPException, match=f"50035.*\nIn {path}: Must be 25 or fewer"):
        await client.http.bulk_upsert_global_commands(1, [entry("uno", options=build(names))])
    assert server.counters.command_syncs == 1


async def test_8000_characters_counting_the_longest_translation(server, client):
    def uno(last):
        choice = {"name": "c", "value": "v" * 50, "name_localizations": {"de": "x" * 50, "fr": "x" * 49}}
        options = [
            entry(name, 3, choices=[choice] * count) for name, count in zip("abcd", (25, 25, 25, 4), strict=True)
        ]
        return [entry("uno", options=options, description_localizations={"de": "x" * last})]

    await client.http.bulk_upsert_global_commands(1, uno(89))  # 79 choices of 100, 4 options of 2, and "uno"
    with pytest.raises(discord.HTTPException, match=r"In 0: Command exceeds maximum size \(8000\)"):
        await client.http.bulk_upsert_global_commands(1, uno(90))
    assert len(server.world.commands["uno"]["description_localizations"]["de"]) == 89


async def test_an_activitys_entry_command_must_be_kept(server, client):
    server.enable_activities()
    http = client.http
    (launch,) = await http.get_global_commands(1)
    assert launch["type"] == 4
    assert await refusal(http.bulk_upsert_global_commands(1, [entry("uno")])) == (400, 50240)
    assert list(server.world.commands) == ["launch"]
    _, kept = await http.bulk_upsert_global_commands(1, [entry("uno"), launch])
    assert (kept["id"], kept["handler"]) == (launch["id"], 2)

    await http.upsert_global_command(1, entry("solo"))
    await http.delete_global_command(1, launch["id"])
    assert list(server.world.commands) == ["uno", "solo"]
    assert await refusal(http.delete_global_command(1, launch["id"])) == (404, 10063)


async def test_a_command_runs_in_the_bots_dm(server, client, ann):
    tree = app_commands.CommandTree(client)

    @tree.command(description="Where am I?")
    async def where(interaction: discord.Interaction):
        await interaction.response.send_message(f"{interaction.context.dm_channel} {interaction.guild}")

    await tree.sync()
    answer = (await server.slash(ann, ann.dm, "where")).response
    assert (ann.dm.messages, answer.text) == ([answer], "True None")
    with pytest.raises(LookupError):
        server.slash(server.create_user("bob"), ann.dm, "where")


async def test_a_command_is_offered_only_where_it_was_synced_for(server, http, channel, ann):
    foreign = server.create_channel(server.create_guild(installed=False))
    commands = [entry("uno", contexts=[0], integration_types=[0]), entry("anywhere", contexts=[0, 1, 2])]
    assert (await http.put(PATH, json=[entry("uno", integration_types=[0, 1])])).status == 400
    server.world.user_install = True
    await http.put(PATH, json=commands)
    assert server.slash(ann, channel, "uno").channel is channel
    for place in ann.dm, foreign, server.create_group_dm(ann):
        assert server.slash(ann, place, "anywhere").channel is place
        with pytest.raises(LookupError, match="/uno is not offered"):
            server.slash(ann, place, "uno")
