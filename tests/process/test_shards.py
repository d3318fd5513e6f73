"""Two processes over one PostgreSQL. The server is on shard 1, and clicks in DMs arrive on shard 0."""

import asyncio
import signal

import pytest

from bot.tables.clocks import GRACE
from bot.tables.game import mark_of
from tests.process.audit import audit, reading, stored
from tests.process.hosting import PATIENCE, health_becomes
from tests.process.party import Outcome, Party, Sits

TIMER = 3


@pytest.fixture
def shard_count():
    return 2


@pytest.fixture
async def shards(host, postgres):
    host.database = postgres.new_database()
    host.env["SHARD_COUNT"] = "2"
    return await asyncio.gather(host.start(SHARD_IDS="0"), host.start(SHARD_IDS="1"))


async def test_a_game_outlives_either_process(discord, host, shards):
    party = Party(discord, "flash", Sits.IN_DM, Sits.IN_DM, Sits.IN_DM, shard=1)
    await party.play(5)
    assert discord.counters.missed_acks == 0
    for shard, bot in enumerate(shards):
        goal = party.progress + 3
        async with party.playing():
            await discord.wait_until(lambda goal=goal: party.progress >= goal, PATIENCE)
            await bot.kill()
            await host.start(SHARD_IDS=str(shard))
    missed = discord.counters.missed_acks  # clicks that no process was there to hear
    await party.finish()
    await audit(host.database, party)
    assert discord.counters.missed_acks == missed
    assert (discord.counters.late_acks, discord.counters.command_syncs) == (0, 1)


async def test_a_game_finishes_if_dm_clicks_arrive_on_another_shard(discord, host, shards):
    discord.quirks.dms_on_last_shard = True
    party = Party(discord, "classic", Sits.IN_DM, Sits.IN_DM, shard=0, hand_size=3)
    await party.finish()
    await audit(host.database, party)
    assert discord.counters.missed_acks == 0


async def test_a_click_is_answered_once_when_the_owner_is_late(discord, host, shards):
    party = Party(discord, "flash", Sits.IN_DM, Sits.IN_DM, shard=1)
    person = await party.next_turn()
    shards[1].send_signal(signal.SIGSTOP)
    click = person.click(person.panel, "Draw")
    await click.interaction
    doubled = discord.counters.double_acks  # it may have been frozen between an earlier answer and its receipt
    shards[1].send_signal(signal.SIGCONT)
    assert click.outcome is Outcome.REFUSED
    assert "try again" in click.answer
    await party.play(10)
    await audit(host.database, party)
    assert (discord.counters.double_acks, discord.counters.missed_acks) == (doubled, 0)


async def test_clicks_are_passed_on_after_the_database_drops_every_connection(discord, host, shards):
    party = Party(discord, "blast", Sits.IN_DM, Sits.IN_DM, shard=1)
    await party.play(2)
    async with reading(host.database) as session:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        await session.run(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
    await party.play(3)
    assert discord.counters.missed_acks == 0


async def test_clocks_wait_while_dm_clicks_cannot_arrive(discord, host, shards):
    party = Party(discord, "blast", Sits.IN_DM, Sits.IN_DM, shard=1, timer=TIMER)
    await party.next_turn()
    await asyncio.sleep(TIMER / 2)  # the later in a turn, the less time there is to notice
    await shards[0].kill()
    await asyncio.sleep(TIMER / 2 + GRACE)
    await host.start(SHARD_IDS="0")
    await party.play(3)
    moves = await audit(host.database, party)

    await discord.wait_until(lambda: "ran out of time" in party.board.text, PATIENCE)  # and they do run again
    assert len((await stored(host.database, party)).log) > moves


async def test_nobody_is_timed_out_while_shard_zero_is_stalled_in_another_process(discord, host, shards):
    party = Party(discord, "classic", Sits.IN_DM, Sits.IN_DM, shard=1, timer=1)
    party.on_click = lambda person, click: click.label == "Deal" and discord.gateway.stall(0)
    await party.play_until(lambda: party.board and party.board.button("My hand"))
    await discord.wait_until(lambda: party.asked, PATIENCE)
    assert await health_becomes(shards[1], gateway="down") == 503
    assert (await stored(host.database, party)).log == []

    await discord.wait_until(lambda: discord.counters.resumes, PATIENCE)
    await discord.wait_until(lambda: len(party.turn_lengths) > 3, PATIENCE)
    # A busy machine can only make a turn longer, so the shortest shows what waiting for shard 0's word costs.
    assert min(party.turn_lengths[1:]) < 1 + GRACE + 1
    assert discord.counters.gateway_floods == 0


async def test_commands_in_a_dm_reach_a_table_of_the_other_process(discord, host, shards):
    party = Party(discord, "classic", Sits.IN_CHANNEL, Sits.IN_DM, Sits.IN_DM, shard=1)
    await party.play(2)
    ann = party.people[0]

    async def in_dm(command):
        while True:  # on a busy machine it may be told to try again
            answer = (await discord.slash(ann.user, ann.user.dm, command)).response
            if "try again" not in (await discord.wait_until(lambda answer=answer: answer.text, PATIENCE)).lower():
                return answer

    hand = await in_dm("uno hand")
    assert (hand.viewer, f"<#{party.channel.id}>" in hand.text, bool(hand.button("More"))) == (None, True, True)
    ann.sits, ann.panel, clicks = Sits.IN_DM, hand, len(ann.clicks)
    await party.play_until(lambda: any(click.outcome is Outcome.ACCEPTED for click in ann.clicks[clicks:]))
    assert ann.panel is hand, "the new hand gets the prompts"

    assert "You have left the table" in (await in_dm("uno leave")).text
    assert (await stored(host.database, party)).game.seat_of(ann.user.id) is None
    assert "You are not playing at any table" in (await in_dm("uno hand")).text


async def test_forget_me_in_a_dm_reaches_the_other_process(discord, host, shards):
    party = Party(discord, "blast", Sits.IN_DM, Sits.IN_DM, Sits.IN_DM, shard=1)
    await party.play(2)

    async def forgotten(user):
        interaction = await discord.slash(user, user.dm, "uno forget-me")
        await discord.wait_until(lambda: interaction.response.button("Erase"), PATIENCE)
        await discord.click(user, interaction.response, "Erase")
        await discord.wait_until(lambda: any(" erased" in each.text for each in user.ephemerals), PATIENCE)
        answer = user.ephemerals[-1].text
        async with reading(host.database) as session:
            ((state,),) = await session.run("SELECT state FROM uno_tables")
        return answer.startswith("Done"), mark_of(user.id) not in state

    ann, bob, _ = (person.user for person in party.people)
    assert await forgotten(ann) == (True, True)
    await discord.wait_until(lambda: "**ann**" not in party.board.text, PATIENCE)
    await shards[1].kill()
    assert await forgotten(bob) == (False, False), "it must not say that it has done what it could not"
