"""All that the monkey knows of the bot's internals and wording. A rename should need no change in its other files."""

import re
import sqlite3
from contextlib import closing
from math import inf
from typing import NamedTuple
from weakref import WeakKeyDictionary

from bot.engine import views
from bot.engine.actions import Uno
from bot.engine.cards import CARDS, Color
from bot.engine.rules import VARIANTS
from bot.engine.state import Presence
from bot.interactions.taps import SECOND_TAP
from bot.rankings.result import result_of
from bot.screens.message import parse_button
from bot.screens.ways import To, Way
from bot.tables.agenda import ABANDONED, IDLE, LAST_CALL
from bot.tables.lessons.script import step_of
from bot.tables.preferences import Ping
from bot.tables.registry import TableRegistry
from bot.tables.requests import Verb
from bot.tables.waiting import pace
from db.sqlite import Sqlite
from db.stores.tables import Status
from tests import payloads

DATABASE, SAVE, OTHER_QUERIES = Sqlite, "write", ("run", "read", "batch")
ERASING = TableRegistry, "erase"  # takes the user

BREATH = SECOND_TAP + 0.01  # after which a press is no second tap
ASKS_FOR_A_PRESS = "📭"  # on the board, when someone's hand cannot be sent
HAND_COMMAND, START_COMMAND, TOURNAMENT_COMMAND = "uno hand", "uno {} start", "uno tournament start"
RUINOUS_COMMANDS = ("uno stop", "uno leave", "uno kick", "uno forget-me", "uno tournament stop", "uno settings")
STOP_COMMAND, SETTINGS_COMMAND, PREFERENCES_COMMAND = "uno stop", "uno settings", "uno preferences"
IN_WORDS, IN_PICTURES = "text", "pictures"
BUSY_COMMANDS = (HAND_COMMAND, "uno join", "uno table")
SHORT_MATCH, LONG_MATCH = {"scoring": "single"}, {"scoring": "points"}
PLAY_COMMAND, ERASE_COMMAND, GUEST_OPTION = "uno play", "uno forget-me", "with"
BOARD_COMMAND, SLOW_PACE = "uno table", {"pace": "slow"}
LOBBY_WARNS_AFTER = IDLE - LAST_CALL

JOIN, LEAVE, DEAL, SIGN_UP, BEGIN = {Verb.JOIN}, {Verb.LEAVE}, {Verb.DEAL}, {Verb.SIGN_UP}, {Verb.BEGIN}
HAND, SLAP, ADD_COMPUTER = {Verb.HAND}, {Verb.SLAP}, {Verb.ADD_COMPUTER}
PLAYS = {Verb.PICK, Verb.PLAY, Verb.SLOT, Verb.SWAP, Verb.COLOR}
MOVES = PLAYS | {Verb.DRAW, Verb.PASS, Verb.CHALLENGE}
GO_ON = {Verb.READY, Verb.RESUME, Verb.NEXT_ROUND}
CALL_UNO = {Verb.UNO}
RUINOUS = {Verb.LEAVE, Verb.END_MATCH, Verb.CONCEDE, Verb.WITHDRAW, Verb.PAUSE}
MORE, OPTIONS, CONCEDE = {Verb.MORE}, {Verb.OPTIONS}, {Verb.CONCEDE}
MENUS = {Verb.GAME, Verb.OPTION, Verb.SWITCHES}
BEHIND_MORE = {Verb.RULES, Verb.DETAILS, Verb.LEAVE}
ON_A_HAND = MOVES | MORE | GO_ON | CALL_UNO | SLAP | CONCEDE
CONTINUE, DETAILS, LOG, ERASE = {Verb.CONTINUE}, {Verb.DETAILS}, {Verb.LOG}, {Verb.ERASE}
INVITE, ACCEPT, KEEP_OPEN, ONE_ROUND = {Verb.INVITE}, {Verb.ACCEPT}, {Verb.KEEP_OPEN}, {Verb.ONE_ROUND}
EXTRAS, STOP, PACE = {Verb.EXTRAS}, {Verb.STOP}, {Verb.PACE}

# Where a button of the menu leads.
TO_GAME, TO_PLAY_NOW, TO_FRIENDS, TO_LEARN, TO_LESSON = To.GAME, To.PLAY_NOW, To.FRIENDS, To.LEARN, To.LESSON
TO_MY_GAMES, TO_DAILY, TO_TODAYS, TO_SHARE = To.MY_GAMES, To.DAILY, To.TODAYS, To.SHARE
TELL_ME, STOP_TELLING_ME, DECLINE_ALL, ALLOW_ALL = To.SIGN_UP, To.SIGN_OFF, To.DECLINE_ALL, To.ALLOW_ALL
ROUND, LESSON, DAILY = "private round", "lesson", "daily"
WAY_TO = {ROUND: (TO_GAME, TO_PLAY_NOW), LESSON: (TO_LEARN, TO_LESSON), DAILY: (TO_DAILY, TO_TODAYS)}

