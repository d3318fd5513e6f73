"""`uno-bot check`: name whatever is wrong with the settings or the database. It changes nothing."""

import asyncio
import os
from pathlib import Path

from bot.commands.database import reported
from bot.config import Settings, database_url, describe_database
from bot.dotenv_file import environment
from bot.errors import BadInput, Failure
from db import schema
from db.connection import Unusable
from db.database import connect, sqlite_path
from db.tables import Status, Tables


def run() -> int:
    env = environment()
    try:
        settings = Settings.from_env(env)
    except BadInput as wrong_settings:
        try:
            _check_database(database_url(env))
        except (BadInput, Failure) as wrong_database:
            if str(wrong_database) not in str(wrong_settings):
                raise BadInput(f"{wrong_settings} {wrong_database}") from None
        raise
    state = _check_database(settings.database_url)
    print("Settings: OK. Discord itself checks the token when the bot starts.")
    print(f"Database: OK. Using {describe_database(settings.database_url)}, which {state}.")
    if settings.application_id is None:
        print("Warning: DISCORD_TOKEN does not look like a bot token, which has three parts joined by dots.")
    for warning in settings.warnings:
        print(f"Warning: {warning}")
    return 0


def _check_database(url: str) -> str:
    with reported(url):
        if path := sqlite_path(url):
            _check_writable(path)
            if not path.exists():
                return "will be created at the first start"
        return asyncio.run(_look_inside(url))


def _check_writable(path: Path) -> None:
    folder = next(folder for folder in path.absolute().parents if os.path.exists(folder))
    if not folder.is_dir():
        raise Unusable(f"{folder} is not a directory")
    for needed in (folder, path):
        if os.path.exists(needed) and not os.access(needed, os.W_OK):
            raise Unusable(f"{needed} cannot be written to")


async def _look_inside(url: str) -> str:
    connection = await connect(url)
    try:
        if not await schema.version(connection):
            return "will be set up at the first start"
        if connection.dialect == "sqlite" and (await connection.run("PRAGMA quick_check(1)"))[0][0] != "ok":
            raise Unusable("the file is damaged; move it away and restore a backup")
        live, unreadable = [await Tables(connection).count(status) for status in (Status.LIVE, Status.UNREADABLE)]
        return f"holds {live} open table(s)" + (f" and {unreadable} set aside as unreadable" if unreadable else "")
    finally:
        await connection.close()
