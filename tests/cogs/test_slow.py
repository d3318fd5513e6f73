"""Slow games: a day for each turn, in a thread, with each turn by DM."""

import re

import pytest

from bot.tables import admission
from tests.cogs.club import open_club, refused
from tests.payloads import cards_among, choices_among, is_hand

HOUR = 3600
DAY = 24 * HOUR
HANDS = ("red-7 red-8 red-9 red-1", "red-2 red-4 red-5 red-6", "red-1 red-2 red-3 red-skip")


async def lobby(club, game="classic", players=3):
    """The club moves into its thread."""
    home = club.home = getattr(club, "home", club.channel)
    await club.wait(1)
    opened = await club.ann.command("play", home, game=game, pace="slow")
    for player in club.people[1:players]:
        await player.click("Join", opened)
    club.channel = home.threads[-1]
    return club.people[:players]


async def position(club, *hands, game="classic", **scenario):
    """The first hand's owner has just been asked, and nobody else has had a DM."""
    await lobby(club, game, len(hands))
    await club.ann.press("Deal")
    club.env.backend.messages.update({each.actor.user.dm_channel.id: {} for each in club.people})
    await club.arrange(*hands, **scenario)
    return club.table.game.id


async def game_of(club, table):
    return await club.registry.saved_game(table)


def hands(player):
    return [each for each in player.dms if is_hand(each.payload)]


async def writes(club):
    return (await club.registry.db.connection.run("SELECT total_changes()"))[0][0]


async def archive(club, thread, **also):
    await club.as_moderator(club.env.bot.http.edit_channel(thread.id, archived=True, **also))


async def test_a_slow_table_gets_a_thread_and_leaves_the_channel_free(club):
    club.registry.tables_a_server = 1
    await lobby(club)
    assert "slow: a day for each turn" in club.board.text and "Players (3 of 10)" in club.board.text
    club.channel = club.home
    await club.deal("flash")
    await lobby(club, "blast")
    assert (await club.bob.menu("My games")).text.count("<#") == 3


async def test_each_turn_is_a_new_dm_that_stays_and_tells_all_that_has_happened(club):
    await position(club, *HANDS)
    for player, card in zip(club.people[:3] * 2, ("7", "2", "1", "8", "4", "2"), strict=True):
        await club.wait(5 * HOUR)
        await player.click(f"Red {card}")
    first, second, third = hands(club.ann)
    assert f"<#{club.channel.id}>" in third.text and "<t:" in third.text
    assert re.findall(r"(You|\*\*\w+\*\*) played \S+ (Red \d)", third.text) == [
        ("You", "Red 8"),
        ("**bob**", "Red 4"),
        ("**cy**", "Red 2"),
    ]
    assert third.enabled[:2] == ["Red 1", "Red 9"]
    assert all("Wait for your turn" in each.text for each in (first, second))
    assert (club.notified(), club.board.reactions) == ({}, [])


async def test_uno_is_called_for_everyone_and_a_draw_with_no_answer_is_taken(club):
    await lobby(club)
    panel = await club.ann.press("Options")
    await club.ann.choose(panel, "Stacking: any")
    await club.ann.click("Deal", panel)
    await club.arrange("red-draw-two red-8", "red-2 red-4", "red-1 red-2")
    had = len(club.bob.dms)
    await club.ann.click("Red Draw Two")
    assert (club.match.called, club.match.actor, len(club.match.hands[1]), len(club.bob.dms)) == ((0,), 2, 4, had)
    assert "called UNO" in club.cy.panel.text and "**bob** drew 2" in club.cy.panel.text
    await club.cy.click("UNO!")
    assert "UNO is called for you" in club.cy.panel.text


async def test_one_press_serves_a_whole_wild_blast(club):
    await position(club, "wild-blast red-8 red-9", *HANDS[1:], game="blast", triggers=[3])
    await club.ann.click("Wild Blast")
    await club.ann.click("Red")
    await club.bob.click("Slot 4")
    assert (len(club.match.hands[1]), club.match.actor) == (8, 2)


