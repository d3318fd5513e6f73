"""`UNO_MONKEY=FIRST:LAST` runs those seeds in every game, without the last. `make monkey` runs many."""

import os
from zlib import crc32

import pytest

from bot.engine.rules import VARIANTS
from tests.cogs.club import open_club
from tests.monkey.checks import all_it_says
from tests.monkey.inside import SHORT_MATCH, cards_named, emoji_names
from tests.monkey.run import GROUP_DM, MENU, OTHER_SERVER, PLACES, SLOW, TEAMS, TOURNAMENT, Run
from tests.monkey.simulator import make_repeatable

SEEDS = range(*map(int, os.environ.get("UNO_MONKEY", "0:1").split(":")))
STORMS = 12
STEPS_SHOWN = 40
STORMS_ELSEWHERE = 4
RACES_FIRST = sorted(VARIANTS, key=lambda mode: not VARIANTS[mode].realtime)
MODES = (
    {mode: [mode] for mode in VARIANTS}
    | {  # which the seeds take in turn
        TOURNAMENT: [*VARIANTS],
        MENU: [*VARIANTS],
        GROUP_DM: RACES_FIRST,
        OTHER_SERVER: [*RACES_FIRST[1:], RACES_FIRST[0]],
        TEAMS: [mode for mode in RACES_FIRST if VARIANTS[mode].formats],
        PLACES: [mode for mode in VARIANTS if VARIANTS[mode].formats],
        SLOW: [mode for mode in VARIANTS if not VARIANTS[mode].realtime],
    }
)
MUST_MEET = {
    MENU: ("private messages", "private turns checked", "calls while alone", "sleepers checked"),
    GROUP_DM: ("follow-ups in a chat", "turns checked"),
    OTHER_SERVER: ("follow-ups in a chat", "turns checked"),
    SLOW: ("slow DMs", "slow pings", "slow turns told", "slow timeouts", "sleepers checked", "threads reopened"),
}


@pytest.mark.parametrize("game", MODES)
@pytest.mark.parametrize("seed", SEEDS)
async def test_whatever_people_do_and_whatever_goes_wrong(tmp_path, monkeypatch, seed, game):
    mode, database = MODES[game][seed % len(MODES[game])], tmp_path / "uno.db"
    make_repeatable(monkeypatch, name := f"{game}-{seed}")
    async with open_club(f"sqlite:///{database}", name) as club:
        run = Run(club, database, monkeypatch, name, mode, game)
        try:
            if game == MENU:
                await through_the_menu(run)
            elif game == SLOW:
                await over_days(run)
            elif run.chat:
                await in_a_chat(run)
            else:
                for _ in range(STORMS_ELSEWHERE if run.format else STORMS):
                    await run.storm()
            await run.finish()
        except Exception as error:
            again = f"UNO_MONKEY={seed}:{seed + 1} pytest tests/monkey -k {game}"
            error.add_note("\n".join([f"Seed {seed}, to repeat: {again}", *run.steps[-STEPS_SHOWN:]]))
            raise
        finally:
            run.mishaps.calm()

    games = run.checks.games.values()
    run.counts.update(steps=len(run.steps), finished=sum(bool(each.match and each.over) for each in games))
    run.counts["played out"] = len(run.played_out())
    print(f"\n{name}, trace {crc32(str(run.steps).encode()):08x}: {dict(run.counts)}")
    print("pressed:", *(f"{verb}×{times}" for verb, times in run.verbs.most_common()))
    expected = ("answers", "messages", "hands", "cards without a button", "played out")
    expected += MUST_MEET.get(game, ()) + ("moves against the clock",) * bool(run.chat and VARIANTS[mode].realtime)
    assert not [each for each in expected if not run.counts[each]], f"seed {seed} was idle"


async def in_a_chat(run):
    await run.people.outwait_a_turn()
    await run.people.reach_a_turn(run.mode, SHORT_MATCH)
    await run.checks.turns_can_be_taken()
    for _ in range(STORMS_ELSEWHERE):
        await run.storm()


async def over_days(run):
    for mishap in (run.mishaps.crash, run.people.close_dms_and_threads, run.mishaps.downtime):
        await run.people.neglect_a_turn(mishap)
        await run.storm()
    await run.storm()


async def through_the_menu(run):
    """At first nobody opens a table, so that whatever the bot does is for a private game.

    `run_errands` fails unless all that `Errands.undone` lists has been reached.
    """
    run.alone = True
    for _ in range(STORMS // 3):
        await run.storm(run.errands.act_alone)
    await run.run_errands()
    run.alone = False
    for _ in range(STORMS // 2):
        await run.storm(run.errands.act)
    await run.run_errands()


@pytest.mark.parametrize(
    ("part", "cards"),
    [
        ({"content": "-# Your 6 cards: Red 5 ×2, 7, Skip · Yellow 3 · Wild"}, {"Red 5", "Red 7", "Yellow 3"}),
        ({"content": "Your hand\nRed Draw Two, 7\nTeal 1, Teal 2"}, {"Red 7", "Teal 1", "Teal 2"}),
        ({"content": "# <:uno_red_5_0a1b2c:1><:uno_blue_skip_0a1b2c:2>"}, {"Red 5"}),
        ({"label": "?", "emoji": {"id": "1", "name": "uno_red_5_0a1b2c"}}, {"Red 5"}),
        ({"accessory": {"description": "Green 4", "media": {"url": "/emojis/9.png"}}}, {"Green 4", "Pink 9"}),
        ({"options": [{"label": "?", "description": "Blue 0"}]}, {"Blue 0"}),
        ({"content": "Play a Red card, or draw 2. Red 25."}, set()),
    ],
)
def test_a_card_is_seen_wherever_a_message_names_it(part, cards):
    payload = {"components": [{"components": [part]}]}
    assert cards_named(all_it_says(payload, {"9": "uno_pink_9_0a1b2c"})) == cards


@pytest.mark.parametrize("art", [True, False])
@pytest.mark.parametrize("display", ["pictures", "text"])
async def test_every_number_card_of_a_real_hand_is_seen(tmp_path, art, display):
    async with open_club(f"sqlite:///{tmp_path / 'uno.db'}") as club:
        if not art:
            club.env.bot.router.icons.uploaded.clear()
        await club.ann.command("preferences", display=display)
        await club.position("classic", "red-9 blue-5 blue-5 blue-7 blue-skip yellow-1", "green-8 green-9")
        seen = cards_named(all_it_says(club.ann.panel.payload, emoji_names(club)))
        assert seen == {"Red 3", "Red 9", "Blue 5", "Blue 7", "Yellow 1"}
