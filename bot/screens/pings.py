"""Messages that notify somebody. They are plain text, which a notification can show."""

from collections.abc import Sequence
from typing import Final

from bot.screens.buttons import MY_HAND
from bot.screens.components import Button, Style, rows
from bot.screens.lobby import JOIN
from bot.screens.message import Message, relative
from bot.screens.reader import Reader, bold, everyone
from bot.screens.terms import title
from bot.screens.ways import To, Way
from bot.tables.game import Game, Nudge
from bot.tables.preferences import Ping
from bot.tables.requests import Request, Verb
from bot.text import Listing, Text, button_label
from bot.text.languages import Language, language_of

SIGN_OFF: Final = button_label("Stop telling me")
DECLINE_ALL: Final = button_label("No more invitations")


def mention(user: int) -> str:
    return f"<@{user}>"


def ping(user: int, *, has_hand: bool, language: Language) -> Message:
    text = Text("{player}, it's your turn in UNO.")
    if not has_hand:
        text = Text("{player}, it's your turn in UNO. Press [My hand] on the board.")
    return Message(language.render(text.given(player=mention(user))), mentions=[user])


def ready_ping(users: Sequence[int], language: Language, *, dealt: bool) -> Message:
    text = Text("{players}: your table is waiting for you. Press [Ready].")
    if dealt:
        text = Text("{players}: the cards are dealt. Press [Ready] on your hand.")
    return Message(language.render(text.given(players=Listing(map(mention, users)))), mentions=users)


def lobby_ping(game: Game, closes: float) -> Message:
    """Whoever has chosen never to be pinged is named, and not notified."""
    reader, users = _reader(game), [game.host]
    if game.nudge is Nudge.JOINED:
        others = everyone(seat for seat in game.people if game.seats[seat].user != game.host)
        text = Text("{host}, you have company at your UNO table: {players}. Press [Deal] when everyone is in.")
        text, buttons = text.given(host=mention(game.host), players=others), []
    else:
        users = [*dict.fromkeys([game.host, *(game.seats[seat].user for seat in game.people)])]
        text = Text("{players}: your UNO table closes {when}, unless someone presses [Deal] or [Keep open].")
        text = text.given(players=Listing(map(mention, users)), when=relative(closes))
        buttons = [reader.button(Request(Verb.KEEP_OPEN), button_label("Keep open"), Style.GREEN)]
        if game.match:
            paused = Text("{players}: your paused game of UNO closes {when}, unless someone presses [Resume].")
            text, buttons = paused.given(**text.arguments), []
    quiet = [seat.user for seat in game.seats if seat.preferences.ping is Ping.NEVER]
    return Message(reader.say(text), rows(buttons), [user for user in users if user not in quiet])


def slow_ping(game: Game, seat: int, deadline: float) -> Message:
    """For someone who gets no DM."""
    reader, own = _reader(game), game.seats[seat]
    text = Text("{player}, it's your turn in UNO, and it ends {when}.")
    if game.over:
        return Message(
            reader.say(Text("{player}, your game of UNO is over.", player=mention(own.user))), (), [own.user]
        )
    if own.away:
        text = Text("{player}, a computer is playing your hand. Press [My hand] to take it back.")
    elif game.match and game.match.actor != seat:
        text = Text("{player}, you are out of this round of UNO.")
    hand = reader.button(Request(Verb.HAND), MY_HAND, Style.BLURPLE)
    return Message(reader.say(text.given(player=mention(own.user), when=relative(deadline))), rows([hand]), [own.user])


def reminder(game: Game, seat: int, deadline: float) -> Message:
    """By DM, where the hand may have been buried since."""
    reader = Reader(language_of(game.seats[seat].language or game.language), table=game.id)
    text = Text("⏰ Your turn at {game} in {channel} ends {when}.")
    text = text.given(game=title(game.mode), channel=f"<#{game.channel}>", when=relative(deadline))
    return Message(reader.say(text), rows([reader.button(Request(Verb.CONTINUE), MY_HAND, Style.BLURPLE)]))


def opened(game: Game, host: str, language: Language, *, may_join: bool = True) -> Message:
    """For the channel whose thread a table is in. Nobody is notified."""
    text = Text("{player} opened {game} in {channel}.")
    if game.slow:
        text = Text("{player} opened a slow game of {game} in {channel}: a day for each turn.")
    reader = Reader(language, table=game.id)
    said = reader.say(text.given(player=bold(host), game=title(game.mode), channel=f"<#{game.channel}>"))
    return Message(said, rows([reader.button(Request(Verb.ACCEPT), JOIN, Style.GREEN)] * bool(game.slow and may_join)))


def invitation(game: Game, inviter: str, guests: Sequence[int]) -> Message:
    text = Text("{players}: {host} invites you to {game}.")
    return _to_the_table(game, text, inviter, guests, Way(To.DECLINE_ALL).button(_reader(game), DECLINE_ALL))


def call_to_regulars(game: Game, host: str, regulars: Sequence[int]) -> Message:
    text = Text("{players}: {host} has opened a table of {game}, and you asked to be told.")
    return _to_the_table(game, text, host, regulars, Way(To.SIGN_OFF).button(_reader(game), SIGN_OFF))


def _to_the_table(game: Game, text: Text, host: str, users: Sequence[int], way_out: Button) -> Message:
    reader = _reader(game)
    text = text.given(players=Listing(map(mention, users)), host=bold(host), game=title(game.mode))
    return Message(reader.say(text), rows([reader.button(Request(Verb.ACCEPT), JOIN, Style.GREEN), way_out]), users)


def _reader(game: Game) -> Reader:
    return Reader(language_of(game.language), None, game.seats, game.id)
