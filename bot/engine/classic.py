"""Regular UNO with its house rules: the playable base that a new game overrides."""

from collections.abc import Callable, Container, Mapping, Sequence
from functools import cache
from typing import ClassVar, Final

from bot.engine import cards, house
from bot.engine.actions import Challenge, Draw, Move, NameColor, Pass, Play, Refusal, Timeout
from bot.engine.asking import DREW_ALREADY, NOTHING_DRAWN, only_the_drawn
from bot.engine.cards import Card, Color, matching
from bot.engine.declaration import OUT_OF_TIME
from bot.engine.events import Event, Kind, Who
from bot.engine.mechanics import drawing, swapping
from bot.engine.mechanics.rotation import begin_at_dealers_left
from bot.engine.options import FORMATS, Option, Preset
from bot.engine.prompts import NAME_A_COLOR
from bot.engine.seen import PlayerView, PublicView
from bot.engine.state import PENALTY, Charge, Match, Options, Scoring, Stage, Value, replaced, without
from bot.engine.traits import Effect, Feat, Rule, Tempo
from bot.engine.variant import NO_SUCH_MOVE, NOT_YOUR_TURN, Variant, no_such_color, plays
from bot.text import Text

_TURNS: Final = Text("Turns")
_COLOR_FIRST: Final = Text("Name a colour first.")
_MUST_PLAY: Final = Refusal(Text("A card fits, and at this table you must play it."))
_DRAWS_ON: Final = 4.3  # cards that it takes, on average, to find one colour

# Looking a member up on its enum is slow enough to show in a profile.
_TURN, _DRAWN, _COLOR = Stage.TURN, Stage.DRAWN, Stage.COLOR


