"""The stand-in, as the real discord.py finds it."""

import asyncio
import signal
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
import pytest
from discord import app_commands

from . import FLOOR_BOT, Limits, Rate, StandIn
from .client import BOARD, INTENTS, Client, buttons, picture, refusal


async def test_login_brings_guilds_and_permissions(server, client, channel, ann):
    guild = client.get_guild(channel.guild.id)
    assert (client.shard_count, guild.shard_id) == (2, 1)
    permissions = client.get_channel(channel.id).permissions_for(guild.me)
    assert permissions.send_messages and permissions.embed_links and not permissions.manage_messages
    assert (await guild.fetch_member(ann.id)).name == "ann"
    channel.guild.departed.add(ann)
    assert await refusal(guild.fetch_member(ann.id)) == (404, 10007)
    assert client.latency < 5


async def test_wrong_token_is_refused(server):
    async with Client(intents=INTENTS) as client:
        with pytest.raises(discord.LoginFailure):
            await client.login("wrong")
    assert server.counters.errors == {(401, 0): 1}


async def test_slash_command_with_group_and_options(server, client, channel, ann):
    tree = app_commands.CommandTree(client)
    uno = app_commands.Group(name="uno", description="UNO")
    blast = app_commands.Group(name="blast", description="Blast", parent=uno)

    @blast.command(description="Start")
    async def start(interaction: discord.Interaction, rival: discord.Member, slots: int = 4):
        embed = discord.Embed(title=f"{slots} slots").add_field(
            name=rival.name, value=rival.guild_permissions.manage_guild
        )
        await interaction.response.send_message(interaction.user.name, embed=embed, view=buttons("Join"))

    tree.add_command(uno)
    assert await tree.sync() == await tree.fetch_commands() != []
    bob = server.create_user("bob", manager=True)
    lobby = (await server.slash(ann, channel, "uno blast start", slots=6, rival=bob)).response
    assert (lobby.text, lobby.buttons[0].label) == ("ann\n6 slots\nbob\nTrue", "Join")
    assert channel.messages[-1] is lobby
    assert abs(discord.utils.snowflake_time(lobby.id).timestamp() - time.time()) < 5
    assert server.counters.command_syncs == 1


async def test_application_emojis(server, client):
    emoji = await client.create_application_emoji(name="red_7", image=b"\x89PNG\r\n\x1a\n")
    assert await client.fetch_application_emojis() == [emoji]
    await emoji.delete()
    assert await client.fetch_application_emojis() == []
    assert server.counters.emoji_uploads == 1


async def test_one_token_edits_the_board_and_its_ephemeral_follow_up(server, client, board, ann):
    click = server.click(ann, board, "Draw")
    got = await client.receive(click)
    assert got.app_permissions.attach_files and not got.permissions.manage_guild
    await got.response.defer()
    sent = await got.followup.send("hand", view=buttons("Red 7 ×2"), ephemeral=True)
    await got.edit_original_response(content="new board")
    await sent.edit(content="new hand")
    (panel,) = (await click).followups
    assert (board.text, panel.text) == ("new board", "new hand")
    assert (board.channel.messages, ann.ephemerals) == ([board], [panel])
    assert await refusal(got.channel.get_partial_message(panel.id).edit(content="x")) == (404, 10008)
    with pytest.raises(LookupError):
        server.click(server.create_user("bob"), panel, "Red 7")

    second = await client.receive(server.click(ann, panel, "Red 7"))
    assert second.message.flags.ephemeral
    await second.response.edit_message(content="played", view=None)
    assert (panel.text, panel.buttons) == ("played", [])
    assert await refusal(second.followup.edit_message(board.id, content="x")) == (404, 10008)
    await second.delete_original_response()
    assert ann.ephemerals == []
    assert (server.counters.interaction_requests.total(), len(server.counters.ack_seconds)) == (7, 2)


