import discord
import pytest

from tests.cogs.club import open_club, refused


async def test_start_posts_a_lobby_with_its_options(club):
    lobby = await club.ann.command("blast start", scoring="tally", target=200, slots=6, timer=0)
    assert lobby.labels == [
        *("One round", "Join", "Add computer", "Deal", "Invite", "Tell me next time"),
        *("Options", "Rules", "Leave"),
    ]
    assert "Lowest total wins when someone reaches 200 · 6 slots · no timer" in lobby.text


async def test_the_deal_turns_the_lobby_into_the_board_and_sends_hands(club):
    ann, bob = await club.lobby("flash")
    lobby = club.board
    await ann.press("Deal")
    assert (club.board.id, club.board.reactions) == (lobby.id, ["📣", "👋"])
    for seat, player in enumerate((ann, bob)):
        (dm,) = player.dms
        assert dm.cards == sorted(card.name for card in club.match.hands[seat])


async def test_a_seventh_player_is_refused(club):
    await club.lobby(players=6)
    await refused(club, club.gus.press("Join"), "full")
    await refused(club, club.ann.press("Add computer"), "full")
    await club.ann.press("Deal")
    await refused(club, club.gus.command("join"), "full")


async def test_joining_twice_and_dealing_alone_are_refused(club):
    await club.lobby(players=1)
    await refused(club, club.ann.press("Join"), "already")
    await refused(club, club.ann.press("Deal"), "at least 2")
    await refused(club, club.ann.command("hand"), "not been dealt")


async def test_a_channel_has_one_table(club):
    await club.lobby()
    await refused(club, club.cy.command("flash start"), "already has a table")


async def test_two_starts_at_once_open_one_table(club):
    async with club.delayed_events():
        await club.ann.command("blast start")
        await club.bob.command("flash start")
    assert len(club.registry.tables) == len(club.messages(club.channel)) == 1


async def test_a_server_has_a_limit_of_tables(tmp_path):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}", MAX_TABLES_PER_SERVER="1") as club:
        await club.lobby()
        other = club.guild.create_text_channel("other")
        await refused(club, club.cy.command("blast start", other), "limit of 1 tables")
        await club.ann.command("stop")
        assert not (await club.cy.command("blast start", other)).ephemeral


@pytest.mark.parametrize("command", ["join", "leave", "hand", "table", "pause", "resume", "stop"])
async def test_a_command_with_no_table_says_how_to_start_one(club, command):
    await refused(club, club.ann.command(command), "/uno blast start")


@pytest.mark.parametrize(
    "command", ["blast start", "flash start", "join", "table", "history", "leaderboard", "settings"]
)
async def test_a_command_in_a_dm_is_refused(club, command):
    assert "not in a DM" in (await club.ann.actor.user.slash(f"uno {command}")).response.content
    assert not club.registry.tables


async def test_help_and_rules_work_anywhere_and_name_every_command(club):
    page = (await club.ann.command("help")).text
    for command in club.env.bot.tree.get_command("uno").walk_commands():
        assert command.name == "help" or f"/{command.qualified_name}" in page
    assert "UNO Blast" in club.ann._answer(await club.ann.actor.user.slash("uno rules")).text
    await club.lobby("flash")
    assert "blaster" not in (await club.ann.command("rules")).text
    assert "blaster" in (await club.ann.command("rules", game="blast")).text


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        ("add_reactions", "Add Reactions"),
        ("embed_links", "Embed Links"),
        ("read_message_history", "Read Message History"),
    ],
)
async def test_a_missing_permission_is_named(club, flag, name):
    channel = club.guild.create_text_channel(
        "x", overwrites={club.guild.me: discord.PermissionOverwrite(**{flag: False})}
    )
    await refused(club, club.ann.command("blast start", channel), f"without **{name}**. A moderator can allow")


async def test_only_the_host_or_a_moderator_deals_stops_or_kicks(club):
    ann, bob, cy = await club.lobby(players=3)
    for attempt in (bob.press("Deal"), bob.command("stop"), bob.command("kick", player=ann.actor)):
        await refused(club, attempt, "Only the host or a moderator")
    moderator = club.add_moderator()
    await moderator.press("Deal")
    await ann.command("kick", player=cy.actor)
    assert "removed from this table" in cy.panel.text
    await refused(club, ann.command("kick", player=club.gus.actor), "not playing")
    await moderator.command("stop")
    assert "was stopped" in club.board.text
    assert ann.panel.labels == ["Rematch", "Details", "Match log"]