class Classic(Variant):
    mode = "classic"
    title = "UNO Classic"
    icon = "🃏"
    tint = 0xE5393F
    tagline = Text("The regular game, with house rules")
    pitch = Text("The game that everyone knows, for up to ten players, with the house rules that you like.")
    rules: ClassVar[Sequence[Rule]] = (
        (_TURNS, Text("Play one card, or draw one. If the drawn card fits, you may play it at once.")),
        (
            house.CHALLENGING.title,
            Text(
                "A drawing wild is a bluff if you held the colour in force. The next player may [Challenge] and see "
                "your hand: a bluffer makes the draw, and a wrong challenger makes it and draws 2 more."
            ),
        ),
        (Text("Caught?"), Text("A missed UNO call can be caught until the next player moves. It costs 2 cards.")),
        (OUT_OF_TIME, Text("You take what you owe, or else one card.")),
    )
    max_players = 10
    deck = cards.deck(
        {"0": 1, **dict.fromkeys((*cards.NUMBERS[1:], cards.DRAW_TWO, cards.REVERSE, cards.SKIP), 2)},
        {cards.WILD: 4, cards.WILD_DRAW_FOUR: 4},
    )
    effects: ClassVar[Mapping[str, Effect]] = {
        cards.SKIP: Effect(skips=True),
        cards.REVERSE: Effect(reverses=True),
        cards.DRAW_TWO: Effect(draws=2),
        cards.WILD_DRAW_FOUR: Effect(draws=4),
    }
    feat = Feat(Kind.CHALLENGE_WON, Text("Bluffs called: {count}"))
    tempo = Tempo(6, (27, 7.5), 38)
    defaults = Options(Scoring.SINGLE, timer=60)
    timers = range(1, 3601)
    own_options: ClassVar[Sequence[Option]] = house.ALL
    formats: ClassVar[Sequence[Option]] = FORMATS
    presets: ClassVar[Mapping[Preset, Mapping[str, Value]]] = house.PRESETS
    catch_before_next_move = True

    def rules_at(self, options: Options) -> dict[str, Text]:
        rules, own = super().rules_at(options), self.house(options)
        if _TURNS in rules and own.must_play:
            rules[_TURNS] = Text("Play one card if you can, or else draw.")
        elif _TURNS in rules and own.draw_until:
            rules[_TURNS] = Text("Play one card, or draw. If a drawn card fits, you may play it at once.")
        return rules

    def explain(self, face: str, options: Options) -> Text | None:
        rule = super().explain(face, options)
        if rule and self.effect(face).draws and self.stacking(options) != "off":
            return Text("{rule} Or they pass the draw on.", rule=rule)
        return rule

    def hand_size(self, options: Options) -> int:
        return self.house(options).hand_size

    def begin(self, match: Match) -> None:
        begin_at_dealers_left(match, self.deck)

    # What may be played

    def allowed(self, match: Match) -> Container[Card]:
        if match.stage is _TURN and not (match.attack or match.options.house or self.fixed_rules):
            return matching(match.color, match.discards[-1].front)
        if match.attack:
            fitting = _answers(self, match.attack.face, self.house(match.options).stacking)
        elif match.stage is _TURN:
            fitting = matching(match.color, match.discards[-1].front)
        else:
            fitting = frozenset([match.drawn] if match.drawn else [])
        if self.house(match.options).challenge == "strict" and _holds(match.hands[match.turn], match.color):
            return {card for card in fitting if not self.may_be_bluff(card)}
        return fitting

    def may_be_bluff(self, card: Card) -> bool:
        return card.color is None and self.effect(card.face).attacks

    def why_not(self, match: Match, card: Card) -> str:
        rules = self.house(match.options)
        if match.stage is _COLOR:
            return _COLOR_FIRST
        if match.attack and card not in _answers(self, match.attack.face, rules.stacking):
            return Text("{card} does not answer the {attack}.", card=card, attack=match.attack)
        if match.drawn and card is not match.drawn:
            return only_the_drawn(match.drawn)
        if self.may_be_bluff(card) and rules.challenge == "strict":
            return Text("At this table you cannot play {card} while you hold {color}.", card=card, color=match.color)
        return super().why_not(match, card)

    def swaps(self, options: Options, card: Card) -> bool:
        return card.number == 7 and self.house(options).seven_zero

    def ways_to_play(self, match: Match, player: int, card: Card) -> Sequence[Move]:
        if card.color is None:
            return super().ways_to_play(match, player, card)
        if card.number == 7 and self.swaps(match.options, card) and len(match.hands[player]) > 1:
            return [Play(player, card, target=other) for other in match.still_in if other != player]
        return plays(player, card)

    def moves(self, match: Match, player: int) -> list[Move]:
        usual = not (match.options.house or self.fixed_rules)
        if match.stage is _DRAWN and match.drawn and usual:
            return [*self.ways_to_play(match, player, match.drawn), Pass(player)]
        allowed = self.allowed(match)
        moves: list[Move] = []
        twins = []
        for held in match.hands[player] if allowed else ():
            if held.front in allowed and (card := held.front) not in twins:
                twins.append(card)
                moves += plays(player, card) if usual and card.color else self.ways_to_play(match, player, card)
        moves += self.other_moves(match, player)
        return moves

    def other_moves(self, match: Match, player: int) -> list[Move]:
        if match.stage is _COLOR:
            return [NameColor(player, color) for color in self.sides[match.side].colors]
        if match.attack:
            return [Draw(player), Challenge(player)] if match.charge else [Draw(player)]
        if self._must_play(match, player):
            return []
        return [Pass(player) if match.drawn else Draw(player)]

    def _must_play(self, match: Match, player: int) -> bool:
        if not self.house(match.options).must_play:
            return False
        hand = match.hands[player]
        dishonest = _holds(hand, match.color)
        return any(not (dishonest and self.may_be_bluff(card)) for card in self.playable(match, hand))

    # Out of turn

    def interruptions(self, match: Match, player: int) -> Sequence[Move]:
        twin = self._twin(match, player)
        return self.ways_to_play(match, player, twin) if twin else ()

    def _twin(self, match: Match, player: int) -> Card | None:
        """The card with which this player could jump in."""
        if not (self.house(match.options).jump_in and match.stage is _TURN):
            return None
        top = match.discards[-1].front
        return top if top.color and top in self.hand(match, player) else None

    def interrupt(self, match: Match, play: Play) -> Refusal | None:
        if not self.house(match.options).jump_in:
            return NOT_YOUR_TURN
        if match.stage is _DRAWN:
            return Refusal(Text("Too late to jump in: the player on turn has drawn."))
        if play.card is not self._twin(match, play.player):
            return Refusal(Text("It is not your turn. Only the twin of a coloured top card can jump in."))
        match.turn = play.player
        match.tell(Event(Kind.JUMPED_IN, play.player))
        return None

    def may_call_ahead(self, match: Match, player: int) -> bool:
        has_a_move = match.stage is not _COLOR and (match.actor == player or self._twin(match, player) is not None)
        return has_a_move and player not in match.called and self.could_leave_one(match, player)

    def lapse_calls(self, match: Match, mover: int | None) -> None:
        match.called = tuple(
            seat for seat in match.called if len(match.hands[seat]) == 1 or (seat != mover and self._twin(match, seat))
        )

    # Playing a card

    def follow_up(self, match: Match, play: Play, covered: Color) -> Refusal | None:
        player, card = play.player, play.card
        rules, hand = self.house(match.options), match.hands[player]
        if hand and match.attack and rules.challenge == "on" and self.may_be_bluff(card):
            match.charge = Charge(player, covered, cards.fronts(hand))
        elif hand and self.swaps(match.options, card):
            if play.target is None:
                return Refusal(Text("A 7 swaps hands at this table, so it needs a target: name the player."))
            if play.target not in without(match.still_in, player):
                return Refusal(Text("The target must be another player who is in this round."))
            swapping.swap(match, player, play.target)
        elif hand and card.number == 0 and rules.seven_zero:
            swapping.rotate(match)
        return None

    def take_effect(self, match: Match, player: int, top: Card) -> None:
        match.drawn = match.charge = None
        if top.face in self.effects:
            self.act_out(match, player, self.effects[top.face])
        elif self.goes_on(match, player):
            match.turn = match.after(player)
            match.ask(_TURN)
        else:
            self.end_round(match, player)

    def act_out(self, match: Match, player: int, effect: Effect) -> None:
        """Do what an action card does, and move play on."""
        top = match.discards[-1].front
        if effect.attacks:
            match.attack = top
            match.pending += effect.draws
        if not self.goes_on(match, player):
            if match.attack:
                self._serve(match, match.after(player))
            self.end_round(match, player)
            return
        if effect.again and match.hands[player] and not match.attack:
            match.tell(Event(Kind.GOES_AGAIN, player))
            match.ask(_TURN)
            return
        passed = player
        if effect.reverses:
            match.direction = -match.direction
        if (effect.skips and not match.attack) or (effect.reverses and match.is_duel(player)):
            passed = match.after(player)
            match.tell(Event(Kind.REVERSED) if match.attack else Event(Kind.SKIPPED, passed))
        elif effect.reverses:
            match.tell(Event(Kind.REVERSED))
        self._pass_turn(match, passed)
        if effect.victim_names:
            match.stage = _COLOR
        elif match.attack:
            rules = self.house(match.options)
            challengeable = match.hands[player] and rules.challenge == "on" and self.may_be_bluff(top)
            if not (challengeable or _answers(self, top.face, rules.stacking)):
                self._give_in(match)

    def _pass_turn(self, match: Match, player: int) -> None:
        match.drawn = None
        match.turn = match.after(player)
        if match.knocked_out and len(match.still_in) == 1:
            self.end_round(match, match.turn)
        else:
            match.ask(_TURN)

    def _take(
        self, match: Match, player: int, count: int, until: Callable[[Card], bool] | None = None
    ) -> tuple[Card, ...]:
        return drawing.take(match, player, count, until=until, mercy=self.mercy)

    def _serve(self, match: Match, player: int, extra: int = 0) -> None:
        """Make this player take the draw that is owed."""
        draws_on = match.attack and self.effect(match.attack.face).draws_on
        self._take(
            match, player, match.pending + extra, until=(lambda card: card.color is match.color) if draws_on else None
        )
        _drop_attack(match)

    def _give_in(self, match: Match, extra: int = 0) -> None:
        """The player on turn takes what is owed, and loses the turn."""
        self._serve(match, match.turn, extra)
        self._pass_turn(match, match.turn)

    # The other moves

    def other_move(self, match: Match, move: Move) -> Refusal | None:
        if match.stage is _COLOR:
            if type(move) is not NameColor:
                return Refusal(_COLOR_FIRST)
            if move.color not in self.sides[match.side].colors:
                return no_such_color(move.color)
            self._name_color(match, move.color)
            return None
        if type(move) is Draw:
            return self._draw(match, move.player)
        if type(move) is Challenge:
            return self._challenge(match, move.player)
        if type(move) is not Pass:
            return Refusal(Text("There is no colour to name now.")) if type(move) is NameColor else NO_SUCH_MOVE
        if not match.drawn:
            return NOTHING_DRAWN
        if self._must_play(match, move.player):
            return _MUST_PLAY
        match.tell(Event(Kind.PASSED, move.player))
        self._pass_turn(match, move.player)
        return None

    def _draw(self, match: Match, player: int) -> Refusal | None:
        if match.attack:
            self._give_in(match)
            return None
        if match.drawn:
            return DREW_ALREADY
        if self._must_play(match, player):
            return _MUST_PLAY
        match.drew_on = replaced(match.drew_on, player, match.color)
        fitting = self.allowed(match)
        if self.house(match.options).draw_until:
            drawn = self._take(match, player, 0, until=lambda card: card.front in fitting)
        else:
            drawn = self._take(match, player, 1)
        if drawn and drawn[-1].front in fitting:
            match.drawn = drawn[-1].front
            match.ask(_DRAWN)
        else:
            self._pass_turn(match, player)
        return None

    def _challenge(self, match: Match, player: int) -> Refusal | None:
        charge = match.charge
        if charge is None:
            return Refusal(Text("There is nothing to challenge."))
        match.whispers += (Event(Kind.SHOWN, charge.player, only=player, cards=tuple(cards.in_order(charge.hand))),)
        if _holds(charge.hand, charge.color):
            match.tell(Event(Kind.CHALLENGE_WON, player, other=charge.player))
            self._serve(match, charge.player)
            match.ask(_TURN)
        else:
            match.tell(Event(Kind.CHALLENGE_LOST, player, other=charge.player))
            self._give_in(match, PENALTY)
        return None

    def time_out(self, match: Match, timeout: Timeout) -> None:
        match.tell(Event(Kind.TIMED_OUT, match.turn))
        if match.stage is _COLOR:
            self._pick_color(match)
        elif match.attack:
            self._give_in(match)
        else:
            if not match.drawn:
                self._take(match, match.turn, 1)
            self._pass_turn(match, match.turn)

    def _name_color(self, match: Match, color: Color) -> None:
        match.color = color
        match.tell(Event(Kind.COLOR_NAMED, color=color))
        if match.attack:
            self._give_in(match)
        else:
            self._pass_turn(match, match.turn)

    def _pick_color(self, match: Match) -> None:
        colors = self.sides[match.side].colors
        self._name_color(match, colors[match.pick(range(len(colors)))])

    def penalize(self, match: Match, player: int) -> None:
        self._take(match, player, PENALTY)

    def go_on_without(self, match: Match, leaver: int, spare: Sequence[int] = ()) -> None:
        if match.charge and match.charge.player == leaver:
            match.charge = None
        if match.turn != leaver:
            return
        _drop_attack(match)
        if match.stage is _COLOR:
            self._pick_color(match)
        else:
            self._pass_turn(match, leaver)

    # What it tells screens and computers

    def task(self, view: PlayerView, *, may_play: bool, may_draw: bool) -> tuple[Text, Text | None]:
        public = view.public
        if public.actor != view.player:
            return Text("You hold the twin of the top card. Play it before anyone moves!"), Text("⚡ Jump in?")
        if public.stage is _COLOR and public.attack:
            return Text("You draw until that colour comes, and keep every card."), NAME_A_COLOR
        if public.stage is _COLOR:
            return Text("A wild card has come to the top."), NAME_A_COLOR
        task = super().task(view, may_play=may_play, may_draw=may_draw)[0]
        if public.attack and not public.pending:
            task = Text("[Draw] until you get {color}.", color=public.color)
        elif may_draw and not (may_play or public.attack) and self.house(public.options).draw_until:
            task = Text("Nothing fits: [Draw] until a card does.")
        if public.accused is not None:
            sentence = Text("{task} Or [Challenge]: if {player} held {color}, they draw. If not, you draw 2 more.")
            task = sentence.given(task=task, player=Who(public.accused), color=public.accused_of)
        return task, None

    def draw_size(self, view: PublicView) -> int:
        return view.pending or int(not (view.attack or self.house(view.options).draw_until))

    def duty(self, view: PublicView) -> Text | None:
        if view.stage is _COLOR and view.attack:
            return Text("{player} names a colour, and draws until it comes.", player=Who(view.turn))
        if view.stage is _COLOR:
            return Text("{player} names the colour.", player=Who(view.turn))
        if view.attack and not view.pending:
            return Text("{player} faces a draw until {color} comes.", player=Who(view.turn), color=view.color)
        return super().duty(view)

    def cost_of_drawing(self, view: PublicView) -> float:
        return self.draw_size(view) or (_DRAWS_ON if view.attack else 3)

    def damage(self, view: PublicView, face: str) -> float:
        return _DRAWS_ON if self.effect(face).draws_on else super().damage(view, face)


@cache
def _answers(variant: Classic, attack: str, stacking: str) -> frozenset[Card]:
    return drawing.answers(variant.effects, attack, stacking)


def _holds(hand: Sequence[Card], color: Color) -> bool:
    return any(card.color is color for card in hand)


def _drop_attack(match: Match) -> None:
    match.attack, match.charge, match.pending = None, None, 0
