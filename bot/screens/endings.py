"""The end of a round or a match: who won, and by how much. The proof is behind Details."""

from collections.abc import Iterator, Sequence
from typing import Final

from bot.engine.events import Kind, Who, count_cards
from bot.engine.mechanics.scoring import standing
from bot.engine.rules import VARIANTS
from bot.engine.seen import PublicView
from bot.engine.state import Presence, Scoring
from bot.rankings.ratings import rating
from bot.rankings.result import Result, Why, result_of
from bot.screens import charts, moments, private, status
from bot.screens.components import Part, Picture, attached, beside, large, words
from bot.screens.message import File, relative
from bot.screens.reader import Reader, everyone
from bot.screens.scenes import Scene
from bot.screens.table_lines import KNOCKED_OUT, mark_of, points, team_icon, team_name
from bot.tables.game import Cut
from bot.text import Listing, Text, counted

UNRATED: Final = {
    Why.TOO_FEW: Text("Not rated: that takes two people who have each made a move."),
    Why.LEVEL: Text("Not rated: no person finished ahead of another."),
    Why.PARTNERS: Text("Not rated: that takes a person in each team."),
    Why.AGREED: Text("Not rated: everyone at the table agreed to stop."),
    Why.CUT_SHORT: Text("Not rated: it was cut short, and not by one of its players."),
    Why.TOO_SOON: Text("Not rated: it was stopped by a player who had not made a move yet."),
}
_CONCEDES: Final = {
    Cut.LEFT: Text("🏳️ {player} left the match, and so concedes it."),
    Cut.STOPPED: Text("🏳️ {player} stopped the match, and so concedes it."),
    Cut.ENDED: Text("🏳️ {player} ended the match early, and so concedes it."),
    Cut.KICKED: Text("🏳️ {player} kicked another player, and so concedes the match."),
}


def result(
    reader: Reader, scene: Scene, view: PublicView, me: int | None = None
) -> tuple[list[Part | None], Sequence[File]]:
    """The parts of the screen, and the files that they show."""
    outcome = result_of(scene.finished) if scene.finished else None
    files = {file.name: file for file in scene.pictures if reader.icons}
    said = _headline(reader, scene, view, outcome, me)
    headline = f"{'###' if scene.closed else '#' if outcome else '##'} {reader.say(said)}"
    last = [each for each in scene.recent if each.kind is not Kind.HOSTS][-2:] if not scene.closed else []
    last = [] if scene.slow and me is not None else last  # that hand tells the whole story
    news = [f"{'###' if e.kind is Kind.KNOCKED_OUT else '-#'} {moments.told(reader, scene, e, me)}" for e in last]
    parts: list[Part | None]
    if outcome and charts.PODIUM in files:
        places = [Text("Place {place}: {player}", place=e.rank + 1, player=Who(e.seat)) for e in outcome.podium]
        alt = reader.bare(Text("The podium. {places}", places=Listing(places)))
        parts = [words(headline, *news[-1:]), large(Picture(attached(charts.PODIUM), alt))]
    else:
        parts = [beside(None if scene.closed else reader.picture("trophy", said), headline, *news)]
    parts.append(words(*_standings(reader, scene, view, outcome)))
    if scene.finished and charts.SCORES in files:
        parts += charts.scores_shown(reader, scene.finished)
    if afterword := words(*map(reader.say, _afterword(scene, outcome, me))):
        parts.append(afterword)
    return parts, [*files.values()]


def _headline(reader: Reader, scene: Scene, view: PublicView, outcome: Result | None, me: int | None) -> Text:
    if scene.closed:
        return Text("🛑 {reason}", reason=status.CLOSURES[scene.closed])
    if view.options.teams and (winners := outcome.winners if outcome else [view.round_winner or 0]):
        team = team_name(reader, view.options, winners[0])
        if outcome is None:
            return Text("🎉 {player} wins round {round}!", player=team, round=view.round)
        if len({*map(view.options.team_of, winners)}) == 1:
            return Text("🏆 Your team wins!") if me in winners else Text("🏆 {player} wins!", player=team)
    if outcome is None:
        if view.round_winner == me:
            return Text("🎉 You win round {round}!", round=view.round)
        return Text("🎉 {player} wins round {round}!", player=Who(view.round_winner or 0), round=view.round)
    if len(winners := outcome.winners) == 1:
        return Text("🏆 You win!") if me in winners else Text("🏆 {player} wins!", player=Who(winners[0]))
    return Text("🏆 {players} share the win!", players=everyone(winners)) if winners else Text("🏁 The match is over.")


