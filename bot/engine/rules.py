"""The way into the engine: the variants, a new match, and one action applied."""

from collections.abc import Mapping
from typing import Final, get_args

from bot.engine.actions import Action, End, Join, Leave, Move, NextRound, Play, Refusal, Slap, Timeout, Uno
from bot.engine.classic import Classic
from bot.engine.events import Event, Kind
from bot.engine.games.blast import Blast
from bot.engine.games.flash import Flash
from bot.engine.games.flip import Flip
from bot.engine.games.no_mercy import NoMercy
from bot.engine.mechanics import scoring
from bot.engine.state import MAX_SEATS, Match, Options, Presence, Scoring, Stage, replaced
from bot.engine.variant import NOT_YOUR_TURN, Variant
from bot.text import Text

# Rematch buttons hold an index into this, so a new game goes at the end.
_VARIANTS: Final[dict[str, Variant]] = {
    variant.mode: variant for variant in (Blast(), Flash(), Classic(), Flip(), NoMercy())
}
VARIANTS: Final[Mapping[str, Variant]] = _VARIANTS


def register(variant: Variant) -> None:
    """Add a game from outside this package. Do it before the bot starts, and in the same order each time."""
    _VARIANTS[variant.mode] = variant


def table_full(seats: int) -> Refusal:
    return Refusal(Text("The table is full: {seats} players at most.", seats=seats))


def not_dealt_in(match: Match) -> Refusal:
    if match.options.ends_with(match.round):
        return Refusal(Text("No round follows this one, so you wait for a rematch."))
    return Refusal(Text("You have a seat, and are dealt in if there is another round."))


NOT_SEATED: Final = Refusal(Text("You are not playing at this table."))
ALREADY_SEATED: Final = Refusal(Text("You are already at this table."))
ALL_SEATS_USED: Final = Refusal(Text("This match has had its {seats} players. Join the next one.", seats=MAX_SEATS))
OUT_OF_THE_ROUND: Final = Refusal(Text("You are out of this round, and can only watch."))
TEAMS_ARE_SET: Final = Refusal(Text("The teams of this match are set. Join the next one."))

_MOVES: Final = frozenset(get_args(Move))


def undealt(mode: str, options: Options, players: int, seed: str) -> Match:
    variant = VARIANTS[mode]
    if refusal := variant.check(options):
        raise ValueError(refusal.reason)
    if reason := variant.why_not_for(options, players):
        raise ValueError(reason)
    return Match(mode, options, seed, (Presence.PLAYING,) * players, ((),) * players, (0,) * players, (None,) * players)


def start(mode: str, options: Options, players: int, seed: str) -> Match:
    """A match with its first round dealt."""
    match = undealt(mode, options, players, seed)
    VARIANTS[mode].deal(match)
    return match


def apply(match: Match, action: Action) -> Match | Refusal:
    """The match after `action`, with `events` saying what happened. `match` itself is never changed."""
    draft: Match = match.__copy__()  # type: ignore[attr-defined]  # copy.copy takes five times as long
    draft.events = draft.whispers = ()
    variant = VARIANTS[match.mode]
    # Moves are nearly all actions, and `isinstance` is slow on structs, so they take a short way.
    if type(action) in _MOVES:
        move: Move = action  # type: ignore[assignment]
        if move.player == match.actor:
            return _move(variant, draft, move, move.player) or draft
    return _act(variant, draft, action) or draft


def _act(variant: Variant, match: Match, action: Action) -> Refusal | None:
    """Anything but a move by the player who must act."""
    if not match.in_play:
        if match.stage is Stage.MATCH_OVER:
            return Refusal(Text("The match is over."))
        if isinstance(action, NextRound):
            _next_round(variant, match)
            return None
        if isinstance(action, End):
            scoring.end_match(match, scoring.leaders(match))
            return None
    if isinstance(action, (NextRound, End)):
        return Refusal(Text("The round is still being played."))
    if isinstance(action, Join):
        return _join(variant, match, action.player)
    if isinstance(action, Leave):
        return _leave(variant, match, action)
    if not match.in_play:
        return Refusal(Text("The round is over."))
    if isinstance(action, Timeout):
        return _move(variant, match, action, match.actor)
    if action.player not in match.playing:
        return not_dealt_in(match) if action.player in match.seated else NOT_SEATED
    if action.player in match.out:
        return OUT_OF_THE_ROUND
    if isinstance(action, Uno):
        return variant.uno(match, action)
    if isinstance(action, Slap):
        return variant.slap(match, action)
    if isinstance(action, Play):
        return variant.interrupt(match, action) or _move(variant, match, action, action.player)
    return NOT_YOUR_TURN


def _move(variant: Variant, match: Match, move: Move | Timeout, mover: int | None) -> Refusal | None:
    if match.exposed and variant.catch_before_next_move and not match.mid_play:
        match.exposed = ()
    refusal = None
    if type(move) is Play:
        refusal = variant.play(match, move)
    elif type(move) is Timeout:
        variant.time_out(match, move)
    else:
        refusal = variant.other_move(match, move)
    if match.called:
        variant.lapse_calls(match, mover)
    return refusal


def _next_round(variant: Variant, match: Match) -> None:
    score = scoring.starting_score(match)
    for seat, presence in enumerate(match.seats):
        if presence is Presence.WAITING:
            match.seats = replaced(match.seats, seat, Presence.PLAYING)
            match.scores = replaced(match.scores, seat, score)
    variant.deal(match)


def _join(variant: Variant, match: Match, seat: int) -> Refusal | None:
    if seat in match.seated:
        return ALREADY_SEATED
    if match.options.teams:
        return TEAMS_ARE_SET
    if len(match.seated) >= variant.max_players:
        return table_full(variant.max_players)
    if not 0 <= seat <= len(match.seats):
        return Refusal(Text("The next new seat is {seat}.", seat=len(match.seats)))
    if seat >= MAX_SEATS:
        return ALL_SEATS_USED
    # Leaving and coming back must not be a way to shed a bad tally.
    keeps_total = seat < len(match.seats) and match.options.scoring is Scoring.TALLY
    match.seats = replaced(match.seats, seat, Presence.WAITING)
    match.hands = replaced(match.hands, seat, ())
    match.scores = replaced(match.scores, seat, match.scores[seat] if keeps_total else 0)
    match.drew_on = replaced(match.drew_on, seat, None)
    if match.gains:
        match.gains = replaced(match.gains, seat, 0)
    match.tell(Event(Kind.JOINED, seat))
    return None


def _leave(variant: Variant, match: Match, leave: Leave) -> Refusal | None:
    seat = leave.player
    if seat not in match.seated:
        return NOT_SEATED
    if match.options.teams:  # the seat plays on, and the rules do not ask who makes its moves
        match.tell(Event(Kind.GAVE_UP_SEAT, seat))
        return None
    was_playing = match.in_play and (seat in match.still_in or seat == match.actor)
    match.seats = replaced(match.seats, seat, Presence.LEFT)
    match.draw_pile += match.hands[seat]
    match.hands = replaced(match.hands, seat, ())
    match.forget_call(seat)
    match.tell(Event(Kind.LEFT, seat))
    if was_playing and len(match.still_in) > 1:
        variant.go_on_without(match, seat, leave.spare)
    elif was_playing:
        variant.end_round(match, (*match.still_in, seat)[0])
    elif len(match.seated) == 1 and not match.in_play:
        scoring.end_match(match, match.seated)
    return None
