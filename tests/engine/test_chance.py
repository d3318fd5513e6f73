import hashlib
from collections import Counter
from itertools import pairwise

import pytest

from bot.engine import chance
from bot.engine.actions import Slot, Timeout
from bot.engine.rules import VARIANTS, start
from tests.engine.positions import IDLE, after, blast, flash, ids

# The chi-square value that a uniform source exceeds once in 1,000 tries, by the number of outcomes.
CRITICAL = {2: 10.83, 3: 13.82, 4: 16.27, 5: 18.47, 6: 20.52, 8: 24.32, 9: 26.12, 16: 37.70, 24: 49.73}


def is_uniform(sample, outcomes):
    seen, expected = Counter(sample), len(sample) / outcomes
    return len(seen) == outcomes and sum((n - expected) ** 2 / expected for n in seen.values()) < CRITICAL[outcomes]


def turns(players):
    match, actors = flash(*[IDLE] * players, pile="", picks=[]), []
    for _ in range(6000):
        match = after(match, Timeout())
        actors.append(match.actor)
    return actors


@pytest.mark.parametrize("players", range(2, 7))
def test_flash_picks_the_next_player_uniformly(players):
    assert is_uniform(turns(players), players)


def test_flash_picks_the_next_player_whoever_just_played():
    assert is_uniform(list(pairwise(turns(3)))[::2], 9)


@pytest.mark.parametrize("mode", VARIANTS)
def test_anyone_is_as_likely_to_start(mode):
    assert is_uniform([start(mode, VARIANTS[mode].defaults, 4, str(seed)).actor for seed in range(2000)], 4)


@pytest.mark.parametrize("slots", [3, 4, 8])
def test_the_trigger_slot_is_uniform(slots):
    assert is_uniform([blast(IDLE, IDLE, slots=slots, triggers=[], seed=n).trigger for n in range(2000)], slots)


def test_the_next_trigger_owes_nothing_to_the_last():
    matches = [blast(IDLE, IDLE, triggers=[], seed=seed) for seed in range(3000)]
    assert is_uniform([(match.trigger, after(match, Slot(0, match.trigger)).trigger) for match in matches], 16)


def test_every_order_of_a_shuffle_is_as_likely():
    assert is_uniform([chance.shuffled("seed", roll, "abcd") for roll in range(6000)], 24)


def test_the_commitment_is_the_sha_256_of_the_seed():
    assert chance.commitment("sé") == hashlib.sha256(b"s\xc3\xa9").hexdigest()


@pytest.mark.parametrize(
    ("mode", "hands", "top", "actor", "trigger"),
    [
        (
            "blast",
            [
                "yellow-5 red-2 blue-skip blue-1 red-7 yellow-reverse blue-skip",
                "yellow-9 red-skip green-5 yellow-8 blue-6 green-8 green-7",
            ],
            "yellow-5",
            0,
            3,
        ),
        (
            "flash",
            [
                "yellow-5 red-1 blue-skip blue-1 red-6 yellow-skip blue-slap",
                "yellow-8 red-slap green-4 yellow-7 blue-5 green-8 green-7",
            ],
            "yellow-4",
            0,
            0,
        ),
    ],
)
def test_a_seed_deals_the_same_for_ever(mode, hands, top, actor, trigger):
    match = start(mode, VARIANTS[mode].defaults, 2, "golden")
    assert ([ids(hand) for hand in match.hands], ids(match.discards)) == (hands, top)
    assert (match.actor, match.trigger) == (actor, trigger)
