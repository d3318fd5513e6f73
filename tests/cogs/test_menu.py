"""`/uno play`: the menu, private games and lessons."""

import asyncio

import discord
import pytest

from bot.discord_api.api import DiscordApi
from bot.engine import codec
from bot.engine.replays.replay import replay
from bot.tables.lessons.script import LESSONS
from tests.cogs.club import refused

DAY = 24 * 3600
LAST_CARD = ("red-7", "blue-1 blue-2", "blue-3 blue-4")


async def win_at_once(player):
    await player.club.arrange_at(player.private_table, *LAST_CARD)
    if "Ready" in player.panel.enabled:
        await player.click("Ready")
    await player.click("Red 7")


@pytest.mark.parametrize("in_dm", [False, True])
@pytest.mark.parametrize("game", ["Blast", "Flash", "Classic", "Flip", "No Mercy"])
async def test_two_presses_lead_from_the_menu_to_ones_own_cards(club, game, in_dm):
    menu = await club.ann.menu(in_dm=in_dm)
    assert menu.labels == ["Blast", "Flash", "Classic", "Flip", "No Mercy", "Learn", "Daily", "My games"]
    await club.ann.click(game, menu)
    assert menu.labels[:2] == ["Play now", "Invite friends"]
    await club.ann.click("Play now", menu)
    table = club.ann.private_table
    assert menu.cards == sorted(card.front.name for card in table.game.match.hands[0])
    assert ([seat.level for seat in table.game.seats], menu.ephemeral) == ([None, "normal", "normal"], not in_dm)
    assert (club.texts(), len(club.ann.dms), club.registry.by_channel) == ([], in_dm, {})


@pytest.mark.parametrize(("game", "in_dm"), [("Blast", False), ("Flash", True)])
async def test_a_whole_private_game_uses_no_bot_token_and_counts_for_nothing(club, game, in_dm):
    mark = len(club.env.http_requests)
    await club.ann.menu(game, "Play now", in_dm=in_dm)
    await club.ann.play_alone()
    assert club.ann.panel.labels == ["Another round", "Harder", "Invite friends", "Details", "Menu"]
    assert club.calls(mark)[0] == []
    details = await club.ann.click("Details")
    assert "Not rated: it was a private game" in details.text
    assert replay(club.env.backend.cdn.get(details.attachments[0].url).decode()).discrepancy is None
    for table in ("uno_results", "uno_stats"):
        assert not await club.registry.db.connection.run(f"SELECT 1 FROM {table}")


async def test_afterwards_come_another_round_a_harder_level_and_friends(club):
    await club.ann.menu("Classic", "Play now")
    levels = []
    for label in ("Another round", "Harder"):
        await win_at_once(club.ann)
        await club.ann.click(label)
        levels.append(club.ann.private_table.game.seats[1].level)
    await win_at_once(club.ann)
    assert (levels, "Harder" in club.ann.panel.labels) == (["normal", "hard"], False)
    picker = await club.ann.click("Invite friends")
    assert "Pick your friends" in picker.text
    assert "UNO Classic" in club.board.text and "One round" in club.board.text


async def test_the_level_can_be_chosen_first(club):
    await club.ann.menu("Flip", "Computers: normal", "Computers: hard", "Play now")
    assert {seat.level for seat in club.ann.private_table.game.seats[1:]} == {"easy"}


async def test_a_private_game_takes_neither_the_channel_nor_one_of_the_servers_tables(club):
    club.registry.tables_a_server = 1
    await club.cy.menu("Blast", "Play now")
    await club.deal("classic")
    await club.ann.menu("Flip", "Play now")
    assert "Private game" in club.ann.panel.text and "Private game" in club.cy.panel.text
    assert club.table.game.mode == "classic"


@pytest.mark.parametrize("second", ["Play now", "Learn"])
async def test_two_presses_before_the_first_is_answered_deal_once(club, second):
    page = await club.ann.menu("Flash")
    async with club.delayed_events():
        await club.ann.click("Play now", page)
        await club.ann.click(second, page)
    assert len(club.registry.tables) == 1
    assert len(page.cards) >= 7


async def test_a_game_whose_hand_never_came_does_not_stand_for_another(club):
    page = await club.ann.menu("Classic")
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=1)
    await club.ann.click("Play now", page)
    club.env.backend.interactions.clear()
    for label in ("Back", "Daily", "Play today's"):
        await club.ann.click(label, page)
    assert "Daily deal, which ends" in page.text


async def test_a_second_tap_on_play_now_does_not_press_the_hand_that_it_brings(club):
    hand = await club.ann.menu("Flash", "Play now")
    await club.ann.click("Ready", hand, at_once=True)
    assert club.ann.private_table.game.unready == (0,)


