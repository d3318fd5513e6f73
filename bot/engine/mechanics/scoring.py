"""The end of a round and of a match."""

from collections.abc import Sequence

from bot.engine.events import Event, Kind
from bot.engine.state import Match, Scoring, Stage, replaced


def end_round(match: Match, winner: int, held: tuple[int, ...]) -> None:
    """`held` is what each seat's hand counts."""
    scoring, seats, team = match.options.scoring, range(len(held)), match.team(winner)
    held = replaced(held, winner, 0)  # the last player left wins with cards in hand
    if scoring is Scoring.TALLY:
        match.gains = tuple([sum([held[each] for each in match.team(seat)]) for seat in seats])
    else:
        won = sum([held[seat] for seat in seats if seat not in team]) if scoring is Scoring.POINTS else 0
        match.gains = tuple([won * (seat in team) for seat in seats])
    match.scores = tuple(score + gain for score, gain in zip(match.scores, match.gains, strict=True))
    match.round_winner = winner
    match.debts = match.racers = match.slapped = match.called = match.exposed = ()
    match.went_out, match.drawn, match.pending = None, None, 0
    match.attack = match.charge = None
    match.tell(Event(Kind.WON_ROUND, winner))
    match.ask(Stage.ROUND_OVER)
    if len(match.seated) == 1 and not match.gone_out:
        end_match(match, match.seated)
    elif scoring is Scoring.SINGLE:
        end_match(match, team)
    elif match.options.ends_with(match.round) or any(match.scores[s] >= match.options.target for s in match.playing):
        end_match(match, leaders(match))


def end_match(match: Match, winners: Sequence[int]) -> None:
    match.winners = tuple(winners)
    for winner in winners:
        match.tell(Event(Kind.WON_MATCH, winner))
    match.ask(Stage.MATCH_OVER)


def standing(scoring: Scoring, score: int) -> int:
    """A sort key that puts the better score first."""
    return score if scoring is Scoring.TALLY else -score


def leaders(match: Match) -> list[int]:
    """Who has the best score, among those who played the last round and are still here."""
    standings = {seat: standing(match.options.scoring, match.scores[seat]) for seat in match.playing or match.seated}
    return [seat for seat, own in standings.items() if own == min(standings.values())]


def starting_score(match: Match) -> int:
    """What a late joiner is dealt in with."""
    if match.options.scoring is Scoring.TALLY:
        return max(match.scores[seat] for seat in match.seated)
    return 0
