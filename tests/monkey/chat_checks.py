"""What must hold where the bot is no member: in a group DM, or a server that has not added it."""

from collections import Counter
from math import inf

from tests.monkey import inside, simulator

TOKEN_LIVES = 15 * 60
FOLLOW_UPS = 5
ABOUT_ITSELF = ("/applications", "/oauth2", "/gateway")


class ChatChecks:
    """In such a run nobody meets the bot anywhere else, so whatever it does is for the chat or its players."""

    def __init__(self, checks):
        self.checks, self.run, self.env, self.counts = checks, checks.run, checks.env, checks.run.counts
        self.follow_ups = Counter()  # by token
        self.newest = {}  # by table: when the last token was made that came from it or drew it

    def called(self, request, token):
        """Whether or not Discord then refused it."""
        if self.run.chat and not (token or request.path.startswith(ABOUT_ITSELF) or request.path == "/users/@me"):
            self.checks.faults.append(f"the bot's token was used for a chat: {request.method} {request.path}")

    def delivered(self, request, token, meanings):
        if not (self.run.chat and token):
            return
        user, made, _ = self.checks.menu.asked[token]
        for table in {each.table for each in meanings}:
            self.token_made(table, made)
        if request.method == "POST" and request.path.startswith("/webhooks"):
            self.counts["follow-ups in a chat"] += 1
            self.follow_ups[token] += 1
            if self.follow_ups[token] > FOLLOW_UPS:
                self.checks.faults.append(f"too many follow-ups to {self.run.name(user)}'s press at {made:.2f}")

    def token_made(self, table, moment):
        self.newest[table] = max(moment, self.newest.get(table, -inf))

    def saw(self, old, game):
        if not (old and game.channel == self.run.chat and not inside.private_kind(game)):
            return
        self.counts["moves against the clock"] += game.moves > old.moves and inside.is_against_the_clock(game)
        silence = simulator.now(self.env) - self.newest.get(game.id, -inf)
        for user in inside.timed_out(old, game):
            self.counts["timeouts in a chat"] += 1
            if silence > TOKEN_LIVES:
                self.checks.faults.append(f"{self.run.name(user)} was timed out at {game.id} with no token alive")
