"""Whole rounds between computers, with no table and no clock."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Final, Self

from msgspec.structs import replace

from bot.computer import habits
from bot.computer.levels import Level, choose
from bot.engine.actions import Action, Move, Refusal, Slap, Uno
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.state import Scoring
from bot.engine.views import PlayerView, player_view

ACTION_LIMIT: Final = 20_000  # far beyond any real round, so that a stalemate is reported instead of hanging

Strategy = Callable[[PlayerView, Random], Move]


@dataclass(frozen=True)
class Player:
    """Card play and habits are apart, so that either can be measured alone."""

    strategy: Strategy
    habits: Level

    @classmethod
    def of(cls, level: Level, habits: Level | None = None) -> Self:
        return cls(lambda view, rng: choose(view, level, rng), habits or level)


@dataclass(frozen=True)
class Outcome:
    winner: int | None  # None if the round hit the action limit
    actions: int


def play_round(mode: str, players: Sequence[Player], seed: str) -> Outcome:
    """One round with the variant's default options. The seed decides the cards and every choice."""
    return _Round(mode, players, seed).play()


class _Round:
    def __init__(self, mode: str, players: Sequence[Player], seed: str) -> None:
        self.players = players
        self.match = start(mode, replace(VARIANTS[mode].defaults, scoring=Scoring.SINGLE), len(players), seed)
        self.rng = Random(seed)
        self.actions = 0

    def play(self) -> Outcome:
        while self.match.in_play and self.actions < ACTION_LIMIT:
            actor = self.match.actor
            if actor is None:
                self._race()
                continue
            was_exposed = actor in self.match.exposed
            self._do(self.players[actor].strategy(player_view(self.match, actor), self.rng))
            if actor in self.match.exposed and not was_exposed:
                self._call_or_catch(actor)
        return Outcome(self.match.round_winner, self.actions)

    def _do(self, action: Action) -> None:
        result = apply(self.match, action)
        if isinstance(result, Refusal):
            raise RuntimeError(f"a computer's {action} was refused: {result.reason}")
        self.match = result
        self.actions += 1

    def _call_or_catch(self, player: int) -> None:
        if not habits.forgets_uno(self.players[player].habits, self.rng):
            self._do(Uno(player))
            return
        catches = [
            (delay, seat)
            for seat, other in enumerate(self.players)
            if seat != player and (delay := habits.catch_time(other.habits, self.rng)) is not None
        ]
        if catches:
            self._do(Uno(min(catches)[1]))

    def _race(self) -> None:
        for racer in sorted(self.match.racers, key=lambda seat: habits.slap_time(self.players[seat].habits, self.rng)):
            if self.match.racers:
                self._do(Slap(racer))
