"""What a table can use depends on the kind of place that it is in."""

import asyncio
import gc
import weakref

import pytest
from msgspec.structs import replace

from bot.discord_api.api import EPHEMERAL
from bot.interactions.calls import Call
from bot.messages.table import LAST_ANSWER
from bot.tables.game import PlaceKind
from bot.tables.requests import Verb
from tests.tables.rig import CHANNEL, user_of

HANDS = ("red-7 red-8 red-9", "red-1 blue-8 blue-9")


@pytest.mark.parametrize(("context", "private"), [(1, True), (2, False), (None, False)])
def test_only_the_bots_own_dm_is_private_though_no_other_chat_has_a_server_either(context, private):
    event = {"id": "1", "token": "t", "channel_id": "5", "user": {"id": "7", "username": "ann"}, "context": context}
    call = Call.of_click(event | {"data": {"custom_id": "uno:"}, "message": {"id": "9"}})
    assert (call.guild, call.private) == (0 if private else 5, private)


async def test_a_hand_that_is_asked_for_in_a_group_chat_is_not_posted_there(rig):
    await rig.position("blast", *HANDS)
    async with rig.router.answering(replace(rig.call(0, 55), place=PlaceKind.CHAT)) as reply:
        await rig.router.show_hand(rig.table, reply)
    (sent,) = (payload for message, payload in rig.net.messages.items() if rig.net.channel_of[message] == 55)
    assert sent["flags"] & EPHEMERAL


async def test_where_the_bot_is_no_member_its_token_is_never_used(rig):
    await rig.lobby("classic", 2, timer=60)
    await rig.table.change(lambda draft: setattr(draft.game, "place", PlaceKind.CHAT))
    for name in ("post", "edit", "delete", "react", "open_dm", "find_member"):
        setattr(rig.net, name, None)
    await rig.request(0, Verb.DEAL)
    await rig.arrange(*HANDS)
    assert "press **My hand** to see your cards" in rig.board
    async with rig.router.answering(rig.call(0, CHANNEL)) as reply:
        await rig.router.show_hand(rig.table, reply)
    await rig.wait(20 * 60)
    assert "Timeout" in await rig.kinds()
    assert {rig.net.channel_of[message] for message in rig.net.messages} == {CHANNEL}


async def test_a_table_that_falls_asleep_while_the_lease_rests_sets_no_more_alarms(rig, monkeypatch):
    await rig.lobby("classic", 2)
    await rig.request(0, Verb.PACE, number=1)
    await rig.wait(1)
    monkeypatch.setattr(type(rig.registry.holder), "resting", True)
    jobs, run_job = [], rig.table._run_job
    monkeypatch.setattr(
        rig.table, "_run_job", lambda: jobs.append(1) or (run_job() if len(jobs) < 9 else asyncio.sleep(0))
    )
    await rig.wait(600)
    assert (len(jobs), rig.table.game.id in rig.registry.sleepers) == (1, True)


async def test_a_stored_dm_channel_is_erased_with_its_owner(rig):
    await rig.deal("blast", 2)
    await rig.registry.erase(user_of(1))
    assert [await rig.db.dms.channel(user_of(seat)) for seat in (0, 1)] == [user_of(0), 0]


async def test_a_finished_table_is_freed_without_a_garbage_collection(rig):
    await rig.position("flash", *HANDS, computers=1)
    await rig.click(0, "Red 7")
    gc.collect()
    gc.disable()
    try:
        await rig.request(0, Verb.STOP)
        table, rig.table = weakref.ref(rig.table), None
        await rig.wait(LAST_ANSWER + 60)
        assert table() is None
    finally:
        gc.enable()
