"""Sends the slash commands to Discord, but only if they differ from the ones it has."""

import logging
from collections.abc import Sequence
from typing import Final

from bot.delivery.wire import Rejected, Wire
from bot.screens.message import Json

log = logging.getLogger(__name__)

_MEANING: Final = ("type", "name", "description", "value", "required", "min_value", "max_value", "channel_types")


async def sync_commands(wire: Wire, ours: Sequence[Json]) -> bool:
    """False if Discord failed in a way that is worth another try."""
    try:
        if _essence(await wire.commands()) != _essence(ours):
            await wire.set_commands()
            log.info("Slash commands synced")
    except Rejected as error:
        log.warning("Slash commands could not be synced, so they may be missing for now: %s", error)
        return 400 <= error.status < 429
    return True


def _essence(items: Sequence[Json]) -> list[object]:
    """Discord adds fields of its own, and leaves out those that are false or empty."""
    return [
        (
            {key: item[key] for key in _MEANING if item.get(key) is not False and item.get(key) not in (None, [])},
            _essence(item.get("options") or ()),
            _essence(item.get("choices") or ()),
        )
        for item in items
    ]
