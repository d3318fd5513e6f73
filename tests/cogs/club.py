"""The real bot on the Discord simulator, with people who can only do what a person could."""

import re
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from math import inf
from random import Random

import discord
from simcord.results import ResponseMessage

from bot.client import create_bot
from bot.config import Settings
from bot.demo.chats import keep_bot_out
from bot.demo.simulation import Simulation
from bot.engine.replays.replay import replay
from bot.engine.rules import VARIANTS
from bot.tables.requests import Verb
from tests import positions
from tests.openapi import RequestLog
from tests.payloads import (
    COLOR_NAMES,
    SELECT,
    bare,
    buttons_of,
    cards_among,
    check_limits,
    choices_among,
    is_board,
    is_hand,
    of_type,
    pictures_of,
    text_of,
)
from tests.pseudo import NARROW

NAMES = ("ann", "bob", "cy", "dee", "eli", "fay", "hal", "ivy", "jo", "kim", "gus")


class Seen(ResponseMessage):
    """A message as it looks now."""

    @property
    def payload(self):
        message = self._message
        return {"content": message.content, "components": message.components}

    @property
    def text(self):
        return text_of(self.payload).translate(NARROW)

    @property
    def buttons(self):
        return [button | {"label": button["label"].translate(NARROW)} for button in buttons_of(self.payload)]

    @property
    def labels(self):
        return [button["label"] for button in self.buttons]

    @property
    def enabled(self):
        return [button["label"] for button in self.buttons if not button.get("disabled")]

    @property
    def strip(self):
        """The caption of a hand's cards that have no button."""
        heading = r"(?m)^-# (?:Also in your hand|Your \d+ cards?)"
        if caption := re.search(rf"{heading}: (.*)", self.text):
            return caption[1]
        suit = rf"\n(?:<:\w+:\d+>|\W+) ((?:{'|'.join(COLOR_NAMES)}|Wild)\b.*)"
        lines = re.search(rf"{heading}(?:{suit})+", self.text)  # a long one has a line for each colour
        return " · ".join(re.findall(suit, lines[0])) if lines else ""

    @property
    def cards(self):
        """The names of all the cards that a hand shows, as buttons or in its strip, each as often as it is held."""
        shown = [label.removesuffix(" 🆕") for label in cards_among(self.labels)]
        for suit in filter(None, self.strip.split(" · ")):
            color, _, faces = suit.partition(" ")
            shown += [f"{color} {face}" for face in faces.split(", ")] if color in COLOR_NAMES else suit.split(", ")
        return sorted(bare(each) for each in shown for _ in range(int(each.partition(" ×")[2] or 1)))

    @property
    def tint(self):
        return next(part["accent_color"] for part in self.payload["components"] if "accent_color" in part)

    def button_for(self, verb):
        """In whatever language."""
        return next((each for each in self.buttons if f":{verb}:" in each["custom_id"]), None)

    @property
    def menus(self):
        return of_type(self.payload, SELECT)

    @property
    def chosen(self):
        """The labels that its menus show."""
        return [entry["label"] for menu in self.menus for entry in menu["options"] if entry["default"]]

    @property
    def pictures(self):
        """Each by its description."""
        return {each["description"]: each["media"]["url"] for each in pictures_of(self.payload)}

    @property
    def reactions(self):
        return [reaction.emoji for reaction in self._message.reactions]

    def __repr__(self):
        buttons = [f"[{b['label']}]" if not b.get("disabled") else f"({b['label']})" for b in self.buttons]
        return f"{self.text}\n{' '.join(buttons)}"


def _values(menu):
    return {entry["label"].translate(NARROW): entry["value"] for entry in menu["options"]}