async def test_after_a_reply_the_original_is_the_reply(server, client, board, ann):
    got = await client.receive(server.click(ann, board, "Draw"))
    await got.response.defer(thinking=True, ephemeral=True)
    assert (await got.original_response()).flags.loading
    await got.followup.send("thought")
    await got.edit_original_response(content="rethought")
    assert [message.text for message in (board, *ann.ephemerals)] == ["board", "rethought"]


async def test_stale_clicks(server, client, board, ann):
    old = board.snapshot()
    await client.get_channel(board.channel.id).get_partial_message(board.id).edit(view=buttons("Pass"))
    with pytest.raises(LookupError):
        server.click(ann, board, "Draw")
    for crossed, carried in (False, "Pass"), (True, "Draw"):
        click = server.click(ann, old, "Draw", crossed=crossed)
        got = await client.receive(click)
        assert (got.data["custom_id"], got.message.components[0].children[0].label) == ("Draw", carried)
        assert click.message is board


async def test_files(server, client, channel, ann):
    command = server.slash(ann, channel, "uno table")
    got = await client.receive(command)
    await got.response.send_message("table", file=picture("a.png", 10))
    original = await got.edit_original_response(content="kept")
    assert command.response.files == {"a.png": 10}
    await got.edit_original_response(attachments=[*original.attachments, picture("b.png", 20)])
    assert command.response.files == {"a.png": 10, "b.png": 20}
    await got.channel.get_partial_message(original.id).edit(attachments=[picture("c.png", 200_000)])
    assert (command.response.text, command.response.files) == ("kept", {"c.png": 200_000})


async def test_late_and_missing_acknowledgements(server, client, board, ann):
    server.limits.ack_seconds = 0.01
    never, late = server.click(ann, board, "Draw"), server.click(ann, board, "Draw")
    got = await client.receive(late)
    for click in never, late:
        with pytest.raises(TimeoutError):
            await click
    assert await refusal(got.response.defer()) == (404, 10062)
    assert (server.counters.missed_acks, server.counters.late_acks) == (2, 1)


async def test_token_works_from_acknowledgement_until_expiry(server, client, http, board, ann):
    click = server.click(ann, board, "Draw")
    got = await client.receive(click)
    assert await refusal(got.followup.send("early")) == (404, 10015)
    assert (await http.post(f"interactions/{click.id}/{click.token}/callback", json={"type": 6})).status == 204
    assert (await got.original_response()).id == board.id
    click.expire_token()
    assert await refusal(got.edit_original_response(content="x")) == (401, 50027)


async def test_overlapping_bots_both_hear_a_click_and_one_may_answer(server, connect, board, ann):
    old, new = await connect(), await connect()
    heard = old.next("interaction"), new.next("interaction")
    server.click(ann, board, "Draw")
    first, second = await asyncio.gather(*heard)
    await first.response.defer()
    assert await refusal(second.response.defer()) == (400, 40060)
    assert server.counters.double_acks == 1


async def test_dm_clicks_go_to_shard_zero(server, connect, board, ann):
    zero, one = [await connect(shard_count=2, shard_ids=[shard]) for shard in (0, 1)]
    assert (len(zero.guilds), len(one.guilds)) == (0, 1)
    dm = await one.create_dm(discord.Object(ann.id))
    await dm.send("hand", view=buttons("Pass"))
    heard = zero.next("interaction"), one.next("interaction")
    clicks = server.click(ann, board, "Draw"), server.click(ann, ann.dm.messages[0], "Pass")
    in_dm, in_guild = await asyncio.gather(*heard)
    assert (in_guild.id, in_dm.id) == (clicks[0].id, clicks[1].id)
    assert (in_dm.guild_id, in_dm.user.id, in_dm.channel.id) == (None, ann.id, dm.id)
    await in_dm.response.edit_message(content="passed")
    assert ann.dm.messages[0].text == "passed"
    ann.dms_closed = True
    assert await refusal(dm.send("again")) == (403, 50007)


