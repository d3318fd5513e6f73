"""A small lasting result for each match, and the totals that follow from them."""

import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import astuple, dataclass, fields, replace
from itertools import groupby
from typing import Any, Final, NamedTuple

import msgspec

from db.connection import Connection, Row, Session, as_text
from db.ranges import CHANGE, COUNT, FLAG, ID, MOMENT, within
from db.stores.stats import Totals, read_totals, totals_of, write_totals

RECOUNTED: Final = 1000  # the most matches that are counted again at once, since other saves wait meanwhile
_STEP: Final = 200


@dataclass(frozen=True, slots=True)
class Finisher:
    seat: int
    player: int  # 0 for a computer, and for someone who is not counted or has been forgotten
    name: str
    rank: int  # from 0; equals share one
    won: bool
    lost: bool
    rated: bool
    conceded: bool
    score: int = 0
    feats: int = 0
    best_slap: int | None = None
    gain: int = 0  # of rating
    team: int = 0  # from 1, if the match had teams


@dataclass(frozen=True, slots=True)
class Match:
    number: int  # in its server
    table: str
    mode: str
    ended: float
    why: str
    counts: bool
    struck: bool
    finishers: tuple[Finisher, ...] = ()
    before: tuple[Totals, ...] = ()  # for each finisher


class Rating(NamedTuple):
    """The arithmetic, which the store leaves to its caller."""

    settle: Callable[[Sequence[Finisher], Sequence[Totals]], Sequence[Totals]]
    shown: Callable[[Totals], int]


class TooOld(Exception):
    """More than `RECOUNTED` matches have followed."""


SOUND: Final = " AND ".join(
    [
        within("r", number=COUNT, ended=MOMENT, counts=FLAG, struck=FLAG),
        within("f", seat=COUNT, player=ID, rank=COUNT, won=FLAG, lost=FLAG, rated=FLAG, conceded=FLAG),
        within("f", score=CHANGE, feats=COUNT, gain=CHANGE, team=COUNT),
    ]
)
_COLUMNS: Final = [field.name for field in fields(Finisher)]
_SELECT: Final = (
    f"SELECT r.number, table_id, mode, ended, why, counts, struck, {', '.join(_COLUMNS)}, earlier FROM uno_results r"
    f" JOIN uno_finishers f ON f.guild = r.guild AND f.number = r.number WHERE r.guild = $1 AND {SOUND}"
)
_MARK_COUNTED: Final = "UPDATE uno_tables SET counted = 1 WHERE id = $1 AND counted <> 1"
_RESULT_OF_TABLE: Final = "SELECT 1 FROM uno_results WHERE table_id = $1"
_UPSERT: Final = (
    f"INSERT INTO uno_finishers (guild, number, {', '.join(_COLUMNS)}, earlier)"
    f" VALUES ({', '.join(f'${n + 1}' for n in range(len(_COLUMNS) + 3))}) ON CONFLICT (guild, number, seat)"
    f" DO UPDATE SET {', '.join(f'{name} = EXCLUDED.{name}' for name in (*_COLUMNS[1:], 'earlier'))}"
)


class Results:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def record(self, guild: int, match: Match, rating: Rating) -> Match | None:
        """Count a table's match once, under the server's next number; or again, if its result has changed since."""
        async with self._connection.transaction() as session:
            if await session.run(f"{_MARK_COUNTED} AND NOT EXISTS ({_RESULT_OF_TABLE}) RETURNING 1", match.table):
                return await self._add(session, guild, match, rating)
            old = await read_matches(session.run, guild, "table_id = $2", match.table)
            if not old or _gist(old[0]) == _gist(match):
                return old[0] if old else None  # a version that kept no results has counted it
            earlier = {each.seat: totals for each, totals in zip(old[0].finishers, old[0].before, strict=True)}
            if earlier.keys() != {each.seat for each in match.finishers}:
                return None  # a row is damaged, so the match stays as it was counted
            before = tuple(earlier[each.seat] for each in match.finishers)
            amended = replace(match, number=old[0].number, struck=old[0].struck, before=before)
            try:
                return await self._recount(session, guild, amended, rating, old[0].before)
            except TooOld:
                return old[0]

    async def strike(self, guild: int, number: int, rating: Rating) -> Match | None:
        """Make the totals as if that match had not been played. Returns it as it was. Raises `TooOld`."""
        async with self._connection.transaction() as session:
            found = await read_matches(session.run, guild, "r.number = $2", number)
            if found and not found[0].struck:
                await self._recount(session, guild, replace(found[0], struck=True), rating)
            return found[0] if found else None

    async def erase(self, player: int) -> None:
        """Their place stays, with no name, so that the others' ratings can still be counted again."""
        sql = (
            "UPDATE uno_finishers SET player = 0, name = '' WHERE (guild, number, seat) IN (SELECT guild, number, seat"
            f" FROM uno_finishers WHERE player = $1 AND player <> 0 LIMIT {_STEP}) RETURNING 1"
        )
        while True:
            async with self._connection.transaction() as session:  # or a recount could write back what it had read
                if not await session.run(sql, player):
                    return

    async def _add(self, session: Session, guild: int, match: Match, rating: Rating) -> Match:
        number = await next_number(session, guild)
        await session.run(
            "INSERT INTO uno_results VALUES ($1, $2, $3, $4, $5, $6, $7, 0)",
            *(guild, number, match.table, match.mode, match.ended, match.why, int(match.counts)),
        )
        known = await read_totals(session, guild, match.mode, [each.player for each in match.finishers if each.player])
        before = tuple(known.get(each.player) or Totals(each.player, each.name) for each in match.finishers)
        match, after = _settled(replace(match, number=number, before=before), rating)
        await session.run_many(_UPSERT, _rows(guild, match))
        await write_totals(session, guild, match.mode, [own for own in after if own.player and match.counts])
        return match

    async def _recount(
        self, session: Session, guild: int, changed: Match, rating: Rating, counted: Sequence[Totals] = ()
    ) -> Match:
        """`counted` are the earlier totals of those whom the match was counted for, and may no longer be."""
        if await next_number(session, guild) - changed.number > RECOUNTED:
            raise TooOld
        await session.run(
            "UPDATE uno_results SET why = $3, counts = $4, struck = $5 WHERE guild = $1 AND number = $2",
            *(guild, changed.number, changed.why, int(changed.counts), int(changed.struck)),
        )
        later = await read_matches(session.run, guild, "r.number > $2 AND mode = $3", changed.number, changed.mode)
        totals = {own.player: own for own in counted if own.player}  # of the players whom the change has reached
        recounted: list[Match] = []
        for match in (changed, *later):
            if match is changed or any(each.player in totals for each in match.finishers):
                pairs = zip(match.finishers, match.before, strict=True)
                before = tuple(totals.get(each.player) or replace(old, player=each.player) for each, old in pairs)
                match, after = _settled(replace(match, before=before), rating)
                totals |= {own.player: own for own in after if own.player}
                recounted.append(match)
        await session.run_many(_UPSERT, [row for match in recounted for row in _rows(guild, match)])
        await write_totals(session, guild, changed.mode, list(totals.values()))
        return recounted[0]


