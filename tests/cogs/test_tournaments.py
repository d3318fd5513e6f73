import re
from collections import Counter

import discord
import pytest

from bot.tournaments.stages import READY_WITHIN
from tests.cogs.club import open_club, refused


def is_notice(message):
    return message.text.startswith("-# 🏟️")


def notice(club):
    return next(m for m in reversed(club.messages(club.channel)) if is_notice(m))


def tournament(club):
    return club.env.bot.director.in_channel(club.channel.id)


def thread_of(club, table):
    return next(thread for thread in club.channel.threads if thread.id == table.game.channel)


async def sign_up(club, entrants, game="classic", **options):
    await club.gus.command("tournament start", game=game, **options)
    people = [person for person in club.crowd(entrants + 1) if person is not club.gus][:entrants]
    for person in people:
        await person.click("Sign up", notice(club))
    return people


async def begin(club, entrants, game="classic", **options):
    people = await sign_up(club, entrants, game, **options)
    await club.gus.click("Begin", notice(club))
    return people


async def get_ready(club, table, absent=()):
    for seat in table.game.unready:
        if (player := club.player_at(seat, table)) not in absent:
            await player.click("Ready", club.board_in(thread_of(club, table)))


async def finish(club, table, favourite=None):
    """The favourite wins if they sit here, and else the first person."""
    here = [seat for seat in table.game.people if not table.game.seats[seat].away]
    winner = next((seat for seat in here if club.player_at(seat, table) is favourite), here[0])
    main, club.channel = club.channel, thread_of(club, table)
    if winner in table.notice.without_hand:  # a crowd's DMs are opened a few at a time
        assert "press **My hand** to see your cards" in club.board.text
        await club.player_at(winner, table).press("My hand")
    await club.move(last=winner, table=table)
    club.channel = main


async def play_stage(club, favourite=None):
    for table in list(club.registry.tables.values()):
        await get_ready(club, table)
        await finish(club, table, favourite)
    club.check_every_message()


@pytest.mark.parametrize("game", ["blast", "flash", "classic", "flip"])
async def test_four_people_play_whole_games_up_to_a_champion(club, game):
    people = await begin(club, 4, game, games=1)
    main = club.channel
    for _ in ("qualifier", "final"):
        (table,) = club.registry.tables.values()
        thread = thread_of(club, table)
        assert f"<#{thread.id}>" in notice(club).text
        assert all(any(f"<@{person.id}>" in text for text in club.texts(thread)) for person in people)
        await get_ready(club, table)
        club.channel = thread
        await club.play_out(people)
        assert club.record.discrepancy is None
        champion, club.channel = club.player_at(table.game.match.winners[0], table), main
    assert f"**{champion.actor.name}** is the champion!" in notice(club).text
    assert f"<@{champion.id}>" in club.texts()[-1]
    assert (tournament(club), notice(club).buttons, club.registry.tables) == (None, [], {})
    assert "Games: 2" in (await club.ann.command("stats")).text


@pytest.mark.parametrize(("entrants", "sizes"), [(14, {4: 2, 3: 2}), (64, {4: 16})])
async def test_a_big_night_survives_a_no_show_a_leaver_and_a_deleted_thread(club, entrants, sizes):
    await begin(club, entrants)
    late, left, lost, *others = tables = list(club.registry.tables.values())
    assert Counter(len(table.game.seats) for table in tables) == sizes
    assert len(club.channel.threads) == len({thread.name for thread in club.channel.threads}) == len(tables)
    no_show, leaver, favourite = club.player_at(0, late), club.player_at(0, left), club.player_at(0, others[0])
    met = [{seat.user for seat in table.game.seats} for table in tables]

    for table in tables:
        await get_ready(club, table, absent=[no_show])
    assert (late.game.match, "⏳" in club.board_in(thread_of(club, late)).text) == (None, True)
    await leaver.command("leave", thread_of(club, left))
    await club.as_bot(club.env.bot.http.delete_channel(lost.game.channel))
    for table in (left, *others):
        await finish(club, table, favourite)
    await club.wait(READY_WITHIN + 1)
    assert late.game.seats[0].automatic
    assert tournament(club).stage == 1
    await finish(club, late)
    for loser in (no_show, leaver):
        assert f"**{loser.actor.name}** · 0 pts" in notice(club).text

    second = [{seat.user for seat in table.game.seats} for table in club.registry.tables.values()]
    assert sum(map(len, second)) == entrants
    assert max(len(one & other) for one in met for other in second) == 1, "nobody meets anyone again"
    await play_stage(club, favourite)
    (final,) = club.registry.tables.values()
    assert f"**{favourite.actor.name}** · 200 pts" in notice(club).text
    assert [seat.name for seat in final.game.seats] == re.findall(r"\d\\\. \*\*(\w+)", notice(club).text)[:4]
    favourite = club.player_at(3, final)
    await play_stage(club, favourite)
    assert f"**{favourite.actor.name}** is the champion!" in notice(club).text


