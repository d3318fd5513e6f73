"""Play where the bot is no member: a group DM, or a server that has not added it. Only ann has commands."""

import json
import re
from collections import Counter

import pytest

from bot.engine.rules import VARIANTS
from tests.cogs.club import refused
from tests.payloads import buttons_of, cards_among, is_board, is_hand

HANDS = ("red-7 red-8 red-9", "red-1 blue-8 blue-9")


@pytest.fixture(params=["group DM", "server"])
async def chat(request, club):
    """It fails a test that uses the bot's token or an application emoji, shows a hand, or sends too many follow-ups."""
    club.leave_the_bot_out(group_dm=request.param == "group DM")
    check, follow_ups, seen = club.check_every_message, Counter(), {}

    def stricter():
        for call in club.env.http_requests:
            if seen.setdefault(id(call), call) is call and not call.path.startswith(("/applications", "/oauth2")):
                assert (
                    call.path.startswith(("/interactions", "/webhooks", "/users/@me")) and "channels" not in call.path
                )
                assert "uno_" not in json.dumps(call.json)
                follow_ups[call.path, id(call)] = call.method == "POST" and call.path.startswith("/webhooks")
        assert max(Counter(path for path, _ in follow_ups.elements()).values(), default=0) <= 5
        for public in club.messages(club.channel):
            assert not (is_hand(public.payload) or cards_among(each["label"] for each in buttons_of(public.payload)))
        check()

    club.env.forget_the_past()
    club.check_every_message = stricter
    return club


async def come_back(club, players):
    for player in players:
        await player.press("My hand")
    for player in players:
        if "Ready" in player.panel.enabled:
            await player.click("Ready")


@pytest.mark.parametrize("mode", VARIANTS)
async def test_a_whole_game_across_a_restart_and_twenty_silent_minutes(chat, mode):
    players = await chat.deal(mode, 3, scoring="single")
    for _ in range(3):
        await chat.wait(3)
        for player in players:
            await player.take_turn(chat.rng)
    await chat.restart()
    await chat.wait(20 * 60)
    moves = chat.table.game.moves
    await chat.wait(3600)
    assert chat.table.game.moves == moves
    await come_back(chat, players)
    await chat.play_out(players)
    assert chat.record.discrepancy is None
    assert "wins!" in chat.board.text
    assert not any(player.dms for player in players)


async def test_hands_open_under_the_board_at_the_deal_and_races_and_calls_are_its_buttons(chat):
    await chat.position("flash", "red-slap red-8", "red-1 blue-8 blue-9", "blue-1 blue-2", picks=[1])
    assert all(player.panel.ephemeral for player in chat.people[:3])
    assert (chat.board.labels[:2], chat.board.reactions) == (["UNO!", "SLAP!"], [])
    await chat.ann.click("Red Slap")
    await chat.wait(0.3)
    await chat.cy.press("SLAP!")
    await chat.wait(2)
    await chat.cy.press("UNO!")
    assert [len(hand) for hand in chat.match.hands] == [3, 5, 2]


async def test_with_every_token_gone_no_clock_runs_and_a_press_on_a_hand_brings_the_game_back(chat):
    await chat.position("classic", *HANDS, options={"timer": 1800})
    await chat.wait(14.2 * 60)
    assert "Paused" in chat.board.text and "Not up to date" in chat.ann.panel.text
    await chat.wait(5 * 3600)
    await chat.ann.click("My hand")
    assert "**ann**'s turn" in chat.board.text
    await chat.ann.click("Red 7")
    assert "**bob**: your hand here has expired" in chat.board.text
    await chat.bob.press("My hand")
    assert "Red 1" in chat.bob.panel.enabled


async def test_resume_on_the_board_brings_ones_hand_too(chat):
    await chat.position("classic", *HANDS, options={"timer": 0})
    await chat.wait(3600)
    await chat.ann.press("Resume")
    assert "Red 7" in chat.ann.panel.enabled


async def test_a_game_says_when_it_closes_and_a_later_press_leads_to_the_menu(chat):
    await chat.position("classic", *HANDS, options={"timer": 0})
    await chat.wait(3600)
    board = chat.board
    assert "Otherwise it closes <t:" in board.text
    await chat.wait(24 * 3600)
    await chat.bob.click("Resume", board)
    assert "closed because nobody was playing" in board.text
    menu = await chat.bob.click("Menu", board)
    await chat.bob.click("Flip", menu)
    await chat.bob.click("Invite friends", menu)
    assert "👑 **bob**" in chat.board.text