async def test_my_games_says_whose_turn_it_is_and_carries_a_private_game_to_any_place(club):
    await club.position("classic", "red-1 red-2", "red-4 red-5", turn=1)
    old = await club.ann.menu("Blast", "Play now")
    await club.arrange_at(club.ann.private_table, "red-7 red-8", *LAST_CARD[1:])
    games = await club.ann.menu("My games", in_dm=True)
    assert f"UNO Classic** · <#{club.channel.id}> · ⏳ **bob**'s turn" in games.text
    assert "Private game (normal) · 2 cards\n👉 YOUR TURN" in games.text
    await club.ann.click("Continue", games)
    assert (games.cards, games.ephemeral) == (["Red 7", "Red 8"], False)
    assert old.id not in [each.id for each in club.ann.ephemerals]
    assert "You have no open game" in (await club.cy.menu("My games")).text


async def test_a_press_on_the_message_that_is_being_deleted_leaves_the_game_where_it_went(club, monkeypatch):
    old = await club.ann.menu("Classic", "Play now")
    await club.arrange_at(club.ann.private_table, "red-7 red-8 red-9", *LAST_CARD[1:])
    delete = DiscordApi.delete_by_token

    async def slowly(*arguments):
        await asyncio.sleep(1)
        await delete(*arguments)

    monkeypatch.setattr(DiscordApi, "delete_by_token", slowly)
    new = await club.ann.menu("My games", "Continue", in_dm=True)
    await club.ann.click("Red 7", old)
    await club.wait(2)
    assert [each.id for each in club.ann.dms + club.ann.ephemerals] == [new.id]
    assert new.cards == ["Red 8", "Red 9"]


async def test_a_private_game_that_came_as_a_deferred_answer_is_not_deleted_when_it_is_pressed(club):
    await club.ann.menu("Classic", "Play now")
    await club.arrange_at(club.ann.private_table, "red-7 red-8 red-9", *LAST_CARD[1:])
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    hand = await club.ann.command("hand")
    await club.ann.click("Red 7", hand)
    assert [(each.id, each.cards) for each in club.ann.ephemerals] == [(hand.id, ["Red 8", "Red 9"])]


async def test_back_closes_more_for_a_screen_reader_after_the_game_has_slept(club):
    await club.ann.command("preferences", display="text")
    await club.ann.menu("Classic", "Play now")
    await club.arrange_at(club.ann.private_table, "red-7 red-8 red-9", *LAST_CARD[1:])
    await club.ann.click("More")
    await club.wait(600)
    assert not club.registry.tables
    await club.ann.click("Back")
    assert "Red 7" in club.ann.panel.enabled


async def test_the_command_for_ones_hand_brings_a_private_game_back(club):
    await club.ann.menu("Flash", "Play now")
    assert "Private game" in (await club.ann.command("hand")).text
    assert "Private game" in club.ann._answer(await club.ann.actor.user.slash("uno hand")).text
    await refused(club, club.bob.command("hand"), "There is no table in this channel")
    await refused(club, club.ann.command("leave"), "Your own are under **My games**")


async def test_an_eleventh_private_game_is_refused_until_one_is_left(club):
    for _ in range(10):
        await club.ann.menu("Flash", "Play now")
    page = await club.ann.menu("Classic")
    await refused(club, club.ann.click("Play now", page), "10 private games open")
    assert club.ann.ephemerals[-1].labels == ["Continue"] * 10 + ["Back"]
    await club.ann.click("More")
    await club.ann.click("Leave")
    await club.ann.click("Play now", page)
    assert "UNO Classic · Private game" in page.text


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_private_game_waits_for_free_survives_a_restart_and_closes_after_a_day(club, in_dm):
    hand = await club.ann.menu("Classic", "Play now", in_dm=in_dm)
    await club.arrange_at(club.ann.private_table, "red-7 red-8 red-9", *LAST_CARD[1:])
    mark = len(club.env.http_requests)
    await club.wait(3600)
    assert club.calls(mark) == ([], [])
    await club.restart()
    await club.wait(DAY - 7200)
    assert [each.path for each in club.env.http_requests[mark:] if "/messages" in each.path] == []
    await club.ann.click("Red 7", hand)
    assert hand.cards == ["Red 8", "Red 9"]
    for _ in range(4):
        await club.wait(3)
    assert "YOUR TURN" in hand.text
    await club.wait(DAY)
    assert not club.registry.tables
    await refused(club, club.ann.click("More", hand), "That game is over. Start another with `/uno play`")


async def test_a_private_game_of_flash_stops_for_someone_who_has_gone(club):
    hand = await club.ann.menu("Flash", "Play now", "Ready")
    await club.arrange_at(club.ann.private_table, *["blue-1 blue-2"] * 3, picks=[0] * 9)
    for _ in range(4):
        await club.wait(10)
    assert ("Paused" in hand.text, len(hand.cards), club.pings()) == (True, 4, [])
    await club.ann.click("Resume", hand)
    assert not club.ann.private_table.game.pause


async def test_in_words_each_turn_of_a_private_game_is_a_new_message(club):
    await club.ann.command("preferences", display="text")
    await club.ann.menu("Classic", "Play now", in_dm=True)
    await club.arrange_at(club.ann.private_table, "red-7 red-8 red-9", *LAST_CARD[1:])
    first = club.ann.panel
    await club.ann.click("Red 7")
    for _ in range(4):
        await club.wait(3)
    (hand,) = club.ann.dms
    assert (hand.id > first.id, hand.ephemeral, "YOUR TURN" in hand.text, "<:" in hand.text) == (
        True,
        False,
        True,
        False,
    )


