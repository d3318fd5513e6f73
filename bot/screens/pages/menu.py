"""The menu of `/uno play`."""

from collections.abc import Sequence
from typing import Final

from bot.computer.levels import Level
from bot.engine.events import Who, count_cards
from bot.engine.rules import VARIANTS
from bot.engine.variant import Variant
from bot.screens import private, ways
from bot.screens.buttons import BACK, RULES
from bot.screens.components import Button, Style, card, large, rows, with_button, words
from bot.screens.lobby import LEVELS
from bot.screens.message import Message, first_fitted, page, screen
from bot.screens.pings import DECLINE_ALL, SIGN_OFF, mention
from bot.screens.reader import Reader
from bot.screens.status import CLOSURES
from bot.screens.terms import setting, title
from bot.screens.ways import To, Way
from bot.solo.games import OWNER
from bot.tables.admission import PRIVATE_GAMES
from bot.tables.game import Closure, Game
from bot.tables.lessons.script import LESSONS
from bot.tables.refusals import OVER
from bot.tables.requests import Request, Verb
from bot.text import Text, button_label
from db.stores.invitations import Wishes

MY_GAMES: Final = button_label("My games")
CONTINUE: Final = button_label("Continue")
_SLOW: Final = Text("🐢 That table will be slow: a day for each turn.")
_MOST_GAMES: Final = 20


def menu(reader: Reader, way: Way) -> Message:
    """`way` carries what the command asked for."""
    variants, guest = [*VARIANTS.values()][:_MOST_GAMES], way.number
    heading = (
        Text("What do you want to play with {player}?", player=mention(guest))
        if guest
        else Text("What do you want to play?")
    )
    others = {To.LEARN: ways.LEARN, To.DAILY: ways.DAILY, To.MY_GAMES: MY_GAMES}
    return screen(
        card(words(reader.say(heading), *(_game(reader, each, each.tagline) for each in variants))),
        *rows([_named(reader, way._replace(to=To.GAME, mode=each.mode)) for each in variants]),
        *rows([Way(to).button(reader, label) for to, label in others.items()]),
    )


def _game(reader: Reader, variant: Variant, line: str) -> str:
    return f"## {reader.strip([variant.cover]) or variant.icon} {variant.title}\n{reader.say(line)}"


def _named(reader: Reader, way: Way) -> Button:
    variant = VARIANTS[way.mode]
    return way.button(reader, variant.title.removeprefix("UNO "), Style.BLURPLE) | {"emoji": {"name": variant.icon}}


def game_page(reader: Reader, way: Way, *, in_server: bool) -> Message:
    variant, say = VARIANTS[way.mode], reader.say
    now = Text("[Play now]: one round against two computers, for your eyes only.")
    friends = Text("[Invite friends]: a table that anyone here can join.")
    if way.number:
        friends = Text(
            "[Invite friends]: a table that anyone here can join, and a ping for {player}.", player=mention(way.number)
        )
    following = [*Level][([*Level].index(way.level) + 1) % len(Level)]
    level = way._replace(level=following).button(reader, setting(Text("Computers"), LEVELS[way.level]))
    learn = [Way(To.LESSON, way.mode).button(reader, ways.LEARN)] * (way.mode in LESSONS)
    return screen(
        card(
            words(f"## {title(way.mode)}", say(variant.pitch)),
            large(reader.picture(variant.cover, variant.title)),
            words(say(now), say(friends) * in_server, say(_SLOW) * way.slow),
            tint=variant.tint,
        ),
        *rows(
            [
                way._replace(to=To.PLAY_NOW).button(reader, ways.PLAY_NOW, Style.GREEN),
                way._replace(to=To.FRIENDS).button(reader, ways.INVITE_FRIENDS, Style.BLURPLE),
            ]
        ),
        *rows(
            [
                level | {"emoji": {"name": "🤖"}},
                *learn,
                Way(To.RULES, way.mode).button(reader, RULES),
                way._replace(to=To.MENU).button(reader, BACK),
            ]
        ),
    )


