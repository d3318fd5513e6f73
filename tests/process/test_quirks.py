"""Whatever Discord does where its documentation is silent, games finish and every click is answered."""

import asyncio
from dataclasses import replace

import pytest

from bot.messages.places import BURIED
from tests.payloads import is_board
from tests.process.audit import audit
from tests.process.party import Party, Sits, boards_in
from tests.standin import EACH_QUIRK, Limits

# What shows that a game ran into each quirk.
MET = {
    "bot_edits_refused": lambda discord: discord.counters.errors[403, 50005],
    "tokens_share_channel_limit": lambda discord: discord.counters.buckets["tokens of a channel"],
    "tokens_share_bot_limit": lambda discord: discord.counters.buckets["all tokens"],
    "slow_emoji_uploads": lambda discord: 0 < discord.counters.emoji_uploads < 100,
    "dm_opens_refused": lambda discord: discord.counters.errors[400, 40003],
    "dm_sends_refused": lambda discord: discord.counters.errors[400, 40003],
    "follow_ups_refused": lambda discord: discord.counters.errors[400, 40094],
    "follow_ups_stay_private": lambda discord: discord.counters.kept_private,
    "follow_ups_share_limit": lambda discord: discord.counters.buckets["follow-ups of a channel"],
    "flaky_emojis": lambda discord: discord.counters.errors[400, 50035],
    "dms_on_last_shard": lambda discord: any(
        b'"context":1' in body for _, body in discord.gateway.connected[1].backlog
    ),
    "dm_opens_forbidden": lambda discord: discord.counters.errors[403, 40003],
}
QUIRKS = EACH_QUIRK | {"dm_opens_forbidden": replace(EACH_QUIRK["dm_opens_refused"], dm_refusal_status=403)}


@pytest.fixture
def limits():
    return Limits()


async def rough_game(discord, party):
    """With the board's token dead, and then the board buried by chat, so that every way of posting is needed."""
    await party.play(3)
    for interaction in party.openings:
        interaction.expire_token()
    for click in party.clicks:
        if not click.interaction.message.viewer:
            click.interaction.expire_token()
    await party.play(3)
    board = party.board
    for _ in range(BURIED):
        discord.say(party.people[0].user, party.channel, "chat")
    await party.play_until(lambda: party.board is not board)
    await party.finish()


@pytest.mark.parametrize("quirk", QUIRKS)
@pytest.mark.parametrize("shard_count", [2])
async def test_whole_games_finish_with_every_click_answered(discord, owner, quirk):
    discord.quirks = QUIRKS[quirk]
    discord.faults.set_latency(0.02, 0.1)
    await owner.start(SHARD_COUNT="2")
    parties = [
        Party(discord, "flash", Sits.IN_CHANNEL, Sits.IN_DM, think=1, timer=6, scoring="single"),
        Party(discord, "classic", *Sits, think=1, timer=30, scoring="single", hand_size=5),
    ]
    await asyncio.gather(*(rough_game(discord, party) for party in parties))
    await asyncio.sleep(10)

    for party in parties:
        await audit(owner.database, party)
        assert party.channel.messages[-1] is party.board
        assert boards_in(party.channel) == [party.board]
        assert "podium.png" in party.board.files, "the result is public, with its picture"
        boards = [m for p in party.people for m in p.user.ephemerals if is_board(m.data)]
        assert boards == [], "a board that only one person can see was left behind"
    counters = discord.counters
    assert (counters.missed_acks, counters.double_acks, counters.without_user_agent) == (0, 0, 0)
    assert MET[quirk](discord)
    # Both count towards a ban. Only a 429 can tell a token that it shares its limit.
    assert sum(times for (status, _), times in counters.errors.items() if status in (401, 403)) < 25
    assert counters.rate_limited.total() <= counters.buckets.total() / 2
