"""A result as each screen shows it."""

import pytest

from bot.commands.replay import _report
from tests.cogs.club import open_club, refused
from tests.cogs.test_rankings import club as club


async def test_the_losers_of_a_round_are_placed_by_what_they_hold(club):
    await club.win(1, 4)
    places = [(await person.command("history")).text for person in club.people[:4]]
    assert ["place 2 of 4" in places[0], "won" in places[1], "place 4 of 4" in places[3]] == [True] * 3
    assert all(line in club.board.text for line in ("🥇 **bob**", "🥈 **ann**", "🥉 **cy**", "4\\. **dee**"))
    ratings = [(await club.registry.db.stats.of(club.guild.id, "classic", each.id)).mu for each in club.people[:4]]
    assert ratings[1] > ratings[0] > ratings[2] > ratings[3]


async def test_ending_a_match_against_computers_stands_on_its_scores(club):
    await club.lobby("classic", 1, target=500)
    for label in ("Add computer", "Deal"):
        await club.ann.press(label)
    await club.move(last=0)
    await club.ann.press("End match")
    assert ("**ann** wins!" in club.board.text, "concede" in club.board.text) == (True, False)
    await club.details()
    assert (club.record.record.verdict, "🏆 won" in (await club.ann.command("history")).text) == (None, True)


async def test_where_the_table_overrules_the_rules_the_log_and_the_record_say_so(club):
    ann, bob = players = await club.deal("blast", target=5000)
    while club.match.in_play:
        if not any([await player.take_turn(club.rng) for player in players]):
            await club.wait(1)
    leader, other = (ann, "bob") if club.match.round_winner == 0 else (bob, "ann")
    club.table.game.host, gain = leader.id, max(club.match.scores)
    await leader.click("Concede", await leader.press("End match"))
    await club.details()
    told, log = "\n".join(_report(club.record)), await ann.press("Match log")
    for words in ("By the rules alone", f"{leader.actor.name} conceded", f"Match won by {other}", "record verifies"):
        assert words in told
    for words in (f"**{other}** won the match", "who conceded", "Totals after round 1", f"(+{gain})"):
        assert words in log.text
    for words in ("  ann was dealt ", "  The trigger is now slot ", " holds ", " took "):
        assert words in told


async def test_the_file_of_a_long_log_is_in_the_readers_language(club, monkeypatch):
    monkeypatch.setattr("bot.screens.pages.match_log.ROOM", 100)
    await club.play_out(await club.deal("flash"))
    await club.gus.command("preferences", language="de")
    (file,) = (await club.gus.press("Match log")).attachments
    text = club.env.backend.cdn.get(file.url).decode()
    assert ("Platz 1" in text, " played " in text) == (True, False)


async def test_a_kick_that_all_agree_to_takes_back_what_it_gave(club):
    ann, bob = await club.deal("classic", target=500)
    await club.move(0, last=1)
    await ann.command("kick", player=bob.actor)
    assert "Wins: 1" in (await bob.command("stats")).text
    await bob.click("Agree")
    assert "has not finished a match" in (await bob.command("stats")).text


async def test_equals_share_a_place_and_the_banned_have_none(database_url):
    async with open_club(database_url) as club:
        moderator, (ann, bob, cy, dee) = club.add_moderator(), club.people[:4]
        await club.win(0)
        club.ann, club.people = cy, [cy, dee]
        await club.win(0)

        async def shown():
            await club.wait(1)
            pages = [await bob.command("leaderboard", period=period) for period in ("all", "week")]
            return "\n".join(each.text for each in (*pages, await bob.command("season")))

        text = await shown()
        assert (text.count("🥇"), text.count("🥉"), "🥈" in text) == (6, 6, False)
        await club.as_moderator(club.env.bot.http.ban(ann.id, club.guild.id))
        assert "**ann**" not in await shown() + (await moderator.command("season", close=True)).text
        await club.as_moderator(club.env.bot.http.unban(ann.id, club.guild.id))
        assert "🥇 **ann**" in await shown()


async def test_an_empty_season_is_not_closed(club):
    await club.win(0)
    await club.mod.command("season", close=True)
    await refused(club, club.mod.command("season", close=True), "Season 2 has no finished match")


async def test_a_default_target_makes_the_match_a_scored_one(club):
    assert "First to 200 points" in (await club.mod.command("settings", flash_target=200)).text
    assert "First to 200 points" in (await club.ann.command("flash start")).text


@pytest.mark.parametrize("still_allowed", [False, True])
async def test_a_rematch_from_a_dm_keeps_to_the_allowed_channels(club, still_allowed):
    await club.win(0)
    games = club.channel if still_allowed else club.guild.create_text_channel("games")
    await club.mod.command("settings", allow_channel=games)
    answer = await club.bob.click("Rematch")
    assert (club.channel.id in club.registry.by_channel, "is played in" in answer.text) == (
        still_allowed,
        not still_allowed,
    )


async def test_changing_the_game_keeps_what_was_chosen_and_nothing_else(club):
    await club.lobby("classic", target=200, stacking="any", timer=30)
    panel = await club.ann.press("Options")
    for game, terms in [
        ("UNO Blast", "First to 200 points · 4 slots · 30 s a turn"),
        ("UNO Flip", "First to 200 points · 30 s a turn · Stacking"),
        ("UNO Flash", "First to 200 points · 6 s a turn"),
    ]:
        await club.ann.choose(panel, game)
        assert terms in club.board.text
    await club.ann.command("stop")
    await club.lobby("blast")
    await club.ann.choose(await club.ann.press("Options"), "UNO Flash")
    assert "One round · 6 s a turn" in club.board.text


async def test_someone_who_has_left_and_waits_to_be_dealt_in_is_not_playing(club):
    await club.lobby("classic")
    for label in ("Add computer", "Deal"):
        await club.ann.press(label)
    await club.move(0, 1)
    for person, name in ((club.ann, "leave"), (club.ann, "join"), (club.bob, "stop")):
        await person.command(name)
    assert "conceded" not in (await club.bob.command("history")).text


async def test_erasing_oneself_takes_no_rating_from_the_winner(club):
    await club.deal("classic")
    await club.move(0, 1)
    await club.ann.erase()
    assert "rating 1138" in club.board.text


async def test_nobody_waits_for_the_agreement_of_someone_who_is_erased(club):
    await club.deal("classic", 3)
    await club.move(0, 1, 2)
    await club.ann.command("stop")
    await club.bob.press("Agree")
    await club.cy.erase()
    assert "agreed to stop" in (await club.details()).text
    assert str(club.cy.id) not in await club.everything_stored()
    assert "has not finished" in (await club.ann.command("stats")).text


async def test_the_log_of_a_match_that_was_struck_out_says_so(club):
    await club.win(0)
    finished = club.board
    await club.mod.command("season", void=1)
    assert "struck out" in (await club.ann.click("Match log", finished)).text
