import json
from collections import Counter

import pytest

from bot.engine.actions import Challenge, Draw, Join, Leave, NameColor, NextRound, Pass, Timeout, Uno
from bot.engine.cards import Color, card
from bot.engine.events import Kind
from bot.engine.replays.replay import replay
from bot.engine.rules import VARIANTS
from bot.engine.state import Scoring
from bot.rankings.result import places_by_the_rules
from tests.engine.positions import IDLE, after, counts, ids, legal_moves, no_mercy, play, prompts, refusal, told
from tests.engine.test_dealing import in_each_color

GAME = VARIANTS["no-mercy"]
LONG_PILE = "green-1 " * 40
ROULETTE = "wild-color-roulette"
DRAWS = {"red-draw-two": 2, "red-draw-four": 4, "wild-reverse-draw-four": 4, "wild-draw-six": 6, "wild-draw-ten": 10}


def blue(count):
    return "blue-1 " * count


def hit(player, card_id):
    return play(player, card_id, "red" if card_id.startswith("wild") else None)


def test_the_deck_has_168_cards_and_no_plain_wild():
    faces = dict.fromkeys([*"0123456789", "draw-four", "skip-everyone"], 2)
    faces |= dict.fromkeys(["skip", "reverse", "draw-two", "discard-all"], 3)
    wilds = {"wild-reverse-draw-four": 8, "wild-draw-six": 4, "wild-draw-ten": 4, ROULETTE: 8}
    deck = Counter(held.id for held in GAME.deck)
    assert (deck, deck.total()) == (in_each_color(faces) | wilds, 168)


def test_it_is_one_round_with_a_minute_a_turn_and_its_one_house_rule_is_the_size_of_a_hand():
    assert (GAME.defaults.scoring, GAME.defaults.timer, GAME.defaults.target) == (Scoring.SINGLE, 60, 1000)
    assert [*GAME.options] == ["scoring", "target", "rounds", "timer", "hand_size"]
    for name in ("stacking", "teams", "finish"):
        assert f"has no option `{name}`" in GAME.choose(GAME.defaults, {name: "on"}).reason


def test_nobody_draws_by_choice():
    for fitting in ("red-1", "wild-draw-ten"):
        assert "must play" in refusal(no_mercy(f"{fitting} blue-1", IDLE), Draw(0))


def test_a_player_with_no_card_that_fits_draws_until_one_comes_and_plays_it():
    match = after(no_mercy(IDLE, IDLE, pile="green-1 green-2 red-9 red-8"), Draw(0))
    assert (ids(match.hands[0]), legal_moves(match)) == (f"{IDLE} green-1 green-2 red-9", [play(0, "red-9")])
    assert "must play" in refusal(match, Pass(0))
    assert after(match, play(0, "red-9")).actor == 1


def test_when_the_cards_run_out_the_turn_ends():
    match = after(no_mercy(IDLE, IDLE, pile="green-1 green-2"), Draw(0))
    assert (counts(match), match.actor) == ([5, 3], 1)


def test_a_timeout_takes_what_is_owed_or_one_card_and_after_a_draw_nothing():
    match = no_mercy("red-draw-four blue-1", IDLE, pile="red-1 " * 9)
    assert counts(after(match, Timeout())) == [3, 3]
    assert counts(after(match, hit(0, "red-draw-four"), Timeout())) == [1, 7]
    kept = after(match, Timeout(), Draw(1), Timeout())
    assert (counts(kept), kept.actor) == ([3, 4], 0)


@pytest.mark.parametrize("answer", [*DRAWS, "blue-draw-two", "blue-draw-four"])
@pytest.mark.parametrize("attack", DRAWS)
def test_a_draw_is_passed_on_by_one_of_equal_or_higher_value_whatever_its_colour(attack, answer):
    match = after(no_mercy(f"{attack} {IDLE}", *[f"{answer} {IDLE}"] * 2), hit(0, attack))
    victim, value = match.actor, DRAWS[answer.replace("blue", "red")]
    if value >= DRAWS[attack]:
        assert after(match, hit(victim, answer)).pending == DRAWS[attack] + value
    else:
        assert "does not answer" in refusal(match, hit(victim, answer))


