"""One change to a table, built on a copy. It takes effect only once it has been saved."""

from copy import copy
from typing import Final

from msgspec.structs import replace

from bot.engine import rules, views
from bot.engine.actions import Action, Leave, Move, NextRound, Refusal, Slap, Timeout, Uno
from bot.engine.events import Event, Kind
from bot.engine.mechanics.scoring import standing
from bot.engine.state import Match, Stage, replaced, without
from bot.tables import news
from bot.tables.game import NOBODY, Closure, Concession, Cut, Ending, Game, Nudge, Pause, Removal, veiled
from bot.tables.lessons.script import step_of
from bot.tables.preferences import Preferences
from bot.tables.waiting import pace
from bot.text import Text

TIMEOUTS_UNTIL_AWAY: Final = 3
ROUNDS_KEPT: Final = 20
FASTEST_REACTION: Final = 0.1  # a quicker slap was a guess, and sets no record
FORGOTTEN: Final = "Someone"
_LEAVING: Final = (Kind.LEFT, Kind.GAVE_UP_SEAT)
NOT_DEALT: Final = Refusal(Text("The cards have not been dealt yet."))


class Draft:
    def __init__(self, game: Game, now: float) -> None:
        self.game = copy(game)
        self.now = now
        self.logged: Action | None = None  # a draft holds one action at most

    def change_seat(self, seat: int, **changes: object) -> None:
        self.game.seats = replaced(self.game.seats, seat, replace(self.game.seats[seat], **changes))

    def set_preferences(self, user: int, preferences: Preferences) -> None:
        if (seat := self.game.seat_ever_of(user)) is not None:
            self.change_seat(seat, preferences=preferences)

    def close(self, closure: Closure) -> None:
        if not self.game.over:
            self.game.closed = closure

    def tell(self, *events: Event) -> None:
        game = self.game
        game.recent = news.public(game.recent, events)
        if game.slow:
            story, added = news.story(game.slow.story, events)
            game.slow = replace(game.slow, story=story)
            game.seats = tuple(replace(seat, unread=min(len(story), seat.unread + added)) for seat in game.seats)

    def deal(self, seed: str) -> None:
        self.begin_at(rules.start(self.game.mode, self.game.options, len(self.game.seats), seed))

    def begin_at(self, match: Match) -> None:
        self.game.first_players, self.game.nudge, self.game.joined = len(match.seats), None, False
        self._adopt(match, new_round=True)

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
            game.menu, game.side_menu = "", None
        if game.private and isinstance(action, Move):
            unread = game.seats[action.player].away
            game.private = tuple(e for e in game.private if e.only != action.player or (unread and not e.cards))
        self._adopt(after, new_round=isinstance(action, NextRound))
        if isinstance(action, Timeout) and before.actor is not None:
            timeouts = game.seats[before.actor].timeouts + 1
            self.change_seat(before.actor, timeouts=timeouts)
            if timeouts >= (pace.TIMEOUTS_UNTIL_AWAY if game.slow else TIMEOUTS_UNTIL_AWAY):
                self.send_away(before.actor)
        if game.solo and isinstance(action, Move) and before.stage is Stage.TURN and game.seats[action.player].user:
            game.solo = replace(game.solo, turns=game.solo.turns + 1)
        if (step := step_of(game)) and step.timer:
            game.options = replace(game.options, timer=step.timer)
            game.match = replace(after, options=game.options)
            self.check_readiness()
        return None

    def slap(self, slap: Slap, seconds: float) -> Refusal | None:
        if refusal := self.act(slap):
            return refusal
        self.time_slap(slap.player, seconds, final=True)
        return None

    def time_slap(self, seat: int, seconds: float, *, final: bool = False) -> None:
        time, own = round(seconds * 1000), self.game.seats[seat]
        times = dict(self.game.slap_times) | {seat: time}
        self.game.slap_times = tuple(sorted(times.items(), key=lambda slap: slap[1]))
        if final and not own.automatic and seconds >= FASTEST_REACTION and time < (own.best_slap or time + 1):
            self.change_seat(seat, best_slap=time)

    def calls_uno(self, seat: int) -> bool:
        """Protect `seat` if it is exposed, and never catch anybody."""
        return self.game.match is not None and seat in self.game.match.exposed and not self.act(Uno(seat))

    def leave(self, seat: int, spare: tuple[int, ...] = ()) -> None:
        if self.game.has_stake(seat) and self._opponents(seat):
            self.game.concessions += (Concession(seat, Cut.LEFT),)
        self._unseat(seat, spare)

    def remove(self, user: int, spare: tuple[int, ...] = (), by: int | None = None) -> None:
        """Put someone off this table and its rematches. If the seat `by` did it to an opponent, it concedes."""
        game, seat = self.game, self.game.seat_of(user)
        if game.over or not game.mentions(user) or user in game.banned:
            return
        game.banned += (user,)
        if game.match and seat is not None and game.has_stake(seat):
            away = game.seats[seat].away
            self.change_seat(seat, removed=Removal.AWAY if away else _standing_of(game.match, seat))
            if by is not None and not away:
                self.concede(by, Cut.KICKED, seat)
        if seat is not None:
            self._unseat(seat, spare, kicked=True)
        else:
            self._look_after_table()

    def concede(self, seat: int, cut: Cut, kicked: int | None = None) -> None:
        """For cutting the match short. It costs nothing unless some other person is playing their own cards."""
        game = self.game
        if present := tuple(other for other in self._opponents(seat) if not game.seats[other].away):
            game.concessions += (Concession(seat, cut, present, kicked),)
        elif cut is not Cut.KICKED:
            game.agreed = True

    def _opponents(self, seat: int) -> list[int]:
        return [other for other in range(len(self.game.seats)) if other != seat and self.game.has_hand(other)]

    def let_back(self, user: int) -> None:
        game = self.game
        game.banned = tuple(each for each in game.banned if each not in (user, veiled(user, game.channel)))

    def agree(self, seat: int) -> bool:
        """False if nothing was waiting for this seat's agreement."""
        game = self.game
        asked = [each for each in game.concessions if seat in each.awaits]
        settled = [each for each in asked if each.awaits == (seat,)]
        game.concessions = tuple(
            replace(each, awaits=without(each.awaits, seat)) for each in game.concessions if each not in settled
        )
        game.agreed = game.agreed or any(each.cut is not Cut.KICKED for each in settled)
        return bool(asked)

    def _unseat(self, seat: int, spare: tuple[int, ...], *, kicked: bool = False) -> None:
        game, user = self.game, self.game.seats[seat].user
        if game.match:
            self.act(Leave(seat, spare))
            if game.options.teams:
                self.change_seat(seat, left=True, away=False)
            told = [at for at, each in enumerate(game.recent) if each in (Event(kind, seat) for kind in _LEAVING)]
            if kicked and told:
                game.recent = replaced(game.recent, told[-1], Event(Kind.KICKED, seat))
            game.unready = without(game.unready, seat)
        else:
            game.seats = game.seats[:seat] + game.seats[seat + 1 :]
            game.unready = tuple(other - (other > seat) for other in game.unready if other != seat)
        if game.absent_host == user:
            game.absent_host = NOBODY
        self._look_after_table(gone=user)

    def erase(self, user: int) -> None:
        game = self.game
        if not game.over and (seat := game.seat_of(user)) is not None:
            self.leave(seat)
        if (seat := game.seat_ever_of(user)) is not None:
            self.agree(seat)  # or the others would wait for them for ever
            self.change_seat(seat, user=NOBODY, name=FORGOTTEN, locale="", preferences=Preferences(), avatar="")
        if game.host == user and not game.over:
            self._look_after_table(gone=user)
        game.banned = tuple(veiled(user, game.channel) if each == user else each for each in game.banned)
        game.host, game.opener, game.absent_host = (
            NOBODY if each == user else each for each in (game.host, game.opener, game.absent_host)
        )

    def send_away(self, seat: int) -> None:
        self.change_seat(seat, away=True)
        self.game.unready = without(self.game.unready, seat)
        self.tell(Event(Kind.WENT_AWAY, seat))
        self._look_after_table()

    def come_back(self, seat: int) -> None:
        self.change_seat(seat, away=False, timeouts=0)
        self.game.recent = tuple(each for each in self.game.recent if each != Event(Kind.WENT_AWAY, seat))
        if self.game.absent_host == self.game.seats[seat].user:
            self.make_host(self.game.absent_host)

    def make_host(self, user: int) -> None:
        game = self.game
        game.host = user
        self.host_is_here()
        if game.absent_host == user:
            game.absent_host = NOBODY
        if game.match and user and not game.over and (seat := game.seat_of(user)) is not None:
            self.tell(Event(Kind.HOSTS, seat))

    def host_is_here(self) -> None:
        game = self.game
        game.host_seen, game.joined = self.now, False
        if game.nudge is Nudge.JOINED:
            game.nudge = None

    def restart(self) -> None:
        """Nobody is watching a table that has just come back, so a game against the clock waits for them."""
        game = self.game
        if game.variant.realtime and game.in_play and (game.options.timer or not game.solo):
            self.check_readiness()
            game.pause = game.pause or Pause.RESTART

    def _adopt(self, match: Match, *, new_round: bool) -> None:
        game, before = self.game, self.game.match
        game.match = match
        if new_round:
            game.recent = game.unready = ()
            # The last round's result stays on each hand until its owner plays a card.
            game.private = tuple(Event(Kind.WON_ROUND, only=seat) for seat in game.people if game.ending)
            for seat in match.playing:
                self.change_seat(seat, dealt=True, unmoved=game.seats[seat].unmoved or not game.seats[seat].dealt)
            if game.variant.realtime and not game.is_lesson:
                self.check_readiness()
        whispers = views.whispers(match) if match.whispers else ()
        for event in (*match.events, *whispers):
            self._count(event)
        self.tell(*match.events)
        people = [seat for seat in match.playing if game.seats[seat].user and not game.seats[seat].left]
        game.private = news.private(game.private, (*match.events, *whispers), people)
        if not match.in_play and before and before.in_play:
            game.unready = ()
            hands = views.counted_hands(match)
            game.ending = Ending(match.round, match.round_winner or 0, hands, match.side, match.knocked_out)
            game.gains = (*game.gains, match.gains)[-ROUNDS_KEPT:]

    def _count(self, event: Event) -> None:
        """For the stats and the awards."""
        seats, feat = self.game.seats, self.game.variant.feat
        if event.kind is Kind.RACE_BEGAN:
            self.game.slap_times = ()
        elif event.kind is Kind.CAUGHT and event.other is not None:
            self.change_seat(event.other, catches=seats[event.other].catches + 1)
        elif event.kind is Kind.TOOK and event.player is not None:
            self.change_seat(event.player, cards_taken=seats[event.player].cards_taken + len(event.cards))
        elif feat and event.kind is feat.kind and event.player is not None:
            self.change_seat(event.player, blasts=seats[event.player].blasts + 1)

    def check_readiness(self) -> None:
        game = self.game
        playing = game.match.still_in if game.match else ()
        game.unready = tuple(seat for seat in playing if not game.seats[seat].automatic)

    def _look_after_table(self, gone: int = NOBODY) -> None:
        """Keep a host who is there, and do not let computers play to an empty room."""
        game = self.game
        people = [game.seats[seat] for seat in game.people]
        playing = [game.seats[seat] for seat in game.people if game.has_hand(seat)] or people
        present = [seat.user for seat in playing if not seat.away]
        host_away = any(seat.user == game.host and seat.away for seat in people)
        if game.host in (gone, *game.banned) and not game.tournament_part:
            self.make_host([*present, *(seat.user for seat in playing), NOBODY][0])
        elif host_away and present and not game.slow:
            game.absent_host = game.absent_host or game.host
            self.make_host(present[0])
        if game.over:
            return
        if not people and (game.match or not game.host):
            game.closed = Closure.DESERTED
        elif game.match and all(seat.away for seat in people):
            game.pause = game.pause or Pause.IDLE


def _standing_of(match: Match, seat: int) -> Removal:
    def rank(player: int) -> tuple[bool, int, bool, int]:
        score = standing(match.options.scoring, match.scores[player])
        return player not in match.gone_out, score, player in match.knocked_out, len(match.hands[player])

    return Removal.AHEAD if rank(seat) == min(map(rank, {*match.playing, *match.gone_out})) else Removal.BEHIND
