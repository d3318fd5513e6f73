"""UNO Blast: every drawn card goes into a blaster that may fire."""

from collections.abc import Container, Sequence
from functools import cache
from typing import ClassVar, Final

from msgspec.structs import replace

from bot.engine import cards
from bot.engine.actions import Move, Play, Refusal, Slot, Timeout
from bot.engine.cards import Card
from bot.engine.declaration import OUT_OF_TIME
from bot.engine.events import Event, Kind, Who
from bot.engine.mechanics.rotation import begin_at_dealers_left
from bot.engine.options import FORMATS, Option, Preset
from bot.engine.prompts import Choice, Line, Menu, Moment, Prompt
from bot.engine.seen import PlayerView, PublicView
from bot.engine.state import PENALTY, Cause, Debt, Match, Options, Scoring, Stage, replaced
from bot.engine.traits import Effect, Feat, Tempo
from bot.engine.variant import Variant, plays, suit
from bot.text import Text, button_label, counted, term

SLOT_MENU: Final = "slots"
BIG_BLAST, HUGE_BLAST = 3, 5
SLOTS: Final = Option(
    "slots",
    term("option", "Slots"),
    Text("Slots in the blaster"),
    4,
    range(3, 9),
    complaint=lambda option: Text(
        "The blaster must have from {low} to {high} slots.", low=option.values[0], high=option.values[-1]
    ),
    summary=counted("{count} slot", "{count} slots"),
)
_PICK_A_SLOT: Final = Text("🎯 Pick a slot")
# What a debt means: to the one who owes it, and to everyone else.
_DEBTS: Final = {
    Cause.WILD_BLAST: (
        Text("You must load the blaster until it fires."),
        Text("{player} must load the blaster until it fires."),
    ),
    Cause.DRAW_ONE: (
        Text("You must load 1 card into the blaster for the Draw One."),
        Text("{player} must load 1 card into the blaster for the Draw One."),
    ),
    Cause.PENALTY: (
        counted(
            "You must load {count} card into the blaster for the missed UNO call.",
            "You must load {count} cards into the blaster for the missed UNO call.",
        ),
        counted(
            "{player} must load {count} card into the blaster for the missed UNO call.",
            "{player} must load {count} cards into the blaster for the missed UNO call.",
        ),
    ),
}

# Looking a member up on its enum is slow enough to show in a profile.
_TURN, _OWED, _SAFE, _BLASTED = Stage.TURN, Stage.OWED, Kind.SAFE, Kind.BLASTED


