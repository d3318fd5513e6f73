"""Only playing moves a rating."""

from copy import copy
from itertools import permutations
from random import Random

import pytest

from bot.computer.levels import Level, choose
from bot.engine.actions import NextRound, Slap
from bot.engine.rules import VARIANTS
from bot.engine.views import player_view
from bot.rankings.ratings import rating, settle
from bot.rankings.result import Why, result_of
from bot.tables.clocks import Clocks
from bot.tables.draft import Draft
from bot.tables.game import Game, Person, Seat
from bot.tables.handling.handler import RequestHandler
from bot.tables.requests import Request, Verb
from db.stores.results import Finisher
from db.stores.stats import Totals


def ask(game, user, verb, number=0, *, moderator=False):
    draft = Draft(game, 0)
    request = Request(verb, game.match.prompt, number)
    refusal = RequestHandler(draft, Person(user, f"p{user}", moderator), Clocks(), (), lambda: "").handle(request)
    return game if refusal else draft.game


def play(game, rng, moves):
    for _ in range(moves):
        if game.over:
            break
        draft, match = Draft(game, 0), game.match
        if match.actor is None:
            draft.act(Slap(match.racers[0]) if match.racers else NextRound())
        else:
            draft.act(choose(player_view(match, match.actor), Level.EASY, rng))
            draft.change_seat(match.actor, unmoved=False)
        game = draft.game
    return game


def table(people, computers=0, mode="classic", seed="seed", **options):
    seats = (*(Seat(user, f"p{user}") for user in range(1, people + 1)), *[Seat(0, "Bolt", Level.EASY)] * computers)
    draft = Draft(Game("1-a", 1, 2, mode, VARIANTS[mode].choose(VARIANTS[mode].defaults, options), 1, seats, 0, 0), 0)
    draft.deal(seed)
    return draft.game


def under_way(people, computers=0, **options):
    game = play(table(people, computers, scoring="points", **options), Random(0), 4 * (people + computers))
    assert not any(seat.unmoved for seat in game.seats)
    return game


def opponents_of(game, user):
    return [seat for seat in game.people if seat in game.match.playing and game.seats[seat].user != user]


def by_user(game):
    return {each.player: each for each in result_of(game).finishers}


def ratings_by_losing(user, rated, before):
    """Whatever the order of the others."""
    for others in permutations([each for each in rated if each != user]):
        order = [*others, user]
        finishers = [Finisher(0, each, "", rank, rank == 0, rank > 0, True, False) for rank, each in enumerate(order)]
        yield rating(settle(finishers, [before[each] for each in order])[-1])


@pytest.mark.parametrize("seed", range(250))
def test_nobody_who_has_moved_does_better_by_cutting_a_match_short_than_by_losing_it(seed):
    rng = Random(seed)
    people, mode = rng.randint(2, 4), rng.choice([*VARIANTS])
    computers, options = rng.randint(0, 2), {"scoring": rng.choice(["points", "tally", "single"]), "target": 150}
    if seed >= 150 and VARIANTS[mode].formats:
        computers = rng.choice([4, 6]) - people
        options = options | {"teams": True} if seed % 2 else {"finish": "all"}
    game = table(people, computers, mode, str(seed), **options)
    before = {
        user: Totals(user, "", 5, streak=3, rated_games=5, mu=rng.uniform(15, 35), sigma=rng.uniform(1, 8))
        for user in range(people + 1)
    }
    cutters, shown = set(), 0
    while not game.over:
        game = play(game, rng, rng.choice([1, 8, 60]))
        user, verb = (
            rng.randint(1, people),
            rng.choice([Verb.STOP, Verb.END_MATCH, Verb.KICK, Verb.LEAVE, *[Verb.JOIN] * 3]),
        )
        was, game = game, ask(game, user, verb, rng.randint(1, people), moderator=game.seat_of(user) is not None)
        if len(game.concessions) > len(was.concessions):
            cutters.add(user)
        elif (
            verb is not Verb.JOIN
            and game is not was
            and was.seat_of(user) in was.match.playing
            and opponents_of(was, user)
        ):
            (gone,) = {*was.seated} - {*game.seated}
            assert gone not in was.match.playing or (was.options.scoring == "single" and gone in was.match.out), (
                "only someone who is waiting, or has their place, goes at no cost"
            )
    result = result_of(game)
    after = dict(
        zip(result.finishers, settle(result.finishers, [before[each.player] for each in result.finishers]), strict=True)
    )
    rated = [each.player for each in result.finishers if each.rated]
    for finisher, totals in after.items():
        seat = game.seats[finisher.seat]
        if seat.unmoved:
            assert not finisher.rated
        elif seat.user in cutters:
            opponents = [each for each in result.finishers if each.player and not game.seats[each.seat].unmoved]
            sides = {each.team or each.player for each in opponents}
            assert (result.counts, finisher.lost, totals.streak, finisher.rated) == (True, True, 0, len(sides) > 1)
            assert not finisher.rated or rating(totals) <= min(ratings_by_losing(seat.user, rated, before))
            shown += 1
    assert shown == len({user for user in cutters if not game.seats[game.seat_ever_of(user)].unmoved})


