"""A player's hand: the same message in a DM and as an ephemeral one under the board.

It leads with what is asked. A chat shows the bottom of a long message, so whatever is too tall goes above that.
"""

from functools import lru_cache, partial
from typing import Final

from msgspec.structs import replace

from bot.engine.events import Event, Kind, Who, sentence
from bot.engine.rules import VARIANTS
from bot.engine.state import Presence, Scoring, Stage
from bot.screens import buttons, cardlists, endings, moments, private, status, table_lines
from bot.screens.components import ROW, Part, beside, card, divider, joined, rows, words
from bot.screens.icons import NEUTRAL, TINTS, Icons
from bot.screens.message import Message, fitted, page, screen
from bot.screens.moments import Beat
from bot.screens.reader import SHORT_NAME, Reader, everyone
from bot.screens.scenes import HandScene, Panel, Scene
from bot.screens.terms import title
from bot.tables.requests import Request, Verb
from bot.text import Text, counted
from bot.text.languages import Language

NEWS, OWN_NEWS = 2, 6  # lines
# Height is counted in buttons, of which a phone has two on a line. Past ROOMY only the last move is told, and past
# TIGHT the large picture goes. More than MOST_BUTTONS go above what is asked.
ROOMY, TIGHT, MOST_BUTTONS = 6, 8, 12
BRIEF, TAKEOVER = 3, 9  # the heights of a moment
BACKS_INSIDE: Final = 3  # lines
LONG_HAND, NAMED = 18, 3  # cards: past the first, a hand has no room to name more new ones than the second
NAMES_ROOM: Final = 48
STORY_ROOM: Final = 2000  # characters, if the whole would not fit
BARRED: Final = Text(
    "I can't update the board. A moderator can allow me **View Channel**, **Send Messages** and **Embed Links** under "
    "Edit Channel → Permissions."
)


def hand_message(hand: HandScene, icons: Icons) -> Message:
    scene, view, me = hand.scene, hand.view.public, hand.view.player
    if view.seats[me] is not Presence.PLAYING or scene.seats[me].left:
        return left_round(scene, me)
    ended = not hand.lapsed and (scene.over or view.stage is Stage.ROUND_OVER)
    return Reader.at(scene, icons, me).within_limits(partial(_ended if ended else _in_play, hand=hand))


def leaving_costs(*, in_tournament: bool) -> Text:
    if in_tournament:
        return Text("It counts as a loss, and you get no tournament points for this game.")
    return Text("It counts as a loss, even if you join again. In a scored match your points are gone.")


def left_round(scene: Scene, seat: int) -> Message:
    reader, sentences = Reader.at(scene, None, seat), [Text("You are no longer in this round.")]
    if scene.solo:
        said = map(reader.say, [Text("You have left the table."), *private.afterword(scene, scene.solo)])
        return screen(
            words(_where(reader, scene)), card(words(*said)), *rows(private.what_next(reader, scene, scene.solo))
        )
    if scene.seats[seat].left:
        sentences = [Text("You have left the table, and a computer plays your hand.")]
    if scene.seats[seat].removed:
        sentences = [Text("You were removed from this table by its host or a moderator.")]
    elif any(each.seat == seat for each in scene.concessions):
        sentences.append(leaving_costs(in_tournament=bool(scene.tournament_part)))
    if scene.over:
        sentences.append(status.CLOSURES[scene.closed] if scene.closed else Text("🏁 The match is over."))
    asked = seat in scene.may_agree
    if asked:
        sentences += endings.concessions(scene)
    agree = [reader.button(Request(Verb.AGREE), buttons.AGREE)] * asked
    return screen(words(_where(reader, scene)), card(words(*map(reader.say, sentences))), *rows(agree))


def moved_away(reader: Reader, channel: int | None) -> Message:
    """For a hand that no longer gets the updates."""
    text = Text("Your hand is now in your DMs. Press [My hand] to bring it back here.")
    if channel:
        text = Text("Your hand is now under the board in {channel}. Press [My hand] to bring it back here.")
    back = reader.button(Request(Verb.HAND), buttons.MY_HAND)
    return page(reader.say(text.given(channel=f"<#{channel}>")), buttons=[back])


