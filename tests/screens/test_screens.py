"""Every screen of random games, with the longest names and the longest emoji that there can be."""

from copy import copy
from random import Random

import pytest

from bot.engine.actions import Play, Slap, Timeout, Uno
from bot.engine.cards import CARDS, COLORS
from bot.engine.rules import VARIANTS, legal_moves
from bot.engine.state import replaced
from bot.screens import pages
from bot.screens.board import board
from bot.screens.message import parse_button, plain
from bot.screens.panel import panel
from bot.tables.game import SLOT_MENU
from bot.tables.preferences import Preferences
from db.stats import Totals
from tests.payloads import buttons_of, check_limits

WORST_NAME = "*" * 32
PICTURES = (*CARDS, *COLORS, "blaster", "slot-empty", "slot-full", "slot-fired", "blast", "slap")


def screens(rig):
    table = rig.table
    return [board(table.scene(), rig.icons), *(panel(table.panel(seat), rig.icons) for seat in rig.match.playing)]


async def random_states(rig, mode, players, steps):
    rng = Random(players)
    await rig.deal(mode, players, **({"slots": 8} if VARIANTS[mode].slot_counts else {}))

    def step(draft):
        match = draft.game.match
        draft.game.unready = ()
        for seat in range(players):
            draft.change_seat(seat, name=WORST_NAME, away=False, timeouts=0)
        moves = legal_moves(match) or [Slap(racer) for racer in match.racers]
        plays = [move for move in moves if isinstance(move, Play) and rng.random() < 0.6]
        move = rng.choice(plays or [*moves, Timeout(), Uno(rng.randrange(players))])
        if rng.random() < 0.2 and isinstance(move, Play) and (move.color or move.top):
            draft.game.menu = move.card.id
        elif rng.random() < 0.1 and match.blaster:
            draft.game.menu = SLOT_MENU
        else:
            draft.act(move)

    for _ in range(steps):
        if not rig.table.game.in_play:
            return
        await rig.table.change(step)
        yield rng


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize("players", range(2, 7))
async def test_every_screen_is_within_discords_limits_and_every_button_reads_back(rig, mode, players):
    rig.icons.uploaded = {key: {"id": "9" * 20, "name": "x" * 32, "animated": False} for key in PICTURES}
    async for _ in random_states(rig, mode, players, 120):
        for payload in screens(rig):
            check_limits(payload)
            assert {parse_button(b["custom_id"])[0] for b in buttons_of(payload)} <= {rig.table.game.id}


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize("players", range(2, 7))
async def test_no_message_depends_on_a_hidden_card_or_the_trigger(rig, mode, players):
    async for rng in random_states(rig, mode, players, 120):
        match, me = rig.match, rng.randrange(players)
        before = screens(rig)
        kept = (match.hands, match.draw_pile, match.blaster, match.trigger, match.drawn)

        def others(cards, rng=rng):
            return tuple(card and rng.choice(VARIANTS[mode].deck) for card in cards)

        match.hands = replaced(tuple(map(others, match.hands)), me, match.hands[me])
        match.draw_pile, match.blaster, match.trigger = (
            others(match.draw_pile),
            others(match.blaster),
            match.trigger % 8 + 1,
        )
        if match.drawn and match.actor != me:
            match.drawn = match.hands[match.actor][0]
        rig.table.game.match = copy(match)  # or its views would be remembered, not made again
        after = screens(rig)
        rig.table.game.match = match
        match.hands, match.draw_pile, match.blaster, match.trigger, match.drawn = kept
        assert (after[0], after[1 + me]) == (before[0], before[1 + me])


def test_every_page_is_within_discords_limits():
    totals = Totals(1, WORST_NAME, 99_999, 99_999, best_slap=12_345, rated_games=1)
    for payload in (
        pages.help_page(),
        pages.rules_page(list(VARIANTS)),
        pages.stats_page(WORST_NAME, dict.fromkeys(VARIANTS, totals)),
        pages.leaderboard_page({mode: [totals] * 10 for mode in VARIANTS}),
        pages.settings_page(Preferences(channels=(10**19,) * 40), changed=True),
    ):
        check_limits(payload)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë 🃏", "Zoë 🃏"),
        ("a_b*c", r"a\_b\*c"),
        ("x\\", "x\\\\"),
        ("<@&1>", "\\<@\u200b&1\\>"),
        ("# big\n||", r"\# big\|\|"),
        ("\u202e\u200b", "Player"),
    ],
)
def test_a_name_is_shown_as_typed(name, shown):
    assert plain(name) == shown


@pytest.mark.parametrize(
    "custom_id", ["", "uno", "other:1-0123456789:uno:0:0:::", "uno:x:uno:0:0:::", "uno:1-0123456789:fly:0:0:::"]
)
def test_a_button_that_is_not_ours_is_not_read(custom_id):
    assert parse_button(custom_id) is None