async def test_a_restart_between_any_two_steps_changes_nothing(club):
    await sign_up(club, 6, seats=3, games=1)
    await club.restart()
    await club.gus.click("Begin", notice(club))
    while tournament(club):
        for step in (get_ready, finish):
            await club.restart()
            await step(club, min(club.registry.tables.values(), key=lambda table: table.game.channel))
    assert len(club.channel.threads) == 3
    assert sum("is the champion" in text for text in club.texts()) == 2, "the standings and the announcement"


async def test_a_latecomer_enters_at_the_next_game_and_who_withdraws_gets_no_more(club):
    await begin(club, 4, seats=5)
    latecomer = club.people[5]
    assert "from the next game" in (await latecomer.click("Sign up", notice(club))).text
    assert "no more games" in (await club.bob.click("Withdraw", notice(club))).text
    await play_stage(club)
    (table,) = club.registry.tables.values()
    assert sorted(seat.name for seat in table.game.seats) == ["ann", "cy", "dee", "fay"]
    await refused(club, club.people[6].click("Sign up", notice(club)), "too late")


async def test_a_slow_table_ends_on_its_standings(club):
    await sign_up(club, 4, games=1)
    panel = await club.gus.click("Options", notice(club))
    await club.gus.choose(panel, "Timer: off")
    assert "no timer" in panel.text
    await club.gus.click("Begin", notice(club))
    (table,) = club.registry.tables.values()
    await get_ready(club, table)
    await club.move(0, table=table)
    await club.player_at(1, table).click("Pause")
    await club.wait(table.game.tournament_part.ends_at - table.game.tournament_part.deals_at + READY_WITHIN + 1)
    assert "Time is up" in club.board_in(thread_of(club, table)).text
    assert tournament(club).in_final


async def test_a_night_that_everyone_walks_away_from_ends_by_itself(club):
    await begin(club, 4)
    for _ in range(60):
        await club.wait(120)
    assert (tournament(club), club.registry.tables) == (None, {})
    assert "nobody played" in notice(club).text


async def test_one_person_can_play_a_night_against_computers(club):
    await sign_up(club, 1, seats=2, games=1)
    for _ in range(3):
        await club.gus.click("Add computer", notice(club))
    await club.gus.click("Begin", notice(club))
    for _ in range(400):
        for table in [table for table in club.registry.tables.values() if table.game.people]:
            await get_ready(club, table)
            await finish(club, table)
        if not tournament(club):
            break
        await club.wait(10)
    assert "**ann** is the champion" in notice(club).text


async def test_the_organiser_stops_it_and_its_tables(club):
    await begin(club, 4)
    (table,) = club.registry.tables.values()
    thread = thread_of(club, table)
    assert "Game 1 of 2" in (await club.ann.command("tournament standings", thread)).text
    await refused(club, club.ann.command("tournament stop"), "Only the organiser")
    await refused(club, club.gus.command("join", thread), "tournament's table")
    await club.gus.command("tournament stop")
    assert ("was stopped" in notice(club).text, club.registry.tables) == (True, {})
    await refused(club, club.gus.command("tournament standings"), "no tournament")


async def test_what_would_go_wrong_is_said_before_anything_begins(tmp_path):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}", MAX_TABLES_PER_SERVER="2") as club:
        no_threads = {club.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
        closed = club.guild.create_text_channel("closed", overwrites=no_threads)
        await refused(club, club.gus.command("tournament start", closed, game="flip"), "Create Public Threads")
        await refused(club, club.gus.command("tournament start", game="blast", seats=7), "seats 6 players at most")
        await sign_up(club, 3, seats=2)
        await refused(club, club.ann.command("tournament start", game="flip"), "already has a tournament")
        await refused(club, club.ann.click("Begin", notice(club)), "Only the organiser")
        await refused(club, club.ann.click("Sign up", notice(club)), "already signed up")
        await refused(club, club.gus.click("Begin", notice(club)), "at least 4 entrants")
        for person in club.people[3:5]:
            await person.click("Sign up", notice(club))
        await refused(club, club.gus.click("Begin", notice(club)), "too little room")
        assert not club.channel.threads


async def test_a_sixty_fifth_entrant_is_refused_and_long_names_fit(club):
    club.people = [club.add(f"{'W_' * 15}{number:02}") for number in range(65)]
    await begin(club, 64)
    await refused(club, club.people[-1].click("Sign up", notice(club)), "64 entrants at most")
    assert notice(club).text.count(" · 0 pts") == 64


async def test_a_deleted_standings_message_comes_back(club):
    await begin(club, 4)
    old = notice(club)
    await club.add_moderator().actor.delete(old)
    assert notice(club).id != old.id


async def test_forget_me_reaches_a_tournament(club):
    await begin(club, 4)
    await play_stage(club)
    await club.bob.erase()
    assert "bob" not in notice(club).text
    await play_stage(club)
    stored = await club.everything_stored()
    assert (str(club.bob.id) in stored, "bob" in stored) == (False, False)
