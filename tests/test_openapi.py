"""The check of requests: on a small description of our own, and on Discord's where DISCORD_OPENAPI names it."""

import json
import os

import pytest
from discord.http import Route

from tests.cogs.club import open_club
from tests.openapi import SETTING, BadDescription, Description, RequestLog

MESSAGES = "/channels/1/messages"
CALLBACK = "/interactions/1/token/callback"


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def fields(**properties):
    return {"type": "object", "properties": properties}


def small_description():
    button = fields(type={"enum": [2]}, emoji={"oneOf": [{"type": "null"}, ref("ComponentEmojiForRequest")]})
    menu = fields(type={"enum": [3]}, options={"type": "array"})
    message = fields(content={"type": "string", "maxLength": 5}, part={"oneOf": [menu, button]})
    query = {"wait": {"type": "boolean"}, "limit": {"type": "integer", "maximum": 9}}
    ids = [{"name": "id", "in": "path", "schema": ref("SnowflakeType"), "required": True}]
    post = {
        "parameters": [{"name": name, "in": "query", "schema": schema} for name, schema in query.items()],
        "requestBody": {"required": True, "content": {"application/json": {"schema": message}}},
    }
    search = {"parameters": [{"name": "for", "in": "query", "schema": {"type": "string"}, "required": True}]}
    schemas = {
        "SnowflakeType": {"type": "string", "pattern": "^[0-9]+$"},
        "ComponentEmojiForRequest": fields(id=ref("SnowflakeType")),
        "ApplicationCommandCreateRequest": fields(),
        "ApplicationCommandUpdateRequest": fields(),
        "ChannelTypes": {"oneOf": [{"const": 0}]},
    }
    paths = {"/notes/{id}": {"parameters": ids, "post": post, "delete": {"operationId": "drop"}}}
    return {"paths": paths | {"/notes/search": {"get": search}}, "components": {"schemas": schemas}}


@pytest.fixture
def small(tmp_path):
    file = tmp_path / "small.json"
    file.write_text(json.dumps(small_description()))
    return file


@pytest.fixture(scope="module")
def real():
    return Description(os.environ.get(SETTING) or pytest.skip(f"{SETTING} is not set"))


@pytest.mark.parametrize(
    "call",
    [
        ("DELETE", "/notes/1"),
        ("GET", "/notes/search", {"for": 7}),
        ("POST", "/notes/1", {"wait": "true", "limit": "9"}, {"content": "short"}),
        ("POST", "/notes/1", {"wait": 1}, {"part": {"type": 2, "emoji": {"id": 0, "animated": True}}}),
    ],
)
def test_a_request_that_fits_has_no_fault(small, call):
    assert Description(small).faults(*call) == []


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        (("DELETE", "/notes/1/2"), "there is no such path"),
        (("PUT", "/notes/1"), "/notes/{id} takes no PUT"),
        (("DELETE", "/notes/None"), 'path.id: "None" does not match'),
        (("GET", "/notes/search"), "query.for is missing"),
        (("DELETE", "/notes/1", {"wait": "1"}), "query.wait is unknown"),
        (("POST", "/notes/1", {"wait": "yes"}, {}), 'query.wait: "yes" is not of type "boolean"'),
        (("POST", "/notes/1", {"wait": True}, {}), "query.wait: aiohttp cannot put True in a URL"),
        (("POST", "/notes/1", {"limit": "10"}, {}), "query.limit: 10 is greater than"),
        (("POST", "/notes/1"), "the body is missing"),
        (("DELETE", "/notes/1", {}, {}), "it takes no JSON body"),
        (("POST", "/notes/1", {}, {"content": {"a set"}}), "the body cannot be sent as JSON"),
        (("POST", "/notes/1", {}, {"content": "too long"}), 'body.content: "too long" is longer than 5'),
        (("POST", "/notes/1", {}, {"contents": ""}), "'contents' was unexpected"),
        (("POST", "/notes/1", {}, {"part": {"type": 2, "emoji": {"id": "x"}}}), 'body.part.emoji.id: "x" does not'),
        (("POST", "/notes/1", {}, {"part": {"type": 2, "emoji": "x"}}), 'emoji: "x" is not of type "object"'),
    ],
)
def test_a_fault_is_named(small, call, fault):
    (found,) = Description(small).faults(*call)
    assert fault in found


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (None, "cannot be read: No such file"),
        ('{"paths": {', "is not JSON"),
        ("[]", "is not Discord's API description"),
        ('{"paths": {}, "components": {"schemas": {}}}', "is not Discord's API description"),
    ],
)
def test_a_missing_or_broken_file_is_named(tmp_path, monkeypatch, content, why):
    file = tmp_path / "broken.json"
    if content:
        file.write_text(content)
    monkeypatch.setenv(SETTING, str(file))
    with pytest.raises(BadDescription, match=f"^DISCORD_OPENAPI names {file}, which {why}"):
        RequestLog([])


def test_a_reference_to_nothing_is_a_broken_file(small):
    small.write_text(small.read_text().replace("schemas/SnowflakeType", "schemas/Gone"))
    with pytest.raises(BadDescription, match=r"holds a broken schema.*Gone"):
        Description(small).faults("DELETE", "/notes/1")


def test_the_docs_win_over_discords_description(real):
    button = {"type": 2, "style": 1, "custom_id": "a", "emoji": {"id": "1", "name": "red_7", "animated": False}}
    body = {"components": [{"type": 1, "components": [button]}], "attachments": [{"id": 0, "filename": "a.png"}]}
    assert real.faults("POST", MESSAGES, body=body) == []
    option = {"type": 7, "name": "where", "description": "Where", "channel_types": [0, 16]}
    command = {"name": "uno", "nsfw": False, "options": [option]}
    assert real.faults("PUT", "/applications/1/commands", body=[command]) == []


@pytest.mark.parametrize(
    ("change", "where"), [({"label": "x" * 81}, ".label: "), ({"style": 9}, ".style: "), ({"lable": "x"}, ": ")]
)
def test_a_fault_deep_in_discords_unions_is_found(real, change, where):
    row = {"type": 1, "components": [{"type": 2, "style": 1, "custom_id": "a"} | change]}
    (fault,) = real.faults("POST", CALLBACK, body={"type": 7, "data": {"components": [row]}})
    assert fault.startswith(f"body.data.components.0.components.0{where}")


async def test_the_requests_of_start_up_are_checked_unless_the_setting_is_empty(tmp_path, monkeypatch, small):
    monkeypatch.setenv(SETTING, "")
    async with open_club(f"sqlite:///{tmp_path / 'one.db'}") as club:
        assert club.env.http_requests
    monkeypatch.setenv(SETTING, str(small))
    with pytest.raises(AssertionError, match=r"GET /applications/\d+/commands: there is no such path"):
        async with open_club(f"sqlite:///{tmp_path / 'two.db'}"):
            pass


async def test_a_multipart_request_is_checked_even_if_it_was_forgotten(real, tmp_path):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        route = Route("POST", "/channels/{channel_id}/messages", channel_id=club.channel.id)
        form = [{"name": "payload_json", "value": json.dumps({"embeds": [{"title": "UNO", "colour": 1}]})}]
        await club.as_bot(club.env.bot.http.request(route, form=form))
        club.env.forget_the_past()
        assert club.env.http_requests == []
        with pytest.raises(AssertionError, match=r"body\.embeds\.0: .*'colour' was unexpected"):
            club.check_every_message()