async def test_with_a_game_it_opens_a_lobby_for_one_round_whatever_the_servers_default(club):
    await club.add_moderator().command("settings", flash_target=200)
    await club.ann.command("play", game="flash")
    assert "One round · 6 s a turn" in club.board.text
    assert "Play now" in club.ann._answer(await club.ann.actor.user.slash("uno play", game="flip")).labels
    assert "Friends play in a server" in (await club.ann.menu("Flip", "Invite friends", in_dm=True)).text


async def test_the_servers_channels_and_kicks_are_obeyed(club):
    moderator, games = club.add_moderator(), club.guild.create_text_channel("games")
    page = await club.ann.menu("Blast")
    await club.ann.menu("Flash", "Play now")
    mine = await club.ann.menu("My games")
    await moderator.command("settings", allow_channel=games)
    for attempt in (club.ann.command("play"), club.ann.click("Play now", page), club.ann.click("Continue", mine)):
        await refused(club, attempt, f"UNO is played in <#{games.id}>")
    assert "Private game" in (await club.ann.menu("Blast", "Play now", channel=games)).text
    await moderator.command("kick", player=club.bob.actor, days=1)
    await refused(club, club.bob.command("play", games), "A moderator has kept you")


async def test_help_leads_to_the_menu(club):
    page = await club.ann.command("help")
    await club.ann.click("Menu", page)
    assert "My games" in page.labels


@pytest.mark.parametrize("may_write", [True, False])
async def test_a_new_server_is_greeted_once_if_the_bot_may_write_in_its_system_channel(club, may_write):
    closed = {} if may_write else {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = club.guild.create_text_channel("welcome", overwrites=closed)
    await club.env.settle()
    guild = club.env.bot.get_guild(club.guild.id)
    guild._system_channel_id = channel.id
    for _ in range(2):
        await club.as_bot(club.env.bot.get_cog("Menu").on_guild_join(guild))
        await club.add_moderator().command("settings", reset=True)
    assert len(club.messages(channel)) == may_write
    if may_write:
        menu = await club.ann.click("Menu", club.messages(channel)[0])
        assert menu.ephemeral and "My games" in menu.labels


@pytest.mark.parametrize(
    ("game", "in_order"),
    [
        ("Blast", ["You loaded slot 1. Click… safe", "You set off slot 3", "Wild Blast", "You called UNO", "You win"]),
        ("Flash", ["no clock yet", "You face 2 cards", "drew 4 cards", "SLAP! NOW", "Ready check", "<t:", "You win"]),
    ],
)
async def test_a_lesson_gives_advice_at_each_step_and_ends_in_play_now(club, game, in_order):
    hand, began = await club.ann.menu("Learn", game), club.env.backend.clock.elapsed
    seen = await club.ann.play_alone()
    assert all(text.count("💡") == 1 for text in seen)
    rest = iter(seen)
    assert [words for words in in_order if not any(words in text for text in rest)] == []
    assert club.env.backend.clock.elapsed - began < 60
    assert hand.labels == ["Play now", "Menu"]
    assert not await club.registry.db.connection.run("SELECT 1 FROM uno_stats")
    assert f"UNO {game} · Private game" in (await club.ann.click("Play now")).text


@pytest.mark.parametrize("mode", LESSONS)
def test_a_lesson_is_a_scenario_that_its_learner_wins(mode):
    played = replay(codec.encode(LESSONS[mode]))
    assert (played.refused, played.match.winners) == ([], (0,))


async def test_a_lesson_offers_only_its_own_move_and_keeps_its_place_across_a_restart(club):
    hand = await club.ann.menu("Learn", "Blast")
    await club.ann.play_alone(until=lambda game: game.moves == 10)
    await club.wait(20 * 60)
    await club.restart()
    assert hand.enabled == ["UNO!", "More"]
    await club.ann.click("UNO!")
    await club.ann.click("UNO!")
    assert "one step at a time" in hand.text
    await club.ann.play_alone()
    assert "You win" in hand.text


async def test_a_slow_learner_of_flash_loses_nothing(club):
    hand = await club.ann.menu("Learn", "Flash")
    await club.ann.play_alone(until=lambda game: game.racing)
    await club.wait(600)
    assert "SLAP! NOW" in hand.text
    await club.ann.click("SLAP!")
    await club.ann.play_alone(until=lambda game: game.moves == 10)
    for _ in range(4):
        await club.wait(10)
        assert "Too slow!" in hand.text and hand.cards == ["Yellow 9"]
        await club.ann.click("Ready")
    await club.ann.click("Yellow 9")
    assert "You win" in hand.text


@pytest.mark.parametrize(("timer", "clock"), [(4, "Move within 4 s, or you draw 2"), (0, "have no clock")])
async def test_flashs_ready_check_says_how_the_clock_and_the_slap_work(club, timer, clock):
    await club.lobby("flash", timer=timer)
    await club.ann.press("Deal")
    assert clock in club.bob.panel.text and "The slowest draws 2" in club.bob.panel.text
