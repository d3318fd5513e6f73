import pytest

from bot.engine.rules import VARIANTS
from tests.cogs.club import open_club, refused


async def test_the_host_changes_game_and_rules_without_retyping_the_command(club):
    ann, bob = await club.lobby("blast")
    await refused(club, bob.press("Options"), "Only the host or a moderator can change the options")
    panel = await ann.press("Options")
    assert (panel.ephemeral, "Save as server default" in panel.labels) == (True, False)
    await ann.choose(panel, "UNO Classic")
    (switches,) = (menu for menu in panel.menus if menu["max_values"] > 1)
    await ann.choose(panel, "Jump-in", *(entry["label"] for entry in switches["options"] if entry["default"]))
    await ann.choose(panel, "Stacking: any")
    assert all(words in club.board.text for words in ("UNO Classic", "Stacking: any", "Jump-in", "**bob**"))
    await ann.press("Deal")
    assert (club.match.mode, dict(club.match.options.house)) == ("classic", {"stacking": "any", "jump_in": True})
    assert panel.id not in [message.id for message in ann.ephemerals]


async def test_a_panel_that_has_outlived_the_deal_changes_nothing(club):
    ann, _ = await club.lobby("blast")
    panel = await ann.press("Options")
    club.env.inject_error("DELETE", "/webhooks/*", status=404, code=10015)
    await ann.press("Deal")
    before = club.table.game
    await ann.choose(panel, "UNO Flip")
    assert ("already been dealt" in panel.text, panel.menus, club.table.game) == (True, [], before)


@pytest.mark.parametrize("mode", VARIANTS)
async def test_every_entry_of_every_menu_takes_effect_and_can_be_taken_back(club, mode):
    ann, _ = await club.lobby(mode, scoring="points")
    panel, began = await ann.press("Options"), club.table.game.options
    for menu in panel.menus[2:]:  # after those of the game and the pace
        first = [entry["label"] for entry in menu["options"] if entry["default"]]
        others = [entry["label"] for entry in menu["options"] if not entry["default"]]
        seen, kept = [began], first * (menu["max_values"] > 1)
        for label in others:
            await ann.choose(panel, *kept, label)
            await club.wait(1)
            assert (label in panel.chosen, club.table.game.options in seen) == (True, False)
            seen.append(club.table.game.options)
        await ann.choose(panel, *first, menu=menu["placeholder"])
        if menu["placeholder"] == "Finish":  # which has made it one round
            await ann.choose(panel, "Scoring: points")
        assert (len(seen) > 1, club.table.game.options) == (True, began)


async def test_a_game_with_too_few_seats_is_refused(club):
    await club.lobby("classic", 7)
    await refused(club, club.ann.choose(await club.ann.press("Options"), "UNO Blast"), "seats 6 players at most")


async def test_a_moderator_saves_the_options_as_the_servers_default(club):
    await club.lobby("flip", jump_in=True, rounds=3)
    moderator = club.add_moderator()
    panel = await moderator.press("Options")
    await moderator.click("Save as server default", panel)
    assert "Saved" in panel.text
    await club.ann.command("stop")
    await moderator.command("settings", blast_slots=5)
    assert "3 rounds at most · 60 s a turn · Jump-in" in (await club.bob.command("flip start")).text


async def test_the_lobby_warns_of_an_hours_match(club):
    await club.lobby("blast", 4)
    assert "About 50 minutes with 4 players" in club.board.text


@pytest.mark.parametrize("mode", [mode for mode in VARIANTS if VARIANTS[mode].has_command])
async def test_a_match_ends_after_its_rounds(club, mode):
    await refused(club, club.ann.command(f"{mode} start", rounds=2, scoring="single"), "`rounds`")
    await club.deal(mode, rounds=1)
    await club.move(1, last=0)
    assert "**ann** wins!" in club.board.text


async def test_a_target_asks_for_a_scored_match(club):
    assert "First to 100 points" in (await club.ann.command("flash start", target=100)).text


async def test_a_host_need_not_sit(club):
    await club.ann.command("classic start", sit=False, scoring="single")
    assert "hosts without playing" in club.board.text
    await refused(club, club.ann.press("Deal"), "at least 2 players")
    for player in (club.bob, club.cy):
        await player.press("Join")
    await club.ann.press("Deal")
    await club.play_out([club.bob, club.cy])
    assert (club.record.record.names, club.ann.dms) == (("bob", "cy"), [])


async def test_a_person_takes_a_computers_seat_in_the_lobby_or_between_rounds(club):
    await club.lobby("blast", 1)
    for _ in range(5):
        await club.ann.press("Add computer")
    await club.bob.press("Join")
    assert [seat.name for seat in club.table.game.seats] == ["ann", "Bolt", "Chip", "Dot", "Gizmo", "bob"]
    await club.ann.press("Deal")
    await refused(club, club.cy.press("Join"), "Between rounds")
    await club.move(last=0)
    await club.cy.press("Join")
    assert "Dealt in next round: **cy**" in club.board.text
    assert "**cy** · 0" not in club.board.text, "they have no place in a round that they did not play"
    await club.ann.press("Next round")
    assert [club.table.game.seats[seat].name for seat in club.match.playing] == [
        "ann",
        "Bolt",
        "Chip",
        "Dot",
        "bob",
        "cy",
    ]


async def test_threads_have_names_that_tell_them_apart(club):
    await club.add_moderator().command("settings", threads=True)
    for _ in range(2):
        await club.ann.command("blast start")
    first, second = (thread.name for thread in club.channel.threads)
    assert first != second
    assert first.startswith("UNO Blast · ann")


async def test_the_last_places_are_kept_for_other_people(tmp_path):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}", MAX_TABLES_PER_SERVER="5") as club:
        channels = [club.guild.create_text_channel(f"c{number}") for number in range(6)]
        for channel in channels[:4]:
            await club.ann.command("blast start", channel)
        await refused(club, club.ann.command("blast start", channels[4]), f"that you opened: <#{channels[0].id}>")
        assert not (await club.bob.command("blast start", channels[4])).ephemeral
        await refused(club, club.cy.command("blast start", channels[5]), f"The quietest: <#{channels[0].id}>")


async def test_joining_and_leaving_without_end_is_stopped(club):
    await club.deal("blast", 3)
    answers = [(await club.cy.command(name)).text for name in ("leave", "join") * 10]
    assert "Slow down" in answers[-1]
    for name in ("leave", "join") * 20:
        await club.wait(0.5)
        answer = await club.cy.command(name)
    assert "5 times, which is the limit" in answer.text
    assert club.table.game.moves == 11


async def test_deleting_the_only_allowed_channel_blocks_nothing(club):
    only = club.guild.create_text_channel("only")
    await club.add_moderator().command("settings", allow_channel=only)
    await refused(club, club.ann.command("blast start"), f"<#{only.id}>")
    await club.as_bot(club.env.bot.http.delete_channel(only.id))
    assert not (await club.ann.command("blast start")).ephemeral
