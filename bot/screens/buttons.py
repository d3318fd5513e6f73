"""A hand's buttons. Each does something, but for a Draw that keeps its place in the footer."""

from collections import Counter
from typing import Final

from bot.engine.cards import Card, in_order
from bot.engine.events import Kind
from bot.engine.prompts import DRAW, Choice
from bot.engine.rules import VARIANTS
from bot.screens.cardlists import times
from bot.screens.components import Button, Style
from bot.screens.reader import Reader, card_name
from bot.screens.scenes import HandScene, Panel
from bot.tables.requests import Request, Verb, request_for
from bot.text import button_label

AGREE: Final = button_label("Agree")
BACK: Final = button_label("Back")
CONCEDE: Final = button_label("Concede")
DETAILS: Final = button_label("Details")
IM_BACK: Final = button_label("I'm back")
LEAVE: Final = button_label("Leave")
LOG: Final = button_label("Match log")
MORE: Final = button_label("More")
MOVE_DOWN: Final = button_label("Bring the game down")
MY_HAND: Final = button_label("My hand")
NEXT_ROUND: Final = button_label("Next round")
PAUSE: Final = button_label("Pause")
READY: Final = button_label("Ready")
REMATCH: Final = button_label("Rematch")
RESUME: Final = button_label("Resume")
RULES: Final = button_label("Rules")
SLAP: Final = button_label("SLAP!")
UNO: Final = button_label("UNO!")


def offered(reader: Reader, hand: HandScene) -> tuple[list[Button], list[Card]]:
    """What stands above the footer, and the cards that have no button there."""
    held, prompt, number = hand.view.hand, hand.prompt, hand.view.public.prompt
    if hand.panel or prompt is None:
        return panel(reader, hand) if hand.panel else _between_turns(reader, hand), [*held]
    if menu := prompt.menu(hand.menu):
        choices = [_choice(reader, choice, number) for choice in menu.choices]
        return [*choices, reader.button(Request(Verb.BACK, number), BACK)], [*held]
    copies, buttons = Counter(held), []
    fresh = {card for event in hand.private if event.kind is Kind.TOOK for card in event.cards}
    for card in in_order(prompt.plays):
        label = card_name(reader.language, card) + times(copies[card]) + " 🆕" * bool(card in fresh and reader.icons)
        buttons.append(reader.button(Request(Verb.PICK, number, card=card), label, icon=reader.key(card)))
    buttons += [_choice(reader, choice, number) for choice in prompt.choices]
    return buttons, [card for card in held if card not in prompt.plays]


def panel(reader: Reader, hand: HandScene) -> list[Button]:
    back = reader.button(Request(Verb.MORE), BACK)
    if hand.panel is Panel.LEAVING:
        return [reader.button(Request(Verb.CONCEDE), CONCEDE, Style.RED), back]
    labels = {Verb.RULES: RULES, Verb.DETAILS: DETAILS, Verb.LEAVE: LEAVE}
    if hand.step:
        del labels[Verb.DETAILS]
    if hand.scene.in_chat:  # where the bot cannot see that talk has buried it
        labels[Verb.BOARD] = MOVE_DOWN
    return [*(reader.button(Request(verb), label) for verb, label in labels.items()), back]


def _between_turns(reader: Reader, hand: HandScene) -> list[Button]:
    scene, me, buttons = hand.scene, hand.view.player, []
    if hand.lapsed:
        buttons.append(reader.button(Request(Verb.HAND), MY_HAND, Style.BLURPLE))
    elif scene.seats[me].away:
        buttons.append(reader.button(Request(Verb.HAND, number=1), IM_BACK, Style.GREEN))
    elif me in scene.unready:
        buttons.append(reader.button(Request(Verb.READY), READY, Style.GREEN))
    return buttons + [reader.button(Request(Verb.AGREE), AGREE)] * (me in scene.may_agree)


def _choice(reader: Reader, choice: Choice, prompt: int) -> Button:
    request = request_for(choice.move, prompt)
    # A card or a colour stays grey, because a red one on a blue button is easy to misread in a hurry.
    return reader.button(
        request, choice.label, Style.GREY if request.card or request.color else Style.BLURPLE, choice.icon
    )


def footer(reader: Reader, hand: HandScene) -> list[Button]:
    view, prompt, public = hand.view, hand.prompt, hand.view.public
    row = []
    if prompt and prompt.draw and not prompt.menu(hand.menu):
        forced = not (prompt.plays or prompt.choices)
        style = Style.RED if prompt.takes > 1 else Style.BLURPLE if forced else Style.GREY
        row.append(reader.button(Request(Verb.DRAW, public.prompt), DRAW, style))
    elif reader.icons:
        row.append(reader.button(Request(Verb.DRAW, public.prompt), DRAW, on=False))
    window = public.exposed and (view.player in public.exposed or public.catchable_by(view.player))
    calls = window or (prompt and prompt.plays and view.may_call_ahead and not hand.scene.slow)
    row.append(reader.button(Request(Verb.UNO), UNO, Style.RED if calls else Style.GREY))
    if VARIANTS[public.mode].races and (reader.icons or hand.racing):
        row.append(reader.button(Request(Verb.SLAP), SLAP, Style.RED if hand.racing else Style.GREY))
    if not hand.scene.solo or VARIANTS[public.mode].realtime or hand.scene.pause:  # or there is nothing to stop
        row.append(pause_or_resume(reader, paused=hand.scene.pause is not None))
    return [*row, more(reader, hand)]


def pause_or_resume(reader: Reader, *, paused: bool) -> Button:
    return (
        reader.button(Request(Verb.RESUME), RESUME, Style.GREEN)
        if paused
        else reader.button(Request(Verb.PAUSE), PAUSE)
    )


def more(reader: Reader, hand: HandScene) -> Button:
    return reader.button(Request(Verb.MORE, number=1), MORE, Style.BLURPLE if hand.panel else Style.GREY)


def after_a_round(reader: Reader, hand: HandScene) -> list[Button]:
    """End match stays on the board, which is the host's place."""
    scene, view = hand.scene, hand.view.public
    agree = [reader.button(Request(Verb.AGREE), AGREE)] * (hand.view.player in scene.may_agree)
    if scene.over:
        rematch = reader.button(Request(Verb.REMATCH, number=[*VARIANTS].index(view.mode)), REMATCH, Style.GREEN)
        return [*[rematch] * (not scene.tournament_part), *proof(reader), *agree]
    resume = [pause_or_resume(reader, paused=True)] * bool(scene.pause)
    next_round = reader.button(Request(Verb.NEXT_ROUND, view.prompt), NEXT_ROUND, Style.GREEN)
    return [next_round, *resume, *agree, reader.button(Request(Verb.LOG), LOG), more(reader, hand)]


def proof(reader: Reader) -> list[Button]:
    return [reader.button(Request(Verb.DETAILS), DETAILS), reader.button(Request(Verb.LOG), LOG)]