def test_a_host_who_kicks_the_leader_concedes_to_them():
    game = copy(under_way(2))
    game.match = copy(game.match)
    game.match.scores = (0, 480)
    game = ask(game, 1, Verb.KICK, 2)
    assert (by_user(game)[2].won, by_user(game)[1].conceded, result_of(game).why) == (True, True, Why.RATED)


@pytest.mark.parametrize("verb", [Verb.STOP, Verb.KICK])
def test_it_costs_nothing_once_every_other_person_has_agreed(verb):
    game = play(ask(under_way(3, target=1), 1, verb, 3), Random(1), 5000)
    assert game.awaits_agreement == (1, 2)
    game = ask(game, 2, Verb.AGREE)
    assert by_user(ask(game, 1, Verb.AGREE))[1].conceded
    result = result_of(ask(game, 3, Verb.AGREE))
    assert not any(each.conceded for each in result.finishers)
    assert (result.why, result.counts) == ((Why.AGREED, False) if verb is Verb.STOP else (Why.RATED, True))


def test_an_early_end_that_all_agree_to_stands_on_its_scores():
    game, rng = under_way(2), Random(0)
    while game.match.in_play:
        game = play(game, rng, 1)
    game.host = leader = game.match.round_winner + 1
    game = ask(game, leader, Verb.END_MATCH)
    assert (by_user(game)[leader].won, by_user(game)[3 - leader].won) == (False, True)
    assert by_user(ask(game, 3 - leader, Verb.AGREE))[leader].won


def test_kicking_someone_for_whom_a_computer_stands_in_is_free_and_spares_them_nothing():
    draft = Draft(under_way(2), 0)
    draft.send_away(1)
    game = ask(draft.game, 1, Verb.KICK, 2)
    assert (by_user(game)[1].won, by_user(game)[2].lost, by_user(game)[2].rated) == (True, True, True)


@pytest.mark.parametrize("verb", [Verb.STOP, Verb.KICK])
def test_a_moderator_who_is_not_playing_moves_no_rating(verb):
    result = result_of(ask(under_way(2), 9, verb, 2, moderator=True))
    assert not any(each.rated or (each.lost and each.player) for each in result.finishers)


@pytest.mark.parametrize("computers", [1, 2])
@pytest.mark.parametrize("verb", [Verb.LEAVE, Verb.STOP])
def test_with_no_other_person_playing_nobody_concedes(computers, verb):
    game = ask(under_way(1, computers), 1, verb)
    assert (game.concessions, result_of(game).counts, result_of(game).why) == ((), False, Why.TOO_FEW)


def test_a_stop_before_ones_own_first_move_is_called_that():
    game = copy(under_way(3))
    game.seats = (Seat(1, "p1", dealt=True, unmoved=True), *game.seats[1:])
    assert result_of(ask(game, 1, Verb.STOP)).why is Why.TOO_SOON


def test_someone_who_leaves_and_comes_back_has_conceded_even_if_they_then_win():
    outcomes = [
        play(ask(ask(under_way(3, target=200), 2, Verb.LEAVE), 2, Verb.JOIN), Random(n), 9999) for n in range(9)
    ]
    assert any(game.match.winners == (1,) for game in outcomes)
    assert all(by_user(game)[2].lost and by_user(game)[2].rank == 2 for game in outcomes)


def test_a_leaver_is_not_spared_by_a_later_stop():
    game = ask(ask(under_way(3), 3, Verb.LEAVE), 9, Verb.STOP, moderator=True)
    assert [(each.lost, each.rated) for each in result_of(game).finishers] == [
        (False, True),
        (False, True),
        (True, True),
    ]
