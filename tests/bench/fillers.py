"""Kinds of table that wait for a person, for `idle` to measure."""

import asyncio
from itertools import cycle
from random import Random
from typing import ClassVar, Protocol

from bot.engine.rules import VARIANTS
from bot.solo.games import OWNER
from bot.tables.admission import PRIVATE_GAMES
from bot.tables.draft import Draft
from bot.tables.game import Game
from tests.standin import Channel, Message, StandIn, User

from .crowd import SEATED_AT_ONCE
from .engine import random_action

Log = list[tuple[int, object]]  # actions, by their numbers


class Filler(Protocol):
    name: ClassVar[str]
    hands: list[tuple[User, Message]]  # for each open table, that of the person whom it waits for

    def __init__(self, discord: StandIn, tables: int) -> None:
        """Make its people and servers, which the bot with no tables has too."""

    async def open(self) -> None:
        """By real clicks."""

    def leave(self, game: Game, rng: Random) -> tuple[Game, Log]:
        """Play a saved game on to where its people left it."""


class PrivateGames:
    """Every game in turn. People have from one to ten each, a third of them in DMs, and there are five to a server."""

    name = "private games"
    FURTHEST = 30  # actions into the round
    PACE = 0.35  # seconds between one person's games, for the bot's limit on clicks

    def __init__(self, discord: StandIn, tables: int) -> None:
        self.hands: list[tuple[User, Message]] = []
        self._discord, self._people, self._modes = discord, [], cycle(VARIANTS)
        while tables:
            number = len(self._people)
            if number % 5 == 0:
                channel = discord.create_channel(discord.create_guild())
            user, games = discord.create_user(f"player {number}"), min(tables, 1 + number % PRIVATE_GAMES)
            self._people.append((user, user.dm if number % 3 == 1 else channel, games))
            tables -= games

    async def open(self) -> None:
        async def usher() -> None:
            for user, channel, games in waiting:
                for number in range(games):
                    await asyncio.sleep(number and self.PACE)
                    await self._play_now(user, channel, next(self._modes))

        waiting = iter(self._people)
        await asyncio.gather(*(usher() for _ in range(SEATED_AT_ONCE)))

    async def _play_now(self, user: User, channel: Channel, mode: str) -> None:
        menu = (await self._discord.slash(user, channel, "uno play")).response
        for label in (mode.title(), "Play now"):
            await self._discord.click(user, menu, label)
        self.hands.append((user, menu))

    def leave(self, game: Game, rng: Random) -> tuple[Game, Log]:
        """Flash does not wait in mid-round: it stops once its person has been sent away."""
        draft, log, goal = Draft(game, game.last_input), [], rng.randrange(self.FURTHEST)
        if game.variant.realtime:
            draft.game.unready = ()
        while draft.game.moves < goal or draft.game.match.actor != OWNER or draft.game.match.exposed:
            action = random_action(draft.game.match, rng)
            if refusal := draft.act(action):
                raise RuntimeError(f"{action} was refused: {refusal.reason}")
            if draft.game.over:
                return self.leave(game, rng)
            log.append((draft.game.moves, action))
        if game.variant.realtime:
            draft.send_away(OWNER)
        return draft.game, log


FILLERS: dict[type[Filler], int] = {PrivateGames: 5000}
