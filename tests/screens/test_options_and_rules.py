import pytest

from bot.engine.options import Preset
from bot.engine.rules import VARIANTS


@pytest.mark.parametrize("mode", VARIANTS)
async def test_each_preset_is_another_game_and_official_takes_everything_back(club, mode):
    await club.lobby(mode, 1, scoring="tally")
    before, panel, seen = club.table.game.options, await club.ann.press("Options"), set()
    assert panel.labels[:3] == ["Official", "House", "Chaos"]
    for label in ("House", "Chaos", "Official"):
        await club.ann.click(label, panel)
        assert [each["label"] for each in panel.buttons if "emoji" in each] == [label]
        seen.add(club.table.game.options)
    assert (len(seen), club.table.game.options) == (len(Preset), before)


async def test_menus_set_single_options_and_show_one_that_a_command_set(club):
    await club.ann.command("classic start", timer=45)
    panel = await club.ann.press("Options")
    assert "Timer: 45 seconds" in panel.chosen
    await club.ann.choose(panel, "Stacking: any")
    await club.ann.choose(panel, "Jump-in", "Must play")
    assert club.table.game.options.house == (("jump_in", True), ("must_play", True), ("stacking", "any"))
    await club.ann.choose(panel, menu="House rules: none")
    assert club.table.game.options.house == (("stacking", "any"),)
    assert "Stacking: any" in club.board.text


@pytest.mark.parametrize("on_panel", [True, False])
async def test_the_panel_closes_at_the_deal(club, on_panel):
    ann, _ = await club.lobby()
    panel = await ann.press("Options")
    await ann.click("Deal", panel if on_panel else club.board)
    assert club.match
    assert ann.ephemerals == []


async def test_a_panel_that_outlived_a_restart_closes_when_it_is_pressed(club):
    ann, _ = await club.lobby()
    panel = await ann.press("Options")
    await club.restart()
    await ann.press("Deal")
    await ann.click("Chaos", panel)
    assert (panel.text, panel.labels, panel.menus) == ("The cards have already been dealt.", [], [])


@pytest.mark.parametrize("mode", VARIANTS)
async def test_the_rules_explain_each_card(club, mode):
    page = await club.ann.command("rules", game=mode)
    names = {str(card.face_text) for side in VARIANTS[mode].sides for card in side.deck if card.number is None}
    assert [name for name in names if f"**{name}** · " not in page.text] == []


@pytest.mark.parametrize(
    ("mode", "options", "gone", "said"),
    [
        ("classic", {"challenge": "off"}, "is a bluff", "cannot be challenged"),
        ("flip", {"challenge": "strict"}, "is a bluff", "cannot play a drawing wild while"),
        ("classic", {"must_play": True}, "or draw", "if you can, or else draw"),
        ("flip", {"draw_until": True}, "or draw one", "until a card fits"),
        ("classic", {"stacking": "same"}, "2 cards and loses their turn.\n", "Or they pass the draw on."),
        ("flash", {"timer": 0}, "Out of time", "no timer"),
        ("blast", {"scoring": "tally"}, "winner of a round scores", "cards that you still hold"),
    ],
)
async def test_the_rules_of_a_table_do_not_contradict_its_options(club, mode, options, gone, said):
    assert gone in (await club.ann.command("rules", game=mode)).text
    await club.ann.command(f"{mode} start", **options)
    page = await club.gus.press("Rules")
    assert page.ephemeral
    assert gone not in page.text
    assert said in page.text
