from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from bot.computer.levels import Level, choose
from bot.computer.rounds import Player, play_round
from bot.engine.actions import Leave, Play, Slot
from bot.engine.cards import paired
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.views import player_view
from tests.computer.positions import choices, play, positions, table
from tests.engine.positions import with_the_usual_turn

every_mode = pytest.mark.parametrize("mode", VARIANTS)
every_level = pytest.mark.parametrize("level", Level)


@pytest.mark.parametrize(
    ("mode", "players"), [(mode, seats) for mode, game in VARIANTS.items() for seats in range(2, game.max_players + 1)]
)
def test_every_level_always_makes_a_legal_move(mode, players):
    rng = Random(0)
    for match in positions(mode, players, rounds=3, formats=True):
        for view in (player_view(match, seat) for seat in match.playing):
            for level in Level if view.moves else ():
                assert choose(view, level, rng) in view.moves


@every_mode
@every_level
def test_a_hand_of_nearly_the_whole_deck_gets_a_legal_move(mode, level):
    match = start(mode, VARIANTS[mode].defaults, 2, "huge")
    match = replace(match, hands=(match.hands[0] + match.draw_pile, match.hands[1]), draw_pile=(), turn=0)
    view = player_view(match, 0)
    assert choose(view, level, Random(0)) in view.moves


def with_hidden_cards_reshuffled(match, rng):
    others = [seat for seat in match.playing if seat != match.actor]
    hidden = [*(card for seat in others for card in match.hands[seat]), *filter(None, match.blaster), *match.draw_pile]
    shuffled = rng.sample(hidden, len(hidden))
    # Every place keeps its back, which may be in sight.
    pile = (paired(new.front, old.back) if old.back else new for new, old in zip(shuffled, hidden, strict=True))
    empty = [slot for slot, card in enumerate(match.blaster, 1) if card is None]
    return replace(
        match,
        hands=tuple(
            tuple(islice(pile, len(hand))) if seat in others else hand for seat, hand in enumerate(match.hands)
        ),
        blaster=tuple(card and next(pile) for card in match.blaster),
        draw_pile=tuple(pile),
        trigger=rng.choice(empty) if empty else match.trigger,
        seed=str(rng.random()),
    )


@every_mode
@pytest.mark.parametrize("players", [2, 4])
def test_a_move_does_not_change_when_hidden_cards_are_reshuffled(mode, players):
    rng = Random(0)
    for number, match in enumerate(positions(mode, players, rounds=4)):
        twin = with_hidden_cards_reshuffled(match, rng)
        assert (twin.hands, twin.draw_pile) != (match.hands, match.draw_pile)
        for level in Level:
            first, second = (choose(player_view(m, match.actor), level, Random(number)) for m in (match, twin))
            assert first == second


@pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD])
def test_an_empty_seat_is_not_taken_for_a_player_who_is_nearly_out(level):
    hand = "red-1 red-2 red-3 blue-4 wild-blast"
    with_leaver = apply(table(hand, "red-7", others=(7, 7)), Leave(1))
    assert choices(with_leaver, level) == choices(table(hand, "red-7"), level)


@with_the_usual_turn
@every_level
def test_with_nothing_left_to_draw_a_card_that_fits_is_played(mode, level):
    match = table("wild blue-1 green-2 yellow-3", "red-7", mode=mode, draw_pile=())
    assert all(isinstance(move, Play) for move in choices(match, level))


def test_easy_picks_evenly_among_the_cards_that_fit():
    view, rng = player_view(table("red-1 blue-7 wild green-2", "red-7"), 0), Random(0)
    picked = Counter(choose(view, Level.EASY, rng).card.id for _ in range(900))
    assert picked.keys() == {"red-1", "blue-7", "wild"}
    assert all(250 < times < 350 for times in picked.values())


@every_level
def test_with_no_card_that_fits_any_empty_slot_is_picked(level):
    assert choices(table("blue-1 green-2", "red-7", loaded=1), level) == {Slot(0, 2), Slot(0, 3), Slot(0, 4)}


@every_mode
@every_level
def test_the_last_card_is_always_played(mode, level):
    assert choices(table("red-1", "red-7", mode=mode), level) == {play("red-1")}


@every_mode
@pytest.mark.parametrize(("better", "worse"), [(Level.NORMAL, Level.EASY), (Level.HARD, Level.NORMAL)])
def test_each_level_beats_the_one_below_by_card_play_alone(mode, better, worse):
    # Enough rounds that a new shuffle, which deals other games, does not fail this by luck.
    rounds = (
        900 if (mode, better) == ("flash", Level.NORMAL) else 600 if (mode, better) == ("flip", Level.HARD) else 300
    )
    pair = [Player.of(better, Level.HARD), Player.of(worse, Level.HARD)]
    wins = sum(play_round(mode, pair[:: -1 if n % 2 else 1], f"order:{n}").winner == n % 2 for n in range(rounds))
    assert wins > 0.53 * rounds
