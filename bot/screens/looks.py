"""Released, and no longer used here: a game declares its own looks."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from bot.engine.rules import VARIANTS
from bot.screens.icons import SLAP_EMOJI, reactions_of


@dataclass(frozen=True)
class Look:
    icon: str
    tint: int
    pitch: str
    rules: str
    reactions: tuple[str, ...]
    takes_turns: bool  # whether play goes round the table

    @property
    def slaps(self) -> bool:
        return SLAP_EMOJI in self.reactions


LOOKS: Final[Mapping[str, Look]] = {
    mode: Look(
        game.icon,
        game.tint,
        game.pitch,
        "\n".join(f"**{name}** · {rule}" for name, rule in game.rules),
        reactions_of(mode),
        game.takes_turns,
    )
    for mode, game in VARIANTS.items()
}