async def test_message_and_reaction_events_follow_intents(server, connect, channel, ann):
    client, deaf = await connect(), await connect(discord.Intents(guilds=True))
    first_event = deaf.next("socket_event_type")
    created, edited, deleted = map(client.next, ("message", "raw_message_edit", "raw_message_delete"))
    sent = await client.get_channel(channel.id).send("one")
    await sent.edit(content="two")
    assert ((await created).content, (await edited).message.content) == ("one", "two")

    message, added = channel.messages[-1], client.next("raw_reaction_add")
    await sent.add_reaction("📣")
    assert (await added).user_id == client.user.id
    added, removed, chat = map(client.next, ("raw_reaction_add", "raw_reaction_remove", "message"))
    server.react(ann, message, "📣")
    server.unreact(ann, message, "📣")
    server.say(ann, channel, "unreadable")
    assert ((await added).member.id, str((await removed).emoji), (await chat).content) == (ann.id, "📣", "")

    server.delete_message(message)
    assert (await deleted).message_id == sent.id
    assert await refusal(sent.edit(content="three")) == (404, 10008)
    server.slash(ann, channel, "uno help")
    assert await first_event == "INTERACTION_CREATE"


async def test_resume_replays_missed_events(server, client, board, ann):
    server.gateway.drop(1)
    assert [session.shard for session in server.gateway.connected] == [0]
    got = await client.receive(server.click(ann, board, "Draw"))
    assert got.message.id == board.id
    assert (server.counters.identifies, server.counters.resumes) == (2, 1)


async def test_lost_session_loses_its_events(server, client, board, ann):
    heard = client.next("interaction")
    server.gateway.drop(1, resumable=False)
    server.click(ann, board, "Draw")
    await server.wait_until(lambda: len(server.gateway.connected) == 2)
    later = server.click(ann, board, "Draw")
    assert (await heard).id == later.id
    assert (server.counters.identifies, server.counters.resumes) == (3, 0)


async def test_default_buckets_and_their_headers(server, http, board, ann):
    vars(server.limits).update(vars(Limits()))
    path, click = f"channels/{board.channel.id}/messages", server.click(ann, board, "Draw")
    await http.post(f"interactions/{click.id}/{click.token}/callback", json={"type": 6})
    for method, url, seconds in (
        ("POST", path, 5),
        ("PATCH", f"{path}/{board.id}", 5),
        ("POST", f"webhooks/1/{click.token}", 2),
    ):
        answers = [await http.request(method, url, json={"content": "x"}) for _ in range(6)]
        assert [answer.status for answer in answers] == [200] * 5 + [429]
        assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
        assert float(answers[0].headers["X-RateLimit-Reset-After"]) == pytest.approx(seconds, abs=0.01)
        assert 0 < (await answers[-1].json())["retry_after"] <= int(answers[-1].headers["Retry-After"])
    assert server.counters.rate_limited == {"user": 3}


async def test_global_limit_spares_interaction_tokens(server, http, board, ann):
    server.limits.overall = Rate(1, 60)
    await http.get("users/@me")
    refused = await http.get("gateway/bot")
    assert (refused.status, refused.headers["X-RateLimit-Global"], (await refused.json())["global"]) == (
        429,
        "true",
        True,
    )
    click = server.click(ann, board, "Draw")
    await http.post(f"interactions/{click.id}/{click.token}/callback", json={"type": 6})
    await http.post(f"webhooks/1/{click.token}", json={"content": "free"})
    assert click.followups[0].text == "free"


async def test_discord_py_rides_out_429s(server, client, channel):
    target = client.get_channel(channel.id)
    server.limits.overall = Rate(1, 0.3)
    # Two buckets, so that discord.py sends both at once.
    await asyncio.gather(target.send("1"), target.guild.fetch_member(client.user.id))
    server.limits.overall = None
    server.faults.fail("POST /channels/", 429, times=2, retry_after=0.01)
    await target.send("2")
    assert [message.text for message in channel.messages] == ["board", "1", "2"]
    assert server.counters.rate_limited == {"global": 1, "shared": 2}


