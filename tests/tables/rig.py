"""Tables and their messages over a pretend network, on a virtual clock: for lag, failures and things that cross."""

import asyncio
import sqlite3
from collections import Counter
from itertools import count
from random import Random
from weakref import WeakKeyDictionary

from bot.discord_api.api import EPHEMERAL, Answer
from bot.discord_api.errors import Rejected
from bot.discord_api.limits import RateLimits
from bot.engine import codec
from bot.engine.actions import Action
from bot.engine.replays.scenario import ChosenOptions
from bot.interactions import opening
from bot.interactions.calls import Call
from bot.interactions.router import Router
from bot.interactions.taps import SECOND_TAP
from bot.messages import podium
from bot.messages.announcer import DiscordAnnouncer
from bot.messages.messenger import Messenger
from bot.messages.table import attach, messages_of
from bot.rankings import ledger
from bot.screens.icons import Icons
from bot.tables.game import Person, PlaceKind
from bot.tables.registry import TableRegistry
from bot.tables.requests import Request, Verb
from db import schema
from db.database import Database
from db.sqlite import Sqlite
from db.stores.leases import Shards
from tests import positions
from tests.payloads import buttons_of, check_limits, text_of
from tests.virtual_time import inline

GUILD, CHANNEL = 1, 2
EPOCH = 1_800_000_000


def draw_nothing(patch):
    """An ending still has its pictures, but they take no time and no thread."""
    patch.setattr(asyncio.get_running_loop(), "run_in_executor", inline)
    patch.setattr(podium, "podium", lambda figures: b"podium")
    patch.setattr(podium, "chart", lambda lines, **marks: b"chart")


class InlineSqlite:
    """Real SQLite with no thread, which a virtual clock would run ahead of."""

    def __init__(self):
        self.sqlite = self._conn = sqlite3.connect(":memory:", isolation_level=None)
        self.sqlite.text_factory = lambda data: data.decode(errors="replace")  # as `Sqlite.open` has it
        self.delay, self.down, self.loses_answers = 0, False, False

    async def execute_fetchall(self, sql, parameters):
        return await self._execute(lambda: self.sqlite.execute(sql, parameters).fetchall())

    async def _execute(self, work, *arguments):
        await asyncio.sleep(self.delay)
        if self.down:
            raise sqlite3.OperationalError("database or disk is full")
        rows = work(*arguments)
        if self.loses_answers:
            raise sqlite3.OperationalError("disk I/O error")
        return rows

    async def executemany(self, sql, rows):
        self.sqlite.executemany(sql, rows)


