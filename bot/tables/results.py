"""What a finished match adds to its players' totals."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from openskill.models import PlackettLuce

from bot.engine.scoring import standing
from bot.engine.state import Match
from bot.tables.game import Game
from db.stats import Totals

_MODEL: Final = PlackettLuce()


def counted_seats(game: Game) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if seat.user and seat.dealt]


def totals_after(game: Game, match: Match, before: Mapping[int, Totals]) -> list[Totals]:
    """Leaving, or letting a computer finish for you, counts as coming last. Only people move each other's ratings."""
    totals, places = [], []
    for number in counted_seats(game):
        seat = game.seats[number]
        absent = seat.away or (number not in match.playing and number not in match.winners)
        won = number in match.winners and not absent
        places.append((absent, not won, 0 if absent else standing(match.options.scoring, match.scores[number])))
        old = before.get(seat.user) or Totals(seat.user, seat.name)
        streak = old.streak + 1 if won else 0
        slaps = [time for time in (old.best_slap, seat.best_slap) if time is not None]
        totals.append(
            replace(
                old,
                name=seat.name,
                games=old.games + 1,
                wins=old.wins + won,
                streak=streak,
                best_streak=max(old.best_streak, streak),
                blasts=old.blasts + seat.blasts,
                best_slap=min(slaps, default=None),
            )
        )
    if len(set(places)) < 2:  # one person, or all level: losing to a computer together must not raise a rating
        return totals
    ranks = [float(sorted(places).index(place)) for place in places]
    rated = _MODEL.rate([[_MODEL.rating(own.mu, own.sigma)] for own in totals], ranks=ranks)
    return [
        replace(own, mu=rating.mu, sigma=rating.sigma, rated_games=own.rated_games + 1)
        for own, (rating,) in zip(totals, rated, strict=True)
    ]


def rating(totals: Totals) -> int:
    """The low end of the estimate, scaled so that a newcomer starts at 1,000."""
    return round(1000 + 40 * (totals.mu - 3 * totals.sigma))