def superseded(scene: Scene, seat: int) -> Message:
    """For a slow game's DM that was still asking for something."""
    reader = Reader.at(scene, None, seat)
    text = Text("Your hand for {channel} is now in another message.", channel=f"<#{scene.channel}>")
    return page(reader.say(text), buttons=[reader.button(Request(Verb.HAND), buttons.MY_HAND)])


def _where(reader: Reader, scene: Scene) -> str:
    if scene.solo:
        return (
            f"-# {title(scene.mode)} · {reader.say(private.kind(scene.solo, scene.seats[-1].level, over=scene.over))}"
        )
    if scene.in_chat:
        return f"-# {title(scene.mode)} · {reader.say(Text('Your hand'))}"
    round_ = scene.view.round if scene.view and scene.options.scoring is not Scoring.SINGLE else 0
    return _place_and_round(reader.language, scene.mode, scene.channel, round_)


@lru_cache(maxsize=4096)
def _place_and_round(language: Language, mode: str, channel: int, round_: int) -> str:
    where = language.render(Text("{game} in {channel}", game=title(mode), channel=f"<#{channel}>"))
    return f"-# {where}" + (f" · {language.render(Text('Round {round}', round=round_))}" if round_ else "")


def _ended(reader: Reader, hand: HandScene) -> Message:
    scene = hand.scene
    result, files = endings.result(reader, scene, hand.view.public, hand.view.player)
    panel = rows(buttons.panel(reader, hand)) if hand.panel else []
    after = private.what_next(reader, scene, scene.solo) if scene.solo else buttons.after_a_round(reader, hand)
    return screen(
        words(_where(reader, scene), *_story(reader, hand)),
        card(*result, words(*_warnings(reader, hand)), *panel, tint=VARIANTS[scene.mode].tint),
        *rows(after),
        files=files,
    )


def _in_play(reader: Reader, hand: HandScene) -> Message:
    scene, view = hand.scene, hand.view.public
    if sum([len(seat.name) for seat in scene.seats]) > NAMES_ROOM and reader.icons:
        reader.longest_name = SHORT_NAME
    offered, others = buttons.offered(reader, hand)
    offered, footer = private.guided(hand, offered), private.guided(hand, buttons.footer(reader, hand))
    others, heading = others if reader.icons else [*hand.view.hand], Text("Also in your hand")
    if len(others) == len(hand.view.hand):
        heading = counted("Your {count} card", "Your {count} cards", count=len(others))
    choices = rows(offered, ROW if len(offered) > 16 else 4)  # a phone has two on a line, so a fifth would stand alone
    strip = words(*cardlists.strip(reader, heading, [] if hand.lapsed else others))
    backs = []
    if (hand.view.backs or hand.view.partners) and (hand.live or hand.needed):
        backs = [*cardlists.backs(reader, hand.view), *cardlists.partners(reader, hand.view)]
    table, warnings = _table(reader, hand, len(offered)), words(*_warnings(reader, hand))
    if reader.icons is None or not (strip or choices):
        parts, backs = [*table, strip, words(*backs), warnings, *choices], []
    elif len(offered) > MOST_BUTTONS or len(others) > cardlists.LONGEST_STRIP:
        parts = [strip, *choices, divider(), *table, warnings]
    elif len(backs) <= BACKS_INSIDE:
        parts, backs = [*table, words(*backs), divider(), warnings, *choices, strip], []
    else:
        parts = [*table, divider(), warnings, *choices, strip]
    parts = joined(parts) if reader.terse else parts
    tint = TINTS[view.color] if hand.prompt else VARIANTS[scene.mode].tint if hand.racing else NEUTRAL
    return screen(words(_where(reader, scene), *_story(reader, hand), *backs), card(*parts, tint=tint), *rows(footer))


def _story(reader: Reader, hand: HandScene) -> list[str]:
    """In a slow game, all that has happened since its owner's last move."""
    scene, me = hand.scene, hand.view.player
    if not (scene.slow and (unread := scene.seats[me].unread)):
        return []
    you = None if scene.seats[me].away else me  # or a computer's moves would read as their own
    lines = [moments.told(reader, scene, each, you) for each in scene.slow.story[-unread:]]
    return [fitted(lines, STORY_ROOM) if reader.terse else "\n".join(lines)]