class Network:
    """Stands where `DiscordApi` does. `lag(channel)` gives a call's seconds; `fails(channel)` whether it is refused."""

    def __init__(self, now):
        self.now = now
        self.messages, self.channel_of, self.clicked = {}, {}, {}
        self.lag, self.fails = lambda channel: 0, lambda channel: False
        self.landed = lambda message: None
        self.rng = Random(0)
        self.in_flight, self.most_in_flight, self.edits = Counter(), Counter(), Counter()
        self.answers = []  # when each first answer was sent, and its kind
        self.whispers = []
        self.edited = WeakKeyDictionary()  # by task: when its last edit was made, by Discord's clock
        self.skew = 0  # of that clock
        self._ids = count()

    def new_id(self):
        return (int((self.now() + self.skew) * 1000 - 1420070400000) << 22) + next(self._ids) % 2**22

    async def _carry(self, channel, message, content, ephemeral=False, *, edit=False):
        payload = content and content.payload(edit=edit)
        if payload:
            private = EPHEMERAL if ephemeral else self.messages.get(message, {}).get("flags", 0) & EPHEMERAL
            payload["flags"] = payload.get("flags", 0) | private
            check_limits(payload)
        lag, fails, there = self.lag(channel), self.fails(channel), self.rng.random()
        self.in_flight[message] += 1
        self.most_in_flight[message] = max(self.most_in_flight[message], self.in_flight[message])
        try:
            await asyncio.sleep(lag * there)
            if payload and (not fails or (fails == "maybe" and message in self.messages and self.rng.random() < 0.5)):
                self.messages[message], self.channel_of[message] = self.messages.get(message, {}) | payload, channel
                self.edits[message] += 1
                self.edited[asyncio.current_task()] = self.now() + self.skew
                self.landed(message)
            await asyncio.sleep(lag * (1 - there))
        finally:
            self.in_flight[message] -= 1
        if fails:
            raise Rejected(503)
        return message

    def _known(self, token):
        if token not in self.clicked:
            raise Rejected(401, 50027)
        return self.clicked[token]

    async def answer(self, interaction, token, kind, message=None, *, ephemeral=False):
        channel, clicked = self.clicked[token]
        self.answers.append((self.now(), kind))
        if kind is Answer.MESSAGE:
            sent = await self.follow_up(token, message, ephemeral=ephemeral)
            self.clicked[token] = (channel, sent)
            return sent
        return await self._carry(channel, clicked, message if kind is Answer.UPDATE else None, edit=True)

    async def follow_up(self, token, message, *, ephemeral=False):
        if ephemeral:
            self.whispers.append(text_of(message.payload()))
        return await self._carry(self._known(token)[0], self.new_id(), message, ephemeral)

    async def edit_by_token(self, token, message_id, message, *, once=False):
        channel, original = self._known(token.value)
        await self._carry(channel, original if token.original else message_id, message, edit=True)
        return self.edited.get(asyncio.current_task())

    async def post(self, channel, message, nonce=""):
        return await self._carry(channel, self.new_id(), message)

    async def open_thread(self, channel, name):
        return self.new_id()

    async def archive_thread(self, thread):
        pass

    async def remove_thread_notices(self, channel, names):
        pass

    async def active_threads(self, guild):
        return []

    async def edit(self, channel, message_id, message, *, once=False):
        await self._carry(channel, message_id, message, edit=True)
        return self.edited.get(asyncio.current_task())

    async def delete(self, channel, message):
        self.messages.pop(message, None)

    async def delete_by_token(self, token, message):
        self.messages.pop(message, None)

    async def react(self, channel, message_id, emoji):
        pass

    async def open_dm(self, user):
        return user

    async def avatar(self, user, digest):
        return None

    async def find_member(self, guild, user):
        return {}

    def can_see(self, guild, channel, member):
        return True


class LimitedNetwork(Network):
    """With Discord's limit on each interaction token, which it reports as the real client does."""

    def __init__(self, now, limits):
        super().__init__(now)
        self.limits, self.windows, self.held_up = limits, {}, 0
        wait = limits.wait

        def watched(bucket, keep=0):
            self.held_up += bool(wait(bucket, keep) and not keep)  # a cosmetic edit keeps some calls back
            return wait(bucket, keep)

        limits.wait = watched

    async def edit_by_token(self, token, message_id, message, *, once=False):
        await self.limits.sit_out(token.value, 0 if once else 10)
        used, ends = self.windows.get(token.value, (0, 0))
        used, ends = self.windows[token.value] = (used + 1, ends) if ends > self.now() else (1, self.now() + 2)
        assert used <= 5, "Discord would have answered 429"
        left = {"X-RateLimit-Remaining": 5 - used, "X-RateLimit-Reset-After": ends - self.now()}
        try:
            return await super().edit_by_token(token, message_id, message)
        finally:
            self.limits.note(token.value, left)


def user_of(seat):
    """Also the id of that user's DM channel."""
    return 100 + seat


