"""A game that is defined here and nowhere else."""

from typing import ClassVar

import pytest

from bot.engine import cards, house, rules
from bot.engine.classic import Classic
from bot.engine.options import Option
from bot.engine.traits import Effect
from bot.text import Text
from tests.cogs.club import open_club, refused

TAX = Option("tax", Text("Tax"), Text("A 5 costs the next player a card"), True)


class Sprint(Classic):
    mode, title, icon, max_players = "sprint", "UNO Sprint", "🏃", 4
    pitch = Text("Five numbers, and a Skip that gives you another turn.")
    rules = ((Text("Skips"), Text("A Skip lets you play again.")),)
    deck = cards.deck(dict.fromkeys((*"12345", cards.SKIP), 3), {cards.WILD: 4})
    effects: ClassVar = {cards.SKIP: Effect(again=True), "5": Effect(draws=1)}
    own_options = (TAX, house.HAND)

    def act_out(self, match, player, effect):
        super().act_out(match, player, effect if TAX.of(match.options) or not effect.draws else Effect())


@pytest.fixture
async def club(tmp_path):
    rules.register(Sprint())
    try:
        async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
            yield club
    finally:
        del rules._VARIANTS["sprint"]


async def test_it_has_its_command_options_rules_computers_and_stats(club):
    assert "/uno sprint start" in (await club.ann.command("help")).text
    assert "A Skip lets you play again" in (await club.ann.command("rules", game="sprint")).text
    await club.lobby("sprint", 2, hand_size=4, scoring="single")
    panel = await club.ann.press("Options")
    assert "Tax" in panel.chosen
    await club.ann.choose(panel, menu="House rules: none")
    assert "Tax: off" in club.board.text
    for label in ("Add computer", "Add computer", "Chip: normal"):
        await club.ann.press(label)
    await refused(club, club.ann.press("Add computer"), "4 players at most")
    await club.ann.press("Deal")
    await club.play_out([club.ann, club.bob])
    assert club.record.discrepancy is None
    assert "UNO Sprint" in (await club.bob.command("stats")).text


@pytest.mark.parametrize(("tax", "cards_of_bob"), [(True, 2), (False, 1)])
async def test_its_own_rule_is_played(club, tax, cards_of_bob):
    ann, _ = await club.position("sprint", "red-5 red-1", "blue-1", options={"tax": tax}, draw_pile=["blue-2"])
    await ann.click("Red 5")
    assert len(club.hand(1)) == cards_of_bob
