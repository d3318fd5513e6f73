import pytest

from bot.engine.rules import VARIANTS
from tests.payloads import bare, cards_among

HANDS = ("red-7 red-8 blue-1 wild", "blue-7 blue-8 blue-9")
RACE = ("red-slap red-1 red-2", "blue-7 blue-8", "green-7 green-8", "yellow-7 yellow-8")


async def test_cards_are_sorted_twins_share_a_button_and_only_those_that_fit_have_one(club):
    ann, bob = await club.position("blast", "wild blue-3 red-9 green-1 red-9", HANDS[1])
    assert ann.panel.labels == ann.panel.enabled == ["Red 9 ×2", "Blue 3", "Wild", "Draw", "UNO!", "Pause", "More"]
    assert (ann.panel.strip, bob.panel.strip) == ("Green 1", "Blue 7, 8, 9")
    assert bob.panel.enabled == ["UNO!", "Pause", "More"]


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize(("easy", "calls"), [(True, 3), (False, 2)])
async def test_a_move_from_a_dm_is_one_click_and_spends_the_bot_token_on_waiting_hands_only_while_that_is_easy(
    club, mode, easy, calls
):
    ann, bob, cy = await club.deal(mode, 3, timer=0)
    club.env.bot.limits.has_spare = lambda: easy
    await club.wait(15 * 60)  # every interaction token has ended
    await club.arrange("red-8 red-9 blue-1", HANDS[1], HANDS[1], picks=[1])
    mark = len(club.env.http_requests)
    await ann.click("Red 8")
    assert [len(each) for each in club.calls(mark)] == [calls, 1 + (not easy)]
    assert ("YOUR TURN" in bob.panel.text, "Red 8" in cy.panel.text) == (True, easy)


async def test_once_players_have_clicked_a_move_from_a_dm_costs_only_the_board(club):
    ann, bob = await club.position("blast", *HANDS, options={"timer": 0})
    await club.wait(15 * 60)
    await ann.click("Red 7")
    mark = len(club.env.http_requests)
    await bob.click("Blue 7")
    assert [len(calls) for calls in club.calls(mark)] == [1, 2]


async def test_in_the_channel_an_hour_of_play_hardly_touches_the_bot_token(club):
    players = await club.deal("blast", 3, target=5000)
    for player in players:
        await player.press("My hand")
    mark, moves = len(club.env.http_requests), club.table.game.moves
    for _ in range(300):
        await club.wait(12)
        for player in players:
            if await player.take_turn(club.rng):
                break
    by_bot, _ = club.calls(mark)
    assert len(by_bot) < 0.1 * (club.table.game.moves - moves)
    assert len(club.messages(club.channel)) == 1, "old boards are removed"
    assert not any(seat.away for seat in club.table.game.seats)


async def test_a_wild_takes_one_more_click(club):
    ann, bob = await club.position("blast", *HANDS)
    await ann.click("Wild")
    assert ann.panel.enabled == ["Red", "Yellow", "Green", "Blue", "Back", "UNO!", "Pause", "More"]
    assert "Wild" not in club.board.text
    await ann.click("Blue")
    assert "**Wild** → " in bob.panel.text
    assert "Blue 9" in bob.panel.enabled


@pytest.mark.parametrize(
    ("choice", "left", "top"),
    [
        ("Red Skip", ["blue-1", "blue-2"], "red-skip"),
        ("Play it alone", ["blue-1", "blue-2", "red-7", "red-skip"], "red-discard-color"),
    ],
)
async def test_discard_color_asks_which_card_lies_on_top(club, choice, left, top):
    ann, _ = await club.position("blast", "red-discard-color red-7 red-skip blue-1 blue-2", HANDS[1])
    await ann.click("Red Discard Color")
    await ann.click(choice)
    assert (club.hand(0), club.match.discards[-1].id) == (left, top)


async def test_slots_are_shown_only_to_the_player_who_draws(club):
    ann, bob = await club.position("blast", *HANDS, triggers=[3])
    panel = await ann.press("My hand")
    await ann.click("Draw")
    assert panel.ephemeral
    assert [label for label in panel.enabled if "Slot" in label] == ["Slot 1", "Slot 2", "Slot 3", "Slot 4"]
    assert "**1 in 4** chance" in panel.text
    assert not [label for label in club.board.labels + bob.panel.labels if "Slot" in label]
    await ann.click("Slot 1")
    await bob.click("Draw")
    assert "Slot 1" not in bob.panel.enabled
    await bob.click("Slot 3")
    assert "BLAST!" in club.board.text
    assert "**bob** set off slot 3 and took 2 cards" in club.board.text
    assert "<a:uno_blast_" in club.board.text