class Rig:
    async def start(self, seed=0):
        loop = asyncio.get_running_loop()
        began = loop.time()
        self.now = lambda: EPOCH + loop.time() - began
        self.sqlite, self.net, self.icons, self.limits = InlineSqlite(), Network(self.now), Icons(), RateLimits()
        self.db = Database(Sqlite(self.sqlite))
        await schema.migrate(self.db.connection)
        self.listeners = []  # each is called with a new registry, before that loads
        self._pressed = {}  # when, by seat
        self._seeds = (f"{seed}-{number}" for number in count())
        await self.boot()
        return self

    async def boot(self):
        self.registry = TableRegistry(self.db, self.now, 25)
        messenger = Messenger(self.registry, self.net, self.limits, self.icons)
        attach(messenger)
        self.scheduler, self.announcer = messenger.scheduler, DiscordAnnouncer(self.net, messenger.scheduler)
        self.registry.enter = ledger.enter
        self.registry.new_seed = self._seeds.__next__
        self.registry.rng.seed(0)
        self.router = Router(messenger)
        for listener in self.listeners:
            listener(self.registry)
        await self.registry.load(Shards(), await self.db.leases.acquire("test", Shards(), lambda _: True))

    async def use(self, net):
        self.registry.drop_all()
        self.net = net
        await self.boot()

    async def keep_ticking(self):
        """As a running process does."""
        while True:
            self.scheduler.pulse()
            await asyncio.sleep(0.1)

    async def restart(self):
        self.registry.drop_all()
        await self.boot()
        self.table = self.registry.by_channel[CHANNEL]
        await self.wait()

    def call(self, seat, channel, message=0, custom_id=""):
        token = f"token-{self.net.new_id()}"
        self.net.clicked[token] = (channel, message)
        guild = GUILD if channel == CHANNEL else 0
        person = Person(user_of(seat), f"p{seat}", in_dm=not guild)
        return Call(
            self.net.new_id(),
            token,
            person,
            guild,
            PlaceKind.CHANNEL if guild else PlaceKind.PRIVATE,
            channel,
            0,
            True,
            8,
            custom_id,
            message,
        )

    async def lobby(self, mode, players, computers=0, **options):
        async with self.router.answering(self.call(0, CHANNEL)) as reply:
            await opening.start(self.router, reply, mode, ChosenOptions.of(options))
        self.table = self.registry.by_channel[CHANNEL]
        for seat in range(1, players):
            await self.request(seat, Verb.JOIN)
        for number in range(computers):
            await self.request(0, Verb.ADD_COMPUTER, number=number)

    async def deal(self, mode, players, computers=0, **options):
        await self.lobby(mode, players, computers, **options)
        await self.request(0, Verb.DEAL)
        await self.wait()
        await self.all_ready()

    async def all_ready(self):
        for seat in self.table.game.unready:
            await self.request(seat, Verb.READY)
        await self.wait()

    async def position(self, mode, *hands, computers=0, options=None, **scenario):
        await self.deal(mode, len(hands) - computers, computers, **options or {})
        await self.arrange(*hands, **scenario)

    async def arrange(self, *hands, **scenario):
        await positions.arrange(self.table, hands, **scenario)
        await self.wait()

    async def request(self, seat, verb, **fields):
        """As a reaction or a slash command does it. Returns the reason for a refusal."""
        refusal = await self.table.request(Person(user_of(seat), f"p{seat}"), Request(verb, **fields))
        return refusal and refusal.reason

    def panel_id(self, seat):
        return max(message for message in self.net.messages if self.net.channel_of[message] == user_of(seat))

    def panel(self, seat):
        return text_of(self.net.messages[self.panel_id(seat)])

    def enabled(self, seat):
        buttons = buttons_of(self.net.messages[self.panel_id(seat)])
        return {
            button["label"].removesuffix(" 🆕"): button["custom_id"] for button in buttons if not button.get("disabled")
        }

    @property
    def messages(self):
        return messages_of(self.table)

    def hand(self, seat):
        return self.messages._hand(seat)

    @property
    def board(self):
        return text_of(self.net.messages[self.messages.places.board.message])

    def send(self, seat, custom_id, way=0):
        """A click that is made now, and takes `way` seconds to reach the bot. Await it for the answer."""

        async def arrive(call):
            if way:
                await asyncio.sleep(way)
            await self.router.press(call)

        self._pressed[seat] = self.now()
        return asyncio.create_task(arrive(self.call(seat, user_of(seat), self.panel_id(seat), custom_id)))

    def too_soon_by(self, seat):
        """The seconds until a press of theirs is no second tap."""
        left = self._pressed.get(seat, 0) + SECOND_TAP + 0.003 - self.now()
        return left if left > 0.001 else 0

    async def lift_finger(self, seat):
        if left := self.too_soon_by(seat):
            await self.wait(left)

    async def click(self, seat, label):
        if label not in ("UNO!", "SLAP!"):
            await self.lift_finger(seat)
        await self.send(seat, self.enabled(seat)[label])
        await self.wait()

    async def wait(self, seconds=1e-4):
        await asyncio.sleep(seconds)

    @property
    def match(self):
        return self.table.game.match

    def counts(self):
        return [len(hand) for hand in self.match.hands]

    async def log(self):
        game = self.table.game
        return [codec.decode(text, Action) for text in await self.db.tables.log(game.id, game.moves)]

    async def kinds(self):
        return [type(action).__name__ for action in await self.log()]
