"""A position and some actions, written by hand: how a bug is reported and a ruling is tested."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bot.engine.actions import Action
from bot.engine.cards import Card, Color
from bot.engine.chance import MAX_SEED
from bot.engine.rules import VARIANTS, undealt
from bot.engine.state import Match, Scoring

Pile = Annotated[tuple[Card, ...], Meta(max_length=500)]
Script = Annotated[tuple[int, ...], Meta(max_length=10_000)]


class ChosenOptions(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Options that someone named. The rest keep their defaults."""

    scoring: Scoring | None = None
    target: int | None = None
    slots: int | None = None
    timer: int | None = None

    def named(self) -> dict[str, object]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value is not None}


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    mode: str
    hands: tuple[Pile, ...]
    top: Card
    color: Color | None = None  # the colour in force, needed when `top` is wild
    options: ChosenOptions = ChosenOptions()
    draw_pile: Pile = ()
    turn: int = 0
    triggers: Script = ()
    picks: Script = ()
    seed: int | str = 0
    scores: tuple[Annotated[int, Meta(ge=0, le=1_000_000)], ...] | None = None
    actions: tuple[Action, ...] = ()
    comment: str = ""


def position(scenario: Scenario) -> Match:
    """The match before the first action. Raises ValueError for a position that cannot be."""
    variant = VARIANTS[scenario.mode]
    options = msgspec.structs.replace(variant.defaults, **scenario.options.named())
    match = undealt(scenario.mode, options, len(scenario.hands), str(scenario.seed))
    if len(match.seed) > MAX_SEED:
        raise ValueError(f"`seed` may have {MAX_SEED} characters at most")
    players = range(len(scenario.hands))
    for pile in (*scenario.hands, scenario.draw_pile, (scenario.top,)):
        if stranger := next((card for card in pile if card not in variant.deck), None):
            raise ValueError(f"{variant.title} has no card {stranger.id!r}")
    if not all(scenario.hands):
        raise ValueError("every hand needs at least one card")
    color = scenario.top.color or scenario.color
    if color is None:
        raise ValueError("`top` is wild, so `color` must name the colour in force")
    if scenario.color and scenario.color is not color:
        raise ValueError(f"`top` is {color}, so `color` cannot be {scenario.color}")
    if any(player not in players for player in (scenario.turn, *scenario.picks)):
        raise ValueError(f"`turn` and `picks` must be players from 0 to {players[-1]}")
    if scenario.scores is not None and len(scenario.scores) != len(players):
        raise ValueError(f"`scores` must have one total for each of the {len(players)} players")
    if variant.slot_counts and any(not 1 <= slot <= options.slots for slot in scenario.triggers):
        raise ValueError(f"`triggers` must be slots from 1 to {options.slots}")
    match.hands, match.draw_pile, match.discards = scenario.hands, scenario.draw_pile, (scenario.top,)
    match.color, match.turn, match.round = color, scenario.turn, 1
    match.scores = scenario.scores or match.scores
    match.script = scenario.triggers if variant.slot_counts else scenario.picks
    variant.prepare(match)
    return match
