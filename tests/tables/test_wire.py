import asyncio
from types import SimpleNamespace

import pytest

from bot.delivery.budget import Budget
from bot.delivery.wire import Rejected, Wire
from bot.tables.game import Place
from tests.virtual_time import virtual_time


async def test_a_call_that_hangs_is_given_up_so_that_it_can_be_tried_again():
    wire = Wire(SimpleNamespace(http=SimpleNamespace(request=lambda *_, **__: asyncio.sleep(300))), Budget())
    with virtual_time(), pytest.raises(Rejected) as failure:
        await wire.edit(Place(1, 2), {"content": "x"})
    assert not failure.value.lasting
