"""Whole matches through the real cogs, played from the messages alone."""

import pytest
import simcord

from bot.client import create_bot
from bot.config import Settings
from bot.engine import chance
from bot.engine.rules import VARIANTS
from tests.cogs.club import Seen, open_club


@pytest.mark.parametrize(("players", "closed_dms"), [(2, 0), (6, 6)])
async def test_blast_is_played_to_500_points(club, players, closed_dms):
    for player in club.people[:closed_dms]:
        player.close_dms()
    seated = await club.deal("blast", players)
    promised = (await club.details()).text.split("`")[1]
    for player in seated[:closed_dms]:
        assert "press **My hand**" in club.board.text
        await player.press("My hand")
    await club.play_out(seated)

    result = club.record
    (winner,) = result.match.winners
    assert result.match.scores[winner] >= 500
    assert f"**{seated[winner].actor.name}** wins!" in club.board.text
    assert all(" win" in player.panel.text for player in seated)
    assert (result.discrepancy, chance.commitment(result.record.seed)) == (None, promised)
    assert club.registry.tables == {}


@pytest.mark.parametrize(
    ("players", "timer", "by_reaction"),
    [(2, 4, False), (2, 6, True), (2, 0, False), (6, 4, True), (6, 6, False), (6, 0, True)],
)
async def test_flash_is_played_to_the_end(club, players, timer, by_reaction):
    seated = await club.deal("flash", players, timer=timer, scoring="tally", target=30)
    await club.play_out(seated, slap_by_reaction=by_reaction)
    result = club.record
    assert result.discrepancy is None
    assert result.match.winners
    assert any("slapped" in line for line in result.story)
    assert not any("ran out of time" in line for line in result.story)


@pytest.mark.parametrize("mode", VARIANTS)
async def test_one_person_plays_computers_of_every_level(tmp_path, mode):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}", seed=3) as club:
        await club.lobby(mode, 1, scoring="single")
        for label in ("Add computer",) * 4 + ("Remove computer", "Bolt: normal", "Chip: normal", "Chip: hard"):
            await club.ann.press(label)
        assert [seat.level for seat in club.table.game.seats] == [None, "hard", "easy", "normal"]
        await club.ann.press("Deal")
        await club.play_out([club.ann])
        assert club.record.discrepancy is None
        assert "none yet" in (await club.ann.command("stats")).text, "computers do not give a rating"


async def test_a_match_with_comings_and_goings_still_replays(club):
    ann, bob, cy = await club.deal("blast", 3, target=120)
    await bob.command("leave")
    await club.gus.press("Join")
    assert "joins next round" in club.board.text
    assert "another round" in (await club.gus.press("My hand")).text
    await bob.command("join")
    assert len(bob.dms) == 1
    while "Next round" not in club.board.labels:
        if not any([await player.take_turn(club.rng) for player in (ann, cy)]):
            await club.wait(1)
    await cy.click("Next round")
    assert [len(hand) for hand in club.match.hands] == [7, 7, 7, 7]
    await club.play_out([ann, bob, cy, club.gus])
    assert club.record.discrepancy is None


@pytest.mark.parametrize(("mode", "options"), [("flash", {}), ("blast", {"rounds": 1})])
async def test_whoever_joins_a_last_round_waits_for_the_rematch_and_is_seated_there(club, mode, options):
    ann, bob = await club.deal(mode, **options)
    assert "you wait for a rematch" in (await club.gus.command("join")).text
    assert "you wait for a rematch" in (await club.gus.press("My hand")).text
    await club.wait(2)
    assert "**gus** · waits for a rematch" in club.board.text
    assert "**gus** joined, and waits for a rematch" in ann.panel.text
    assert "next round" not in club.board.text + ann.panel.text
    await club.play_out([ann, bob])
    await ann.press("Rematch")
    assert [seat.name for seat in club.table.game.seats] == ["ann", "bob", "gus"]


async def test_whoever_only_waits_neither_pauses_nor_hosts_ahead_of_those_who_play(club):
    ann, bob, cy, _ = await club.deal("classic", 4)
    await bob.command("leave")
    await bob.command("join")
    assert "you wait for a rematch" in (await bob.command("pause")).text
    await ann.command("leave")
    assert (club.table.game.host, club.table.game.pause) == (cy.id, None)


async def test_the_role_of_a_host_who_is_away_is_not_lent_to_whoever_only_waits(club):
    await club.deal("classic", timer=5)
    await club.gus.command("join")
    table = club.table
    while not all(seat.away for seat in table.game.seats[:2]):
        await club.wait(3)
    assert table.game.host in (club.ann.id, club.bob.id)


async def test_a_full_table_in_its_last_round_offers_no_seat_between_rounds(club):
    await club.lobby("flash", 1)
    for _ in range(5):
        await club.ann.press("Add computer")
    await club.ann.press("Deal")
    assert "6 players at most. For a table of your own" in (await club.gus.command("join")).text


async def test_a_leaver_who_calls_the_rematch_of_a_full_table_takes_a_computers_seat(club):
    ann, bob, _ = await club.lobby("flash", 3)
    for _ in range(3):
        await ann.press("Add computer")
    await ann.press("Deal")
    await bob.command("leave")
    await club.gus.command("join")
    await club.add_moderator().command("stop")
    assert "Play UNO No Mercy" in club.board.labels, "six have stayed, though seven have had a seat"
    await bob.press("Rematch")
    assert [seat.name for seat in club.table.game.seats] == ["bob", "ann", "cy", "gus", "Bolt", "Chip"]


async def test_a_stopped_match_gives_up_its_seed_too(club):
    seed = "the secret seed"
    club.registry.new_seed = lambda: seed
    await club.deal("blast")
    assert not (club.board.attachments or (await club.details()).attachments)
    assert not any(seed in str(request.json) for request in club.env.http_requests)
    await club.ann.command("stop")
    await club.details()
    assert club.record.record.seed == seed


async def test_the_bot_runs_on_the_plain_simulator_with_no_hook(tmp_path):
    bot = create_bot(Settings.from_env({"DISCORD_TOKEN": "x", "DATABASE_URL": f"sqlite:///{tmp_path / 'uno.db'}"}))
    async with simcord.run(bot) as env:
        guild = env.create_guild()
        channel = guild.create_text_channel("table")
        ann, bob = (guild.add_member(env.create_user(name)) for name in ("ann", "bob"))
        board = (await ann.slash(channel, "uno blast start", slots=6)).response
        await bob.click(board, label="Join")
        await ann.click(board, label="Deal")
        await env.advance_time(0.6)
        assert (await ann.click(board, label="My hand")).response.ephemeral
        await env.advance_time(61)
        assert "ran out of time" in Seen(env, board._message).text
        await env.restart_bot()
        assert (await bob.slash(channel, "uno hand")).response.components
        await bot.close()