def test_the_value_to_meet_is_the_last_cards_and_whoever_does_not_answer_takes_the_total():
    match = no_mercy(*[f"red-draw-four {IDLE}"] * 3, f"red-draw-four red-1 {IDLE}", pile=LONG_PILE)
    match = after(match, *(hit(seat, "red-draw-four") for seat in range(3)))
    assert "does not answer" in refusal(match, play(3, "red-1"))
    assert after(match, hit(3, "red-draw-four")).pending == 16
    taken = after(match, Draw(3))
    assert (counts(taken), taken.pending, taken.actor) == ([3, 3, 3, 17], 0, 0)


def test_the_victim_is_asked_with_no_answer_in_hand_and_cannot_challenge():
    match = after(no_mercy("wild-draw-ten red-1 red-2", IDLE), play(0, "wild-draw-ten", "green"))
    assert (legal_moves(match), match.color, counts(match)) == ([Draw(1)], Color.GREEN, [2, 3])
    assert "nothing to challenge" in refusal(match, Challenge(1))


@pytest.mark.parametrize(("held", "out"), [(14, ()), (15, (1,)), (24, (1,))])
def test_25_cards_knock_a_player_out_and_what_they_still_owed_lapses(held, out):
    match = no_mercy(f"wild-draw-ten {IDLE}", blue(held), IDLE, pile=LONG_PILE)
    match = after(match, hit(0, "wild-draw-ten"), Draw(1))
    assert (match.knocked_out, match.pending, match.actor) == (out, 0, 2)
    assert (counts(match)[1], len(match.aside)) == ((0, 25) if out else (24, 0))
    assert len(match.draw_pile) == 40 - min(10, 25 - held)


@pytest.mark.parametrize("action", [Draw(0), Timeout()])
def test_the_25th_card_knocks_out_even_if_it_fits(action):
    match = after(no_mercy(blue(24), IDLE, IDLE, pile="red-1 red-2"), action)
    assert (told(match, Kind.KNOCKED_OUT), ids(match.draw_pile), match.actor, match.drawn) == ([0], "red-2", 1, None)


def test_a_hand_that_is_knocked_out_is_set_aside_until_the_next_reshuffle():
    match = after(no_mercy(blue(24), "green-5 green-6", IDLE, pile="green-1 green-2"), Draw(0))
    assert (ids(match.draw_pile), ids(match.discards)) == ("green-2", "red-3")
    match = after(match, Timeout(), Timeout())
    assert (match.aside, len(match.draw_pile), counts(match)) == ((), 24, [0, 3, 4])


def knocked_out(*others, **fields):
    """Player 0 is out, and 1 is to move."""
    return after(no_mercy(blue(24), *others, pile=LONG_PILE, **fields), Draw(0))


def test_play_passes_over_whoever_is_out_and_they_can_only_watch():
    match = after(knocked_out("red-1 red-2", f"red-5 {IDLE}"), play(1, "red-1"))
    assert "out of this round" in refusal(match, Uno(0))
    assert after(match, play(2, "red-5")).actor == 1


def test_between_the_last_two_a_reverse_skips():
    assert after(knocked_out(f"red-reverse {IDLE}", IDLE), play(1, "red-reverse")).actor == 1


def test_the_last_player_in_wins():
    match = after(knocked_out(blue(24), IDLE), Draw(1))
    assert (match.knocked_out, match.round_winner, match.winners) == ((0, 1), 2, (2,))
    assert after(knocked_out(IDLE, IDLE), Leave(1)).winners == (2,)


def test_whoever_is_knocked_out_is_placed_behind_the_rest_the_latest_first_though_they_leave():
    match = after(knocked_out(blue(24), "red-1", "wild-draw-ten " * 9), Leave(0), Draw(1), play(2, "red-1"))
    assert places_by_the_rules(match) == ((2,), (3,), (1,), (0,))


@pytest.mark.parametrize(("scoring", "scores"), [("points", (0, 250 + 79, 0)), ("tally", (250, 0, 79))])
def test_a_knock_out_counts_250_in_place_of_its_cards(scoring, scores):
    match = knocked_out("red-1", f"blue-9 blue-discard-all {ROULETTE}", scoring=scoring)
    assert after(match, play(1, "red-1")).scores == scores


