"""What has just happened, each thing as large as it matters.

A moment lasts for some moves and not for some seconds, so it costs no edit of its own and holds nobody up.
"""

from typing import Final, NamedTuple

from bot.engine.events import Event, Kind, Who
from bot.engine.prompts import Moment
from bot.engine.rules import VARIANTS
from bot.screens.components import Part, beside, divider, large, words
from bot.screens.reader import Reader
from bot.screens.scenes import Scene
from bot.screens.table_lines import mark_of
from bot.text import Text

LINES_ABOVE: Final = 3  # a picture; with more it stands beside them
_CHOSEN: Final = frozenset((Kind.PLAYED, Kind.NAMED, Kind.DUMPED, Kind.SAFE, Kind.BLASTED))
_MOVES: Final = _CHOSEN | {Kind.DREW}
_RACE: Final = Moment(Text("RACE OVER!"), "race")


class Beat(NamedTuple):
    moment: Moment
    events: tuple[Event, ...]  # that it tells


def current(scene: Scene, me: int | None = None) -> Beat | None:
    """For a player, it ends with their own next move."""
    view, variant, age = scene.view, VARIANTS[scene.mode], 0
    if view is None or view.racers or scene.stopped:
        return None
    for index, event in reversed([*enumerate(scene.recent)]):
        if event.kind is Kind.RACE_BEGAN and age <= _RACE.lasts:
            return Beat(_RACE, (event, *(each for each in scene.recent[index:] if each.kind is Kind.TOO_SLOW)))
        if (moment := variant.moment(view, event)) and age <= moment.lasts:
            return Beat(moment, (event,))
        if event.kind in _CHOSEN and event.player == me:
            break
        age += event.kind in _MOVES
    return None


def takeover(
    reader: Reader, scene: Scene, beat: Beat, me: int | None = None, *, roomy: bool = True
) -> list[Part | None]:
    """For the head of a message that asks nothing of its reader."""
    moment = beat.moment
    picture = reader.picture(moment.picture, moment.headline)
    heading = reader.say(moment.headline) if picture else reader.marked(moment.picture, reader.say(moment.headline))
    lines = [told(reader, scene, event, me) for event in beat.events]
    if moment is _RACE:
        slow = {event.player for event in beat.events[1:]}
        marks = ["⏱️" if seat in slow else mark_of(rank) for rank, (seat, _) in enumerate(scene.slap_times)]
        lines[:1] = map(" ".join, zip(marks, _times(reader, scene.slap_times), strict=True))
    if len(lines) > LINES_ABOVE or not roomy:
        return [words(f"# {heading}"), beside(picture, *lines), divider()]
    return [words(f"# {heading}", *lines), large(picture), divider()]


def in_brief(reader: Reader, scene: Scene, beat: Beat, me: int | None = None, *, roomy: bool = True) -> Part | None:
    """For a small moment, and for a message that has something to ask first."""
    moment, heading = beat.moment, reader.say(beat.moment.headline)
    picture = reader.picture(moment.picture, moment.headline) if roomy and moment.lasts else None
    heading = heading if picture else reader.marked(moment.picture, heading)
    return beside(picture, f"### {heading}", *(told(reader, scene, event, me) for event in beat.events))


def told(reader: Reader, scene: Scene, event: Event, me: int | None = None) -> str:
    if event.kind is Kind.RACE_BEGAN and scene.slap_times and not (scene.view and scene.view.racers):
        return slap_times(reader, scene.slap_times)
    if event.kind is Kind.JOINED and scene.view and scene.view.options.ends_with(scene.view.round):
        return reader.say(Text("{player} joined, and waits for a rematch.", player=Who(event.player or 0)))
    return reader.tell(event, me)


def slap_times(reader: Reader, slaps: tuple[tuple[int, int], ...]) -> str:
    return reader.say(Text("👋 Slaps: {times}", times=" · ".join(_times(reader, slaps))))


def _times(reader: Reader, slaps: tuple[tuple[int, int], ...]) -> list[str]:
    return [reader.say(Text("{player} {seconds} s", player=Who(seat), seconds=time / 1000)) for seat, time in slaps]
