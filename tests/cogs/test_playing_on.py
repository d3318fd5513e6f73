"""`finish:all`."""

import re

from tests.cogs.club import refused

IDLE = "blue-1 blue-2 blue-4"
PLACES = {"finish": "all"}


def order(club):
    return re.findall(r"(?m)^(?:🥇|🥈|🥉|\d\\\.) \*\*(\w+)\*\*", club.board.text)


async def test_classic_is_played_on_for_five(club):
    players = await club.deal("classic", 5, finish="all")
    await club.play_out(players)
    gone_out = [players[seat].actor.name for seat in club.record.outcome()["gone_out"]]
    assert (club.record.discrepancy, club.record.record.verdict) == (None, None)
    assert (len(gone_out), order(club)[:4], len(order(club))) == (4, gone_out, 5)


async def test_it_makes_blast_one_round_and_refuses_a_scored_match(club):
    await refused(club, club.ann.command("blast start", finish="all", scoring="points"), "needs `scoring:single`")
    await club.lobby("blast", finish="all")
    assert "One round · 4 slots · 60 s a turn · Finish: all places" in club.board.text
    assert "the rest play on until one is left" in (await club.ann.press("Rules")).text


async def test_whoever_is_out_goes_on_watching_and_may_leave_at_no_cost(club):
    ann, bob, cy = await club.position("blast", "red-1", "red-2 red-4", f"red-5 {IDLE}", options=PLACES)
    await ann.click("Red 1")
    assert "and take place 1" in ann.panel.text and "**ann** 👑 · 🏁 place 1" in club.board.text
    await bob.click("Red 2")
    assert "Red 2" in ann.panel.text and "to catch them" not in ann.panel.text
    await bob.click("UNO!")
    assert (await ann.command("leave")).text == "You have left the table."
    await club.restart()
    await cy.click("Red 5")
    await bob.click("Red 4")
    assert "**ann** wins!" in club.board.text and order(club) == ["ann", "bob", "cy"]
    assert "🏆 won · +" in (await ann.command("history")).text


async def test_a_place_that_was_taken_stands_however_the_match_ends(club):
    ann, bob, cy = await club.position("classic", "red-1", IDLE, IDLE, options=PLACES)
    await ann.click("Red 1")
    await bob.click("Draw")
    await ann.command("leave")
    await club.add_moderator().command("stop")
    assert "🏆 won · +" in (await ann.command("history")).text
    assert all(["place 2 of 3" in (await each.command("history")).text for each in (bob, cy)])


async def test_when_only_computers_are_left_they_finish_at_once(club):
    await club.lobby("flash", 1, finish="all")
    for label in ("Add computer", "Add computer", "Add computer", "Deal"):
        await club.ann.press(label)
    await club.ann.click("Ready")
    await club.arrange("red-1", *["red-slap green-1 green-2 blue-3"] * 3)
    await club.ann.click("Red 1")
    assert club.is_over and "You win!" in club.ann.panel.text and len(order(club)) == 4


async def test_after_a_restart_flash_waits_only_for_those_who_are_still_in(club):
    ann, bob, cy = await club.position("flash", "red-1", IDLE, IDLE, options=PLACES)
    await ann.click("Red 1")
    await club.restart()
    assert ["Ready" in each.panel.enabled for each in (ann, bob, cy)] == [False, True, True]


async def test_someone_who_goes_out_on_a_flip_still_names_the_colour(club):
    await club.lobby("flip", 1, finish="all")
    for label in ("Add computer", "Add computer", "Deal"):
        await club.ann.press(label)
    await club.arrange("red-flip", IDLE, IDLE, top="red-3/wild")
    await club.ann.click("Red Flip")
    await club.restart()
    await club.ann.click("Pink")
    assert club.is_over


async def test_a_kick_does_not_rewrite_an_earlier_leaving(club):
    _, bob, *_ = await club.deal("classic", 4, finish="all")
    await bob.command("leave")
    await bob.command("join")
    await club.ann.command("kick", player=bob.actor)
    assert (club.board.text.count("**bob** left"), club.board.text.count("was removed")) == (1, 1)
