"""Taking a seat, and seating computers."""

from typing import Final

from bot.computer.levels import Level
from bot.engine import actions, rules
from bot.engine.actions import Refusal
from bot.engine.events import Event, Kind
from bot.engine.state import MAX_SEATS
from bot.tables.draft import Draft
from bot.tables.game import NOBODY, Game, Person, Seat, computer_name
from bot.tables.handling import teams
from bot.tables.preferences import Preferences
from bot.tables.refusals import ALREADY_DEALT, BANNED, SET_BY_TOURNAMENT, STALE
from bot.tables.requests import Request, Verb
from bot.text import Text

RETURNS: Final = 5  # to one match, which keeps its record short


def seat_for(person: Person) -> Seat:
    preferences = person.preferences or Preferences()
    return Seat(person.user, person.name, locale=person.locale, preferences=preferences, avatar=person.avatar or "")


def computer_to_replace(game: Game, person: Person) -> int | None:
    """At a full table, the computer that would give this person its seat now."""
    full = len(game.seated) >= game.variant.max_players
    if not full or game.in_play or (game.match and game.options.teams) or why_not_seated(game, person):
        return None
    return max((seat for seat in game.seated if game.seats[seat].level), default=None)


def why_not_seated(game: Game, person: Person) -> Refusal | None:
    """Leaving aside whether there is room."""
    old_seat = game.seat_ever_of(person.user)
    if game.seat_of(person.user) is not None:
        return rules.ALREADY_SEATED
    if game.tournament_part:
        return SET_BY_TOURNAMENT
    if game.bars(person.user):
        return BANNED
    if old_seat is not None and game.seats[old_seat].returns >= RETURNS:
        return Refusal(Text("You have come back to this match {limit} times, which is the limit.", limit=RETURNS))
    if old_seat is None and game.match and game.options.teams:
        return rules.TEAMS_ARE_SET
    if old_seat is None and len(game.seats) >= MAX_SEATS:
        return rules.ALL_SEATS_USED
    return None


def join(draft: Draft, person: Person) -> Refusal | None:
    game = draft.game
    if refusal := why_not_seated(game, person):
        return refusal
    if len(game.seated) >= game.variant.max_players:
        return _full(game)
    old_seat = game.seat_ever_of(person.user)
    played_on = old_seat is not None and game.seats[old_seat].left
    if (
        game.match
        and not played_on
        and (refusal := draft.act(actions.Join(len(game.seats) if old_seat is None else old_seat)))
    ):
        return refusal
    if old_seat is None:
        game.seats += (seat_for(person),)
        game.joined = game.match is None
    else:
        returns = game.seats[old_seat].returns + 1
        draft.change_seat(old_seat, away=False, left=False, timeouts=0, removed=None, returns=returns)
        game.recent = tuple(each for each in game.recent if each != Event(Kind.GAVE_UP_SEAT, old_seat))
    return None


def why_not_in_team(game: Game, person: Person, team: int) -> Refusal | None:
    if game.match:
        return ALREADY_DEALT
    if not (game.options.teams and 1 <= team <= teams.ANY):
        return STALE
    return teams.why_no_room(game, team, person.user)


def _full(game: Game) -> Refusal:
    is_last = game.match and game.options.ends_with(game.match.round)
    if any(game.seats[seat].level for seat in game.seated) and not is_last:
        sentence = Text(
            "The table is full: {seats} players at most. Between rounds, [Join] gives you a computer's seat. Or open "
            "a thread, and use {command} there."
        )
    else:
        sentence = Text(
            "The table is full: {seats} players at most. For a table of your own, open a thread and use "
            "{command} there."
        )
    return Refusal(sentence.given(seats=game.variant.max_players, command=game.variant.command))


def arrange_computers(draft: Draft, request: Request) -> Refusal | None:
    game = draft.game
    if game.match or game.tournament_part:
        return ALREADY_DEALT if game.match else SET_BY_TOURNAMENT
    computers = [number for number, seat in enumerate(game.seats) if seat.level]
    if request.verb is Verb.LEVEL:
        if request.number not in computers:
            return STALE
        levels = [*Level, Level.EASY]
        draft.change_seat(
            request.number, level=levels[levels.index(game.seats[request.number].level or Level.EASY) + 1]
        )
    elif request.number != len(computers):
        return STALE
    elif request.verb is Verb.REMOVE_COMPUTER:
        if not computers:
            return STALE
        draft.leave(computers[-1])
    elif len(game.seats) >= game.variant.max_players:
        return rules.table_full(game.variant.max_players)
    else:
        game.seats += (Seat(NOBODY, computer_name(game.seats), Level.NORMAL),)
    return None
