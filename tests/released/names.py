"""The names that a program may use, with the parameters of whatever can be called."""

import ast
import inspect
from enum import EnumType
from importlib import import_module

from discord import app_commands

ENGINE = ("rules", "variant", "classic", "cards", "traits", "options", "house")
# Beside every name of 1.0.0. docs/architecture.md lists the same.
MODULES = ("bot.config", "bot.text.sentence", *(f"bot.engine.{name}" for name in ENGINE))


def parameters(thing):
    """As text: `*name` is keyword-only and `name=` has a default. None for what cannot be called."""
    if isinstance(thing, app_commands.Command):
        thing = thing.callback
    if isinstance(thing, EnumType):  # its signature is Python's own, and differs between versions
        return None
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    marks = {inspect.Parameter.KEYWORD_ONLY: "*"}
    return [
        f"{marks.get(each.kind, '')}{each.name}{'' if each.default is each.empty else '='}"
        for each in found
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]


def _defined(body, prefix=""):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names = [node.name]
        elif isinstance(node, ast.Assign) or (isinstance(node, ast.AnnAssign) and node.value):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names = [part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)]
        else:
            continue
        for name in names:
            if not name.startswith("_") and name != "log":
                yield prefix + name
                if isinstance(node, ast.ClassDef):
                    yield from _defined(node.body, f"{prefix}{name}.")


def find(path):
    """The thing that `module:Class.name` names; None for a field."""
    module, _, name = path.partition(":")
    thing = import_module(module)
    for part in filter(None, name.split(".")):
        thing = None if part in getattr(thing, "__dataclass_fields__", ()) else getattr(thing, part)
    return thing


def public_names():
    names = {}
    for module in MODULES:
        names[module] = None
        for name in _defined(ast.parse(inspect.getsource(import_module(module))).body):
            names[f"{module}:{name}"] = parameters(find(f"{module}:{name}"))
    return names


def slash_options(tree):
    """Each command's options, with the values that they take."""
    kept = ("type", "required", "min_value", "max_value")
    return {
        command.qualified_name: {
            option["name"]: {key: option[key] for key in kept if key in option}
            | {"choices": [choice["value"] for choice in option.get("choices", ())]}
            for option in command.to_dict(tree)["options"]
        }
        for command in tree.get_command("uno").walk_commands()
        if isinstance(command, app_commands.Command)
    }
