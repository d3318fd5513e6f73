"""Set a position in a line, and move from it. Cards are written as ids with spaces between them."""

import json

import pytest

from bot.engine.actions import Draw, Play, Refusal, Slot
from bot.engine.cards import Color, card
from bot.engine.replays.replay import replay
from bot.engine.rules import VARIANTS, apply
from bot.engine.views import player_view

PILE = "green-1 green-2 green-3 green-4 green-5 green-6 green-7 green-8 green-9 yellow-1 yellow-2 yellow-4"
IDLE = "blue-1 blue-2 blue-4"  # a hand that fits nothing red, and is worth 7

every_variant = pytest.mark.parametrize("mode", VARIANTS)
# The games that have a plain Wild, and in which a player may always draw, and draws one card.
with_the_usual_turn = pytest.mark.parametrize("mode", [mode for mode in VARIANTS if mode != "no-mercy"])


def game(mode, *hands, top="red-3", pile=PILE, **fields):
    """Player 0 is to move. In Blast the trigger stays at slot 4, and in Flash the turns go round, unless told."""
    options = {name: fields.pop(name) for name in VARIANTS[mode].options if name in fields}
    script = {"triggers": [4] * 9, "picks": [(turn + 1) % len(hands) for turn in range(12)]}
    scenario = {"mode": mode, "hands": [hand.split() for hand in hands], "top": top, "draw_pile": pile.split()}
    if VARIANTS[mode].two_faced:  # a card with no back is given one
        scenario["hands"] = [backed(hand) for hand in scenario["hands"]]
        scenario |= {"top": backed([top])[0], "draw_pile": backed(scenario["draw_pile"])}
    return replay(json.dumps(scenario | script | fields | {"options": options})).match


def backed(card_ids):
    return [card_id if "/" in card_id else f"{card_id}/pink-1" for card_id in card_ids]


def classic(*hands, **fields):
    return game("classic", *hands, **fields)


def flip(*hands, **fields):
    return game("flip", *hands, **fields)


def blast(*hands, **fields):
    return game("blast", *hands, **fields)


def flash(*hands, **fields):
    return game("flash", *hands, **fields)


def no_mercy(*hands, **fields):
    return game("no-mercy", *hands, **fields)


def play(player, card_id, color=None, top=None, target=None):
    return Play(player, card(card_id), color and Color(color), top and card(top), target)


def draw(mode, player):
    """A draw by choice. In Blast it is a safe one."""
    return Slot(player, 1) if mode == "blast" else Draw(player)


def after(match, *actions):
    for action in actions:
        match = apply(match, action)
        assert not isinstance(match, Refusal), f"{action}: {match.reason}"
    return match


def refusal(match, action):
    answer = apply(match, action)
    assert isinstance(answer, Refusal), f"{action} was accepted"
    return answer.reason


def legal_moves(match):
    """What the player who must act may do; nothing in a race or after the round."""
    return [] if match.actor is None else VARIANTS[match.mode].moves(match, match.actor)


def prompts(match):
    """What each player who may move now is asked."""
    views = [player_view(match, player) for player in match.playing]
    return {view.player: VARIANTS[match.mode].prompt(view) for view in views if view.moves}


def ids(cards):
    return " ".join(held.front.id for held in cards if held)


def counts(match):
    return [len(hand) for hand in match.hands]


def told(match, kind):
    """The players named by the last action's events of one kind."""
    return [event.player for event in match.events if event.kind is kind]
