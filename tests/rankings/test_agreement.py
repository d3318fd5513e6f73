"""Whatever happens at a table, all who read its result say the same."""

import re
from copy import copy
from random import Random

import pytest
from msgspec.structs import replace

from bot.commands.replay import _report
from bot.computer.levels import Level, choose
from bot.engine import codec
from bot.engine.actions import NextRound, Slap
from bot.engine.replays.record import record_of
from bot.engine.replays.replay import replay
from bot.engine.rules import VARIANTS
from bot.engine.views import player_view
from bot.rankings import ledger
from bot.rankings.ratings import rating, settle
from bot.rankings.result import result_of, with_verdict
from bot.screens.pages.match_log import match_log
from bot.screens.pages.rankings import history_page
from bot.screens.reader import Reader
from bot.tables.clocks import Clocks
from bot.tables.draft import Draft
from bot.tables.game import Game, Person, Seat, TournamentPart
from bot.tables.handling.handler import RequestHandler
from bot.tables.requests import Request, Verb
from bot.tables.table import Table
from bot.text.languages import ENGLISH
from bot.tournaments import stages
from bot.tournaments.state import Entrant, Seating, Tournament
from db.stores.results import Finisher
from db.stores.stats import Totals
from tests.payloads import text_of
from tests.tables.rig import CHANNEL, GUILD

USERS, MODERATOR = range(1, 6), 9
UPSETS = [Verb.LEAVE, Verb.JOIN, Verb.KICK, Verb.KICK, Verb.STOP, Verb.END_MATCH, Verb.AGREE, "away", "away"]


class Evening:
    """One table, with its log, and no clocks."""

    def __init__(self, rng, number, mode):
        seats = [Seat(user, f"p{user}") for user in rng.sample(USERS, rng.randint(1, 4))]
        seats += [Seat(0, name, Level.EASY) for name in ("Bolt", "Chip")[: rng.randint(len(seats) < 2, 2)]]
        scoring = rng.choice(["single", "single", "points", "tally"])
        options = VARIANTS[mode].choose(VARIANTS[mode].defaults, {"scoring": scoring, "target": 60})
        game = Game(f"{GUILD}-{number:010}", GUILD, CHANNEL, mode, options, seats[0].user, tuple(seats), 0, 0)
        game.tournament_part = TournamentPart("night", 0, 0) if rng.random() < 0.3 else None
        self.rng, self.game, self.log, self.entrants = rng, game, [], tuple(map(Entrant, seats))
        self.edit(lambda draft: draft.deal(str(rng.random())))

    def edit(self, change):
        draft = Draft(self.game, 0)
        if not change(draft):
            self.game, self.log = draft.game, self.log + [draft.logged] * bool(draft.logged)

    def ask(self, user, verb, number=0):
        person, request = Person(user, f"p{user}", user == MODERATOR), Request(verb, self.game.match.prompt, number)
        self.edit(lambda draft: RequestHandler(draft, person, Clocks(), (), str).handle(request))

    def move(self, draft):
        match = draft.game.match
        if (seat := match.actor) is None:
            return draft.act(Slap(match.racers[0]) if match.racers else NextRound())
        own = draft.game.seats[seat]
        draft.change_seat(seat, **{"covered": own.covered + 1} if own.away else {"unmoved": False})
        return draft.act(choose(player_view(match, seat), Level.NORMAL, self.rng))

    def play(self):
        rng, odds = self.rng, self.rng.choice([0, 0.02, 0.1])
        while not self.game.over:
            upset, people = rng.choice(UPSETS), self.game.people
            if rng.random() >= odds * (1 if self.game.in_play else 8):
                self.edit(self.move)
            elif upset == "away":
                self.edit(lambda draft, people=people: draft.send_away(rng.choice(people)) if people else None)
            else:
                self.ask(
                    rng.choice([*USERS, self.game.host or 1, *[MODERATOR] * (upset is not Verb.JOIN)]),
                    upset,
                    rng.choice(USERS),
                )
        return self


def places_in(text, pattern):
    return {name: int(place) for place, names in re.findall(pattern, text) for name in re.findall(r"\w+", names)}


