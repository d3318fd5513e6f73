import logging
import sqlite3
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from bot.config import Settings
from bot.dotenv_file import environment, read_dotenv
from bot.errors import BadInput
from bot.runtime import logs
from db.address import parse
from db.stores.leases import Shards
from tests.commands.conftest import TOKEN

POSTGRES = "postgres://uno:hunter2@db.example:5432/uno"


def settings(**env):
    return Settings.from_env({"DISCORD_TOKEN": TOKEN, **env})


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN={}",
        'DISCORD_TOKEN="{}"',
        "export DISCORD_TOKEN='{}'",
        "  DISCORD_TOKEN = {}  # mine",
        "DISCORD_TOKEN=Bot {}",
        "DISCORD_TOKEN=“{}”",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_dotenv_is_read_as_people_write_it(tmp_path, line, newline, encoding):
    (tmp_path / ".env").write_bytes(newline.join([line.format(TOKEN), "", "# café", "PORT=80"]).encode(encoding))
    read = Settings.from_env(read_dotenv(tmp_path / ".env"))
    assert (read.token, read.port) == (TOKEN, 80)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"# x\n\nDISCORD_TOKEN: {TOKEN}".encode(), "Line 3 of .env is not NAME=value"),
        (TOKEN.encode(), "Line 1 of .env"),
        (f'DISCORD_TOKEN="{TOKEN}'.encode(), "unclosed quote"),
        (f"$env:DISCORD_TOKEN={TOKEN}".encode(), "Line 1 of .env"),
        (b"PORT=1\n" + f"DISCORD_TOKEN={TOKEN}".encode("utf-16-le"), "mixes encodings"),
        (f'PORT="80\nDISCORD_TOKEN={TOKEN}"'.encode(), "Line 1 of .env"),
        ("# café\nDATABASE_URL=sqlite:///café.db".encode("cp1252"), "Line 2 of .env is in an older encoding"),
        (b"#" * 70_000, "64 KiB"),
    ],
    ids=["yaml", "bare", "quote", "powershell", "appended", "two lines", "cp1252", "huge"],
)
def test_a_dotenv_that_cannot_be_read_is_named_without_showing_the_token(uno, content, cause):
    Path(".env").write_bytes(content)
    outcome = uno("check")
    outcome.refused(cause)
    assert TOKEN not in outcome.err


def test_notepads_extension_is_pointed_out(uno):
    Path(".env.txt").write_text("DISCORD_TOKEN=x")
    uno("check").refused("Rename it")


def test_the_environment_wins_and_a_dollar_in_a_password_stays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_text("PORT=1\nUNO_TEST_URL=postgres://u:pa${ss}@h/d")
    monkeypatch.setenv("PORT", "2")
    env = environment()
    assert (env["PORT"], env["UNO_TEST_URL"]) == ("2", "postgres://u:pa${ss}@h/d")


def test_the_example_file_needs_only_a_token():
    example = read_dotenv(Path(__file__).parents[2] / ".env.example")
    assert Settings.from_env(example | {"DISCORD_TOKEN": TOKEN}) == settings()


