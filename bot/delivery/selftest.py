"""Tries, in one channel, everything that a game relies on, and cleans up."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from typing import Final

from bot.art import pictures
from bot.delivery import permissions
from bot.delivery.calls import Reply
from bot.delivery.counter import Counter
from bot.delivery.wire import Attachment, Code, Rejected
from bot.screens.checklist import Check, checklist
from bot.screens.icons import SLAP_EMOJI
from bot.screens.message import Json, button, message
from bot.tables.game import Place
from bot.tables.requests import Request, Verb
from bot.text import Text
from db.connection import StoreError

SLOW: Final = 1.0
_THREAD: Final = "UNO selftest"
_THREAD_NOTICE: Final = 18  # the type of the message by which Discord tells a channel of a new thread
_SLOWER_WAY: Final = Text("Games still work: I post a new message instead, so the board moves more often.")


class SelfTest:
    def __init__(self, counter: Counter, reply: Reply) -> None:
        self._counter, self._wire, self._reply, self._call = counter, counter.wire, reply, reply.call
        self._sample = message(embed={"description": reply.language.render(Text("A test. It goes away in a moment."))})
        self._checks: list[Check] = []
        self._cleanup = AsyncExitStack()
        self._answer = Place()
        self._posted: Place | None = None
        self._followed: Place | None = None

    async def run(self) -> None:
        await self._reply.think()
        self._answer = await self._reply.whisper(self._sample)
        allow = permissions.advice
        posting = "send_messages_in_threads" if self._call.parent else "send_messages"
        async with self._cleanup:
            await self._try(Text("Posting here"), self._post, allow("view_channel", posting, "embed_links"))
            if self._posted:
                await self._try(Text("Editing with the bot's token"), self._edit, allow("view_channel", "embed_links"))
                await self._try(Text("Attaching a file"), self._attach, allow("attach_files"))
                await self._try(Text("Adding a reaction"), self._react, allow("add_reactions", "read_message_history"))
            await self._try(
                Text("Editing with a command's token"),
                self._edit_by_token,
                Text("Try again. If it lasts, hands work only in DMs."),
            )
            await self._try(Text("A follow-up message"), self._follow_up, _SLOWER_WAY)
            if self._followed:
                await self._try(Text("Editing that follow-up with the bot's token"), self._edit_follow_up, _SLOWER_WAY)
            closed = Text("Allow direct messages from this server in its Privacy Settings, or play with [My hand].")
            await self._try(Text("A DM to you"), self._dm, closed)
            await self._try(
                Text("Card pictures"),
                self._emojis,
                Text("They are still being uploaded, or the log says why not. Plain emoji stand in meanwhile."),
            )
            if self._call.takes_threads:
                await self._try(
                    Text("Opening a thread"), self._thread, allow("create_public_threads", "send_messages_in_threads")
                )
            await self._try(Text("The database"), self._database, Text("Run `uno-bot check` where the bot is hosted."))
            await self._try(
                Text("The round trip to Discord"),
                self._round_trip,
                Text("Over a second is slow for UNO Flash. Host the bot nearer to Discord."),
            )
        assert self._answer.token, "an answer comes with its token"
        await self._wire.edit_by_token(
            self._answer.token, self._answer.message, checklist(self._reply.language, self._checks)
        )

    async def _try(self, name: Text, attempt: Callable[[], Awaitable[tuple[bool, str] | None]], fix: str) -> None:
        try:
            passed, detail = await attempt() or (True, "")
        except StoreError:
            passed, detail = False, ""
        except Rejected as error:
            passed, detail = False, Text("error {code}", code=error.code or error.status)
            if not self._wire.is_in(self._call.guild):
                fix = permissions.not_a_member(self._wire.application)
            elif error.code == Code.MISSING_ACCESS and self._call.in_private_thread:
                fix = permissions.NOT_IN_THREAD
            elif error.status == 0 or error.status >= 429 or error.code == Code.DMS_TOO_FAST:
                fix = Text("Discord is busy or cannot be reached. Try again in a minute.")
        self._checks.append(Check(name, passed, detail, fix))

    def _later(self, undo: Callable[[], Awaitable[None]]) -> None:
        async def quietly() -> None:
            with suppress(Rejected):
                await undo()

        self._cleanup.push_async_callback(quietly)

    async def _post_in(self, channel: int, payload: Json | None = None) -> Place:
        place = Place(channel, await self._wire.post(channel, payload or self._sample))
        self._later(lambda: self._wire.delete(channel, place.message))
        return place

    async def _post(self) -> None:
        self._posted = await self._post_in(self._call.channel)

    async def _edit(self) -> None:
        await self._wire.edit(self._posted or Place(), self._sample)

    async def _attach(self) -> None:
        await self._wire.edit(self._posted or Place(), self._sample, Attachment("test.json", b"{}"))

    async def _react(self) -> None:
        await self._wire.react(self._posted or Place(), SLAP_EMOJI)

    async def _edit_by_token(self, payload: Json | None = None) -> None:
        await self._wire.edit_by_token(
            self._answer.token or self._reply.token(), self._answer.message, payload or self._sample
        )

    async def _follow_up(self) -> None:
        sent = await self._wire.follow_up(self._call.token, self._sample)
        self._followed = Place(self._call.channel, sent)
        self._later(lambda: self._wire.delete_by_token(self._reply.token(original=False), sent))

    async def _edit_follow_up(self) -> None:
        await self._wire.edit(self._followed or Place(), self._sample)

    async def _dm(self) -> None:
        await self._post_in(await self._wire.open_dm(self._call.person.user))

    async def _emojis(self) -> tuple[bool, str]:
        icons, wanted = self._counter.icons, await asyncio.to_thread(pictures)
        card = button("0-0000000000", Request(Verb.BACK), "UNO", emoji=icons.emoji("wild"), on=False)
        await self._edit_by_token(message(embed=self._sample["embeds"][0], rows=[[card]]))
        there = len(wanted.keys() & icons.uploaded.keys())
        return there == len(wanted), Text("{done} of {all}", done=there, all=len(wanted))

    async def _thread(self) -> None:
        thread = await self._wire.open_thread(self._call.channel, _THREAD)
        self._later(self._remove_notice)
        self._later(lambda: self._wire.remove_thread(thread))
        await self._post_in(thread)

    async def _remove_notice(self) -> None:
        for each in await self._wire.latest_messages(self._call.channel, 20):
            ours = int(each["author"]["id"]) == self._wire.user
            if ours and (each["type"], each["content"]) == (_THREAD_NOTICE, _THREAD):
                await self._wire.delete(self._call.channel, int(each["id"]))

    async def _database(self) -> tuple[bool, str]:
        hall = self._counter.hall
        began = hall.now()
        written = await hall.db.leases.renew(hall.fence, online=hall.online)
        return written, Text("{seconds} s", seconds=hall.now() - began)

    async def _round_trip(self) -> tuple[bool, str]:
        began = self._counter.hall.now()
        await self._wire.find_member(self._call.guild, self._call.person.user)
        seconds = self._counter.hall.now() - began
        return seconds < SLOW, Text("{seconds} s", seconds=seconds)
