"""The page as a chat client, in a real browser."""

import re

from playwright.async_api import expect

from bot.screens.buttons import MORE, MY_HAND
from bot.text.languages import LANGUAGES
from tests.payloads import V2


async def test_a_table_is_set_up_by_hand_and_outlives_redraws_and_a_reload(tab):
    page = tab.page
    await tab.type("/uno blast start slots:99")
    await expect(page.locator("#mistake")).to_have_text("slots must be a whole number from 3 to 8.")
    await expect(page.get_by_label("Command")).to_have_value("/uno blast start slots:99")

    await page.get_by_label("Command").fill("/bla")
    await page.keyboard.press("Tab")
    await page.keyboard.insert_text("slots:6 timer:30")
    await page.keyboard.press("Enter")
    await expect(tab.board).to_contain_text("6 slots · 30 s a turn")
    await expect(page.locator("#mistake")).to_be_empty()
    await tab.click("Add computer")
    await tab.click("Deal")
    await tab.play_until("YOUR TURN", seconds_a_step=0.25)

    await tab.wait(10)
    await expect(tab.hand.locator("time")).to_have_text(re.compile("in (19|20) seconds"))

    # The board is redrawn between mouse-down and mouse-up.
    await tab.board.get_by_role("button", name="My hand").hover()
    await page.mouse.down()
    await tab.wait(21)
    await expect(tab.board).to_contain_text("Guest ran out of time")
    await page.mouse.up()
    await expect(tab.whisper).to_contain_text("Only you can see this")
    await expect(tab.whisper.get_by_role("button", name="UNO!")).to_be_enabled()
    await tab.click("Dismiss message", tab.whisper)
    await expect(tab.whisper).to_contain_text("What do you want to play?")

    shown = await page.locator("main").inner_text()
    await page.reload()
    await tab.caught_up()
    assert await page.locator("main").inner_text() == shown

    channel, dm = page.locator("#channel"), page.locator("#dm")
    assert (await channel.bounding_box())["y"] == (await dm.bounding_box())["y"]
    await page.set_viewport_size({"width": 360, "height": 740})
    assert (await channel.bounding_box())["x"] == (await dm.bounding_box())["x"]
    assert await page.locator("html").evaluate("page => page.scrollWidth") == 360


async def test_a_message_is_markdown_and_never_html_or_a_foreign_picture(tab):
    markup = '<img src="/x"><b>b</b>'
    async with tab.world.visit() as visitor:
        backend = tab.world.simulation.backend
        content = f"### Small\n**a\\*\\*b** `**c**` <@{visitor.member.id}> <:gone:1> 2 * 3\n{markup}"
        foreign = {"type": 12, "items": [{"media": {"url": "https://pictures.invalid/a.png"}}]}
        row = {"type": 1, "components": [{"type": 2, "style": 2, "label": markup, "custom_id": "a"}]}
        card = {"type": 17, "components": [{"type": 10, "content": content}, foreign, row]}
        backend.create_message(visitor.channel.id, backend.bot_user.id, components=[card], flags=V2)
    await tab.caught_up()

    lines = ["Small", "a**b **c** @Guest :gone: 2 * 3", markup]
    await expect(tab.board.locator(".text > div")).to_have_text(lines)
    await expect(tab.board.locator(".heading, strong, code, .mention")).to_have_text(
        ["Small", "a**b", "**c**", "@Guest"]
    )
    await expect(tab.board.get_by_role("button")).to_have_text(markup)
    await expect(tab.board.locator(".container img, b")).to_have_count(0)


async def test_digits_and_spaces_are_drawn_in_the_font_of_the_letters(tab):
    await tab.type("/uno blast start slots:99")
    await expect(tab.page.locator("#mistake")).to_contain_text("from 3 to 8")

    tools = await tab.page.context.new_cdp_session(tab.page)
    for domain in ("DOM", "CSS"):
        await tools.send(f"{domain}.enable")
    root = (await tools.send("DOM.getDocument"))["root"]["nodeId"]
    node = await tools.send("DOM.querySelector", {"nodeId": root, "selector": "#mistake"})
    assert len((await tools.send("CSS.getPlatformFontsForNode", node))["fonts"]) == 1


async def test_the_header_asks_before_it_ends_a_running_match(tab):
    await tab.click("💥 Play UNO Blast")
    await tab.click("🌗 Play UNO Flip")
    await tab.click("Keep playing")
    assert tab.table.game.mode == "blast"
    await tab.click("🌗 Play UNO Flip")
    await tab.click("End it")
    await expect(tab.board).to_contain_text("UNO Flip")


async def test_the_composer_takes_arrows_enter_and_off(tab):
    keys, box = tab.page.keyboard, tab.page.get_by_label("Command")
    await box.fill("/fl")
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "Tab"):
        await keys.press(key)
    await expect(box).to_have_value("/uno flip start ")
    await keys.insert_text("timer:off")
    await keys.press("Enter")
    await expect(tab.board).to_contain_text("no timer")
    await tab.type("/rul")
    await expect(tab.whisper).to_contain_text("At this table")


async def test_the_language_switch_changes_a_running_game(tab):
    await tab.click("💥 Play UNO Blast")
    await tab.page.get_by_label("Language").select_option("de")
    german = LANGUAGES["de"].render
    await expect(tab.board.get_by_role("button", name=german(MY_HAND))).to_be_visible()
    await expect(tab.hand.get_by_role("button", name=german(MORE))).to_be_visible()
    await expect(tab.hand.locator("time")).to_have_text(re.compile(r"in 5\d Sekunden"))


async def test_the_header_starts_a_game_after_a_command_has_changed_the_language(tab):
    await tab.type("/uno settings language:de")
    await tab.click("⚡ Play UNO Flash")
    assert (tab.table.game.mode, len(tab.table.game.match.hands)) == ("flash", 3)
    await expect(tab.board.get_by_role("button", name=LANGUAGES["de"].render(MY_HAND))).to_be_visible()
    await tab.click("🏟️ Tournament")
    await tab.click("End it")
    await expect(tab.page.locator("#place")).not_to_have_text("table")


async def test_options_are_chosen_from_selects_and_close_at_the_deal(tab):
    await tab.type("/uno blast start")
    await tab.click("Add computer")
    await tab.click("Options")
    for select, option in ((0, "UNO Classic"), (-1, "Jump-in")):
        await tab.wait(0.6)
        await tab.whisper.get_by_role("combobox").nth(select).click()
        await tab.whisper.get_by_role("option", name=option).click()
        await tab.page.keyboard.press("Escape")
        await tab.answered()
    assert (tab.table.game.mode, tab.table.game.options.house) == ("classic", (("jump_in", True),))
    await tab.click("Deal", tab.whisper)
    await expect(tab.page.locator("main").get_by_role("combobox")).to_have_count(0)
