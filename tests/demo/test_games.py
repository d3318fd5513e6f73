"""Games played by clicks in a real browser."""

import re

from playwright.async_api import expect

from bot.__main__ import main

LOADED = "images => Promise.all(images.map(image => image.decode().then(() => image.naturalWidth)))"


async def test_a_blast_round_is_played_to_its_end_and_its_record_checks_out(tab, tmp_path):
    await tab.click("💥 Play UNO Blast")
    await expect(tab.board).to_contain_text("Guest used /uno blast start")
    await expect(tab.board).to_contain_text("UNO Blast · Round 1")
    await expect(tab.board).to_contain_text(re.compile("Guest 👑 · .*Bolt 🤖 · .*Chip 🤖 · "))

    await tab.play_until("YOUR TURN")
    await expect(tab.hand.locator(".subtext").first).to_have_text("💥 UNO Blast in #table · Round 1")
    await expect(tab.board.locator(".thumbnail")).to_be_visible()
    assert all(await tab.page.locator("article img").evaluate_all(LOADED))
    assert not re.search(r"\*\*|<[:#t]|##", await tab.page.locator("main").inner_text())

    await tab.play_until("wins round 1!")
    await expect(tab.board).to_contain_text("wins round 1!")
    await expect(tab.board).to_contain_text(re.compile(r"🎉 \w+ · (\d+) pts \(\+\1\)"))
    await expect(tab.board.locator("time")).to_have_text(re.compile(r"in (18|19|20) seconds"))

    await tab.click("End match", tab.board)
    await expect(tab.board.get_by_role("button", name="Rematch")).to_be_enabled()
    await tab.click("Details", tab.board)
    async with tab.page.expect_download() as download:
        await tab.whisper.get_by_role("link", name=re.compile(r"uno-blast-\w+\.json")).click()
    await (await download.value).save_as(tmp_path / "record.json")
    assert main(["replay", str(tmp_path / "record.json")]) == 0


async def test_a_slap_race_is_won_by_reaction(tab):
    await tab.type("/uno settings flash_scoring:points")  # so that a round with no race is followed by another
    await tab.click("⚡ Play UNO Flash")
    await expect(tab.board).to_contain_text("Ready check")
    await tab.play_until("SLAP! NOW!", seconds_a_step=0.7)  # less than any computer takes to slap
    await expect(tab.board.locator(".heading")).to_have_text("👋 SLAP!")
    await expect(tab.hand.get_by_role("button", name="SLAP!")).to_have_class("danger")

    await tab.click("👋 1", tab.board)
    await expect(tab.board.get_by_role("button", name="👋 2")).to_have_attribute("aria-pressed", "true")
    await tab.wait(2)
    await expect(tab.board).to_contain_text(re.compile(r"RACE OVER!🥇 Guest 0\.\d\d s"))
    await expect(tab.board).to_contain_text(re.compile("(Bolt|Chip) was too slow to slap and drew 2 cards"))

    await tab.click("👋 2", tab.board)
    await expect(tab.board.get_by_role("button", name="👋 1")).to_have_attribute("aria-pressed", "false")


async def test_a_tournament_is_played_against_computers(tab):
    await tab.type("/uno tournament start game:flip")
    await tab.click("🏟️ Tournament")
    await tab.click("End it")
    await expect(tab.page.locator("#place")).to_contain_text("Game 1, table")
    for _ in range(200):
        if table := tab.table:
            if table.game.unready:
                await tab.click("Ready", tab.board)
            await tab.arrange("red-7", *["blue-1 blue-2"] * 3)
            await tab.click("Red 7", tab.hand)
        elif "champion" in await tab.page.locator("#channel").inner_text():
            break
        await tab.wait(15)
    await expect(tab.page.locator("#place")).to_have_text("table")
    await expect(tab.page.locator("#channel article").last).to_contain_text("Guest is the champion!")
