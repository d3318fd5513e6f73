"""Restarts, deletions and refusals."""

import re

import pytest

from bot.discord_api.api import DiscordApi
from bot.discord_api.errors import Rejected
from bot.tables.game import Closure
from tests.cogs.club import open_club
from tests.payloads import is_board

HANDS = ("red-7 red-8 red-9 wild-blast", "blue-7 blue-8 blue-9")
FLASH_HANDS = ("red-7 red-8 red-9", "blue-7 blue-8 blue-9")


async def chat(club, lines=8):
    for _ in range(lines):
        await club.gus.actor.send(club.channel, "chat")


async def test_a_restart_in_the_middle_of_a_wild_blast_loses_nothing_and_old_buttons_work(club):
    ann, bob = await club.position("blast", *HANDS, triggers=[3])
    await bob.press("My hand")
    await ann.click("Wild Blast")
    await club.restart()
    await ann.click("Blue")
    await bob.click("Slot 1")
    board, panel, before = club.board, bob.panel, club.match
    await club.restart()
    assert club.match == before
    await bob.click("Slot 2", panel)
    await bob.click("Slot 3", panel)
    assert (club.board.id, len(club.hand(1)), club.match.actor) == (board.id, 6, 0)
    assert "YOUR TURN" in ann.panel.text


async def test_a_lobby_survives_a_restart(club):
    await club.lobby()
    await club.restart()
    await club.cy.press("Join")
    await club.ann.press("Deal")
    assert len(club.match.hands) == 3


async def test_flash_comes_back_paused_until_everyone_is_ready(club):
    ann, bob = await club.position("flash", *FLASH_HANDS)
    await club.restart()
    await club.wait(300)
    assert "Paused after a restart" in club.board.text
    assert "once everyone has pressed **Ready**" in (await ann.command("resume")).text
    await club.wait(30)
    assert club.table.game.moves == 0
    await bob.click("Ready")
    await ann.click("Red 7")
    assert club.table.game.moves == 1


async def test_a_move_that_was_saved_but_not_shown_appears_after_a_restart(club):
    ann, bob = await club.position("blast", *HANDS)
    club.env.inject_error("PATCH", "*", status=503, times=None)
    await ann.click("Red 7")
    assert "YOUR TURN" not in bob.panel.text
    club.env.backend.faults.clear()
    await club.restart()
    assert "YOUR TURN" in bob.panel.text


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_failed_edits_are_tried_again(club, status):
    ann, bob = await club.position("blast", *HANDS)
    club.env.inject_error("PATCH", "*", status=status, times=4)
    await ann.click("Red 7")
    await club.wait(2)
    assert "YOUR TURN" in bob.panel.text
    assert "**bob**'s turn" in club.board.text


async def test_a_dead_token_is_tried_once_and_the_board_asks_for_my_hand(club):
    ann, bob = await club.position("blast", *HANDS)
    await bob.press("My hand")
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=2)
    await ann.click("Red 7")
    assert "YOUR TURN" in bob.dms[-1].text
    assert "**bob**: your hand here has expired, so press **My hand**" in club.board.text
    await bob.click("Blue 7", bob.dms[-1])
    assert "expired" not in club.board.text


async def test_flash_waits_for_someone_whose_panel_has_expired_though_their_dm_is_open(club):
    ann, bob = await club.position("flash", *FLASH_HANDS, turn=1)
    await bob.press("My hand")
    await ann.click("Pause")
    await club.wait(16 * 60)
    await ann.click("Resume")
    await club.wait(60)
    assert club.table.game.moves == 0
    assert "Waiting for **bob** to press **My hand**" in club.board.text
    assert not re.search("⏱️|uno_ring", club.board.text), "no clock runs"
    assert "A computer stands in <t:" in club.board.text
    await bob.press("My hand")
    assert "**bob**'s turn" in club.board.text


async def test_a_deleted_board_is_posted_again_with_its_reactions(club):
    await club.position("flash", *FLASH_HANDS)
    old = club.board
    await club.add_moderator().actor.delete(old)
    assert (club.board.id != old.id, club.board.reactions) == (True, ["📣", "👋"])
    await club.restart()
    assert len([message for message in club.messages(club.channel) if is_board(message.payload)]) == 1


async def test_a_board_or_dm_deleted_unnoticed_is_posted_again(club):
    ann, bob = await club.position("blast", *HANDS)
    for message in (bob.panel, club.board):
        del club.env.backend.messages[message.channel_id][message.id]
    await ann.click("Red 7")
    assert "YOUR TURN" in bob.panel.text
    assert "**bob**'s turn" in club.board.text