async def check_readers(rig, evening, entry):
    game, result = evening.game, result_of(evening.game)
    names = [seat.name for seat in game.seats]
    places = {names[each.seat]: each.rank + 1 for each in result.finishers} if result.counts else {}
    winners = {names[seat] for seat in result.winners}
    assert all(places[name] == 1 for name in winners)

    table = Table(rig.registry, game)
    table.entry, hands = entry, [seat for seat in game.people if seat in game.match.playing]
    messages = rig.registry.watch(table, table.watcher.kept())
    screens = {"": messages.board} | {names[seat]: messages.hand_of(game.seats[seat].user) for seat in hands}
    for owner, screen in screens.items():
        text = text_of(screen.render().payload())
        numbered = re.sub("(?m)^[🥇🥈🥉]", lambda medal: f"{'🥇🥈🥉'.index(medal[0]) + 1}\\.", text)
        assert places_in(numbered, r"(?m)^(\d+)\\\. \*\*(\w+)") == places
        headline = "".join(re.findall(r"(?m)^# 🏆 .*", text)).replace("You", f"**{owner}**")
        assert set(re.findall(r"\*\*(\w+)", headline)) == (set() if game.closed else winners)

    record = record_of(game.match, game.first_players, names, evening.log)
    page = match_log(game, record, ENGLISH)
    log = page.files[0].data.decode() if page.files else text_of(page.payload()).replace("*", "")
    assert places_in(log, r"Place (\d+): (\w+)") == places
    assert set(re.findall(r"(\w+) won the match", log)) == winners

    replayed = replay(codec.encode(with_verdict(record, game)))
    told = "\n".join(_report(replayed))
    assert (replayed.discrepancy, places_in(told, r"Place (\d+): (.*)")) == (None, places)
    assert set(re.findall(r"\w+", "".join(re.findall(r"(?m)^Match won by (.*)", told)))) - {"and", "nobody"} == winners

    for own in [each for each in result.finishers if each.player and result.counts and not entry.struck]:
        matches = [each for each in await rig.db.history.recent(GUILD, own.player, 99) if each.table == game.id]
        said = "conceded" if own.conceded else "won" if own.won else f"place {places[own.name]} of"
        assert said in text_of(history_page(Reader(ENGLISH, None, ()), own.player, own.name, matches, []).payload())

    if game.tournament_part and result.counts:
        seating = Seating(game.id, 1, tuple(range(len(names))))
        night = Tournament(1, "", 1, 1, 1, game.mode, game.options, 6, 1, 0, "", evening.entrants, 1, (seating,))
        stages.score(night, game.id, game)
        scores = {score.entrant: score for score in night.seatings[0].scores}
        assert {names[seat] for seat, score in scores.items() if score.won} <= winners
        for one in scores:
            for other in scores.keys() - result.forfeited:
                assert (scores[one].points > scores[other].points) == (places[names[one]] < places[names[other]])


async def recount(rig, mode):
    matches = {each.number: each for user in USERS for each in await rig.db.history.recent(GUILD, user, 99)}
    totals = {}
    for _, match in sorted(matches.items()):
        if match.counts and not match.struck:
            before = [totals.get(each.player) or Totals(each.player, each.name) for each in match.finishers]
            after, rated = settle(match.finishers, before), [each.rank for each in match.finishers if each.rated]
            for own, old, new in zip(match.finishers, before, after, strict=True):
                assert own.gain == rating(new) - rating(old)
                assert own.gain <= 0 or not (own.conceded or own.rank == max(rated))
                assert own.gain >= 0 or not own.won
            totals |= {own.player: own for own in after if own.player}
    assert totals == {user: own for user in USERS if (own := await rig.db.stats.of(GUILD, mode, user))}


@pytest.mark.parametrize("seed", [*range(22), 46, 138])
async def test_every_reader_agrees_and_the_totals_equal_a_recount(rig, seed):
    rng, evenings, mode = Random(seed), [], [*VARIANTS][seed % len(VARIANTS)]
    for number in range(8):
        evenings.append(Evening(rng, number, mode).play())
        await rig.db.tables.add(evenings[-1].game.id, GUILD, CHANNEL, rig.registry.fence, "")
        await check_readers(rig, evenings[-1], await ledger.enter(rig.db, evenings[-1].game, 1))
        if rng.random() < 0.2:
            await ledger.strike(rig.db, GUILD, rng.randint(1, len(evenings)))
        for evening in [each for each in evenings if each.game.awaits_agreement and rng.random() < 0.5]:
            for seat in evening.game.awaits_agreement:
                evening.ask(evening.game.seats[seat].user, Verb.AGREE)
                await check_readers(rig, evening, await ledger.enter(rig.db, evening.game, 1))
        await recount(rig, mode)


@pytest.mark.parametrize("ranks", [(0, 1, 1), (0, 1, 2), (0, 0, 2), (0, 1), (0, 1, 2, 3, 3, 3)])
def test_however_long_a_run_lasts_last_place_never_gains_and_first_never_loses(ranks):
    totals = [Totals(user, "", mu=25 + 9 * (user == 0)) for user in range(len(ranks))]
    finishers = [Finisher(n, n, "", rank, rank == 0, rank > 0, True, False) for n, rank in enumerate(ranks)]
    for _ in range(60):
        before, totals = totals, settle(finishers, totals)
        gains = [(rank, rating(new) - rating(old)) for rank, old, new in zip(ranks, before, totals, strict=True)]
        assert all((rank > 0 or gain >= 0) and (rank < max(ranks) or gain <= 0) for rank, gain in gains)


async def test_a_result_that_an_earlier_version_stored_stays_as_it_is(rig):
    evening = next(each for n in range(99) if len((each := Evening(Random(n), n, "classic").play()).game.people) > 2)
    await rig.db.tables.add(evening.game.id, GUILD, CHANNEL, rig.registry.fence, "")
    await ledger.enter(rig.db, evening.game, 1)
    await rig.db.connection.run("UPDATE uno_finishers SET rank = 7 WHERE rank > 0")
    assert {each.rank for each in (await ledger.enter(rig.db, copy(evening.game), 1)).finishers} == {0, 7}


def test_a_verdict_that_does_not_fit_its_match_does_not_verify():
    evening = Evening(Random(1), 1, "classic")
    evening.ask(MODERATOR, Verb.STOP)
    record = with_verdict(record_of(evening.game.match, evening.game.first_players, [], []), evening.game)
    assert (record.record, replay(codec.encode(record)).outcome()["verdict"]["counts"]) == (3, False)
    for wrong in ({"places": ((0,), (0,))}, {"places": ((20,),)}, {"winners": (1,), "places": ((0,), (1,))}):
        assert replay(codec.encode(replace(record, verdict=replace(record.verdict, **wrong)))).discrepancy
