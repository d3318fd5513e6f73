"""A bot as a real process."""

import asyncio
import contextlib
import os
import shutil
import signal
import tempfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from .changes import Changes
from .gateway import Gateway

# Nothing else is inherited, so that a developer's own DATABASE_URL or PORT cannot reach a test.
INHERITED = ("PATH", "HOME", "LANG", "LC_ALL", "TMPDIR", "LD_LIBRARY_PATH")
# Where util-linux offers it, the bot dies even with a test run that is killed outright.
DIE_WITH_PARENT = ("setpriv", "--pdeathsig", "KILL") if shutil.which("setpriv") else ()


class BotProcess:
    def __init__(self, gateway: Gateway, changes: Changes) -> None:
        self._gateway = gateway
        self._changes = changes
        self._earlier = {session.id for session in gateway.connected}
        self._shard_ids: set[int] = set()
        # A file, not a pipe: a talkative bot never blocks, and costs the event loop nothing.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._last_output = ""

    async def start(self, argv: Sequence[str], env: Mapping[str, str], cwd: Path | str | None) -> None:
        self._shard_ids = {int(word) for word in env.get("SHARD_IDS", "").replace(",", " ").split()}
        inherited = {name: os.environ[name] for name in INHERITED if name in os.environ}
        self._process = await asyncio.create_subprocess_exec(
            *DIE_WITH_PARENT,
            *argv,
            env={**inherited, "PYTHONUNBUFFERED": "1", **env},
            cwd=cwd,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
        )
        self.pid = self._process.pid
        self._exit = asyncio.create_task(self._watch())

    @property
    def returncode(self) -> int | None:
        return self._process.returncode

    @property
    def output(self) -> str:
        """Its stdout and stderr so far."""
        if self._log.closed:
            return self._last_output
        file = self._log.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")

    async def connected(self, timeout: float = 30) -> None:  # noqa: ASYNC109
        """Wait until each of its shards has a gateway session newer than the process."""
        with contextlib.suppress(TimeoutError):
            await self._changes.wait_until(lambda: self.returncode is not None or self._has_shards(), timeout)
        if self.returncode is not None or not self._has_shards():
            raise RuntimeError(f"The bot did not connect (exit code {self.returncode}):\n{self.output}")

    def send_signal(self, number: int) -> None:
        if self.returncode is None:
            _signal(self.pid, number)

    async def wait(self, timeout: float = 10) -> int:  # noqa: ASYNC109
        return await asyncio.wait_for(asyncio.shield(self._exit), timeout)

    async def terminate(self, timeout: float = 10) -> int:  # noqa: ASYNC109
        self.send_signal(signal.SIGTERM)
        return await self.wait(timeout)

    async def kill(self) -> int:
        """SIGKILL it and its descendants: honcho, for one, puts its children in process groups of their own."""
        if self.returncode is None:
            for pid in _family(self.pid):
                _signal(pid, signal.SIGKILL)
        return await self.wait()

    def _has_shards(self) -> bool:
        sessions = [session for session in self._gateway.connected if session.id not in self._earlier]
        shards = {session.shard for session in sessions}
        return bool(sessions) and shards >= (self._shard_ids or set(range(sessions[0].shard_count)))

    async def _watch(self) -> int:
        code = await self._process.wait()
        _signal(-self.pid, signal.SIGKILL)  # whatever is left of its process group
        self._last_output = self.output
        self._log.close()
        self._changes.notify()
        return code


def _signal(pid: int, number: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, number)


def _family(pid: int) -> list[int]:
    children = defaultdict(list)
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, IndexError):  # it ended meanwhile
            children[int(stat.read_bytes().rpartition(b")")[2].split()[1])].append(int(stat.parent.name))
    family = [pid]
    for member in family:
        family += children[member]
    return family
