"""Who may do what at a table, and when. The engine decides the rest."""

from collections.abc import Callable, Sequence
from typing import Final

from bot.engine import actions, rules
from bot.engine.actions import Move, Refusal
from bot.engine.games import flash
from bot.engine.prompts import Menu
from bot.engine.state import Match, without
from bot.engine.variant import NOT_YOUR_TURN
from bot.engine.views import player_view
from bot.tables import news
from bot.tables.clocks import Clocks
from bot.tables.draft import NOT_DEALT, Draft
from bot.tables.game import Nudge, Pause, Person
from bot.tables.handling import hosting, seating, teams
from bot.tables.lessons.script import step_of
from bot.tables.refusals import ALREADY_DEALT, ANSWERED, BANNED, OVER, SET_BY_TOURNAMENT, SPECTATOR, STALE
from bot.tables.requests import Request, Verb, move_of
from bot.tables.waiting import pace
from bot.text import Text

FREE_PAUSES: Final = 3  # for each person in a match; any more are short
SHORT_PAUSE: Final = 30.0
TOURNAMENT_PAUSE: Final = 120.0
_CLOCK_ERROR: Final = 0.05
_FALSE_START: Final = Refusal(
    Text("False start! You slapped before the card was played, so you wait a second. Slap again!")
)


