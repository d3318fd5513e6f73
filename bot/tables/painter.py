"""Keeps each message of a table showing the newest state, with one redraw in flight and none queued."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from enum import Enum, IntEnum, auto
from math import inf
from typing import Final

log = logging.getLogger(__name__)

BACKOFF: Final = (0.3, 1.2, 6.0, 12.0, 30.0)


class Fixture(Enum):
    BOARD = auto()
    REACTIONS = auto()
    PING = auto()


Name = Fixture | int  # a seat's number names its panel


class Urgency(IntEnum):
    TIMED = 0  # a clock is waiting for this message
    NORMAL = 1
    COSMETIC = 2  # play goes on without it


class NotDrawn(Exception):
    """A message could not be drawn just now. It is tried again, after `wait` seconds if that is given."""

    def __init__(self, reason: str, wait: float | None = None) -> None:
        super().__init__(reason)
        self.wait = wait


class _Surface:
    def __init__(self) -> None:
        self.wanted: object = None
        self.shown: object = None
        self.sent: object = None  # what is on its way
        self.crossed = self.missed = False
        self.cosmetic = False  # whether nobody waited for the newest redraw, be it in flight or put off
        self.in_flight = self.holds = self.failures = self.painters = 0
        self.drawn_at = -inf
        self.retry: asyncio.TimerHandle | None = None


class Painter:
    """Works on keys: values that differ whenever a message should look different. None is for no message."""

    def __init__(
        self,
        draw: Callable[[Name], Awaitable[None]],
        on_shown: Callable[[], None],
        spawn: Callable[[Coroutine[None, None, None]], None],
        urgency: Callable[[Name], Urgency] = lambda _: Urgency.NORMAL,
        gap: Callable[[], float] = lambda: 0.0,
    ) -> None:
        """`gap` gives the least time from a message's last edit to a cosmetic one."""
        self._gap = gap
        self._draw, self._on_shown, self._spawn, self._urgency = draw, on_shown, spawn, urgency
        self._surfaces: dict[Name, _Surface] = {}
        self._stopped = False

    def want(self, name: Name, key: object) -> None:
        surface = self._surface(name)
        surface.wanted = key
        self._start(name, surface)

    def hurry(self) -> None:
        """A message that somebody now waits for does not queue behind its own cosmetic redraw."""
        for name, surface in list(self._surfaces.items()):
            if surface.cosmetic and surface.wanted != surface.sent and self._urgency(name) is not Urgency.COSMETIC:
                surface.cosmetic = False
                if surface.retry:
                    surface.retry.cancel()
                    surface.retry = None
                if self._may_paint(surface):
                    self._launch(name, surface)

    def wanted(self, name: Name) -> object:
        return self._surface(name).wanted

    def shown(self, name: Name) -> object:
        return self._surface(name).shown

    def up_to_date(self, name: Name) -> bool:
        return not _outdated(self._surface(name))

    def spoil(self, name: Name) -> None:
        """The message no longer shows what it did, so draw it again."""
        surface = self._surface(name)
        surface.shown, surface.crossed = None, surface.in_flight > 0
        self._start(name, surface)

    @property
    def idle(self) -> bool:
        return not any(s.in_flight or s.holds or _outdated(s) for s in self._surfaces.values())

    @contextmanager
    def hold(self, name: Name) -> Iterator[None]:
        """Start no redraw for now, because the answer to a click is about to do it for free.

        After an edit has failed, holds do not count. A player whose answers come too late clicks again and again.
        """
        surface = self._surface(name)
        surface.holds += 1
        try:
            yield
        finally:
            surface.holds -= 1
            self._start(name, surface)
            self._on_shown()

    @contextmanager
    def sending(self, name: Name) -> Iterator[None]:
        """Wrap the rendering and sending of the newest state. Of two edits that overlap, either may land last."""
        surface = self._surface(name)
        key, surface.crossed = surface.wanted, surface.crossed or surface.in_flight > 0
        surface.in_flight += 1
        surface.sent, surface.drawn_at = key, asyncio.get_running_loop().time()
        try:
            yield
            surface.shown, surface.failures, surface.missed = None if surface.crossed else key, 0, False
            if surface.retry:  # a click's answer has got through where the last redraw did not
                surface.retry.cancel()
                surface.retry = None
        except BaseException:
            surface.shown, surface.missed = None, True  # a call that failed may still have been carried out
            raise
        finally:
            surface.in_flight -= 1
            surface.sent = surface.sent if surface.in_flight else None
            surface.crossed = surface.crossed and surface.in_flight > 0

    def stop(self) -> None:
        self._stopped = True
        for surface in self._surfaces.values():
            if surface.retry:
                surface.retry.cancel()

    def _surface(self, name: Name) -> _Surface:
        return self._surfaces.get(name) or self._surfaces.setdefault(name, _Surface())

    def _may_paint(self, surface: _Surface) -> bool:
        held = surface.holds and not surface.missed
        return not (held or surface.retry or self._stopped) and _outdated(surface)

    def _start(self, name: Name, surface: _Surface) -> None:
        if not surface.painters and self._may_paint(surface) and not self._put_off(name, surface):
            self._launch(name, surface)

    def _put_off(self, name: Name, surface: _Surface) -> bool:
        gap = self._gap()
        wait = gap and surface.drawn_at + gap - asyncio.get_running_loop().time()
        if wait <= 0.01 or self._urgency(name) is not Urgency.COSMETIC:
            return False
        surface.cosmetic = True
        self._retry(name, surface, wait)
        return True

    def _launch(self, name: Name, surface: _Surface) -> None:
        surface.painters += 1
        self._spawn(self._paint(name, surface))

    async def _paint(self, name: Name, surface: _Surface) -> None:
        try:
            await asyncio.sleep(0)  # the answer to the click that caused this leaves first
            while self._may_paint(surface) and not self._put_off(name, surface):
                cosmetic = surface.cosmetic = self._urgency(name) is Urgency.COSMETIC
                with self.sending(name):
                    await self._draw(name)
                surface.cosmetic = surface.cosmetic and not cosmetic
                self._on_shown()
                if surface.painters > 1:  # the last one to finish draws again
                    break
        except NotDrawn as failure:
            if failure.wait is None:
                log.info("A message will be drawn again: %s", failure)
            self._retry(name, surface, failure.wait)
        except Exception:
            log.exception("A message could not be drawn")
            self._retry(name, surface, BACKOFF[-1])
        finally:
            surface.painters -= 1

    def _retry(self, name: Name, surface: _Surface, wait: float | None) -> None:
        def again() -> None:
            surface.retry = None
            self._start(name, surface)

        if wait is None:
            wait = BACKOFF[min(surface.failures, len(BACKOFF) - 1)]
            surface.failures += 1
        if not (self._stopped or surface.retry):
            surface.retry = asyncio.get_running_loop().call_later(wait, again)


def _outdated(surface: _Surface) -> bool:
    return surface.wanted is not None and surface.wanted != surface.shown
