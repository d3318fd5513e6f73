"""What a moderator can do about one person, and what a tournament does by itself."""

import re

import pytest

from bot.tables.game import Pause
from bot.tournaments.stages import READY_WITHIN
from db.connection import StoreError
from tests.cogs.club import refused
from tests.cogs.test_rankings import club as club
from tests.cogs.test_tournaments import (
    begin,
    finish,
    get_ready,
    is_notice,
    notice,
    play_stage,
    sign_up,
    thread_of,
    tournament,
)

DAY = 86400


def listed(club, message=None):
    """Place, name and points."""
    lines = re.findall(r"(\d+)\\\. \W+(\w+)\W+ · (\d+) pt", (message or notice(club)).text)
    return [(int(place), name, int(points)) for place, name, points in lines]


def only_table(club):
    (table,) = club.registry.by_channel.values()
    return table


@pytest.mark.parametrize("alone", [False, True])
async def test_after_three_pauses_a_persons_further_ones_end_by_themselves(club, alone):
    await club.lobby("blast", 1 if alone else 2, timer=0)
    for label in ("Add computer", "Deal"):
        await club.ann.press(label)
    for _ in range(3):
        await club.ann.command("pause")
        await club.wait(60)
        assert club.table.game.pause is Pause.ASKED
        await club.ann.command("resume")
    await club.ann.command("pause")
    assert ("by itself" in club.board.text) != alone
    await club.restart()
    await club.wait(31)
    assert bool(club.table.game.pause) == alone
    if not alone:
        await club.bob.command("pause")
        assert "by itself" not in club.board.text


async def test_a_kick_for_some_days_holds_everywhere_in_the_server_and_says_until_when(club):
    ann, bob, cy = await club.lobby(players=3)
    table, club.channel = club.table, club.guild.create_text_channel("other")
    await sign_up(club, 3)
    await refused(club, ann.command("kick", player=cy.actor, days=2), "Only a moderator")
    until = re.search(r"<t:\d+:f>", (await club.mod.command("kick", player=cy.actor, days=2)).text)[0]
    assert (table.game.seat_of(cy.id), tournament(club).entrant_of(cy.id)) == (None, None)
    await cy.erase()
    await club.restart()
    await bob.command("flip start")
    for attempt in (
        lambda: cy.command("blast start", club.guild.create_text_channel("third")),
        lambda: cy.command("tournament start", club.guild.create_text_channel("fourth"), game="flip"),
        lambda: cy.command("join"),
        lambda: cy.press("Join"),
        lambda: cy.click("Sign up", notice(club)),
    ):
        await refused(club, attempt(), f"until {until}")
    assert str(cy.id) not in await club.everything_stored()
    await club.wait(2 * DAY)
    assert not (await cy.command("blast start")).ephemeral


async def test_days_0_lifts_it_also_at_the_table_that_they_were_put_off(club):
    await club.lobby(players=3)
    await club.mod.command("kick", player=club.cy.actor, days=30)
    assert "may play" in (await club.mod.command("kick", player=club.cy.actor, days=0)).text
    await club.cy.press("Join")
    assert club.table.game.seat_of(club.cy.id) == 2


async def test_someone_who_is_kept_out_is_neither_seated_by_a_rematch_nor_calls_one(club):
    await club.win(0, 3)
    await club.mod.command("kick", player=club.cy.actor, days=1)
    await refused(club, club.cy.press("Rematch"), "until")
    finished = club.board
    await club.ann.press("Rematch")
    await refused(club, club.cy.click("Rematch", finished), "until")
    assert [seat.name for seat in club.table.game.seats] == ["ann", "bob"]


async def test_a_griefers_own_table_goes_with_them(club):
    await club.ann.command("blast start", sit=False)
    await club.mod.command("kick", player=club.ann.actor, days=1)
    assert not club.registry.by_channel


async def test_entrants_and_computers_are_removed_at_the_sign_up(club):
    await sign_up(club, 2)
    for label in ("Add computer", "Add computer", "Remove computer"):
        await club.gus.click(label, notice(club))
    await refused(club, club.ann.command("kick", player=club.bob.actor), "Only the organiser")
    await refused(club, club.gus.command("kick", player=club.cy.actor), "not in this tournament")
    assert "out of the tournament" in (await club.gus.command("kick", player=club.bob.actor)).text
    await club.bob.erase()
    await refused(club, club.bob.click("Sign up", notice(club)), "removed from this tournament")
    assert [each.seat.name for each in tournament(club).entrants] == ["ann", "Bolt"]


