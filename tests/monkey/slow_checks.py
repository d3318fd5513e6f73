"""What must hold of slow games, and of tables that leave memory. It keeps its own time, and reads no deadline."""

from dataclasses import dataclass
from math import inf

from tests.monkey import inside, simulator

HOUR = 3600
TURN, REMINDER = 24 * HOUR, 6 * HOUR  # which comes so long before the end
SAVING = 30  # a turn begins before its save, and is seen after it
LATE = HOUR / 2
TOLD_WITHIN = 120  # once nothing is going wrong, which leaves time for every retry
ANSWERED_WITHIN = 60


@dataclass
class Standing:
    """A player's, for as long as it is the same. Its times leave out pauses."""

    what: object  # see `inside.standings`
    change: int  # the number of the change that brought it
    may_send: int  # how many more DMs and pings
    used: float = 0
    running_since: float | None = None
    ends_by: float = TURN
    told: float = -inf  # last, and perhaps in answer to their own press
    sent: float = -inf  # the last DM or ping, by the run's clock
    has_buttons: bool = False  # whether what told them was their hand

    def age(self, now):
        return self.used + (0 if self.running_since is None else now - self.running_since)


class SlowChecks:
    def __init__(self, checks):
        self.checks, self.run, self.env, self.counts = checks, checks.run, checks.env, checks.run.counts
        self.standings = {}  # by table and person
        self.answered = set()  # tokens that have drawn a hand

    def fault(self, user, table, what):
        self.checks.faults.append(f"{self.run.name(user)} at {table} {what}")

    def saw(self, old, game):
        now = simulator.now(self.env)
        for user in inside.timed_out(old, game) if old and old.slow else ():
            self._timeout_is_fair(old, user, self.standings[game.id, user])
        for user, what in inside.standings(game).items():
            standing, on_turn = self.standings.get((game.id, user)), isinstance(what, int)
            if not standing or standing.what != what:
                standing = Standing(what, self.checks.changes, may_send=2 if on_turn else int(what is not None))
                self.standings[game.id, user] = standing
            if standing.running_since is None and not game.stopped:
                standing.ends_by = max(standing.ends_by, standing.used + HOUR)
            standing.used, standing.running_since = standing.age(now), None if game.stopped else now

    # Nobody is timed out in under a day, or with no reminder

    def _timeout_is_fair(self, game, user, standing):
        self.counts["slow timeouts"] += 1
        if (age := standing.age(simulator.now(self.env))) < TURN - SAVING:
            self.fault(user, game.id, f"was timed out after {age / HOUR:.2f} hours")
        if inside.wants_reminders(game, user):
            self.counts["reminders checked"] += 1
            if standing.told < TURN - REMINDER - SAVING:
                self.fault(user, game.id, "was timed out with no reminder")

    # The player on turn is told, and not again and again

    def delivered(self, request, token, payload, reader, meanings, change):
        """`change` is the last that had been seen when the bot made its call."""
        now, is_hand = simulator.now(self.env), inside.is_hand(payload)
        users = [reader] if reader else []
        if token:
            if not is_hand or token in self.answered or now - self.checks.menu.asked[token][1] > ANSWERED_WITHIN:
                return
            self.answered.add(token)
        elif request.method != "POST":
            return
        elif not reader and any(each.verb in inside.HAND for each in meanings):
            users = [*map(int, payload.get("allowed_mentions", {}).get("users", ()))]
        for table in {each.table for each in meanings}:
            for user in users:
                if (standing := self.standings.get((table, user))) and standing.change <= change:
                    standing.told, standing.has_buttons = standing.age(now), is_hand
                    if not token:
                        self._was_sent(table, user, standing, "slow DMs" if reader else "slow pings")

    def heard(self, user, table):
        """A screen reader's press is answered with a new message."""
        if (standing := self.standings.get((table, user))) and inside.reads_words(self.checks.games[table], user):
            standing.may_send += 1

    def _was_sent(self, table, user, standing, kind):
        self.counts[kind] += 1
        standing.sent, standing.may_send = simulator.now(self.env), standing.may_send - 1
        if standing.may_send < 0:
            self.fault(user, table, f"was told once too often of the same thing: {standing.what}")

    async def is_told(self, game, user):
        """For when nothing is going wrong."""
        standing = self.standings[game.id, user]
        for _ in range(TOLD_WITHIN // 5):
            if standing.told > -inf or self.standings[game.id, user] is not standing:
                self.counts["slow turns told"] += 1
                return
            await self.run.wait(5)
            if inside.on_turn(self.checks.games[game.id]) != user:
                return
        raise AssertionError(f"{self.run.name(user)} is on turn at {game.id} and has not been told")

    def must_fetch_hand(self, game, user):
        """A ping or a reminder has only a button for that."""
        return not self.standings[game.id, user].has_buttons

    def crashing(self, unsaved_since):
        """What was sent since that moment may not have been saved as sent."""
        for standing in self.standings.values():
            standing.may_send += standing.sent >= unsaved_since

    def back_online(self):
        """A reminder that was missed leaves its six hours, and a deadline that was missed gives a new day."""
        for standing in self.standings.values():
            age = standing.age(simulator.now(self.env))
            missed = age > TURN - SAVING
            standing.ends_by = max(standing.ends_by, age + (TURN if missed else REMINDER))
            standing.may_send += 2 * (missed and isinstance(standing.what, int))

    # No table is forgotten

    def nothing_is_overdue(self):
        """For when nothing has gone wrong for an hour."""
        club, now, wall = self.run.club, simulator.now(self.env), simulator.wall(self.env)
        games = inside.games(club)
        self.counts["sleepers checked"] += inside.sleepers(club)
        lost = inside.stored_open_tables(self.run.database) - {game.id for game in games}
        assert not lost, f"tables are neither awake nor asleep: {lost}"
        for game in games:
            assert wall < inside.closes_by(game) + LATE, f"{game.id} should have closed"
            if game.slow and (user := inside.on_turn(game)):
                standing, name = self.standings[game.id, user], self.run.name(user)
                assert standing.age(now) < standing.ends_by + LATE, f"{name}'s turn at {game.id} should have ended"
