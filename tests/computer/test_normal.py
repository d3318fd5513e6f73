from bot.computer.levels import Level
from bot.engine.actions import Slot
from bot.engine.cards import Color, card
from tests.computer.positions import choices, play, table


def normal(hand, top, **position):
    return choices(table(hand, top, **position), Level.NORMAL)


def test_it_stays_in_its_longest_colour():
    assert normal("red-1 red-1 red-1 blue-7 green-2", "red-7") == {play("red-1")}


def test_it_changes_to_its_longest_colour():
    assert normal("red-9 blue-7 blue-1 blue-2", "red-7") == {play("blue-7")}


def test_it_names_its_longest_colour():
    assert normal("wild green-1 green-2 blue-3", "red-7", mode="flash") == {play("wild", Color.GREEN)}


def test_it_saves_wild_cards_while_another_card_fits():
    assert normal("wild wild-blast red-1 blue-2 blue-3", "red-7") == {play("red-1")}


def test_it_spends_a_plain_wild_before_one_that_attacks():
    assert normal("wild-blast wild blue-2 blue-3", "red-7") == {play("wild", Color.BLUE)}


def test_it_attacks_the_next_player_when_they_are_nearly_out():
    hand = "wild-blast red-skip red-1 blue-2 blue-3 blue-4"
    assert normal(hand, "red-7", others=(2, 7)) == {play("wild-blast", Color.BLUE)}


def test_it_keeps_its_attack_when_the_player_who_is_nearly_out_is_out_of_reach():
    assert normal("wild-blast red-1 blue-2 blue-3", "red-7", others=(7, 1)) == {play("red-1")}


def test_the_next_player_depends_on_the_direction():
    hand = "wild-blast red-1 blue-2 blue-3"
    assert normal(hand, "red-7", others=(7, 1), direction=-1) == {play("wild-blast", Color.BLUE)}


def test_it_turns_play_away_from_a_player_who_is_nearly_out():
    assert normal("red-reverse blue-7 blue-2 blue-3", "red-7", others=(1, 7)) == {play("red-reverse")}


def test_with_no_turn_order_it_attacks_wherever_the_short_hand_sits():
    hand = "wild-draw-four red-1 blue-2 blue-3"
    assert normal(hand, "red-7", mode="flash", others=(7, 1)) == {play("wild-draw-four", Color.BLUE)}


def test_its_draw_one_waits_until_the_blaster_is_likely_to_fire():
    hand = "red-draw-one red-1 blue-2"
    assert normal(hand, "red-7", loaded=0) == {play("red-1")}
    assert normal(hand, "red-7", loaded=2) == {play("red-draw-one")}


def test_it_draws_to_keep_its_last_wild_only_while_the_blaster_is_safe():
    hand = "wild blue-1 blue-2 green-3"
    assert normal(hand, "red-7", loaded=0) == {Slot(0, slot) for slot in range(1, 5)}
    assert normal(hand, "red-7", loaded=2) == {play("wild", Color.BLUE)}


def test_it_does_not_wait_while_somebody_is_nearly_out():
    assert normal("wild blue-1 blue-2 green-3", "red-7", others=(7, 2)) == {play("wild", Color.BLUE)}


def test_it_discards_the_whole_colour():
    moves = normal("red-discard-color red-1 red-2 blue-3 blue-4", "red-7")
    assert all(move.card is card("red-discard-color") and move.top for move in moves)


def test_it_passes_a_pending_draw_on():
    assert normal("blue-draw-two red-1 red-2", "red-draw-two", mode="flash", pending=2) == {play("blue-draw-two")}