@pytest.mark.parametrize("where", ["own thread", "other thread", "channel"])
async def test_a_kick_holds_for_the_whole_tournament(club, where):
    await begin(club, 8)
    own, other = club.registry.tables.values()
    await get_ready(club, own)
    victim = club.player_at(0, own)
    channel = club.channel if where == "channel" else thread_of(club, own if where == "own thread" else other)
    await club.gus.command("kick", channel, player=victim.actor)
    while tournament(club):
        assert not [table for table in club.registry.by_channel.values() if table.game.seat_of(victim.id) is not None]
        await play_stage(club)
    assert listed(club)[-1] == (8, victim.actor.name, 0)


@pytest.mark.parametrize(("wins", "line"), [(True, "100 pts 🏅"), (False, "0 pts\n")])
async def test_whoever_plays_the_computer_that_fills_a_table_plays_for_points(club, wins, line):
    await begin(club, 5, seats=2)
    table = next(each for each in club.registry.tables.values() if each.game.seats[1].level)
    await get_ready(club, table)
    await club.arrange_at(table, "red-7" if wins else "blue-1 blue-2", "red-7", turn=int(not wins))
    await (club.player_at(0, table).click("Red 7") if wins else club.wait(10))
    assert f"**{table.game.seats[0].name}** · {line}" in notice(club).text


async def test_when_a_no_shows_computer_goes_out_the_board_and_the_standings_name_one_winner(club):
    await begin(club, 4)
    table = only_table(club)
    await get_ready(club, table, absent=[club.player_at(0, table)])
    await club.wait(READY_WITHIN + 1)
    await club.arrange_at(table, "red-7", "blue-3", "blue-1", "blue-2", turn=0)
    await club.wait(10)
    names, board = [seat.name for seat in table.game.seats], club.board_in(thread_of(club, table)).text
    assert (f"**{names[2]}** wins!" in board, f"played for them: **{names[0]}**" in board) == (True, True)
    assert listed(club) == [(1, names[2], 100), (2, names[3], 67), (3, names[1], 33), (4, names[0], 0)]


@pytest.mark.parametrize("how", ["stop in the lobby", "stop", "void"])
async def test_a_game_that_a_moderator_stops_or_strikes_out_gives_no_points(club, how):
    await begin(club, 4)
    table = only_table(club)
    if how != "stop in the lobby":
        await get_ready(club, table)
    if how == "void":
        await finish(club, table)
        assert listed(club)[0][2] == 100
    await (club.mod.command("season", void=1) if how == "void" else club.mod.command("stop", thread_of(club, table)))
    assert ({(place, points) for place, _, points in listed(club)}, tournament(club).stage) == ({(1, 0)}, 2)


async def test_the_closing_list_begins_with_the_final_and_is_kept_until_the_next_tournament(club):
    await begin(club, 8, games=1)
    await play_stage(club)
    final = only_table(club)
    await play_stage(club, club.player_at(3, final))
    names = [seat.name for seat in final.game.seats]
    assert [line[:2] for line in listed(club)[:4]] == [*enumerate([names[3], *names[:3]], 1)]
    assert [thread for thread in club.channel.threads if not thread._channel.thread_metadata.archived] == []
    assert len(club.messages(club.channel)) == 2, "the standings and the announcement"
    mark = len(club.env.http_requests)
    await club.restart()
    assert not [each for each in club.env.http_requests[mark:] if each.path.startswith("/channels")]
    assert listed(club, await club.ann.command("tournament standings")) == listed(club)
    await club.gus.command("tournament start", game="flip")
    await club.gus.command("tournament stop")
    await refused(club, club.ann.command("tournament standings"), "no tournament")
    assert await club.registry.db.connection.run("SELECT 1 FROM uno_tournaments") == []


async def test_buried_standings_come_down_with_the_next_result(club):
    await begin(club, 4)
    for _ in range(10):
        await club.ann.actor.send(club.channel, "chat")
    await play_stage(club)
    assert [message.id for message in club.messages(club.channel) if is_notice(message)] == [notice(club).id]
    assert club.messages(club.channel)[-1].id == notice(club).id


async def test_preferences_are_those_of_the_moment_but_never_silence_the_call_to_a_table(club):
    await sign_up(club, 4)
    await club.bob.command("preferences", ping="never", language="de")
    await club.gus.click("Begin", notice(club))
    table = only_table(club)
    assert table.game.seats[table.game.seat_of(club.bob.id)].preferences.language == "de"
    assert f"<@{club.bob.id}>" in club.texts(thread_of(club, table))[-1]


async def test_clicking_does_not_keep_a_tournaments_table_paused(club):
    await begin(club, 4)
    table = only_table(club)
    await get_ready(club, table)
    await club.ann.command("pause", thread_of(club, table))
    for _ in range(5):
        await club.ann.command("hand", thread_of(club, table))
        await club.wait(25)
    assert table.game.pause is None


