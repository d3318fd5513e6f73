"""The one `Result` of a finished table. Screens, history, ratings, tournaments and the record all read it."""

from collections.abc import Collection, Mapping
from enum import IntEnum, StrEnum, auto
from itertools import groupby
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.mechanics.scoring import standing
from bot.engine.replays.record import WITH_VERDICT, Record, Verdict
from bot.engine.rules import VARIANTS
from bot.engine.state import Match, Presence, Scoring
from bot.tables.game import Closure, Concession, Cut, Game, Removal, Seat
from db.stores.results import Finisher

COVERED_MOVES: Final = 3  # at a tournament, a computer may make so many for someone who still counts as having played

Places = tuple[tuple[int, ...], ...]  # seats, the best first, with equals together
_Merit = tuple[int, ...]  # lower is better; it begins with a `Tier`


class Why(StrEnum):
    """Whether a match was rated, and if not, why."""

    RATED = auto()
    TOO_FEW = auto()  # it takes two people who have made a move
    LEVEL = auto()
    PARTNERS = auto()  # the people were all in one team
    AGREED = auto()
    CUT_SHORT = auto()  # by nobody who was playing
    TOO_SOON = auto()  # by a player who had yet to move


class Tier(IntEnum):
    WON = 0
    PLAYED = 1
    DROPPED = 2  # knocked out, or the partner of someone who cut the match short
    REMOVED = 3
    ABSENT = 4
    CONCEDED = 5


class Result(Struct, frozen=True):
    why: Why
    counts: bool  # whether it goes into anyone's totals
    finishers: tuple[Finisher, ...]  # everyone who was dealt in, computers too, the best first
    forfeited: frozenset[int]  # the seats that are placed behind all who played, and score nothing

    @property
    def places(self) -> Places:
        return tuple(tuple(each.seat for each in tied) for _, tied in groupby(self.finishers, lambda each: each.rank))

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(each.seat for each in self.finishers if each.won)

    @property
    def podium(self) -> tuple[Finisher, ...]:
        """The first three, or the team that has won."""
        return tuple(each for each in self.finishers if each.won and each.team) or self.finishers[:3]


def result_of(game: Game) -> Result | None:
    """None until a table that was dealt is over. Only playing moves a rating."""
    match, seats = game.match, game.seats
    if match is None or not game.over:
        return None
    concessions = game.binding_concessions
    played_out = game.closed is None or _ends_on_standings(game)
    merits = {n: _merit(game, match, n, concessions, played_out) for n, seat in enumerate(seats) if seat.dealt}
    abandoned = game.closed is Closure.EXPIRED and any(seats[number].away for number in merits)
    deserted = not game.tournament_part and all(seats[number].level for number in game.seated)
    stands = played_out and not deserted and (game.agreed or not game.ended_early)
    counts = stands or abandoned or bool(concessions or match.gone_out)
    team_of = game.options.team_of
    order = sorted(merits, key=lambda number: (merits[number], _standing(match, number)))
    first = [n for n in order if merits[n] == merits[order[0]] and merits[n][0] < Tier.REMOVED]
    winners = first if counts and (played_out or len({*map(team_of, first)}) == 1) else []
    # Someone whom a moderator removed has neither won nor lost.
    wronged = {each.kicked for each in concessions}
    spared = {n for n in order if not seats[n].level and merits[n][0] == Tier.REMOVED and n not in wronged}
    counted = [n for n in order if not (seats[n].carried or n in spared)]
    contenders = [n for n in counted if not (seats[n].level or seats[n].unmoved)]  # also someone who was erased
    why = _why(game, {number: merits[number] for number in contenders}, counts)
    finishers = [
        Finisher(
            seat=number,
            player=seats[number].user if number in counted else 0,
            name=seats[number].name if number in counted else "",
            rank=len({(team_of(n), merit) for n, merit in merits.items() if merit < merits[number]}),
            won=number in winners,
            lost=counts and number not in first,
            rated=why is Why.RATED and number in contenders,
            conceded=merits[number][0] == Tier.CONCEDED,
            score=match.scores[number],
            feats=seats[number].blasts,
            best_slap=seats[number].best_slap,
            team=(team_of(number) + 1) * game.options.teams,
        )
        for number in order
    ]
    forfeited = frozenset(n for n in order if merits[n][0] > Tier.REMOVED or n in spared)
    return Result(why, counts, tuple(finishers), forfeited)


