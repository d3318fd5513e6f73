"""`/uno preferences display:text`."""

import json

import pytest

from bot.engine.rules import VARIANTS
from tests.demo.tours import NUMBERS
from tests.payloads import is_hand


@pytest.mark.parametrize("where", ["dm", "channel"])
async def test_each_turn_is_a_new_message_that_says_everything_in_words(club, where):
    await club.ann.command("preferences", display="text", hand=where)
    hands = "red-7 red-1 blue-2 blue-skip", "red-1/teal-4 red-2/pink-9 red-4/pink-9 red-5/wild"
    ann, bob = await club.position("flip", *hands, turn=1)
    seen = [ann.panel.id]
    await bob.click("Red 1")
    for words in ("YOUR TURN", "Top card: **Red 1**", "**bob** played Red 1.", "**bob** Pink 9 ×2, Wild"):
        assert words in ann.panel.text
    assert "Your 4 cards: Red 1, Red 7, Blue 2, Blue Skip" in ann.panel.text
    assert ann.panel.labels == ["Red 1", "Red 7", "Draw", "UNO!", "Pause", "More"]
    for player, label in ((ann, "Red 7"), (bob, "Red 2")):
        seen.append(ann.panel.id)
        await player.click(label)
    assert len({*seen, ann.panel.id}) == 4
    assert ann.panel.ephemeral == (where == "channel")
    assert len([each for each in ann.dms + ann.ephemerals if is_hand(each.payload)]) == 1


async def test_other_peoples_turns_bring_no_message(club):
    await club.ann.command("preferences", display="text")
    ann, bob, cy, _ = await club.position("classic", *[NUMBERS] * 4, turn=1)
    before = ann.panel.id, ann.panel.text
    for player in (bob, cy):
        await player.click("Red 1")
    assert (ann.panel.id, ann.panel.text) == before


@pytest.mark.parametrize("mode", VARIANTS)
async def test_a_whole_match_has_no_picture_and_no_button_that_does_nothing(club, mode, monkeypatch):
    await club.ann.command("preferences", display="text")
    players, check, seen = await club.deal(mode, 2, scoring="single", timer=0), club.check_every_message, set()

    def look():
        hand = club.ann.panel
        seen.add(hand.id)
        assert "uno_" not in json.dumps(hand.payload)
        assert (hand.pictures, hand.enabled) == ({}, hand.labels)
        check()

    monkeypatch.setattr(club, "check_every_message", look)
    await club.play_out(players)
    assert len(seen) > 7
    assert "uno_" not in (await club.ann.click("Details")).text + (await club.ann.command("rules", game=mode)).text


async def test_the_preference_changes_a_hand_that_is_in_play(club):
    ann, _ = await club.position("blast", NUMBERS, NUMBERS)
    await ann.command("preferences", display="text")
    assert ann.panel.pictures == {}
    await ann.command("preferences", display="pictures")
    assert [*ann.panel.pictures] == ["Red 3"]


async def test_my_hand_on_a_message_that_was_left_behind_brings_a_new_hand_there(club):
    await club.ann.command("preferences", display="text")
    ann, _ = await club.position("classic", "red-1 red-2", "blue-1")
    await ann.press("My hand")
    await ann.click("My hand", ann.dms[-1])
    assert ("Red 1" in ann.dms[-1].enabled, "now in your DMs" in ann.ephemerals[-1].text) == (True, True)
    await ann.click("My hand", ann.ephemerals[-1])
    assert "Red 1" in ann.ephemerals[-1].enabled
