"""The one `Result` of a finished table, which stats, history and tournaments consume. Only playing moves a rating."""

from enum import StrEnum, auto
from typing import Final

from msgspec import Struct

from bot.engine.scoring import standing
from bot.engine.state import Match, Presence
from bot.tables.game import Closure, Cut, Game, Removal, Seat
from db.results import Finisher

COVERED_MOVES: Final = 3  # a computer may make so many for someone who still counts as having played


class Why(StrEnum):
    """Whether a match was rated, and if not, why."""

    RATED = auto()
    TOO_FEW = auto()  # it takes two people who have made a move
    LEVEL = auto()
    AGREED = auto()
    CUT_SHORT = auto()  # by nobody who stood to gain


class Result(Struct, frozen=True):
    table: str
    guild: int
    mode: str
    why: Why
    finishers: tuple[Finisher, ...]  # everyone who was dealt in, computers too, the best first
    counts: bool  # whether it goes into anyone's totals
    standings: tuple[
        tuple[int, ...], ...
    ]  # the seats that played their own cards to the end, best first, ties together

    @property
    def rated(self) -> bool:
        return self.why is Why.RATED


def result_of(game: Game) -> Result | None:
    """None until a table that was dealt is over."""
    match = game.match
    if match is None or not game.over:
        return None
    seats = game.seats
    # A stop by someone who has not played yet is like one by a moderator.
    concessions = [each for each in game.concessions if each.cut is Cut.LEFT or not seats[each.seat].unmoved]
    conceders = list(dict.fromkeys(each.seat for each in concessions))
    wronged = {each.kicked for each in concessions}
    unfinished = game.closed not in (None, Closure.TIME_UP) or (game.ended_early and not game.agreed)
    dealt = [number for number, seat in enumerate(seats) if seat.dealt]
    absent = [n for n in dealt if seats[n].away and (game.closed is not Closure.STOPPED or conceders)]
    counts = not unfinished or bool(conceders or (absent and game.closed is Closure.EXPIRED))

    def place(number: int) -> tuple[int, ...]:
        """Lower is better."""
        if number in conceders:
            return 4, -conceders.index(number)
        if number in absent or (match.seats[number] is Presence.LEFT and seats[number].level):
            return (3,)
        if seats[number].removed and match.seats[number] is Presence.LEFT:
            return (0,) if seats[number].removed is Removal.AHEAD and number in wronged else (2,)
        if unfinished or number in match.winners:
            return (0,)
        if match.seats[number] is not Presence.PLAYING:  # a leaver of a table that an older version saved
            return (3,)
        return 1, *_standing(game, match, number)[: 1 + (game.closed is Closure.TIME_UP)]

    places = {number: place(number) for number in dealt}
    order = sorted(dealt, key=lambda number: (places[number], _standing(game, match, number)))
    first = [n for n in order if places[n] == places[order[0]] and places[n][0] < 3]
    if unfinished and len(first) > 1:
        first = [number for number in first if number in match.winners]
    # Someone whom a moderator removed has neither won nor lost.
    counted = [n for n in order if not seats[n].carried and (n in wronged or places[n] != (2,) or not seats[n].user)]
    contenders = [n for n in counted if seats[n].user and not seats[n].unmoved]
    if not counts:
        why = Why.AGREED if game.agreed else Why.CUT_SHORT
    else:
        why = (
            Why.TOO_FEW if len(contenders) < 2 else Why.RATED if len({places[n] for n in contenders}) > 1 else Why.LEVEL
        )
    finishers = [
        Finisher(
            seat=number,
            player=seats[number].user if number in counted else 0,
            name=seats[number].name if number in counted else "",
            rank=sorted(places.values()).index(places[number]),
            won=counts and number in first,
            lost=counts and number not in first and (not unfinished or places[number][0] >= 2),
            rated=why is Why.RATED and number in contenders,
            conceded=number in conceders,
            score=match.scores[number],
            feats=seats[number].blasts,
            best_slap=seats[number].best_slap,
        )
        for number in order
    ]
    own_play = [n for n in dealt if places[n][0] < 2 and n in match.playing and not _stood_in_for(seats[n])]
    merits = {number: (number not in match.winners, _standing(game, match, number)) for number in own_play}
    standings = [tuple(n for n in own_play if merits[n] == merit) for merit in sorted(set(merits.values()))]
    return Result(game.id, game.guild, game.mode, why, tuple(finishers), counts, tuple(standings))


def _stood_in_for(seat: Seat) -> bool:
    return seat.away or seat.covered > (0 if seat.unmoved else COVERED_MOVES)


def _standing(game: Game, match: Match, seat: int) -> tuple[int, int]:
    return standing(match.options.scoring, match.scores[seat]), game.variant.worth(match.hands[seat])


def may_still_agree(game: Game) -> tuple[int, ...]:
    """The seats whose agreement would take a concession back."""
    awaited = (seat for each in game.concessions if not game.seats[each.seat].unmoved for seat in each.awaits)
    return tuple(dict.fromkeys(awaited))
