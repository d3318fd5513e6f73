"""What must hold of private games, the daily deal and pings. Like the rest, it is judged on what Discord is sent."""

from math import inf

from tests.monkey import inside, simulator

DAY, SIX_HOURS = 24 * 3600, 6 * 3600
TOKEN_SERVES = 14 * 60  # of Discord's fifteen minutes


class MenuChecks:
    def __init__(self, checks):
        self.checks, self.run, self.env, self.counts = checks, checks.run, checks.env, checks.run.counts
        self.owners = {}  # by private table, even once they have been erased
        self.asked = {}  # by token: who pressed, when, and what it meant
        self.private_messages = set()  # that have ever shown a private game
        self.tokens = {}  # by private table: the token that last drew its hand, and on which message
        self.seeds = {}  # by day
        self.tries = {}  # by person and day: the table that they have been shown
        self.told = {}  # by person: when a sign-up ping last notified them

    def fault(self, what):
        self.checks.faults.append(what)

    def today(self):
        return int(simulator.wall(self.env) // DAY)

    def saw(self, game):
        if inside.private_kind(game):
            self.owners.setdefault(game.id, game.host)
        if game.day:
            self.seeds[game.day] = game.match.seed

    def heard(self, interaction, meant):
        self.asked[interaction.token] = interaction.user_id, simulator.now(self.env), meant
        tried = self.checks.games.get(self.tries.get((interaction.user_id, self.today())))
        self.counts["second tries"] += bool(meant.way is inside.TO_TODAYS and tried and tried.over)

    def delivered(self, request, token, payload, message, reader, meanings, text):
        pressed = self.asked[token][2] if token else inside.Meaning()
        self._stays_private(payload, message, reader, meanings, pressed)
        self._seed_is_sealed(message, pressed, text)
        if request.method == "POST":
            self._pings_keep_their_limits(payload, meanings)
        if pressed.way is not None or pressed.verb in inside.CONTINUE:  # a late press in the menu may replace a hand
            self.tokens = {table: each for table, each in self.tokens.items() if each[1] != message.id}
        for table in {each.table for each in meanings if each.verb in inside.ON_A_HAND} & self.owners.keys():
            self._hand_was_drawn(self.checks.games[table], token, message)

    # Nothing about a private game is public, or sent with the bot's token

    def called(self, request):
        """Whether or not Discord then refused it."""
        self.counts["calls while alone"] += self.run.alone
        if request.path.startswith(("/channels/", "/users/@me/channels")):
            numbers = {int(part) for part in request.path.split("/") if part.isdigit()}
            names_one = any(table in str(request.json) for table in self.owners)
            if self.run.alone or names_one or numbers & self.private_messages:
                self.fault(f"the bot's token was used for a private game: {request.method} {request.path}")

    def _stays_private(self, payload, message, reader, meanings, pressed):
        """But for the line that Share posts, and a lobby that its last screen opens."""
        is_share = reader is None and pressed.way is inside.TO_SHARE
        self.counts["shares"] += is_share
        tables = {each.table for each in meanings} | ({pressed.table} if pressed.way is None else set())
        if tables := tables & self.owners.keys():
            self.private_messages.add(message.id)
            self.counts["private messages"] += 1
        strangers = any(self.owners[table] != reader for table in tables)
        if strangers or (reader is None and self.run.alone and not is_share):
            self.fault(f"a private game reached {self.run.name(reader)}: {payload}")

    def _hand_was_drawn(self, game, token, message):
        server = simulator.server_of(self.env, message.channel_id)
        self.tokens[game.id] = token, message.id
        self.counts[f"{inside.private_kind(game)} in a {'server' if server else 'DM'}"] += 1
        self.counts["continued elsewhere"] += message.channel_id != game.channel
        self.counts["continued in another server"] += bool(server and game.guild and server != game.guild)
        if game.day:
            self._is_the_one_try(game)

    # The player on turn has a move

    def token_refused(self, token):
        """A screen reader's press replaces the bot's token before that has drawn anything."""
        pressed = self.checks.games.get(self.checks.pressed.get(token))
        in_words = pressed.id if pressed and inside.reads_words(pressed, pressed.host) else None
        self.tokens = {table: each for table, each in self.tokens.items() if each[0] != token and table != in_words}

    def can_be_redrawn(self, game):
        """If not, the bot has no way to its owner, who must come back through My games."""
        token, _ = self.tokens.get(game.id, (None, 0))
        return bool(token) and simulator.now(self.env) - self.asked[token][1] < TOKEN_SERVES

    # A daily's seed is not sent before its day is over

    def _seed_is_sealed(self, message, pressed, text):
        today, game = self.today(), self.checks.games.get(pressed.table)
        for day in (day for day, seed in self.seeds.items() if seed in text):
            self.counts["seeds after their day"] += day < today
            if day >= today:
                self.fault(f"the seed of day {day} was sent on that day")
        if game and game.day >= today and pressed.verb in inside.DETAILS | inside.LOG:
            self.counts["finished dailies looked up"] += game.over
            if message.attachments:
                self.fault(f"a file about {game.id} was sent before its day was over")

    # One try a person and day

    def _is_the_one_try(self, game):
        """Even for someone who has been erased. A table that was never shown is no try."""
        owner = self.owners[game.id]
        if (first := self.tries.setdefault((owner, game.day), game.id)) != game.id:
            self.fault(f"{self.run.name(owner)} has had two tries on day {game.day}: {first} and {game.id}")

    # Nobody is notified by sign-up pings more than once in six hours

    def _pings_keep_their_limits(self, payload, meanings):
        users, ways = [*map(int, payload.get("allowed_mentions", {}).get("users", ()))], {m.way for m in meanings}
        self.counts["invitations"] += bool(users) and inside.DECLINE_ALL in ways
        if any(self.env.backend.users[user].bot for user in users):
            self.fault(f"a bot was pinged: {payload}")
        for user in users if inside.STOP_TELLING_ME in ways else ():
            self.counts["sign-up pings"] += 1
            self.counts["sign-up pings after six hours"] += user in self.told
            if self.was_told_lately(user):
                self.fault(f"{self.run.name(user)} was told of a table at {self.told[user]:.2f}, and now again")
            self.told[user] = simulator.now(self.env)

    def was_told_lately(self, user):
        """Erasing takes the sign-up, and the time of the last ping with it."""
        last = self.told.get(user, -inf)
        return simulator.now(self.env) - last < SIX_HOURS and self.checks.erased.get(user, -inf) < last
