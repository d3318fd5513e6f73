import pytest

from bot.engine.cards import CARDS
from tests.cogs.club import refused
from tests.payloads import cards_among

HOUSE = {"stacking": "any", "jump_in": True, "seven_zero": True, "draw_until": True}


@pytest.mark.parametrize(
    ("players", "options"), [(2, {"target": 100}), (10, {"rounds": 2}), (10, {"rounds": 1} | HOUSE)]
)
async def test_a_match_is_played_to_its_end(club, players, options):
    await club.play_out(await club.deal("classic", players, **options))
    assert (club.record.discrepancy, len(club.record.match.seats)) == (None, players)
    assert "This match was rated" in (await club.details()).text
    assert club.record.match.round == options.get("rounds", club.record.match.round)


async def test_an_eleventh_player_is_pointed_to_a_thread(club):
    await club.lobby("classic", 10)
    await refused(club, club.gus.press("Join"), "10 players at most. For a table of your own, open a thread")


async def test_one_person_plays_nine_computers(club):
    await club.ann.command("classic start", scoring="single", **HOUSE)
    for _ in range(9):
        await club.ann.press("Add computer")
    await club.ann.press("Deal")
    await club.play_out([club.ann])
    assert len(set(club.record.record.names)) == 10


@pytest.mark.parametrize(
    ("held", "counts", "verdict"), [("red-9", [6, 2, 2], "bluffing"), ("yellow-9", [2, 8, 2], "honest")]
)
async def test_a_challenge_outlasts_a_restart_and_shows_the_hand_to_the_challenger_alone(club, held, counts, verdict):
    ann, bob, cy = await club.position("classic", f"wild-draw-four {held} yellow-skip", *["blue-1 blue-2"] * 2)
    await ann.click("Wild Draw Four")
    await ann.click("Blue")
    await club.restart()
    assert {"Challenge", "Draw"} <= {*bob.panel.enabled}
    await bob.click("Challenge")
    assert [len(hand) for hand in club.match.hands] == counts
    assert verdict in club.board.text
    await club.restart()
    assert "Yellow Skip" in bob.panel.text
    assert not any("Yellow Skip" in repr(message) for message in (club.board, *cy.dms))


async def test_when_two_jump_ins_cross_exactly_one_counts(club):
    hands = "blue-1 blue-2", "blue-3 blue-4", "red-3 blue-5 blue-6", "red-3 blue-7 blue-8"
    *_, cy, dee = await club.position("classic", *hands, options={"jump_in": True})
    assert "Jump in?" in cy.panel.text
    async with club.delayed_events():
        for player in (cy, dee):
            await player.click("Red 3", at_once=True)
    assert [len(hand) for hand in club.match.hands] == [2, 2, 2, 3]
    assert "**cy** jumped in!" in dee.panel.text
    assert "out of date" in dee.panel.text


async def test_a_7_asks_whom_to_swap_with_at_a_full_table(club):
    ann, *_, kim = await club.position(
        "classic", "red-7 yellow-1 yellow-2", *["blue-1 blue-2"] * 8, "green-9", options={"seven_zero": True}
    )
    await ann.click("Red 7")
    assert sum(label.startswith("Swap with ") for label in ann.panel.enabled) == 9
    await ann.click(next(label for label in ann.panel.enabled if label.startswith("Swap with kim")))
    assert (club.hand(0), club.hand(9)) == (["green-9"], ["yellow-1", "yellow-2"])
    assert "swapped hands with you" in kim.panel.text


async def test_a_drawn_card_that_fits_may_be_played_or_kept(club):
    ann, bob = await club.position("classic", "blue-1 blue-2", "blue-3 blue-4", draw_pile=["red-9", "green-1"])
    await ann.click("Draw")
    assert "You took" in ann.panel.text
    assert (cards_among(ann.panel.enabled), "Pass" in ann.panel.enabled) == (["Red 9 🆕"], True)
    assert "Red 9" not in repr(bob.panel) + repr(club.board)
    await ann.click("Pass")
    assert "YOUR TURN" in bob.panel.text


async def test_a_hand_of_60_cards_is_shown_whole(club):
    deck = [card.id for card in (await club.deal("classic")) and club.table.game.variant.deck]
    await club.arrange(deck[::-2] + deck[:12:2], "blue-1")
    assert club.ann.panel.cards == sorted(CARDS[card].name for card in club.hand(0))
    assert len(club.ann.panel.cards) == 60
    fitting = {CARDS[card].name for card in club.hand(0) if card.startswith(("red", "wild")) or card.endswith("-3")}
    assert {label.partition(" ×")[0] for label in cards_among(club.ann.panel.enabled)} == fitting


async def test_the_rules_page_has_this_tables_house_rules(club):
    plain = (await club.ann.command("rules", game="classic")).text
    await club.lobby("classic", jump_in=True)
    here = (await club.bob.command("rules")).text
    jump_in = club.table.game.variant.options["jump_in"]
    assert jump_in.rules[True].replace("[", "").replace("]", "") in here.replace("**", "")
    assert here != plain
