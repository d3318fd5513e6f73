"""What people do. Commands come from those that the bot has registered, and controls from what it has sent."""

from math import inf

from discord import AppCommandOptionType as Kind

from tests.monkey import inside, simulator
from tests.payloads import PEOPLE

EMOJIS = ("📣", "👋", "👋🏽", "🍌")


class People:
    def __init__(self, run):
        self.run, self.club, self.env, self.rng, self.checks = run, run.club, run.club.env, run.rng, run.checks
        self.players = {player.id: player for player in run.players}
        self.side_channel = self.club.guild.create_text_channel("side")
        abroad = self.env.create_guild()  # a second server, in which they only play alone
        self.far_channel = abroad.create_text_channel("far")
        self.far_selves = {player.id: abroad.add_member(player.actor.user) for player in run.players}
        self.robot = self.club.guild.add_member(self.env.create_user("robot", bot=True))
        self.last_press, self.together = None, False
        self.pressed_at = {}  # by person

    async def act(self):
        odds = {self.play: 50, self.any_button: 14, self.old_button: 7, self.again: 5, self.any_command: 12}
        odds |= {self.set_options: 3, self.browse: 4, self.change_display: 2}
        await self.run.pick(odds | {self.react: 5, self.chat: 1, self.all_at_once: 3, self.scramble: 3})()

    def anyone(self):
        return self.rng.choice([*self.players])

    def anyone_with_commands(self):
        return self.anyone()

    def channels(self):
        return [self.club.channel, self.side_channel, *self.club.channel.threads, *self.side_channel.threads]

    def actor(self, user, channel):
        if channel == self.far_channel.id:
            return self.far_selves[user]
        actor = self.players[user].actor
        return actor if channel and simulator.server_of(self.env, channel) else actor.user

    async def wait(self, seconds):
        if not self.together:  # the bot has yet to hear of those deeds, and could not answer them in time
            await self.club.wait(seconds)

    # Single deeds

    async def press(self, user, message, button):
        """In a select, they choose any of its values, and among people also themselves and bots."""
        custom_id, values, meant = button["custom_id"], None, inside.meaning(button["custom_id"])
        no_lobby = self.run.alone or message.channel_id == self.far_channel.id
        if not self.checks.exists(message) or (no_lobby and meant.way is inside.TO_FRIENDS):
            return
        if button["type"] == PEOPLE:
            bots = [self.robot.id, self.env.backend.bot_user.id]
            guests = self.rng.sample([*self.players, *bots], self.rng.randint(1, min(4, button["max_values"])))
            self.run.counts["chose a bot"] += any(each in bots for each in guests)
            self.run.counts["chose themselves"] += user in guests
            values = [*map(str, guests)]
        elif "options" in button:
            size = self.rng.randint(button["min_values"], button["max_values"])
            values = [each["value"] for each in self.rng.sample(button["options"], size)]
        kind = "press" if values is None else "choice"
        self.run.note(kind, self.run.name(user), button.get("label", values), custom_id, "on", message.id)
        self.run.verbs[meant.verb] += 1
        self.run.ways[meant.way] += 1
        self.last_press, self.pressed_at[user] = (user, message, button), simulator.now(self.env)
        await simulator.click(self.actor(user, message.channel_id), message, button, values)

    async def take_a_breath(self, user):
        """Or their next press may be taken for a second tap."""
        if (left := self.pressed_at.get(user, -inf) + inside.BREATH - simulator.now(self.env)) > 0:
            await self.wait(left)

    async def close_more(self, user, table):
        """Returns whether it was open on their hand."""
        more = self.checks.offered(user, table, inside.MORE)
        backs = [each for each in more if inside.closes_more(inside.meaning(each[1]["custom_id"]))]
        if backs:
            await self.press(user, *backs[0])
        return bool(backs)

    async def command(self, user, channel, name, **options):
        """With no channel, in their DMs."""
        actor = self.actor(user, channel)
        shown = {key: getattr(value, "name", value) for key, value in options.items()}
        self.run.note("command", actor.name, name, shown, "in", channel or "a DM")
        if channel:
            (found,) = (each for each in (*self.channels(), self.far_channel) if each.id == channel)
            await actor.slash(found, name, **options)
        else:
            await actor.slash(name, **options)

    async def start(self, user, channel, mode, **options):
        """A game with no command of its own takes no options, and is one round."""
        if inside.has_command(mode):
            await self.command(user, channel, inside.START_COMMAND.format(mode), **options)
        else:
            await self.command(user, channel, inside.PLAY_COMMAND, game=mode)

    async def fetch_hand(self, user, game):
        if inside.private_kind(game):
            await self.run.errands.continue_in(game, self.run.errands.anywhere())
        else:
            await self.command(user, game.channel, inside.HAND_COMMAND)

    async def stop(self, game):
        await self.command(self.run.moderator.id, game.channel, inside.STOP_COMMAND)

    async def try_to(self, user, table, verbs, prompt=None):
        if buttons := self.checks.offered(user, table, verbs, prompt):
            await self.press(user, *self.best_of(buttons))
        return bool(buttons)

    def best_of(self, buttons):
        plays = [each for each in buttons if inside.meaning(each[1]["custom_id"]).verb in inside.PLAYS]
        return self.rng.choice(plays if plays and self.rng.random() < 0.95 else buttons)

    # At random

    async def any_button(self):
        user = self.anyone()
        if seen := self.checks.seen_by(user)[: self.rng.choice([3, 30])]:
            message = self.rng.choice(seen)
            if live := [each for each in simulator.controls_in(message.components) if not each.get("disabled")]:
                await self._press_unless_ruinous(user, message, self.rng.choice(live))

    async def old_button(self):
        if held := self.checks.once_held[-self.rng.choice([40, 400, 40_000]) :]:
            message, reader, button = self.rng.choice(held)
            await self._press_unless_ruinous(reader or self.anyone(), message, button)

    async def _press_unless_ruinous(self, user, message, button):
        if inside.meaning(button["custom_id"]).verb not in inside.RUINOUS or self.rng.random() < 0.25:
            await self.press(user, message, button)

    async def set_options(self):
        """The host of a lobby opens its options, and chooses in some menus."""
        if lobbies := [game for game in inside.games(self.club) if game.host and not game.match]:
            lobby = self.rng.choice(lobbies)
            await self._set_options(lobby.host, lobby.id)

    async def _set_options(self, user, table):
        await self.take_a_breath(user)
        await self.try_to(user, table, inside.OPTIONS)
        for _ in range(self.rng.choice([1, 3])):
            if menus := self.checks.offered(user, table, inside.MENUS):
                await self.press(user, *self.rng.choice(menus))

    async def browse(self):
        """A player opens More and tries something there. They may leave it open."""
        games = [game for game in inside.games(self.club) if game.match and inside.people_at(game)]
        if games:
            game = self.rng.choice(games)
            user = self.rng.choice(inside.people_at(game))
            for verbs in (inside.MORE, inside.BEHIND_MORE, inside.CONCEDE)[: self.rng.choice([1, 2, 3, 3])]:
                await self.take_a_breath(user)
                await self.try_to(user, game.id, verbs)

    async def change_display(self):
        """Mostly of someone who is playing."""
        seated = [user for game in inside.games(self.club) for user in inside.people_at(game)]
        user, display = (
            self.rng.choice([*seated, self.anyone()]),
            self.run.pick({inside.IN_WORDS: 2, inside.IN_PICTURES: 1}),
        )
        await self.command(user, self.club.channel.id, inside.PREFERENCES_COMMAND, display=display)

    async def again(self):
        if self.last_press:
            await self.press(*self.last_press)

    async def any_command(self):
        player = self.players[self.anyone_with_commands()]
        busy = {game.channel for game in inside.shared_games(self.club)}
        odds = {each: 6 if each.id in busy else 1 for each in self.channels()}
        channel = self.run.pick(odds | {player.actor.user.dm_channel: 2})
        offered = simulator.commands(self.env, player, channel)
        name = self.run.pick({name: self._odds_of(name) for name in offered})
        wanted = [option for option in offered[name] if option.get("required") or self.rng.random() < 0.3]
        in_dm = channel not in odds
        has_no_channels = in_dm or channel.id == self.run.chat
        wanted = [option for option in wanted if not (has_no_channels and option["type"] == Kind.channel.value)]
        options = {option["name"]: self._value(option, in_dm) for option in wanted}
        await self.command(player.id, None if in_dm else channel.id, name, **options)

    def _odds_of(self, name):
        return 1 if name in inside.RUINOUS_COMMANDS else 6 if name in inside.BUSY_COMMANDS else 2

    def _value(self, option, in_dm):
        if choices := option.get("choices"):
            return self.rng.choice(choices)["value"]
        low, high, someone = option.get("min_value", 0), option.get("max_value", 100), self.players[self.anyone()].actor
        values = {
            Kind.boolean: [True, False],
            Kind.integer: [low, min(low + 1, high), high, self.rng.randint(low, min(high, low + 30))],
            Kind.string: ["x", "@everyone **_`", "ü" * option.get("max_length", 6000)],
            Kind.user: [someone.user if in_dm else someone],
            Kind.channel: [self.club.channel, self.side_channel],
        }
        return self.rng.choice(values[Kind(option["type"])])

    async def react(self):
        if public := self.checks.seen_by(None)[:3]:
            user, message, emoji = self.anyone(), self.rng.choice(public), self.rng.choice(EMOJIS)
            has = any(each.emoji == emoji and user in each.user_ids for each in message.reactions)
            self.run.note("reaction", self.run.name(user), emoji, "off" if has else "on", message.id)
            self.env.backend.set_reaction(message.channel_id, message.id, emoji, user, not has)
            await self.env.settle()

    async def chat(self):
        channel = self.rng.choice(self.channels())
        self.run.note("chat", "in", channel.id)
        for _ in range(self.rng.choice([1, 9])):
            self.env.backend.create_message(channel.id, self.anyone(), "chat")
        await self.env.settle()

    # Several at once

    async def all_at_once(self):
        self.run.note("together")
        self.together = True
        async with self.club.delayed_events():
            for deed in self.rng.choices([self.play, self.again, self.any_button, self.any_command, self.react], k=4):
                await deed()
        self.together = False

    async def scramble(self):
        """Seats change, the game moves on and people ask for their hands, all behind one slow save."""
        if games := [game for game in inside.shared_games(self.club) if not game.over]:
            await self._scramble(self.rng.choice([game for game in games if not game.match] or games))

    async def _scramble(self, game):
        mishaps, seated = self.run.mishaps, inside.people_at(game) or [self.anyone()]
        self.run.note("scramble", "at", game.id)
        usual, mishaps.save_takes = mishaps.save_takes, self.rng.choice([0.3, 2])
        newcomer = self.anyone()
        deeds = [(self.rng.choice(seated), inside.LEAVE)] * (self.rng.random() < (0.1 if game.match else 0.7))
        deeds += [(newcomer, inside.JOIN)] * (self.rng.random() < 0.5)
        deeds += inside.awaited(game) if game.match else [(game.host or newcomer, inside.DEAL)]
        if self.rng.random() < 0.3:
            self.rng.shuffle(deeds)
        for user, verbs in deeds:
            await self.try_to(user, game.id, verbs)
        for user in self.rng.sample([*seated, newcomer], min(3, len(seated))):
            await self.command(user, game.channel, inside.HAND_COMMAND)
        await self.wait(mishaps.save_takes * self.rng.choice([1, 4]))
        mishaps.save_takes = usual

    # With a purpose

    async def play(self):
        """Whatever gets a match of the run's game dealt and finished."""
        games = [game for game in inside.shared_games(self.club) if not game.over]
        own = [game for game in games if game.mode == self.run.mode]
        tournament = inside.tournament(self.club)
        if self.run.in_tournament and not (tournament and tournament.stage):
            await self._gather(tournament)
        elif not own and not self.run.in_tournament and (not games or self.rng.random() < 0.5):
            await self._open_table(games)
        elif games:
            game = self.rng.choice(own[:1] * 8 + games)
            await (self.move(game) if game.match else self._fill(game))

    async def _open_table(self, games):
        free = [each for each in self.channels()[:2] if all(game.channel != each.id for game in games)]
        if free:
            options = inside.SHORT_MATCH if self.rng.random() < 0.85 else {}
            host = self.anyone_with_commands()
            await self.start(host, free[0].id, self.run.mode, **options, **self.run.format)
        else:
            await self.stop(self.rng.choice(games))

    async def _gather(self, tournament):
        if tournament is None:
            options = {"game": self.run.mode, "seats": self.rng.choice([2, 3]), "games": 1}
            await self.command(self.run.moderator.id, self.club.channel.id, inside.TOURNAMENT_COMMAND, **options)
            if inside.tournament(self.club) is None:  # the monkey may have allowed only another channel
                await self.command(self.run.moderator.id, self.club.channel.id, inside.SETTINGS_COMMAND, reset=True)
        elif self.run.stormy and self.rng.random() < 0.1:
            await self._set_options(self.run.moderator.id, tournament.id)
        elif self.rng.random() < 0.8:
            await self.try_to(self.anyone(), tournament.id, inside.SIGN_UP)
        else:
            await self.try_to(self.run.moderator.id, tournament.id, inside.BEGIN)

    async def _fill(self, lobby):
        if lobby.tournament_part:
            await self.try_to(self.rng.choice(inside.people_at(lobby) or [self.anyone()]), lobby.id, inside.GO_ON)
        elif self.run.stormy and lobby.host and self.rng.random() < (0.1 if self.run.counts["choice"] else 1):
            await self._set_options(lobby.host, lobby.id)
        elif len(lobby.seats) < self.rng.choice([2, 3, 3, 4, 4, 5]):
            await self.try_to(self.anyone(), lobby.id, inside.JOIN)
        elif lobby.options.teams and len(lobby.seats) % 2 and self.rng.random() < 0.7:
            await self.try_to(self.anyone(), lobby.id, inside.ADD_COMPUTER)
        elif self.run.stormy and self.rng.random() < 0.6:
            await self._scramble(lobby)
        else:
            await self.try_to(self.rng.choice([lobby.host or self.anyone(), self.anyone()]), lobby.id, inside.DEAL)

    async def move(self, game):
        if (away := inside.away(game)) and self.rng.random() < 0.3:
            if not await self.try_to(user := self.rng.choice(away), game.id, inside.HAND):
                await self.fetch_hand(user, game)
        elif awaited := inside.awaited(game):
            user, verbs = self.rng.choice(awaited)
            if verbs is inside.MOVES and len(inside.hands(game)[user]) <= 2 and self.rng.random() < 0.7:
                await self.try_to(user, game.id, inside.CALL_UNO)
            if verbs is not inside.SLAP and self.rng.random() < 0.9:
                await self.take_a_breath(user)
            if await self.close_more(user, game.id):
                return
            if not await self.try_to(user, game.id, *(inside.moves_at(game) if verbs is inside.MOVES else [verbs])):
                await self.fetch_hand(user, game)
        else:
            await self.wait(1)
