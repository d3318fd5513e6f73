"""What a game tells screens and computers. It works from views, so it cannot give a secret away."""

from collections.abc import Sequence
from typing import Final

from bot.engine.actions import Challenge, Draw, Move, NameColor, Pass, Play, Refusal
from bot.engine.cards import Card
from bot.engine.declaration import Declaration
from bot.engine.events import Event, Kind, Who
from bot.engine.prompts import CHALLENGE, NAME_A_COLOR, PASS, Choice, Line, Menu, Moment, Prompt
from bot.engine.seen import PlayerView, PublicView
from bot.engine.state import Options
from bot.text import Text, button_label, counted

BIG_STACK, HUGE_STACK = 6, 10
NOTHING_DRAWN: Final = Refusal(Text("You can only pass after drawing a card that fits."))
DREW_ALREADY: Final = Refusal(Text("You have drawn already. Play that card, or pass."))


def only_the_drawn(card: Card) -> Text:
    return Text("After drawing you may only play the {card} that you drew, or pass.", card=card)


def _stack(headline: Text, cards: int) -> Moment:
    return Moment(headline, "stack-huge", 3) if cards >= HUGE_STACK else Moment(headline, "stack")


class Asking(Declaration):
    PLAY_OR_DRAW: Final = Text("Play a card, or [Draw].")

    def prompt(self, view: PlayerView) -> Prompt:
        """For a player who has `moves`."""
        ways: dict[Card, list[Play]] = {}
        draw, choices = None, []
        for move in view.moves:
            match move:
                case Play():
                    ways.setdefault(move.card, []).append(move)
                case Draw():
                    draw = move
                case Pass():
                    choices.append(Choice(move, PASS))
                case Challenge():
                    choices.append(Choice(move, CHALLENGE, "challenge"))
                case NameColor():
                    choices.append(Choice(move, move.color.text, move.color))
        plays: dict[Card, Move | Menu] = {
            card: self.menu(view, card, each) if len(each) > 1 else each[0] for card, each in ways.items()
        }
        task, headline = self.task(view, may_play=bool(plays), may_draw=draw is not None)
        return Prompt(task, plays, draw, self.draw_size(view.public), tuple(choices), headline)

    def task(self, view: PlayerView, *, may_play: bool, may_draw: bool) -> tuple[Text, Text | None]:
        """What to do, and a headline if it is not a plain turn."""
        if pending := view.public.pending:
            answer = counted(
                "Pass it on with a card, or [Draw] and take {count} card.",
                "Pass it on with a card, or [Draw] and take all {count} cards.",
            )
            no_answer = counted("[Draw] and take {count} card.", "[Draw] and take all {count} cards.")
            return (answer if may_play else no_answer).given(count=pending), None
        if view.drawn:
            if any(isinstance(move, Pass) for move in view.moves):
                return Text("You drew {card}. Play it, or [Pass] to keep it.", card=view.drawn), None
            return Text("You drew {card}, and must play it.", card=view.drawn), None
        if not may_play:
            return Text("Nothing fits: [Draw]."), None
        return self.PLAY_OR_DRAW if may_draw else Text("Play a card."), None

    def menu(self, view: PlayerView, card: Card, ways: Sequence[Play]) -> Menu:
        """For a card that can be played in several ways."""
        playing = Text("You are playing {card}.", card=card)
        if card.color is None:
            colors = [Choice(way, way.color.text, way.color) for way in ways if way.color]
            return Menu(card.id, NAME_A_COLOR, playing, tuple(colors))
        swaps = [Choice(way, button_label("Swap with {name}", name=Who(way.target or 0))) for way in ways]
        return Menu(card.id, Text("🔄 Whose hand do you want?"), playing, tuple(swaps))

    def draw_size(self, view: PublicView) -> int:
        """How many cards a draw takes now; 0 if that is not known."""
        return view.pending or 1

    def duty(self, view: PublicView) -> Text | None:
        """What the player who must act is in for, if it is more than a turn, as everyone else is told."""
        if view.actor is None or not view.pending:
            return None
        sentence = counted("{player} faces a draw of {count} card.", "{player} faces a draw of {count} cards.")
        return sentence.given(player=Who(view.actor), count=view.pending)

    def briefing(self, options: Options) -> list[Text]:
        """What a newcomer must know before the clock starts."""
        return []

    def furniture(self, view: PublicView) -> list[Line]:
        return []

    def moment(self, view: PublicView, event: Event) -> Moment | None:
        """Whether a recent event deserves a headline."""
        if event.kind is Kind.CAUGHT:
            return Moment(Text("CAUGHT!"), "caught")
        if event.kind is Kind.KNOCKED_OUT:
            return Moment(Text("KNOCKED OUT!"), "knock-out", 3)
        if event.kind is Kind.WENT_OUT:
            return Moment(Text("PLACE {place}!", place=event.count), "trophy", 2 * (event.count == 1))
        if event.kind is Kind.DREW and event.count >= BIG_STACK:
            return _stack(counted("{count} CARD!", "{count} CARDS!", count=event.count), event.count)
        if event.kind in (Kind.PLAYED, Kind.NAMED) and event.card is view.top and view.pending >= BIG_STACK:
            return _stack(Text("The stack is at +{total}!", total=view.pending), view.pending)
        return None

    def cost_of_drawing(self, view: PublicView) -> float:
        """How many cards one draw puts in a hand, on average."""
        return view.pending or 1

    def damage(self, view: PublicView, face: str) -> float:
        """How many cards this face makes somebody take, on average."""
        draws = self.effect(face).draws
        return view.pending + draws if draws else 0
