"""A lobby renumbers its seats, so a seat that was read before a wait may be somebody else's after it."""

import asyncio
from types import SimpleNamespace

from bot.discord_api.api import EPHEMERAL
from bot.screens.cardlists import by_color
from bot.screens.message import button_id
from bot.screens.reader import Reader
from bot.tables.requests import Request, Verb
from bot.text.languages import ENGLISH
from cogs.play import Play
from tests.payloads import bare, buttons_of, text_of
from tests.tables.rig import CHANNEL, user_of


async def behind_a_slow_save(rig, *steps):
    rig.sqlite.delay = 0.1
    await asyncio.gather(*steps)
    rig.sqlite.delay = 0
    await rig.wait(1)


def ask_for_hand(rig, seat):
    return rig.router.press(rig.call(seat, CHANNEL, custom_id=button_id(rig.table.game.id, Request(Verb.HAND))))


def shown_seats(rig):
    """Those whose every card the one private answer names."""
    (answer,) = (payload for payload in rig.net.messages.values() if payload["flags"] & EPHEMERAL)
    buttons = [bare(button["label"]) for button in buttons_of(answer)]

    def names(hand):
        others = [card for card in hand if card.name not in buttons]
        return all(line in text_of(answer) for line in by_color(Reader(ENGLISH, None, ()), others))

    return [seat for seat, hand in enumerate(rig.match.hands) if names(hand)]


async def test_a_hand_asked_for_before_a_leave_and_the_deal_is_still_the_askers(rig):
    await rig.lobby("blast", 4)
    await behind_a_slow_save(rig, rig.request(1, Verb.LEAVE), rig.request(0, Verb.DEAL), ask_for_hand(rig, 2))
    assert shown_seats(rig) == [rig.table.game.seat_of(user_of(2))] == [1]
    assert [*rig.messages.places.ephemerals] == [1]


async def test_a_hand_asked_for_before_ones_own_join_and_the_deal_is_shown(rig):
    await rig.lobby("blast", 2)
    await behind_a_slow_save(rig, rig.request(2, Verb.JOIN), rig.request(0, Verb.DEAL), ask_for_hand(rig, 2))
    assert shown_seats(rig) == [2]


async def test_a_refused_reaction_is_explained_to_whoever_reacted(rig):
    await rig.lobby("blast", 4)
    cog, board = (
        Play(SimpleNamespace(router=rig.router, registry=rig.registry, user=None)),
        rig.messages.places.board.message,
    )
    about = {"channel_id": CHANNEL, "message_id": board, "user_id": user_of(2), "member": None}
    event = SimpleNamespace(event_type="REACTION_ADD", emoji=SimpleNamespace(name="📣"), **about)
    await behind_a_slow_save(rig, rig.request(1, Verb.LEAVE), rig.request(0, Verb.DEAL), cog.on_reaction(event))
    assert ["⚠️" in rig.panel(person) for person in (0, 2, 3)] == [False, True, False]
