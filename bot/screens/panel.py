"""A player's hand: the same message in a DM and as an ephemeral one under the board.

A phone shows the bottom of a message first, so what matters most comes last, next to the buttons.
"""

from typing import Final
from unicodedata import east_asian_width

from bot.engine.events import Event, Kind, Who, sentence
from bot.engine.rules import VARIANTS
from bot.engine.state import Presence, Scoring, Stage
from bot.screens import cardlists, endings, status, table_lines
from bot.screens.icons import NEUTRAL, TINTS, Icons
from bot.screens.message import Json, Style, button, message
from bot.screens.reader import Reader, card_name, everyone
from bot.screens.terms import title
from bot.tables.buttons import AGREE, Cell, Tone
from bot.tables.requests import Request, Verb
from bot.tables.scenes import Panel, Scene
from bot.text import Text, counted
from bot.text.languages import ENGLISH, Language

NEWS: Final = 3
BARRED: Final = Text(
    "I can't update the board. A moderator can allow me **View Channel**, **Send Messages** and **Embed Links** under "
    "Edit Channel → Permissions."
)
LEAVING_COSTS: Final = Text("It counts as a loss, even if you join again, and in `points` your score starts from 0.")
_STYLES: Final = {Tone.PLAIN: Style.GREY, Tone.MAIN: Style.BLURPLE, Tone.GO: Style.GREEN, Tone.ALARM: Style.RED}


def panel(panel: Panel, icons: Icons, note: str = "") -> Json:
    """`note` says why the click that this answers did nothing."""
    scene, view, me = panel.scene, panel.view.public, panel.view.player
    if view.seats[me] is not Presence.PLAYING:
        return left_round(scene, me)
    reader = Reader.at(scene, icons, me)
    warnings = [f"⚠️ {reader.say(warning)}" for warning in (scene.barred and BARRED, note or panel.note) if warning]
    rows = [[_button(reader, cell, 10 * r + c) for c, cell in enumerate(row)] for r, row in enumerate(panel.grid)]
    if not panel.lapsed and (scene.over or view.stage is Stage.ROUND_OVER):
        headline, embed = endings.result(reader, scene, view, me)
        return message("\n".join([f"## {headline}", _where(reader, scene), *warnings]), embed, rows)
    lines, tint = _in_play(reader, panel)
    embed = {"color": tint, "description": table_lines.fitted(lines + warnings, 4096)}
    return message(_where(reader, scene), embed, rows)


def left_round(scene: Scene, seat: int | None = None) -> Json:
    reader, own = Reader.at(scene, None, seat), None if seat is None else scene.seats[seat]
    sentences = [Text("You are no longer in this round.")]
    if own and own.removed:
        sentences = [Text("You were removed from this table by its host or a moderator.")]
    elif any(each.seat == seat for each in scene.concessions):
        sentences.append(LEAVING_COSTS)
    asked = seat in scene.may_agree
    if asked:
        sentences += endings.concessions(scene)
    text = f"{' '.join(map(reader.say, sentences))}\n{_where(reader, scene)}"
    return message(text, rows=[[reader.button(Request(Verb.AGREE), AGREE)] * asked])


def moved_away(channel: int | None, language: Language = ENGLISH) -> Json:
    """An edit for a panel that no longer gets the updates. Its buttons stay, and still work."""
    text = Text("Your hand is now in your DMs. While the game lasts, a click here brings it back.")
    if channel:
        text = Text(
            "Your hand is now under the board in {channel}. While the game lasts, a click here brings it back.",
            channel=f"<#{channel}>",
        )
    return {key: value for key, value in message(language.render(text)).items() if key != "components"}


def _where(reader: Reader, scene: Scene) -> str:
    where = Text("{game} in {channel}", game=title(scene.mode), channel=f"<#{scene.channel}>")
    scored = scene.view is not None and scene.options.scoring is not Scoring.SINGLE
    round_ = f" · {reader.say(Text('Round {round}', round=scene.view.round))}" if scene.view and scored else ""
    return f"-# {reader.say(where)}{round_}"


def _in_play(reader: Reader, panel: Panel) -> tuple[list[str], int]:
    scene, view, me = panel.scene, panel.view.public, panel.view.player
    if panel.lapsed:
        stopped = Text("Discord lets me update this message for a quarter of an hour. Press [My hand] to wake it.")
        return [f"## {reader.say(Text('💤 Not up to date'))}", reader.say(stopped)], NEUTRAL
    racing = me in view.racers and scene.open and me not in dict(scene.slap_times)
    needed = bool(panel.prompt) or racing
    headline, sentences = _headline(panel, racing)
    lines = _table(reader, panel) if panel.live or panel.prompt else _own_news(reader, panel)
    lines += [f"## {reader.say(headline)}", *map(reader.say, [*sentences, *_calls(panel)])]
    timed = needed or (panel.live and view.actor is not None and not scene.seats[view.actor].automatic)
    if timed and (view.actor in (me, None) or not status.is_brisk(scene)):
        lines += status.clock(reader, scene)
    return lines, TINTS[view.color] if panel.prompt else VARIANTS[scene.mode].tint if racing else NEUTRAL


