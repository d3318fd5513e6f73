"""The docs say `uno-bot`, so it must be there on hosts that copy the project and do not install it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

from tests.commands.conftest import TOKEN
from tests.process.hosting import REPO
from tests.process.installs import copy_source

PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"


def check_from(app, script, folder, env):
    """The tests' own environment has a `uno-bot` and a copy of the project, and neither may be the one that runs."""
    env = env | {"DISCORD_TOKEN": TOKEN}
    with (app / "bot" / "__init__.py").open("a") as package:
        package.write("print(__file__)")
    done = subprocess.run(["sh", "-ec", script], cwd=folder, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[:2] == [f"{app}/bin/uno-bot", f"{app}/bot/__init__.py"]
    assert f"{folder}/uno.db" in done.stdout


def test_the_docker_image_has_the_command(tmp_path):
    let_in, env = (REPO / ".dockerignore").read_text().split(), {"PATH": PATH}
    for line in (REPO / "Dockerfile").read_text().replace("/app", f"{tmp_path}/app").splitlines():
        match line.split():
            case ["ENV", *pairs]:
                env |= dict(Template(pair).substitute(env).split("=") for pair in pairs)
            case ["COPY", source, target] if (REPO / source).is_dir():
                assert f"!{source}" in let_in
                shutil.copytree(REPO / source, target)
    check_from(tmp_path / "app", "command -v uno-bot; uno-bot check", tmp_path, env)


def test_a_heroku_dyno_has_the_command(tmp_path):
    app = copy_source(tmp_path / "app")
    check_from(app, ". ./.profile; command -v uno-bot; uno-bot check", app, {"PATH": PATH, "HOME": str(app)})


def test_git_ignores_whatever_holds_hands_and_tokens(tmp_path):
    shutil.copy(REPO / ".gitignore", tmp_path)
    secret = ["uno.jsonl", "uno.jsonl.gz", "backups/monday", "before-restore-1.jsonl", ".uno-backup-a/backup"]
    secret += ["uno-damaged-1.db", "uno-damaged-1.db-wal", "uno-rescued-1.db", ".env"]
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    command = ["git", "check-ignore", *secret, "tests/released/2.0.0/backup.jsonl", "tests/released/2.0.0/uno.db"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout.split() == secret