async def test_a_big_blast_gets_a_large_animation(club):
    ann, bob = await club.position("blast", "wild-blast red-7 red-8", HANDS[1], triggers=[4])
    await ann.click("Wild Blast")
    await ann.click("Blue")
    for slot in range(1, 5):
        await bob.click(f"Slot {slot}")
    assert club.board.pictures["BLAST!"].endswith(".gif")


async def test_updates_go_where_the_player_last_clicked(club):
    ann, bob = await club.position("blast", *HANDS)
    (dm,), panel = bob.dms, await bob.command("hand")
    await ann.click("Red 7")
    assert ("YOUR TURN" in panel.text, "now under the board" in dm.text) == (True, True)
    await bob.click("My hand", dm)
    await bob.click("Blue 7", dm)
    await ann.click("Blue 1")
    assert (dm.cards, "YOUR TURN" in dm.text) == (["Blue 8", "Blue 9"], True)
    assert (panel.labels, "now in your DMs" in panel.text) == (["My hand"], True)


async def test_a_closed_dm_is_tried_once_and_the_board_is_the_prompt(club):
    club.ann.close_dms()
    await club.position("blast", *HANDS)
    assert "**ann**: I can't DM you, so press **My hand**" in club.board.text
    await club.wait(61)
    assert "**ann** ran out of time" in club.board.text
    dm = f"/channels/{club.ann.actor.user.dm_channel.id}/messages"
    assert sum(request.path == dm for request in club.env.http_requests) == 1
    await club.ann.press("My hand")
    assert "can't DM" not in club.board.text


async def test_flash_waits_for_a_player_whose_panel_has_died(club):
    club.bob.close_dms()
    ann, bob = await club.deal("flash")
    await bob.press("My hand")
    await bob.click("Ready")
    await club.arrange(*HANDS, picks=[1])
    await ann.click("Pause")
    await club.wait(16 * 60)
    await ann.click("Resume")
    await club.wait(3)
    await ann.click("Red 7")
    await club.wait(60)
    assert "press **My hand**" in club.board.text
    assert len(club.hand(1)) == 3
    assert "YOUR TURN" in (await bob.press("My hand")).text


@pytest.mark.parametrize(
    ("mode", "size"), [("blast", 40), ("blast", 103), ("flash", 60), ("classic", 60), ("flip", 60)]
)
async def test_a_huge_hand_is_listed_with_buttons_for_what_fits(club, mode, size):
    cards = [card.id for card in club.rng.sample(VARIANTS[mode].deck, size)]
    ann, _ = await club.position(mode, cards, HANDS[1])
    assert ann.panel.cards == sorted(card.name for card in club.match.hands[0])
    fitting = {card.name for card in VARIANTS[mode].playable(club.match, club.match.hands[0])}
    assert set(map(bare, cards_among(ann.panel.enabled))) == fitting
    await ann.click(next(label for label in ann.panel.enabled if label[:5] in ("Red 1", "Red 2", "Red 4", "Red 5")))
    assert len(club.hand(0)) == size - 1


@pytest.mark.parametrize("at_once", [False, True])
async def test_a_doubled_click_plays_one_card_and_says_why_unless_it_was_a_second_tap(club, at_once):
    ann, _ = await club.position("flash", "red-7 red-7 red-8 red-9", HANDS[1], picks=[0])
    async with club.delayed_events():
        await ann.click("Red 7 ×2")
        await ann.click("Red 7 ×2", at_once=at_once)
    assert club.hand(0) == ["red-7", "red-8", "red-9"]
    assert ("out of date" in ann.panel.text) != at_once


@pytest.mark.parametrize(
    ("forged", "cause"),
    [("blue-1", "Blue 1 does not fit"), ("red-2", "You do not hold"), ("red-7/pink-1", "That game is over")],
)
async def test_a_card_that_does_not_fit_or_is_not_held_changes_nothing(club, forged, cause):
    ann, _ = await club.position("blast", *HANDS)
    before = club.match
    async with club.delayed_events() as events:
        await ann.click("Red 7")
        data = events[0][1]["data"]
        data["custom_id"] = data["custom_id"].replace("red-7", forged)
    assert club.match is before
    assert any(cause in m.text for m in club.messages(ann.actor.user.dm_channel, ann.id))


