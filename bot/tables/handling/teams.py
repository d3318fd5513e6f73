"""Who plays with whom. People pick a team or are shuffled into one, and computers fill up."""

from collections.abc import Sequence
from itertools import chain
from typing import Final

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.engine import chance
from bot.engine.actions import Refusal
from bot.engine.state import MIN_TEAM, TEAMS
from bot.tables.game import NOBODY, Game, Seat, computer_name
from bot.text import Text, term

ICONS: Final = ("🦊", "🦉")
NAMES: Final = (term("team", "Team Fox"), term("team", "Team Owl"))
ANY: Final = TEAMS + 1  # a button's number for neither; the teams count from 1


def why_no_room(game: Game, team: int, user: int) -> Refusal | None:
    others = sum(seat.team == team and seat.user not in (user, NOBODY) for seat in game.seats)
    return _full(game, team) if others >= game.variant.max_players // TEAMS else None


def _full(game: Game, team: int) -> Refusal:
    sentence = Text("{team} has room for {seats} players. Somebody must pick the other team.")
    return Refusal(sentence.given(team=NAMES[team - 1], seats=game.variant.max_players // TEAMS))


def why_uneven(players: int) -> Text | None:
    sentence = Text(
        "Teams take an even number of players, and this table has {players}. Wait for a friend, or press "
        "[Add computer]."
    )
    return sentence.given(players=players) if players % TEAMS else None


def lined_up(game: Game, seed: str) -> tuple[Seat, ...] | Refusal:
    """The lobby's seats in the order of play, with the teams on alternate ones."""
    if reason := why_uneven(len(game.seats)):
        return Refusal(reason)
    teams = [[seat for seat in game.seats if seat.team == number + 1] for number in range(TEAMS)]
    largest = max(teams, key=len)
    if len(largest) * TEAMS > game.variant.max_players:
        return _full(game, largest[0].team)
    # People come first, so that they are spread over both teams.
    free = chance.shuffled(seed, 0, [seat for seat in game.seats if not seat.team])
    for seat in sorted(free, key=lambda seat: not seat.user):
        min(teams, key=len).append(seat)
    for team in teams:
        while len(team) < max(MIN_TEAM, *map(len, teams)):
            team.append(Seat(NOBODY, computer_name(chain(*teams)), Level.NORMAL))
    return _alternating(teams)


def _alternating(teams: Sequence[Sequence[Seat]]) -> tuple[Seat, ...]:
    """A person keeps their team for a rematch, where computers fill up afresh."""
    seats = enumerate(chain(*zip(*teams, strict=True)))
    return tuple(replace(seat, team=number % TEAMS + 1) if seat.user else seat for number, seat in seats)
