"""What a hand offers and says, through the real cogs."""

import re

import pytest

from bot.engine.rules import VARIANTS
from bot.engine.views import player_view
from bot.screens.message import parse_button
from bot.tables.requests import move_of
from tests.demo.tours import NUMBERS, eighty
from tests.payloads import cards_among

FOOTER = ["Draw", "UNO!", "Pause", "More"]


async def test_only_the_cards_that_fit_are_buttons_and_the_rest_are_a_sorted_strip(club):
    ann, bob = await club.position("blast", "blue-9 red-7 yellow-2 wild green-3 yellow-1", NUMBERS)
    assert ann.panel.labels == ann.panel.enabled == ["Red 7", "Green 3", "Wild", *FOOTER]
    (strip,) = (line for line in ann.panel.text.splitlines() if "yellow_1" in line)
    assert strip.index("yellow_1") < strip.index("yellow_2") < strip.index("blue_9")
    assert "Also in your hand: Yellow 1, 2 · Blue 9" in ann.panel.text
    assert [*ann.panel.pictures] == [*bob.panel.pictures] == ["Red 3"]
    assert (bob.panel.labels, bob.panel.enabled) == (FOOTER, FOOTER[1:])


@pytest.mark.parametrize("mode", [mode for mode in VARIANTS if not VARIANTS[mode].mercy])
async def test_every_legal_move_can_be_reached_with_eighty_cards(club, mode):
    ann, _ = await club.position(mode, eighty(mode), NUMBERS, top="yellow-3", options={"timer": 0})
    legal, reached = set(player_view(club.match, 0).moves), set()
    assert len(cards_among(ann.panel.enabled)) >= 16
    for label in [*cards_among(ann.panel.enabled), "Draw"]:
        await club.arrange(eighty(mode), NUMBERS, top="yellow-3")
        (pressed,) = (each for each in ann.panel.buttons if each["label"] == label)
        await ann.click(label)
        ways = ann.panel.buttons if club.table.game.menu else [pressed]
        assert ("Back" in ann.panel.enabled) == bool(club.table.game.menu)
        reached |= {move_of(parse_button(each["custom_id"])[1], 0) for each in ways}
    assert legal <= reached


async def test_only_empty_slots_are_buttons_and_the_blaster_heats_up(club):
    ann, bob = await club.position("blast", "blue-1 blue-2", "blue-4 blue-5", triggers=[4], options={"slots": 4})
    seen = []
    for player, slot in ((ann, 1), (bob, 2), (ann, 3), (bob, 4)):
        assert [label for label in player.panel.labels if "Slot" in label] == [f"Slot {n}" for n in range(slot, 5)]
        seen.append([name for name in ("blaster_hot", "blaster_critical") if name in player.panel.text])
        odds = ["**1 in 4** chance of 1 card", "**1 in 3** chance of 2", "**1 in 2** chance of 3", "sure blast** of 4"]
        assert odds[slot - 1] in player.panel.text
        await player.click(f"Slot {slot}")
    assert seen == [[], ["blaster_hot"], ["blaster_critical"], ["blaster_critical"]]


async def test_leave_asks_first_and_names_the_cost(club):
    ann, *_ = await club.position("blast", NUMBERS, NUMBERS, NUMBERS)
    await ann.click("More")
    assert ann.panel.enabled == ["Rules", "Details", "Leave", "Back", *FOOTER]
    await ann.click("Leave")
    assert "counts as a loss" in ann.panel.text
    assert not club.table.game.concessions
    await ann.click("Back")
    assert "Red 7" in ann.panel.enabled
    for label in ("More", "Leave", "Concede"):
        await ann.click(label)
    assert [each.seat for each in club.table.game.concessions] == [0]
    assert "no longer in this round" in ann.panel.text


async def test_leave_does_not_ask_where_it_concedes_nothing(club):
    await club.ann.command("blast start")
    for label in ("Add computer", "Deal"):
        await club.ann.press(label)
    table = club.table
    for label in ("More", "Leave"):
        await club.ann.click(label)
    assert table.game.over
    assert not table.game.concessions


async def test_a_turn_closes_more_and_other_peoples_moves_do_not(club):
    ann, bob, cy = await club.position("classic", NUMBERS, NUMBERS, NUMBERS)
    await cy.click("More")
    await ann.click("Red 7")
    assert "Leave" in cy.panel.enabled
    await bob.click("Red 1")
    assert cy.panel.enabled == ["Red 1", "Red 7", *FOOTER]


async def test_end_match_asks_first_and_names_the_cost(club):
    ann, _ = await club.deal("blast")
    await club.move(1, last=0)
    table, question = club.table, await ann.press("End match")
    assert question.ephemeral
    assert "your loss" in question.text
    assert not table.game.over
    await ann.click("Concede", question)
    assert table.game.over
    assert [each.seat for each in table.game.concessions] == [0]
    assert question.labels == []


async def test_what_happened_to_you_stays_until_you_move(club):
    hands = ["red-7 red-1 red-2", *["red-1 red-2 red-4 red-5"] * 9]
    people = await club.position("classic", *hands, options={"seven_zero": True})
    ann, last = people[0], people[-1]
    await ann.click("Red 7")
    await ann.click(f"Swap with {club.table.game.seats[9].name}")
    for player in people[1:-1]:
        await player.click("Red 1")
    assert "YOUR TURN" in last.panel.text
    assert "**ann** swapped hands with you." in last.panel.text
    await last.click("Red 1")
    assert "swapped" not in last.panel.text


