"""What a server's moderators have chosen with `/uno settings`."""

import logging
from collections.abc import Callable

import msgspec
from msgspec import Struct

from bot.engine import codec
from bot.engine.actions import Refusal
from bot.engine.replays.scenario import ChosenOptions
from bot.engine.rules import VARIANTS
from bot.engine.state import Options
from db.stores.servers import Servers

log = logging.getLogger(__name__)


class ServerSettings(Struct, frozen=True):
    defaults: dict[str, ChosenOptions] = {}  # by mode
    channels: tuple[int, ...] = ()  # where games may start; empty for anywhere
    threads: bool = False
    language: str = ""  # in place of the one that the server has set in Discord
    greeted: bool = False  # whether the bot has introduced itself

    def options(self, mode: str, chosen: ChosenOptions | None = None) -> Options:
        """Unchecked. `choose` checks them, and knows that a length asks for a scored match."""
        variant = VARIANTS[mode]
        options = variant.defaults
        for name, value in self.defaults.get(mode, ChosenOptions()).values().items():
            if name in variant.options and variant.options[name].takes(value):
                options = variant.options[name].set(options, value)
        return msgspec.structs.replace(options, **chosen.named()) if chosen else options

    def choose(self, mode: str, chosen: ChosenOptions) -> Options | Refusal:
        """The options of a command, over the server's defaults."""
        return VARIANTS[mode].choose(self.options(mode), chosen.values())

    def with_defaults(self, mode: str, options: Options) -> "ServerSettings":
        values = {name: option.of(options) for name, option in VARIANTS[mode].options.items()}
        return msgspec.structs.replace(self, defaults=self.defaults | {mode: ChosenOptions.of(values)})


async def settings_of(servers: Servers, guild: int) -> ServerSettings:
    return _decoded(await servers.settings(guild))


async def change_settings(
    servers: Servers, guild: int, edit: Callable[[ServerSettings], ServerSettings]
) -> ServerSettings:
    return _decoded(await servers.change(guild, lambda saved: codec.encode(edit(_decoded(saved)))))


def _decoded(saved: str | None) -> ServerSettings:
    try:
        return codec.decode(saved or "{}", ServerSettings)
    except msgspec.DecodeError:
        log.warning("A server's settings cannot be read, so the defaults are used until they are saved again")
        return ServerSettings()
