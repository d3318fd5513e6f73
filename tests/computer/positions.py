"""Positions for a computer to move in: written out, or met in random play."""

from random import Random

from msgspec.structs import replace

from bot.computer.levels import Level, choose
from bot.engine import house
from bot.engine.actions import Play, Refusal, Slap, Uno
from bot.engine.cards import card, paired
from bot.engine.replays.scenario import Scenario, position
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.views import player_view


def cards(names):
    return tuple(map(card, names.split()))


def play(name, color=None, top=None):
    return Play(0, card(name), color, top and card(top))


def table(hand, top, *, mode="blast", others=(7,), loaded=0, **fields):
    """Seat 0 to move. `others` are the sizes of the other hands; `fields` are set on the match."""

    def backed(names):
        return tuple(paired(each, card("pink-1")) if VARIANTS[mode].two_faced else each for each in cards(names))

    hands = (backed(hand), *(backed("yellow-9") * size for size in others))
    match = position(Scenario(mode, hands, backed(top)[0], draw_pile=backed("green-9") * 20))
    if loaded:
        match.blaster = cards("blue-9") * loaded + match.blaster[loaded:]
        match.trigger = len(match.blaster)
    return replace(match, **fields)


def choices(match, level, player=0):
    """Every move that the level makes here over many tries, so that a lucky tie-break cannot pass a test."""
    return {choose(player_view(match, player), level, Random(seed)) for seed in range(30)}


def played(match, level):
    """The ids of the cards among its `choices`, and None for any other move."""
    return {move.card.id if isinstance(move, Play) else None for move in choices(match, level)}


def positions(mode, players, rounds, *, formats=False):
    """Every position of some rounds at random in which somebody must move, under random options."""
    rng = Random(f"{mode}:{players}")
    for number in range(rounds):
        options = VARIANTS[mode].defaults
        if slot_counts := VARIANTS[mode].slot_counts:
            options = replace(options, slots=rng.choice(slot_counts))
        for option in house.ALL:
            if option.name in VARIANTS[mode].options:
                options = option.set(options, rng.choice(option.values))
        if formats and VARIANTS[mode].formats:
            chosen = VARIANTS[mode].choose(options, [{"teams": True}, {"finish": "all"}, {}][number % 3])
            options = options if VARIANTS[mode].why_not_for(chosen, players) else chosen
        match = start(mode, options, players, f"{players}:{number}")
        while match.in_play:
            if match.actor is None:
                action = Slap(rng.choice(match.racers))
            elif match.exposed and rng.random() < 0.3:
                action = Uno(rng.choice([*match.exposed, match.after(match.exposed[0])]))
            else:
                yield match
                action = choose(player_view(match, match.actor), Level.EASY, rng)
            match = apply(match, action)
            assert not isinstance(match, Refusal)