async def test_chat_moves_the_board_and_the_panels_to_the_bottom(club):
    ann, _ = await club.position("blast", *HANDS)
    await ann.press("My hand")
    await chat(club, 7)
    assert club.messages(club.channel)[0].id == club.board.id
    await chat(club, 1)
    *earlier, board, panel = club.messages(club.channel, ann.id)
    assert {message.text for message in earlier} == {"chat"}
    assert (board.reactions, panel.ephemeral) == (["📣"], True)
    await ann.click("Red 7", panel)
    assert "**bob**'s turn" in board.text


async def test_the_board_never_moves_in_a_timed_flash_turn_or_a_race(club):
    ann, bob = await club.position("flash", "red-slap red-8 red-9", FLASH_HANDS[1])
    board = club.board.id
    await chat(club)
    assert "stays put" in (await bob.command("table")).text
    await ann.click("Red Slap")
    assert club.board.id == board
    await bob.tap("👋")
    assert club.board.id != board


async def test_the_table_command_brings_the_board_down(club):
    await club.position("blast", *HANDS)
    board = await club.gus.command("table")
    assert [message.id for message in club.messages(club.channel)] == [board.id]
    assert board.reactions == ["📣"]


async def test_messages_are_replaced_before_they_are_an_hour_old(club):
    ann, bob = await club.position("blast", *HANDS, options={"timer": 0})
    old = (club.board.id, bob.panel.id)
    await ann.command("pause")
    await club.wait(3600)
    await ann.command("resume")
    assert club.board.id > old[0]
    assert [dm.id > old[1] for dm in bob.dms] == [True]


async def test_a_deleted_channel_closes_its_table_and_tells_the_players(club):
    ann, _ = await club.position("blast", *HANDS)
    await club.as_bot(club.env.bot.http.delete_channel(club.channel.id))
    assert "channel is gone" in ann.dms[-1].text
    assert not club.registry.tables


async def test_a_channel_deleted_while_the_bot_was_down_closes_its_table(club):
    await club.position("blast", *HANDS)
    club.env.inject_error("*", "/webhooks/*", status=404, code=10015, times=None)
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=404, code=10003, times=None)
    await club.restart()
    assert not club.registry.tables


async def test_a_kicked_bot_closes_that_servers_tables(club):
    await club.position("blast", *HANDS)
    table = club.table
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert (table.game.closed, club.registry.tables) == (Closure.CHANNEL_GONE, {})


async def test_a_channel_that_refuses_the_bot_is_not_asked_every_move(club):
    ann, bob = await club.position("blast", *HANDS, options={"timer": 0})
    await club.wait(15 * 60)
    club.env.inject_error("*", f"/channels/{club.channel.id}/*", status=403, code=50001, times=None)
    await ann.click("Red 7")
    mark = len(club.env.http_requests)
    await bob.click("Blue 7")
    assert club.calls(mark)[0] == []
    assert "YOUR TURN" in ann.panel.text
    assert "allow me **View Channel**" in ann.panel.text
    club.env.backend.faults.clear()
    await club.wait(301)
    assert "**bob** played" in club.board.text


async def test_a_result_reaches_a_channel_that_has_just_let_the_bot_back_in(club):
    ann, bob = await club.position("flash", FLASH_HANDS[0], "blue-7", options={"timer": 0}, picks=[1])
    await club.wait(15 * 60)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=403, code=50013)
    await ann.click("Red 7")
    await bob.click("Blue 7")
    assert "**bob** wins!" in club.board.text


async def test_the_hand_command_works_while_there_is_no_board(club):
    ann, _ = await club.position("blast", *HANDS)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=None)
    await club.add_moderator().actor.delete(club.board)
    mark = len(club.env.http_requests)
    assert "YOUR TURN" in (await ann.command("hand")).text
    assert club.env.http_requests[mark].json["type"] == 4, "Discord takes no deferred update for a command"


async def test_a_hand_that_came_as_a_deferred_answer_stays_a_hand_when_it_is_pressed(club):
    ann, _ = await club.position("blast", *HANDS)
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    hand = await ann.command("hand")
    await ann.click("Red 7", hand)
    await club.wait(1)
    assert "**bob**'s turn" in hand.text


async def test_the_panel_that_a_player_went_back_to_is_remembered_across_a_restart(club):
    ann, bob = await club.position("blast", *HANDS)
    (dm,), panel = bob.dms, await bob.press("My hand")
    await bob.click("My hand", dm)
    assert "now in your DMs" in panel.text
    await club.restart()
    await ann.click("Red 7")
    assert "YOUR TURN" in dm.text


