"""UNO Show 'Em No Mercy: draws that stack ever higher, until a hand of 25 cards is out."""

from typing import ClassVar, Final

from msgspec.structs import replace

from bot.engine import cards, house
from bot.engine.cards import new_face
from bot.engine.classic import Classic
from bot.engine.declaration import OUT_OF_TIME
from bot.engine.events import Kind, Who
from bot.engine.games.flip import SKIP_EVERYONE
from bot.engine.options import Preset
from bot.engine.prompts import Prompt
from bot.engine.seen import PlayerView, PublicView
from bot.engine.state import Match, Options, Scoring
from bot.engine.traits import Effect, Feat, Mercy, Tempo
from bot.text import Text, counted, term

DRAW_FOUR: Final = new_face("draw-four", term("card", "Draw Four"))
DISCARD_ALL: Final = new_face("discard-all", term("card", "Discard All"))
REVERSE_DRAW_FOUR: Final = new_face("wild-reverse-draw-four", term("card", "Wild Reverse Draw Four"))
DRAW_SIX: Final = new_face("wild-draw-six", term("card", "Wild Draw Six"))
DRAW_TEN: Final = new_face("wild-draw-ten", term("card", "Wild Draw Ten"))
ROULETTE: Final = new_face("wild-color-roulette", term("card", "Wild Color Roulette"))
MERCY: Final = Mercy(cards=25, points=250)
NEAR: Final = 10  # cards: with no more room than this, a draw of unknown length comes with a warning


class NoMercy(Classic):
    mode = "no-mercy"
    title = "UNO No Mercy"
    icon = "💀"
    tint = 0xA3122A
    cover = "knock-out"
    tagline = Text("Huge stacks, and 25 cards knock you out")
    pitch = Text("Draws stack up to +10 a card, every 7 and 0 moves hands, and whoever holds 25 cards is out.")
    rules = (
        (Text("Your turn"), Text("Play a card if one fits. If none does, draw until one comes, and play it.")),
        (
            house.STACKING.title,
            Text("Pass a draw on with a draw card of the same value or higher, in any colour. Or take the total."),
        ),
        (
            Text("Mercy"),
            Text("With 25 cards you are out of the round, and count 250 points. The last player in wins."),
        ),
        (house.SEVEN_ZERO.title, house.SEVEN_ZERO.rules[True]),
        *(rule for rule in Classic.rules if rule[0] in (Text("Caught?"), OUT_OF_TIME)),
        (term("card", "Discard All"), Text("All your other cards of its colour go with it.")),
        (
            term("card", "Wild Reverse Draw Four"),
            Text("Name a colour. Play turns round, and the next player faces 4. With two players, that is you."),
        ),
        (
            term("card", "Wild Color Roulette"),
            Text("The next player names a colour, draws until it comes, and loses their turn."),
        ),
    )
    has_command = False
    max_players = 6
    deck = cards.deck(
        dict.fromkeys((*cards.NUMBERS, DRAW_FOUR, SKIP_EVERYONE), 2)
        | dict.fromkeys((cards.SKIP, cards.REVERSE, cards.DRAW_TWO, DISCARD_ALL), 3),
        {REVERSE_DRAW_FOUR: 8, DRAW_SIX: 4, DRAW_TEN: 4, ROULETTE: 8},
    )
    effects: ClassVar = {
        cards.SKIP: Effect(skips=True),
        cards.REVERSE: Effect(reverses=True),
        cards.DRAW_TWO: Effect(draws=2),
        DRAW_FOUR: Effect(draws=4),
        SKIP_EVERYONE: Effect(again=True),
        DISCARD_ALL: Effect(takes_suit=True, always=True),
        REVERSE_DRAW_FOUR: Effect(draws=4, reverses=True),
        DRAW_SIX: Effect(draws=6),
        DRAW_TEN: Effect(draws=10),
        ROULETTE: Effect(draws_on=True, victim_names=True),
    }
    mercy = MERCY
    feat = Feat(Kind.KNOCKED_OUT, Text("Times knocked out: {count}"))
    tempo = Tempo(6, (-14, 29.4), 222)
    defaults = Options(Scoring.SINGLE, timer=60, target=1000)
    own_options = (house.HAND,)
    formats = ()
    presets: ClassVar = {Preset.HOUSE: {"timer": 30}, Preset.CHAOS: {"hand_size": 10, "timer": 15}}
    fixed_rules = (
        ("stacking", "higher"),
        ("challenge", "off"),
        ("seven_zero", True),
        ("draw_until", True),
        ("must_play", True),
    )

    def act_out(self, match: Match, player: int, effect: Effect) -> None:
        if match.hands[player]:
            super().act_out(match, player, effect)
        else:
            self.end_round(match, player)

    def prompt(self, view: PlayerView) -> Prompt:
        public, prompt = view.public, super().prompt(view)
        if not (public.attack and public.pending):
            if prompt.plays or (room := MERCY.cards - len(view.hand)) > NEAR:
                return prompt
            risk = counted("{task} {count} more card knocks you out! 💀", "{task} {count} more cards knock you out! 💀")
            return replace(prompt, task=risk.given(task=prompt.task, count=room))
        held, least = len(view.hand) + public.pending, self.effect(public.attack.face).draws
        task = Text("It takes a +{least} or higher, and you have none. {cost}")
        if prompt.plays:
            task = Text("Pass it on with a +{least} or higher. {cost}")
        cost = Text("[Draw] takes you to {held} of {limit} cards.", held=held, limit=MERCY.cards)
        if held >= MERCY.cards:
            cost = Text("[Draw] knocks you out! 💀")
        headline = Text("🔥 +{total} at you!", total=public.pending)
        return replace(prompt, headline=headline, task=task.given(least=least, cost=cost))

    def duty(self, view: PublicView) -> Text | None:
        if view.pending and view.counts[view.turn] + view.pending >= MERCY.cards:
            sentence = Text("💀 {player} must pass the +{total} on, or is knocked out.")
            return sentence.given(player=Who(view.turn), total=view.pending)
        return super().duty(view)
