"""Lines that the board and the hand panel share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from bot.engine.events import Event, Kind, count_cards, narrate
from bot.engine.rules import VARIANTS
from bot.engine.scoring import standing
from bot.engine.state import Cause, Options, Presence, Scoring, Stage
from bot.engine.views import PublicView
from bot.screens.icons import SLAP_EMOJI, TINTS, UNO_EMOJI, Icons
from bot.screens.looks import LOOKS
from bot.screens.message import Json, field, plain, relative
from bot.tables.game import Closure, Pause
from bot.tables.scenes import Scene

FIELD_LIMIT: Final = 1024

CLOSURES: Final = {
    Closure.STOPPED: "This game was stopped.",
    Closure.DESERTED: "Everyone has left, so this table is closed.",
    Closure.EXPIRED: "This table was closed because nobody was playing.",
    Closure.CHANNEL_GONE: "This table was closed because its channel is gone or locked.",
}


@lru_cache(maxsize=8192)
def _bold(name: str) -> str:
    return f"**{plain(name)}**"


def who(scene: Scene, seat: int) -> str:
    return _bold(scene.seats[seat].name)


def names(scene: Scene, seats: Iterable[int]) -> str:
    *others, last = [who(scene, seat) for seat in seats]
    return f"{', '.join(others)} and {last}" if others else last


def title(mode: str) -> str:
    return f"{LOOKS[mode].icon} {VARIANTS[mode].title}"


def terms(options: Options) -> str:
    goal = {
        Scoring.POINTS: f"First to {options.target} points",
        Scoring.TALLY: f"Lowest total wins when someone reaches {options.target}",
        Scoring.SINGLE: "One round",
    }[options.scoring]
    slots = f" · {options.slots} slots" if options.slots else ""
    return f"{goal}{slots} · {f'{options.timer} s a turn' if options.timer else 'no timer'}"


def time_left(scene: Scene) -> str:
    return f" ⏱️ Time is up {relative(scene.deadline)}." if scene.deadline else ""


def standstill(scene: Scene) -> tuple[str, str] | None:
    """A headline and a line for whatever keeps everyone from playing."""
    if scene.restarting:
        return "🔧 Restarting", "The bot is back in a few seconds. The game is saved, and the clock is stopped."
    if scene.countdown_ends:
        return "▶️ Get set…", f"Play goes on {relative(scene.countdown_ends)}."
    if not scene.stopped:
        return None
    ready = f"Waiting for {names(scene, scene.unready)} to press **Ready** on their hand." if scene.unready else ""
    if scene.pause is None:
        return "🚦 Ready check", ready
    if scene.pause is Pause.RESTART:
        return "⏸️ Paused after a restart", f"Nothing was lost. {ready or 'Press **Resume** to go on.'}"
    asker = "A moderator" if scene.paused_by is None else who(scene, scene.paused_by)
    why = "Nobody seems to be playing." if scene.pause is Pause.IDLE else f"{asker} paused the game."
    return "⏸️ Paused", f"{why} Any player can press **Resume**. {ready}".strip()


def owed(view: PublicView) -> str:
    """What the player who must act is in for, if it is more than a turn. It follows "must"."""
    if view.pending:
        return f"draw {view.pending}, or pass it on with a Draw Two or a Wild Draw Four"
    if not view.debts:
        return ""
    debt = view.debts[0]
    if debt.cause is Cause.WILD_BLAST:
        return "load the blaster until it fires"
    cause = "the missed UNO call" if debt.cause is Cause.PENALTY else "the Draw One"
    return f"load {count_cards(debt.draws or 0)} into the blaster for {cause}"


def odds(view: PublicView) -> str:
    empty = view.blaster.count(False)
    return "the next card fires it for sure" if empty == 1 else f"1 in {empty} chance of a blast"


def table_lines(view: PublicView, icons: Icons) -> list[str]:
    """The top card and the blaster."""
    color = "" if view.top.color else f" → {icons.text(view.color)} **{view.color.title()}**"
    lines = [f"Top card: {icons.text(view.top.id)} **{view.top.name}**{color}"]
    if view.blaster:
        barrel = "".join(icons.text("slot-full" if full else "slot-empty") for full in view.blaster)
        lines.append(f"{icons.text('blaster')}{barrel} {count_cards(sum(view.blaster))} inside · {odds(view)}")
    return lines


def table_embed(scene: Scene, view: PublicView, icons: Icons, lines: Sequence[str]) -> Json:
    """Everything needed to choose a move."""
    embed: Json = {
        "color": TINTS[view.color],
        "description": "\n".join([*lines, *table_lines(view, icons)]),
        "fields": [field(_direction(view), players(scene, view)), *last_moves(scene, icons)],
    }
    if thumbnail := icons.picture(view.top.id):
        embed["thumbnail"] = thumbnail
    return embed


def fresh_blast(scene: Scene) -> Event | None:
    return scene.recent[-1] if scene.recent and scene.recent[-1].kind is Kind.BLASTED else None


def show_blast(scene: Scene, icons: Icons, embed: Json) -> None:
    """Open the embed with the blast, if one has just gone off."""
    blast = fresh_blast(scene)
    if blast is None or blast.player is None:
        return
    spray = f"{icons.text('blaster')}{icons.text('slot-fired')}{'🃏' * blast.count}"
    takes = f"{who(scene, blast.player)} takes {count_cards(blast.count)}."
    embed["description"] = f"## {spray} BLAST!\n{takes}\n\n{embed['description']}"
    if animation := icons.picture("blast"):
        embed["image"] = animation


def _direction(view: PublicView) -> str:
    if not LOOKS[view.mode].takes_turns:
        return "Players"
    return "Turn order ↓" if view.direction > 0 else "Turn order ↑"


def players(scene: Scene, view: PublicView) -> str:
    lines = []
    for number, (seat, presence) in enumerate(zip(scene.seats, view.seats, strict=True)):
        if presence is Presence.LEFT:
            continue
        facts = [count_cards(view.counts[number]) if presence is Presence.PLAYING else "joins next round"]
        if view.options.scoring is not Scoring.SINGLE and presence is Presence.PLAYING:
            facts.append(f"{view.scores[number]} pts")
        if number in view.called:
            facts.append(f"{UNO_EMOJI} UNO!")
        if seat.away:
            facts.append("away")
        mark = "▶️" if number == view.actor and scene.open else "▫️"
        lines.append(f"{mark} {who(scene, number)}{' 🤖' if seat.automatic else ''} · {' · '.join(facts)}")
    return "\n".join(lines)


@lru_cache(maxsize=8192)  # each event is shown a dozen times before it scrolls away
def _told(event: Event, player: str, other: str, card: str) -> str:
    return narrate(event, lambda seat: _bold(player if seat == event.player else other), lambda _: card)


def last_moves(scene: Scene, icons: Icons) -> list[Json]:
    """A field with as many of the latest events as fit."""
    lines: list[str] = []
    room = FIELD_LIMIT
    for event in reversed(scene.recent):
        if event.kind in (Kind.WON_ROUND, Kind.WON_MATCH):  # the headline says it
            continue
        if event.kind is Kind.RACE_BEGAN and scene.slap_times:
            times = (f"{who(scene, seat)} {time / 1000:.2f} s" for seat, time in scene.slap_times)
            line = f"{SLAP_EMOJI} Slaps: {' · '.join(times)}"
        else:
            player, other = scene.seats[event.player or 0].name, scene.seats[event.other or 0].name
            line = _told(event, player, other, icons.card(event.card) if event.card else "")
        room -= len(line) + 1
        if room < 0:
            break
        lines.insert(0, line)
    return [field("Last moves", "\n".join(lines))] if lines else []


def result(scene: Scene, view: PublicView, icons: Icons) -> tuple[str, Json]:
    """The headline and embed for the end of a round or a match."""
    scoring, lines = view.options.scoring, []
    seats = [n for n, presence in enumerate(view.seats) if presence is not Presence.LEFT or n in view.winners]
    order = sorted(seats, key=lambda n: (n not in view.winners, standing(scoring, view.scores[n]), view.counts[n]))
    for seat in order:
        mark = "🏆" if seat in view.winners else "🎉" if seat == view.round_winner and not scene.over else "▫️"
        gain = f" (+{view.gains[seat]})" if view.gains and view.gains[seat] else ""
        fact = f"{view.scores[seat]} pts{gain}"
        if view.seats[seat] is Presence.WAITING:
            fact = "not dealt in yet"
        elif scoring is Scoring.SINGLE:
            fact = f"{count_cards(view.counts[seat])} left"
        lines.append(f"{mark} {who(scene, seat)} · {fact}")
    embed: Json = {"color": LOOKS[scene.mode].tint, "description": "\n".join(lines), "fields": last_moves(scene, icons)}
    if scene.closed:
        return f"🛑 {CLOSURES[scene.closed]}", embed
    if view.stage is Stage.MATCH_OVER:
        return f"🏆 {names(scene, view.winners)} {'wins' if len(view.winners) == 1 else 'share the win'}!", embed
    if held := standstill(scene):
        embed["description"] += f"\n\n{held[0]}. {held[1]}"
    elif scene.deadline:
        embed["description"] += f"\n\nThe next round starts {relative(scene.deadline)}."
    return f"🎉 {who(scene, view.round_winner or 0)} wins round {view.round}!", embed