@pytest.mark.parametrize("command", [(), ("run",), ("check",), ("invite",)])
def test_a_missing_token_gets_one_line_that_says_where_to_get_one(uno, command):
    uno(*command).refused("DISCORD_TOKEN is not set. Get one at https://discord.com/developers/applications")


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({"DISCORD_TOKEN": "your token here"}, "DISCORD_TOKEN holds a space"),
        ({"DATABASE_URL": "mysql://u:hunter2@h/d"}, "DATABASE_URL must be"),
        ({"DATABASE_URL": "sqlite://uno.db"}, "DATABASE_URL must be"),
        ({"DATABASE_URL": "sqlite:///:memory:"}, "in memory"),
        ({"DATABASE_URL": "sqlite:///file:uno?mode=memory"}, "in memory"),
        ({"DATABASE_URL": "sqlite+aiosqlite:///uno.db"}, "must be sqlite:///path"),
        ({"DATABASE_URL": f"DATABASE_URL={POSTGRES}"}, "or start with postgres://"),
        ({"DATABASE_URL": "sqlite:///uno.db'"}, "a quote at only one end"),
        ({"DATABASE_URL": f"psql '{POSTGRES}"}, "a quote at only one end"),
        ({"DATABASE_URL": POSTGRES.replace("@", "\n@")}, "line break"),
        ({"DATABASE_URL": "sqlite:///~no-such-user/uno.db"}, "user who does not exist"),
        ({"DATABASE_URL": f"sqlite:///{POSTGRES}"}, "DATABASE_URL must be"),
        ({"DATABASE_URL": "${{Postgres.DATABASE_URL}}"}, "names another variable"),
        ({"DATABASE_URL": "prisma+postgres://accelerate.example/?api_key=hunter2"}, "direct connection string"),
        ({"DATABASE_URL": "https://project.example"}, "direct connection string"),
        ({"PORT": POSTGRES}, "PORT must be a whole number"),
        ({"DISCORD_REQUESTS_A_SECOND": "0"}, "DISCORD_REQUESTS_A_SECOND must be a whole number from 1"),
        ({"PORT": "http"}, "PORT must be a whole number"),
        ({"PORT": "70000"}, "PORT must be a whole number"),
        ({"MAX_TABLES_PER_SERVER": "0"}, "MAX_TABLES_PER_SERVER"),
        ({"MAX_TABLES_PER_SERVER": "1.000"}, "not '1.000'"),
        ({"SHARD_COUNT": "9" * 5000, "SHARD_IDS": "1"}, "^SHARD_COUNT must be [^.]*.$"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL"),
        ({"SHARD_IDS": "0"}, "needs SHARD_COUNT"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "2"}, "shards from 0 to 1"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "1"}, "must name a PostgreSQL"),
        ({"DISCORD_API_URL": "localhost"}, "DISCORD_API_URL"),
    ],
)
def test_a_wrong_setting_is_named(env, cause):
    with pytest.raises(BadInput, match=cause) as error:
        settings(**env)
    assert "hunter2" not in str(error.value)


def test_every_wrong_setting_is_named_at_once_and_none_shows_a_token():
    names = ["DATABASE_URL", "PORT", "SHARD_COUNT", "MAX_TABLES_PER_SERVER", "DISCORD_REQUESTS_A_SECOND", "LOG_LEVEL"]
    names += ["DISCORD_API_URL", "DISCORD_GATEWAY_URL"]
    with pytest.raises(BadInput) as error:
        Settings.from_env(dict.fromkeys(names, TOKEN))
    assert [name for name in (*names, "DISCORD_TOKEN", TOKEN) if name not in str(error.value)] == [TOKEN]


def test_a_windows_path_works_unless_double_quotes_have_mangled_it(uno):
    path = r"C:\bots\new\uno.db"
    for quote in ("", "'"):
        Path(".env").write_text(f"DATABASE_URL={quote}sqlite:///{path}{quote}")
        assert settings(**read_dotenv(Path(".env"))).database_url == f"sqlite:///{path}"
    Path(".env").write_text(f'DATABASE_URL="sqlite:///{path}"')
    uno("check", DISCORD_TOKEN=TOKEN).refused("control character")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always Unicode")
