"""A table option, declared once. Commands, the lobby, rules pages and scenario files all read these."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Final

from msgspec.structs import replace

from bot.engine.actions import Refusal
from bot.engine.state import Options, Scoring, Value
from bot.text import Listing, Text, counted, term

TARGETS: Final = range(1, 5001)
ROUNDS: Final = range(1, 21)
ON: Final = term("option", "on")
OFF: Final = term("option", "off")
_FIELDS: Final = ("scoring", "timer", "target", "slots", "rounds")
_SPELLINGS: Final[Mapping[Value, bool]] = {
    "true": True,
    "on": True,
    "yes": True,
    "false": False,
    "off": False,
    "no": False,
}


class Preset(IntEnum):
    """A whole set of rules. The values are written into buttons."""

    OFFICIAL = 0
    HOUSE = 1
    CHAOS = 2


@dataclass(frozen=True)
class Option:
    name: str
    title: Text
    about: Text  # for the slash command
    default: Value
    values: Sequence[Value] = (False, True)
    words: Mapping[Value, Text] = field(default_factory=dict)  # for values that are not plain numbers
    unit: Text | None = None  # for those that are; it takes `count`
    summary: Text | None = None  # for one that the lobby always names; it takes `count`
    offered: Sequence[Value] = ()  # what its menu lists, if not all the values
    rules: Mapping[Value, Text] = field(default_factory=dict)  # what a value does, for `/uno rules`
    may_be_off: bool = False  # 0 is taken too, and means off
    complaint: Callable[["Option"], Text] | None = None

    def of(self, options: Options) -> Value:
        if self.name in _FIELDS:
            value: Value = getattr(options, self.name)
            return value
        return next((value for name, value in options.house if name == self.name), self.default)

    def set(self, options: Options, value: Value) -> Options:
        if self.name in _FIELDS:
            return replace(options, **{self.name: Scoring(str(value)) if self.name == "scoring" else value})
        house = dict(options.house) | {self.name: value}
        if value == self.default:
            del house[self.name]
        return replace(options, house=tuple(sorted(house.items())))

    def read(self, value: Value) -> Value | None:
        """The value that was meant, or None if there is no such value."""
        if (switch := value if isinstance(value, bool) else _SPELLINGS.get(value)) is not None:
            spellings: list[Value] = [True, "on"] if switch else [False, "off", 0]
        else:
            spellings = [int(value) if isinstance(value, str) and value.isdecimal() and len(value) < 10 else value]
        return next((meant for meant in spellings if self.takes(meant)), None)

    def takes(self, value: Value) -> bool:
        if not isinstance(value, str) if isinstance(self.default, str) else type(value) is not type(self.default):
            return False
        return value in self.values or (self.may_be_off and value == 0)

    def show(self, value: Value) -> str:
        if value in self.words:
            return self.words[value]
        if value is True or not value:
            return ON if value else OFF
        return self.unit.given(count=value) if self.unit else str(value)

    def refusal(self) -> Refusal:
        if self.complaint:
            return Refusal(self.complaint(self))
        first, last = self.values[0], self.values[-1]
        if isinstance(self.values, range):
            return Refusal(Text("`{option}` must be from {low} to {high}.", option=self.name, low=first, high=last))
        names = Listing([str(value).lower() for value in self.values], either=True)
        return Refusal(Text("`{option}` must be {values}.", option=self.name, values=names))


SCORING: Final = Option(
    "scoring",
    term("option", "Scoring"),
    Text("How the match is scored"),
    Scoring.POINTS,
    tuple(Scoring),
    {
        Scoring.POINTS: term("scoring", "points"),
        Scoring.TALLY: term("scoring", "tally"),
        Scoring.SINGLE: term("scoring", "one round"),
    },
)
TARGET: Final = Option(
    "target",
    term("option", "Target"),
    Text("The score that ends the match"),
    500,
    TARGETS,
    offered=(100, 200, 300, 500, 1000),
    complaint=lambda _: Text("The target must be from {low} to {high} points.", low=TARGETS[0], high=TARGETS[-1]),
)
ROUND_LIMIT: Final = Option(
    "rounds",
    term("option", "Rounds"),
    Text("End after this many rounds"),
    0,
    ROUNDS,
    offered=(0, 2, 3, 5, 10),
    may_be_off=True,
)
TEAMS: Final = Option(
    "teams",
    term("option", "Teams"),
    Text("Two teams, of 2 or more"),
    False,
    rules={
        True: Text(
            "When one goes out, their whole team wins. Partners see each other's hands and cannot catch each other, "
            "but a card hits a partner too."
        )
    },
)
FINISH: Final = Option(
    "finish",
    term("option", "Finish"),
    Text("Play on for places"),
    "first",
    ("first", "all"),
    {"first": term("finish", "first out"), "all": term("finish", "all places")},
    rules={"all": Text("Whoever goes out takes the next place, and the rest play on until one is left.")},
)
FORMATS: Final = (TEAMS, FINISH)
TEAMS_STOP_AT_FIRST: Final = Refusal(
    Text("`teams` and `finish:all` do not go together: a team wins as soon as one of its players goes out.")
)
PLACES_ARE_ONE_ROUND: Final = Refusal(Text("`finish:all` plays one round for places, so it needs `scoring:single`."))
NOT_SCORED: Final = Refusal(
    Text("`rounds` needs a scored match, and `scoring:single` is one round. Choose `points` or `tally`.")
)


def timer(title: str, default: int, limits: Sequence[int]) -> Option:
    def complaint(_: Option) -> Text:
        if len(limits) > 2:
            sentence = Text("{game}'s timer must be from {low} to {high} seconds, or 0 for off.")
            return sentence.given(game=title, low=limits[0], high=limits[-1])
        values = Listing(limits, either=True)
        return Text("{game}'s timer must be {values} seconds, or 0 for off.", game=title, values=values)

    usual = [seconds for seconds in (15, 30, 60, 120) if seconds in limits] if isinstance(limits, range) else limits
    return Option(
        "timer",
        term("option", "Timer"),
        Text("Seconds a turn, 0 for off"),
        default,
        limits,
        unit=counted("{count} second", "{count} seconds"),
        offered=(*usual, 0),
        may_be_off=True,
        complaint=complaint,
    )