async def test_one_reminder_then_a_timeout_and_after_two_a_computer_but_the_host_stays_host(club):
    table = await position(club, HANDS[0], HANDS[1])
    await club.wait(18 * HOUR - 60)
    assert len(club.ann.dms) == 1
    await club.wait(120)
    assert "⏰ Your turn at" in club.ann.dms[-1].text
    await club.wait(6 * HOUR - 120)
    assert (len(club.ann.dms), (await game_of(club, table)).moves) == (2, 0)
    await club.wait(120)
    assert "**ann** ran out of time" in club.bob.panel.text and "YOUR TURN" not in club.ann.panel.text
    await refused_softly(club, club.bob.command("stop"), "Only the host")
    await club.bob.click("Red 2")
    await club.wait(DAY + 60)
    game = await game_of(club, table)
    assert (game.seats[0].away, game.host) == (True, club.ann.id)
    await club.ann.click("I'm back")
    assert not (await game_of(club, table)).seats[0].away


async def refused_softly(club, attempt, cause):
    """For a table that may be woken by it."""
    answer = await attempt
    assert answer.ephemeral and cause in answer.text


async def test_a_waiting_table_makes_no_request_or_write_and_leaves_memory(club):
    await position(club, *HANDS)
    await club.ann.click("Red 7")
    mark, before = len(club.env.http_requests), await writes(club)
    await club.wait(17 * HOUR)
    assert (club.calls(mark), await writes(club), club.registry.tables) == (([], []), before, {})
    await club.restart()
    assert [each.path for each in club.env.http_requests[mark:] if "/messages" in each.path] == []
    assert not club.registry.tables
    await club.bob.click("Red 2")
    assert [len(player.dms) for player in club.people[:3]] == [1, 1, 1]


@pytest.mark.parametrize(
    ("down", "up", "times_out"), [(10, 10, 24), (20, 20, 24), (10, 20, 26), (10, 40, 64), (20, 25, 49)]
)
async def test_a_restart_keeps_the_deadline_and_downtime_times_nobody_out(club, down, up, times_out):
    table = await position(club, *HANDS)
    await club.wait(down * HOUR)
    club.registry.drop_all()
    await club.wait((up - down) * HOUR)
    await club.restart()
    await club.wait((times_out - up) * HOUR - 60)
    assert (await game_of(club, table)).moves == 0
    await club.wait(120)
    assert (await game_of(club, table)).seats[0].timeouts == 1


async def test_a_dm_that_a_crash_cut_off_is_sent_after_the_restart_and_only_once(club):
    await position(club, *HANDS)
    club.env.inject_error("POST", f"/channels/{club.bob.actor.user.dm_channel.id}/messages", status=503, times=1)
    await club.ann.click("Red 7")
    assert club.bob.dms == []
    for _ in range(2):
        await club.restart()
    assert [len(player.dms) for player in club.people[:3]] == [1, 1, 0]


async def test_with_dms_closed_the_turn_and_its_reminder_are_pings_in_the_thread(club):
    club.bob.close_dms()
    await position(club, *HANDS)
    club.env.forget_the_past()
    await club.ann.click("Red 7")
    await club.wait(19 * HOUR)
    assert club.notified() == {"bob": 2}
    hand = await club.bob.click("My hand", club.pings()[-1])
    assert "**ann** played" in hand.text
    await club.bob.click("Red 2", hand)
    assert "YOUR TURN" in club.cy.panel.text


async def test_a_ping_that_the_thread_refuses_is_tried_again(club):
    club.bob.close_dms()
    await position(club, *HANDS)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=1)
    before = len(club.pings())
    await club.ann.click("Red 7")
    assert len(club.pings()) == before
    await club.wait(HOUR + 1)
    assert len(club.pings()) == before + 1


