"""What only the host or a moderator may do."""

from collections.abc import Callable
from typing import Final

from bot.engine import actions
from bot.engine.actions import Refusal
from bot.engine.rules import VARIANTS
from bot.engine.state import MIN_PLAYERS
from bot.tables.draft import Draft
from bot.tables.game import Closure, Cut, Game, Person, Slow
from bot.tables.handling.option_buttons import CHANGES, Setup, changed_by
from bot.tables.handling.teams import lined_up
from bot.tables.refusals import ALREADY_DEALT, SET_BY_TOURNAMENT, STALE
from bot.tables.requests import Request, Verb
from bot.tables.waiting import pace
from bot.text import Text

HOST_SILENCE: Final = 600
_CHANGING: Final = Text("Only the host or a moderator can change the options.")
ONLY_THE_HOST: Final = {
    Verb.DEAL: Text("Only the host or a moderator can deal."),
    Verb.STOP: Text("Only the host or a moderator can stop the game. To get out yourself, use `/uno leave`."),
    Verb.KICK: Text("Only the host or a moderator can kick a player."),
    Verb.END_MATCH: Text("Only the host or a moderator can end the match."),
    **dict.fromkeys((Verb.OPTIONS, Verb.ONE_ROUND, Verb.PACE, *CHANGES), _CHANGING),
}


def as_host(
    draft: Draft, person: Person, request: Request, spare: tuple[int, ...], new_seed: Callable[[], str]
) -> Refusal | None:
    game, seat = draft.game, draft.game.seat_of(person.user)
    in_charge = person.moderator or person.user == game.host
    if game.tournament_part and not (in_charge and request.verb in (Verb.STOP, Verb.KICK)):
        return SET_BY_TOURNAMENT
    if game.slow and not in_charge:
        return Refusal(ONLY_THE_HOST[request.verb])
    takes_over = not in_charge and seat is not None and draft.now - game.host_seen >= HOST_SILENCE
    if not (in_charge or takes_over):
        sentence = Text("{reason} After {minutes} minutes without the host, any player can take over.")
        return Refusal(sentence.given(reason=ONLY_THE_HOST[request.verb], minutes=HOST_SILENCE // 60))
    contender = seat if seat is not None and game.seats[seat].dealt else None
    if request.verb is Verb.KICK:
        refusal = _kick(draft, request.number, spare, contender)
    elif request.verb in (Verb.STOP, Verb.END_MATCH):
        refusal = _cut_short(draft, request, contender)
    elif game.match:
        refusal = ALREADY_DEALT
    else:
        refusal = _deal(draft, new_seed) if request.verb is Verb.DEAL else _change_options(game, request)
    if takes_over and not refusal:
        draft.make_host(person.user)
    return refusal


def _kick(draft: Draft, user: int, spare: tuple[int, ...], by: int | None) -> Refusal | None:
    seat = draft.game.seat_of(user)
    if seat is None:
        return Refusal(Text("They are not playing at this table."))
    if seat == by:
        draft.leave(seat, spare)
    else:
        draft.remove(user, spare, by)
    return None


def _cut_short(draft: Draft, request: Request, by: int | None) -> Refusal | None:
    game = draft.game
    if request.verb is Verb.STOP:
        game.closed = Closure.STOPPED
    elif not (game.match and game.match.prompt == request.prompt):
        return STALE
    elif refusal := draft.act(actions.End()):
        return refusal
    else:
        game.ended_early = True
    if by is not None:
        draft.concede(by, Cut.STOPPED if game.closed else Cut.ENDED)
    return None


def _deal(draft: Draft, new_seed: Callable[[], str]) -> Refusal | None:
    game = draft.game
    if len(game.seats) < MIN_PLAYERS:
        return Refusal(Text("It takes at least 2 players. Wait for a friend, or press [Add computer]."))
    if not game.people:
        return Refusal(Text("Computers do not play alone. Somebody must press [Join] first."))
    seed = new_seed()
    if isinstance(seats := lined_up(game, seed) if game.options.teams else game.seats, Refusal):
        return seats
    game.seats = seats
    draft.deal(seed)
    game.last_input = draft.now
    return None


def _change_options(game: Game, request: Request) -> Refusal | None:
    if request.verb is Verb.OPTIONS:
        return None
    if request.verb is Verb.PACE:
        return _change_pace(game, request)
    changed = changed_by(request, Setup(game.mode, game.options, game.chosen)) or STALE
    if isinstance(changed, Refusal):
        return changed
    variant = VARIANTS[changed.mode]
    if len(game.seats) > variant.max_players:
        sentence = Text("{game} seats {seats} players at most, and this table has {players}.")
        return Refusal(sentence.given(game=variant.title, seats=variant.max_players, players=len(game.seats)))
    options = pace.slowed(changed.mode, changed.options) if game.slow else changed.options
    if isinstance(options, Refusal):
        return options
    game.mode, game.options, game.chosen = changed.mode, options, changed.chosen
    return None


def _change_pace(game: Game, request: Request) -> Refusal | None:
    if bool(request.number) == bool(game.slow):
        return None
    timer = dict(game.chosen).get("timer", game.variant.defaults.timer)
    options = (
        pace.slowed(game.mode, game.options) if request.number else game.variant.choose(game.options, {"timer": timer})
    )
    if isinstance(options, Refusal):
        return options
    game.options, game.slow, game.channel = options, Slow() if request.number else None, request.thread or game.channel
    return None