async def test_a_sign_up_that_is_purged_comes_back(club):
    await sign_up(club, 2)
    old, chat = notice(club), await club.ann.actor.send(club.channel, "chat")
    await club.as_moderator(club.env.bot.http.delete_messages(club.channel.id, [old.id, chat.id]))
    assert notice(club).id != old.id


@pytest.mark.parametrize("step", ["expiry", "ban", "stop", "start", "showing"])
async def test_a_step_that_fails_is_taken_again(club, step, monkeypatch):
    async def down(*_):
        raise StoreError("down")

    await sign_up(club, 4, **{"starts_in": 1} if step == "start" else {})
    if step == "stop":
        await club.gus.click("Begin", notice(club))
    with monkeypatch.context() as patch:
        patch.setattr(*(club.registry.db.tables if step == "stop" else club.registry.db.tournaments, "save"), down)
        if step == "ban":
            await club.as_moderator(club.env.bot.http.ban(club.bob.id, club.guild.id))
        elif step == "stop":
            await club.gus.command("tournament stop")
        await club.wait(DAY + 1 if step == "expiry" else 65)
    if step == "showing":
        club.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013, times=1)
        await club.bob.click("Withdraw", notice(club))
    await club.wait(301 if step == "showing" else 31)
    words = {"expiry": "never begun", "stop": "was stopped", "start": "Game 1 of 2"}.get(step, "3 of 64")
    assert (words in notice(club).text, bool(club.registry.tables)) == (True, step == "start")


async def test_a_tournament_begins_at_the_time_that_it_shows_and_calls_its_entrants_before(club):
    people = await sign_up(club, 4, starts_in=60)
    assert f"<t:{round(tournament(club).opened + 3600)}:f>" in notice(club).text
    await club.wait(50 * 60)
    await club.restart()
    assert len(club.texts()) == 1
    await club.wait(6 * 60)
    assert ([f"<@{each.id}>" in club.texts()[-1] for each in people], tournament(club).stage) == ([True] * 4, 0)
    await club.restart()
    await club.wait(4 * 60 + 1)
    assert (len(club.registry.tables), sum("tournament begins" in text for text in club.texts())) == (1, 1)


async def test_with_too_few_entrants_at_that_time_the_organiser_is_told_and_may_begin_later(club):
    await sign_up(club, 3, starts_in=5)
    await club.wait(3600)
    assert ("at least 4" in club.texts()[-1], f"<@{club.gus.id}>" in club.texts()[-1]) == (True, True)
    for label in ("Add computer", "Begin"):
        assert ("by itself" in notice(club).text, tournament(club).stage) == (False, 0)
        await club.gus.click(label, notice(club))
    assert tournament(club).stage == 1


async def test_an_organiser_who_plays_can_kick_a_no_show_but_not_a_rival(club):
    await sign_up(club, 3)
    for label in ("Sign up", "Begin"):
        await club.gus.click(label, notice(club))
    table = only_table(club)
    await get_ready(club, table, absent=[club.bob])
    await club.wait(READY_WITHIN + 1)
    await finish(club, table)
    await refused(club, club.gus.command("kick", player=club.ann.actor), "Ask a moderator")
    assert "out of the tournament" in (await club.gus.command("kick", player=club.bob.actor)).text


async def test_a_moderator_who_kicks_the_other_finalist_concedes_the_title(club):
    club.people[0] = club.ann = club.mod
    await begin(club, 4, seats=2, games=1)
    await play_stage(club, club.mod)
    final = only_table(club)
    await get_ready(club, final)
    await club.move(0, 1, table=final)
    (rival,) = {club.player_at(seat, final) for seat in (0, 1)} - {club.mod}
    await club.mod.command("kick", player=rival.actor)
    assert f"**{rival.actor.name}** is the champion" in notice(club).text


async def test_a_tournaments_table_is_not_paused_twice_without_a_move(club):
    await begin(club, 4)
    table = only_table(club)
    await get_ready(club, table)
    for name in ("pause", "resume"):
        await club.ann.command(name, thread_of(club, table))
    await refused(club, club.bob.command("pause", thread_of(club, table)), "without a move")
    await club.move(0, table=table)
    assert "Paused" in (await club.bob.command("pause", thread_of(club, table))).text


async def test_an_organiser_who_is_kept_out_gets_their_tournament_back_with_days_0(club):
    await sign_up(club, 4)
    await club.mod.command("kick", player=club.gus.actor, days=3)
    await refused(club, club.gus.click("Begin", notice(club)), "Only the organiser")
    await club.mod.command("kick", player=club.gus.actor, days=0)
    await club.gus.click("Begin", notice(club))
    assert tournament(club).stage == 1