async def next_number(session: Session, guild: int) -> int:
    """Both tables are asked, in case the last number is damaged in one."""
    last = "SELECT max(number) FROM {} WHERE guild = $1 AND number BETWEEN {} AND {}".format
    rows = await session.run(f"{last('uno_results', *COUNT)} UNION {last('uno_finishers', *COUNT)}", guild)
    return 1 + max(int(number or 0) for (number,) in rows)


async def read_matches(
    run: Callable[..., Awaitable[Sequence[Row]]], guild: int, condition: str, *parameters: object
) -> list[Match]:
    """Oldest first. `condition` is SQL, with parameters from `$2`."""
    rows = await run(f"{_SELECT} AND {condition} ORDER BY r.number, rank, seat", guild, *parameters)
    matches = []
    for _, group in groupby(rows, key=lambda row: row[0]):
        own: list[tuple[Any, ...]] = [tuple(row) for row in group]
        number, table, mode, ended, why, counts, struck = own[0][:7]
        finishers = tuple(_finisher(*row[7:-1]) for row in own)
        before = tuple(_earlier(each, row[-1]) for each, row in zip(finishers, own, strict=True))
        head = (int(number), as_text(table), as_text(mode), ended, as_text(why), bool(counts), bool(struck))
        matches.append(Match(*head, finishers, before))
    return matches


def _finisher(seat: int, player: int, name: object, rank: int, *rest: Any) -> Finisher:
    won, lost, rated, conceded, score, feats, best_slap, gain, team = rest
    return Finisher(
        *(int(seat), int(player), as_text(name), int(rank), bool(won), bool(lost), bool(rated), bool(conceded)),
        *(int(score), int(feats), best_slap if type(best_slap) is int and 0 <= best_slap < 2**31 else None, int(gain)),
        int(team),
    )


def _earlier(finisher: Finisher, text: object) -> Totals:
    try:
        values = msgspec.json.decode(as_text(text) or "[]", type=list[int | float | None])
    except msgspec.DecodeError:
        values = []
    return totals_of([finisher.player, finisher.name, *values]) or Totals(finisher.player, finisher.name)


def _settled(match: Match, rating: Rating) -> tuple[Match, Sequence[Totals]]:
    after = rating.settle(match.finishers, match.before) if match.counts and not match.struck else match.before
    gains = [rating.shown(new) - rating.shown(old) for old, new in zip(match.before, after, strict=True)]
    finishers = tuple(replace(each, gain=gain) for each, gain in zip(match.finishers, gains, strict=True))
    return replace(match, finishers=finishers), after


def _rows(guild: int, match: Match) -> list[Row]:
    return [
        (
            *(guild, match.number),
            *(int(value) if isinstance(value, bool) else value for value in astuple(finisher)),
            json.dumps(astuple(old)[2:], separators=(",", ":")) if old.games else "",
        )
        for finisher, old in zip(match.finishers, match.before, strict=True)
    ]


def _gist(match: Match) -> tuple[object, ...]:
    """What an agreement can change. A result that an earlier version placed otherwise stays as it is."""
    people = {(each.seat, each.conceded, bool(each.player)) for each in match.finishers}
    return match.counts, people