def back(reader: Reader) -> Button:
    return Way(To.MENU).button(reader, BACK)


def learn_page(reader: Reader) -> Message:
    variants = [each for each in VARIANTS.values() if each.mode in LESSONS]
    about = Text("A lesson takes about a minute, and tells you what to press at each step.")
    return screen(
        card(words(reader.say(about), *(_game(reader, each, each.pitch) for each in variants))),
        *rows([*(_named(reader, Way(To.LESSON, each.mode)) for each in variants), back(reader)]),
    )


def my_games(reader: Reader, user: int, games: Sequence[Game], note: str = "") -> Message:
    """A table in a channel is only named, since its hand belongs under its board."""
    shared, own = [], []
    for game in games:
        at = Reader(reader.language, reader.icons, game.seats, game.id)
        waits = at.say(_waits_for(game, user))
        if game.solo:
            button = at.button(Request(Verb.CONTINUE), CONTINUE, Style.BLURPLE)
            kind = private.kind(game.solo, game.seats[-1].level, over=False)
            cards = count_cards(len(game.match.hands[OWNER]) if game.match else 0)
            own.append(with_button(button, f"**{title(game.mode)}**", f"-# {at.say(kind)} · {at.say(cards)}", waits))
        else:
            shared.append(f"**{title(game.mode)}** · <#{game.channel}> · {waits}")
    nothing = [reader.say(Text("You have no open game."))] * (not games)
    heading = words(first_fitted([f"## {reader.say(MY_GAMES)}", *nothing, *shared], 2500))
    return screen(
        card(heading, *own[:PRIVATE_GAMES], words(f"⚠️ {reader.say(note)}" * bool(note))), *rows([back(reader)])
    )


def _waits_for(game: Game, user: int) -> Text:
    match, seat = game.match, game.seat_of(user)
    if match is None:
        return Text("Waiting for the deal")
    if game.pause:
        return Text("⏸️ Paused")
    if game.unready:
        return Text("🚦 Ready check")
    if match.actor is None:
        return Text("👋 SLAP!") if match.racers else Text("Between rounds")
    return Text("👉 YOUR TURN") if match.actor == seat else Text("⏳ {player}'s turn", player=Who(match.actor))


def ping_choices(reader: Reader, wishes: Wishes) -> Message:
    tables = Text("🔕 I will not ping you when a table opens in this server."), To.SIGN_UP, ways.TELL_ME
    if wishes.signed_up:
        told = Text("🔔 I will ping you when a table opens in this server, once in six hours at most.")
        tables = told, To.SIGN_OFF, SIGN_OFF
    people = Text("🔔 People here can invite you."), To.DECLINE_ALL, DECLINE_ALL
    if wishes.declines:
        people = Text("🔕 I pass no invitations on to you here."), To.ALLOW_ALL, button_label("Allow invitations")
    return page(
        *(reader.say(said) for said, _, _ in (tables, people)),
        buttons=[Way(to).button(reader, label) for _, to, label in (tables, people)],
    )


def kept_private(reader: Reader, mode: str) -> Message:
    """In place of a lobby that only its host could see."""
    text = Text(
        "Only you can see my answers here, so nobody could join. For a table, a moderator must allow **Use External "
        "Apps**, or add me to the server. [Play now] deals a private game."
    )
    return page(reader.say(text), buttons=[Way(To.PLAY_NOW, mode).button(reader, ways.PLAY_NOW, Style.GREEN)])


def gone(reader: Reader, closure: Closure | None) -> Message:
    """For someone who may have no commands to start another with."""
    said = CLOSURES[closure] if closure else OVER.reason
    return page(reader.say(said), buttons=[Way(To.MENU).button(reader, ways.MENU, Style.GREEN)])


def greeting(reader: Reader) -> Message:
    """For a server that has just added the bot."""
    text = Text("Hello! I deal UNO. Type `/uno play` for a game, alone or with friends, or press [Menu].")
    return page(reader.say(text), buttons=[Way(To.MENU).button(reader, ways.MENU, Style.GREEN)])