def _standings(reader: Reader, scene: Scene, view: PublicView, outcome: Result | None) -> list[str]:
    scoring, finishers = view.options.scoring, outcome.finishers if outcome else ()
    marks = {e.seat: mark_of(e.rank, medal=bool(outcome.winners)) for e in finishers if outcome and outcome.counts}
    order = [each.seat for each in finishers]
    if not order:
        playing = [seat for seat, presence in enumerate(view.seats) if presence is Presence.PLAYING]
        order = sorted(
            playing, key=lambda seat: (standing(scoring, view.scores[seat]), seat in view.out, view.counts[seat])
        )
    entered = zip(scene.entry.finishers, scene.entry.before, strict=True) if scene.entry else ()
    ratings = {each.seat: (rating(old) + each.gain, each.gain) for each, old in entered if each.rated}
    lines = []
    for seat in order[: VARIANTS[scene.mode].max_players + 2]:
        mark = marks.get(seat) or ("🎉" if seat == view.round_winner and not scene.over else "")
        if scoring is Scoring.SINGLE and seat in view.out:
            facts = [reader.say(KNOCKED_OUT)] * (seat in view.knocked_out)
        elif view.seats[seat] is not Presence.PLAYING or scene.seats[seat].left:
            facts = [reader.say(Text("removed") if scene.seats[seat].removed else Text("left the table"))]
        elif scoring is Scoring.SINGLE:
            held = scene.finished.match.hands[seat] if scene.finished and scene.finished.match else ()
            facts = [*map(reader.say, (count_cards(len(held)), points(VARIANTS[scene.mode].worth(held))))] * bool(held)
        else:
            gain = f" (+{view.gains[seat]})" if view.gains and view.gains[seat] else ""
            facts = [reader.say(points(view.scores[seat])) + gain + " 💀" * (seat in view.knocked_out)]
        if seat in ratings:
            now, change = ratings[seat]
            facts.append(reader.say(Text("rating {rating} ({change})", rating=now, change=f"{change:+}")))
        name = " ".join(filter(None, [mark, team_icon(view.options, seat), reader.who(seat)]))
        lines.append(" · ".join([name, *facts]))
    waiting = [seat for seat, presence in enumerate(view.seats) if presence is Presence.WAITING]
    if waiting and not scene.over:
        lines.append(reader.say(Text("Dealt in next round: {players}", players=everyone(waiting))))
    return lines


def last_round(reader: Reader, scene: Scene) -> str:
    """For while the next one is being played."""
    ending, won = scene.ending, Text("🎉 {player} won round {round}.")
    return reader.say(won.given(player=Who(ending.winner), round=ending.round)) if ending else ""


def concessions(scene: Scene) -> Iterator[Text]:
    told = {each.seat: each for each in scene.concessions if each.binds(scene.seats)}
    for each in [*told.values()][-3:]:
        if scene.over or each.awaits:
            yield _CONCEDES[each.cut].given(player=Who(each.seat))
    if scene.may_agree:
        yield Text("That is taken back once [Agree] has been pressed by {players}.", players=everyone(scene.may_agree))


def _afterword(scene: Scene, outcome: Result | None, me: int | None) -> Iterator[str]:
    if scene.solo and (own := private.afterword(scene, scene.solo)):
        yield from own
    elif outcome:
        yield from _awards(scene)
        yield from _stood_in_for(scene, outcome)
    yield from concessions(scene)
    if outcome:
        return
    if held := status.standstill(scene, me):
        yield held[0]
        yield from held[1]
    elif scene.deadline:
        yield Text("The next round starts {when}.", when=relative(scene.deadline))


def _stood_in_for(scene: Scene, outcome: Result) -> Iterator[Text]:
    """Or else it would be a riddle why someone with no cards left is last."""
    still_here = [
        seat for seat in sorted(outcome.forfeited) if scene.view and scene.view.seats[seat] is Presence.PLAYING
    ]
    absent = [
        seat
        for seat in still_here
        if not scene.seats[seat].left and all(each.seat != seat for each in scene.concessions)
    ]
    if absent and outcome.finishers[0].seat not in absent:
        yield Text("💤 Placed last, because a computer played for them: {players}.", players=everyone(absent))


def _awards(scene: Scene) -> list[Text]:
    seats, awards = [*enumerate(scene.seats)], []
    if slaps := [(seat.best_slap, number) for number, seat in seats if seat.best_slap]:
        time, number = min(slaps)
        awards.append(Text("⚡ Quickest slap: {player}, in {seconds} s.", player=Who(number), seconds=time / 1000))
    catches, number = max((seat.catches, number) for number, seat in seats)
    if catches:
        sharp = counted(
            "🦅 Sharpest eye: {player}, with {count} catch.", "🦅 Sharpest eye: {player}, with {count} catches."
        )
        awards.append(sharp.given(player=Who(number), count=catches))
    taken, number = max((seat.cards_taken, number) for number, seat in seats)
    if taken:
        magnet = counted("🧲 Card magnet: {player} took {count} card.", "🧲 Card magnet: {player} took {count} cards.")
        awards.append(magnet.given(player=Who(number), count=taken))
    return awards