async def test_the_host_role_passes_on_and_the_last_to_leave_closes_the_table(club):
    ann, bob = await club.lobby()
    await bob.press("Add computer")
    await ann.press("Leave")
    assert "👑 **bob**" in club.board.text
    await bob.press("Leave")
    assert "Everyone has left" in club.board.text
    assert not club.registry.tables


async def test_a_spectator_gets_a_private_word(club):
    await club.deal()
    for attempt in (club.gus.press("My hand"), club.gus.press("Pause"), club.gus.command("leave")):
        await refused(club, attempt, "not playing at this table")


@pytest.mark.parametrize("at_once", [False, True])
async def test_a_doubled_click_in_the_lobby_counts_once(club, at_once):
    await club.lobby()
    for label in ("Add computer", "Deal"):
        async with club.delayed_events():
            await club.ann.press(label)
            await club.ann.click(label, club.board, at_once=at_once)
    assert (len(club.match.hands), club.match.round, len(club.ann.dms)) == (3, 1, 1)


async def test_a_flood_of_clicks_is_turned_away(club):
    await club.deal()
    await club.wait(1)
    answers = [(await club.gus.click("My hand", club.board, at_once=True)).text for _ in range(11)]
    assert ["10 clicks a second" in answer for answer in answers] == [False] * 10 + [True]
    await club.wait(1)
    assert "not playing" in (await club.gus.press("My hand")).text


async def test_names_stay_text(club):
    await club.ann.command("blast start")
    for nick in ("@everyone", "**x** <@1> [a](http://b.c)", "\u202e'); DROP TABLE uno_stats;--"):
        await club.add(f"user{len(nick)}", nick=nick).press("Join")
    await club.ann.press("Deal")
    for text in (club.board.text, club.ann.panel.text):
        for live in ("@everyone", "**x**", "<@1>", "](", "http://", "\u202e"):
            assert live not in text
    assert r"\*\*x\*\*" in club.board.text


async def test_one_person_sits_at_tables_in_two_servers(club):
    await club.position("blast", "red-7 red-8 red-9", "blue-7 blue-8")
    first = club.ann.panel
    guild = club.env.create_guild("second")
    channel, ann = guild.create_text_channel("table"), guild.add_member(club.ann.actor.user)
    lobby = (await ann.slash(channel, "uno flash start")).response
    await ann.click(lobby, label="Add computer")
    await club.wait(0.6)
    await ann.click(lobby, label="Deal")
    second = club.ann.panel
    await club.ann.click("Red 7", first)
    assert (f"<#{club.channel.id}>" in first.text, f"<#{channel.id}>" in second.text) == (True, True)
    assert (club.hand(0), "Ready" in second.enabled) == (["red-8", "red-9"], True)


async def test_a_rematch_keeps_seats_and_options_even_after_a_restart(club):
    ann, bob = await club.position("blast", "red-7", "blue-7", options={"scoring": "single", "slots": 5})
    await ann.click("Red 7")
    result = club.board
    await club.restart()
    await refused(club, club.gus.click("Rematch", result), "Only a player of that game")
    lobby = await bob.click("Rematch", result)
    assert "👑 **bob**\n👤 **ann**" in lobby.text
    assert "One round · 5 slots" in lobby.text
    assert "You are in the rematch" in (await ann.click("Rematch", result)).text
    await bob.command("stop")
    lobby = await ann.click("Play UNO Flash", result)
    assert ("UNO Flash" in lobby.text, "6 s a turn" in lobby.text, "**bob**" in lobby.text) == (True, True, True)


async def test_between_rounds_the_host_may_end_the_match(club):
    ann, bob = await club.position("blast", "red-7 red-8", "red-1", turn=1)
    await bob.click("Red 1")
    assert "**bob** · 15 pts (+15)" in club.board.text
    await refused(club, bob.press("End match"), "Only the host")
    await ann.click("Concede", await ann.press("End match"))
    assert "**bob** wins!" in club.board.text
    assert (await club.details()).attachments


@pytest.mark.logs_errors
async def test_a_bug_still_gets_the_caller_an_answer(club, monkeypatch):
    await club.lobby()
    monkeypatch.setattr("bot.tables.draft.rules.start", lambda *_: 1 / 0)
    await refused(club, club.ann.press("Deal"), "went wrong on my side")
