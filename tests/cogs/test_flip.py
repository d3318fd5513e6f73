import re

import pytest

from bot.engine.cards import Color
from tests.payloads import cards_among


@pytest.mark.parametrize(("players", "options"), [(2, {"target": 100}), (10, {"rounds": 1, "jump_in": True})])
async def test_a_match_is_played_to_its_end(club, players, options):
    await club.play_out(await club.deal("flip", players, **options))
    assert club.record.discrepancy is None
    assert any("turns over" in line for line in club.record.story)
    assert "UNO Flip" in (await club.bob.command("stats")).text


async def test_a_flip_turns_every_hand_at_once_and_its_colour_outlasts_a_restart(club):
    hands = "red-flip/teal-1 blue-1/pink-2 blue-1/pink-3", "blue-2/teal-7 blue-4/orange-skip-everyone"
    ann, bob = await club.position("flip", *hands, top="red-3/wild")
    light = club.board.tint
    await ann.click("Red Flip")
    assert all("FLIP! The dark side" in message.text for message in (ann.panel, bob.panel, club.board))
    assert bob.panel.cards == ["Orange Skip Everyone", "Teal 7"]
    await club.restart()
    assert ann.panel.enabled[:4] == ["Pink", "Teal", "Orange", "Purple"]
    await ann.click("Teal")
    assert (club.match.color, cards_among(bob.panel.enabled)) == (Color.TEAL, ["Teal 7"])
    assert club.board.tint != light


async def test_a_wild_draw_color_that_takes_30_cards(club):
    misses = [f"red-1/{color}-{number}" for color in ("pink", "orange", "purple") for number in range(1, 10)]
    pile = [*misses, "red-2/pink-flip", "red-2/wild", "red-2/teal-5", "red-2/pink-1"]
    hands = "blue-1/wild-draw-color blue-2/orange-2 blue-3/orange-3", "blue-4/pink-4"
    ann, bob = await club.position("flip", *hands, top="red-3/pink-3", draw_pile=pile, side="dark")
    await ann.click("Wild Draw Color")
    await ann.click("Teal")
    assert "until you get" in bob.panel.text
    await bob.click("Draw")
    assert ("You drew 30 cards" in bob.panel.text, len(bob.panel.cards)) == (True, 31)
    assert "YOUR TURN" in ann.panel.text


async def test_a_hand_shows_the_backs_of_others_and_never_its_own(club):
    ann, bob = await club.position("flip", "red-1/teal-7 red-2/teal-7", "blue-2/purple-9 blue-4/purple-9")
    sent = {player: repr(player.panel.payload).lower().replace("_", "-") for player in (ann, bob)}
    assert ("purple" in sent[ann], "teal-7" in sent[ann]) == (True, False)
    assert ("teal" in sent[bob], "purple" in sent[bob]) == (True, False)
    assert not re.search("teal.7|purple", repr(club.board.payload).lower())


async def test_play_looks_right_while_only_some_pictures_have_arrived(club):
    icons = club.env.bot.router.icons
    for name in [*icons.uploaded][::2]:
        del icons.uploaded[name]
    players = await club.deal("flip", 3, scoring="single")
    assert all(
        button.get("emoji") for player in players for button in player.panel.buttons if ":pick:" in button["custom_id"]
    )
    await club.play_out(players)
    assert club.record.discrepancy is None
