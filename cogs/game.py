"""`/uno GAME start`, made from what a game declares."""

import importlib.util
import inspect
import types
from functools import partial
from typing import Any, Final

import discord
from discord import app_commands

from bot.discord_api.sync import translated
from bot.engine.options import Option
from bot.engine.replays.scenario import ChosenOptions
from bot.engine.rules import VARIANTS
from bot.interactions import opening
from bot.runtime.app import UnoBot
from bot.text import Text
from cogs.base import UnoCog, choices, list_games

_PLAIN: Final = inspect.Parameter.POSITIONAL_OR_KEYWORD


def commands_of(mode: str) -> tuple[app_commands.Group, app_commands.Command[Any, ..., None]]:
    """The group and its one command, for the body of that game's cog."""
    variant = VARIANTS[mode]
    parameters = [
        inspect.Parameter("self", _PLAIN),
        inspect.Parameter("interaction", _PLAIN, annotation=discord.Interaction),
        *(
            inspect.Parameter(name, _PLAIN, default=None, annotation=_kind(each))
            for name, each in variant.options.items()
        ),
        inspect.Parameter("sit", _PLAIN, default=True, annotation=bool),
    ]
    signature = inspect.Signature(parameters)

    async def start(self: UnoCog, interaction: discord.Interaction, *arguments: Any, **named: Any) -> None:
        values = signature.bind(self, interaction, *arguments, **named).arguments
        chosen = ChosenOptions.of({name: values.get(name) for name in variant.options})
        await self.answer(
            interaction, lambda reply: opening.start(self.router, reply, mode, chosen, sit=values.get("sit", True))
        )

    start.__signature__, start.__qualname__ = signature, f"{type(variant).__name__}.start"  # type: ignore[attr-defined]
    described = {name: translated(each.about) for name, each in variant.options.items()}
    app_commands.describe(**described, sit=translated(Text("False: host without playing")))(start)
    app_commands.choices(**{name: found for name, each in variant.options.items() if (found := choices_of(each))})(
        start
    )
    group = app_commands.Group(name=mode, description=translated(variant.tagline or variant.title))
    return group, group.command(description=translated(Text("Open a table of {game}", game=variant.title)))(start)


def _kind(option: Option) -> object:
    if isinstance(option.values, range):
        zero = option.may_be_off and option.default != 0
        return app_commands.Range[int, 0 if zero else option.values[0], option.values[-1]]
    return str if isinstance(option.default, str) else type(option.default)


def choices_of(option: Option) -> list[app_commands.Choice[Any]]:
    if isinstance(option.values, range) or isinstance(option.default, bool):
        return []
    values: list[Any] = [*option.values, *[0] * option.may_be_off]
    return choices({value: option.show(value) for value in values})


async def setup(bot: UnoBot) -> None:
    """A registered game that has no cog of its own gets a plain one."""
    list_games()
    for mode, variant in VARIANTS.items():
        if variant.has_command and not importlib.util.find_spec(f"cogs.{mode}"):
            group, start = commands_of(mode)
            cog = types.new_class(f"Game {mode}", (UnoCog,), exec_body=partial(_fill, group=group, start=start))
            await bot.add_cog(cog(bot))


def _fill(body: dict[str, Any], **members: object) -> None:
    body.update(members)
