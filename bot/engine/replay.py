"""Play a scenario or a match record through the rules."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from bot.engine import codec
from bot.engine.actions import Action, NextRound, Refusal
from bot.engine.events import narrate
from bot.engine.record import Record, discrepancy
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.scenario import Scenario, position
from bot.engine.state import Match


class Replay(Struct):
    match: Match
    refused: list[int]
    story: list[str]
    record: Record | None = None

    @property
    def discrepancy(self) -> str | None:
        return discrepancy(self.record, self.match, self.refused) if self.record else None

    def outcome(self) -> dict[str, object]:
        """The public contract of `uno-bot replay --json`."""
        match = self.match
        outcome: dict[str, object] = {
            "hands": [[card.id for card in hand] for hand in match.hands],
            "top": match.discards[-1].id,
            "color": match.color.value,
            "turn": match.actor,
            "blaster": sum(card is not None for card in match.blaster),
            "pending": match.pending,
            "round_winner": match.round_winner,
            "scores": list(match.scores),
            "winners": list(match.winners),
            "refused": self.refused,
        }
        if self.record:
            outcome |= {"verified": self.discrepancy is None, "commitment": self.record.commitment}
        return outcome


class _Heading(Struct):
    mode: str
    record: int | None = None


def replay(text: str) -> Replay:
    """Raises ValueError, naming the cause, if `text` is neither a scenario nor a record."""
    try:
        heading = codec.decode(text, _Heading)
        if heading.mode not in VARIANTS:
            raise ValueError(f"`mode` must be {' or '.join(VARIANTS)}, not {heading.mode!r:.40}")
        if heading.record is None:
            scenario = codec.decode(text, Scenario)
            return _play(position(scenario), scenario.actions, (), one_round=True)
        record = codec.decode(text, Record)
    except msgspec.DecodeError as error:
        raise ValueError(str(error)) from None
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    result = _play(start(record.mode, record.options, record.players, record.seed), record.actions, record.names)
    result.record = record
    return result


def _play(match: Match, actions: Sequence[Action], names: Sequence[str], *, one_round: bool = False) -> Replay:
    def name(seat: int) -> str:
        return "".join(filter(str.isprintable, names[seat])) if seat < len(names) else f"Player {seat}"

    result = Replay(match, [], [narrate(event, name) for event in match.events])
    for index, action in enumerate(actions):
        stops = one_round and (isinstance(action, NextRound) or not result.match.in_play)
        after = Refusal("A scenario stops at the end of its round.") if stops else apply(result.match, action)
        if isinstance(after, Refusal):
            result.refused.append(index)
            result.story.append(f"Action {index} was refused: {after.reason}")
        else:
            result.match = after
            result.story += [narrate(event, name) for event in after.events]
    return result
