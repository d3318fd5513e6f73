"""What a finished match adds to its players' totals."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from statistics import fmean
from typing import Final

from openskill.models import PlackettLuce

from db.stores.results import Finisher
from db.stores.stats import Totals

_MODEL: Final = PlackettLuce()


def settle(finishers: Sequence[Finisher], before: Sequence[Totals]) -> list[Totals]:
    """Each finisher's totals after the match. Only people move each other's ratings."""
    after = [_counted(finisher, old) for finisher, old in zip(finishers, before, strict=True)]
    by_seat = sorted(enumerate(finishers), key=lambda each: each[1].seat)  # so that a recount rounds alike
    rated = [index for index, finisher in by_seat if finisher.rated]
    sides: dict[int, list[int]] = {}  # partners are rated together, at the best of their places
    for index in rated:
        sides.setdefault(finishers[index].team or -index, []).append(index)
    ranks = [min(finishers[index].rank for index in side) for side in sides.values()]
    estimates = _rate([[before[index] for index in side] for side in sides.values()], ranks)
    members = [(index, rank) for side, rank in zip(sides.values(), ranks, strict=True) for index in side]
    for (index, rank), (mu, sigma) in zip(members, estimates, strict=True):
        old, forfeits = before[index], finishers[index].conceded or finishers[index].rank > rank
        if forfeits:
            # No finish could be worse: last, with the others in the order that costs most. And no certainty is gained.
            others = sorted((before[other] for other in rated if other != index), key=lambda own: -own.mu)
            worst = _rate([[each] for each in (*others, old)], range(len(rated)))[-1]
            mu, sigma = min(mu, worst[0]), max(sigma, worst[1], old.sigma)
        # Any match makes the estimate surer, which raises its low end. That must not outweigh a loss, or a tie a win.
        level = old.mu + 3 * (sigma - old.sigma)
        if forfeits or rank == max(ranks):
            mu = min(mu, level)
        elif rank == min(ranks):
            mu = max(mu, level)
        after[index] = replace(after[index], mu=mu, sigma=sigma, rated_games=old.rated_games + 1)
    return after


def _rate(sides: Sequence[Sequence[Totals]], ranks: Sequence[int]) -> list[tuple[float, float]]:
    """For each person in turn. A side with fewer people than another is made up with copies of its own average."""
    if len(sides) < 2:
        return [(own.mu, own.sigma) for own in chain(*sides)]
    dense, size, teams = [float(sorted(ranks).index(rank)) for rank in ranks], max(map(len, sides)), []
    for side in sides:
        average = fmean(own.mu for own in side), fmean(own.sigma for own in side)
        known = [(own.mu, own.sigma) for own in side]
        teams.append([_MODEL.rating(*each) for each in known + [average] * (size - len(side))])
    rated = zip(sides, _MODEL.rate(teams, ranks=dense), strict=True)
    return [(rating.mu, rating.sigma) for side, team in rated for rating in team[: len(side)]]


def _counted(finisher: Finisher, old: Totals) -> Totals:
    streak = 0 if finisher.lost else old.streak + finisher.won
    return replace(
        old,
        name=finisher.name,
        games=old.games + 1,
        wins=old.wins + finisher.won,
        streak=streak,
        best_streak=max(old.best_streak, streak),
        blasts=old.blasts + finisher.feats,
        best_slap=min([time for time in (old.best_slap, finisher.best_slap) if time is not None], default=None),
    )


def rating(totals: Totals) -> int:
    """The low end of the estimate, scaled so that a newcomer starts at 1,000."""
    return round(1000 + 40 * (totals.mu - 3 * totals.sigma))