def _warnings(reader: Reader, hand: HandScene) -> list[str]:
    lines = [f"⚠️ {reader.say(warning)}" for warning in (hand.scene.barred and BARRED, hand.note) if warning]
    if hand.step and not hand.panel:
        late = hand.scene.seats[hand.view.player].timeouts
        advice = Text("Too slow! In a real game that costs 2 cards. Try again.") if late else hand.step.advice
        lines.insert(0, f"### 💡 {reader.say(advice)}")
    if hand.panel is Panel.LEAVING:
        costs = leaving_costs(in_tournament=bool(hand.scene.tournament_part))
        costs = Text("It is your one try at this deal, and it will be placed last.") if hand.scene.solo else costs
        lines += [f"### {reader.say(Text('🏳️ Leave, and concede the match?'))}", reader.say(costs)]
    return lines


def _table(reader: Reader, hand: HandScene, offered: int) -> list[Part | None]:
    """What is asked, what has happened, and how the table stands, in the room that so many buttons leave."""
    scene, view, me = hand.scene, hand.view.public, hand.view.player
    headline, sentences, key = _headline(reader, hand)
    if hand.lapsed:
        return [words(f"## {reader.say(headline)}", *map(reader.say, sentences))]
    calls = _calls(hand)
    if hand.step and not scene.stopped:  # its advice says what to do
        sentences, calls = [], []
    said = [*map(reader.say, [*sentences, *calls])]
    if not (hand.live or hand.needed):
        return [words(f"## {reader.say(headline)}", *said, *_own_news(reader, hand, None))]
    beat = None if scene.slow else moments.current(scene, me)
    takes_over = beat is not None and beat.moment.lasts > 0 and not (hand.needed or calls or hand.panel)
    own, brief = _own_news(reader, hand, beat), beat if not takes_over else None
    used = offered + 2 * (len(own) + len(calls)) + TAKEOVER * takes_over + BRIEF * bool(brief)
    picture = None
    if used <= TIGHT:
        picture = reader.picture(key, headline) if key else table_lines.top_picture(reader, view)
    lead = beside(
        picture,
        f"{'###' if takes_over else '##'} {reader.say(headline)}",
        table_lines.top_card(reader, view, pictured=bool(picture and not key)),
        status.clock(reader, scene),
    )
    news = [*own, *_news(reader, hand, beat, NEWS if used <= ROOMY and not brief else int(offered <= TIGHT))]
    news += map(reader.say, endings.concessions(scene)) if me in scene.may_agree else ()
    news += [*table_lines.players_in_brief(reader, view, me, roomy=used <= TIGHT), *table_lines.furniture(reader, view)]
    if brief:
        return [lead, words(*said), moments.in_brief(reader, scene, brief, me, roomy=used <= ROOMY), words(*news)]
    roomy = sum(map(bool, hand.view.backs)) < BACKS_INSIDE
    return [*(moments.takeover(reader, scene, beat, me, roomy=roomy) if beat else ()), lead, words(*said, *news)]


def _news(reader: Reader, hand: HandScene, beat: Beat | None, room: int) -> list[str]:
    """The last moves, but for those that are told more prominently. A screen reader gets them all, if they fit."""
    elsewhere = [*(beat.events if beat else ()), *(replace(each, only=None) for each in hand.private if not each.cards)]
    me, took = hand.view.player, any(each.kind is Kind.TOOK for each in hand.private)
    if hand.scene.slow:
        return []
    events = [e for e in hand.scene.recent if not (e in elsewhere or (took and (e.kind, e.player) == (Kind.DREW, me)))]
    events = events[max(0, len(events) - room) :] if reader.icons or reader.terse else events
    lines = [moments.told(reader, hand.scene, each, me) for each in events]
    return [f"-# {line}" for line in lines] if reader.icons else lines


def _own_news(reader: Reader, hand: HandScene, beat: Beat | None) -> list[str]:
    """What has happened to its owner since their last move."""
    events = [each for each in hand.private if not (beat and replace(each, only=None) in beat.events)]
    events = [each for each in events if each.cards] if hand.scene.slow else events  # its story has the rest
    return [_personal(reader, hand, event) for event in events[-OWN_NEWS:]]


