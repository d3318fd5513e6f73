"""Threads, channels, installs and members."""

from datetime import timedelta

import discord
import pytest

from .client import BOARD, INTENTS, buttons, refusal
from .world import BOT_PERMISSIONS

PUBLIC = discord.ChannelType.public_thread


@pytest.fixture
def managed(server):
    """A channel where the bot may delete channels and threads. Ask for it before `client`."""
    more = discord.Permissions(manage_channels=True, manage_threads=True).value
    return server.create_channel(server.create_guild(bot_permissions=BOT_PERMISSIONS | more))


async def test_a_public_thread_from_start_to_end(server, managed, client, ann):
    created, posted = client.next("thread_create"), client.next("message")
    thread = await client.get_channel(managed.id).create_thread(name="table 2", type=PUBLIC)
    assert ((await created).id, thread.me.id, thread.owner_id) == (thread.id, client.user.id, client.user.id)
    notice = await posted
    assert (notice.channel.id, notice.type) == (managed.id, discord.MessageType.thread_created)
    assert [message.id async for message in notice.channel.history(limit=1)] == [notice.id]
    assert [each.id for each in await thread.guild.active_threads()] == [thread.id]
    posted = client.next("message")
    await thread.send("board", view=buttons("Draw"))
    assert (await posted).channel.id == thread.id
    (board,) = managed.threads[0].messages
    got = await client.receive(server.click(ann, board, "Draw"))
    assert (got.channel.type, got.channel.parent_id) == (PUBLIC, managed.id)
    assert await refusal(
        client.http.start_thread_without_message(thread.id, name="inner", auto_archive_duration=60, type=11)
    ) == (400, 50024)

    deleted = client.next("raw_thread_delete")
    await thread.delete()
    assert ((await deleted).thread_id, board.deleted, managed.threads) == (thread.id, True, [])
    assert await refusal(client.fetch_channel(thread.id)) == (404, 10003)


async def test_the_usual_permissions_archive_a_thread_of_its_own_and_delete_nothing(server, client, channel):
    target = client.get_channel(channel.id)
    thread = await target.create_thread(name="table 2", type=PUBLIC)
    other = await client.fetch_channel(server.create_thread(channel).id)
    for request in thread.delete(), target.delete(), other.edit(archived=True), target.create_thread(name="private"):
        assert await refusal(request) == (403, 50013)
    sent = await thread.send("board")
    assert (await thread.edit(archived=True)).archived
    for request in sent.edit(content="x"), sent.add_reaction("📣"), thread.join():
        assert await refusal(request) == (400, 50083)
    await thread.send("reopened")
    assert not (await client.fetch_channel(thread.id)).archived


async def test_joining_a_public_thread(server, connect, channel):
    thread = server.create_thread(channel)
    server.create_thread(channel, private=True)
    client = await connect()
    (known,) = client.get_guild(channel.guild.id).threads
    assert (known.id, known.me) == (thread.id, None)
    joined = client.next("thread_join")
    await known.join()
    assert (await joined).me.id == client.user.id


async def test_a_private_thread_takes_only_interactions_until_the_bot_is_added(server, client, channel, ann):
    first_event = client.next("socket_event_type")
    thread = server.create_thread(channel, private=True)
    server.react(ann, server.say(ann, thread, "unheard"), "📣")
    command = server.slash(ann, thread, "uno blast start")
    got = await client.receive(command)
    assert await first_event == "INTERACTION_CREATE"
    assert got.channel.is_private() and got.channel.me is None and got.app_permissions.send_messages_in_threads
    await got.response.send_message("lobby")
    await got.edit_original_response(content="board")
    board = got.channel.get_partial_message(command.response.id)
    for request in (
        board.edit(content="x"),
        board.add_reaction("📣"),
        got.channel.send("x"),
        got.channel.join(),
        client.fetch_channel(thread.id),
    ):
        assert await refusal(request) == (403, 50001)

    joined = client.next("thread_join")
    server.add_bot_to_thread(thread)
    assert (await joined).id == thread.id
    await board.edit(content="by the bot")
    assert command.response.text == "by the bot"


