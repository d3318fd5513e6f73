"""What holds in every variant, at every step of random play."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from bot.engine import codec, house
from bot.engine.actions import Action, Challenge, Draw, NameColor, Pass, Play, Refusal, Slap, Slot, Timeout
from bot.engine.cards import Color, fronts, paired
from bot.engine.events import Kind, narrate
from bot.engine.prompts import Menu
from bot.engine.rules import VARIANTS, apply
from bot.engine.state import Match, Scoring, Stage
from bot.engine.views import player_view, public_view
from tests.engine.positions import legal_moves, prompts
from tests.engine.random_play import random_match

TOLD_BY_THE_TABLE = {Kind.KICKED, Kind.HOSTS, Kind.WENT_AWAY}
TABLES = [(mode, players) for mode in VARIANTS for players in range(2, VARIANTS[mode].max_players + 1)]


def house_rule_combinations(mode):
    """All of them, in a seeded order. The size of the hands varies along the way."""
    switches = [option for option in VARIANTS[mode].own_options if option in house.ALL and option is not house.HAND]
    combinations = [
        {option.name: value for option, value in zip(switches, values, strict=True)}
        for values in product(*(option.values for option in switches))
    ]
    Random(0).shuffle(combinations)
    return [each | {"hand_size": 3 + number % 8} for number, each in enumerate(combinations) if each]


@cache
def matches(mode, players):
    """A game's sizes of table share its combinations of house rules."""
    combinations = house_rule_combinations(mode)[players - 2 :: VARIANTS[mode].max_players - 1]
    formats = [{"finish": "all"}]
    formats += [{"teams": True, "scoring": each, "target": 200} for each in Scoring if players in (4, 6, 8)]
    chosen = [
        *combinations,
        *(each | rules for each in formats if VARIANTS[mode].formats for rules in combinations[:2] or [{}]),
    ]
    return [
        random_match(mode, players, f"{players} {scoring} {number}", scoring=scoring, target=150)
        for scoring in Scoring
        for number in range(1 if len(combinations) > 1 else 2)
    ] + [random_match(mode, players, str(rules), **rules) for rules in chosen]


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def games(request):
    return matches(*request.param)


@pytest.fixture
def steps(games):
    return [step for game in games for step in game]


def test_random_play_reaches_every_stage_event_and_combination_of_house_rules():
    ends = [end for table in TABLES for game in matches(*table) for _, _, end in game]
    assert {end.stage for end in ends} == set(Stage)
    kinds = {event.kind for end in ends for event in end.events + end.whispers}
    assert kinds >= set(Kind) - {Kind.CUT, Kind.NOTHING_TO_DRAW} - TOLD_BY_THE_TABLE
    played = {house.house_rules(end.options.house)[:-1] for end in ends if end.mode == "classic"}
    assert len(played) == 3 * 3 * 2**4


def test_every_game_ends_with_a_winner(games):
    for game in games:
        end = game[-1][2]
        assert end.stage is Stage.MATCH_OVER
        assert end.winners


def test_every_card_is_always_in_exactly_one_place(steps):
    decks = [Counter(side.deck) for side in VARIANTS[steps[0][0].mode].sides]
    for _, _, match in steps:
        places = (*match.hands, match.draw_pile, match.discards, match.aside, filter(None, match.blaster))
        cards = [card for place in places for card in place]
        assert Counter(fronts(cards)).items() == decks[match.side].items()
        if len(decks) > 1:
            assert Counter(card.back for card in cards).items() == decks[1 - match.side].items()
        assert not any(hand for seat, hand in enumerate(match.hands) if seat not in match.still_in)


def test_someone_can_always_move_and_so_can_the_clock(steps):
    for match, _, _ in steps:
        if match.in_play:
            moves = legal_moves(match) or [Slap(racer) for racer in match.racers]
            assert moves
            assert {move.player for move in moves} <= set(match.playing if match.mid_play else match.still_in)
            assert apply(match, Timeout()).prompt > match.prompt


