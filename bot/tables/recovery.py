"""Reading a saved table, and making sure that it can be played before it is."""

from bot.engine import codec, rules
from bot.engine.actions import Timeout
from bot.engine.state import Match, Presence
from bot.tables.game import Game, Saved


def read_saved(state: str) -> Saved:
    """Raises an exception of any kind if the table cannot be played."""
    saved = codec.decode(state, Saved)
    game = saved.game
    named = [*game.unready, game.paused_by, *(seat for seat, _ in game.slap_times)]
    named += [seat for event in (*game.recent, *game.private) for seat in (event.player, event.other)]
    named += [seat for each in game.concessions for seat in (each.seat, each.kicked, *each.awaits)]
    if game.variant.check(game.options) or not _seated(game, named):
        raise ValueError("its seats or options do not add up")
    if game.match:
        _check_match(game, game.match)
    return saved


def _check_match(game: Game, match: Match) -> None:
    by_seat = (match.seats, match.hands, match.scores, match.drew_on, match.gains or match.seats)
    named = [match.turn, match.went_out, match.round_winner, *match.winners, *match.called, *match.exposed]
    named += [*match.racers, *match.slapped, *(debt.player for debt in match.debts)]
    cards = [card for pile in (*match.hands, match.draw_pile, match.discards, match.blaster) for card in pile if card]
    if (
        {len(each) for each in by_seat} != {len(game.seats)}
        or not _seated(game, named)
        or match.mode != game.mode
        or match.direction not in (1, -1)
        or len(match.blaster) != match.options.slots * bool(game.variant.slot_counts)
        or not 0 <= match.covered < len(match.discards)
        or not all(game.variant.has(card, match.side) for card in cards)
    ):
        raise ValueError("its match does not add up")
    if match.in_play:
        actors = match.racers if match.actor is None else [match.actor]
        if not actors or any(match.seats[seat] is not Presence.PLAYING for seat in actors):
            raise ValueError("nobody can move")
        rules.apply(match, Timeout())


def _seated(game: Game, seats: list[int | None]) -> bool:
    return all(seat is None or 0 <= seat < len(game.seats) for seat in seats)
