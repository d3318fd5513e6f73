"""UNO Flash: no turn order, stacking draws, and slap races."""

from collections.abc import Container, Sequence
from typing import ClassVar, Final

from bot.engine import cards
from bot.engine.actions import Draw, Move, Pass, Refusal, Slap, Timeout
from bot.engine.asking import DREW_ALREADY, NOTHING_DRAWN, only_the_drawn
from bot.engine.cards import Card
from bot.engine.declaration import OUT_OF_TIME
from bot.engine.events import Event, Kind
from bot.engine.mechanics.drawing import take
from bot.engine.options import FORMATS, Preset
from bot.engine.state import PENALTY, Match, Options, Scoring, Stage, replaced, without
from bot.engine.traits import Effect, Tempo
from bot.engine.variant import NO_SUCH_MOVE, Variant
from bot.text import Text, term

DRAWS: Final = {cards.DRAW_TWO: 2, cards.WILD_DRAW_FOUR: 4}
ANSWERS: Final = frozenset(card for card in cards.CARDS.values() if card.face in DRAWS)
NO_RACE: Final = Refusal(Text("There is no slap race right now."))
SLAPPED_ALREADY: Final = Refusal(Text("You have slapped already."))

# Looking a member up on its enum is slow enough to show in a profile.
_TURN, _DRAWN = Stage.TURN, Stage.DRAWN