class Player:
    def __init__(self, club, actor):
        self.club, self.actor, self.id = club, actor, actor.id
        self._pressed = -inf

    @property
    def dms(self):
        return self.club.messages(self.actor.user.dm_channel)

    @property
    def ephemerals(self):
        return [m for m in self.club.messages(self.club.channel, self.id) if m.ephemeral]

    @property
    def panel(self):
        """The hand that this player opened last."""
        return max((m for m in self.dms + self.ephemerals if is_hand(m.payload)), key=lambda m: m.id)

    def close_dms(self):
        path = f"/channels/{self.actor.user.dm_channel.id}/messages"
        self.club.env.inject_error("POST", path, status=403, code=50007, times=None)

    async def command(self, name, channel=None, **options):
        return self._answer(await self.actor.slash(channel or self.club.channel, f"uno {name}", **options))

    async def take_a_breath(self):
        """Long enough that their next press is no second tap."""
        if (wait := self._pressed + 0.51 - self.club.env.backend.clock.elapsed) > 0:
            await self.club.wait(wait)

    async def choose(self, message, *labels, menu=None):
        """In the menu that has these entries; or, to choose none, in the one with the placeholder `menu`."""
        (found,) = (m for m in message.menus if m["placeholder"] == menu or set(labels) & {*_values(m)})
        values = [_values(found)[label] for label in labels]
        self._pressed = self.club.env.backend.clock.elapsed
        return self._answer(await self.actor.select(message, values, custom_id=found["custom_id"]))

    async def click(self, label, message=None, *, at_once=False):
        """Returns any new message that came of it."""
        if not (at_once or label in ("UNO!", "SLAP!")):
            await self.take_a_breath()
        self._pressed = self.club.env.backend.clock.elapsed
        message = message or self.panel
        (button,) = (each for each in message.buttons if label in (each["label"], bare(each["label"])))
        in_dm = message.channel_id == self.actor.user.dm_channel.id
        return self._answer(
            await (self.actor.user if in_dm else self.actor).click(message, custom_id=button["custom_id"])
        )

    async def menu(self, *labels, in_dm=False, channel=None):
        """Type `/uno play` and press these. Returns the message that they then look at."""
        await self.take_a_breath()
        seen = self._answer(await self.actor.user.slash("uno play")) if in_dm else await self.command("play", channel)
        for label in labels:
            seen = await self.click(label, seen) or seen
        return seen

    async def invite(self, *guests):
        """Returns what came of it."""
        picker = await self.press("Invite")
        await self.actor.select(picker, [getattr(guest, "actor", guest) for guest in guests])
        return picker

    async def play_alone(self, until=None):
        """In their newest private game, make the first sensible click again and again. Returns all that they saw."""
        table, hand, seen = self.private_table, self.panel, []
        for _ in range(2000):
            seen += [hand.text] * (seen[-1:] != [hand.text])
            if table.game.over or (until and until(table.game)):
                return seen
            asked = [label for label in ("Ready", "UNO!", "SLAP!") if f"Press **{label}**" in hand.text]
            moves = [*asked, *choices_among(hand.enabled), *cards_among(hand.enabled)]
            moves += [label for label in hand.enabled if label in ("Draw", "Pass")]
            await self.take_a_breath()
            if seen[-1] == hand.text:
                await (self.click(moves[0], hand) if moves else self.club.wait(1.5))
        raise AssertionError(f"the game did not end:\n{hand}")

    @property
    def private_table(self):
        return [each for each in self.club.registry.tables.values() if each.game.solo and each.game.host == self.id][-1]

    async def press(self, label):
        return await self.click(label, self.club.board)

    async def erase(self):
        question = await self.command("forget-me")
        return await self.click("Erase", question)

    async def tap(self, emoji):
        """Add the reaction to the board, or take it off."""
        board = self.club.board
        has = any(r.emoji == emoji and self.id in r.user_ids for r in board._message.reactions)
        await self.actor.set_reaction(board, emoji, reacted=not has)

    def _answer(self, result):
        answer = result.followups[-1] if result.followups else result.response
        return answer and Seen(self.club.env, answer._message)

    async def take_turn(self, rng):
        """Make one sensible click if the panel asks for one."""
        if not self._sensible_clicks():
            return False
        await self.take_a_breath()  # in which the table may move on
        options = self._sensible_clicks()
        if options and "Going down to one" in self.panel.text and rng.random() < 0.7:
            await self.click("UNO!")
        elif options:
            await self.click(rng.choice(options))
        return True

    def _sensible_clicks(self):
        on = self.panel.enabled
        others = [label for label in on if label in ("Draw", "Challenge")]
        return [label for label in on if label == "Ready"] or choices_among(on) or cards_among(on) or others


