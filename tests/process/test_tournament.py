"""A tournament, and SIGKILL at random moments. `make crash` runs it with many; UNO_SEED picks other moments."""

import asyncio
import os
import re
import signal
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from random import Random

import pytest

from bot.tournaments.recovery import read_tournament
from tests.process.audit import audit, reading
from tests.process.hosting import PATIENCE, SEED, eventually
from tests.process.party import SECOND_THOUGHT, Party, Sits
from tests.process.test_crash import plays_last_card

KILLS = int(os.environ.get("UNO_KILLS", "8"))
ENTRANTS, SEATS, GAMES = 4, 2, 2
TABLES = GAMES * ENTRANTS // SEATS + 1
OPEN_THREAD = "^POST /channels/[0-9]+/threads"

# What sets a kill off, and the longest that it then waits, in seconds.
MOMENTS = {"thread": 0.06, "last card": 0.05, "champion": 0.01, "Begin": 0.02, "Ready": 0.03, "click": 1.0}


class TournamentRunner:
    """People who sign up, and play at whichever tables they are called to. They go by the messages alone."""

    def __init__(self, discord, rng, happened):
        self.discord, self.rng, self.happened = discord, rng, happened
        self.channel = discord.create_channel(discord.create_guild())
        self.users = [discord.create_user(f"player{number}") for number in range(ENTRANTS)]
        self.sits = {user: rng.choice(list(Sits)) for user in self.users}
        self.parties = {}  # by thread
        discord.subscribe(self._see)

    @property
    def standings(self):
        return next((message for message in reversed(self.channel.messages) if "Tournament · " in message.text), None)

    @property
    def announcements(self):
        return [message for message in self.channel.messages if message.text.startswith("# ")]

    def _see(self, message):
        thread = message.channel
        if thread in self.channel.threads and thread not in self.parties:
            users = [user for user in self.users if f"**{user.name}**" in message.text]
            if users and not message.viewer:
                sits, seed = [self.sits[user] for user in users], self.rng.random()
                party = Party(self.discord, "classic", *sits, channel=thread, users=users, seed=seed, scoring="single")
                party.board, party.on_click, self.parties[thread] = message, self._clicked, party
        elif thread is self.channel and "is the champion" in message.text:
            self.happened("champion")

    def _clicked(self, person, click):
        self.happened("last card" if plays_last_card(person, click) else "Ready" if click.label == "Ready" else "click")

    async def begin(self):
        discord, organiser = self.discord, self.users[0]
        while not self.standings:
            await _tried(
                discord.slash(organiser, self.channel, "uno tournament start", game="classic", seats=SEATS, games=GAMES)
            )
        while (message := self.standings).button("Begin"):
            if absent := [user for user in self.users if user.name not in message.text]:
                await asyncio.gather(*(_tried(discord.click(user, message, "Sign up")) for user in absent))
            elif "Hand size: 3" not in message.text:
                panel = await _tried(discord.click(organiser, message, "Options"))
                if panel and panel.selects:
                    await _tried(discord.choose(organiser, panel, "Hand size: 3"))
            else:
                self.happened("Begin")
                await _tried(discord.click(organiser, message, "Begin"))
            await asyncio.sleep(SECOND_THOUGHT / 4)

    async def play(self):
        await self.begin()
        while not self.announcements:
            if waiting := [party for party in self.parties.values() if not party.over]:
                await asyncio.gather(*(party.finish() for party in waiting))
            else:
                seen = len(self.parties)
                await self.discord.wait_until(
                    lambda seen=seen: self.announcements or len(self.parties) > seen, PATIENCE
                )

    async def audit(self, url):
        async def put_away():
            async with reading(url) as session:
                sql = "SELECT id, state FROM uno_tournaments WHERE guild = $1"
                ((tournament, state),) = await session.run(sql, self.channel.guild.id)  # kept, for its closing list
            saved = read_tournament(state, tournament)
            return saved.announced and not saved.open_threads

        await eventually(put_away)
        assert all(thread.archived for thread in self.channel.threads)
        names = [thread.name.rpartition(" · ")[0] for thread in self.channel.threads]
        assert len(set(names)) == len(names) == len(self.parties) == TABLES, "every thread is opened once"
        for party in self.parties.values():
            await self.discord.wait_until(lambda party=party: party.over, PATIENCE)
            await audit(url, party)  # which insists on one table in the thread, and one result
        async with reading(url) as session:
            ((tables,),) = await session.run("SELECT count(*) FROM uno_tables WHERE guild = $1", self.channel.guild.id)
        assert tables == TABLES

        *qualifying, final = (re.search(r"\*\*(\w+)\*\* wins", party.board.text)[1] for party in self.parties.values())
        points = {name: int(points) for name, points in re.findall(r"\*\*(\w+)\*\* · (\d+) pt", self.standings.text)}
        assert points == {user.name: 100 * qualifying.count(user.name) for user in self.users}
        (announcement,) = self.announcements
        for message in announcement, self.standings:
            assert f"**{final}** is the champion" in message.text


async def _tried(interaction):
    with suppress(TimeoutError):
        return (await interaction).response


async def test_every_table_is_opened_once_and_every_result_counted_once(discord, host, database_url):
    kind = database_url.partition(":")[0]
    host.database, rng = database_url, Random(f"{SEED} {kind}")
    nights, moments, awaited = [], Counter(), []

    def happened(moment):
        if awaited and awaited[0] == moment:
            awaited.clear()
            asyncio.get_running_loop().call_later(rng.uniform(0, MOMENTS[moment]), bot.send_signal, signal.SIGKILL)

    async def play_for_ever():
        while True:
            if not nights or nights[-1].announcements:
                nights.append(TournamentRunner(discord, rng, happened))
            await nights[-1].play()

    discord.subscribe_to_threads(lambda thread: happened("thread"))
    # The two databases share the kills.
    for moment in islice(cycle(MOMENTS), KILLS // 2):
        bot = await host.start()
        awaited.append(moment)
        if moment == "thread":  # so that most such kills come before the thread's id does
            discord.faults.delay_answer(OPEN_THREAD, 0.05)
        playing, dying = asyncio.create_task(play_for_ever()), asyncio.create_task(bot.wait(5 * PATIENCE))
        await asyncio.wait([playing, dying], return_when=asyncio.FIRST_COMPLETED)
        playing.cancel()
        with suppress(asyncio.CancelledError):
            await playing
        assert await dying == -signal.SIGKILL
        moments[moment] += 1
    await host.start()
    await nights[-1].play()
    for night in nights:
        await night.audit(database_url)
    print(f"\n{kind}: {moments.total()} kills {dict(moments)}, {len(nights)} tournaments finished and counted once")


@pytest.mark.parametrize("trouble", ["stopped", "lost answer", "cut connection"])
async def test_a_thread_whose_id_never_came_back_is_found_again(discord, owner, trouble):
    await owner.start()
    night = TournamentRunner(discord, Random(SEED), lambda moment: None)
    if trouble == "stopped":
        discord.faults.delay_answer(OPEN_THREAD, 20)
    elif trouble == "lost answer":
        discord.faults.fail(OPEN_THREAD, 502, applied=True)
    else:
        discord.faults.hang_up(OPEN_THREAD, applied=True)
    await night.begin()
    await discord.wait_until(lambda: night.channel.threads)
    if trouble == "stopped":
        await owner.start()
    await asyncio.sleep(30)
    assert len(night.channel.threads) == len(owner.bot.registry.tables) == ENTRANTS // SEATS
    assert set(night.parties) == set(night.channel.threads)
