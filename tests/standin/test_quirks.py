"""Each switch for what is unconfirmed about Discord."""

from dataclasses import fields
from math import inf

import aiohttp
import discord
import pytest

from . import EACH_QUIRK, Quirks, Rate, StandIn
from .client import BOARD, buttons, refusal


async def answered(server, http, user, message):
    click = server.click(user, message, "Draw")
    await http.post(f"interactions/{click.id}/{click.token}/callback", json={"type": 6})
    return click


def emoji_buttons(emoji):
    view = buttons("Draw", "Red 7")
    view.children[1].emoji = emoji
    return view


@pytest.fixture
async def emoji(client):
    return await client.create_application_emoji(name="red_7", image=b"\x89PNG\r\n\x1a\n")


def test_every_switch_is_listed_and_a_stand_in_takes_a_copy():
    off = {field.name for field in fields(Quirks) if not field.default} - {"seed"}
    assert {name for name, quirks in EACH_QUIRK.items() if getattr(quirks, name)} == off
    server = StandIn(quirks=EACH_QUIRK["dm_opens_refused"])
    assert server.quirks.dm_opens_refused == inf
    server.quirks.dm_opens_refused = 0
    assert EACH_QUIRK["dm_opens_refused"].dm_opens_refused == inf


async def test_the_bot_token_cannot_edit_what_an_interaction_made(server, client, board, ann):
    got = await client.receive(server.slash(ann, board.channel, "uno table"))
    await got.response.send_message("reply")
    await got.followup.send("follow-up")
    own, reply, follow_up = (got.channel.get_partial_message(message.id) for message in board.channel.messages)
    await reply.edit(content="so far so good")
    server.quirks = EACH_QUIRK["bot_edits_refused"]
    for message in reply, follow_up:
        assert await refusal(message.edit(content="x")) == (403, 50005)
    await own.edit(content="own")
    await got.edit_original_response(content="by token")
    assert [message.text for message in board.channel.messages] == ["own", "by token", "follow-up"]


@pytest.mark.parametrize(
    ("quirks", "statuses"),
    [
        (Quirks(), [200, 200, 200]),
        (Quirks(tokens_share_channel_limit=True), [200, 429, 200]),
        (Quirks(tokens_share_bot_limit=True), [200, 429, 429]),
    ],
)
async def test_tokens_share_a_limit_and_callbacks_stay_free(server, http, board, ann, quirks, statuses):
    server.quirks = quirks
    server.quirks.shared_token_rate = Rate(1, 60)
    elsewhere = server.post_as_bot(server.create_channel(board.channel.guild), BOARD)
    clicks = [await answered(server, http, ann, message) for message in (board, board, elsewhere)]
    assert [click.response_type for click in clicks] == [6, 6, 6]
    edits = [await http.patch(f"webhooks/1/{click.token}/messages/@original", json=BOARD) for click in clicks]
    assert [edit.status for edit in edits] == statuses


async def test_slow_emoji_uploads(server, http):
    server.quirks.slow_emoji_uploads = True
    path = "applications/1/emojis"
    answers = [await http.post(path, json={"name": f"card_{number}", "image": "data:"}) for number in range(6)]
    assert [answer.status for answer in answers] == [201] * 5 + [429]
    assert (await answers[-1].json())["retry_after"] > 30
    assert len((await (await http.get(path)).json())["items"]) == 5


async def test_dms_are_refused_as_too_fast(server, client, channel, ann):
    server.quirks = Quirks(dm_opens_refused=2, dm_sends_refused=inf)
    for _ in range(2):
        assert await refusal(client.create_dm(ann)) == (400, 40003)
    dm = await client.create_dm(ann)
    for status in 400, 403:
        server.quirks.dm_refusal_status = status
        assert await refusal(dm.send("hand")) == (status, 40003)
    await client.get_channel(channel.id).send("no DM")
    server.quirks.dm_sends_refused = 1
    await refusal(dm.send("lost"))
    await dm.send("hand")
    assert [message.text for message in ann.dm.messages] == ["hand"]


async def test_follow_ups_are_refused(server, client, board, ann):
    server.quirks.follow_ups_refused = True
    got = await client.receive(server.click(ann, board, "Draw"))
    await got.response.defer()
    assert await refusal(got.followup.send("more")) == (400, 40094)
    await got.edit_original_response(content="edited")
    assert [message.text for message in board.channel.messages] == ["edited"]


async def test_follow_ups_from_a_panel_stay_private(server, client, board, ann):
    server.quirks.follow_ups_stay_private = True
    got = await client.receive(server.click(ann, board, "Draw"))
    await got.response.send_message("panel", view=buttons("Pass"), ephemeral=True)
    await got.followup.send("from the board")
    got = await client.receive(server.click(ann, ann.ephemerals[0], "Pass"))
    await got.response.defer()
    assert (await got.followup.send("from the panel")).flags.ephemeral
    assert [message.text for message in board.channel.messages] == ["board", "from the board"]


async def test_one_request_in_25_with_an_emoji_is_refused_and_the_seed_says_which():
    async def refused(seed):
        async with StandIn(quirks=Quirks(flaky_emojis=True, seed=seed)) as server:
            server.limits.overall = server.limits.sends = None
            server.world.emojis["7"] = {"id": "7", "name": "red_7"}
            button = {"type": 2, "style": 1, "custom_id": "a", "emoji": server.world.emojis["7"]}
            body = {"components": [{"type": 1, "components": [button]}]}
            url = f"{server.api_url}/channels/{server.create_channel(server.create_guild()).id}/messages"
            async with aiohttp.ClientSession(headers={"Authorization": f"Bot {server.token}"}) as http:
                return [number for number in range(250) if (await http.post(url, json=body)).status == 400]

    first = await refused(1)
    assert 5 <= len(first) <= 15
    assert first == await refused(1) != await refused(2)


async def test_a_refused_emoji_is_named_and_others_pass(server, client, board, emoji):
    server.quirks = Quirks(flaky_emojis=True, emoji_odds=1)
    message = client.get_channel(board.channel.id).get_partial_message(board.id)
    with pytest.raises(discord.HTTPException, match=r"50035.*\nIn components.0.components.1.emoji.id: Invalid emoji"):
        await message.edit(view=emoji_buttons(emoji))
    await message.edit(content=str(emoji), view=emoji_buttons("📣"))
    assert board.edits == 1


async def test_a_callback_with_a_refused_emoji_can_be_tried_again(server, client, board, ann, emoji):
    server.quirks = Quirks(flaky_emojis=True, emoji_odds=1)
    click = server.click(ann, board, "Draw")
    got = await client.receive(click)
    with pytest.raises(discord.HTTPException, match=r"In data.components.0.components.1.emoji.id"):
        await got.response.edit_message(view=emoji_buttons(emoji))
    assert (click.response_type, board.edits) == (None, 0)
    await got.response.edit_message(view=emoji_buttons(None))
    assert ((await click).response_type, board.edits, server.counters.double_acks) == (7, 1, 0)


async def test_dm_clicks_go_to_the_last_shard(server, connect, ann):
    server.quirks.dms_on_last_shard = True
    zero, one = [await connect(shard_count=2, shard_ids=[shard]) for shard in (0, 1)]
    heard, hand = zero.next("interaction"), server.post_as_bot(ann.dm, BOARD)
    await one.receive(server.click(ann, hand, "Draw"))
    server.quirks.dms_on_last_shard = False
    usual = server.click(ann, hand, "Draw")
    assert (await heard).id == usual.id
