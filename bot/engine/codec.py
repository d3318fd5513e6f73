"""JSON for anything that holds cards."""

from functools import cache
from operator import attrgetter
from typing import Any, Final, TypeVar

import msgspec

from bot.engine.cards import card

T = TypeVar("T")

_ENCODER: Final = msgspec.json.Encoder(enc_hook=attrgetter("id"))


def encode(value: object) -> str:
    return _ENCODER.encode(value).decode()


def decode(text: str | bytes, shape: type[T]) -> T:
    """Raises `msgspec.DecodeError`, whose message says what is wrong and where."""
    decoded: T = _decoder(shape).decode(text)  # type: ignore[arg-type]  # classes are hashable
    return decoded


@cache
def _decoder(shape: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape, dec_hook=lambda _, card_id: card(card_id))
