"""Every picture, by key."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from bot.art import blast, blaster, cards, marks
from bot.art.picture import Picture, animation, still
from bot.art.suits import SUITS


@cache
def pictures() -> Mapping[str, Picture]:
    """Draws everything on the first call. A card's key is its id."""
    images = {
        **{f"{colour}-{rank}": cards.coloured(colour, rank) for colour in SUITS for rank in cards.RANKS},
        "wild": cards.wild(),
        "wild-blast": cards.wild_blast(),
        "wild-draw-four": cards.wild_draw_four(),
        **{colour: marks.suit(colour) for colour in SUITS},
        "slap": marks.slap(),
        "blaster": blaster.body(),
        "slot-empty": blaster.slot_empty(),
        "slot-full": blaster.slot_full(),
        "slot-fired": blaster.slot_fired(),
    }
    stills = {key: still(image) for key, image in images.items()}
    return MappingProxyType({**stills, "blast": animation(blast.frames(), blast.FRAME_MS)})
