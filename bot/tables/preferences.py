"""What a server's moderators have chosen with `/uno settings`."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from bot.engine import codec
from bot.engine.rules import VARIANTS
from bot.engine.scenario import ChosenOptions
from bot.engine.state import Options
from db.servers import Servers


class Preferences(Struct, frozen=True):
    defaults: dict[str, ChosenOptions] = {}  # by mode
    channels: tuple[int, ...] = ()  # where games may start; empty for anywhere
    threads: bool = False

    def options(self, mode: str, chosen: ChosenOptions | None = None) -> Options:
        named = self.defaults.get(mode, ChosenOptions()).named() | (chosen.named() if chosen else {})
        return replace(VARIANTS[mode].defaults, **named)


async def preferences_of(servers: Servers, guild: int) -> Preferences:
    return _decoded(await servers.settings(guild))


async def change_preferences(servers: Servers, guild: int, edit: Callable[[Preferences], Preferences]) -> Preferences:
    return _decoded(await servers.change(guild, lambda saved: codec.encode(edit(_decoded(saved)))))


def _decoded(saved: str | None) -> Preferences:
    return codec.decode(saved, Preferences) if saved else Preferences()
