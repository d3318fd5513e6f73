from collections import Counter

import pytest
from msgspec.structs import replace

from bot.engine.actions import NextRound
from bot.engine.cards import card
from bot.engine.events import Kind
from bot.engine.rules import VARIANTS, start
from bot.engine.state import Scoring
from tests.engine.positions import IDLE, after, blast, counts, every_variant, play, told


def dealt(mode, players=4, seed="seed", **options):
    return start(mode, replace(VARIANTS[mode].defaults, **options), players, seed)


def in_each_color(faces):
    return {f"{color}-{face}": n for color in ("red", "yellow", "green", "blue") for face, n in faces.items()}


def test_blast_has_110_cards_and_no_zero():
    faces = dict.fromkeys([*"123456789", "draw-one", "reverse", "skip"], 2) | {"discard-color": 1}
    deck = Counter(held.id for held in VARIANTS["blast"].deck)
    assert deck == in_each_color(faces) | {"wild": 4, "wild-blast": 6}
    assert deck.total() == 110


def test_flash_has_108_cards_and_no_reverse():
    faces = dict.fromkeys([*"123456789", "draw-two", "skip", "slap"], 2) | {"0": 1}
    deck = Counter(held.id for held in VARIANTS["flash"].deck)
    assert deck == in_each_color(faces) | {"wild": 4, "wild-draw-four": 4}
    assert deck.total() == 108


def test_numbers_count_their_face_actions_20_and_wilds_50():
    assert [card(f"red-{number}").points for number in range(10)] == list(range(10))
    actions = ("skip", "reverse", "draw-one", "draw-two", "discard-color", "slap")
    assert {card(f"blue-{face}").points for face in actions} == {20}
    assert {card(face).points for face in ("wild", "wild-blast", "wild-draw-four")} == {50}


@every_variant
@pytest.mark.parametrize("players", range(2, 7))
def test_everyone_is_dealt_seven_cards(mode, players):
    assert counts(dealt(mode, players)) == [7] * players


@every_variant
@pytest.mark.parametrize("players", [0, 1, None])
def test_a_game_takes_two_players_up_to_its_seats(mode, players):
    seats = {"blast": 6, "flash": 6, "no-mercy": 6}.get(mode, 10)
    with pytest.raises(ValueError, match=f"2 to {seats} players"):
        dealt(mode, seats + 1 if players is None else players)


@every_variant
def test_the_discards_start_with_one_number_card(mode):
    for seed in range(100):
        match = dealt(mode, seed=str(seed))
        (top,) = match.discards
        assert top.number is not None
        assert match.color is top.color
        assert len(match.draw_pile) == len(VARIANTS[mode].deck) - 4 * 7 - 1


def test_the_highest_number_deals_symbols_count_nothing_and_ties_cut_again():
    ties = 0
    for seed in range(100):
        match = dealt("blast", seed=str(seed))
        cuts = [event for event in match.events if event.kind is Kind.CUT]
        contenders = [0, 1, 2, 3]
        while len(contenders) > 1:
            now, cuts = cuts[: len(contenders)], cuts[len(contenders) :]
            assert [cut.player for cut in now] == contenders
            values = {cut.player: int(cut.card.face) if cut.card.face.isdigit() else 0 for cut in now}
            contenders = [player for player, value in values.items() if value == max(values.values())]
            ties += len(contenders) > 1
        assert not cuts
        assert told(match, Kind.DEALS) == contenders
        assert match.actor == (contenders[0] + 1) % 4
    assert ties


def test_the_deal_moves_one_seat_left_and_play_is_clockwise_again():
    match = after(blast("red-reverse", IDLE, IDLE, IDLE), play(0, "red-reverse"), NextRound())
    assert (told(match, Kind.DEALS), match.actor, match.direction, match.round) == ([1], 2, 1, 2)


def test_the_defaults_are_those_of_the_rule_book():
    blast_options, flash_options = VARIANTS["blast"].defaults, VARIANTS["flash"].defaults
    assert (blast_options.scoring, blast_options.timer, blast_options.slots) == (Scoring.POINTS, 60, 4)
    assert (flash_options.scoring, flash_options.timer) == (Scoring.SINGLE, 6)
    assert blast_options.target == flash_options.target == 500


@pytest.mark.parametrize(
    ("mode", "option", "good", "bad"),
    [
        ("blast", "slots", [3, 8], [0, 2, 9]),
        ("blast", "timer", [0, 1, 3600], [-1, 3601]),
        ("blast", "target", [1, 5000], [0, 5001]),
        ("flash", "timer", [0, 4, 6], [1, 5, 60]),
        ("flash", "target", [1, 5000], [0, 5001]),
    ],
)
def test_options_have_limits(mode, option, good, bad):
    for value in good:
        assert getattr(dealt(mode, **{option: value}).options, option) == value
    for value in bad:
        with pytest.raises(ValueError, match=option):
            dealt(mode, **{option: value})