async def test_a_member_who_has_left_the_server_loses_their_seat(club):
    ann, *_ = await club.position("blast", *HANDS, HANDS[1])
    club.guild.remove_member(ann.actor)
    await club.wait(61)
    assert club.match.seated == [1, 2]
    assert club.table.game.host == club.bob.id


async def test_no_clock_runs_while_the_gateway_is_down(club):
    await club.position("flash", *FLASH_HANDS)
    for event, moves in (("disconnect", 0), ("resumed", 1)):
        with club.env._bot_scope():
            club.env.bot.dispatch(event)
        await club.wait(10)
        assert club.table.game.moves == moves


async def thread_game(club):
    await club.add_moderator().command("settings", threads=True)
    notice = await club.ann.command("blast start")
    (club.channel,) = club.channel.threads
    assert f"<#{club.channel.id}>" in notice.text
    await club.bob.press("Join")
    await club.ann.press("Deal")
    await club.arrange(*HANDS)


async def test_an_archived_thread_pauses_its_table_and_a_locked_one_closes_it(club):
    await thread_game(club)
    edit = club.env.bot.http.edit_channel
    await club.as_bot(edit(club.channel.id, archived=True))
    assert "Paused" in club.ann.panel.text
    await club.ann.click("Resume")
    await club.ann.click("Red 7")
    assert "**bob**'s turn" in club.board.text
    await club.as_bot(edit(club.channel.id, locked=True))
    assert not club.registry.tables


async def test_a_database_that_cannot_be_written_refuses_moves_and_tables(club):
    ann, _ = await club.position("blast", *HANDS)
    before, connection = club.match, club.registry.db.connection
    await connection.run("PRAGMA query_only = ON")
    await ann.click("Red 7")
    assert ("database is down or full" in ann.panel.text, club.match) == (True, before)
    answer = await club.cy.command("flash start", club.guild.create_text_channel("other"))
    assert ("database is down or full" in answer.text, len(club.registry.tables)) == (True, 1)
    await connection.run("PRAGMA query_only = OFF")
    await ann.click("Red 7")
    assert club.table.game.moves == 1


async def test_art_and_commands_are_sent_once_and_again_only_when_they_change(club):
    def sent(since):
        return [(r.method, r.path.rpartition("/")[2]) for r in club.env.http_requests[since:] if r.method != "GET"]

    assert sent(0).count(("PUT", "commands")) == 1
    mark = len(club.env.http_requests)
    await club.restart()
    assert sent(mark) == []
    emoji = next(e for e in await club.env.bot.fetch_application_emojis() if e.name.startswith("uno_red_7_"))
    await emoji.edit(name="uno_red_7_000000")
    club.env.bot.tree.get_command("uno").remove_command("help")
    await club.env.bot.tree.sync()
    mark = len(club.env.http_requests)
    await club.restart()
    assert sent(mark) == [("PUT", "commands"), ("POST", "emojis"), ("DELETE", str(emoji.id))]


async def test_the_top_card_is_shown_large_and_cards_wear_the_art(club):
    ann, _ = await club.position("blast", *HANDS)
    ids = {emoji.name.rpartition("_")[0]: emoji.id for emoji in await club.env.bot.fetch_application_emojis()}
    assert club.board.pictures["Red 3"].endswith(f"/{ids['uno_red_3']}.png")
    assert int(ann.panel.buttons[0]["emoji"]["id"]) == ids["uno_red_7"]


async def test_plain_unicode_serves_while_the_art_cannot_be_uploaded(tmp_path, monkeypatch):
    async def refuse(*_):
        raise Rejected(429)

    monkeypatch.setattr(DiscordApi, "add_emoji", refuse)
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        ann, _ = await club.position("blast", *HANDS, options={"timer": 0})
        assert "Top card: ❤️ **Red 3**" in club.board.text
        monkeypatch.undo()
        await club.wait(601)
        await ann.click("Red 7")
        assert ("Red 7" in club.board.pictures, "<:uno_red_7_" in club.board.text) == (True, True)


async def test_an_emoji_that_discord_no_longer_knows_does_not_block_the_game(club):
    ann, bob = await club.position("blast", *HANDS)
    club.env.inject_error(
        "PATCH", f"/channels/{bob.panel.channel_id}/*", status=400, code=50035, message="Invalid emoji"
    )
    mark = len(club.env.http_requests)
    await ann.click("Red 7")
    await club.wait(1)
    assert "YOUR TURN" in bob.panel.text
    assert any(r.path.endswith("/emojis") for r in club.env.http_requests[mark:])
