#!/usr/bin/env python3
"""Run Hazard from a checkout with nothing but Python: it installs what it needs into `.launch/`.

python3 launch.py demo    play in a browser (any other `hazard` command works too)
python3 launch.py test    run the tests
python3 launch.py lint    run ruff, mypy and the import rules
python3 launch.py catalogues [CODE]    update the translations, or begin a new one
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".launch"
TOOLS = HOME / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)

EXTRAS = {"demo": "[demo]", "test": "[dev]", "lint": "[dev]"}
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--strict"], ["lint-imports"])


def install(extra: str) -> None:
    """Install once for each extra, and again when the dependencies change."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{extra}".encode()
    receipt = HOME / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if receipt.exists():
        return
    print("Installing into .launch/, which takes a minute the first time.", file=sys.stderr)
    if not any(HOME.glob("installed-*")):
        venv.create(HOME, with_pip=True, clear=True)
    pip = [str(TOOLS / "python"), "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
    if subprocess.call([*pip, "--editable", f".{extra}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The install failed; see pip's message above.")
    receipt.touch()


def hand_over(tool: str, arguments: list[str]) -> None:
    command = [str(TOOLS / tool), *arguments]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)  # so that Ctrl-C and SIGTERM reach the tool itself


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Hazard needs Python 3.11 or later.")
    if not arguments:
        sys.exit(__doc__)
    install(EXTRAS.get(arguments[0], ""))
    if arguments[0] == "lint":
        codes = [subprocess.call([str(TOOLS / tool), *rest], cwd=ROOT) for tool, *rest in LINTERS]
        sys.exit(any(codes))
    if arguments[0] == "test":
        os.chdir(ROOT)
        hand_over("pytest", arguments[1:])
    if arguments[0] == "catalogues":
        hand_over("python", ["-m", "bot.cli.extraction", *arguments[1:]])
    hand_over("hazard", arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
