"""Slash commands as Discord stores them and as it reports their use."""

from collections.abc import Iterable

from .errors import ApiError, invalid_field, invalid_form
from .world import Channel, GroupDm, Json, User, World, snowflake

SUBCOMMAND, GROUP = 1, 2
SLASH, ENTRY_POINT = 1, 4
IN_GUILD, IN_BOT_DM, IN_OTHER_DM = 0, 1, 2
GUILD_INSTALL, USER_INSTALL = 0, 1
OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, float: 10}
MAX_ENTRIES, MAX_CHARACTERS = 25, 8000
LISTS = ("options", "choices")
TRANSLATIONS = ("name_localizations", "description_localizations")
LAUNCH: Json = {"type": ENTRY_POINT, "name": "launch", "description": "Launch an activity", "handler": 2}

Option = str | int | bool | User | float


def register(world: World, commands: list[Json]) -> None:
    """Replace all commands, or none. One that keeps its name keeps its id."""
    for number, command in enumerate(commands):
        _check(world, command, f"{number}.")
    if _has_entry_point(world.commands.values()) and not _has_entry_point(commands):
        raise ApiError(400, 50240)
    world.commands = {command["name"]: _stored(world, command) for command in commands}


def upsert(world: World, command: Json) -> Json:
    _check(world, command, "")
    world.commands[command["name"]] = stored = _stored(world, command)
    return stored


def without_translations(entry: Json) -> Json:
    entry = {key: value for key, value in entry.items() if key not in TRANSLATIONS}
    return entry | {key: [without_translations(child) for child in entry[key]] for key in LISTS if entry.get(key)}


def invocation(world: World, channel: Channel, command: str, values: dict[str, Option]) -> Json:
    name, *path = command.split()
    if name in world.commands and not _offered(world.commands[name], channel):
        raise LookupError(f"/{name} is not offered in {channel}")
    options = [
        {"name": key, "type": OPTION_TYPES[type(value)], "value": str(value.id) if isinstance(value, User) else value}
        for key, value in values.items()
    ]
    for word, kind in zip(reversed(path), (SUBCOMMAND, GROUP), strict=False):
        options = [{"name": word, "type": kind, "options": options}]
    data = {"id": _command_id(world, name), "name": name, "type": 1, "options": options}
    if users := [value for value in values.values() if isinstance(value, User)]:
        data["resolved"] = {"users": {str(user.id): user.data for user in users}}
        if guild := channel.guild:
            data["resolved"]["members"] = {
                str(user.id): guild.member(user) | {"permissions": guild.permissions(user)}
                for user in users
                if user not in guild.departed
            }
    return data


def installs(world: World) -> list[int]:
    return [GUILD_INSTALL, USER_INSTALL] if world.user_install else [GUILD_INSTALL]


def context_of(channel: Channel) -> int:
    return IN_GUILD if channel.guild else IN_OTHER_DM if isinstance(channel, GroupDm) else IN_BOT_DM


def install_in(channel: Channel) -> int:
    """The kind that allows an interaction there."""
    return GUILD_INSTALL if channel.recipient or (channel.guild and channel.guild.installed) else USER_INSTALL


def _offered(command: Json, channel: Channel) -> bool:
    contexts = command["contexts"] or ([IN_GUILD] if command.get("dm_permission") is False else [IN_GUILD, IN_BOT_DM])
    return context_of(channel) in contexts and install_in(channel) in command["integration_types"]


def _has_entry_point(commands: Iterable[Json]) -> bool:
    return any(command.get("type") == ENTRY_POINT for command in commands)


def _check(world: World, command: Json, path: str) -> None:
    if not set(command.get("integration_types") or ()) <= set(installs(world)):
        raise invalid_form(f"{path}integration_types names an install that the application lacks")
    _check_entries(command, path)
    if characters(command) > MAX_CHARACTERS:
        why = f"Command exceeds maximum size ({MAX_CHARACTERS})"
        raise invalid_field(path.rstrip("."), "APPLICATION_COMMAND_TOO_LARGE", why)


def _check_entries(entry: Json, path: str) -> None:
    for key in LISTS:
        if len(children := entry.get(key) or ()) > MAX_ENTRIES:
            raise invalid_field(path + key, "BASE_TYPE_MAX_LENGTH", f"Must be {MAX_ENTRIES} or fewer in length.")
        for number, child in enumerate(children):
            _check_entries(child, f"{path}{key}.{number}.")


def characters(entry: Json) -> int:
    """Names, descriptions and values, each in its longest language."""
    own = sum(
        max(map(len, [str(entry.get(key, "")), *(entry.get(f"{key}_localizations") or {}).values()]))
        for key in ("name", "description", "value")
    )
    return own + sum(characters(child) for key in LISTS for child in entry.get(key) or ())


def _stored(world: World, command: Json) -> Json:
    defaults = {"type": SLASH, "contexts": None, "integration_types": installs(world)}
    return {
        **dict.fromkeys(TRANSLATIONS),
        **_without_defaults(command),
        **{key: command.get(key) or default for key, default in defaults.items()},
        "id": _command_id(world, command["name"]),
        "application_id": str(world.bot.id),
        "version": str(snowflake()),
    }


def _command_id(world: World, name: str) -> str:
    return world.commands[name]["id"] if name in world.commands else str(snowflake())


def _without_defaults(entry: Json) -> Json:
    # Discord leaves these out, which trips a bot that compares what it sent with what it reads back.
    entry = {key: value for key, value in entry.items() if value or key not in ("required", "options")}
    if "options" in entry:
        entry["options"] = [_without_defaults(option) for option in entry["options"]]
    return entry
