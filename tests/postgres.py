"""A real, throwaway PostgreSQL server for tests, and a real PgBouncer to put before it."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

PATIENCE = 30.0
ASKED_FOR_PASSWORD = "guarded"  # a role, for a test to create
INSTALL_HINT = (
    "The tests need PostgreSQL's initdb and postgres programs, on PATH or in /usr/lib/postgresql/*/bin. "
    "Install them with `apt-get install postgresql`, `brew install postgresql` "
    "or `micromamba install -c conda-forge postgresql`."
)


class Postgres:
    """A server on a free loopback port. `stop()` keeps its data and port for the next `start()`; `close()` does not."""

    def __init__(self, *, fsync: bool = False, tls: bool = False) -> None:
        self._binaries = _find_binaries()
        self._fsync, self._tls = fsync, tls
        self._account = _server_account()
        # Under root, TMPDIR may lie in a home directory that the server's account cannot enter.
        self._root = Path(tempfile.mkdtemp(prefix="uno-postgres-", dir="/tmp" if self._account else None))
        if self._account:
            os.chown(self._root, self._account["user"], self._account["group"])
        self._data = self._root / "data"
        self._log = self._root / "server.log"
        self.certificate = self._data / "server.crt"  # with `tls`; it is for 127.0.0.1, and signs itself
        self._process: subprocess.Popen[bytes] | None = None
        self._databases = 0
        self.port = 0

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Return once the server accepts connections."""
        if self._process:
            return
        if not self._data.exists():
            self._run("initdb", "-D", str(self._data), "-Upostgres", "-Atrust", "-EUTF8", "--no-locale", "--no-sync")
            # Everyone else is let in whatever their password is.
            rules = self._data / "pg_hba.conf"
            rules.write_text(f"host all {ASKED_FOR_PASSWORD} 127.0.0.1/32 scram-sha-256\n{rules.read_text()}")
            if self._tls:
                self._make_certificate()
        self.port = self.port or _free_port()
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if self._fsync else "off",
            "ssl": "on" if self._tls else "off",
        }
        command = [self._binaries / "postgres", "-D", self._data, *(f"--{k}={v}" for k, v in settings.items())]
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, cwd=self._root, **self._account)
        deadline = time.monotonic() + PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            if self._is_ready():
                return
            time.sleep(0.02)
        self.stop()
        raise RuntimeError(f"PostgreSQL did not start:\n{self._log.read_text()}")

    def new_database(self) -> str:
        """Create an empty database and return its URL."""
        self._databases += 1
        name = f"test_{self._databases}"
        self._run("createdb", "-h127.0.0.1", f"-p{self.port}", "-Upostgres", name)
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def stop(self) -> None:
        """Shut down, cutting off any clients."""
        if self._process:
            self._process.send_signal(signal.SIGINT)  # "fast" shutdown: SIGTERM would wait for the clients to leave
            self._process.wait(PATIENCE)
            self._process = None

    def close(self) -> None:
        self.stop()
        shutil.rmtree(self._root, ignore_errors=True)

    def _make_certificate(self) -> None:
        key = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "server.key")
        names = ("-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1")
        command = ["openssl", "req", "-x509", *key, *names, "-out", self.certificate]
        subprocess.run(command, capture_output=True, check=True, cwd=self._data, **self._account)

    def _is_ready(self) -> bool:
        # The eighth line of the pid file holds the server's status; pg_ctl waits on it too.
        try:
            return (self._data / "postmaster.pid").read_text().splitlines()[7].strip() == "ready"
        except (FileNotFoundError, IndexError):
            return False

    def _run(self, program: str, *arguments: str) -> None:
        # A developer's own PGSSLMODE or PGSERVICE must not reach this server's clients.
        env = {name: value for name, value in os.environ.items() if not name.startswith("PG")}
        command = [self._binaries / program, *arguments]
        done = subprocess.run(command, capture_output=True, text=True, cwd=self._root, env=env, **self._account)
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")


@contextmanager
def pgbouncer(server: Postgres, mode: str) -> Iterator[Callable[[str], str]]:
    """Yields a function that turns one of the server's URLs into one through the pooler."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        raise RuntimeError("The tests need PgBouncer: `apt-get install pgbouncer` or `brew install pgbouncer`.")
    port = _free_port()
    users, settings, log = (server._root / f"pgbouncer-{port}.{ending}" for ending in ("txt", "ini", "log"))
    users.write_text('"postgres" ""\n')
    # Taking the servers in turn, so that anything left on a connection is soon missed.
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={server.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = trust\nauth_file = {users}\npool_mode = {mode}\nserver_round_robin = 1\n"
    )
    for file in (users, settings):
        file.chmod(0o644)
    with log.open("wb") as output:
        process = subprocess.Popen([program, settings], stdout=output, stderr=output, **server._account)
    try:
        deadline = time.monotonic() + PATIENCE
        while "listening on" not in log.read_text():
            if process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"PgBouncer did not start:\n{log.read_text()}")
            time.sleep(0.02)
        yield lambda url: url.replace(f":{server.port}/", f":{port}/")
    finally:
        process.kill()
        process.wait()


def _find_binaries() -> Path:
    debian = sorted(Path("/usr/lib/postgresql").glob("[0-9]*/bin"), key=lambda p: float(p.parent.name), reverse=True)
    for directory in [*map(Path, os.get_exec_path()), *debian]:
        if all(os.access(directory / program, os.X_OK) for program in ("initdb", "postgres", "createdb")):
            return directory.absolute()
    raise RuntimeError(INSTALL_HINT)


def _server_account() -> dict[str, Any]:
    """Arguments for `subprocess` that drop root, which PostgreSQL refuses to run as."""
    if os.geteuid() != 0:
        return {}
    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        account = pwd.getpwnam("nobody")
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]
