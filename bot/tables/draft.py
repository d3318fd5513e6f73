"""One change to a table, built on a copy. It takes effect only once it has been saved."""

from copy import copy
from typing import Final

from msgspec.structs import replace

from bot.engine import rules
from bot.engine.actions import Action, Leave, NextRound, Refusal, Slap, Timeout, Uno
from bot.engine.events import Kind
from bot.engine.state import Match, replaced, without
from bot.tables.game import NOBODY, Closure, Game, Pause

RECENT: Final = 5
TIMEOUTS_UNTIL_AWAY: Final = 3
NOT_DEALT: Final = Refusal("The cards have not been dealt yet.")


class Draft:
    def __init__(self, game: Game, now: float) -> None:
        self.game = copy(game)
        self.now = now
        self.logged: Action | None = None  # a draft holds one action at most

    def change_seat(self, seat: int, **changes: object) -> None:
        self.game.seats = replaced(self.game.seats, seat, replace(self.game.seats[seat], **changes))

    def deal(self, seed: str) -> None:
        game = self.game
        game.first_players = len(game.seats)
        self._adopt(rules.start(game.mode, game.options, len(game.seats), seed), new_round=True)

    def act(self, action: Action) -> Refusal | None:
        game = self.game
        before = game.match
        if before is None:
            return NOT_DEALT
        after = rules.apply(before, action)
        if isinstance(after, Refusal):
            return after
        self.logged = action
        game.moves += 1
        if after.prompt != before.prompt:
            game.menu = ""
        self._adopt(after, new_round=isinstance(action, NextRound))
        if isinstance(action, Timeout) and before.actor is not None:
            timeouts = game.seats[before.actor].timeouts + 1
            self.change_seat(before.actor, timeouts=timeouts)
            if timeouts >= TIMEOUTS_UNTIL_AWAY:
                self.send_away(before.actor)
        return None

    def slap(self, slap: Slap, seconds: float) -> Refusal | None:
        if refusal := self.act(slap):
            return refusal
        time, best = round(seconds * 1000), self.game.seats[slap.player].best_slap
        self.game.slap_times += ((slap.player, time),)
        if not self.game.seats[slap.player].automatic and (best is None or time < best):
            self.change_seat(slap.player, best_slap=time)
        return None

    def calls_uno(self, seat: int) -> bool:
        """Protect `seat` if it is exposed, and never catch anybody."""
        return self.game.match is not None and seat in self.game.match.exposed and not self.act(Uno(seat))

    def leave(self, seat: int, spare: tuple[int, ...] = ()) -> None:
        game = self.game
        if game.match:
            self.act(Leave(seat, spare))
            game.unready = without(game.unready, seat)
        else:
            game.seats = game.seats[:seat] + game.seats[seat + 1 :]
        if not game.people and not game.over:
            game.closed = Closure.DESERTED
        self._look_after_table()

    def erase(self, user: int) -> None:
        if not self.game.over and (seat := self.game.seat_of(user)) is not None:
            self.leave(seat)
        if (seat := self.game.seat_ever_of(user)) is not None:
            self.change_seat(seat, user=NOBODY, name="Someone")
        if self.game.host == user:
            self.game.host = NOBODY

    def send_away(self, seat: int) -> None:
        self.change_seat(seat, away=True)
        self.game.unready = without(self.game.unready, seat)
        self._look_after_table()

    def restart(self) -> None:
        """Nobody is watching a table that has just come back, so a game against the clock waits for them."""
        if self.game.variant.realtime and self.game.in_play:
            self._check_readiness()
            self.game.pause = self.game.pause or Pause.RESTART

    def _adopt(self, match: Match, *, new_round: bool) -> None:
        game = self.game
        game.match = match
        if new_round:
            game.recent = ()
            for seat in match.playing:
                self.change_seat(seat, dealt=True)
            if game.variant.realtime:
                self._check_readiness()
        for event in match.events:
            if event.kind is Kind.BLASTED and event.player is not None:
                self.change_seat(event.player, blasts=game.seats[event.player].blasts + 1)
            elif event.kind is Kind.RACE_BEGAN:
                game.slap_times, game.recent = (), without(game.recent, event)
        news = [event for event in match.events if event.kind is not Kind.SLAPPED]  # `slap_times` tells those
        game.recent = (*game.recent, *news)[-max(RECENT, len(news)) :]
        if not match.in_play:
            game.unready = ()

    def _check_readiness(self) -> None:
        game = self.game
        playing = game.match.playing if game.match else []
        game.unready = tuple(seat for seat in playing if not game.seats[seat].automatic)

    def _look_after_table(self) -> None:
        """Keep a host who is there, and do not let computers play to an empty room."""
        game = self.game
        people = [game.seats[seat] for seat in game.people]
        present = [seat.user for seat in people if not seat.away]
        candidates = present or [seat.user for seat in people] or [NOBODY]
        if game.host not in candidates:
            game.host, game.host_seen = candidates[0], self.now
        if not present and not game.over:
            game.pause = game.pause or Pause.IDLE
