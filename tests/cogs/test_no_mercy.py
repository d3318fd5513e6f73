import pytest

from tests.cogs import test_slow as slow
from tests.cogs import test_tournaments as tournaments
from tests.cogs.club import refused
from tests.payloads import cards_among, walk

IDLE = "blue-1 blue-2 blue-4"
PILE = ["green-1"] * 40
EVERY_KIND_THAT_FITS = [
    *(f"red-{face}" for face in (*"0123456789", "skip", "reverse", "draw-two", "draw-four")),
    *("red-skip-everyone", "red-discard-all", "yellow-3", "green-3", "blue-3"),
    *("wild-reverse-draw-four", "wild-draw-six", "wild-draw-ten", "wild-color-roulette"),
]


def blue(count):
    return "blue-1 " * count


async def play_until(club, players, done):
    while not done():
        assert not club.is_over, "the match ended first"
        if not any([await player.take_turn(club.rng) for player in players if not done()]):
            await club.wait(1)


@pytest.mark.parametrize("seats", [2, 6])
async def test_a_whole_game_across_a_restart_in_the_middle_of_a_stack(club, seats):
    await club.ann.command("play", game="no-mercy")
    players = club.people[:seats]
    for player in players[1:]:
        await player.press("Join")
    await club.ann.press("Deal")
    await play_until(club, players, lambda: club.match.pending and not club.match.exposed)
    before, victim = club.match, club.player_at(club.match.actor)
    await club.restart()
    assert club.match == before
    assert f"+{before.pending} at you!" in victim.panel.text
    await club.play_out(players)
    assert (club.record.discrepancy, club.record.match.mode) == (None, "no-mercy")
    assert "UNO No Mercy" in (await club.bob.command("stats")).text
    assert "UNO No Mercy" in (await club.bob.command("leaderboard", game="no-mercy")).text


async def test_it_has_no_command_of_its_own_and_no_message_names_one(club):
    assert "no-mercy" not in [entry.name for entry in club.env.bot.tree.get_command("uno").commands]
    assert "no-mercy start" not in (await club.ann.command("help")).text + (await club.ann.command("hand")).text
    await club.lobby("no-mercy", 6)
    await refused(club, club.gus.press("Join"), "use `/uno play game:no-mercy` there")


async def test_options_changes_a_lobby_to_it_and_leaves_teams_behind(club):
    await club.lobby("classic", teams=True, hand_size=5, stacking="any")
    panel = await club.ann.press("Options")
    await club.ann.choose(panel, "UNO No Mercy")
    assert "UNO No Mercy\n-# One round · 60 s a turn · Hand size: 5\n" in club.board.text


async def test_the_screens_show_the_total_what_answers_it_and_how_near_everyone_is_to_25(club):
    hands = (f"red-draw-four {IDLE}", f"wild-draw-six green-draw-two {blue(16)}", f"red-draw-four {blue(15)}")
    ann, bob, cy = await club.position("no-mercy", *hands, draw_pile=PILE)
    await ann.click("Red Draw Four")
    assert "🔥 +4 at you!" in bob.panel.text and "**Draw** takes you to 22 of 25 cards" in bob.panel.text
    assert cards_among(bob.panel.enabled) == ["Wild Draw Six"]
    assert "**ann**\xa03/25 › ▶️**You**\xa018/25🔥 › **cy**\xa016/25" in bob.panel.text
    assert "**bob** · ▰▰▰▰▱ 18/25 🔥" in club.board.text
    await bob.click("Wild Draw Six")
    await bob.click("Blue")
    assert "It takes a +6 or higher, and you have none. **Draw** knocks you out! 💀" in cy.panel.text
    assert "**cy** must pass the +10 on, or is knocked out" in club.board.text
    await cy.click("Draw")
    for message in (club.board, bob.panel, cy.panel):
        assert "KNOCKED OUT!" in message.pictures
    assert "You drew 9 cards" in cy.panel.text and cy.panel.cards == []
    assert "**cy** · 💀 knocked out" in club.board.text


async def test_whoever_is_knocked_out_watches_and_may_leave_at_no_cost(club):
    ann, bob, cy = await club.position("no-mercy", blue(24), "red-1 red-2", f"red-5 {IDLE}", draw_pile=PILE)
    await ann.click("Draw")
    await bob.click("UNO!")
    await bob.click("Red 1")
    assert "Top card" in ann.panel.text and "Red 1" in ann.panel.text
    await ann.click("More")
    await ann.click("Leave")
    await cy.click("Red 5")
    await bob.click("Red 2")
    assert "concede" not in club.board.text
    assert "🥉 **ann** · 💀 knocked out · rating" in club.board.text