def _personal(reader: Reader, hand: HandScene, event: Event) -> str:
    if event.kind is Kind.WON_ROUND:
        return f"-# {endings.last_round(reader, hand.scene)}"
    if not event.cards:
        return reader.tell(event, hand.view.player)
    crowded = (reader.icons or reader.terse) and len(event.cards) > NAMED and len(hand.view.hand) > LONG_HAND
    if event.kind is Kind.TOOK and (crowded or not hand.view.hand):
        return f"🆕 {reader.tell(Event(Kind.DREW, event.player, count=len(event.cards)), hand.view.player)}"
    told = sentence(event)
    return reader.say(told.given(**{**told.arguments, "cards": cardlists.listed(reader, event.cards)}))


def _headline(reader: Reader, hand: HandScene) -> tuple[Text, list[Text], str]:
    """With its sentences, and its picture if that is not the top card."""
    scene, view, me, prompt = hand.scene, hand.view.public, hand.view.player, hand.prompt
    if hand.lapsed:
        stopped = Text("Discord lets me update this message for a quarter of an hour. Press [My hand] to wake it.")
        return Text("💤 Not up to date"), [stopped], ""
    if scene.seats[me].away:
        meanwhile = Text("The game is paused.") if scene.stopped else Text("A computer is playing your hand.")
        return Text("💤 You are away"), [meanwhile, Text("Press [I'm back] to play.")], ""
    if held := status.standstill(scene, me):
        return *held, ""
    if prompt and (menu := prompt.menu(hand.menu)):
        return menu.headline, [menu.task], menu.picture
    if prompt:
        return prompt.headline or Text("👉 YOUR TURN"), [prompt.task], prompt.picture
    if hand.racing:
        alone = len(view.racers) + len(view.slapped) == 1
        rule = Text("Press [SLAP!] in time, or draw 2.") if alone else Text("Press [SLAP!] The slowest draws 2.")
        return Text("👋 SLAP! NOW!"), [rule], "race"
    if view.racers:
        return Text("👋 You slapped") if me in dict(scene.slap_times) else Text("👋 The others are racing"), [], "race"
    return *_waiting(reader, hand), ""


def _waiting(reader: Reader, hand: HandScene) -> tuple[Text, list[Text]]:
    view, me = hand.view.public, hand.view.player
    if me in view.exposed:
        return Text("📣 Call UNO!"), []
    if me in view.out:
        headline = Text("💀 You are knocked out")
        if me in view.gone_out:
            headline = Text("🏁 You take place {place}", place=view.gone_out.index(me) + 1)
        beat = moments.current(hand.scene, me) if hand.live else None
        if beat and beat.events[0].player == me and view.actor is not None:  # which says so already
            headline = Text("⏳ {player}'s turn", player=Who(view.actor))
        if view.options.scoring is not Scoring.SINGLE:
            return headline, [Text("You are back in the next round.")] * (not view.options.ends_with(view.round))
        return headline, [Text("Watch the others finish, or leave under [More]. Your place is safe.")]
    if not hand.view.hand:
        return Text("🏁 No cards left"), [Text("The round ends once your last card has done its work.")]
    if not hand.live:
        busy = Text("The bot is busy, so this message changes only when you are needed.")
        return Text("⏳ Wait for your turn"), [
            busy if reader.icons and not hand.scene.slow else Text("A new message comes when you are needed.")
        ]
    if view.actor == me:
        return Text("⏳ You are next"), []
    duty = VARIANTS[view.mode].duty(view)
    return Text("⏳ {player}'s turn", player=Who(view.actor or 0)), [duty] if duty else []


def _calls(hand: HandScene) -> list[Text]:
    view, me = hand.view.public, hand.view.player
    if hand.scene.slow:
        return []
    if me in view.exposed:
        return [Text("📣 Press [UNO!] before someone catches you.")]
    if view.exposed and (prey := view.catchable_by(me)):
        return [Text("📣 No UNO call yet from {players}. Press [UNO!] to catch them.", players=everyone(prey))]
    if me in view.called and hand.prompt:
        return [Text("📣 You have called UNO.")]
    if hand.prompt and hand.prompt.plays and hand.view.may_call_ahead:
        return [Text("📣 Going down to one card? Press [UNO!] first.")]
    return []
