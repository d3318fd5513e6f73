"""Reading a saved table, and making sure that it can be played before it is."""

from typing import Final

from bot.engine import codec, rules
from bot.engine.actions import Refusal, Timeout
from bot.engine.replays.scenario import position
from bot.engine.state import TEAMS, Match, Stage
from bot.tables.game import Game, PlaceKind, Saved, Seat, is_table_of
from bot.tables.lessons.script import LESSONS
from db.ranges import COUNT, ID, MOMENT

_MOST_DRAWS: Final = 1000


def read_saved(state: str, table_id: str) -> Saved:
    """Raises an exception of any kind if the table cannot be played."""
    saved = codec.decode(state, Saved)
    game = saved.game
    if game.id != table_id or not is_table_of(game.guild, game.id):
        raise ValueError("it is stored under another id")
    if not _numbers_fit(game):
        raise ValueError("a number is out of its range")
    named = [*game.unready, game.paused_by, *(seat for seat, _ in game.slap_times)]
    named += [
        seat
        for event in (*game.recent, *game.private, *(game.slow.story if game.slow else ()))
        for seat in (event.player, event.other)
    ]
    named += [seat for each in game.concessions for seat in (each.seat, each.kicked, *each.awaits)]
    if ending := game.ending:
        named += [ending.winner, len(ending.hands) - 1, *ending.knocked_out]
    if game.variant.check(game.options) or not _seated(game, named) or len(game.seated) > game.variant.max_players:
        raise ValueError("its seats or options do not add up")
    if game.match:
        _check_match(game, game.match)
    if game.solo or game.place is PlaceKind.PRIVATE:
        _check_private(game)
    return saved


def are_ids(*numbers: int) -> bool:
    return all(ID[0] <= number <= ID[1] for number in numbers)


def are_moments(*numbers: float) -> bool:
    return all(MOMENT[0] <= number <= MOMENT[1] for number in numbers)


def _are_counts(*numbers: int) -> bool:
    return all(COUNT[0] <= number <= COUNT[1] // 1000 for number in numbers)  # they are added to totals


def is_sound_seat(seat: Seat) -> bool:
    counts = (seat.timeouts, seat.blasts, (seat.best_slap or 0) // 1000, seat.cards_taken, seat.catches, seat.returns)
    fits = are_ids(seat.user) and _are_counts(*counts, seat.covered, seat.unread) and 0 <= seat.team <= TEAMS
    return fits and "\0" not in seat.name


def _numbers_fit(game: Game) -> bool:
    tournament_part = game.tournament_part
    return (
        are_ids(game.guild, game.channel, game.host, game.opener, game.absent_host)
        and all(abs(user) <= ID[1] for user in game.banned)
        and are_moments(game.last_input, game.host_seen, game.ended, game.pause_ends)
        and (tournament_part is None or are_moments(tournament_part.deals_at, tournament_part.ends_at))
        and _are_counts(game.moves, game.first_players)
        and (game.slow is None or (are_moments(game.slow.ends, game.slow.paused) and not game.variant.realtime))
        and all(0 <= milliseconds <= COUNT[1] for _, milliseconds in game.slap_times)
        and all(map(is_sound_seat, game.seats))
    )


def _check_match(game: Game, match: Match) -> None:
    by_seat = (match.seats, match.hands, match.scores, match.drew_on, match.gains or match.seats)
    named = [match.turn, match.went_out, match.round_winner, *match.winners, *match.called, *match.exposed]
    named += [*match.racers, *match.slapped, *match.out, *(debt.player for debt in match.debts)]
    piles = (*match.hands, match.draw_pile, match.discards, match.blaster, match.aside)
    cards = [card for pile in piles for card in pile if card]
    if (
        {len(each) for each in by_seat} != {len(game.seats)}
        or not _seated(game, named)
        or (match.mode, match.options) != (game.mode, game.options)
        or game.variant.why_not_for(game.options, game.first_players)
        or game.first_players > len(game.seats)
        or any(match.hands[seat] for seat in match.out)
        or (match.gone_out and not match.options.plays_on)
        or (match.knocked_out and not game.variant.mercy)
        or not _are_counts(*match.scores, match.rolls, match.prompt, match.round)
        or not 0 <= match.pending < _MOST_DRAWS
        or not bool(match.blaster) <= match.trigger <= len(match.blaster)
        or match.direction not in (1, -1)
        or len(match.blaster) != match.options.slots * bool(game.variant.slot_counts)
        or not 0 <= match.covered < len(match.discards)
        or not all(game.variant.has(card, match.side) for card in cards)
    ):
        raise ValueError("its match does not add up")
    if bool(match.racers) != (match.stage is Stage.RACE) or (match.in_play and match.winners):
        raise ValueError("its stage does not add up")
    if match.in_play:
        actors = match.racers if match.actor is None else [match.actor]
        able = match.playing if match.mid_play else match.still_in
        if not (actors and match.still_in) or any(seat not in able for seat in actors):
            raise ValueError("nobody can move")
        rules.apply(match, Timeout())


def _check_private(game: Game) -> None:
    solo, match = game.solo, game.match
    if not (solo and match and game.place is PlaceKind.PRIVATE and _are_counts(solo.day, solo.turns)):
        raise ValueError("it is neither private nor public")
    if solo.lesson and not game.over:
        scripted: Match | Refusal = position(LESSONS[game.mode])
        for action in LESSONS[game.mode].actions[: game.moves]:
            scripted = scripted if isinstance(scripted, Refusal) else rules.apply(scripted, action)
        if isinstance(scripted, Refusal) or (scripted.hands, scripted.actor) != (match.hands, match.actor):
            raise ValueError("it is not the lesson that this version teaches")


def _seated(game: Game, seats: list[int | None]) -> bool:
    return all(seat is None or 0 <= seat < len(game.seats) for seat in seats)
