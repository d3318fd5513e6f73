"""Play a scenario or a match record through the rules."""

import re
from collections.abc import Sequence
from typing import Final

import msgspec
from msgspec import Struct

from bot.engine import chance, codec
from bot.engine.actions import Action, NextRound, Refusal
from bot.engine.events import narrate
from bot.engine.replays import lenient
from bot.engine.replays.record import Record, discrepancy
from bot.engine.replays.scenario import ChosenOptions, Scenario, position
from bot.engine.replays.story import secrets
from bot.engine.rules import VARIANTS, apply, start
from bot.engine.state import MAX_SEATS, Match

_MAX_NAME: Final = 64
_MAX_CAUSE: Final = 200


class Replay(Struct):
    match: Match
    refused: list[int]
    story: list[str]
    record: Record | None = None

    @property
    def discrepancy(self) -> str | None:
        return discrepancy(self.record, self.match, self.refused) if self.record else None

    def name(self, seat: int) -> str:
        """What the story calls the player in `seat`."""
        names = self.record.names if self.record else ()
        return (seat < len(names) and _printable(names[seat][:_MAX_NAME])) or f"Player {seat}"

    def outcome(self) -> dict[str, object]:
        """The public contract of `uno-bot replay --json`."""
        match, variant = self.match, VARIANTS[self.match.mode]
        outcome: dict[str, object] = {
            "hands": [[(card.turned if match.side else card).id for card in hand] for hand in match.hands],
            "top": match.discards[-1].front.id,
            "color": match.color.value,
            "turn": match.actor,
            "blaster": sum(card is not None for card in match.blaster),
            "pending": match.pending,
            "round_winner": match.round_winner,
            "scores": list(match.scores),
            "winners": list(match.winners),
            "refused": self.refused,
        }
        if variant.two_faced:
            outcome["side"] = variant.sides[match.side].name
        if variant.mercy:
            outcome["knocked_out"] = list(match.knocked_out)
        if match.options.plays_on:
            outcome["gone_out"] = list(match.gone_out)
        if self.record:
            outcome |= {"verified": self.discrepancy is None, "commitment": chance.commitment(match.seed)}
        if self.record and self.record.verdict:
            outcome["verdict"] = msgspec.to_builtins(self.record.verdict)
        return outcome


class _Heading(Struct):
    mode: str
    record: int | None = None


def replay(text: str) -> Replay:
    """Raises ValueError, naming the cause, if `text` is neither a scenario nor a record."""
    text = lenient.unfenced(text)
    try:
        tidy = codec.encode(_with_house_rules_gathered(lenient.tidied(text)))
        heading = codec.decode(tidy, _Heading)
        if heading.mode not in VARIANTS:
            raise ValueError(f"`mode` must be {' or '.join(VARIANTS)}, not {heading.mode!r:.40}")
        if heading.record is None:
            scenario = codec.decode(tidy, Scenario)
            return _play(position(scenario), scenario.actions, None)
        if heading.record not in (1, 2, 3):
            raise ValueError("this match record is in a format that this version does not know")
        record = codec.decode(tidy, Record)
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    except (msgspec.DecodeError, ValueError) as error:
        raise ValueError(_cause(error, text)) from None
    return _play(start(record.mode, record.options, record.players, record.seed), record.actions, record)


def _with_house_rules_gathered(file: object) -> object:
    """A scenario names its house rules beside its other options."""
    if isinstance(file, dict) and file.get("record") is None and isinstance(options := file.get("options"), dict):
        offered = {name for variant in VARIANTS.values() for name in variant.options}
        named = [name for name in options if name in offered and name not in ChosenOptions.__struct_fields__]
        if house := [(name, value) for name in named if (value := options.pop(name)) is not None]:
            options["house"] = house
    return file


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _cause(error: Exception, text: str) -> str:
    """The decoder's complaint as one short line. It may quote the file, and it counts bytes, not lines."""
    cause = _printable(str(error))
    if found := re.fullmatch(r"(JSON is malformed: .*) \(byte (\d+)\)", cause):
        line = text.encode()[: int(found[2])].count(b"\n") + 1
        return f"{found[1]} (line {line})"
    return cause if len(cause) <= _MAX_CAUSE else f"{cause[: _MAX_CAUSE // 2]}...{cause[-_MAX_CAUSE // 2 :]}"


def _play(match: Match, actions: Sequence[Action], record: Record | None) -> Replay:
    result = Replay(match, [], [], record)
    name = [result.name(seat) for seat in range(MAX_SEATS)].__getitem__

    def tell(before: Match | None, after: Match) -> None:
        result.story += [narrate(event, name) for event in after.events]
        result.story += [f"  {line}" for line in secrets(before, after, name)] if record else []

    tell(None, match)
    for index, action in enumerate(actions):
        stops = record is None and (isinstance(action, NextRound) or not result.match.in_play)
        after = Refusal("A scenario stops at the end of its round.") if stops else apply(result.match, action)
        if isinstance(after, Refusal):
            result.refused.append(index)
            result.story.append(f"Action {index} was refused: {after.reason}")
        else:
            tell(result.match, after)
            result.match = after
    return result
