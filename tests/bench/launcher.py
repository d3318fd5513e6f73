"""Runs the bot with changes that only a benchmark may want, and that the bot therefore has no setting for."""

import argparse
import cProfile
import gc
import os
import signal
import sys
import time
from pathlib import Path

from bot.__main__ import main as run_bot
from bot.discord_api import emojis
from bot.interactions import responder, taps
from bot.messages import base, board, dms, hand, load, places
from bot.tables import clocks

DURATIONS = ("TOKEN_LIFE", "LIVE_FOR", "OLD_MESSAGE")


def _speed_up(factor: float) -> None:
    taps.SECOND_TAP /= factor
    for module in (base, board, hand, places, responder):
        for name in vars(module).keys() & DURATIONS:
            setattr(module, name, getattr(module, name) / factor)


def _profile_between_signals(path: Path) -> None:
    profile = cProfile.Profile()
    signal.signal(signal.SIGUSR1, lambda *_: profile.enable())
    signal.signal(signal.SIGUSR2, lambda *_: profile.dump_stats(path))


def _log_collections() -> None:
    began = 0.0

    def note(phase: str, _: dict) -> None:
        nonlocal began
        if phase == "start":
            began = time.monotonic()
        elif (seconds := time.monotonic() - began) > 0.001:
            print(f"collected {began} {seconds}", flush=True)

    gc.callbacks.append(note)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lift-budget", action="store_true", help="never wait to use the bot token, or shed load")
    parser.add_argument("--no-false-starts", action="store_true", help="for play so fast that races run together")
    parser.add_argument("--speed", type=float, default=1, help="tokens, messages and taps age this many times as fast")
    parser.add_argument("--no-second-taps", action="store_true", help="for play that is not measured")
    parser.add_argument("--no-art", action="store_true", help="for a quick start that is not measured")
    parser.add_argument("--profile", type=Path, help="profile from SIGUSR1 to SIGUSR2 into this file")
    parser.add_argument("--watch-collector", action="store_true", help="print how long each long collection takes")
    options = parser.parse_args()
    if options.lift_budget:
        os.environ["DISCORD_REQUESTS_A_SECOND"] = "100000"
        load.Load.measured = lambda *_: None
        dms.IN_SECONDS = 0
    if options.watch_collector:
        _log_collections()
    if options.no_false_starts:
        clocks.FALSE_START *= 0
    if options.no_second_taps:
        taps.SECOND_TAP = 0
    if options.no_art:
        emojis.pictures = dict
    _speed_up(options.speed)
    if options.profile:
        _profile_between_signals(options.profile)
    return run_bot(["run"])


if __name__ == "__main__":
    sys.exit(main())
