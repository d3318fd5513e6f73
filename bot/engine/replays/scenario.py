"""A position and some actions, written by hand: how a bug is reported and a ruling is tested."""

from collections.abc import Mapping
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from bot.engine.actions import Action, NameColor, Play, Refusal
from bot.engine.cards import Card, Color, turned
from bot.engine.chance import MAX_SEED
from bot.engine.rules import VARIANTS, undealt
from bot.engine.state import House, Match, Options, Scoring, Value
from bot.engine.variant import Variant

Pile = Annotated[tuple[Card, ...], Meta(max_length=500)]
Script = Annotated[tuple[int, ...], Meta(max_length=10_000)]


class ChosenOptions(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Options that someone named. The rest keep their defaults."""

    scoring: Scoring | None = None
    target: int | None = None
    slots: int | None = None
    timer: int | None = None
    rounds: int | None = None
    house: House = ()

    @classmethod
    def of(cls, values: Mapping[str, Value | None]) -> Self:
        """From options by their names, house rules among them."""
        named = {name: value for name, value in values.items() if value is not None}
        house = [(name, named.pop(name)) for name in list(named) if name not in cls.__struct_fields__]
        return msgspec.convert({**named, "house": house}, cls)

    def named(self) -> dict[str, object]:
        """Fields of `Options`."""
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value not in (None, ())}

    def values(self) -> dict[str, Value]:
        """By the options' names, house rules among them."""
        values = {name: getattr(self, name) for name in self.named() if name != "house"}
        return values | dict(self.house)


class Advice(Struct, frozen=True, forbid_unknown_fields=True):
    """For a lesson. It is shown from that action until the next advice."""

    action: int
    say: str
    timer: int = 0  # the seconds a turn from here on, after a ready check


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
    discards: Pile = ()  # under `top`, bottom first
    side: str = ""
    advice: tuple[Advice, ...] = ()


def position(scenario: Scenario) -> Match:
    """The match before the first action. Raises ValueError for a position that cannot be."""
    variant = VARIANTS[scenario.mode]
    options = _options(variant, scenario.options)
    match = undealt(scenario.mode, options, len(scenario.hands), str(scenario.seed))
    if len(match.seed) > MAX_SEED:
        raise ValueError(f"`seed` may have {MAX_SEED} characters at most")
    players = range(len(scenario.hands))
    _check_cards(variant, scenario)
    if not all(scenario.hands):
        raise ValueError("every hand needs at least one card")
    if variant.mercy and max(map(len, scenario.hands)) >= variant.mercy.cards:
        raise ValueError(f"a hand of {variant.mercy.cards} cards is knocked out, so every hand must have fewer")
    sides = [side.name for side in variant.sides]
    if scenario.side and scenario.side not in sides:
        allowed = f"must be {' or '.join(sides)}" if variant.two_faced else f"is not a field for {variant.title}"
        raise ValueError(f"`side` {allowed}")
    match.side = sides.index(scenario.side) if scenario.side else 0

    def lying(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return turned(cards) if match.side else cards

    match.hands, match.draw_pile = tuple(map(lying, scenario.hands)), lying(scenario.draw_pile)
    match.discards = lying((*scenario.discards, scenario.top))
    color = match.discards[-1].color or scenario.color
    if color is None:
        raise ValueError("`top` is wild, so `color` must name the colour in force")
    if scenario.color and scenario.color is not color:
        raise ValueError(f"`top` is {color}, so `color` cannot be {scenario.color}")
    if color not in variant.sides[match.side].colors:
        raise ValueError(f"`color` cannot be {color}: the cards in play have no such colour")
    if any(player not in players for player in (scenario.turn, *scenario.picks)):
        raise ValueError(f"`turn` and `picks` must be players from 0 to {players[-1]}")
    if scenario.scores is not None and len(scenario.scores) != len(players):
        raise ValueError(f"`scores` must have one total for each of the {len(players)} players")
    if scenario.scores and any(scenario.scores[seat] != scenario.scores[match.team(seat)[0]] for seat in players):
        raise ValueError("under `teams`, partners must have the same total in `scores`")
    if variant.slot_counts and any(not 1 <= slot <= options.slots for slot in scenario.triggers):
        raise ValueError(f"`triggers` must be slots from 1 to {options.slots}")
    match.color, match.turn, match.round = color, scenario.turn, 1
    match.scores = scenario.scores or match.scores
    match.script = scenario.triggers if variant.slot_counts else scenario.picks
    variant.prepare(match)
    return match


def _options(variant: Variant, chosen: ChosenOptions) -> Options:
    """A file is not a command: its `target` leaves the scoring alone, and its numbers are checked as they stand."""
    numbers = {name: value for name, value in chosen.named().items() if name in ("target", "slots", "timer")}
    rest = {name: value for name, value in chosen.values().items() if name not in numbers}
    options = variant.choose(msgspec.structs.replace(variant.defaults, **numbers), rest)
    if isinstance(options, Refusal):
        raise ValueError(options.reason)
    return options


def _check_cards(variant: Variant, scenario: Scenario) -> None:
    piles = {f"hands[{seat}]": hand for seat, hand in enumerate(scenario.hands)}
    piles |= {"draw_pile": scenario.draw_pile, "discards": scenario.discards}
    places = {f"{name}[{index}]": card for name, pile in piles.items() for index, card in enumerate(pile)}
    for place, card in (places | {"top": scenario.top}).items():
        if not variant.has(card):
            hint = ", and writes each as light/dark" if variant.two_faced else ""
            raise ValueError(f"{variant.title} has no card {card.id!r}{hint} - at `$.{place}`")
    colors = {color for side in variant.sides for color in side.colors}
    for index, action in enumerate(scenario.actions):
        if isinstance(action, Play | NameColor) and action.color and action.color not in colors:
            raise ValueError(f"{variant.title} has no colour {action.color} - at `$.actions[{index}]`")
