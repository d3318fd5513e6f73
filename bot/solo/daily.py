"""The deal of the day, and what a try at it comes to."""

import asyncio
import hmac
from itertools import count
from typing import Final

from bot.computer.levels import Level, choose
from bot.engine import rules
from bot.engine.actions import Refusal, Uno
from bot.engine.rules import VARIANTS
from bot.engine.state import Stage
from bot.engine.views import player_view
from bot.solo.games import OWNER, options_of, players_in
from bot.tables.computers.plans import fixed_chance
from bot.tables.game import Game, day_of
from bot.tables.registry import TableRegistry
from db.stores.dailies import Deal, Outcome, Try

LEVEL: Final = Level.NORMAL
LONGEST: Final = 40  # turns: a deal that takes the hard computer more is passed over


def game_of(day: int) -> str:
    modes = [mode for mode, variant in VARIANTS.items() if not variant.realtime]
    return modes[day % len(modes)]


async def deal_of(registry: TableRegistry, day: int) -> Deal:
    """Raises `StoreError`."""
    store = registry.db.dailies
    if (deal := await store.deal(day)) and deal.mode in VARIANTS:
        return deal
    deal = await asyncio.to_thread(pick_deal, await store.secret(registry.new_seed), day)
    await store.keep_deal(day, deal)
    return deal


def pick_deal(secret: str, day: int) -> Deal:
    mode = game_of(day)
    seeds = (hmac.digest(secret.encode(), f"{day} {number}".encode(), "sha256").hex() for number in count())
    return next(Deal(mode, seed, par) for seed in seeds if (par := _par(mode, seed)))


def _par(mode: str, seed: str) -> int:
    """The turns in which the hard computer wins from the player's seat, against a table's own answers; or else 0."""
    match, turns = rules.start(mode, options_of(mode), players_in(mode), seed), 0
    while (seat := match.actor) is not None and turns <= LONGEST and OWNER not in match.out:
        turns += seat == OWNER and match.stage is Stage.TURN
        move = choose(player_view(match, seat), Level.HARD if seat == OWNER else LEVEL, fixed_chance(match, seat))
        after = rules.apply(match, move)
        if not isinstance(after, Refusal) and seat in after.exposed:
            after = rules.apply(after, Uno(seat))
        assert not isinstance(after, Refusal), "a computer makes only the moves that it is offered"
        match = after
    return turns if match.round_winner == OWNER else 0


def result_of_try(game: Game) -> Try | None:
    """Of a finished table. None unless it is a daily one that ended on its own day, when its seed was still secret."""
    solo, match = game.solo, game.match
    if not (solo and match and solo.day == day_of(game.ended)):
        return None
    if OWNER in match.knocked_out:
        return Try(Outcome.KNOCKED_OUT, 0, game.id)
    if game.closed:
        return Try(Outcome.GAVE_UP, 0, game.id)
    if OWNER in match.winners:
        return Try(Outcome.WON, solo.turns, game.id)
    return Try(Outcome.LOST, game.variant.worth(match.hands[OWNER]), game.id)
