"""What must hold, judged on what Discord is sent and on what is stored."""

import json
import logging
import re
from collections import Counter, defaultdict

from tests.monkey import inside, simulator
from tests.monkey.chat_checks import ChatChecks
from tests.monkey.menu_checks import MenuChecks
from tests.monkey.slow_checks import SlowChecks
from tests.payloads import check_limits

ANSWER_WITHIN = 3
THINK_WITHIN = 180  # the longest that a command may go on "thinking"
OFFER_WITHIN = 60  # once nothing is going wrong, which leaves time for every retry
BARRED_FOR = 300  # a channel that has refused the bot is left alone, so its board cannot ask for anything
UNKNOWN_MESSAGE, MISSING_PERMISSIONS, THREAD_ARCHIVED = 10008, 50013, 50083
DEAD_TOKEN = (UNKNOWN_MESSAGE, 10015, 10062, 50027)


class Checks(logging.Handler):
    """What is noticed inside one of the bot's own calls is kept for `so_far`, since the bot would catch it."""

    def __init__(self, run, patch):
        super().__init__(logging.ERROR)
        self.run, self.club, self.env = run, run.club, run.club.env
        self.faults, self.barred_until = [], 0
        self.waiting = {}  # by token: an interaction, when it was made, and what it asked
        self.pressed = {}  # by token: the table of the button
        self.messages = {}  # the bot's, by id, with their only reader; the last to be drawn comes last
        self.once_held = []  # message, reader and button
        self.games, self.first_seen, self.erased = {}, {}, {}
        self.hands = defaultdict(set)  # by table, person and prompt
        self.known = defaultdict(set)  # by table and person: the cards that they may have seen
        self.changes = 0  # to any game
        self.menu, self.chat, self.slow = MenuChecks(self), ChatChecks(self), SlowChecks(self)
        patch.setattr(logging.getLogger(), "handlers", [*logging.getLogger().handlers, self])
        patch.setattr(*inside.ERASING, self._noting_erasure(getattr(*inside.ERASING)))
        self.env.backend.subscribers.insert(0, self._hear)

    def so_far(self):
        self.look()
        self._everything_is_answered()
        self.faults += [f"an error was raised: {error!r}" for error in self.env.errors]
        assert not self.faults, "\n".join(self.faults)
        self.env.http_requests.check()
        self.env.http_requests.clear()
        self.env.backend.transcript.clear()

    # What there is to see

    def look(self):
        """Called before every query and call, so that no state of a game is missed."""
        for game in inside.games(self.club):
            if (old := self.games.get(game.id)) is game:
                continue
            self.games[game.id] = game
            self.first_seen.setdefault(game.id, simulator.now(self.env))
            self.changes += 1
            self.menu.saw(game)
            self.chat.saw(old, game)
            self.slow.saw(old, game)
            if game.match:
                for user, hand in inside.hands(game).items():
                    self.hands[game.id, user, game.match.prompt] |= hand
                    self.known[game.id, user] |= hand
                for user, cards in inside.cards_shown(game).items():
                    self.known[game.id, user] |= cards

    def exists(self, message):
        return message.id in self.env.backend.messages.get(message.channel_id, ())

    def seen_by(self, user):
        """The last to be drawn comes first."""
        recent = reversed(self.messages.values())
        return [message for message, reader in recent if reader in (None, user) and self.exists(message)]

    def offered(self, user, table, verbs, prompt=None):
        """The live buttons of that kind, on the freshest message that has any."""
        for message in self.seen_by(user):
            live = [each for each in simulator.controls_in(message.components) if not each.get("disabled")]
            meant = [(each, inside.meaning(each["custom_id"])) for each in live]
            if found := [b for b, m in meant if m.table == table and m.verb in verbs and prompt in (None, m.prompt)]:
                return [(message, button) for button in found]
        return []

    def delivered(self, request, response, change):
        """`change` is the last that had been seen when the bot made its call."""
        backend, payload = self.env.backend, self._within_limits(request)
        self.menu.called(request)
        self.chat.called(request, _token(request))
        if not payload:
            return
        if request.path.startswith("/interactions"):
            interaction = backend.interactions[int(request.path.split("/")[2])]
            message = backend.get_message(interaction.channel_id, interaction.message_id)
        else:
            message = backend.get_message(int(response["channel_id"]), int(response["id"]))
        reader, buttons = simulator.only_reader(self.env, message), simulator.controls_in(payload.get("components"))
        self.messages.pop(message.id, None)
        if message.components:
            self.messages[message.id] = message, reader
        self.once_held += [(message, reader, button) for button in buttons if not button.get("disabled")]
        meanings = [inside.meaning(each["custom_id"]) for each in buttons]
        self._keeps_secrets(request, payload, message, reader, meanings)
        self.chat.delivered(request, _token(request), meanings)
        self.slow.delivered(request, _token(request), payload, reader, meanings, change)

    def refused(self, request, error):
        self._within_limits(request)
        self.menu.called(request)
        self.chat.called(request, _token(request))
        if error.code in DEAD_TOKEN:
            self.menu.token_refused(_token(request))
        if error.status == 400 and error.code != THREAD_ARCHIVED:
            self.faults.append(f"beyond Discord's limits: {request.method} {request.path}: {error}")
        if error.code == MISSING_PERMISSIONS:
            self.barred_until = simulator.now(self.env) + BARRED_FOR
        if "injected" in error.text or error.code == UNKNOWN_MESSAGE:
            self.waiting.pop(_token(request), None)  # the bot did try

    # Every press is answered

    def _hear(self, event, payload):
        if event == "INTERACTION_CREATE":
            interaction = self.env.backend.interactions[int(payload["id"])]
            self.waiting[interaction.token] = interaction, simulator.now(self.env), payload["data"]
            self.pressed[interaction.token] = inside.meaning(payload["data"].get("custom_id", "")).table
            self.chat.token_made(self.pressed[interaction.token], simulator.now(self.env))
            self.slow.heard(interaction.user_id, self.pressed[interaction.token])
            self.menu.heard(interaction, inside.meaning(payload["data"].get("custom_id", "")))

    def excuse_those_in_flight(self):
        self._everything_is_answered()
        self.waiting.clear()
        self.menu.tokens.clear()

    def _everything_is_answered(self):
        for token, (interaction, made, asked) in list(self.waiting.items()):
            if interaction.responded and not interaction.loading:
                del self.waiting[token]
                self.run.counts["answers"] += 1
            elif simulator.now(self.env) - made > (THINK_WITHIN if interaction.responded else ANSWER_WITHIN):
                self.faults.append(f"not answered: {self.run.name(interaction.user_id)} at {made:.2f}, {asked}")
                del self.waiting[token]

    # Nothing is logged as an error

    def emit(self, record):
        self.faults.append(f"an error was logged: {self.format(record)}")

    # Every message is within Discord's limits

    def _within_limits(self, request):
        """Returns the message that the request carries, if any."""
        payload = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
        if not payload.keys() & {"content", "embeds", "components"}:
            return None
        self.run.counts["messages"] += 1
        try:
            check_limits(payload)
        except AssertionError:
            self.faults.append(f"beyond Discord's limits: {payload}")
        return payload

    # No hand reaches anyone else

    def _keeps_secrets(self, request, payload, message, reader, meanings):
        files = [self.env.backend.cdn.get(each["url"]).decode(errors="replace") for each in message.attachments]
        text = "\n".join([all_it_says(payload, inside.emoji_names(self.club)), *files])
        leaked = {card for m in meanings for card in m.cards - self.hands[m.table, reader, m.prompt]}
        self.run.counts["hands"] += any(each.cards for each in meanings)
        game = self.games.get(meanings[0].table if meanings else self.pressed.get(_token(request)))
        if game and game.match and not game.over:
            private = inside.cards_named(text) - self.known[game.id, None]
            leaked |= private - self.known[game.id, reader]
            self.run.counts["cards without a button"] += bool(private.difference(*(each.cards for each in meanings)))
            self.run.counts["hands in words"] += bool(private) and inside.reads_words(game, reader)
        leaked |= {"the seed" for g in self.games.values() if inside.keeps_seed(g) and f'"{g.match.seed}"' in text}
        leaked |= {"a hand"} if reader is None and inside.is_hand(payload) else set()
        self.menu.delivered(request, _token(request), payload, message, reader, meanings, text)
        if leaked:
            self.faults.append(f"secrets reached {self.run.name(reader)}: {sorted(leaked)} in {payload}")

    # The player on turn has a move

    async def turns_can_be_taken(self):
        """For when nothing is going wrong. The move must be on a message that they can see, and must work."""
        self.look()
        for game in inside.games(self.club):
            if (game := self.games[game.id]).slow and (user := inside.on_turn(game)):
                await self.slow.is_told(game, user)
            if (game := inside.game_now(self.club, game)) and (user := inside.on_turn(game)):
                await self._turn_can_be_taken(game, user)

    async def _turn_can_be_taken(self, game, user):
        people, began, tried = self.run.people, simulator.now(self.env), False
        while simulator.now(self.env) - began < OFFER_WITHIN:
            if moves := self.offered(user, game.id, *inside.moves_at(game)):
                await people.press(user, *people.best_of(moves))
                tried = True
            elif await people.close_more(user, game.id):
                tried = True
            elif inside.private_kind(game):
                if not self.menu.can_be_redrawn(game):
                    await self.run.errands.continue_in(game, None)
                    tried = True
            elif game.slow:
                if self.slow.must_fetch_hand(game, user):
                    await people.fetch_hand(user, game)
                    tried = True
            elif self._told_to_fetch_hand(game, user):
                await people.command(user, game.channel, inside.HAND_COMMAND)
                tried = True
            if inside.game_now(self.club, game) is game:
                await self.club.wait(inside.BREATH)
            if not (later := inside.game_now(self.club, game)):
                return
            if not tried and inside.timeouts(later, user) > inside.timeouts(game, user):
                break
            if inside.progress(later) != inside.progress(game) or inside.on_turn(later) != user:
                self.run.counts["turns checked"] += tried
                self.run.counts["private turns checked"] += tried and bool(inside.private_kind(game))
                return
            game = later
        raise AssertionError(f"{self.run.name(user)} is on turn at {game.id} and has no move")

    def _told_to_fetch_hand(self, game, user):
        boards = [each for each in self.seen_by(None) if game.id in json.dumps(each.components)]
        shown = json.dumps([(each.content, each.components) for each in boards[:1]], ensure_ascii=False)
        return inside.ASKS_FOR_A_PRESS in shown or simulator.now(self.env) < self.barred_until

    # Stats equal the matches played

    def _noting_erasure(self, erase):
        async def noted(owner, user):
            self.erased[user] = float("inf")
            try:
                return await erase(owner, user)
            finally:
                self.erased[user] = simulator.now(self.env)

        return noted

    def stats_equal_matches(self):
        """For when every result has had time to be saved. Erasing may have taken any match that began before it."""
        stored, struck = inside.stored_stats(self.run.database)
        least, most = Counter(), Counter()
        for game in self.games.values():
            if game.over and game.match and game.id not in struck:
                for user, won in inside.counts_for(game).items():
                    for tally in (most, least) if self.first_seen[game.id] > self.erased.get(user, -1) else (most,):
                        tally[game.mode, user, 0] += 1
                        tally[game.mode, user, 1] += won
        for mode, user in sorted({*stored, *(key[:2] for key in most)}):
            for column, what in enumerate(("games", "wins")):
                found, key = stored.get((mode, user), (0, 0))[column], (mode, user, column)
                assert least[key] <= found <= most[key], (
                    f"stats give {self.run.name(user)} {found} {what} of {mode}, not {most[key]}"
                )
        counted = inside.stored_results(self.run.database) & self.menu.owners.keys()
        assert not counted, f"private games have a result: {counted}"
        self.run.counts["stats checked"] = least.total()


def all_it_says(payload, emoji_names):
    """Every string in a message, with the name of each emoji that it shows as a picture."""
    text = json.dumps(payload, ensure_ascii=False).replace("\\n", "\n")
    return "\n".join([text, *(emoji_names.get(each, "") for each in re.findall(r"/emojis/(\d+)", text))])


def _token(request):
    return request.path.split("/")[3] if request.path.startswith(("/interactions", "/webhooks")) else None
