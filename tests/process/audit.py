"""Holds what a party saw against what the database says."""

from contextlib import asynccontextmanager
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine import codec, rules
from bot.engine.actions import Action, End, NextRound, Play, Refusal, Slap, Timeout, Uno
from bot.engine.views import public_view
from bot.screens.message import parse_button
from bot.tables.game import Game, Saved
from bot.tables.requests import Verb, move_of
from db.database import connect
from db.stores.packs import unpack
from tests.process.hosting import eventually
from tests.process.party import Outcome, prompt_of


class Stored(NamedTuple):
    game: Game
    log: list[Action]
    status: str


class Race(NamedTuple):
    racers: tuple[int, ...]
    judged: set[int]  # whose slaps the log holds


@asynccontextmanager
async def reading(url):
    connection = await connect(url)
    try:
        async with connection.snapshot() as session:
            yield session
    finally:
        await connection.close()


async def stored(url, party):
    async with reading(url) as session:
        sql = "SELECT id, state, status, pack FROM uno_tables LEFT JOIN uno_packs ON table_id = id WHERE channel = $1"
        rows = await session.run(sql, party.channel.id)
        assert len(rows) == 1, "the channel should have had exactly one table"
        ((table, state, status, pack),) = rows
        loose = await session.run("SELECT action FROM uno_moves WHERE table_id = $1 ORDER BY number", table)
    packed_state, log = unpack(pack)
    log += [action for (action,) in loose]
    return Stored(
        codec.decode(state or packed_state, Saved).game, codec.decode(f"[{','.join(log)}]", list[Action]), status
    )


async def audit(url, party):
    """Check the table's log, state and statistics. Returns the number of moves in the log."""

    async def settled():
        table = await stored(url, party)
        return (not party.over or table.status == "done") and table

    game, log, _ = await eventually(settled)
    assert len(log) == game.moves
    assert not [action for action in log if isinstance(action, Timeout)], "somebody was timed out"
    deeds, races, tops = _replay(game, log)
    assert party.tops, "no hand was seen"
    assert party.first_tops <= {tops[0][1]}, "the cards were dealt twice"
    assert party.tops <= set(tops), "the cards were dealt twice, or a hand showed a move that was not saved"
    seats = [seat.user for seat in game.seats]
    assert sorted(seats) == sorted(person.user.id for person in party.people)
    for person in party.people:
        seat = seats.index(person.user.id)
        # Only the host presses the buttons between rounds, whose actions name no player.
        own = [deed for deed in deeds if getattr(deed[1], "player", 0) == seat]
        _match_up(person, seat, game, own)
        _match_up_slaps(person, seat, races)
    await _check_totals(url, party, game)
    return len(log)


def _replay(game, log):
    """Each action with the prompt that it answered, as `_deed` spells it; each race, by its prompt; and the tops."""
    match, deeds, races = rules.start(game.mode, game.options, game.first_players, game.match.seed), [], {}
    tops = [(match.prompt, public_view(match).top.name)]
    for number, action in enumerate(log, 1):
        if isinstance(action, Slap):
            races[match.prompt].judged.add(action.player)
        elif isinstance(action, Uno):
            deeds.append((None, Uno(action.player)))
        else:
            no_choice = isinstance(action, Play) and len(match.still_in) == 2  # of whom to swap with
            deeds.append((match.prompt, replace(action, target=None) if no_choice else action))
        match = rules.apply(match, action)
        assert not isinstance(match, Refusal), f"the rules refuse move {number} of the log, {action}"
        tops.append((match.prompt, public_view(match).top.name))
        if match.racers:
            races.setdefault(match.prompt, Race(match.racers, set()))
    assert match == game.match, "the log does not lead to the saved state"
    return deeds, races, tops


def _deed(click, seat, game):
    """What a click puts in the log at once, if it is accepted."""
    _, request = parse_button(click.custom_id)
    verb = request.verb
    if verb is Verb.UNO:
        return None, Uno(seat)
    if (verb is Verb.PICK and click.opened_menu) or (verb is Verb.DRAW and game.options.slots):
        return None
    if verb is Verb.END_MATCH and click.was_questioned:
        return None
    action = {Verb.NEXT_ROUND: NextRound(), Verb.END_MATCH: End(), Verb.CONCEDE: End()}.get(verb) or move_of(
        request, seat
    )
    return action and (request.prompt, action)


def _match_up(person, seat, game, logged):
    """The log must be this person's clicks in order: every accepted one, no refused one, and any of the others."""
    explained = {0}  # how much of `logged` the clicks so far may account for
    for click in person.clicks:
        deed = _deed(click, seat, game)
        if deed is None or click.outcome is Outcome.REFUSED:
            continue
        further = {count + 1 for count in explained if logged[count : count + 1] == [deed]}
        assert further or click.outcome is Outcome.UNKNOWN, (
            f"{person.user.name} saw {deed} accepted, but the log goes on with {logged[max(explained) :][:3]}"
        )
        explained = further if click.outcome is Outcome.ACCEPTED else explained | further
    assert len(logged) in explained, f"{person.user.name} never clicked {logged[max(explained)]}"


def _match_up_slaps(person, seat, races):
    """A slap is saved at once and logged later, unless it was the slowest of its race."""
    slaps = [click for click in person.clicks if click.label == "SLAP!"]
    answers = [click.interaction.first_seen for click in slaps if click.outcome is Outcome.ACCEPTED]
    accepted = [prompt_of(answer) for answer in answers]
    assert len(set(accepted)) == len(accepted), f"{person.user.name} was let slap twice in one race"
    assert all(seat in races[prompt].racers for prompt in accepted)
    unexplained = [prompt for prompt, race in races.items() if seat in race.judged and prompt not in accepted]
    unknown = [click for click in slaps if click.outcome is Outcome.UNKNOWN]
    assert len(unexplained) <= len(unknown), f"{person.user.name} never slapped in the races at {unexplained}"


async def _check_totals(url, party, game):
    """A tournament's tables share a server, so its players' totals are held against all of that server's results."""
    async with reading(url) as session:
        totals = await session.run("SELECT player, games, wins FROM uno_stats WHERE guild = $1", game.guild)
        results = await session.run("SELECT table_id, number, counts FROM uno_results WHERE guild = $1", game.guild)
        finishers = await session.run("SELECT number, player, won FROM uno_finishers WHERE guild = $1", game.guild)
    own = [number for table, number, _ in results if table == game.id]
    assert len(own) == party.over, "the match must be recorded exactly once"
    assert game.tournament_part or len(results) == len(own)
    assert {number for number, _, _ in finishers} == {number for _, number, _ in results}
    assert all(counted for _, _, counted in results)
    expected = [(seat.user, int(number in game.match.winners)) for number, seat in enumerate(game.seats)]
    assert sorted((player, won) for number, player, won in finishers if number in own) == sorted(expected * party.over)
    wins = {player: [won for _, who, won in finishers if who == player] for _, player, _ in finishers}
    counted = {(player, len(each), sum(each)) for player, each in wins.items()}
    assert {tuple(row) for row in totals} == counted, "each match must count exactly once"