async def test_a_deleted_channel_takes_its_threads_and_messages(server, client, channel, board, ann):
    assert (await client.fetch_channel(channel.id)).name == "table"
    in_thread = server.post_as_bot(server.create_thread(channel), BOARD)
    got = await client.receive(server.click(ann, board, "Draw"))
    await got.response.send_message("panel", ephemeral=True)
    deleted = client.next("guild_channel_delete")
    server.delete_channel(channel)
    assert ((await deleted).id, board.deleted, in_thread.deleted, ann.ephemerals) == (channel.id, True, True, [])
    for request in got.channel.send("x"), got.followup.send("x"), client.fetch_channel(in_thread.channel.id):
        assert await refusal(request) == (404, 10003)
    with pytest.raises(LookupError):
        server.slash(ann, channel, "uno help")


async def test_a_bot_that_may_deletes_a_channel(managed, client):
    await client.get_channel(managed.id).delete()
    assert managed.deleted and managed.guild.channels == []


async def test_the_bot_removes_its_own_reaction(server, client, board, ann):
    message, removed = (
        client.get_channel(board.channel.id).get_partial_message(board.id),
        client.next("raw_reaction_remove"),
    )
    server.react(ann, board, "📣")
    await message.add_reaction("📣")
    await message.remove_reaction("📣", client.user)
    assert ((await removed).user_id, board.reactions) == (client.user.id, {"📣": {ann}})


async def test_a_server_where_the_bot_is_no_member(server, connect, ann):
    before = server.create_guild(bot_member=False)
    client = await connect()
    channel = server.create_channel(server.create_guild(bot_member=False))
    got = await client.receive(server.slash(ann, channel, "uno blast start"))
    assert client.get_guild(before.id) is client.get_guild(channel.guild.id) is None
    assert got.is_guild_integration() and got.app_permissions.embed_links and not got.app_permissions.view_channel
    await got.response.send_message("lobby")
    assert await refusal(got.channel.send("x")) == (403, 50001)
    assert await refusal(got.guild.fetch_member(ann.id)) == (404, 10004)


async def test_an_interaction_says_who_installed_the_app(server, client, channel, ann):
    foreign = server.create_channel(server.create_guild(installed=False))
    places = channel, ann.dm, foreign, server.create_group_dm(ann)
    seen = [await client.receive(server.slash(ann, place, "uno help")) for place in places]
    assert [got._integration_owners for got in seen] == [{0: channel.guild.id}, {0: 0}, {1: ann.id}, {1: ann.id}]
    assert [got.context.to_array() for got in seen] == [[0], [1], [0], [2]]
    assert await refusal(client.http.get_channel(seen[-1].channel.id)) == (403, 50001)


async def test_a_ban_is_heard_under_the_moderation_intent(server, connect, channel, ann):
    client, deaf = await connect(INTENTS | discord.Intents(moderation=True)), await connect()
    banned, first_event = client.next("member_ban"), deaf.next("socket_event_type")
    server.ban(ann, channel.guild)
    guild, user = await banned
    assert (guild.id, user.id) == (channel.guild.id, ann.id)
    assert await refusal(guild.fetch_member(ann.id)) == (404, 10007)
    server.create_channel(channel.guild)
    assert await first_event == "CHANNEL_CREATE"


async def test_a_member_is_timed_out(server, client, channel, ann):
    guild = client.get_guild(channel.guild.id)
    assert (await guild.fetch_member(ann.id)).timed_out_until is None
    server.time_out(ann, channel.guild, 600)
    assert (await guild.fetch_member(ann.id)).timed_out_until - discord.utils.utcnow() > timedelta(minutes=9)
    server.time_out(ann, channel.guild, -1)
    assert not (await guild.fetch_member(ann.id)).is_timed_out()


async def test_locales(server, client):
    channel, ines = server.create_channel(server.create_guild(locale="de")), server.create_user("ines", locale="pt-BR")
    got = await client.receive(server.slash(ines, channel, "uno help"))
    assert (got.locale.value, got.guild_locale.value, got.guild.preferred_locale.value) == ("pt-BR", "de", "de")
    got = await client.receive(server.slash(ines, ines.dm, "uno help"))
    assert (got.locale.value, got.guild_locale) == ("pt-BR", None)
