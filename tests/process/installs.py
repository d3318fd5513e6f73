"""The project as a host or a user would install it, away from the checkout."""

import os
import shutil
import subprocess
import sys
import venv

from tests.process.hosting import REPO


def copy_source(folder):
    """Only what a push would carry."""
    listed = subprocess.run(["git", "ls-files", "-z"], cwd=REPO, capture_output=True, text=True).stdout
    if not listed:  # an unpacked archive holds nothing else
        return shutil.copytree(REPO, folder, ignore=shutil.ignore_patterns(".venv", ".env", "*.db*"))
    for name in listed.split("\0"):
        if (REPO / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPO / name, folder / name)
    return folder


def build_wheel(source, folder):
    _pip("wheel", "--no-deps", "--wheel-dir", folder, source)
    (wheel,) = folder.glob("*.whl")
    return wheel


def clean_venv(folder, *requirements, borrowing=None):
    """It gets no pip of its own and no bytecode ahead of need, and may borrow another's packages: all to save time."""
    venv.create(folder, symlinks=True)
    if borrowing:
        (_packages(folder) / "borrowed.pth").write_text(str(_packages(borrowing)))
    _pip("--python", folder / "bin" / "python", "install", "--no-compile", *requirements)
    return folder


def _packages(folder):
    return next(folder.glob("lib/python*/site-packages"))


def _pip(*arguments):
    # With the checkout on its path, pip would take the project for installed.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