async def test_a_pause_stops_the_day_and_a_paused_game_is_warned_before_it_closes(club):
    table = await position(club, *HANDS)
    await club.wait(4 * HOUR)
    await club.bob.press("Pause")
    await club.wait(7 * DAY - HOUR)
    assert club.notified() == {"ann": 1, "bob": 1, "cy": 1}
    await club.cy.press("Resume")
    assert ["YOUR TURN" in each.text for each in club.ann.dms] == [False, True]
    await club.wait(20 * HOUR - 60)
    assert (await game_of(club, table)).moves == 0
    await club.wait(120)
    assert (await game_of(club, table)).moves


async def test_only_one_dm_asks_for_a_turn(club):
    await position(club, *HANDS)
    await club.wait(19 * HOUR)
    await club.ann.click("My hand", club.ann.dms[-1])
    assert ["YOUR TURN" in each.text for each in club.ann.dms] == [False, False, True]


async def test_in_words_each_step_of_a_turn_is_a_new_dm_and_its_end_is_shown(club):
    await club.ann.command("preferences", display="text")
    await position(club, "wild red-8 red-9", *HANDS[1:])
    await club.ann.click("Wild")
    await club.ann.click("Red")
    old, new = club.ann.dms
    assert "in another message" in old.text and "Wait for your turn" in new.text


async def test_the_end_reaches_everyone_and_a_rematch_invites_them(club):
    club.cy.close_dms()
    await position(club, "red-7", *HANDS[1:])
    await refused(club, club.gus.click("Join", club.pings(club.home)[-1]), "already been dealt")
    club.env.forget_the_past()
    await club.ann.click("Red 7")
    assert "**ann** wins!" in club.bob.panel.text and club.notified() == {"cy": 1}
    await club.wait(5 * HOUR)
    await club.bob.click("Rematch")
    assert "slow" in club.board.text and club.notified() == {"ann": 1, "cy": 2}


async def test_a_slow_lobby_stays_open_for_three_days_and_keeps_its_host(club):
    await lobby(club)
    await club.wait(2 * DAY)
    await archive(club, club.channel)
    await refused_softly(club, club.bob.press("Deal"), "Only the host")
    await club.wait(DAY - 60)
    assert "closes <t:" in club.pings()[-1].text and "Deal" in club.board.labels
    await club.wait(120)
    assert "closed because nobody was playing" in club.board.text


