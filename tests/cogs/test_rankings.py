"""Endings, concessions, history and seasons."""

import pytest

from tests.cogs.club import open_club, refused


@pytest.fixture
async def club(tmp_path):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        club.mod = club.add_moderator()
        yield club


async def totals(club):
    return [await club.registry.db.stats.of(club.guild.id, "classic", player.id) for player in club.people[:3]]


async def test_an_ending_shows_the_hands_and_stays_readable_after_the_next_deal(club):
    ann, bob = await club.deal("classic", target=100)
    await club.move(1, last=0)
    counted = next(line for line in (await club.details()).text.splitlines() if line.endswith(" = 59"))
    assert all(words in counted for words in ("**bob**", "Red 7", "Blue 2", "Wild"))
    assert "**ann** · 59 pts (+59)" in bob.panel.text
    await bob.click("Next round")
    assert all("**ann** won round 1" in message.text for message in (club.board, bob.panel))
    await ann.click("More")
    assert all(counted in message.text for message in (await club.details(), await ann.click("Details")))


async def test_the_last_screen_has_scores_ratings_awards_and_a_private_log(club):
    ann, bob = await club.deal("classic", rounds=2)
    await club.arrange("red-7", "blue-1 blue-2", turn=1)
    await bob.click("Draw")
    await ann.click("Red 7")
    await ann.click("Next round")
    await club.play_out([ann, bob])
    details = (await club.details()).text
    for words in ("rating ", "Card magnet", "Match #1"):
        assert words in club.board.text
    for words in ("Round by round", "This match was rated"):
        assert words in details
    assert "uno-bot" not in club.board.text + details


@pytest.mark.parametrize("options", [{"scoring": "single"}, {"target": 200}])
async def test_anyone_gets_the_whole_log_privately(club, options):
    await club.play_out(await club.deal("flash", 3, **options))
    log = await club.gus.press("Match log")
    whole = "".join(club.env.backend.cdn.get(each.url).decode() for each in log.attachments) or log.text
    assert log.ephemeral
    assert whole.count(" played ") == sum(" played " in line for line in club.record.story)


async def test_a_stop_concedes_until_everyone_else_agrees(club):
    ann, bob, cy = await club.deal("classic", 3)
    await club.move(0, 1, 2)
    assert "concedes the match" in (await ann.command("stop")).text
    assert [(own.games, own.rated_games, own.mu > 25) for own in await totals(club)] == [
        (1, 1, False),
        *[(1, 1, True)] * 2,
    ]
    await refused(club, ann.press("Agree"), "Nothing at this table is waiting for you")
    await bob.press("Agree")
    await club.restart()
    assert "This match was rated" in (await club.details()).text
    await cy.click("Agree")
    assert "everyone at the table agreed" in (await club.details()).text
    assert not any(own and own.games for own in await totals(club))


async def test_a_kicked_leader_is_told_and_wins(club):
    ann, bob = await club.deal("classic", target=500)
    await club.move(0, last=1)
    assert "concedes" in (await ann.command("kick", player=bob.actor)).text
    assert "removed from this table" in bob.panel.text
    assert "**bob** wins!" in club.board.text
    assert "left" not in club.board.text
    assert "🏳️ conceded" in (await ann.command("history")).text


async def test_history_lists_matches_and_head_to_head(club):
    assert "No finished matches" in (await club.ann.command("history")).text
    for winner in (0, 0, 1):
        await club.win(winner)
    text = (await club.cy.command("history", player=club.ann.actor)).text
    assert text.index("`#3`") < text.index("`#1`")
    assert (text.count("🏆 won"), "Against **bob**: ahead 2, behind 1" in text) == (2, True)


async def test_a_leaderboard_covers_each_period(club):
    for days in (8, 1, 0):
        await club.win(0)
        await club.wait(days * 86400)
    for period, games in (("tonight", 1), ("week", 2), ("season", 3), ("all", 3)):
        assert f"won {games} of {games}" in (await club.bob.command("leaderboard", period=period)).text


async def test_a_leaderboard_has_pages_and_shows_your_own_place(club):
    club.crowd(14)
    await club.win(0, 7)
    club.people = club.people[7:] + club.people[:7]
    club.ann = club.people[0]
    await club.win(0, 7)
    last = club.people[6]
    board = await last.command("leaderboard", game="classic")
    assert ("Page 1 of 2" in board.text, board.enabled) == (True, ["Next", "Stats", "History", "Season"])
    assert f"\\. **{last.actor.name}**" in board.text.partition("…")[2]
    own = await club.bob.click("Next", board)
    assert (own.ephemeral, "Page 2 of 2" in own.text, "**bob**" in own.text) == (True, True, True)
    await club.bob.click("Previous", own)
    assert "Page 1 of 2" in own.text


async def test_closing_a_season_announces_its_winners_and_keeps_the_totals(club):
    await club.win(0)
    await refused(club, club.ann.command("season", close=True), "Only a moderator")
    closed = await club.mod.command("season", close=True)
    assert (closed.ephemeral, "Season 1 is over" in closed.text, "🥇 **ann**" in closed.text) == (False, True, True)
    await club.wait(1)
    await club.win(1)
    now = (await club.cy.command("season")).text
    assert ("Season 2" in now, "🥇 **bob**" in now, "won 1 of 1" in now) == (True, True, True)
    assert "won 1 of 2" in (await club.cy.command("leaderboard")).text


async def test_after_void_the_ratings_are_as_if_the_match_had_not_been_played(database_url, tmp_path):
    async def ratings(url, winners, void=None):
        async with open_club(url) as club:
            for winner in winners:
                await club.win(winner, 3)
            if void:
                moderator = club.add_moderator()
                await refused(club, club.ann.command("season", void=void), "Only a moderator")
                await refused(club, moderator.command("season", void=9), "no match #9")
                assert "is struck out" in (await moderator.command("season", void=void)).text
                await refused(club, moderator.command("season", void=void), "already")
                assert "struck out" in (await club.ann.command("history")).text
            return [(own.games, own.wins, own.best_streak, own.mu, own.sigma) for own in await totals(club)]

    assert await ratings(database_url, (0, 2, 0, 1), void=2) == await ratings(f"sqlite:///{tmp_path}/b.db", (0, 0, 1))


async def test_forget_me_and_every_page_work_on_both_databases(database_url):
    async with open_club(database_url) as club:
        ann, bob = club.ann, club.bob
        await ann.command("preferences", ping="never")
        await club.win(0, 3)
        await club.add_moderator().command("season", close=True)
        await club.wait(1)
        await club.win(0, 3)

        async def pages():
            asked = [bob.command("leaderboard", period=period) for period in ("tonight", "week", "season", "all")]
            return ["**ann**" in (await page).text for page in (*asked, bob.command("history"), bob.command("season"))]

        assert all(await pages())
        await ann.erase()
        stored = await club.everything_stored()
        assert [trace for trace in (str(ann.id), '"ann"', "'ann'", "never") if trace in stored] == []
        assert not any(await pages())
        await club.wait(1)
        assert "Games: 2" in (await bob.command("stats")).text
        assert "is struck out" in (await club.add_moderator().command("season", void=1)).text
        assert str(ann.id) not in await club.everything_stored()
