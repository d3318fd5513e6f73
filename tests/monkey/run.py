"""One seed's run: storms, each followed by a calm in which the game must be playable."""

from collections import Counter
from random import Random

from tests.monkey import inside, simulator
from tests.monkey.checks import THINK_WITHIN, Checks
from tests.monkey.errands import Errands
from tests.monkey.mishaps import Mishaps
from tests.monkey.people import People
from tests.monkey.places import ChatPeople, SlowPeople
from tests.monkey.slow_checks import HOUR

PAUSES = {0: 30, 0.05: 20, 0.3: 30, 1: 14, 4: 5, 70: 0.6, 1000: 0.15, 4000: 0.05}  # seconds, and their odds
STEPS_A_STORM = 25
STEPS_TO_FINISH = 4000
STEPS_BETWEEN_LATE_STORMS = 150
STEPS_OF_ERRANDS = 1500
LONGEST_MISHAP = 1800  # hours of retries are slow to simulate
TOURNAMENT, MENU, GROUP_DM, OTHER_SERVER, SLOW = "tournament", "menu", "group_dm", "other_server", "slow"
TEAMS, PLACES = "teams", "places"
FORMATS = {TEAMS: {"teams": True}, PLACES: {"finish": "all"}}
PEOPLE = {GROUP_DM: ChatPeople, OTHER_SERVER: ChatPeople, SLOW: SlowPeople}


class Run:
    def __init__(self, club, database, patch, seed, mode, kind):
        self.club, self.database, self.mode, self.format = club, database, mode, FORMATS.get(kind, {})
        self.in_tournament, self.is_slow, self.chat = kind == TOURNAMENT, kind == SLOW, None
        if kind in (GROUP_DM, OTHER_SERVER):
            club.leave_the_bot_out(group_dm=kind == GROUP_DM)
            self.chat = club.channel.id
        self.rng, self.steps, self.counts, self.stormy = Random(seed), [], Counter(), False
        self.verbs, self.ways = Counter(), Counter()  # of what was pressed
        self.alone = False  # whether everyone keeps to private games
        self.moderator = club.add_moderator()
        self.players = [*club.people[:4], club.add("**W** @everyone `" + "W" * 15), self.moderator]
        self.checks = Checks(self, patch)
        self.mishaps = Mishaps(self, patch)
        self.people = PEOPLE.get(kind, People)(self)
        self.errands = Errands(self)

    def pick(self, odds):
        return self.rng.choices([*odds], [*odds.values()])[0]

    def name(self, user):
        return next((player.actor.name for player in self.players if player.id == user), "everyone")

    def note(self, kind, *details):
        self.counts[kind] += 1
        self.steps.append(" ".join(map(str, [f"{simulator.now(self.club.env):9.2f}", kind, *details])))

    async def storm(self, act=None):
        self.stormy = True
        for step in range(STEPS_A_STORM):
            if step == 0 or self.rng.random() < 0.07:
                await self.mishaps.strike()
            await self._spoil_an_ending()
            await (act or self.people.act)()
            await self.wait(self.pick(PAUSES))
        await self._calm()
        await self.checks.turns_can_be_taken()

    async def run_errands(self):
        """Do in a calm whatever the storms have not led to."""
        for _ in range(STEPS_OF_ERRANDS):
            if not (undone := self.errands.undone()):
                return
            await next(iter(undone.values()))()
            await self.wait(0.3)
        raise AssertionError(f"never reached: {[*undone]}")

    async def finish(self):
        """Play on until a match of the run's game has been played out, and in a tournament until that is over."""
        for step in range(1, STEPS_TO_FINISH):
            if self.played_out() and not (self.in_tournament and inside.tournament(self.club)):
                break
            await self._stop(inside.is_long)
            await self._spoil_an_ending()
            await (self.people.play() if step % STEPS_BETWEEN_LATE_STORMS else self.storm())
            await self.wait(0.3)
        else:
            raise AssertionError("no match could be played to its end")
        await self._calm()
        await self._stop(lambda _: True)  # or computers could end one just as the stats are read
        await self.wait(THINK_WITHIN + 1)
        self.checks.stats_equal_matches()
        self.club.env.backend.interactions.clear()  # the club would not excuse those that a crash cut off

    def played_out(self):
        own = [game for game in self.checks.games.values() if game.mode == self.mode and not inside.private_kind(game)]
        own = [game for game in own if game.slow or not self.is_slow]
        own = [game for game in own if self.format.items() <= dict(game.options.house).items()]
        return [
            game for game in own if inside.was_played_out(game) and (game.tournament_part or not self.in_tournament)
        ]

    async def _spoil_an_ending(self):
        """Few mishaps would meet the moment at which a result is counted."""
        if any(map(inside.may_soon_end, inside.games(self.club))) and self.rng.random() < 0.2:
            await self.mishaps.failing_transactions()

    async def _stop(self, unwanted):
        for game in inside.shared_games(self.club):
            if unwanted(game) and not game.over:
                await self.people.stop(game)
                await self.wait(0.3)

    async def _calm(self):
        self.note("calm")
        self.stormy = False
        self.mishaps.calm()
        await self.wait(1)

    async def pass_time(self, seconds):
        if seconds <= 0 or self.people.together:
            return
        self.note("time passes", round(seconds))
        if seconds > LONGEST_MISHAP:
            self.mishaps.calm()
        await self.wait(seconds)
        if seconds >= HOUR:
            self.checks.slow.nothing_is_overdue()

    async def wait(self, seconds):
        if seconds:
            await self.club.wait(seconds)
        if seconds >= 1:
            await self.club.env.tick()
        self.checks.so_far()
