"""Getting people to a lobby, and the limits on pings."""

import discord
import simcord

from tests.cogs.club import open_club, refused

SIX_HOURS = 6 * 3600


async def reopen(club, host=None, **options):
    if table := club.registry.by_channel.get(club.channel.id):
        await next(each for each in club.people if each.id == table.game.host).command("stop")
    await club.wait(1)
    return await (host or club.ann).command("play", game="blast", **options)


def shut_out(club, player):
    return club.guild.create_text_channel(
        "secret", overwrites={player.actor: discord.PermissionOverwrite(view_channel=False)}
    )


async def test_with_pings_a_friend_who_sits_down_with_one_press(club):
    await club.ann.command("play", game="blast", **{"with": club.bob.actor})
    (ping,) = club.pings()
    assert ping.text == f"<@{club.bob.id}>: **ann** invites you to 💥 UNO Blast."
    assert "You have a seat" in (await club.bob.click("Join", ping)).text
    assert "Players (2 of 6)" in club.board.text
    assert club.notified() == {"bob": 1}


async def test_with_alone_is_kept_through_the_menu(club):
    menu = await club.ann.command("play", **{"with": club.bob.actor})
    for label in ("Flip", "Back", "Flash", "Invite friends"):
        assert not club.notified()
        await club.ann.click(label, menu)
    assert (club.notified(), club.table.game.mode) == ({"bob": 1}, "flash")


async def test_with_invites_to_the_lobby_that_one_sits_in(club):
    await club.lobby("flip")
    assert "Invited" in (await club.bob.command("play", game="flip", **{"with": club.cy.actor})).text
    await refused(club, club.gus.command("play", game="flip", **{"with": club.cy.actor}), "already has a table")
    assert club.notified() == {"cy": 1}


async def test_with_refuses_a_bot_oneself_and_someone_who_cannot_see_the_channel(club):
    secret, robot = shut_out(club, club.bob), club.guild.add_member(club.env.create_user("robot", bot=True))
    for guest, cause in (
        (robot, "is a bot"),
        (club.ann.actor, "yourself"),
        (club.bob.actor, "cannot see this channel"),
    ):
        for options in ({"game": "flip"}, {}):
            await refused(club, club.ann.command("play", secret, **options, **{"with": guest}), cause)
    assert not club.notified()


async def test_invite_pings_those_that_it_can_once_and_says_why_not_the_others(club):
    await club.lobby()
    robot = simcord.UserHandle(club.env, club.env.backend.bot_user)
    said = (await club.ann.invite(club.cy, club.bob, robot, club.gus)).text
    assert f"Invited: <@{club.cy.id}> and <@{club.gus.id}>" in said
    assert "already has a seat" in said and "is a bot" in said
    await club.restart()
    assert "already been pinged to this table" in (await club.bob.invite(club.cy)).text
    assert (len(club.pings()), club.notified()) == (1, {"cy": 1, "gus": 1})
    await refused(club, club.cy.press("Invite"), "not playing at this table")


async def test_an_invitation_that_was_ignored_is_not_repeated_for_six_hours_and_one_that_was_taken_up_is(club):
    bob = {"with": club.bob.actor}
    await reopen(club, **bob)
    assert "has not taken up your last invitation" in (await reopen(club, **bob)).text
    await club.wait(SIX_HOURS)
    await reopen(club, **bob)
    await club.bob.press("Join")
    await reopen(club, **bob)
    assert club.notified() == {"bob": 3}


async def test_nobody_gets_more_than_three_invitations_even_from_someone_who_erases_their_data(club):
    for _ in range(4):
        answer = await reopen(club, **{"with": club.bob.actor})
        await club.ann.erase()
    assert "has had 3 invitations in six hours" in answer.text
    assert club.notified() == {"bob": 3}


async def test_nobody_sends_more_than_twenty(club):
    guests = club.crowd(23)[1:]
    await club.ann.command("classic start")
    for start in range(0, 22, 9):
        said = await club.ann.invite(*guests[start : start + 9])
    assert "You have sent 20 invitations" in said.text
    assert club.notified().total() == 20


async def test_an_invitation_has_a_way_out_that_can_be_undone(club):
    await reopen(club, **{"with": club.bob.actor})
    answer = await club.bob.click("No more invitations", club.pings()[0])
    assert "has asked not to be invited" in (await reopen(club, club.cy, **{"with": club.bob.actor})).text
    await club.bob.click("Allow invitations", answer)
    await reopen(club, club.cy, **{"with": club.bob.actor})
    assert club.notified() == {"bob": 2}


async def test_nobody_is_invited_while_discord_will_not_say_who_they_are(club):
    await club.lobby()
    club.env.inject_error("GET", "/guilds/*", status=503, times=1)
    assert "Try again in a moment" in (await club.ann.invite(club.cy)).text
    assert not club.notified()