# Prose names the action cards, but a number card is named only because it is somewhere on the table.
_NUMBER_CARDS = {card.name for card in CARDS.values() if re.fullmatch(r"[A-Za-z]+ [0-9]", card.name)}
_COLOR = "|".join(color.title() for color in Color)
_FACE = "|".join(sorted({re.escape(card.face_text) for card in CARDS.values()}, key=lambda face: (-len(face), face)))
_SUIT = re.compile(rf"\b({_COLOR}) ((?:(?:{_FACE})\b(?: ×\d+)?(?:, )?)+)")  # "Red 5 ×2, 7, Skip"
_EMOJI = re.compile(rf"\buno_({_COLOR.lower()})_(\d)_")
_last_awake = WeakKeyDictionary()  # by club and table


class Meaning(NamedTuple):
    table: str = ""
    verb: str = ""
    prompt: int = 0
    cards: frozenset = frozenset()
    number: int = 0
    way: To | None = None


def meaning(custom_id):
    if not (parsed := parse_button(custom_id)):
        return Meaning()
    table, request = parsed
    way = Way.of(request) if request.verb is Verb.MENU else None
    cards = _names([request.card, request.top])
    return Meaning(table, request.verb, request.prompt, cards, request.number, way and way.to)


def has_command(mode):
    return VARIANTS[mode].has_command


def closes_more(meant):
    return meant.verb in MORE and not meant.number


def cards_named(text):
    """In full, in a list by colour, or by an emoji's name."""
    suits = [(color, faces.split(", ")) for color, faces in _SUIT.findall(text)]
    named = {f"{color} {face.partition(' ×')[0]}" for color, faces in suits for face in faces}
    return (named | {f"{color.title()} {number}" for color, number in _EMOJI.findall(text)}) & _NUMBER_CARDS


def emoji_names(club):
    """By id, which is all that a large picture's address tells."""
    return {str(emoji["id"]): emoji["name"] for emoji in club.env.bot.router.icons.uploaded.values()}


def reads_words(game, user):
    return any(seat.user == user and seat.preferences.in_words for seat in game.seats)


def _names(cards):
    return frozenset(card.name for card in cards if card)


def games(club):
    """One that is asleep is as it was last seen. To wake it would hide a table that never wakes by itself."""
    if not club.env.bot.opened:
        return []
    registry, known = club.registry, _last_awake.setdefault(club, {})
    known.update((table_id, table.game) for table_id, table in registry.tables.items())
    return [game for table_id, game in known.items() if table_id in registry.tables or table_id in registry.sleepers]


def sleepers(club):
    return len(club.registry.sleepers)


def halt(club):
    club.registry.drop_all()


def shared_games(club):
    return [game for game in games(club) if not game.solo]


def private_games(club):
    return [game for game in games(club) if game.solo and not game.over]


def private_kind(game):
    """None for a table in a channel."""
    return game.solo and (LESSON if game.is_lesson else DAILY if game.day else ROUND)


def game_now(club, game):
    return next((each for each in games(club) if each.id == game.id), None)


def tournament(club):
    return club.env.bot.director.in_channel(club.channel.id)


def people_at(game):
    return [game.seats[seat].user for seat in game.people]


def on_turn(game):
    """The person whose move everyone is waiting for."""
    if game.in_play and not game.stopped and game.match.actor is not None:
        seat = game.seats[game.match.actor]
        return None if seat.automatic else seat.user
    return None


def moves_at(game):
    """The kind of button that the player on turn needs, and its prompt. A lesson may allow nothing but a call."""
    step = step_of(game)
    return (CALL_UNO, None) if step and isinstance(step.action, Uno) else (MOVES, game.match.prompt)


def awaited(game):
    """The people who hold the game up, and the kind of button that each needs."""
    if user := on_turn(game):
        return [(user, MOVES)]
    if game.stopped or game.between_rounds:
        return [(game.seats[seat].user, GO_ON) for seat in game.unready or game.people]
    return [(game.seats[seat].user, SLAP) for seat in game.match.racers if not game.seats[seat].automatic]