class RequestHandler:
    """Handles one person's request on a draft. Whatever refuses does so before it changes the draft."""

    def __init__(
        self, draft: Draft, person: Person, clocks: Clocks, unshown: Sequence[int], new_seed: Callable[[], str]
    ) -> None:
        self.draft, self.game, self.person, self.clocks = draft, draft.game, person, clocks
        self.unshown = tuple(unshown)  # racers whose screen does not show the race yet
        self.new_seed = new_seed
        self.seat = self.game.seat_of(person.user)
        self.woke = False  # if so the draft is worth saving, even after a refusal
        self.unfinished = False  # a draft holds one action, so the request must be handled again on the next
        self._was_idle = self.game.pause is Pause.IDLE

    def handle(self, request: Request) -> Refusal | None:
        game, now = self.game, self.draft.now
        if request.verb is Verb.AGREE:
            return self._agree()
        if game.over:
            return OVER
        if game.bars(self.person.user):
            return BANNED
        if game.solo and self.seat is None:
            return rules.NOT_SEATED
        if self.seat is not None:
            self._wake(self.seat)
        refusal = self._dispatch(request)
        if self.seat is not None or request.verb in (Verb.JOIN, Verb.KEEP_OPEN) or game.host == self.person.user:
            game.last_input = now
            if game.nudge is Nudge.CLOSING:
                game.nudge = None
        if game.host == self.person.user:
            self.draft.host_is_here()
        return refusal

    def _wake(self, seat: int) -> None:
        """Any click says that its person is here, and what they are called now."""
        own, person = self.game.seats[seat], self.person
        name, locale = own.name if person.in_dm else person.name, person.locale or own.locale
        avatar = own.avatar if person.avatar is None else person.avatar
        changed = own.carried or (name, locale, avatar) != (own.name, own.locale, own.avatar)
        self.woke = own.away or self._was_idle or changed
        if changed:
            self.draft.change_seat(seat, name=name, locale=locale, avatar=avatar, carried=False)
        if own.timeouts or own.away:
            self.draft.come_back(seat)
        if self._was_idle:
            self.game.pause = None

    def _dispatch(self, request: Request) -> Refusal | None:
        verb, seat, match = request.verb, self.seat, self.game.match
        if verb is Verb.JOIN:
            return self._join_team(request.number) if request.number else self._join()
        if verb in hosting.ONLY_THE_HOST:
            return hosting.as_host(self.draft, self.person, request, self.unshown, self.new_seed)
        arranges = verb in (Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTER, Verb.LEVEL)
        in_charge = self.person.moderator or self.person.user == self.game.host
        if seat is None and not (in_charge and (arranges or verb in (Verb.PAUSE, Verb.RESUME, Verb.KEEP_OPEN))):
            return SPECTATOR if self.game.place.has_bot else rules.NOT_SEATED
        if verb is Verb.KEEP_OPEN:
            return ALREADY_DEALT if match else SET_BY_TOURNAMENT if self.game.tournament_part else None
        if arranges:
            return seating.arrange_computers(self.draft, request)
        if verb is Verb.LEAVE and seat is not None:
            self.draft.leave(seat, self.unshown)
            return None
        if verb is Verb.READY and seat is not None:
            return self._ready(seat)
        if match is None:
            return NOT_DEALT
        if verb is Verb.PAUSE and match.in_play and not (in_charge or seat in match.playing):
            return rules.not_dealt_in(match)
        if seat is None or verb in (Verb.PAUSE, Verb.RESUME):
            return self._pause() if verb is Verb.PAUSE else self._resume()
        if verb is Verb.HAND:
            return None if seat in match.playing else rules.not_dealt_in(match)
        if verb is Verb.NEXT_ROUND:
            return self._next_round(request, match)
        if match.in_play and (refusal := self._why_stopped()):
            return refusal
        if (step := step_of(self.game)) and not step.allows(request):
            return Refusal(Text("Not yet: the lesson goes one step at a time."))
        if verb is Verb.UNO and self.game.slow:
            return Refusal(Text("In a slow game, UNO is called for you."))
        if verb is Verb.UNO:
            spare = tuple(other for other in match.exposed if self.clocks.in_grace(other, self.draft.now))
            return self.draft.act(actions.Uno(seat, without(spare, seat)))
        return self._slap(request, seat, match) if verb is Verb.SLAP else self._move(request, seat, match)

    def _join(self) -> Refusal | None:
        if (computer := seating.computer_to_replace(self.game, self.person)) is None:
            return seating.join(self.draft, self.person)
        self.draft.leave(computer)
        self.unfinished = True
        return None

    def _join_team(self, team: int) -> Refusal | None:
        if refusal := seating.why_not_in_team(self.game, self.person, team) or (self.seat is None and self._join()):
            return refusal
        if (seat := self.game.seat_of(self.person.user)) is not None:
            self.draft.change_seat(seat, team=team % teams.ANY)
        return None

    def _agree(self) -> Refusal | None:
        seat = self.game.seat_ever_of(self.person.user)
        if seat is None or not self.draft.agree(seat):
            return Refusal(Text("Nothing at this table is waiting for you to agree."))
        return None

    def _pause(self) -> Refusal | None:
        game, seat = self.game, self.seat
        if game.pause:
            return Refusal(Text("The game is already paused."))
        holds_up_others = any(other != seat for other in game.people) and not (self.person.moderator and seat is None)
        if game.tournament_part and game.paused_after == game.moves and not (self.person.moderator and seat is None):
            return Refusal(Text("Other tables are waiting, so this one cannot be paused twice without a move between."))
        game.paused_after = game.moves
        limit = TOURNAMENT_PAUSE if game.tournament_part else 0.0
        if holds_up_others and game.pauses.count(seat) >= FREE_PAUSES:
            limit = pace.SHORT_PAUSE if game.slow else SHORT_PAUSE
        elif holds_up_others:
            game.pauses += (seat,)
        game.pause, game.paused_by, game.pause_ends = Pause.ASKED, seat, limit and self.draft.now + limit
        return None

    def _resume(self) -> Refusal | None:
        game = self.game
        if not (game.pause or self._was_idle):
            return Refusal(Text("The game is not paused."))
        if all(game.seats[seat].away for seat in game.people):
            return Refusal(Text("Every player is away. The game goes on when one of them is back."))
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
            return Refusal(Text("The next round has already been dealt."))
        refusal = self.draft.act(actions.NextRound())
        if not refusal:
            self.game.pause = None
        return refusal

    def _why_stopped(self) -> Refusal | None:
        if self.game.stopped:
            return Refusal(Text("Not everyone is ready yet.") if self.game.unready else Text("The game is paused."))
        return Refusal(Text("Wait for the countdown.")) if self.clocks.counting_down(self.draft.now) else None

    def _slap(self, request: Request, seat: int, match: Match) -> Refusal | None:
        """The slap is only noted. The table hands them all to the rules once it knows their order."""
        made, clocks = request.made or self.draft.now, self.clocks
        if not match.racers or made < clocks.began - _CLOCK_ERROR:
            clocks.note_stray_slap(seat, made)
        if match.racers and clocks.started_falsely(seat, made):
            return _FALSE_START
        if match.racers and seat in dict(self.game.slap_times):
            return flash.SLAPPED_ALREADY
        if isinstance(refusal := rules.apply(match, actions.Slap(seat)), Refusal):
            return refusal
        clocks.race.press(seat, made, on_board=request.on_board)
        self.draft.time_slap(seat, max(0.0, made - min(clocks.race.seen.values(), default=made)))
        return self._moved(seat)

    def _move(self, request: Request, seat: int, match: Match) -> Refusal | None:
        if request.prompt != match.prompt:
            return STALE
        view = player_view(match, seat)
        if not view.moves:
            return rules.OUT_OF_THE_ROUND if seat in match.out else NOT_YOUR_TURN
        if not self.clocks.is_open(self.game, self.draft.now):
            return Refusal(Text("One moment: a missed UNO call can still be caught."))
        if request.verb is Verb.BACK:
            return self._open_menu(seat, match, "")
        if request.verb in (Verb.PICK, Verb.DRAW):
            prompt = self.game.variant.prompt(view)
            way = prompt.plays.get(request.card) if request.card else prompt.draw
            if isinstance(way, Menu):
                return self._open_menu(seat, match, way.key)
            if way:
                return self._make(way, seat)
        move = move_of(request, seat)
        return self._make(move, seat) if move else STALE

    def _make(self, move: Move, seat: int) -> Refusal | None:
        refusal = self.draft.act(move)
        if self.game.slow and self.game.match and not refusal:
            self.draft.change_seat(seat, unread=news.story((), self.game.match.events)[1])
        return refusal or self._moved(seat)

    def _open_menu(self, seat: int, match: Match, key: str) -> Refusal | None:
        if seat == match.actor:
            self.game.menu = key
        else:
            self.game.side_menu = (seat, key) if key else None
        return None

    def _moved(self, seat: int) -> Refusal | None:
        if self.game.seats[seat].unmoved:
            self.draft.change_seat(seat, unmoved=False)
        return None