async def test_a_global_429_for_a_time(server, http, board, ann):
    limit = server.faults.limit_globally(45)
    first, second = await http.get("users/@me"), await http.get("gateway/bot")
    assert (first.status, first.headers["X-RateLimit-Global"], "Via" in first.headers) == (429, "true", True)
    first, second = await first.json(), await second.json()
    assert first["global"] and 40 < second["retry_after"] < first["retry_after"] <= 45
    click = server.click(ann, board, "Draw")
    assert (await http.post(f"interactions/{click.id}/{click.token}/callback", json={"type": 6})).status == 204
    limit.times = 0
    assert (await http.get("users/@me")).status == 200


async def test_a_global_429_for_one_request(server, http):
    server.faults.fail("GET /users", 429, retry_after=45, scope="global")
    refused = await http.get("users/@me")
    assert (refused.headers["Retry-After"], (await refused.json())["global"]) == ("45", True)
    assert (await http.get("users/@me")).status == 200
    with pytest.raises(ValueError, match="scope"):
        server.faults.fail("GET /users", 429, scope="globl")


async def test_a_block_ends_when_its_time_is_up(server, http):
    server.faults.limit_globally(0)
    server.faults.ban_address(0)
    assert (await http.get("users/@me")).status == 200


async def test_a_cloudflare_ban_stops_both_tokens_at_once(server, client, http, board, ann):
    got = await client.receive(server.click(ann, board, "Draw"))
    server.faults.ban_address(3600)
    for request in got.response.defer(), got.channel.send("x"):
        assert await refusal(request) == (429, 0)
    refused = await http.get("users/@me")
    assert "Via" not in refused.headers and refused.content_type == "text/plain"
    assert 3500 < int(refused.headers["Retry-After"]) <= 3600
    assert server.counters.rate_limited == {"cloudflare": 3}


async def test_requests_without_a_bots_user_agent_are_counted(server, client, board, ann):
    got = await client.receive(server.click(ann, board, "Draw"))
    await got.channel.send("discord.py names itself here")
    assert server.counters.without_user_agent == 0
    await got.response.defer()
    assert server.counters.without_user_agent == 1


async def test_ids_and_timestamps_read_one_clock_to_the_millisecond(server, client, board, ann, monkeypatch):
    noon = datetime(2030, 1, 2, 12, tzinfo=UTC)

    def set_clock(ms):
        monkeypatch.setattr(time, "time_ns", lambda: (int(noon.timestamp()) * 1000 + ms) * 1_000_000 + 999)
        return noon + timedelta(milliseconds=ms)

    now = set_clock(7)
    sent = await client.get_channel(board.channel.id).send("one", view=buttons("Draw"))
    message = board.channel.messages[-1]
    assert (sent.created_at, datetime.fromisoformat(message.data["timestamp"]), sent.edited_at) == (now, now, None)
    now = set_clock(1250)
    assert (await sent.edit(content="two")).edited_at == now
    now = set_clock(1251)
    got = await client.receive(server.click(ann, message, "Draw"))
    assert got.created_at == (await got.response.edit_message(content="three")).resource.edited_at == now


def menu(*values, **options):
    choices = [discord.SelectOption(label=value.title(), value=value) for value in values]
    view = discord.ui.View().add_item(discord.ui.Select(custom_id="rules", options=choices, **options))
    view.stop()
    return view


async def test_choosing_in_a_select_menu(server, client, channel, ann):
    sent = await client.get_channel(channel.id).send(view=menu("stack", "swap", "jump", max_values=2))
    message = channel.messages[-1]
    assert message.selects[0].options == {"stack": "Stack", "swap": "Swap", "jump": "Jump"}
    got = await client.receive(server.choose(ann, message, "Swap", "jump"))
    assert (got.data, got.message.id) == (
        {"component_type": 3, "custom_id": "rules", "values": ["swap", "jump"]},
        sent.id,
    )
    for choices in (), ("cheat",), ("stack", "swap", "jump"):
        with pytest.raises(LookupError):
            server.choose(ann, message, *choices)
    await got.response.edit_message(view=menu("stack", disabled=True))
    with pytest.raises(LookupError):
        server.choose(ann, message, "stack")


