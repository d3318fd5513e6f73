"""What people may do to a tournament. Whatever refuses does so before it changes the copy that it is given."""

from typing import Final

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.engine.actions import Refusal
from bot.engine.rules import VARIANTS
from bot.engine.state import replaced, without
from bot.tables.draft import FORGOTTEN
from bot.tables.game import NOBODY, Person, Seat, computer_name, veiled
from bot.tables.handling.option_buttons import Setup, changed_by
from bot.tables.handling.seating import seat_for
from bot.tables.refusals import ANSWERED, STALE
from bot.tables.requests import Request, Verb
from bot.text import Text
from bot.tournaments.pairing import tables_for
from bot.tournaments.state import MAX_ENTRANTS, MIN_ENTRANTS, End, Entrant, Tournament

OVER: Final = Refusal(Text("This tournament is over."))
BEGUN: Final = Refusal(Text("The tournament has already begun."))
_RIVAL: Final = Refusal(
    Text("You play in this tournament, so you can remove only someone who has missed a game. Ask a moderator.")
)
_FULL: Final = Refusal(Text("The tournament is full: {limit} entrants at most.", limit=MAX_ENTRANTS))


def handle(tournament: Tournament, person: Person, request: Request, room: int) -> Refusal | None:
    """`room` is how many tables the server has for it."""
    verb = request.verb
    if tournament.end:
        return OVER
    if verb is Verb.SIGN_UP:
        return _sign_up(tournament, person, room)
    if verb is Verb.WITHDRAW:
        return withdraw(tournament, person.user)
    if not (person.moderator or (person.user == tournament.organiser and not tournament.bars(person.user))):
        return Refusal(Text("Only the organiser or a moderator can do that."))
    if verb is Verb.STOP:
        tournament.end, tournament.stopped_by = End.STOPPED, person.user
        return None
    if verb is Verb.KICK:
        return _kick(tournament, person, request.number)
    if tournament.stage:
        return BEGUN
    if verb is Verb.BEGIN:
        return begin(tournament, room)
    if verb in (Verb.ADD_COMPUTER, Verb.REMOVE_COMPUTER):
        return _arrange_computers(tournament, request)
    return None if verb is Verb.OPTIONS else _change_options(tournament, request)


def why_no_room(entrants: int, seats: int, room: int) -> Refusal | None:
    if (needed := tables_for(entrants, seats)) <= room:
        return None
    sentence = Text(
        "There is too little room: the tournament would need {needed} of this server's tables, and the number free "
        "is {free}. Use more seats a table, or let other games finish."
    )
    return Refusal(sentence.given(needed=needed, free=max(0, room)))


def _sign_up(tournament: Tournament, person: Person, room: int) -> Refusal | None:
    known = tournament.entrant_of(person.user)
    if tournament.bars(person.user):
        return Refusal(Text("You were removed from this tournament."))
    if known in tournament.active:
        return Refusal(Text("You have already signed up."))
    if known is None and tournament.stage >= tournament.games:
        return Refusal(Text("It is too late to sign up: the last qualifying game has begun."))
    if known is None and len(tournament.entrants) >= MAX_ENTRANTS:
        return _FULL
    if tournament.stage and (refusal := why_no_room(len(tournament.active) + 1, tournament.seats, room)):
        return refusal
    place = len(tournament.entrants) if known is None else known
    tournament.entrants = replaced(tournament.entrants, place, Entrant(seat_for(person)))
    return None


def withdraw(tournament: Tournament, user: int, *, forget: bool = False) -> Refusal | None:
    number, entrants = tournament.entrant_of(user), tournament.entrants
    if number is None or (entrants[number].withdrawn and not forget):
        return Refusal(Text("You have not signed up."))
    if tournament.stage:
        seat = Seat(NOBODY, FORGOTTEN) if forget else entrants[number].seat
        tournament.entrants = replaced(entrants, number, replace(entrants[number], seat=seat, withdrawn=True))
    else:
        tournament.entrants = entrants[:number] + entrants[number + 1 :]
    return None


def _kick(tournament: Tournament, by: Person, user: int) -> Refusal | None:
    if (entrant := tournament.entrant_of(user)) is None:
        return Refusal(Text("They are not in this tournament."))
    if user == by.user:
        return withdraw(tournament, user)
    played = [each.scores for each in tournament.seatings if each.scores and any(s.played for s in each.scores)]
    has_missed = any(score.entrant == entrant and not score.played for scores in played for score in scores)
    if tournament.stage and tournament.entrant_of(by.user) is not None and not (by.moderator or has_missed):
        return _RIVAL
    return remove(tournament, user)


def remove(tournament: Tournament, user: int) -> Refusal | None:
    """For the rest of it."""
    if tournament.entrant_of(user) is None and user != tournament.organiser:
        return ANSWERED
    withdraw(tournament, user)
    tournament.banned = (*without(tournament.banned, mark := veiled(user, tournament.channel)), mark)
    return None


def let_back(tournament: Tournament, user: int) -> None:
    tournament.banned = without(tournament.banned, veiled(user, tournament.channel))


def _arrange_computers(tournament: Tournament, request: Request) -> Refusal | None:
    seats = [entrant.seat for entrant in tournament.entrants]
    computers = [entrant for entrant in tournament.entrants if entrant.seat.level]
    if request.number != len(computers):
        return STALE
    if request.verb is Verb.REMOVE_COMPUTER:
        tournament.entrants = tuple(each for each in tournament.entrants if each not in computers[-1:])
        return None
    if len(seats) >= MAX_ENTRANTS:
        return _FULL
    tournament.entrants += (Entrant(Seat(NOBODY, computer_name(seats), Level.NORMAL)),)
    return None


def begin(tournament: Tournament, room: int) -> Refusal | None:
    entrants = tournament.entrants
    if len(entrants) < MIN_ENTRANTS:
        sentence = Text("It takes at least {needed} entrants, and the number signed up is {entrants}.")
        return Refusal(sentence.given(needed=MIN_ENTRANTS, entrants=len(entrants)))
    if not any(entrant.seat.user for entrant in entrants):
        return Refusal(Text("Computers do not play alone. Somebody must press [Sign up] first."))
    if refusal := why_no_room(len(entrants), tournament.seats, room):
        return refusal
    tournament.stage = 1
    return None


def _change_options(tournament: Tournament, request: Request) -> Refusal | None:
    changed = changed_by(request, Setup(tournament.mode, tournament.options, tournament.chosen)) or STALE
    if isinstance(changed, Refusal):
        return changed
    if changed.options.teams:
        return Refusal(Text("A tournament ranks single players, so it has no teams."))
    if refusal := why_not_seats(changed.mode, tournament.seats):
        return refusal
    tournament.mode, tournament.options, tournament.chosen = changed
    return None


def why_not_seats(mode: str, seats: int) -> Refusal | None:
    variant = VARIANTS[mode]
    if seats <= variant.max_players:
        return None
    return Refusal(Text("{game} seats {limit} players at most.", game=variant.title, limit=variant.max_players))


def end(tournament: Tournament, how: End) -> None:
    tournament.end = tournament.end or how
