"""What the visitor can do, and how time passes, without a browser."""

import re

import pytest

from bot.demo.simulation import MESSAGES_KEPT
from bot.demo.slash import Mistake
from bot.demo.world import open_world
from tests.payloads import buttons_of, text_of


def buttons(message):
    return {button["label"]: button["custom_id"] for button in buttons_of(message)}


async def test_options_of_every_kind_reach_the_bot(world):
    async with world.visit() as visitor:
        await visitor.type("/uno settings allow_channel:#table threads:False blast_slots: 7")
        await visitor.type("  UNO stats player:@guest ")
        await visitor.type("/uno flash start timer:4 scoring:tally target:200")
    settings, stats, lobby = world.view["channel"]
    assert "7 slots" in text_of(settings) and f"<#{visitor.home.id}>" in text_of(settings)
    assert stats["ephemeral"] and "**Guest** has not finished" in text_of(stats)
    assert "Lowest total wins when someone reaches 200 · 4 s a turn" in text_of(lobby)


async def test_a_mistyped_command_is_explained_and_never_sent(world):
    explanations = {
        "hello": "Commands start with /uno.",
        "/": "Commands start with /uno.",
        "/uno": "/uno help lists them all.",
        "/uno dance": "/uno help lists them all.",
        "/uno blast": "Did you mean /uno blast start?",
        "/uno blast start 6": "Write “6” as name:value.",
        "/uno blast start holes:6": (
            "There is no option “holes”. /uno blast start takes scoring, target, slots, timer, rounds, teams,"
        ),
        "/uno blast start slots:2": "slots must be a whole number from 3 to 8.",
        "/uno blast start slots:": "slots must be a whole number from 3 to 8.",
        "/uno blast start slots:²": "slots must be a whole number from 3 to 8.",
        "/uno blast start slots:4 slots:5": "slots is given twice.",
        "/uno flash start timer:5": "timer must be 4 or 6 or 0.",
        "/uno settings threads:maybe": "threads must be true or false.",
        "/uno stats player:Bolt": "player must be @guest or @friend: this server has no other.",
        "/uno kick": "/uno kick needs player:",
        "/uno stop now": "/uno stop takes no options.",
    }
    async with world.visit() as visitor:
        for text, explanation in explanations.items():
            with pytest.raises(Mistake) as mistake:
                await visitor.type(text)
            assert explanation in str(mistake.value), text
    assert world.view["channel"] == []


async def test_a_one_click_start_stops_the_game_before_it(world):
    async with world.visit() as visitor:
        await visitor.play("blast")
        await visitor.play("flash")
    old, new, ping = world.view["channel"]
    assert "stopped" in text_of(old)
    assert new["command"] == "uno flash start" and "Ready check" in text_of(new)
    assert "Press **Ready**" in ping["content"]


async def test_the_page_follows_a_game_into_its_thread_and_back(world):
    async with world.visit() as visitor:
        await visitor.type("/uno settings threads:true")
        await visitor.play("flash")
    assert re.fullmatch("UNO Flash · Guest · [0-9a-f]{4}", world.view["place"])
    assert "Ready check" in text_of(world.view["channel"][-2])
    async with world.visit() as visitor:
        await visitor.type("/uno settings threads:false")
        await visitor.play("blast")
    assert world.view["place"] == "table"
    assert "My hand" in buttons(world.view["channel"][-1])


async def test_a_press_on_what_has_gone_changes_nothing(world):
    async with world.visit() as visitor:
        await visitor.type("/uno blast start")
    (lobby,) = world.view["channel"]
    board, add = int(lobby["id"]), buttons(lobby)["Add computer"]
    async with world.visit() as visitor:
        await visitor.click(board, add)
    before = world.view
    async with world.visit() as visitor:
        await visitor.click(board, add)
        await visitor.click(1, add)
        await visitor.toggle_reaction(1, "📣")
        await visitor.toggle_reaction(board, "📣")
        visitor.dismiss(1)
        visitor.dismiss(board)
    assert "Bolt: normal" in buttons(before["channel"][0])
    assert world.view == before


async def test_the_simulator_does_not_pile_up_its_past(world):
    backend = world.simulation.backend
    for _ in range(MESSAGES_KEPT + 3):
        async with world.visit() as visitor:
            await visitor.type("/uno help")
        await world.advance(300)
    assert len(world.view["channel"]) == MESSAGES_KEPT
    assert len(backend.interactions) == len(backend.interaction_tokens) <= 4
    assert backend.transcript == backend.http_requests == []


async def test_a_seed_decides_the_whole_game():
    async def board_after_a_while(seed):
        async with open_world(seed) as world:
            async with world.visit() as visitor:
                await visitor.play("blast")
            await world.advance(70)
            return text_of(world.view["channel"][1])

    assert await board_after_a_while("a") == await board_after_a_while("a") != await board_after_a_while("b")
