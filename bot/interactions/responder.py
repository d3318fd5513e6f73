"""What every way in has in common: the one error handler, the caller's language, and a table's own messages."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final

from msgspec.structs import replace

from bot.discord_api.errors import Rejected
from bot.interactions.calls import Call, Declined, Reply, decline
from bot.interactions.door import let_in
from bot.interactions.throttle import TOO_FAST, Throttle
from bot.messages.messenger import Messenger
from bot.messages.places import TOKEN_LIFE, alive
from bot.messages.table import messages_of
from bot.screens.message import no_table
from bot.screens.reader import Reader
from bot.tables.game import Person, PlaceKind, Seat
from bot.tables.preferences import Preferences, Where, change_preferences, preferences_of
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import ServerSettings
from bot.tables.table import Table
from bot.text import Text
from bot.text.languages import Language, language_of
from db.connection import StoreError

log = logging.getLogger(__name__)

WAKE_WITHIN: Final = 8
DATABASE_DOWN: Final = Text("The bot's database is down or full, so nothing was done. Try again in a moment.")
ONLY_MODERATORS: Final = Text("Only a moderator can use this. It takes Manage Server or Manage Messages.")
BROKEN: Final = Text("Something went wrong on my side, and it has been logged. Please try again.")


class Ousted(Exception):
    """Another process plays now."""


class Responder:
    def __init__(self, messenger: Messenger) -> None:
        self.messenger, self.api, self.icons, self.scheduler = (
            messenger,
            messenger.api,
            messenger.icons,
            messenger.scheduler,
        )
        self.registry, self.limits = self.scheduler.registry, self.scheduler.limits
        self.throttle = Throttle()
        self.dealing_on: set[int] = set()  # the messages from which a private game is being begun
        self.pass_on_preferences: Callable[[int, Preferences], Awaitable[None]] = self.registry.preferences_changed

    @asynccontextmanager
    async def answering(self, call: Call) -> AsyncIterator[Reply]:
        """The one error handler for commands and buttons: whatever happens inside, the caller gets an answer."""
        self.scheduler.load.clicked()
        reply, apology = Reply(self.api, call, self.registry.now()), None
        try:
            try:
                yield reply
            except Declined as refusal:
                apology = refusal.args[0]
                if apology is not TOO_FAST:
                    await self.know(reply)
        except Ousted:
            pass  # its successor answers
        except StoreError as error:
            log.warning("The database failed: %s", error)
            apology = DATABASE_DOWN
        except Rejected as error:
            log.info("An answer did not get through: %s", error)
        except Exception:
            log.exception("An interaction failed")
            apology = BROKEN
        finally:
            reply.abandon()
        with suppress(Rejected):
            if apology:
                await reply.say(apology)
            elif apology is not None and call.message:
                await reply.acknowledge()

    async def confirm_lease(self) -> None:
        """The first thing to do inside `answering`, which defers the answer if the database is slow to wake."""
        try:
            async with asyncio.timeout(WAKE_WITHIN):
                if not await self.registry.holder.holds():
                    raise Ousted
        except TimeoutError:
            raise StoreError("it has not confirmed the lease") from None

    async def know(self, reply: Reply, preferences: Preferences | None = None) -> Person:
        """The caller with their own settings, which are looked up unless they are given. Answers then follow those."""
        person = reply.call.person
        if person.preferences is None:
            with suppress(StoreError):  # they are not worth refusing anything for
                preferences = preferences or await preferences_of(self.registry.db.people, person.user)
            person = replace(person, preferences=preferences or Preferences())
            reply.call = replace(reply.call, person=person)
            reply.language = language_of((preferences and preferences.language) or person.locale)
        return person

    def reader(self, reply: Reply, seats: Sequence[Seat] = (), table: str = "") -> Reader:
        """The caller, once they are known."""
        own = reply.call.person.preferences
        icons = self.icons.plain if reply.call.place is PlaceKind.CHAT else self.icons
        return Reader(
            reply.language, None if own and own.in_words else icons, seats, table or no_table(reply.call.guild)
        )

    async def ask(self, table: Table, call: Call, request: Request) -> None:
        if request.verb is Verb.JOIN:
            await let_in(self.registry, table.game.guild, call.person.user)
            if table.game.slow and table.game.seat_of(call.person.user) is None:
                decline(await self.registry.why_no_slow_seat(call.person.user))
        if refusal := await table.request(call.person, request):
            raise Declined(refusal.reason)

    async def post_board(self, table: Table, reply: Reply) -> None:
        board = messages_of(table).board
        with board.hold(), board.sending(), board.moving(anyway=True):
            board.moved(await reply.announce(board.render()))
        self.note_lobby_click(table, reply)

    def note_lobby_click(self, table: Table, reply: Reply) -> None:
        user, messages = reply.call.person.user, messages_of(table)
        game, seat, hand = table.game, table.game.seat_of(user), messages.hand_of(user)
        if seat is None or (hand and hand.place) or reply.call.channel != game.channel or game.slow:
            return
        if game.seats[seat].preferences.where is Where.CHANNEL or not game.place.has_bot:
            messages.display.lobby_tokens[user] = reply.token()
        if hand and not game.place.has_bot:  # no DM can bring it
            hand.spoil()

    async def show_hand(self, table: Table, reply: Reply, *, in_place: bool = False) -> None:
        call, messages = reply.call, messages_of(table)
        if table.game.place is PlaceKind.CHAT and call.channel != table.game.channel:
            raise Declined(Text("Your game is in a chat that I am not in. Press [My hand] on its board."))
        await self.ask(table, call, Request(Verb.HAND))
        messages.places.plain = call.place is PlaceKind.CHAT
        hand, board, display = messages.hand_of(call.person.user), messages.places.board, messages.display
        assert hand, "the table refuses anyone who has no hand"
        with hand.hold():
            on_board = call.message and call.message == board.message and display.counts_on_follow_ups
            if on_board and not alive(board.token, self.registry.now(), margin=TOKEN_LIFE / 2):
                await reply.acknowledge()  # so that one token edits both the board and the hand
                messages.board.clicked(reply.token())
            try:
                with hand.sending():
                    sent = await reply.show(hand.render(), in_place=in_place)
                    hand.moved(sent, ephemeral=not call.in_dm)
            except Rejected as error:
                display.note_refusal(call.token, error)
                raise
        self.remember_where(table, hand.seat, Where.DM if call.in_dm else Where.CHANNEL)

    def remember_where(self, table: Table, seat: int, where: Where) -> None:
        def edit(old: Preferences) -> Preferences | None:
            """They may have been erased while this waited."""
            return None if table.dropped or not table.game.seats[seat].user else replace(old, last_hand=where)

        async def remember() -> None:
            with suppress(StoreError):
                preferences = await change_preferences(self.registry.db.people, owner.user, edit)
                await table.change(lambda draft: draft.set_preferences(owner.user, preferences))

        owner = table.game.seats[seat]
        if owner.user and owner.preferences.last_hand is not where and table.game.place.has_bot and not table.game.slow:
            self.registry.spawn(remember())


def server_language(call: Call, settings: ServerSettings) -> Language:
    """For what everyone in a channel sees."""
    return language_of(settings.language or call.server_locale)