@pytest.mark.parametrize(("scoring", "scores"), [("points", (0, 250)), ("tally", (250, 0))])
def test_the_last_player_in_is_charged_nothing_and_the_others_are_back_for_the_next_round(scoring, scores):
    match = knocked_out(IDLE, scoring=scoring)
    assert (match.scores, match.winners) == (scores, ())
    match = after(match, Join(2), NextRound())
    assert (counts(match), match.knocked_out, match.aside) == ([7, 7, 7], (), ())


def test_a_7_always_swaps_with_someone_who_is_still_in():
    match = knocked_out("red-7 green-1 green-2", IDLE, "yellow-1")
    assert legal_moves(match) == [play(1, "red-7", target=2), play(1, "red-7", target=3)]
    assert "needs a target" in refusal(match, play(1, "red-7"))
    assert "in this round" in refusal(match, play(1, "red-7", target=0))
    match = after(match, play(1, "red-7", target=3))
    assert ([*map(ids, match.hands)], match.exposed) == (["", "yellow-1", IDLE, "green-1 green-2"], ())


def test_a_0_always_passes_the_hands_on_among_those_who_are_still_in():
    match = after(knocked_out("red-0 green-1 green-2", IDLE, "yellow-1"), play(1, "red-0"))
    assert [*map(ids, match.hands)] == ["", "yellow-1", "green-1 green-2", IDLE]


def test_discard_all_takes_its_colour_under_it_and_none_of_those_acts():
    match = no_mercy("red-skip red-discard-all red-draw-four red-7 blue-1 wild-draw-six", IDLE, IDLE)
    assert "always lies on top" in refusal(match, play(0, "red-discard-all", top="red-skip"))
    match = after(match, play(0, "red-discard-all"))
    assert ids(match.discards) == "red-3 red-skip red-draw-four red-7 red-discard-all"
    assert (ids(match.hands[0]), match.pending, match.actor) == ("blue-1 wild-draw-six", 0, 1)


def test_discard_all_can_go_out_or_leave_one_card_for_which_uno_may_be_called_ahead():
    assert after(no_mercy("red-1 red-discard-all red-2", IDLE), play(0, "red-discard-all")).winners == (0,)
    match = no_mercy("red-1 red-discard-all red-2 blue-1", IDLE)
    assert after(match, play(0, "red-discard-all")).exposed == (0,)
    assert after(match, Uno(0), play(0, "red-discard-all")).called == (0,)


def test_skip_everyone_gives_its_player_another_turn():
    assert after(no_mercy(f"red-skip-everyone {IDLE}", IDLE, IDLE), play(0, "red-skip-everyone")).actor == 0


def test_a_reverse_draw_four_turns_play_round_and_hits_the_next_player_that_way():
    match = no_mercy(f"wild-reverse-draw-four {IDLE}", IDLE, IDLE)
    assert "Name a colour" in refusal(match, play(0, "wild-reverse-draw-four"))
    match = after(match, play(0, "wild-reverse-draw-four", "green"))
    assert (match.actor, match.pending, match.color) == (2, 4, Color.GREEN)
    assert after(match, Draw(2)).actor == 1


def test_between_two_a_reverse_draw_four_hits_its_own_player_who_may_answer_it():
    match = after(no_mercy(f"wild-reverse-draw-four blue-draw-four {IDLE}", IDLE), hit(0, "wild-reverse-draw-four"))
    taken, passed = after(match, Draw(0)), after(match, play(0, "blue-draw-four"))
    assert (counts(taken), taken.actor) == ([8, 3], 1)
    assert (passed.pending, passed.actor) == (8, 1)


def roulette(victim=IDLE, pile="green-1 wild-draw-ten yellow-1 yellow-2", own=IDLE, **fields):
    return after(no_mercy(f"{ROULETTE} {own}", victim, IDLE, pile=pile, **fields), play(0, ROULETTE))


def test_roulettes_victim_names_the_colour_draws_until_it_comes_and_loses_the_turn():
    match = after(roulette(), NameColor(1, Color.YELLOW))
    assert ids(match.hands[1]) == f"{IDLE} green-1 wild-draw-ten yellow-1"
    assert (match.color, match.actor, match.attack) == (Color.YELLOW, 2, None)


