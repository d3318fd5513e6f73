"""Checks requests against Discord's own API description, when DISCORD_OPENAPI names that file.

The description lets any unknown field pass. Here one is a fault, since Discord would ignore a misspelt one in silence.
"""

import os
import re
from collections import defaultdict
from contextlib import suppress
from functools import cache
from pathlib import Path
from urllib.parse import unquote

import jsonschema_rs
import orjson

SETTING = "DISCORD_OPENAPI"
BOOLEANS = {"true": True, "True": True, "1": True, "false": False, "False": False, "0": False}
FAULTS_SHOWN = 5


class BadDescription(Exception):
    pass


class Description:
    def __init__(self, file):
        self._file = file
        self._validators = {}
        self._patterns = defaultdict(list)
        try:
            document = orjson.loads(Path(file).read_bytes())
            self._paths, self._schemas = document["paths"], document["components"]["schemas"]
            _follow_the_docs(self._schemas)
            _refuse_unknown_fields(document)
            # The most literal path first, so that `/messages/pins` is not taken for a message's id.
            for template in sorted(self._paths, key=lambda template: template.count("{")):
                pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", template))
                self._patterns[_shape(template)].append((template, pattern))
        except OSError as error:
            raise self._bad(f"cannot be read: {error.strerror}") from None
        except orjson.JSONDecodeError as error:
            raise self._bad(f"is not JSON: {error}") from None
        except (LookupError, TypeError, AttributeError) as error:
            raise self._bad(f"is not Discord's API description: {error!r}") from None

    def faults(self, method, path, query=None, body=None):
        """What is wrong with a request. Of a multipart one, `body` is the payload_json."""
        matches = ((template, pattern.fullmatch(path)) for template, pattern in self._patterns[_shape(path)])
        template, match = next(((template, match) for template, match in matches if match), (None, None))
        if not match:
            return ["there is no such path"]
        item = self._paths[template]
        if not (operation := item.get(method.lower())):
            return [f"{template} takes no {method}"]

        faults = []
        given = {("path", name): unquote(value) for name, value in match.groupdict().items()}
        given |= {("query", name): value for name, value in (query or {}).items()}
        for parameter in (*item.get("parameters", ()), *operation.get("parameters", ())):
            place, name = key = parameter["in"], parameter["name"]
            if key in given:
                faults += self._parameter_faults(f"{place}.{name}", parameter["schema"], given.pop(key))
            elif parameter.get("required"):
                faults.append(f"{place}.{name} is missing")
        faults += [f"{place}.{name} is unknown" for place, name in given]
        return faults + self._body_faults(operation.get("requestBody", {}), body)

    def _parameter_faults(self, where, schema, value):
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            return [f"{where}: aiohttp cannot put {value!r} in a URL"]
        # A URL holds only text, so any reading of it that fits will do.
        text = str(value)
        readings = [text, BOOLEANS.get(text, text)]
        with suppress(ValueError):
            readings.insert(0, int(text))
        if any(map(self._validator(schema).is_valid, readings)):
            return []
        return self._schema_faults(where, schema, readings[0])

    def _body_faults(self, expected, body):
        if body is None:
            return ["the body is missing"] if expected.get("required") else []
        if not (content := expected.get("content", {}).get("application/json")):
            return ["it takes no JSON body"]
        try:
            sent = orjson.loads(orjson.dumps(body))
        except TypeError as error:
            return [f"the body cannot be sent as JSON: {error}"]
        return self._schema_faults("body", content["schema"], sent)

    def _schema_faults(self, where, schema, value):
        validator = self._validator(schema)
        if validator.is_valid(value):
            return []
        causes = _causes(validator.iter_errors(value))
        return [f"{'.'.join(map(str, [where, *cause.instance_path]))}: {cause.message[-200:]}" for cause in causes]

    def _validator(self, schema):
        if id(schema) not in self._validators:
            self._validators[id(schema)] = self._compile(schema)
        return self._validators[id(schema)]

    def _compile(self, schema):
        try:
            whole = schema | {"components": {"schemas": self._schemas}}
            return jsonschema_rs.Draft202012Validator(whole, validate_formats=True, offline=True)
        except (ValueError, jsonschema_rs.ReferencingError) as error:
            raise self._bad(f"holds a broken schema: {str(error).splitlines()[0]}") from None

    def _bad(self, why):
        return BadDescription(f"{SETTING} names {self._file}, which {why}")


_load = cache(Description)


class RequestLog(list):
    """Replaces simcord's list of requests, and keeps each until it is checked, even if the list is cleared."""

    def __init__(self, requests):
        super().__init__(requests)
        file = os.environ.get(SETTING)
        self._description = _load(file) if file else None
        self._unchecked = list(self)

    def append(self, request):
        super().append(request)
        self._unchecked.append(request)

    def excuse(self, request):
        self._unchecked.remove(request)

    def check(self):
        requests, self._unchecked = self._unchecked, []
        if not self._description:
            return
        faults = [
            f"{request.method} {request.path}: {fault}"
            for request in requests
            for fault in self._description.faults(request.method, request.path, request.params, request.json)
        ]
        if faults:
            heading = f"Faults against Discord's API description: {len(faults)}"
            raise AssertionError("\n".join([heading, *faults[:FAULTS_SHOWN]]))


def _shape(path):
    """Only paths of one shape need comparing."""
    return path.removeprefix("/").partition("/")[0], path.count("/")


def _follow_the_docs(schemas):
    """Allow what Discord's docs do and its description does not."""
    flag = {"type": ["boolean", "null"]}
    schemas["ComponentEmojiForRequest"]["properties"]["animated"] = flag
    for command in "ApplicationCommandCreateRequest", "ApplicationCommandUpdateRequest":
        schemas[command]["properties"]["nsfw"] = flag
    schemas["ChannelTypes"]["oneOf"].append({"const": 16})
    # An attachment's id may be a number, and discord.py sends other ids as numbers too, such as a DM's recipient.
    schemas["SnowflakeType"] |= {"type": ["string", "integer"], "minimum": 0}


def _refuse_unknown_fields(node):
    if isinstance(node, dict) and node.get("type") == "object" and "properties" in node:
        node.setdefault("additionalProperties", False)
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, dict | list):
            _refuse_unknown_fields(child)


def _causes(errors):
    """Where no member of a union fits, the errors of the member that was most likely meant."""
    causes = []
    for error in errors:
        if error.kind.name in ("anyOf", "oneOf") and all(members := error.kind.context) and not _is_enum(members):
            causes += min(map(_causes, members), key=lambda found, union=error: _unlikeliness(found, union))
        else:
            causes.append(error)
    return causes


def _is_enum(members):
    return all(error.kind.name == "const" for member in members for error in member)


def _unlikeliness(causes, union):
    here = union.instance_path
    other_json_types = [
        cause.kind.types for cause in causes if cause.instance_path == here and cause.kind.name == "type"
    ]
    other_type_field = any(cause.instance_path == [*here, "type"] for cause in causes)
    return ["null"] in other_json_types, bool(other_json_types), other_type_field, len(causes)
