"""A moment is as large as it matters, and never stands before a prompt."""

import pytest

from bot.engine.cards import CARDS
from bot.screens.icons import picture_of
from tests.demo.tours import NUMBERS
from tests.payloads import GALLERY, of_type


def large(club, message):
    """The key of the picture that has taken it over."""
    names = {f"/{emoji.id}.": emoji.name for emoji in club.env.backend.application_emojis.values()}
    urls = [gallery["items"][0]["media"]["url"] for gallery in of_type(message.payload, GALLERY)]
    return next((picture_of(name) for url in urls for part, name in names.items() if part in url), None)


async def set_off(club, cards, players=4):
    blaster = tuple(CARDS["red-1"] if 1 < slot <= cards else None for slot in range(1, 7))
    hands, state = ["blue-1 blue-2", *[NUMBERS] * (players - 1)], {"blaster": blaster}
    people = await club.position("blast", *hands, triggers=[1, 1], state=state, options={"slots": 6})
    await people[0].click("Slot 1")
    return people


@pytest.mark.parametrize(
    ("cards", "picture", "heading"), [(2, None, "### <"), (3, "blast", "# BLAST!"), (5, "blast-huge", "# MEGA BLAST!")]
)
async def test_a_blast_grows_with_its_cards(club, cards, picture, heading):
    ann, _, cy, _ = await set_off(club, cards)
    for message in (club.board, ann.panel, cy.panel):
        assert large(club, message) == picture
        assert any(line.startswith(heading) and "BLAST!" in line for line in message.text.splitlines())
        assert f"took {cards} cards!" in message.text


async def test_a_blast_does_not_hold_up_or_stand_before_the_next_prompt(club):
    _, bob = await set_off(club, 4, players=2)
    assert bob.panel.text.index("YOUR TURN") < bob.panel.text.index("BLAST!")
    assert [*bob.panel.pictures] == ["Red 3", "BLAST!"]
    assert club.table.clocks.started is not None


async def test_a_blast_outlasts_two_more_moves_and_stays_with_its_victim(club):
    ann, *others = await set_off(club, 3, players=5)
    shown = []
    for player in others[:3]:
        await player.click("Red 1")
        shown.append(large(club, club.board))
    assert shown == ["blast", "blast", None]
    assert "You set off slot 1 and took 3 cards!" in ann.panel.text


async def test_a_race_ends_with_everyones_time(club):
    ann, bob, cy, dee = await club.position("flash", "red-slap red-1 red-2", *[NUMBERS] * 3, picks=[3])
    await ann.click("Red Slap")
    for racer in (cy, bob):
        await club.wait(0.4)
        await racer.click("SLAP!")
    await club.wait(2)
    assert large(club, club.board) == large(club, ann.panel) == "race"
    assert "🥇 **cy** 0.40 s\n🥈 **bob** 0.80 s\n🐢 **dee** was too slow" in club.board.text
    assert "YOUR TURN" in dee.panel.text
    assert "**cy** 0.40 s · **bob** 0.80 s" in dee.panel.text


async def test_your_own_move_takes_a_moment_off_your_hand(club):
    ann, bob, cy = await club.position("flash", "red-slap red-1 red-2", NUMBERS, NUMBERS, picks=[1, 0])
    await ann.click("Red Slap")
    await club.wait(0.3)
    await bob.click("SLAP!")
    await club.wait(2)
    await bob.click("Red 1")
    assert ["RACE OVER!" in each.text for each in (club.board, cy.panel, bob.panel)] == [True, True, False]


async def test_whoever_loses_a_race_gets_no_medal(club):
    ann, bob, cy = await club.position("flash", "red-slap red-1 red-2", NUMBERS, NUMBERS, picks=[0])
    await ann.click("Red Slap")
    for racer in (cy, bob):
        await club.wait(0.2)
        await racer.click("SLAP!")
    await club.wait(2)
    assert "🥇 **cy** 0.20 s\n⏱️ **bob** 0.40 s\n🐢 **bob** was too slow" in club.board.text


async def test_a_catch_takes_the_board_over(club):
    ann, _, cy = await club.position("classic", "red-7 red-1", NUMBERS, NUMBERS)
    await ann.click("Red 7")
    await club.wait(1.1)
    await cy.click("UNO!")
    assert large(club, club.board) == large(club, ann.panel) == "caught"


@pytest.mark.parametrize(("pending", "picture"), [(2, None), (4, "stack"), (8, "stack-huge")])
async def test_a_stack_grows_with_its_total_and_so_does_taking_it(club, pending, picture):
    hands, state = ["red-draw-two red-1 red-2", NUMBERS, NUMBERS], {"pending": pending}
    ann, bob, _ = await club.position("flash", *hands, top="red-draw-two", state=state, picks=[1, 2])
    await ann.click("Red Draw Two")
    assert large(club, club.board) == picture
    await bob.click("Draw")
    assert large(club, bob.panel) == picture
    assert (f"{pending + 2} CARDS!" in club.board.text) == bool(picture)


async def test_a_flip_takes_the_board_over(club):
    ann, *_ = await club.position("flip", "red-flip red-1 red-2", NUMBERS, NUMBERS)
    await ann.click("Red Flip")
    assert large(club, club.board) == large(club, ann.panel) == "flip-dark"


async def test_a_moment_hides_neither_the_last_move_nor_who_caused_it(club):
    ann, bob, cy = await club.position("flip", "red-flip red-1 red-2", NUMBERS, NUMBERS)
    await ann.click("Red Flip")
    assert all("FLIP!" in each.panel.text and "**ann** played" in each.panel.text for each in (bob, cy))
    await bob.click("Pink 1")
    assert all("FLIP!" in each.panel.text and "**bob** played" in each.panel.text for each in (ann, cy))