def test_roulettes_own_player_names_no_colour():
    assert "next player names" in refusal(no_mercy(f"{ROULETTE} {IDLE}", IDLE), play(0, ROULETTE, "red"))
    assert "not your turn" in refusal(roulette(), NameColor(0, Color.RED))


def test_roulette_neither_answers_a_draw_nor_can_be_answered():
    stack = after(no_mercy(f"red-draw-two {IDLE}", f"{ROULETTE} {IDLE}"), play(0, "red-draw-two"))
    assert "does not answer" in refusal(stack, play(1, ROULETTE))
    match = roulette(f"{ROULETTE} wild-draw-ten")
    for move in (play(1, ROULETTE), hit(1, "wild-draw-ten"), Draw(1)):
        assert refusal(match, move) == "Name a colour first."


def test_roulette_stops_at_25_cards_and_when_the_cards_run_out():
    assert after(roulette(blue(23), LONG_PILE), NameColor(1, Color.RED)).knocked_out == (1,)
    assert counts(after(roulette(pile="green-1"), NameColor(1, Color.BLUE))) == [3, 5, 3]


def test_on_a_timeout_or_if_the_victim_leaves_the_seed_picks_roulettes_colour():
    pile = "red-1 yellow-1 green-1 blue-1"
    late = [after(roulette(pile=pile, seed=seed), Timeout()) for seed in range(30)]
    assert {(match.color, counts(match)[1]) for match in late} == {("red", 4), ("yellow", 5), ("green", 6), ("blue", 7)}
    gone = [after(roulette(pile=pile, seed=seed), Leave(1)) for seed in range(30)]
    assert len({match.color for match in gone}) == 4
    assert {(*counts(match), match.actor, match.attack) for match in gone} == {(3, 0, 3, 2, None)}


def test_naming_roulettes_colour_begins_a_turn_and_so_ends_the_time_to_catch():
    match = roulette(own="blue-1")
    assert told(after(match, Uno(2)), Kind.CAUGHT) == [0]
    assert after(match, NameColor(1, Color.GREEN)).exposed == ()


@pytest.mark.parametrize("last", [*DRAWS, ROULETTE, "red-7", "red-0", "red-skip-everyone"])
def test_a_last_card_does_nothing(last):
    match = after(no_mercy(last, IDLE, blue(24)), play(0, last) if last == ROULETTE else hit(0, last))
    assert (match.winners, counts(match), match.knocked_out) == ((0,), [0, 3, 24], ())


def test_a_pending_total_lapses_with_a_last_card():
    match = no_mercy(f"wild-draw-six {IDLE}", "wild-draw-ten", IDLE)
    match = after(match, hit(0, "wild-draw-six"), hit(1, "wild-draw-ten"))
    assert (match.winners, counts(match), match.pending) == ((1,), [3, 0, 3], 0)


def test_the_victim_is_told_the_total_what_answers_it_and_what_taking_it_means():
    def asked(hand):
        match = no_mercy(f"red-draw-four {IDLE}", f"wild-draw-six {IDLE}", hand)
        match = after(match, hit(0, "red-draw-four"), hit(1, "wild-draw-six"))
        return prompts(match)[2]

    safe, doomed = asked(f"wild-draw-ten red-draw-four {blue(12)}"), asked(blue(15))
    assert (safe.headline, [*safe.plays]) == ("🔥 +10 at you!", [card("wild-draw-ten")])
    assert safe.task == "Pass it on with a +6 or higher. **Draw** takes you to 24 of 25 cards."
    assert doomed.task == "It takes a +6 or higher, and you have none. **Draw** knocks you out! 💀"


def test_a_scenario_says_who_was_knocked_out_and_cannot_begin_with_25_cards():
    scenario = {"mode": "no-mercy", "top": "red-3", "draw_pile": ["green-1"], "actions": [{"do": "draw", "player": 0}]}
    outcome = replay(json.dumps(scenario | {"hands": [["blue-1"] * 24, ["blue-2"], ["blue-4"]]})).outcome()
    assert (outcome["knocked_out"], outcome["hands"], outcome["turn"]) == ([0], [[], ["blue-2"], ["blue-4"]], 1)
    assert "gone_out" not in outcome
    with pytest.raises(ValueError, match="a hand of 25 cards is knocked out"):
        replay(json.dumps(scenario | {"hands": [["blue-1"] * 25, ["blue-2"]]}))