def test_a_path_that_the_locale_cannot_spell_is_named(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite:///café.db", "utf-8")
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run([sys.executable, "-m", "bot", "check"], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (done.returncode, "Set PYTHONUTF8=1" in done.stderr) == (2, True)


def test_the_tokens_limit_is_a_setting():
    assert (settings().requests_a_second, settings(DISCORD_REQUESTS_A_SECOND="1200").requests_a_second) == (50, 1200)


@pytest.mark.parametrize("url", ["postgres://u:a?b@h/d", "postgres://h/d?user=u", "host=h password='a b'"])
def test_heroku_gets_tls_in_every_form_of_address(url):
    plain, secured = (parse(settings(DATABASE_URL=url, **env).database_url) for env in ({}, {"DYNO": "worker.1"}))
    assert secured.settings == {**plain.settings, "sslmode": "require"}


@pytest.mark.parametrize("url", ["postgres://u:top%40secret@h/d", "host=h password='top@secret'"])
def test_a_log_line_never_holds_the_password(url, capsys, monkeypatch):
    monkeypatch.setattr("logging.basicConfig", lambda handlers, **_: handlers[0].handle(record))
    record = logging.makeLogRecord({"msg": f"{url} top@secret"})
    logs.configure(logging.NOTSET, ["top", *settings(DATABASE_URL=url).secrets])
    line = capsys.readouterr().out
    assert (line.count("[hidden]"), "secret" in line) == (2, False)


def test_settings_are_typed_and_keep_their_secrets():
    read = settings(DATABASE_URL=POSTGRES, SHARD_COUNT="4", SHARD_IDS="3, 1", LOG_LEVEL="debug", DYNO="worker.1")
    assert (read.shards, read.log_level) == (Shards(4, (1, 3)), logging.DEBUG)
    assert read.database_url == POSTGRES + "?sslmode=require"
    assert read.secrets == [TOKEN, "hunter2"]
    assert not any(secret in repr(read) for secret in read.secrets)


def test_check_passes_on_good_settings_and_creates_nothing(uno, database_url, tmp_path):
    outcome = uno("check", DISCORD_TOKEN=TOKEN, DATABASE_URL=database_url)
    assert (outcome.code, "at the first start" in outcome.out, list(tmp_path.iterdir())) == (0, True, [])


def test_check_names_everything_that_is_wrong(uno):
    Path("uno.db").write_text("a shopping list " * 100)
    outcome = uno("check", PORT="x")
    for cause in ("DISCORD_TOKEN", "PORT", "uno.db (DATABASE_URL): file is not a database"):
        outcome.refused(cause)


@pytest.mark.parametrize("command", ["check", "run"])
def test_a_newer_database_is_refused_with_not_a_byte_changed(uno, command, monkeypatch):
    monkeypatch.setattr("bot.runtime.logs.configure", lambda *_: None)
    monkeypatch.setattr("bot.runtime.app.UnoBot.login", None)
    with sqlite3.connect("uno.db") as db:
        db.executescript("CREATE TABLE uno_facts (name, value); INSERT INTO uno_facts VALUES ('schema', '99')")
    before = Path("uno.db").read_bytes()
    uno(command, DISCORD_TOKEN=TOKEN).refused("newer uno-bot")
    assert Path("uno.db").read_bytes() == before


def test_check_names_a_path_that_cannot_hold_a_database(uno):
    Path("file").touch()
    uno("check", DISCORD_TOKEN=TOKEN, DATABASE_URL="sqlite:///file/uno.db").refused("is not a directory")


def test_check_names_a_postgres_problem_without_the_password(uno, postgres):
    for url, cause in (
        (f"postgres://postgres:hunter2@127.0.0.1:{postgres.port}/missing", '"missing" does not exist'),
        (f"postgres://postgres:hunter2@127.0.0.1:{postgres.port}x/uno", "cannot be read"),
    ):
        outcome = uno("check", DISCORD_TOKEN=TOKEN, DATABASE_URL=url)
        outcome.refused(cause)
        assert "hunter2" not in outcome.err


def test_invite_asks_for_exactly_the_permissions_needed(uno):
    query, own = (parse_qs(urlsplit(link).query) for link in uno("invite", DISCORD_TOKEN=TOKEN).out.split())
    assert own == {"client_id": query["client_id"], "scope": ["applications.commands"], "integration_type": ["1"]}
    assert (query["client_id"], query["scope"]) == (["123456789012345678"], ["bot applications.commands"])
    assert {name for name, on in discord.Permissions(int(query["permissions"][0])) if on} == {
        *("read_messages", "send_messages", "send_messages_in_threads", "create_public_threads"),
        *("embed_links", "attach_files", "read_message_history", "add_reactions", "connect"),
    }
    uno("invite", DISCORD_TOKEN="a-client-secret").refused("not a bot token")


@pytest.mark.parametrize(
    "arguments", [("dance",), ("replay",), ("simulate", "--games", "many"), ("simulate", "--mode", "x")]
)
def test_a_wrong_command_line_gets_one_line(uno, arguments):
    uno(*arguments).refused("--help")
