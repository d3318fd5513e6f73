"""What a self-test learns about Discord where its documentation is silent. It is English, for a bug report."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

import discord

from bot import __version__
from bot.discord_api.errors import Code, KeptPrivate, Rejected
from bot.interactions.calls import Call
from bot.interactions.responder import Responder

_UNSETTLED: Final = "not settled"
BOT_EDITS: Final = "bot token edits an interaction's message"
GOES_PUBLIC: Final = "ephemeral message's token posts in public"
_LIMIT: Final = "limit of an interaction token"
_SHARED_HERE: Final = "that limit is shared in a channel"
_SHARED_EVERYWHERE: Final = "that limit is shared between channels"
_SHARD: Final = "shard of a DM click"


class Findings:
    def __init__(self, responder: Responder, call: Call, *, shards: int, in_voice: bool) -> None:
        self.reacts: bool | None = None
        self._responder, self._call, self._shards, self._in_voice = responder, call, shards, in_voice
        self._found = dict.fromkeys(
            (BOT_EDITS, GOES_PUBLIC, _LIMIT, _SHARED_HERE, _SHARED_EVERYWHERE, _SHARD), _UNSETTLED
        )

    @contextmanager
    def noting(self, question: str) -> Iterator[None]:
        """The answer is whether the block gets through."""
        try:
            yield
        except KeptPrivate:
            self._found[question] = "no, it came out private"
            raise
        except Rejected as error:
            self._found[question] = f"{'no' if error.lasting else _UNSETTLED}: {error.status}/{error.code}"
            raise
        self._found[question] = "yes"

    def token_was_used(self, press: Call) -> None:
        """For the first time, and just after another token."""
        if window := self._responder.limits.window(press.token):
            limit, left, seconds = window
            self._found[_LIMIT] = f"{limit}, renewed in {seconds:.1f} s"
            self._found[_SHARED_HERE if press.guild else _SHARED_EVERYWHERE] = "yes" if left < limit - 1 else "no"
        if not press.guild:
            self._found[_SHARD] = f"{_UNSETTLED} with one shard" if press.shard is None else str(press.shard)

    def lines(self) -> list[str]:
        api, dialect = self._responder.api, self._responder.registry.db.connection.dialect
        connect = "with" if discord.Permissions(self._call.permissions).connect else "without"
        voice = f"{'yes' if self.reacts else 'no'}, {connect} Connect"
        uploads, seconds = len(api.upload_seconds), sum(api.upload_seconds)
        found = self._found | {
            "reacts in voice chat": voice if self._in_voice and self.reacts is not None else f"{_UNSETTLED} here",
            "emoji uploads": f"{uploads} in {seconds:.0f} s" if uploads else "none since the start",
            "status of 40003": api.statuses.get(Code.DMS_TOO_FAST, "not seen since the start"),
            "not tried": "30 follow-ups a minute; timestamps on phones; application emoji in a group DM",
        }
        head = f"uno-bot {__version__}, discord.py {discord.__version__}, {dialect}, shards: {self._shards}"
        return [head, *(f"{question}: {answer}" for question, answer in found.items())]
