"""A press within half a second of its maker's last one, on a message which that one changed, does nothing."""

import asyncio
from random import Random

import pytest

from bot.discord_api.api import Answer
from bot.engine.rules import VARIANTS
from bot.screens.message import parse_button
from bot.tables.requests import Verb
from tests.engine.positions import prompts
from tests.payloads import bare, buttons_of, cards_among
from tests.tables.rig import CHANNEL

HANDS = ("red-7 red-8 red-9 wild", "red-1 blue-8 blue-9")
HOUSES = {"classic": {"stacking": "any", "jump_in": True, "seven_zero": True}, "flip": {"jump_in": True}}
ALWAYS_COUNT = (Verb.UNO, Verb.SLAP)
PAGES = (Verb.RULES, Verb.DETAILS, Verb.LOG)


def verb(custom_id):
    return parse_button(custom_id)[1].verb


def answers(rig, since=0):
    return [kind for _, kind in rig.net.answers[since:]]


def tap(rig, seat, label, way=0):
    return rig.send(seat, rig.enabled(seat)[label], way)


def on_board(rig):
    return {b["label"]: b["custom_id"] for b in buttons_of(rig.net.messages[rig.messages.places.board.message])}


async def tap_board(rig, seat, label):
    await rig.router.press(rig.call(seat, CHANNEL, rig.messages.places.board.message, on_board(rig)[label]))


async def with_turn_after_turn(rig):
    """So that a second tap lands on a button that would work."""
    await rig.position("flash", *HANDS, options={"timer": 0}, picks=[0] * 4)
    rig.net.answers.clear()


def check_nothing_is_out_of_reach(rig, seat):
    prompt, on = prompts(rig.match).get(seat), rig.enabled(seat)
    if prompt and rig.table.ask and not rig.hand(seat).panel:
        menu = prompt.menu(rig.table.game.menu_of(seat))
        others = (*ALWAYS_COUNT, Verb.BACK, Verb.PAUSE, Verb.MORE, Verb.PICK, Verb.DRAW)
        assert sum(verb(each) not in others for each in on.values()) == len(menu.choices if menu else prompt.choices)
        if not menu:
            assert set(map(bare, cards_among(on))) == {card.name for card in prompt.plays}
            assert ("Draw" in on) == bool(prompt.draw)


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize(("players", "hoarding"), [(2, 0.05), (2, 0.45), (3, 0.3), (None, 0.2)])
async def test_whatever_a_second_tap_lands_on_it_is_acknowledged_and_does_nothing(rig, mode, players, hoarding):
    players = players or VARIANTS[mode].max_players
    rng, firsts, seconds = Random(f"{mode}{players}{hoarding}"), set(), set()
    slots = {"slots": 4 + 4 * (players == 2)} if mode == "blast" else {}
    await rig.deal(mode, players, timer=0, scoring="tally", target=5000, **HOUSES.get(mode, slots))
    rare = dict.fromkeys((Verb.PAUSE, Verb.MORE, *ALWAYS_COUNT), 0.05 / players) | {Verb.DRAW: hoarding * 3}
    for _ in range(120):
        weights = rare | dict.fromkeys((*PAGES, Verb.CONCEDE), 0) | ({Verb.SLAP: 5} if rig.match.racers else {})
        weights[Verb.LEAVE] = players == 2  # where it asks first
        live = [(seat, each) for seat in range(players) for each in rig.enabled(seat).values()]
        seat, first = rng.choices(live, [weights.get(verb(each), 1) for _, each in live])[0]
        rig.net.lag = lambda channel: rng.uniform(0.02, 0.1)
        rig.send(seat, first, way=rng.uniform(0, 0.09))
        await rig.wait(rng.uniform(0.2, 0.3))

        rig.net.lag = lambda channel: 0
        second = rng.choice([each for each in rig.enabled(seat).values() if verb(each) not in ALWAYS_COUNT])
        before, answered = (rig.table.game, rig.hand(seat).panel), len(rig.net.answers)
        await rig.send(seat, second)
        assert answers(rig, answered) == [Answer.ACKNOWLEDGE]
        assert (rig.table.game, rig.hand(seat).panel) == before

        firsts.add(verb(first))
        seconds.add(verb(second))
        await rig.wait(3.5)
        check_nothing_is_out_of_reach(rig, seat)
    assert {Verb.PICK, Verb.PLAY, Verb.DRAW} <= firsts
    assert {Verb.PLAY, Verb.PAUSE, Verb.MORE} <= seconds


