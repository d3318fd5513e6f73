"""The podium, the charts, and the proof behind Details."""

import threading
from io import BytesIO

import pytest
from PIL import Image

from bot.engine import chance
from bot.engine.replays.replay import replay
from bot.messages import podium
from tests.demo.tours import NUMBERS

PURPLE = (200, 10, 250)


def files(club, message):
    return {each.filename: club.env.backend.cdn.get(each.url) for each in message.attachments}


def uploads(club):
    return [each for each in club.env.http_requests if isinstance(each.json, dict) and each.json.get("attachments")]


async def test_a_win_is_a_podium_with_avatars_awards_and_ratings_and_then_rematch(club):
    Image.new("RGB", (128, 128), PURPLE).save(avatar := BytesIO(), "PNG")
    club.env.backend.users[club.bob.id].avatar = "abc123"
    club.env.backend.cdn._blobs[f"https://cdn.discordapp.com/avatars/{club.bob.id}/abc123.png?size=128"] = (
        avatar.getvalue()
    )
    ann, bob = await club.position("classic", "blue-1 blue-2", NUMBERS)
    await ann.click("Draw")
    await club.move(last=1)
    for message in (club.board, ann.panel, bob.panel):
        assert [*message.pictures] == ["The podium. Place 1: bob and Place 2: ann"]
        picture = Image.open(BytesIO(files(club, message)["podium.png"])).convert("RGB")
        near = [n for n, colour in picture.getcolors(10**6) if max(map(abs, map(int.__sub__, colour, PURPLE))) < 12]
        assert sum(near) > 2000
        assert "🥇 **bob** · rating 1" in message.text
        assert "Card magnet: **ann**" in message.text
        assert message.labels[:2] == ["Rematch", "Details"]


async def test_a_scored_match_has_a_chart_with_words_and_uploads_nothing_before_its_end(club, monkeypatch):
    threads, chart = [], podium.chart
    monkeypatch.setattr(podium, "chart", lambda *a, **k: threads.append(threading.current_thread()) or chart(*a, **k))
    ann, _ = await club.deal("classic", scoring="points", rounds=2)
    await club.move(1, last=0)
    await ann.click("Next round")
    await club.arrange("blue-9 blue-1", "red-7", turn=1, scores=club.match.scores, state={"round": 2})
    assert uploads(club) == []
    await club.bob.click("Red 7")
    assert [*club.board.pictures][1] == "Round by round: ann 0, 59, 59; bob 0, 0, 10"
    assert "Round by round: 🔴 1 **ann** · 🟦 2 **bob**" in club.board.text.replace("\N{NO-BREAK SPACE}", " ")
    assert len(threads) == 1
    assert threads[0] is not threading.current_thread()


async def test_details_has_the_hash_from_the_deal_and_the_record_only_from_the_end(club):
    players = await club.deal("classic", timer=0)
    seed, early = club.match.seed, await club.gus.press("Details")
    assert early.ephemeral
    assert chance.commitment(seed) in early.text
    assert not early.attachments
    await club.play_out(players)
    await club.wait(3600)
    await club.restart()
    late = await club.gus.press("Details")
    ((name, record),) = files(club, late).items()
    assert name == f"uno-classic-{chance.commitment(seed)[:8]}.json"
    assert replay(record.decode()).match.seed == seed
    assert "The hands that were counted" in late.text


async def test_why_a_match_was_not_rated_is_only_behind_details(club):
    await club.deal("classic")
    await club.move(last=0)
    assert "rated" not in club.board.text + club.ann.panel.text
    assert "Not rated" in (await club.ann.click("Details")).text


async def test_a_channel_that_refuses_files_still_gets_the_result(club):
    await club.position("classic", "red-7", NUMBERS)
    await club.wait(1)
    club.env.inject_error("PATCH", "/webhooks/*", status=403, code=50013, times=1)
    await club.ann.click("Red 7")
    messages = (club.board, club.ann.panel, club.bob.panel)
    assert all("win" in message.text for message in messages)
    assert sorted(len(message.attachments) for message in messages) == [0, 1, 1]


@pytest.mark.logs_errors
async def test_a_podium_that_cannot_be_drawn_does_not_cost_the_result(club, monkeypatch):
    monkeypatch.setattr(podium, "podium", lambda _: 1 / 0)
    await club.win(0)
    assert "**ann** wins!" in club.board.text


async def test_stats_chart_the_rating_and_the_pages_link_to_each_other(club):
    for winner in (0, 0, 1):
        await club.win(winner)
    page = await club.gus.command("stats", player=club.ann.actor)
    (alt,) = page.pictures
    ratings = [int(each) for each in alt.removeprefix("Rating, match by match: UNO Classic ").split(", ")]
    assert ratings[0] == 1000 < ratings[1] < ratings[2] > ratings[3]
    assert f"Rating: {ratings[3]}" in page.text
    steps = {
        "History": "Recent matches of **ann**",
        "Stats": "**ann** in",
        "Leaderboard": "all time",
        "Season": "Season 1",
    }
    for label, words in steps.items():
        await club.gus.click(label, page)
        assert words in page.text
        assert {label, *page.labels} == {*steps}
        assert bool(page.attachments) == (label == "Stats")
    own = await club.bob.click("Stats", await club.gus.command("leaderboard"))
    assert own.ephemeral
    assert "**bob** in this server" in own.text


async def test_the_log_of_a_first_round_in_play_has_no_file(club):
    await club.deal("flip")
    log = await club.ann.click("Match log", await club.ann.press("Details"))
    assert ("No round has been finished yet." in log.text, "file" in log.text, log.attachments) == (True, False, [])


async def test_a_match_that_nobody_won_has_no_medals(club):
    ann, *_ = await club.deal("classic", 3)
    await club.move(0, 1, 2)
    await ann.command("stop")
    assert "**bob**" in club.board.text and "🥇" not in club.board.text


async def test_agree_is_taken_away_when_its_time_is_up(club):
    ann, bob = await club.deal("classic")
    await club.move(0, 1)
    await ann.command("stop")
    assert "Agree" in club.board.labels and "Agree" in bob.panel.labels
    await club.wait(601)
    assert "Agree" not in club.board.labels + bob.panel.labels
    assert not club.registry.tables
