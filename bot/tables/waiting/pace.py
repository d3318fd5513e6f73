"""A slow game. Its deadline is saved with it, and whatever needs no thought is done for the player."""

from typing import Final

from msgspec.structs import replace

from bot.engine.actions import Action, Refusal, Uno
from bot.engine.house import JUMP_IN
from bot.engine.rules import VARIANTS
from bot.engine.state import Options
from bot.tables.game import DAY, Game
from bot.text import Text

TURN: Final = DAY
REMINDER: Final = 6 * 3600  # before the turn ends
SHORT_PAUSE: Final = 3600
FORGOTTEN: Final = 600  # after a longer pause, the player on turn is asked again
LOBBY: Final = 3 * DAY
PAUSED: Final = 7 * DAY
TIMEOUTS_UNTIL_AWAY: Final = 2
NOT_OFFERED: Final = ("timer", JUMP_IN.name)


def slowed(mode: str, options: Options) -> Options | Refusal:
    variant = VARIANTS[mode]
    if variant.realtime:
        return Refusal(Text("{game} is a race against the clock, so it cannot be slow.", game=variant.title))
    return variant.choose(options, {"timer": 0} | ({JUMP_IN.name: False} if JUMP_IN.name in variant.options else {}))


def forced(game: Game) -> Action | None:
    """What is done for a player before anyone is asked anything."""
    match = game.match
    if not (game.slow and match and game.in_play) or game.stopped:
        return None
    return Uno(match.exposed[0]) if match.exposed else game.variant.foregone(match)


def keep_time(old: Game, game: Game, now: float) -> None:
    """Bring the deadline of a draft in line with what has changed since the `old` game."""
    slow = game.slow
    if slow is None or game.match is None:
        return
    if _asked(game) != _asked(old):
        slow = replace(slow, turn=slow.turn + 1, ends=now + TURN, reminded=False, paused=0.0)
    if game.pause and not slow.paused:
        slow = replace(slow, paused=now)
    elif slow.paused and not game.pause:
        lasted = now - slow.paused
        left = max(slow.ends - slow.paused, min(lasted, REMINDER))
        slow = replace(slow, turn=slow.turn + (lasted >= FORGOTTEN), ends=now + left, paused=0.0)
    game.slow = slow


def _asked(game: Game) -> object:
    match = game.match
    return match and (match.prompt, match.actor is not None and game.seats[match.actor].away)
