"""Two taps on one spot of a phone, 200 to 300 ms apart, on every kind of button."""

from itertools import cycle

import pytest

from bot.engine import codec
from tests.demo.tours import ACTIONS, NUMBERS, deal, loaded, until

UNDER = "([x, y]) => document.elementFromPoint(x, y)?.closest('button:enabled')?.innerText.trim()"


class Thumb:
    def __init__(self, tab):
        self.tab, self.gaps = tab, cycle((0.2, 0.3, 0.25))
        self.hits = 0  # second taps that found a live button, without which nothing is shown

    def state(self):
        table, view = self.tab.table, self.tab.world.view
        return table and codec.encode(table.game), view["channel"], view["dm"]

    async def spot(self, name, inside):
        button = inside.get_by_role("button", name=name, exact=True)
        await button.scroll_into_view_if_needed()
        box = await button.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def tap(self, spot):
        """Returns whether the game or any message changed."""
        before = self.state()
        await self.tab.page.mouse.click(*spot)
        await self.tab.answered()
        return self.state() != before

    async def twice(self, name, inside=None):
        """The first tap comes 0.6 s after the last, and counts."""
        await self.tab.wait(0.6)
        spot = await self.spot(name, inside or self.tab.hand)
        assert await self.tap(spot), f"{name} did nothing"
        await self.tab.wait(next(self.gaps))
        under = await self.tab.page.evaluate(UNDER, spot)
        if under not in ("UNO!", "SLAP!", "Dismiss message"):
            self.hits += bool(under)
            assert not await self.tap(spot), f"the second tap on {name} pressed {under}"


@pytest.fixture
def thumb(phone):
    return Thumb(phone)


async def test_in_a_lobby(phone, thumb):
    await phone.type("/uno blast start")
    for name in ("Add computer", "Add computer", "Bolt: normal", "Rules", "Options"):
        await thumb.twice(name, phone.board)
    assert len(phone.table.game.seats) == 3
    await thumb.twice("Deal", phone.whisper)
    await thumb.twice("My hand", phone.board)
    assert phone.table.game.in_play and thumb.hits


async def test_on_cards_colours_slots_and_back(phone, thumb):
    await deal(phone, "blast", 2)
    for hand in ("wild red-1 red-2", f"{ACTIONS['blast']} {NUMBERS}"):
        await phone.arrange(hand, NUMBERS)
        for name in ("Wild", "Back", "Draw", "Back", "Wild", "Blue"):
            await thumb.twice(name)
        assert phone.table.game.match.color == "blue"
    await phone.arrange("red-skip red-1 red-2 red-4", NUMBERS)
    await thumb.twice("Red Skip")  # after which it is their turn again
    assert len(phone.table.game.match.hands[0]) == 3
    await phone.arrange("blue-1 blue-2 blue-4", NUMBERS, state=loaded(), triggers=[4])
    await thumb.twice("Slot 1")
    assert thumb.hits


async def test_on_draw_and_pass(phone, thumb):
    await deal(phone, "classic", 2)
    await phone.arrange("blue-1 blue-2 blue-4", NUMBERS, draw_pile=["red-4"] * 9)
    await thumb.twice("Draw")
    assert phone.table.game.match.actor == 0
    await thumb.twice("Pass")
    assert len(phone.table.game.match.hands[0]) == 4


async def deal_with_a_friend(tab, options=""):
    """Nothing is conceded to computers alone."""
    await tab.type(f"/uno blast start {options}")
    await tab.click("Add computer")
    async with tab.world.visit() as visitor:
        friend = visitor.member.guild.add_member(tab.world.simulation.create_user("Friend"))
        await friend.click(visitor.channel.last_message, label="Join")
    await tab.click("Deal")


async def test_on_pause_resume_more_leave_and_concede(phone, thumb):
    await deal_with_a_friend(phone)
    await phone.arrange("blue-1 blue-2 blue-4", NUMBERS, NUMBERS)
    table = phone.table
    for name in ("Pause", "Resume", "More", "Back", "More", "Details"):
        await thumb.twice(name)
    await phone.click("Dismiss message", phone.hand)
    await thumb.twice("Leave")
    assert (table.game.moves, table.game.concessions) == (0, ())
    await thumb.twice("Concede")
    assert len(table.game.concessions) == 1 and thumb.hits


async def test_on_end_match_and_concede(phone, thumb):
    await deal_with_a_friend(phone, "scoring:points")
    await phone.arrange("red-7", "blue-1", "blue-2")
    await phone.click("Red 7", phone.hand)
    table = phone.table
    await thumb.twice("End match", phone.board)
    assert not table.game.over
    await thumb.twice("Concede", phone.whisper)
    assert table.game.over and len(table.game.concessions) == 1 and thumb.hits


async def test_on_ready_im_back_and_the_buttons_of_an_ending(phone, thumb):
    await deal(phone, "flash", 3, "scoring:points target:100")
    await thumb.twice("Ready")
    while not phone.table.game.seats[0].away:
        await phone.arrange(NUMBERS, NUMBERS, NUMBERS)
        await phone.wait(10)
    await thumb.twice("I'm back")
    await phone.wait(3.1)
    await phone.arrange("red-7", "blue-1", "blue-2")
    await thumb.twice("Red 7")
    assert "You win round 1!" in await phone.hand.inner_text()
    await thumb.twice("Next round")
    if phone.table.game.unready:
        await thumb.twice("Ready")
    await phone.arrange("red-7", "wild wild", "wild wild")
    await thumb.twice("Red 7")
    await thumb.twice("Rematch")
    assert not phone.table.game.over and thumb.hits


async def test_a_slap_just_after_a_lost_race_plays_no_card(phone, thumb):
    await deal(phone, "flash", 3)
    await phone.click("Ready", phone.hand)
    await phone.arrange(NUMBERS, "red-slap blue-1 blue-2", "blue-2 blue-3", turn=1, picks=[0], draw_pile=["red-4"] * 9)
    await until(phone, lambda: phone.table.game.racing)
    spot = await thumb.spot("SLAP!", phone.hand)
    await until(phone, lambda: not phone.table.game.racing)
    assert await phone.page.evaluate(UNDER, spot) == "SLAP!"
    await thumb.tap(spot)
    assert len(phone.table.game.match.hands[0]) == 8
    assert "YOUR TURN" in await phone.hand.inner_text()
