"""Components V2 and avatars, as the real discord.py finds them."""

import discord
import pytest
from discord import ui

from . import Quirks
from .client import BOARD, picture, refusal
from .components import V2

INVALID = (400, 50035)
BUTTON = {"type": 2, "style": 1, "label": "Draw", "custom_id": "Draw"}


def text(content="words"):
    return {"type": 10, "content": content}


def holding(kind, *components, **fields):
    return {"type": kind, "components": components, **fields}


def v2(*components, **fields):
    return {"flags": V2, "components": components, **fields}


def layout(*items):
    view = ui.LayoutView().add_item(ui.Container(*items))
    view.stop()
    return view


@pytest.fixture
def post(client, channel):
    route = discord.http.Route("POST", f"/channels/{channel.id}/messages")
    return lambda body: client.http.request(route, json=body)


@pytest.fixture
def edit(client, board):
    route = discord.http.Route("PATCH", f"/channels/{board.channel.id}/messages/{board.id}")
    return lambda body: client.http.request(route, json=body)


async def test_nested_text_buttons_and_menus_are_read_and_used(server, client, channel, ann):
    menu = ui.Select(custom_id="timer", options=[discord.SelectOption(label="Ten", value="10")])
    beside = ui.Section("one", "two", accessory=ui.Button(label="Join", custom_id="join"))
    row = ui.ActionRow(ui.Button(label="Deal", custom_id="deal"))
    await client.get_channel(channel.id).send(view=layout(beside, ui.TextDisplay("three"), ui.ActionRow(menu), row))
    message = channel.messages[-1]
    assert (message.text, [button.label for button in message.buttons]) == ("one\ntwo\nthree", ["Join", "Deal"])
    got = await client.receive(server.click(ann, message, "Join"))
    assert (got.data["custom_id"], got.message.flags.components_v2) == ("join", True)
    assert (await client.receive(server.choose(ann, message, "Ten"))).data["values"] == ["10"]


async def test_an_old_message_is_converted_only_by_an_edit_that_empties_it(edit, board):
    await edit({"embeds": [{"title": "old"}]})
    before = board.snapshot()
    for emptied in {}, {"content": None}, {"embeds": []}:
        assert await refusal(edit(v2(text(), **emptied))) == INVALID
    assert (board.data, board.text) == (before.data, "board\nold")
    await edit(v2(text(), content=None, embeds=[]))
    assert (board.text, board.buttons, board.data["flags"]) == ("words", [], V2)
    assert before.button("Draw")


async def test_the_flag_stays_and_keeps_content_and_embeds_out(edit, post, board):
    await edit(v2(text(), content=""))
    for body in BOARD | {"flags": 0}, {"flags": 0}, {"content": "back"}, {"embeds": [{"title": "back"}]}:
        assert await refusal(edit(body)) == INVALID
    await edit({"components": [text("new")]})
    assert (board.text, board.data["flags"]) == ("new", V2)
    for fields in {"content": "both"}, {"embeds": [{"title": "both"}]}:
        assert await refusal(post(v2(text(), **fields))) == INVALID
    assert await refusal(post(v2())) == (400, 50006)


async def test_thinking_becomes_a_screen_and_stays_private(server, client, channel, ann):
    command = server.slash(ann, channel, "uno help")
    got = await client.receive(command)
    await got.response.defer(ephemeral=True)
    await got.edit_original_response(view=layout(ui.TextDisplay("help")))
    assert (command.response.text, command.response.data["flags"]) == ("help", V2 | 64)


async def test_forty_components_and_four_thousand_characters_with_the_nested_ones(post):
    def crowd(count):
        return v2(holding(17, holding(9, text(), accessory=BUTTON), *[text()] * (count - 4)))

    def essay(length):
        return v2(text("x" * 3000), holding(17, text("x" * (length - 3000))))

    for body, limit in (crowd, 40), (essay, 4000):
        await post(body(limit))
        assert await refusal(post(body(limit + 1))) == INVALID


async def test_malformed_trees_are_refused(post):
    six = [BUTTON | {"custom_id": str(number)} for number in range(6)]
    await post(v2(*(holding(1, button) for button in six)))
    for body in (
        {"components": [text()]},
        {"components": [holding(1, button) for button in six]},
        v2(BUTTON),
        v2(text("")),
        v2(holding(17)),
        v2(holding(17, holding(17, text()))),
        v2(holding(17, holding(1, *six))),
        v2(holding(17, holding(1, BUTTON | {"custom_id": "x" * 101}))),
        v2(holding(17, holding(9, text(), accessory=BUTTON)), holding(1, BUTTON)),
        v2(holding(9, text())),
        v2(holding(9, *[text()] * 4, accessory=BUTTON)),
        v2({"type": 12, "items": []}),
        v2({"type": 13, "file": {"url": "https://example.invalid/a.json"}}),
    ):
        assert await refusal(post(body)) == INVALID, body


@pytest.mark.parametrize(
    "showing",
    [
        ui.File,
        lambda url: ui.MediaGallery(discord.MediaGalleryItem(url)),
        lambda url: ui.Section("words", accessory=ui.Thumbnail(url)),
    ],
    ids=["file", "gallery", "thumbnail"],
)
async def test_an_attachment_address_must_name_a_file(client, channel, showing):
    target, view = client.get_channel(channel.id), layout(showing("attachment://a.png"))
    assert await refusal(target.send(view=view)) == INVALID
    assert await refusal(target.send(view=view, file=picture("b.png", 1))) == INVALID
    sent = await target.send(view=view, file=picture("a.png", 1))
    await sent.edit(view=view)
    assert await refusal(sent.edit(view=view, attachments=[])) == INVALID
    assert channel.messages[-1].files == {"a.png": 1}


@pytest.mark.parametrize("path", ["components.0.components.0", "components.0.accessory"])
async def test_a_nested_emoji_is_refused_by_its_path(server, post, path):
    server.quirks = Quirks(flaky_emojis=True, emoji_odds=1)
    server.world.emojis["7"] = {"id": "7", "name": "red_7"}
    button = BUTTON | {"emoji": server.world.emojis["7"]}
    inner = holding(9, text(), accessory=button) if "accessory" in path else holding(1, button)
    with pytest.raises(discord.HTTPException, match=f"In components.0.{path}.emoji.id: Invalid emoji"):
        await post(v2(holding(17, inner)))


async def test_an_avatar_comes_from_the_stand_in(server, client, board):
    got = await client.receive(server.click(server.create_user("bob", avatar=b"face"), board, "Draw"))
    avatar = got.user.avatar
    assert avatar.url.startswith(f"{server.cdn_url}/")
    server.faults.fail("GET /avatars/", 503)
    assert await refusal(avatar.read()) == (503, 0)
    assert (await avatar.read(), server.counters.avatar_requests) == (b"face", 2)
