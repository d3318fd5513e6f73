"""Slash commands as Discord stores them and as it reports their use."""

from .world import Channel, Json, User, World, snowflake

SUBCOMMAND, GROUP = 1, 2
OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, float: 10}

Option = str | int | bool | User | float


def register(world: World, commands: list[Json]) -> None:
    """Replace all commands. One that keeps its name keeps its id."""
    world.commands = {
        command["name"]: {
            **_without_defaults(command),
            "id": _command_id(world, command["name"]),
            "application_id": str(world.bot.id),
            "version": str(snowflake()),
        }
        for command in commands
    }


def invocation(world: World, channel: Channel, command: str, values: dict[str, Option]) -> Json:
    name, *path = command.split()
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


def _command_id(world: World, name: str) -> str:
    return world.commands[name]["id"] if name in world.commands else str(snowflake())


def _without_defaults(entry: Json) -> Json:
    # Discord leaves these out, which trips a bot that compares what it sent with what it reads back.
    entry = {key: value for key, value in entry.items() if value or key not in ("required", "options")}
    if "options" in entry:
        entry["options"] = [_without_defaults(option) for option in entry["options"]]
    return entry
