"""What people do where the bot is no member, and in games that take days."""

from tests.monkey import inside
from tests.monkey.chat_checks import TOKEN_LIVES
from tests.monkey.people import People
from tests.monkey.slow_checks import HOUR, TURN

STEPS_TO_DEAL = 200
LONG_TURNS = inside.SHORT_MATCH | {"timer": TOKEN_LIVES + 300}


class ChatPeople(People):
    """Only the one who has installed the app has commands. The others look for a button that does the same."""

    def channels(self):
        return [self.club.channel]

    @property
    def installer(self):
        return self.club.ann.id

    def anyone_with_commands(self):
        return self.installer

    async def command(self, user, channel, name, **options):
        if user == self.installer:
            return await super().command(user, channel and self.run.chat, name, **options)
        tables = [game.id for game in inside.shared_games(self.club) if not game.over]
        if name == inside.HAND_COMMAND and tables and not await self.try_to(user, tables[0], inside.HAND):
            await self.command(self.installer, channel, inside.BOARD_COMMAND)
        return None

    async def try_to(self, user, table, verbs, prompt=None):
        """The bot does not hear that a board was deleted."""
        pressed = await super().try_to(user, table, verbs, prompt)
        if not pressed and verbs in (inside.JOIN, inside.DEAL):
            await self.command(self.installer, self.run.chat, inside.BOARD_COMMAND)
        return pressed

    async def change_display(self):
        if games := inside.shared_games(self.club):
            user = self.anyone()
            for _ in range(2):  # the board's More, and then anything behind it
                await self.take_a_breath(user)
                await self.try_to(user, games[0].id, inside.EXTRAS)

    async def stop(self, game):
        await self.command(self.installer, game.channel, inside.BOARD_COMMAND)
        if not game.match or not game.host:
            for user in inside.people_at(game):
                await self.take_a_breath(user)
                await self.try_to(user, game.id, inside.LEAVE)
            if game.host and not inside.people_at(game):
                await self.try_to(game.host, game.id, inside.JOIN)
            return
        for verbs in (inside.EXTRAS, inside.STOP, inside.CONCEDE):
            await self.take_a_breath(game.host)
            if buttons := self.checks.offered(game.host, game.id, verbs):
                await self.press(game.host, *buttons[0])

    async def act(self):
        await self.run.pick({super().act: 30, self.fall_silent: 1})()

    async def fall_silent(self):
        """Until about when the last token ends, or long after."""
        await self.run.pass_time(self.rng.choice([self.rng.uniform(0.85, 1.05), 5]) * TOKEN_LIVES)

    async def outwait_a_turn(self):
        """One that is longer than a token's life, so that only the bot's care keeps it from running out."""
        await self.reach_a_turn("classic", LONG_TURNS)
        await self.run.pass_time(HOUR)
        game = await self.reach_a_turn("classic", LONG_TURNS)
        await self.checks.turns_can_be_taken()
        await self.stop(game)

    async def reach_a_turn(self, mode, options):
        """At the chat's table, which is opened if there is none."""
        for _ in range(STEPS_TO_DEAL):
            game = next((game for game in inside.shared_games(self.club) if not game.over), None)
            if game is None:
                await self.start(self.installer, self.run.chat, mode, **options)
            elif inside.on_turn(game):
                return game
            else:
                await (self.move if game.match else self._fill)(game)
            await self.run.wait(inside.BREATH)
        raise AssertionError("nobody came to be on turn")


class SlowPeople(People):
    """They keep two slow tables open, and look in now and then."""

    def _slow_games(self):
        return [game for game in inside.shared_games(self.club) if game.slow and not game.over]

    async def act(self):
        mishaps = self.run.mishaps
        odds = {super().act: 40, self.play: 40, self.stay_away: 12, mishaps.archived_thread: 3}
        await self.run.pick(odds | {mishaps.toggle_dms: 2, mishaps.downtime: 2, mishaps.crash: 1})()

    async def play(self):
        games = self._slow_games()
        if not games or (len(games) < 2 and self.run.stormy and self.rng.random() < 0.2):
            return await self._open_slow_table()
        game = self.rng.choice(games[:1] * 8 + games)
        if not self.run.stormy and self.rng.random() < 0.1:
            await self.run.pass_time(self.rng.uniform(1, 8) * HOUR)
        return await (self.move if game.match else self._fill)(self.checks.games[game.id])

    async def _open_slow_table(self):
        host, channel, mode = self.anyone(), await self.run.errands.make_room(), self.run.mode
        if self.rng.random() < 0.6:
            return await self.command(host, channel, inside.PLAY_COMMAND, game=mode, **inside.SLOW_PACE)
        await self.start(host, channel, mode, **inside.SHORT_MATCH)
        for game in inside.shared_games(self.club):
            for verbs in (inside.OPTIONS, inside.PACE) if game.channel == channel and not game.over else ():
                await self.take_a_breath(host)
                await self.try_to(host, game.id, verbs)
        return None

    async def stay_away(self):
        hours = self.run.pick({0.1: 2, 3: 4, 17.9: 2, 19: 2, 23.9: 2, 25: 2, 80: 0.3, 180: 0.2})
        await self.run.pass_time(hours * HOUR)

    async def neglect_a_turn(self, mishap):
        """From its first hours to its end."""
        for _ in range(STEPS_TO_DEAL):
            if any(map(inside.on_turn, self._slow_games())):
                break
            await self.play()
            await self.run.wait(inside.BREATH)
        else:
            raise AssertionError("no slow game could be dealt")
        await self.run.pass_time(2 * HOUR)
        await mishap()
        await self.run.pass_time(TURN + HOUR)
        await self.checks.turns_can_be_taken()

    async def close_dms_and_threads(self):
        """Of whoever is on turn."""
        for game in self._slow_games():
            await self.run.mishaps.archive(game.channel)
            if user := inside.on_turn(game):
                self.run.mishaps.close_dms(self.players[user])
