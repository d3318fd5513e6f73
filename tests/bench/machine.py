"""What the operating system can tell and do. Where it cannot, a figure is None and a request is ignored."""

import os
import platform
import sqlite3
import statistics
import sys
import tempfile
import time
from importlib import metadata
from pathlib import Path

PACKAGES = ("discord.py", "aiohttp", "aiosqlite", "asyncpg", "msgspec", "rlcard")


def describe() -> dict:
    memory = _megabytes("/proc/meminfo", "MemTotal")
    return {
        "cpu": _field("/proc/cpuinfo", "model name") or platform.processor() or platform.machine(),
        "cores": os.cpu_count(),
        "memory_gb": memory and round(memory / 1024, 1),
        "system": f"{platform.system()} {platform.release()}",
        "load_at_start": round(os.getloadavg()[0], 2),
        "fsync_ms": _fsync_ms(),
        "versions": {"Python": platform.python_version(), "SQLite": sqlite3.sqlite_version}
        | {name: _version(name) for name in PACKAGES},
    }


def split_cores() -> int | None:
    """Keep this process to one core, and return another for the bot."""
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_setaffinity") else []
    if len(cores) < 2:
        return None
    os.sched_setaffinity(0, {cores[0]})
    # The second half of the list often holds the hyperthreads of the first, so neighbours are the safer pair.
    return cores[1]


def cpu_seconds(pid: int) -> float | None:
    if sys.platform != "linux":
        return None
    try:
        # The id that clock_getcpuclockid(3) gives. /proc counts in ticks of 10 ms, too coarse for ten tables.
        return time.clock_gettime(~pid << 3 | 2)
    except OSError:
        return None


def resident_mb(pid: int, *, peak: bool = False) -> float | None:
    return _megabytes(f"/proc/{pid}/status", "VmHWM" if peak else "VmRSS")


def _megabytes(path: str, name: str) -> float | None:
    kilobytes = _field(path, name)
    return round(int(kilobytes.split()[0]) / 1024, 2) if kilobytes else None


def _field(path: str, name: str) -> str | None:
    try:
        lines = Path(path).read_text().splitlines()
    except OSError:
        return None
    return next((line.partition(":")[2].strip() for line in lines if line.startswith(name)), None)


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


def _fsync_ms() -> float:
    """Every click waits for a save, so a temporary folder held in memory would flatter the bot."""
    seconds = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(21):
            began = time.perf_counter()
            file.write(bytes(4096))
            os.fsync(file.fileno())
            seconds.append(time.perf_counter() - began)
    return round(statistics.median(seconds) * 1000, 3)
