"""What people do with `/uno play`. Most of it takes several presses, and a mishap may cut it short at any of them."""

from functools import partial

from tests.monkey import inside, simulator
from tests.monkey.menu_checks import DAY, SIX_HOURS
from tests.monkey.slow_checks import HOUR

KINDS = (inside.ROUND, inside.LESSON, inside.DAILY)


class Errands:
    def __init__(self, run):
        self.run, self.club, self.env, self.rng = run, run.club, run.club.env, run.rng
        self.people, self.checks, self.menu = run.people, run.checks, run.checks.menu

    async def act_alone(self):
        people = self.people
        odds = {self.move: 40, self.begin: 10, self.begin_twice: 3, self.go_on: 8, self.wander: 6, self.look_back: 4}
        odds |= {people.any_button: 12, people.old_button: 10, people.again: 5, people.browse: 3}
        await self.run.pick(odds | {people.change_display: 2, self.try_again: 2, self.be_forgotten: 1})()

    async def act(self):
        odds = {self.act_alone: 25, self.people.act: 25, self.open_lobby: 10, self.invite: 10, self.sign_up: 8}
        await self.run.pick(odds | {self.press_a_ping: 12, self.shorten: 2, self.dawdle: 2, self.sleep: 1})()

    def undone(self):
        """What a run must reach and has not, each with an errand that may lead to it."""
        counts, verbs, ways = self.run.counts, self.run.verbs, self.run.ways
        ended = {inside.private_kind(game) for game in self.checks.games.values() if inside.was_played_out(game)}
        goals = {}
        for kind in KINDS:
            goals[f"{kind} played out"] = kind in ended, partial(self.play_out, kind)
            for place, channel in (("server", self.club.channel.id), ("DM", None)):
                name = f"{kind} in a {place}"
                goals[name] = counts[name], partial(self._show, kind, channel)
        counted = {"continued elsewhere": self.go_on, "continued in another server": self.go_on}
        counted |= {"second tries": self._find_a_second_try, "sleepers checked": self._leave_a_game_alone}
        counted |= dict.fromkeys(("finished dailies looked up", "shares"), self.look_back)
        if not self.run.alone:
            counted |= dict.fromkeys(("invitations", "chose a bot", "chose themselves"), self.invite)
            counted |= {"named a guest": self.open_lobby, "sign-up pings": self.call_regulars}
            for verb, errand in ((inside.ONE_ROUND, self.shorten), (inside.KEEP_OPEN, self.dawdle)):
                goals[f"pressed {min(verb)}"] = verbs[min(verb)], errand
            goals["pressed accept"] = verbs[min(inside.ACCEPT)], self._answer_a_ping
            for way in (inside.STOP_TELLING_ME, inside.DECLINE_ALL, inside.ALLOW_ALL):
                goals[f"pressed {way.name}"] = ways[way], self._answer_a_ping
            counted |= {"seeds after their day": self.look_back_tomorrow}
            counted |= dict.fromkeys(
                ("lobbies just within six hours", "sign-up pings after six hours"), self.call_regulars_later
            )
        goals |= {name: (counts[name], errand) for name, errand in counted.items()}
        return {name: errand for name, (done, errand) in goals.items() if not done}

    async def _leave_a_game_alone(self):
        await self._show(inside.ROUND, None)
        await self.run.pass_time(HOUR)

    # Finding the way

    def anywhere(self):
        """None is their DM."""
        people = self.people
        return self.run.pick({self.club.channel.id: 3, people.side_channel.id: 1, people.far_channel.id: 2, None: 3})

    def _buttons(self, messages, wanted):
        controls = ((message, each) for message in messages for each in simulator.controls_in(message.components))
        return [
            pair for pair in controls if not pair[1].get("disabled") and wanted(inside.meaning(pair[1]["custom_id"]))
        ]

    def _on_own_page(self, user, wanted):
        """Among the last that were drawn for them, since a game of theirs may be going on beside it."""
        own = [each for each in self.checks.seen_by(user) if self.checks.messages[each.id][1] == user]
        return next(filter(None, (self._buttons([message], wanted) for message in own[:3])), [])

    async def _press_one(self, user, buttons):
        if buttons:
            await self.people.take_a_breath(user)
            await self.people.press(user, *self.rng.choice(buttons))
        return bool(buttons)

    async def _follow(self, user, wanted):
        for patience in (0, 0.6, 2):
            if patience:
                await self.people.wait(patience)
            if await self._press_one(user, self._on_own_page(user, wanted)):
                return True
        return False

    async def walk(self, user, channel, *ways, **options):
        """Returns whether they got there."""
        await self.people.take_a_breath(user)
        await self.people.command(user, channel, inside.PLAY_COMMAND, **options)
        for way in ways:
            if not await self._follow(user, lambda meant, way=way: meant.way is way):
                return False
        return True

    async def wander(self):
        await self.walk(user := self.people.anyone(), self.anywhere())
        for _ in range(self.rng.choice([1, 3, 5])):
            await self._follow(user, lambda meant: meant.way is not None)

    # Private games

    async def begin(self, kind=None):
        await self.walk(self.people.anyone(), self.anywhere(), *inside.WAY_TO[kind or self.rng.choice(KINDS)])

    async def begin_twice(self):
        """On two pages, with presses that cross."""
        user, (page, start), found = self.people.anyone(), inside.WAY_TO[self.rng.choice([*KINDS, inside.DAILY])], []
        for _ in range(2):
            await self.walk(user, self.anywhere(), page)
            found += self._on_own_page(user, lambda meant: meant.way is start)[:1]
        await self.people.take_a_breath(user)
        async with self.club.delayed_events():
            for message, button in found:
                await self.people.press(user, message, button)

    def _open_games(self, kind=None):
        return [game for game in inside.private_games(self.club) if kind in (None, inside.private_kind(game))]

    async def move(self):
        games = self._open_games()
        await (self.people.move(self.rng.choice(games[:1] * 4 + games)) if games else self.begin())

    async def play_out(self, kind):
        games = self._open_games(kind)
        if kind is inside.DAILY and not games:
            await self._until_someone_has_a_try()
        await (self.people.move(games[0]) if games else self.begin(kind))

    async def go_on(self):
        games = self._open_games()
        await (self.continue_in(self.rng.choice(games), self.anywhere()) if games else self.begin())

    async def continue_in(self, game, channel):
        if await self.walk(owner := self.menu.owners[game.id], channel, inside.TO_MY_GAMES):
            await self._follow(owner, lambda meant: meant.table == game.id and meant.verb in inside.CONTINUE)

    async def _show(self, kind, channel):
        if games := self._open_games(kind):
            await self.continue_in(games[0], channel)
        else:
            await self.walk(self.people.anyone(), channel, *inside.WAY_TO[kind])

    def _finished_dailies(self):
        """Not of someone who has since been erased, and their result with them."""
        checks, owners = self.checks, self.menu.owners
        games = [game for game in checks.games.values() if game.day and inside.was_played_out(game)]
        return [game for game in games if checks.erased.get(owners[game.id], -1) < checks.first_seen[game.id]]

    async def look_back(self):
        """After a daily: its details, and Share."""
        if games := [game for game in self._finished_dailies() if game.day == self.menu.today()]:
            await self._look_up(game := self.rng.choice(games))
            await self.walk(self.menu.owners[game.id], self.anywhere(), inside.TO_DAILY, inside.TO_SHARE)
        else:
            await self.play_out(inside.DAILY)

    async def try_again(self):
        """Give up a daily, and go back to a page that was opened before it."""
        await self.walk(user := self.people.anyone(), self.anywhere(), inside.TO_DAILY)
        earlier = self._on_own_page(user, lambda meant: meant.way is inside.TO_TODAYS)
        if await self.walk(user, self.anywhere(), *inside.WAY_TO[inside.DAILY]):
            for verbs in (inside.MORE, inside.LEAVE, inside.CONCEDE):
                await self._follow(user, lambda meant, verbs=verbs: meant.verb in verbs)
        await self._press_one(user, earlier)

    async def _until_someone_has_a_try(self):
        if all((user, self.menu.today()) in self.menu.tries for user in self.people.players):
            await self._until_midnight(1)

    async def _find_a_second_try(self):
        await self._until_someone_has_a_try()
        await self.try_again()

    async def look_back_tomorrow(self):
        games = [
            g for g in self._finished_dailies() if self.checks.offered(self.menu.owners[g.id], g.id, inside.DETAILS)
        ]
        if not games:
            return await self.play_out(inside.DAILY)
        if games[-1].day == self.menu.today():
            await self._until_midnight(-30)
            await self._look_up(games[-1])
            await self._until_midnight(1)
        return await self._look_up(games[-1])

    async def _look_up(self, game):
        owner = self.menu.owners[game.id]
        for verbs in (inside.DETAILS, inside.LOG):
            await self._press_one(owner, self.checks.offered(owner, game.id, verbs))

    async def be_forgotten(self):
        """And then try the daily, which they may have had."""
        await self.people.command(user := self.people.anyone(), self.anywhere(), inside.ERASE_COMMAND)
        await self._follow(user, lambda meant: meant.verb in inside.ERASE)
        await self.walk(user, self.anywhere(), *inside.WAY_TO[inside.DAILY])

    # Lobbies and their pings

    def _lobbies(self):
        games = inside.shared_games(self.club)
        return [game for game in games if not (game.match or game.over or game.tournament_part)]

    async def make_room(self):
        """Returns a channel that should now be free."""
        channel, moderator = self.rng.choice(self.people.channels()[:2]).id, self.run.moderator.id
        if any(game.channel == channel and not game.over for game in inside.shared_games(self.club)):
            await self.people.command(moderator, channel, inside.STOP_COMMAND)
        if not self.run.stormy:  # the monkey may have allowed only another channel
            await self.people.command(moderator, channel, inside.SETTINGS_COMMAND, reset=True)
        return channel

    async def open_lobby(self):
        channel, host, options = await self.make_room(), self.people.anyone(), {}
        if self.rng.random() < 0.5:
            guests = [self.people.robot, *(player.actor for player in self.run.players)]
            options[inside.GUEST_OPTION] = self.rng.choice(guests)
            self.run.counts["named a guest"] += 1
        if self.rng.random() < 0.5:
            await self.walk(host, channel, game=self.run.mode, **options)
        else:
            await self.walk(host, channel, inside.TO_GAME, inside.TO_FRIENDS, **options)

    async def invite(self):
        if not (lobbies := [game for game in self._lobbies() if inside.people_at(game)]):
            return await self.open_lobby()
        lobby = self.rng.choice(lobbies)
        user = self.rng.choice([*inside.people_at(lobby) * 4, self.people.anyone()])
        button = self._buttons(self.checks.seen_by(None), lambda m: m.table == lobby.id and m.verb in inside.INVITE)
        if not await self._press_one(user, button[:1]):
            return await self.open_lobby()
        return await self._follow(user, lambda meant: meant.verb in inside.INVITE)

    async def sign_up(self, user=None):
        buttons = self._buttons(self.checks.seen_by(None), lambda meant: meant.way is inside.TELL_ME)
        if not await self._press_one(user or self.people.anyone(), buttons[:1]):
            await self.open_lobby()

    async def call_regulars(self, regular=None):
        """Someone signs up, and someone else opens a table. Returns whether it opened."""
        await self.sign_up(regular := regular or self.people.anyone())
        channel, before = await self.make_room(), len(self.checks.games)
        host = self.rng.choice([each for each in self.people.players if each != regular])
        await self.walk(host, channel, game=self.run.mode)
        return len(self.checks.games) > before

    async def call_regulars_later(self):
        """Just before someone's six hours are over, and then just after."""
        regular, last = max(self.menu.told.items(), key=lambda told: told[1])
        for moment in (last + SIX_HOURS - 60, last + SIX_HOURS + 60):
            await self.run.pass_time(moment - simulator.now(self.env))
            too_soon = self.menu.was_told_lately(regular)
            self.run.counts["lobbies just within six hours"] += await self.call_regulars(regular) and too_soon

    async def press_a_ping(self):
        """Whether or not it was meant for them. They may undo what it did."""
        verbs, ways = inside.ACCEPT | inside.KEEP_OPEN, (inside.STOP_TELLING_ME, inside.DECLINE_ALL)
        buttons = self._buttons(self.checks.seen_by(None), lambda meant: meant.verb in verbs or meant.way in ways)
        if await self._press_one(user := self.people.anyone(), buttons[:6]) and self.rng.random() < 0.7:
            await self._press_one(user, self._on_own_page(user, lambda m: m.way in (inside.TELL_ME, inside.ALLOW_ALL)))

    async def _answer_a_ping(self):
        await self.run.pick({self.press_a_ping: 6, self.invite: 1, self.call_regulars: 1})()

    async def shorten(self):
        channel, host = await self.make_room(), self.people.anyone()
        await self.people.start(host, channel, "classic", **inside.LONG_MATCH)
        buttons = self._buttons(self.checks.seen_by(None), lambda meant: meant.verb in inside.ONE_ROUND)
        await self._press_one(self.rng.choice([host, host, self.people.anyone()]), buttons[:1])

    async def dawdle(self):
        """Until a lobby is about to close."""
        if not (lobbies := [game for game in self._lobbies() if inside.people_at(game)]):
            return await self.open_lobby()
        lobby = self.rng.choice(lobbies)
        await self.run.pass_time(lobby.last_input + inside.LOBBY_WARNS_AFTER + 5 - simulator.wall(self.env))
        user = self.rng.choice([*inside.people_at(lobby) * 4, self.people.anyone()])
        if not await self._press_one(user, self.checks.offered(user, lobby.id, inside.KEEP_OPEN)):
            await self.open_lobby()
        return None

    # The hours go by

    async def sleep(self):
        if self.rng.random() < 0.5:
            await self.run.pass_time(self.rng.uniform(0.5, 1.1) * SIX_HOURS)
        else:
            await self._until_midnight(self.rng.uniform(-20, 2))

    async def _until_midnight(self, seconds_after):
        await self.run.pass_time(DAY - simulator.wall(self.env) % DAY + seconds_after)
