"""`uno-bot demo` from the outside."""

import asyncio
import os
import re
import signal
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from subprocess import PIPE

import aiohttp
import pytest

from bot.__main__ import main
from bot.demo.browser import open_page

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_it_serves_its_page_with_no_settings_and_stops_cleanly(tmp_path, stop):
    (tmp_path / ".env").write_text("DATABASE_URL=sqlite:///from-dotenv.db\n")
    env = os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(tmp_path), "DATABASE_URL": "nonsense"}
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "demo", "--no-browser", cwd=tmp_path, env=env, stdout=PIPE, stderr=PIPE
    )
    try:
        async with asyncio.timeout(90), aiohttp.ClientSession() as client:
            address = re.search(r"http://127\.0\.0\.1:\d+/", (await demo.stdout.readline()).decode())[0]
            assert "UNO Bot demo" in await (await client.get(address)).text()
            async with client.ws_connect(f"{address}socket") as link:
                began = (await link.receive_json())["now"]
                await link.send_json({"do": "play", "mode": "blast"})
                while (await link.receive_json())["now"] == began:
                    pass
                assert list(tmp_path.glob("uno-demo-*/uno.db"))
                demo.send_signal(stop)
                assert await demo.communicate() == (b"", b"")
    finally:
        if demo.returncode is None:
            demo.kill()
            await demo.wait()
    assert demo.returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == [".env"]


def test_a_busy_or_impossible_port_is_bad_input(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 65536, -1):
            assert main(["demo", "--no-browser", f"--port={port}"]) == 2
            (line,) = capsys.readouterr().err.splitlines()
            assert str(port) in line and "--port" in line


def test_without_simcord_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert main(["demo"]) == 2
    assert "pip install '.[demo]'" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "opens"), [("firefox", True), ("/usr/bin/lynx", False), ("www-browser", False)])
def test_a_text_browser_is_not_opened(monkeypatch, name, opens):
    opened, browser = [], webbrowser.GenericBrowser(name)
    browser.open = opened.append
    monkeypatch.setattr(webbrowser, "get", lambda: browser)
    monkeypatch.setattr(threading.Thread, "start", threading.Thread.run)
    open_page("address")
    assert opened == ["address"] * opens
