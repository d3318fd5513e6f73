"""How each variant presents itself."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from bot.screens.icons import SLAP_EMOJI, UNO_EMOJI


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
    "blast": Look(
        icon="💥",
        tint=0xF0772B,
        pitch="Every card you draw goes into the blaster. Pick the wrong slot, and you take everything in it.",
        rules=(
            "**The blaster.** When you draw, the card goes unseen into a slot that you pick, and your turn ends. One "
            "secret slot is the trigger: hit it and you take every card in the blaster.\n"
            "**Draw One.** The next player draws into the blaster and loses their turn.\n"
            "**Wild Blast.** Name a colour. The next player keeps drawing until the blaster fires.\n"
            "**Discard Color.** Get rid of all your cards of that colour, and choose which lies on top.\n"
            "**Skip** and **Reverse.** With two players, Reverse is a Skip.\n"
            "**Caught?** A missed UNO call can be caught until the next player moves. It costs two draws into the "
            "blaster.\n"
            "**Out of time?** You draw into a random slot."
        ),
        reactions=(UNO_EMOJI,),
        takes_turns=True,
    ),
    "flash": Look(
        icon="⚡",
        tint=0x9B5DE5,
        pitch="No turn order: anyone can be next, even twice running. Beat the clock, and never be the last to slap.",
        rules=(
            "**Turns** go to a random player. Play one card, or draw one; if it fits you may play it at once.\n"
            "**Out of time?** You draw 2, plus any total that was waiting for you.\n"
            "**Draw Two** and **Wild Draw Four** stack. The next player takes the total, or adds another.\n"
            "**Skip.** The next player picked loses that turn.\n"
            f"**Slap.** Everyone else presses **SLAP!**, or taps {SLAP_EMOJI} on the board. The last one draws 2. "
            "Slap just before the card lands and you sit out the first second.\n"
            "**Caught?** A missed UNO call can be caught at any time, and costs 2 cards.\n"
            "**Pause** whenever you need to."
        ),
        reactions=(UNO_EMOJI, SLAP_EMOJI),
        takes_turns=False,
    ),
}
