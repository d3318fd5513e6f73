import asyncio
from collections import Counter
from types import SimpleNamespace

import pytest
from discord.webhook.async_ import async_context

from bot.delivery.budget import Budget
from bot.delivery.wire import OPEN_EDITS, Answer, Rejected, Wire
from bot.tables.game import Place, Token
from tests.virtual_time import virtual_time


async def test_a_call_that_hangs_is_given_up_so_that_it_can_be_tried_again():
    wire = Wire(SimpleNamespace(http=SimpleNamespace(request=lambda *_, **__: asyncio.sleep(300))), Budget())
    with virtual_time(), pytest.raises(Rejected) as failure:
        await wire.edit(Place(1, 2), {"content": "x"})
    assert not failure.value.lasting


async def test_a_flood_of_edits_waits_its_turn_and_answers_to_clicks_do_not():
    opened = Counter()

    async def request(route, *_, **__):
        opened[route.method] += 1
        await asyncio.sleep(1)

    wire = Wire(SimpleNamespace(application_id=1, http=SimpleNamespace(connector=None)), Budget())
    async_context.set(SimpleNamespace(request=request))
    with virtual_time():
        edits = asyncio.gather(*(wire.edit_by_token(Token("t", 0, True), 0, {}) for _ in range(OPEN_EDITS + 50)))
        answer = asyncio.create_task(wire.answer(1, "t", Answer.ACKNOWLEDGE))
        await asyncio.sleep(0.5)
        assert opened == {"PATCH": OPEN_EDITS, "POST": 1}
        await asyncio.gather(edits, answer)
    assert opened["PATCH"] == OPEN_EDITS + 50