async def test_an_archived_thread_is_reopened_by_a_new_board_and_the_game_does_not_pause(club):
    table = await position(club, *HANDS)
    await club.wait(20 * 60)
    old = club.board.id
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/messages/*", status=400, code=50083, times=1)
    await archive(club, club.channel)
    assert club.board.id > old and not (await game_of(club, table)).pause


async def test_options_make_a_lobby_slow_which_moves_it_to_a_thread_and_drops_jump_in(club):
    home = club.channel
    await club.lobby("classic", jump_in=True, timer=30)
    await club.ann.choose(await club.ann.press("Options"), "Pace: slow")
    (club.channel,) = home.threads
    assert [each.labels for each in club.messages(home) if each.labels] == [["Join"]]
    assert "Players (2 of 10)" in club.board.text and "Jump-in" not in club.board.text
    panel = await club.ann.press("Options")
    await club.ann.click("Chaos", panel)
    assert "Jump-in" not in str(panel.payload) and club.table.game.options.timer == 0
    await refused(club, club.ann.choose(panel, "UNO Flash"), "cannot be slow")
    await club.wait(HOUR)
    await club.restart()
    await club.bob.command("blast start", home)
    await refused_softly(club, club.cy.command("blast start"), "already has a table")
    await club.ann.choose(await club.ann.press("Options"), "Pace: live")
    assert "30 s a turn" in club.board.text


async def test_it_says_why_flash_a_dm_and_a_voice_channel_cannot_be_slow(club):
    await refused(club, club.ann.command("play", game="flash", pace="slow"), "race against the clock")
    voice = club.guild.create_voice_channel("voice")
    await refused(club, club.ann.command("play", voice, game="flip", pace="slow"), "start it in a text channel")
    assert "only in a server" in club.ann._answer(await club.ann.actor.user.slash("uno play", pace="slow")).text
    assert club.channel.threads == []


async def test_the_menu_carries_the_pace_to_invite_friends(club):
    menu = await club.ann.command("play", pace="slow")
    await club.ann.click("Flip", menu)
    picker = await club.ann.click("Invite friends", menu)
    await club.ann.actor.select(picker, [club.bob.actor])
    (thread,) = club.channel.threads
    assert "slow" in club.board_in(thread).text and "invites you" in club.pings(thread)[0].text


async def test_slow_tables_have_limits_for_a_person_and_a_server_awake_or_not(club, monkeypatch):
    monkeypatch.setattr(admission, "SLOW_A_SERVER", 11)
    for _ in range(10):
        await lobby(club, players=1)
    await club.wait(HOUR)
    await refused(club, club.ann.command("play", club.home, game="flip", pace="slow"), "You sit at 10 slow tables")
    opened = await club.bob.command("play", club.home, game="flip", pace="slow")
    await refused(club, club.ann.click("Join", opened), "You sit at 10 slow tables")
    await refused(club, club.cy.command("play", club.home, game="flip", pace="slow"), "This server is at its limit")
    assert len(club.home.threads) == 11


@pytest.mark.parametrize("how", ["forget-me", "kick", "ban", "lock"])
async def test_what_happens_around_a_table_reaches_one_that_is_asleep(club, how):
    table = await position(club, *HANDS)
    await club.wait(HOUR)
    await club.restart()
    if how == "forget-me":
        await club.bob.click("Erase", await club.bob.command("forget-me", club.home))
        assert str(club.bob.id) not in await club.everything_stored()
    elif how == "kick":
        await club.add_moderator().command("kick", club.home, player=club.bob.actor, days=1)
    elif how == "ban":
        await club.as_moderator(club.env.bot.http.ban(club.bob.id, club.guild.id))
    else:
        await archive(club, club.channel, locked=True)
    game = await game_of(club, table)
    assert game.over if how == "lock" else game.seat_of(club.bob.id) is None


async def test_a_fortnight_for_three_at_two_tables(database_url):
    """With restarts, a timeout, closed DMs and an archived thread. Each person looks in every six hours."""
    async with open_club(database_url) as club:
        club.cy.close_dms()
        threads, tables, timeouts = [], [], 0
        for game in ("classic", "blast"):
            players = await lobby(club, game)
            await club.ann.press("Deal")
            threads.append(club.channel)
            tables.append(club.table.game.id)
        for hour in range(0, 14 * 24, 6):
            for player in players:
                for thread in threads if not (player is club.bob and 48 <= hour < 84) else ():
                    club.channel = thread
                    await look_in(player, thread)
            await club.wait(6 * HOUR)
            games = [await game_of(club, table) for table in tables]
            timeouts += any(game and game.seats[1].timeouts for game in games)
            if hour in (24, 60, 150):
                await club.restart()
            assert hour > 8 * 24 or not all(game.over for game in games)
            if hour == 30:
                await archive(club, threads[0])
            club.check_every_message()
            club.env.forget_the_past()
        assert timeouts
        assert all("wins!" in club.board_in(thread).text for thread in threads)
        assert [
            (await club.registry.db.stats.of(club.guild.id, m, club.cy.id)).games for m in ("classic", "blast")
        ] == [1, 1]
        assert (club.registry.tables, len(club.registry.sleepers), club.cy.dms) == ({}, 0, [])


async def look_in(player, thread):
    """Play the turn that their newest DM or ping from that table asks for, going only by what it shows."""
    club = player.club
    own = [each for each in hands(player) if f"<#{thread.id}>" in each.text]
    if f"**{player.actor.name}**'s turn" in club.board.text and player is club.cy:
        own = [await player.click("My hand", [each for each in club.pings() if str(player.id) in each.text][-1])]
    while own and (moves := sensible(own[-1])):
        await player.click(moves[0], own[-1])


def sensible(hand):
    on = hand.enabled
    return choices_among(on) or cards_among(on) or [label for label in on if label in ("Draw", "Pass", "I'm back")]
