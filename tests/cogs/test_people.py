"""Being called, playing from a DM, and who may still steer a table."""

from datetime import timedelta

import discord
import pytest

from tests.cogs.club import Seen, refused

HANDS = "red-7 red-8 blue-1", "red-9 blue-2 blue-3"


async def in_dm(player, name):
    result = await player.actor.user.slash(f"uno {name}")
    return Seen(player.club.env, (result.followups[-1] if result.followups else result.response)._message)


def pinged(club, player):
    return any(f"<@{player.id}>" in text for text in club.texts())


@pytest.mark.parametrize(
    ("ping", "at_once", "late"), [("at-once", True, True), ("late", False, True), ("never", False, False)]
)
async def test_a_player_chooses_when_to_be_pinged_also_in_the_middle_of_a_game(club, ping, at_once, late):
    ann, bob = await club.position("blast", *HANDS)
    assert "Saved" in (await bob.command("preferences", ping=ping)).text
    await ann.click("Red 7")
    await club.wait(1)
    assert pinged(club, bob) == at_once
    await club.wait(40)
    assert pinged(club, bob) == late


async def test_the_ready_check_pings_whoever_it_waits_for(club):
    ann, bob = await club.lobby("flash")
    await ann.press("Deal")
    assert pinged(club, bob)
    for player in (ann, bob):
        await player.click("Ready")
    assert not pinged(club, bob)


async def test_where_a_hand_goes_is_chosen_or_remembered(club):
    ann, bob, cy = await club.deal("blast", 3)
    await ann.press("My hand")
    await bob.command("preferences", hand="channel")
    await cy.command("preferences", hand="dm")
    await cy.press("My hand")
    await ann.command("stop")
    await club.restart()
    before = [len(player.dms) for player in (ann, bob, cy)]
    await club.deal("blast", 3)
    assert [len(player.dms) - had for player, had in zip((ann, bob, cy), before, strict=True)] == [0, 0, 1]
    assert all(player.panel.ephemeral and "Draw" in player.panel.labels for player in (ann, bob))


async def test_hand_stats_leave_and_rematch_work_in_a_dm(club):
    ann, bob = club.people[:2]
    assert "not playing at any table" in (await in_dm(ann, "hand")).text
    await club.position("blast", *HANDS)
    hand = await in_dm(ann, "hand")
    await ann.click("Red 7", hand)
    await bob.click("Red 9")
    assert "YOUR TURN" in hand.text
    assert "counts as a loss" in (await in_dm(ann, "leave")).text
    assert "Games: 1 · Wins: 1" in (await in_dm(bob, "stats")).text
    await bob.click("Rematch")
    assert "Deal" in club.board.labels


async def test_the_second_to_press_rematch_is_told_that_they_are_in(club):
    await club.win(0)
    last = club.board
    await club.ann.click("Rematch", last)
    assert "You are in the rematch" in (await club.bob.click("Rematch", last)).text


async def test_a_rematch_days_later_seats_only_who_asks(club):
    await club.win(0)
    await club.wait(2 * 86400)
    await club.bob.press("Rematch")
    assert [seat.name for seat in club.table.game.seats] == ["bob"]


async def test_someone_carried_into_a_rematch_who_never_clicks_gets_no_result(club):
    await club.win(1)
    await club.ann.press("Rematch")
    await club.ann.press("Deal")
    await club.move(last=0)
    assert "Not rated" in (await club.details()).text
    assert "Games: 1 · Wins: 1" in (await club.bob.command("stats")).text


async def test_a_kick_holds_for_the_table_and_its_rematches(club):
    ann, _, cy = await club.deal("blast", 3)
    await ann.command("kick", player=cy.actor)
    await refused(club, cy.press("Join"), "removed from this table")
    await ann.command("stop")
    await refused(club, cy.press("Rematch"), "removed from this table")
    await ann.press("Rematch")
    await refused(club, cy.press("Join"), "removed from this table")


async def test_the_host_role_moves_in_the_open_and_comes_back(club):
    ann, bob = await club.position("classic", *HANDS, draw_pile=["green-1"] * 20)
    assert "**ann** 👑" in club.board.text
    for _ in range(3):
        await club.wait(61)
        await bob.click("Draw")
        if "Pass" in bob.panel.enabled:
            await bob.click("Pass")
    assert "**bob** 👑" in club.board.text
    assert "You are the host now" in bob.panel.text
    await ann.click("I'm back")
    assert "**ann** 👑" in club.board.text


async def test_a_refused_reaction_is_explained_on_the_hand_and_the_board(club):
    ann, bob = await club.position("flash", "red-7 blue-1", "red-9 blue-2 blue-3", picks=[1, 0])
    await ann.click("Red 7")
    await bob.tap("📣")
    assert ("⚠️" in bob.panel.text, "⚠️ **bob**" in club.board.text, club.hand(0)) == (True, True, ["blue-1"])


@pytest.mark.parametrize(("name", "shown"), [("👩‍🚀 می‌خواهم", "👩‍🚀 می‌خواهم"), ("\u3164", "Player")])
async def test_a_name_keeps_its_joiners_and_is_never_blank(club, name, shown):
    assert f"**{shown}**" in (await club.add("x", nick=name).command("blast start")).text


async def test_a_new_nickname_is_picked_up(club):
    ann, _ = await club.position("blast", *HANDS)
    await club.as_bot(club.env.bot.http.edit_member(club.guild.id, ann.id, nick="Annie"))
    await ann.press("My hand")
    assert "**Annie**" in club.bob.panel.text


async def test_a_ban_acts_at_once(club):
    ann, bob, _ = await club.position("blast", *HANDS, HANDS[1])
    await club.move(0, 1, 2)
    await club.as_moderator(club.env.bot.http.ban(ann.id, club.guild.id))
    assert (club.match.seated, club.table.game.host, ann.panel.buttons) == ([1, 2], bob.id, [])
    await club.wait(2)
    await club.move(last=1)
    await club.as_moderator(club.env.bot.http.unban(ann.id, club.guild.id))
    assert await club.registry.db.stats.of(club.guild.id, "blast", ann.id) is None


@pytest.mark.parametrize("how", ["left", "shut out", "timed out"])
async def test_who_may_no_longer_take_part_cannot_pause_from_a_dm(club, how):
    ann, *_ = await club.position("blast", *HANDS, HANDS[1])
    http = club.env.bot.http
    if how == "left":
        club.guild.remove_member(ann.actor)
    elif how == "shut out":
        deny = discord.Permissions(view_channel=True).value
        await club.as_moderator(http.edit_channel_permissions(club.channel.id, ann.id, "0", str(deny), 1))
    else:
        until = (discord.utils.utcnow() + timedelta(days=9999)).isoformat()
        await club.as_moderator(http.edit_member(club.guild.id, ann.id, communication_disabled_until=until))
    assert "no longer take part" in (await ann.click("Pause")).text
    assert not club.table.game.pause


async def test_with_no_timer_someone_who_left_the_server_does_not_hold_the_game_up(club):
    ann, *_ = await club.position("blast", *HANDS, HANDS[1], options={"timer": 0})
    mark = len(club.env.http_requests)
    await club.move(0, 1, 2)
    assert not [call for call in club.calls(mark)[0] if "/members/" in call.path], "a move looks nobody up"
    club.guild.remove_member(ann.actor)
    await club.wait(180)
    assert club.match.seated == [1, 2]
