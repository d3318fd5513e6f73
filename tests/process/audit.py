"""Holds what a party saw against what the database says."""

from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.engine import chance, codec, rules
from bot.engine.actions import Action, Draw, End, NextRound, Pass, Play, Refusal, Slap, Slot, Timeout, Uno
from bot.screens.message import parse_button
from bot.tables.game import Game, Saved
from bot.tables.requests import Verb
from db.database import connect
from db.packs import unpack
from tests.process.hosting import eventually
from tests.process.party import Outcome


class Stored(NamedTuple):
    game: Game
    log: list[Action]
    status: str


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
    assert party.seed_hashes == {chance.commitment(game.match.seed)}, "the cards were dealt twice"
    assert not [action for action in log if isinstance(action, Timeout)], "somebody was timed out"
    deeds = _replay(game, log)
    seats = [seat.user for seat in game.seats]
    assert sorted(seats) == sorted(person.user.id for person in party.people)
    for person in party.people:
        seat = seats.index(person.user.id)
        # Only the host presses the buttons between rounds, whose actions name no player.
        own = [deed for deed in deeds if getattr(deed[1], "player", 0) == seat]
        _match_up(person, seat, game, own)
    await _check_totals(url, party, game)
    return len(log)


def _replay(game, log):
    """Each action with the prompt that it answered, as `_deed` spells it."""
    match, deeds = rules.start(game.mode, game.options, game.first_players, game.match.seed), []
    for number, action in enumerate(log, 1):
        anytime = isinstance(action, (Uno, Slap))
        deeds.append((None, type(action)(action.player)) if anytime else (match.prompt, action))
        match = rules.apply(match, action)
        assert not isinstance(match, Refusal), f"the rules refuse move {number} of the log, {action}"
    assert match == game.match, "the log does not lead to the saved state"
    return deeds


def _deed(click, seat, game):
    """What a click puts in the log if it is accepted."""
    _, request = parse_button(click.custom_id)
    play = Play(seat, request.card, request.color, request.top)
    action = {
        Verb.PICK: None if click.opened_menu else play,
        Verb.PLAY: play,
        Verb.SLOT: Slot(seat, request.number),
        Verb.DRAW: None if game.options.slots else Draw(seat),
        Verb.PASS: Pass(seat),
        Verb.UNO: Uno(seat),
        Verb.SLAP: Slap(seat),
        Verb.NEXT_ROUND: NextRound(),
        Verb.END_MATCH: End(),
    }.get(request.verb)
    return action and (None if request.verb in (Verb.UNO, Verb.SLAP) else request.prompt, action)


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


async def _check_totals(url, party, game):
    async with reading(url) as session:
        rows = await session.run("SELECT player, games, wins FROM uno_stats WHERE guild = $1", game.guild)
    expected = {(seat.user, 1, int(number in game.match.winners)) for number, seat in enumerate(game.seats)}
    assert {tuple(row) for row in rows} == (expected if party.over else set()), "the match must count exactly once"