class Blast(Variant):
    mode = "blast"
    title = "UNO Blast"
    icon = "💥"
    tint = 0xF0772B
    cover = "blast"
    tagline = Text("Drawn cards go into a blaster that may fire")
    pitch = Text("Every card you draw goes into the blaster. Pick the wrong slot, and you take everything in it.")
    rules = (
        (
            Text("The blaster"),
            Text(
                "When you draw, the card goes unseen into a slot that you pick, and your turn ends. One secret slot "
                "is the trigger: hit it and you take every card in the blaster."
            ),
        ),
        (term("card", "Draw One"), Text("The next player draws into the blaster and loses their turn.")),
        (term("card", "Wild Blast"), Text("Name a colour. The next player keeps drawing until the blaster fires.")),
        (
            term("card", "Discard Color"),
            Text("Get rid of all your cards of that colour, and choose which lies on top."),
        ),
        (
            Text("Caught?"),
            Text("A missed UNO call can be caught until the next player moves. It costs two draws into the blaster."),
        ),
        (OUT_OF_TIME, Text("You draw into a random slot.")),
    )
    deck = cards.deck(
        {**dict.fromkeys((*cards.NUMBERS[1:], cards.DRAW_ONE, cards.REVERSE, cards.SKIP), 2), cards.DISCARD_COLOR: 1},
        {cards.WILD: 4, cards.WILD_BLAST: 6},
    )
    effects: ClassVar = {
        cards.SKIP: Effect(skips=True),
        cards.REVERSE: Effect(reverses=True),
        cards.DRAW_ONE: Effect(draws=1),
        cards.WILD_BLAST: Effect(draws_on=True),
        cards.DISCARD_COLOR: Effect(takes_suit=True),
    }
    feat = Feat(Kind.BLASTED, Text("Blasts taken: {count}"))
    tempo = Tempo(7, (24, 5.6), 43)
    defaults = Options(Scoring.POINTS, timer=60, slots=4)
    timers = range(1, 3601)
    slot_counts = range(3, 9)
    own_options = (SLOTS,)
    formats = FORMATS
    presets: ClassVar = {Preset.HOUSE: {"slots": 6, "timer": 30}, Preset.CHAOS: {"slots": 8, "timer": 15}}
    option_order = ("scoring", "target", "slots", "timer")
    catch_before_next_move = True

    def prepare(self, match: Match) -> None:
        match.blaster = (None,) * match.options.slots
        match.trigger = match.pick_scripted(range(1, match.options.slots + 1))

    def begin(self, match: Match) -> None:
        begin_at_dealers_left(match, self.deck)

    def allowed(self, match: Match) -> Container[Card]:
        return () if match.debts else cards.matching(match.color, match.discards[-1])

    def why_not(self, match: Match, card: Card) -> str:
        return Text("You must draw into the blaster: pick a slot.") if match.debts else super().why_not(match, card)

    def ways_to_play(self, match: Match, player: int, card: Card) -> Sequence[Move]:
        ways = plays(player, card)
        if card.face in self.take_others and len(tops := suit(match, player, card)) > 1:
            ways += tuple([Play(player, card, None, top) for top in dict.fromkeys(tops)])
        return ways

    def take_effect(self, match: Match, player: int, top: Card) -> None:
        if not (match.hands[player] or self.goes_on(match, player)):
            match.went_out = player
        if top.number is not None:
            match.turn = match.after(player)
            self._go_on(match)
            return
        face = top.face
        if face == cards.REVERSE:
            match.direction = -match.direction
            if match.is_duel(player):
                face = cards.SKIP
            elif match.went_out is None:
                match.tell(Event(Kind.REVERSED))
        following = match.after(player)
        if face == cards.DRAW_ONE:
            match.debts = (Debt(following, Cause.DRAW_ONE, 1),)
        elif face == cards.WILD_BLAST:
            match.debts = (Debt(following, Cause.WILD_BLAST, None),)
        elif face == cards.SKIP and match.went_out is None:
            match.tell(Event(Kind.SKIPPED, following))
        match.turn = match.after(following) if match.debts or face == cards.SKIP else following
        self._go_on(match)

    def other_moves(self, match: Match, player: int) -> list[Move]:
        moves: list[Move] = []
        blaster = match.blaster
        for index, move in _slots(player, len(blaster)):
            if blaster[index] is None:
                moves.append(move)
        return moves

    def foregone(self, match: Match) -> Move | None:
        """Once a Wild Blast has been begun, any empty slot is as good as another."""
        debt = match.debts[0] if match.debts else None
        if debt and debt.draws is None and any((e.kind, e.player) == (_SAFE, debt.player) for e in match.events):
            return self.other_moves(match, debt.player)[0]
        return super().foregone(match)

    def other_move(self, match: Match, move: Move) -> Refusal | None:
        if type(move) is not Slot:
            return Refusal(Text("In UNO Blast you draw by picking a slot of the blaster."))
        if not 1 <= move.slot <= len(match.blaster):
            return Refusal(Text("The blaster has slots 1 to {last}.", last=len(match.blaster)))
        if match.blaster[move.slot - 1]:
            return Refusal(Text("Slot {slot} already holds a card. Pick an empty one.", slot=move.slot))
        if not match.debts:
            match.drew_on = replaced(match.drew_on, move.player, match.color)
        self._load(match, move.player, move.slot)
        self._go_on(match)
        return None

    def time_out(self, match: Match, timeout: Timeout) -> None:
        player = match.debts[0].player if match.debts else match.turn
        match.tell(Event(Kind.TIMED_OUT, player))
        self._load(match, player, match.pick(_empty_slots(match)))
        while match.debts and match.debts[0].player == player:
            self._load(match, player, match.pick(_empty_slots(match)))
        self._go_on(match)

    def _load(self, match: Match, player: int, slot: int) -> None:
        """Draw one card into the blaster, towards the first debt or else as the whole turn."""
        debt = match.debts[0] if match.debts else None
        card = match.draw()
        match.blaster = replaced(match.blaster, slot - 1, card)
        if card is None:
            match.tell(Event(Kind.NOTHING_TO_DRAW, player))
        fires = slot == match.trigger if card else debt is not None and debt.draws is None
        if fires:
            load = tuple(filter(None, match.blaster))
            match.give(player, load)
            match.tell(Event(_BLASTED, player, count=len(load), slot=slot))
            self.prepare(match)
        elif card:
            match.tell(Event(_SAFE, player, slot=slot))
        if debt is None:
            match.turn = match.after(player)
        elif fires or card is None or debt.draws == 1:
            match.debts = match.debts[1:]
        elif debt.draws:
            match.debts = replaced(match.debts, 0, Debt(player, debt.cause, debt.draws - 1))

    def penalize(self, match: Match, player: int) -> None:
        match.debts = (Debt(player, Cause.PENALTY, PENALTY), *match.debts)
        self._go_on(match)

    def go_on_without(self, match: Match, leaver: int, spare: Sequence[int] = ()) -> None:
        was_acting = match.actor == leaver
        match.debts = tuple(debt for debt in match.debts if debt.player != leaver)
        if match.turn == leaver:
            match.turn = match.after(leaver)
        if was_acting:
            self._go_on(match)

    def _go_on(self, match: Match) -> None:
        if match.debts:
            match.ask(_OWED)
        elif match.went_out is None:
            match.ask(_TURN)
        else:
            self.end_round(match, match.went_out)

    # What it tells screens and computers

    def prompt(self, view: PlayerView) -> Prompt:
        public, prompt = view.public, super().prompt(view)
        loads = [move for move in view.moves if isinstance(move, Slot)]
        slots = tuple(Choice(move, button_label("Slot {slot}", slot=move.slot), "slot-empty") for move in loads)
        if public.debts:
            task = _DEBTS[public.debts[0].cause][0].given(count=public.debts[0].draws)
            return Prompt(task, choices=slots, headline=_PICK_A_SLOT, picture=_blaster(public))
        menu = Menu(SLOT_MENU, _PICK_A_SLOT, Text("Your card goes into the blaster unseen."), slots, _blaster(public))
        if prompt.plays:
            return replace(prompt, task=self.PLAY_OR_DRAW, draw=menu)
        return Prompt(Text("Nothing fits. Pick a slot to draw into."), draw=menu, choices=slots)

    def menu(self, view: PlayerView, card: Card, ways: Sequence[Play]) -> Menu:
        if card.color is None:
            return super().menu(view, card, ways)
        tops = sorted([(way.top, way) for way in ways if way.top], key=lambda pair: pair[0].order)
        choices = [Choice(way, top.text, top.id) for top, way in tops]
        task = Text("Pick one, and your other cards of its colour go under it. [Play it alone] keeps them instead.")
        alone = Choice(Play(view.player, card), button_label("Play it alone"))
        return Menu(card.id, Text("🗑️ Which card goes on top?"), task, (*choices, alone))

    def duty(self, view: PublicView) -> Text | None:
        if not view.debts:
            return None
        debt = view.debts[0]
        return _DEBTS[debt.cause][1].given(player=Who(debt.player), count=debt.draws)

    def furniture(self, view: PublicView) -> list[Line]:
        barrel = ["slot-full" if full else "slot-empty" for full in view.blaster]
        odds = _odds(view.blaster.count(False), view.blaster.count(True) + 1)
        return [Line(odds, (_blaster(view), *barrel), large=True)]

    def moment(self, view: PublicView, event: Event) -> Moment | None:
        if event.kind is not Kind.BLASTED:
            return super().moment(view, event)
        if event.count >= HUGE_BLAST:
            return Moment(Text("MEGA BLAST!"), "blast-huge", 3)
        return Moment(Text("BLAST!"), "blast", 2 if event.count >= BIG_BLAST else 0)

    def cost_of_drawing(self, view: PublicView) -> float:
        return (view.blaster.count(True) + 1) / max(1, view.blaster.count(False))

    def damage(self, view: PublicView, face: str) -> float:
        if face == cards.WILD_BLAST:
            return view.blaster.count(True) + (view.blaster.count(False) + 1) / 2
        return self.cost_of_drawing(view) if face == cards.DRAW_ONE else 0


@cache
def _odds(empty: int, count: int) -> Text:
    if empty == 1:
        return counted("**A sure blast** of {count} card", "**A sure blast** of {count} cards", count=count)
    odds = counted("**1 in {empty}** chance of {count} card", "**1 in {empty}** chance of {count} cards")
    return odds.given(count=count, empty=empty)


def _blaster(view: PublicView) -> str:
    """Its picture, which heats up as it fills."""
    if view.blaster.count(False) <= 2:
        return "blaster-critical"
    return "blaster-hot" if view.blaster.count(True) * 4 >= len(view.blaster) else "blaster"


@cache
def _slots(player: int, count: int) -> tuple[tuple[int, Slot], ...]:
    """Each place in the blaster, with the move that loads it."""
    return tuple((index, Slot(player, index + 1)) for index in range(count))


def _empty_slots(match: Match) -> list[int]:
    return [slot for slot, card in enumerate(match.blaster, 1) if card is None]
