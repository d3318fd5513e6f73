"""A private game, as it stands at its first move."""

from typing import Final

from msgspec.structs import replace

from bot.computer.levels import Level
from bot.engine.replays.scenario import position
from bot.engine.rules import VARIANTS
from bot.engine.state import Options, Scoring
from bot.tables.draft import Draft
from bot.tables.game import NOBODY, Game, Person, PlaceKind, Seat, Solo, computer_name
from bot.tables.handling.seating import seat_for
from bot.tables.lessons.script import LESSONS
from bot.tables.registry import new_table_id

OWNER: Final = 0  # the person's seat
COMPUTERS: Final = 2  # with fewer, a slap is no race and a Reverse is only a Skip


def players_in(mode: str) -> int:
    return min(1 + COMPUTERS, VARIANTS[mode].max_players)


def options_of(mode: str) -> Options:
    """One round. Nobody is kept waiting, so there is a clock only where it is the game."""
    variant = VARIANTS[mode]
    return replace(variant.defaults, scoring=Scoring.SINGLE, rounds=0, timer=variant.defaults.timer * variant.realtime)


def private_game(
    guild: int, channel: int, person: Person, mode: str, level: Level, solo: Solo, seed: str, now: float
) -> Game:
    start = position(LESSONS[mode]) if solo.lesson else None
    seats: tuple[Seat, ...] = (seat_for(person),)
    while len(seats) < (len(start.seats) if start else players_in(mode)):
        seats += (Seat(NOBODY, computer_name(seats), level),)
    options = start.options if start else options_of(mode)
    game = Game(new_table_id(guild), guild, channel, mode, options, person.user, seats, now, now)
    game.place, game.solo = PlaceKind.PRIVATE, solo
    draft = Draft(game, now)
    if start:
        draft.begin_at(start)
    else:
        draft.deal(seed)
    return draft.game
