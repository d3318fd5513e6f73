from bot.rankings.ratings import rating


async def win(club, winner, mode="blast", **scenario):
    players = await club.position(mode, "red-7", "red-8", options={"scoring": "single"}, turn=winner, **scenario)
    await players[winner].click(f"Red {7 + winner}")


async def test_stats_count_games_wins_and_streaks_per_variant(club):
    assert "has not finished a match" in (await club.ann.command("stats")).text
    for winner in (0, 0, 1, 0):
        await win(club, winner)
    await win(club, 1, "flash")
    page = (await club.bob.command("stats", player=club.ann.actor)).text
    assert "UNO Blast\nGames: 4 · Wins: 3 (75%)\nWin streak: 1 · Best streak: 2" in page
    assert "UNO Flash\nGames: 1 · Wins: 0 (0%)" in page
    board = (await club.cy.command("leaderboard")).text
    assert "UNO Blast\n🥇 **ann**" in board
    assert "UNO Flash\n🥇 **bob**" in board
    assert "UNO Flash" not in (await club.cy.command("leaderboard", game="blast")).text


async def test_stats_are_per_server(club):
    await win(club, 0)
    guild = club.env.create_guild("second")
    result = await guild.add_member(club.ann.actor.user).slash(guild.create_text_channel("x"), "uno stats")
    assert "has not finished" in club.ann._answer(result).text


async def test_blasts_and_the_best_slap_are_kept(club):
    ann, bob = await club.position("blast", "blue-1", "red-8", options={"scoring": "single"}, triggers=[1])
    await ann.click("Draw")
    await ann.click("Slot 1")
    await bob.click("Red 8")
    await club.position("flash", "red-slap red-slap red-7", "blue-1 blue-2", picks=[0, 0])
    for label, seconds in (("Red Slap ×2", 0.7), ("Red Slap", 0.9)):
        await ann.click(label)
        await club.wait(seconds)
        await bob.click("SLAP!")
    await ann.click("Red 7")
    assert "Blasts taken: 1" in (await ann.command("stats")).text
    assert "Best slap: 0.70 s" in (await bob.command("stats")).text


async def test_leaving_is_a_loss_and_a_match_stopped_before_any_move_counts_for_nobody(club):
    ann, bob = await club.deal()
    await club.cy.command("join")
    await ann.command("stop")
    await club.position("blast", "red-7 red-8 red-9", "red-1 red-2 red-4", options={"scoring": "single"})
    await ann.click("Red 7")
    await bob.click("Red 1")
    await club.cy.command("join")
    await ann.command("leave")
    leaver, stayer, latecomer = [
        await club.registry.db.stats.of(club.guild.id, "blast", p.id) for p in (ann, bob, club.cy)
    ]
    assert (leaver.games, leaver.wins, stayer.wins, latecomer) == (1, 0, 1, None)
    assert rating(stayer) > rating(leaver)


async def test_people_who_lose_to_a_computer_together_gain_no_rating(club):
    ann, bob = await club.lobby(scoring="single")
    await ann.press("Add computer")
    await ann.press("Deal")
    await club.arrange("red-7 blue-1", "red-8 blue-2", "red-9", turn=2)
    await club.wait(5)
    for player in (ann, bob):
        page = (await player.command("stats")).text
        assert "Games: 1 · Wins: 0" in page
        assert "Rating: none yet" in page


async def test_forget_me_erases_a_person_from_stats_finished_games_and_open_tables(club):
    await win(club, 0)
    ann, bob, _ = await club.deal("blast", 3)
    await ann.press("My hand")
    dm = ann.actor.user.dm_channel.id
    traces, stored = (str(ann.id), '"ann"', "'ann'", str(dm)), await club.everything_stored()
    assert all(trace in stored for trace in traces)
    question = ann._answer(await ann.actor.user.slash("uno forget-me"))
    await ann.click("Erase", question)
    assert ("is erased" in question.text, question.buttons) == (True, [])
    stored = await club.everything_stored()
    assert [trace for trace in traces if trace in stored] == []
    assert "**ann**" not in club.board.text
    assert ("no longer in this round" in ann.panel.text, ann.panel.buttons) == (True, [])
    assert "Games: 1" in (await bob.command("stats")).text
    await bob.command("leave")
    assert str(ann.id) not in await club.everything_stored(), "and the end of that match does not bring them back"


async def test_only_a_moderator_changes_settings(club):
    assert "Only a moderator" in (await club.ann.command("settings", blast_slots=8)).text
    assert "4 slots" in (await club.ann.command("blast start")).text


async def test_a_servers_defaults_apply_unless_the_command_says_otherwise(club):
    moderator = club.add_moderator()
    await moderator.command("settings", blast_slots=8, blast_timer=0, flash_timer=4)
    await club.restart()
    assert "Saved" in (await moderator.command("settings", blast_target=100)).text
    assert "First to 100 points · 5 slots · no timer" in (await club.ann.command("blast start", slots=5)).text
    assert "One round · 4 s a turn" in (await moderator.command("settings")).text
    assert "First to 500 points · 4 slots · 60 s" in (await moderator.command("settings", reset=True)).text


async def test_games_start_only_in_allowed_channels(club):
    moderator, games = club.add_moderator(), club.guild.create_text_channel("games")
    await moderator.command("settings", allow_channel=games)
    assert f"played in <#{games.id}>" in (await club.ann.command("blast start")).text
    assert "Deal" in (await club.ann.command("blast start", games)).labels
    await moderator.command("settings", remove_channel=games)
    assert "Deal" in (await club.ann.command("blast start")).labels


async def test_with_threads_on_each_game_gets_its_own(club):
    await club.add_moderator().command("settings", threads=True, allow_channel=club.channel)
    await club.ann.command("blast start")
    await club.bob.command("flash start")
    first, second = club.channel.threads
    assert ["Deal" in club.messages(thread)[-1].labels for thread in (first, second)] == [True, True]
    await club.ann.command("stop", first)
    assert "Deal" in (await club.ann.command("blast start", first)).labels, "a thread needs no thread of its own"
