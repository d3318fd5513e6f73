"""Tries, in one channel and with no fallback, everything that a game relies on, and cleans up."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from enum import IntEnum
from functools import partial
from typing import Final

from bot.art import pictures
from bot.discord_api import permissions
from bot.discord_api.api import Token
from bot.discord_api.errors import Code, KeptPrivate, Rejected
from bot.interactions.calls import Declined, Reply
from bot.interactions.findings import BOT_EDITS, GOES_PUBLIC, Findings
from bot.interactions.opening import check_channel
from bot.interactions.responder import Responder
from bot.messages.places import Place
from bot.screens.components import download, rows, words
from bot.screens.icons import SLAP_EMOJI
from bot.screens.message import File, Message, button, page, screen
from bot.screens.pages.checklist import Check, checklist, errand, errands
from bot.screens.reader import Reader
from bot.tables.registry import new_table_id
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import settings_of
from bot.text import Text
from db.connection import StoreError

SLOW: Final = 1.0
WAITS_FOR: Final = 120
_THREAD: Final = "UNO selftest"
_SLOWER_WAY: Final = Text("Games still work: I post a new message instead, so the board moves more often.")
_TRY_AGAIN: Final = Text("Try again. If it lasts, hands work only in DMs.")
_FAR: Final = Text("Over a second is slow for UNO Flash. Host the bot nearer to Discord.")
_NOT_HEARD: Final = Text("Nothing reached me within 2 minutes. If you did your part, please report this.")


class Errand(IntEnum):
    """What the moderator has to do."""

    PRESS_HERE = 0
    PRESS_IN_CHANNEL = 1
    REACT = 2
    PRESS_IN_DM = 3


_ERRANDS: Final = {
    Errand.PRESS_HERE: Text("Your press on this private message"),
    Errand.PRESS_IN_CHANNEL: Text("Your press in the channel"),
    Errand.REACT: Text("Your 👋 in the channel"),
    Errand.PRESS_IN_DM: Text("Your press in your DMs"),
}


class SelfTest:
    def __init__(self, responder: Responder, reply: Reply, findings: Findings, ended: Callable[[str], object]) -> None:
        self.id, self.user = new_table_id(reply.call.guild), reply.call.person.user
        self.posted = Place()
        self._responder, self._reply, self._call, self._findings, self._ended = (
            responder,
            reply,
            reply.call,
            findings,
            ended,
        )
        self._api, self._reader = responder.api.without_fallback(), Reader(reply.language, table=self.id)
        self._sample = page(reply.language.render(Text("A test. It goes away in a moment.")))
        self._checks: list[Check] = []
        self._awaited = {Errand.PRESS_HERE}
        self._cleanup, self._turn = AsyncExitStack(), asyncio.Lock()
        self._answer, self._shown = Place(), self._sample

    async def begin(self) -> None:
        """Try all that needs nobody's help, and ask the moderator for the rest."""
        timer = asyncio.get_running_loop().call_later(
            WAITS_FOR, lambda: self._responder.registry.spawn(self._give_up())
        )
        self._cleanup.callback(timer.cancel)
        async with self._turn:
            await self._reply.think()
            self._answer = await self._reply.whisper(self._sample)
            await (self._try_alone() if self._call.place.has_bot else self._try_in_a_chat())
            await self._show()

    async def did(self, done: Errand, press: Reply | None = None) -> None:
        if press:
            await (press.acknowledge() if done is Errand.PRESS_HERE else press.update(self._sample))
        async with self._turn:
            if done not in self._awaited:
                return
            self._awaited.remove(done)
            if press and done is not Errand.PRESS_HERE:
                await self._try(_ERRANDS[done], partial(self._edit_by_press, press), _TRY_AGAIN)
            else:
                self._checks.append(Check(_ERRANDS[done], True, "", ""))
            if press and done is Errand.PRESS_HERE:
                fix = (
                    _SLOWER_WAY if self._call.place.has_bot else Text("Games still work, but a board may fall behind.")
                )
                await self._try(Text("A public message from that press"), partial(self._go_public, press), fix)
            await self._show()

    async def _give_up(self) -> None:
        async with self._turn:
            self._checks += [Check(_ERRANDS[each], False, "", _NOT_HEARD) for each in sorted(self._awaited)]
            self._awaited.clear()
            with suppress(Rejected):
                await self._show()

    async def _show(self) -> None:
        if self._awaited:
            left = [_ERRANDS[each] for each in sorted(self._awaited)]
            press = Request(Verb.TEST, number=Errand.PRESS_HERE) if Errand.PRESS_HERE in self._awaited else None
            return await self._edit_answer(errands(self._reader, left, press))
        self._ended(self.id)
        await self._cleanup.aclose()
        checks, report = checklist(self._reader.language, self._checks, self._findings.lines())
        await self._edit_answer(checks)
        try:
            await self._api.follow_up(self._call.token, Message(report), ephemeral=True)
        except Rejected:
            await self._edit_answer(screen(*checks.parts, words(report)))
        return None

    async def _try_alone(self) -> None:
        allow, found = permissions.advice, self._findings
        posting = "send_messages_in_threads" if self._call.parent else "send_messages"
        await self._try(Text("Starting a game here"), self._may_start, "")
        if await self._try(Text("Posting here"), self._post, allow("view_channel", posting, "embed_links")):
            await self._try(Text("Editing with the bot's token"), self._edit, allow("view_channel", "embed_links"))
            await self._try(Text("Attaching a file"), self._attach, allow("attach_files"))
            may_react = allow("add_reactions", "read_message_history")
            found.reacts = await self._try(Text("Adding a reaction"), self._react, may_react)
        await self._try(Text("Editing with a command's token"), partial(self._edit_answer, self._sample), _TRY_AGAIN)
        await self._try(Text("A follow-up message"), self._follow_up_and_edit, _SLOWER_WAY)
        closed = Text("Allow direct messages from this server in its Privacy Settings, or play with [My hand].")
        await self._try(Text("A DM to you"), self._dm, closed)
        waiting = Text("They are still being uploaded, or the log says why not. Plain emoji stand in meanwhile.")
        await self._try(Text("Card pictures"), self._emojis, waiting)
        if self._call.takes_threads:
            may_open = allow("create_public_threads", "send_messages_in_threads")
            await self._try(Text("Opening a thread"), self._thread, may_open)
        await self._try(Text("The database"), self._database, Text("Run `uno-bot check` where the bot is hosted."))
        await self._try(Text("The round trip to Discord"), self._round_trip, _FAR)

    async def _try_in_a_chat(self) -> None:
        """With interaction tokens alone."""
        private = Text("Only private games work here, until a moderator allows **Use External Apps** or adds me.")
        if await self._try(Text("Posting here"), self._post_by_token, private):
            await self._try(Text("Attaching a file"), self._attach, Text("Games still work, without their podium."))
        again = Text("Discord is busy or cannot be reached. Try again in a minute.")
        await self._try(Text("Editing with a command's token"), partial(self._edit_answer, self._sample), again)
        await self._try(Text("The database"), self._database, Text("Run `uno-bot check` where the bot is hosted."))
        await self._try(Text("The round trip to Discord"), self._round_trip, _FAR)

    async def _post_by_token(self) -> None:
        sent = await self._api.follow_up(self._call.token, self._errand(Errand.PRESS_IN_CHANNEL))
        self.posted = Place(self._call.channel, sent, token=self._reply.token(original=False))
        self._cleanup.push_async_callback(self._responder.messenger.remove, self.posted, as_bot=False)
        self._awaited.add(Errand.PRESS_IN_CHANNEL)

    async def _try(self, name: Text, attempt: Callable[[], Awaitable[tuple[bool, str] | None]], fix: str) -> bool:
        passed, detail = False, ""
        try:
            passed, detail = await attempt() or (True, "")
        except Declined as refusal:
            fix = refusal.args[0]
        except StoreError:
            fix = Text("Run `uno-bot check` where the bot is hosted.")
        except KeptPrivate:
            detail = Text("it came out private")
        except Rejected as error:
            detail, fix = Text("error {code}", code=error.code or error.status), self._better_advice(error) or fix
        self._checks.append(Check(name, passed, detail, fix))
        return passed

    def _better_advice(self, error: Rejected) -> str | None:
        if self._call.place.has_bot and not self._api.is_in(self._call.guild):
            return permissions.not_a_member(self._api.application)
        if error.code == Code.MISSING_ACCESS and self._call.in_private_thread:
            return permissions.NOT_IN_THREAD
        if error.about_emoji:
            return Text("Discord refused one on a button. Games still work, with plain emoji in that message.")
        if error.status == 0 or error.status >= 429 or error.code == Code.DMS_TOO_FAST:
            return Text("Discord is busy or cannot be reached. Try again in a minute.")
        return None

    async def _may_start(self) -> None:
        chosen = await settings_of(self._responder.registry.db.servers, self._call.guild)
        await check_channel(
            self._responder, self._call, chosen, opens_thread=chosen.threads and self._call.takes_threads
        )

    async def _post_in(self, channel: int, message: Message) -> Place:
        place = Place(channel, await self._api.post(channel, message))
        self._cleanup.push_async_callback(self._responder.messenger.remove, place, as_bot=True)
        return place

    def _errand(self, press: Errand) -> Message:
        return errand(self._reader, self._call.person.name, Request(Verb.TEST, number=press))

    async def _post(self) -> None:
        self.posted = await self._post_in(self._call.channel, self._sample)

    async def _edit(self) -> None:
        await self._api.edit(self.posted.channel, self.posted.message, self._errand(Errand.PRESS_IN_CHANNEL))
        self._awaited.add(Errand.PRESS_IN_CHANNEL)

    async def _attach(self) -> None:
        file, posted = File("test.json", b"{}"), self.posted
        message = screen(*self._errand(Errand.PRESS_IN_CHANNEL).parts, download(file.name), files=[file])
        if posted.token:
            await self._api.edit_by_token(posted.token, posted.message, message)
        else:
            await self._api.edit(posted.channel, posted.message, message)

    async def _react(self) -> None:
        await self._api.react(self.posted.channel, self.posted.message, SLAP_EMOJI)
        self._awaited.add(Errand.REACT)

    async def _edit_answer(self, message: Message) -> None:
        self._shown = message
        await self._api.edit_by_token(self._answer.token or self._reply.token(), self._answer.message, message)

    @asynccontextmanager
    async def _followed_up(self, token: str) -> AsyncIterator[Place]:
        sent = await self._api.follow_up(token, self._sample)
        try:
            yield Place(self._call.channel, sent)
        finally:
            with suppress(Rejected):
                await self._api.delete_by_token(Token(token, 0, original=False), sent)

    async def _follow_up_and_edit(self) -> None:
        async def edit() -> None:
            with self._findings.noting(BOT_EDITS):
                await self._api.edit(place.channel, place.message, self._sample)

        async with self._followed_up(self._call.token) as place:
            await self._try(Text("Editing a follow-up with the bot's token"), edit, _SLOWER_WAY)

    async def _go_public(self, press: Reply) -> None:
        with self._findings.noting(GOES_PUBLIC):
            async with self._followed_up(press.call.token):
                pass

    async def _edit_by_press(self, press: Reply) -> None:
        """A call with the command's token goes just ahead, to see whether the two share a limit."""
        await self._edit_answer(self._shown)
        await self._api.edit_by_token(press.token(), press.call.message, self._sample)
        self._findings.token_was_used(press.call)

    async def _dm(self) -> None:
        await self._post_in(await self._api.open_dm(self.user), self._errand(Errand.PRESS_IN_DM))
        self._awaited.add(Errand.PRESS_IN_DM)

    async def _emojis(self) -> tuple[bool, str]:
        icons, wanted = self._responder.icons, await asyncio.to_thread(pictures)
        card = button(self.id, Request(Verb.BACK), "UNO", emoji=icons.emoji("wild"), on=False)
        await self._edit_answer(screen(*self._sample.parts, *rows([card])))
        there = len(wanted.keys() & icons.uploaded.keys())
        return there == len(wanted), Text("{done} of {all}", done=there, all=len(wanted))

    async def _thread(self) -> None:
        thread = await self._api.open_thread(self._call.channel, _THREAD)
        try:
            await self._api.delete(thread, await self._api.post(thread, self._sample))
        finally:
            with suppress(Rejected):
                await self._api.remove_thread(thread)
            with suppress(Rejected):
                await self._api.remove_thread_notices(self._call.channel, [_THREAD])

    async def _database(self) -> tuple[bool, str]:
        registry = self._responder.registry
        began = registry.now()
        written = await registry.db.leases.renew(registry.fence, online=registry.online)
        return written, Text("{seconds} s", seconds=registry.now() - began)

    async def _round_trip(self) -> tuple[bool, str]:
        began = self._responder.registry.now()
        with_bot = self._call.place.has_bot
        await (self._api.find_member(self._call.guild, self.user) if with_bot else self._edit_answer(self._sample))
        seconds = self._responder.registry.now() - began
        return seconds < SLOW, Text("{seconds} s", seconds=seconds)
