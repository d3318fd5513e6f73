"""When the computers at a table move, slap and catch. Their time runs only once people have been shown the prompt."""

import asyncio
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from math import inf
from random import Random
from typing import Final, NamedTuple

from bot.computer import habits
from bot.computer.levels import Level, choose, ponders, wants_to_jump
from bot.computer.rounds import Player, actions_of
from bot.engine.actions import Action, Move
from bot.engine.state import Match
from bot.engine.views import player_view
from bot.tables.clocks import Clocks
from bot.tables.computers.pondering import Ponderer
from bot.tables.game import Game
from bot.tables.lessons.script import step_of

STAND_IN: Final = Level.NORMAL
REMEMBERS_UNO: Final = 5.0


class Deed(Enum):
    MOVE = auto()
    SLAP = auto()
    UNO = auto()
    JUMP = auto()


class Plan(NamedTuple):
    due: float
    seat: int
    deed: Deed


def fixed_chance(match: Match, seat: int) -> Random:
    """For a search, and for the daily deal, where the same moves must get the same answers."""
    return Random(f"{match.seed} {match.prompt} {seat}")


class Computers:
    def __init__(self, rng: Random, ponderer: Ponderer) -> None:
        self._rng, self._ponderer = rng, ponderer
        self._thought: tuple[object, asyncio.Future[Move] | None] = (None, None)  # of which position
        self._delays: dict[tuple[int, Deed, int], tuple[float, float]] = {}

    async def move(self, game: Game, match: Match, seat: int) -> Action:
        if step := step_of(game):
            return step.action
        if seat == match.actor and (thought := self._think(game, match, seat)):
            return await thought
        return choose(player_view(match, seat), _level(game, seat), self._chance(game, match, seat))

    def _think(self, game: Game, match: Match, seat: int) -> asyncio.Future[Move] | None:
        """Begun once for each position, so that the search runs while the computer seems to think."""
        if (level := _level(game, seat)) is not Level.HARD or game.day:  # the daily's answers must not hang on load
            return None
        if self._thought[0] != (position := (match.prompt, match.hands)):
            view, thought = player_view(match, seat), None
            if ponders(view, level):
                thought = self._ponderer.begin(view, level, fixed_chance(match, seat))
            self._thought = position, thought
        return self._thought[1]

    def play_out(self, game: Game, match: Match) -> Iterator[Action]:
        """The rest of a round that no person is in."""
        players = [Player.of(_level(game, seat)) for seat in range(len(game.seats))]
        return actions_of(match, players, self._chance(game, match, match.turn))

    def forgets_uno(self, game: Game, seat: int) -> bool:
        """Never in the daily deal, where whether it is caught must not hang on timing."""
        return not (game.day or game.slow) and habits.forgets_uno(_level(game, seat), self._rng)

    def _chance(self, game: Game, match: Match, seat: int) -> Random:
        return fixed_chance(match, seat) if game.day else self._rng

    def plans(self, game: Game, match: Match, clocks: Clocks) -> Iterator[Plan]:
        for seat in match.playing:
            if not game.seats[seat].automatic or (seat in match.out and seat != match.actor):
                continue
            level, rng = _level(game, seat), self._chance(game, match, seat)
            for other, shown in clocks.exposed_at.items():
                if other == seat:
                    yield Plan(shown + REMEMBERS_UNO, seat, Deed.UNO)
                elif not (seat in match.exposed or seat in match.out or match.options.are_partners(seat, other)):
                    delay = self._delay((seat, Deed.UNO, other), shown, partial(habits.catch_time, level, rng))
                    yield Plan(max(shown + delay, _window_wait(match, clocks)), seat, Deed.UNO)
            if clocks.started is None:
                continue
            if seat in match.racers and seat not in dict(game.slap_times):
                delay = self._delay((seat, Deed.SLAP, 0), match.prompt, partial(habits.slap_time, level, rng))
                yield Plan(clocks.started + delay, seat, Deed.SLAP)
            elif seat == match.actor:
                self._think(game, match, seat)
                delay = self._delay((seat, Deed.MOVE, 0), match.prompt, partial(habits.thinking_time, rng))
                delay = step.seconds if (step := step_of(game)) else delay
                yield Plan(max(clocks.started + delay, _window_wait(match, clocks)), seat, Deed.MOVE)
            elif game.variant.interruptions(match, seat):
                delay = self._delay((seat, Deed.JUMP, 0), match.prompt, partial(self._jump_time, match, seat, level))
                yield Plan(max(clocks.started + delay, _window_wait(match, clocks)), seat, Deed.JUMP)

    def _jump_time(self, match: Match, seat: int, level: Level) -> float | None:
        return habits.jump_time(level, self._rng) if wants_to_jump(player_view(match, seat), level) else None

    def _delay(self, what: tuple[int, Deed, int], occasion: float, roll: Callable[[], float | None]) -> float:
        """Rolled once for each occasion, however often the plans are looked at."""
        if what not in self._delays or self._delays[what][0] != occasion:
            delay = roll()
            self._delays[what] = (occasion, inf if delay is None else delay)
        return self._delays[what][1]


def _level(game: Game, seat: int) -> Level:
    return game.seats[seat].level or STAND_IN


def _window_wait(match: Match, clocks: Clocks) -> float:
    return max((clocks.exposed_at.get(seat, inf) + habits.WINDOW_WAIT for seat in match.exposed), default=0.0)
