"""The podium shows people's avatars, and does not depend on them."""

import asyncio
import time
from io import BytesIO
from math import inf

import pytest
from PIL import Image

from bot.art.podium import podium
from bot.discord_api.api import AVATAR_PATIENCE
from tests.process.audit import audit
from tests.process.hosting import PATIENCE
from tests.process.party import Party, Sits

AVATARS = "^GET /avatars/"
TROUBLES = {
    "nothing": lambda faults: None,
    "slow": lambda faults: faults.delay_answer(AVATARS, 30),
    "refused": lambda faults: faults.fail(AVATARS, 503, times=inf),
    "cut off": lambda faults: faults.hang_up(AVATARS, times=inf),
}


def party_with_one_avatar(discord):
    file = BytesIO()
    Image.new("RGB", (128, 128), "magenta").save(file, "PNG")
    users = [discord.create_user("ann", avatar=file.getvalue()), discord.create_user("bob")]
    party = Party(discord, "classic", Sits.IN_CHANNEL, Sits.IN_DM, users=users, scoring="single", hand_size=3)
    party.opens = True
    return party


def all_show_the_podium(party):
    return all("podium.png" in message.files for message in (party.board, *(each.panel for each in party.people)))


async def test_an_avatar_is_fetched_once_and_only_for_whoever_has_one(discord, host):
    await host.start()
    party = party_with_one_avatar(discord)
    await party.finish()
    await discord.wait_until(lambda: all_show_the_podium(party), PATIENCE)
    assert discord.counters.avatar_requests == 1


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_an_ending_does_not_wait_long_for_an_avatar(discord, owner, monkeypatch, trouble):
    drawn = []
    monkeypatch.setattr("bot.messages.podium.podium", lambda figures: drawn.extend(figures) or podium(figures))
    TROUBLES[trouble](discord.faults)
    await owner.start()
    party = party_with_one_avatar(discord)
    await party.finish()
    await discord.wait_until(lambda: all_show_the_podium(party))

    waited = time.monotonic() - max(click.interaction.created for click in party.clicks)
    assert waited < AVATAR_PATIENCE * (trouble == "slow") + 0.5
    assert discord.counters.avatar_requests
    faces = [party.people[0].user.avatar] * (trouble == "nothing")
    assert (len(drawn), [figure.avatar for figure in drawn if figure.avatar]) == (2, faces)
    await asyncio.sleep(30)
    assert discord.counters.missed_acks == 0
    await audit(owner.database, party)
