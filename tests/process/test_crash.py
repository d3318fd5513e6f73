"""SIGKILL at random moments. `make crash` runs it with 200 kills; UNO_SEED picks other moments."""

import asyncio
import os
import signal
from collections import Counter
from contextlib import suppress
from itertools import count, cycle, islice
from random import Random

from bot.engine.rules import VARIANTS
from tests.payloads import cards_among
from tests.process.audit import audit
from tests.process.hosting import PATIENCE, SEED
from tests.process.party import Outcome, Party, Sits

KILLS = int(os.environ.get("UNO_KILLS", "8"))
TABLES = 5
GAMES = (
    ("blast", {}),
    ("flash", {}),
    ("classic", {"stacking": "any", "jump_in": True, "seven_zero": True, "hand_size": 5}),
    ("flip", {"hand_size": 4}),
    ("no-mercy", {}),
    ("blast", {}),
    ("flash", {}),
    ("classic", {"draw_until": True, "must_play": True, "challenge": "strict", "hand_size": 3}),
)


def plays_last_card(person, click):
    return cards_among([click.label]) and person.has_one_card and person.party.options["scoring"] == "single"


# The click that sets a kill off, and the longest that it then waits, in seconds.
MOMENTS = {
    "deal": (lambda person, click: click.label == "Deal", 0.03),
    "click": (lambda person, click: person.panel and person.party.rng.random() < 0.05, 0.015),
    "end": (plays_last_card, 0.03),
    "any": (lambda person, click: True, 1.5),
    "lobby": (lambda person, click: click.label == "Join", 0.015),
}


class Club:
    """Several tables at once. A new party takes the place of each that finishes."""

    def __init__(self, discord, rng):
        self.discord, self.rng = discord, rng
        self.parties = []
        self.on_click = lambda person, click: None
        self._numbers = count()
        self._seated = [self._new_party() for _ in range(TABLES)]

    def _new_party(self):
        rng, number = self.rng, next(self._numbers)
        sits = rng.choices(list(Sits), [2, 3, 1], k=rng.choice([2, 2, 3, 4]))
        options = {"scoring": "points", "target": 40} if number % 5 == 3 else {"scoring": "single"}
        mode, house_rules = GAMES[number % len(GAMES)]
        party = Party(self.discord, mode, *sits, seed=rng.random(), **options, **house_rules)
        party.on_click = lambda person, click: self.on_click(person, click)
        self.parties.append(party)
        return party

    async def play(self, *, for_ever):
        async def at(table):
            while for_ever or not self._seated[table].over:
                if self._seated[table].over:
                    self._seated[table].unsubscribe()
                    self._seated[table] = self._new_party()
                await self._seated[table].play(10)

        async with asyncio.TaskGroup() as group:
            for table in range(TABLES):
                group.create_task(at(table))


async def play_until_killed(club, bot, moment):
    sets_off, longest = MOMENTS[moment]
    delay = club.rng.uniform(0, longest)

    def on_click(person, click):
        if sets_off(person, click):
            club.on_click = lambda person, click: None
            asyncio.get_running_loop().call_later(delay, bot.send_signal, signal.SIGKILL)

    club.on_click = on_click
    playing, dying = asyncio.create_task(club.play(for_ever=True)), asyncio.create_task(bot.wait(5 * PATIENCE))
    await asyncio.wait([playing, dying], return_when=asyncio.FIRST_COMPLETED)
    # The people do not sit out the three seconds of a click that nobody is left to answer.
    playing.cancel()
    with suppress(asyncio.CancelledError):
        await playing
    assert await dying == -signal.SIGKILL


async def test_no_accepted_move_is_lost_or_repeated(discord, host, database_url):
    kind = database_url.partition(":")[0]
    host.database = database_url
    club, moments = Club(discord, Random(f"{SEED} {kind}")), Counter()
    # The two databases share the kills, and take turns through the moments.
    for moment in islice(cycle(MOMENTS), int(kind != "sqlite"), KILLS, 2):
        await play_until_killed(club, await host.start(), moment)
        moments[moment] += 1
    await host.start()
    await club.play(for_ever=False)

    moves = sum([await audit(database_url, party) for party in club.parties])
    clicks = [click for party in club.parties for click in party.clicks]
    accepted = sum(click.outcome is Outcome.ACCEPTED for click in clicks)
    cut_off = sum(click.interaction.response_type is None for click in clicks)
    assert all(party.over for party in club.parties)
    assert {party.mode for party in club.parties} == set(VARIANTS)
    assert accepted > moves / 2, "too few clicks were seen accepted for the audit to mean anything"
    assert discord.counters.double_acks == 0
    print(
        f"\n{kind}: {moments.total()} kills {dict(moments)}, {len(club.parties)} matches finished and counted once, "
        f"{moves} moves logged, {accepted} clicks accepted, {cut_off} cut off; none lost, none applied twice"
    )
