"""From one stage of a tournament to the next."""

from typing import Final

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.engine.rules import VARIANTS
from bot.engine.state import MIN_PLAYERS
from bot.tables.game import NOBODY, Game, Heat, Seat
from bot.tables.hall import new_table_id
from bot.tables.outcome import result_of
from bot.tables.seating import computer_name
from bot.tournaments import pairing, standings
from bot.tournaments.state import End, Seating, Tournament

READY_WITHIN: Final = 120
LEAST_TIME: Final = 20 * 60


def move_on(tournament: Tournament) -> None:
    """Seat the next stage once every table of this one has finished, or name the champion."""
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


def game_for(tournament: Tournament, seating: Seating, now: float) -> Game:
    seats = [tournament.entrants[each].seat for each in seating.entrants if each in tournament.active]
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
    game.heat = Heat(tournament.id, now + READY_WITHIN, now + READY_WITHIN + time_allowed(tournament))
    game.unready, game.language = tuple(n for n, seat in enumerate(seats) if seat.user), tournament.language
    return game


def score(tournament: Tournament, table: str, game: Game | None) -> None:
    """Enter a table's result, once. If it was never dealt, or is lost, whoever was there shares the points."""
    seating = next((each for each in tournament.unfinished if each.table == table), None)
    if seating is None:
        return
    places = [list(seating.entrants)]
    if game:
        known = {_identity(tournament.entrants[each].seat): each for each in seating.entrants}
        result = result_of(game)
        ranked = result.standings if result else [[n for n in range(len(game.seats)) if n not in game.unready]]
        places = [[known[who] for seat in tied if (who := _identity(game.seats[seat])) in known] for tied in ranked]
    scored = replace(seating, scores=standings.scores(seating.entrants, [tied for tied in places if tied]))
    tournament.seatings = tuple(scored if each is seating else each for each in tournament.seatings)


def _identity(seat: Seat) -> int | str:
    return seat.user or seat.name