@pytest.mark.parametrize("gap", [0.2, 0.3])
@pytest.mark.parametrize("label", ["Red 8", "Wild", "Draw", "Pause", "More"])
@pytest.mark.parametrize("way", [0, 2.5])
async def test_a_second_tap_is_told_by_when_it_was_made_and_not_by_when_it_arrives(rig, gap, label, way):
    await with_turn_after_turn(rig)
    tap(rig, 0, "Red 7")
    await rig.wait(gap)
    game, buttons = rig.table.game, rig.enabled(0)
    await tap(rig, 0, label, way)
    await rig.wait(1)
    assert answers(rig) == [Answer.UPDATE, Answer.ACKNOWLEDGE]
    assert (await rig.kinds(), rig.table.game, rig.enabled(0)) == (["Play"], game, buttons)


@pytest.mark.parametrize("label", ["Red 7", "Pause", "More"])
@pytest.mark.parametrize("saving", [0.4, 2])
async def test_a_second_tap_is_acknowledged_at_once_while_the_first_is_being_saved(rig, label, saving):
    await with_turn_after_turn(rig)
    rig.sqlite.delay = saving
    first = tap(rig, 0, "Red 7")
    await rig.wait(0.25)
    await tap(rig, 0, label)
    assert (answers(rig), first.done()) == ([Answer.ACKNOWLEDGE], False)
    await first
    rig.sqlite.delay = 0
    await rig.wait(1)
    assert (await rig.kinds(), rig.table.game.pause, rig.hand(0).panel) == (["Play"], None, None)
    assert "⚠️" not in rig.panel(0)


@pytest.mark.parametrize(("label", "then_offered"), [("Red 7", "Red 8"), ("Pause", "Resume"), ("More", "Rules")])
async def test_of_two_taps_that_arrive_in_the_wrong_order_only_one_counts(rig, label, then_offered):
    await with_turn_after_turn(rig)
    first = tap(rig, 0, label, way=1)
    await rig.wait(0.25)
    await asyncio.gather(first, tap(rig, 0, label))
    await rig.wait(1)
    assert answers(rig) == [Answer.UPDATE, Answer.ACKNOWLEDGE]
    assert await rig.kinds() == ["Play"] * (label == "Red 7")
    assert (then_offered in rig.enabled(0), "⚠️" in rig.panel(0)) == (True, False)


@pytest.mark.parametrize("skew", [0, -40, 40])
@pytest.mark.parametrize("ignored_one", [False, True])
async def test_a_press_after_six_tenths_of_a_second_counts(rig, skew, ignored_one):
    rig.net.skew = skew
    await with_turn_after_turn(rig)
    tap(rig, 0, "Red 7")
    await rig.wait(0.3)
    if ignored_one:
        tap(rig, 0, "Red 8")
    await rig.wait(0.3)
    await tap(rig, 0, "Red 9")
    assert answers(rig) == [Answer.UPDATE, *[Answer.ACKNOWLEDGE] * ignored_one, Answer.UPDATE]
    assert (await rig.kinds(), rig.match.discards[-1].name) == (["Play", "Play"], "Red 9")


async def test_two_presses_that_were_made_apart_both_count_though_they_arrive_together(rig):
    await with_turn_after_turn(rig)
    first = tap(rig, 0, "Red 7", way=0.7)
    await rig.wait(0.6)
    await asyncio.gather(first, tap(rig, 0, "Pause", way=0.15))
    assert (await rig.kinds(), rig.table.game.stopped) == (["Play"], True)