async def test_a_move_out_of_turn_changes_nothing(club):
    _, bob = await club.position("blast", *HANDS)
    before, draw = club.match, bob.panel.button_for("draw")["custom_id"]
    async with club.delayed_events() as events:
        await bob.click("UNO!")
        events[0][1]["data"]["custom_id"] = draw.replace(f":{draw.split(':')[3]}:", f":{before.prompt}:", 1)
    assert (club.match, "It is not your turn" in bob.panel.text) == (before, True)


@pytest.mark.parametrize("menu", ["Wild", "Draw"])
@pytest.mark.parametrize("ending", ["timeout", "leave"])
async def test_a_timeout_or_a_leaver_in_a_half_made_move_moves_the_game_on_once(club, menu, ending):
    ann, bob, _ = await club.position("blast", *HANDS, HANDS[1])
    await ann.click(menu)
    await club.wait(60)
    async with club.delayed_events():
        await ann.click("Blue" if menu == "Wild" else "Slot 1")
        await (club.wait(1) if ending == "timeout" else club.as_bot(club.table.change(lambda draft: draft.leave(0))))
    assert (club.table.game.moves, club.match.actor) == (1, 1)
    assert (bob.panel.cards, "Back" in bob.panel.labels) == (["Blue 7", "Blue 8", "Blue 9"], False)


async def test_no_hand_reaches_anyone_but_its_owner(club):
    hands = ("yellow-1 yellow-2 red-7", "green-8 green-9 blue-7")
    ann, bob = await club.position("blast", *hands, draw_pile=["blue-skip"] * 9, triggers=[2])
    await ann.press("My hand")
    await ann.click("Draw")
    await ann.click("Slot 1")
    for viewer, secrets in ((ann, ["green"]), (bob, ["yellow"]), (club.gus, ["green", "yellow"])):
        seen = [club.board, *([viewer.panel] if viewer is not club.gus else [])]
        for secret in (*secrets, "skip"):
            assert secret not in str([message.payload for message in seen]).lower()
    assert [m.id for m in club.messages(club.channel, bob.id)] == [club.board.id]


async def test_adding_or_removing_the_reaction_calls_and_catches(club):
    ann, bob = await club.position("blast", "red-7 red-8", HANDS[1])
    await bob.tap("📣")
    assert club.table.game.moves == 0, "nothing to call costs nothing"
    await ann.click("Red 7")
    await club.wait(1)
    await bob.tap("📣")
    assert "**bob** caught **ann**" in club.board.text
    assert "load 2 cards into the blaster" in ann.panel.text


async def test_a_repeated_reaction_event_is_harmless(club):
    ann, bob = await club.position("flash", "red-7 red-8", "red-1 red-2", picks=[1])
    await ann.click("Red 7")
    await bob.click("Red 1")
    await club.wait(2)
    async with club.delayed_events() as events:
        await ann.tap("📣")
        events *= 3
    assert (club.match.called, club.match.exposed) == ((0,), (1,))


async def test_reactions_and_buttons_are_in_one_race(club):
    ann, bob, cy, dee = await club.position("flash", *RACE)
    await dee.tap("👋")
    await club.wait(1)
    await ann.click("Red Slap")
    for slap in (cy.click("SLAP!"), dee.tap("👋"), bob.click("SLAP!")):
        await club.wait(0.25)
        await slap
    assert [len(hand) for hand in club.match.hands] == [2, 4, 2, 2]
    assert club.table.game.slap_times == ((2, 250), (3, 500), (1, 750))


async def test_only_a_racers_wave_on_the_board_is_a_slap_whatever_its_skin_tone(club):
    ann, bob, cy, _ = await club.position("flash", *RACE)
    chat = await cy.actor.send(club.channel, "hi")
    await ann.click("Red Slap")
    await club.gus.tap("👋")
    await ann.tap("👋")
    await cy.tap("👍")
    await cy.actor.react(chat, "👋")
    assert club.table.game.slap_times == ()
    await bob.tap("👋🏾")
    await bob.tap("👋")
    assert [seat for seat, _ in club.table.game.slap_times] == [1]


async def test_cleared_reactions_come_back_and_are_no_slap(club):
    ann, bob, *_ = await club.position("flash", *RACE)
    await bob.tap("👋")
    await club.wait(1)
    await ann.click("Red Slap")
    await club.as_bot(club.env.bot.http.clear_reactions(club.channel.id, club.board.id))
    assert (club.board.reactions, club.table.game.slap_times) == (["📣", "👋"], ())