class Flash(Variant):
    mode = "flash"
    title = "UNO Flash"
    icon = "⚡"
    tint = 0x9B5DE5
    cover = "ring"
    tagline = Text("Random turns, a fast clock and slap races")
    pitch = Text(
        "No turn order: anyone can be next, even twice running. Beat the clock, and never be the last to slap."
    )
    rules = (
        (Text("Turns"), Text("They go to a random player. Play one card, or draw one; if it fits you may play it.")),
        (OUT_OF_TIME, Text("You draw 2, plus any total that was waiting for you.")),
        (term("option", "Stacking"), Text("Draw Two and Wild Draw Four add up. Take the total, or add another.")),
        (term("card", "Draw Two"), Text("The next player picked faces 2 more cards.")),
        (term("card", "Wild Draw Four"), Text("Name a colour. The next player picked faces 4 more cards.")),
        (term("card", "Skip"), Text("The next player picked loses that turn.")),
        (
            term("card", "Slap"),
            Text(
                "Everyone else presses [SLAP!], or taps 👋 on the board. Whoever reacts slowest draws 2. Slap just "
                "before the card lands and you sit out the first second."
            ),
        ),
        (Text("Caught?"), Text("A missed UNO call can be caught at any time, and costs 2 cards.")),
    )
    deck = cards.deck(
        {"0": 1, **dict.fromkeys((*cards.NUMBERS[1:], cards.DRAW_TWO, cards.SKIP, cards.SLAP), 2)},
        {cards.WILD: 4, cards.WILD_DRAW_FOUR: 4},
    )
    defaults = Options(Scoring.SINGLE, timer=6)
    timers = (4, 6)
    formats = FORMATS
    presets: ClassVar = {Preset.HOUSE: {"timer": 0}, Preset.CHAOS: {"timer": 4}}
    option_order = ("timer",)
    ignored_options = ("slots",)
    effects: ClassVar = {cards.SKIP: Effect(skips=True)} | {face: Effect(draws=count) for face, count in DRAWS.items()}
    realtime = races = True
    takes_turns = False
    tempo = Tempo(3, (44, 8.8), 44)

    def briefing(self, options: Options) -> list[Text]:
        clock = Text("⏱️ Turns come at random. Move within {seconds} s, or you draw 2.", seconds=options.timer)
        return [
            clock if options.timer else Text("⏱️ Turns come at random, and have no clock."),
            Text("👋 When a Slap card lands, press [SLAP!] The slowest draws 2."),
        ]

    def begin(self, match: Match) -> None:
        match.turn = match.pick_scripted(match.playing)

    def allowed(self, match: Match) -> Container[Card]:
        if match.pending:
            return ANSWERS
        return (match.drawn,) if match.drawn else cards.matching(match.color, match.discards[-1])

    def stacking(self, options: Options) -> str:
        return "any"

    def why_not(self, match: Match, card: Card) -> str:
        if match.pending:
            return Text("Answer with a Draw Two or a Wild Draw Four, or draw {total}.", total=match.pending)
        if match.drawn:
            return only_the_drawn(match.drawn)
        return super().why_not(match, card)

    def take_effect(self, match: Match, player: int, top: Card) -> None:
        face = top.face
        if face in DRAWS:
            match.pending += DRAWS[face]
        match.drawn = None
        if not (match.hands[player] or self.goes_on(match, player)):
            if match.pending:
                opponents = [seat for seat in match.still_in if seat not in match.team(player)]
                take(match, match.pick_scripted(opponents), match.pending)
            self.end_round(match, player)
        elif face == cards.SLAP and match.hands[player]:
            match.racers = without(match.still_in, player)
            match.tell(Event(Kind.RACE_BEGAN))
            match.ask(Stage.RACE)
        else:
            if face == cards.SKIP:
                match.tell(Event(Kind.SKIPPED, match.pick_scripted(match.still_in)))
            _next_turn(match)

    def other_moves(self, match: Match, player: int) -> list[Move]:
        return [Pass(player) if match.drawn else Draw(player)]

    def other_move(self, match: Match, move: Move) -> Refusal | None:
        player = move.player
        if type(move) is Draw:
            return self._draw(match, player)
        if type(move) is not Pass:
            return NO_SUCH_MOVE
        if not match.drawn:
            return NOTHING_DRAWN
        match.tell(Event(Kind.PASSED, player))
        _next_turn(match)
        return None

    def _draw(self, match: Match, player: int) -> Refusal | None:
        """Draw the pending total, or else one card by choice."""
        if match.drawn:
            return DREW_ALREADY
        if match.pending:
            take(match, player, match.pending)
            match.pending = 0
        else:
            match.drew_on = replaced(match.drew_on, player, match.color)
            drawn = take(match, player, 1)
            if drawn and drawn[0] in self.allowed(match):
                match.drawn = drawn[0]
                match.ask(_DRAWN)
                return None
        _next_turn(match)
        return None

    def slap(self, match: Match, slap: Slap) -> Refusal | None:
        player = slap.player
        if match.stage is not Stage.RACE:
            return NO_RACE
        if player not in match.racers:
            return SLAPPED_ALREADY if player in match.slapped else Refusal(Text("You played the Slap. Relax!"))
        match.racers = without(match.racers, player)
        match.slapped += (player,)
        match.tell(Event(Kind.SLAPPED, player))
        _judge_race(match, slap.spare)
        return None

    def time_out(self, match: Match, timeout: Timeout) -> None:
        if match.stage is Stage.RACE:
            _end_race(match, timeout.spare)
            return
        match.tell(Event(Kind.TIMED_OUT, match.turn))
        if not match.drawn:
            take(match, match.turn, PENALTY + match.pending)
            match.pending = 0
        _next_turn(match)

    def penalize(self, match: Match, player: int) -> None:
        take(match, player, PENALTY)

    def go_on_without(self, match: Match, leaver: int, spare: Sequence[int] = ()) -> None:
        if match.stage is Stage.RACE:
            match.racers, match.slapped = without(match.racers, leaver), without(match.slapped, leaver)
            _judge_race(match, spare)
        elif match.turn == leaver:
            match.pending = 0
            _next_turn(match)


def _next_turn(match: Match) -> None:
    match.drawn = None
    match.turn = match.pick_scripted(match.still_in)
    match.ask(_TURN)


def _judge_race(match: Match, spare: Sequence[int]) -> None:
    # A lone racer whom nobody has beaten races against the clock alone.
    if not match.racers or (len(match.racers) == 1 and match.slapped):
        _end_race(match, spare)


def _end_race(match: Match, spare: Sequence[int]) -> None:
    for loser in match.racers:
        if loser not in spare:
            take(match, loser, PENALTY, Kind.TOO_SLOW)
    match.racers = match.slapped = ()
    _next_turn(match)