def _table(reader: Reader, panel: Panel) -> list[str]:
    scene, view, me = panel.scene, panel.view.public, panel.view.player
    lines = []
    if any(event.kind is Kind.WON_ROUND for event in panel.private):
        lines += [*(f"-# {line}" for line in endings.last_round(reader, scene)), ""]
    lines += cardlists.backs(reader, panel.view) if panel.view.backs else ()
    news = table_lines.news(reader, scene, me)
    for age, (event, line) in enumerate(zip(scene.recent, news, strict=True), -len(news)):
        mine = me in (event.player, event.other)
        if age >= -NEWS or (mine and event.card is None) or event.kind is Kind.RACE_BEGAN:
            lines.append(line if age == -1 or (mine and event.card is None) else f"-# {line}")
    lines += _own_news(reader, panel)
    if moment := table_lines.moment(scene):
        lines.append(f"### {table_lines.moment_line(reader, moment)}")
    lines += map(reader.say, endings.concessions(scene)) if me in scene.may_agree else ()
    lines += table_lines.players_in_brief(reader, view, me)
    return [*lines, *table_lines.furniture(reader, view), f"### {table_lines.top_card(reader, view)}"]


def _own_news(reader: Reader, panel: Panel) -> list[str]:
    """What stays true for as long as the hand does."""
    hand = panel.view.hand
    lines = [_whisper(reader, event) for event in panel.private if event.cards]
    if len({cell.request.card for row in panel.grid for cell in row if cell.request.verb is Verb.PICK}) < len(
        set(hand)
    ):
        heading = counted("Your hand: {count} card", "Your hand: {count} cards", count=len(hand))
        lines += [f"**{reader.say(heading)}**", *cardlists.by_color(reader, hand)]
    return lines


def _whisper(reader: Reader, event: Event) -> str:
    told = sentence(event)
    return reader.say(told.given(**{**told.arguments, "cards": cardlists.listed(reader, event.cards)}))


def _headline(panel: Panel, racing: bool) -> tuple[Text, list[Text]]:
    scene, view, me, prompt = panel.scene, panel.view.public, panel.view.player, panel.prompt
    if scene.seats[me].away:
        meanwhile = Text("The game is paused.") if scene.stopped else Text("A computer is playing your hand.")
        return Text("💤 You are away"), [meanwhile, Text("Press [I'm back] to play.")]
    if held := status.standstill(scene, me):
        return held
    if prompt:
        menu = prompt.menu(panel.menu)
        return (menu.headline, [menu.task]) if menu else (prompt.headline or Text("👉 YOUR TURN"), [prompt.task])
    if racing:
        return Text("👋 SLAP! NOW!"), [Text("Press [SLAP!] or draw 2.")]
    if view.racers:
        return Text("👋 You slapped") if me in dict(scene.slap_times) else Text("👋 The others are racing"), []
    if me in view.exposed:
        return Text("📣 Call UNO!"), []
    if not panel.view.hand:
        return Text("🏁 No cards left"), [Text("The round ends once your last card has done its work.")]
    if not panel.live:
        return Text("⏳ Wait for your turn"), [
            Text("The bot is busy, so this message changes only when you are needed.")
        ]
    if view.actor == me:
        return Text("⏳ You are next"), []
    duty = VARIANTS[scene.mode].duty(view)
    return Text("⏳ {player}'s turn", player=Who(view.actor or 0)), [duty] if duty else []


def _calls(panel: Panel) -> list[Text]:
    view, me = panel.view.public, panel.view.player
    if me in view.exposed:
        return [Text("📣 Press [UNO!] before someone catches you.")]
    if view.exposed:
        return [Text("📣 No UNO call yet from {players}. Press [UNO!] to catch them.", players=everyone(view.exposed))]
    if me in view.called:
        return [Text("📣 You have called UNO.")]
    if panel.prompt and panel.prompt.plays and panel.view.may_call_ahead:
        return [Text("📣 Going down to one card? Press [UNO!] first.")]
    return []


def _button(reader: Reader, cell: Cell, place: int) -> Json:
    card = cell.request.card if cell.request.verb is Verb.PICK else None
    label = card_name(reader.language, card) if card else reader.bare(cell.label)
    if cell.gap or cell.done:
        width = sum(1 + (east_asian_width(letter) == "W") for letter in label)
        label, emoji = (f"✓ {label}", None) if cell.done else ("–" * width, {"name": "▫️"})
        return button(reader.table, Request(Verb.BACK, -1, place), label, emoji=emoji, on=False)
    label += cardlists.times(cell.copies) + " 🆕" * cell.fresh
    emoji = reader.icons.emoji(cell.icon) if cell.icon else None
    return button(reader.table, cell.request, label, _STYLES[cell.tone], emoji, on=cell.on)
