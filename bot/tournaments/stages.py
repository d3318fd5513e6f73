"""From one stage of a tournament to the next."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.engine.rules import VARIANTS
from bot.engine.state import MIN_PLAYERS
from bot.rankings.result import result_of
from bot.tables.game import NOBODY, Closure, Game, Seat, TournamentPart, computer_name
from bot.tables.preferences import Preferences
from bot.tables.registry import new_table_id
from bot.tournaments import pairing, standings
from bot.tournaments.state import End, Score, Seating, Tournament

READY_WITHIN: Final = 120
LEAST_TIME: Final = 20 * 60


def move_on(tournament: Tournament) -> None:
    """Seat the next stage once every table of this one has finished, or name the champion."""
    if tournament.end is End.WON:  # an agreement or a void may yet change a result
        tournament.champion = standings.champion(tournament)
    if not tournament.stage or tournament.end or tournament.unfinished:
        return
    if tournament.seatings:
        tournament.stage += 1
    active = tournament.active
    if tournament.stage > tournament.games + 1 or len(active) < MIN_PLAYERS:
        tournament.end, tournament.champion = End.WON, standings.champion(tournament)
        return
    if tournament.in_final:
        best = [line.entrant for line in standings.standings(tournament) if line.entrant in active]
        tables = [tuple(best[: tournament.seats])]
    else:
        earlier = [seating.entrants for seating in tournament.seatings]
        tables = pairing.seat(active, tournament.seats, earlier, f"{tournament.id} {tournament.stage}")
    tournament.seatings += tuple(Seating(new_table_id(tournament.guild), tournament.stage, table) for table in tables)


def time_allowed(tournament: Tournament) -> float:
    """Twice what a game usually takes."""
    return max(LEAST_TIME, 600 * round(VARIANTS[tournament.mode].minutes(tournament.options, tournament.seats) / 5))


def game_for(tournament: Tournament, seating: Seating, now: float, preferences: Mapping[int, Preferences]) -> Game:
    """`preferences` are by user, as they are now."""
    seats = [tournament.entrants[each].seat for each in seating.entrants if each in tournament.active]
    seats = [replace(seat, preferences=preferences.get(seat.user, seat.preferences)) for seat in seats]
    while len(seats) < MIN_PLAYERS:
        seats.append(Seat(NOBODY, computer_name([*seats, *(each.seat for each in tournament.entrants)]), Level.NORMAL))
    game = Game(
        seating.table,
        tournament.guild,
        seating.thread,
        tournament.mode,
        tournament.options,
        NOBODY,
        tuple(seats),
        now,
        now,
    )
    game.tournament_part = TournamentPart(
        tournament.id, now + READY_WITHIN, now + READY_WITHIN + time_allowed(tournament)
    )
    game.unready, game.language = tuple(n for n, seat in enumerate(seats) if seat.user), tournament.language
    return game


def score(tournament: Tournament, table: str, game: Game | None) -> None:
    """Enter a table's result, or what an agreement has made of it. `game` is None if it is lost."""
    for seating in tournament.seatings:
        if seating.table == table and not seating.void:
            put(tournament, replace(seating, scores=_scores(tournament, seating, game)))


def void(tournament: Tournament, table: str) -> None:
    for seating in tournament.seatings:
        if seating.table == table:
            put(tournament, replace(seating, scores=standings.scores(seating.entrants, []), void=True))


def put(tournament: Tournament, seating: Seating) -> None:
    tournament.seatings = tuple(seating if each.table == seating.table else each for each in tournament.seatings)


def _scores(tournament: Tournament, seating: Seating, game: Game | None) -> tuple[Score, ...]:
    """At a table that was never dealt, or is lost, whoever was there shares the points."""
    if game is None:
        return standings.scores(seating.entrants, [seating.entrants])
    result, places = result_of(game), [[seat for seat in range(len(game.seats)) if seat not in game.unready]]
    if game.closed is Closure.STOPPED and not (result and result.counts):
        places = []
    elif result:
        places = [[seat for seat in tied if seat not in result.forfeited] for tied in result.places]
    # A computer that only fills the table takes a place like any entrant, under a number that no entrant has.
    known = {_identity(tournament.entrants[each].seat): each for each in seating.entrants}
    fillers = {n: -1 - n for n, seat in enumerate(game.seats) if seat.level and _identity(seat) not in known}
    who = {n: known[_identity(seat)] for n, seat in enumerate(game.seats) if _identity(seat) in known} | fillers
    everyone = [*seating.entrants, *fillers.values()]
    # Two who were erased cannot be told apart, and get nothing.
    placed = [[who[seat] for seat in tied if seat in who and [*who.values()].count(who[seat]) == 1] for tied in places]
    return tuple(each for each in standings.scores(everyone, [*filter(None, placed)]) if each.entrant >= 0)


def _identity(seat: Seat) -> int | str:
    return seat.user or seat.name
