"""Every hand shows the game, for as long as that can be afforded; and never an old state as the newest."""

import re
from random import Random

import pytest

from bot.computer.levels import Level, choose
from bot.engine.actions import NextRound, Slap
from bot.engine.rules import VARIANTS
from bot.engine.views import player_view
from tests.payloads import buttons_of, cards_among, text_of
from tests.tables.rig import CHANNEL, LimitedNetwork, user_of

HANDS = ("red-7 red-8 red-9 red-skip", "red-1 blue-8 blue-9", "red-2 green-8 green-9")


async def move(rig, rng):
    match = rig.match
    action = Slap(match.racers[0]) if match.racers else NextRound()
    if match.actor is not None:
        action = choose(player_view(match, match.actor), Level.EASY, rng)

    def edit(draft):
        assert draft.act(action) is None
        draft.game.unready = ()

    await rig.table.change(edit)


def check_shows_the_game(rig, text, me=None):
    match = rig.match
    assert any(f"**{match.discards[-1].name}**" in line for line in text.splitlines() if "Top card" in line)
    for seat in match.playing:
        name, mark, count = (
            f"**{'You' if seat == me else f'p{seat}'}**",
            "▶️" * (seat == match.actor),
            len(match.hands[seat]),
        )
        count = "💀" if seat in match.knocked_out else count
        if me is None:
            holds = rf"· ({count} card|[▰▱]+ {count}/|{count} knocked out)"
            assert any(
                line.startswith(f"{mark} {name}".lstrip()) and re.search(holds, line) for line in text.splitlines()
            )
        else:
            assert f"{mark}{name}\N{NO-BREAK SPACE}{count}" in text


@pytest.mark.parametrize("mode", VARIANTS)
@pytest.mark.parametrize("seed", range(3))
async def test_after_any_move_every_message_shows_the_game_or_nothing_that_can_go_stale(rig, mode, seed):
    rng, forms = Random(seed), set()
    await rig.deal(mode, 4, timer=0, scoring="tally", target=5000)
    rig.net.lag = lambda channel: rng.uniform(0.05, 0.6)
    for step in range(150):
        if step % 15 == 0:
            rig.scheduler.load.short = rng.random() > 0.6
        for _ in range(rng.choice([1, 1, 3])):
            await move(rig, rng)
            await rig.wait(rng.uniform(0, 0.3))
        await rig.wait(4.5 if rig.match.exposed else 2.5)
        if not rig.match.in_play:
            continue
        check_shows_the_game(rig, rig.board)
        for seat in range(4):
            text = rig.panel(seat)
            forms.add("Top card" in text)
            if rig.scheduler.hands_live or seat == rig.match.actor or "Top card" in text:
                check_shows_the_game(rig, text, seat)
            else:
                assert not re.search(r"'s turn|-# .* played|🃏 \*\*|▶️", text)
            held = {card.name for card in rig.match.hands[seat]}
            cards = [b["label"] for b in buttons_of(rig.net.messages[rig.panel_id(seat)]) if ":pick:" in b["custom_id"]]
            assert all(any(label.startswith(name) for name in held) for label in cards)
    assert forms == {True, False}


async def test_what_happens_to_a_player_is_told_to_them_and_cards_just_taken_are_named_and_marked(rig):
    await rig.position(
        "classic", "red-skip red-draw-two red-1 blue-1 blue-2", *HANDS[1:], draw_pile=["yellow-4", "wild"] * 3
    )
    await rig.click(0, "Red Skip")
    assert ("You were skipped" in rig.panel(1), "**p1** is skipped" in rig.panel(2)) == (True, True)
    await rig.click(2, "Red 2")
    await rig.click(0, "Red Draw Two")
    assert "You took ⭐ Yellow 4, 🌈 Wild" in rig.panel(1)
    assert not any("Yellow" in text for text in (rig.board, rig.panel(0), rig.panel(2)))
    await rig.click(2, "Draw")
    await rig.click(0, "Red 1")
    labels = [button["label"] for button in buttons_of(rig.net.messages[rig.panel_id(1)])]
    assert cards_among(labels) == ["Red 1", "Wild 🆕"]
    assert "You took ⭐ Yellow 4, 🌈 Wild" in rig.panel(1)


