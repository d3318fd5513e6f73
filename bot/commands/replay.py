"""`uno-bot replay`: play a scenario or a match record through the rules, and say what happened."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Final

from bot.engine import chance
from bot.engine.cards import in_order
from bot.engine.events import count_cards
from bot.engine.replays.record import Verdict
from bot.engine.replays.replay import Replay, replay
from bot.engine.rules import VARIANTS
from bot.engine.state import Presence
from bot.errors import BadInput
from bot.rankings.result import Places, places_by_the_rules

MAX_MIB: Final = 2
MAX_BYTES: Final = MAX_MIB * 2**20


def run(path: Path, *, as_json: bool) -> int:
    """Returns 1 for a match record that does not verify, else 0. Raises BadInput if the file cannot be played."""
    try:
        result = replay(_read(path))
    except ValueError as error:
        name = str(path)
        raise BadInput(f"Cannot replay {name if name.isprintable() else repr(name)}: {error}") from None
    _print(json.dumps(result.outcome()) if as_json else "\n".join(_report(result)))
    return 1 if result.discrepancy else 0


def _read(path: Path) -> str:
    """Raises ValueError, naming the cause."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ValueError((error.strerror or "it cannot be read").lower()) from None
    if len(data) > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_MIB} MiB")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ValueError("it is not text in UTF-8 or UTF-16") from None
    if not text.strip():
        raise ValueError("it is empty")
    return text


def _report(result: Replay) -> Iterator[str]:
    if result.story:
        yield from result.story
        yield ""
    yield from _position(result)
    if result.record:
        yield from _verdict(result, result.record.verdict)
        yield ""
        yield f"This record does NOT verify: {result.discrepancy}." if result.discrepancy else "This record verifies."
        yield f"SHA-256 of the seed: {chance.commitment(result.record.seed)}"
        yield "It must be the hash that the board showed at the deal."


def _position(result: Replay) -> Iterator[str]:
    match, name = result.match, result.name
    if (variant := VARIANTS[match.mode]).two_faced:
        yield f"Side in play: {variant.sides[match.side].name}."
    yield f"Top card: {match.discards[-1].name}. Colour in force: {match.color.title()}."
    for seat, presence in enumerate(match.seats):
        hand = ", ".join(card.name for card in in_order(match.hands[seat])) or "no cards"
        hand = "knocked out" if seat in match.knocked_out else hand
        yield f"{name(seat)} (score {match.scores[seat]}): {hand if presence is Presence.PLAYING else presence}"
    if match.blaster:
        yield f"Blaster: {count_cards(sum(card is not None for card in match.blaster))} in {len(match.blaster)} slots."
    if match.pending:
        yield f"Pending draw: {count_cards(match.pending)}."
    if match.actor is not None:
        yield f"To move: {name(match.actor)}."
    if match.racers:
        yield f"Yet to slap: {', '.join(map(name, match.racers))}."
    if match.round_winner is not None:
        yield f"Round won by {name(match.round_winner)}."
    if match.winners:
        by_whom = "By the rules alone, the match was" if result.record and result.record.verdict else "Match"
        yield f"{by_whom} won by {' and '.join(map(name, match.winners))}."


def _verdict(result: Replay, verdict: Verdict | None) -> Iterator[str]:
    if verdict is None:
        yield from _places(result, places_by_the_rules(result.match)) if result.match.winners else ()
        return
    yield ""
    yield "The table's verdict differs from the rules' own, and is the one that stands. The moves cannot prove it."
    yield from (f"{result.name(seat)} conceded." for seat in verdict.conceded)
    if not verdict.counts:
        yield "The match was not played to its end, and counts for nobody."
        return
    yield f"Match won by {' and '.join(map(result.name, verdict.winners)) or 'nobody'}."
    yield from _places(result, verdict.places)


def _places(result: Replay, places: Places) -> Iterator[str]:
    ahead = 0
    for tied in places:
        yield f"Place {ahead + 1}: {', '.join(map(result.name, tied))}"
        ahead += len({*map(result.match.options.team_of, tied)})


def _print(text: str) -> None:
    """Print, though the terminal may have no emoji."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
