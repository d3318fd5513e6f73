"""Whole rounds between computers, with no table and no clock."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Final, Self

from msgspec.structs import replace

from bot.computer import habits
from bot.computer.levels import Level, choose, ponder, wants_to_jump
from bot.engine.actions import Action, Move, Refusal, Slap, Uno
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.seen import PlayerView
from bot.engine.state import Match, Options, Scoring
from bot.engine.views import player_view

ACTION_LIMIT: Final = 20_000  # far beyond any real round, so that a stalemate is reported instead of hanging

Strategy = Callable[[PlayerView, Random], Move]


@dataclass(frozen=True)
class Player:
    """Card play and habits are apart, so that either can be measured alone."""

    strategy: Strategy
    habits: Level
    level: Level | None = None  # whose judgement of a jump-in it has, if not that of its habits

    @classmethod
    def of(cls, level: Level, habits: Level | None = None, *, searching: bool = False) -> Self:
        decide = ponder if searching else choose
        return cls(lambda view, rng: decide(view, level, rng), habits or level, level)


@dataclass(frozen=True)
class Outcome:
    winner: int | None  # None if the round hit the action limit
    actions: int


def play_round(mode: str, players: Sequence[Player], seed: str, options: Options | None = None) -> Outcome:
    """One unscored round, by default with the variant's own options. The seed decides the cards and every choice."""
    single = replace(options or VARIANTS[mode].defaults, scoring=Scoring.SINGLE, rounds=0)
    match, actions = play_out(start(mode, single, len(players), seed), players, Random(seed))
    return Outcome(match.round_winner, actions)


def play_out(match: Match, players: Sequence[Player], rng: Random) -> tuple[Match, int]:
    """The match at the end of the round that is in play, or at the action limit, and how many actions that took."""
    playing = _Round(match, players, rng)
    actions = sum(1 for _ in playing.play())
    return playing.match, actions


def actions_of(match: Match, players: Sequence[Player], rng: Random) -> Iterator[Action]:
    """Each action of the rest of the round, worked out when it is asked for. `players` go by seat."""
    return _Round(match, players, rng).play()


class _Round:
    def __init__(self, match: Match, players: Sequence[Player], rng: Random) -> None:
        self.match, self.players, self.rng = match, players, rng
        self.interruptions = VARIANTS[match.mode].interruptions

    def play(self) -> Iterator[Action]:
        for action in islice(self._actions(), ACTION_LIMIT):
            result = apply(self.match, action)
            if isinstance(result, Refusal):
                raise RuntimeError(f"a computer's {action} was refused: {result.reason}")
            self.match = result
            yield action

    def _actions(self) -> Iterator[Action]:
        """Each must have been applied before the next is asked for."""
        while self.match.in_play:
            actor = self.match.actor
            if actor is None:
                yield from self._race()
                continue
            mover = self._quickest(actor)
            was_exposed = mover in self.match.exposed
            yield self.players[mover].strategy(player_view(self.match, mover), self.rng)
            if mover in self.match.exposed and not was_exposed:
                yield from self._call_or_catch(mover)

    def _quickest(self, actor: int) -> int:
        """Who moves first: the player on turn, or one who jumps in while they think."""
        match, jumps = self.match, []
        for seat in match.still_in:
            player = self.players[seat]
            if (
                seat != actor
                and self.interruptions(match, seat)
                and wants_to_jump(player_view(match, seat), player.level or player.habits)
                and (delay := habits.jump_time(player.habits, self.rng)) is not None
            ):
                jumps.append((delay, seat))
        return min((habits.thinking_time(self.rng), actor), *jumps)[1] if jumps else actor

    def _call_or_catch(self, player: int) -> Iterator[Uno]:
        if not habits.forgets_uno(self.players[player].habits, self.rng):
            yield Uno(player)
            return
        team = self.match.team(player)
        catches = [
            (delay, seat)
            for seat in self.match.still_in
            if seat not in team and (delay := habits.catch_time(self.players[seat].habits, self.rng)) is not None
        ]
        if catches:
            yield Uno(min(catches)[1])

    def _race(self) -> Iterator[Slap]:
        for racer in sorted(self.match.racers, key=lambda seat: habits.slap_time(self.players[seat].habits, self.rng)):
            if self.match.racers:
                yield Slap(racer)