async def test_a_hand_whose_token_is_about_to_end_says_so_first_and_one_click_wakes_it(rig):
    await rig.position("blast", *HANDS, options={"timer": 0})
    async with rig.router.answering(rig.call(1, CHANNEL)) as reply:
        await rig.router.show_hand(rig.table, reply)
    message = rig.messages.places.ephemerals[1].message
    await rig.wait(13.9 * 60)
    assert "**p0**'s turn" in text_of(rig.net.messages[message])
    await rig.wait(0.2 * 60)
    assert ("Not up to date" in (text := text_of(rig.net.messages[message])), "p0" in text) == (True, False)
    assert buttons_of(rig.net.messages[message])[0]["label"] == "My hand"


async def test_a_prompt_does_not_wait_behind_a_slow_cosmetic_edit(rig):
    await rig.position("blast", *HANDS)
    lags = iter([20])
    rig.net.lag, rig.net.rng.random = lambda channel: next(lags, 0) if channel == user_of(2) else 0, lambda: 0
    await rig.click(0, "Red 7")
    await rig.click(1, "Red 1")
    assert "YOUR TURN" in rig.panel(2)


async def test_cosmetic_edits_leave_some_of_a_tokens_limit_for_a_prompt(rig):
    await rig.use(LimitedNetwork(rig.now, rig.limits))
    await rig.position("flash", "red-1 red-2 red-4 red-5 red-6 red-7 red-8 red-9", HANDS[1], picks=[0] * 6 + [1])
    await rig.click(1, "UNO!")
    for number in (1, 2, 4, 5, 6, 7, 8):
        await rig.click(0, f"Red {number}")
        await rig.wait(0.05)
    assert ("YOUR TURN" in rig.panel(1), rig.net.held_up) == (True, 0)


async def test_a_flash_clock_counts_down_in_words_that_cannot_say_ago(rig):
    await rig.position("flash", *HANDS, picks=[0])
    rig.registry.spawn(rig.keep_ticking())
    await rig.click(0, "Red 7")
    await rig.wait(0.5)
    for left in (6, 5, 4, 3, 2, 1):
        assert f"⏱️ **{left} s**" in rig.panel(0)
        assert "<t:" not in rig.board + rig.panel(0)
        await rig.wait(1)
    assert await rig.kinds() == ["Play"]


async def test_the_first_turn_after_a_ready_check_gets_three_seconds_more(rig):
    await rig.deal("flash", 2, timer=4)
    await rig.wait(7.7)
    assert await rig.kinds() == []
    await rig.wait(0.1)
    assert await rig.kinds() == ["Timeout"]


async def test_a_pause_and_its_countdown_say_whose_turn_resumes(rig):
    await rig.position("flash", *HANDS)
    for label in ("Pause", "Resume"):
        await rig.click(1, label)
        assert ("It will be your turn" in rig.panel(0), "It will be **p0**'s turn" in rig.board) == (True, True)


async def test_nobody_is_timed_out_until_the_link_is_known_to_have_been_alive_after_their_deadline(rig):
    class Link:
        heard, waiting = 0, ()

        def heard_since(self, guild, moment):
            return self.heard >= moment

        def events(self, guild):
            return None

        def probe(self, guild, then):
            self.waiting += (then,)

    link = rig.registry.link = Link()
    await rig.position("flash", *HANDS, options={"timer": 4})
    await rig.wait(60)
    assert (await rig.kinds(), len(link.waiting)) == ([], 1)
    link.heard = rig.now()
    link.waiting[0]()
    await rig.wait()
    assert await rig.kinds() == ["Timeout"]