def _merit(game: Game, match: Match, number: int, concessions: Collection[Concession], played_out: bool) -> _Merit:
    seat, conceders = game.seats[number], [each.seat for each in concessions]
    if number in conceders:
        return Tier.CONCEDED, -conceders.index(number)
    wronged = any(each.kicked == number for each in concessions)
    if seat.removed and seat.removed is not Removal.AWAY and not (wronged and game.options.teams):
        return (Tier.WON,) if wronged and seat.removed is Removal.AHEAD else (Tier.REMOVED,)
    stopped_for_all = game.closed is Closure.STOPPED and not conceders
    gone = (seat.left or match.seats[number] is not Presence.PLAYING) and not (wronged or number in match.placed)
    if gone or (_was_stood_in_for(game, seat) and not stopped_for_all):
        return (Tier.ABSENT,)
    if any(each.cut is not Cut.LEFT and each.seat in match.team(number) for each in concessions):
        return (Tier.DROPPED,)
    if played_out or number in match.placed:
        return _by_the_rules(match, number)
    return (Tier.PLAYED,) if match.gone_out else (Tier.WON,)


def _by_the_rules(match: Match, seat: int) -> _Merit:
    if seat in match.gone_out:
        return Tier.WON, match.gone_out.index(seat)
    if seat in match.winners:
        return (Tier.WON,)
    if seat in match.placed:
        return Tier.DROPPED, -match.knocked_out.index(seat)
    score, held = _standing(match, seat)
    return Tier.PLAYED, score, held if match.options.scoring is Scoring.SINGLE or match.in_play else 0


def _standing(match: Match, seat: int) -> tuple[int, int]:
    held = [card for each in match.team(seat) for card in match.hands[each]]
    return standing(match.options.scoring, match.scores[seat]), VARIANTS[match.mode].worth(held)


def _was_stood_in_for(game: Game, seat: Seat) -> bool:
    return seat.away or bool(game.tournament_part and seat.covered > (0 if seat.unmoved else COVERED_MOVES))


def _ends_on_standings(game: Game) -> bool:
    """A tournament cannot wait. But cards that were merely dealt decide nothing."""
    begun = not game.people or any(not seat.unmoved for seat in game.seats if seat.user)
    return game.closed is Closure.TIME_UP or bool(
        game.tournament_part and game.closed is Closure.CHANNEL_GONE and begun
    )


def _why(game: Game, contenders: Mapping[int, _Merit], counts: bool) -> Why:
    if len(contenders) < 2:
        return Why.TOO_FEW
    if counts:
        opposed = len({*map(game.options.team_of, contenders)}) > 1
        return Why.RATED if opposed and len({*contenders.values()}) > 1 else Why.LEVEL if opposed else Why.PARTNERS
    if game.agreed:
        return Why.LEVEL if any(game.seats[seat].away for seat in game.people) else Why.AGREED
    return Why.TOO_SOON if any(each.cut is Cut.STOPPED for each in game.concessions) else Why.CUT_SHORT


def places_by_the_rules(match: Match) -> Places:
    """Of a match that ended with everyone still playing their own cards."""
    merits: Mapping[int, _Merit] = {
        seat: _by_the_rules(match, seat) for seat in sorted({*match.playing, *match.placed})
    }
    return tuple(tuple(seat for seat in merits if merits[seat] == merit) for merit in sorted(set(merits.values())))


def with_verdict(record: Record, game: Game) -> Record:
    """The record of a finished table, which says so if the table decided otherwise than the rules alone."""
    result = result_of(game)
    if not (result and game.match):
        return record
    places = tuple(tuple(sorted(tied)) for tied in result.places)
    if (places, tuple(sorted(result.winners))) == (places_by_the_rules(game.match), game.match.winners):
        return record
    conceded = tuple(each.seat for each in result.finishers if each.conceded)
    return replace(record, record=WITH_VERDICT, verdict=Verdict(places, result.winners, conceded, result.counts))