def test_whoever_is_out_stays_out_for_the_round_and_nobody_holds_too_many_cards(steps):
    for match, _, end in steps:
        if end.round == match.round:
            assert end.gone_out[: len(match.gone_out)] == match.gone_out
            assert end.knocked_out[: len(match.knocked_out)] == match.knocked_out
        assert len(set(end.out)) == len(end.out)
        assert end.mode != "no-mercy" or max(map(len, end.hands)) < 25


def test_partners_always_have_the_same_score_and_win_together(steps):
    for _, _, match in steps:
        for seat in match.playing:
            team = seen_by(match, seat)
            assert len({(match.scores[each], each in match.winners) for each in team}) == 1


def test_only_a_hand_of_one_card_can_be_caught(steps):
    for _, _, match in steps:
        assert all(len(match.hands[seat]) == 1 and seat not in match.called for seat in match.exposed)
        assert len(set(match.exposed)) == len(match.exposed)


def conceivable_moves(match, player, rng):
    variant = VARIANTS[match.mode]
    hand = variant.hand(match, player)
    held = dict.fromkeys([*hand, rng.choice(variant.deck)])
    yield from (Draw(player), Pass(player), Challenge(player), *(NameColor(player, color) for color in Color))
    yield from (Slot(player, slot) for slot in range(len(match.blaster) + 2))
    for card in held:
        yield from (Play(player, card, color) for color in (None, *Color) if color is None or color is not card.color)
        # Other spellings of a plain play: a card as its own top when nothing goes with it, and a last 7 with a target.
        alone = sum(other.color is card.color for other in hand) == 1
        yield from (Play(player, card, top=top) for top in held if not (alone and top is card) and variant.take_others)
        yield from (Play(player, card, target=seat) for seat in range(-1, len(match.seats) + 1) if len(hand) > 1)


def test_every_legal_move_is_accepted_and_every_other_is_refused(steps):
    rng = Random(0)
    for match, action, _ in steps[::9]:
        for player in {rng.choice(match.seated), getattr(action, "player", None) or 0} & set(match.seated):
            moves = conceivable_moves(match, player, rng)
            accepted = Counter(move for move in moves if not isinstance(apply(match, move), Refusal))
            assert accepted == Counter(player_view(match, player).moves)


def test_the_prompts_offer_exactly_the_legal_moves(steps):
    for match, _, _ in steps[::9]:
        asked = prompts(match)
        for player in match.playing:
            offered = set()
            if prompt := asked.get(player):
                ways = [way for way in (*prompt.plays.values(), prompt.draw) if way]
                choices = [*prompt.choices, *(c for way in ways if isinstance(way, Menu) for c in way.choices)]
                offered = {way for way in ways if not isinstance(way, Menu)} | {c.move for c in choices}
            assert offered == set(player_view(match, player).moves)


def test_a_challenge_is_judged_on_the_hand_and_colour_at_the_moment_of_play():
    verdicts = Counter()
    for game in (game for table in TABLES for game in matches(*table)):
        for match, action, end in game:
            if isinstance(action, Play):
                bluff = any(card.color is match.color for card in match.hands[action.player])
            if end.charge and end.actor is not None:
                kinds = {event.kind for event in apply(end, Challenge(end.actor)).events}
                assert (Kind.CHALLENGE_WON in kinds, Kind.CHALLENGE_LOST in kinds) == (bluff, not bluff)
                verdicts[bluff, end.pending > 4] += 1
    assert len(verdicts) == 4, "bluffs and honest plays, alone and in stacks"


def test_apply_never_changes_its_input(steps):
    for match, action, end in steps[::3]:
        saved = codec.encode(match)
        apply(match, Timeout())
        apply(match, Pass(match.turn))
        assert apply(match, action) == end
        assert codec.encode(match) == saved


def test_saving_and_loading_changes_nothing(steps):
    for match, action, end in steps[::3]:
        loaded = codec.decode(codec.encode(match), Match)
        assert loaded == match
        assert apply(loaded, codec.decode(codec.encode(action), Action)) == end


def seen_by(match, viewer):
    """The seats whose hands the rules show to `viewer`."""
    if viewer is None:
        return ()
    return range(viewer % 2, len(match.seats), 2) if ("teams", True) in match.options.house else (viewer,)