async def test_all_the_cards_that_were_taken_since_your_move_are_named(club):
    ann, bob = await club.position("classic", "red-draw-two blue-draw-two blue-1 blue-2", NUMBERS)
    await ann.click("Red Draw Two")
    await ann.click("Blue Draw Two")
    (line,) = (line for line in bob.panel.text.splitlines() if "You took" in line)
    assert all(f"Green {number}" in line for number in (1, 2, 3, 4))


@pytest.mark.parametrize(("players", "rule"), [(3, "The slowest draws 2."), (2, "in time, or draw 2.")])
async def test_a_race_says_who_draws(club, players, rule):
    ann, bob, *_ = await club.position("flash", "red-slap red-1 red-2", *[NUMBERS] * (players - 1))
    await ann.click("Red Slap")
    assert rule in bob.panel.text


async def test_a_false_start_by_reaction_is_explained_on_the_board_and_the_hand(club):
    ann, bob, _ = await club.position("flash", "red-slap red-1 red-2", NUMBERS, NUMBERS)
    await ann.take_a_breath()
    await bob.tap("👋")
    assert "**bob**: There is no slap race right now." in club.board.text
    await ann.click("Red Slap")
    await bob.tap("👋")
    assert "**bob**: False start!" in club.board.text
    assert "False start!" in bob.panel.text
    await club.wait(1.1)
    await bob.tap("👋")
    assert "False start" not in club.board.text + bob.panel.text


async def test_an_early_catch_by_reaction_is_explained_on_the_board(club):
    ann, bob = await club.position("blast", "red-7 red-1", NUMBERS)
    await ann.click("Red 7")
    await bob.tap("📣")
    assert "**bob**: Too soon" in club.board.text


async def test_flash_has_its_ring_of_lights_beside_the_time(club):
    ann, bob = await club.position("flash", NUMBERS, NUMBERS)
    for message in (ann.panel, bob.panel, club.board):
        (clock,) = (line for line in message.text.splitlines() if "uno_ring_" in line)
        assert clock.startswith("<a:")
        assert "<t:" in clock


@pytest.mark.parametrize("mode", VARIANTS)
async def test_without_the_art_a_match_is_played_and_every_card_is_named(club, mode):
    club.env.bot.router.icons.uploaded = {}
    players = await club.position(mode, "red-7 yellow-2 blue-skip", NUMBERS, options={"scoring": "single", "timer": 0})
    hand = players[0].panel
    assert (hand.pictures, "<:" in hand.text) == ({}, False)
    assert all(name in hand.text for name in ("**Red 3**", "Yellow 2", "Blue Skip"))
    await club.arrange("red-7 red-2 red-skip", "red-1 red-4 red-5", draw_pile=["red-8"] * 20)
    await club.play_out(players)
    assert "win" in club.board.text


@pytest.mark.parametrize(("mode", "has_clock"), [("flash", True), ("blast", False)])
async def test_only_in_flash_does_a_clock_run_for_a_computer(club, mode, has_clock):
    await club.ann.command(f"{mode} start")
    for label in ("Add computer", "Deal"):
        await club.ann.press(label)
    if mode == "flash":
        await club.ann.click("Ready")
    await club.arrange(NUMBERS, NUMBERS, turn=1)
    assert ("**Bolt**'s turn" in club.ann.panel.text, "<t:" in club.ann.panel.text) == (True, has_clock)


async def test_a_forced_draw_keeps_its_cause_until_you_move(club):
    ann, bob, *others = await club.position("classic", f"red-draw-two {NUMBERS}", *[NUMBERS] * 9)
    await ann.click("Red Draw Two")
    for player in (*others, ann):
        await player.click("Red 1")
    assert re.search(r"\*\*ann\*\* played \S+ Red Draw Two.\n🆕 You took", bob.panel.text)
    await bob.click("Red 1")
    assert "Draw Two" not in bob.panel.text


async def test_a_ready_check_says_when_a_computer_stands_in(club):
    ann, bob = await club.lobby("flash")
    await ann.press("Deal")
    assert "stands in" not in club.board.text  # nobody is kept waiting yet
    await bob.click("Ready")
    now = club.env.now().timestamp()
    (when,) = {int(re.search(r"stands in <t:(\d+):R>", each.text)[1]) for each in (club.board, ann.panel)}
    await club.wait(when - now - 2)
    assert not club.table.game.seats[0].away
    await club.wait(4)
    assert club.table.game.seats[0].away


async def test_nothing_says_that_a_computer_plays_for_someone_who_is_back(club):
    ann, _ = await club.deal("classic")
    while not club.table.game.seats[0].away:
        await club.arrange(NUMBERS, NUMBERS)
        await club.wait(61)
    assert "A computer plays for" in club.board.text
    await ann.click("I'm back")
    assert "A computer plays for" not in club.board.text + ann.panel.text


@pytest.mark.parametrize("where", ["dm", "channel"])
async def test_the_board_says_that_hands_go_by_dm_only_if_one_does(club, where):
    await club.ann.command("preferences", hand="channel")
    await club.bob.command("preferences", hand=where)
    await club.deal("classic")
    assert ("Hands go out by DM" in club.board.text) == (where == "dm")


async def test_the_last_to_leave_is_told_that_the_match_is_over(club):
    await club.ann.command("blast start")
    for label in ("Add computer", "Deal"):
        await club.ann.press(label)
    await club.ann.command("leave")
    assert "The match is over" in club.ann.panel.text