async def test_uno_always_counts(rig):
    await rig.position("classic", "red-7 red-8", HANDS[1])
    tap(rig, 0, "Red 7")
    await rig.wait(0.2)
    await tap(rig, 0, "UNO!")
    assert (await rig.kinds(), rig.match.called) == (["Play", "Uno"], (0,))


async def test_slap_always_counts(rig):
    await rig.position("flash", "red-slap red-1 red-2", HANDS[1], "green-7 green-8")
    await rig.click(0, "Red Slap")
    tap(rig, 1, "More")
    await rig.wait(0.2)
    await tap(rig, 1, "SLAP!")
    assert dict(rig.table.game.slap_times) == {1: 200}


async def test_another_persons_press_counts(rig):
    await rig.position("classic", *HANDS)
    tap(rig, 0, "Red 7")
    await rig.wait(0.2)
    await tap(rig, 1, "Red 1")
    assert await rig.kinds() == ["Play", "Play"]


async def test_another_persons_press_on_the_same_message_counts(rig):
    await rig.position("classic", *HANDS)
    await tap_board(rig, 0, "Pause")
    await rig.wait(0.2)
    await tap_board(rig, 1, "Resume")
    assert not rig.table.game.stopped


@pytest.mark.parametrize("page", ["Rules", "Details"])
async def test_a_second_tap_on_a_message_that_a_new_one_has_pushed_up_does_nothing(rig, page):
    await with_turn_after_turn(rig)
    await rig.click(0, "More")
    await rig.lift_finger(0)
    hand, back = rig.panel_id(0), rig.enabled(0)["Back"]
    tap(rig, 0, page)
    await rig.wait(0.2)
    await rig.router.press(rig.call(0, rig.net.channel_of[hand], hand, back))
    assert answers(rig) == [Answer.UPDATE, Answer.MESSAGE, Answer.ACKNOWLEDGE]
    assert "Back" in [button["label"] for button in buttons_of(rig.net.messages[hand])]


async def test_a_press_in_another_chat_counts(rig):
    await with_turn_after_turn(rig)
    await tap_board(rig, 0, "Details")
    await rig.wait(0.2)
    await tap(rig, 0, "Red 7")
    assert rig.table.game.moves == 1


async def test_a_second_tap_on_the_message_that_the_first_made_does_nothing(rig):
    await with_turn_after_turn(rig)
    await rig.click(0, "More")
    await rig.click(0, "Details")
    await rig.wait(0.2)
    await tap(rig, 0, "Match log")
    assert answers(rig) == [Answer.UPDATE, Answer.MESSAGE, Answer.ACKNOWLEDGE]


async def test_a_double_tap_on_leave_does_not_concede(rig):
    await with_turn_after_turn(rig)
    for label in ("Red 7", "More", "Leave"):
        await rig.click(0, label)
    await rig.wait(0.25)
    await tap(rig, 0, "Concede")
    assert not rig.table.game.over
    await rig.click(0, "Concede")
    assert rig.table.game.over


@pytest.mark.parametrize("mode", VARIANTS)
async def test_a_second_tap_on_the_board_does_nothing_either(rig, mode):
    await rig.lobby(mode, 2, scoring="points")
    for label in ("Deal", "Pause", "Resume", "Next round"):
        if label == "Next round":
            await rig.all_ready()
            await rig.wait(4)
            await rig.arrange("red-7", "blue-1")
            await rig.click(0, "Red 7")
        await rig.wait(1)
        before = rig.table.game
        await tap_board(rig, 0, label)
        await rig.wait(0.25)
        game, answered, buttons = rig.table.game, len(rig.net.answers), on_board(rig)
        assert game != before, label
        for second in buttons:
            await tap_board(rig, 0, second)
        assert (answers(rig, answered), rig.table.game) == ([Answer.ACKNOWLEDGE] * len(buttons), game), label
