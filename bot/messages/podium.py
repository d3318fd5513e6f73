"""The pictures of a match's ending, which are drawn off the event loop."""

import asyncio
import logging
from collections.abc import Sequence

from bot.art.chart import chart
from bot.art.podium import Figure, podium
from bot.discord_api.api import DiscordApi
from bot.engine.state import Scoring
from bot.rankings.result import result_of
from bot.screens import charts
from bot.screens.message import File
from bot.tables.game import Game

log = logging.getLogger(__name__)


async def ending_pictures(api: DiscordApi, game: Game) -> tuple[File, ...]:
    """None for a match that nobody has won."""
    outcome = result_of(game)
    if not (outcome and outcome.winners):
        return ()
    best = outcome.podium
    seats = [game.seats[each.seat] for each in best]
    avatars = await asyncio.gather(*(api.avatar(seat.user, seat.avatar) for seat in seats))
    figures = [
        Figure(each.rank + 1, each.seat, seat.level is not None, avatar)
        for each, seat, avatar in zip(best, seats, avatars, strict=True)
    ]
    try:
        return await asyncio.to_thread(_drawn, game, figures)
    except Exception:  # the result must be shown all the same
        log.exception("The podium of table %s could not be drawn", game.id)
        return ()


def _drawn(game: Game, figures: Sequence[Figure]) -> tuple[File, ...]:
    files = [File(charts.PODIUM, podium(figures))]
    if game.match and (lines := charts.scores(game)):
        first = game.match.round - (not game.match.gains) - len(game.gains)
        goal = game.options.target if game.options.scoring is Scoring.POINTS and not game.options.rounds else None
        reached = goal if goal and max(line[-1] for line in lines.values()) * 2 >= goal else None
        files.append(File(charts.SCORES, chart([*lines.values()], first=first, goal=reached)))
    return tuple(files)