async def test_in_the_last_round_of_a_scored_match_they_are_promised_no_other(club):
    ann, *_ = await club.position("no-mercy", blue(24), "red-1", IDLE, options={"rounds": 1}, draw_pile=PILE)
    await ann.click("Draw")
    assert "knocked out" in ann.panel.text
    assert "next round" not in ann.panel.text
    assert "Your place is safe" not in ann.panel.text


async def test_in_a_scored_match_they_are_back_next_round_so_leaving_concedes(club):
    hands = (blue(24), "red-1", IDLE)
    ann, bob, _ = await club.position("no-mercy", *hands, options={"scoring": "points"}, draw_pile=PILE)
    await ann.click("Draw")
    assert "You are back in the next round" in ann.panel.text
    await ann.click("More")
    await ann.click("Leave")
    assert "Concede" in ann.panel.enabled
    await bob.click("Red 1")
    assert "257 pts (+257)" in club.board.text
    assert "**ann** 💀 knocked out = 250" in (await club.details()).text
    await bob.press("Next round")
    assert len(ann.panel.cards) == 7


async def test_roulette_is_one_click_and_its_victim_names_the_colour(club):
    ann, bob = await club.position("no-mercy", f"wild-color-roulette {IDLE}", IDLE, draw_pile=["green-1", "red-2"])
    await ann.click("Wild Color Roulette")
    assert "**bob** names a colour, and draws until it comes" in club.board.text
    assert bob.panel.enabled[:4] == ["Red", "Yellow", "Green", "Blue"]
    await bob.click("Red")
    assert (len(club.hand(1)), club.match.actor) == (5, 0)


@pytest.mark.parametrize("display", ["pictures", "text"])
async def test_every_card_of_the_fullest_hand_has_its_button_beside_a_moment_and_a_warning(club, display):
    await club.ann.command("preferences", display=display)
    hands = ([*EVERY_KIND_THAT_FITS, "blue-1"], *[IDLE] * 4, blue(24))
    ann, *_, fay = await club.position("no-mercy", *hands, turn=5, draw_pile=PILE)
    await fay.click("Draw")
    await ann.click("UNO!")
    assert len(cards_among(ann.panel.enabled)) == 23 and len([*walk(ann.panel.payload["components"])]) <= 40
    assert "KNOCKED OUT!" in ann.panel.text and "Nothing to call" in ann.panel.text
    await ann.click("Red Discard All")
    assert len(club.hand(0)) == 8


async def test_a_private_game_shows_the_knock_out_and_then_its_end(club):
    hand = await club.ann.menu("No Mercy", "Play now")
    table = club.ann.private_table
    await club.arrange_at(table, blue(24), f"red-5 {IDLE}", f"red-6 {IDLE}", draw_pile=PILE)
    await club.ann.click("Draw", hand)
    await club.wait(3)
    assert "KNOCKED OUT!" in hand.text
    await club.wait(1.5)
    assert table.game.over and "Another round" in hand.enabled and "**ann** · 💀 knocked out" in hand.text


async def test_in_a_slow_game_a_stack_with_no_answer_is_taken_and_a_knock_out_is_told_once(club):
    await slow.position(club, f"red-draw-four {IDLE}", blue(21), f"red-5 {IDLE}", game="no-mercy", draw_pile=PILE)
    await club.ann.click("Red Draw Four")
    await club.cy.click("Red 5")
    await club.restart()
    (told,) = slow.hands(club.bob)
    assert "You reached 25 cards, and are knocked out!" in told.text


async def test_a_tournament_plays_it_and_places_whoever_is_knocked_out_last(club):
    people = await tournaments.begin(club, 4, "no-mercy")
    (table,) = club.registry.tables.values()
    await tournaments.get_ready(club, table)
    await club.arrange_at(table, blue(24), "red-1", IDLE, "wild-draw-ten " * 9, draw_pile=PILE)
    first, second = club.player_at(0, table), club.player_at(1, table)
    await first.click("Draw")
    await second.click("Red 1")
    standings = (await people[0].command("tournament standings")).text
    names = [club.player_at(seat, table).actor.name for seat in (1, 2, 3, 0)]
    assert sorted(names, key=lambda name: standings.index(f"**{name}**")) == names


async def test_a_draw_of_unknown_length_warns_and_the_knock_out_that_ends_the_round_is_no_small_print(club):
    ann, bob = await club.position("no-mercy", blue(14), IDLE, draw_pile=PILE)
    assert "knock" not in ann.panel.text
    await club.arrange(blue(22), IDLE, draw_pile=PILE)
    assert "until a card does. 3 more cards knock you out!" in ann.panel.text
    await ann.click("Draw")
    assert "### 💀 **ann** reached 25 cards, and is knocked out!" in bob.panel.text
