"""UNO Flip: Classic with cards that have a light face and a dark one."""

from functools import cached_property
from typing import ClassVar, Final

from bot.engine import cards, house
from bot.engine.cards import Color, new_face, turned
from bot.engine.classic import Classic
from bot.engine.events import Event, Kind
from bot.engine.prompts import Line, Moment
from bot.engine.seen import PublicView
from bot.engine.state import Match, Stage
from bot.engine.traits import Effect, Side, Tempo
from bot.text import Text, term

DRAW_FIVE: Final = new_face("draw-five", term("card", "Draw Five"))
SKIP_EVERYONE: Final = new_face("skip-everyone", term("card", "Skip Everyone"))
FLIP: Final = new_face("flip", term("card", "Flip"))
WILD_DRAW_TWO: Final = new_face("wild-draw-two", term("card", "Wild Draw Two"))
WILD_DRAW_COLOR: Final = new_face("wild-draw-color", term("card", "Wild Draw Color"))

_BOTH: Final = (*cards.NUMBERS[1:], cards.REVERSE, FLIP)
_DARK_COLORS: Final = (Color.PINK, Color.TEAL, Color.ORANGE, Color.PURPLE)
LIGHT: Final = Side(
    cards.deck(dict.fromkeys((*_BOTH, cards.DRAW_ONE, cards.SKIP), 2), {cards.WILD: 4, WILD_DRAW_TWO: 4}), name="light"
)
DARK: Final = Side(
    cards.deck(dict.fromkeys((*_BOTH, DRAW_FIVE, SKIP_EVERYONE), 2), {cards.WILD: 4, WILD_DRAW_COLOR: 4}, _DARK_COLORS),
    _DARK_COLORS,
    "dark",
    dark=True,
    pictures={cards.WILD: "wild-dark"},
)


class Flip(Classic):
    mode = "flip"
    title = "UNO Flip"
    icon = "🌗"
    tint = 0x5A35B8
    cover = "flip-dark"
    tagline = Text("Two-faced cards, with a harsh dark side")
    pitch = Text("Every card has a light face and a dark one. You see your opponents' backs, and they see yours.")
    rules = (
        *Classic.rules,
        (
            term("card", "Flip"),
            Text("Both piles and every hand turn over. If a wild card comes to the top, you name its colour."),
        ),
        (
            term("card", "Wild Draw Color"),
            Text("Name a colour. The next player draws until that colour comes, and loses their turn."),
        ),
    )
    deck = LIGHT.deck
    values: ClassVar = {cards.DRAW_ONE: 10, SKIP_EVERYONE: 30, cards.WILD: 40, WILD_DRAW_COLOR: 60}
    effects: ClassVar = {
        cards.SKIP: Effect(skips=True),
        cards.REVERSE: Effect(reverses=True),
        cards.DRAW_ONE: Effect(draws=1),
        WILD_DRAW_TWO: Effect(draws=2),
        DRAW_FIVE: Effect(draws=5),
        SKIP_EVERYONE: Effect(again=True),
        WILD_DRAW_COLOR: Effect(draws_on=True),
        FLIP: Effect(turns_over=True),
    }
    tempo = Tempo(6, (31, 6.8), 50)
    own_options = tuple(option for option in house.ALL if option is not house.SEVEN_ZERO)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        return LIGHT, DARK

    def act_out(self, match: Match, player: int, effect: Effect) -> None:
        if effect.turns_over:
            _turn_over(match)
            if self.goes_on(match, player) and match.discards[-1].color is None:
                match.ask(Stage.COLOR)
                return
        super().act_out(match, player, effect)

    def furniture(self, view: PublicView) -> list[Line]:
        icon, side = ("dark-side", Text("Dark side")) if view.side else ("light-side", Text("Light side"))
        if view.pile_back:
            side = Text("{side} · the draw pile shows {card}", side=side, card=view.pile_back)
        return [Line(side, (icon,))]

    def moment(self, view: PublicView, event: Event) -> Moment | None:
        if event.kind is not Kind.TURNED_OVER:
            return super().moment(view, event)
        if view.side:
            return Moment(Text("FLIP! The dark side"), "flip-dark")
        return Moment(Text("FLIP! The light side"), "flip-light")


def _turn_over(match: Match) -> None:
    match.side = 1 - match.side
    match.discards, match.draw_pile = turned(match.discards[::-1]), turned(match.draw_pile[::-1])
    match.hands = tuple(map(turned, match.hands))
    top = match.discards[-1].front
    match.color = top.color or match.color
    match.covered, match.drew_on = len(match.discards) - 1, (None,) * len(match.seats)
    match.tell(Event(Kind.TURNED_OVER, card=top))
