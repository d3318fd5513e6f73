"""What holds in every variant, at every step of random play."""

from collections import Counter
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine import codec
from bot.engine.actions import Action, Draw, Pass, Play, Refusal, Slap, Slot, Timeout
from bot.engine.cards import COLORS
from bot.engine.events import Kind, narrate
from bot.engine.rules import VARIANTS, apply, legal_moves
from bot.engine.state import Match, Scoring, Stage
from bot.engine.views import player_view, public_view
from tests.engine.random_play import random_match

PLAYERS = range(2, 7)


@cache
def matches(mode, players):
    return [
        random_match(mode, players, f"{players} {scoring} {number}", scoring=scoring, target=150)
        for scoring in Scoring
        for number in range(2)
    ]


@pytest.fixture(params=[(mode, players) for mode in VARIANTS for players in PLAYERS], ids=lambda p: f"{p[0]}-{p[1]}")
def games(request):
    return matches(*request.param)


@pytest.fixture
def steps(games):
    return [step for game in games for step in game]


def test_random_play_reaches_every_stage_and_event():
    ends = [end for mode in VARIANTS for n in PLAYERS for game in matches(mode, n) for _, _, end in game]
    assert {end.stage for end in ends} == set(Stage)
    assert {event.kind for end in ends for event in end.events} >= set(Kind) - {Kind.CUT, Kind.NOTHING_TO_DRAW}


def test_every_game_ends_with_a_winner(games):
    for game in games:
        end = game[-1][2]
        assert end.stage is Stage.MATCH_OVER
        assert end.winners


def test_every_card_is_always_in_exactly_one_place(steps):
    deck = Counter(VARIANTS[steps[0][0].mode].deck)
    for _, _, match in steps:
        places = (*match.hands, match.draw_pile, match.discards, filter(None, match.blaster))
        assert Counter(card for place in places for card in place).items() == deck.items()
        assert not any(hand for seat, hand in enumerate(match.hands) if seat not in match.playing)


def test_someone_can_always_move_and_so_can_the_clock(steps):
    for match, _, _ in steps:
        if match.in_play:
            moves = legal_moves(match) or [Slap(racer) for racer in match.racers]
            assert moves
            assert {move.player for move in moves} <= set(match.playing)
            assert apply(match, Timeout()).prompt > match.prompt


def test_only_a_hand_of_one_card_can_be_caught(steps):
    for _, _, match in steps:
        assert all(len(match.hands[seat]) == 1 and seat not in match.called for seat in match.exposed)
        assert len(set(match.exposed)) == len(match.exposed)


def conceivable_moves(match, player, rng):
    held = dict.fromkeys([*match.hands[player], rng.choice(VARIANTS[match.mode].deck)])
    yield from (Draw(player), Pass(player), *(Slot(player, slot) for slot in range(len(match.blaster) + 2)))
    for card in held:
        yield from (Play(player, card, color) for color in (None, *COLORS) if color is None or color is not card.color)
        # Naming a card as its own top is another spelling of playing it alone when nothing goes with it.
        alone = sum(other.color is card.color for other in match.hands[player]) == 1
        yield from (Play(player, card, top=top) for top in held if not (alone and top is card))


def test_every_legal_move_is_accepted_and_every_other_is_refused(steps):
    rng = Random(0)
    for match, _, _ in steps[::5]:
        players = {rng.choice(match.seated), match.turn if match.actor is None else match.actor}
        moves = [move for player in players for move in conceivable_moves(match, player, rng)]
        assert Counter(move for move in moves if not isinstance(apply(match, move), Refusal)) == Counter(
            legal_moves(match)
        )


def test_apply_never_changes_its_input(steps):
    for match, action, end in steps:
        saved = codec.encode(match)
        apply(match, Timeout())
        apply(match, Pass(match.turn))
        assert apply(match, action) == end
        assert codec.encode(match) == saved


def test_saving_and_loading_changes_nothing(steps):
    for match, action, end in steps:
        loaded = codec.decode(codec.encode(match), Match)
        assert loaded == match
        assert apply(loaded, codec.decode(codec.encode(action), Action)) == end


def with_other_secrets(match, viewer, rng):
    """A match that `viewer` (None for a spectator) cannot tell from this one: hidden cards and the trigger differ."""
    hidden = [*match.draw_pile, *filter(None, match.blaster)]
    hidden += [card for seat, hand in enumerate(match.hands) if seat != viewer for card in hand]
    rng.shuffle(hidden)
    hands = tuple(
        hand if seat == viewer else tuple(hidden.pop() for _ in hand) for seat, hand in enumerate(match.hands)
    )
    blaster = tuple(card and hidden.pop() for card in match.blaster)
    empty = [slot for slot, card in enumerate(blaster, 1) if card is None]
    return replace(
        match,
        hands=hands,
        blaster=blaster,
        draw_pile=tuple(hidden),
        trigger=rng.choice(empty or [0]),
        drawn=match.drawn and hands[match.turn][-1],
    )


def test_no_view_depends_on_a_hidden_card_or_the_trigger(steps):
    rng = Random(0)
    for _, _, match in steps[::3]:
        viewer = rng.choice(match.seated)
        assert public_view(with_other_secrets(match, None, rng)) == public_view(match)
        assert player_view(with_other_secrets(match, viewer, rng), viewer) == player_view(match, viewer)


def test_no_view_holds_the_seed(games):
    for game in games:
        match = game[0][0]
        assert match.seed not in codec.encode(player_view(match, match.actor))


def told_before_the_count(match):
    return [event for event in match.events if event.kind is not Kind.WON_MATCH]


def test_what_is_told_depends_on_a_secret_only_when_the_action_reveals_it(steps):
    rng = Random(0)
    for match, action, end in steps[::2]:
        twin = with_other_secrets(match, match.actor, rng)
        if any(event.slot for event in end.events):
            twin = replace(twin, trigger=match.trigger)  # loading a slot tells whether it is the trigger
        told, other = told_before_the_count(end), told_before_the_count(apply(twin, action))
        assert other == told
        assert [narrate(event, str) for event in other] == [narrate(event, str) for event in told]


def test_a_safe_slot_tells_nothing_of_which_other_slot_is_the_trigger():
    safe = [
        (match, action, end)
        for game in matches("blast", 3)
        for match, action, end in game
        if isinstance(action, Slot) and end.events[-1].kind is Kind.SAFE
    ]
    assert safe
    for match, action, end in safe:
        for trigger in [slot for slot, card in enumerate(end.blaster, 1) if card is None]:
            other = apply(replace(match, trigger=trigger), action)
            assert (other.events, public_view(other)) == (end.events, public_view(end))