async def test_malformed_select_menus_are_refused(client, channel):
    (row,) = menu("a").to_components()
    row["components"] += BOARD["components"][0]["components"]
    route = discord.http.Route("POST", f"/channels/{channel.id}/messages")
    assert await refusal(client.http.request(route, json={"components": [row]})) == (400, 50035)
    for view in menu(), menu("twin", "twin"), menu(*map(str, range(26))), menu("a", max_values=2):
        assert await refusal(client.get_channel(channel.id).send(view=view)) == (400, 50035)


async def test_nonce_makes_a_retry_harmless(server, client, channel):
    target = client.get_channel(channel.id)
    server.faults.fail(f"POST /channels/{channel.id}/messages", 503, applied=True)
    assert await refusal(target.send("once", nonce=7)) == (503, 0)
    sent = await target.send("once", nonce=7)
    assert [message.id for message in channel.messages[1:]] == [sent.id]


async def test_malformed_messages_are_refused(client, channel):
    target = client.get_channel(channel.id)
    assert await refusal(target.send("")) == (400, 50006)
    assert await refusal(target.send("x" * 2001)) == (400, 50035)
    assert await refusal(target.send(view=buttons("Twin", "Twin"))) == (400, 50035)


async def test_latency(server, http):
    server.faults.set_latency(0.05, 0.06)
    started = time.monotonic()
    await http.get("users/@me")
    assert time.monotonic() - started >= 0.05


async def test_subscribers_see_changes_and_history_is_bounded(server, client, board, ann):
    seen = []
    server.subscribe(seen.append)
    chat = [server.say(ann, board.channel, str(number)) for number in range(9)]
    await client.get_channel(board.channel.id).get_partial_message(board.id).edit(content="in use")
    last = server.say(ann, board.channel, "one too many")
    await asyncio.sleep(0)
    assert seen == [*chat, board, last]
    assert board.channel.messages == [board, *chat[1:], last]
    with pytest.raises(TimeoutError):
        await server.wait_until(lambda: board.deleted, 0.01)


async def test_floor_bot_as_a_process(server, board, ann):
    bot = await server.run_bot(FLOOR_BOT, {"SHARD_COUNT": "2", "SHARD_IDS": "1"})
    assert (await server.click(ann, board, "Draw")).response_type == 6
    assert await bot.terminate() == -signal.SIGTERM
    assert "Shard ID 1 has connected" in bot.output
    await server.wait_until(lambda: not server.gateway.connected)


async def test_a_process_that_dies_reports_its_output(server):
    with pytest.raises(RuntimeError, match=r"exit code 1\):\nbad settings"):
        await server.run_bot([sys.executable, "-c", "raise SystemExit('bad settings')"])


@pytest.mark.skipif(not Path("/proc").is_dir(), reason="finding descendants takes /proc")
async def test_no_process_outlives_the_stand_in():
    # The grandchild holds a connection open for as long as it lives.
    callers = asyncio.Queue()
    async with await asyncio.start_server(lambda *streams: callers.put_nowait(streams), "127.0.0.1") as listener:
        child = f"import socket; socket.create_connection({listener.sockets[0].getsockname()}).recv(1)"
        parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {child!r}], start_new_session=True)"
        async with StandIn() as server:
            bot = await server.run_bot([sys.executable, "-c", parent], wait=False)
            reader, writer = await asyncio.wait_for(callers.get(), 5)
        assert await asyncio.wait_for(reader.read(), 5) == b""
        writer.close()
    assert bot.returncode == -signal.SIGKILL
