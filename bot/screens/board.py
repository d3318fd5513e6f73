"""The table's one public message."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from bot.engine.events import Kind, Who
from bot.engine.rules import VARIANTS
from bot.engine.seen import PublicView
from bot.engine.state import Presence, Scoring, Stage
from bot.screens import buttons, endings, moments, status, table_lines
from bot.screens.components import Button, Part, Row, Style, beside, card, divider, rows, words
from bot.screens.icons import TINTS, Icons, reactions_of
from bot.screens.lobby import JOIN, lobby
from bot.screens.message import Message, button, page, screen
from bot.screens.reader import Reader, everyone
from bot.screens.scenes import Scene
from bot.screens.terms import setting, title
from bot.tables.preferences import Where
from bot.tables.requests import Request, Verb
from bot.text import Text, button_label

END_MATCH: Final = button_label("End match")


def board(scene: Scene, icons: Icons) -> Message:
    reader = Reader.at(scene, icons)
    return reader.within_limits(partial(_board, scene=scene, view=scene.view)) if scene.view else lobby(reader, scene)


def _board(reader: Reader, scene: Scene, view: PublicView) -> Message:
    heading = [title(scene.mode)]
    if view.options.scoring is not Scoring.SINGLE:
        heading.append(reader.say(Text("Round {round}", round=view.round)))
    if scene.entry:
        heading.append(reader.say(Text("Match #{number}", number=scene.entry.number)))
    ended = scene.over or view.stage is Stage.ROUND_OVER
    parts, files = endings.result(reader, scene, view) if ended else (_in_play(reader, scene, view), ())
    return screen(
        words(f"-# {' · '.join(heading)}"),
        card(*parts, tint=VARIANTS[scene.mode].tint if ended else TINTS[view.color]),
        *rows(_reactions(reader, view) if scene.in_chat and not ended else ()),
        *(_again(reader, scene, view) if scene.over else rows([*_buttons(reader, scene, view), *_more(reader, scene)])),
        files=files,
    )


def _in_play(reader: Reader, scene: Scene, view: PublicView) -> list[Part | None]:
    headline, sentences = _status(scene, view)
    beat = moments.current(scene)
    takes_over = beat is not None and beat.moment.lasts > 0 and not view.exposed
    racing = bool(view.racers and not scene.stopped)
    picture = (
        reader.picture("race", headline) if racing else None if takes_over else table_lines.top_picture(reader, view)
    )
    lead = beside(
        picture,
        f"{'###' if takes_over else '##'} {reader.say(headline)}",
        table_lines.top_card(reader, view, pictured=bool(picture and not racing)),
        status.clock(reader, scene),
    )
    order = Text("Turn order ↓") if view.direction > 0 else Text("Turn order ↑")
    table = words(
        *map(reader.say, sentences),
        *table_lines.furniture(reader, view),
        f"-# {reader.say(order)}" * VARIANTS[scene.mode].takes_turns,
        *table_lines.players(reader, scene, view),
    )
    news = [f"-# {moments.told(reader, scene, each)}" for each in scene.recent if not (beat and each in beat.events)]
    if scene.ending and any(each.kind is Kind.ROUND_BEGAN for each in scene.recent):
        news.insert(0, f"-# {endings.last_round(reader, scene)}")
    news += map(reader.say, [*_notices(scene, view), *endings.concessions(scene)])
    news += [f"⚠️ {reader.say(setting(Who(seat), why))}" for seat, why in scene.refused]
    head = moments.takeover(reader, scene, beat) if beat and takes_over else []
    brief = moments.in_brief(reader, scene, beat) if beat and not takes_over else None
    return [*head, lead, brief, table, divider() if news else None, words(*news)]


def _status(scene: Scene, view: PublicView) -> tuple[Text, list[Text]]:
    if held := status.standstill(scene):
        return held
    if view.racers:
        waiting = [seat for seat in view.racers if seat not in dict(scene.slap_times)]
        race = [Text("Tap 👋 below, or [SLAP!] on your hand.")]
        return Text("👋 SLAP!"), race + [Text("Waiting for {players}.", players=everyone(waiting))] * bool(waiting)
    actor = Who(view.actor or 0)
    if scene.waits_for_hand:
        return Text("⏸️ Waiting for {player} to press [My hand]", player=actor), status.stand_in(scene)
    if not scene.open:
        return Text("📣 One card left!"), []
    duty = VARIANTS[scene.mode].duty(view)
    return Text("▶️ {player}'s turn", player=actor), [duty] if duty else []


def _notices(scene: Scene, view: PublicView) -> Iterator[Text]:
    if view.exposed:
        yield Text("📣 No UNO call yet from {players}. Tap 📣 first!", players=everyone(view.exposed))
    if scene.pause and not scene.stopped:
        yield Text("⏸️ The game pauses after this race.")
    expired = [seat for seat in scene.without_hand if seat in scene.expired]
    closed = [s for s in scene.closed_dms if s not in expired and scene.seats[s].preferences.hand is not Where.CHANNEL]
    here = [seat for seat in scene.without_hand if seat not in expired + closed]
    if expired:
        yield Text("📭 {players}: your hand here has expired, so press [My hand] to play.", players=everyone(expired))
    if here:
        yield Text("📭 {players}: press [My hand] to see your cards.", players=everyone(here))
    if closed:
        yield Text("📭 {players}: I can't DM you, so press [My hand] to play here.", players=everyone(closed))
    just_dealt = view.round == 1 and scene.recent and scene.recent[-1].kind is Kind.ROUND_BEGAN
    if just_dealt and scene.slow:
        yield Text("Each turn comes by DM. [My hand] shows your cards at any time.")
    elif (
        just_dealt
        and not (scene.without_hand or scene.in_chat)
        and any(s.user and s.preferences.where is Where.DM for s in scene.seats)
    ):
        yield Text("Hands go out by DM. To play right here instead, press [My hand].")


def _reactions(reader: Reader, view: PublicView) -> list[Button]:
    """Buttons in their place."""
    races = [(Verb.UNO, buttons.UNO, view.exposed), (Verb.SLAP, buttons.SLAP, view.racers)]
    return [
        button(reader.table, Request(verb), reader.bare(label), Style.RED if on else Style.GREY, {"name": emoji})
        for emoji, (verb, label, on) in zip(reactions_of(view.mode), races, strict=False)
    ]


def _more(reader: Reader, scene: Scene) -> list[Button]:
    return [reader.button(Request(Verb.EXTRAS), buttons.MORE)] * scene.in_chat


def _buttons(reader: Reader, scene: Scene, view: PublicView) -> list[Button]:
    hand = reader.button(Request(Verb.HAND), buttons.MY_HAND, Style.BLURPLE)
    joinable = view.options.scoring is not Scoring.SINGLE and not scene.tournament_part
    if view.options.teams:  # only to take one's own seat back
        joinable = any(seat.left and seat.user and not seat.removed for seat in scene.seats)
    join = [reader.button(Request(Verb.JOIN), JOIN)] * joinable
    pause = buttons.pause_or_resume(reader, paused=scene.pause is not None)
    agree = [reader.button(Request(Verb.AGREE), buttons.AGREE)] * bool(scene.may_agree)
    details, log = buttons.proof(reader)
    if view.stage is not Stage.ROUND_OVER:
        return [hand, *join, pause, details, *agree]
    next_round = reader.button(Request(Verb.NEXT_ROUND, view.prompt), buttons.NEXT_ROUND, Style.GREEN)
    end = [reader.button(Request(Verb.END_MATCH, view.prompt), END_MATCH)] * (not scene.tournament_part)
    return [next_round, hand, *join, *[pause] * bool(scene.pause), *agree, details, log, *end]


def _again(reader: Reader, scene: Scene, view: PublicView) -> list[Row]:
    rematch, others = [], []
    players = sum(
        bool(seat.user or seat.level) and not seat.left and presence is not Presence.LEFT
        for seat, presence in zip(scene.seats, view.seats, strict=True)
    )
    for number, (mode, variant) in enumerate(() if scene.tournament_part else VARIANTS.items()):
        request = Request(Verb.REMATCH, number=number)
        if mode == scene.mode:
            rematch.append(reader.button(request, buttons.REMATCH, Style.GREEN))
        elif players <= variant.max_players:
            label = reader.bare(button_label("Play {game}", game=variant.title))
            others.append(button(scene.id, request, label, emoji={"name": variant.icon}))
    agree = [reader.button(Request(Verb.AGREE), buttons.AGREE)] * bool(scene.may_agree)
    return [*rows([*rematch, *buttons.proof(reader), *agree, *_more(reader, scene)]), *rows(others)[:3]]


def before_ending(reader: Reader, concede: Request) -> Message:
    """For a player who has pressed End match, or Stop the game."""
    return page(
        f"### {reader.say(Text('🏳️ End the match, and concede it?'))}",
        reader.say(Text("It counts as your loss, unless every other player presses [Agree].")),
        f"-# {reader.say(Text('To play on, dismiss this message.'))}",
        buttons=[reader.button(concede, buttons.CONCEDE, Style.RED)],
    )