def with_other_secrets(match, viewer, rng):
    """A match that `viewer` (None for a spectator) cannot tell from this one: hidden cards and the trigger differ."""
    if VARIANTS[match.mode].two_faced:
        return with_other_faces(match, viewer, rng)
    shown = seen_by(match, viewer)
    hidden = [*match.draw_pile, *match.aside, *filter(None, match.blaster)]
    hidden += [card for seat, hand in enumerate(match.hands) if seat not in shown for card in hand]
    rng.shuffle(hidden)
    hands = tuple(hand if seat in shown else tuple(hidden.pop() for _ in hand) for seat, hand in enumerate(match.hands))
    aside = tuple(hidden.pop() for _ in match.aside)
    blaster = tuple(card and hidden.pop() for card in match.blaster)
    empty = [slot for slot, card in enumerate(blaster, 1) if card is None]
    return replace(
        match,
        hands=hands,
        aside=aside,
        blaster=blaster,
        draw_pile=tuple(hidden),
        trigger=rng.choice(empty or [0]),
        drawn=match.drawn and hands[match.turn][-1],
    )


def with_other_faces(match, viewer, rng):
    """Every face that `viewer` has not been shown is changed."""
    up, down = (VARIANTS[match.mode].sides[side].deck for side in (match.side, 1 - match.side))

    def changed(cards, *, front, back):
        return tuple(paired(rng.choice(up) if front else c.front, rng.choice(down) if back else c.back) for c in cards)

    shown = seen_by(match, viewer)
    hands = tuple(
        changed(hand, front=seat not in shown, back=viewer is None or seat in shown)
        for seat, hand in enumerate(match.hands)
    )
    pile, discards, covered = match.draw_pile, match.discards, match.covered
    return replace(
        match,
        hands=hands,
        draw_pile=changed(pile[:1], front=True, back=False) + changed(pile[1:], front=True, back=True),
        discards=changed(discards[:covered], front=True, back=True)
        + changed(discards[covered:], front=False, back=True),
        drawn=match.drawn and hands[match.turn][-1].front,
    )


def test_no_view_depends_on_a_hidden_card_or_the_trigger(steps):
    rng = Random(0)
    for _, _, match in steps[::7]:
        viewer = rng.choice(match.seated)
        assert public_view(with_other_secrets(match, None, rng)) == public_view(match)
        assert player_view(with_other_secrets(match, viewer, rng), viewer) == player_view(match, viewer)


def test_no_view_holds_the_seed(games):
    for game in games:
        match = game[0][0]
        assert match.seed not in codec.encode(player_view(match, match.actor))


def told_before_the_count(match):
    return [event for event in match.events if event.kind is not Kind.WON_MATCH]


def test_what_is_told_depends_on_a_secret_only_when_the_action_reveals_it(steps):
    rng = Random(0)
    for match, action, end in steps[::5]:
        draws_on = any(m.discards[-1].face == "wild-draw-color" for m in (match, end))
        reveals = Kind.TURNED_OVER in [event.kind for event in end.events] or isinstance(action, Challenge)
        draws_on = draws_on or (VARIANTS[end.mode].house(end.options).draw_until and end.whispers)
        if reveals or draws_on:  # a draw that goes on tells when it stopped
            continue
        twin = with_other_secrets(match, action.player if isinstance(action, Play) else match.actor, rng)
        if any(event.slot for event in end.events):
            twin = replace(twin, trigger=match.trigger)  # loading a slot tells whether it is the trigger
        told, other = told_before_the_count(end), told_before_the_count(apply(twin, action))
        assert other == told
        assert [narrate(event, str) for event in other] == [narrate(event, str) for event in told]


def test_a_safe_slot_tells_nothing_of_which_other_slot_is_the_trigger():
    safe = [
        (match, action, end)
        for game in matches("blast", 3)
        for match, action, end in game
        if isinstance(action, Slot) and end.events[-1].kind is Kind.SAFE
    ]
    assert safe
    for match, action, end in safe:
        for trigger in [slot for slot, card in enumerate(end.blaster, 1) if card is None]:
            other = apply(replace(match, trigger=trigger), action)
            assert (other.events, public_view(other)) == (end.events, public_view(end))