def away(game):
    return [game.seats[seat].user for seat in game.people if game.seats[seat].away]


def timeouts(game, user):
    return sum(seat.timeouts for seat in game.seats if seat.user == user)


def timed_out(old, game):
    """Who has lost a turn to the clock between two states of a game, or their seat to a computer."""
    pairs = zip(old.seats, game.seats, strict=False) if old.match else ()
    return [now.user for was, now in pairs if now.user and (now.timeouts > was.timeouts or now.away > was.away)]


def is_against_the_clock(game):
    return game.variant.realtime and game.options.timer > 0


def is_hand(payload):
    return bool(payload.get("components")) and payloads.is_hand({"content": ""} | payload)


def standings(game):
    """What a slow game may tell each player: "over", "away", the prompt that waits for them, "out", or None."""
    if not (game.slow and game.match):
        return {}
    seats, match = [(n, seat) for n, seat in enumerate(game.seats) if seat.user], game.match
    own = dict.fromkeys(match.out, "out") | {match.actor: match.prompt}
    return {seat.user: "over" if game.over else "away" if seat.away else own.get(n) for n, seat in seats}


def wants_reminders(game, user):
    return game.seats[game.seat_of(user)].preferences.ping is not Ping.NEVER


def closes_by(game):
    """When a table that may leave memory ends, if nobody comes back to it."""
    if game.over or not (game.solo or game.slow) or (game.slow and game.match and not game.pause):
        return inf
    if game.solo:
        return game.last_input + ABANDONED
    return max(game.last_input, game.slow.paused) + (pace.PAUSED if game.match else pace.LOBBY)


def progress(game):
    return game.moves, game.menu


def hands(game):
    match = game.match
    seats = [(number, seat) for number, seat in enumerate(game.seats) if seat.user]
    return {seat.user: _names(() if seat.left else views.player_view(match, number).hand) for number, seat in seats}


def cards_shown(game):
    """Beside their own hands, what the rules show to each person, and under None to everyone."""
    match, public = game.match, views.public_view(game.match)
    told = [event.card for event in (*game.recent, *match.events) if event.only is None]
    face_up = [*public.discards, public.pile_back, *told]
    face_up += [card.back for hand in match.hands for card in hand]
    face_up += [] if match.in_play else [card for hand in match.hands for card in hand]
    shown = {None: set(_names(face_up))}
    for event in game.private:
        shown.setdefault(game.seats[event.only].user, set()).update(_names(event.cards))
    for seat in game.people if ("teams", True) in game.options.house else ():
        team = [card for hand in match.hands[seat % 2 :: 2] for card in hand]
        shown.setdefault(game.seats[seat].user, set()).update(_names(team))
    return shown


def keeps_seed(game):
    """Until it is over. A daily's seed goes by its day instead, and a lesson's is the "0" of a published script."""
    return bool(game.match) and not (game.over or game.day or game.is_lesson)


def is_long(game):
    return game.options.scoring != SHORT_MATCH["scoring"]


def may_soon_end(game):
    return game.in_play and any(len(hand) == 1 for hand in game.match.hands)


def was_played_out(game):
    return bool(game.match and game.match.winners and not (game.closed or game.ended_early))


def counts_for(game):
    """Whose stats a finished game goes into, and whether as a win. Only the awkward ends are left to the bot."""
    if game.solo:
        return {}
    seats = {number: seat for number, seat in enumerate(game.seats) if seat.dealt}
    awkward = any(
        s.away or s.left or s.carried or game.match.seats[n] is not Presence.PLAYING for n, s in seats.items()
    )
    awkward |= bool(game.tournament_part) and any(seat.covered for seat in seats.values())
    if was_played_out(game) and not (awkward or game.concessions):
        return {seat.user: number in game.match.winners for number, seat in seats.items() if seat.user}
    result = result_of(game)
    return {each.player: each.won for each in result.finishers if each.player and result.counts}


def stored_open_tables(path):
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT id FROM uno_tables WHERE status = ?", [Status.LIVE.value])
        return {table for (table,) in rows}


def stored_results(path):
    """The tables that have one."""
    with closing(sqlite3.connect(path)) as database:
        return {table for (table,) in database.execute("SELECT table_id FROM uno_results")}


def stored_stats(path):
    """Games and wins by game and person, and the tables that a moderator has struck out."""
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT mode, player, games, wins FROM uno_stats").fetchall()
        struck = {table for (table,) in database.execute("SELECT table_id FROM uno_results WHERE struck")}
    return {(mode, player): (played, won) for mode, player, played, won in rows}, struck
