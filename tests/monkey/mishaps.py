"""What goes wrong: with the database, with Discord, and with the process."""

import asyncio
from contextlib import asynccontextmanager
from math import inf

import discord
from simcord.http.client import FakeHTTPClient, FakeWebhookAdapter

from db.connection import StoreError
from tests.monkey import inside, simulator
from tests.monkey.checks import THREAD_ARCHIVED
from tests.monkey.slow_checks import HOUR, SAVING

REFUSALS = (  # method, path, status, code
    *(("*", "*", status, 0) for status in (429, 500, 503)),
    ("PATCH", "*", 503, 0),
    ("POST", "/interactions/*", 404, 10062),
    ("*", "/webhooks/*", 401, 50027),
    ("POST", "/channels/*", 403, 50013),
    ("PATCH", "/channels/*", 403, 50013),
    ("PUT", "/channels/*", 403, 50013),
)


class Mishaps:
    def __init__(self, run, patch):
        self.run, self.club, self.env, self.rng = run, run.club, run.club.env, run.rng
        self.closed_dms = {}  # the fault, by person
        self.archived = {}  # the faults, by thread
        self.kept_out = [*self.env.backend.faults]  # of a chat
        self.calm()
        for name in (inside.SAVE, *inside.OTHER_QUERIES):
            patch.setattr(inside.DATABASE, name, self._query(getattr(inside.DATABASE, name), name == inside.SAVE))
        patch.setattr(inside.DATABASE, "transaction", self._transaction(inside.DATABASE.transaction))
        self.env.backend.subscribers.append(self._reopen)
        for transport in (FakeHTTPClient, FakeWebhookAdapter):
            patch.setattr(transport, "request", self._request(transport.request))

    def calm(self):
        """Closed DMs stay closed, and archived threads archived."""
        self.save_takes = self.read_takes = self.lag = self.failing = self.answers_lost = self.failing_commits = 0
        archived = [fault for faults in self.archived.values() for fault in faults]
        self.env.backend.faults[:] = [*self.kept_out, *self.closed_dms.values(), *archived]
        self.database_failed_from = inf

    async def strike(self):
        odds = {self.slow_saves: 5, self.slow_database: 2, self.failing_database: 2, self.lost_answers: 1}
        odds |= {self.slow_discord: 4, self.refused_calls: 5, self.toggle_dms: 2, self.deleted_message: 2}
        await self.run.pick(odds | {self.failing_transactions: 3, self.gateway_gap: 1, self.crash: 2})()

    async def slow_saves(self):
        self.save_takes = self.rng.choice([0.05, 0.4, 2, 4])
        self.run.note("slow saves", self.save_takes)

    async def slow_database(self):
        self.save_takes = self.read_takes = self.rng.choice([0.05, 0.4, 2])
        self.run.note("slow database", self.read_takes)

    async def failing_database(self):
        self.failing = self.rng.choice([0.2, 1])
        self.run.note("failing database", self.failing)

    async def failing_transactions(self):
        """A match can then end, and its result not be counted."""
        self.failing_commits = 1
        self.run.note("failing transactions")

    async def lost_answers(self):
        self.answers_lost = 0.4
        self.run.note("saves that land and seem to fail")

    async def slow_discord(self):
        self.lag = self.rng.choice([0.1, 0.6])
        self.run.note("slow Discord", self.lag)

    async def refused_calls(self):
        (method, path, status, code), times = self.rng.choice(REFUSALS), self.rng.choice([1, 2, 6])
        self.run.note("refused calls", method, path, status, f"×{times}")
        self.env.inject_error(method, path, status=status, code=code, times=times)

    async def toggle_dms(self):
        if (player := self.rng.choice(self.run.players)).id in self.closed_dms:
            self.run.note("DMs", player.actor.name, "open")
            self.env.backend.faults.remove(self.closed_dms.pop(player.id))
        else:
            self.close_dms(player)

    def close_dms(self, player):
        if player.id not in self.closed_dms:
            self.run.note("DMs", player.actor.name, "closed")
            player.close_dms()
            self.closed_dms[player.id] = self.env.backend.faults[-1]

    async def archived_thread(self):
        if threads := self.run.people.channels()[2:]:
            busy = {game.channel for game in inside.shared_games(self.club)}
            await self.archive(self.run.pick({each.id: 9 if each.id in busy else 1 for each in threads}))

    async def archive(self, thread):
        """The simulator only notes that. Discord lets the bot's token do nothing there but post, which reopens it."""
        if thread not in self.archived:
            self.run.note("archived", thread)
            for method in ("PATCH", "PUT", "DELETE"):
                self.env.inject_error(method, f"/channels/{thread}/*", status=400, code=THREAD_ARCHIVED, times=None)
            self.archived[thread] = self.env.backend.faults[-3:]
            simulator.set_archived(self.env, thread, True)
            await self.env.settle()

    def _reopen(self, event, payload):
        if event == "MESSAGE_CREATE" and (thread := int(payload["channel_id"])) in self.archived:
            self.run.counts["threads reopened"] += 1
            for fault in self.archived.pop(thread):
                self.env.backend.faults.remove(fault)
            simulator.set_archived(self.env, thread, False)

    async def deleted_message(self):
        if public := self.run.checks.seen_by(None)[:3]:
            message = self.rng.choice(public)
            self.run.note("deleted", message.id)
            self.env.backend.delete_message(message.channel_id, message.id)
            await self.env.settle()

    async def gateway_gap(self):
        self.run.note("gateway gap")
        for event, seconds in (("disconnect", self.rng.choice([1, 20])), ("resumed", 0)):
            with self.env._bot_scope():
                self.env.bot.dispatch(event)
            await self.club.wait(seconds)
        self.run.checks.slow.back_online()

    async def crash(self, down_for=0):
        checks = self.run.checks
        self.run.note("crash", f"and {down_for} s of downtime" * bool(down_for))
        checks.excuse_those_in_flight()
        checks.slow.crashing(min(self.database_failed_from, simulator.now(self.env)) - SAVING)
        self.calm()
        simulator.kill_tasks(self.env)
        if down_for:
            inside.halt(self.club)
            await self.club.wait(down_for)
        checks.slow.back_online()
        await self.club.restart()

    async def downtime(self):
        await self.crash(self.rng.choice([1, 8, 20, 30, 100]) * HOUR)

    async def _reach_database(self, seconds, failing):
        self.run.checks.look()
        if seconds:
            await asyncio.sleep(seconds)
        if failing and self.rng.random() < failing:
            self.database_failed_from = min(self.database_failed_from, simulator.now(self.env))
            raise StoreError("the database is down")

    def _query(self, query, saves):
        async def troubled(*arguments):
            await self._reach_database(self.save_takes if saves else self.read_takes, self.failing)
            rows = await query(*arguments)
            if saves and self.answers_lost and self.rng.random() < self.answers_lost:
                raise StoreError("the answer was lost")
            return rows

        return troubled

    def _transaction(self, begin):
        @asynccontextmanager
        async def troubled(connection):
            async with begin(connection) as session:
                yield session
                await self._reach_database(self.save_takes, self.failing or self.failing_commits)

        return troubled

    async def _travel(self):
        await asyncio.sleep(self.lag and self.rng.uniform(0, self.lag))

    def _request(self, request):
        async def troubled(transport, route, *arguments, **named):
            self.run.checks.look()
            change = self.run.checks.changes
            await self._travel()
            try:
                response = await request(transport, route, *arguments, **named)
            except discord.HTTPException as error:
                self.run.checks.refused(self.env.http_requests[-1], error)
                raise
            self.run.checks.delivered(self.env.http_requests[-1], response, change)
            await self._travel()
            return response

        return troubled
