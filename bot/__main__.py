"""The command line. Each command imports only what it needs, so the offline ones start at once."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from bot import __version__
from bot.engine.rules import VARIANTS
from bot.errors import BadInput, Failure


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message} (see `{self.prog} --help`)")


def _parser() -> _Parser:
    parser = _Parser(
        prog="uno-bot", description="A Discord bot that plays UNO Blast, Flash, Classic, Flip and No Mercy."
    )
    parser.add_argument("--version", action="version", version=f"uno-bot {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands.add_parser("run", help="start the bot (the default)")
    commands.add_parser("check", help="check the settings and the database")
    commands.add_parser("invite", help="print the link that adds the bot to a server")

    demo = commands.add_parser("demo", help="play against computers in a browser, with no token")
    demo.add_argument("--port", type=int, default=0, help="a port on 127.0.0.1 (default: any free one)")
    demo.add_argument("--no-browser", dest="browser", action="store_false", help="only print the address")

    simulate = commands.add_parser("simulate", help="play single rounds between computers")
    simulate.add_argument("--mode", choices=list(VARIANTS), default="blast")
    simulate.add_argument("--games", type=int, default=100)
    simulate.add_argument("--players", type=int, help="from 2 to the game's seats (default: one for each level, or 2)")
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument("--levels", help="easy, normal or hard for each seat, with commas (default: all easy)")
    simulate.add_argument(
        "--option", dest="options", action="append", default=[], metavar="NAME=VALUE", help="a house rule; repeatable"
    )

    replay = commands.add_parser("replay", help="play a scenario, or verify and narrate a match record")
    for command in (simulate, replay):
        command.add_argument("--json", dest="as_json", action="store_true", help="print one JSON object")

    backup = commands.add_parser("backup", help="write the database to a file; the bot may be running")
    restore = commands.add_parser("restore", help="replace the database with a backup; the bot may be running")
    for command, hint in ((replay, None), (backup, "or - for stdout"), (restore, "or - for stdin")):
        command.add_argument("path", metavar="FILE", type=Path, help=hint)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console can show an emoji
    try:
        arguments = vars(_parser().parse_args(argv))
        code = int(import_module(f"bot.commands.{arguments.pop('command') or 'run'}").run(**arguments))
        print(end="", flush=True)
        return code
    except (BadInput, Failure) as error:
        print("uno-bot:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2 if isinstance(error, BadInput) else 1
    except KeyboardInterrupt:
        return 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"uno-bot: A file or stdout could not be used: {error}", file=sys.stderr)
        with suppress(OSError, AttributeError):
            sys.stdout.close()  # or Python would try again as it exits
        return 1


if __name__ == "__main__":
    sys.exit(main())