async def test_a_screen_reader_gets_its_turn_as_a_new_message_within_a_tokens_few_follow_ups(chat):
    await chat.bob.command("preferences", display="text")
    await chat.position("classic", *HANDS, options={"timer": 0})
    await chat.bob.press("My hand")
    for label in ("Pause", "Resume") * 4:
        await chat.ann.press(label)
    waiting = chat.bob.panel
    await chat.ann.click("Red 7")
    assert chat.bob.panel.id > waiting.id and "YOUR TURN" in chat.bob.panel.text


async def test_a_long_game_keeps_one_board_alive(chat):
    await chat.position("classic", *HANDS, options={"timer": 0})
    for turn in range(12):
        await chat.wait(170)
        await chat.arrange(*HANDS, turn=turn % 2)
        await chat.people[turn % 2].click(("Red 7", "Red 1")[turn % 2])
        (board,) = (each for each in chat.messages(chat.channel) if is_board(each.payload))
        assert f"**{('ann', 'bob')[turn % 2]}** played" in board.text


async def test_someone_with_no_commands_can_do_everything_by_buttons(chat):
    await chat.win(1)
    await chat.bob.click("Rematch")
    await chat.bob.press("Deal")
    await come_back(chat, chat.people[:2])
    await chat.move(0, 1)
    board = chat.board
    await chat.bob.click("More")
    await chat.bob.click("Bring the game down")
    assert board.id < chat.board.id < chat.bob.panel.id
    more = await chat.bob.press("More")
    await chat.bob.click("Text only", more)
    assert "With pictures" in more.labels and not chat.bob.panel.pictures
    await chat.bob.click("Stop the game", more)
    await chat.bob.click("Concede", more)
    assert "**bob** stopped the match" in chat.board.text
    more = await chat.bob.press("More")
    await chat.bob.click("Leaderboard", more)
    assert "**bob**" in more.text
    await chat.bob.click("Erase", await chat.bob.click("Forget me", await chat.bob.press("More")))
    assert str(chat.bob.id) not in await chat.everything_stored()


async def test_each_group_dm_has_its_own_stats_and_ratings(club):
    home = club.channel
    for wins in (2, 1):
        club.leave_the_bot_out(group_dm=True)
        for _ in range(wins):
            await club.wait(1)
            await club.win(0)
        assert "rating" in club.board.text
        assert (await club.registry.db.stats.of(club.channel.id, "classic", club.ann.id)).wins == wins
        assert "**ann**" in (await club.ann.command("leaderboard")).text
    assert "**ann**" not in (await club.ann.command("leaderboard", home)).text


async def test_what_needs_the_bot_is_neither_offered_nor_done(chat):
    assert not re.search("tournament|/uno settings|DM", (await chat.ann.command("help")).text)
    for name, options in (("settings", {}), ("tournament start", {"game": "flip"}), ("play", {"pace": "slow"})):
        await refused(chat, chat.ann.command(name, **options), "only in a server that has added me")
    assert "cannot ping anyone" in (await chat.ann.command("play", game="flip", **{"with": chat.bob.actor})).text
    assert chat.board.labels == ["Join", "Add computer", "Deal", "Options", "Rules", "Leave"]
    await refused(chat, chat.ann.choose(await chat.ann.press("Options"), "Pace: slow"), "only in a server")
    await refused(chat, chat.ann.command("blast start"), "This chat already has a table")


async def test_the_menu_and_a_private_game_are_for_ones_own_eyes_there(chat):
    hand = await chat.ann.menu("Blast", "Play now")
    await chat.ann.play_alone()
    assert hand.ephemeral and chat.messages(chat.channel) == []


async def test_the_hand_of_a_chats_game_is_not_sent_to_a_dm(club):
    club.leave_the_bot_out(group_dm=True)
    await club.deal()
    assert "in a chat that I am not in" in club.ann._answer(await club.ann.actor.user.slash("uno hand")).text


async def test_where_replies_are_forced_to_be_private_it_says_so_and_offers_a_private_game(chat, monkeypatch):
    transport = chat.env.bot.router.api.transport
    send = transport.send

    def forced(call):
        if call.payload and call.payload.get("type") == 4:
            call.payload["data"]["flags"] = call.payload["data"].get("flags", 0) | 64
        return send(call)

    monkeypatch.setattr(transport, "send", forced)
    answer = await chat.ann.command("blast start")
    assert "Only you can see my answers here" in answer.text
    assert (answer.ephemeral, chat.registry.by_channel, chat.messages(chat.channel)) == (True, {}, [])
    await chat.ann.click("Play now", answer)
    assert len(answer.cards) == 7


async def test_the_self_test_runs_there(chat):
    await chat.ann.command("selftest")
    (errands,) = chat.ann.ephemerals
    await chat.ann.click("Press me", chat.messages(chat.channel)[0])
    await chat.ann.click("Press me", errands)
    assert "All is well" in errands.text and "A public message from that press" in errands.text
    assert chat.messages(chat.channel) == []
