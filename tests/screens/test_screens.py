"""Every screen of random games, with the longest names and the longest emoji that there can be."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.art import pictures
from bot.computer.levels import Level
from bot.engine.actions import NextRound, Play, Slap, Timeout, Uno
from bot.engine.cards import fronts
from bot.engine.events import Event, Kind
from bot.engine.games.blast import SLOT_MENU
from bot.engine.rules import VARIANTS
from bot.messages.table import TableMessages
from bot.rankings.periods import Period
from bot.screens.components import card, words
from bot.screens.icons import Icons
from bot.screens.message import File, Message, button, page, parse_button, plain, screen
from bot.screens.pages import daily, info, menu, rankings
from bot.screens.pages.details import details
from bot.screens.pages.options import options_panel
from bot.screens.pages.rules import all_games, rules_page
from bot.screens.pages.tournament import tournament_message
from bot.screens.reader import Reader
from bot.screens.ways import To, Way
from bot.solo.games import private_game
from bot.tables.admission import TOO_MANY_PRIVATE
from bot.tables.audience import Notice
from bot.tables.game import Closure, Concession, Cut, Ending, Pause, Person, Seat, Solo
from bot.tables.preferences import Look, Preferences
from bot.tables.requests import Request, Verb
from bot.tables.server_settings import ServerSettings
from bot.tables.table import Watcher
from bot.text.languages import LANGUAGES
from bot.tournaments.standings import scores
from bot.tournaments.state import Entrant, Seating, Tournament
from db.stores.dailies import Deal, Entry, Outcome, Try
from db.stores.history import Page, Rival, Season, Standing
from db.stores.results import Finisher
from db.stores.results import Match as Counted
from db.stores.stats import Totals
from tests.engine.positions import legal_moves
from tests.engine.test_properties import with_other_secrets
from tests.payloads import buttons_of, check_limits, text_of

WORST_NAME = "*" * 26 + "{0}%s{"
TABLE = "1-0123456789"
LONGEST_EMOJI = {key: {"id": "9" * 20, "name": "x" * 32, "animated": True} for key in pictures()}
TABLES = [(mode, players) for mode, variant in VARIANTS.items() for players in (2, 4, variant.max_players)]


def screens(rig, viewer=None):
    """The board and the hands, each laid out afresh."""
    messages = TableMessages(rig.router.messenger, rig.table, Watcher().kept())
    hands = [messages._hand(seat) for seat in (rig.match.playing if viewer is None else [viewer])]
    for hand in hands:
        hand.live = not hand.in_words
    return [message.render().payload() for message in (messages.board, *hands)]


async def random_states(rig, mode, players, steps):
    rng, variant = Random(players), VARIANTS[mode]
    house = {option.name: option.values[-1] for option in variant.own_options if option.name != "challenge"}
    await rig.deal(mode, players, **house, scoring="tally", target=5000)
    rig.table.watcher = Watcher()

    def step(draft):
        match = draft.game.match
        draft.game.unready = ()
        for seat in range(players):
            draft.change_seat(seat, name=WORST_NAME, away=False, timeouts=0)
        moves = legal_moves(match) or [Slap(racer) for racer in match.racers] or [NextRound()]
        plays = [move for move in moves if isinstance(move, Play) and rng.random() < 0.6]
        move = rng.choice(plays or [*moves, Timeout(), Uno(rng.randrange(players))])
        if rng.random() < 0.2 and isinstance(move, Play) and (move.color or move.top or move.target):
            draft.game.menu = move.card.id
        elif rng.random() < 0.1 and match.blaster:
            draft.game.menu = SLOT_MENU
        else:
            draft.act(move)

    for _ in range(steps):
        await rig.table.change(step)
        yield rng


@pytest.mark.parametrize(("mode", "players"), TABLES)
async def test_every_screen_is_within_discords_limits_and_every_button_reads_back(rig, mode, players):
    rig.icons.uploaded = LONGEST_EMOJI
    async for _ in random_states(rig, mode, players, 100):
        for payload in screens(rig):
            check_limits(payload)
            assert {parse_button(b["custom_id"])[0] for b in buttons_of(payload)} <= {rig.table.game.id}


@pytest.mark.parametrize("mode", VARIANTS)
async def test_a_full_table_is_within_discords_limits_in_every_language(rig, mode):
    rig.icons.uploaded = LONGEST_EMOJI
    async for rng in random_states(rig, mode, VARIANTS[mode].max_players, 120):
        game = rig.table.game
        for code in LANGUAGES if rng.random() < 0.25 or not game.in_play else ():
            rig.table.game = replace(game, language=code)
            for payload in screens(rig, game.match.actor or 0):
                check_limits(payload)
                assert WORST_NAME not in text_of(payload)
        rig.table.game = game


@pytest.mark.parametrize(("mode", "players"), TABLES)
@pytest.mark.parametrize("art", [LONGEST_EMOJI, {}], ids=["art", "plain"])
async def test_no_message_depends_on_a_card_a_back_or_a_trigger_that_its_reader_was_not_shown(rig, mode, players, art):
    rig.icons.uploaded = {key: emoji | {"name": key.replace("-", "_")} for key, emoji in art.items()}
    async for rng in random_states(rig, mode, players, 100):
        game, me = rig.table.game, rng.randrange(players)
        if game.in_play:
            before = screens(rig, me)
            others = [replace(event, cards=()) if event.only != me else event for event in game.private]
            rig.table.game = replace(game, match=with_other_secrets(game.match, me, rng), private=tuple(others))
            assert screens(rig, me) == before
            rig.table.game = replace(game, match=with_other_secrets(game.match, None, rng), private=())
            assert screens(rig, me)[0] == before[0]
            rig.table.game = game


@pytest.mark.parametrize(("mode", "chosen"), [*((mode, {}) for mode in VARIANTS), ("flip", {"teams": True})], ids=str)
@pytest.mark.parametrize("look", Look)
@pytest.mark.parametrize("held", [12, 26, 30, 80])
async def test_the_worst_table_is_within_discords_limits_in_every_language(rig, mode, chosen, look, held):
    """Every seat is taken, and everything has happened to one player."""
    rig.icons.uploaded, variant = LONGEST_EMOJI, VARIANTS[mode]
    players, rng = variant.max_players, Random(1)
    await rig.deal(mode, players, scoring="points", target=5000, **chosen)
    rig.table.watcher, game, seats = Watcher(), rig.table.game, tuple(range(players))
    pile = [card for cards in (*game.match.hands, game.match.draw_pile) for card in cards]
    rng.shuffle(pile)
    hands = (tuple(pile[:held]), *(tuple(pile[held + seat :: players - 1]) for seat in range(players - 1)))
    match = replace(game.match, hands=hands, turn=0, scores=(4999,) * players, exposed=seats[1:], round=30)
    told = [Event(Kind.CHALLENGE_WON, other, other=0, only=0) for other in seats[1:]]
    told += [Event(kind, 1, only=0, cards=fronts(hands[0])) for kind in (Kind.SHOWN, Kind.TOOK)]
    recent = tuple(Event(Kind.CHALLENGE_WON, 1, other=2) for _ in range(5))
    concessions = tuple(Concession(seat, Cut.KICKED, seats) for seat in seats)
    ending, slaps = Ending(29, 0, tuple(map(fronts, hands[::-1]))), tuple((seat, 12_345) for seat in seats)
    game = replace(game, match=match, private=tuple(told), recent=recent, concessions=concessions, ending=ending)
    game = replace(game, gains=((999,) * players,) * 20, slap_times=slaps)
    for code in LANGUAGES:
        own = Preferences(language=code, display=look)
        named = tuple(replace(seat, name=WORST_NAME, preferences=own, unmoved=False) for seat in game.seats)
        for state in ({}, {"pause": Pause.RESTART, "unready": seats}, {"closed": Closure.STOPPED}):
            rig.table.game = replace(game, language=code, seats=named, **state)
            rig.table.notice = Notice(None if state else (0, 0), (), seats)
            reader = Reader(LANGUAGES[code], rig.icons, named, game.id)
            proof = details(reader, rig.table.game, match, None, struck=False)
            for payload in (*screens(rig, 0), proof.payload()):
                check_limits(payload)
    rig.table.drop()


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=[*LANGUAGES])
def test_every_page_is_within_discords_limits(language):
    totals, icons = Totals(1, WORST_NAME, 99_999, 99_999, best_slap=12_345, rated_games=1), Icons()
    icons.uploaded, reader = LONGEST_EMOJI, Reader(language, icons, table=TABLE)
    row = (totals.player, WORST_NAME, totals.games, totals.wins, totals.rated_games, totals.mu, totals.sigma)
    best = dict.fromkeys(VARIANTS, Page(tuple(Standing(1, *row) for _ in range(20)), None, 20))
    chart = rankings.Ratings(dict.fromkeys(VARIANTS, range(10_000, 10_061)), File("ratings.png", b""))
    finishers = tuple(Finisher(n, n + 1, WORST_NAME, n, False, True, False, False) for n in range(10))
    played = [Counted(10**8, TABLE, "classic", 2e9, "too_soon", True, False, finishers)] * 8
    alone = private_game(10**19, 10**19, Person(1, WORST_NAME), "flip", Level.HARD, Solo(day=20_000), "", 0)
    tries = [Entry(1, 1, WORST_NAME, lost := Try(Outcome.LOST, 999))] * 6
    shown = [
        info.help_page(reader),
        menu.menu(reader, Way(To.MENU, number=10**19)),
        menu.game_page(reader, Way(To.GAME, "flash", Level.HARD, 10**19), in_server=True),
        menu.my_games(
            reader,
            1,
            [*(replace(alone, id=f"{n}{TABLE[2:]}") for n in range(11)), *[replace(alone, solo=None)] * 50],
            TOO_MANY_PRIVATE.reason,
        ),
        daily.daily_page(reader, 20_000, Deal("flip", "", 40), lost, 999, daily.ServerDays(*[tries] * 2, 999)),
        all_games(reader),
        rankings.stats_page(reader, 10**19, WORST_NAME, dict.fromkeys(VARIANTS, totals), chart, in_server=True),
        rankings.history_page(reader, 1, WORST_NAME, played, [Rival(2, WORST_NAME, 9999, 9999)] * 5),
        rankings.leaderboard(reader, best, Period.ALL, 0, 10),
        rankings.season_page(reader, Season(), best, closed=False),
        info.settings_page(ServerSettings(channels=(10**19,) * 40), changed=True, language=language),
    ]
    entrants = tuple(Entrant(Seat(user, WORST_NAME)) for user in range(1, 65))
    for mode, variant in VARIANTS.items():
        every_rule = {option.name: option.values[-1] for option in variant.own_options}
        options = variant.choose(variant.defaults, every_rule | {"rounds": 10})
        shown += [rules_page(reader, mode, each) for each in (options, None)]
        shown.append(options_panel(reader, mode, options, 2, button(TABLE, Request(Verb.DEAL), "x"), may_save=True))
        night = Tournament(1, TABLE, 1, 1, 1, mode, options, 2, 5, 0, language.code, entrants, 5)
        tables = [(stage, (first, first + 1)) for stage in range(1, 6) for first in range(0, 64, 2)]
        night.seatings = tuple(
            Seating("", *table, 10**19, scores(table[1], [[each] for each in table[1]])) for table in tables
        )
        shown.append(tournament_message(night))
        assert text_of(shown[-1].payload()).count("**\\*") >= 64
    for each in shown:
        check_limits(each.payload())


@pytest.mark.parametrize(
    ("message", "part"),
    [
        (Message("x" * 2001), "content"),
        (screen(words("x" * 2000), card(words("🃏" * 1001))), "text"),
        (page("x", buttons=[button(TABLE, Request(Verb.SLOT, number=n), "x") for n in range(32)]), "components"),
        (page("x", buttons=[button(TABLE, Request(Verb.UNO), "x")] * 2), "repeated button ids"),
    ],
)
def test_a_message_past_a_limit_is_never_sent(message, part):
    with pytest.raises(ValueError, match=f"limit for {part}:"):
        message.payload()


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Zoë 🃏", "Zoë 🃏"),
        ("a_b*c", r"a\_b\*c"),
        ("x\\", "x\\\\"),
        ("<@&1>", "\\<@\u200b&1\\>"),
        ("# big\n||", r"\# big\|\|"),
        ("\u202e\u200b", "Player"),
        ("\u3164", "Player"),
        ("\u200d\u2800\ufe0f \uffa0", "Player"),
        ("👨\u200d👩\u200d👧", "👨\u200d👩\u200d👧"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("山田\u3000太郎", "山田 太郎"),
    ],
)
def test_a_name_is_shown_as_typed(name, shown):
    assert plain(name) == shown


@pytest.mark.parametrize(
    "custom_id", ["", "uno", "other:1-0123456789:uno:0:0:::", "uno:x:uno:0:0:::", "uno:1-0123456789:fly:0:0:::"]
)
def test_a_button_that_is_not_ours_is_not_read(custom_id):
    assert parse_button(custom_id) is None
