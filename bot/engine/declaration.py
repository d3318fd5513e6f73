"""What a game says about itself, once: seats, cards, options and words. Nothing else tests which game is played."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import log
from typing import ClassVar, Final

from bot.engine import options as common
from bot.engine.actions import Refusal
from bot.engine.cards import Card
from bot.engine.house import HouseRules, house_rules
from bot.engine.options import Option, Preset
from bot.engine.state import MAX_PLAYERS, MIN_PLAYERS, TEAMS, House, Options, Scoring, Value
from bot.engine.traits import Effect, Feat, Mercy, Rule, Side, Tempo
from bot.text import Listing, Text, counted

NO_EFFECT: Final = Effect()
PLAYING_ON: Final = 1.1  # fitted, as a game's `Tempo` is
OUT_OF_TIME: Final = Text("Out of time?")


class Declaration:
    mode: ClassVar[str]
    title: ClassVar[str]
    icon: ClassVar[str] = "🃏"
    tint: ClassVar[int] = 0x80848E
    cover: ClassVar[str] = "wild"  # the picture on its lobby
    tagline: ClassVar[str] = ""  # for the list of slash commands
    pitch: ClassVar[str] = ""
    rules: ClassVar[Sequence[Rule]] = ()  # one that is headed by a card's name explains that card
    has_command: ClassVar[bool] = True  # Discord has room for few, and `/uno play` offers every game

    max_players: ClassVar[int] = MAX_PLAYERS
    deck: ClassVar[tuple[Card, ...]]  # of the side on which play starts
    values: ClassVar[Mapping[str, int]] = {}  # for faces that are not worth their usual points
    effects: ClassVar[Mapping[str, Effect]] = {}
    realtime: ClassVar[bool] = False  # played against the clock, so everyone must be watching
    takes_turns: ClassVar[bool] = True  # whether play goes round the table
    races: ClassVar[bool] = False
    mercy: ClassVar[Mercy | None] = None
    feat: ClassVar[Feat | None] = None
    tempo: ClassVar[Tempo] = Tempo(6, (30, 8), 30)

    defaults: ClassVar[Options]
    timers: ClassVar[Sequence[int]]  # the turn limits on offer, beside off
    slot_counts: ClassVar[Sequence[int]] = ()
    own_options: ClassVar[Sequence[Option]] = ()
    formats: ClassVar[Sequence[Option]] = ()  # those of `options.FORMATS` that it can play; no preset changes them
    fixed_rules: ClassVar[House] = ()  # house rules that are always in force
    presets: ClassVar[Mapping[Preset, Mapping[str, Value]]] = {}  # how each differs from the defaults
    option_order: ClassVar[Sequence[str]] = ()  # the options that come first in its command
    ignored_options: ClassVar[Sequence[str]] = ()  # a file may name them, to no effect

    @property
    def command(self) -> str:
        """That opens a table of it."""
        return f"`/uno {self.mode} start`" if self.has_command else f"`/uno play game:{self.mode}`"

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return (Side(self.deck),)

    @cached_property
    def two_faced(self) -> bool:
        return len(self.sides) > 1

    def has(self, card: Card, side: int = 0) -> bool:
        """Whether this is a card of the game, as it lies when that side is up."""
        faces = self._faces
        return card.front in faces[side] and (card.back in faces[1 - side] if self.two_faced else card.back is None)

    @cached_property
    def _faces(self) -> list[frozenset[Card]]:
        return [frozenset(side.deck) for side in self.sides]

    def effect(self, face: str) -> Effect:
        return self.effects.get(face, NO_EFFECT)

    def worth(self, cards: Sequence[Card]) -> int:
        return sum([self.values.get(card.face, card.points) for card in cards])

    def counts_against(self, hand: Sequence[Card], *, knocked_out: bool) -> int:
        """What a player's hand comes to at the end of a round."""
        return self.mercy.points if knocked_out and self.mercy else self.worth(hand)

    def house(self, options: Options) -> HouseRules:
        return house_rules(self.fixed_rules + options.house)

    @cached_property
    def options(self) -> Mapping[str, Option]:
        """By name, in the order of its command."""
        timer = common.timer(self.title, self.defaults.timer, self.timers)
        named = {each.name: each for each in (common.SCORING, common.TARGET, common.ROUND_LIMIT, timer)}
        named |= {each.name: each for each in (*self.own_options, *self.formats)}
        return {name: named[name] for name in (*self.option_order, *named)}

    def preset(self, preset: Preset) -> dict[str, Value]:
        """A value for the clock and for each of the game's own options. The length of the match is left alone."""
        names, changes = ["timer", *(option.name for option in self.own_options)], self.presets.get(preset, {})
        return {name: changes.get(name, self.options[name].of(self.defaults)) for name in names}

    @cached_property
    def faces(self) -> Mapping[str, Card]:
        """A card of each face, in the order of a sorted hand."""
        cards = [card for side in self.sides for card in side.deck]
        found = {card.face: card for card in reversed(cards)}
        return {card.face: card for card in sorted(found.values(), key=lambda card: (not card.color, card.order))}

    def rules_at(self, options: Options) -> dict[str, Text]:
        """By heading, but for those of single cards. A house rule replaces the rule that has its title."""
        of_cards = {card.face_text for card in self.faces.values()}
        rules = {heading: rule for heading, rule in self.rules if heading not in of_cards}
        if not options.timer:
            rules.pop(OUT_OF_TIME, None)
        chosen = [(option, option.of(options)) for option in (*self.own_options, *self.formats)]
        return rules | {option.title: option.rules[value] for option, value in chosen if value in option.rules}

    def explain(self, face: str, options: Options) -> Text | None:
        """What a card of that face does, if anything."""
        card, effect = self.faces[face], self.effect(face)
        if own := dict(self.rules).get(card.face_text):
            return own
        if effect.draws:
            rule = counted(
                "The next player draws {count} card and loses their turn.",
                "The next player draws {count} cards and loses their turn.",
                count=effect.draws,
            )
            return rule if card.color else Text("Name a colour. {rule}", rule=rule)
        if effect.skips:
            return Text("The next player loses their turn.")
        if effect.reverses:
            return Text("Play turns round. With two players it is a Skip.")
        if effect.again:
            return Text("You have another turn.")
        return None if card.color else Text("It fits on anything, and you name the colour.")

    def check(self, options: Options) -> Refusal | None:
        named = [name for name, _ in options.house] + ["slots"] * bool(options.slots)
        if lacking := [name for name in named if name not in self.options and name not in self.ignored_options]:
            return self._lacks(lacking[0])
        if wrong := [option for option in self.options.values() if not option.takes(option.of(options))]:
            return wrong[0].refusal()
        if options.plays_on and (options.teams or options.scoring is not Scoring.SINGLE):
            return common.TEAMS_STOP_AT_FIRST if options.teams else common.PLACES_ARE_ONE_ROUND
        return common.NOT_SCORED if options.rounds and options.scoring is Scoring.SINGLE else None

    def why_not_for(self, options: Options, players: int) -> str | None:
        """Why so many cannot be dealt in, in English."""
        if not MIN_PLAYERS <= players <= self.max_players:
            return f"{self.title} takes {MIN_PLAYERS} to {self.max_players} players, not {players}"
        if options.teams and (players % TEAMS or players < options.min_players):
            return f"`teams` takes an even number of players, {options.min_players} or more, not {players}"
        return None

    def choose(self, options: Options, chosen: Mapping[str, Value]) -> Options | Refusal:
        """`options` as a person has changed them. With no scoring, a length means points, and places one round."""
        for name, given in chosen.items():
            if name not in self.options:
                return self._lacks(name)
            if (value := self.options[name].read(given)) is None:
                return self.options[name].refusal()
            options = self.options[name].set(options, value)
        if options.plays_on and "finish" in chosen and "scoring" not in chosen:
            options = common.SCORING.set(options, Scoring.SINGLE)
        if options.scoring is Scoring.SINGLE:
            if "scoring" not in chosen and ("target" in chosen or ("rounds" in chosen and options.rounds)):
                options = common.SCORING.set(options, Scoring.POINTS)
            elif "rounds" not in chosen:
                options = common.ROUND_LIMIT.set(options, 0)
        if options.plays_on and options.scoring is not Scoring.SINGLE and "finish" not in chosen:
            options = common.FINISH.set(options, common.FINISH.default)
        return self.check(options) or options

    def _lacks(self, name: str) -> Refusal:
        offered = Listing(f"`{each}`" for each in self.options)
        sentence = Text("{game} has no option `{option}`. It has {options}.")
        return Refusal(sentence.given(game=self.title, option=name[:40], options=offered))

    def minutes(self, options: Options, players: int) -> float:
        """Roughly how long people take over a match."""
        tempo, rounds, sides = self.tempo, 1.0, TEAMS if options.teams else players
        worth = tempo.hand_worth * players / sides  # of a losing side's cards
        if options.scoring is Scoring.POINTS:
            # Wins are spread over the sides, and the luckiest gets there well before the average one would.
            wins = max(1, options.target / (worth * (sides - 1)) + 0.4)
            rounds = wins * sides ** (1 - wins**-0.6)
        elif options.scoring is Scoring.TALLY:
            losses = options.target / worth
            rounds += losses * (1 + 1 / (players - 1)) * losses / (losses + players)
        elif options.plays_on:
            rounds += PLAYING_ON * log(players - 1)
        moves = tempo.moves_a_round[0] + tempo.moves_a_round[1] * players
        return min(rounds, options.rounds or rounds) * (moves * tempo.seconds_a_move + 15) / 60
