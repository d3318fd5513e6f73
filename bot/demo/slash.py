"""Reads a typed slash command as Discord's client would, against the commands that the bot has registered."""

import re
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from discord import AppCommandOptionType as Kind

from bot.screens.message import Json

_GROUPS: Final = (Kind.subcommand.value, Kind.subcommand_group.value)
_SIGILS: Final = {Kind.user.value: "@", Kind.channel.value: "#"}


class Mistake(Exception):
    """What is wrong with a typed command, in words for the person who typed it."""


class Command(NamedTuple):
    name: str  # the whole path, as in "uno blast start"
    description: str
    options: Mapping[str, Json]


def commands_under(node: Json, parent: str = "") -> Iterator[Command]:
    name, children = f"{parent} {node['name']}".strip(), node.get("options", [])
    if children and children[0]["type"] in _GROUPS:
        for child in children:
            yield from commands_under(child, name)
    else:
        yield Command(name, node["description"], {option["name"]: option for option in children})


def parse(text: str, commands: Mapping[str, Command], named: Mapping[str, object]) -> tuple[str, dict[str, object]]:
    """A command's name and its options. `named` holds every `@person` and `#channel`, in lower case."""
    words = re.sub(r":\s+", ":", text.lower()).strip().removeprefix("/").split()
    command = next((each for each in commands.values() if words[: each.name.count(" ") + 1] == each.name.split()), None)
    if command is None:
        raise Mistake(_no_such_command(words, commands))
    options: dict[str, object] = {}
    for word in words[command.name.count(" ") + 1 :]:
        name, colon, value = word.partition(":")
        if not command.options:
            raise Mistake(f"/{command.name} takes no options.")
        if not colon or name not in command.options:
            fault = f"There is no option “{name[:40]}”" if colon else f"Write “{word[:40]}” as name:value"
            raise Mistake(f"{fault}. /{command.name} takes {', '.join(command.options)}.")
        if name in options:
            raise Mistake(f"{name} is given twice.")
        options[name] = _value(command.options[name], value, named)
    for name, option in command.options.items():
        if option.get("required") and name not in options:
            raise Mistake(f"/{command.name} needs {name}:… ({option['description']}).")
    return command.name, options


def _no_such_command(words: list[str], commands: Mapping[str, Command]) -> str:
    if words[:1] != ["uno"]:
        return "Commands start with /uno. Try /uno help."
    near = [f"/{name}" for name in commands if name.split()[1:2] == words[1:2]]
    return f"Did you mean {' or '.join(near)}?" if near else "There is no such command. /uno help lists them all."


def _value(option: Json, text: str, named: Mapping[str, object]) -> object:
    allowed: Mapping[str, object]
    if choices := option.get("choices"):
        allowed = {str(choice["value"]).lower(): choice["value"] for choice in choices}
        text = next((str(each["value"]).lower() for each in choices if each["name"].lower() == text), text)
    elif option["type"] == Kind.boolean.value:
        allowed = {"true": True, "false": False}
    elif sigil := _SIGILS.get(option["type"]):
        allowed, text = {name: named[name] for name in named if name[0] == sigil}, sigil + text.removeprefix(sigil)
    elif option["type"] == Kind.integer.value:
        low, high = option.get("min_value", 0), option.get("max_value", 10**9)
        text = "0" if text == "off" and low == 0 else text
        if re.fullmatch(r"[0-9]{1,10}", text) and low <= int(text) <= high:
            return int(text)
        raise Mistake(f"{option['name']} must be a whole number from {low} to {high}.")
    else:
        return text
    if text not in allowed:
        why = ": this server has no other" if option["type"] in _SIGILS else ""
        raise Mistake(f"{option['name']} must be {' or '.join(allowed)}{why}.")
    return allowed[text]