async def test_an_invitation_that_discord_refuses_is_reported_and_can_be_sent_again(club):
    await club.lobby()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=1)
    assert "could not post the invitation (error 50013)" in (await club.ann.invite(club.cy)).text
    assert "Invited" in (await club.ann.invite(club.cy)).text


async def test_tell_me_next_time_pings_once_in_six_hours_until_its_way_out_is_pressed(club):
    await reopen(club)
    for player in (club.ann, club.bob, club.cy):
        answer = await player.press("Tell me next time")
    assert answer.ephemeral and not club.notified()
    await reopen(club)
    assert club.notified() == {"bob": 1, "cy": 1}
    answer = await club.cy.click("Stop telling me", club.pings()[0])
    await club.cy.click("Tell me next time", answer)  # which does not start the six hours again
    await club.restart()
    await reopen(club)
    assert club.notified() == {"bob": 1, "cy": 1}
    await club.cy.click("Stop telling me", club.pings()[0])
    await club.ann.command("stop")
    await club.wait(SIX_HOURS)
    await club.gus.command("flash start")
    assert club.notified() == {"ann": 1, "bob": 2, "cy": 1}


async def test_a_regular_is_not_told_twice_nor_of_a_table_that_they_cannot_see_nor_of_a_private_game(club):
    await reopen(club)
    await club.bob.press("Tell me next time")
    await club.cy.menu("Blast", "Play now")
    await club.cy.command("play", shut_out(club, club.bob), game="flip")
    assert not club.notified()
    await reopen(club, **{"with": club.bob.actor})
    await reopen(club)
    assert "already been pinged" in (await club.ann.invite(club.bob)).text
    assert club.notified() == {"bob": 2}


async def test_a_host_who_has_been_away_for_two_minutes_is_told_of_a_join_once(club):
    await club.lobby()
    await club.wait(100)
    await club.ann.press("Add computer")
    await club.wait(200)
    assert not club.notified()
    await club.cy.press("Join")
    assert "you have company at your UNO table: **bob** and **cy**" in club.pings()[0].text
    await club.gus.press("Join")
    await club.restart()
    await club.wait(200)
    assert club.notified() == {"ann": 1}
    await club.ann.press("Deal")
    assert club.pings() == []


async def test_everyone_seated_is_warned_before_a_lobby_closes_and_any_of_them_can_keep_it_open(club):
    await club.cy.command("preferences", ping="never")
    await club.lobby(players=3)
    await club.ann.press("Add computer")
    await club.wait(25 * 60 + 1)
    (warning,) = club.pings()
    assert f"<@{club.cy.id}>: your UNO table closes <t:" in warning.text
    assert club.notified() == {"ann": 1, "bob": 1}
    await refused(club, club.gus.click("Keep open", warning), "not playing at this table")
    await club.bob.click("Keep open", warning)
    await club.wait(24 * 60)
    assert (club.pings(), club.table.game.over) == ([], False)
    await club.wait(61)
    await club.wait(5 * 60)
    assert (club.pings(), club.notified()) == ([], {"ann": 2, "bob": 2})
    assert "closed because nobody was playing" in club.board.text


async def test_a_long_match_is_made_one_round_with_one_press_of_its_host(club):
    await club.lobby(rounds=5)
    await refused(club, club.bob.press("One round"), "Only the host")
    await club.ann.press("One round")
    assert "One round · 4 slots" in club.board.text and "One round" not in club.board.labels


async def test_forget_me_leaves_nothing_of_invitations_private_games_or_dailies(database_url):
    async with open_club(database_url) as club:
        await forget_bob(club)
        await club.cy.press("Tell me next time")
        await reopen(club)
        assert club.notified()["cy"] == 2
        await club.cy.click("Stop telling me", club.pings()[-1])
        await club.wait(5 * SIX_HOURS)
        for table in ("uno_invitations", "uno_regulars", "uno_tries", "uno_day_boards"):
            assert not await club.registry.db.connection.run(f"SELECT 1 FROM {table}")


async def forget_bob(club):
    await reopen(club, **{"with": club.bob.actor})
    await reopen(club, club.bob, **{"with": club.cy.actor})
    await club.bob.press("Tell me next time")
    await club.cy.press("Join")
    await club.bob.menu("Flash", "Play now")
    await club.bob.menu("Daily", "Play today's")
    await club.bob.menu("Daily")
    await club.bob.erase()
    await club.wait(1)
    assert str(club.bob.id) not in await club.everything_stored()
    assert "bob" not in await club.everything_stored()
    assert [table.game.solo for table in club.registry.tables.values()] == [None]
    page = await club.bob.menu("Daily")
    assert "You have had your one try" in page.text and page.labels == ["Back"]
