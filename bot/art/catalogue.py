"""Every picture, by key."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from bot.art import blast, blaster, cards, dark_cards, marks, no_mercy
from bot.art.motion import eruption, flip, heat, knock_out, race, ring, siren, stack, trophy
from bot.art.picture import Picture, animation, still
from bot.art.suits import DARK_SUITS, SUITS


@cache
def pictures() -> Mapping[str, Picture]:
    """Draws everything on the first call. A card's key is its id.

    Uploads go in this order and may be slow, so a game's pictures follow those of the games before it.
    """
    return MappingProxyType(_blast_and_flash() | _flip() | _no_mercy())


def _blast_and_flash() -> dict[str, Picture]:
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
    return stills | {
        "blast": animation(blast.frames(), blast.FRAME_MS),
        "blaster-hot": animation(heat.hot(), heat.FRAME_MS),
        "blaster-critical": animation(heat.critical(), heat.FRAME_MS),
        "blast-huge": animation(eruption.frames(), eruption.FRAME_MS),
        "ring": animation(ring.frames(), ring.FRAME_MS),
        "race": animation(race.frames(), race.FRAME_MS),
        "caught": animation(siren.frames(), siren.FRAME_MS),
        "stack": animation(stack.tall(), stack.FRAME_MS),
        "stack-huge": animation(stack.burning(), stack.FRAME_MS),
        "trophy": animation(trophy.frames(), trophy.FRAME_MS),
    }


def _flip() -> dict[str, Picture]:
    images = {
        **{colour: marks.dark_suit(colour) for colour in DARK_SUITS},
        **{f"{colour}-flip": cards.coloured(colour, "flip") for colour in SUITS},
        "wild-draw-two": cards.wild_draw_two(),
        **{f"{colour}-{rank}": dark_cards.coloured(colour, rank) for colour in DARK_SUITS for rank in dark_cards.RANKS},
        "wild-dark": dark_cards.wild(),
        "wild-draw-color": dark_cards.wild_draw_color(),
    }
    stills = {key: still(image) for key, image in images.items()}
    return stills | {
        "flip-dark": animation(flip.to_dark(), flip.FRAME_MS),
        "flip-light": animation(flip.to_light(), flip.FRAME_MS),
    }


def _no_mercy() -> dict[str, Picture]:
    images = {
        **{f"{colour}-draw-four": no_mercy.draw_four(colour) for colour in SUITS},
        **{f"{colour}-discard-all": no_mercy.discard_all(colour) for colour in SUITS},
        **{f"{colour}-skip-everyone": no_mercy.skip_everyone(colour) for colour in SUITS},
        "wild-draw-six": no_mercy.wild_draw_six(),
        "wild-draw-ten": no_mercy.wild_draw_ten(),
        "wild-color-roulette": no_mercy.wild_color_roulette(),
        "wild-reverse-draw-four": no_mercy.wild_reverse_draw_four(),
    }
    stills = {key: still(image) for key, image in images.items()}
    return {"knock-out": animation(knock_out.frames(), knock_out.FRAME_MS)} | stills