class Club:
    def __init__(self, env, settings, seed):
        self.env, self.settings, self.rng = env, settings, Random(seed)
        env.backend.http_requests = RequestLog(env.http_requests)
        self._seeds = (f"{seed}-{number}" for number in count())
        self._seed_the_bot()
        self._details = {}  # by board
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.people = [self.add(name) for name in NAMES]
        self.ann, self.bob, self.cy, *_, self.gus = self.people

    def _seed_the_bot(self):
        self.registry.new_seed = self._seeds.__next__
        self.registry.rng.seed(self.rng.random())

    @property
    def registry(self):
        return self.env.bot.registry

    @property
    def table(self):
        return self.registry.by_channel[self.channel.id]

    @property
    def match(self):
        return self.table.game.match

    @property
    def board(self):
        return self.board_in(self.channel)

    def board_in(self, channel):
        return [m for m in self.messages(channel) if is_board(m.payload)][-1]

    def add(self, name, **member):
        return Player(self, self.guild.add_member(self.env.create_user(name), **member))

    def leave_the_bot_out(self, *, group_dm):
        """From now on the club meets where only ann has installed the app."""
        self.channel = self.guild.create_text_channel("chat")
        keep_bot_out(self.env, self.channel, self.ann.id, group_dm=group_dm)

    def crowd(self, size):
        self.people += [self.add(f"guest{number}") for number in range(len(self.people), size)]
        return self.people[:size]

    def add_moderator(self):
        role = self.guild.create_role("Mods", permissions=discord.Permissions(manage_messages=True))
        return self.add("mod", roles=[role])

    def messages(self, channel, viewer=None):
        found = self.env.backend.messages.get(channel.id, {}).values()
        return [Seen(self.env, message) for message in found if message.visible_to(viewer)]

    async def lobby(self, mode="blast", players=2, **options):
        if VARIANTS[mode].has_command:
            await self.ann.command(f"{mode} start", **options)
        else:
            await self.ann.command("play", game=mode)
            chosen = VARIANTS[mode].choose(self.table.game.options, options)
            await self.as_bot(self.table.change(lambda draft: setattr(draft.game, "options", chosen)))
        for player in self.people[1:players]:
            await player.press("Join")
        return self.people[:players]

    async def deal(self, mode="blast", players=2, **options):
        """A dealt game that is ready for its first move."""
        seated = await self.lobby(mode, players, **options)
        await self.ann.press("Deal")
        for player in seated:
            if (player.dms or player.ephemerals) and "Ready" in player.panel.enabled:
                await player.click("Ready")
        return seated

    async def position(self, mode, *hands, options=None, **scenario):
        seated = await self.deal(mode, len(hands), **options or {})
        await self.arrange(*hands, **scenario)
        return seated

    async def arrange(self, *hands, **scenario):
        await self.arrange_at(self.table, *hands, **scenario)

    async def arrange_at(self, table, *hands, **scenario):
        await self.as_bot(positions.arrange(table, hands, **scenario))

    async def as_bot(self, work):
        with self.env._bot_scope():
            await work
        await self.env.settle()

    async def as_moderator(self, work):
        """What simcord's members cannot do is asked through the bot's client, but is no request of the bot's."""
        mark = len(self.env.http_requests)
        await self.as_bot(work)
        self.env.http_requests.excuse(self.env.http_requests[mark])

    async def move(self, *seats, last=None, table=None):
        """Each of these plays a card, and then `last` plays their last. A later seat is left holding more points."""
        table = table or self.table
        for seat in (*seats, *[last] * (last is not None)):
            hands = [f"red-7 wild blue-{min(9, 1 + number)}" for number in range(len(table.game.seats))]
            hands[seat] = "red-7" if seat == last else hands[seat]
            await self.as_bot(positions.arrange(table, hands, turn=seat))
            await self.player_at(seat, table).click("Red 7")

    async def win(self, winner, players=2, mode="classic", **options):
        """A whole match, in which everyone has moved."""
        await self.deal(mode, players, **{"scoring": "single"} | options)
        await self.move(*(seat for seat in range(players) if seat != winner), last=winner)

    def player_at(self, seat, table=None):
        user = (table or self.table).game.seats[seat].user
        return next(player for player in self.people if player.id == user)

    def hand(self, seat):
        return positions.hand(self.table, seat)

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self):
        """As after a crash: the old bot says no goodbye."""
        old = self.registry
        old.drop_all()
        await old.db.close()
        await self.env.restart_bot(create_bot(self.settings))
        self._seed_the_bot()

    async def play_out(self, players, *, slap_by_reaction=False):
        """Play until the match is over, going only by what the messages show."""
        for _ in range(20_000):
            self.check_every_message()
            self.env.forget_the_past()
            if self.is_over:
                await self.details()
                return
            if "Next round" in self.board.labels:
                await self.rng.choice(players).press("Next round")
            elif racers := [player for player in players if "SLAP! NOW" in player.panel.text]:
                racer = self.rng.choice(racers)
                await self.wait(0.2)
                await (racer.tap("👋") if slap_by_reaction else racer.click("SLAP!"))
            elif "No UNO call yet" in self.board.text and self.rng.random() < 0.5:
                await self.wait(1.1)
                await self.rng.choice(players).tap("📣")
            elif not any([await player.take_turn(self.rng) for player in players]):
                await self.wait(1)
        raise AssertionError(f"the match did not end:\n{self.board}")

    @property
    def is_over(self):
        """Going by the board."""
        board = self.board
        return bool(board.button_for(Verb.LOG) and not board.button_for(Verb.HAND))

    async def details(self):
        """What an onlooker finds behind the board's Details."""
        board = self.board
        self._details[board.id] = await self.gus.click(board.button_for(Verb.DETAILS)["label"], board)
        return self._details[board.id]

    @property
    def record(self):
        """Of the finished match, replayed. For after `play_out` or `details`."""
        (attachment,) = self._details[self.board.id].attachments
        return replay(self.env.backend.cdn.get(attachment.url).decode())

    def pings(self, channel=None):
        """The bot's public messages that are plain text."""
        return [message for message in self.messages(channel or self.channel) if message.content]

    def notified(self):
        """How often each person has been, by name, since the simulator last forgot its past."""
        posts = [each.json for each in self.env.http_requests if each.method == "POST" and "/channels/" in each.path]
        users = [int(user) for post in posts for user in post.get("allowed_mentions", {}).get("users", ())]
        return Counter(self.env.backend.users[user].name for user in users)

    def texts(self, channel=None):
        return [message.text for message in self.messages(channel or self.channel)]

    async def everything_stored(self):
        connection = self.registry.db.connection
        names = await connection.run(connection.table_names)
        return str([await connection.run(f"SELECT * FROM {name}") for (name,) in names])

    def calls(self, since=0):
        """Requests since a mark in `env.http_requests`: those with the bot's token, and those with an interaction's."""
        requests = self.env.http_requests[since:]
        by_token = [r for r in requests if r.path.startswith(("/interactions", "/webhooks"))]
        return [r for r in requests if not r.path.startswith(("/interactions", "/webhooks"))], by_token

    @asynccontextmanager
    async def delayed_events(self):
        """Hold back what Discord sends the bot. On leaving, deliver what the yielded list then holds, all at once."""
        backend, held = self.env.backend, []
        backend.emit = lambda event, payload: held.append((event, payload))
        try:
            yield held
        finally:
            del backend.emit
        for event, payload in held:
            backend.emit(event, payload)
        await self.env.settle()

    def check_every_message(self):
        self.env.http_requests.check()
        assert not self.env.errors
        assert all(interaction.responded for interaction in self.env.backend.interactions.values())
        for request in self.env.http_requests:
            payload = request.json.get("data", request.json) if isinstance(request.json, dict) else {}
            if payload.keys() & {"content", "components"}:
                check_limits(payload)


async def refused(club, attempt, cause):
    """The answer is private, names the cause, and nothing has changed."""
    before = {table.game.id: table.game for table in club.registry.tables.values()}
    answer = await attempt
    assert answer.ephemeral
    assert cause in answer.text
    assert {table.game.id: table.game for table in club.registry.tables.values()} == before


@asynccontextmanager
async def open_club(database_url, seed=1, **env_vars):
    settings = Settings.from_env({"DISCORD_TOKEN": "token", "DATABASE_URL": database_url, **env_vars})
    env = Simulation(create_bot(settings), settle_timeout=60)
    await env.start()
    try:
        club = Club(env, settings, seed)
        await env.settle()
        yield club
        club.check_every_message()
    finally:
        await env.shutdown()
        env.bot.registry.drop_all()
        await env.bot.registry.db.close()
    env.http_requests.check()  # what the bot sent as it stopped
