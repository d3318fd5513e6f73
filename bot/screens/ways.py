"""The buttons that lead into the menu of `/uno play`, and through it."""

from enum import IntEnum, auto
from typing import Final, NamedTuple, Self

from bot.computer.levels import Level
from bot.engine.rules import VARIANTS
from bot.screens.components import Button, Style
from bot.screens.reader import Reader
from bot.tables.requests import Request, Verb
from bot.text import button_label

DAILY: Final = button_label("Daily")
INVITE_FRIENDS: Final = button_label("Invite friends")
LEARN: Final = button_label("Learn")
MENU: Final = button_label("Menu")
PLAY_NOW: Final = button_label("Play now")
SHARE: Final = button_label("Share")
TELL_ME: Final = button_label("Tell me next time")


class To(IntEnum):
    """The values are written into buttons that outlive a release, so a new one goes at the end."""

    MENU = 0
    GAME = auto()
    RULES = auto()
    PLAY_NOW = auto()
    FRIENDS = auto()
    LEARN = auto()
    LESSON = auto()
    MY_GAMES = auto()
    DAILY = auto()
    TODAYS = auto()
    SHARE = auto()
    SIGN_UP = auto()
    SIGN_OFF = auto()
    DECLINE_ALL = auto()
    ALLOW_ALL = auto()


class Way(NamedTuple):
    to: To
    mode: str = next(iter(VARIANTS))
    level: Level = Level.NORMAL
    number: int = 0  # whom `with` named; or for SHARE, the day
    slow: bool = False

    @classmethod
    def of(cls, request: Request) -> Self | None:
        """None if this version has no such button."""
        slow, rest = divmod(request.prompt, 100_000)
        level, rest = divmod(rest, 10_000)
        game, to = divmod(rest, 100)
        if not (to in [*To] and game < len(VARIANTS) and 0 <= level < len(Level) and 0 <= request.number < 2**63):
            return None
        return cls(To(to), [*VARIANTS][game], [*Level][level], request.number, bool(slow))

    def button(self, reader: Reader, label: str, style: Style = Style.GREY) -> Button:
        packed = self.to + 100 * [*VARIANTS].index(self.mode) + 10_000 * [*Level].index(self.level)
        return reader.button(Request(Verb.MENU, packed + 100_000 * self.slow, self.number), label, style)
