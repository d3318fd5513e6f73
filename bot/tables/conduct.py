"""Who may do what at a table, and when. The engine decides the rest."""

from collections.abc import Callable, Sequence
from typing import Final

from bot.computer.levels import Level
from bot.engine import actions, rules
from bot.engine.actions import Refusal
from bot.engine.state import MAX_PLAYERS, MIN_PLAYERS, Match, without
from bot.tables.draft import NOT_DEALT, Draft
from bot.tables.game import NOBODY, SLOT_MENU, Closure, Pause, Person, Seat
from bot.tables.pace import Pace
from bot.tables.requests import Request, Verb

HOST_SILENCE: Final = 600
COMPUTER_NAMES: Final = ("Bolt", "Chip", "Dot", "Gizmo", "Pixel")

OVER: Final = Refusal("This game is over.")
ALREADY_DEALT: Final = Refusal("The cards have already been dealt.")
STALE: Final = Refusal("That button was out of date: the game has moved on.")
SPECTATOR: Final = Refusal("You are not playing at this table. Use `/uno join` to take a seat.")
ANSWERED: Final = Refusal("")  # nothing to change and nothing to explain


class Conduct:
    """Handles one person's request on a draft. Whatever refuses does so before it changes the draft."""

    def __init__(
        self, draft: Draft, person: Person, pace: Pace, unshown: Sequence[int], new_seed: Callable[[], str]
    ) -> None:
        self.draft, self.game, self.person, self.pace = draft, draft.game, person, pace
        self.unshown = tuple(unshown)  # racers whose screen does not show the race yet
        self.new_seed = new_seed
        self.seat = self.game.seat_of(person.user)
        self.woke = False  # if so the draft is worth saving, even after a refusal

    def handle(self, request: Request) -> Refusal | None:
        game, now = self.game, self.draft.now
        if game.over:
            return OVER
        if self.seat is not None:
            self._wake(self.seat)
        refusal = self._dispatch(request)
        if self.seat is not None or request.verb is Verb.JOIN:
            game.last_input = now
        if game.host == self.person.user:
            game.host_seen = now
        return refusal

    def _wake(self, seat: int) -> None:
        self.woke = self.game.seats[seat].away or self.game.pause is Pause.IDLE
        if self.game.seats[seat].timeouts or self.woke:
            self.draft.change_seat(seat, away=False, timeouts=0)
        if self.game.pause is Pause.IDLE:
            self.game.pause = None

    def _dispatch(self, request: Request) -> Refusal | None:
        verb, seat, match = request.verb, self.seat, self.game.match
        if verb is Verb.JOIN:
            return self._join()
        if verb in (Verb.DEAL, Verb.STOP, Verb.KICK, Verb.END_MATCH):
            return self._as_host(request)
        if seat is None and not (self.person.moderator and verb in (Verb.PAUSE, Verb.RESUME)):
            return SPECTATOR
        if verb in (Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTER, Verb.LEVEL):
            return ALREADY_DEALT if match else self._arrange_computers(request)
        if verb is Verb.LEAVE and seat is not None:
            self.draft.leave(seat, self.unshown)
            return None
        if match is None:
            return NOT_DEALT
        if seat is None or verb in (Verb.PAUSE, Verb.RESUME):
            return self._pause() if verb is Verb.PAUSE else self._resume()
        if verb is Verb.HAND:
            return None if seat in match.playing else Refusal("You are dealt in next round.")
        if verb is Verb.READY:
            return self._ready(seat)
        if verb is Verb.NEXT_ROUND:
            return self._next_round(request, match)
        if match.in_play and (refusal := self._why_stopped()):
            return refusal
        if verb is Verb.UNO:
            spare = tuple(other for other in match.exposed if self.pace.in_grace(other, self.draft.now))
            return self.draft.act(actions.Uno(seat, without(spare, seat)))
        return self._slap(seat) if verb is Verb.SLAP else self._move(request, seat, match)

    def _join(self) -> Refusal | None:
        game = self.game
        if self.seat is not None:
            return Refusal("You are already at this table.")
        if len(game.seated) >= MAX_PLAYERS:
            return rules.TABLE_FULL
        old_seat = game.seat_ever_of(self.person.user)
        if game.match and (refusal := self.draft.act(actions.Join(len(game.seats) if old_seat is None else old_seat))):
            return refusal
        if old_seat is None:
            game.seats += (Seat(self.person.user, self.person.name),)
        else:
            self.draft.change_seat(old_seat, away=False, timeouts=0)
        return None

    def _arrange_computers(self, request: Request) -> Refusal | None:
        game = self.game
        computers = [number for number, seat in enumerate(game.seats) if seat.level]
        if request.verb is Verb.LEVEL:
            if request.number not in computers:
                return STALE
            levels = [*Level, Level.EASY]
            level = levels[levels.index(game.seats[request.number].level or Level.EASY) + 1]
            self.draft.change_seat(request.number, level=level)
        elif request.number != len(computers):
            return STALE
        elif request.verb is Verb.REMOVE_COMPUTER:
            if not computers:
                return STALE
            self.draft.leave(computers[-1])
        elif len(game.seats) >= MAX_PLAYERS:
            return rules.TABLE_FULL
        else:
            game.seats += (Seat(NOBODY, COMPUTER_NAMES[len(computers)], Level.NORMAL),)
        return None

    def _as_host(self, request: Request) -> Refusal | None:
        game, person = self.game, self.person
        in_charge = person.moderator or person.user == game.host
        takes_over = not in_charge and self.seat is not None and self.draft.now - game.host_seen >= HOST_SILENCE
        if not (in_charge or takes_over):
            deed = {Verb.DEAL: "deal", Verb.STOP: "stop the game", Verb.KICK: "kick a player"}
            return Refusal(
                f"Only the host or a moderator can {deed.get(request.verb, 'end the match')}. "
                f"Any player can once the host has been silent for {HOST_SILENCE // 60} minutes."
            )
        refusal = self._command(request)
        if takes_over and not refusal:
            game.host = person.user
        return refusal

    def _command(self, request: Request) -> Refusal | None:
        game = self.game
        if request.verb is Verb.STOP:
            game.closed = Closure.STOPPED
        elif request.verb is Verb.END_MATCH:
            return self.draft.act(actions.End()) if game.match and game.match.prompt == request.prompt else STALE
        elif request.verb is Verb.KICK:
            if (seat := game.seat_of(request.number)) is None:
                return Refusal("They are not playing at this table.")
            self.draft.leave(seat, self.unshown)
        elif game.match:
            return ALREADY_DEALT
        elif len(game.seats) < MIN_PLAYERS:
            return Refusal(f"It takes at least {MIN_PLAYERS} players. Wait for a friend, or press **Add computer**.")
        else:
            self.draft.deal(self.new_seed())
            game.last_input = self.draft.now
        return None

    def _pause(self) -> Refusal | None:
        if self.game.pause:
            return Refusal("The game is already paused.")
        self.game.pause, self.game.paused_by = Pause.ASKED, self.seat
        return None

    def _resume(self) -> Refusal | None:
        game = self.game
        if not (game.pause or self.woke):
            return Refusal("The game is not paused.")
        if all(game.seats[seat].away for seat in game.people):
            return Refusal("Every player is away. The game goes on when one of them is back.")
        game.pause, game.last_input = None, self.draft.now
        if self.seat is not None:
            game.unready = without(game.unready, self.seat)
        return None

    def _ready(self, seat: int) -> Refusal | None:
        if seat not in self.game.unready:
            return ANSWERED
        self.game.unready = without(self.game.unready, seat)
        if self.game.pause is Pause.RESTART:
            self.game.pause = None
        return None

    def _next_round(self, request: Request, match: Match) -> Refusal | None:
        if request.prompt != match.prompt:
            return Refusal("The next round has already been dealt.")
        refusal = self.draft.act(actions.NextRound())
        if not refusal:
            self.game.pause = None
        return refusal

    def _why_stopped(self) -> Refusal | None:
        if self.game.stopped:
            return Refusal("Not everyone is ready yet." if self.game.unready else "The game is paused.")
        return Refusal("Wait for the countdown.") if self.pace.counting_down(self.draft.now) else None

    def _slap(self, seat: int) -> Refusal | None:
        now = self.draft.now
        if not self.game.racing:
            self.pace.note_stray_slap(seat, now)
        elif self.pace.started_falsely(seat, now):
            return Refusal("False start! You slapped before the card was played, so you wait a second. Slap again!")
        return self.draft.slap(actions.Slap(seat, without(self.unshown, seat)), max(0.0, now - self.pace.began))

    def _move(self, request: Request, seat: int, match: Match) -> Refusal | None:
        if request.prompt != match.prompt:
            return STALE
        if match.actor != seat:
            return rules.NOT_YOUR_TURN
        if not self.pace.is_open(self.game, self.draft.now):
            return Refusal("One moment: a missed UNO call can still be caught.")
        card, variant = request.card, self.game.variant
        match request.verb:
            case Verb.PICK if card and self._has_choices(match, seat, request):
                self.game.menu = card.id
            case Verb.PICK | Verb.PLAY if card:
                return self.draft.act(actions.Play(seat, card, request.color, request.top))
            case Verb.DRAW if variant.slot_counts:
                self.game.menu = SLOT_MENU
            case Verb.DRAW:
                return self.draft.act(actions.Draw(seat))
            case Verb.SLOT:
                return self.draft.act(actions.Slot(seat, request.number))
            case Verb.PASS:
                return self.draft.act(actions.Pass(seat))
            case Verb.BACK:
                self.game.menu = ""
            case _:
                return STALE
        return None

    def _has_choices(self, match: Match, seat: int, request: Request) -> bool:
        variant, card = self.game.variant, request.card
        if card is None or card not in variant.playable(match, match.hands[seat]):
            return False
        return len(variant.ways_to_play(match, seat, card)) > 1
