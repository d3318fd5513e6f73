"""A table's clocks. None of this is saved: after a restart every clock starts afresh, but for a slow game's."""

from math import inf
from typing import Final

from bot.tables.game import Game, Pause
from bot.tables.race import Race
from bot.tables.waiting.pace import forced

GRACE: Final = 0.75  # for a click's way back to the bot; never shown
HOLD_BACK: Final = 2.5
CATCH_GRACE: Final = 1.0
FALSE_START: Final = 1.0
COUNTDOWN: Final = 3.0
TOP_UP: Final = 2.0
FIRST_TURN: Final = 3.0  # extra, since it comes the instant that the last person is ready
RACE_LIMIT: Final = 5
UNTIMED_RACE_LIMIT: Final = 15
BETWEEN_ROUNDS: Final = 20
_TICK: Final = 0.001  # a timer may ring a hair early


def reached(moment: float, now: float) -> bool:
    return moment <= now + _TICK


def time_limit(game: Game) -> float:
    if game.between_rounds:
        return BETWEEN_ROUNDS
    if game.racing and not game.is_lesson:
        return RACE_LIMIT if game.options.timer else UNTIMED_RACE_LIMIT
    return game.options.timer or inf


class Clocks:
    def __init__(self) -> None:
        self.prompt = -1
        self.winding = 0  # goes up when the same prompt gets a new clock, and so must be shown again
        self.began = 0.0  # when the prompt arose, or play last went on
        self.started: float | None = None  # when the prompt had been delivered
        self.allowance = inf
        self.countdown_ends = 0.0
        self.exposed_at: dict[int, float] = {}  # when each uncalled one-card hand had been shown
        self.pinged: tuple[int, int] | None = None  # the prompt and winding that got this turn's one ping
        self.goes_on = False  # whether the actor also made the last move
        self.looked_for = 0.0  # when a player who keeps the table waiting was last looked up
        self.probed = 0.0  # when the link was asked for a sign of life that has yet to come
        self.events: int | None = None  # how many the link had delivered when the prompt arose
        self.timed_out = -1  # the number of the last move that was a timeout
        self.race = Race()
        self._actor: int | None = None
        self._was_ready_check = False
        self._stray_slaps: dict[int, float] = {}
        self._stopped = False
        self._was_paused = False
        self._topped_up = False
        self._had_menu = False
        self._stood_in: tuple[int, ...] = ()

    def follow(self, game: Game, now: float, events: int | None) -> None:
        """Catch up with the game. `events` is the link's count."""
        match = game.match
        if match is None:
            return
        if match.prompt != self.prompt:
            self.prompt, self.began, self.started, self.allowance = match.prompt, now, None, time_limit(game)
            self.pinged, self._stood_in, self.race, self.events = None, (), Race(), events
            self.goes_on, self._actor = match.actor == self._actor, match.actor
            self._topped_up = self._had_menu = False
        if any(not game.seats[seat].automatic for seat in self._stood_in):  # they have yet to be shown the prompt
            self.rewind(game)
        asked = match.racers if match.actor is None else (match.actor,)
        self._stood_in = tuple([seat for seat in asked if game.seats[seat].away or game.seats[seat].left])
        if game.menu and not self._had_menu:
            self._had_menu = True
            if game.variant.realtime:  # a second message has to make the round trip
                self.rewind(game)
        if game.stopped:
            self.allowance, self.started = self.left(now), None
            self._was_paused = not game.unready and game.pause in (Pause.ASKED, Pause.IDLE)
            self._was_ready_check = self._was_ready_check or bool(game.unready)
            self.exposed_at.clear()
        elif self._stopped:
            self._go_on(game, now)
        self._stopped = game.stopped
        if self.exposed_at:
            self.exposed_at = {seat: at for seat, at in self.exposed_at.items() if seat in match.exposed}

    def _go_on(self, game: Game, now: float) -> None:
        self.timed_out = -1  # whoever resumed it was heard, if only on another shard
        self.winding += 1
        self.began, self.race = now, Race()
        self.allowance, self._topped_up = self.given_back(game), self._topped_up or self._extended(game) < TOP_UP
        if self._was_ready_check:
            self.pinged = None
        self._was_ready_check = False
        if self._was_paused and game.variant.realtime and game.in_play:
            self.countdown_ends = self.began = now + COUNTDOWN

    def given_back(self, game: Game) -> float:
        """The seconds with which a stopped clock will go on."""
        return max(self._extended(game), 0 if self._topped_up else TOP_UP)

    def _extended(self, game: Game) -> float:
        return self.allowance + FIRST_TURN * (self._was_ready_check and not game.racing)

    def rewind(self, game: Game) -> None:
        """Give a full clock, to start once the prompt has been shown again."""
        self.winding += 1
        self.started, self.allowance, self.race = None, time_limit(game), Race()

    def left(self, now: float) -> float:
        return self.allowance if self.started is None else max(0.0, self.started + self.allowance - now)

    def counting_down(self, now: float) -> bool:
        return not reached(self.countdown_ends, now)

    def held_until(self, game: Game) -> float:
        """While a missed UNO call can be caught, the next player's prompt waits."""
        match = game.match
        if not (match and match.exposed and game.variant.catch_before_next_move) or match.mid_play:
            return 0.0
        return max(self.exposed_at.get(seat, inf) for seat in match.exposed) + HOLD_BACK

    def is_open(self, game: Game, now: float) -> bool:
        """Whether the prompt may be put and answered."""
        if game.match is None or game.over or game.stopped or forced(game):
            return False
        return reached(max(self.countdown_ends, self.held_until(game)), now)

    def in_grace(self, seat: int, now: float) -> bool:
        return not reached(self.exposed_at.get(seat, inf) + CATCH_GRACE, now)

    def note_stray_slap(self, seat: int, now: float) -> None:
        self._stray_slaps[seat] = now

    def started_falsely(self, seat: int, now: float) -> bool:
        jumped = self.began - self._stray_slaps.get(seat, -inf) < FALSE_START
        return jumped and not reached(self.began + FALSE_START, now)
